//! Several replicas, and a strategy that takes them all down at once.

use crate::model::Question;
use crate::review::context::Context;
use crate::review::stuck::StuckMessage;
use crate::review::{Check, Finding, Rule, Severity};

pub const RULE: Rule = Rule {
    name: "rollout-outage",
    severity: Severity::Warning,
    summary: "A rollout has a moment with no replica serving",
    is_about_upgrades: false,
    checks: &[Check::Release(check)],
};

fn check(context: &Context) -> Vec<Finding> {
    context.each_failing(Question::KeepsServing, |subject| {
        // With one replica, an outage is a common and deliberate choice.
        subject.verdicts[Question::KeepsServing].stuck.as_ref().filter(|it| it.replicas >= 2)?;
        RULE.stuck_finding(context, subject, Question::KeepsServing, |stuck| {
            let (workload, replicas) = (subject.workload, stuck.replicas);
            StuckMessage {
                message: format!(
                    "the strategy ({}) stops all {replicas} replicas before a new one is ready",
                    workload.update
                ),
                details: Vec::new(),
                origin: workload.spec.nearest(workload.strategy_field()).origin.clone(),
            }
        })
    })
}
