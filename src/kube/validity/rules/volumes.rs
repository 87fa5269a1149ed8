//! A pod's volumes, and its containers' mounts.

use std::collections::HashSet;

use super::RuleTable;
use super::containers::pod_field;
use super::resources::not_negative;
use crate::kube::validity::check::FieldRule::*;
use crate::kube::validity::check::{FieldCheck, FieldRule, is_set};
use crate::kube::validity::formats::*;
use crate::kube::{Object, all_containers};
use crate::yaml::{FaultKind, Node, Path};

const FILE_MODE: FieldRule = With(file_mode);

pub const RULES: RuleTable = &[
    ("PodSpec", &[With(mounts)]),
    ("PodSpec.volumes", &[UniqueBy("name")]),
    ("Container.volumeDevices", &[UniqueBy("devicePath")]),
    ("Container.volumeMounts", &[UniqueBy("mountPath")]),
    ("VolumeDevice.devicePath", &[Required]),
    ("VolumeDevice.name", &[Required]),
    ("VolumeMount.mountPath", &[Required]),
    ("VolumeMount.mountPropagation", &[OneOf(&["None", "HostToContainer", "Bidirectional"])]),
    ("VolumeMount.name", &[Required]),
    ("VolumeMount.recursiveReadOnly", &[OneOf(&["Disabled", "IfPossible", "Enabled"])]),
    ("VolumeMount.subPath", &[TextFormat(RELATIVE_PATH)]),
    ("VolumeMount.subPathExpr", &[TextFormat(RELATIVE_PATH)]),
    ("Volume", &[With(one_source)]),
    ("Volume.name", &[Required, TextFormat(DNS_LABEL)]),
    ("ConfigMapVolumeSource.name", &[Required]),
    ("ConfigMapVolumeSource.defaultMode", &[FILE_MODE]),
    ("SecretVolumeSource.secretName", &[Required]),
    ("SecretVolumeSource.defaultMode", &[FILE_MODE]),
    ("KeyToPath.key", &[Required]),
    ("KeyToPath.mode", &[FILE_MODE]),
    ("KeyToPath.path", &[Required, TextFormat(RELATIVE_PATH)]),
    ("DownwardAPIVolumeSource.defaultMode", &[FILE_MODE]),
    ("DownwardAPIVolumeFile", &[With(downward_file)]),
    ("DownwardAPIVolumeFile.mode", &[FILE_MODE]),
    ("DownwardAPIVolumeFile.path", &[Required, TextFormat(RELATIVE_PATH)]),
    ("ProjectedVolumeSource", &[With(projected_paths)]),
    ("ProjectedVolumeSource.defaultMode", &[FILE_MODE]),
    ("VolumeProjection", &[With(one_source)]),
    ("ConfigMapProjection.name", &[Required]),
    ("SecretProjection.name", &[Required]),
    ("ServiceAccountTokenProjection.expirationSeconds", &[Between(600, 1 << 32)]),
    ("ServiceAccountTokenProjection.path", &[Required, TextFormat(RELATIVE_PATH)]),
    ("CSIVolumeSource.driver", &[Required]),
    ("EmptyDirVolumeSource.sizeLimit", &[With(not_negative)]),
    ("EphemeralVolumeSource.volumeClaimTemplate", &[Required]),
    ("HostPathVolumeSource.path", &[Required, TextFormat(PATH_WITHOUT_PARENT)]),
    ("HostPathVolumeSource.type", &[OneOf(HOST_PATH_TYPES)]),
    ("NFSVolumeSource.path", &[Required, TextFormat(ABSOLUTE_PATH)]),
    ("NFSVolumeSource.server", &[Required]),
    ("PersistentVolumeClaimVolumeSource.claimName", &[Required]),
];

const HOST_PATH_TYPES: &[&str] = &[
    "Directory",
    "DirectoryOrCreate",
    "File",
    "FileOrCreate",
    "Socket",
    "CharDevice",
    "BlockDevice",
];

/// The volumes that something adds to the pods of the workload at `path`: a StatefulSet adds one
/// for each PVC template, and OLM adds the certificate of a webhook or an API service.
pub fn supplied<'a>(object: &'a Object, path: &Path) -> Vec<&'a str> {
    let spec = object.node.at("spec");
    if !object.id.is_cluster_service_version() {
        let pvcs = spec.at("volumeClaimTemplates").items().iter();
        return pvcs.map(|pvc| pvc.at("metadata.name").text()).collect();
    }
    let entry = path.split_last().and_then(|(_, entry)| object.node.find(entry));
    let webhooks = spec.at("webhookdefinitions").items();
    let mut servers = webhooks.iter().chain(spec.at("apiservicedefinitions.owned").items());
    if servers.any(|server| Some(server.at("deploymentName")) == entry.map(|it| it.at("name"))) {
        vec!["webhook-cert", "apiservice-cert"]
    } else {
        Vec::new()
    }
}

fn mounts<'a>(check: &mut FieldCheck<'a>, pod: &'a Node) {
    let own = pod.at("volumes").items().iter().map(|volume| volume.at("name").text());
    let known: HashSet<&str> = own.chain(check.supplied_volumes.iter().copied()).collect();
    for container in all_containers(pod) {
        let mounts = container.at("volumeMounts").items();
        for mount in mounts.iter().chain(container.at("volumeDevices").items()) {
            let name = mount.at("name");
            let is_unknown = !known.contains(name.text());
            check.refuse_if(is_unknown, name, "must name one of the pod's volumes");
        }
        for mount in mounts {
            let expression = mount.at("subPathExpr");
            let has_both = is_set(mount.at("subPath")) && is_set(expression);
            check.refuse_if(has_both, expression, "must not be set along with `subPath`");

            let propagation = mount.at("mountPropagation");
            let lacks_privilege = propagation.text() == "Bidirectional"
                && !container.at("securityContext.privileged").is_true();
            let complaint = "can be Bidirectional only in a privileged container";
            check.refuse_if(lacks_privilege, propagation, complaint);
        }
    }
}

/// A volume with no source at all is an `emptyDir`.
fn one_source<'a>(check: &mut FieldCheck<'a>, volume: &'a Node) {
    let sources = volume.children().filter(|child| child.as_map().is_some());
    for extra in sources.skip(1) {
        check.refuse(extra, "is a second source, and a volume can have only one");
    }
}

fn file_mode<'a>(check: &mut FieldCheck<'a>, mode: &'a Node) {
    if mode.as_int().is_some_and(|mode| !(0..=0o777).contains(&mode)) {
        let help = "write an octal mode with a leading zero, as in 0644";
        check.report(mode, FaultKind::Invalid, "must be from 0 to 0777, which is 511", Some(help));
    }
}

fn downward_file<'a>(check: &mut FieldCheck<'a>, file: &'a Node) {
    check.exactly_one(file, &["fieldRef", "resourceFieldRef"]);
    let fields = [
        "metadata.annotations",
        "metadata.labels",
        "metadata.name",
        "metadata.namespace",
        "metadata.uid",
    ];
    pod_field(check, file.at("fieldRef.fieldPath"), &fields);
    if is_set(file.at("resourceFieldRef")) {
        check.require(file.at("resourceFieldRef"), "containerName");
    }
}

fn projected_paths<'a>(check: &mut FieldCheck<'a>, volume: &'a Node) {
    let sources = volume.at("sources").items().iter().flat_map(Node::children);
    check.unique_by(sources.flat_map(|source| source.at("items").items()), "path");
}
