//! A budget whose selector matches no pod: drains go ahead, and all replicas may go at once.

use super::{Context, Finding, Rule, Severity};
use crate::manifest::{Budget, selects};
use crate::problem::join;

pub const RULE: Rule = Rule {
    name: "budget-selects-nothing",
    severity: Severity::Warning,
    summary: "A PodDisruptionBudget protects no pod",
    check,
};

fn check(context: &Context) -> Vec<Finding> {
    let idle = context
        .simulator
        .inventory
        .budgets
        .iter()
        .filter(|it| it.workloads.is_empty() && it.other_pods.is_empty());
    let finding = |budget: &Budget| {
        let message =
            "its selector matches no pod in the input, so it protects nothing there".to_owned();
        RULE.finding(
            &budget.object.id,
            &budget.object.node.nearest("spec.selector").origin,
            message,
            help(context, budget),
        )
    };
    idle.map(finding).collect()
}

fn help(context: &Context, budget: &Budget) -> String {
    let workloads = &context.simulator.inventory.workloads;
    let Some(selector) = &budget.selector else {
        return "give it a selector: a budget with none selects nothing".into();
    };
    if let Some(elsewhere) =
        workloads.iter().find(|workload| selects(Some(selector), &workload.labels))
    {
        return format!(
            "put it in the namespace of {}, whose labels match; --namespace says where objects with none go",
            elsewhere.id
        );
    }
    let wanted = || selector.match_labels.iter().flatten();
    let missing = |labels: &crate::manifest::Labels| {
        wanted().filter(|(key, value)| labels.get(*key) != Some(value)).collect::<Vec<_>>()
    };
    let nearest = workloads
        .iter()
        .map(|workload| (workload, missing(&workload.labels)))
        .min_by_key(|(_, missing)| missing.len());
    match nearest.filter(|(_, missing)| (1..wanted().count()).contains(&missing.len())) {
        Some((workload, missing)) => {
            let labels = join(missing.iter().map(|(key, value)| format!("`{key}: {value}`")), ", ");
            format!(
                "add {labels} to the pod labels of {}, or take that out of the selector",
                workload.id
            )
        }
        None => {
            "select the labels of a pod template, or waive this if an operator creates the pods"
                .into()
        }
    }
}
