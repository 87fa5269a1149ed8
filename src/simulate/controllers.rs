//! What can happen next. The controllers act at once, the scheduler after them, and pods start
//! and stop last, in any order.

use super::state::{Host, State, Status};
use super::world::{NEW, OLD, World};
use crate::manifest::Update;

impl World<'_> {
    /// The states that can follow; none once everything has settled.
    pub fn next_states(&self, state: &State, rolling: bool) -> Vec<State> {
        let actors: [&dyn Fn() -> Vec<State>; 5] = [
            &|| if rolling { self.roll(state) } else { Vec::new() },
            &|| self.replace_missing_pods(state, rolling).into_iter().collect(),
            &|| self.evict(state),
            &|| self.schedule(state),
            &|| self.run_kubelets(state),
        ];
        actors.iter().map(|actor| actor()).find(|states| !states.is_empty()).unwrap_or_default()
    }

    fn replace_missing_pods(&self, state: &State, rolling: bool) -> Option<State> {
        let mut steady =
            (0..self.kinds.len()).filter(|&kind| kind > NEW || (kind == OLD && !rolling));
        steady.find_map(|kind| {
            // A StatefulSet reuses a pod's name, so it waits until the old pod is gone.
            let lingering = if self.kinds[kind].stateful { state.terminating(kind) } else { 0 };
            create(
                state,
                kind,
                self.kinds[kind].replicas.saturating_sub(state.owned(kind) + lingering),
            )
        })
    }

    fn roll(&self, state: &State) -> Vec<State> {
        if state.to_delete > 0 {
            return self.pick_pod_to_delete(state);
        }
        let replicas = self.replicas();
        let (old, new) = (state.owned(OLD), state.owned(NEW));
        let ready = state.ready(OLD) + state.ready(NEW);
        let delete = |pods: u32| (pods > 0).then(|| State { to_delete: pods, ..state.clone() });
        let next = match (self.update, self.update.limits(replicas)) {
            (_, Some((surge, unavailable))) => {
                let room = (replicas + surge).saturating_sub(old + new).min(replicas - new);
                let least_ready = replicas - unavailable;
                // New pods that are not ready use up the allowance, even for old pods that are not.
                let allowance = (old + state.ready(NEW)).saturating_sub(least_ready);
                let unhealthy = (old - state.ready(OLD)).min(allowance);
                let surplus = if allowance > 0 { ready.saturating_sub(least_ready) } else { 0 };
                create(state, NEW, room).or_else(|| delete((unhealthy + surplus).min(old)))
            }
            (Update::Recreate, _) if old + state.terminating(OLD) > 0 => delete(old),
            (Update::OneByOne, _) if ready == replicas => delete(old.min(1)),
            _ => create(state, NEW, replicas.saturating_sub(old + new + state.terminating(OLD))),
        };
        next.into_iter().collect()
    }

    /// A ReplicaSet deletes pods that have no node, then those that are not ready, then those on
    /// the nodes with most of the Deployment's pods. It ranks them once for the whole batch.
    fn pick_pod_to_delete(&self, state: &State) -> Vec<State> {
        let mut state = State { to_delete: state.to_delete - 1, ..state.clone() };
        let has_old = |node: &Host| node.pods[OLD].running > 0;
        let picks = if state.waiting[OLD].for_a_node > 0 {
            state.waiting[OLD].for_a_node -= 1;
            vec![state]
        } else {
            let any_will_do = state.waiting[OLD].to_start > 0 || self.update == Update::OneByOne;
            let crowding = |node: &Host| {
                if any_will_do { 0 } else { node.pods[OLD].active() + node.pods[NEW].active() }
            };
            let rank = |node: &Host| (node.status == Status::Down, crowding(node));
            let first = state
                .groups
                .iter()
                .map(|group| &group.node)
                .filter(|node| has_old(node))
                .map(rank)
                .max();
            if let Some((false, _)) = first {
                state.waiting[OLD].to_start = state.waiting[OLD].to_start.saturating_sub(1);
            }
            let list = |node: &mut Host| {
                node.pods[OLD].running -= 1;
                node.pods[OLD].listed += 1;
            };
            state
                .groups_where(|node| has_old(node) && Some(rank(node)) == first)
                .map(|at| state.with_node(at, list))
                .collect()
        };
        let delete_listed = |node: &mut Host| self.terminate(node, OLD, node.pods[OLD].listed);
        picks
            .into_iter()
            .map(|state| if state.to_delete == 0 { state.with_nodes(delete_listed) } else { state })
            .collect()
    }

    fn terminate(&self, node: &mut Host, kind: usize, listed: u32) {
        node.pods[kind].listed -= listed;
        if node.status == Status::Down || self.notices_terminating_pods() {
            node.pods[kind].terminating += listed;
        }
    }

    /// The budgets that refuse to let a pod of this kind go, each with the healthy pods it counts.
    /// The Eviction API refuses outright when two budgets select one pod.
    pub fn refusing_budgets(&self, state: &State, kind: usize) -> Vec<(usize, u32)> {
        let covering =
            self.budgets.iter().enumerate().filter(|(_, budget)| budget.covers.contains(&kind));
        let healthy = |covers: &[usize]| covers.iter().map(|&kind| state.ready(kind)).sum::<u32>();
        let counted: Vec<_> = covering
            .map(|(at, budget)| (at, budget.elsewhere.saturating_add(healthy(&budget.covers))))
            .collect();
        match counted[..] {
            [(only, healthy)] if healthy > self.budgets[only].must_keep => Vec::new(),
            _ => counted,
        }
    }

    fn evict(&self, state: &State) -> Vec<State> {
        let Some(at) = state.groups_where(|node| node.status == Status::Cordoned).next() else {
            return Vec::new();
        };
        let evictable = |&kind: &usize| {
            state.groups[at].node.pods[kind].listed > 0
                && self.refusing_budgets(state, kind).is_empty()
        };
        (0..self.kinds.len())
            .filter(evictable)
            .map(|kind| state.with_node(at, |node| self.terminate(node, kind, 1)))
            .collect()
    }

    fn schedule(&self, state: &State) -> Vec<State> {
        let mut states = Vec::new();
        for kind in (0..self.kinds.len()).filter(|&kind| state.waiting[kind].for_a_node > 0) {
            for (at, _) in self
                .refusals(state, kind)
                .iter()
                .enumerate()
                .filter(|(_, refusal)| refusal.is_none())
            {
                let mut next = state.with_node(at, |node| node.pods[kind].running += 1);
                next.waiting[kind].for_a_node -= 1;
                next.waiting[kind].to_start +=
                    u32::from(state.groups[at].node.status != Status::Down);
                states.push(next);
            }
        }
        states
    }

    fn run_kubelets(&self, state: &State) -> Vec<State> {
        let mut states = Vec::new();
        for kind in 0..self.kinds.len() {
            if state.waiting[kind].to_start > 0 {
                let mut next = state.clone();
                next.waiting[kind].to_start -= 1;
                states.push(next);
            }
            let stopping = state.groups_where(|node| {
                node.status != Status::Down && node.pods[kind].terminating > 0
            });
            states.extend(
                stopping.map(|at| state.with_node(at, |node| node.pods[kind].terminating -= 1)),
            );
        }
        states
    }
}

fn create(state: &State, kind: usize, pods: u32) -> Option<State> {
    (pods > 0).then(|| {
        let mut next = state.clone();
        next.waiting[kind].for_a_node += pods;
        next
    })
}
