//! What can still be said when no cluster is given: how things go on each named topology.

use std::collections::HashSet;

use indexmap::{IndexMap, IndexSet};

use super::rules::{UPGRADE_STUCK, not_checked};
use super::{Analysis, AnalysisRequest, Depth, Finding, Severity, WorkloadReport, analyse};
use crate::kube::topology::{Cluster, NamedCluster};
use crate::kube::{Id, ObjectSet};
use crate::model::{Question, Verdict, Verdicts};
use crate::support::parallel;

/// What holds on any cluster, with how the workloads fare on each of the default topologies. If there
/// are Nodes among the objects, those are the cluster.
pub fn analyse_without_a_cluster(
    request: &AnalysisRequest,
    topologies: &[NamedCluster],
) -> Analysis {
    let has_nodes = |set: &ObjectSet| Cluster::is_among(set.objects());
    if has_nodes(request.set) || request.installed.is_some_and(has_nodes) {
        return analyse(request);
    }
    if let Some(analysis) = without_errors_on_the_first(request, topologies) {
        return analysis;
    }
    let depth = if request.depth == Depth::Verdicts { Depth::Verdicts } else { Depth::Errors };
    let (mut analysis, on_topologies) = rayon::join(
        || analyse(request),
        || OnTopologies::analyse(&AnalysisRequest { depth, ..*request }, topologies),
    );
    for mut finding in on_topologies.findings_on_all() {
        let is_alike = |it: &Finding| (it.rule, &it.object) == (finding.rule, &finding.object);
        if !analysis.findings.iter().any(|it| is_alike(it) && it.severity == finding.severity) {
            analysis.findings.retain(|it| !is_alike(it));
            finding.details.push(
                "it fails on each of the five topologies; if your cluster is like none of them, \
                 describe it with --workers or --nodes"
                    .into(),
            );
            analysis.findings.push(finding);
        }
    }
    if request.depth == Depth::ErrorsAndWarnings {
        analysis.findings.extend(on_topologies.upgrades_stuck_on_some(&analysis.findings));
        let mut unmodelled = request.policy.applied_to(on_topologies.unmodelled(&analysis));
        not_checked::merge_causes(&mut unmodelled);
        analysis.findings.extend(unmodelled);
    }
    analysis.findings.sort_by_key(|finding| finding.severity);
    Analysis { on_topologies: on_topologies.into_workloads(), ..analysis }
}

/// Only the findings that no choice among the topologies escapes.
pub fn analyse_on_any_of(request: &AnalysisRequest, topologies: &[NamedCluster]) -> Analysis {
    if let Some(analysis) = without_errors_on_the_first(request, topologies) {
        return analysis;
    }
    let on_topologies = OnTopologies::analyse(request, topologies);
    let mut findings = on_topologies.findings_on_all();
    findings.extend(on_topologies.upgrades_stuck_on_some(&findings));
    findings.sort_by_key(|finding| finding.severity);
    Analysis {
        name: request.set.name.clone(),
        installed: request.installed.map(|old| old.name.clone()),
        on_topologies: on_topologies.into_workloads(),
        findings,
        ..Analysis::default()
    }
}

/// Where only errors are wanted, one topology that has none settles it.
fn without_errors_on_the_first(
    request: &AnalysisRequest,
    topologies: &[NamedCluster],
) -> Option<Analysis> {
    if request.depth != Depth::Errors {
        return None;
    }
    let cluster = Some(&*topologies.first()?.0);
    let analysis = analyse(&AnalysisRequest { cluster, seeks_fixes: false, ..*request });
    analysis.findings.is_empty().then_some(analysis)
}

/// One set, as it fares on each of several topologies.
struct OnTopologies(Vec<(NamedCluster, Analysis)>);

impl OnTopologies {
    /// Most findings hold on only some topologies and are dropped, so no fix is sought at first.
    fn analyse(request: &AnalysisRequest, topologies: &[NamedCluster]) -> Self {
        let on_each = |seeks_fixes| {
            Self(parallel::map(topologies, |topology| {
                let request =
                    AnalysisRequest { cluster: Some(&topology.0), seeks_fixes, ..*request };
                (topology.clone(), analyse(&request.with_work_split_among(topologies.len())))
            }))
        };
        let first = on_each(false);
        let is_reported =
            || !first.findings_on_all().is_empty() || !first.upgrades_stuck_on_some(&[]).is_empty();
        if request.seeks_fixes && is_reported() { on_each(true) } else { first }
    }

    fn into_workloads(self) -> Vec<(String, Vec<WorkloadReport>)> {
        self.0.into_iter().map(|(topology, it)| (topology.to_string(), it.workloads)).collect()
    }

    /// The findings that no choice among the topologies escapes. An object that has an error on
    /// each counts even if the errors differ, as when one node cannot hold what three cannot roll.
    fn findings_on_all(&self) -> Vec<Finding> {
        let analyses = Vec::from_iter(self.0.iter().map(|(_, analysis)| analysis));
        let is_error = |finding: &&Finding| finding.severity == Severity::Error;
        let has_error = |analysis: &Analysis, object: &Id| {
            analysis.findings.iter().filter(is_error).any(|it| it.object == *object)
        };
        let objects: IndexSet<&Id> =
            analyses.iter().flat_map(|it| &it.findings).map(|it| &it.object).collect();
        let mut findings = Vec::new();
        for object in objects {
            let mut shared = common_findings(&analyses, object);
            if analyses.iter().all(|analysis| has_error(analysis, object)) {
                let meant = self.meant_for(object);
                let meant = if meant.is_empty() { &analyses } else { &meant };
                let errors_on = |analyses| {
                    Vec::from_iter(common_findings(analyses, object).into_iter().filter(is_error))
                };
                let mut errors = errors_on(meant);
                if errors.is_empty() {
                    errors = errors_on(&meant[..1]);
                }
                shared.retain(|finding| errors.iter().all(|error| error.rule != finding.rule));
                shared.extend(errors);
            }
            findings.extend(shared.into_iter().cloned());
        }
        findings
    }

