//! How a workload's volumes tie its pods to a zone or a node, once they have first run there.

use super::pvc_binding::{NO_PROVISIONER, fits};
use super::support::Lookup;
use super::volumes::{class_of, node_terms_of, pvc_name, volume_bound_to};
use super::{AccessMode, Workload};
use crate::kube::topology::{HOSTNAME, ZONE};
use crate::kube::{NodeSelectorTerm, Object};
use crate::yaml::Node;

/// Words in the names of the provisioners and classes whose volumes are one node's disks.
const ON_ONE_NODE: [&str; 7] =
    ["local", "hostpath", "topolvm", "lvm", "zfs", "directpv", "no-provisioner"];
/// The same for those whose volumes every node can reach.
const ON_THE_NETWORK: [&str; 8] =
    ["ceph", "longhorn", "nfs", "efs.", "file.", "filestore", "portworx", "pxd."];

#[derive(Clone, Default)]
pub struct VolumeAffinity<'a> {
    /// The PVC, or the StatefulSet's template for one.
    pub pvc: &'a str,
    /// A volume can be used from the nodes that agree on this label.
    pub label: String,
    /// Whether all the pods mount one volume. A StatefulSet's have one each.
    pub is_shared: bool,
    /// Whether nothing in the input says how far a volume reaches.
    pub is_assumed: bool,
    pub bound: Vec<BoundVolume<'a>>,
    /// If volumes are not made on demand, the label's value for each that is still free.
    pub spare: Option<Vec<String>>,
    /// What else decides where a volume is, and is not modelled.
    pub unmodelled: Option<String>,
}

#[derive(Clone)]
pub struct BoundVolume<'a> {
    pub pvc: &'a str,
    /// The pod that it is for.
    pub pod: String,
    /// The value of the affinity's label there.
    pub place: String,
}

impl<'a> VolumeAffinity<'a> {
    /// Of several, the one that holds a pod closest.
    pub(super) fn of(workload: &Workload<'a>, lookup: &mut Lookup<'_, 'a>) -> Option<Self> {
        let mut volume_affinities = Vec::new();
        for template in workload.spec.at("volumeClaimTemplates").items() {
            volume_affinities.extend(Self::of_template(template, workload, lookup));
        }
        for pvc in workload.pvcs.iter().filter(|pvc| pvc.is_exclusive()) {
            let object = lookup.support.beside(lookup.home, "PersistentVolumeClaim", pvc.name)?;
            // A bound volume's own affinity already limits the nodes.
            if volume_bound_to(object, lookup.support).is_none()
                && let Some(by_class) = Self::by_class(&object.node, lookup)
            {
                volume_affinities.push(Self { is_shared: true, ..by_class });
            }
        }
        volume_affinities.into_iter().min_by_key(|it| (it.is_shared, it.label != HOSTNAME))
    }

    fn of_template(
        template: &'a Node,
        workload: &Workload<'a>,
        lookup: &mut Lookup<'_, 'a>,
    ) -> Option<Self> {
        let mut volumes = Vec::new();
        let replicas = workload.replicas.max(workload.fewest_replicas());
        for position in 0..replicas.min(Workload::MAX_ORDINALS) {
            let name = pvc_name(workload, template, position);
            if let Some(pvc) = lookup.support.beside(lookup.home, "PersistentVolumeClaim", &name)
                && let Some(volume) = volume_bound_to(pvc, lookup.support)
            {
                lookup.references.extend([pvc, volume]);
                volumes.push((pvc, workload.pod_name(position), node_terms_of(volume)));
            }
        }
        let by_class = Self::by_class(template, lookup);
        if volumes.is_empty() {
            return by_class;
        }
        volumes.retain(|(_, _, terms)| !terms.is_empty());
        let label =
            volumes.iter().find_map(|(_, _, terms)| place_of(terms)).map(|(label, _)| label);
        let mut volume_affinity = Self {
            pvc: template.at("metadata.name").text(),
            label: label.unwrap_or(ZONE).to_owned(),
            spare: by_class.and_then(|volume_affinity| volume_affinity.spare),
            ..Self::default()
        };
        for (pvc, pod, terms) in &volumes {
            match place_of(terms).filter(|(label, _)| *label == volume_affinity.label) {
                Some((_, place)) => volume_affinity.bound.push(BoundVolume {
                    pvc: &pvc.id.name,
                    pod: pod.clone(),
                    place: place.into(),
                }),
                None => {
                    volume_affinity.unmodelled =
                        Some(format!("the node affinity of the volume of {}", pvc.id))
                }
            }
        }
        (!volumes.is_empty()).then_some(volume_affinity)
    }

