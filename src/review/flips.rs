//! Verdicts that differ between the two sides of a case.

use std::collections::{HashMap, HashSet};

use indexmap::IndexMap;

use super::existing::FormerIds;
use super::{Analysis, WorkloadReport};
use crate::kube::Id;
use crate::model::{Question, Verdict};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Flip {
    pub workload: Id,
    pub question: Question,
    pub old: Verdict,
    pub new: Verdict,
    /// Whether the step from the old side to the new one ends.
    pub upgrade: Verdict,
    /// Where it flips, unless that is on all the clusters of the case.
    pub topologies: Vec<String>,
}

pub fn between(before: &[Analysis], after: &[Analysis], ids: &FormerIds) -> Vec<Flip> {
    // Sides with one cluster each are compared even if the two clusters differ.
    let mut flips = match (before, after) {
        ([before], [after]) => flips_of(&before.workloads, &after.workloads, ids),
        _ => Vec::new(),
    };
    let known: HashSet<_> = flips.iter().map(|it| (it.workload.clone(), it.question)).collect();

    let (before, after) = (by_cluster(before), by_cluster(after));
    let mut found: IndexMap<Flip, Vec<String>> = IndexMap::new();
    let mut compared = 0;
    for (cluster, workloads) in after {
        let Some(earlier) = before.get(cluster) else { continue };
        compared += 1;
        for flip in flips_of(earlier, workloads, ids) {
            if !known.contains(&(flip.workload.clone(), flip.question)) {
                found.entry(flip).or_default().push(cluster.clone());
            }
        }
    }
    for (flip, topologies) in found {
        flips.push(if topologies.len() == compared { flip } else { Flip { topologies, ..flip } });
    }
    flips
}

fn by_cluster(analyses: &[Analysis]) -> IndexMap<&String, &[WorkloadReport]> {
    let mut workloads = IndexMap::new();
    for analysis in analyses {
        workloads.extend(analysis.topology.iter().map(|name| (name, &analysis.workloads[..])));
        workloads.extend(analysis.on_topologies.iter().map(|(name, all)| (name, &all[..])));
    }
    workloads
}

fn flips_of(before: &[WorkloadReport], after: &[WorkloadReport], ids: &FormerIds) -> Vec<Flip> {
    let before: HashMap<_, _> =
        before.iter().map(|it| (ids.of_old(&it.id), &it.verdicts)).collect();
    let mut flips = Vec::new();
    for workload in after {
        let Some(earlier) = before.get(&ids.of_new(&workload.id)) else { continue };
        let upgrade = match workload.verdicts[Question::Upgrade].verdict() {
            verdict if workload.keeps_its_pods && !verdict.can_fail() => Verdict::NotApplicable,
            verdict => verdict,
        };
        for question in Question::about_a_release() {
            let sides = [&earlier[question], &workload.verdicts[question]];
            let is_answered = sides
                .iter()
                .all(|it| it.verdict() != Verdict::NotApplicable && !it.hit_the_bound());
            let [old, new] = sides.map(|outcome| outcome.verdict());
            // For a lost node or zone, only a change to or from `yes` is worth reporting.
            let is_reported =
                !Question::AVAILABILITY.contains(&question) || [old, new].contains(&Verdict::Yes);
            if is_answered && is_reported && old != new && (old.can_fail() || new.can_fail()) {
                let workload = workload.id.clone();
                flips.push(Flip { workload, question, old, new, upgrade, topologies: Vec::new() });
            }
        }
    }
    flips
}
