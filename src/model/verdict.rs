//! The forms that an answer takes. A verdict is never stored: it follows from how the runs ended,
//! and from the conditions and unchecked reasons that were noted, in whichever order they were.

use std::collections::BTreeMap;
use std::ops::Index;

use indexmap::IndexSet;
use serde::{Serialize, Serializer};

use super::scenario::Scenario;
use super::{Disturbance, Property, Question, StuckState, UncheckedReason};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Verdict {
    Yes,
    No,
    /// It fails under some `Condition`.
    Depends,
    /// No failure was found, but there is a `UncheckedReason` in what was checked.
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

/// When a failure happens, if not always.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Condition {
    UnluckyPlacement,
    /// No run passed, but the search stopped before it had seen them all.
    InEveryRunTried,
    AtMinReplicas(u32),
    /// At this count above `minReplicas`.
    AboveMinReplicas(u32),
    /// Some storage drivers let a ReadWriteOnce volume be used from several nodes.
    VolumeOnOneNode,
    WhileJobRuns,
    /// A rehearsal blocks on it, and another order of the nodes might not.
    InNameOrder,
    NoNodeJoins,
    /// Only a PDB makes a drain wait until the pods that it evicted before are ready again.
    SlowStart,
    /// Named topologies have no zones, and a volume may be unable to follow its pod.
    EachNodeAZone,
    /// A DaemonSet that selects no node may be one for another kind of cluster.
    MeantForThisCluster,
    /// With exactly one worker, OpenShift's installers disagree on that.
    ControlPlaneUnschedulable,
}

/// What the verdicts rest on that the input does not say.
#[derive(Clone, Debug, PartialEq)]
pub enum Assumption {
    /// Each volume of this PVC stays with the nodes that agree on this label.
    VolumesStay {
        pvc: String,
        label: String,
    },
    OthersSpreadOut,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Ending {
    NotAsked,
    NoRunFailed,
    SomeRunFailed,
}

/// The fewest pods that are ready at any moment of any run, out of the replicas.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Ready {
    pub fewest: u32,
    pub of: u32,
}

#[derive(Clone, Debug)]
pub struct Outcome {
    ending: Ending,
    /// Where a failing run ended.
    pub stuck: Option<Box<StuckState>>,
    pub conditions: Vec<Condition>,
    pub unchecked: Vec<UncheckedReason>,
    /// Whether a run passed only once the scheduler retried a pod of its own accord.
    pub needs_late_retry: bool,
    /// For a question about serving, one for each count that an autoscaler was tried at.
    pub ready: Vec<Ready>,
    /// For a lost node or zone, how many stay ready where the scheduler's scores have their way.
    usual: Option<u32>,
}

impl Outcome {
    pub(super) const NOT_ASKED: Self = Self::of(Ending::NotAsked);
    pub(super) const PASS: Self = Self::of(Ending::NoRunFailed);
    pub(super) const FAILURE: Self = Self::of(Ending::SomeRunFailed);

    const fn of(ending: Ending) -> Self {
        Self {
            ending,
            stuck: None,
            conditions: Vec::new(),
            unchecked: Vec::new(),
            needs_late_retry: false,
            ready: Vec::new(),
            usual: None,
        }
    }

    pub(super) fn unchecked(reason: UncheckedReason) -> Self {
        Self { unchecked: vec![reason], ..Self::PASS }
    }

    /// `unless` is the condition under which no pod is left, if that is not certain.
    pub(super) fn serving(ready: Ready, unless: Option<Condition>) -> Self {
        let ending = if ready.fewest > 0 { Ending::NoRunFailed } else { Ending::SomeRunFailed };
        let conditions = if ready.fewest == 0 { Vec::from_iter(unless) } else { Vec::new() };
        Self { ready: vec![ready], conditions, ..Self::of(ending) }
    }

    pub fn verdict(&self) -> Verdict {
        match self.ending {
            Ending::NotAsked => Verdict::NotApplicable,
            Ending::NoRunFailed if self.unchecked.is_empty() => Verdict::Yes,
            Ending::NoRunFailed => Verdict::Unchecked,
            Ending::SomeRunFailed if self.conditions.is_empty() => Verdict::No,
            Ending::SomeRunFailed => Verdict::Depends,
        }
    }

    pub fn can_fail(&self) -> bool {
        self.ending == Ending::SomeRunFailed
    }

    /// Whether it was asked and no failure was found, though something may be unchecked.
    pub fn passes(&self) -> bool {
        self.ending == Ending::NoRunFailed
    }

    /// Takes back a pass.
    pub(super) fn withhold(&mut self, reason: &UncheckedReason) {
        if self.passes() && !self.unchecked.contains(reason) {
            self.unchecked.push(reason.clone());
        }
    }

