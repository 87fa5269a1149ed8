//! Pods that belong somewhere: a DaemonSet's on its node, and one with a volume where that is.

use super::Template;
use super::survey::Survey;
use crate::kube::topology::{ClusterNode, HOSTNAME};
use crate::model::Gap;
use crate::model::inventory::Pin;
use crate::model::scheduler::{TopologyKey, TopologyKeys};

#[derive(Clone, Copy)]
pub struct Pinning<'a> {
    pub kind: PinKind,
    /// An index into the scenario's topology keys. A pod stays within its domain of that key.
    pub key: usize,
    /// `None` for a DaemonSet.
    pub volumes: Option<&'a Pin<'a>>,
    /// Whether each node was taken for a zone, as the real zones are not known.
    pub is_guess: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum PinKind {
    OnePerNode,
    OwnVolume,
    SharedVolume,
}

pub fn of<'a>(
    template: &Template<'a>,
    keys: &mut TopologyKeys<'a>,
    gaps: &mut Vec<Gap>,
) -> Option<Pinning<'a>> {
    let mut pinning = |kind, key, volumes, is_guess| Pinning {
        kind,
        key: keys.insert_full(key).0,
        volumes,
        is_guess,
    };
    if template.spec().is_daemon_set() {
        return Some(pinning(PinKind::OnePerNode, TopologyKey::EachNode, None, false));
    }
    let (pin, cluster) =
        template.spec().pin.as_ref().zip(template.version.release.surroundings.cluster)?;
    let is_guess = !cluster.knows_label(&pin.label);
    let key = if is_guess || pin.label == HOSTNAME {
        TopologyKey::EachNode
    } else {
        TopologyKey::Label(&pin.label)
    };
    let place = |node: &'a ClusterNode| node.labels.get(&pin.label);
    let reaches_all = match key {
        TopologyKey::EachNode => cluster.nodes.len() < 2 && pin.spare.is_none(),
        _ => cluster.nodes.iter().all(|node| place(node) == cluster.nodes.first().and_then(place)),
    };
    // To guess that pods with one volume stay on one node would hide the trouble of their not doing so.
    if (reaches_all && pin.bound.is_empty() && pin.doubt.is_none()) || (is_guess && pin.is_shared) {
        return None;
    }
    if !reaches_all {
        gaps.extend(pin.doubt.clone().map(Gap::NotModelled));
    }
    let kind = if pin.is_shared { PinKind::SharedVolume } else { PinKind::OwnVolume };
    Some(pinning(kind, key, Some(pin), is_guess))
}

/// Notes where a template's volumes are, and returns a node beside each that has no pod.
pub fn place_volumes<'a>(
    template: &Template<'a>,
    index: usize,
    survey: &mut Survey<'a>,
) -> Vec<usize> {
    let Some(pin) = template.pinning.filter(|it| !it.is_guess).and_then(|it| it.volumes) else {
        return Vec::new();
    };
    let surroundings = template.version.release.surroundings;
    let (nodes, fits) = (&survey.nodes, &mut survey.fits[index]);
    let is_at =
        |node: &ClusterNode, place: &str| node.labels.get(&pin.label).is_some_and(|it| it == place);
    if let Some(spare) = pin.spare.as_ref()
        && pin.label == HOSTNAME
    {
        for (node, fit) in nodes.iter().zip(fits.iter_mut()) {
            let places = spare.iter().chain(pin.bound.iter().map(|it| &it.place));
            fit.volumes = Some(places.filter(|place| is_at(node, place)).count() as u32);
        }
    }
    let mut running = surroundings.pods.owned_by(&template.spec().as_owner());
    running.retain(|pod| template.version.is_live() && surroundings.node_held_by(pod).is_some());
    if pin.is_shared {
        return Vec::from_iter(running.first().and_then(|pod| surroundings.node_held_by(pod)));
    }
    let mut vacant = Vec::new();
    for volume in &pin.bound {
        if !template.version.is_live() || running.iter().all(|pod| pod.object.id.name != volume.pod)
        {
            match nodes.iter().position(|node| is_at(node, &volume.place)) {
                Some(position) => vacant.push(survey.indexes[position]),
                None => fits.iter_mut().for_each(|fit| fit.unreachable_claim = Some(volume.claim)),
            }
        }
    }
    vacant
}
