//! Showing a run's nodes to the scheduler's filters.

use super::cluster::{NamedPod, NodeFits};
use super::run::{NodeState, UpgradeRun};
use crate::model::scheduler::{Domain, FailedFilter, Filters, Nodes};
use crate::model::stuck::{FilterFailure, FilteredNodes, grouped};

/// The nodes of a run, as one pod sees them.
pub struct NamedNodes<'r, 's> {
    run: &'r UpgradeRun<'s>,
    pod: &'s NamedPod<'s>,
    view: &'s NodeFits,
}

impl<'s> UpgradeRun<'s> {
    pub(super) fn nodes_for(&self, pod: usize) -> NamedNodes<'_, 's> {
        let pod = &self.cluster.pods[pod];
        NamedNodes { run: self, pod, view: &pod.view }
    }

    pub(super) fn filters(&self, pod: usize) -> Filters<'s, NamedNodes<'_, 's>> {
        let group = self.cluster.pods[pod].group;
        Filters::new(self.nodes_for(pod), &self.cluster.relations[group].constraints, group)
    }

    /// The node of each pod of some pod groups that has one.
    pub(super) fn nodes_of(&self, groups: &[usize]) -> impl Iterator<Item = usize> {
        let members = groups.iter().map(|&it| self.cluster.members[it].clone());
        members.flat_map(|pods| self.node_of[pods].iter().flatten().copied())
    }

    pub(super) fn refusals(&self, pod: usize) -> Vec<FilteredNodes> {
        let (cluster, filters) = (self.cluster, self.filters(pod));
        let filter_failure = |node: usize| match filters.refusal(node)? {
            _ if self.nodes[node] == NodeState::Absent => None,
            FailedFilter::Insufficient => {
                let (requests, free) = (&cluster.pods[pod].requests, &self.free[node]);
                let index = lacking(requests, free)?;
                let resource = cluster.resources[index].clone();
                let (requested, free) = (requests[index], free[index]);
                Some(FilterFailure::Insufficient { resource, requested, free })
            }
            other => FilterFailure::of(other),
        };
        let filter_failures = Vec::from_iter((0..cluster.nodes.len()).map(filter_failure));
        grouped(&filter_failures, |node| Some(cluster.nodes[node].name.clone()))
    }
}

impl<'s> Nodes<'s> for NamedNodes<'_, 's> {
    fn count(&self) -> usize {
        self.run.nodes.len()
    }

    fn copies(&self, node: usize) -> u32 {
        (self.run.nodes[node] != NodeState::Absent).into()
    }

    fn domain(&self, key: usize, node: usize) -> Domain {
        self.run.cluster.domains[key][node]
    }

    fn is_selected(&self, node: usize) -> bool {
        self.view.fits[node].is_selected
    }

    fn untolerated_taint(&self, node: usize) -> Option<FailedFilter<'s>> {
        if let Some(taint) = self.view.fits[node].taint {
            return Some(FailedFilter::Taint(&self.run.cluster.nodes[node].taints[taint].key));
        }
        let is_cordoned = self.run.nodes[node] == NodeState::Cordoned;
        (is_cordoned && !self.view.tolerates_cordon).then_some(FailedFilter::Cordoned)
    }

    fn unreachable_pvc(&self, node: usize) -> Option<&'s str> {
        self.pod.volumes.iter().find(|(_, reach)| !reach[node]).map(|(pvc, _)| *pvc)
    }

    fn fits_requests(&self, node: usize) -> bool {
        lacking(&self.pod.requests, &self.run.free[node]).is_none()
    }

    fn counted_pods(&self, position: usize) -> impl Iterator<Item = (usize, u32)> {
        let constraint = &self.run.cluster.relations[self.pod.group].constraints[position];
        self.run.nodes_of(&constraint.targets).map(|node| (node, 1))
    }
}

/// A resource of which a pod requests more than is free.
pub fn lacking(requests: &[u64], free: &[u64]) -> Option<usize> {
    requests.iter().zip(free).position(|(wanted, free)| wanted > free)
}
