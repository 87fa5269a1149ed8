//! A ReadWriteOnce claim that two pods need at once. The one on another node never starts.

use super::{Context, Finding, Rule, Severity, Subject};
use crate::availability::{MAX_SURGE, REPLICAS};
use crate::manifest::Workload;
use crate::simulate::Question;

pub const RULE: Rule = Rule {
    name: "shared-volume",
    severity: Severity::Warning,
    summary: "Pods on two nodes would need one ReadWriteOnce claim",
    check,
};

const SURGE_WAITS: &str =
    "if the surge pod lands on another node, it waits for the volume and the rollout stalls";

fn check(context: &Context) -> Vec<Finding> {
    context.each_workload(|Subject { workload, assessment, .. }| {
        let simulator = context.simulator;
        let (claim, at_risk) = simulator.volume_at_risk(workload, assessment.eligible_nodes)?;
        let advise = |change: &str, flags| match context.flags_for(workload, flags) {
            Some(flags) => format!("{change} ({flags})"),
            None => change.to_owned(),
        };
        let (story, change) = match simulator.inventory.sharing(workload, &claim) {
            Some(Workload { id, .. }) => (
                format!("{id} mounts it too, so a pod that lands on another node never starts"),
                "keep all their pods on one node with required pod affinity".into(),
            ),
            None if at_risk.contains(&Question::Schedules) => (
                "its replicas all mount it, so one that lands on another node never starts".into(),
                advise(
                    "run one replica, with no surge",
                    &[("replicas", REPLICAS, &1), ("max-surge", MAX_SURGE, &0)],
                ),
            ),
            None => (
                SURGE_WAITS.into(),
                advise(
                    "use Recreate, or maxSurge: 0 with maxUnavailable: 1",
                    &[("max-surge", MAX_SURGE, &0)],
                ),
            ),
        };
        let message = format!("the claim {} is {}: {story}", claim.name, claim.mode);
        let help = format!("{change}, or make the claim ReadWriteMany");
        Some(RULE.finding(&workload.id, &claim.volume.origin, message, help))
    })
}
