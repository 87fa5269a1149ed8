//! How a workload's volumes tie its pods to a zone or a node, once they have first run there.

use super::support::Support;
use super::volumes::{claim_name, node_terms_of, volume_bound_to};
use super::{AccessMode, Workload};
use crate::kube::topology::{HOSTNAME, ZONE};
use crate::kube::{NodeSelectorTerm, Object};
use crate::yaml::Node;

const NO_PROVISIONER: &str = "kubernetes.io/no-provisioner";
/// Words in the names of the provisioners and classes whose volumes are one node's disks.
const ON_ONE_NODE: [&str; 7] =
    ["local", "hostpath", "topolvm", "lvm", "zfs", "directpv", "no-provisioner"];
/// The same for those whose volumes every node can reach.
const ON_THE_NETWORK: [&str; 8] =
    ["ceph", "longhorn", "nfs", "efs.", "file.", "filestore", "portworx", "pxd."];

#[derive(Clone)]
pub struct Pin<'a> {
    /// The claim, or the StatefulSet's template for one.
    pub claim: &'a str,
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
    pub doubt: Option<String>,
}

#[derive(Clone)]
pub struct BoundVolume<'a> {
    pub claim: &'a str,
    /// The pod that it is for.
    pub pod: String,
    /// The value of the pin's label there.
    pub place: String,
}

impl<'a> Pin<'a> {
    /// Of several, the one that holds a pod closest. Adds what it reads to `references`.
    pub(super) fn of(
        workload: &Workload<'a>,
        support: &Support<'a>,
        references: &mut Vec<&'a Object>,
    ) -> Option<Self> {
        let mut pins = Vec::new();
        for template in workload.spec.at("volumeClaimTemplates").items() {
            pins.extend(Self::of_template(template, workload, support, references));
        }
        for claim in workload.claims.iter().filter(|claim| claim.is_exclusive()) {
            let object = support.beside(workload.home(), "PersistentVolumeClaim", claim.name)?;
            // A bound volume's own affinity already limits the nodes.
            if volume_bound_to(object, support).is_none() {
                let pin = Self::by_class(&object.node, support, references);
                pins.extend(pin.map(|pin| Self { is_shared: true, ..pin }));
            }
        }
        pins.into_iter().min_by_key(|pin| (pin.is_shared, pin.label != HOSTNAME))
    }

    fn of_template(
        template: &'a Node,
        workload: &Workload<'a>,
        support: &Support<'a>,
        references: &mut Vec<&'a Object>,
    ) -> Option<Self> {
        let mut volumes = Vec::new();
        let replicas = workload.replicas.max(workload.fewest_replicas());
        for position in 0..replicas.min(Workload::MAX_ORDINALS) {
            let name = claim_name(workload, template, position);
            if let Some(claim) = support.beside(workload.home(), "PersistentVolumeClaim", &name)
                && let Some(volume) = volume_bound_to(claim, support)
            {
                references.extend([claim, volume]);
                volumes.push((claim, workload.pod_name(position), node_terms_of(volume)));
            }
        }
        let by_class = Self::by_class(template, support, references);
        if volumes.is_empty() {
            return by_class;
        }
        volumes.retain(|(_, _, terms)| !terms.is_empty());
        let label =
            volumes.iter().find_map(|(_, _, terms)| place_of(terms)).map(|(label, _)| label);
        let mut pin = Self {
            claim: template.at("metadata.name").text(),
            label: label.unwrap_or(ZONE).to_owned(),
            is_shared: false,
            is_assumed: false,
            bound: Vec::new(),
            spare: by_class.and_then(|pin| pin.spare),
            doubt: None,
        };
        for (claim, pod, terms) in &volumes {
            match place_of(terms).filter(|(label, _)| *label == pin.label) {
                Some((_, place)) => pin.bound.push(BoundVolume {
                    claim: &claim.id.name,
                    pod: pod.clone(),
                    place: place.into(),
                }),
                None => {
                    pin.doubt = Some(format!("the node affinity of the volume of {}", claim.id))
                }
            }
        }
        (!volumes.is_empty()).then_some(pin)
    }

    /// For a claim that has no volume yet.
    fn by_class(
        claim: &'a Node,
        support: &Support<'a>,
        references: &mut Vec<&'a Object>,
    ) -> Option<Self> {
        let is_default =
            |it: &&Object| it.annotation("storageclass.kubernetes.io/is-default-class") == "true";
        let named = claim.at("spec.storageClassName").as_str();
        let class = match named {
            Some(name) => support.cluster_scoped("StorageClass", name),
            None => support.of_kind("StorageClass").iter().copied().find(is_default),
        };
        references.extend(class);
        let provisioner = class.map(|class| class.node.at("provisioner").text());
        let says = |words: &[&str]| {
            words.iter().any(|it| provisioner.or(named).unwrap_or("").contains(it))
        };
        if says(&ON_THE_NETWORK)
            || (AccessMode::of(claim) == AccessMode::Shared && !says(&ON_ONE_NODE))
        {
            return None;
        }
        let label = if says(&ON_ONE_NODE) { HOSTNAME } else { ZONE };
        let mut pin = Self {
            claim: claim.at("metadata.name").text(),
            label: label.to_owned(),
            is_shared: false,
            is_assumed: label == ZONE || class.is_none(),
            bound: Vec::new(),
            spare: None,
            doubt: None,
        };
        let Some(class) = class else { return Some(pin) };
        if provisioner == Some(NO_PROVISIONER) {
            pin.spare = spare_volumes(class, support, references);
        } else if !class.node.at("allowedTopologies").is_empty() {
            pin.doubt = Some(format!("allowedTopologies in {}", class.id));
        } else if class.node.at("volumeBindingMode").text() != "WaitForFirstConsumer" {
            pin.doubt = Some(format!("where {} puts a volume before its pod has a node", class.id));
        }
        Some(pin)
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

/// `None` if the input has no volume of the class, so that someone else must supply them.
fn spare_volumes<'a>(
    class: &Object,
    support: &Support<'a>,
    references: &mut Vec<&'a Object>,
) -> Option<Vec<String>> {
    let mut volumes = support.of_kind("PersistentVolume").to_vec();
    volumes.retain(|volume| volume.node.at("spec.storageClassName").text() == class.id.name);
    volumes.first()?;
    volumes.retain(|volume| volume.node.at("spec.claimRef").is_null());
    references.extend(&volumes);
    let node_of = |volume: &&Object| {
        let terms = node_terms_of(volume);
        place_of(&terms).filter(|(label, _)| *label == HOSTNAME).map(|(_, node)| node.to_owned())
    };
    volumes.iter().map(node_of).collect()
}
