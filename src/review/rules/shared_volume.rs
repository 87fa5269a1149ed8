//! A ReadWriteOnce PVC that two pods need at once. The one on another node never starts.

use crate::kube::availability::{MAX_SURGE, REPLICAS};
use crate::kube::topology::HOSTNAME;
use crate::model::{Disturbance, turning_on_a_second_node};
use crate::review::context::Context;
use crate::review::fix::{Flag, flags_for, with_how};
use crate::review::{Check, Finding, Rule, Severity};

pub const RULE: Rule = Rule {
    name: "shared-volume",
    severity: Severity::Warning,
    summary: "Pods on two nodes would need one ReadWriteOnce PVC",
    checks: &[Check::Release(check)],
};

fn check(context: &Context) -> Vec<Finding> {
    let (inventory, mut findings) = (context.inventory(), Vec::new());
    let users = inventory.pvc_users();
    for subject in context.subjects().filter(|it| it.verdicts.eligible_nodes >= 2) {
        let workload = subject.workload;
        let Some(pvc) = workload.pvcs.iter().find(|it| it.is_attached_to_one_node()) else {
            continue;
        };
        let is_pinned = |index: usize| {
            let affinity = &inventory.workloads[index].placement.affinity;
            affinity.iter().any(|it| it.topology_key == HOSTNAME)
        };
        let mut others = users[&(workload.namespace, pvc.name)].iter().copied().filter(|&other| {
            other != subject.index
                && inventory.workloads[other].replicas > 0
                && workload.replicas > 0
        });
        let advise = |change, flags: &[Flag]| {
            with_how(change, flags_for(context, workload, flags).as_deref())
        };
        let no_surge = Flag::new("max-surge", MAX_SURGE, 0);
        let at_risk = turning_on_a_second_node(workload, subject.verdicts.eligible_nodes);
        let (problem, change) = if let Some(other) =
            others.find(|&it| !is_pinned(it) && !is_pinned(subject.index))
        {
            let problem = format!(
                "{} mounts it too, so a pod that lands on another node never starts",
                inventory.workloads[other].id
            );
            (problem, "keep all their pods on one node with required pod affinity".into())
        } else if at_risk.contains(&Disturbance::Install) {
            let problem =
                "its replicas all mount it, so one that lands on another node never starts";
            let flags = [Flag::new("replicas", REPLICAS, 1), no_surge];
            (problem.into(), advise("run one replica, with no surge", &flags))
        } else if at_risk.contains(&Disturbance::Rollout) {
            let problem = "if the surge pod lands on another node, it waits for the volume and the rollout stalls";
            let change = "use Recreate, or maxSurge: 0 with maxUnavailable: 1";
            (problem.into(), advise(change, &[no_surge]))
        } else {
            continue;
        };
        let message = format!("the PVC {} is {}: {problem}", pvc.name, pvc.mode);
        let help = format!("{change}, or make the PVC ReadWriteMany");
        findings
            .push(RULE.finding(&workload.id, &pvc.volume.origin, message, help).because(problem));
    }
    findings
}
