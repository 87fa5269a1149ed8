//! Finding a node for a pod that waits: one that takes it, or one where it can preempt.

use std::cmp::Reverse;

use super::filters::lacking;
use super::run::{NodeState, Run};
use crate::model::play::{Harm, Refusal};

/// The scheduler looks at all the nodes of a cluster up to this size, and at a share of a larger one.
const FEWEST_NODES_TRIED: usize = 100;

/// A pod with no node.
pub struct Waiting {
    pub pod: usize,
    /// How many of `Run::freed` it has been refused by. `None` if it must try every node.
    tried: Option<usize>,
}

impl Waiting {
    pub fn new(pod: usize) -> Self {
        Self { pod, tried: None }
    }
}

impl Run<'_> {
    /// Returns whether it got a node.
    pub(super) fn schedule(&mut self, waiting: &mut Waiting) -> bool {
        let (pod, total) = (waiting.pod, self.stage.nodes.len());
        // Unless a rule between pods kept it out, only a node that has since freed up can take it.
        if let Some(tried) = waiting.tried.replace(self.freed.len()) {
            self.work += (self.freed.len() - tried) as u64;
            let (may_preempt, filter) = (self.may_preempt(pod), self.filter(pod, &[]));
            let may_take_it = |&node: &usize| match filter(node) {
                None => true,
                Some(refusal) => may_preempt && matches!(refusal, Refusal::NoRoom),
            };
            if !self.freed[tried..].iter().any(may_take_it) {
                return false;
            }
        }
        let (tallies, enough) = (self.tallies(pod), nodes_to_find(self.stage.order.len()));
        let (mut feasible, mut full, mut is_held_by_a_rule) =
            (Vec::with_capacity(enough), Vec::new(), false);
        let (filter, mut node, mut tried) = (self.filter(pod, &tallies), self.next_node, 0);
        while tried < total && feasible.len() < enough {
            if self.nodes[node] != NodeState::Absent {
                match filter(node) {
                    None => feasible.push(node),
                    Some(Refusal::NoRoom) => full.push(node),
                    Some(Refusal::Rule(_)) => is_held_by_a_rule = true,
                    Some(_) => {}
                }
            }
            (node, tried) = (if node + 1 == total { 0 } else { node + 1 }, tried + 1);
        }
        drop(filter);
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
        let own = &self.stage.pods[pod];
        own.priority > self.stage.lowest_priority
            && self.stage.cohorts[own.cohort].workload.is_none_or(|it| it.footprint.may_preempt)
    }

    /// Follows `DefaultPreemption`, and returns the node on which it has made room.
    fn preempt(&mut self, pod: usize, full: &[usize]) -> Option<usize> {
        let full = full.iter().filter(|_| self.may_preempt(pod));
        let mut candidates = Vec::from_iter(
            full.filter_map(|&node| Some((node, self.victims_on(node, pod)?)))
                .take(FEWEST_NODES_TRIED),
        );
        self.work +=
            candidates.iter().map(|(node, _)| self.pods_on[*node].len() as u64).sum::<u64>();
        self.random.shuffle(&mut candidates);
        let (node, victims) = candidates.into_iter().min_by_key(|(_, victims)| Harm {
            budget_violations: victims.iter().filter(|&&it| self.is_refused(it)).count() as u32,
            highest_priority: victims
                .iter()
                .map(|&it| self.stage.pods[it].priority)
                .max()
                .unwrap_or(i64::MIN),
            victims: victims.len() as u32,
        })?;
        victims.into_iter().for_each(|victim| self.delete(victim));
        Some(node)
    }

    /// Takes all the lower pods away, and gives back as many as still leave room.
    fn victims_on(&self, node: usize, pod: usize) -> Option<Vec<usize>> {
        let pods = &self.stage.pods;
        let mut lower = Vec::from_iter(
            self.pods_on[node]
                .iter()
                .copied()
                .filter(|&it| !pods[it].stays && pods[it].priority < pods[pod].priority),
        );
        lower.sort_by_key(|&it| Reverse((self.is_refused(it), pods[it].priority)));
        let with = |free: &[u64], other: usize, combine: fn(u64, u64) -> u64| {
            Vec::from_iter(
                free.iter().zip(&pods[other].requests).map(|(free, more)| combine(*free, *more)),
            )
        };
        let mut free = lower
            .iter()
            .fold(self.free[node].to_vec(), |free, &it| with(&free, it, u64::saturating_add));
        if lacking(&pods[pod].requests, &free).is_some() {
            return None;
        }
        lower.retain(|&other| {
            let if_spared = with(&free, other, u64::saturating_sub);
            let must_go = lacking(&pods[pod].requests, &if_spared).is_some();
            if !must_go {
                free = if_spared;
            }
            must_go
        });
        Some(lower)
    }
}

/// Follows `numFeasibleNodesToFind`.
pub fn nodes_to_find(nodes: usize) -> usize {
    let percent = 50_usize.saturating_sub(nodes / 125).max(5);
    (nodes * percent / 100).max(FEWEST_NODES_TRIED)
}
