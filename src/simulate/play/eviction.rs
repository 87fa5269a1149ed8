//! The Eviction API, as a drain asks it.

use super::{Action, State, Status};
use crate::simulate::scenario::{BudgetLimit, Scenario};

impl BudgetLimit<'_> {
    pub fn healthy(&self, state: &State) -> u32 {
        let serving = self.counts.iter().map(|&template| state.serving(template));
        serving.fold(self.healthy_elsewhere, u32::saturating_add)
    }

    pub fn disruptions_allowed(&self, state: &State) -> u32 {
        if self.owner_without_scale.is_some() {
            0
        } else {
            self.healthy(state).saturating_sub(self.required)
        }
    }
}

impl<'a> Scenario<'a> {
    pub(super) fn evictions(&self, state: &State) -> Vec<Action> {
        let mut actions = Vec::new();
        for group in state.groups_where(|host| host.status == Status::Cordoned) {
            for (template, pods) in state.host(group).pods.iter().enumerate() {
                if pods.to_evict > 0 && self.budgets_refusing(state, template).is_empty() {
                    actions.push(Action::Evict { template, group });
                }
            }
        }
        // An eviction that no budget is asked about cannot change the answer to another.
        let is_unguarded = |action: &Action| match action {
            Action::Evict { template, .. } => {
                self.budgets.iter().all(|it| !it.guards.contains(template))
            }
            _ => false,
        };
        match actions.iter().position(is_unguarded) {
            Some(position) => vec![actions.swap_remove(position)],
            None => actions,
        }
    }

    /// The API refuses outright when two budgets select one pod, whatever they allow.
    pub fn budgets_refusing(&self, state: &State, template: usize) -> Vec<&BudgetLimit<'a>> {
        let guarding =
            Vec::from_iter(self.budgets.iter().filter(|it| it.guards.contains(&template)));
        match guarding[..] {
            [only] if only.disruptions_allowed(state) > 0 => Vec::new(),
            _ => guarding,
        }
    }

    /// The budgets that keep pods on a cordoned node.
    pub(super) fn budgets_blocking(&self, state: &State, group: usize) -> Vec<&BudgetLimit<'a>> {
        let left = (0..self.templates.len()).filter(|&it| state.host(group).pods[it].to_evict > 0);
        left.flat_map(|template| self.budgets_refusing(state, template)).collect()
    }
}
