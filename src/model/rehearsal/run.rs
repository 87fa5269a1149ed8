//! One run of a node upgrade, with every pod. Its seed decides the ties and the order of evictions.

use std::cmp::Reverse;

use super::cluster::{Amounts, RehearsedCluster};
use super::groups::PodGroup;
use super::scheduling::Waiting;
use super::scores::Fullness;
use super::{EvictionFailure, Frame, Method, Move};
use crate::kube::{PodManagement::OrderedReady, Update};
use crate::model::inventory::{PdbStatus, refuses_eviction};

/// A run that has looked at this many nodes, a few seconds' worth, gives up.
const MAX_WORK: u64 = 400_000_000;
/// Saying why a pod has no node takes a look at every node, so only so many blocks of a run do.
const BLOCKS_EXPLAINED: usize = 20;

/// What a dump cannot say about how its cluster behaves.
#[derive(Clone, Copy)]
struct Behaviour {
    eviction_order: EvictionOrder,
    /// Only a scheduler that has fallen behind gets to choose by priority.
    queues_by_priority: bool,
    /// Whether a pod that is not ready now becomes ready after a fresh start.
    unready_pods_recover: bool,
}

/// Some tools evict one pod after another, and kubectl asks for all of them at once.
#[derive(Clone, Copy, PartialEq)]
enum EvictionOrder {
    ByNamespace,
    ByName,
    Random,
}