    /// The same failure, which happens only under a condition.
    pub(super) fn only(mut self, condition: Condition) -> Self {
        self.conditions.insert(0, condition);
        self
    }

    /// Whether the model had all it needed, and stopped for the cost.
    pub fn was_given_up(&self) -> bool {
        self.unchecked.iter().any(UncheckedReason::is_giving_up)
    }

    pub fn hit_the_bound(&self) -> bool {
        self.unchecked.contains(&UncheckedReason::SearchBound)
    }
}

/// The outcome of each question, for one workload. Outside the model it can only be read.
#[derive(Clone, Debug, Default)]
pub struct Verdicts {
    pub(super) outcomes: BTreeMap<Question, Outcome>,
    /// How many nodes the selector, the node affinity and the tolerations allow.
    pub eligible_nodes: u32,
    pub assumptions: Vec<Assumption>,
    /// The topology key of a spread constraint that holds after an install, and not after a rollout.
    pub spread_lost_in_rollout: Option<String>,
}

impl Verdicts {
    /// With no question answered yet.
    pub(super) fn on(scenario: &Scenario) -> Self {
        let mut verdicts = Self { eligible_nodes: scenario.eligible_nodes, ..Self::default() };
        if let Some(volumes) = scenario.revisions[scenario.subject().latest()].volumes()
            && volumes.is_assumed
        {
            let (pvc, label) = (volumes.pvc.into(), volumes.label.clone());
            verdicts.assumptions.push(Assumption::VolumesStay { pvc, label });
        }
        verdicts
    }

    pub(super) fn set(&mut self, question: Question, outcome: Outcome) {
        self.outcomes.insert(question, outcome);
    }

    /// Takes back the passes that an unchecked reason voids.
    pub(super) fn withhold(&mut self, reason: &UncheckedReason) {
        self.withhold_where(reason, |question| reason.voids(question.disturbance()));
    }

    pub(super) fn withhold_where(
        &mut self,
        reason: &UncheckedReason,
        is_voided: impl Fn(Question) -> bool,
    ) {
        for (_, outcome) in self.outcomes.iter_mut().filter(|(question, _)| is_voided(**question)) {
            outcome.withhold(reason);
        }
    }

    /// These, and those on the upgrade to the same workload.
    pub fn with(mut self, upgrade: Self) -> Self {
        self.outcomes.extend(upgrade.outcomes);
        self.assumptions.extend(upgrade.assumptions);
        self
    }

    /// Takes in the failures on another cluster, which is the real one under a condition.
    pub fn add_failures(&mut self, other: Self, condition: Condition) {
        for (question, outcome) in other.outcomes {
            if outcome.can_fail() && self[question].passes() {
                self.set(question, outcome.only(condition));
            }
        }
    }

    pub fn unchecked(&self) -> IndexSet<&UncheckedReason> {
        self.outcomes.values().flat_map(|outcome| &outcome.unchecked).collect()
    }

    pub fn hit_the_bound(&self) -> bool {
        self.outcomes.values().any(Outcome::hit_the_bound)
    }

    /// Not being highly available is no failure by itself.
    pub fn any_can_fail(&self) -> bool {
        self.outcomes
            .iter()
            .any(|(it, outcome)| outcome.can_fail() && !Question::AVAILABILITY.contains(it))
    }

    pub fn about(&self, disturbance: Disturbance, property: Property) -> &Outcome {
        disturbance.question(property).map_or(&NOT_ASKED, |question| &self[question])
    }

    /// `None` if it does not apply, or if there may be fewer for all that is known.
    pub fn fewest_ready(&self, through: Disturbance) -> Option<Ready> {
        let outcome = self.about(through, Property::Serves);
        let lowest = outcome.ready.iter().copied().min_by_key(|it| it.fewest)?;
        (outcome.verdict() != Verdict::Unchecked).then_some(lowest)
    }

    /// Like `fewest_ready`, for the placement that the scheduler usually chooses.
    pub fn usually_ready(&self, through: Disturbance) -> Option<u32> {
        let (outcome, worst) = (self.about(through, Property::Serves), self.fewest_ready(through)?);
        let is_certain = outcome.verdict() == Verdict::No;
        if is_certain { Some(0) } else { Some(outcome.usual?.max(worst.fewest)) }
    }

    pub(super) fn set_usual(&mut self, through: Disturbance, ready: u32) {
        let question = through.question(Property::Serves);
        if let Some(outcome) = question.and_then(|it| self.outcomes.get_mut(&it)) {
            outcome.usual = Some(ready);
        }
    }
}

static NOT_ASKED: Outcome = Outcome::NOT_ASKED;

impl Index<Question> for Verdicts {
    type Output = Outcome;

    fn index(&self, question: Question) -> &Outcome {
        self.outcomes.get(&question).unwrap_or(&NOT_ASKED)
    }
}
