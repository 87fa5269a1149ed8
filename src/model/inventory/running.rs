//! The pods that exist on a cluster, each with the workload that its owners lead to.

use std::collections::HashMap;

use super::index::SelectorIndex;
use super::{LabelIndex, PodLabels, PodResources, Selection};
use crate::kube::{Id, LabelSelector, Labels, Object, Placement, labels_of, selects};
use crate::support::parallel;

#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Owner {
    pub kind: String,
    pub namespace: String,
    pub name: String,
}

pub struct RunningPod<'a> {
    pub object: &'a Object,
    pub namespace: &'a str,
    /// `None` while it waits for one.
    pub node: Option<&'a str>,
    /// The Deployment rather than its ReplicaSet. `None` for a bare pod.
    pub owner: Option<Owner>,
    pub labels: Labels,
    pub placement: Placement,
    pub pod_resources: PodResources<'a>,
    pub is_ready: bool,
    pub is_terminating: bool,
}

/// The pods that have not finished, with indexes that keep look-ups cheap on a large cluster.
#[derive(Default)]
pub struct RunningPods<'a> {
    pub all: Vec<RunningPod<'a>>,
    by_owner: HashMap<Owner, Vec<usize>>,
    by_namespace: HashMap<&'a str, Vec<usize>>,
    by_host_port: HashMap<i64, Vec<usize>>,
    by_pvc: HashMap<(&'a str, &'a str), Vec<usize>>,
    by_labels: LabelIndex,
    by_anti_affinity: SelectorIndex,
}

impl Owner {
    /// The object that controls this one.
    pub fn of(object: &Object, default_namespace: &str) -> Option<Self> {
        let references = object.node.at("metadata.ownerReferences").items();
        let controller = references.iter().find(|it| it.at("controller").is_true());
        let reference = controller.or(references.first())?;
        Some(Self {
            kind: reference.at("kind").text().into(),
            name: reference.at("name").text().into(),
            ..Self::named(&object.id, default_namespace)
        })
    }

    pub fn named(id: &Id, default_namespace: &str) -> Self {
        let namespace = id.namespace_or(default_namespace);
        Self { kind: id.kind.clone(), namespace: namespace.into(), name: id.name.clone() }
    }
}

impl std::fmt::Display for Owner {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "{}/{}/{}", self.kind, self.namespace, self.name)
    }
}

impl<'a> RunningPod<'a> {
    /// Whether an object is a pod that exists, and not a manifest for one.
    pub fn is_one(object: &Object) -> bool {
        object.id.is("", "Pod")
            && ["status.phase", "spec.nodeName"]
                .iter()
                .any(|it| !object.node.at(it).text().is_empty())
    }

    fn of(
        object: &'a Object,
        default_namespace: &'a str,
        replica_sets: &HashMap<Owner, Option<Owner>>,
    ) -> Self {
        let (root, labels) = (&object.node, labels_of(object.node.at("metadata.labels")));
        let owner =
            Owner::of(object, default_namespace).map(|owner| match replica_sets.get(&owner) {
                Some(its_owner) => its_owner.clone().unwrap_or(owner),
                None => workload_by_hash(&owner, &labels).unwrap_or(owner),
            });
        let is_ready = root.at("status.conditions").items().iter().any(|condition| {
            let status = condition.at("status");
            condition.at("type").text() == "Ready" && (status.text() == "True" || status.is_true())
        });
        Self {
            object,
            namespace: object.id.namespace_or(default_namespace),
            node: root.at("spec.nodeName").as_str().filter(|name| !name.is_empty()),
            owner,
            labels,
            placement: Placement::of(root.at("spec")),
            pod_resources: PodResources::of_running(root.at("spec")),
            is_ready,
            is_terminating: !root.at("metadata.deletionTimestamp").is_null(),
        }
    }

    pub fn pod_labels<'s>(&'s self, namespace_labels: Option<&'s Labels>) -> PodLabels<'s> {
        PodLabels {
            labels: &self.labels,
            namespace: self.namespace,
            namespace_labels,
            revision_label: None,
        }
    }

    /// Whether a PDB counts it as healthy.
    pub fn is_healthy(&self) -> bool {
        self.is_ready && !self.is_terminating
    }

    /// A drain leaves DaemonSets' pods and static pods alone.
    pub fn stays_in_a_drain(&self) -> bool {
        !self.object.annotation("kubernetes.io/config.mirror").is_empty()
            || self
                .owner
                .as_ref()
                .is_some_and(|owner| ["DaemonSet", "Node"].contains(&&*owner.kind))
    }
}

