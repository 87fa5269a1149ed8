//! One pass over the Deployments, which says what would change and changes nothing.

use std::collections::HashMap;

use indexmap::{IndexMap, IndexSet};

use super::deployment::{Intent, TopologyPatch};
use super::twins::Twins;
use super::{PatchPlan, pdbs};
use crate::kube::Object;
use crate::model::inventory::Inventory;
use crate::review::{Edit, ObjectChange};
use crate::support::problem::Problem;

/// The objects to patch, and what is known about them before any change.
pub struct Input<'a> {
    pub plan: &'a PatchPlan,
    pub objects: &'a [Object],
    pub namespace: &'a str,
    pub inventory: Inventory<'a>,
    pub twins: Twins,
    /// Where in the inventory the Deployments are that may be patched, each with the name that the
    /// overrides know it by. That may be its twin's.
    pub deployments: IndexMap<usize, String>,
    has_one_deployment: bool,
    pub notes: Vec<Problem>,
    pub warnings: Vec<Problem>,
}

#[derive(Default)]
pub struct Draft {
    pub intents: Vec<Intent>,
    /// By an object's position in the input, since two files can hold objects of one name.
    pub edits: HashMap<usize, Vec<Edit>>,
    /// The Deployments that a topology would scale up if they were chosen.
    pub unchosen: IndexSet<String>,
    pub notes: Vec<Problem>,
    pub warnings: Vec<Problem>,
}

/// A hook runs at some step of a release and is not installed, and a fragment is no object yet.
pub fn is_installed_whole(object: &Object) -> bool {
    !object.is_hook() && !is_fragment(object)
}

/// No server takes a Deployment without these parts, so it must be a patch for another.
fn is_fragment(object: &Object) -> bool {
    let parts = ["spec.selector", "spec.template.metadata.labels", "spec.template.spec.containers"];
    object.id.is("apps", "Deployment") && parts.iter().any(|part| object.node.at(part).is_null())
}

impl<'a> Input<'a> {
    pub fn new(
        plan: &'a PatchPlan,
        objects: &'a [Object],
        namespace: &'a str,
    ) -> Result<Self, Problem> {
        let inventory =
            Inventory::new(objects.iter().filter(|it| is_installed_whole(it)), namespace);
        let (overrides, twins) = (&plan.overrides, Twins::new(&inventory.workloads));
        let all = || inventory.workloads.iter().enumerate().filter(|(_, it)| it.is_deployment());
        let names: IndexSet<&str> = all().map(|(_, it)| it.id.name.as_str()).collect();
        let first_name = |(index, _)| &inventory.workloads[twins.first(index)].id.name;
        let distinct: IndexSet<_> = all().map(first_name).collect();
        let mentioned = all().filter(|(_, it)| overrides.mentions(&it.id.name));
        let mentioned: HashMap<_, _> =
            mentioned.map(|(index, it)| (twins.first(index), &it.id.name)).collect();
        let mut deployments = IndexMap::new();
        for (index, workload) in all() {
            let name = match mentioned.get(&twins.first(index)) {
                Some(of_a_twin) if !overrides.mentions(&workload.id.name) => of_a_twin,
                _ => &workload.id.name,
            };
            if overrides.covers(name) {
                deployments.insert(index, name.clone());
            }
        }
        let warnings = plan.overrides.check_names(&names, plan.subscription.is_some())?;
        let note = |Object { id, node, .. }: &Object| {
            let message =
                format!("{id} is left alone: it is incomplete, so it is taken for a patch");
            node.origin.problem(message)
        };
        Ok(Self {
            has_one_deployment: distinct.len() == 1,
            twins,
            notes: objects.iter().filter(|it| is_fragment(it)).map(note).collect(),
            plan,
            objects,
            namespace,
            inventory,
            deployments,
            warnings,
        })
    }

    pub fn position_of(&self, object: &Object) -> usize {
        self.objects.element_offset(object).unwrap_or_default()
    }

    /// Applies the overrides to every Deployment, and the topology to those that have a topology patch.
    /// The topology patches go by the first of each Deployment's twins.
    pub fn draft(
        &self,
        topology_patches: &HashMap<usize, TopologyPatch>,
    ) -> Result<Draft, Problem> {
        let (overrides, mut draft) = (&self.plan.overrides, Draft::default());
        let mut intents = Vec::new();
        for (&index, name) in &self.deployments {
            let workload = &self.inventory.workloads[index];
            let mut settings = overrides.settings_for(name)?;
            let subscribed = self.plan.subscription.as_ref().and_then(|it| it.replicas);
            settings.deployment.replicas = settings.deployment.replicas.or(subscribed);

            let topology_patch = topology_patches.get(&self.twins.first(index));
            let redundancy = topology_patch.map(|it| it.redundancy);
            let mut intent = Intent::new(index, workload, settings, redundancy);
            let standing = overrides.standing_of(name, self.has_one_deployment);
            intent.decide(workload, topology_patch, standing, &mut draft);
            if let Some(warning) = intent.settings.adapt_to(self.plan.kube_version) {
                draft.warnings.push(workload.spec.origin.problem(warning));
            }
            draft.add(self.position_of(workload.object), intent.edits(workload));
            intents.push(intent);
        }
        pdbs::settle(self, &intents, &mut draft)?;
        Ok(Draft { intents, ..draft })
    }
}

impl Draft {
    pub fn add(&mut self, position: usize, edits: impl IntoIterator<Item = Edit>) {
        self.edits.entry(position).or_default().extend(edits);
    }

    pub fn change_at(&self, position: usize, original: &Object) -> Option<ObjectChange> {
        ObjectChange::of(original, self.edits.get(&position)?)
    }

    /// What stands at this position once the draft is applied.
    pub fn result_at(&self, position: usize, original: &Object) -> Vec<Object> {
        match self.change_at(position, original) {
            Some(ObjectChange { new, added, .. }) => new.into_iter().chain(added).collect(),
            None => vec![original.clone()],
        }
    }
}
