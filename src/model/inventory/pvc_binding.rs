//! PVCs that never get a volume: a LimitRange refuses them, or no volume that was made by hand fits.

use super::support::Support;
use super::volumes::{class_of, ephemeral_pvcs, pvc_name, volume_bound_to};
use super::{AdmissionError, Inventory, Workload};
use crate::kube::{LabelSelector, Object, Quantity, labels_of, selects};
use crate::yaml::{Node, typed};

pub const NO_PROVISIONER: &str = "kubernetes.io/no-provisioner";

impl<'a> Inventory<'a> {
    /// Gives out the free volumes in turn. Which PVC goes without is up to timing, but some does.
    pub(super) fn bind_pvcs(&mut self) {
        let mut free = self.support.of_kind("PersistentVolume").to_vec();
        free.retain(|volume| volume.node.at("spec.claimRef").is_null());
        free.sort_by_key(|volume| size(volume.node.at("spec.capacity.storage")));
        let (mut seen, mut claimants) = (Vec::new(), Vec::new());
        for (index, workload) in self.workloads.iter_mut().enumerate() {
            if has_limited_ephemeral_pvc(workload, &self.support) {
                workload
                    .unmodelled
                    .push("whether the PVC of each ephemeral volume gets a volume".into());
            }
            for (pvc, ordinal) in unbound_pvcs(workload, &self.support, &mut seen) {
                let mut error = size_refusal(pvc, workload.namespace, &self.support);
                if let Some(class) = static_class_of(pvc, &self.support) {
                    claimants.push((index, pvc, class));
                    match free.iter().position(|volume| fits(volume, pvc, class)) {
                        Some(position) => drop(free.remove(position)),
                        None => error = error.or(Some(no_volume(pvc, class))),
                    }
                }
                if let Some(error) = error {
                    workload.refuse_pods(ordinal, error);
                    break;
                }
            }
        }
        // The model knows which node has a volume for one template, and not who else wants it.
        claimants.dedup_by_key(|(index, pvc, _)| (*index, pvc.at("metadata.name").text()));
        for &(index, _, class) in &claimants {
            let workload = &mut self.workloads[index];
            let is_contested = claimants.iter().filter(|(_, _, other)| *other == class).count() > 1;
            let has_spares = workload.volume_affinity.as_ref().is_some_and(|it| it.spare.is_some());
            if is_contested && has_spares {
                let what = format!("which PVC gets which local volume of the class {class}");
                workload.unmodelled.push(what);
            }
        }
    }
}

/// Such a PVC comes and goes with its pod, so even a surge pod needs one more.
fn has_limited_ephemeral_pvc<'a>(workload: &Workload<'a>, support: &Support<'a>) -> bool {
    ephemeral_pvcs(workload).any(|pvc| {
        size_refusal(pvc, workload.namespace, support).is_some()
            || static_class_of(pvc, support).is_some()
    })
}

/// Each PVC that a workload needs and that has no volume yet, with how many pods come before the
/// first that needs it. `seen` are those that an earlier workload has asked for.
fn unbound_pvcs<'a>(
    workload: &Workload<'a>,
    support: &Support<'a>,
    seen: &mut Vec<&'a Object>,
) -> Vec<(&'a Node, u32)> {
    let find = |name: &str| support.beside(workload.home(), "PersistentVolumeClaim", name);
    let mut pvcs = Vec::new();
    if workload.object.is_from_cluster {
        return pvcs;
    }
    for pvc in workload.pvcs.iter().filter_map(|pvc| find(pvc.name)) {
        let is_promised =
            pvc.node.at("spec.volumeName").is_null() && volume_bound_to(pvc, support).is_some();
        if !pvc.is_from_cluster && !is_promised && !seen.iter().any(|it| it.id == pvc.id) {
            seen.push(pvc);
            pvcs.push((&pvc.node, 0));
        }
    }
    for ordinal in 0..workload.fewest_replicas().min(Workload::MAX_ORDINALS) {
        let templates = workload.spec.at("volumeClaimTemplates").items().iter();
        let is_new = |template: &&Node| {
            let name = pvc_name(workload, template, ordinal);
            find(&name).is_none() && support.volume_promised_to(workload.namespace, &name).is_none()
        };
        pvcs.extend(templates.filter(is_new).map(|template| (template, ordinal)));
    }
    pvcs
}

