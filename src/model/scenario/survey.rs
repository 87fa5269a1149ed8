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
use crate::model::inventory::{Owner, PodResources};
use crate::model::release::DaemonSet;
use crate::model::scheduler::{
    Constraint, ConstraintKind, Domain, PodsByDomain, TopologyKeys, domains,
};

#[derive(Default)]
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
    /// For each revision, node and resource, what the pods that are not simulated leave free.
    pub free: Vec<Vec<Vec<u64>>>,
    /// Whether a pod may or may not be let onto some node, while others surely take it.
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
    /// For each constraint.
    pub fixed_pods: Vec<FixedPods>,
}

/// The pods that are not simulated: on this node for a spread constraint, and for the others 1 if
/// this node's domain has any. Empty lists of a bare `u32` would go to `memcmp`, which is slow on them.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct FixedPods(pub u32);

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
        let domains = keys.iter().map(|key| domains(*key, &nodes)).collect();
        let free = vec![vec![Vec::new(); nodes.len()]; revisions.len()];
        let mut survey = Self { nodes, indexes, domains, free, ..Self::default() };
        for revision in revisions.iter_mut() {
            let fits = survey.eligibility(revision, open_nodes, unchecked);
            survey.fits.push(fits);
        }
        survey
    }

    /// Adds the domains and the PVCs that the pods which are not simulated hold.
    pub fn add_fixed_pods(&mut self, revisions: &[PodRevision<'a>], simulated: &HashSet<Owner>) {
        for (index, revision) in revisions.iter().enumerate() {
            for constraint in &revision.constraints {
                self.count_fixed_pods(index, constraint);
            }
            let (release, namespace) = (revision.version.release, revision.spec().namespace);
            for attachment in &revision.attachments {
                let pods = release.cluster_state.pods.mounting(namespace, attachment.pvc);
                let holders = pods.iter().filter(|pod| pod.is_ready);
                let nodes: HashSet<usize> =
                    holders.filter_map(|pod| release.node_of_fixed(pod, simulated)).collect();
                for (node, fit) in self.indexes.iter().zip(&mut self.fits[index]) {
                    if !nodes.is_empty() && !nodes.contains(node) {
                        fit.pvc_held_elsewhere = Some(attachment.pvc);
                    }
                }
            }
        }
    }

    fn count_fixed_pods(&mut self, revision: usize, constraint: &Constraint) {
        let is_spread = constraint.kind == ConstraintKind::Spread;
        let domain =
            |node: usize| if is_spread { Domain::Own } else { self.domains[constraint.key][node] };
        let mut pods = PodsByDomain::default();
        for node in
            constraint.fixed_pods.iter().filter_map(|it| self.indexes.binary_search(it).ok())
        {
            pods.add(domain(node), node, 1, 1);
        }
        for (node, fit) in self.fits[revision].iter_mut().enumerate() {
            let here = pods.get(domain(node), node).unwrap_or(0);
            fit.fixed_pods.push(FixedPods(if is_spread { here } else { here.min(1) }));
        }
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
            let unreachable_pvc = unreachable.map(|it| it.name);
            fits.push(Fit { is_selected, taint, unreachable_pvc, ..Fit::default() });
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
    pub fn measure_free_resources(
        &mut self,
        revisions: &mut [PodRevision],
        simulated: &HashSet<Owner>,
        demand: &Resources,
        background: &[Resources],
    ) {
        let loads = Vec::from_iter(revisions.iter().map(|it| loads_without(it, simulated)));
        for (resource, wanted) in demand.iter() {
            let request = |it: &PodRevision| it.spec().pod_resources.requests.amount(resource);
            if revisions.iter().all(|it| request(it) == 0) {
                continue;
            }
            let (mut free, mut can_run_out) = (Vec::new(), false);
            for ((revision, fits), loads) in revisions.iter().zip(&self.fits).zip(&loads) {
                let mut on_nodes = free_on_nodes(revision, &self.indexes, loads, resource);
                for (free, taken) in on_nodes.iter_mut().zip(background) {
                    *free = free.saturating_sub(taken.amount(resource));
                }
                let is_short = |(fit, free): (&Fit, &u64)| fit.is_eligible() && *free < wanted;
                can_run_out |= request(revision) > 0 && fits.iter().zip(&on_nodes).any(is_short);
                free.push(on_nodes);
            }
            if !can_run_out {
                continue;
            }
            self.resources.push(resource.clone());
            for (index, revision) in revisions.iter_mut().enumerate() {
                let requested = request(revision);
                revision.requests.push(requested);
                for (node, &free) in free[index].iter().enumerate() {
                    self.fits[index][node].is_full |= requested > free;
                    self.free[index][node].push(free);
                }
            }
        }
    }
}

/// The loads of the nodes that have running pods of the simulated workloads, less those pods.
fn loads_without(revision: &PodRevision, simulated: &HashSet<Owner>) -> HashMap<usize, Load> {
    let release = revision.version.release;
    let mut loads = HashMap::default();
    let mut take_off = |node: usize, pod: &PodResources| {
        loads.entry(node).or_insert_with(|| release.load(node).clone()).remove(pod);
    };
    for pod in simulated.iter().flat_map(|owner| release.cluster_state.pods.owned_by(owner)) {
        if let Some(node) = release.cluster_state.node_held_by(pod)
            && release.keeps(pod)
        {
            take_off(node, &pod.pod_resources);
        }
    }
    for DaemonSet { workload, nodes } in &release.daemon_sets {
        if simulated.contains(&workload.as_owner()) {
            nodes.iter().for_each(|&node| take_off(node, &workload.pod_resources));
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
