//! Which object of an installed set becomes which of the next, and what that does on a cluster.
//! `lint`, `diff`, `check` and the model all read this, so they cannot disagree.

mod cel;
mod crd;
mod effects;

use std::collections::HashMap;

use indexmap::IndexMap;

pub use self::crd::{CrdBreak, Harm};
use super::{Id, Object, ObjectSet};

/// One object on either side or on both.
#[derive(Clone, Copy)]
pub struct Pairing<'a> {
    pub old: Option<&'a Object>,
    pub new: Option<&'a Object>,
    pub instance: Instance,
    /// Whether the new object is sent to the cluster. `helm upgrade` passes over `crds/`.
    pub is_applied: bool,
    /// Whether both are there and differ.
    pub is_changed: bool,
    /// Whether the old object goes if nothing is applied in its place.
    pub is_pruned: bool,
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
pub fn pair<'a>(old: &'a ObjectSet, new: &'a ObjectSet) -> Vec<Pairing<'a>> {
    let mut unpaired: IndexMap<_, _> =
        instances(old).map(|(instance, object)| ((&object.id, instance), Some(object))).collect();
    let mut pairings = Vec::new();
    for (instance, object) in instances(new) {
        let earlier = unpaired.get_mut(&(&object.id, instance)).and_then(Option::take);
        pairings.push(Pairing { old: earlier, new: Some(object), instance, ..Pairing::NONE });
    }

    // Of those that are left, one may name the namespace that the other was applied to anyway.
    let mut removed = Vec::new();
    let mut added: HashMap<_, _> = pairings
        .iter_mut()
        .filter(|pairing| pairing.old.is_none())
        .filter_map(|pairing| Some(((new.as_applied(&pairing.new?.id), pairing.instance), pairing)))
        .collect();
    for ((id, instance), object) in unpaired.into_iter().filter(|(_, object)| object.is_some()) {
        match added.remove(&(old.as_applied(id), instance)) {
            Some(pairing) => pairing.old = object,
            None => removed.push(Pairing { old: object, instance, ..Pairing::NONE }),
        }
    }

    for pairing in pairings.iter_mut().filter(|pairing| pairing.old.is_none()) {
        let Some(next) = pairing.new.filter(|it| it.id.is_cluster_service_version()) else {
            continue;
        };
        let is_previous = |gone: &Pairing| gone.old.is_some_and(|old| is_next_version(old, next));
        if let Some(position) = removed.iter().position(is_previous) {
            pairing.old = removed.remove(position).old;
        }
    }
    pairings.extend(removed);
    for pairing in &mut pairings {
        pairing.is_applied = pairing.new.is_some_and(|it| !is_in_crds_folder(it, new));
        pairing.is_changed =
            pairing.old.zip(pairing.new).is_some_and(|(old, new)| old.node != new.node);
        pairing.is_pruned = pairing.old.is_some_and(|it| is_pruned(it, old, new));
    }
    pairings
}

fn is_in_crds_folder(object: &Object, set: &ObjectSet) -> bool {
    set.is_helm_release() && object.is_from_crds_folder()
}

/// A cluster holds much that is no part of this release, and that applying it leaves alone.
fn is_pruned(object: &Object, old: &ObjectSet, new: &ObjectSet) -> bool {
    let is_kept = object.is_kept_by_helm() || object.is_kept_by_argo_or_flux();
    let is_released = !old.is_a_cluster() || is_in_release_of(object, new);
    is_released && !is_kept && !object.is_created_anew() && !is_in_crds_folder(object, old)
}

/// Whether Helm has marked an object of a cluster as part of the release that a set is.
pub fn is_in_release_of(object: &Object, set: &ObjectSet) -> bool {
    // A Deployment copies its annotations to its ReplicaSets.
    object.node.at("metadata.ownerReferences").is_empty()
        && set.release.as_deref() == Some(object.annotation("meta.helm.sh/release-name"))
        && set.namespace == object.annotation("meta.helm.sh/release-namespace")
}

fn instances(set: &ObjectSet) -> impl Iterator<Item = (Instance, &Object)> {
    let mut counts: HashMap<&Id, usize> = HashMap::new();
    // Of two objects with one identity, the cluster keeps the last.
    let lasting = set.objects().iter().enumerate().filter(|(_, it)| !it.is_created_anew());
    let last: HashMap<&Id, usize> = lasting.map(|(index, it)| (&it.id, index)).collect();
    set.objects().iter().enumerate().filter_map(move |(index, object)| {
        if !object.is_created_anew() {
            return (last[&object.id] == index).then_some((Instance::Installed, object));
        }
        let number = *counts.entry(&object.id).and_modify(|count| *count += 1).or_default();
        let instance = if object.is_hook() { Instance::Hook } else { Instance::GeneratedName };
        Some((instance(number), object))
    })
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
