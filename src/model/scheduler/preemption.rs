//! Deleting pods of lower priority so that a pod fits, as `DefaultPreemption` does.

use std::cmp::Reverse;
use std::collections::BTreeMap;

/// A pod on the node whose priority is below that of the pod which waits.
pub struct LowerPod {
    /// Whatever the caller knows it by.
    pub id: usize,
    pub priority: i64,
    pub pdbs: Vec<usize>,
}

pub struct Victims {
    pub ids: Vec<usize>,
    pub cost: PreemptionCost,
}

/// What `pickOneNodeForPreemption` compares, in its order. The lowest wins.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct PreemptionCost {
    pdb_violations: u32,
    highest_priority: Option<i64>,
    victims: usize,
}

/// Follows `SelectVictimsOnNode`. The caller has taken all the lower pods off the node, and found
/// that the waiting pod then fits. `put_back` returns one to the node if it still does afterwards.
pub fn select_victims(
    mut lower: Vec<LowerPod>,
    disruptions_allowed: impl Fn(usize) -> u32,
    mut put_back: impl FnMut(usize) -> bool,
) -> Victims {
    lower.sort_by_cached_key(|pod| {
        let violates_a_pdb = pod.pdbs.iter().any(|&it| disruptions_allowed(it) == 0);
        Reverse((violates_a_pdb, pod.priority))
    });
    lower.retain(|pod| !put_back(pod.id));

    let mut disruptions: BTreeMap<usize, u32> = BTreeMap::new();
    for &pdb in lower.iter().flat_map(|pod| &pod.pdbs) {
        *disruptions.entry(pdb).or_default() += 1;
    }
    let violations =
        disruptions.into_iter().map(|(pdb, pods)| pods.saturating_sub(disruptions_allowed(pdb)));
    let cost = PreemptionCost {
        pdb_violations: violations.sum(),
        highest_priority: lower.iter().map(|pod| pod.priority).max(),
        victims: lower.len(),
    };
    Victims { ids: lower.iter().map(|pod| pod.id).collect(), cost }
}
