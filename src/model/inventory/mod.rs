//! The workloads in a set of objects, linked to all that bears on their pods: PDBs, autoscalers,
//! PVCs, quotas and webhooks.

mod admission;
mod fields;
mod index;
mod leader_election;
mod limit_range;
mod object_counts;
mod other_pods;
mod pdb;
mod pod_resources;
mod pod_security;
mod policies;
mod pvc_binding;
mod quota;
mod references;
mod running;
mod selection;
mod support;
mod volume_affinity;
mod volumes;
mod webhook;
mod workload;

use std::collections::{HashMap, HashSet};

pub use admission::{AdmissionError, Admitted};
pub use fields::bears_on_verdicts;
pub use index::LabelIndex;
pub use other_pods::{OtherPods, OtherPodsKind};
pub use pdb::{Limit, Pdb, PdbStatus, refuses_eviction};
pub use pod_resources::PodResources;
pub use pod_security::{ENFORCE, ENFORCE_VERSION};
pub use quota::{Quota, QuotaKey};
pub use references::{Reference, references_of};
pub use running::{Owner, RunningPod, RunningPods};
pub use selection::{PodLabels, Selection};
pub use volume_affinity::VolumeAffinity;
pub use volumes::{AccessMode, Pvc, nodes_with_label};
pub use webhook::Webhook;
pub use workload::Workload;

use self::support::{Home, Support};
use crate::kube::{Id, LabelSelector, Labels, Object, labels_of, selects};
use crate::yaml::Node;

#[derive(Default)]
pub struct Inventory<'a> {
    pub workloads: Vec<Workload<'a>>,
    pub pdbs: Vec<Pdb<'a>>,
    pub quotas: Vec<Quota<'a>>,
    pub other_pods: Vec<OtherPods<'a>>,
    /// The objects that a quota on their number or size refuses.
    pub over_quota: Vec<(&'a Object, AdmissionError)>,
    /// The pod labels of `workloads`.
    pub index: LabelIndex,
    support: Support<'a>,
}

impl<'a> Inventory<'a> {
    /// `default_namespace` is where objects that name none are applied.
    pub fn new(objects: impl IntoIterator<Item = &'a Object>, default_namespace: &'a str) -> Self {
        let objects = Vec::from_iter(objects.into_iter().filter(|it| it.stays_installed()));
        let support = Support::new(&objects, default_namespace);
        let mut inventory = Self { support, ..Self::default() };
        // Such as an operator's resource that has a pod template, and makes a Deployment from it.
        let owners: HashSet<Owner> = objects
            .iter()
            .filter(|object| object.id.group == "apps" && object.id.kind != "ReplicaSet")
            .filter_map(|object| Owner::of(object, default_namespace))
            .collect();
        for object in objects {
            inventory.pdbs.extend(Pdb::of(object, &inventory.support));
            inventory.quotas.extend(Quota::of(object, &inventory.support));
            // Such a hook's pods run during one step of a release, and have finished when a drain comes.
            let has_finished = ["Job", "Pod"].contains(&&*object.id.kind) && object.is_hook();
            if has_finished || owners.contains(&Owner::named(&object.id, default_namespace)) {
                continue;
            }
            let workloads = Workload::all_in(object, &inventory.support);
            if workloads.is_empty() {
                inventory.other_pods.extend(OtherPods::of(object, &inventory.support));
            }
            inventory.workloads.extend(workloads);
        }
        for workload in &inventory.workloads {
            inventory.index.add(workload.namespace, &workload.labels);
        }
        inventory.link_pdbs();
        inventory.link_quotas();
        inventory.apply_object_counts();
        inventory.bind_pvcs();
        inventory.link_webhooks();
        inventory.note_policies();
        inventory
    }

    pub fn namespace_of(&self, object: &'a Object) -> &'a str {
        self.support.namespace_of(object)
    }

    pub fn default_namespace(&self) -> &'a str {
        self.support.default_namespace
    }

    /// The labels of a namespace, if it is in the input.
    pub fn namespace_labels(&self, namespace: &str) -> Option<&Labels> {
        self.support.namespace_labels.get(namespace)
    }

    pub fn of_kind(&self, kind: &'a str) -> &[&'a Object] {
        self.support.of_kind(kind)
    }

    /// The object that a name leads to from a namespace.
    pub fn find(&self, kind: &'a str, namespace: &'a str, name: &'a str) -> Option<&'a Object> {
        match self.support.cluster_scoped(kind, name) {
            Some(object) if object.id.is_cluster_scoped() => Some(object),
            _ => self.support.beside(Home { namespace, in_bundle: false }, kind, name),
        }
    }

    pub fn definition_of(&self, id: &Id) -> Option<&'a Object> {
        self.support.definition_of(id)
    }

    /// How admission would treat a pod that is not part of this inventory.
    pub fn admit(&self, pod: &'a Node, namespace: &'a str) -> Admitted<'a> {
        admission::admit(pod, &mut self.support.lookup(namespace))
    }

    /// The PVCs that a pod mounts which is not part of this inventory.
    pub fn pvcs_of(&self, pod: &'a Node, namespace: &'a str) -> Vec<Pvc<'a>> {
        Pvc::all_of(pod, &[], &mut self.support.lookup(namespace))
    }

    /// The workloads whose pods a Service selects.
    pub fn behind(&self, service: &'a Object) -> Vec<usize> {
        let labels = labels_of(service.node.at("spec.selector"));
        if labels.is_empty() {
            return Vec::new();
        }
        let selector = LabelSelector { match_labels: Some(labels), match_expressions: None };
        self.matching(self.namespace_of(service), Some(&selector))
    }

    /// The PDBs that select all the pods of a workload.
    pub fn pdbs_of(&self, workload: usize) -> Vec<&Pdb<'a>> {
        self.workloads[workload].pdbs.iter().map(|&index| &self.pdbs[index]).collect()
    }

    /// The workloads whose pods a constraint of `owner` selects, in any revision.
    pub fn selected_by(&self, owner: &Workload, selection: &Selection) -> Vec<usize> {
        let mut selected = selection.candidates(&self.index, owner.namespace);
        selected.retain(|&index| selection.picks_any_revision(owner, &self.workloads[index]));
        selected
    }

    /// The workloads of a namespace whose pod labels match a selector.
    pub fn matching(&self, namespace: &str, selector: Option<&LabelSelector>) -> Vec<usize> {
        let mut matching = self.index.candidates(Some(namespace), selector);
        matching.retain(|&index| {
            let workload = &self.workloads[index];
            workload.namespace == namespace && selects(selector, &workload.labels)
        });
        matching
    }

    /// The custom resources of a namespace, whose operators may run pods that we cannot see.
    pub fn custom_resources_in(&self, namespace: &str) -> &[&'a Object] {
        self.support.custom_resources.get(namespace).map_or(&[], Vec::as_slice)
    }

    /// For each PVC, by its namespace and name, the workloads that mount it.
    pub fn pvc_users(&self) -> HashMap<(&'a str, &'a str), Vec<usize>> {
        let mut users: HashMap<_, Vec<usize>> = HashMap::new();
        for (index, workload) in self.workloads.iter().enumerate() {
            for pvc in &workload.pvcs {
                users.entry((workload.namespace, pvc.name)).or_default().push(index);
            }
        }
        users
    }
}
