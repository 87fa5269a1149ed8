//! A budget that also counts a Job's pods. It then protects less than it says, or blocks every drain.

use super::{Context, Finding, Rule, Severity};
use crate::manifest::Owner;

pub const RULE: Rule = Rule {
    name: "budget-selects-job",
    severity: Severity::Warning,
    summary: "A PodDisruptionBudget also counts the pods of a Job",
    check,
};

fn check(context: &Context) -> Vec<Finding> {
    let inventory = context.simulator.inventory;
    let finding = |budget: &crate::manifest::Budget| {
        let job = budget
            .other_pods
            .iter()
            .map(|&at| &inventory.other_pods[at])
            .find(|pods| pods.owner == Owner::Job)?;
        let effect = match inventory.jobs_breaking(budget).next() {
            Some(_) => {
                "the budget allows no eviction at all, since a Job has no scale to count, and drains block"
            }
            None => {
                "it counts as healthy, so fewer of the other pods are kept than the budget says"
            }
        };
        let message = format!(
            "it also selects the pods of {}\nwhile one of them exists, {effect}",
            job.object.id
        );
        let meant =
            Vec::from_iter(budget.workloads.iter().map(|&at| &inventory.workloads[at].labels));
        let help = match crate::manifest::telling_label(&meant, &job.labels) {
            Some((key, value)) => format!("add `{key}: {value}` to the budget's selector"),
            None => "give the Job's pods labels that the budget does not select".into(),
        };
        Some(RULE.finding(
            &budget.object.id,
            &budget.object.node.nearest("spec.selector").origin,
            message,
            help,
        ))
    };
    inventory.budgets.iter().filter_map(finding).collect()
}
