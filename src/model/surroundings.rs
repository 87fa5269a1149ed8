//! The nodes, and the pods that already run on them.

use std::collections::{BTreeMap, HashMap};

use super::inventory::{Footprint, RunningPod, RunningPods};
use crate::kube::topology::{Cluster, ClusterNode, HOSTNAME};
use crate::kube::{KubeVersion, Resource, Resources};

/// With no cluster, these few plain nodes stand for as many as anyone needs. The only rules that
/// are then kept are those that fail however many nodes there are.
const STAND_IN_NODES: usize = 3;

pub struct Surroundings<'a> {
    pub cluster: Option<&'a Cluster>,
    pub pods: RunningPods<'a>,
    pub(super) kube_version: Option<KubeVersion>,
    /// The kinds that the user may not list on the cluster.
    pub(super) unlisted: Vec<&'static str>,
    pub zones: usize,
    has_sizes: bool,
    stand_ins: Vec<ClusterNode>,
    index_by_name: HashMap<&'a str, usize>,
    /// For each node, what the running pods take.
    loads: Vec<Load>,
}

/// What pods take of one node, by their priority.
#[derive(Clone, Default)]
pub struct Load(BTreeMap<i64, Resources>);

impl<'a> Surroundings<'a> {
    pub fn new(cluster: Option<&'a Cluster>, pods: RunningPods<'a>) -> Self {
        let stand_in = |number: usize| ClusterNode {
            name: format!("node-{number}"),
            labels: [(HOSTNAME.to_owned(), number.to_string())].into(),
            taints: Vec::new(),
            allocatable: Resources::default(),
        };
        let real_nodes =
            cluster.filter(|cluster| !cluster.assumed).into_iter().flat_map(|it| &it.nodes);
        let mut surroundings = Self {
            cluster,
            pods,
            kube_version: None,
            unlisted: Vec::new(),
            zones: cluster.map_or(0, Cluster::zones),
            has_sizes: cluster.is_some_and(Cluster::has_sizes),
            stand_ins: (0..STAND_IN_NODES).map(stand_in).collect(),
            index_by_name: real_nodes
                .enumerate()
                .map(|(index, node)| (&*node.name, index))
                .collect(),
            loads: Vec::new(),
        };
        let mut loads = vec![Load::default(); surroundings.nodes().len()];
        for pod in &surroundings.pods.all {
            if let Some(node) = surroundings.node_held_by(pod) {
                loads[node].add(&pod.footprint);
            }
        }
        surroundings.loads = loads;
        surroundings
    }

    pub fn with_api(self, kube_version: Option<KubeVersion>, unlisted: Vec<&'static str>) -> Self {
        Self { kube_version, unlisted, ..self }
    }

    pub fn nodes(&self) -> &[ClusterNode] {
        self.cluster.map_or(&self.stand_ins, |cluster| &cluster.nodes)
    }

    /// Whether the nodes are real ones, on which running pods can be found.
    pub fn has_real_nodes(&self) -> bool {
        !self.index_by_name.is_empty()
    }

    /// The node on which a pod takes room. One that is shutting down is about to give it back,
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
        self.nodes()[node]
            .allocatable
            .get(resource)
            .or((is_extended && self.has_sizes).then_some(0))
    }

    pub fn has_sizes(&self) -> bool {
        self.has_sizes
    }
}

impl Load {
    pub fn add(&mut self, pod: &Footprint) {
        self.0.entry(pod.priority).or_default().add(&pod.requests);
    }

    pub fn remove(&mut self, pod: &Footprint) {
        self.0.entry(pod.priority).or_default().subtract(&pod.requests);
    }

    /// What is in the way of a new pod: all but the pods that it may preempt.
    pub fn in_the_way_of(&self, pod: &Footprint, resource: &Resource) -> u64 {
        let lowest = if pod.may_preempt { pod.priority } else { i64::MIN };
        self.0.range(lowest..).map(|(_, taken)| taken.amount(resource)).fold(0, u64::saturating_add)
    }
}
