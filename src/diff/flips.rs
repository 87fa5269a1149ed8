//! Verdicts that differ between the two sides.

use std::collections::HashMap;
use std::fmt;

use super::{Options, Pair};
use crate::analysis::{Depth, Finding, Request, analyse};
use crate::manifest::Id;
use crate::set::ObjectSet;
use crate::simulate::{Question, Verdict};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Flip {
    pub workload: Id,
    pub question: Question,
    pub old: Verdict,
    pub new: Verdict,
}

/// What the analysis says of a change as a whole.
pub struct Judgement {
    pub flips: Vec<Flip>,
    pub findings: Vec<Finding>,
}

pub fn between(Pair { old, new, .. }: &Pair, Options { filter, .. }: &Options) -> Judgement {
    let workloads_of = |set: &ObjectSet| {
        // A file says nothing of its cluster, so it is taken to be for the other side's.
        let cluster = [set, new, old].into_iter().find_map(|side| side.cluster.as_deref());
        analyse(&Request { cluster, depth: Depth::Verdicts, ..Request::new(set) }).workloads
    };
    let (before, after) = rayon::join(|| workloads_of(old), || workloads_of(new));
    let before: HashMap<_, _> = before.iter().map(|it| (&it.id, &it.verdicts)).collect();
    let mut flips = Vec::new();
    for workload in after.iter().filter(|it| filter.picks(&it.id) || filter.picks(&it.object)) {
        let Some(earlier) = before.get(&workload.id) else { continue };
        for question in Question::ALL {
            let (old, new) = (earlier[question].verdict, workload.verdicts[question].verdict);
            let answered = [old, new]
                .iter()
                .all(|it| !matches!(it, Verdict::NotApplicable | Verdict::Bounded));
            if answered && old != new && (old.can_fail() || new.can_fail()) {
                flips.push(Flip { workload: workload.id.clone(), question, old, new });
            }
        }
    }
    Judgement { flips, findings: Vec::new() }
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
