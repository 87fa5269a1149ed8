//! Several replicas, and a strategy that takes them all down at once.

use crate::model::{Question, StuckState};
use crate::review::context::{Context, Subject};
use crate::review::stuck::StuckMessage;
use crate::review::{Check, Rule, Severity};

pub const RULE: Rule = Rule {
    name: "rollout-outage",
    severity: Severity::Warning,
    summary: "A rollout has a moment with no replica serving",
    checks: &[Check::Stuck(Question::KeepsServing, explain)],
};

fn explain(_: &Context, subject: Subject, stuck: &StuckState) -> Option<StuckMessage> {
    let (workload, replicas) = (subject.workload, stuck.replicas);
    // With one replica, an outage is a common and deliberate choice.
    (replicas >= 2).then(|| StuckMessage {
        message: format!(
            "the strategy ({}) stops all {replicas} replicas before a new one is ready",
            workload.update
        ),
        details: Vec::new(),
        origin: workload.spec.nearest(workload.strategy_field()).origin.clone(),
    })
}
