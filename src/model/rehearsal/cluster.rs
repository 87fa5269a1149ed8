//! A running cluster, with the nodes that may join it, reduced to the numbers that a run reads.

use std::ops::{Index, IndexMut, Range};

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
    pub method: Method,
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
    /// Few pods differ in what they ask of a node, so they share these.
    pub views: Vec<NodeFits>,
    pub reaches: Vec<Vec<bool>>,
    pub pdbs: Vec<GuardingPdb<'a>>,
    pub lowest_priority: i64,
}

/// For each node, an amount of each resource. They lie in one list, as every placement reads hundreds.
#[derive(Clone)]
pub struct Amounts {
    resources: usize,
    all: Vec<u64>,
}

pub struct NamedPod<'a> {
    pub running: &'a RunningPod<'a>,
    pub group: usize,
    /// Where it is at first, or where it comes when that node joins.
    pub node: Option<usize>,
    pub stays: bool,
    pub priority: i64,
    pub requests: Vec<u64>,
    pub view: usize,
    /// Each PVC that not every node can reach, with an index into `RehearsedCluster::reaches`.
    pub volumes: Vec<(&'a str, usize)>,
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
    pub(super) fn new(rehearsal: &'a Rehearsal<'a>, method: Method, fix: &ClusterFix) -> Self {
        let &Rehearsal { release, groups, ref relations, ref keys, .. } = rehearsal;
        let own = release.cluster_state.nodes();
        let mut copied =
            if method == Method::Replace { Vec::from_iter(0..own.len()) } else { Vec::new() };
        let first_spare = own.len() + copied.len();
        copied.extend(&fix.spare_nodes);
        let copies = copied.iter().enumerate().map(|(position, &it)| {
            let suffix = if own.len() + position < first_spare {
                "new".into()
            } else {
                format!("spare-{position}")
            };
            node_like(&own[it], &suffix)
        });
        let nodes = Vec::from_iter(own.iter().cloned().chain(copies));
        let mut order = Vec::from_iter(0..own.len());
        order.sort_by_key(|&it| &own[it].name);

        let mut resources = IndexSet::from([Resource::Cpu, Resource::Memory]);
        for group in groups {
            resources.extend(group.pods[0].pod_resources.requests.iter().map(|(it, _)| it.clone()));
        }
        let allocatable_on = |node| {
            Vec::from_iter(
                resources
                    .iter()
                    .map(|it| release.cluster_state.allocatable(node, it).unwrap_or(u64::MAX)),
            )
        };
        let mut cluster = Self {
            method,
            order,
            spares: first_spare..nodes.len(),
            allocatable: Amounts {
                resources: resources.len(),
                all: (0..own.len())
                    .chain(copied.iter().copied())
                    .flat_map(allocatable_on)
                    .collect(),
            },
            resources,
            domains: keys.iter().map(|key| domains(*key, &Vec::from_iter(&nodes))).collect(),
            nodes,
            groups,
            relations,
            members: Vec::new(),
            pods: Vec::new(),
            views: Vec::new(),
            reaches: Vec::new(),
            pdbs: Vec::new(),
            lowest_priority: i64::MAX,
        };
        cluster.add_pods(release, &copied);
        cluster.add_pdbs(release);
        cluster
    }

    /// `copied` has the original of each node that may join.
    fn add_pods(&mut self, release: &'a Release<'a>, copied: &[usize]) {
        let own_nodes = self.order.len();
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
            let view = *views.entry(if stays { None } else { Some(asks) }).or_insert_with(|| {
                let placement =
                    Placement { node_name: node_name.cloned(), ..group.placement.clone() };
                self.views.push(NodeFits::of(&placement, group, release, &self.nodes));
                self.views.len() - 1
            });
            for &running in &group.pods {
                let node = release.cluster_state.node_held_by(running);
                let mut volumes = Vec::new();
                for (pvc, terms) in
                    volumes_of(running, group, release, node.map(|it| &self.nodes[it]))
                {
                    let reach = *reaches.entry(terms).or_insert_with_key(|terms| {
                        let eligibility =
                            Eligibility::new(group.placement, release.cluster_state.cluster);
                        self.reaches.push(
                            self.nodes
                                .iter()
                                .map(|it| eligibility.any_term_matches(terms, it) == Answer::Yes)
                                .collect(),
                        );
                        self.reaches.len() - 1
                    });
                    volumes.push((pvc, reach));
                }
                let nothing = Resources::default();
                let in_template = group.workload.map_or(&nothing, |it| &it.pod_resources.requests);
                let amount =
                    |it| running.pod_resources.requests.amount(it).max(in_template.amount(it));
                let (requests, priority) = (
                    Vec::from_iter(self.resources.iter().map(amount)),
                    running.pod_resources.priority,
                );
                // A node that joins gets the same DaemonSets' pods as the one that it is like.
                let like = match node {
                    Some(node) if stays => &copies[node][..],
                    _ => &[],
                };
                for node in std::iter::once(node).chain(like.iter().copied().map(Some)) {
                    let (requests, volumes) = (requests.clone(), volumes.clone());
                    self.pods.push(NamedPod {
                        running,
                        group: index,
                        node,
                        stays,
                        priority,
                        requests,
                        view,
                        volumes,
                        pdbs: Vec::new(),
                    });
                }
                if !stays {
                    self.lowest_priority = self.lowest_priority.min(priority);
                }
            }
            self.members.push(first..self.pods.len());
        }
    }

    fn add_pdbs(&mut self, release: &'a Release<'a>) {
        let positions: HashMap<_, _> = self
            .pods
            .iter()
            .enumerate()
            .rev()
            .map(|(index, it)| (&it.running.object.id, index))
            .collect();
        for (index, pdb) in release.inventory.pdbs.iter().enumerate() {
            let selected =
                release.cluster_state.pods.selected_by(pdb.namespace, pdb.selector.as_ref());
            let state = PdbState::of(release, index, &selected);
            let pods = Vec::from_iter(
                selected.iter().filter_map(|it| positions.get(&it.object.id).copied()),
            );
            pods.iter().for_each(|&pod| self.pods[pod].pdbs.push(index));
            // The status of a PDB that has just seen an eviction lags, so its pods say more.
            let counted = state
                .status
                .healthy
                .saturating_sub(u32::try_from(selected.len()).unwrap_or(u32::MAX));
            let can_count = !matches!(state.cause, Cause::CountFailed(_));
            self.pdbs.push(GuardingPdb {
                pdb,
                expected: state.status.expected,
                can_count,
                healthy_elsewhere: counted,
                pods,
            });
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

impl NodeFits {
    fn of(
        placement: &Placement,
        group: &PodGroup,
        release: &Release,
        nodes: &[ClusterNode],
    ) -> Self {
        let eligibility = Eligibility::new(placement, release.cluster_state.cluster);
        let fit = |node: &ClusterNode| {
            let liked = group
                .preferences
                .nodes
                .iter()
                .filter(|(_, term)| eligibility.term_matches(term, node) == Answer::Yes);
            NodeFit {
                is_selected: eligibility.selects(node) == Answer::Yes,
                taint: node.taints.iter().position(|it| !eligibility.tolerates(it)),
                liking: liked.map(|(weight, _)| weight).sum(),
                dislikes: node.taints.iter().filter(|it| eligibility.dislikes(it)).count() as i64,
            }
        };
        let fits = Vec::from_iter(nodes.iter().map(fit));
        let has_preferences = fits.iter().any(|it| it.liking + it.dislikes > 0);
        Self {
            tolerates_cordon: eligibility.tolerates(&no_schedule(CORDON)),
            has_preferences,
            fits,
        }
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
    node: Option<&ClusterNode>,
) -> Vec<(&'a str, Vec<NodeSelectorTerm>)> {
    let pvcs = release.inventory.pvcs_of(pod.object.node.at("spec"), pod.namespace);
    let volume_affinity = group.workload.and_then(|it| it.volume_affinity.as_ref());
    let mut volumes = Vec::from_iter(
        pvcs.iter()
            .filter(|it| !it.node_terms.is_empty())
            .map(|it| (it.name, it.node_terms.clone())),
    );
    let unknown = pvcs.iter().find(|it| it.mode == AccessMode::Unknown).map(|it| (it.name, ZONE));
    if let Some((pvc, label)) = volume_affinity.map(|it| (it.pvc, &*it.label)).or(unknown)
        && volumes.is_empty()
        && let Some(place) = node.and_then(|it| it.labels.get(label))
    {
        volumes.push((pvc, nodes_with_label(label, vec![place.clone()])));
    }
    volumes
}
