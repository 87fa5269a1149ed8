//! A drain that never ends, which holds up every upgrade of the cluster.

use std::collections::HashSet;

use crate::kube::Id;
use crate::model::{Blocker, DrainHold, NodeUpgrade, Question, Stall};
use crate::review::context::Context;
use crate::review::story::{self, Story};
use crate::review::{Check, Finding, Rule, Severity, words};
use crate::support::problem::{count, few, join};

pub const RULE: Rule = Rule {
    name: "drain-blocked",
    severity: Severity::Error,
    summary: "Draining a node never ends",
    is_about_upgrades: false,
    checks: &[Check::Release(check)],
};

fn check(context: &Context) -> Vec<Finding> {
    let mut findings = found_by_the_search(context);
    let Some(upgrade) = context.model.rehearsal() else { return findings };
    let blocked_now = context.model.blocked_nodes.iter().flat_map(|node| &node.pods);
    let told: HashSet<_> = blocked_now.map(|pod| pod.owner_or_itself()).collect();
    for (owner, blocker) in
        upgrade.blockers.iter().filter(|(it, _)| !told.contains(it) && context.request.is_about(it))
    {
        let workload =
            context.release.workload_named(owner).map(|it| &context.inventory().workloads[it].id);
        let object = workload.unwrap_or(&blocker.pod);
        // What did happen in a rehearsal says more than what an unlucky run might do.
        if !findings.iter().any(|it| it.object == *object && it.severity == Severity::Error) {
            findings.retain(|it| it.object != *object);
            let is_first = upgrade.stuck.as_ref().is_some_and(|(_, owners)| owners.contains(owner));
            let is_certain =
                blocker.runs == upgrade.runs || (is_first && upgrade.stuck_runs == upgrade.runs);
            findings.extend(found_in_rehearsal(context, object, blocker, upgrade).map(|it| {
                Finding {
                    severity: if is_certain { Severity::Error } else { Severity::Warning },
                    ..it
                }
            }));
        }
    }
    findings
}

fn found_in_rehearsal(
    context: &Context,
    object: &Id,
    blocker: &Blocker,
    upgrade: &NodeUpgrade,
) -> Option<Finding> {
    let budget = &context.inventory().budgets[*blocker.budgets.first()?];
    let named = format!("{} ({})", budget.object.id, budget.limit);
    let (reason, help) = match &blocker.hold {
        DrainHold::BudgetAllowsNone => ("allows no eviction", "let it allow one eviction"),
        DrainHold::SeveralBudgets => (
            "is not the only budget of its pods",
            "narrow the selectors, so that each pod has one budget",
        ),
        DrainHold::UnreadyPods => ("waits for a pod that is not ready", "mend that pod first"),
        DrainHold::NoNode(_) => (
            "waits for the replacement of a pod evicted before, which has no node",
            "add a node that its pods can use, or loosen the budget",
        ),
    };
    let mut details = vec![format!("{named} {reason}")];
    if let DrainHold::NoNode(refusals) = &blocker.hold {
        details.extend(refusals.iter().map(|it| format!("  {}", words::refusing_nodes(it))));
    }
    let measures = Vec::from_iter(upgrade.remedy.iter().map(words::measure));
    let help = if measures.is_empty() { help.into() } else { few(&measures, ", and ") };
    let message = format!(
        "draining {} never ends, in {} of {} rehearsals",
        blocker.node, blocker.runs, upgrade.runs
    );
    let finding = RULE.finding(object, &budget.limit_node().origin, message, help);
    Some(Finding { details, ..finding.because(reason) })
}

fn found_by_the_search(context: &Context) -> Vec<Finding> {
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
