//! A ReadWriteOnce claim that two pods need at once. The one on another node never starts.

use super::{Context, Finding, Rule, Severity};
use crate::availability::{REPLICAS, STRATEGY};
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
        let at_risk = context.simulator.at_the_mercy_of_a_volume(workload, subject.assessment.eligible_nodes);
        let claims = context.simulator.inventory.exclusive_claims(workload);
        let claim = claims.first().filter(|_| !at_risk.is_empty())?;
        let (story, change, flags) = if at_risk.contains(&Question::Schedules) {
            let flags = context.flags_for(workload, &[("replicas", REPLICAS, &1), ("strategy", STRATEGY, &"Recreate")]);
            ("its replicas all mount it, so one that lands on another node never starts", "run one replica with the Recreate strategy", flags)
        } else {
            let flags = context.flags_for(workload, &[("strategy", STRATEGY, &"Recreate")]);
            ("if the surge pod lands on another node, it waits for the volume and the rollout stalls", "use the Recreate strategy", flags)
        };
        let message = format!("the claim {} is {}: {story}", claim.name, claim.mode);
        let help = format!("{change}{}, or make the claim ReadWriteMany", flags.map(|it| format!(" ({it})")).unwrap_or_default());
        Some(RULE.finding(&workload.id, &claim.volume.origin, message, help))
    })
}
