//! Where a pending pod can go in a state. The scores are left out: they are preferences, which load
//! outweighs, so any node that passes the filters may get the pod.

use super::state::Group;
use super::{Action, Host, NodeStatus, PendingPod, Pods, Stage, State};
use crate::model::scenario::{Fit, NodeClass, Scenario};
use crate::model::scheduler::{ConstraintKind, Domain, FailedFilter, Filters, Nodes};

impl Scenario<'_> {
    pub(super) fn scheduler(&self, state: &State) -> Vec<Action> {
        let mut actions = Vec::new();
        for pod in (0..self.revisions.len()).flat_map(|it| self.pending_pods(state, it)) {
            let mut groups = self.feasible_groups(state, pod);
            let own = &self.revisions[pod.revision];
            let is_being_installed =
                state.stage == Stage::Installing || self.workloads[own.workload].before().is_none();
            // Helm installs DaemonSets first, and the order of their nodes changes nothing.
            if let Some(&group) = groups.first()
                && own.spec().is_daemon_set()
                && is_being_installed
            {
                return vec![Action::Bind { pod, group }];
            }
            if groups.is_empty() {
                actions.extend(self.preemptions(state, pod));
            }
            // The emptiest node comes first, so that the first run is one that the scores favour.
            groups.sort_by_key(|&group| {
                state.host(group).pods.iter().map(|it| it.present()).sum::<u32>()
            });
            actions.extend(groups.into_iter().map(|group| Action::Bind { pod, group }));
        }
        actions
    }

    pub fn has_node_for(&self, state: &State, revision: usize) -> bool {
        self.pending_pods(state, revision).any(|pod| !self.feasible_groups(state, pod).is_empty())
    }

    fn feasible_groups(&self, state: &State, pod: PendingPod) -> Vec<usize> {
        let refusals = self.refusals(state, pod);
        (0..refusals.len()).filter(|&group| refusals[group].is_none()).collect()
    }

    /// For each group of nodes, the first reason why it cannot take a pod.
    pub fn refusals(&self, state: &State, pod: PendingPod) -> Vec<Option<FailedFilter<'_>>> {
        let own = &self.revisions[pod.revision];
        let filters =
            Filters::new(self.nodes_for(state, pod.revision), &own.constraints, pod.revision);
        let refusal = |group: usize| match (
            filters.refusal(group),
            self.failed_volume_filter(state, pod, group),
        ) {
            (_, Some(FailedFilter::ForAnotherNode)) => Some(FailedFilter::ForAnotherNode),
            (Some(FailedFilter::NotSelected), _) => Some(FailedFilter::NotSelected),
            // A DaemonSet makes no pod for a node that is down, or none that could start there.
            _ if state.host(group).status == NodeStatus::Down && own.spec().is_daemon_set() => {
                Some(FailedFilter::Down)
            }
            (by_filter, by_volume) => by_filter.or(by_volume),
        };
        (0..state.groups.len()).map(refusal).collect()
    }

    pub(super) fn nodes_for<'s>(&'s self, state: &State, revision: usize) -> impl Nodes<'s> {
        NodeGroups { scenario: self, groups: &state.groups, revision }
    }

    fn failed_volume_filter(
        &self,
        state: &State,
        pod: PendingPod,
        group: usize,
    ) -> Option<FailedFilter<'_>> {
        let own = &self.revisions[pod.revision];
        let pvc = own.fixed_domain?.volumes.map(|volume_affinity| volume_affinity.pvc);
        if pod.has_reservation {
            let refusal = pvc.map_or(FailedFilter::ForAnotherNode, FailedFilter::VolumeUnreachable);
            return self.reservation_for(state, pod.revision, group).is_none().then_some(refusal);
        }
        let host = state.host(group);
        let volumes = self.classes[host.class].fits[pod.revision].volumes?;
        let placed: u32 =
            self.workloads[own.workload].both().map(|it| host.pods[it].present()).sum();
        (placed + host.reserved[own.workload] >= volumes)
            .then_some(FailedFilter::NoSpareVolume(pvc?))
    }

    /// What the simulated pods on a node take of a resource.
    pub fn taken(&self, host: &Host, resource: usize) -> u64 {
        let mut taken = 0_u64;
        for (revision, pods) in self.revisions.iter().zip(&host.pods) {
            taken = taken
                .saturating_add(revision.requests[resource].saturating_mul(pods.present().into()));
        }
        taken
    }
}

/// The groups of a state, as a pod of one revision sees them.
struct NodeGroups<'s, 'g> {
    scenario: &'s Scenario<'s>,
    groups: &'g [Group],
    revision: usize,
}

impl<'s> NodeGroups<'s, '_> {
    fn class(&self, group: usize) -> &'s NodeClass<'s> {
        &self.scenario.classes[self.groups[group].host.class]
    }

    fn fit(&self, group: usize) -> &'s Fit<'s> {
        &self.class(group).fits[self.revision]
    }
}

impl<'s> Nodes<'s> for NodeGroups<'s, '_> {
    fn count(&self) -> usize {
        self.groups.len()
    }

    fn copies(&self, group: usize) -> u32 {
        self.groups[group].count
    }

    fn domain(&self, key: usize, group: usize) -> Domain {
        self.class(group).domains[key]
    }

    fn is_selected(&self, group: usize) -> bool {
        self.fit(group).is_selected
    }

    fn untolerated_taint(&self, group: usize) -> Option<FailedFilter<'s>> {
        let own = &self.scenario.revisions[self.revision];
        match (self.fit(group).taint, self.groups[group].host.status) {
            (Some(key), _) => Some(FailedFilter::Taint(key)),
            (None, NodeStatus::Cordoned) if !own.tolerates_cordon => Some(FailedFilter::Cordoned),
            (None, NodeStatus::Down) if !own.tolerates_outage => Some(FailedFilter::Down),
            (None, _) => None,
        }
    }

    fn unreachable_pvc(&self, group: usize) -> Option<&'s str> {
        self.fit(group).unreachable_pvc
    }

    fn fits_requests(&self, group: usize) -> bool {
        let is_full = self.fit(group).is_full;
        let Some(free) = self.class(group).free.get(self.revision) else { return !is_full };
        let fits = |(resource, &wanted): (usize, &u64)| {
            let taken = self.scenario.taken(&self.groups[group].host, resource);
            wanted == 0 || taken.saturating_add(wanted) <= free[resource]
        };
        !is_full && self.scenario.revisions[self.revision].requests.iter().enumerate().all(fits)
    }

    /// A pod that is shutting down no longer counts for spreading, but does for every other constraint.
    fn counted_pods(&self, position: usize) -> impl Iterator<Item = (usize, u32)> {
        let constraint = &self.scenario.revisions[self.revision].constraints[position];
        let count =
            if constraint.kind == ConstraintKind::Spread { Pods::active } else { Pods::present };
        self.groups.iter().enumerate().map(move |(index, group)| {
            let simulated: u32 =
                constraint.targets.iter().map(|&it| count(group.host.pods[it])).sum();
            (index, simulated + self.fit(index).fixed_pods[position].0)
        })
    }
}
