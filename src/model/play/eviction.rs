//! The Eviction API, as a drain asks it.

use super::{Action, State, Status};
use crate::model::inventory::{BudgetStatus, refuses_eviction};
use crate::model::scenario::{BudgetLimit, Scenario};

impl BudgetLimit<'_> {
    pub fn status(&self, state: &State) -> BudgetStatus {
        let serving = self.counts.iter().map(|&template| state.serving(template));
        let healthy = serving.fold(self.healthy_elsewhere, u32::saturating_add);
        self.budget.status(self.expected, healthy, self.owner_without_scale.is_none())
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

    pub fn budgets_refusing(&self, state: &State, template: usize) -> Vec<&BudgetLimit<'a>> {
        let guarding = self.budgets.iter().filter(|it| it.guards.contains(&template));
        let is_refused = refuses_eviction(guarding.clone().map(|it| it.status(state)), true);
        if is_refused { guarding.collect() } else { Vec::new() }
    }

    /// The budgets that keep pods on a cordoned node.
    pub(super) fn budgets_blocking(&self, state: &State, group: usize) -> Vec<&BudgetLimit<'a>> {
        let left = (0..self.templates.len()).filter(|&it| state.host(group).pods[it].to_evict > 0);
        left.flat_map(|template| self.budgets_refusing(state, template)).collect()
    }
}
