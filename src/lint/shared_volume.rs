//! A ReadWriteOnce claim that two pods need at once. The one on another node never starts.

use super::{Context, Finding, Rule, Severity};
use crate::availability::{MAX_SURGE, REPLICAS};
use crate::simulate::Question;

pub const RULE: Rule = Rule {
    name: "shared-volume",
    severity: Severity::Warning,
    summary: "Pods on two nodes would need one ReadWriteOnce claim",
    check,
};

fn check(context: &Context) -> Vec<Finding> {
    context.each_workload(|subject| {
        let workload = subject.workload;
        let (claim, at_risk) = context.simulator.volume_at_risk(workload, subject.assessment.eligible_nodes)?;
        let (story, change, flags) = if let Some(other) = context.simulator.inventory.sharing(workload, &claim) {
            let story = format!("{} mounts it too, so a pod that lands on another node never starts", other.id);
            (story, "keep all their pods on one node with required pod affinity", None)
        } else if at_risk.contains(&Question::Schedules) {
            let flags = context.flags_for(workload, &[("replicas", REPLICAS, &1), ("max-surge", MAX_SURGE, &0)]);
            ("its replicas all mount it, so one that lands on another node never starts".into(), "run one replica, with no surge", flags)
        } else {
            let flags = context.flags_for(workload, &[("max-surge", MAX_SURGE, &0)]);
            let story = "if the surge pod lands on another node, it waits for the volume and the rollout stalls".into();
            (story, "use Recreate, or maxSurge: 0 with maxUnavailable: 1", flags)
        };
        let message = format!("the claim {} is {}: {story}", claim.name, claim.mode);
        let help = format!("{change}{}, or make the claim ReadWriteMany", flags.map(|it| format!(" ({it})")).unwrap_or_default());
        Some(RULE.finding(&workload.id, &claim.volume.origin, message, help))
    })
}
