//! Describing the state in which an experiment got stuck.

use super::scheduler::Refusal;
use super::state::{State, Status};
use super::world::{NEW, OLD, World};
use super::{Obstacle, Stall};
use crate::topology::CORDON;

/// A state only counts nodes, so this picks names for them.
pub fn describe(world: &World, state: &State) -> Stall {
    let mut unnamed: Vec<_> = world.classes.iter().map(|class| class.names.iter()).collect();
    let names: Vec<Vec<String>> = (state.groups.iter())
        .map(|group| {
            unnamed[group.node.class]
                .by_ref()
                .take(group.count as usize)
                .map(|name| name.to_string())
                .collect()
        })
        .collect();
    let waiting = [NEW, OLD]
        .into_iter()
        .chain(NEW + 1..world.kinds.len())
        .find(|&kind| state.waiting[kind].for_a_node > 0);
    let mut refusals: Vec<(Obstacle, Vec<String>)> = Vec::new();
    for (refusal, nodes) in
        waiting.into_iter().flat_map(|kind| world.refusals(state, kind)).zip(&names)
    {
        let obstacle = match refusal {
            None => continue,
            Some(Refusal::NotSelected) => Obstacle::NodeSelector,
            Some(Refusal::Status(Status::Down)) => Obstacle::Down,
            Some(Refusal::Status(_) | Refusal::Taint(CORDON)) => Obstacle::Cordoned,
            Some(Refusal::Taint(key)) => Obstacle::Taint(key.into()),
            Some(Refusal::MissingLabel(rule)) => Obstacle::MissingLabel(rule.about.clone()),
            Some(Refusal::Rule(rule)) => Obstacle::Rule(rule.kind, rule.about.clone()),
        };
        match refusals.iter_mut().find(|(known, _)| *known == obstacle) {
            Some((_, known)) => known.extend_from_slice(nodes),
            None => refusals.push((obstacle, nodes.clone())),
        }
    }
    refusals.iter_mut().for_each(|(_, nodes)| nodes.sort());
    let listed = (0..world.kinds.len()).find(|&kind| state.sum(|node| node.pods[kind].listed) > 0);
    let budgets = listed.into_iter().flat_map(|kind| world.refusing_budgets(state, kind));
    let out_of_use =
        state.groups_where(|node| matches!(node.status, Status::Cordoned | Status::Down)).next();
    Stall {
        replicas: world.replicas(),
        node: out_of_use.and_then(|at| names[at].first().cloned()),
        old_ready: state.ready(OLD),
        new_ready: state.ready(NEW),
        pending: waiting.map_or(0, |kind| state.waiting[kind].for_a_node),
        refusals,
        budgets: budgets.map(|(at, healthy)| (at, healthy, world.budgets[at].must_keep)).collect(),
    }
}
