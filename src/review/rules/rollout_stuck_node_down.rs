//! A rollout that cannot go on while one node is down.

use super::rollout_stuck::is_stopped_by_own_webhook;
use crate::kube::Update;
use crate::model::{Question, StuckState, Verdict};
use crate::review::context::{Context, Subject};
use crate::review::stuck::{StuckMessage, stuck_rollout};
use crate::review::{Check, Rule, Severity};

pub const RULE: Rule = Rule {
    name: "rollout-stuck-node-down",
    severity: Severity::Warning,
    summary: "A rollout cannot proceed while a node is down",
    checks: &[Check::Stuck(Question::NodeDown, explain)],
};

fn explain(_: &Context, subject: Subject, stuck: &StuckState) -> Option<StuckMessage> {
    let Subject { workload, verdicts, .. } = subject;
    // Whoever chose a StatefulSet, `Recreate` or a volume for one node wants the new pod to wait
    // until the old one is surely gone. By default a DaemonSet waits too.
    let is_meant_to_wait = workload.is_stateful()
        || workload.is_daemon_set()
        || workload.update == Update::Recreate
        || stuck.awaited_pvc.is_some();
    let is_reported_elsewhere = verdicts[Question::Rollout].verdict() == Verdict::No
        || Question::ROLLOUTS.iter().any(|it| is_stopped_by_own_webhook(subject, *it));
    if is_meant_to_wait || is_reported_elsewhere {
        return None;
    }
    let node = stuck.node.as_deref().unwrap_or("a node");
    Some(stuck_rollout(&format!("a rollout cannot proceed while {node} is down"), workload, stuck))
}
