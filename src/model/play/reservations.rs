//! Keeping a DaemonSet's pod on its node, and a pod with a volume where that is. A pod that goes leaves a reservation on its node, and
//! the pod that takes its place must use one up, on that node or on another of its domain.

use super::{Stage, State};
use crate::model::scenario::Scenario;
use crate::model::scheduler::Domain;

/// A pod that waits for a node.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PendingPod {
    pub revision: usize,
    /// Whether it has a reservation. A StatefulSet's pod has none until it has first run.
    pub has_reservation: bool,
}

impl Scenario<'_> {
    /// The kinds of pod that a revision's pending pods can be.
    pub fn pending_pods(
        &self,
        state: &State,
        revision: usize,
    ) -> impl Iterator<Item = PendingPod> + use<> {
        let (own, pending) = (&self.revisions[revision], state.sets[revision].pending);
        let reserved = if own.fixed_domain.is_some() && pending > 0 {
            state.reserved(own.workload)
        } else {
            0
        };
        let is_shared = own.volumes().is_some_and(|it| it.is_shared);
        let with_reservation =
            (reserved > 0).then_some(PendingPod { revision, has_reservation: true });
        let has_free = pending > reserved && !(is_shared && reserved > 0);
        with_reservation
            .into_iter()
            .chain(has_free.then_some(PendingPod { revision, has_reservation: false }))
    }

    /// The group with the reservation that lets a pod of this revision onto a node of `group`.
    pub(super) fn reservation_for(
        &self,
        state: &State,
        revision: usize,
        group: usize,
    ) -> Option<usize> {
        let own = &self.revisions[revision];
        let key = own.fixed_domain?.key;
        let domain = |group: usize| self.classes[state.host(group).class].domains[key];
        let reaches = |from: usize| match domain(from) {
            _ if from == group => true,
            // A volume that was made for a node with no such label is tied to none.
            Domain::Absent => true,
            Domain::Own => false,
            shared => shared == domain(group),
        };
        let mut groups = std::iter::once(group).chain(0..state.groups.len());
        groups.find(|&from| state.host(from).reserved[own.workload] > 0 && reaches(from))
    }

    /// Whether a pod that is going will be made again with the same volume.
    pub(super) fn leaves_its_volume(&self, state: &State, revision: usize) -> bool {
        let own = &self.revisions[revision];
        if own.volumes().is_none_or(|it| it.is_shared) {
            return false;
        }
        let workload = self.workloads[own.workload];
        let current = if state.stage == Stage::Changing { workload.latest() } else { revision };
        let placed: u32 = workload.both().map(|it| state.placed(it).present()).sum();
        placed + state.reserved(own.workload) <= self.replicas(current)
    }
}
