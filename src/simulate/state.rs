//! Where the pods are. Nodes of one class that hold the same pods are counted and not named, so
//! states that differ only by swapping such nodes are one state.

use super::world::{NEW, World};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct State {
    /// Sorted, and no two alike.
    pub groups: Vec<Group>,
    /// For each kind of pod.
    pub waiting: Vec<Waiting>,
    /// Old pods that the ReplicaSet has yet to pick for deletion.
    pub to_delete: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Waiting {
    pub for_a_node: u32,
    /// Placed on a live node and not ready yet. Nothing depends on which ones these are.
    pub to_start: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Group {
    pub node: Host,
    pub count: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Host {
    pub class: usize,
    pub status: Status,
    /// For each kind of pod.
    pub pods: Vec<Pods>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Status {
    Cordoned,
    Down,
    Up,
    /// Up again after its drain.
    Drained,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Pods {
    pub running: u32,
    /// Still running, and on the list of a drain or of a scale-down.
    pub listed: u32,
    pub terminating: u32,
}

impl Pods {
    pub fn active(self) -> u32 {
        self.running + self.listed
    }

    pub fn present(self) -> u32 {
        self.active() + self.terminating
    }
}

impl State {
    /// Empty nodes, and every replica waiting for one.
    pub fn fresh(world: &World) -> Self {
        let group = |(class, nodes): (usize, &super::world::Class)| Group {
            node: Host {
                class,
                status: Status::Up,
                pods: vec![Pods::default(); world.kinds.len()],
            },
            count: nodes.size,
        };
        let wanted = |kind: usize| Waiting {
            for_a_node: if kind == NEW { 0 } else { world.kinds[kind].replicas },
            to_start: 0,
        };
        let groups = world.classes.iter().enumerate().map(group).collect();
        Self { groups, waiting: (0..world.kinds.len()).map(wanted).collect(), to_delete: 0 }
    }

    /// This state with one node of a group changed.
    pub fn with_node(&self, group: usize, change: impl FnOnce(&mut Host)) -> Self {
        let mut next = self.clone();
        let mut node = self.groups[group].node.clone();
        change(&mut node);
        next.groups[group].count -= 1;
        next.groups.push(Group { node, count: 1 });
        next.normalised()
    }

    /// This state with every node changed.
    pub fn with_nodes(&self, change: impl Fn(&mut Host)) -> Self {
        let mut next = self.clone();
        next.groups.iter_mut().for_each(|group| change(&mut group.node));
        next.normalised()
    }

    fn normalised(mut self) -> Self {
        self.groups.retain(|group| group.count > 0);
        self.groups.sort_unstable();
        self.groups.dedup_by(|later, earlier| {
            let alike = later.node == earlier.node;
            earlier.count += if alike { later.count } else { 0 };
            alike
        });
        self
    }

    /// The indexes of the groups whose nodes pass a test.
    pub fn groups_where(&self, test: impl Fn(&Host) -> bool) -> impl Iterator<Item = usize> {
        (0..self.groups.len()).filter(move |&at| test(&self.groups[at].node))
    }

    pub fn sum(&self, pods_on: impl Fn(&Host) -> u32) -> u32 {
        self.groups.iter().map(|group| group.count * pods_on(&group.node)).sum()
    }

    /// The pods that a controller counts towards its replicas.
    pub fn owned(&self, kind: usize) -> u32 {
        self.sum(|node| node.pods[kind].active()) + self.waiting[kind].for_a_node
    }

    pub fn on_live_nodes(&self, kind: usize) -> u32 {
        self.sum(|node| if node.status == Status::Down { 0 } else { node.pods[kind].active() })
    }

    pub fn ready(&self, kind: usize) -> u32 {
        self.on_live_nodes(kind).saturating_sub(self.waiting[kind].to_start)
    }

    pub fn terminating(&self, kind: usize) -> u32 {
        self.sum(|node| node.pods[kind].terminating)
    }
}
