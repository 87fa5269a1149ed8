//! The questions that the model answers, and the forms that an answer takes.

use std::ops::{Index, IndexMut};

use indexmap::IndexSet;
use serde::{Serialize, Serializer};

use super::Stall;
use crate::manifest::{Id, ManualUpdate};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Question {
    Schedules,
    Drain,
    Rollout,
    KeepsServing,
    NodeDown,
    Upgrade,
    UpgradeKeepsServing,
}

impl Question {
    /// The questions about one release by itself.
    pub const ALL: [Self; 5] =
        [Self::Schedules, Self::Drain, Self::Rollout, Self::KeepsServing, Self::NodeDown];
    pub const ROLLOUTS: [Self; 3] = [Self::Rollout, Self::KeepsServing, Self::NodeDown];
    /// The questions about the step from one release to the next.
    pub const UPGRADES: [Self; 2] = [Self::Upgrade, Self::UpgradeKeepsServing];

    pub fn key(self) -> &'static str {
        match self {
            Self::Schedules => "schedules",
            Self::Drain => "drain",
            Self::Rollout => "rollout",
            Self::KeepsServing => "rollout_keeps_serving",
            Self::NodeDown => "rollout_node_down",
            Self::Upgrade => "upgrade",
            Self::UpgradeKeepsServing => "upgrade_keeps_serving",
        }
    }

    pub fn heading(self) -> &'static str {
        match self {
            Self::Schedules => "SCHEDULES",
            Self::Drain => "DRAIN",
            Self::Rollout => "ROLLOUT",
            Self::KeepsServing => "SERVING",
            Self::NodeDown => "NODE DOWN",
            Self::Upgrade => "UPGRADE",
            Self::UpgradeKeepsServing => "UPGRADE SERVING",
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Verdict {
    Yes,
    No,
    /// It fails under some `Condition`.
    Depends,
    /// No failure was found, but there is a `Gap` in what was checked.
    Unchecked,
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
            Self::Unchecked => "?",
            Self::NotApplicable => "-",
        }
    }
}

impl Serialize for Verdict {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Yes | Self::No => serializer.serialize_bool(*self == Self::Yes),
            Self::Depends => serializer.serialize_str("depends"),
            Self::Unchecked | Self::NotApplicable => serializer.serialize_none(),
        }
    }
}

/// Something that the model could not check. It can take back a pass, and never a failure.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Gap {
    NoCluster,
    SearchBound,
    TooManyTied,
    OwnScheduler,
    AffinityTargetMissing,
    /// Pods that a hard rule is about, and that the model does not place.
    UnplacedPods(Id),
    NamespaceMissing(String),
    /// A node label that assumed nodes cannot answer for.
    NodeLabel(String),
    ClaimMissing(String),
    BudgetPicksSinglePods(Id),
    BudgetCountsOthers {
        budget: Id,
        pods: Id,
    },
    ManualUpdate(ManualUpdate),
    /// The cluster still runs pods of a template from before the installed one.
    RolloutUnderWay,
    /// The autoscaler may ask for more replicas than this number, which is all that fit.
    DrainAbove(u32),
    /// A drain evicts other pods too, which may take the room that a replacement needs.
    EvictedPodsCompete,
    Invalid(Id),
    /// A kind that the user may not list on the cluster.
    Unlisted(&'static str),
}

impl Gap {
    /// Whether the model had all it needed, and stopped for the cost.
    pub fn is_giving_up(&self) -> bool {
        matches!(self, Self::SearchBound | Self::TooManyTied)
    }
}

/// When a failure happens, if not always.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Condition {
    UnluckyPlacement,
    /// No run passed, but the search stopped before it had seen them all.
    InEveryRunTried,
    AutoscalerFloor(u32),
    /// At this count above the floor.
    AutoscalerAbove(u32),
    /// Some storage drivers let a ReadWriteOnce volume be used from several nodes.
    VolumeOnOneNode,
    WhileJobRuns,
}

#[derive(Clone, Debug, Default)]
pub struct Outcome {
    pub verdict: Verdict,
    /// Where a failing run ended.
    pub stall: Option<Box<Stall>>,
    pub conditions: Vec<Condition>,
    pub gaps: Vec<Gap>,
    /// Whether a run passed only once the scheduler retried a pod of its own accord.
    pub needs_late_retry: bool,
}

impl Outcome {
    pub fn of(verdict: Verdict) -> Self {
        Self { verdict, ..Self::default() }
    }

    pub fn unchecked(gap: Gap) -> Self {
        Self { gaps: vec![gap], ..Self::of(Verdict::Unchecked) }
    }

    /// Takes back a pass.
    pub fn withhold(&mut self, gap: &Gap) {
        if matches!(self.verdict, Verdict::Yes | Verdict::Unchecked) {
            self.verdict = Verdict::Unchecked;
            if !self.gaps.contains(gap) {
                self.gaps.push(gap.clone());
            }
        }
    }

    /// Says that the failure happens only under a condition.
    pub fn only(&mut self, condition: Condition) {
        self.verdict = Verdict::Depends;
        self.conditions.insert(0, condition);
    }

    pub fn hit_the_bound(&self) -> bool {
        self.gaps.contains(&Gap::SearchBound)
    }
}

/// The outcome of each question, for one workload.
#[derive(Clone, Debug, Default)]
pub struct Verdicts {
    outcomes: [Outcome; 7],
    /// How many nodes the selector, the node affinity and the tolerations allow.
    pub eligible_nodes: u32,
}

impl Verdicts {
    pub fn withhold(&mut self, questions: &[Question], gap: &Gap) {
        for &question in questions {
            self[question].withhold(gap);
        }
    }

    pub fn withhold_all(&mut self, gap: &Gap) {
        for outcome in &mut self.outcomes {
            outcome.withhold(gap);
        }
    }

    pub fn gaps(&self) -> IndexSet<&Gap> {
        self.outcomes.iter().flat_map(|outcome| &outcome.gaps).collect()
    }

    pub fn hit_the_bound(&self) -> bool {
        self.outcomes.iter().any(Outcome::hit_the_bound)
    }

    pub fn any_can_fail(&self) -> bool {
        self.outcomes.iter().any(|outcome| outcome.verdict.can_fail())
    }
}

impl Index<Question> for Verdicts {
    type Output = Outcome;

    fn index(&self, question: Question) -> &Outcome {
        &self.outcomes[question as usize]
    }
}

impl IndexMut<Question> for Verdicts {
    fn index_mut(&mut self, question: Question) -> &mut Outcome {
        &mut self.outcomes[question as usize]
    }
}
