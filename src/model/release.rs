//! One set of manifests in its cluster state: which pods the model places, and what all the others
//! take of nodes, PDBs and quotas.

use std::collections::{HashMap, HashSet};

use super::Disturbance;
use super::cluster_state::{ClusterState, Load};
use super::eligibility::{Answer, Eligibility};
use super::inventory::{
    AdmissionError, Inventory, OtherPodsKind, Owner, Pdb, PodResources, Quota, QuotaKey,
    RunningPod, Workload,
};
use crate::kube::{Id, Resource};

/// Stands for a number of pods that is not known. It is large, so that no PDB is found to block
/// for want of them.
const MANY_PODS: u32 = 1_000_000;

/// Where the pods of a release's workloads are at first.
#[derive(Clone, Copy, PartialEq)]
pub enum Start {
    /// Nowhere. Pods of theirs that run now are from an earlier release, and will make way.
    Fresh,
    /// Where the running pods are, as the release was read from the cluster with them.
    WherePodsRun,
}

/// What is known of a release before the model runs, and bears on its verdicts.
#[derive(Default)]
pub struct Facts<'a> {
    /// The objects that the API server would reject.
    pub invalid: HashSet<&'a Id>,
    /// The installed objects that applying this release deletes. With `None`, that is all that it lacks.
    pub deletes: Option<HashSet<&'a Id>>,
    /// What Helm gives up on before it has applied anything.
    pub halted: Vec<Disturbance>,
    /// Whether Helm would not render the chart as an upgrade, so that an install's objects are used.
    pub is_rendered_as_install: bool,
    /// The workloads whose pods name an object that is missing, by their index.
    pub missing_references: HashMap<usize, AdmissionError>,
}

pub struct Release<'a> {
    pub inventory: &'a Inventory<'a>,
    pub cluster_state: &'a ClusterState<'a>,
    pub(super) facts: Facts<'a>,
    start: Start,
    /// For each workload, whether its pods start where they run.
    is_live: Vec<bool>,
    /// For each workload, how many pods it wants while nothing is going on.
    replicas: Vec<u32>,
    by_owner: HashMap<Owner, usize>,
    pub daemon_sets: Vec<DaemonSet<'a>>,
    /// The nodes whose load differs from what the cluster state says.
    loads: HashMap<usize, Load>,
    /// For each PDB.
    pub pdb_counts: Vec<PdbCount>,
    /// For each quota, and each of its keys.
    pub quota_use: Vec<Vec<u64>>,
}

/// A DaemonSet whose pods are not among the running ones, with the nodes that will have one. Its
/// pods are in place before any others, and stay there unless a scenario takes it in.
pub struct DaemonSet<'a> {
    pub workload: &'a Workload<'a>,
    pub nodes: Vec<usize>,
}

/// What a PDB counts while every workload is at rest.
#[derive(Clone, Default)]
pub struct PdbCount {
    pub expected: u32,
    /// The same, with each autoscaled workload at the count that it has now.
    pub expected_now: u32,
    pub healthy: u32,
    /// An owner of selected pods whose scale the PDB needs, and that has none.
    pub owner_without_scale: Option<String>,
}

impl<'a> Release<'a> {
    pub fn new(
        inventory: &'a Inventory<'a>,
        cluster_state: &'a ClusterState<'a>,
        start: Start,
    ) -> Self {
        let mut release = Self {
            inventory,
            cluster_state,
            start,
            facts: Facts::default(),
            is_live: Vec::new(),
            replicas: Vec::new(),
            by_owner: HashMap::new(),
            daemon_sets: Vec::new(),
            loads: HashMap::new(),
            pdb_counts: Vec::new(),
            quota_use: Vec::new(),
        };
        for (index, workload) in inventory.workloads.iter().enumerate() {
            let pods = cluster_state.pods.owned_by(&workload.as_owner());
            let is_live =
                start == Start::WherePodsRun && cluster_state.has_real_nodes() && !pods.is_empty();
            let replicas = match workload.is_daemon_set() {
                true if is_live => pods.len(),
                true => release.place_daemon_set(workload),
                false => workload.fewest_replicas() as usize,
            };
            release.replicas.push(replicas.try_into().unwrap_or(u32::MAX));
            for pod in pods {
                if !is_live && let Some(node) = cluster_state.node_held_by(pod) {
                    release.load_mut(node).remove(&pod.pod_resources);
                }
            }
            release.is_live.push(is_live);
            release.by_owner.insert(workload.as_owner(), index);
        }
        release.pdb_counts = inventory.pdbs.iter().map(|it| release.count_for(it)).collect();
        let used =
            |quota: &Quota| quota.keys.iter().map(|key| release.use_of(quota, key)).collect();
        release.quota_use = inventory.quotas.iter().map(used).collect();
        release
    }

