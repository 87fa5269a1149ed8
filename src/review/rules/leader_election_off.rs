//! Several replicas of a controller that elects no leader, so that each acts on the same objects.

use crate::review::context::{Context, Subject};
use crate::review::{Check, Finding, Rule, Severity};

pub const RULE: Rule = Rule {
    name: "leader-election-off",
    severity: Severity::Warning,
    summary: "Several replicas run with leader election turned off",
    checks: &[Check::Workload(check)],
};

fn check(_: &Context, Subject { workload, .. }: Subject) -> Option<Finding> {
    if workload.autoscaler.map_or(workload.replicas, |it| it.max_replicas) < 2 {
        return None;
    }
    let switch = workload.leader_election_off()?;
    let message = "leader election is turned off, so its replicas all act at once".into();
    let help = "turn leader election on, or run one replica".into();
    Some(RULE.finding(&workload.id, &switch.origin, message, help))
}
