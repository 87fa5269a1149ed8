//! A fail-closed webhook that must admit its own pods. Once none is left, none can be created.

use super::rollout_stuck::is_stopped_by_own_webhook;
use crate::model::Question;
use crate::review::context::{Context, Subject};
use crate::review::{Check, Finding, Rule, Severity};

pub const RULE: Rule = Rule {
    name: "webhook-blocks-itself",
    severity: Severity::Error,
    summary: "A webhook must admit its own pods, even when none is left",
    checks: &[Check::Workload(check)],
};

fn check(_: &Context, subject: Subject) -> Option<Finding> {
    let workload = subject.workload;
    if workload.fewest_replicas() == 0 {
        return None;
    }
    let webhook = workload.own_webhook?;
    let (severity, occasion) = if is_stopped_by_own_webhook(subject, Question::Rollout) {
        (Severity::Error, "every rollout stops the last pod before it creates a new one")
    } else if workload.fewest_replicas() == 1 && workload.pdbs.is_empty() {
        (Severity::Error, "any drain of its node evicts the only pod")
    } else {
        (
            Severity::Warning,
            "an outage that takes all its pods would then last until someone removes the webhook",
        )
    };
    let message = format!(
        "the webhook {} of {} fails closed and covers these very pods, so none can be created while none is ready",
        webhook.name(),
        webhook.configuration.id,
    );
    let help = format!(
        "leave its namespace out with a namespaceSelector (kubernetes.io/metadata.name NotIn [{}]), or its pods with an objectSelector",
        workload.namespace
    );
    let origin = &webhook.entry.nearest("failurePolicy").origin;
    let trace =
        subject.verdicts[Question::Rollout].stuck.as_ref().and_then(|stuck| stuck.trace.clone());
    Some(Finding {
        severity,
        details: vec![occasion.into()],
        trace,
        ..RULE.finding(&workload.id, origin, message, help).because(occasion)
    })
}
