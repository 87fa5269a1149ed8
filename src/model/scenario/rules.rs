//! The hard rules between pods, each with the pods that it counts.

use std::collections::HashSet;

use indexmap::IndexSet;

use super::{Template, templates_where, users_of};
use crate::kube::topology::HOSTNAME;
use crate::kube::{PodAffinityTerm, TopologySpreadConstraint};
use crate::model::inventory::{AccessMode, Owner, Selection, Workload};
use crate::model::{Gap, Release};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum RuleKind {
    AntiAffinity,
    /// The anti-affinity of a pod that is already there, which keeps this one out as well.
    ExistingAntiAffinity,
    Affinity,
    Spread,
    HostPort,
    /// A ReadWriteOncePod claim.
    Claim,
}

/// What groups nodes into the domains that a rule counts pods in.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum TopologyKey<'a> {
    EachNode,
    WholeCluster,
    Label(&'a str),
}

pub type TopologyKeys<'a> = IndexSet<TopologyKey<'a>>;

pub struct Rule<'a> {
    pub kind: RuleKind,
    /// The topology key, port or claim, for messages.
    pub about: String,
    /// An index into the scenario's topology keys.
    pub key: usize,
    /// The templates whose pods it counts.
    pub targets: Vec<usize>,
    /// A node for each pod that it counts and that is not simulated.
    pub fixed_pods: Vec<usize>,
    pub spread: Option<&'a TopologySpreadConstraint>,
}

impl Rule<'_> {
    /// Whether one counted pod closes its whole domain.
    pub fn is_exclusive(&self) -> bool {
        !matches!(self.kind, RuleKind::Affinity | RuleKind::Spread)
    }

    pub fn max_skew(&self) -> u32 {
        self.spread.map_or(1, |it| it.max_skew.max(1).unsigned_abs())
    }

    pub fn min_domains(&self) -> u32 {
        self.spread.and_then(|it| it.min_domains).unwrap_or(1).unsigned_abs()
    }

    pub fn honours_node_affinity(&self) -> bool {
        self.spread.is_some_and(|it| it.node_affinity_policy.as_deref() != Some("Ignore"))
    }

    pub fn honours_taints(&self) -> bool {
        self.spread.is_some_and(|it| it.node_taints_policy.as_deref() == Some("Honor"))
    }
}

struct Builder<'b, 'a> {
    own: &'b Template<'a>,
    spec: &'a Workload<'a>,
    release: &'a Release<'a>,
    templates: &'b [Template<'a>],
    simulated: &'b HashSet<Owner>,
    keys: &'b mut TopologyKeys<'a>,
    gaps: &'b mut Vec<Gap>,
    rules: Vec<Rule<'a>>,
}

/// The rules of one template that can be checked. Leaving one out only makes room, so a failure
/// without it still stands, while a pass gets a gap.
pub fn of<'a>(
    index: usize,
    templates: &[Template<'a>],
    simulated: &HashSet<Owner>,
    keys: &mut TopologyKeys<'a>,
    gaps: &mut Vec<Gap>,
) -> Vec<Rule<'a>> {
    let own = &templates[index];
    let (spec, release) = (own.spec(), own.version.release);
    let mut builder =
        Builder { own, spec, release, templates, simulated, keys, gaps, rules: Vec::new() };
    if has_own_scheduler(spec) {
        builder.gaps.extend(spec.doubts.iter().cloned().map(Gap::NotModelled));
        return Vec::new();
    }
    let has_cluster = release.surroundings.cluster.is_some();
    // With nodes enough, keeping pods apart fails only if they all need one node: for its
    // volume, or because they are a DaemonSet's.
    let checks_keeping_apart =
        has_cluster || spec.is_daemon_set() || spec.claims.iter().any(|claim| claim.is_exclusive());
    // A pod that names its node goes around the scheduler. The kubelet still checks its ports.
    let is_scheduled = spec.placement.node_name.is_none();
    if checks_keeping_apart && is_scheduled {
        builder.add_anti_affinity();
        builder.add_existing_anti_affinity();
    }
    if checks_keeping_apart {
        builder.add_host_ports();
    }
    if !has_cluster && spec.is_daemon_set() {
        // Two DaemonSets may select different nodes.
        builder.rules.iter_mut().for_each(|rule| rule.fixed_pods.clear());
    }
    builder.add_claims();
    builder.rules.retain(|rule| !rule.targets.is_empty() || !rule.fixed_pods.is_empty());
    if has_cluster && is_scheduled {
        builder.add_affinity();
        builder.add_spread();
    }
    builder.rules
}

pub fn has_own_scheduler(workload: &Workload) -> bool {
    let pod = workload.pod();
    !["", "default-scheduler"].contains(&pod.at("schedulerName").text())
        || !pod.at("schedulingGates").is_empty()
}

