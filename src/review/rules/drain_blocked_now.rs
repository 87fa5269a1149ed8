//! A node of a running cluster with a pod that the Eviction API would refuse as things stand.

use std::collections::HashSet;

use crate::kube::Id;
use crate::model::inventory::Pdb;
use crate::model::{BlockedNode, BlockedPod, Cause, PdbState};
use crate::review::context::Context;
use crate::review::{Check, Finding, Rule, Severity};
use crate::support::problem::{count, first_lines, join};

pub const RULE: Rule = Rule {
    name: "drain-blocked-now",
    severity: Severity::Error,
    summary: "A node of the running cluster cannot be drained now",
    checks: &[Check::Release(check)],
};

const PODS_NAMED: usize = 5;

fn check(context: &Context) -> Vec<Finding> {
    let nodes = context.cluster().into_iter().flat_map(|cluster| &cluster.nodes);
    let down: HashSet<&str> = nodes.filter(|it| it.is_down()).map(|it| &*it.name).collect();
    let mut findings =
        Vec::from_iter(context.blocked_nodes().iter().filter_map(|node| on_node(node, &down)));
    // A dump without its pods still has each PDB's status, though that names no node.
    if context.release.cluster_state.pods.all.is_empty() {
        for (index, pdb) in context.inventory().pdbs.iter().enumerate() {
            let state = PdbState::of(context.release, index, &[]);
            let has_pods = state.status.healthy > 0
                || (matches!(state.cause, Cause::CountFailed(_)) && pdb.object.is_from_cluster);
            if context.is_own(pdb.object)
                && has_pods
                && state.status.allowed == 0
                && !guards_only_daemon_sets(context, pdb)
            {
                let message = format!("its status allows no eviction: {}", shortage(&state));
                let help =
                    format!("{}; add the pods to the input to see their nodes", help_for(&state));
                findings.push(
                    RULE.finding(&state.id, &state.origin, message, help)
                        .because(state.cause.name()),
                );
            }
        }
    }
    findings
}

/// A drain never asks such a PDB.
fn guards_only_daemon_sets(context: &Context, pdb: &Pdb) -> bool {
    let is_daemon_set = |&index: &usize| context.inventory().workloads[index].is_daemon_set();
    let has_others = !pdb.parts.is_empty() || !pdb.other_pods.is_empty();
    !has_others && !pdb.workloads.is_empty() && pdb.workloads.iter().all(is_daemon_set)
}

fn on_node(node: &BlockedNode, down: &HashSet<&str>) -> Option<Finding> {
    let first = node.pods.first()?;
    let pdb = first.pdbs.first()?;
    let help = if first.pdbs.len() > 1 {
        "narrow the selectors, so that each pod has one PDB".into()
    } else if !first.is_ready {
        let cure = if down.contains(&*node.name) { "bring the node back" } else { "fix the pod" };
        format!("{cure}, or set unhealthyPodEvictionPolicy: AlwaysAllow in {}", pdb.id)
    } else {
        help_for(pdb)
    };
    let details = first_lines(node.pods.iter().map(reason).collect(), PODS_NAMED, "pod");
    let id = Id::outside_the_api("Node", &node.name);
    let message = format!("a drain would block now, on {}", count(node.pods.len(), "pod"));
    let cause = match (&first.pdbs[..], first.is_ready) {
        ([_, _, ..], _) => "several PDBs",
        (_, false) => "a pod that is not ready",
        (_, true) => pdb.cause.name(),
    };
    Some(Finding { details, ..RULE.finding(&id, &pdb.origin, message, help).because(cause) })
}

fn reason(pod: &BlockedPod) -> String {
    let state = if pod.is_ready { "" } else { " (not ready)" };
    match &pod.pdbs[..] {
        [only @ PdbState { id, limit, .. }] => {
            format!("{}{state}: {id} ({limit}) allows no eviction: {}", pod.id, shortage(only))
        }
        several => {
            let names = join(several.iter().map(|pdb| &pdb.id), " and ");
            format!(
                "{}{state}: {names} select it, and the Eviction API refuses any pod with more than one PDB",
                pod.id
            )
        }
    }
}

fn shortage(pdb: &PdbState) -> String {
    match &pdb.cause {
        Cause::TooFewHealthy if pdb.status.required == 0 => "it has no healthy pod".into(),
        Cause::TooFewHealthy => {
            let required = count(pdb.status.required, "healthy pod");
            format!("it needs {required} and has {}", pdb.status.healthy)
        }
        Cause::NoLimit => "without a limit it expects no pod, and so spares none".into(),
        Cause::NoOwners => "its pods have no owner to say how many there should be".into(),
        Cause::CountFailed(reason) => format!("it cannot count its pods ({reason})"),
        Cause::StatusBehind => "its status is behind a change or an eviction".into(),
    }
}

fn help_for(pdb: &PdbState) -> String {
    let id = &pdb.id;
    match pdb.cause {
        Cause::NoLimit => format!("give {id} a limit, such as `maxUnavailable: 1`"),
        Cause::NoOwners | Cause::CountFailed(_) => format!(
            "give {id} a whole number in minAvailable as its only limit, or select only pods whose owners have a scale"
        ),
        Cause::StatusBehind => {
            format!("check again; if {id} stays so, look at kube-controller-manager")
        }
        Cause::TooFewHealthy
            if pdb.status.healthy < pdb.status.expected
                && pdb.status.required < pdb.status.expected =>
        {
            let missing = pdb.status.expected - pdb.status.healthy;
            format!("first make the pods under {id} ready: it lacks {missing}")
        }
        Cause::TooFewHealthy => format!(
            "let {id} allow one eviction, or run more pods under it; if an operator owns it, ask that operator"
        ),
    }
}