    fn meant_for(&self, workload: &Id) -> Vec<&Analysis> {
        let mut meant = Vec::new();
        for (topology, analysis) in &self.0 {
            if analysis.workloads.iter().any(|it| it.id == *workload && is_meant_for(it, topology))
            {
                meant.push(analysis);
            }
        }
        meant
    }

    /// The upgrades that are sure to stick on some topologies, and that `known` does not report.
    /// They are warnings, as the release may never meet such a cluster.
    fn upgrades_stuck_on_some(&self, known: &[Finding]) -> Vec<Finding> {
        let is_stuck = |it: &&Finding| it.rule == UPGRADE_STUCK.name;
        let known: HashSet<_> = known.iter().filter(is_stuck).map(|it| &it.object).collect();
        let mut stuck: IndexMap<_, (&Finding, Vec<NamedCluster>)> = IndexMap::new();
        for (topology, analysis) in &self.0 {
            let scheduled =
                analysis.workloads.iter().filter(|it| fits_before_and_after(&it.verdicts));
            let scheduled: HashSet<_> = scheduled.map(|workload| &workload.id).collect();
            for finding in analysis.findings.iter().filter(is_stuck) {
                let is_new =
                    scheduled.contains(&finding.object) && !known.contains(&finding.object);
                if is_new && finding.severity == Severity::Error {
                    let (_, topologies) =
                        stuck.entry(&finding.object).or_insert((finding, Vec::new()));
                    topologies.push(topology.clone());
                }
            }
        }
        let as_warning = |(finding, topologies): (&Finding, Vec<NamedCluster>)| Finding {
            severity: Severity::Warning,
            ..finding.clone().on(&topologies)
        };
        stuck.into_values().map(as_warning).collect()
    }

    /// What `analysis`, which had no cluster, leaves open and the topologies do not settle either.
    fn unmodelled(&self, analysis: &Analysis) -> Vec<Finding> {
        let failing = analysis.findings.iter().filter(|it| it.severity == Severity::Error);
        let failing: HashSet<&Id> = failing.map(|finding| &finding.object).collect();
        let mut findings = Vec::new();
        for (index, workload) in analysis.workloads.iter().enumerate() {
            let reports = self.0.iter().map(|(topology, it)| (topology, &it.workloads[index]));
            let meant = Vec::from_iter(reports.filter(|(on, it)| is_meant_for(it, on)));
            let unchecked: IndexSet<_> =
                meant.iter().flat_map(|(_, it)| it.verdicts.unchecked()).collect();
            for reason in unchecked.difference(&workload.verdicts.unchecked()) {
                findings.push(not_checked::of_reason(&workload.id, &workload.origin, reason));
            }
            let mut open = analysis.questions();
            open.retain(|&question| workload.verdicts[question].verdict() == Verdict::Unchecked);
            open.retain(|it| !Question::AVAILABILITY.contains(it));
            // No StatefulSet rolls while a node is down, whatever the cluster.
            open.retain(|&it| it != Question::NodeDown || workload.id.kind != "StatefulSet");
            let fails = |on: &WorkloadReport| open.iter().any(|&it| on.verdicts[it].can_fail());
            let turns_on_the_cluster = meant.is_empty() || meant.iter().any(|(_, it)| fails(it));
            if turns_on_the_cluster && !failing.contains(&workload.id) {
                findings.push(not_checked::for_want_of_a_cluster(&workload.id, &workload.origin));
            }
        }
        findings
    }
}

/// The first analysis's findings about an object, as far as each of the others has their like.
fn common_findings<'a>(analyses: &[&'a Analysis], object: &Id) -> Vec<&'a Finding> {
    let about = |analysis: &'a Analysis| analysis.findings.iter().filter(|it| it.object == *object);
    let Some((first, others)) = analyses.split_first() else { return Vec::new() };
    let is_common = |finding: &&Finding| {
        let is_alike = |it: &Finding| it.rule == finding.rule && it.severity <= finding.severity;
        others.iter().all(|analysis| about(analysis).any(is_alike))
    };
    about(first).filter(is_common).collect()
}

/// A workload is not meant for a topology that cannot hold it, nor are several replicas meant for
/// one node.
fn is_meant_for(workload: &WorkloadReport, topology: &NamedCluster) -> bool {
    workload.verdicts[Question::Schedules].verdict() != Verdict::No
        && (topology.0.nodes.len() > 1 || workload.settings.replicas < 2)
}

/// A topology on which either release does not even schedule is not one that they are meant for.
fn fits_before_and_after(verdicts: &Verdicts) -> bool {
    let was_short =
        verdicts[Question::Upgrade].stuck.as_ref().is_some_and(|it| it.was_short_before());
    !was_short && verdicts[Question::Schedules].verdict() != Verdict::No
}
