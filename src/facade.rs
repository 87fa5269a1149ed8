//! The analysis for other Rust programs: manifests go in as text, and plain data comes out.

use crate::kube::topology::Topology;
use crate::kube::{ObjectSet, Provenance, read_objects};
use crate::model::{Question, Verdict, Verdicts};
use crate::review::{Case, Clusters, OldSide, Policy, Review, Severity, Side, into_analyses};
use crate::support::input::Text;
use crate::support::origin::Origin;
use crate::support::problem::{Problem, join};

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
    Ok(report(read("manifests", manifests, topology)?, OldSide::None))
}

/// Like [`lint`], and also judges the upgrade from the `installed` manifests.
pub fn lint_upgrade(
    installed: &str,
    manifests: &str,
    topology: Option<Topology>,
) -> Result<Report, Problem> {
    let new = read("manifests", manifests, topology)?;
    Ok(report(new, OldSide::Built(read("installed", installed, topology)?)))
}

fn read(name: &str, manifests: &str, topology: Option<Topology>) -> Result<Side, Problem> {
    let text = Text::decode(Origin::elsewhere(name), manifests.as_bytes())?;
    let objects = read_objects(&text, &mut Vec::new())?;
    let provenance = Provenance::of_files(&objects);
    let set = ObjectSet::new(name, objects, provenance, Default::default());
    let named = Vec::from_iter(topology.map(Into::into));
    Ok(Side::new(set, Clusters::named_or(named, &Topology::ALL.map(Into::into)), Policy::default()))
}

fn report(new: Side, old: OldSide) -> Report {
    let cases = [Case::new("manifests", new, old)];
    let analysis =
        into_analyses(Review::default().run(&cases)).into_iter().next().unwrap_or_default();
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
