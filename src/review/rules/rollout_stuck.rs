//! A rollout that never ends: the new pod does not come, and no old pod may go to make way.

use crate::model::{CreationError, Question, StuckState};
use crate::review::context::{Context, Subject};
use crate::review::stuck::{StuckMessage, stuck_rollout};
use crate::review::{Check, Rule, Severity};

pub const RULE: Rule = Rule {
    name: "rollout-stuck",
    severity: Severity::Error,
    summary: "A rollout never ends on a healthy cluster",
    checks: &[Check::Stuck(Question::Rollout, explain)],
};

fn explain(_: &Context, subject: Subject, stuck: &StuckState) -> Option<StuckMessage> {
    if is_stopped_by_own_webhook(subject, Question::Rollout) {
        return None;
    }
    Some(stuck_rollout("a rollout never ends", subject.workload, stuck))
}

/// `webhook-blocks-itself` reports that.
pub fn is_stopped_by_own_webhook(subject: Subject, question: Question) -> bool {
    let stuck = subject.verdicts[question].stuck.as_ref();
    stuck.is_some_and(|stuck| matches!(stuck.creation_error, Some(CreationError::OwnWebhook(_))))
}
