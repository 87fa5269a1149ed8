//! Verdicts on an autoscaled workload, which must hold at every count that it may be given.

use super::member::Version;
use super::search::Allowance;
use super::{Condition, Gap, Outcome, Question, Verdict, Verdicts};

/// Judges at the floor and at the ceiling, and at the most replicas that fit if that is fewer.
pub fn across_its_range(
    version: Version,
    allowance: &mut Allowance,
    judge_at: impl Fn(u32, &mut Allowance) -> Verdicts,
) -> Verdicts {
    let workload = version.workload();
    let Some(range) = workload.autoscaler.filter(|range| range.floor < range.ceiling) else {
        return judge_at(version.replicas, allowance);
    };
    let mut verdicts = allowance.lend(2, |share| judge_at(range.floor, share));
    let mut at_ceiling = allowance.lend(2, |share| judge_at(range.ceiling, share));
    if let Some(stall) = &at_ceiling[Question::Schedules].stall {
        // The fullest that the cluster can get is where a rollout has least room.
        let fullest = stall.old_ready.max(range.floor);
        let at_fullest = judge_at(fullest, allowance);
        for question in Question::ALL {
            if at_ceiling[question].verdict() == Verdict::NotApplicable {
                at_ceiling.set(question, at_fullest[question].clone());
            }
        }
        if !workload.budgets.is_empty() {
            at_ceiling.withhold(&Gap::DrainAbove(fullest));
        }
    }
    for question in Question::ALL {
        let (low, high) = (verdicts[question].clone(), at_ceiling[question].clone());
        verdicts.set(question, spanning(low, high, range.floor, range.ceiling));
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
            let replicas = high.stall.as_ref().map_or(ceiling, |stall| stall.replicas);
            high.only(Condition::AutoscalerAbove(replicas))
        }
        _ => {
            high.gaps.iter().for_each(|gap| low.withhold(gap));
            low
        }
    }
}
