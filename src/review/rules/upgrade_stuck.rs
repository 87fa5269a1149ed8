//! An upgrade whose new pods never all come.

use crate::model::{Question, Verdict};
use crate::review::context::Context;
use crate::review::{Check, Finding, Rule, Severity, stuck};

pub const RULE: Rule = Rule {
    name: "upgrade-stuck",
    severity: Severity::Error,
    summary: "The upgrade never ends",
    is_about_upgrades: true,
    checks: &[Check::Release(check)],
};

fn check(context: &Context) -> Vec<Finding> {
    let Some(upgrade) = &context.upgrade else { return Vec::new() };
    context.each_failing(Question::Upgrade, |subject| {
        // It did not run before either. If it still cannot, `unschedulable` reports that.
        let [install, step] =
            [Question::Schedules, Question::Upgrade].map(|it| &subject.verdicts[it]);
        let fails_as_an_install = install.verdict() == Verdict::No
            || (install.can_fail() && step.verdict() != Verdict::No);
        if step.stuck.as_ref()?.was_short_before()
            && (upgrade.model.is_unchanged(subject.index) || fails_as_an_install)
        {
            return None;
        }
        RULE.stuck_finding(context, subject, Question::Upgrade, |stuck| {
            stuck::stuck_rollout("the upgrade never ends", subject.workload, stuck)
        })
    })
}
