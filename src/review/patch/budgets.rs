//! Adding, editing and removing PodDisruptionBudgets, so that a Deployment never gains a second.

use std::collections::{HashMap, HashSet};

use serde_json::json;

use super::deployment::{Intent, Redundancy};
use super::draft::{Draft, Input};
use super::twins::is_embedded;
use crate::kube::Object;
use crate::kube::availability::BudgetMode;
use crate::model::inventory::{Budget, Workload, refuses_eviction};
use crate::review::{Edit, Operation};
use crate::support::problem::Problem;
use crate::yaml::{Node, Path, typed};

/// What to do about one Deployment's budget.
#[derive(Clone, Copy, PartialEq)]
enum Action {
    AddOrEdit,
    EditIfPresent,
    RemoveIfBlocking,
    Remove,
}

impl Intent {
    fn budget_action(&self) -> Action {
        let has_several = self.settings.replicas() >= 2;
        match self.settings.pod_disruption_budget.enabled {
            Some(_) if self.settings.wants_budget() => Action::AddOrEdit,
            Some(BudgetMode::Off | BudgetMode::Auto) => Action::Remove,
            _ if self.asks_for_limit() && has_several => Action::AddOrEdit,
            _ if self.asks_for_limit() => Action::EditIfPresent,
            _ => match self.redundancy {
                Some(Redundancy::Single) => Action::RemoveIfBlocking,
                Some(Redundancy::Several) if has_several => Action::AddOrEdit,
                Some(Redundancy::Several) if self.writes_replicas => Action::RemoveIfBlocking,
                _ => Action::EditIfPresent,
            },
        }
    }

    fn asks_for_limit(&self) -> bool {
        let asked = &self.settings.pod_disruption_budget;
        asked.min_available.is_some() || asked.max_unavailable.is_some()
    }

    fn removes_budget(&self) -> bool {
        matches!(self.budget_action(), Action::Remove | Action::RemoveIfBlocking)
    }
}

pub fn settle(input: &Input, intents: &[Intent], draft: &mut Draft) -> Result<(), Problem> {
    let by_workload: HashMap<usize, &Intent> = intents.iter().map(|it| (it.index, it)).collect();
    for budget in &input.inventory.budgets {
        settle_existing(input, budget, &by_workload, draft);
    }
    add_missing(input, intents, draft)
}

fn settle_existing(
    input: &Input,
    budget: &Budget,
    intents: &HashMap<usize, &Intent>,
    draft: &mut Draft,
) {
    let position = input.position_of(budget.object);
    let (mut removers, mut keeper) = (Vec::new(), None);
    for index in &budget.workloads {
        match intents.get(index) {
            Some(&intent) if intent.removes_budget() => removers.push(intent),
            intent => {
                keeper.get_or_insert(&input.inventory.workloads[*index]);
                if let Some(intent) = intent {
                    draft.add(position, budget_edits(intent, budget.object));
                }
            }
        }
    }
    if removers.is_empty() {
        return;
    }
    let (id, origin) = (&budget.object.id, &budget.object.node.origin);
    if let Some(keeper) = keeper {
        let message = format!("{id} is kept: it also protects {}", keeper.id);
        draft.notes.push(origin.problem(message).help("narrow its selector"));
        return;
    }
    let replicas = removers.iter().map(|it| it.settings.replicas()).fold(0, u32::saturating_add);
    let reason = if removers.iter().any(|it| it.budget_action() == Action::Remove) {
        "as asked"
    } else if replicas > 0 && refuses_eviction([budget.status(replicas, 1, true)], true) {
        "as it would block every drain"
    } else {
        return;
    };
    draft.add(position, [Edit::to(budget.object, Operation::DeleteObject)]);
    draft.notes.push(origin.problem(format!("{id} is removed, {reason}")));
}

/// On one node, an evicted pod has nowhere to go, so a budget that needs any pod blocks the drain. A
/// StatefulSet's replicas hold data, so they stay as they are.
pub fn remove_from_stateful_sets(
    input: &Input,
    has_one_node: impl Fn(&Workload) -> bool,
    draft: &mut Draft,
) {
    if input.plan.overrides.is_limited() {
        return;
    }
    for budget in &input.inventory.budgets {
        let guarded =
            Vec::from_iter(budget.workloads.iter().map(|&it| &input.inventory.workloads[it]));
        let replicas = guarded.iter().map(|it| it.fewest_replicas()).fold(0, u32::saturating_add);
        if replicas > 0
            && guarded.iter().all(|it| it.is_stateful() && has_one_node(it))
            && refuses_eviction([budget.status(replicas, 1, true)], true)
        {
            draft.add(
                input.position_of(budget.object),
                [Edit::to(budget.object, Operation::DeleteObject)],
            );
            let message = format!("{} is removed, as it would block every drain", budget.object.id);
            draft.notes.push(budget.object.node.origin.problem(message));
        }
    }
}

