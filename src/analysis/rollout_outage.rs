//! Several replicas, and a strategy that takes them all down at once.

use super::{Context, Finding, Rule, Severity};
use crate::simulate::Question;

pub const RULE: Rule = Rule {
    name: "rollout-outage",
    severity: Severity::Warning,
    summary: "A rollout has a moment with no replica serving",
    check,
};

fn check(context: &Context) -> Vec<Finding> {
    context.each_workload(|subject| {
        // With one replica, a gap is a common and deliberate choice.
        subject.assessment[Question::KeepsServing]
            .stall
            .as_ref()
            .filter(|stall| stall.replicas >= 2)?;
        RULE.stalled(context, subject, Question::KeepsServing, |stall| {
            let (update, replicas) = (subject.workload.update, stall.replicas);
            let message = format!(
                "the strategy ({update}) stops all {replicas} replicas before a new one is ready"
            );
            (message, subject.workload.spec.nearest("strategy"))
        })
    })
}
