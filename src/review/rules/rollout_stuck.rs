//! A rollout that never ends: the new pod does not come, and no old pod may go to make way.

use crate::model::{CreationRefusal, Question, Verdict};
use crate::review::context::{Context, Subject};
use crate::review::story::{self, Story};
use crate::review::{Check, Finding, Rule, Severity};

pub const RULE: Rule = Rule {
    name: "rollout-stuck",
    severity: Severity::Error,
    summary: "A rollout never ends on a healthy cluster",
    is_about_upgrades: false,
    checks: &[Check::Release(on_a_healthy_cluster)],
};

pub const NODE_DOWN: Rule = Rule {
    name: "rollout-stuck-node-down",
    severity: Severity::Warning,
    summary: "A rollout cannot proceed while a node is down",
    is_about_upgrades: false,
    checks: &[Check::Release(with_a_node_down)],
};

fn on_a_healthy_cluster(context: &Context) -> Vec<Finding> {
    context.each_failing(Question::Rollout, |subject| {
        if is_stopped_by_own_webhook(subject, Question::Rollout) {
            return None;
        }
        RULE.stalled(context, subject, Question::Rollout, |stall| {
            story::standstill("a rollout never ends", subject.workload, stall)
        })
    })
}

fn with_a_node_down(context: &Context) -> Vec<Finding> {
    context.each_failing(Question::NodeDown, |subject| {
        // No setting lets a StatefulSet roll past a lost pod, and by default no DaemonSet
        // does. So they get a note and no finding.
        if subject.workload.is_stateful()
            || subject.workload.is_daemon_set()
            || Question::ROLLOUTS.iter().any(|it| is_stopped_by_own_webhook(subject, *it))
        {
            return None;
        }
        NODE_DOWN.stalled(context, subject, Question::NodeDown, |stall| {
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

/// `webhook-blocks-itself` tells of that.
pub fn is_stopped_by_own_webhook(subject: Subject, question: Question) -> bool {
    let stall = subject.verdicts[question].stall.as_ref();
    stall.is_some_and(|stall| matches!(stall.denial, Some(CreationRefusal::OwnWebhook(_))))
}
