//! Verdicts that differ between the two sides.

use std::collections::HashMap;
use std::fmt;

use super::{Filter, Side};
use crate::manifest::{Id, Inventory};
use crate::parallel;
use crate::simulate::{Question, Simulator, Verdict};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Flip {
    pub workload: Id,
    pub question: Question,
    pub old: Verdict,
    pub new: Verdict,
}

pub fn between(old: &Side, new: &Side, filter: &Filter) -> Vec<Flip> {
    let verdicts = |side: &&Side| {
        let inventory = Inventory::new(&side.objects, "default");
        // A file says nothing of its cluster, so it is taken to be for the other side's.
        let simulator = Simulator::new(
            &inventory,
            side.cluster.as_ref().or(new.cluster.as_ref()).or(old.cluster.as_ref()),
        );
        let picked = inventory
            .workloads
            .iter()
            .enumerate()
            .filter(|(_, it)| filter.picks(&it.id) || filter.picks(&it.object.id));
        let assessed = picked.map(|(at, workload)| (workload.id.clone(), simulator.assess(at)));
        assessed
            .map(|(id, assessment)| {
                (id, Question::ALL.map(|question| assessment[question].verdict))
            })
            .collect::<Vec<_>>()
    };
    let mut sides = parallel::map(&[old, new], verdicts).into_iter();
    let before: HashMap<_, _> = sides.next().into_iter().flatten().collect();
    let mut flips = Vec::new();
    for (workload, after) in sides.flatten() {
        for ((question, old), new) in Question::ALL
            .into_iter()
            .zip(before.get(&workload).into_iter().flatten().copied())
            .zip(after)
        {
            let answered = [old, new]
                .iter()
                .all(|it| !matches!(it, Verdict::NotApplicable | Verdict::Bounded));
            if answered && old != new && (old.can_fail() || new.can_fail()) {
                flips.push(Flip { workload: workload.clone(), question, old, new });
            }
        }
    }
    flips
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
        write!(f, "{}: {} → {}", self.question.key(), word(self.old), word(self.new))
    }
}
