//! The required constraints between pods, each with the pods that it counts.

use indexmap::IndexMap;

use super::{Domain, TopologyKey, TopologyKeys};
use crate::kube::{HostPort, Placement, TopologySpreadConstraint};
use crate::model::inventory::Selection;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ConstraintKind {
    AntiAffinity,
    /// The anti-affinity of a pod that is already there, which keeps this one out as well.
    ExistingAntiAffinity,
    Affinity,
    Spread,
    HostPort,
    /// A ReadWriteOncePod PVC.
    Pvc,
}

#[derive(PartialEq)]
pub struct Constraint<'a> {
    pub kind: ConstraintKind,
    /// The topology key, port or PVC, for messages.
    pub about: String,
    /// An index into the caller's topology keys.
    pub key: usize,
    /// The groups of pods that it counts.
    pub targets: Vec<usize>,
    /// A node for each pod that it counts and that never moves.
    pub fixed_pods: Vec<usize>,
    spread: Option<&'a TopologySpreadConstraint>,
}

/// Some pods, as the two fields of a constraint name them.
#[derive(Default)]
pub struct Counted {
    pub targets: Vec<usize>,
    pub fixed_pods: Vec<usize>,
}

/// The other pods, as seen from the pod whose constraints are wanted.
pub trait Neighbours<'a> {
    /// Those that every one of some selections of its own picks.
    fn picked_by(&self, selections: &[Selection]) -> Counted;
    /// Those whose anti-affinity picks it, by the topology key of their term.
    fn repelling(&self) -> IndexMap<&'a str, Counted>;
    fn holding(&self, port: &HostPort) -> Counted;
}

/// In the order in which a node is asked about them.
pub fn constraints_of<'a>(
    placement: &'a Placement,
    neighbours: &impl Neighbours<'a>,
    keys: &mut TopologyKeys<'a>,
) -> Vec<Constraint<'a>> {
    use ConstraintKind::{Affinity, AntiAffinity, ExistingAntiAffinity, HostPort, Spread};
    let mut constraints = Vec::new();
    for term in &placement.anti_affinity {
        let pods = neighbours.picked_by(&[term.into()]);
        constraints.push(Constraint::by_label(AntiAffinity, &term.topology_key, pods, keys));
    }
    for (label, pods) in neighbours.repelling() {
        constraints.push(Constraint::by_label(ExistingAntiAffinity, label, pods, keys));
    }
    for port in &placement.host_ports {
        let (key, _) = keys.insert_full(TopologyKey::EachNode);
        let pods = neighbours.holding(port);
        constraints.push(Constraint::new(HostPort, port.port.to_string(), key, pods));
    }
    // A pod satisfies the affinity only if every one of the terms picks it.
    let selections = Vec::from_iter(placement.affinity.iter().map(Selection::from));
    for term in &placement.affinity {
        let pods = neighbours.picked_by(&selections);
        constraints.push(Constraint::by_label(Affinity, &term.topology_key, pods, keys));
    }
    for spread in &placement.spread {
        let pods = neighbours.picked_by(&[spread.into()]);
        let constraint = Constraint::by_label(Spread, &spread.topology_key, pods, keys);
        constraints.push(Constraint { spread: Some(spread), ..constraint });
    }
    constraints
}

impl<'a> Constraint<'a> {
    pub fn new(kind: ConstraintKind, about: String, key: usize, pods: Counted) -> Self {
        Self { kind, about, key, targets: pods.targets, fixed_pods: pods.fixed_pods, spread: None }
    }

    fn by_label(
        kind: ConstraintKind,
        label: &'a str,
        pods: Counted,
        keys: &mut TopologyKeys<'a>,
    ) -> Self {
        Self::new(kind, label.into(), keys.insert_full(TopologyKey::Label(label)).0, pods)
    }

    /// Whether one counted pod closes its whole domain.
    pub fn is_exclusive(&self) -> bool {
        !matches!(self.kind, ConstraintKind::Affinity | ConstraintKind::Spread)
    }

    pub fn max_skew(&self) -> u32 {
        self.spread.map_or(1, |it| it.max_skew.max(1).unsigned_abs())
    }

    pub fn min_domains(&self) -> u32 {
        self.spread.and_then(|it| it.min_domains).unwrap_or(1).unsigned_abs()
    }

    /// Follows `matchNodeInclusionPolicies`. By default, a spread constraint counts even a node
    /// whose taint keeps the pod off. Any other constraint counts every node.
    pub fn includes_node(&self, is_selected: bool, is_tainted: bool) -> bool {
        let Some(spread) = self.spread else { return true };
        (is_selected || spread.node_affinity_policy.as_deref() == Some("Ignore"))
            && (!is_tainted || spread.node_taints_policy.as_deref() != Some("Honor"))
    }

    /// Follows `nodeLabelsMatchSpreadConstraints`: a node that lacks the key of one spread
    /// constraint counts for none of them.
    pub fn has_every_spread_key(all: &[Self], domain_of: impl Fn(usize) -> Domain) -> bool {
        all.iter()
            .all(|it| it.kind != ConstraintKind::Spread || domain_of(it.key) != Domain::Absent)
    }
}
