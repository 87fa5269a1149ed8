//! An upgrade whose new pods never all come.

use crate::model::{Question, StuckState, Verdict};
use crate::review::context::{Context, Subject};
use crate::review::stuck::{StuckMessage, stuck_rollout};
use crate::review::{Check, Rule, Severity};

pub const RULE: Rule = Rule {
    name: "upgrade-stuck",
    severity: Severity::Error,
    summary: "The upgrade never ends",
    checks: &[Check::Stuck(Question::Upgrade, explain)],
};

fn explain(context: &Context, subject: Subject, stuck: &StuckState) -> Option<StuckMessage> {
    let is_unchanged = context.upgrade?.model.is_unchanged(subject.index);
    let [install, step] = [Question::Schedules, Question::Upgrade].map(|it| &subject.verdicts[it]);
    let fails_as_an_install =
        install.verdict() == Verdict::No || (install.can_fail() && step.verdict() != Verdict::No);
    // It did not run before either. If it still cannot, `unschedulable` reports that.
    if stuck.was_short_before() && (is_unchanged || fails_as_an_install) {
        return None;
    }
    Some(stuck_rollout("the upgrade never ends", subject.workload, stuck))
}
