//! How each node looks to each revision, before any simulated pod is placed.

use std::collections::HashSet;

use foldhash::HashMap;

use super::PodRevision;
use super::constraints::has_own_scheduler;
use crate::kube::topology::{CORDON, ClusterNode, UNREACHABLE, no_schedule};
use crate::kube::{Resource, Resources};
use crate::model::UncheckedReason;
use crate::model::cluster_state::Load;
use crate::model::eligibility::{Answer, Eligibility};
use crate::model::inventory::Owner;
use crate::model::scheduler::{Constraint, ConstraintKind, Domain, TopologyKeys, domains};

pub struct Survey<'a> {
    /// The nodes that it looks at, and their indexes in the cluster. All else goes by a position among these.
    pub nodes: Vec<&'a ClusterNode>,
    pub indexes: Vec<usize>,
    /// For each topology key, and each node.
    pub domains: Vec<Vec<Domain>>,
    /// For each revision, and each node.
    pub fits: Vec<Vec<Fit<'a>>>,
    /// The resources that some node can run out of.
    pub resources: Vec<Resource>,
    /// For each revision, node and resource.
    pub free: Vec<Vec<Vec<u64>>>,
    pub has_open_and_sure_nodes: bool,
}

/// What to make of an assumed node that a pod's selector may or may not allow.
#[derive(Clone, Copy, PartialEq)]
pub enum OpenNodes {
    /// A failure is then certain, and a pass is not.
    Allowed,
    /// A pass is then certain, and a failure is not.
    LeftOut,
}

#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Fit<'a> {
    pub is_selected: bool,
    /// The key of a taint that is not tolerated.
    pub taint: Option<&'a str>,
    /// A PVC whose volume cannot be reached from here.
    pub unreachable_pvc: Option<&'a str>,
    /// A PVC that a pod which is not simulated has attached to another node.
    pub pvc_held_elsewhere: Option<&'a str>,
    /// How many volumes the node has for its pods, where they are not made on demand.
    pub volumes: Option<u32>,
    /// Whether the pods that are not simulated leave too little for even one.
    pub is_full: bool,
    /// For each constraint, the pods that are not simulated: on this node for a spread constraint, and for the
    /// others 1 if this node's domain has any.
    pub fixed_pods: Vec<u32>,
}

impl Fit<'_> {
    pub fn is_eligible(&self) -> bool {
        self.is_selected && self.taint.is_none() && self.unreachable_pvc.is_none()
    }
}