/// Without the ReplicaSet, its name still tells: `web-7d4` with the hash `7d4` belongs to `web`.
fn workload_by_hash(replica_set: &Owner, labels: &Labels) -> Option<Owner> {
    let hashes = [("pod-template-hash", "Deployment"), ("rollouts-pod-template-hash", "Rollout")];
    let (hash, kind) =
        hashes.iter().find_map(|(label, kind)| Some((labels.get(*label)?, *kind)))?;
    let name = replica_set.name.strip_suffix(hash.as_str())?.strip_suffix('-')?;
    (replica_set.kind == "ReplicaSet").then(|| Owner {
        kind: kind.into(),
        name: name.into(),
        ..replica_set.clone()
    })
}

impl<'a> RunningPods<'a> {
    pub fn among(objects: &[&'a Object], default_namespace: &'a str) -> Self {
        let mut replica_sets = HashMap::new();
        for object in objects.iter().filter(|object| object.id.is("apps", "ReplicaSet")) {
            let name = Owner::named(&object.id, default_namespace);
            replica_sets.insert(name, Owner::of(object, default_namespace));
        }
        let has_finished = |object: &Object| {
            ["Succeeded", "Failed"].contains(&object.node.at("status.phase").text())
        };
        let pods = objects.iter().copied().filter(|it| RunningPod::is_one(it) && !has_finished(it));
        let read = |object: &&'a Object| RunningPod::of(object, default_namespace, &replica_sets);
        let mut running = Self::default();
        for pod in parallel::map(&Vec::from_iter(pods), read) {
            running.add(pod);
        }
        running
    }

    fn add(&mut self, pod: RunningPod<'a>) {
        let index = self.all.len();
        if let Some(owner) = &pod.owner {
            self.by_owner.entry(owner.clone()).or_default().push(index);
        }
        self.by_namespace.entry(pod.namespace).or_default().push(index);
        self.by_labels.add(pod.namespace, &pod.labels);
        for port in &pod.placement.host_ports {
            self.by_host_port.entry(port.port).or_default().push(index);
        }
        for volume in pod.object.node.at("spec.volumes").items() {
            if let Some(pvc) = volume.at("persistentVolumeClaim.claimName").as_str() {
                self.by_pvc.entry((pod.namespace, pvc)).or_default().push(index);
            }
        }
        for selection in pod.placement.anti_affinity.iter().map(Selection::from) {
            if let Some(selector) = selection.selector {
                self.by_anti_affinity.add(index, selection.sole_namespace(pod.namespace), selector);
            }
        }
        self.all.push(pod);
    }

    fn pods(&self, indexes: impl IntoIterator<Item = usize>) -> Vec<&RunningPod<'a>> {
        indexes.into_iter().map(|index| &self.all[index]).collect()
    }

    fn listed(&self, indexes: Option<&Vec<usize>>) -> Vec<&RunningPod<'a>> {
        self.pods(indexes.into_iter().flatten().copied())
    }

    pub fn owned_by(&self, owner: &Owner) -> Vec<&RunningPod<'a>> {
        self.listed(self.by_owner.get(owner))
    }

    pub fn in_namespace(&self, namespace: &str) -> Vec<&RunningPod<'a>> {
        self.listed(self.by_namespace.get(namespace))
    }

    pub fn with_host_port(&self, port: i64) -> Vec<&RunningPod<'a>> {
        self.listed(self.by_host_port.get(&port))
    }

    pub fn mounting(&self, namespace: &'a str, pvc: &'a str) -> Vec<&RunningPod<'a>> {
        self.listed(self.by_pvc.get(&(namespace, pvc)))
    }

    pub fn selected_by(
        &self,
        namespace: &str,
        selector: Option<&LabelSelector>,
    ) -> Vec<&RunningPod<'a>> {
        let mut pods = self.pods(self.by_labels.candidates(Some(namespace), selector));
        pods.retain(|pod| pod.namespace == namespace && selects(selector, &pod.labels));
        pods
    }

    /// The pods that a constraint may pick. The caller asks the constraint about each.
    pub fn candidates_for(
        &self,
        selection: &Selection,
        own_namespace: &str,
    ) -> Vec<&RunningPod<'a>> {
        self.pods(selection.candidates(&self.by_labels, own_namespace))
    }

    /// The pods whose anti-affinity may pick a pod with these labels.
    pub fn that_may_repel(&self, pod: PodLabels) -> Vec<&RunningPod<'a>> {
        self.pods(self.by_anti_affinity.candidates(pod.namespace, pod.labels))
    }
}
