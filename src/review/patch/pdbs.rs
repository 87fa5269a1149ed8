//! Adding, editing and removing PodDisruptionBudgets, so that a Deployment never gains a second.

use std::collections::{HashMap, HashSet};

use serde_json::json;

use super::deployment::{Intent, Redundancy};
use super::draft::{Draft, Input};
use super::twins::is_embedded;
use crate::kube::availability::PdbMode;
use crate::kube::{Amount, Object};
use crate::model::inventory::{Pdb, Workload, refuses_eviction};
use crate::review::{Edit, Operation};
use crate::support::problem::Problem;
use crate::yaml::{Node, Path, typed};

/// What to do about one Deployment's PDB.
#[derive(Clone, Copy, PartialEq)]
enum PdbAction {
    AddOrEdit,
    EditIfPresent,
    RemoveIfBlocking,
    Remove,
}

impl Intent {
    fn pdb_action(&self) -> PdbAction {
        let has_several = self.settings.replicas() >= 2;
        match self.settings.pod_disruption_budget.enabled {
            Some(_) if self.settings.wants_pdb() => PdbAction::AddOrEdit,
            Some(PdbMode::Off | PdbMode::Auto) => PdbAction::Remove,
            _ if self.asks_for_limit() && has_several => PdbAction::AddOrEdit,
            _ if self.asks_for_limit() => PdbAction::EditIfPresent,
            _ => match self.redundancy {
                Some(Redundancy::Single) => PdbAction::RemoveIfBlocking,
                Some(Redundancy::Several) if has_several => PdbAction::AddOrEdit,
                Some(Redundancy::Several) if self.writes_replicas => PdbAction::RemoveIfBlocking,
                _ => PdbAction::EditIfPresent,
            },
        }
    }

    fn asks_for_limit(&self) -> bool {
        let asked = &self.settings.pod_disruption_budget;
        asked.min_available.is_some() || asked.max_unavailable.is_some()
    }

    fn removes_pdb(&self) -> bool {
        matches!(self.pdb_action(), PdbAction::Remove | PdbAction::RemoveIfBlocking)
    }
}

pub fn settle(input: &Input, intents: &[Intent], draft: &mut Draft) -> Result<(), Problem> {
    let by_workload: HashMap<usize, &Intent> = intents.iter().map(|it| (it.index, it)).collect();
    for pdb in &input.inventory.pdbs {
        settle_existing(input, pdb, &by_workload, draft);
    }
    add_missing(input, intents, draft)
}

fn settle_existing(input: &Input, pdb: &Pdb, intents: &HashMap<usize, &Intent>, draft: &mut Draft) {
    let position = input.position_of(pdb.object);
    let (mut removers, mut keeper) = (Vec::new(), None);
    for index in &pdb.workloads {
        match intents.get(index) {
            Some(&intent) if intent.removes_pdb() => removers.push(intent),
            intent => {
                keeper.get_or_insert(&input.inventory.workloads[*index]);
                if let Some(intent) = intent {
                    draft.add(position, pdb_edits(intent, pdb.object));
                }
            }
        }
    }
    if removers.is_empty() {
        return;
    }
    let (id, origin) = (&pdb.object.id, &pdb.object.node.origin);
    if let Some(keeper) = keeper {
        let message = format!("{id} is kept: it also protects {}", keeper.id);
        draft.notes.push(origin.problem(message).help("narrow its selector"));
        return;
    }
    let replicas = removers.iter().map(|it| it.settings.replicas()).fold(0, u32::saturating_add);
    if removers.iter().any(|it| it.pdb_action() == PdbAction::Remove) {
        remove(input, pdb, "as asked", draft);
    } else {
        remove_if_blocking(input, pdb, replicas, draft);
    }
}

fn remove_if_blocking(input: &Input, pdb: &Pdb, replicas: u32, draft: &mut Draft) {
    if replicas > 0 && refuses_eviction([pdb.status(replicas, 1, true)], true) {
        remove(input, pdb, "as it would block every drain", draft);
    }
}

fn remove(input: &Input, &Pdb { object, .. }: &Pdb, reason: &str, draft: &mut Draft) {
    draft.add(input.position_of(object), [Edit::to(object, Operation::DeleteObject)]);
    draft.notes.push(object.node.origin.problem(format!("{} is removed, {reason}", object.id)));
}

