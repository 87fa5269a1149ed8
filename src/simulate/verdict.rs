//! What the experiments find.

use std::ops::{Index, IndexMut};

use serde::{Serialize, Serializer};

use super::TermKind;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Question {
    Schedules,
    Drain,
    Rollout,
    KeepsServing,
    NodeDown,
}

impl Question {
    pub const ALL: [Self; 5] =
        [Self::Schedules, Self::Drain, Self::Rollout, Self::KeepsServing, Self::NodeDown];

    pub fn key(self) -> &'static str {
        ["schedules", "drain", "rollout", "rollout_keeps_serving", "rollout_node_down"]
            [self as usize]
    }

    pub fn heading(self) -> &'static str {
        ["SCHEDULES", "DRAIN", "ROLLOUT", "SERVING", "NODE DOWN"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Verdict {
    Yes,
    No,
    /// On placement, on timing, or on a `Condition`.
    Depends,
    /// No failure in what could be checked, which was not everything.
    Unconfirmed,
    /// No failure before the search reached its bound.
    Bounded,
    #[default]
    NotApplicable,
}

impl Verdict {
    pub fn can_fail(self) -> bool {
        matches!(self, Self::No | Self::Depends)
    }

    pub fn word(self) -> &'static str {
        match self {
            Self::Yes => "yes",
            Self::No => "no",
            Self::Depends => "depends",
            Self::Unconfirmed | Self::Bounded => "?",
            Self::NotApplicable => "-",
        }
    }
}

impl Serialize for Verdict {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Yes | Self::No => serializer.serialize_bool(*self == Self::Yes),
            Self::Depends => serializer.serialize_str("depends"),
            _ => serializer.serialize_none(),
        }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Outcome {
    pub verdict: Verdict,
    /// Where a failing run ended.
    pub stall: Option<Stall>,
    /// When the failure happens, unless always.
    pub conditions: Vec<Condition>,
    /// Whether the search stopped at its bound.
    pub bounded: bool,
}

impl From<Verdict> for Outcome {
    fn from(verdict: Verdict) -> Self {
        Self { verdict, bounded: verdict == Verdict::Bounded, ..Self::default() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Condition {
    Luck,
    AutoscalerFloor(u32),
    /// At this count above the floor.
    AutoscalerAbove(u32),
}

/// The end of a run that failed.
#[derive(Clone, Debug, Default)]
pub struct Stall {
    pub replicas: u32,
    /// The node that is being drained, or is down.
    pub node: Option<String>,
    pub old_ready: u32,
    pub new_ready: u32,
    pub pending: u32,
    /// Why each node refuses a pending pod.
    pub refusals: Vec<(Obstacle, Vec<String>)>,
    /// Which of the workload's budgets refuse the eviction, with the healthy pods that each counts and needs.
    pub budgets: Vec<(usize, u32, u32)>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Obstacle {
    NodeSelector,
    Taint(String),
    Cordoned,
    Down,
    MissingLabel(String),
    /// A rule between pods, and the topology key, port or claim that it is about.
    Rule(TermKind, String),
}

#[derive(Clone, Debug, Default)]
pub struct Assessment {
    outcomes: [Outcome; 5],
    /// What was not checked, and why.
    pub notes: Vec<String>,
    /// How many nodes the selector, the node affinity and the tolerations allow.
    pub eligible_nodes: u32,
}

impl Assessment {
    pub(super) fn bounded() -> Self {
        Self { outcomes: Question::ALL.map(|_| Verdict::Bounded.into()), ..Self::default() }
    }

    /// Takes the verdicts that do not apply here from another assessment.
    pub(super) fn fill_in(&mut self, other: Self) {
        let pairs = self.outcomes.iter_mut().zip(other.outcomes);
        pairs
            .filter(|(own, _)| own.verdict == Verdict::NotApplicable)
            .for_each(|(own, other)| *own = other);
    }

    /// Widens the verdicts at an autoscaler's floor to hold at its ceiling too.
    pub(super) fn span(&mut self, floor: u32, at_ceiling: Self, ceiling: u32) {
        for (low, high) in self.outcomes.iter_mut().zip(at_ceiling.outcomes) {
            let condition = match (low.verdict, high.verdict) {
                // What cannot be scheduled at the ceiling has no other verdicts there.
                (Verdict::No, Verdict::No | Verdict::NotApplicable)
                | (Verdict::Depends, Verdict::Depends) => continue,
                (failing, _) if failing.can_fail() => Condition::AutoscalerFloor(floor),
                (_, failing) if failing.can_fail() => {
                    *low = high;
                    Condition::AutoscalerAbove(
                        low.stall.as_ref().map_or(ceiling, |stall| stall.replicas),
                    )
                }
                _ => {
                    low.bounded |= high.bounded;
                    if low.verdict == Verdict::Yes
                        && matches!(high.verdict, Verdict::Unconfirmed | Verdict::Bounded)
                    {
                        low.verdict = high.verdict;
                    }
                    continue;
                }
            };
            low.verdict = Verdict::Depends;
            low.conditions.insert(0, condition);
        }
    }

    /// Takes back a pass, as not everything was checked.
    pub fn withhold(&mut self, question: Question) {
        if self[question].verdict == Verdict::Yes {
            self[question].verdict = Verdict::Unconfirmed;
        }
    }
}

impl Index<Question> for Assessment {
    type Output = Outcome;

    fn index(&self, question: Question) -> &Outcome {
        &self.outcomes[question as usize]
    }
}

impl IndexMut<Question> for Assessment {
    fn index_mut(&mut self, question: Question) -> &mut Outcome {
        &mut self.outcomes[question as usize]
    }
}