impl Behaviour {
    /// The runs take four of them in turn.
    fn of(seed: u64) -> Self {
        use EvictionOrder::{ByName, ByNamespace, Random};
        let plain =
            Self { eviction_order: Random, queues_by_priority: false, unready_pods_recover: false };
        match seed % 4 {
            0 => Self { eviction_order: ByNamespace, ..plain },
            1 => Self { unready_pods_recover: true, ..plain },
            2 => Self { eviction_order: ByName, unready_pods_recover: true, ..plain },
            _ => Self { queues_by_priority: true, ..plain },
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum NodeState {
    /// It has yet to join, or has been deleted.
    Absent,
    Up,
    Cordoned,
}

pub struct UpgradeRun<'s> {
    pub cluster: &'s RehearsedCluster<'s>,
    behaviour: Behaviour,
    pub random: fastrand::Rng,
    pub nodes: Vec<NodeState>,
    pub free: Amounts,
    pub fullness: Vec<Fullness>,
    pub pods_on: Vec<Vec<usize>>,
    pub node_of: Vec<Option<usize>>,
    is_ready: Vec<bool>,
    /// For each PDB.
    healthy: Vec<u32>,
    waiting: Vec<Waiting>,
    starting: Vec<usize>,
    /// The nodes that have gained free resources or come into use, in that order.
    pub freed: Vec<usize>,
    /// Where the scheduler starts to look.
    pub next_node: usize,
    pub work: u64,
    /// For each pod group.
    ready: Vec<u32>,
    /// Each pod's node in the last frame, if the run is filmed.
    filmed: Option<Vec<Option<usize>>>,
    pub result: RunResult,
}

#[derive(Default)]
pub struct RunResult {
    /// The pods of a block are deleted by force, so that the run can show the later ones too.
    pub blocks: Vec<Block>,
    pub gave_up: bool,
    /// Pods that had a node, and have none at the first block or the end.
    pub stranded: Vec<usize>,
    /// The pod groups that lose their last ready pod before that.
    pub down: Vec<usize>,
    /// One before the first node, one for each node up to that, and one at the end.
    pub frames: Vec<Frame>,
    /// Each pod's node before the first drain, and after the last.
    pub nodes_before_and_after: [Vec<Option<usize>>; 2],
}

/// A pod that the Eviction API refuses for good.
pub struct Block {
    pub node: usize,
    pub pod: usize,
    pub failure: EvictionFailure,
}

impl<'s> UpgradeRun<'s> {
    pub fn new(cluster: &'s RehearsedCluster<'s>, seed: u64) -> Self {
        let (nodes, pods) = (cluster.nodes.len(), cluster.pods.len());
        let mut run = Self {
            cluster,
            behaviour: Behaviour::of(seed),
            random: fastrand::Rng::with_seed(seed),
            nodes: vec![NodeState::Absent; nodes],
            free: cluster.allocatable.clone(),
            fullness: vec![Fullness::default(); nodes],
            pods_on: vec![Vec::new(); nodes],
            node_of: vec![None; pods],
            is_ready: vec![false; pods],
            healthy: cluster.pdbs.iter().map(|it| it.healthy_elsewhere).collect(),
            waiting: Vec::new(),
            starting: Vec::new(),
            freed: Vec::new(),
            next_node: 0,
            work: 0,
            ready: vec![0; cluster.groups.len()],
            filmed: None,
            result: RunResult::default(),
        };
        for (index, pod) in cluster.pods.iter().enumerate() {
            pod.node.into_iter().for_each(|node| run.pods_on[node].push(index));
        }
        cluster.order.iter().copied().chain(cluster.spares.clone()).for_each(|node| run.join(node));
        // If the filters let a pending pod in, something unknown keeps it out, and it stays so.
        for pod in
            (0..pods).filter(|&it| cluster.pods[it].node.is_none() && !cluster.pods[it].stays)
        {
            let filters = run.filters(pod);
            if cluster.fix.recovers_pods
                || cluster.order.iter().all(|&node| filters.refusal(node).is_some())
            {
                run.waiting.push(Waiting { pod, tried: None });
            }
        }
        run
    }

    pub fn play(mut self, is_filmed: bool, on_step: &dyn Fn()) -> RunResult {
        let cluster = self.cluster;
        self.filmed = is_filmed.then(|| self.node_of.clone());
        self.film(None, &[]);
        self.settle();
        let before = self.node_of.clone();
        for &node in &cluster.order {
            if cluster.method == Method::Replace {
                self.join(cluster.order.len() + node);
                self.settle();
            }
            let refused = self.drain(node);
            self.film(Some(node), &refused);
            self.block(node, &refused);
            self.finish(node);
            on_step();
            if self.work > MAX_WORK {
                self.result.gave_up = true;
                return self.result;
            }
        }
        if self.result.blocks.is_empty() {
            self.result.stranded = self.stranded().collect();
            self.film(None, &[]);
        }
        RunResult { nodes_before_and_after: [before, self.node_of], ..self.result }
    }

    /// A node comes with the pods that the rehearsed cluster has for it.
    fn join(&mut self, node: usize) {
        self.nodes[node] = NodeState::Up;
        self.freed.push(node);
        for pod in std::mem::take(&mut self.pods_on[node]) {
            self.put(pod, node);
            let is_own_node = node < self.cluster.order.len();
            let is_ready =
                self.cluster.pods[pod].running.is_ready || self.cluster.fix.recovers_pods;
            self.set_ready(pod, is_own_node && is_ready);
        }
        self.count_free(node);
    }

    /// `kubectl drain` lists the pods once, and asks for each until it has gone. Returns those that
    /// are refused for good.
    fn drain(&mut self, node: usize) -> Vec<usize> {
        self.nodes[node] = NodeState::Cordoned;
        let mut left = self.pods_on[node].clone();
        left.retain(|&it| !self.cluster.pods[it].stays);
        let by_namespace = self.behaviour.eviction_order == EvictionOrder::ByNamespace;
        left.sort_by_key(|&it| {
            let pod = self.cluster.pods[it].running;
            (by_namespace.then_some(pod.namespace), &pod.object.id.name)
        });
        if self.behaviour.eviction_order == EvictionOrder::Random {
            self.random.shuffle(&mut left);
        }
        while !left.is_empty() {
            let before = left.len();
            left.retain(|&pod| self.node_of[pod] == Some(node) && !self.evict(pod));
            self.settle();
            if left.len() == before {
                break;
            }
        }
        left
    }

    /// Returns whether the Eviction API let it go.
    fn evict(&mut self, pod: usize) -> bool {
        let is_let_go = !self.is_refused(pod);
        if is_let_go {
            self.delete(pod);
        }
        is_let_go
    }

    fn finish(&mut self, node: usize) {
        if self.cluster.method == Method::Replace {
            self.nodes[node] = NodeState::Absent;
            self.pods_on[node].clone().into_iter().for_each(|pod| self.delete(pod));
        } else {
            self.nodes[node] = NodeState::Up;
            self.freed.push(node);
        }
        self.settle();
    }

    /// Lets the scheduler and the kubelets go on until they have nothing left to do.
    fn settle(&mut self) {
        loop {
            let (pods, mut queue) = (&self.cluster.pods, std::mem::take(&mut self.waiting));
            // A StatefulSet makes its pod again only once the old one has gone, so it comes later.
            let is_late = |pod: usize| {
                self.cluster.groups[pods[pod].group].workload.is_some_and(|it| it.is_stateful())
            };
            let priority =
                |pod: usize| self.behaviour.queues_by_priority.then_some(pods[pod].priority);
            queue.sort_by_key(|it| (is_late(it.pod), Reverse(priority(it.pod))));
            queue.retain_mut(|it| !self.is_made_again(it.pod) || !self.schedule(it));
            self.waiting.splice(..0, queue);
            if self.starting.is_empty() {
                return;
            }
            for pod in std::mem::take(&mut self.starting) {
                let running = self.cluster.pods[pod].running;
                let is_sound = running.is_ready
                    || running.node.is_none()
                    || self.cluster.fix.recovers_pods
                    || self.behaviour.unready_pods_recover;
                let is_on_a_live_node =
                    self.node_of[pod].is_some_and(|it| !self.cluster.nodes[it].is_down());
                let was_on_a_lost_node =
                    self.cluster.pods[pod].node.is_some_and(|it| self.cluster.nodes[it].is_down());
                self.set_ready(pod, is_on_a_live_node && (is_sound || was_on_a_lost_node));
            }
        }
    }

    /// Whether its controller has created the pod that takes its place.
    fn is_made_again(&self, pod: usize) -> bool {
        let group = self.cluster.pods[pod].group;
        let PodGroup { workload: Some(workload), admission_error, .. } = self.cluster.groups[group]
        else {
            return true;
        };
        let is_ordered =
            matches!(workload.update, Update::ByOrdinal { management: OrderedReady, .. });
        let mut earlier = self.cluster.members[group].start..pod;
        let is_in_turn = !is_ordered || earlier.all(|it| self.is_ready[it]);
        let is_admitted = admission_error.is_none_or(|it| it.spares > self.ready[group])
            && (workload.own_webhook.is_none() || self.ready[group] > 0);
        is_in_turn && is_admitted
    }

    fn put(&mut self, pod: usize, node: usize) {
        self.node_of[pod] = Some(node);
        self.pods_on[node].push(pod);
        self.count_free(node);
    }

    pub fn bind(&mut self, pod: usize, node: usize) {
        self.put(pod, node);
        self.starting.push(pod);
    }

    /// A pod that has a controller then waits for a node, under the same number.
    pub fn delete(&mut self, pod: usize) {
        let (own, Some(node)) = (&self.cluster.pods[pod], self.node_of[pod].take()) else { return };
        self.set_ready(pod, false);
        self.pods_on[node].retain(|&it| it != pod);
        self.count_free(node);
        if self.nodes[node] == NodeState::Up {
            self.freed.push(node);
        }
        if own.running.owner.is_some() && !own.stays {
            self.waiting.push(Waiting { pod, tried: None });
        }
    }

    fn set_ready(&mut self, pod: usize, is_ready: bool) {
        if std::mem::replace(&mut self.is_ready[pod], is_ready) == is_ready {
            return;
        }
        let (own, change) = (&self.cluster.pods[pod], if is_ready { 1 } else { -1 });
        own.pdbs
            .iter()
            .for_each(|&it| self.healthy[it] = self.healthy[it].saturating_add_signed(change));
        self.ready[own.group] = self.ready[own.group].saturating_add_signed(change);
        if self.ready[own.group] == 0 && !own.stays && self.result.blocks.is_empty() {
            self.result.down.push(own.group);
        }
    }

    fn status(&self, pdb: usize, healthy: u32) -> PdbStatus {
        let state = &self.cluster.pdbs[pdb];
        match self.cluster.fix.loosened.get(&pdb) {
            Some(&most) => state.pdb.status_if_it_allowed(most, state.pods.len() as u32, healthy),
            None => state.pdb.status(state.expected, healthy, state.can_count),
        }
    }

    pub fn disruptions_allowed(&self, pdb: usize) -> u32 {
        self.status(pdb, self.healthy[pdb]).allowed
    }

    /// Of a pod's PDBs, a fix keeps the first.
    pub fn pdbs_of(&self, pod: usize) -> &'s [usize] {
        let pdbs = &self.cluster.pods[pod].pdbs[..];
        if pdbs.first().is_some_and(|it| self.cluster.fix.untangled.contains(it)) {
            &pdbs[..1]
        } else {
            pdbs
        }
    }

    fn is_refused(&self, pod: usize) -> bool {
        // No PDB guards a pod that has yet to start.
        let is_starting = !self.is_ready[pod]
            && self.cluster.pods[pod].running.object.node.at("status.phase").text() == "Pending";
        let statuses = self.pdbs_of(pod).iter().map(|&it| self.status(it, self.healthy[it]));
        !is_starting && refuses_eviction(statuses, self.is_ready[pod])
    }

    fn block(&mut self, node: usize, refused: &[usize]) {
        if refused.is_empty() {
            return;
        } else if self.result.blocks.is_empty() {
            self.result.stranded = self.stranded().collect();
        }
        for &pod in refused {
            let failure = self.eviction_failure(pod);
            self.result.blocks.push(Block { node, pod, failure });
        }
        refused.iter().for_each(|&pod| self.delete(pod));
        self.settle();
    }

    fn eviction_failure(&self, pod: usize) -> EvictionFailure {
        let &[pdb] = self.pdbs_of(pod) else { return EvictionFailure::SeveralPdbs };
        let state = &self.cluster.pdbs[pdb];
        let at_best =
            state.healthy_elsewhere.saturating_add(state.pods.len() as u32).max(state.expected);
        match self.stranded().find(|it| state.pods.contains(it)) {
            _ if self.status(pdb, at_best).allowed == 0 => EvictionFailure::PdbAllowsNone,
            Some(pod) => {
                let is_explained =
                    self.result.blocks.len() < BLOCKS_EXPLAINED && self.is_made_again(pod);
                EvictionFailure::NoNode(if is_explained { self.refusals(pod) } else { Vec::new() })
            }
            None => EvictionFailure::UnreadyPods,
        }
    }

    /// The pods that had a node, and now wait for one.
    fn stranded(&self) -> impl Iterator<Item = usize> {
        self.waiting.iter().map(|it| it.pod).filter(|&it| self.cluster.pods[it].node.is_some())
    }

    /// Adds a frame. The film ends at the first block.
    fn film(&mut self, drained: Option<usize>, refused: &[usize]) {
        let Some(filmed) = &mut self.filmed else { return };
        if !self.result.blocks.is_empty() {
            return;
        }
        let fullness = |node: usize| {
            let [cpu, memory] = self.fullness[node].share;
            (self.nodes[node] != NodeState::Absent).then(|| (cpu.max(memory) * 100.0).round() as u8)
        };
        let mut moves = Vec::new();
        for (index, (pod, &node)) in self.cluster.pods.iter().zip(&self.node_of).enumerate() {
            let is_refused = refused.contains(&index);
            if is_refused || (node != filmed[index] && !pod.stays) {
                let owner = self.cluster.groups[pod.group].owner.clone();
                moves.push(Move { pod: pod.running.object.id.clone(), owner, node, is_refused });
            }
        }
        filmed.clone_from(&self.node_of);
        let fullness = (0..self.nodes.len()).map(fullness).collect();
        self.result.frames.push(Frame { drained, fullness, moves });
    }
}
