//! The scheduling constraints of one revision, as far as they can be checked on this cluster.

use std::collections::HashSet;

use indexmap::IndexMap;

use super::{PodRevision, revisions_where, users_of};
use crate::kube::topology::HOSTNAME;
use crate::kube::{HostPort, Placement};
use crate::model::UncheckedReason;
use crate::model::inventory::{AccessMode, Owner, PodLabels, RunningPod, Selection, Workload};
use crate::model::release::DaemonSet;
use crate::model::scheduler::{
    Constraint, ConstraintKind, Counted, Neighbours, TopologyKey, TopologyKeys, constraints_of,
};

/// The simulated pods and the fixed ones, as a pod of the revision `own` sees them.
struct ScenarioPods<'b, 'a> {
    own: usize,
    revisions: &'b [PodRevision<'a>],
    simulated: &'b HashSet<Owner>,
}

/// Leaving a constraint out only lets more nodes pass. So a failure without it still stands, while a
/// pass becomes unchecked.
pub fn of<'a>(
    index: usize,
    revisions: &[PodRevision<'a>],
    simulated: &HashSet<Owner>,
    keys: &mut TopologyKeys<'a>,
    unchecked: &mut Vec<UncheckedReason>,
) -> Vec<Constraint<'a>> {
    let own = &revisions[index];
    let (spec, cluster) = (own.spec(), own.version.release.cluster_state.cluster);
    if has_own_scheduler(spec) {
        unchecked.extend(spec.unmodelled.iter().cloned().map(UncheckedReason::NotModelled));
        return Vec::new();
    }
    let pods = ScenarioPods { own: index, revisions, simulated };
    let mut constraints = constraints_of(&spec.placement, &pods, keys);

    // A pod that names its node goes around the scheduler. The kubelet still checks its ports.
    if spec.placement.node_name.is_some() {
        constraints.retain(|constraint| constraint.kind == ConstraintKind::HostPort);
    }
    if cluster.is_none() {
        // With nodes enough, keeping pods apart fails only if they all need one node: for its
        // volume, or because they are a DaemonSet's.
        let needs_one_node = spec.is_daemon_set() || spec.pvcs.iter().any(|it| it.is_exclusive());
        constraints.retain(|constraint| needs_one_node && constraint.is_exclusive());
        if spec.is_daemon_set() {
            // Two DaemonSets may select different nodes.
            constraints.iter_mut().for_each(|constraint| constraint.fixed_pods.clear());
        }
    }
    if constraints.iter().any(|it| it.kind == ConstraintKind::Affinity)
        && pods.lacks_an_affinity_target()
    {
        unchecked.push(UncheckedReason::AffinityTargetMissing);
        constraints.retain(|constraint| constraint.kind != ConstraintKind::Affinity);
    }
    constraints.retain(|constraint| match (keys[constraint.key], cluster) {
        (TopologyKey::Label(label), Some(cluster)) if !cluster.knows_label(label) => {
            unchecked.push(UncheckedReason::NodeLabel(label.to_owned()));
            false
        }
        (TopologyKey::Label(label), None) => label == HOSTNAME,
        _ => true,
    });

    for pvc in spec.pvcs.iter().filter(|it| it.mode == AccessMode::ReadWriteOncePod) {
        let (key, _) = keys.insert_full(TopologyKey::WholeCluster);
        let constraint =
            Constraint::new(ConstraintKind::Pvc, pvc.name.into(), key, pods.mounting(pvc.name));
        constraints.insert(constraints.partition_point(Constraint::is_exclusive), constraint);
    }
    constraints
        .retain(|it| !it.is_exclusive() || !it.targets.is_empty() || !it.fixed_pods.is_empty());
    constraints
}

pub fn has_own_scheduler(workload: &Workload) -> bool {
    let pod = workload.pod();
    !["", "default-scheduler"].contains(&pod.at("schedulerName").text())
        || !pod.at("schedulingGates").is_empty()
}

