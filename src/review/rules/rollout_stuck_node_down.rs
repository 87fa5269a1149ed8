//! A rollout that cannot go on while one node is down.

use super::rollout_stuck::is_stopped_by_own_webhook;
use crate::kube::Update;
use crate::model::{Question, Verdict};
use crate::review::context::{Context, Subject};
use crate::review::stuck;
use crate::review::{Check, Finding, Rule, Severity};

pub const RULE: Rule = Rule {
    name: "rollout-stuck-node-down",
    severity: Severity::Warning,
    summary: "A rollout cannot proceed while a node is down",
    is_about_upgrades: false,
    checks: &[Check::Release(check)],
};

fn check(context: &Context) -> Vec<Finding> {
    context.each_failing(Question::NodeDown, |subject @ Subject { workload, verdicts, .. }| {
        // Whoever chose a StatefulSet, `Recreate` or a volume for one node wants the new pod to wait
        // until the old one is surely gone. By default a DaemonSet waits too.
        let is_meant_to_wait = workload.is_stateful()
            || workload.is_daemon_set()
            || workload.update == Update::Recreate
            || verdicts[Question::NodeDown].stuck.as_ref()?.awaited_pvc.is_some();
        let is_reported_elsewhere = verdicts[Question::Rollout].verdict() == Verdict::No
            || Question::ROLLOUTS.iter().any(|it| is_stopped_by_own_webhook(subject, *it));
        if is_meant_to_wait || is_reported_elsewhere {
            return None;
        }
        RULE.stuck_finding(context, subject, Question::NodeDown, |stuck| {
            let node = stuck.node.as_deref().unwrap_or("a node");
            stuck::stuck_rollout(
                &format!("a rollout cannot proceed while {node} is down"),
                workload,
                stuck,
            )
        })
    })
}
