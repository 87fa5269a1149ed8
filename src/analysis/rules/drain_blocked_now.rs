//! A node of a running cluster with a pod that the Eviction API would refuse as things stand.

use crate::analysis::BlockedNode;
use crate::analysis::blocked_nodes::{BlockedPod, BudgetState};
use crate::analysis::context::Context;
use crate::analysis::{Finding, Rule, Severity};
use crate::manifest::Id;
use crate::problem::{count, join};

pub const RULE: Rule = Rule {
    name: "drain-blocked-now",
    severity: Severity::Error,
    summary: "A node of the running cluster cannot be drained now",
    is_about_upgrades: false,
    check,
};

const PODS_NAMED: usize = 5;

fn check(context: &Context) -> Vec<Finding> {
    let mut findings = Vec::from_iter(context.blocked_nodes.iter().filter_map(on_node));
    // A dump without its pods still has the budgets' word, though not which nodes it is about.
    if context.release.surroundings.pods.all.is_empty() {
        for (index, budget) in context.inventory().budgets.iter().enumerate() {
            let state = BudgetState::of(context, index, &[]);
            if context.is_own(budget.object) && state.healthy > 0 && state.allowed == 0 {
                let message = format!("its status allows no eviction: {}", shortage(&state));
                let help =
                    format!("{}; add the pods to the input to see their nodes", help_for(&state));
                findings.push(RULE.finding(&state.id, &state.origin, message, help));
            }
        }
    }
    findings
}

fn on_node(node: &BlockedNode) -> Option<Finding> {
    let first = node.pods.first()?;
    let budget = first.budgets.first()?;
    let help = if first.budgets.len() > 1 {
        "narrow the selectors, so that each pod has one budget".into()
    } else if !first.is_ready {
        format!("mend the pod, or set unhealthyPodEvictionPolicy: AlwaysAllow in {}", budget.id)
    } else {
        help_for(budget)
    };
    let mut details = Vec::from_iter(node.pods.iter().take(PODS_NAMED).map(reason));
    if node.pods.len() > PODS_NAMED {
        details.push(format!("and {}", count(node.pods.len() - PODS_NAMED, "other pod")));
    }
    let id = Id {
        group: String::new(),
        kind: "Node".into(),
        namespace: String::new(),
        name: node.name.clone(),
    };
    let message = format!("a drain would block now, on {}", count(node.pods.len(), "pod"));
    Some(Finding { details, ..RULE.finding(&id, &budget.origin, message, help) })
}

fn reason(pod: &BlockedPod) -> String {
    let state = if pod.is_ready { "" } else { " (not ready)" };
    match &pod.budgets[..] {
        [only] => format!(
            "{}{state}: {} ({}) allows no eviction: {}",
            pod.id,
            only.id,
            only.limit,
            shortage(only)
        ),
        several => {
            let names = join(several.iter().map(|budget| &budget.id), " and ");
            format!(
                "{}{state}: {names} select it, and the Eviction API refuses any pod with more than one budget",
                pod.id
            )
        }
    }
}

fn shortage(budget: &BudgetState) -> String {
    if budget.healthy > budget.required || budget.expected == 0 {
        return "its controller cannot tell how many pods to expect, or is waiting for an eviction to finish".into();
    }
    format!("it needs {} and has {}", count(budget.required, "healthy pod"), budget.healthy)
}

fn help_for(budget: &BudgetState) -> String {
    match budget.expected.saturating_sub(budget.healthy) {
        0 => format!(
            "let {} allow one eviction, or run more pods under it; if an operator owns it, ask that operator",
            budget.id
        ),
        missing => format!("first make the pods under {} ready: it lacks {missing}", budget.id),
    }
}