impl<'a> ScenarioPods<'_, 'a> {
    fn own(&self) -> &PodRevision<'a> {
        &self.revisions[self.own]
    }

    /// Whether a selection of the revision `owner` picks the pods of the revision `target`.
    fn picks(&self, selection: &Selection, owner: usize, target: usize) -> bool {
        let labels = |revision: usize| self.revisions[revision].spec().pod_labels();
        if owner == target {
            selection.picks_own_revision(labels(owner))
        } else {
            selection.picks(labels(owner), labels(target))
        }
    }

    /// Only a release that was read from the cluster shows all the pods that there are.
    fn lacks_an_affinity_target(&self) -> bool {
        let selections =
            Vec::from_iter(self.own().spec().placement.affinity.iter().map(Selection::from));
        let picks_no_revision = |selection: &Selection| {
            !(0..self.revisions.len()).any(|it| self.picks(selection, self.own, it))
        };
        !self.own().version.is_live()
            && selections.iter().any(picks_no_revision)
            && self.picked_by(&selections).fixed_pods.is_empty()
    }

    fn mounting(&self, pvc: &'a str) -> Counted {
        let release = self.own().version.release;
        let running = release.cluster_state.pods.mounting(self.own().spec().namespace, pvc);
        let nodes = running.iter().filter_map(|pod| release.node_of_fixed(pod, self.simulated));
        Counted { targets: users_of(pvc, self.own(), self.revisions), fixed_pods: nodes.collect() }
    }

    /// Visits the pods that stay where they are, with their nodes: those among some running pods,
    /// and those of the DaemonSets that are not simulated.
    fn each_fixed(
        &self,
        running: Vec<&'a RunningPod<'a>>,
        mut visit: impl FnMut(&'a Placement, PodLabels, &[usize]),
    ) {
        let release = self.own().version.release;
        for pod in running {
            if let Some(node) = release.node_of_fixed(pod, self.simulated) {
                let labels = pod.pod_labels(release.inventory.namespace_labels(pod.namespace));
                visit(&pod.placement, labels, &[node]);
            }
        }
        for DaemonSet { workload, nodes } in &release.daemon_sets {
            if !self.simulated.contains(&workload.as_owner()) {
                visit(&workload.placement, workload.pod_labels(), nodes);
            }
        }
    }
}

impl<'a> Neighbours<'a> for ScenarioPods<'_, 'a> {
    fn picked_by(&self, selections: &[Selection]) -> Counted {
        let Some(first) = selections.first() else { return Counted::default() };
        let (spec, running) = (self.own().spec(), &self.own().version.release.cluster_state.pods);
        let mut fixed_pods = Vec::new();
        self.each_fixed(running.candidates_for(first, spec.namespace), |_, labels, nodes| {
            if selections.iter().all(|it| it.picks(spec.pod_labels(), labels)) {
                fixed_pods.extend(nodes);
            }
        });
        let is_picked =
            |&target: &usize| selections.iter().all(|it| self.picks(it, self.own, target));
        Counted { targets: (0..self.revisions.len()).filter(is_picked).collect(), fixed_pods }
    }

    fn repelling(&self) -> IndexMap<&'a str, Counted> {
        let (own_labels, release) = (self.own().spec().pod_labels(), self.own().version.release);
        let mut by_key: IndexMap<&'a str, Counted> = IndexMap::new();
        for (other, revision) in self.revisions.iter().enumerate() {
            for term in &revision.spec().placement.anti_affinity {
                if other != self.own && self.picks(&term.into(), other, self.own) {
                    by_key.entry(&term.topology_key).or_default().targets.push(other);
                }
            }
        }
        let running = release.cluster_state.pods.that_may_repel(own_labels);
        self.each_fixed(running, |placement, labels, nodes| {
            for term in &placement.anti_affinity {
                if Selection::from(term).picks(labels, own_labels) {
                    by_key.entry(&term.topology_key).or_default().fixed_pods.extend(nodes);
                }
            }
        });
        by_key
    }

    fn holding(&self, port: &HostPort) -> Counted {
        let running = self.own().version.release.cluster_state.pods.with_host_port(port.port);
        let holds = |pod: &Placement| pod.host_ports.iter().any(|held| port.clashes_with(held));
        let targets = revisions_where(self.revisions, |it| holds(&it.spec().placement));
        let mut fixed_pods = Vec::new();
        self.each_fixed(running, |placement, _, nodes| {
            if holds(placement) {
                fixed_pods.extend(nodes);
            }
        });
        Counted { targets, fixed_pods }
    }
}