    pub fn knowing(self, facts: Facts<'a>) -> Self {
        Self { facts, ..self }
    }

    /// Why the pods of a workload never come, wherever they might run.
    pub fn admission_error(&self, workload: usize) -> Option<&AdmissionError> {
        let own = self.inventory.workloads[workload].admission_error.as_ref();
        self.facts.missing_references.get(&workload).or(own)
    }

    /// Returns on how many nodes.
    fn place_daemon_set(&mut self, workload: &'a Workload<'a>) -> usize {
        let eligibility = Eligibility::of(workload, self.cluster_state.cluster);
        let mut nodes = Vec::new();
        for (index, node) in self.cluster_state.nodes().iter().enumerate() {
            if eligibility.allows(node) == Answer::Yes {
                nodes.push(index);
                self.load_mut(index).add(&workload.pod_resources);
            }
        }
        let count = nodes.len();
        self.daemon_sets.push(DaemonSet { workload, nodes });
        count
    }

    pub fn replicas(&self, workload: usize) -> u32 {
        self.replicas[workload]
    }

    /// What the pods that the model places for a workload add to a quota.
    pub fn cost_of_placed(&self, index: usize, key: &QuotaKey) -> u64 {
        let workload = &self.inventory.workloads[index];
        // With no cluster, a DaemonSet is sure of one node and no more.
        let is_unknown = self.cluster_state.cluster.is_none() && workload.is_daemon_set();
        let pods = if is_unknown { self.replicas[index].min(1) } else { self.replicas[index] };
        key.cost(&workload.pod_resources).saturating_mul(pods.into())
    }

    fn load_mut(&mut self, node: usize) -> &mut Load {
        self.loads.entry(node).or_insert_with(|| self.cluster_state.load(node).clone())
    }

    /// What the pods that the model does not place take of a node.
    pub fn load(&self, node: usize) -> &Load {
        self.loads.get(&node).unwrap_or_else(|| self.cluster_state.load(node))
    }

    /// What that load leaves of a node for a new pod. `None` if the node does not say what it has.
    pub fn free(&self, node: usize, pod: &PodResources, resource: &Resource) -> Option<u64> {
        let allocatable = self.cluster_state.allocatable(node, resource)?;
        Some(allocatable.saturating_sub(self.load(node).in_the_way_of(pod, resource)))
    }

    /// Whether it was read from a running cluster, rather than being what someone applied there.
    pub fn is_a_cluster(&self) -> bool {
        self.start == Start::WherePodsRun
    }

    pub fn is_live(&self, workload: usize) -> bool {
        self.is_live[workload]
    }

    pub fn workload_named(&self, owner: &Owner) -> Option<usize> {
        self.by_owner.get(owner).copied()
    }

    fn workload_of(&self, pod: &RunningPod) -> Option<usize> {
        self.workload_named(pod.owner.as_ref()?)
    }

    /// Whether a running pod is still there once this release is installed.
    pub fn keeps(&self, pod: &RunningPod) -> bool {
        self.workload_of(pod).is_none_or(|workload| self.is_live[workload])
    }

