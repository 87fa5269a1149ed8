//! The cluster in motion: a state, and the actions that can follow it.
//!
//! The controllers act at once, the scheduler after them, and pods start and stop last. Where an
//! actor has a choice, such as which node gets a pod, there is an action for each.

mod action;
mod admission;
mod controllers;
mod daemon_set;
mod eviction;
mod kubelet;
mod preemption;
mod replica_set;
mod reservations;
mod scheduler;
mod state;

pub use action::Action;
pub use admission::FailedAdmission;
pub use reservations::PendingPod;
pub use state::{Host, NodeStatus, Pods, Stage, State};

use super::scenario::Scenario;

impl Scenario<'_> {
    /// What can happen next of itself. There is nothing once the cluster has come to rest.
    pub fn actions(&self, state: &State) -> Vec<Action> {
        let actors = [
            Self::deletions,
            Self::daemon_set_controllers,
            Self::free_creations,
            Self::workload_controllers,
            Self::creations_under_quota,
            Self::evictions,
            Self::scheduler,
            Self::kubelets,
        ];
        for actor in actors {
            let actions = actor(self, state);
            if !actions.is_empty() {
                return actions;
            }
        }
        Vec::new()
    }
}
