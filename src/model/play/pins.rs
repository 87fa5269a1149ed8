//! Keeping a pinned pod where it belongs. A pod that goes leaves a reservation on its node, and
//! the pod that takes its place must use one up, on that node or on another of its domain.

use super::{Stage, State};
use crate::model::scenario::{PinKind, Scenario};
use crate::model::scheduler::Domain;

/// A pod that waits for a node.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PendingPod {
    pub template: usize,
    /// Whether it has a reservation. A StatefulSet's pod has none until it has first run.
    pub is_pinned: bool,
}

impl Scenario<'_> {
    /// The kinds of pod that a template's pending pods can be.
    pub fn pending_pods(
        &self,
        state: &State,
        template: usize,
    ) -> impl Iterator<Item = PendingPod> + use<> {
        let (own, pending) = (&self.templates[template], state.sets[template].pending);
        let reserved =
            if own.pinning.is_some() && pending > 0 { state.reserved(own.workload) } else { 0 };
        let is_shared = own.pinning.is_some_and(|it| it.kind == PinKind::SharedVolume);
        let pinned = (reserved > 0).then_some(PendingPod { template, is_pinned: true });
        let has_free = pending > reserved && !(is_shared && reserved > 0);
        pinned.into_iter().chain(has_free.then_some(PendingPod { template, is_pinned: false }))
    }

    /// The group with the reservation that lets a pod of this template onto a node of `group`.
    pub(super) fn reservation_for(
        &self,
        state: &State,
        template: usize,
        group: usize,
    ) -> Option<usize> {
        let own = &self.templates[template];
        let key = own.pinning?.key;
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
    pub(super) fn leaves_its_volume(&self, state: &State, template: usize) -> bool {
        let own = &self.templates[template];
        if own.pinning.is_none_or(|it| it.kind != PinKind::OwnVolume) {
            return false;
        }
        let workload = self.workloads[own.workload];
        let current = if state.stage == Stage::Changing { workload.latest() } else { template };
        let placed: u32 = workload.both().map(|it| state.placed(it).present()).sum();
        placed + state.reserved(own.workload) <= self.replicas(current)
    }
}
