//! Asking the model's filters about one pod, on a cluster whose every pod is known by name.

use super::run::{NodeState, Run};
use crate::model::play::{Census, Refusal};
use crate::model::scenario::{Rule, RuleKind};
use crate::model::stall::{NodeRefusal, Obstacle, grouped};

/// The pods that one of a pod's rules counts.
pub struct Tally<'s> {
    rule: &'s Rule<'s>,
    /// By the first node of each domain.
    pods: Vec<u32>,
    census: Census,
}

impl<'s> Run<'s> {
    /// The pods of some cohorts in each domain of a key, on the nodes that count.
    pub(super) fn count(
        &self,
        key: usize,
        targets: &[usize],
        counts: impl Fn(usize) -> bool,
    ) -> Vec<u32> {
        let mut pods = vec![0; self.stage.nodes.len()];
        let members =
            targets.iter().flat_map(|&cohort| &self.node_of[self.stage.members[cohort].clone()]);
        for domain in members
            .flatten()
            .filter(|&&node| counts(node))
            .filter_map(|&node| self.stage.domains[key][node])
        {
            pods[domain] += 1;
        }
        pods
    }

    pub(super) fn tallies(&self, pod: usize) -> Vec<Tally<'s>> {
        let (stage, own) = (self.stage, &self.stage.pods[pod]);
        let (rules, view) = (&stage.relations[own.cohort].rules, &stage.views[own.view]);
        let spreads = Vec::from_iter(rules.iter().filter(|it| it.kind == RuleKind::Spread));
        let tally = |rule: &'s Rule<'s>| {
            let (honours_affinity, honours_taints) =
                (rule.honours_node_affinity(), rule.honours_taints());
            let counts = |node: usize| {
                let is_tainted = view.fits[node].taint.is_some()
                    || (self.nodes[node] == NodeState::Cordoned && !view.tolerates_cordon);
                rule.kind != RuleKind::Spread
                    || (self.nodes[node] != NodeState::Absent
                        && (view.fits[node].is_selected || !honours_affinity)
                        && (!is_tainted || !honours_taints)
                        && spreads.iter().all(|it| stage.domains[it.key][node].is_some()))
            };
            let pods = self.count(rule.key, &rule.targets, counts);
            let mut census =
                Census { counts_itself: rule.targets.contains(&own.cohort), ..Census::default() };
            census.has_any_pod = rule.kind == RuleKind::Affinity && pods.iter().any(|it| *it > 0);
            if rule.kind == RuleKind::Spread {
                let mut is_seen = vec![false; pods.len()];
                for (node, domain) in stage.domains[rule.key].iter().enumerate() {
                    if let Some(domain) = domain.filter(|it| !is_seen[*it] && counts(node)) {
                        is_seen[domain] = true;
                        census.domains += 1;
                        census.fewest = Some(census.fewest.unwrap_or(u32::MAX).min(pods[domain]));
                    }
                }
            }
            Tally { rule, pods, census }
        };
        rules.iter().map(tally).collect()
    }

    /// Says why a node that has joined does not take a pod. A lack of room comes last, since only
    /// that can be mended by preemption.
    pub(super) fn filter<'f>(
        &'f self,
        pod: usize,
        tallies: &'f [Tally<'s>],
    ) -> impl Fn(usize) -> Option<Refusal<'s>> + 'f {
        let (stage, own) = (self.stage, &self.stage.pods[pod]);
        let (fits, minds_cordon) =
            (&stage.views[own.view].fits[..], !stage.views[own.view].tolerates_cordon);
        let (volumes, requests) = (&own.volumes[..], &own.requests[..]);
        move |node| {
            if !fits[node].is_selected {
                return Some(Refusal::NotSelected);
            } else if let Some(taint) = fits[node].taint {
                return Some(Refusal::Taint(&stage.nodes[node].taints[taint].key));
            } else if minds_cordon && self.nodes[node] == NodeState::Cordoned {
                return Some(Refusal::Cordoned);
            } else if let Some((claim, _)) =
                volumes.iter().find(|(_, reach)| !stage.reaches[*reach][node])
            {
                return Some(Refusal::VolumeUnreachable(claim));
            }
            for Tally { rule, pods, census } in tallies {
                if let Some(refusal) =
                    rule.refusal(stage.domains[rule.key][node].map(|it| pods[it]), census)
                {
                    return Some(refusal);
                }
            }
            lacking(requests, &self.free[node]).map(|_| Refusal::NoRoom)
        }
    }

    pub(super) fn refusals(&self, pod: usize) -> Vec<NodeRefusal> {
        let (stage, tallies) = (self.stage, self.tallies(pod));
        let filter = self.filter(pod, &tallies);
        let obstacle =
            |node: usize| match filter(node).filter(|_| self.nodes[node] != NodeState::Absent)? {
                Refusal::NoRoom => lacking(&stage.pods[pod].requests, &self.free[node]).map(|it| {
                    Obstacle::NoRoom {
                        resource: stage.resources[it].clone(),
                        requested: stage.pods[pod].requests[it],
                        free: self.free[node][it],
                    }
                }),
                other => Obstacle::of(other),
            };
        grouped(&Vec::from_iter((0..stage.nodes.len()).map(obstacle)), |node| {
            Some(stage.nodes[node].name.clone())
        })
    }
}

/// A resource of which a pod requests more than is free.
pub fn lacking(requests: &[u64], free: &[u64]) -> Option<usize> {
    requests.iter().zip(free).position(|(wanted, free)| wanted > free)
}
