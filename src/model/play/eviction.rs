//! The Eviction API, as a drain asks it.

use super::{Action, NodeStatus, State};
use crate::model::inventory::{PdbStatus, refuses_eviction};
use crate::model::scenario::{PdbLimit, Scenario};

impl PdbLimit<'_> {
    pub fn status(&self, state: &State) -> PdbStatus {
        let serving = self.counts.iter().map(|&revision| state.serving(revision));
        let healthy = serving.fold(self.healthy_elsewhere, u32::saturating_add);
        self.pdb.status(self.expected, healthy, self.owner_without_scale.is_none())
    }
}

impl<'a> Scenario<'a> {
    pub(super) fn evictions(&self, state: &State) -> Vec<Action> {
        let mut actions = Vec::new();
        for group in state.groups_where(|host| host.status == NodeStatus::Cordoned) {
            for (revision, pods) in state.host(group).pods.iter().enumerate() {
                if pods.to_evict == 0 || !self.pdbs_refusing(state, revision).is_empty() {
                    continue;
                }
                // An eviction that no PDB is asked about cannot change the answer to another.
                if self.pdbs.iter().all(|it| !it.guards.contains(&revision)) {
                    return vec![Action::Evict { revision, group }];
                }
                actions.push(Action::Evict { revision, group });
            }
        }
        actions
    }

    pub fn pdbs_refusing(&self, state: &State, revision: usize) -> Vec<&PdbLimit<'a>> {
        let guarding = self.pdbs.iter().filter(|it| it.guards.contains(&revision));
        let is_refused = refuses_eviction(guarding.clone().map(|it| it.status(state)), true);
        if is_refused { guarding.collect() } else { Vec::new() }
    }

    /// The PDBs that keep pods on a cordoned node.
    pub(super) fn pdbs_blocking(&self, state: &State, group: usize) -> Vec<&PdbLimit<'a>> {
        let left = (0..self.revisions.len()).filter(|&it| state.host(group).pods[it].to_evict > 0);
        left.flat_map(|revision| self.pdbs_refusing(state, revision)).collect()
    }
}
