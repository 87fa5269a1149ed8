//! Sorting a cluster's pods into those that are alike, and finding which of them each constraint counts.

use foldhash::HashMap;
use indexmap::IndexMap;

use crate::kube::topology::{HOSTNAME, ZONE};
use crate::kube::{HostPort, Placement, Preferences};
use crate::model::Release;
use crate::model::inventory::{
    AdmissionError, LabelIndex, Owner, PodLabels, RunningPod, Selection, Workload,
};
use crate::model::scheduler::{
    Constraint, Counted, Neighbours, TopologyKey, TopologyKeys, constraints_of,
};

/// The scheduler spreads a workload over these keys, with these skews, unless it has constraints of its own.
const DEFAULT_SPREAD: [(&str, u32); 2] = [(HOSTNAME, 3), (ZONE, 5)];

/// The pods of one workload. Where the workload is not in the input, each pod is a pod group by itself.
pub struct PodGroup<'a> {
    pub owner: Owner,
    pub workload: Option<&'a Workload<'a>>,
    /// A StatefulSet's are in the order of their ordinals.
    pub pods: Vec<&'a RunningPod<'a>>,
    pub admission_error: Option<&'a AdmissionError>,
    pub placement: &'a Placement,
    pub preferences: Preferences,
    labels: PodLabels<'a>,
}

/// What the scheduler heeds when it places a pod group's pod. Every target is a pod group.
#[derive(Default)]
pub struct Relations<'a> {
    pub constraints: Vec<Constraint<'a>>,
    /// Each counted pod in a node's domain adds the weight to that node's score.
    pub attractions: Vec<Soft<i64>>,
    /// Each with its `maxSkew`.
    pub spreads: Vec<Soft<u32>>,
}

pub struct Soft<T> {
    pub key: usize,
    pub targets: Vec<usize>,
    pub strength: T,
}

pub fn of<'a>(release: &'a Release<'a>) -> Vec<PodGroup<'a>> {
    let (inventory, mut groups) = (release.inventory, Vec::<PodGroup>::new());
    let mut of_workload = HashMap::default();
    for pod in release.cluster_state.pods.all.iter().filter(|it| !it.is_terminating) {
        let index = pod.owner.as_ref().and_then(|owner| release.workload_named(owner));
        if let Some(&known) = index.and_then(|it| of_workload.get(&it)) {
            let group: &mut PodGroup = &mut groups[known];
            group.pods.push(pod);
            continue;
        }
        of_workload.extend(index.map(|it| (it, groups.len())));
        let workload = index.map(|it| &inventory.workloads[it]);
        groups.push(PodGroup {
            owner: pod.owner.clone().unwrap_or_else(|| Owner::named(&pod.object.id, pod.namespace)),
            workload,
            admission_error: index.and_then(|it| release.admission_error(it)),
            pods: vec![pod],
            placement: workload.map_or(&pod.placement, |it| &it.placement),
            preferences: Preferences::of(
                workload.map_or(pod.object.node.at("spec"), Workload::pod),
            ),
            labels: pod.pod_labels(inventory.namespace_labels(pod.namespace)),
        });
    }
    for group in &mut groups {
        group.pods.sort_by_key(|pod| (pod.object.id.name.len(), &pod.object.id.name));
    }
    groups
}

/// The pod groups, with what finds those that a term is about.
struct GroupIndex<'a> {
    groups: &'a [PodGroup<'a>],
    by_labels: LabelIndex,
    with_host_ports: Vec<usize>,
    /// For each pod group, the others whose anti-affinity picks it, with the key of their term.
    repelled_by: Vec<Vec<(&'a str, usize)>>,
}

/// All pod groups, as a pod of the pod group `own` sees them.
struct ClusterPods<'i, 'a> {
    index: &'i GroupIndex<'a>,
    own: usize,
}

pub fn relations<'a>(
    groups: &'a [PodGroup<'a>],
    keys: &mut TopologyKeys<'a>,
) -> Vec<Relations<'a>> {
    let index = GroupIndex::new(groups);
    let mut relations = Vec::from_iter(groups.iter().map(|_| Relations::default()));
    for (own, group) in groups.iter().enumerate() {
        // A pod that stays through a drain is never scheduled.
        if !group.pods[0].stays_in_a_drain() {
            relations[own].constraints =
                constraints_of(group.placement, &ClusterPods { index: &index, own }, keys);
        }
        let mut key_of = |label: &'a str| keys.insert_full(TopologyKey::Label(label)).0;
        for &(strength, ref term) in &group.preferences.pods {
            let (key, targets) = (key_of(&term.topology_key), index.targets(own, &term.into()));
            // The pods that are there draw a new one, or push it away, by their own terms as well.
            for &target in &targets {
                relations[target].attractions.push(Soft { key, targets: vec![own], strength });
            }
            relations[own].attractions.push(Soft { key, targets, strength });
        }
        for spread in &group.preferences.spread {
            let (key, targets) = (key_of(&spread.topology_key), index.targets(own, &spread.into()));
            let strength = spread.max_skew.max(1).unsigned_abs();
            relations[own].spreads.push(Soft { key, targets, strength });
        }
        if group.workload.is_some()
            && group.preferences.spread.is_empty()
            && group.placement.spread.is_empty()
        {
            for (label, strength) in DEFAULT_SPREAD {
                let key = key_of(label);
                relations[own].spreads.push(Soft { key, targets: vec![own], strength });
            }
        }
    }
    relations
}

impl<'a> GroupIndex<'a> {
    fn new(groups: &'a [PodGroup<'a>]) -> Self {
        let mut by_labels = LabelIndex::default();
        groups.iter().for_each(|it| by_labels.add(it.labels.namespace, it.labels.labels));
        let has_host_ports = |&it: &usize| !groups[it].placement.host_ports.is_empty();
        let with_host_ports = (0..groups.len()).filter(has_host_ports).collect();
        let repelled_by = vec![Vec::new(); groups.len()];
        let mut index = Self { groups, by_labels, with_host_ports, repelled_by };
        for (own, group) in groups.iter().enumerate() {
            for term in &group.placement.anti_affinity {
                for target in index.targets(own, &term.into()).into_iter().filter(|&it| it != own) {
                    index.repelled_by[target].push((&term.topology_key, own));
                }
            }
        }
        index
    }

    fn targets(&self, own: usize, selection: &Selection) -> Vec<usize> {
        let labels = self.groups[own].labels;
        let mut targets = selection.candidates(&self.by_labels, labels.namespace);
        targets.retain(|&it| selection.picks(labels, self.groups[it].labels));
        targets
    }
}

impl<'a> Neighbours<'a> for ClusterPods<'_, 'a> {
    fn picked_by(&self, selections: &[Selection]) -> Counted {
        let mut each = selections.iter().map(|it| self.index.targets(self.own, it));
        let mut targets = each.next().unwrap_or_default();
        each.for_each(|others| targets.retain(|it| others.contains(it)));
        Counted { targets, ..Counted::default() }
    }

    fn repelling(&self) -> IndexMap<&'a str, Counted> {
        let mut by_key: IndexMap<&str, Counted> = IndexMap::new();
        for &(key, group) in &self.index.repelled_by[self.own] {
            by_key.entry(key).or_default().targets.push(group);
        }
        by_key
    }

    fn holding(&self, port: &HostPort) -> Counted {
        let mut targets = self.index.with_host_ports.clone();
        targets.retain(|&it| {
            self.index.groups[it].placement.host_ports.iter().any(|held| port.clashes_with(held))
        });
        Counted { targets, ..Counted::default() }
    }
}
