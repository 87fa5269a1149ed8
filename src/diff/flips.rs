//! Verdicts that differ between the two sides, and the upgrade from one to the other.

use std::collections::{HashMap, HashSet};
use std::fmt;

use super::{Options, Pair};
use indexmap::IndexMap;

use crate::analysis::{
    Analysis, CRD_BREAKS, DELETES_DATA, Depth, Finding, OnTopologies, Request, analyse,
};
use crate::manifest::Id;
use crate::problem::join;
use crate::set::ObjectSet;
use crate::simulate::{Question, Verdict};
use crate::topology::NamedCluster;
use crate::validity::IMMUTABLE_FIELD;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Flip {
    pub workload: Id,
    pub question: Question,
    pub old: Verdict,
    pub new: Verdict,
    /// Whether the step from the old side to the new one ends.
    pub upgrade: Verdict,
    /// Where it flips, if the sides are meant for no one cluster and it does not on all.
    pub topologies: Vec<NamedCluster>,
}

/// What the analysis says of a change as a whole.
pub struct Judgement {
    pub flips: Vec<Flip>,
    pub findings: Vec<Finding>,
}

pub fn between(Pair { old, new, .. }: &Pair, options: &Options) -> Judgement {
    let Options { filter, policy, topologies: named, stand_ins, .. } = options;
    // A file says nothing of its cluster, so it is taken to be for the other side's.
    let cluster_of =
        |set: &'_ ObjectSet| [set, new, old].into_iter().find_map(|side| side.cluster.clone());
    let (old_cluster, new_cluster) = (cluster_of(old), cluster_of(new));
    let old_request =
        Request { cluster: old_cluster.as_deref(), depth: Depth::Verdicts, ..Request::new(old) };
    let new_request = Request {
        cluster: new_cluster.as_deref(),
        installed: Some(old),
        policy,
        depth: Depth::Upgrade,
        ..Request::new(new)
    };
    let (before, mut after) =
        rayon::join(|| analyse(&old_request.one_of(2)), || analyse(&new_request));
    let mut flips = flips_between(&before, &after);
    if after.cluster.is_none() && !after.workloads.is_empty() {
        let (topologies, depth) = if named.is_empty() {
            (stand_ins, Depth::StuckUpgrades)
        } else {
            (named, Depth::Upgrade)
        };
        let (before, on_each) = rayon::join(
            || OnTopologies::analyse(&old_request, topologies, Depth::Verdicts),
            || OnTopologies::analyse(&new_request, topologies, depth),
        );
        flips.extend(flips_on_some(&before, &on_each, &flips));
        let more = if named.is_empty() {
            on_each.upgrades_stuck_on_some(&after.findings)
        } else {
            findings_on_named(on_each, &after.findings)
        };
        after.findings.extend(more);
    }

    let picked =
        after.workloads.iter().filter(|it| filter.picks(&it.id) || filter.picks(&it.object));
    let picked: HashSet<&Id> = picked.map(|workload| &workload.id).collect();
    flips.retain(|flip| picked.contains(&flip.workload));
    // `Difference` reports these for each object, without the paths that are ignored.
    let is_told =
        |it: &Finding| [IMMUTABLE_FIELD, CRD_BREAKS.name, DELETES_DATA.name].contains(&it.rule);
    let is_ours =
        |it: &&Finding| !is_told(it) && (picked.contains(&it.object) || filter.picks(&it.object));
    Judgement { flips, findings: after.findings.iter().filter(is_ours).cloned().collect() }
}

fn flips_between(before: &Analysis, after: &Analysis) -> Vec<Flip> {
    let before: HashMap<_, _> = before.workloads.iter().map(|it| (&it.id, &it.verdicts)).collect();
    let mut flips = Vec::new();
    for workload in &after.workloads {
        let Some(earlier) = before.get(&workload.id) else { continue };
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
            // That a lost node is now only likely to take every pod is no news.
            let is_news =
                !Question::AVAILABILITY.contains(&question) || [old, new].contains(&Verdict::Yes);
            if is_answered && is_news && old != new && (old.can_fail() || new.can_fail()) {
                let workload = workload.id.clone();
                flips.push(Flip { workload, question, old, new, upgrade, topologies: Vec::new() });
            }
        }
    }
    flips
}

/// The flips that are not `known` to happen on every cluster, each with its topologies.
fn flips_on_some(before: &OnTopologies, after: &OnTopologies, known: &[Flip]) -> Vec<Flip> {
    let known: HashSet<_> = known.iter().map(|flip| (&flip.workload, flip.question)).collect();
    let mut found: IndexMap<Flip, Vec<NamedCluster>> = IndexMap::new();
    for ((topology, before), (_, after)) in before.0.iter().zip(&after.0) {
        for flip in flips_between(before, after) {
            if !known.contains(&(&flip.workload, flip.question)) {
                found.entry(flip).or_default().push(topology.clone());
            }
        }
    }
    found.into_iter().map(|(flip, topologies)| Flip { topologies, ..flip }).collect()
}

/// The user ships to these topologies, so a finding on any of them keeps its severity.
fn findings_on_named(on_each: OnTopologies, known: &[Finding]) -> Vec<Finding> {
    let mut found: IndexMap<_, (Finding, Vec<NamedCluster>)> = IndexMap::new();
    for (topology, analysis) in on_each.0 {
        for finding in analysis.findings {
            let key = (finding.rule, finding.severity, finding.object.clone());
            if !known.iter().any(|it| (it.rule, it.severity, &it.object) == (key.0, key.1, &key.2))
            {
                found.entry(key).or_insert((finding, Vec::new())).1.push(topology.clone());
            }
        }
    }
    found.into_values().map(|(finding, topologies)| finding.on(&topologies)).collect()
}

/// As in `drain: passes → blocks`.
impl fmt::Display for Flip {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let word = |verdict| match (verdict, self.question) {
            (Verdict::Yes, _) => "passes",
            (Verdict::No, Question::Drain) => "blocks",
            (Verdict::No, _) => "fails",
            (Verdict::Depends, _) => "depends",
            _ => "no failure found",
        };
        write!(f, "{}: {} → {}", self.question.key(), word(self.old), word(self.new))?;
        if !self.topologies.is_empty() {
            write!(f, " on {}", join(&self.topologies, ", "))?;
        }
        let is_improvement =
            self.old == Verdict::No || (self.old.can_fail() && !self.new.can_fail());
        match self.upgrade {
            _ if !is_improvement => Ok(()),
            Verdict::Yes => f.write_str(", and the upgrade to it passes"),
            Verdict::No => f.write_str(", but the upgrade to it fails"),
            Verdict::Depends => f.write_str(", but the upgrade to it can fail"),
            Verdict::Unchecked => f.write_str(", and the upgrade to it was not confirmed"),
            Verdict::NotApplicable => Ok(()),
        }
    }
}
