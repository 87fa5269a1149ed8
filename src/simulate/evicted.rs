//! The other pods that a drain evicts from a running cluster's node, which are not simulated.
//!
//! They matter where a node holds several pods of a workload with a budget. The second of those may
//! go only once the first has a ready replacement, and the others compete with that for room.

use std::collections::HashMap;

use super::member::{Member, Version};
use super::scenario::{OpenNodes, Outsiders, Scenario};
use crate::manifest::Resources;

/// Whether they can fill so many nodes that the room proof no longer holds.
pub fn may_take_the_room_of(version: Version) -> bool {
    let Some(demand) = demand_beside(version) else { return false };
    let outsiders = Outsiders { demand, ..Outsiders::default() };
    let members = [Member::Rolled { old: version, new: version }];
    let room = Scenario::new(&members, &outsiders, OpenNodes::Allowed).room;
    room.is_crowded && !room.with_a_node_lost
}

/// The most that they request on any such node, or `None` if there is no such node.
fn demand_beside(version: Version) -> Option<Resources> {
    let (surroundings, workload) = (version.release.surroundings, version.workload());
    if !version.is_live() || !surroundings.has_sizes() || workload.budgets.is_empty() {
        return None;
    }
    let mut by_node: HashMap<usize, Vec<_>> = HashMap::new();
    for pod in surroundings.pods.owned_by(&workload.as_owner()) {
        if let Some(node) = surroundings.node_held_by(pod) {
            by_node.entry(node).or_default().push(pod);
        }
    }
    let mut most = None;
    for (node, own_pods) in by_node.into_iter().filter(|(_, pods)| pods.len() > 1) {
        let mut others = surroundings.load(node).total();
        for pod in own_pods {
            others.subtract(&pod.footprint.requests);
        }
        most.get_or_insert_with(Resources::default).raise_to(&others);
    }
    most
}