/// On one node, an evicted pod has nowhere to go, so a PDB that needs any pod blocks the drain. A
/// StatefulSet's replicas hold data, so they stay as they are.
pub fn remove_from_stateful_sets(
    input: &Input,
    has_one_node: impl Fn(&Workload) -> bool,
    draft: &mut Draft,
) {
    if input.plan.overrides.is_limited() {
        return;
    }
    for pdb in &input.inventory.pdbs {
        let guarded =
            Vec::from_iter(pdb.workloads.iter().map(|&it| &input.inventory.workloads[it]));
        let replicas = guarded.iter().map(|it| it.fewest_replicas()).fold(0, u32::saturating_add);
        if guarded.iter().all(|it| it.is_stateful() && has_one_node(it)) {
            remove_if_blocking(input, pdb, replicas, draft);
        }
    }
}

fn pdb_edits(intent: &Intent, pdb: &Object) -> Vec<Edit> {
    let asked = &intent.settings.pod_disruption_budget;
    let mut edits = match (asked.max_unavailable, asked.min_available) {
        (Some(most), _) => Edit::only_limit(pdb, "maxUnavailable", most),
        (None, Some(least)) => Edit::only_limit(pdb, "minAvailable", least),
        (None, None) => Vec::new(),
    };
    if let Some(policy) = &asked.unhealthy_pod_eviction_policy {
        edits.push(Edit::set(pdb, Path::dotted("spec.unhealthyPodEvictionPolicy"), json!(policy)));
    }
    edits
}

fn add_missing(input: &Input, intents: &[Intent], draft: &mut Draft) -> Result<(), Problem> {
    let (inventory, twins) = (&input.inventory, &input.twins);
    let selected = inventory.pdbs.iter().flat_map(|pdb| &pdb.workloads);
    let mut protected: HashSet<usize> = selected.map(|&index| twins.first(index)).collect();
    let existing: HashMap<_, _> =
        inventory.pdbs.iter().map(|it| ((it.namespace, &*it.object.id.name), it.object)).collect();

    // A new PDB goes beside the plain Deployment if there is one.
    let mut in_order: Vec<&Intent> = intents.iter().collect();
    in_order.sort_by_key(|intent| is_embedded(&inventory.workloads[intent.index]));
    for intent in in_order {
        let workload = &inventory.workloads[intent.index];
        let no_pdb = |reason: &str| {
            workload.spec.origin.problem(format!("{} gets no PDB: {reason}", workload.id))
        };
        match intent.pdb_action() {
            _ if protected.contains(&twins.first(intent.index)) => continue,
            PdbAction::AddOrEdit => {}
            PdbAction::EditIfPresent if intent.asks_for_limit() => {
                let note = no_pdb("it has fewer than two replicas");
                draft.notes.push(note.help("pass --pdb on to add one all the same"));
                continue;
            }
            _ => continue,
        }
        // A pod under two PDBs cannot be evicted at all.
        let selector = typed(workload.spec.at("selector")).value;
        let reached = inventory.matching(workload.namespace, selector.as_ref());
        if let Some(&other) = reached.iter().find(|&&it| protected.contains(&twins.first(it))) {
            let other = &inventory.workloads[other].id;
            let note = no_pdb(&format!("its selector also matches {other}, which has one"));
            draft.notes.push(note.help("give it a selector of its own"));
            continue;
        }
        if let Some(namesake) = existing.get(&(workload.namespace, &*workload.id.name)) {
            let message = format!(
                "{} has the name for {}'s PDB, but does not select its pods",
                namesake.id, workload.id
            );
            let origin = &namesake.node.nearest("spec.selector").origin;
            return Err(origin.problem(message).help("correct its selector, or rename it"));
        }
        draft.add(input.position_of(workload.object), [Edit::create(new_pdb(intent, workload)?)]);
        protected.extend(reached.into_iter().chain([intent.index]).map(|it| twins.first(it)));
    }
    Ok(())
}

fn new_pdb(intent: &Intent, workload: &Workload) -> Result<Object, Problem> {
    let mut metadata = json!({"name": workload.id.name});
    if !workload.id.has_open_namespace() {
        metadata["namespace"] = json!(workload.id.namespace);
    }
    // `minAvailable: 1` would block every drain once the next release went back to one replica.
    let mut settings = intent.settings.clone();
    if !intent.asks_for_limit() {
        settings.pod_disruption_budget.max_unavailable = Some(Amount::Count(1));
    }
    let spec = settings.pdb(workload.spec.at("selector"));
    let pdb = json!({"apiVersion": "policy/v1", "kind": "PodDisruptionBudget", "metadata": metadata, "spec": spec});
    Object::new(Node::from_json(pdb, &workload.spec.origin))
}
