//! The filter plugins: which nodes can take a pod.

use super::{Domain, PodsByDomain, Rule, RuleKind};

/// Why a node does not take a pod.
#[derive(Clone, Copy)]
pub enum Refusal<'s> {
    NotSelected,
    Taint(&'s str),
    Cordoned,
    Down,
    VolumeUnreachable(&'s str),
    NoSpareVolume(&'s str),
    /// A DaemonSet made the pod for another node.
    ForAnotherNode,
    NoRoom,
    /// The node lacks the rule's topology key.
    MissingLabel(&'s Rule<'s>),
    Rule(&'s Rule<'s>),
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
    fn untolerated_taint(&self, node: usize) -> Option<Refusal<'s>>;
    fn unreachable_claim(&self, node: usize) -> Option<&'s str>;
    /// Follows `NodeResourcesFit`.
    fn fits_requests(&self, node: usize) -> bool;
    /// The pods that the constraint at this position counts, as a node and a number of pods.
    fn counted_pods(&self, position: usize) -> impl Iterator<Item = (usize, u32)>;

    /// The filters that no other pod bears on, so that no preemption can help.
    fn refusal_by_node(&self, node: usize) -> Option<Refusal<'s>> {
        if !self.is_selected(node) {
            return Some(Refusal::NotSelected);
        }
        let by_volume = || self.unreachable_claim(node).map(Refusal::VolumeUnreachable);
        self.untolerated_taint(node).or_else(by_volume)
    }
}

pub struct Filters<'s, N> {
    nodes: N,
    states: Vec<PreFilterState<'s>>,
}

/// What one constraint needs to know of the whole cluster.
struct PreFilterState<'s> {
    rule: &'s Rule<'s>,
    pods: PodsByDomain,
    /// Whether the constraint would count the pod that is being placed.
    counts_itself: bool,
    /// For a spread constraint, the pods in the emptiest domain.
    global_minimum: u32,
}

impl<'s, N: Nodes<'s>> Filters<'s, N> {
    /// `rules` are those of the pod, and `own_group` is the group of pods that it belongs to.
    pub fn new(nodes: N, rules: &'s [Rule<'s>], own_group: usize) -> Self {
        let mut states = Vec::new();
        for (position, rule) in rules.iter().enumerate() {
            let is_included = |node: usize| {
                rule.kind != RuleKind::Spread
                    || (nodes.copies(node) > 0
                        && rule.includes_node(
                            nodes.is_selected(node),
                            nodes.untolerated_taint(node).is_some(),
                        )
                        && Rule::has_every_spread_key(rules, |key| nodes.domain(key, node)))
            };
            let mut pods = PodsByDomain::default();
            for (node, count) in nodes.counted_pods(position) {
                if count > 0 && is_included(node) {
                    pods.add(nodes.domain(rule.key, node), node, count, nodes.copies(node));
                }
            }
            let mut global_minimum = 0;
            if rule.kind == RuleKind::Spread {
                let (mut fewest, included) =
                    (u32::MAX, (0..nodes.count()).filter(|&it| is_included(it)));
                let domains = Domain::count(included.map(|node| {
                    let domain = nodes.domain(rule.key, node);
                    fewest = fewest.min(pods.get(domain, node).unwrap_or(u32::MAX));
                    (domain, nodes.copies(node))
                }));
                if domains >= rule.min_domains().max(1) {
                    global_minimum = fewest;
                }
            }
            let counts_itself = rule.targets.contains(&own_group);
            states.push(PreFilterState { rule, pods, counts_itself, global_minimum });
        }
        Self { nodes, states }
    }

    /// The first filter that a node fails. A lack of resources comes last, so that a node which
    /// fails on it is one where preemption can help.
    pub fn refusal(&self, node: usize) -> Option<Refusal<'s>> {
        if let Some(refusal) = self.nodes.refusal_by_node(node) {
            return Some(refusal);
        }
        for state in &self.states {
            let here = state.pods.get(self.nodes.domain(state.rule.key, node), node);
            if let Some(refusal) = state.refusal(here) {
                return Some(refusal);
            }
        }
        if self.nodes.fits_requests(node) { None } else { Some(Refusal::NoRoom) }
    }
}

impl<'s> PreFilterState<'s> {
    /// Follows the filters of `InterPodAffinity`, `NodePorts` and `PodTopologySpread`. `here` is the
    /// number of counted pods in a node's domain, if it is in one.
    fn refusal(&self, here: Option<u32>) -> Option<Refusal<'s>> {
        let Some(here) = here else {
            return (!self.rule.is_exclusive()).then_some(Refusal::MissingLabel(self.rule));
        };
        let is_allowed = match self.rule.kind {
            // The first of the pods that want to be together may go anywhere.
            RuleKind::Affinity => here > 0 || (self.pods.is_empty() && self.counts_itself),
            RuleKind::Spread => {
                let skew =
                    (here + u32::from(self.counts_itself)).saturating_sub(self.global_minimum);
                skew <= self.rule.max_skew()
            }
            _ => here == 0,
        };
        (!is_allowed).then_some(Refusal::Rule(self.rule))
    }
}