fn budget_edits(intent: &Intent, budget: &Object) -> Vec<Edit> {
    let asked = &intent.settings.pod_disruption_budget;
    let path = |field| Path::dotted("spec").key(field);
    let mut edits = match (asked.max_unavailable, asked.min_available) {
        (Some(most), _) => vec![
            Edit::unset(budget, path("minAvailable")),
            Edit::set(budget, path("maxUnavailable"), json!(most)),
        ],
        (None, Some(least)) => vec![
            Edit::unset(budget, path("maxUnavailable")),
            Edit::set(budget, path("minAvailable"), json!(least)),
        ],
        (None, None) => Vec::new(),
    };
    if let Some(policy) = &asked.unhealthy_pod_eviction_policy {
        edits.push(Edit::set(budget, path("unhealthyPodEvictionPolicy"), json!(policy)));
    }
    edits
}

fn add_missing(input: &Input, intents: &[Intent], draft: &mut Draft) -> Result<(), Problem> {
    let (inventory, twins) = (&input.inventory, &input.twins);
    let selected = inventory.budgets.iter().flat_map(|budget| &budget.workloads);
    let mut protected: HashSet<usize> = selected.map(|&index| twins.first(index)).collect();
    let existing: HashMap<(&str, &str), &Object> = inventory
        .budgets
        .iter()
        .map(|it| ((inventory.namespace_of(it.object), it.object.id.name.as_str()), it.object))
        .collect();

    // A new budget goes beside the plain Deployment if there is one.
    let mut in_order: Vec<&Intent> = intents.iter().collect();
    in_order.sort_by_key(|intent| is_embedded(&inventory.workloads[intent.index]));
    for intent in in_order {
        let workload = &inventory.workloads[intent.index];
        let no_budget = |reason: &str| {
            workload.spec.origin.problem(format!("{} gets no budget: {reason}", workload.id))
        };
        match intent.budget_action() {
            _ if protected.contains(&twins.first(intent.index)) => continue,
            Action::AddOrEdit => {}
            Action::EditIfPresent if intent.asks_for_limit() => {
                let note = no_budget("it has fewer than two replicas");
                draft.notes.push(note.help("pass --pdb on to add one all the same"));
                continue;
            }
            _ => continue,
        }
        // A pod under two budgets cannot be evicted at all.
        let selector = typed(workload.spec.at("selector")).value;
        let reached = inventory.matching(workload.namespace, selector.as_ref());
        if let Some(&other) = reached.iter().find(|&&it| protected.contains(&twins.first(it))) {
            let other = &inventory.workloads[other].id;
            let note = no_budget(&format!("its selector also matches {other}, which has one"));
            draft.notes.push(note.help("give it a selector of its own"));
            continue;
        }
        if let Some(namesake) = existing.get(&(workload.namespace, &*workload.id.name)) {
            let message = format!(
                "{} has the name for {}'s budget, but does not select its pods",
                namesake.id, workload.id
            );
            let origin = &namesake.node.nearest("spec.selector").origin;
            return Err(origin.problem(message).help("correct its selector, or rename it"));
        }
        draft
            .add(input.position_of(workload.object), [Edit::create(new_budget(intent, workload)?)]);
        protected.extend(reached.into_iter().chain([intent.index]).map(|it| twins.first(it)));
    }
    Ok(())
}

fn new_budget(intent: &Intent, workload: &Workload) -> Result<Object, Problem> {
    let mut metadata = json!({"name": workload.id.name});
    if !workload.id.has_open_namespace() {
        metadata["namespace"] = json!(workload.id.namespace);
    }
    let spec = intent.settings.budget(workload.spec.at("selector"));
    let budget = json!({"apiVersion": "policy/v1", "kind": "PodDisruptionBudget", "metadata": metadata, "spec": spec});
    Object::new(Node::from_json(budget, &workload.spec.origin))
}
