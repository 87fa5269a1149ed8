//! What can still be said when no cluster is given: how things go on each named topology.

use std::collections::HashSet;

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

/// The upgrades that are sure to stick on some topologies, and that `known` does not tell of. They
/// are warnings, as the release may never meet such a cluster.
pub fn stuck_on_some_topologies(request: &Request, known: &[Finding]) -> Vec<Finding> {
    let known: HashSet<_> = known.iter().map(|it| (it.rule, &it.object)).collect();
    let mut stuck: IndexMap<_, (Finding, Vec<Topology>)> = IndexMap::new();
    for (topology, analysis) in analyse_on_each(request, Depth::StuckUpgrades) {
        let fitting = analysis.workloads.iter().filter(|it| fits_before_and_after(it));
        let fitting: HashSet<_> = fitting.map(|workload| &workload.id).collect();
        for finding in analysis.findings.iter().filter(|it| it.severity == Severity::Error) {
            if fitting.contains(&finding.object)
                && !known.contains(&(finding.rule, &finding.object))
            {
                let entry = stuck.entry(finding.object.clone());
                entry.or_insert((finding.clone(), Vec::new())).1.push(topology);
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

/// A topology on which either release does not even schedule is not one that they are meant for.
fn fits_before_and_after(WorkloadReport { verdicts, .. }: &WorkloadReport) -> bool {
    let was_short =
        verdicts[Question::Upgrade].stall.as_ref().is_some_and(|it| it.was_short_before);
    !was_short && verdicts[Question::Schedules].verdict != Verdict::No
}