impl<'a> Builder<'_, 'a> {
    fn add(
        &mut self,
        kind: RuleKind,
        key: TopologyKey<'a>,
        about: String,
        targets: Vec<usize>,
        fixed_pods: Vec<usize>,
    ) {
        let (key, _) = self.keys.insert_full(key);
        self.rules.push(Rule { kind, about, key, targets, fixed_pods, spread: None });
    }

    /// Returns whether the nodes can tell which domain they are in.
    fn add_by_label(
        &mut self,
        kind: RuleKind,
        label: &'a str,
        targets: Vec<usize>,
        fixed_pods: Vec<usize>,
    ) -> bool {
        let is_known =
            self.release.surroundings.cluster.map_or(label == HOSTNAME, |it| it.knows_label(label));
        if is_known {
            self.add(kind, TopologyKey::Label(label), label.to_owned(), targets, fixed_pods);
        } else if self.release.surroundings.cluster.is_some() {
            self.gaps.push(Gap::NodeLabel(label.to_owned()));
        }
        is_known
    }

    fn targets_of(&self, selection: &Selection) -> Vec<usize> {
        templates_where(self.templates, |target| picks(selection, self.own, target))
    }

    /// The nodes of the fixed pods that every one of the selections picks.
    fn fixed_pods_of(&self, selections: &[Selection]) -> Vec<usize> {
        let Some(first) = selections.first() else { return Vec::new() };
        let mut pods = self.release.fixed_pods_for(first, self.spec.namespace, self.simulated);
        pods.retain(|pod| selections.iter().all(|it| it.picks(self.spec.pod_labels(), pod.labels)));
        pods.iter().map(|pod| pod.node).collect()
    }

    fn add_anti_affinity(&mut self) {
        for term in &self.spec.placement.anti_affinity {
            let (targets, fixed) =
                (self.targets_of(&term.into()), self.fixed_pods_of(&[term.into()]));
            self.add_by_label(RuleKind::AntiAffinity, &term.topology_key, targets, fixed);
        }
    }

    /// All the terms on one topology key make one rule.
    fn add_existing_anti_affinity(&mut self) {
        let own_labels = self.spec.pod_labels();
        let mut by_key: indexmap::IndexMap<&'a str, (IndexSet<usize>, Vec<usize>)> =
            Default::default();
        for (index, other) in self.templates.iter().enumerate() {
            for term in &other.spec().placement.anti_affinity {
                if !std::ptr::eq(other, self.own) && picks(&term.into(), other, self.own) {
                    by_key.entry(&term.topology_key).or_default().0.insert(index);
                }
            }
        }
        let mut add_fixed = |terms: &'a [PodAffinityTerm], labels, nodes: &[usize]| {
            for term in terms.iter().filter(|term| Selection::from(*term).picks(labels, own_labels))
            {
                by_key.entry(&term.topology_key).or_default().1.extend(nodes);
            }
        };
        for pod in self.release.surroundings.pods.that_may_repel(own_labels) {
            if let Some(node) = self.release.node_of_fixed(pod, self.simulated) {
                add_fixed(&pod.placement.anti_affinity, pod.pod_labels(None), &[node]);
            }
        }
        for daemons in self.release.fixed_daemon_sets(self.simulated) {
            add_fixed(
                &daemons.workload.placement.anti_affinity,
                daemons.workload.pod_labels(),
                &daemons.nodes,
            );
        }
        for (label, (targets, fixed)) in by_key {
            self.add_by_label(
                RuleKind::ExistingAntiAffinity,
                label,
                Vec::from_iter(targets),
                fixed,
            );
        }
    }

    fn add_host_ports(&mut self) {
        for port in &self.spec.placement.host_ports {
            let clashes = |held: &[_]| held.iter().any(|other| port.clashes_with(other));
            let targets =
                templates_where(self.templates, |it| clashes(&it.spec().placement.host_ports));
            let mut fixed = Vec::new();
            for pod in self.release.surroundings.pods.with_host_port(port.port) {
                if clashes(&pod.placement.host_ports) {
                    fixed.extend(self.release.node_of_fixed(pod, self.simulated));
                }
            }
            for daemons in self.release.fixed_daemon_sets(self.simulated) {
                if clashes(&daemons.workload.placement.host_ports) {
                    fixed.extend(&daemons.nodes);
                }
            }
            self.add(
                RuleKind::HostPort,
                TopologyKey::EachNode,
                port.port.to_string(),
                targets,
                fixed,
            );
        }
    }

    fn add_claims(&mut self) {
        for claim in self.spec.claims.iter().filter(|it| it.mode == AccessMode::ReadWriteOncePod) {
            let targets = users_of(claim.name, self.own, self.templates);
            let running = self.release.surroundings.pods.mounting(self.spec.namespace, claim.name);
            let fixed = running
                .iter()
                .filter_map(|pod| self.release.node_of_fixed(pod, self.simulated))
                .collect();
            self.add(RuleKind::Claim, TopologyKey::WholeCluster, claim.name.into(), targets, fixed);
        }
    }

    /// A pod satisfies the affinity only if every one of the terms picks it.
    fn add_affinity(&mut self) {
        let terms = &self.spec.placement.affinity;
        let selections = Vec::from_iter(terms.iter().map(Selection::from));
        let targets = templates_where(self.templates, |target| {
            selections.iter().all(|selection| picks(selection, self.own, target))
        });
        let fixed = self.fixed_pods_of(&selections);
        let is_unmet = |it: &Selection| self.targets_of(it).is_empty();
        // Only a release that was read from the cluster shows all the pods that there are.
        if fixed.is_empty() && selections.iter().any(is_unmet) && !self.own.version.is_live() {
            self.gaps.push(Gap::AffinityTargetMissing);
            return;
        }
        for term in terms {
            self.add_by_label(
                RuleKind::Affinity,
                &term.topology_key,
                targets.clone(),
                fixed.clone(),
            );
        }
    }

    fn add_spread(&mut self) {
        for constraint in &self.spec.placement.spread {
            let targets = self.targets_of(&constraint.into());
            let fixed = self.fixed_pods_of(&[constraint.into()]);
            if self.add_by_label(RuleKind::Spread, &constraint.topology_key, targets, fixed)
                && let Some(rule) = self.rules.last_mut()
            {
                rule.spread = Some(constraint);
            }
        }
    }
}

fn picks(selection: &Selection, owner: &Template, target: &Template) -> bool {
    if std::ptr::eq(owner, target) {
        selection.picks_own_revision(owner.spec().pod_labels())
    } else {
        selection.picks(owner.spec().pod_labels(), target.spec().pod_labels())
    }
}
