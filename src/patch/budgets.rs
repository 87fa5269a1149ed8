//! Adding, editing and dropping PodDisruptionBudgets, so that a Deployment never gains a second.

use serde_json::json;

use super::deployment::Intent;
use super::{Patched, position_of};
use crate::availability::BudgetMode;
use crate::manifest::{Budget, Inventory, Object, Workload, selects};
use crate::problem::Problem;
use crate::yaml::{Node, typed};

#[derive(Clone, Copy, PartialEq)]
enum Wish {
    Have,
    /// Edit one if it is there.
    Indifferent,
    DropIfBlocking,
    Drop,
}

fn wish(intent: &Intent) -> Wish {
    let (asked, several) =
        (&intent.settings.pod_disruption_budget, intent.settings.replicas() >= 2);
    let has_limit = asked.min_available.or(asked.max_unavailable).is_some();
    match (asked.enabled, intent.topology.map(|topology| topology.is_highly_available())) {
        (Some(_), _) if intent.settings.wants_budget() => Wish::Have,
        (Some(BudgetMode::Off | BudgetMode::Auto), _) => Wish::Drop,
        (_, Some(false)) if !has_limit => Wish::DropIfBlocking,
        (_, Some(true)) if !several && !has_limit && intent.scales => Wish::DropIfBlocking,
        (_, highly_available) if several && (has_limit || highly_available == Some(true)) => {
            Wish::Have
        }
        _ => Wish::Indifferent,
    }
}

/// A manager.yaml and a ClusterServiceVersion hold one Deployment twice.
pub(super) fn are_twins(one: &Workload, other: &Workload) -> bool {
    one.id.name == other.id.name
        && (one.namespace == other.namespace
            || [one, other].iter().any(|it| it.object.id.is_cluster_service_version()))
}

pub fn settle(
    intents: &[Intent],
    inventory: &Inventory,
    objects: &[Object],
    patched: &mut [Patched],
    notes: &mut Vec<Problem>,
) -> Result<(), Problem> {
    let workloads = &inventory.workloads;
    // A new budget goes beside the plain Deployment if there is one.
    let mut in_order: Vec<&Intent> = intents.iter().collect();
    in_order.sort_by_key(|intent| workloads[intent.index].object.id.is_cluster_service_version());
    let mut served: Vec<&Workload> =
        inventory.budgets.iter().flat_map(|it| &it.workloads).map(|&at| &workloads[at]).collect();
    for intent in in_order {
        let workload = &workloads[intent.index];
        let covers = |budget: &&Budget| {
            budget.workloads.iter().any(|&at| are_twins(workload, &workloads[at]))
        };
        let existing: Vec<&Budget> = inventory.budgets.iter().filter(covers).collect();
        let asked = &intent.settings.pod_disruption_budget;
        let note = |message: String| {
            workload.spec.origin.problem(format!("{} gets no budget: {message}", workload.id))
        };
        if wish(intent) == Wish::Have
            && existing.is_empty()
            && !served.iter().any(|other| are_twins(workload, other))
        {
            // A pod under two budgets cannot be evicted at all.
            let selector = typed(workload.spec.at("selector")).value;
            let reached = workloads.iter().filter(|it| {
                it.namespace == workload.namespace && selects(selector.as_ref(), &it.labels)
            });
            match reached.clone().find(|it| served.iter().any(|other| other.id == it.id)) {
                Some(other) => notes.push(
                    note(format!("its selector also matches {}, which has one", other.id))
                        .help("give it a selector of its own"),
                ),
                None => {
                    patched[position_of(objects, workload.object)]
                        .added
                        .push(new_budget(intent, workload, inventory)?);
                    served.extend(reached.chain([workload]));
                }
            }
        } else if wish(intent) == Wish::Indifferent
            && existing.is_empty()
            && asked.min_available.or(asked.max_unavailable).is_some()
        {
            notes.push(
                note("it has fewer than two replicas".into())
                    .help("pass --pdb on to add one all the same"),
            );
        }
        for budget in existing {
            let slot = &mut patched[position_of(objects, budget.object)].new;
            let dropping = |at: &usize| {
                intents
                    .iter()
                    .find(|it| it.index == *at)
                    .filter(|it| matches!(wish(it), Wish::Drop | Wish::DropIfBlocking))
            };
            let keeper = budget.workloads.iter().find(|at| dropping(at).is_none());
            let replicas = budget
                .workloads
                .iter()
                .filter_map(dropping)
                .map(|it| it.settings.replicas())
                .fold(0, u32::saturating_add);
            match (wish(intent), keeper) {
                (Wish::Have | Wish::Indifferent, _) => {
                    slot.iter_mut().for_each(|object| edit_budget(intent, object.node.make("spec")))
                }
                (_, Some(&keeper)) => {
                    let message = format!(
                        "{} is kept: it also protects {}",
                        budget.object.id, workloads[keeper].id
                    );
                    notes.push(
                        budget.object.node.origin.problem(message).help("narrow its selector"),
                    );
                }
                (Wish::DropIfBlocking, None)
                    if replicas == 0 || budget.must_keep(replicas) == 0 => {}
                (_, None) => notes.extend(slot.take().map(|removed| {
                    let why = if wish(intent) == Wish::Drop {
                        "as asked"
                    } else {
                        "as it would block every drain"
                    };
                    removed.node.origin.problem(format!("{} is removed, {why}", removed.id))
                })),
            }
        }
    }
    Ok(())
}

fn edit_budget(intent: &Intent, spec: &mut Node) {
    let (asked, wanted) =
        (&intent.settings.pod_disruption_budget, intent.settings.budget(&Node::default()));
    let limits = [
        ("minAvailable", asked.min_available, "maxUnavailable"),
        ("maxUnavailable", asked.max_unavailable, "minAvailable"),
    ];
    for (field, _, other) in limits.into_iter().filter(|(_, given, _)| given.is_some()) {
        spec.remove(other);
        *spec.make(field) = wanted.at(field).clone();
    }
    if let Some(policy) = &asked.unhealthy_pod_eviction_policy {
        spec.make("unhealthyPodEvictionPolicy").value = policy.as_str().into();
    }
}

fn new_budget(
    intent: &Intent,
    workload: &Workload,
    inventory: &Inventory,
) -> Result<Object, Problem> {
    let namesake = |it: &&Budget| {
        it.object.id.name == workload.id.name
            && inventory.namespace_of(it.object) == workload.namespace
    };
    if let Some(Budget { object, .. }) = inventory.budgets.iter().find(namesake) {
        let message = format!(
            "{} has the name for {}'s budget, but does not select its pods",
            object.id, workload.id
        );
        return Err(object
            .node
            .nearest("spec.selector")
            .origin
            .problem(message)
            .help("correct its selector, or rename it"));
    }
    let mut metadata = json!({"name": workload.id.name});
    if !workload.id.has_open_namespace() {
        metadata["namespace"] = json!(workload.id.namespace);
    }
    let spec = intent.settings.budget(workload.spec.at("selector"));
    let budget = json!({"apiVersion": "policy/v1", "kind": "PodDisruptionBudget", "metadata": metadata, "spec": spec});
    Object::new(Node::from_json(budget, &workload.spec.origin))
}
