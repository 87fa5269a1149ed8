//! A running cluster, with the nodes that may join it, reduced to the numbers that a run reads.

use std::ops::{Index, IndexMut, Range};
use std::sync::Arc;

use foldhash::HashMap;
use indexmap::IndexSet;

use super::groups::{PodGroup, Relations};
use super::{ClusterFix, Method, Rehearsal};
use crate::kube::topology::{CORDON, ClusterNode, HOSTNAME, ZONE, no_schedule};
use crate::kube::{NodeSelectorTerm, Placement, Resource, Resources};
use crate::model::Release;
use crate::model::blocked_nodes::{Cause, PdbState};
use crate::model::eligibility::{Answer, Eligibility};
use crate::model::inventory::{AccessMode, Pdb, RunningPod, nodes_with_label};
use crate::model::scheduler::{Domain, domains};

/// The positions of the two resources that the scores are about.
pub const CPU: usize = 0;
pub const MEMORY: usize = 1;

pub struct RehearsedCluster<'a> {
    pub release: &'a Release<'a>,
    pub method: Method,
    /// What is changed before the upgrade begins.
    pub fix: ClusterFix,
    /// The cluster's own come first. Then come their replacements, if any, and then the spare ones.
    pub nodes: Vec<ClusterNode>,
    /// The cluster's own, by name.
    pub order: Vec<usize>,
    pub spares: Range<usize>,
    pub resources: IndexSet<Resource>,
    pub allocatable: Amounts,
    /// For each topology key and node.
    pub domains: Vec<Vec<Domain>>,
    pub groups: &'a [PodGroup<'a>],
    pub relations: &'a [Relations<'a>],
    /// For each pod group.
    pub members: Vec<Range<usize>>,
    pub pods: Vec<NamedPod<'a>>,
    pub pdbs: Vec<GuardingPdb<'a>>,
    pub lowest_priority: i64,
}

/// For each node, an amount of each resource. They lie in one list, as every placement reads hundreds.
#[derive(Clone)]
pub struct Amounts {
    resources: usize,
    all: Vec<u64>,
}

#[derive(Clone)]
pub struct NamedPod<'a> {
    pub running: &'a RunningPod<'a>,
    pub group: usize,
    /// Where it is at first, or where it comes when that node joins.
    pub node: Option<usize>,
    pub stays: bool,
    pub priority: i64,
    pub requests: Vec<u64>,
    /// Few pods differ in what they ask of a node, so they share these.
    pub view: Arc<NodeFits>,
    /// Each PVC that not every node can reach, with whether each node does.
    pub volumes: Vec<(&'a str, Arc<[bool]>)>,
    pub pdbs: Vec<usize>,
}

/// How the nodes look to a pod, whatever runs on them.
pub struct NodeFits {
    pub tolerates_cordon: bool,
    pub has_preferences: bool,
    pub fits: Vec<NodeFit>,
}

#[derive(Clone, Copy)]
pub struct NodeFit {
    pub is_selected: bool,
    /// The position of a taint that is not tolerated.
    pub taint: Option<usize>,
    /// The weights of the preferred node affinity, and the `PreferNoSchedule` taints.
    pub liking: i64,
    pub dislikes: i64,
}

pub struct GuardingPdb<'a> {
    pub pdb: &'a Pdb<'a>,
    pub expected: u32,
    pub can_count: bool,
    pub healthy_elsewhere: u32,
    pub pods: Vec<usize>,
}

