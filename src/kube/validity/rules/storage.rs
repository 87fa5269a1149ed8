//! PVCs, persistent volumes and the classes of storage and runtime.

use super::RuleTable;
use super::metadata::SELECTOR;
use super::resources::above_zero;
use crate::kube::validity::check::FieldRule::*;
use crate::kube::validity::check::{FieldCheck, FieldRule, is_set};
use crate::kube::validity::formats::*;
use crate::yaml::Node;

const ACCESS_MODE: FieldRule =
    OneOf(&["ReadWriteOnce", "ReadOnlyMany", "ReadWriteMany", "ReadWriteOncePod"]);
const VOLUME_MODE: FieldRule = OneOf(&["Filesystem", "Block"]);

pub const RULES: RuleTable = &[
    ("PersistentVolumeClaim.spec", &[Required]),
    ("PersistentVolumeClaimTemplate.spec", &[Required]),
    ("PersistentVolumeClaimSpec", &[With(pvc), With(single_pod_mode)]),
    ("PersistentVolumeClaimSpec.accessModes", &[Required, ACCESS_MODE]),
    ("PersistentVolumeClaimSpec.selector", &[SELECTOR]),
    ("PersistentVolumeClaimSpec.volumeMode", &[VOLUME_MODE]),
    ("PersistentVolume.spec", &[Required]),
    ("PersistentVolumeSpec", &[With(volume), With(single_pod_mode)]),
    ("PersistentVolumeSpec.accessModes", &[Required, ACCESS_MODE]),
    (
        "PersistentVolumeSpec.persistentVolumeReclaimPolicy",
        &[OneOf(&["Retain", "Delete", "Recycle"])],
    ),
    ("PersistentVolumeSpec.storageClassName", &[TextFormat(DNS_NAME)]),
    ("PersistentVolumeSpec.volumeMode", &[VOLUME_MODE]),
    ("CSIPersistentVolumeSource.driver", &[Required]),
    ("CSIPersistentVolumeSource.volumeHandle", &[Required]),
    ("LocalVolumeSource.path", &[Required, TextFormat(PATH_WITHOUT_PARENT)]),
    ("VolumeNodeAffinity.required", &[Required]),
    ("StorageClass.provisioner", &[Required, TextFormat(ANNOTATION_KEY)]),
    ("StorageClass.reclaimPolicy", &[OneOf(&["Retain", "Delete"])]),
    ("StorageClass.volumeBindingMode", &[OneOf(&["Immediate", "WaitForFirstConsumer"])]),
    ("CSIDriverSpec.fsGroupPolicy", &[OneOf(&["ReadWriteOnceWithFSType", "File", "None"])]),
    ("CSIDriverSpec.volumeLifecycleModes", &[OneOf(&["Persistent", "Ephemeral"])]),
    ("RuntimeClass.handler", &[Required, TextFormat(DNS_LABEL)]),
];

fn pvc<'a>(check: &mut FieldCheck<'a>, spec: &'a Node) {
    size(check, spec, "resources.requests.storage");
    // An empty name asks for a volume of no class.
    if is_set(spec.at("storageClassName")) {
        check.format(spec.at("storageClassName"), DNS_NAME);
    }
}

fn size<'a>(check: &mut FieldCheck<'a>, spec: &'a Node, field: &'static str) {
    check.require(spec, field);
    above_zero(check, spec.at(field));
}

fn single_pod_mode<'a>(check: &mut FieldCheck<'a>, spec: &'a Node) {
    let modes = spec.at("accessModes");
    let single = modes.items().iter().filter(|mode| mode.text() == "ReadWriteOncePod").count();
    let is_mixed = single > 0 && single < modes.items().len();
    check.refuse_if(is_mixed, modes, "must not have ReadWriteOncePod along with another mode");
}

fn volume<'a>(check: &mut FieldCheck<'a>, spec: &'a Node) {
    size(check, spec, "capacity.storage");
    let is_source = |(key, value): &(&String, &Node)| {
        value.as_map().is_some()
            && !["capacity", "claimRef", "nodeAffinity"].contains(&key.as_str())
    };
    let complaint = "must have exactly one source, such as `csi` or `nfs`";
    check.refuse_if(spec.entries().filter(is_source).count() != 1, spec, complaint);
    if is_set(spec.at("local")) {
        check.require(spec, "nodeAffinity");
    }
}
