//! Verdicts on an autoscaled workload, which must hold at every count that it may be given.

use super::member::Member;
use super::search::{Allowance, HALF};
use super::{Condition, Outcome, Question, UncheckedReason, Verdict, Verdicts};

/// Judges at `minReplicas` and at `maxReplicas`, and at the most replicas that fit if that is fewer. An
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
    let Some(range) = workload
        .autoscaler
        .filter(|range| range.min_replicas < range.max_replicas && !has_one_count)
    else {
        return judge_at(version.replicas, allowance);
    };
    let mut verdicts = allowance.lend(HALF, |share| judge_at(range.min_replicas, share));
    let mut at_max = allowance.lend(HALF, |share| judge_at(range.max_replicas, share));
    // The fullest that the cluster can get is where a surge pod is least likely to fit.
    if let Some(stuck) = &at_max[Question::Schedules].stuck {
        let fullest = stuck.old_ready.max(range.min_replicas);
        let schedules = at_max[Question::Schedules].clone();
        if schedules.verdict() == Verdict::No {
            at_max = judge_at(fullest, allowance);
            at_max.set(Question::Schedules, schedules);
        }
        if !workload.pdbs.is_empty() {
            at_max.withhold(&UncheckedReason::DrainAbove(fullest));
        }
    } else if let Some(stuck) =
        at_max[Question::Upgrade].stuck.as_ref().filter(|it| it.was_short_before())
    {
        at_max = judge_at(stuck.ready_at_first.max(range.min_replicas), allowance);
    }
    for (question, high) in at_max.outcomes {
        let ready = [&verdicts[question].ready[..], &high.ready].concat();
        let mut outcome =
            spanning(verdicts[question].clone(), high, range.min_replicas, range.max_replicas);
        outcome.ready = ready;
        verdicts.set(question, outcome);
    }
    verdicts
}

fn spanning(mut low: Outcome, high: Outcome, min_replicas: u32, max_replicas: u32) -> Outcome {
    match (low.verdict(), high.verdict()) {
        // What cannot be scheduled at `maxReplicas` has no other verdicts there.
        (Verdict::No, Verdict::No | Verdict::NotApplicable)
        | (Verdict::Depends, Verdict::Depends) => low,
        (Verdict::No | Verdict::Depends, _) => low.only(Condition::AtMinReplicas(min_replicas)),
        (_, Verdict::No | Verdict::Depends) => {
            let replicas =
                high.stuck.as_ref().map_or(max_replicas, |stuck| stuck.replicas_at_first);
            high.only(Condition::AboveMinReplicas(replicas))
        }
        _ => {
            high.unchecked.iter().for_each(|reason| low.withhold(reason));
            low
        }
    }
}