impl<'a> RehearsedCluster<'a> {
    pub(super) fn new(rehearsal: &'a Rehearsal<'a>, method: Method, fix: ClusterFix) -> Self {
        let &Rehearsal { release, groups, ref relations, ref keys, .. } = rehearsal;
        let own = release.cluster_state.nodes();
        let mut copied =
            if method == Method::Replace { Vec::from_iter(0..own.len()) } else { Vec::new() };
        let first_spare = own.len() + copied.len();
        copied.extend(&fix.spare_nodes);
        let copies = copied.iter().enumerate().map(|(position, &it)| {
            let is_spare = own.len() + position >= first_spare;
            node_like(&own[it], &if is_spare { format!("spare-{position}") } else { "new".into() })
        });
        let nodes = Vec::from_iter(own.iter().cloned().chain(copies));
        let mut order = Vec::from_iter(0..own.len());
        order.sort_by_key(|&it| &own[it].name);

        let mut resources = IndexSet::from([Resource::Cpu, Resource::Memory]);
        for group in groups {
            resources.extend(group.pods[0].pod_resources.requests.iter().map(|(it, _)| it.clone()));
        }
        let mut all = Vec::new();
        for node in (0..own.len()).chain(copied.iter().copied()) {
            let allocatable = |it| release.cluster_state.allocatable(node, it).unwrap_or(u64::MAX);
            all.extend(resources.iter().map(allocatable));
        }
        let mut cluster = Self {
            release,
            method,
            fix,
            order,
            spares: first_spare..nodes.len(),
            allocatable: Amounts { resources: resources.len(), all },
            resources,
            domains: keys.iter().map(|key| domains(*key, &Vec::from_iter(&nodes))).collect(),
            nodes,
            groups,
            relations,
            members: Vec::new(),
            pods: Vec::new(),
            pdbs: Vec::new(),
            lowest_priority: i64::MAX,
        };
        cluster.add_pods(&copied);
        cluster.add_pdbs();
        cluster
    }

    /// `copied` has the original of each node that may join.
    fn add_pods(&mut self, copied: &[usize]) {
        let (release, own_nodes) = (self.release, self.order.len());
        let mut copies = vec![Vec::new(); own_nodes];
        copied.iter().enumerate().for_each(|(position, &it)| copies[it].push(own_nodes + position));
        let (mut views, mut reaches) = (HashMap::default(), HashMap::default());
        for (index, group) in self.groups.iter().enumerate() {
            let (first, stays) = (self.pods.len(), group.pods[0].stays_in_a_drain());
            let Placement { node_name, node_selector, node_terms, tolerations, .. } =
                group.placement;
            // Every running pod has a node's name, so only one in a pod template says where it must go.
            let node_name = if group.workload.is_some() { node_name.as_ref() } else { None };
            let asks =
                (node_name, node_selector, node_terms, tolerations, &group.preferences.nodes);
            let view = views.entry(if stays { None } else { Some(asks) }).or_insert_with(|| {
                let placement =
                    Placement { node_name: node_name.cloned(), ..group.placement.clone() };
                Arc::new(self.fits_of(&placement, group))
            });
            for &running in &group.pods {
                let node = release.cluster_state.node_held_by(running);
                let mut volumes = Vec::new();
                for (pvc, terms) in volumes_of(running, group, release, node) {
                    let reach =
                        reaches.entry(terms).or_insert_with_key(|it| self.reach_of(it, group));
                    volumes.push((pvc, Arc::clone(reach)));
                }
                let nothing = Resources::default();
                let in_template = group.workload.map_or(&nothing, |it| &it.pod_resources.requests);
                let amount =
                    |it| running.pod_resources.requests.amount(it).max(in_template.amount(it));
                let priority = running.pod_resources.priority;
                let original = self.pods.len();
                self.pods.push(NamedPod {
                    running,
                    group: index,
                    node,
                    stays,
                    priority,
                    requests: self.resources.iter().map(amount).collect(),
                    view: Arc::clone(view),
                    volumes,
                    pdbs: Vec::new(),
                });
                // A node that joins gets the same DaemonSets' pods as the one that it is like.
                if stays && let Some(node) = node {
                    for &copy in &copies[node] {
                        self.pods
                            .push(NamedPod { node: Some(copy), ..self.pods[original].clone() });
                    }
                }
                if !stays {
                    self.lowest_priority = self.lowest_priority.min(priority);
                }
            }
            self.members.push(first..self.pods.len());
        }
    }

    fn fits_of(&self, placement: &Placement, group: &PodGroup) -> NodeFits {
        let eligibility = Eligibility::new(placement, self.release.cluster_state.cluster);
        let fit = |node: &ClusterNode| {
            let terms = group.preferences.nodes.iter();
            let liked =
                terms.filter(|(_, term)| eligibility.term_matches(term, node) == Answer::Yes);
            NodeFit {
                is_selected: eligibility.selects(node) == Answer::Yes,
                taint: node.taints.iter().position(|it| !eligibility.tolerates(it)),
                liking: liked.map(|(weight, _)| weight).sum(),
                dislikes: node.taints.iter().filter(|it| eligibility.dislikes(it)).count() as i64,
            }
        };
        let fits = Vec::from_iter(self.nodes.iter().map(fit));
        let has_preferences = fits.iter().any(|it| it.liking + it.dislikes > 0);
        let tolerates_cordon = eligibility.tolerates(&no_schedule(CORDON));
        NodeFits { tolerates_cordon, has_preferences, fits }
    }

