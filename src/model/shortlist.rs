//! A few nodes that can stand for a large running cluster.
//!
//! If the fit proof holds on some of the nodes, a pod never lacks a node among all of them either.
//! A workload then costs the same to judge on 5,000 nodes as on 50. The few must show every domain
//! that a constraint can see, so they are those with most free CPU of each kind of node.

use std::cmp::Reverse;
use std::collections::{BTreeSet, HashMap, HashSet};

use super::ClusterState;
use super::inventory::Workload;
use super::member::Member;
use crate::kube::Resource;

/// A label with more values than a quarter of the nodes, such as the hostname, makes no kinds.
const NODES_TO_A_VALUE: usize = 4;
/// Beyond one for each pod, enough for those that a drain and the other pods can close.
const SPARE_NODES: usize = 4;

#[derive(Default)]
pub struct NodeKinds {
    /// The nodes that agree on their taints and their other labels, with most free CPU first.
    kinds: Vec<Vec<usize>>,
    fine_labels: HashSet<String>,
}

impl NodeKinds {
    pub fn of(cluster_state: &ClusterState) -> Self {
        let nodes = cluster_state.nodes();
        let mut values: HashMap<&String, HashSet<&String>> = HashMap::new();
        for (key, value) in nodes.iter().flat_map(|node| &node.labels) {
            values.entry(key).or_default().insert(value);
        }
        values.retain(|_, values| values.len() * NODES_TO_A_VALUE > nodes.len());
        let mut kinds: HashMap<_, Vec<usize>> = HashMap::new();
        for (index, node) in nodes.iter().enumerate() {
            let labels =
                Vec::from_iter(node.labels.iter().filter(|(key, _)| !values.contains_key(key)));
            let taints =
                Vec::from_iter(node.taints.iter().map(|it| (&it.key, &it.value, &it.effect)));
            kinds.entry((labels, taints)).or_default().push(index);
        }
        let free_cpu = |node: usize| {
            let all = cluster_state.allocatable(node, &Resource::Cpu).unwrap_or(u64::MAX);
            all.saturating_sub(
                cluster_state.load(node).in_the_way_of(&Default::default(), &Resource::Cpu),
            )
        };
        let mut kinds = Vec::from_iter(kinds.into_values());
        kinds.iter_mut().for_each(|kind| kind.sort_by_cached_key(|&node| Reverse(free_cpu(node))));
        Self { kinds, fine_labels: values.into_keys().cloned().collect() }
    }

    /// `None` if the members can tell the nodes of a kind apart, or if it would save little.
    pub fn shortlist(&self, members: &[Member]) -> Option<Vec<usize>> {
        let cluster_state = members.first()?.latest().release.cluster_state;
        let mut listed = BTreeSet::new();
        let pods: usize = members.iter().map(|it| it.most_pods() as usize).sum();
        for member in members {
            let (version, workload) = (member.latest(), member.latest().workload());
            if !version.is_live() || workload.is_daemon_set() || self.distinguishes_nodes(workload)
            {
                return None;
            }
            let own = cluster_state.pods.owned_by(&workload.as_owner());
            listed.extend(own.iter().filter_map(|pod| cluster_state.node_held_by(pod)));
        }
        listed.extend(self.kinds.iter().flat_map(|kind| kind.iter().take(2 * pods + SPARE_NODES)));
        (listed.len() * 2 < cluster_state.nodes().len()).then(|| Vec::from_iter(listed))
    }

    fn distinguishes_nodes(&self, workload: &Workload) -> bool {
        let constraints = &workload.placement;
        let terms = || {
            constraints.node_terms.iter().chain(workload.pvcs.iter().flat_map(|it| &it.node_terms))
        };
        let in_terms =
            terms().flat_map(|it| it.match_expressions.iter().flatten()).map(|it| &it.key);
        let mut keys = constraints
            .spread
            .iter()
            .map(|it| &it.topology_key)
            .chain(constraints.node_selector.keys())
            .chain(in_terms);
        constraints.node_name.is_some()
            || terms().any(|it| it.match_fields.is_some())
            || keys.any(|it| self.fine_labels.contains(it))
    }
}
