//! Grouping the nodes that no constraint can tell apart.

use foldhash::HashMap;
use foldhash::fast::RandomState;
use indexmap::IndexMap;

use super::survey::Survey;
use super::{Age, Fit, PodRevision, Scenario};
use crate::model::play::{Host, NodeStatus, Pods};
use crate::model::scheduler::Domain;

pub struct NodeClass<'a> {
    /// Indexes into the cluster's nodes.
    pub nodes: Vec<usize>,
    /// Each of them as it is at first.
    pub at_first: Host,
    /// For each topology key.
    pub domains: Vec<Domain>,
    /// For each revision.
    pub fits: Vec<Fit<'a>>,
    /// For each revision and resource, what the simulated pods may take. Empty if resources are not tracked.
    pub free: Vec<Vec<u64>>,
}

#[derive(PartialEq, Eq, Hash)]
struct Likeness<'s, 'a> {
    status: NodeStatus,
    domains: Vec<Domain>,
    fits: Vec<&'s Fit<'a>>,
    free: Vec<Vec<u64>>,
    pods: Option<&'s Vec<Pods>>,
    reserved: Option<&'s Vec<u32>>,
}

pub fn of<'a>(
    Scenario { revisions, survey, .. }: &Scenario<'a>,
    vacant: &[Vec<usize>],
    are_resources_tracked: bool,
) -> Vec<NodeClass<'a>> {
    let running = running_pods(revisions, survey);
    let has_fixed_domains = revisions.iter().any(|revision| revision.fixed_domain.is_some());
    let none_reserved = vec![0; if has_fixed_domains { vacant.len() } else { 0 }];
    let mut reserved: HashMap<usize, Vec<u32>> = HashMap::default();
    for (workload, nodes) in vacant.iter().enumerate() {
        for &node in nodes {
            reserved.entry(node).or_insert_with(|| none_reserved.clone())[workload] += 1;
        }
    }
    let shapes = shapes(revisions);
    let mut alike: IndexMap<Likeness, Vec<usize>, RandomState> = IndexMap::default();
    for (index, (node, in_cluster)) in survey.nodes.iter().zip(&survey.indexes).enumerate() {
        let mut free = Vec::new();
        if are_resources_tracked {
            free.extend(survey.free.iter().map(|free| usable_part(&free[index], &shapes)));
        }
        let likeness = Likeness {
            status: if node.is_down() { NodeStatus::Down } else { NodeStatus::Up },
            domains: survey.domains.iter().map(|domains| domains[index]).collect(),
            fits: survey.fits.iter().map(|fits| &fits[index]).collect(),
            free,
            pods: running.get(in_cluster),
            reserved: reserved.get(in_cluster),
        };
        alike.entry(likeness).or_default().push(*in_cluster);
    }
    let mut classes = Vec::new();
    let no_pods = vec![Pods::default(); revisions.len()];
    for (Likeness { status, domains, fits, free, pods, reserved }, nodes) in alike {
        let pods = pods.unwrap_or(&no_pods).clone();
        let reserved = reserved.unwrap_or(&none_reserved).clone();
        let at_first = Host { class: classes.len(), status, pods, reserved };
        let fits = fits.into_iter().cloned().collect();
        classes.push(NodeClass { nodes, at_first, domains, fits, free });
    }
    classes
}

/// For each node that has any, the pods of live workloads.
fn running_pods(revisions: &[PodRevision], survey: &Survey) -> HashMap<usize, Vec<Pods>> {
    let mut on_nodes: HashMap<usize, Vec<Pods>> = HashMap::default();
    for (index, revision) in revisions.iter().enumerate() {
        if revision.age == Age::New || !revision.version.is_live() {
            continue;
        }
        let cluster_state = revision.version.release.cluster_state;
        for pod in cluster_state.pods.owned_by(&revision.spec().as_owner()) {
            let Some(node) = cluster_state.node_held_by(pod) else { continue };
            // A DaemonSet's pod that stays on a node which was tainted later is not one that it wants.
            let position = survey.indexes.binary_search(&node);
            let is_eligible = position.is_ok_and(|it| survey.fits[index][it].is_eligible());
            let is_wanted = is_eligible || cluster_state.nodes()[node].is_down();
            if revision.spec().is_daemon_set() && !is_wanted {
                continue;
            }
            let pods = &mut on_nodes
                .entry(node)
                .or_insert_with(|| vec![Pods::default(); revisions.len()])[index];
            // A pod on a node that is down is evicted within minutes, and then stays Terminating.
            if cluster_state.nodes()[node].is_down() {
                pods.terminating += 1;
            } else if pod.is_ready {
                pods.ready += 1;
            } else {
                pods.starting += 1;
            }
        }
    }
    on_nodes
}

/// Pods with the same requests, and the most of them that one node can have.
struct PodShape<'t> {
    requests: &'t [u64],
    most_on_a_node: u64,
}

fn shapes<'t>(revisions: &'t [PodRevision]) -> Vec<PodShape<'t>> {
    let mut shapes: Vec<PodShape> = Vec::new();
    for revision in revisions {
        let versions = revisions.iter().filter(|other| other.workload == revision.workload);
        // Every pod can be shutting down while its replacement runs.
        let replicas = versions.map(|it| it.version.replicas).max().unwrap_or(0);
        let most = 2 * u64::from(if revision.spec().is_daemon_set() { 1 } else { replicas });
        match shapes.iter_mut().find(|shape| shape.requests == revision.requests) {
            Some(shape) => shape.most_on_a_node += most,
            None => shapes.push(PodShape { requests: &revision.requests, most_on_a_node: most }),
        }
    }
    shapes
}

/// Rounds a node's free resources down to what the pods could fill, so that real nodes fall into few
/// classes. For pods of 500m, nodes with 1100m and with 1400m free both hold two: both get 1000m.
fn usable_part(free: &[u64], shapes: &[PodShape]) -> Vec<u64> {
    let mut usable = vec![0_u64; free.len()];
    for shape in shapes {
        let by_resource =
            free.iter().zip(shape.requests).filter_map(|(free, each)| free.checked_div(*each));
        let pods = by_resource.fold(shape.most_on_a_node, u64::min);
        for (sum, each) in usable.iter_mut().zip(shape.requests) {
            *sum = sum.saturating_add(each.saturating_mul(pods));
        }
    }
    usable.iter().zip(free).map(|(usable, free)| *usable.min(free)).collect()
}
