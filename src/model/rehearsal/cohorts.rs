//! Sorting a cluster's pods into those that are alike, and finding which of them each rule counts.

use foldhash::HashMap;
use indexmap::IndexMap;

use crate::kube::topology::{HOSTNAME, ZONE};
use crate::kube::{Placement, Preferences, TopologySpreadConstraint};
use crate::model::Release;
use crate::model::inventory::{LabelIndex, Owner, PodLabels, RunningPod, Selection, Workload};
use crate::model::scenario::{Rule, RuleKind, TopologyKey, TopologyKeys};

/// The scheduler spreads a workload over these keys, with these skews, unless it has constraints of its own.
const DEFAULT_SPREAD: [(&str, u32); 2] = [(HOSTNAME, 3), (ZONE, 5)];

/// The pods of one workload. Where the workload is not in the input, each pod is a cohort by itself.
pub struct Cohort<'a> {
    pub owner: Owner,
    pub workload: Option<&'a Workload<'a>>,
    /// A StatefulSet's are in the order of their ordinals.
    pub pods: Vec<&'a RunningPod<'a>>,
    pub placement: &'a Placement,
    pub preferences: Preferences,
    labels: PodLabels<'a>,
}

/// What the scheduler heeds when it places a cohort's pod. Every target is a cohort.
#[derive(Default)]
pub struct Relations<'a> {
    pub rules: Vec<Rule<'a>>,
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

pub fn of<'a>(release: &'a Release<'a>) -> Vec<Cohort<'a>> {
    let (inventory, mut cohorts) = (release.inventory, Vec::<Cohort>::new());
    let mut of_workload = HashMap::default();
    for pod in release.surroundings.pods.all.iter().filter(|it| !it.is_terminating) {
        let index = pod.owner.as_ref().and_then(|owner| release.workload_named(owner));
        if let Some(&known) = index.and_then(|it| of_workload.get(&it)) {
            let cohort: &mut Cohort = &mut cohorts[known];
            cohort.pods.push(pod);
            continue;
        }
        of_workload.extend(index.map(|it| (it, cohorts.len())));
        let workload = index.map(|it| &inventory.workloads[it]);
        cohorts.push(Cohort {
            owner: pod.owner.clone().unwrap_or_else(|| Owner::named(&pod.object.id, pod.namespace)),
            workload,
            pods: vec![pod],
            placement: workload.map_or(&pod.placement, |it| &it.placement),
            preferences: Preferences::of(
                workload.map_or(pod.object.node.at("spec"), Workload::pod),
            ),
            labels: pod.pod_labels(inventory.namespace_labels(pod.namespace)),
        });
    }
    for cohort in &mut cohorts {
        cohort.pods.sort_by_key(|pod| (pod.object.id.name.len(), &pod.object.id.name));
    }
    cohorts
}

struct Builder<'b, 'a> {
    cohorts: &'a [Cohort<'a>],
    index: LabelIndex,
    keys: &'b mut TopologyKeys<'a>,
    relations: Vec<Relations<'a>>,
}

pub fn relations<'a>(cohorts: &'a [Cohort<'a>], keys: &mut TopologyKeys<'a>) -> Vec<Relations<'a>> {
    let mut index = LabelIndex::default();
    cohorts.iter().for_each(|it| index.add(it.labels.namespace, it.labels.labels));
    let relations = cohorts.iter().map(|_| Relations::default()).collect();
    let mut builder = Builder { cohorts, index, keys, relations };
    builder.add_anti_affinity();
    builder.add_host_ports();
    for own in 0..cohorts.len() {
        builder.add_affinity_and_spread(own);
        builder.add_preferences(own);
    }
    builder.relations
}

