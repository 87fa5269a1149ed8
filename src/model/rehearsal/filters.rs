//! Showing a run's nodes to the scheduler's filters.

use super::run::{NodeState, Run};
use super::stage::{Pod, View};
use crate::model::scheduler::{Domain, Filters, Nodes, Refusal};
use crate::model::stall::{NodeRefusal, Obstacle, grouped};

/// The nodes of a run, as one pod sees them.
pub struct NamedNodes<'r, 's> {
    run: &'r Run<'s>,
    pod: &'s Pod<'s>,
    view: &'s View,
}

impl<'s> Run<'s> {
    pub(super) fn nodes_for(&self, pod: usize) -> NamedNodes<'_, 's> {
        let pod = &self.stage.pods[pod];
        NamedNodes { run: self, pod, view: &self.stage.views[pod.view] }
    }

    pub(super) fn filters(&self, pod: usize) -> Filters<'s, NamedNodes<'_, 's>> {
        let cohort = self.stage.pods[pod].cohort;
        Filters::new(self.nodes_for(pod), &self.stage.relations[cohort].rules, cohort)
    }

    /// The node of each pod of some cohorts that has one.
    pub(super) fn nodes_of(&self, cohorts: &[usize]) -> impl Iterator<Item = usize> {
        let members = cohorts.iter().map(|&it| self.stage.members[it].clone());
        members.flat_map(|pods| self.node_of[pods].iter().flatten().copied())
    }

    pub(super) fn refusals(&self, pod: usize) -> Vec<NodeRefusal> {
        let (stage, filters) = (self.stage, self.filters(pod));
        let obstacle = |node: usize| match filters.refusal(node)? {
            _ if self.nodes[node] == NodeState::Absent => None,
            Refusal::NoRoom => {
                let (requests, free) = (&stage.pods[pod].requests, &self.free[node]);
                let index = lacking(requests, free)?;
                let resource = stage.resources[index].clone();
                Some(Obstacle::NoRoom { resource, requested: requests[index], free: free[index] })
            }
            other => Obstacle::of(other),
        };
        let obstacles = Vec::from_iter((0..stage.nodes.len()).map(obstacle));
        grouped(&obstacles, |node| Some(stage.nodes[node].name.clone()))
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
        self.run.stage.domains[key][node]
    }

    fn is_selected(&self, node: usize) -> bool {
        self.view.fits[node].is_selected
    }

    fn untolerated_taint(&self, node: usize) -> Option<Refusal<'s>> {
        if let Some(taint) = self.view.fits[node].taint {
            return Some(Refusal::Taint(&self.run.stage.nodes[node].taints[taint].key));
        }
        let is_cordoned = self.run.nodes[node] == NodeState::Cordoned;
        (is_cordoned && !self.view.tolerates_cordon).then_some(Refusal::Cordoned)
    }

    fn unreachable_claim(&self, node: usize) -> Option<&'s str> {
        let mut volumes = self.pod.volumes.iter();
        volumes.find(|(_, reach)| !self.run.stage.reaches[*reach][node]).map(|(claim, _)| *claim)
    }

    fn fits_requests(&self, node: usize) -> bool {
        lacking(&self.pod.requests, &self.run.free[node]).is_none()
    }

    fn counted_pods(&self, position: usize) -> impl Iterator<Item = (usize, u32)> {
        let rule = &self.run.stage.relations[self.pod.cohort].rules[position];
        self.run.nodes_of(&rule.targets).map(|node| (node, 1))
    }
}

/// A resource of which a pod requests more than is free.
pub fn lacking(requests: &[u64], free: &[u64]) -> Option<usize> {
    requests.iter().zip(free).position(|(wanted, free)| wanted > free)
}
