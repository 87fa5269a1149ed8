//! An operator's `manager.yaml` and its ClusterServiceVersion hold one Deployment twice.

use std::collections::HashMap;

use super::draft::is_installed_whole;
use crate::kube::{Object, selects};
use crate::model::inventory::{Inventory, Workload};
use crate::support::problem::Problem;
use crate::yaml::typed;

/// For each workload of an inventory, the index of the first of its copies. That is a plain
/// Deployment if there is one, and a workload with no copy is its own first.
pub struct Twins(Vec<usize>);

pub fn is_embedded(workload: &Workload) -> bool {
    workload.object.id.is_cluster_service_version()
}

impl Twins {
    pub fn new(workloads: &[Workload]) -> Self {
        let mut firsts = Vec::from_iter(0..workloads.len());
        let (mut by_place, mut by_name) = (HashMap::new(), HashMap::new());
        let deployments = || workloads.iter().enumerate().filter(|(_, it)| it.is_deployment());
        for (index, plain) in deployments().filter(|(_, it)| !is_embedded(it)) {
            firsts[index] = *by_place.entry((&plain.namespace, &plain.id.name)).or_insert(index);
            by_name.entry(&plain.id.name).or_insert(index);
        }
        // OLM decides the namespace of an embedded one, so its name alone counts.
        for (index, embedded) in deployments().filter(|(_, it)| is_embedded(it)) {
            // Kustomize puts a prefix or a suffix on the name as it makes the bundle.
            let renamed = deployments().filter(|(_, plain)| {
                !is_embedded(plain)
                    && embedded.id.name.contains(&plain.id.name)
                    && selects(typed(plain.spec.at("selector")).value.as_ref(), &embedded.labels)
            });
            let original = renamed.max_by_key(|(_, plain)| plain.id.name.len());
            let first = original.map_or(index, |(plain, _)| firsts[plain]);
            firsts[index] = *by_name.entry(&embedded.id.name).or_insert(first);
        }
        Self(firsts)
    }

    pub fn first(&self, index: usize) -> usize {
        self.0[index]
    }
}

/// The objects, less the copies that a ClusterServiceVersion holds of the plain Deployments among
/// them. Nobody installs both.
pub fn without_copies(mut objects: Vec<Object>, namespace: &str) -> Vec<Object> {
    let inventory = Inventory::new(objects.iter().filter(|it| is_installed_whole(it)), namespace);
    let twins = Twins::new(&inventory.workloads);
    let mut copies = Vec::new();
    for (index, workload) in inventory.workloads.iter().enumerate() {
        if is_embedded(workload) && twins.first(index) != index {
            copies.push((objects.element_offset(workload.object), workload.id.name.clone()));
        }
    }
    for (position, name) in copies {
        if let Some(holder) = position.and_then(|it| objects.get_mut(it)) {
            let deployments = holder.node.make("spec.install.spec.deployments").make_list();
            deployments.retain(|deployment| deployment.at("name").text() != name);
        }
    }
    objects
}

/// Copies of one Deployment that still disagree on a setting, because no override decides it.
pub fn disagreements(objects: &[Object], namespace: &str) -> Vec<Problem> {
    if !objects.iter().any(|object| object.id.is_cluster_service_version()) {
        return Vec::new();
    }
    let inventory = Inventory::new(objects.iter().filter(|it| is_installed_whole(it)), namespace);
    let twins = Twins::new(&inventory.workloads);
    let mut problems = Vec::new();
    for (index, embedded) in inventory.workloads.iter().enumerate() {
        let plain = &inventory.workloads[twins.first(index)];
        if !is_embedded(embedded) || is_embedded(plain) {
            continue;
        }
        let anti_affinity = "affinity.podAntiAffinity";
        let setting = if embedded.replicas != plain.replicas {
            "replicas"
        } else if embedded.update != plain.update {
            "strategy"
        } else if embedded.pod().at(anti_affinity) != plain.pod().at(anti_affinity) {
            "anti-affinity"
        } else {
            continue;
        };
        let message = format!(
            "{} differs in its {setting} from the copy at {}",
            embedded.id, plain.spec.origin
        );
        problems
            .push(embedded.spec.origin.problem(message).help("state that setting as an override"));
    }
    problems
}
