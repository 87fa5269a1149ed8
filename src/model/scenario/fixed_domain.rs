//! Pods that belong somewhere: a DaemonSet's on its node, and one with a volume where that is.

use super::PodRevision;
use super::survey::Survey;
use crate::kube::topology::{ClusterNode, HOSTNAME};
use crate::model::UncheckedReason;
use crate::model::inventory::VolumeAffinity;
use crate::model::scheduler::{TopologyKey, TopologyKeys};

#[derive(Clone, Copy)]
pub struct FixedDomain<'a> {
    /// An index into the scenario's topology keys. A pod stays within its domain of that key.
    pub key: usize,
    /// `None` for a DaemonSet.
    pub volumes: Option<&'a VolumeAffinity<'a>>,
    /// Whether each node was taken for a zone, as the real zones are not known.
    pub is_guess: bool,
}

pub fn of<'a>(
    revision: &PodRevision<'a>,
    keys: &mut TopologyKeys<'a>,
    unchecked: &mut Vec<UncheckedReason>,
) -> Option<FixedDomain<'a>> {
    if revision.spec().is_daemon_set() {
        let (key, _) = keys.insert_full(TopologyKey::EachNode);
        return Some(FixedDomain { key, volumes: None, is_guess: false });
    }
    let volume_affinity = revision.spec().volume_affinity.as_ref()?;
    let cluster = revision.version.release.cluster_state.cluster?;
    let is_guess = !cluster.knows_label(&volume_affinity.label);
    let key = if is_guess || volume_affinity.label == HOSTNAME {
        TopologyKey::EachNode
    } else {
        TopologyKey::Label(&volume_affinity.label)
    };
    let place = |node: &'a ClusterNode| node.labels.get(&volume_affinity.label);
    let reaches_all = match key {
        TopologyKey::EachNode => cluster.nodes.len() < 2 && volume_affinity.spare.is_none(),
        _ => cluster.nodes.iter().all(|node| place(node) == cluster.nodes.first().and_then(place)),
    };
    // To guess that pods with one volume stay on one node would hide the trouble of their not doing so.
    if (reaches_all && volume_affinity.bound.is_empty() && volume_affinity.unmodelled.is_none())
        || (is_guess && volume_affinity.is_shared)
    {
        return None;
    }
    if !reaches_all {
        unchecked.extend(volume_affinity.unmodelled.clone().map(UncheckedReason::NotModelled));
    }
    Some(FixedDomain { key: keys.insert_full(key).0, volumes: Some(volume_affinity), is_guess })
}

/// Notes where a revision's volumes are, and returns a node beside each that has no pod.
pub fn place_volumes<'a>(
    revision: &PodRevision<'a>,
    index: usize,
    survey: &mut Survey<'a>,
) -> Vec<usize> {
    let Some(FixedDomain { volumes: Some(volume_affinity), is_guess: false, .. }) =
        revision.fixed_domain
    else {
        return Vec::new();
    };
    let cluster_state = revision.version.release.cluster_state;
    let (nodes, fits) = (&survey.nodes, &mut survey.fits[index]);
    let is_at = |node: &ClusterNode, place: &str| {
        node.labels.get(&volume_affinity.label).is_some_and(|it| it == place)
    };
    if let Some(spare) = volume_affinity.spare.as_ref()
        && volume_affinity.label == HOSTNAME
    {
        for (node, fit) in nodes.iter().zip(fits.iter_mut()) {
            let places = spare.iter().chain(volume_affinity.bound.iter().map(|it| &it.place));
            fit.volumes = Some(places.filter(|place| is_at(node, place)).count() as u32);
        }
    }
    let mut running = cluster_state.pods.owned_by(&revision.spec().as_owner());
    running.retain(|pod| revision.version.is_live() && cluster_state.node_held_by(pod).is_some());
    if volume_affinity.is_shared {
        return Vec::from_iter(running.first().and_then(|pod| cluster_state.node_held_by(pod)));
    }
    let mut vacant = Vec::new();
    for volume in &volume_affinity.bound {
        if !revision.version.is_live() || running.iter().all(|pod| pod.object.id.name != volume.pod)
        {
            match nodes.iter().position(|node| is_at(node, &volume.place)) {
                Some(position) => vacant.push(survey.indexes[position]),
                None => fits.iter_mut().for_each(|fit| fit.unreachable_pvc = Some(volume.pvc)),
            }
        }
    }
    vacant
}
