//! A rollout that never ends: the new pod does not come, and no old pod may go to make way.

use crate::model::{CreationError, Question};
use crate::review::context::{Context, Subject};
use crate::review::{Check, Finding, Rule, Severity, stuck};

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
        RULE.stuck_finding(context, subject, Question::Rollout, |stuck| {
            stuck::stuck_rollout("a rollout never ends", subject.workload, stuck)
        })
    })
}

/// `webhook-blocks-itself` reports that.
pub fn is_stopped_by_own_webhook(subject: Subject, question: Question) -> bool {
    let stuck = subject.verdicts[question].stuck.as_ref();
    stuck.is_some_and(|stuck| matches!(stuck.creation_error, Some(CreationError::OwnWebhook(_))))
}
