//! The PVCs that a pod mounts, and the limits that they put on where it can run.

use super::Workload;
use super::support::{Lookup, Support};
use crate::kube::topology::ZONE;
use crate::kube::{NodeSelectorTerm, Object, Requirement};
use crate::yaml::{Node, typed};

#[derive(Clone)]
pub struct Pvc<'a> {
    pub name: &'a str,
    /// The entry under the pod's `volumes`.
    pub volume: &'a Node,
    pub mode: AccessMode,
    /// Whether its volume is a file share, which any node can mount whatever the access mode says.
    is_file_share: bool,
    /// The nodes that can reach the volume that it is bound to. Empty is all of them.
    pub node_terms: Vec<NodeSelectorTerm>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum AccessMode {
    /// One node at a time.
    ReadWriteOnce,
    ReadWriteOncePod,
    /// Any number of nodes.
    Shared,
    /// The PVC is not in the input.
    Unknown,
}

impl<'a> Pvc<'a> {
    pub(super) fn all_of(
        pod: &'a Node,
        pvc_templates: &[Node],
        lookup: &mut Lookup<'_, 'a>,
    ) -> Vec<Self> {
        let Lookup { support, home, references } = lookup;
        let mut pvcs = Vec::new();
        for volume in pod.at("volumes").items() {
            let Some(name) = volume.at("persistentVolumeClaim.claimName").as_str() else {
                continue;
            };
            // A StatefulSet's controller puts its own PVC in the place of such a volume.
            if pvc_templates.iter().any(|it| it.at("metadata.name") == volume.at("name")) {
                continue;
            }
            let mut pvc = Self {
                name,
                volume,
                mode: AccessMode::Unknown,
                is_file_share: false,
                node_terms: Vec::new(),
            };
            if let Some(object) = support.beside(*home, "PersistentVolumeClaim", name) {
                references.push(object);
                pvc.mode = AccessMode::of(&object.node);
                let class = class_of(&object.node, support);
                references.extend(class);
                let named = object.node.at("spec.storageClassName");
                let provisioner = class.map_or(named, |it| it.node.at("provisioner"));
                pvc.is_file_share = is_file_share(provisioner.text());
                if let Some(bound) = volume_bound_to(object, support) {
                    references.push(bound);
                    let source = bound.node.at("spec");
                    pvc.is_file_share |= is_file_share(source.at("csi.driver").text())
                        || source.entries().any(|(key, _)| is_file_share(key));
                    pvc.node_terms = node_terms_of(bound);
                }
            }
            pvcs.push(pvc);
        }
        pvcs
    }

    /// Whether a pod on a second node has to wait until the first has let go of the volume.
    pub fn is_attached_to_one_node(&self) -> bool {
        self.mode == AccessMode::ReadWriteOnce && !self.is_file_share
    }

    /// Whether it is meant for one node, or one pod, at a time.
    pub fn is_exclusive(&self) -> bool {
        matches!(self.mode, AccessMode::ReadWriteOnce | AccessMode::ReadWriteOncePod)
    }
}

/// By the name of a provisioner, a class, a CSI driver or a volume source.
fn is_file_share(name: &str) -> bool {
    let words = ["nfs", "efs.", "file.csi", "filestore", "cephfs", "glusterfs", "azureFile"];
    words.iter().any(|word| name.contains(word))
}

/// The StorageClass that a PVC names, or else the default one.
pub fn class_of<'a>(pvc: &'a Node, support: &Support<'a>) -> Option<&'a Object> {
    let is_default =
        |it: &&Object| it.annotation("storageclass.kubernetes.io/is-default-class") == "true";
    match pvc.at("spec.storageClassName").as_str() {
        Some(name) => support.cluster_scoped("StorageClass", name),
        None => support.of_kind("StorageClass").iter().copied().find(is_default),
    }
}

/// The PVC that a StatefulSet makes from a template for its pod at this position.
pub fn pvc_name(workload: &Workload, template: &Node, position: u32) -> String {
    format!("{}-{}", template.at("metadata.name").text(), workload.pod_name(position))
}

/// The templates of the pod's generic ephemeral volumes.
pub fn ephemeral_pvcs<'a>(workload: &Workload<'a>) -> impl Iterator<Item = &'a Node> + use<'a> {
    let volumes = workload.pod().at("volumes").items().iter();
    volumes.filter_map(|volume| volume.at("ephemeral").get("volumeClaimTemplate"))
}

/// Either side can name the other.
pub fn volume_bound_to<'a>(pvc: &'a Object, support: &Support<'a>) -> Option<&'a Object> {
    match pvc.node.at("spec.volumeName").text() {
        "" => support.volume_promised_to(support.namespace_of(pvc), &pvc.id.name),
        name => support.cluster_scoped("PersistentVolume", name),
    }
}

/// The nodes that can reach a volume. Older drivers say that in a zone label, and not by affinity.
pub fn node_terms_of(volume: &Object) -> Vec<NodeSelectorTerm> {
    let terms = volume.node.at("spec.nodeAffinity.required.nodeSelectorTerms");
    let labels = volume.node.at("metadata.labels");
    let zones = labels.get(ZONE).or(labels.get("failure-domain.beta.kubernetes.io/zone"));
    match zones {
        Some(zones) if terms.is_empty() => {
            nodes_with_label(ZONE, zones.text().split("__").map(String::from).collect())
        }
        _ => typed(terms).value.unwrap_or_default(),
    }
}

/// The terms that match the nodes whose label has one of these values.
pub fn nodes_with_label(key: &str, values: Vec<String>) -> Vec<NodeSelectorTerm> {
    let label = Requirement { key: key.into(), operator: "In".into(), values: Some(values) };
    vec![NodeSelectorTerm { match_expressions: Some(vec![label]), match_fields: None }]
}

impl AccessMode {
    pub(super) fn of(pvc: &Node) -> Self {
        let modes = pvc.at("spec.accessModes").items();
        let has_only = |wanted| !modes.is_empty() && modes.iter().all(|mode| mode.text() == wanted);
        if has_only("ReadWriteOnce") {
            Self::ReadWriteOnce
        } else if has_only("ReadWriteOncePod") {
            Self::ReadWriteOncePod
        } else {
            Self::Shared
        }
    }
}

impl std::fmt::Display for AccessMode {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        std::fmt::Debug::fmt(self, f)
    }
}
