//! Making room for a pod by deleting pods of lower priority, as `DefaultPreemption` does.

use super::{Action, Host, PendingPod, Pods, State};
use crate::model::scenario::Scenario;

/// What `pickOneNodeForPreemption` compares, in its order. The lowest wins.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Harm {
    pub budget_violations: u32,
    pub highest_priority: i64,
    pub victims: u32,
}

impl Scenario<'_> {
    /// For a pod that no node takes as it is.
    pub(super) fn preemptions(&self, state: &State, pod: PendingPod) -> Vec<Action> {
        let template = pod.template;
        let own = &self.templates[template];
        let mut lower = Vec::from_iter(
            (0..self.templates.len()).filter(|&it| self.templates[it].priority() < own.priority()),
        );
        if lower.is_empty() || !own.spec().footprint.may_preempt {
            return Vec::new();
        }
        let mut candidates = Vec::new();
        // Among equals the scheduler spares the older pod, which can be either.
        for _ in 0..2 {
            lower.reverse();
            lower.sort_by_key(|&it| {
                std::cmp::Reverse((self.is_at_its_budget(state, it), self.templates[it].priority()))
            });
            for group in state.groups_where(|host| self.refusal_by_node(host, template).is_none()) {
                let Some(victims) = self.victims_on(state, group, pod, &lower) else {
                    continue;
                };
                let candidate =
                    (self.harm(state, &victims), Action::Preempt { pod, group, victims });
                if !candidates.contains(&candidate) {
                    candidates.push(candidate);
                }
            }
        }
        let least = candidates.iter().map(|(harm, _)| *harm).min();
        // With no victim, pods that are already shutting down will make the room.
        candidates.retain(|(harm, _)| Some(*harm) == least && harm.victims > 0);
        candidates.into_iter().map(|(_, action)| action).collect()
    }

    /// Follows `SelectVictimsOnNode`: take all the lower pods away, then give back as many as
    /// still leave room, in the order of `lower`.
    fn victims_on(
        &self,
        state: &State,
        group: usize,
        pod: PendingPod,
        lower: &[usize],
    ) -> Option<Vec<u32>> {
        let mut host = state.host(group).clone();
        let mut victims = vec![0; self.templates.len()];
        for &other in lower {
            victims[other] = host.pods[other].active();
            host.pods[other] = Pods::default();
        }
        if host == *state.host(group) || !self.would_take(state, group, &host, pod) {
            return None;
        }
        for &other in lower {
            while victims[other] > 0 {
                host.pods[other].ready += 1;
                if !self.would_take(state, group, &host, pod) {
                    host.pods[other].ready -= 1;
                    break;
                }
                victims[other] -= 1;
            }
        }
        Some(victims)
    }

    /// Whether a node of the group would take the pod, if it were as `host` is.
    fn would_take(&self, state: &State, group: usize, host: &Host, pod: PendingPod) -> bool {
        let mut supposed = state.clone();
        supposed.change_node(group, |node| node.clone_from(host));
        let refusals = self.refusals(&supposed, pod);
        supposed.groups_where(|node| node == host).iter().any(|&it| refusals[it].is_none())
    }

    fn is_at_its_budget(&self, state: &State, template: usize) -> bool {
        !self.budgets_refusing(state, template).is_empty()
    }

    fn harm(&self, state: &State, victims: &[u32]) -> Harm {
        let mut budget_violations = 0;
        for budget in &self.budgets {
            let taken: u32 = budget.guards.iter().map(|&template| victims[template]).sum();
            budget_violations += taken.saturating_sub(budget.status(state).allowed);
        }
        let hit = self.templates.iter().zip(victims).filter(|(_, pods)| **pods > 0);
        let highest_priority =
            hit.map(|(template, _)| template.priority()).max().unwrap_or(i64::MIN);
        Harm { budget_violations, highest_priority, victims: victims.iter().sum() }
    }
}
