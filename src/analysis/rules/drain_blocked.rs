//! A drain that never ends, which holds up every upgrade of the cluster.

use crate::analysis::context::Context;
use crate::analysis::story::{self, Story};
use crate::analysis::{Finding, Rule, Severity};
use crate::problem::{count, join};
use crate::simulate::{Question, Stall};

pub const RULE: Rule = Rule {
    name: "drain-blocked",
    severity: Severity::Error,
    summary: "Draining a node never ends",
    is_about_upgrades: false,
    check,
};

fn check(context: &Context) -> Vec<Finding> {
    context.each_failing(Question::Drain, |subject| {
        RULE.stalled(context, subject, Question::Drain, |stall| {
            let node = stall.node.as_deref().unwrap_or("a node with one of its pods");
            let mut details = vec![refusal(stall)];
            let obstacles = story::obstacles(stall);
            if !obstacles.is_empty() {
                let trouble = if stall.pending > 0 { "has no node" } else { "does not come" };
                details.push(format!("the replacement for the pod evicted before {trouble}:"));
                details.extend(obstacles.iter().map(|line| format!("  {line}")));
            }
            let origin =
                stall.budgets.first().map_or(&subject.workload.spec.origin, |it| &it.origin);
            Story {
                message: format!("draining {node} never ends"),
                details,
                origin: origin.clone(),
            }
        })
    })
}

fn refusal(stall: &Stall) -> String {
    let [only] = &stall.budgets[..] else {
        let names = join(stall.budgets.iter().map(|it| &it.budget), " and ");
        return format!(
            "{names} select the same pod, and the Eviction API refuses any pod with more than one budget"
        );
    };
    let budget = format!("{} ({})", only.budget, only.limit);
    match &only.owner_without_scale {
        Some(owner) => format!(
            "{budget} also selects the pods of {owner}, which has no scale to count, so it refuses every eviction"
        ),
        None => {
            let required = count(only.status.required, "healthy pod");
            format!(
                "{budget} needs {required} and has {}, so it refuses the eviction",
                only.status.healthy
            )
        }
    }
}