/// The name of a PVC's class, if only the volumes in the input can serve it.
fn static_class_of<'a>(pvc: &'a Node, support: &Support<'a>) -> Option<&'a str> {
    let class = class_of(pvc, support);
    let name = class.map_or(pvc.at("spec.storageClassName").text(), |it| &it.id.name);
    if let Some(volume) = pvc.at("spec.volumeName").as_str() {
        let volume = support.cluster_scoped("PersistentVolume", volume)?;
        return volume.node.at("spec.claimRef").is_null().then_some(name);
    }
    let is_static = match class {
        Some(class) => class.node.at("provisioner").text() == NO_PROVISIONER,
        None => !pvc.at("spec.storageClassName").is_null(),
    };
    let mut volumes = support.of_kind("PersistentVolume").iter();
    let is_supplied = |it: &&Object| {
        it.node.at("spec.storageClassName").text() == name
            && (class.is_some() || !it.is_from_cluster)
    };
    (is_static && volumes.any(is_supplied)).then_some(name)
}

/// Follows `FindMatchingVolume` and `checkVolumeSatisfyClaim`.
pub fn fits(volume: &Object, pvc: &Node, class: &str) -> bool {
    let (offered, wanted) = (volume.node.at("spec"), pvc.at("spec"));
    let mode = |spec: &Node| spec.at("volumeMode").as_str().unwrap_or("Filesystem").to_owned();
    let has_class = offered.at("storageClassName").text() == class;
    let is_chosen = match wanted.at("volumeName").as_str() {
        Some(name) => {
            // A PVC with no class gets the cluster's default, which may not be known.
            let is_class_open = wanted.at("storageClassName").is_null() && class.is_empty();
            name == volume.id.name && (is_class_open || has_class)
        }
        None => {
            let selector = typed::<LabelSelector>(wanted.at("selector")).value.unwrap_or_default();
            has_class && selects(Some(&selector), &labels_of(volume.node.at("metadata.labels")))
        }
    };
    let [offered_modes, wanted_modes] = [offered, wanted].map(|it| it.at("accessModes").items());
    is_chosen
        && size(offered.at("capacity.storage")) >= size(wanted.at("resources.requests.storage"))
        && wanted_modes.iter().all(|it| offered_modes.contains(it))
        && mode(offered) == mode(wanted)
}

fn no_volume(pvc: &Node, class: &str) -> AdmissionError {
    let name = pvc.at("metadata.name").text();
    AdmissionError::new(
        pvc.nearest("spec.resources"),
        format!("no free PersistentVolume in the input fits the PVC {name}"),
        format!(
            "add one of the class `{class}` for each PVC, with its size, access modes and volume mode"
        ),
    )
}

/// Follows `PersistentVolumeClaimValidateLimitFunc`.
fn size_refusal(pvc: &Node, namespace: &str, support: &Support) -> Option<AdmissionError> {
    let requested = pvc.at("spec.resources.requests.storage");
    let is_outside = |limit: &Node| {
        limit.at("type").text() == "PersistentVolumeClaim"
            && (size(requested) < size(limit.at("min.storage"))
                || size(limit.at("max.storage")).is_some_and(|most| size(requested) > Some(most)))
    };
    let mut ranges = support.limit_ranges(namespace).iter();
    let range = ranges.find(|it| it.node.at("spec.limits").items().iter().any(is_outside))?;
    let reason =
        format!("{} refuses the PVC {}, for its size", range.id, pvc.at("metadata.name").text());
    Some(AdmissionError::new(requested, reason, format!("change the size, or change {}", range.id)))
}

fn size(quantity: &Node) -> Option<u64> {
    Quantity::of(quantity).map(Quantity::millis)
}
