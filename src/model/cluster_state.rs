//! The nodes, and the pods that already run on them.

use std::collections::{BTreeMap, HashMap};

use super::eligibility::{Answer, Eligibility};
use super::inventory::{PodResources, RunningPod, RunningPods, Workload};
use crate::kube::topology::{Cluster, ClusterNode, HOSTNAME};
use crate::kube::{KubeVersion, Resource, Resources};

/// With no cluster, these few plain nodes stand for as many as anyone needs. The only constraints that
/// are then kept are those that fail however many nodes there are.
const SYNTHETIC_NODES: usize = 3;

#[derive(Default)]
pub struct ClusterState<'a> {
    pub cluster: Option<&'a Cluster>,
    pub pods: RunningPods<'a>,
    pub(super) kube_version: Option<KubeVersion>,
    /// The kinds that the user may not list on the cluster.
    pub(super) unlisted: Vec<&'static str>,
    pub zones: usize,
    pub has_sizes: bool,
    synthetic_nodes: Vec<ClusterNode>,
    index_by_name: HashMap<&'a str, usize>,
    /// For each node, what the running pods take.
    loads: Vec<Load>,
}

/// What pods take of one node, by their priority.
#[derive(Clone, Default)]
pub struct Load(BTreeMap<i64, Resources>);

impl<'a> ClusterState<'a> {
    pub fn new(cluster: Option<&'a Cluster>, pods: RunningPods<'a>) -> Self {
        let synthetic_node = |number: usize| ClusterNode {
            name: format!("node-{number}"),
            labels: [(HOSTNAME.to_owned(), number.to_string())].into(),
            taints: Vec::new(),
            allocatable: Resources::default(),
        };
        let real_nodes = cluster.filter(|it| !it.assumed).into_iter().flat_map(|it| &it.nodes);
        let mut cluster_state = Self {
            cluster,
            pods,
            zones: cluster.map_or(0, Cluster::zones),
            has_sizes: cluster.is_some_and(Cluster::has_sizes),
            synthetic_nodes: (0..SYNTHETIC_NODES).map(synthetic_node).collect(),
            index_by_name: real_nodes.map(|node| &*node.name).zip(0..).collect(),
            ..Self::default()
        };
        let mut loads = vec![Load::default(); cluster_state.nodes().len()];
        for pod in &cluster_state.pods.all {
            if let Some(node) = cluster_state.node_held_by(pod) {
                loads[node].add(&pod.pod_resources);
            }
        }
        cluster_state.loads = loads;
        cluster_state
    }

    pub fn with_api(self, kube_version: Option<KubeVersion>, unlisted: Vec<&'static str>) -> Self {
        Self { kube_version, unlisted, ..self }
    }

    pub fn nodes(&self) -> &[ClusterNode] {
        self.cluster.map_or(&self.synthetic_nodes, |cluster| &cluster.nodes)
    }

    /// Whether the nodes are real ones, on which running pods can be found.
    pub fn has_real_nodes(&self) -> bool {
        !self.index_by_name.is_empty()
    }

    /// The node on which a pod's requests count. One that is shutting down is about to give them back,
    /// unless its node is down.
    pub fn node_held_by(&self, pod: &RunningPod) -> Option<usize> {
        let node = *self.index_by_name.get(pod.node?)?;
        (!pod.is_terminating || self.nodes()[node].is_down()).then_some(node)
    }

    pub fn load(&self, node: usize) -> &Load {
        &self.loads[node]
    }

    /// `None` if the node does not say. Only nodes that have an extended resource list it, so
    /// there its absence means none.
    pub fn allocatable(&self, node: usize, resource: &Resource) -> Option<u64> {
        let is_extended = matches!(resource, Resource::Extended(_));
        let listed = self.nodes()[node].allocatable.get(resource);
        listed.or((is_extended && self.has_sizes).then_some(0))
    }

    /// The nodes that a workload's selectors and tolerations may allow.
    pub fn eligible_nodes(&self, workload: &Workload) -> Vec<usize> {
        let (eligibility, nodes) = (Eligibility::of(workload, self.cluster), self.nodes());
        (0..nodes.len()).filter(|&node| eligibility.allows(&nodes[node]) != Answer::No).collect()
    }
}

impl Load {
    pub fn add(&mut self, pod: &PodResources) {
        self.0.entry(pod.priority).or_default().add(&pod.requests);
    }

    pub fn remove(&mut self, pod: &PodResources) {
        self.0.entry(pod.priority).or_default().subtract(&pod.requests);
    }

    /// What is in the way of a new pod: all but the pods that it may preempt.
    pub fn in_the_way_of(&self, pod: &PodResources, resource: &Resource) -> u64 {
        let lowest = if pod.may_preempt { pod.priority } else { i64::MIN };
        self.0.range(lowest..).map(|(_, taken)| taken.amount(resource)).fold(0, u64::saturating_add)
    }
}
