//! A release that takes the number of pods away from an autoscaler.

use crate::review::context::{Context, Subject};
use crate::review::{Check, Finding, Rule, Severity};

pub const RULE: Rule = Rule {
    name: "replicas-reset",
    severity: Severity::Warning,
    summary: "A release takes the replica count away from an HPA",
    checks: &[Check::Workload(check)],
};

fn check(context: &Context, Subject { workload, .. }: Subject) -> Option<Finding> {
    if workload.object.is_from_cluster {
        return None;
    }
    let range = workload.autoscaler?;
    let (autoscaler, origin) = (&range.object.id, &workload.spec.nearest("replicas").origin);
    let (message, help) = if let Some(written) = workload.written_replicas() {
        if (range.min_replicas, range.max_replicas) == (written, written) {
            return None;
        }
        (
            format!(
                "it sets replicas: {written} beside {autoscaler}: once that has scaled it, Helm 3 resets the count at each upgrade, and Helm 4 fails on the conflict"
            ),
            "leave `replicas` out while an HPA is on",
        )
    } else {
        let installed = context.upgrade?.installed;
        let old = &installed.inventory.workloads[installed.workload_named(&workload.as_owner())?];
        let before = old.written_replicas()?;
        if before.max(old.autoscaler.map_or(0, |it| it.max_replicas)) < 2 {
            return None;
        }
        (
            format!(
                "`replicas` is dropped, which resets the count to 1 until {autoscaler} raises it"
            ),
            "upgrade when one pod can carry the load, and waive this for that one release",
        )
    };
    Some(RULE.finding(&workload.id, origin, message, help.into()).because(help))
}
