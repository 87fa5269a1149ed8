//! Verdicts that differ between the two sides, and the upgrade from one to the other.

use std::collections::{HashMap, HashSet};
use std::fmt;

use super::{Options, Pair};
use crate::analysis::{Depth, Finding, OnTopologies, Request, analyse};
use crate::manifest::Id;
use crate::set::ObjectSet;
use crate::simulate::{Question, Verdict};
use crate::validity::IMMUTABLE_FIELD;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Flip {
    pub workload: Id,
    pub question: Question,
    pub old: Verdict,
    pub new: Verdict,
    /// Whether the step from the old side to the new one ends.
    pub upgrade: Verdict,
}

/// What the analysis says of a change as a whole.
pub struct Judgement {
    pub flips: Vec<Flip>,
    pub findings: Vec<Finding>,
}

pub fn between(
    Pair { old, new, .. }: &Pair,
    Options { filter, policy, .. }: &Options,
) -> Judgement {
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
    if after.cluster.is_none() {
        let found = OnTopologies::analyse(
            &new_request,
            &crate::topology::Topology::ALL,
            Depth::StuckUpgrades,
        )
        .upgrades_stuck_on_some(&after.findings);
        after.findings.extend(found);
    }

    let before: HashMap<_, _> = before.workloads.iter().map(|it| (&it.id, &it.verdicts)).collect();
    let (mut flips, mut picked) = (Vec::new(), HashSet::new());
    for workload in
        after.workloads.iter().filter(|it| filter.picks(&it.id) || filter.picks(&it.object))
    {
        picked.insert(&workload.id);
        let Some(earlier) = before.get(&workload.id) else { continue };
        let upgrade = workload.verdicts[Question::Upgrade].verdict;
        for question in Question::ALL {
            let sides = [&earlier[question], &workload.verdicts[question]];
            let is_answered =
                sides.iter().all(|it| it.verdict != Verdict::NotApplicable && !it.hit_the_bound());
            let [old, new] = sides.map(|outcome| outcome.verdict);
            if is_answered && old != new && (old.can_fail() || new.can_fail()) {
                flips.push(Flip { workload: workload.id.clone(), question, old, new, upgrade });
            }
        }
    }
    // `refusals` reports the updates that the server refuses, for objects of every kind.
    let is_ours = |it: &&Finding| it.rule != IMMUTABLE_FIELD && picked.contains(&it.object);
    Judgement { flips, findings: after.findings.iter().filter(is_ours).cloned().collect() }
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
