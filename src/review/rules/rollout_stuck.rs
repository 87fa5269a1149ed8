//! A rollout that never ends: the new pod does not come, and no old pod may go to make way.

use crate::model::{CreationRefusal, Question};
use crate::review::context::{Context, Subject};
use crate::review::{Check, Finding, Rule, Severity, story};

pub const RULE: Rule = Rule {
    name: "rollout-stuck",
    severity: Severity::Error,
    summary: "A rollout never ends on a healthy cluster",
    is_about_upgrades: false,
    checks: &[Check::Release(check)],
};

fn check(context: &Context) -> Vec<Finding> {
    context.each_failing(Question::Rollout, |subject| {
        if is_stopped_by_own_webhook(subject, Question::Rollout) {
            return None;
        }
        RULE.stalled(context, subject, Question::Rollout, |stall| {
            story::standstill("a rollout never ends", subject.workload, stall)
        })
    })
}

/// `webhook-blocks-itself` tells of that.
pub fn is_stopped_by_own_webhook(subject: Subject, question: Question) -> bool {
    let stall = subject.verdicts[question].stall.as_ref();
    stall.is_some_and(|stall| matches!(stall.denial, Some(CreationRefusal::OwnWebhook(_))))
}