impl<'a> Survey<'a> {
    /// Also completes the revisions with what only the nodes can tell.
    pub fn new(
        revisions: &mut [PodRevision<'a>],
        indexes: Vec<usize>,
        keys: &TopologyKeys,
        open_nodes: OpenNodes,
        unchecked: &mut Vec<UncheckedReason>,
    ) -> Self {
        let all = revisions[0].version.release.cluster_state.nodes();
        let nodes = Vec::from_iter(indexes.iter().map(|&it| &all[it]));
        let mut survey = Self {
            domains: keys.iter().map(|key| domains(*key, &nodes)).collect(),
            nodes,
            indexes,
            fits: Vec::new(),
            resources: Vec::new(),
            free: Vec::new(),
            has_open_and_sure_nodes: false,
        };
        for revision in revisions.iter_mut() {
            let fits = survey.eligibility(revision, open_nodes, unchecked);
            survey.fits.push(fits);
        }
        survey
    }

    /// Adds what the pods that are not simulated take and hold.
    pub fn add_fixed_pods(
        &mut self,
        revisions: &mut [PodRevision<'a>],
        simulated: &HashSet<Owner>,
        demand: &Resources,
        background: &[Resources],
    ) {
        for (revision, fits) in revisions.iter().zip(&mut self.fits) {
            for constraint in &revision.constraints {
                count_fixed_pods(constraint, &self.indexes, &self.domains[constraint.key], fits);
            }
            mark_held_pvcs(revision, simulated, &self.indexes, fits);
        }
        self.measure_free_resources(revisions, simulated, demand, background);
    }

    fn eligibility(
        &mut self,
        revision: &mut PodRevision<'a>,
        open_nodes: OpenNodes,
        unchecked: &mut Vec<UncheckedReason>,
    ) -> Vec<Fit<'a>> {
        let (spec, cluster_state) = (revision.spec(), revision.version.release.cluster_state);
        if has_own_scheduler(spec) {
            return vec![Fit { is_selected: true, ..Fit::default() }; self.nodes.len()];
        }
        let eligibility = Eligibility::of(spec, cluster_state.cluster);
        let mut outage = no_schedule(UNREACHABLE);
        revision.tolerates_cordon = eligibility.tolerates(&no_schedule(CORDON));
        revision.tolerates_outage = eligibility.tolerates(&outage);
        outage.effect = "NoExecute".into();
        revision.tolerates_outage &= eligibility.tolerates(&outage);

        let (mut fits, mut open_label, mut has_sure_node) = (Vec::new(), None, false);
        for &node in &self.nodes {
            let taint = eligibility.untolerated_taint(node);
            let mut allows = |answer| match answer {
                Answer::Maybe(label) if open_nodes == OpenNodes::Allowed => {
                    if taint.is_none() {
                        open_label.get_or_insert(label);
                    }
                    true
                }
                other => other == Answer::Yes,
            };
            let answer = eligibility.selects(node);
            has_sure_node |= answer == Answer::Yes && taint.is_none();
            let is_selected = allows(answer);
            let mut pvcs = spec.pvcs.iter();
            let unreachable =
                pvcs.find(|it| !allows(eligibility.any_term_matches(&it.node_terms, node)));
            fits.push(Fit {
                is_selected,
                taint,
                unreachable_pvc: unreachable.map(|it| it.name),
                ..Fit::default()
            });
        }
        if let Some(label) = open_label {
            unchecked.push(UncheckedReason::NodeLabel(label.to_owned()));
            self.has_open_and_sure_nodes |= has_sure_node;
            // A spread constraint counts the nodes that the selection leaves, so it is open too.
            revision.constraints.retain(|constraint| constraint.kind != ConstraintKind::Spread);
            // A DaemonSet needs every node that it selects, and may not select those with such pods.
            if spec.is_daemon_set() {
                revision
                    .constraints
                    .iter_mut()
                    .for_each(|constraint| constraint.fixed_pods.clear());
            }
        }
        fits
    }

    /// Keeps the resources of which some eligible node has less than all the pods together want.
    fn measure_free_resources(
        &mut self,
        revisions: &mut [PodRevision],
        simulated: &HashSet<Owner>,
        demand: &Resources,
        background: &[Resources],
    ) {
        let mut free_by_resource = Vec::new();
        let loads = Vec::from_iter(revisions.iter().map(|it| loads_without(it, simulated)));
        let has_sizes = revisions[0].version.release.cluster_state.has_sizes();
        let demand = if has_sizes { demand } else { &Resources::default() };
        let is_requested = |resource: &Resource| {
            revisions.iter().any(|it| it.spec().pod_resources.requests.amount(resource) > 0)
        };
        for (resource, wanted) in demand.iter().filter(|(it, _)| is_requested(it)) {
            let (mut free, mut can_run_out) = (Vec::new(), false);
            for ((revision, fits), loads) in revisions.iter().zip(&self.fits).zip(&loads) {
                let mut on_nodes = free_on_nodes(revision, &self.indexes, loads, resource);
                for (free, taken) in on_nodes.iter_mut().zip(background) {
                    *free = free.saturating_sub(taken.amount(resource));
                }
                let is_short = |(fit, free): (&Fit, &u64)| fit.is_eligible() && *free < wanted;
                can_run_out |= revision.spec().pod_resources.requests.amount(resource) > 0
                    && fits.iter().zip(&on_nodes).any(is_short);
                free.push(on_nodes);
            }
            if can_run_out {
                self.resources.push(resource.clone());
                free_by_resource.push(free);
            }
        }
        for (index, (revision, fits)) in revisions.iter_mut().zip(&mut self.fits).enumerate() {
            let requests = &revision.spec().pod_resources.requests;
            revision.requests = self.resources.iter().map(|it| requests.amount(it)).collect();
            let mut on_nodes = Vec::new();
            for (node, fit) in fits.iter_mut().enumerate() {
                let free = Vec::from_iter(
                    free_by_resource.iter().map(|it: &Vec<Vec<u64>>| it[index][node]),
                );
                fit.is_full =
                    revision.requests.iter().zip(&free).any(|(wanted, free)| wanted > free);
                on_nodes.push(free);
            }
            self.free.push(on_nodes);
        }
    }
}

fn count_fixed_pods(
    constraint: &Constraint,
    indexes: &[usize],
    domains: &[Domain],
    fits: &mut [Fit],
) {
    let mut on_node = vec![0; fits.len()];
    let positions =
        || constraint.fixed_pods.iter().filter_map(|node| indexes.binary_search(node).ok());
    for node in positions() {
        on_node[node] += 1;
    }
    let occupied: HashSet<Domain> = positions().map(|node| domains[node]).collect();
    for ((fit, domain), pods) in fits.iter_mut().zip(domains).zip(on_node) {
        fit.fixed_pods.push(match domain {
            _ if constraint.kind == ConstraintKind::Spread || constraint.fixed_pods.is_empty() => {
                pods
            }
            Domain::Absent => 0,
            Domain::Own => pods.min(1),
            Domain::Shared(_) => occupied.contains(domain).into(),
        });
    }
}

fn mark_held_pvcs<'a>(
    revision: &PodRevision<'a>,
    simulated: &HashSet<Owner>,
    indexes: &[usize],
    fits: &mut [Fit<'a>],
) {
    let release = revision.version.release;
    for attachment in &revision.attachments {
        let pods = release.cluster_state.pods.mounting(revision.spec().namespace, attachment.pvc);
        let holders = pods.iter().filter(|pod| pod.is_ready);
        let nodes: HashSet<usize> =
            holders.filter_map(|pod| release.node_of_fixed(pod, simulated)).collect();
        for (node, fit) in indexes.iter().zip(fits.iter_mut()) {
            if !nodes.is_empty() && !nodes.contains(node) {
                fit.pvc_held_elsewhere = Some(attachment.pvc);
            }
        }
    }
}

/// The loads of the nodes that have running pods of the simulated workloads, less those pods.
fn loads_without(revision: &PodRevision, simulated: &HashSet<Owner>) -> HashMap<usize, Load> {
    let release = revision.version.release;
    let mut loads = HashMap::default();
    for pod in simulated.iter().flat_map(|owner| release.cluster_state.pods.owned_by(owner)) {
        if let Some(node) = release.cluster_state.node_held_by(pod)
            && release.keeps(pod)
        {
            loads
                .entry(node)
                .or_insert_with(|| release.load(node).clone())
                .remove(&pod.pod_resources);
        }
    }
    for daemons in
        release.daemon_sets.iter().filter(|it| simulated.contains(&it.workload.as_owner()))
    {
        for &node in &daemons.nodes {
            loads
                .entry(node)
                .or_insert_with(|| release.load(node).clone())
                .remove(&daemons.workload.pod_resources);
        }
    }
    loads
}

fn free_on_nodes(
    revision: &PodRevision,
    nodes: &[usize],
    own_loads: &HashMap<usize, Load>,
    resource: &Resource,
) -> Vec<u64> {
    let release = revision.version.release;
    let free_on = |node: usize| {
        let Some(allocatable) = release.cluster_state.allocatable(node, resource) else {
            return u64::MAX;
        };
        let load = own_loads.get(&node).unwrap_or_else(|| release.load(node));
        allocatable.saturating_sub(load.in_the_way_of(&revision.spec().pod_resources, resource))
    };
    nodes.iter().copied().map(free_on).collect()
}