impl<'a> Builder<'_, 'a> {
    fn targets(&self, own: usize, selection: &Selection) -> Vec<usize> {
        let labels = self.cohorts[own].labels;
        let mut targets = selection.candidates(&self.index, labels.namespace);
        targets.retain(|&it| selection.picks(labels, self.cohorts[it].labels));
        targets
    }

    fn key(&mut self, label: &'a str) -> usize {
        self.keys.insert_full(TopologyKey::Label(label)).0
    }

    fn add(
        &mut self,
        own: usize,
        kind: RuleKind,
        label: &'a str,
        targets: Vec<usize>,
        spread: Option<&'a TopologySpreadConstraint>,
    ) {
        let key = self.key(label);
        self.relations[own].rules.push(Rule {
            kind,
            about: label.into(),
            key,
            targets,
            fixed_pods: Vec::new(),
            spread,
        });
    }

    fn add_anti_affinity(&mut self) {
        let mut repelled: IndexMap<(usize, &str), Vec<usize>> = IndexMap::new();
        for (own, cohort) in self.cohorts.iter().enumerate() {
            for term in &cohort.placement.anti_affinity {
                let targets = self.targets(own, &term.into());
                for &target in targets.iter().filter(|&&it| it != own) {
                    repelled.entry((target, &term.topology_key)).or_default().push(own);
                }
                self.add(own, RuleKind::AntiAffinity, &term.topology_key, targets, None);
            }
        }
        for ((own, label), by) in repelled {
            self.add(own, RuleKind::ExistingAntiAffinity, label, by, None);
        }
    }

    fn add_host_ports(&mut self) {
        let ports = |cohort: usize| &self.cohorts[cohort].placement.host_ports;
        let holders = Vec::from_iter((0..self.cohorts.len()).filter(|&it| !ports(it).is_empty()));
        for &own in holders.iter().filter(|&&it| !self.cohorts[it].pods[0].stays_in_a_drain()) {
            for port in ports(own) {
                let clashes = |other: &usize| ports(*other).iter().any(|it| port.clashes_with(it));
                self.relations[own].rules.push(Rule {
                    kind: RuleKind::HostPort,
                    about: port.port.to_string(),
                    key: self.keys.insert_full(TopologyKey::EachNode).0,
                    targets: holders.iter().copied().filter(clashes).collect(),
                    fixed_pods: Vec::new(),
                    spread: None,
                });
            }
        }
    }

    fn add_affinity_and_spread(&mut self, own: usize) {
        let placement = self.cohorts[own].placement;
        let each =
            Vec::from_iter(placement.affinity.iter().map(|it| self.targets(own, &it.into())));
        for (term, targets) in placement.affinity.iter().zip(&each) {
            // A pod satisfies the affinity only if every one of the terms picks it.
            let targets =
                targets.iter().copied().filter(|it| each.iter().all(|all| all.contains(it)));
            self.add(own, RuleKind::Affinity, &term.topology_key, targets.collect(), None);
        }
        for constraint in &placement.spread {
            let targets = self.targets(own, &constraint.into());
            self.add(own, RuleKind::Spread, &constraint.topology_key, targets, Some(constraint));
        }
    }

    fn add_preferences(&mut self, own: usize) {
        let cohort = &self.cohorts[own];
        for (weight, term) in &cohort.preferences.pods {
            let (key, targets) = (self.key(&term.topology_key), self.targets(own, &term.into()));
            // The pods that are there draw a new one, or push it away, by their own terms as well.
            for &target in &targets {
                self.relations[target].attractions.push(Soft {
                    key,
                    targets: vec![own],
                    strength: *weight,
                });
            }
            self.relations[own].attractions.push(Soft { key, targets, strength: *weight });
        }
        for constraint in &cohort.preferences.spread {
            let (key, targets) =
                (self.key(&constraint.topology_key), self.targets(own, &constraint.into()));
            self.relations[own].spreads.push(Soft {
                key,
                targets,
                strength: constraint.max_skew.max(1).unsigned_abs(),
            });
        }
        if cohort.workload.is_some()
            && cohort.preferences.spread.is_empty()
            && cohort.placement.spread.is_empty()
        {
            for (label, strength) in DEFAULT_SPREAD {
                let key = self.key(label);
                self.relations[own].spreads.push(Soft { key, targets: vec![own], strength });
            }
        }
    }
}
