//! The fields of a pod that only weigh with the scheduler's scores.

use serde::de::DeserializeOwned;

use super::placement::list;
use super::{NodeSelectorTerm, Placement, PodAffinityTerm, TopologySpreadConstraint};
use crate::yaml::{Node, typed};

#[derive(Default)]
pub struct Preferences {
    pub nodes: Vec<(i64, NodeSelectorTerm)>,
    /// Anti-affinity has a negative weight.
    pub pods: Vec<(i64, PodAffinityTerm)>,
    pub spread: Vec<TopologySpreadConstraint>,
}

impl Preferences {
    pub fn of(pod: &Node) -> Self {
        fn weighted<T: DeserializeOwned>(part: &Node, field: &str, sign: i64) -> Vec<(i64, T)> {
            let weight = |it: &Node| sign * it.at("weight").as_int().unwrap_or(1).clamp(0, 100);
            let items = part.at(Placement::PREFERRED).items().iter();
            items.filter_map(|it| Some((weight(it), typed(it.at(field)).value?))).collect()
        }
        let mut pods = weighted(pod.at("affinity.podAffinity"), "podAffinityTerm", 1);
        pods.extend(weighted(pod.at("affinity.podAntiAffinity"), "podAffinityTerm", -1));
        let mut spread: Vec<TopologySpreadConstraint> = list(pod.at("topologySpreadConstraints"));
        spread.retain(|rule| rule.when_unsatisfiable == "ScheduleAnyway");
        Self { nodes: weighted(pod.at("affinity.nodeAffinity"), "preference", 1), pods, spread }
    }
}
