//! What can still be said when no cluster is given: how things go on each named topology.

use indexmap::IndexMap;

use super::{Analysis, Depth, Finding, Request, Severity, WorkloadReport, analyse};
use crate::parallel;
use crate::problem::join;
use crate::simulate::{Question, Verdict};
use crate::topology::Topology;

fn analyse_on_each(request: &Request, depth: Depth) -> Vec<(Topology, Analysis)> {
    parallel::map(&Topology::ALL, |topology| {
        let request = Request { cluster: Some(&topology.cluster()), depth, ..*request };
        (*topology, analyse(&request.one_of(Topology::ALL.len())))
    })
}

pub fn on_each_topology(request: &Request) -> Vec<(Topology, Vec<WorkloadReport>)> {
    let analyses = analyse_on_each(request, Depth::Verdicts).into_iter();
    analyses.map(|(topology, analysis)| (topology, analysis.workloads)).collect()
}

/// The upgrades that are sure to stick on some topologies, and that `known` does not tell of. They are
/// warnings, as the release may never meet such a cluster. A topology on which the new release
/// does not even schedule is clearly not one that it is meant for.
pub fn stuck_on_some_topologies(request: &Request, known: &[Finding]) -> Vec<Finding> {
    let mut stuck: IndexMap<_, (Finding, Vec<Topology>)> = IndexMap::new();
    for (topology, analysis) in analyse_on_each(request, Depth::Upgrade) {
        let mut schedules = IndexMap::new();
        for workload in &analysis.workloads {
            schedules.insert(&workload.id, workload.verdicts[Question::Schedules].verdict);
        }
        for finding in analysis.findings.iter().filter(|it| it.rule == super::rules::UPGRADE_STUCK)
        {
            let is_known =
                known.iter().any(|it| it.rule == finding.rule && it.object == finding.object);
            let is_certain = finding.severity == Severity::Error;
            if is_certain && !is_known && schedules.get(&finding.object) != Some(&Verdict::No) {
                let key = (finding.object.clone(), finding.help.clone());
                stuck.entry(key).or_insert((finding.clone(), Vec::new())).1.push(topology);
            }
        }
    }
    let as_warning = |(finding, topologies): (Finding, Vec<Topology>)| Finding {
        severity: Severity::Warning,
        message: format!("on {}, {}", join(topologies, ", "), finding.message),
        ..finding
    };
    stuck.into_values().map(as_warning).collect()
}
