//! Where the pods are. Nodes of one class that hold the same pods are counted and not named, so
//! states that differ only by swapping such nodes are one state.

use std::hash::{BuildHasher, Hash, Hasher};
use std::ops::Deref;
use std::rc::Rc;

use foldhash::fast::FixedState;

use crate::model::scenario::{Age, Scenario};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct State {
    /// Sorted, and no two alike.
    pub groups: Vec<Group>,
    /// For each revision.
    pub sets: Vec<PodSet>,
    pub stage: Stage,
    /// The fewest ready pods that the subject has had since the change was applied.
    pub fewest_ready: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Stage {
    Installing,
    Installed,
    /// The change has been applied.
    Changing,
}

/// A ReplicaSet, or the pods of one revision of a StatefulSet.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct PodSet {
    /// Whether a Deployment has created it yet.
    pub exists: bool,
    /// Its `spec.replicas`.
    pub wanted: u32,
    /// Pods that exist and have no node.
    pub pending: u32,
    pub has_blocked_a_drain: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Group {
    pub host: SharedHost,
    pub count: u32,
}

/// One node, and the simulated pods on it.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Host {
    pub class: usize,
    pub status: NodeStatus,
    /// For each revision.
    pub pods: Vec<Pods>,
    /// For each workload, how many of its pods belong here and have no node. That is a DaemonSet's
    /// pending pod, or a volume that a pod has left behind. It is empty where no pod has a fixed domain.
    pub reserved: Vec<u32>,
}

/// Most nodes stay the same from one state to the next, so states share them, hash and all.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SharedHost {
    hash: u64,
    host: Rc<Host>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum NodeStatus {
    Cordoned,
    Down,
    Up,
    /// Up again after its turn to be drained.
    Drained,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Pods {
    pub starting: u32,
    pub ready: u32,
    /// Ready, and on the list of pods that a drain is trying to evict.
    pub to_evict: u32,
    /// Picked by a ReplicaSet, which deletes all its picks at once.
    pub to_delete: u32,
    pub terminating: u32,
}

impl Pods {
    pub fn serving(self) -> u32 {
        self.ready + self.to_evict
    }

    /// The pods that their controller counts towards its replicas.
    pub fn active(self) -> u32 {
        self.starting + self.serving()
    }

    /// The pods whose requests count on the node.
    pub fn present(self) -> u32 {
        self.active() + self.to_delete + self.terminating
    }

    /// Takes one active pod away, the one that matters least first.
    pub fn take_one(&mut self) {
        let mut phases = [&mut self.starting, &mut self.to_evict, &mut self.ready].into_iter();
        if let Some(pods) = phases.find(|pods| **pods > 0) {
            *pods -= 1;
        }
    }
}

impl SharedHost {
    fn new(host: Host) -> Self {
        Self { hash: FixedState::default().hash_one(&host), host: Rc::new(host) }
    }
}

impl Deref for SharedHost {
    type Target = Host;

    fn deref(&self) -> &Host {
        &self.host
    }
}

impl Hash for SharedHost {
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_u64(self.hash);
    }
}

impl State {
    /// The nodes as they are found, with the installed release just applied.
    pub fn initial(scenario: &Scenario) -> Self {
        let mut state = Self {
            groups: Vec::new(),
            sets: Vec::new(),
            stage: Stage::Installing,
            fewest_ready: u32::MAX,
        };
        for class in &scenario.classes {
            state.add(class.at_first.clone(), class.nodes.len().try_into().unwrap_or(u32::MAX));
        }
        for revision in &scenario.revisions {
            let exists = revision.age == Age::Old;
            let wanted = if exists { revision.version.replicas } else { 0 };
            state.sets.push(PodSet { exists, wanted, ..PodSet::default() });
        }
        state
    }

    pub fn host(&self, group: usize) -> &Host {
        &self.groups[group].host
    }

    /// Changes one node of a group.
    pub fn change_node(&mut self, group: usize, change: impl FnOnce(&mut Host)) {
        let mut host = self.host(group).clone();
        change(&mut host);
        self.groups[group].count -= 1;
        if self.groups[group].count == 0 {
            self.groups.remove(group);
        }
        self.add(host, 1);
    }

    pub fn change_every_node(&mut self, change: impl Fn(&mut Host)) {
        for group in std::mem::take(&mut self.groups) {
            let mut host = Host::clone(&group.host);
            change(&mut host);
            self.add(host, group.count);
        }
    }

    fn add(&mut self, host: Host, count: u32) {
        match self.groups.binary_search_by(|group| Host::cmp(&group.host, &host)) {
            Ok(alike) => self.groups[alike].count += count,
            Err(place) => self.groups.insert(place, Group { host: SharedHost::new(host), count }),
        }
    }

    /// The indexes of the groups whose nodes pass a test.
    pub fn groups_where(&self, test: impl Fn(&Host) -> bool) -> Vec<usize> {
        (0..self.groups.len()).filter(|&group| test(self.host(group))).collect()
    }

    /// A revision's pods on all the nodes together.
    pub fn placed(&self, revision: usize) -> Pods {
        let mut sum = Pods::default();
        for Group { host, count } in &self.groups {
            let pods = &host.pods[revision];
            sum.starting += count * pods.starting;
            sum.ready += count * pods.ready;
            sum.to_evict += count * pods.to_evict;
            sum.to_delete += count * pods.to_delete;
            sum.terminating += count * pods.terminating;
        }
        sum
    }

    pub fn reserved(&self, workload: usize) -> u32 {
        self.groups.iter().map(|it| it.count * it.host.reserved[workload]).sum()
    }

    pub fn serving(&self, revision: usize) -> u32 {
        self.placed(revision).serving()
    }

    /// The pods that a controller counts, with a node or without.
    pub fn owned(&self, revision: usize) -> u32 {
        self.placed(revision).active() + self.sets[revision].pending
    }
}
