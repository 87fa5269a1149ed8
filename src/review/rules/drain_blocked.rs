//! A drain that never ends, which holds up every upgrade of the cluster.

use std::collections::HashSet;

use crate::kube::Id;
use crate::model::{DrainBlocker, EvictionFailure, NodeUpgrade, Question, StuckState};
use crate::review::context::{Context, Subject};
use crate::review::stuck::{self, StuckMessage};
use crate::review::{Check, Finding, Rule, Severity, words};
use crate::support::problem::{count, few, join};

pub const RULE: Rule = Rule {
    name: "drain-blocked",
    severity: Severity::Error,
    summary: "Draining a node never ends",
    checks: &[Check::Release(check)],
};

fn check(context: &Context) -> Vec<Finding> {
    let mut findings = RULE.stuck_findings(context, Question::Drain, explain);
    let Some(upgrade) = context.model.rehearsal() else { return findings };
    let blocked_now = context.model.blocked_nodes.iter().flat_map(|node| &node.pods);
    let reported: HashSet<_> = blocked_now.map(|pod| pod.owner_or_itself()).collect();
    let unreported = upgrade.blockers.iter().filter(|(it, _)| !reported.contains(it));
    for (owner, blocker) in unreported.filter(|(it, _)| context.request.is_about(it)) {
        let workload =
            context.release.workload_named(owner).map(|it| &context.inventory().workloads[it].id);
        let object = workload.unwrap_or(&blocker.pod);
        // A block in a rehearsal replaces the search's warning that an unlucky run might block.
        if !findings.iter().any(|it| it.object == *object && it.severity == Severity::Error) {
            findings.retain(|it| it.object != *object);
            let is_first = upgrade.stuck.as_ref().is_some_and(|(_, owners)| owners.contains(owner));
            let is_certain =
                blocker.runs == upgrade.runs || (is_first && upgrade.stuck_runs == upgrade.runs);
            let severity = if is_certain { Severity::Error } else { Severity::Warning };
            let found = found_in_rehearsal(context, object, blocker, upgrade);
            findings.extend(found.map(|it| Finding { severity, ..it }));
        }
    }
    findings
}

fn found_in_rehearsal(
    context: &Context,
    object: &Id,
    blocker: &DrainBlocker,
    upgrade: &NodeUpgrade,
) -> Option<Finding> {
    let pdb = &context.inventory().pdbs[*blocker.pdbs.first()?];
    let named = format!("{} ({})", pdb.object.id, pdb.limit);
    let (reason, help) = match &blocker.failure {
        EvictionFailure::PdbAllowsNone => ("allows no eviction", "let it allow one eviction"),
        EvictionFailure::SeveralPdbs => (
            "is not the only PDB of its pods",
            "narrow the selectors, so that each pod has one PDB",
        ),
        EvictionFailure::UnreadyPods => ("waits for a pod that is not ready", "fix that pod first"),
        EvictionFailure::NoNode(_) => (
            "waits for the replacement of a pod evicted before, which has no node",
            "add a node that its pods can use, or loosen the PDB",
        ),
    };
    let mut details = vec![format!("{named} {reason}")];
    if let EvictionFailure::NoNode(refusals) = &blocker.failure {
        details.extend(refusals.iter().map(|it| format!("  {}", words::filtered_nodes(it))));
    }
    let steps = Vec::from_iter(upgrade.fix.iter().map(words::cluster_fix_step));
    let help = if steps.is_empty() { help.into() } else { few(&steps, ", and ") };
    let message = format!(
        "draining {} never ends, in {} of {} rehearsals",
        blocker.node, blocker.runs, upgrade.runs
    );
    let finding = RULE.finding(object, &pdb.limit_node().origin, message, help);
    Some(Finding { details, ..finding.because(reason) })
}

fn explain(_: &Context, subject: Subject, stuck: &StuckState) -> Option<StuckMessage> {
    let node = stuck.node.as_deref().unwrap_or("a node with one of its pods");
    let mut details = vec![refusal(stuck)];
    let filter_failures = stuck::filter_failures(stuck);
    if !filter_failures.is_empty() {
        let trouble = if stuck.pending > 0 { "has no node" } else { "does not come" };
        details.push(format!("the replacement for the pod evicted before {trouble}:"));
        details.extend(filter_failures.iter().map(|line| format!("  {line}")));
    }
    let origin = stuck.pdbs.first().map_or(&subject.workload.spec.origin, |it| &it.origin).clone();
    Some(StuckMessage { message: format!("draining {node} never ends"), details, origin })
}

fn refusal(stuck: &StuckState) -> String {
    let [only] = &stuck.pdbs[..] else {
        let names = join(stuck.pdbs.iter().map(|it| &it.pdb), " and ");
        return format!(
            "{names} select the same pod, and the Eviction API refuses any pod with more than one PDB"
        );
    };
    let pdb = format!("{} ({})", only.pdb, only.limit);
    match &only.owner_without_scale {
        Some(owner) => format!(
            "{pdb} also selects the pods of {owner}, which has no scale to count, so it refuses every eviction"
        ),
        None => {
            let required = count(only.status.required, "healthy pod");
            format!(
                "{pdb} needs {required} and has {}, so it refuses the eviction",
                only.status.healthy
            )
        }
    }
}
