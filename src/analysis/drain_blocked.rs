//! A drain that never ends, which holds up every upgrade of the cluster.

use super::{Context, Finding, Rule, Severity, story};
use crate::problem::{count, join};
use crate::simulate::Question;

pub const RULE: Rule = Rule {
    name: "drain-blocked",
    severity: Severity::Error,
    summary: "Draining a node never ends",
    check,
};

fn check(context: &Context) -> Vec<Finding> {
    context.each_workload(|subject| {
        RULE.stalled(context, subject, Question::Drain, |stall| {
            let budgets = context.simulator.budgets_of(subject.index);
            let mut message = format!("draining {} never ends", stall.node.as_deref().unwrap_or("a node with one of its pods"));
            let refusing = || stall.budgets.iter().map(|(at, ..)| budgets[*at]);
            if let [(at, healthy, needed)] = stall.budgets[..] {
                let (id, limit, needed) = (&budgets[at].object.id, budgets[at].limit(), count(needed, "healthy pod"));
                message += &format!("\n{id} ({limit}) needs {needed} and has {healthy}, so it refuses the eviction");
            } else {
                let names = join(refusing().map(|budget| &budget.object.id), " and ");
                message += &format!("\n{names} select the same pod, and the Eviction API refuses any pod with more than one budget");
            }
            if stall.pending > 0 {
                message += &format!("\nthe replacement for the pod evicted before has no node:{}", story::refusals(stall).replace('\n', "\n  "));
            }
            (message, refusing().next().map_or(subject.workload.spec, |budget| budget.limit_node()))
        })
    })
}
