//! The scores of the scheduler's default profile, with their weights. Only image locality is left out.

use super::cluster::{CPU, MEMORY, NodeFits};
use super::groups::Soft;
use super::run::UpgradeRun;
use crate::model::scheduler::{Domain, PodsByDomain};

const BEST: i64 = 100;

/// For a node's CPU and its memory, the share that is requested, and the share that one unit is.
#[derive(Clone, Copy, Default)]
pub struct Fullness {
    pub share: [f64; 2],
    per_unit: [f64; 2],
}

impl UpgradeRun<'_> {
    /// The best of the nodes that pass the filters. A tie is broken at random, as the scheduler breaks it.
    pub(super) fn best_of(&mut self, pod: usize, nodes: &[usize]) -> Option<usize> {
        let NodeFits { has_preferences, fits, .. } = &*self.cluster.pods[pod].view;
        let mut scores = self.score_resources(pod, nodes);
        if *has_preferences {
            let most_liked = nodes.iter().map(|&it| fits[it].liking).max()?.max(1);
            let most_disliked = nodes.iter().map(|&it| fits[it].dislikes).max()?.max(1);
            for (score, fit) in scores.iter_mut().zip(nodes.iter().map(|&it| fits[it])) {
                *score += 2 * (BEST * fit.liking / most_liked)
                    - 3 * (BEST * fit.dislikes / most_disliked);
            }
        }
        for part in [self.score_spread(pod, nodes), self.score_attraction(pod, nodes)] {
            scores.iter_mut().zip(part).for_each(|(score, more)| *score += 2 * more);
        }
        let best = *scores.iter().max()?;
        let tied = Vec::from_iter(nodes.iter().zip(scores).filter(|(_, score)| *score == best));
        Some(*tied[self.random.u32(..tied.len() as u32) as usize].0)
    }

    /// Follows `LeastAllocated` and `BalancedAllocation`.
    fn score_resources(&self, pod: usize, nodes: &[usize]) -> Vec<i64> {
        let wanted = [CPU, MEMORY].map(|it| self.cluster.pods[pod].requests[it] as f64);
        let score = |&node: &usize| {
            let Fullness { share, per_unit } = self.fullness[node];
            let [cpu, memory] = [CPU, MEMORY].map(|it| share[it] + wanted[it] * per_unit[it]);
            let rest = |share: f64| ((1.0 - share) * BEST as f64) as u32;
            i64::from((rest(cpu) + rest(memory)) / 2 + rest((cpu - memory).abs() / 2.0))
        };
        nodes.iter().map(score).collect()
    }

    /// A node can hold more than it has, so what is free is counted anew after each change.
    pub(super) fn count_free(&mut self, node: usize) {
        let (all, free) = (&self.cluster.allocatable[node], &mut self.free[node]);
        free.copy_from_slice(all);
        for &pod in &self.pods_on[node] {
            free.iter_mut()
                .zip(&self.cluster.pods[pod].requests)
                .for_each(|(free, less)| *free = free.saturating_sub(*less));
        }
        let per_unit = [CPU, MEMORY].map(|it| 1.0 / all[it].max(1) as f64);
        let share = [CPU, MEMORY].map(|it| (all[it] - free[it]) as f64 * per_unit[it]);
        self.fullness[node] = Fullness { share, per_unit };
    }

    /// Follows `PodTopologySpread`. It is empty where all the nodes score alike.
    fn score_spread(&self, pod: usize, nodes: &[usize]) -> Vec<i64> {
        let (cluster, own) = (self.cluster, &self.cluster.pods[pod]);
        let spreads = &cluster.relations[own.group].spreads;
        let is_alone = cluster.members[own.group].len() == 1;
        if spreads.iter().all(|it| is_alone && it.targets == [own.group]) {
            return Vec::new();
        }
        let mut crowding = vec![0.0; nodes.len()];
        for spread in spreads {
            let domains = &cluster.domains[spread.key];
            let pods = self.count(spread, |node| own.view.fits[node].is_selected);
            let weight =
                (f64::from(Domain::count(nodes.iter().map(|&it| (domains[it], 1)))) + 2.0).ln();
            for (sum, &node) in crowding.iter_mut().zip(nodes) {
                if let Some(pods) = pods.get(domains[node], node) {
                    *sum += f64::from(pods) * weight + f64::from(spread.strength - 1);
                }
            }
        }
        let crowding = Vec::from_iter(crowding.iter().map(|sum| (sum + 0.5) as i64));
        let (least, most) = extremes(&crowding);
        if most <= least {
            return Vec::new();
        }
        crowding
            .iter()
            .map(|it| ((BEST * (most + least - it)) as f64 / most as f64) as i64)
            .collect()
    }

    /// The pods that a preference is about, on the nodes that count for it.
    fn count<T>(&self, preference: &Soft<T>, is_included: impl Fn(usize) -> bool) -> PodsByDomain {
        let mut pods = PodsByDomain::default();
        for node in self.nodes_of(&preference.targets).filter(|&it| is_included(it)) {
            pods.add(self.cluster.domains[preference.key][node], node, 1, 1);
        }
        pods
    }

    /// Follows `InterPodAffinity`.
    fn score_attraction(&self, pod: usize, nodes: &[usize]) -> Vec<i64> {
        let attractions = &self.cluster.relations[self.cluster.pods[pod].group].attractions;
        let mut sums = vec![0; if attractions.is_empty() { 0 } else { nodes.len() }];
        for attraction in attractions {
            let pods = self.count(attraction, |_| true);
            for (sum, &node) in sums.iter_mut().zip(nodes) {
                let here = pods.get(self.cluster.domains[attraction.key][node], node);
                *sum += i64::from(here.unwrap_or(0)) * attraction.strength;
            }
        }
        let (least, most) = extremes(&sums);
        if most <= least {
            return Vec::new();
        }
        sums.iter().map(|it| BEST * (it - least) / (most - least)).collect()
    }
}

fn extremes(numbers: &[i64]) -> (i64, i64) {
    numbers.iter().fold((i64::MAX, i64::MIN), |(least, most), &it| (least.min(it), most.max(it)))
}
