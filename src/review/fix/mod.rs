//! Finding the smallest change that clears a finding.
//!
//! A `FixStep` is a change in words, and becomes `Edit`s to the objects. A `trial` analyses the
//! edited objects, both by themselves and as an upgrade from the objects as they are. Only what
//! passes both is proposed.

mod apply;
mod candidates;
mod keep_ready;
mod last_resort;
mod step;
mod strategy;
#[cfg(test)]
mod tests;
mod trial;
mod way_through;
mod wording;

pub use self::apply::apply_safe_fixes;
pub use self::keep_ready::to_keep_ready;
pub use self::strategy::RollingStrategy;
pub use self::wording::{Flag, flags_for, with_how};

use self::last_resort::last_resort;
use self::step::FixStep;
use self::trial::Trials;
use self::way_through::Reachable;
use super::Edit;
use super::context::{Context, Subject};
use super::harm::worsened;
use crate::kube::Update;
use crate::model::{
    Condition, CreationError, Disturbance, Question, Shortfall, StuckState, Verdict, Verdicts,
};
use crate::support::problem::{few, join};

/// Edits that the model has confirmed.
#[derive(Clone, Debug)]
pub struct Fix {
    pub description: String,
    pub safety: Safety,
    /// For a component of a chart, the flags and values that make the same change.
    pub values: Option<String>,
    pub edits: Vec<Edit>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Safety {
    /// It keeps what the manifests are for, so `--fix` applies it.
    Safe,
    /// It gives something up, or assumes something about the application.
    NeedsReview,
}

pub struct Advice {
    pub help: String,
    pub fix: Option<Fix>,
}

impl Advice {
    fn without_a_fix(help: impl Into<String>) -> Self {
        Self { help: help.into(), fix: None }
    }
}

pub fn advise(
    context: &Context,
    subject: Subject,
    question: Question,
    stuck: &StuckState,
) -> Advice {
    if let Some(help) = without_an_edit(subject, question, stuck) {
        return Advice::without_a_fix(help);
    }
    let Some(trials) = Trials::new(context, subject) else {
        let help = "no fix was tried on so large an input; lint this workload by itself for one";
        return Advice::without_a_fix(help);
    };
    let schedules = &subject.verdicts[Question::Schedules];
    let mut advice = match question {
        // No way leads to a release that cannot run at all.
        Question::Upgrade if schedules.verdict() == Verdict::No => {
            let stuck = schedules.stuck.as_deref().unwrap_or(stuck);
            let help = smallest_change(&trials, Question::Schedules, stuck).help;
            Advice::without_a_fix(format!(
                "the new release would not run on a fresh install either: {help}"
            ))
        }
        Question::Upgrade | Question::UpgradeKeepsServing => {
            let way = way_through::for_the_upgrade(&trials, question);
            Advice::without_a_fix(
                way.unwrap_or_else(|| last_resort(subject.workload, question, stuck)),
            )
        }
        _ => smallest_change(&trials, question, stuck),
    };
    let is_named =
        |name: &String| stuck.refusals.iter().any(|refusal| refusal.nodes.contains(name));
    let nodes = context.cluster().into_iter().flat_map(|cluster| &cluster.nodes);
    let idle = Vec::from_iter(
        nodes.filter(|it| it.is_out_of_use() && is_named(&it.name)).map(|it| &it.name),
    );
    if !idle.is_empty() {
        let idle = few(&idle, ", ");
        advice.help = format!("check again once {idle} can be used; otherwise {}", advice.help);
        // The node will be back, so no file should change by itself for this.
        advice.fix.iter_mut().for_each(|fix| fix.safety = Safety::NeedsReview);
    }
    advice
}

/// The help where no edit to the workload is the cure.
fn without_an_edit(subject: Subject, question: Question, stuck: &StuckState) -> Option<String> {
    if let Some(CreationError::Admission(admission_error)) = &stuck.creation_error {
        Some(admission_error.help.clone())
    } else if let Some(Shortfall { resource, .. }) = &stuck.shortfall {
        Some(format!("add nodes, or request less {resource}"))
    } else if !stuck.unready_pods.is_empty() {
        let (namespace, pods) = (subject.workload.namespace, join(&stuck.unready_pods, " "));
        Some(format!("once this is applied, run `kubectl delete pod -n {namespace} {pods}`"))
    } else if subject.verdicts[question].conditions.contains(&Condition::ControlPlaneUnschedulable)
    {
        Some("released installers leave it so beside one worker; say which yours is, with --control-plane-schedulable or --control-plane-schedulable=false".into())
    } else {
        None
    }
}

fn smallest_change(trials: &Trials, question: Question, stuck: &StuckState) -> Advice {
    let (context, subject) = (trials.context, trials.subject);
    let (mut costly, mut partial) = (None, None);
    for steps in candidates::of(context, subject, question, stuck) {
        // A fix with a price is still better than leaving several pods with no PDB.
        if costly.is_some() && stuck.replicas > 1 && matches!(steps[..], [FixStep::DropPdb(_)]) {
            break;
        }
        let edits = Vec::from_iter(steps.iter().flat_map(|step| step.edits(context, subject)));
        let edited = trials.current.edited(&edits);
        let Some(after) = trials.verdicts_unless_others_suffer(&edited) else { continue };
        let Some(mut cost) = cost_of(question, subject.verdicts, &after, stuck) else { continue };
        let path = way_through::path_to(trials, &edited, question);
        if path == Reachable::No {
            continue;
        }

        let safety = steps.iter().map(|it| it.safety(subject)).max().unwrap_or(Safety::Safe);
        if safety == Safety::Safe
            && matches!(cost, Cost::Nothing)
            && loses_more(subject.verdicts, &after)
        {
            cost = Cost::UnevenPods;
        }
        if let Some(target) = trials.target_that_fails(&edited, Some(question)) {
            let cost = Cost::FailsOn(target.to_string());
            partial.get_or_insert_with(|| described(trials, &steps, edits, &cost, &path, safety));
            continue;
        }
        let advice = described(trials, &steps, edits, &cost, &path, safety);
        if path == Reachable::Directly && matches!(cost, Cost::Nothing | Cost::OutageForOnePod) {
            return advice;
        }
        costly.get_or_insert(advice);
    }
    let best = costly.or(partial);
    best.unwrap_or_else(|| Advice::without_a_fix(last_resort(subject.workload, question, stuck)))
}

/// `cost` is what the change gives up.
fn described(
    trials: &Trials,
    steps: &[FixStep],
    edits: Vec<Edit>,
    cost: &Cost,
    path: &Reachable,
    mut safety: Safety,
) -> Advice {
    let (context, subject) = (trials.context, trials.subject);
    let changes = Vec::from_iter(steps.iter().map(|it| it.describe(context, subject)));
    let in_chart = Vec::from_iter(steps.iter().map(|it| it.in_chart(context, subject.workload)));
    let parts = changes.iter().zip(&in_chart).map(|(change, how)| with_how(change, how.as_deref()));
    let mut help = join(parts, ", and ");
    if let Some(words) = cost.words() {
        (help, safety) = (format!("{help} ({words})"), Safety::NeedsReview);
    }
    if let Reachable::InSteps(way) = path {
        (help, safety) = (format!("{help}; to get there, {way}"), Safety::NeedsReview);
    }
    if context.cluster().is_none() {
        help += "; pass --topology to confirm that on your cluster";
    }
    let values = Some(join(in_chart.iter().flatten(), ", and ")).filter(|it| !it.is_empty());
    let description = changes.join(", and ");
    Advice { help, fix: Some(Fix { description, safety, values, edits }) }
}

/// What a fix gives up.
enum Cost {
    Nothing,
    OutageForOnePod,
    OutageInEachRollout,
    PdbChangeToo,
    RolloutChangeToo,
    WaitsForALostNode,
    UnevenPods,
    /// It holds on this cluster, and not on another target.
    FailsOn(String),
}

impl Cost {
    fn words(&self) -> Option<String> {
        let words = match self {
            Self::Nothing => return None,
            Self::OutageForOnePod => "the one pod then stops before its successor starts",
            Self::OutageInEachRollout => "no pod then serves for a moment in each rollout",
            Self::PdbChangeToo => "the PDB then needs a change as well",
            Self::RolloutChangeToo => "the rollout then needs a change as well",
            Self::UnevenPods => {
                "a drain can then leave more of its pods on one node or in one zone"
            }
            Self::WaitsForALostNode => "a rollout then waits for any node that is down",
            Self::FailsOn(target) => {
                &format!("that fails on {target}, which then needs manifests of its own")
            }
        };
        Some(words.into())
    }
}

/// `None` if the change does not clear the question, or costs too much. A fix may only break a
/// verdict that matters less than the one it fixes. So the fix for that one can never undo it.
fn cost_of(
    question: Question,
    before: &Verdicts,
    after: &Verdicts,
    stuck: &StuckState,
) -> Option<Cost> {
    let worse = worsened(before, after);
    let breaks = |other: Question| worse.contains(&other);
    // No PDB can fix a drain that waits for a pod which its volume keeps on the drained node.
    let hangs = after[Question::Drain].stuck.as_ref().is_some_and(|it| it.is_held_by_a_volume());
    if !trial::passes(&after[question])
        || breaks(Question::Schedules)
        || (hangs && breaks(Question::Drain))
    {
        return None;
    }
    // What cannot be scheduled had no other verdicts, so none of them gets worse.
    let may_break_others = question == Question::Schedules;
    // A rollout that was stuck had no outage, and the one that replaces it may.
    let has_new_outage = breaks(Question::KeepsServing)
        || (after[Question::KeepsServing].can_fail()
            && before[Question::KeepsServing].stuck.is_none());
    if breaks(Question::Drain) {
        may_break_others.then_some(Cost::PdbChangeToo)
    } else if breaks(Question::Rollout) {
        may_break_others.then_some(Cost::RolloutChangeToo)
    } else if breaks(Question::NodeDown) {
        Some(Cost::WaitsForALostNode)
    } else if !has_new_outage {
        Some(Cost::Nothing)
    } else if stuck.replicas == 1 {
        Some(Cost::OutageForOnePod)
    } else {
        (question != Question::NodeDown).then_some(Cost::OutageInEachRollout)
    }
}

/// Whether a lost node or zone can take more pods than before, or all of those that did not run before.
fn loses_more(before: &Verdicts, after: &Verdicts) -> bool {
    [Disturbance::NodeLoss, Disturbance::ZoneLoss].into_iter().any(|loss| {
        let was_left =
            before.fewest_ready(loss).map_or((after.eligible_nodes > 1).into(), |it| it.fewest);
        after.fewest_ready(loss).is_some_and(|it| it.of > 1 && it.fewest < was_left)
    })
}

impl FixStep {
    fn safety(&self, subject: Subject) -> Safety {
        let workload = subject.workload;
        let is_safe = match self {
            // Recreate may be there to keep two versions from running at once.
            // And with more than one pod gone at a time, every rollout costs more than it did.
            // Two pods of a DaemonSet on one node may get in each other's way.
            Self::RollingStrategy(strategy) if workload.is_daemon_set() => {
                *strategy == RollingStrategy::STOP_FIRST
            }
            Self::RollingStrategy(strategy) => {
                workload.update != Update::Recreate && strategy.is_mild()
            }
            // For one pod, a PDB that lets it go protects nothing.
            Self::PdbAllowsOne(_) => workload.fewest_replicas() >= 2,
            Self::HonourTaints | Self::PerRevision(_) | Self::OnePodAtATime => true,
            _ => false,
        };
        if is_safe { Safety::Safe } else { Safety::NeedsReview }
    }
}
