//! A rollout that never ends: the new pod has no node, and no old pod may go to free one.

use super::{Context, Finding, Rule, Severity, Subject, story};
use crate::manifest::Update;
use crate::problem::count;
use crate::simulate::{Question, Stall, Verdict};

pub const RULE: Rule = Rule {
    name: "rollout-stuck",
    severity: Severity::Error,
    summary: "A rollout never ends on a healthy cluster",
    check: on_a_healthy_cluster,
};

pub const NODE_DOWN: Rule = Rule {
    name: "rollout-stuck-node-down",
    severity: Severity::Warning,
    summary: "A rollout cannot proceed while a node is down",
    check: with_a_node_down,
};

fn on_a_healthy_cluster(context: &Context) -> Vec<Finding> {
    context.each_workload(|subject| {
        RULE.stalled(context, subject, Question::Rollout, |stall| {
            (
                format!("a rollout never ends: {}", standstill(subject, stall)),
                story::blame(subject.workload, stall),
            )
        })
    })
}

fn with_a_node_down(context: &Context) -> Vec<Finding> {
    context.each_workload(|subject| {
        // No setting lets a StatefulSet roll past a lost pod, so it gets a note and no finding.
        if subject.workload.is_stateful() {
            return None;
        }
        let already_told = subject.assessment[Question::Rollout].verdict == Verdict::No;
        NODE_DOWN.stalled(context, subject, Question::NodeDown, |stall| {
            let node = stall.node.as_deref().unwrap_or("a node");
            let detail = if already_told {
                "it is stuck as on a healthy cluster".into()
            } else {
                standstill(subject, stall)
            };
            (
                format!("a rollout cannot proceed while {node} is down: {detail}"),
                story::blame(subject.workload, stall),
            )
        })
    })
}

fn standstill(subject: Subject, stall: &Stall) -> String {
    let update = subject.workload.update;
    if update == Update::Recreate && stall.pending == 0 {
        return "Recreate waits for every old pod to be gone, and the one on that node stays Terminating".into();
    }
    let mut message =
        format!("{} old and {} ready", stall.old_ready, count(stall.new_ready, "new pod"));
    message += &match stall.pending {
        0 => ", and a pod that tolerates the outage is placed on that node, where it never starts"
            .into(),
        pending => format!(", {pending} Pending{}", story::refusals(stall)),
    };
    if let Some((_, unavailable)) = update.limits(stall.replicas).filter(|_| stall.old_ready > 0) {
        message += &format!(
            "\nthe strategy ({update}) allows {unavailable} unavailable, so no further old pod may go"
        );
    }
    message
}
