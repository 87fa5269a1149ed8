//! The analysis for other Rust programs: manifests go in as text, and plain data comes out.

use crate::analysis::{Request, Severity, analyse};
use crate::input::Text;
use crate::manifest::read_objects;
use crate::origin::Origin;
use crate::problem::{Problem, join};
use crate::set::{ObjectSet, Provenance};
use crate::simulate::{Question, Verdict, Verdicts};
use crate::topology::Topology;

#[non_exhaustive]
pub struct Report {
    pub workloads: Vec<Workload>,
    /// Errors come first.
    pub findings: Vec<Finding>,
}

pub struct Workload {
    /// As in `Deployment/shop/web`.
    pub name: String,
    verdicts: Verdicts,
}

#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Finding {
    pub rule: &'static str,
    pub severity: Severity,
    pub object: String,
    pub line: Option<u32>,
    pub message: String,
    pub help: String,
}

impl Workload {
    pub fn verdict(&self, question: Question) -> Verdict {
        self.verdicts[question].verdict()
    }
}

/// Judges manifests in YAML or JSON. With no topology, the Nodes among them are the cluster.
pub fn lint(manifests: &str, topology: Option<Topology>) -> Result<Report, Problem> {
    Ok(report(&read("manifests", manifests)?, None, topology))
}

/// Like [`lint`], and also judges the upgrade from the `installed` manifests.
pub fn lint_upgrade(
    installed: &str,
    manifests: &str,
    topology: Option<Topology>,
) -> Result<Report, Problem> {
    Ok(report(&read("manifests", manifests)?, Some(&read("installed", installed)?), topology))
}

fn read(name: &str, manifests: &str) -> Result<ObjectSet, Problem> {
    let text = Text::decode(Origin::elsewhere(name), manifests.as_bytes())?;
    let objects = read_objects(&text, &mut Vec::new())?;
    let provenance = Provenance::of_files(&objects);
    Ok(ObjectSet::new(name, objects, provenance, Default::default()))
}

fn report(set: &ObjectSet, installed: Option<&ObjectSet>, topology: Option<Topology>) -> Report {
    let cluster = topology.map(Topology::cluster);
    let analysis = analyse(&Request { installed, cluster: cluster.as_ref(), ..Request::new(set) });
    let workloads = analysis
        .workloads
        .into_iter()
        .map(|it| Workload { name: it.id.to_string(), verdicts: it.verdicts });
    let findings = analysis.findings.iter().map(|it| Finding {
        rule: it.rule,
        severity: it.severity,
        object: it.object.to_string(),
        line: it.origin.line(),
        message: join(it.lines(), "\n"),
        help: it.help.clone(),
    });
    Report { workloads: workloads.collect(), findings: findings.collect() }
}
