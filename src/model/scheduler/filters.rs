//! The filter plugins: which nodes can take a pod.

use super::{Constraint, ConstraintKind, Domain, PodsByDomain};

/// Why a node does not take a pod.
#[derive(Clone, Copy)]
pub enum FailedFilter<'s> {
    NotSelected,
    Taint(&'s str),
    Cordoned,
    Down,
    VolumeUnreachable(&'s str),
    NoSpareVolume(&'s str),
    /// A DaemonSet made the pod for another node.
    ForAnotherNode,
    Insufficient,
    /// The node lacks the constraint's topology key.
    MissingLabel(&'s Constraint<'s>),
    Constraint(&'s Constraint<'s>),
}

/// The nodes, as one pending pod sees them.
pub trait Nodes<'s> {
    fn count(&self) -> usize;
    /// How many like nodes an index stands for. It is 0 for a node that is not in the cluster now.
    fn copies(&self, node: usize) -> u32;
    fn domain(&self, key: usize, node: usize) -> Domain;
    /// By the node selector and the node affinity.
    fn is_selected(&self, node: usize) -> bool;
    /// A cordon and an outage are taints too.
    fn untolerated_taint(&self, node: usize) -> Option<FailedFilter<'s>>;
    fn unreachable_pvc(&self, node: usize) -> Option<&'s str>;
    /// Follows `NodeResourcesFit`.
    fn fits_requests(&self, node: usize) -> bool;
    /// The pods that the constraint at this position counts, as a node and a number of pods.
    fn counted_pods(&self, position: usize) -> impl Iterator<Item = (usize, u32)>;

    /// The filters that no other pod bears on, so that no preemption can help.
    #[inline]
    fn failed_node_filter(&self, node: usize) -> Option<FailedFilter<'s>> {
        if !self.is_selected(node) {
            return Some(FailedFilter::NotSelected);
        }
        let by_volume = || self.unreachable_pvc(node).map(FailedFilter::VolumeUnreachable);
        self.untolerated_taint(node).or_else(by_volume)
    }
}

pub struct Filters<'s, N> {
    nodes: N,
    states: Vec<PreFilterState<'s>>,
}

/// What one constraint needs to know of the whole cluster.
struct PreFilterState<'s> {
    constraint: &'s Constraint<'s>,
    pods: PodsByDomain,
    /// Whether the constraint would count the pod that is being placed.
    counts_itself: bool,
    /// For a spread constraint, the pods in the emptiest domain.
    global_minimum: u32,
}

impl<'s, N: Nodes<'s>> Filters<'s, N> {
    /// `constraints` are those of the pod, and `own_group` is the group of pods that it belongs to.
    pub fn new(nodes: N, constraints: &'s [Constraint<'s>], own_group: usize) -> Self {
        let mut states = Vec::new();
        for (position, constraint) in constraints.iter().enumerate() {
            let is_included = |node: usize| {
                constraint.kind != ConstraintKind::Spread
                    || (nodes.copies(node) > 0
                        && constraint.includes_node(
                            nodes.is_selected(node),
                            nodes.untolerated_taint(node).is_some(),
                        )
                        && Constraint::has_every_spread_key(constraints, |key| {
                            nodes.domain(key, node)
                        }))
            };
            let mut pods = PodsByDomain::default();
            for (node, count) in nodes.counted_pods(position) {
                if count > 0 && is_included(node) {
                    pods.add(nodes.domain(constraint.key, node), node, count, nodes.copies(node));
                }
            }
            let mut global_minimum = 0;
            if constraint.kind == ConstraintKind::Spread {
                let (mut fewest, included) =
                    (u32::MAX, (0..nodes.count()).filter(|&it| is_included(it)));
                let domains = Domain::count(included.map(|node| {
                    let domain = nodes.domain(constraint.key, node);
                    fewest = fewest.min(pods.get(domain, node).unwrap_or(u32::MAX));
                    (domain, nodes.copies(node))
                }));
                if domains >= constraint.min_domains().max(1) {
                    global_minimum = fewest;
                }
            }
            let counts_itself = constraint.targets.contains(&own_group);
            states.push(PreFilterState { constraint, pods, counts_itself, global_minimum });
        }
        Self { nodes, states }
    }

    /// The first filter that a node fails. A lack of resources comes last, so that a node which
    /// fails on it is one where preemption can help.
    #[inline]
    pub fn refusal(&self, node: usize) -> Option<FailedFilter<'s>> {
        if let Some(refusal) = self.nodes.failed_node_filter(node) {
            return Some(refusal);
        }
        for state in &self.states {
            let here = state.pods.get(self.nodes.domain(state.constraint.key, node), node);
            if let Some(refusal) = state.refusal(here) {
                return Some(refusal);
            }
        }
        if self.nodes.fits_requests(node) { None } else { Some(FailedFilter::Insufficient) }
    }
}

impl<'s> PreFilterState<'s> {
    /// Follows the filters of `InterPodAffinity`, `NodePorts` and `PodTopologySpread`. `here` is the
    /// number of counted pods in a node's domain, if it is in one.
    fn refusal(&self, here: Option<u32>) -> Option<FailedFilter<'s>> {
        let Some(here) = here else {
            return (!self.constraint.is_exclusive())
                .then_some(FailedFilter::MissingLabel(self.constraint));
        };
        let is_allowed = match self.constraint.kind {
            // The first of the pods that want to be together may go anywhere.
            ConstraintKind::Affinity => here > 0 || (self.pods.is_empty() && self.counts_itself),
            ConstraintKind::Spread => {
                let skew =
                    (here + u32::from(self.counts_itself)).saturating_sub(self.global_minimum);
                skew <= self.constraint.max_skew()
            }
            _ => here == 0,
        };
        (!is_allowed).then_some(FailedFilter::Constraint(self.constraint))
    }
}
