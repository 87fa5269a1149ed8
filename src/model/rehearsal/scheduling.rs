//! Finding a node for a pod that waits: one that takes it, or one where it can preempt.

use super::filters::lacking;
use super::run::{NodeState, UpgradeRun};
use crate::model::scheduler::{FailedFilter, LowerPod, Nodes, Victims, select_victims};

/// The scheduler looks at all the nodes of a cluster up to this size, and at a share of a larger one.
const FEWEST_NODES_TRIED: usize = 100;

/// A pod with no node.
pub struct Waiting {
    pub pod: usize,
    /// How many of `UpgradeRun::freed` it has been refused by. `None` if it must try every node.
    pub tried: Option<usize>,
}

impl UpgradeRun<'_> {
    /// Returns whether it got a node.
    pub(super) fn schedule(&mut self, waiting: &mut Waiting) -> bool {
        let (pod, total) = (waiting.pod, self.cluster.nodes.len());
        // Unless a constraint between pods kept it out, only a node that has since freed up can take it.
        if let Some(tried) = waiting.tried.replace(self.freed.len()) {
            self.work += (self.freed.len() - tried) as u64;
            let (may_preempt, nodes) = (self.may_preempt(pod), self.nodes_for(pod));
            let may_take_it = |&node: &usize| {
                nodes.failed_node_filter(node).is_none()
                    && (may_preempt || nodes.fits_requests(node))
            };
            if !self.freed[tried..].iter().any(may_take_it) {
                return false;
            }
        }
        let enough = nodes_to_find(self.cluster.order.len());
        let (mut feasible, mut full, mut is_held_by_a_rule) =
            (Vec::with_capacity(enough), Vec::new(), false);
        let (filters, mut node, mut tried) = (self.filters(pod), self.next_node, 0);
        while tried < total && feasible.len() < enough {
            if self.nodes[node] != NodeState::Absent {
                match filters.refusal(node) {
                    None => feasible.push(node),
                    Some(FailedFilter::Insufficient) => full.push(node),
                    Some(FailedFilter::Constraint(_)) => is_held_by_a_rule = true,
                    Some(_) => {}
                }
            }
            (node, tried) = (if node + 1 == total { 0 } else { node + 1 }, tried + 1);
        }
        (self.next_node, self.work) = (node, self.work + tried as u64);
        let node = self.best_of(pod, &feasible).or_else(|| self.preempt(pod, &full));
        match node {
            Some(node) => self.bind(pod, node),
            None if is_held_by_a_rule => waiting.tried = None,
            None => {}
        }
        node.is_some()
    }

    fn may_preempt(&self, pod: usize) -> bool {
        let own = &self.cluster.pods[pod];
        own.priority > self.cluster.lowest_priority
            && self.cluster.groups[own.group].workload.is_none_or(|it| it.pod_resources.may_preempt)
    }

    /// Returns the node on which the pod now fits. `full` are those that lack only resources.
    fn preempt(&mut self, pod: usize, full: &[usize]) -> Option<usize> {
        if !self.may_preempt(pod) {
            return None;
        }
        let candidates = full.iter().filter_map(|&node| Some((node, self.victims_on(node, pod)?)));
        let mut candidates = Vec::from_iter(candidates.take(FEWEST_NODES_TRIED));
        self.work +=
            candidates.iter().map(|(node, _)| self.pods_on[*node].len() as u64).sum::<u64>();
        self.random.shuffle(&mut candidates);
        let (node, victims) = candidates.into_iter().min_by_key(|(_, victims)| victims.cost)?;
        victims.ids.into_iter().for_each(|victim| self.delete(victim));
        Some(node)
    }

    fn victims_on(&self, node: usize, pod: usize) -> Option<Victims> {
        let pods = &self.cluster.pods;
        let (mut lower, mut free) = (Vec::new(), self.free[node].to_vec());
        let is_lower = |&&it: &&usize| !pods[it].stays && pods[it].priority < pods[pod].priority;
        for &id in self.pods_on[node].iter().filter(is_lower) {
            let pdbs = self.pdbs_of(id).to_vec();
            lower.push(LowerPod { id, priority: pods[id].priority, pdbs });
            for (free, requested) in free.iter_mut().zip(&pods[id].requests) {
                *free = free.saturating_add(*requested);
            }
        }
        if lacking(&pods[pod].requests, &free).is_some() {
            return None;
        }
        let put_back = |other: usize| {
            let less =
                free.iter().zip(&pods[other].requests).map(|(free, it)| free.saturating_sub(*it));
            let less = Vec::from_iter(less);
            let still_fits = lacking(&pods[pod].requests, &less).is_none();
            if still_fits {
                free = less;
            }
            still_fits
        };
        Some(select_victims(lower, |pdb| self.disruptions_allowed(pdb), put_back))
    }
}

/// Follows `numFeasibleNodesToFind`.
pub fn nodes_to_find(nodes: usize) -> usize {
    let percent = 50_usize.saturating_sub(nodes / 125).max(5);
    (nodes * percent / 100).max(FEWEST_NODES_TRIED)
}
