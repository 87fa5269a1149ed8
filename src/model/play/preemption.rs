//! The preemptions that a pending pod can cause in a state.

use super::{Action, Host, PendingPod, Pods, State};
use crate::model::scenario::Scenario;
use crate::model::scheduler::{LowerPod, Nodes, Victims, select_victims};

impl Scenario<'_> {
    /// For a pod that no node takes as it is.
    pub(super) fn preemptions(&self, state: &State, pod: PendingPod) -> Vec<Action> {
        let own = &self.revisions[pod.revision];
        let mut lower = Vec::from_iter(
            (0..self.revisions.len()).filter(|&it| self.revisions[it].priority() < own.priority()),
        );
        if lower.is_empty() || !own.spec().pod_resources.may_preempt {
            return Vec::new();
        }
        let nodes = self.nodes_for(state, pod.revision);
        let mut candidates = Vec::new();
        // Among equals the scheduler spares the older pod, which can be either.
        for _ in 0..2 {
            lower.reverse();
            for group in (0..nodes.count()).filter(|&it| nodes.failed_node_filter(it).is_none()) {
                let Some(Victims { ids, cost }) = self.victims_on(state, group, pod, &lower) else {
                    continue;
                };
                let mut victims = vec![0; self.revisions.len()];
                ids.iter().for_each(|&revision| victims[revision] += 1);
                let candidate = (cost, ids.is_empty(), Action::Preempt { pod, group, victims });
                if !candidates.contains(&candidate) {
                    candidates.push(candidate);
                }
            }
        }
        let least = candidates.iter().map(|(cost, ..)| *cost).min();
        // With no victim, the pod will fit once those that are shutting down are gone.
        candidates.retain(|(cost, has_no_victim, _)| Some(*cost) == least && !has_no_victim);
        candidates.into_iter().map(|(.., action)| action).collect()
    }

    /// A victim goes by its revision.
    fn victims_on(
        &self,
        state: &State,
        group: usize,
        pod: PendingPod,
        lower: &[usize],
    ) -> Option<Victims> {
        let mut host = state.host(group).clone();
        let mut lower_pods = Vec::new();
        for &id in lower {
            let pdbs = (0..self.pdbs.len()).filter(|&it| self.pdbs[it].guards.contains(&id));
            for _ in 0..host.pods[id].active() {
                let priority = self.revisions[id].priority();
                lower_pods.push(LowerPod { id, priority, pdbs: pdbs.clone().collect() });
            }
            host.pods[id] = Pods::default();
        }
        if host == *state.host(group) || !self.would_take(state, group, &host, pod) {
            return None;
        }
        let put_back = |revision: usize| {
            host.pods[revision].ready += 1;
            let still_fits = self.would_take(state, group, &host, pod);
            host.pods[revision].ready -= u32::from(!still_fits);
            still_fits
        };
        Some(select_victims(lower_pods, |it| self.pdbs[it].status(state).allowed, put_back))
    }

    /// Whether a node of the group would take the pod, if it were as `host` is.
    fn would_take(&self, state: &State, group: usize, host: &Host, pod: PendingPod) -> bool {
        let mut supposed = state.clone();
        supposed.change_node(group, |node| node.clone_from(host));
        let refusals = self.refusals(&supposed, pod);
        supposed.groups_where(|node| node == host).iter().any(|&it| refusals[it].is_none())
    }
}
