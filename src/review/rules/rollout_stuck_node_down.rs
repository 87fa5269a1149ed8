//! A rollout that cannot go on while one node is down.

use super::rollout_stuck::is_stopped_by_own_webhook;
use crate::model::{Question, Verdict};
use crate::review::context::Context;
use crate::review::story::{self, Story};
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
        RULE.stalled(context, subject, Question::NodeDown, |stall| {
            let opening = format!(
                "a rollout cannot proceed while {} is down",
                stall.node.as_deref().unwrap_or("a node")
            );
            let story = story::standstill(&opening, subject.workload, stall);
            if subject.verdicts[Question::Rollout].verdict() != Verdict::No {
                return story;
            }
            Story {
                message: format!("{opening}: it is stuck as on a healthy cluster"),
                details: Vec::new(),
                ..story
            }
        })
    })
}
