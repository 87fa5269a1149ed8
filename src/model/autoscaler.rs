//! Verdicts on an autoscaled workload, which must hold at every count that it may be given.

use super::member::Member;
use super::search::{Allowance, HALF};
use super::{Condition, Gap, Outcome, Question, Verdict, Verdicts};

/// Judges at the floor and at the ceiling, and at the most replicas that fit if that is fewer. An
/// upgrade from a running cluster starts from the count that it has now.
pub fn across_its_range(
    member: Member,
    allowance: &mut Allowance,
    judge_at: impl Fn(u32, &mut Allowance) -> Verdicts,
) -> Verdicts {
    let version = member.before().unwrap_or(member.latest());
    let workload = version.workload();
    let has_one_count = match member {
        Member::Stays(_) => false,
        Member::Added(_) => true,
        _ => workload.object.is_from_cluster,
    };
    let Some(range) =
        workload.autoscaler.filter(|range| range.floor < range.ceiling && !has_one_count)
    else {
        return judge_at(version.replicas, allowance);
    };
    let mut verdicts = allowance.lend(HALF, |share| judge_at(range.floor, share));
    let mut at_ceiling = allowance.lend(HALF, |share| judge_at(range.ceiling, share));
    // The fullest that the cluster can get is where a rollout has least room.
    if let Some(stall) = &at_ceiling[Question::Schedules].stall {
        let fullest = stall.old_ready.max(range.floor);
        let schedules = at_ceiling[Question::Schedules].clone();
        if schedules.verdict() == Verdict::No {
            at_ceiling = judge_at(fullest, allowance);
            at_ceiling.set(Question::Schedules, schedules);
        }
        if !workload.budgets.is_empty() {
            at_ceiling.withhold(&Gap::DrainAbove(fullest));
        }
    } else if let Some(stall) =
        at_ceiling[Question::Upgrade].stall.as_ref().filter(|it| it.was_short_before())
    {
        at_ceiling = judge_at(stall.ready_at_first.max(range.floor), allowance);
    }
    for (question, high) in at_ceiling.outcomes {
        let ready = [&verdicts[question].ready[..], &high.ready].concat();
        let mut outcome = spanning(verdicts[question].clone(), high, range.floor, range.ceiling);
        outcome.ready = ready;
        verdicts.set(question, outcome);
    }
    verdicts
}

fn spanning(mut low: Outcome, high: Outcome, floor: u32, ceiling: u32) -> Outcome {
    match (low.verdict(), high.verdict()) {
        // What cannot be scheduled at the ceiling has no other verdicts there.
        (Verdict::No, Verdict::No | Verdict::NotApplicable)
        | (Verdict::Depends, Verdict::Depends) => low,
        (Verdict::No | Verdict::Depends, _) => low.only(Condition::AutoscalerFloor(floor)),
        (_, Verdict::No | Verdict::Depends) => {
            let replicas = high.stall.as_ref().map_or(ceiling, |stall| stall.replicas_at_first);
            high.only(Condition::AutoscalerAbove(replicas))
        }
        _ => {
            high.gaps.iter().for_each(|gap| low.withhold(gap));
            low
        }
    }
}