    /// For a PVC that has no volume yet.
    fn by_class(pvc: &'a Node, lookup: &mut Lookup<'_, 'a>) -> Option<Self> {
        let named = pvc.at("spec.storageClassName").as_str();
        let class = class_of(pvc, lookup.support);
        lookup.references.extend(class);
        let provisioner = class.map(|class| class.node.at("provisioner").text());
        let name = provisioner.or(named).unwrap_or("");
        let says = |words: &[&str]| words.iter().any(|it| name.contains(it));
        if says(&ON_THE_NETWORK)
            || (AccessMode::of(pvc) == AccessMode::Shared && !says(&ON_ONE_NODE))
        {
            return None;
        }
        let label = if says(&ON_ONE_NODE) { HOSTNAME } else { ZONE };
        let mut volume_affinity = Self {
            pvc: pvc.at("metadata.name").text(),
            label: label.to_owned(),
            is_assumed: label == ZONE || class.is_none(),
            ..Self::default()
        };
        let Some(class) = class else { return Some(volume_affinity) };
        if provisioner == Some(NO_PROVISIONER) {
            let mut volumes = lookup.support.of_kind("PersistentVolume").to_vec();
            volumes
                .retain(|volume| volume.node.at("spec.storageClassName").text() == class.id.name);
            if volumes.is_empty() {
                // Someone else must supply them, so how many there are is not known.
                return Some(volume_affinity);
            } else if volumes.iter().all(|volume| node_terms_of(volume).is_empty()) {
                // Only a volume's node affinity holds the scheduler back, and a share has none.
                return None;
            }
            volume_affinity.spare = spare_volumes(pvc, class, volumes, lookup);
        } else if !class.node.at("allowedTopologies").is_empty() {
            volume_affinity.unmodelled = Some(format!("allowedTopologies in {}", class.id));
        } else if class.node.at("volumeBindingMode").text() != "WaitForFirstConsumer" {
            volume_affinity.unmodelled =
                Some(format!("where {} puts a volume before its pod has a node", class.id));
        }
        Some(volume_affinity)
    }
}

/// The label and the value that a volume is tied to, if it is tied to just one. A region beside a
/// zone adds nothing.
fn place_of(terms: &[NodeSelectorTerm]) -> Option<(&str, &str)> {
    let [term] = terms else { return None };
    let expressions = term.match_expressions.iter().flatten();
    let narrowest =
        expressions.min_by_key(|it| (it.key != HOSTNAME, it.key.ends_with("/region")))?;
    match narrowest.values.as_deref()? {
        [value] if narrowest.operator == "In" => Some((&narrowest.key, value)),
        _ => None,
    }
}

/// The node of each of a class's volumes that is free and fits, or `None` if one is on no single node.
fn spare_volumes<'a>(
    pvc: &Node,
    class: &Object,
    mut volumes: Vec<&'a Object>,
    lookup: &mut Lookup<'_, 'a>,
) -> Option<Vec<String>> {
    volumes.retain(|volume| volume.node.at("spec.claimRef").is_null());
    lookup.references.extend(&volumes);
    volumes.retain(|volume| fits(volume, pvc, &class.id.name));
    let node_of = |volume: &&Object| {
        let terms = node_terms_of(volume);
        place_of(&terms).filter(|(label, _)| *label == HOSTNAME).map(|(_, node)| node.to_owned())
    };
    volumes.iter().map(node_of).collect()
}
