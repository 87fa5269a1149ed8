//! The smallest change that keeps enough pods ready: of the PDB, the strategy, the spread or the
//! replicas, or of as few of them as it takes.

use super::candidates::has_a_choice_of_strategy;
use super::step::FixStep;
use super::trial::{Trials, passes};
use super::way_through::Reachable;
use super::{Advice, Cost, RollingStrategy, Safety, described, way_through};
use crate::model::{ConstraintKind, Disturbance, Property, Question};
use crate::review::context::{Context, Subject};
use crate::review::expectation::Needed;
use crate::review::harm::worsened;

/// A change is sought for so many workloads. The findings of any others have the general advice.
const WORKLOADS_TRIED: usize = 12;
/// How many more replicas are tried than the fewest that could do.
const SPARE_REPLICAS: u32 = 2;

/// `rank` is the number of workloads that have asked before.
pub fn to_keep_ready(
    context: &Context,
    subject: Subject,
    needed: Needed,
    through: &[Disturbance],
    rank: usize,
) -> Advice {
    let trials = if rank < WORKLOADS_TRIED { Trials::new(context, subject) } else { None };
    let Some(trials) = trials else {
        return Advice::without_a_fix(
            "lint this workload by itself for a change of its PDB, spread or replicas",
        );
    };
    let mut candidates = candidates(subject, needed, through).into_iter();
    let confirmed = candidates.find_map(|it| confirm(&trials, &it, needed, through));
    confirmed.unwrap_or_else(|| Advice::without_a_fix("no change of replicas, PDB, strategy or spread does it on this cluster; add nodes, or accept the gap"))
}

fn confirm(
    trials: &Trials,
    steps: &[FixStep],
    needed: Needed,
    through: &[Disturbance],
) -> Option<Advice> {
    let (context, subject) = (trials.context, trials.subject);
    let edits = Vec::from_iter(steps.iter().flat_map(|it| it.edits(context, subject)));
    let edited = trials.current.edited(&edits);
    let mut after = trials.verdicts_unless_others_suffer(&edited)?;
    if through.contains(&Disturbance::Upgrade)
        && let Some(installed) = trials.installed()
    {
        after = after.with(trials.upgrade(&installed, &edited)?);
    }
    let is_met = |&it: &Disturbance| {
        let was_counted = !subject.verdicts.about(it, Property::Serves).ready.is_empty();
        !was_counted
            || (passes(after.about(it, Property::Serves)) && needed.shortfall(&after, it).is_none())
    };
    let worse = worsened(subject.verdicts, &after);
    if !through.iter().all(is_met) || worse.iter().any(|it| *it != Question::NodeDown) {
        return None;
    }
    let path = way_through::path_to(trials, &edited, Question::DrainKeepsServing);
    if path == Reachable::No {
        return None;
    }
    let cost = match trials.target_that_fails(&edited, None) {
        Some(target) => Cost::FailsOn(target.to_string()),
        None if worse.is_empty() => Cost::Nothing,
        None => Cost::WaitsForALostNode,
    };
    // Whether a workload may have more pods, or should hold up a drain, is for its author to say.
    Some(described(trials, steps, edits, &cost, &path, Safety::NeedsReview))
}

/// Every combination of the changes that can bear on these disturbances, the smallest first.
fn candidates(subject: Subject, needed: Needed, through: &[Disturbance]) -> Vec<Vec<FixStep>> {
    use Disturbance::{Drain, NodeLoss, Rollout, Upgrade, ZoneLoss};
    let Subject { workload, verdicts, .. } = subject;
    let falls_short = |any: &[Disturbance]| {
        any.iter().any(|it| through.contains(it) && needed.shortfall(verdicts, *it).is_some())
    };
    let (replicas, mut choices) = (workload.fewest_replicas(), Vec::new());
    if falls_short(&[Drain]) || !workload.pdbs.is_empty() {
        let tighten =
            workload.pdbs.first().map_or(FixStep::AddPdb, |it| FixStep::PdbAllowsOne(*it));
        choices.push(vec![tighten]);
    }
    let spreads =
        Vec::from_iter(falls_short(&[NodeLoss, Drain]).then_some(FixStep::OnePodOnEachNode));
    if verdicts.spread_lost_in_rollout.is_some() {
        choices.push(vec![FixStep::PerRevision(ConstraintKind::Spread)]);
    }
    if falls_short(&[ZoneLoss]) {
        choices.push(vec![FixStep::SpreadOverZones]);
    }
    if !spreads.is_empty() || falls_short(&[Rollout, Upgrade]) {
        choices.push(if has_a_choice_of_strategy(workload) {
            [RollingStrategy::START_FIRST, RollingStrategy::STOP_FIRST]
                .map(FixStep::RollingStrategy)
                .into()
        } else {
            Vec::from_iter(workload.is_stateful().then_some(FixStep::OnePodAtATime))
        });
    }
    // A DaemonSet has one pod on each node, whatever its spec says.
    if !workload.is_daemon_set() {
        choices.push(spreads);
        if let Some(least) = (replicas + 1..).take(1_000).find(|&it| it > needed.of(it)) {
            choices.push((least..=least + SPARE_REPLICAS).map(FixStep::MoreReplicas).collect());
        }
    }

    let mut all = vec![Vec::new()];
    for options in choices {
        let with = |step: &FixStep| {
            Vec::from_iter(all.iter().map(|it| [&it[..], std::slice::from_ref(step)].concat()))
        };
        all.extend(Vec::from_iter(options.iter().flat_map(with)));
    }
    all.sort_by_key(Vec::len);
    all.split_off(1)
}
