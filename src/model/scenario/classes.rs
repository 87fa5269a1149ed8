//! Grouping the nodes that no rule can tell apart.

use foldhash::HashMap;
use foldhash::fast::RandomState;
use indexmap::IndexMap;

use super::survey::Survey;
use super::{Fit, Revision, Template};
use crate::model::play::{Host, Pods, Status};
use crate::model::scheduler::Domain;

pub struct NodeClass<'a> {
    /// Indexes into the cluster's nodes.
    pub nodes: Vec<usize>,
    pub status: Status,
    /// For each topology key.
    pub domains: Vec<Domain>,
    /// For each template.
    pub fits: Vec<Fit<'a>>,
    /// For each template and resource, what the simulated pods may take. Empty if room is not tracked.
    pub room: Vec<Vec<u64>>,
    /// For each template, the pods that each of the nodes has at first.
    pub pods: Vec<Pods>,
    pub reserved: Vec<u32>,
}

impl NodeClass<'_> {
    /// One of its nodes as it is at first. `class` is its own index.
    pub fn host(&self, class: usize) -> Host {
        Host {
            class,
            status: self.status,
            pods: self.pods.clone(),
            reserved: self.reserved.clone(),
        }
    }
}

#[derive(PartialEq, Eq, Hash)]
struct Likeness<'s, 'a> {
    status: Status,
    domains: Vec<Domain>,
    fits: Vec<&'s Fit<'a>>,
    room: Vec<Vec<u64>>,
    pods: Option<&'s Vec<Pods>>,
    reserved: Option<&'s Vec<u32>>,
}

pub fn of<'a>(
    templates: &[Template<'a>],
    survey: &Survey<'a>,
    vacant: &[Vec<usize>],
    is_room_tracked: bool,
) -> Vec<NodeClass<'a>> {
    let running = running_pods(templates, survey);
    let has_pins = templates.iter().any(|template| template.pinning.is_some());
    let none_reserved = vec![0; if has_pins { vacant.len() } else { 0 }];
    let mut reserved: HashMap<usize, Vec<u32>> = HashMap::default();
    for (workload, nodes) in vacant.iter().enumerate() {
        for &node in nodes {
            reserved.entry(node).or_insert_with(|| none_reserved.clone())[workload] += 1;
        }
    }
    let shapes = shapes(templates);
    let mut alike: IndexMap<Likeness, Vec<usize>, RandomState> = IndexMap::default();
    for (index, (node, in_cluster)) in survey.nodes.iter().zip(&survey.indexes).enumerate() {
        let mut room = Vec::new();
        if is_room_tracked && !survey.resources.is_empty() {
            room.extend(survey.free.iter().map(|free| usable_part(&free[index], &shapes)));
        }
        let likeness = Likeness {
            status: if node.is_down() { Status::Down } else { Status::Up },
            domains: survey.domains.iter().map(|domains| domains[index]).collect(),
            fits: survey.fits.iter().map(|fits| &fits[index]).collect(),
            room,
            pods: running.get(in_cluster),
            reserved: reserved.get(in_cluster),
        };
        alike.entry(likeness).or_default().push(*in_cluster);
    }
    let class = |(likeness, nodes): (Likeness<'_, 'a>, Vec<usize>)| NodeClass {
        nodes,
        status: likeness.status,
        domains: likeness.domains,
        fits: likeness.fits.into_iter().cloned().collect(),
        room: likeness.room,
        pods: likeness.pods.cloned().unwrap_or_else(|| vec![Pods::default(); templates.len()]),
        reserved: likeness.reserved.unwrap_or(&none_reserved).clone(),
    };
    alike.into_iter().map(class).collect()
}

/// For each node that has any, the pods of live workloads.
fn running_pods(templates: &[Template], survey: &Survey) -> HashMap<usize, Vec<Pods>> {
    let mut on_nodes: HashMap<usize, Vec<Pods>> = HashMap::default();
    for (index, template) in templates.iter().enumerate() {
        if template.revision == Revision::New || !template.version.is_live() {
            continue;
        }
        let surroundings = template.version.release.surroundings;
        for pod in surroundings.pods.owned_by(&template.spec().as_owner()) {
            let Some(node) = surroundings.node_held_by(pod) else { continue };
            // A DaemonSet's pod that stays on a node which was tainted later is not one that it wants.
            let is_eligible = survey
                .indexes
                .binary_search(&node)
                .is_ok_and(|it| survey.fits[index][it].is_eligible());
            let is_wanted = is_eligible || surroundings.nodes()[node].is_down();
            if template.spec().is_daemon_set() && !is_wanted {
                continue;
            }
            let pods = &mut on_nodes
                .entry(node)
                .or_insert_with(|| vec![Pods::default(); templates.len()])[index];
            // A pod on a node that is down is evicted within minutes, and then stays Terminating.
            if surroundings.nodes()[node].is_down() {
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
struct Shape<'t> {
    requests: &'t [u64],
    most_on_a_node: u64,
}

fn shapes<'t>(templates: &'t [Template]) -> Vec<Shape<'t>> {
    let mut shapes: Vec<Shape> = Vec::new();
    for template in templates {
        let versions = templates.iter().filter(|other| other.workload == template.workload);
        // Every pod can be shutting down while its replacement runs.
        let replicas = versions.map(|it| it.version.replicas).max().unwrap_or(0);
        let most = 2 * u64::from(if template.spec().is_daemon_set() { 1 } else { replicas });
        match shapes.iter_mut().find(|shape| shape.requests == template.requests) {
            Some(shape) => shape.most_on_a_node += most,
            None => shapes.push(Shape { requests: &template.requests, most_on_a_node: most }),
        }
    }
    shapes
}

/// Rounds a node's free room down to what the pods could fill, so that real nodes fall into few
/// classes. For pods of 500m, nodes with 1100m and with 1400m free both hold two: both get 1000m.
fn usable_part(free: &[u64], shapes: &[Shape]) -> Vec<u64> {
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