    /// The node of a running pod, unless the model moves that pod.
    pub fn node_of_fixed(&self, pod: &RunningPod, simulated: &HashSet<Owner>) -> Option<usize> {
        let is_simulated = pod.owner.as_ref().is_some_and(|owner| simulated.contains(owner));
        if is_simulated || !self.keeps(pod) { None } else { self.cluster_state.node_held_by(pod) }
    }

    /// The pods of a workload that a PDB counts as healthy when nothing is going on.
    pub fn healthy_pods(&self, index: usize) -> u32 {
        let workload = &self.inventory.workloads[index];
        if !self.is_live[index] {
            return self.replicas[index];
        }
        let pods = self.cluster_state.pods.owned_by(&workload.as_owner());
        let healthy = pods.iter().filter(|pod| pod.is_healthy()).count();
        self.replicas[index].min(healthy.try_into().unwrap_or(u32::MAX))
    }

    /// Follows `getExpectedPodCount` in the disruption controller.
    fn count_for(&self, pdb: &Pdb) -> PdbCount {
        let mut count = PdbCount::default();
        let mut add = |expected: u32, healthy: u32| {
            count.expected = count.expected.saturating_add(expected);
            count.healthy = count.healthy.saturating_add(healthy);
        };
        let replicas = |index: usize| self.replicas[index];
        let mut owner_without_scale = None;
        for &index in &pdb.workloads {
            let workload = &self.inventory.workloads[index];
            let is_uncounted = workload.is_daemon_set() && self.cluster_state.cluster.is_none();
            add(replicas(index), if is_uncounted { MANY_PODS } else { self.healthy_pods(index) });
            if !workload.has_scale && replicas(index) > 0 {
                owner_without_scale = Some(workload.id.to_string());
            }
        }
        // A PDB for one pod of three still expects all three, as it asks their owner.
        for part in &pdb.parts {
            add(replicas(part.workload), part.pods.unwrap_or(replicas(part.workload)));
        }
        for pod in self.cluster_state.pods.selected_by(pdb.namespace, pdb.selector.as_ref()) {
            if self.workload_of(pod).is_none() {
                add(pod.owner.is_some().into(), pod.is_healthy().into());
                let owner =
                    pod.owner.as_ref().filter(|it| ["DaemonSet", "Job"].contains(&&*it.kind));
                owner_without_scale =
                    owner.map(|it| format!("{}/{}", it.kind, it.name)).or(owner_without_scale);
            }
        }
        for pods in pdb.other_pods.iter().map(|&index| &self.inventory.other_pods[index]) {
            if pods.kind == OtherPodsKind::Unplaced {
                add(0, if pods.object.id.is("", "Pod") { 1 } else { MANY_PODS });
            }
        }
        count.expected_now = count.expected;
        for workload in pdb.workloads.iter().map(|&index| &self.inventory.workloads[index]) {
            let others = count.expected_now.saturating_sub(workload.fewest_replicas());
            count.expected_now = others.saturating_add(workload.replicas);
        }
        if pdb.limit.needs_scale() {
            count.owner_without_scale = owner_without_scale;
        }
        count
    }

    fn use_of(&self, quota: &Quota, key: &QuotaKey) -> u64 {
        let placed = quota.workloads.iter().filter(|&&index| !self.is_live[index]);
        let mut costs = Vec::from_iter(placed.map(|&index| self.cost_of_placed(index, key)));
        let running = self.cluster_state.pods.in_namespace(quota.namespace).into_iter();
        costs.extend(
            running.filter(|pod| self.keeps(pod)).map(|it| cost_of_running(quota, key, it)),
        );
        costs.into_iter().fold(0, u64::saturating_add)
    }
}

/// A pod that is shutting down is about to give its share back.
pub fn cost_of_running(quota: &Quota, key: &QuotaKey, pod: &RunningPod) -> u64 {
    let is_counted =
        !pod.is_terminating && quota.counts(pod.object.node.at("spec"), &pod.pod_resources);
    if is_counted { key.cost(&pod.pod_resources) } else { 0 }
}
