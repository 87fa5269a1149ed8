//! A rollout that cannot go on while one node is down.

use super::rollout_stuck::is_stopped_by_own_webhook;
use crate::model::{Question, Verdict};
use crate::review::context::Context;
use crate::review::stuck::{self, StuckMessage};
use crate::review::{Check, Finding, Rule, Severity};

pub const RULE: Rule = Rule {
    name: "rollout-stuck-node-down",
    severity: Severity::Warning,
    summary: "A rollout cannot proceed while a node is down",
    is_about_upgrades: false,
    checks: &[Check::Release(check)],
};

fn check(context: &Context) -> Vec<Finding> {
    context.each_failing(Question::NodeDown, |subject| {
        // No setting lets a StatefulSet roll past a lost pod, and by default no DaemonSet
        // does. So they get a note and no finding.
        if subject.workload.is_stateful()
            || subject.workload.is_daemon_set()
            || Question::ROLLOUTS.iter().any(|it| is_stopped_by_own_webhook(subject, *it))
        {
            return None;
        }
        RULE.stuck_finding(context, subject, Question::NodeDown, |stuck| {
            let opening = format!(
                "a rollout cannot proceed while {} is down",
                stuck.node.as_deref().unwrap_or("a node")
            );
            let message = stuck::stuck_rollout(&opening, subject.workload, stuck);
            if subject.verdicts[Question::Rollout].verdict() != Verdict::No {
                return message;
            }
            StuckMessage {
                message: format!("{opening}: it is stuck as on a healthy cluster"),
                details: Vec::new(),
                ..message
            }
        })
    })
}
