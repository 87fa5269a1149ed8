//! A PDB that also counts a Job's pods. It then protects less than it says, or blocks every drain.

use crate::kube::distinguishing_label;
use crate::model::inventory::{OtherPodsKind, Pdb};
use crate::review::context::Context;
use crate::review::{Check, Finding, Rule, Severity};

pub const RULE: Rule = Rule {
    name: "budget-selects-job",
    severity: Severity::Warning,
    summary: "A PodDisruptionBudget also counts the pods of a Job",
    checks: &[Check::Release(check)],
};

fn check(context: &Context) -> Vec<Finding> {
    context.inventory().pdbs.iter().filter_map(|pdb| check_one(context, pdb)).collect()
}

fn check_one(context: &Context, pdb: &Pdb) -> Option<Finding> {
    let inventory = context.inventory();
    let job = inventory.other_pods_under(pdb, OtherPodsKind::Job)?;
    let effect = if pdb.limit.needs_scale() {
        "the PDB allows no eviction at all, since a Job has no scale to count, and drains block"
    } else {
        "it counts as healthy, so fewer of the other pods are kept than the PDB says"
    };
    let meant =
        Vec::from_iter(pdb.workloads.iter().map(|&index| &inventory.workloads[index].labels));
    let help = match distinguishing_label(&meant, &job.labels) {
        Some((key, value)) => format!("add `{key}: {value}` to the PDB's selector"),
        None => "give the Job's pods labels that the PDB does not select".into(),
    };
    let origin = &pdb.object.node.nearest("spec.selector").origin;
    let message = format!("it also selects the pods of {}", job.object.id);
    let details = vec![format!("while one of them exists, {effect}")];
    Some(Finding { details, ..RULE.finding(&pdb.object.id, origin, message, help).because(effect) })
}
