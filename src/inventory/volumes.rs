//! The claims that a pod mounts, and the limits that they put on where it can run.

use super::support::{Home, Support};
use crate::manifest::{NodeSelectorTerm, Object};
use crate::yaml::{Node, typed};

#[derive(Clone)]
pub struct Claim<'a> {
    pub name: &'a str,
    /// The entry under the pod's `volumes`.
    pub volume: &'a Node,
    pub mode: AccessMode,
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
    /// The claim is not in the input.
    Unknown,
}

impl<'a> Claim<'a> {
    pub(super) fn all_of(
        pod: &'a Node,
        home: Home<'a>,
        support: &Support<'a>,
        references: &mut Vec<&'a Object>,
    ) -> Vec<Self> {
        let mut claims = Vec::new();
        for volume in pod.at("volumes").items() {
            let Some(name) = volume.at("persistentVolumeClaim.claimName").as_str() else {
                continue;
            };
            let mut claim =
                Self { name, volume, mode: AccessMode::Unknown, node_terms: Vec::new() };
            if let Some(object) = support.beside(home, "PersistentVolumeClaim", name) {
                references.push(object);
                claim.mode = AccessMode::of(object);
                if let Some(bound) = volume_bound_to(object, support) {
                    references.push(bound);
                    let terms = bound.node.at("spec.nodeAffinity.required.nodeSelectorTerms");
                    claim.node_terms = typed(terms).value.unwrap_or_default();
                }
            }
            claims.push(claim);
        }
        claims
    }

    /// Whether only one node, or one pod, can mount it at a time.
    pub fn is_exclusive(&self) -> bool {
        matches!(self.mode, AccessMode::ReadWriteOnce | AccessMode::ReadWriteOncePod)
    }
}

/// Either side can name the other.
fn volume_bound_to<'a>(claim: &'a Object, support: &Support<'a>) -> Option<&'a Object> {
    if let Some(name) = claim.node.at("spec.volumeName").as_str().filter(|it| !it.is_empty()) {
        return support.cluster_scoped("PersistentVolume", name);
    }
    support.of_kind("PersistentVolume").iter().copied().find(|volume| {
        let reference = volume.node.at("spec.claimRef");
        reference.at("name").text() == claim.id.name
            && reference.at("namespace").text() == support.namespace_of(claim)
    })
}

impl AccessMode {
    fn of(claim: &Object) -> Self {
        let modes = claim.node.at("spec.accessModes").items();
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
