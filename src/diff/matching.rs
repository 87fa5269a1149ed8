//! Which object of the old set becomes which of the new.

use std::collections::HashMap;

use indexmap::IndexMap;

use crate::manifest::{Id, Object, refuse_repeats};
use crate::problem::Problem;
use crate::set::ObjectSet;

/// One object on either side or on both.
pub struct Match<'a> {
    pub old: Option<&'a Object>,
    pub new: Option<&'a Object>,
    pub instance: Instance,
}

/// Tells apart the objects of one set that have the same identity.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Instance {
    /// The object that stays installed, of which there is only one.
    Installed,
    /// Each of these is counted from 0, in the order of the set.
    Hook(usize),
    GeneratedName(usize),
}

/// In the new side's order, and then what was removed.
pub fn match_objects<'a>(
    old: &'a ObjectSet,
    new: &'a ObjectSet,
) -> Result<Vec<Match<'a>>, Problem> {
    let mut unmatched: IndexMap<_, _> =
        instances(old)?.map(|(instance, object)| ((&object.id, instance), Some(object))).collect();
    let mut matches = Vec::new();
    for (instance, object) in instances(new)? {
        let earlier = unmatched.get_mut(&(&object.id, instance)).and_then(Option::take);
        matches.push(Match { old: earlier, new: Some(object), instance });
    }

    // Of those that are left, one may name the namespace that the other was applied to anyway.
    let mut removed = Vec::new();
    let mut added: HashMap<_, _> = matches
        .iter_mut()
        .filter(|matched| matched.old.is_none())
        .filter_map(|matched| Some(((new.as_applied(&matched.new?.id), matched.instance), matched)))
        .collect();
    for ((id, instance), object) in unmatched.into_iter().filter(|(_, object)| object.is_some()) {
        match added.remove(&(old.as_applied(id), instance)) {
            Some(matched) => matched.old = object,
            None => removed.push(Match { old: object, new: None, instance }),
        }
    }

    for matched in matches.iter_mut().filter(|matched| matched.old.is_none()) {
        let Some(next) = matched.new.filter(|it| it.id.is_cluster_service_version()) else {
            continue;
        };
        let is_previous = |gone: &Match| gone.old.is_some_and(|old| is_next_version(old, next));
        if let Some(position) = removed.iter().position(is_previous) {
            matched.old = removed.remove(position).old;
        }
    }
    matches.extend(removed);
    Ok(matches)
}

fn instances(set: &ObjectSet) -> Result<impl Iterator<Item = (Instance, &Object)>, Problem> {
    refuse_repeats(set.objects())?;
    let mut counts: HashMap<&Id, usize> = HashMap::new();
    Ok(set.objects().iter().map(move |object| {
        if !object.is_created_anew() {
            return (Instance::Installed, object);
        }
        let number = *counts.entry(&object.id).and_modify(|count| *count += 1).or_default();
        let instance = if object.is_hook() { Instance::Hook } else { Instance::GeneratedName };
        (instance(number), object)
    }))
}

/// A ClusterServiceVersion has its version in its name, yet the next one updates the same Deployments.
fn is_next_version(old: &Object, new: &Object) -> bool {
    let same_namespace = old.id.namespace == new.id.namespace
        || old.id.has_open_namespace()
        || new.id.has_open_namespace();
    let same_package = old.id.name.split('.').next() == new.id.name.split('.').next();
    old.id.is_cluster_service_version()
        && same_namespace
        && (same_package || new.node.at("spec.replaces").text() == old.id.name)
}
