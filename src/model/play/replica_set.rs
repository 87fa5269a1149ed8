//! Keeping the number of pods at what is wanted, as `manageReplicas` does in the ReplicaSet
//! controller. A StatefulSet's pods are made and deleted here too.

use super::{Action, Host, Stage, State};
use crate::model::scenario::Scenario;

impl Scenario<'_> {
    pub(super) fn deletions(&self, state: &State) -> Vec<Action> {
        for (revision, set) in state.sets.iter().enumerate() {
            if self.revisions[revision].spec().is_daemon_set() {
                continue;
            }
            let placed = state.placed(revision);
            let excess = (placed.active() + set.pending).saturating_sub(set.wanted);
            if excess > 0 && set.wanted == 0 {
                return vec![Action::DeleteAll { revision }];
            } else if excess > 0 && set.pending > 0 {
                return vec![Action::DeletePending { revision, pods: excess.min(set.pending) }];
            } else if excess > 0 {
                let groups = self.first_to_delete(state, revision).into_iter();
                return groups.map(|group| Action::PickForDeletion { revision, group }).collect();
            } else if placed.to_delete > 0 {
                return vec![Action::DeletePicked { revision }];
            }
        }
        Vec::new()
    }

    /// The nodes that may lose the next pod, by the order of `ActivePodsWithRanks`: a pod that is
    /// not ready goes first, and then one on the node with most pods of the Deployment.
    ///
    /// The ranks are worked out once for a whole batch. Say node A has two old pods and a new one,
    /// B has two old ones, and two must go. A has three and B has two, so both go from A. That is
    /// why a picked pod still counts here until the batch is complete.
    fn first_to_delete(&self, state: &State, revision: usize) -> Vec<usize> {
        let own = &self.revisions[revision];
        let rank = |host: &Host| {
            let related = self.workloads[own.workload].both().map(|it| host.pods[it]);
            let neighbours: u32 = related.map(|pods| pods.active() + pods.to_delete).sum();
            // A StatefulSet goes by ordinals, and the highest can be any pod, at worst a ready one.
            if own.spec().is_stateful() {
                (host.pods[revision].ready > 0, 0)
            } else {
                (host.pods[revision].starting > 0, neighbours)
            }
        };
        let mut groups = state.groups_where(|host| host.pods[revision].active() > 0);
        let first = groups.iter().map(|&group| rank(state.host(group))).max();
        groups.retain(|&group| Some(rank(state.host(group))) == first);
        groups
    }

    /// The pods that a controller is trying to create.
    pub fn missing_pods(&self, state: &State, revision: usize) -> u32 {
        let own = &self.revisions[revision];
        if own.spec().is_daemon_set() {
            return self.lacks_a_daemon(state, revision).into();
        }
        let missing = state.sets[revision].wanted.saturating_sub(state.owned(revision));
        if missing == 0 || !own.spec().is_stateful() {
            return missing;
        }
        // A StatefulSet reuses a pod's name, so it waits until the old pod is gone.
        let revisions = self.workloads[own.workload].both();
        missing.saturating_sub(revisions.map(|it| state.placed(it).terminating).sum())
    }

    /// With no quota, the order of creations changes nothing.
    pub(super) fn free_creations(&self, state: &State) -> Vec<Action> {
        if !self.quotas.is_empty() {
            return Vec::new();
        }
        let revision = (0..self.revisions.len()).find(|&it| self.can_create(state, it));
        let create = |revision: usize| {
            // Each further pod may be the first that is refused.
            let may_be_refused = self.revisions[revision].version.admission_error().is_some();
            let pods = if may_be_refused { 1 } else { self.missing_pods(state, revision) };
            Action::Create { revision, pods }
        };
        Vec::from_iter(revision.map(create))
    }

    /// Whoever asks first gets the rest of a quota.
    pub(super) fn creations_under_quota(&self, state: &State) -> Vec<Action> {
        if self.quotas.is_empty() {
            return Vec::new();
        }
        let revisions = (0..self.revisions.len()).filter(|&it| self.can_create(state, it));
        let mut actions =
            Vec::from_iter(revisions.map(|revision| Action::Create { revision, pods: 1 }));
        // If all the missing pods fit, no order of theirs can be told from another.
        if state.stage == Stage::Installing && self.quotas_admit_all(state) {
            actions.truncate(1);
        }
        actions
    }

    pub(super) fn can_create(&self, state: &State, revision: usize) -> bool {
        !self.revisions[revision].spec().is_daemon_set()
            && self.missing_pods(state, revision) > 0
            && self.creation_error(state, revision).is_none()
    }
}