    /// Whether each node can reach a volume.
    fn reach_of(&self, terms: &[NodeSelectorTerm], group: &PodGroup) -> Arc<[bool]> {
        let eligibility = Eligibility::new(group.placement, self.release.cluster_state.cluster);
        self.nodes.iter().map(|it| eligibility.any_term_matches(terms, it) == Answer::Yes).collect()
    }

    fn add_pdbs(&mut self) {
        let ids = self.pods.iter().map(|it| &it.running.object.id).enumerate();
        let positions: HashMap<_, _> = ids.rev().map(|(index, id)| (id, index)).collect();
        let running = &self.release.cluster_state.pods;
        for (index, pdb) in self.release.inventory.pdbs.iter().enumerate() {
            let selected = running.selected_by(pdb.namespace, pdb.selector.as_ref());
            let PdbState { status, cause, .. } = PdbState::of(self.release, index, &selected);
            let pods = selected.iter().filter_map(|it| positions.get(&it.object.id).copied());
            let pods = Vec::from_iter(pods);
            pods.iter().for_each(|&pod| self.pods[pod].pdbs.push(index));
            // The status of a PDB that has just seen an eviction lags, so its pods say more.
            let healthy_elsewhere =
                status.healthy.saturating_sub(selected.len().try_into().unwrap_or(u32::MAX));
            let (expected, can_count) = (status.expected, !matches!(cause, Cause::CountFailed(_)));
            self.pdbs.push(GuardingPdb { pdb, expected, can_count, healthy_elsewhere, pods });
        }
    }
}

impl Index<usize> for Amounts {
    type Output = [u64];

    fn index(&self, node: usize) -> &[u64] {
        &self.all[node * self.resources..][..self.resources]
    }
}

impl IndexMut<usize> for Amounts {
    fn index_mut(&mut self, node: usize) -> &mut [u64] {
        &mut self.all[node * self.resources..][..self.resources]
    }
}

/// A new node of the same kind and zone, which is neither cordoned nor down.
fn node_like(original: &ClusterNode, suffix: &str) -> ClusterNode {
    let mut node = ClusterNode { name: format!("{}-{suffix}", original.name), ..original.clone() };
    node.taints.retain(|taint| !taint.key.starts_with("node.kubernetes.io/"));
    // Drivers of local volumes have labels of their own that name the node.
    let hostname = original.labels.get(HOSTNAME).unwrap_or(&original.name);
    for value in node.labels.values_mut().filter(|it| *it == hostname || **it == original.name) {
        value.clone_from(&node.name);
    }
    node
}

/// The nodes that can reach each of a pod's volumes. One that is not in the input is taken to stay
/// where the workload's PVCs say, or else in its zone.
fn volumes_of<'a>(
    pod: &RunningPod<'a>,
    group: &PodGroup<'a>,
    release: &Release<'a>,
    node: Option<usize>,
) -> Vec<(&'a str, Vec<NodeSelectorTerm>)> {
    let pvcs = release.inventory.pvcs_of(pod.object.node.at("spec"), pod.namespace);
    let volume_affinity = group.workload.and_then(|it| it.volume_affinity.as_ref());
    let bound = pvcs.iter().filter(|it| !it.node_terms.is_empty());
    let mut volumes = Vec::from_iter(bound.map(|it| (it.name, it.node_terms.clone())));
    let unknown = pvcs.iter().find(|it| it.mode == AccessMode::Unknown).map(|it| (it.name, ZONE));
    if let Some((pvc, label)) = volume_affinity.map(|it| (it.pvc, &*it.label)).or(unknown)
        && volumes.is_empty()
        && let Some(place) = node.and_then(|it| release.cluster_state.nodes()[it].labels.get(label))
    {
        volumes.push((pvc, nodes_with_label(label, vec![place.clone()])));
    }
    volumes
}
