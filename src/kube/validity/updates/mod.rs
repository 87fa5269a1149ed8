//! The updates that the API server refuses, after the `Validate...Update` functions of Kubernetes.

mod workloads;

use super::check::{is_set, text_or};
use super::stored::stored;
use crate::kube::{KubeVersion, Object, Quantity, sites};
use crate::yaml::{Fault, Node, Path};

/// The name of the rule that reports these faults.
pub const IMMUTABLE_FIELD: &str = "immutable-field";

/// For each built-in kind, the fields that never change. Those that may change in some ways have
/// a function below.
#[rustfmt::skip]
const IMMUTABLE: &[(&str, &[&str])] = &[
    ("ClusterRoleBinding", &["roleRef"]),
    ("CSIDriver", &["spec.attachRequired", "spec.volumeLifecycleModes"]),
    ("CustomResourceDefinition", &["spec.scope", "spec.names.kind"]),
    ("EndpointSlice", &["addressType"]),
    ("IngressClass", &["spec.controller"]),
    ("Job", &[
        "spec.backoffLimitPerIndex", "spec.completionMode", "spec.managedBy", "spec.podFailurePolicy",
        "spec.successPolicy",
    ]),
    ("PersistentVolume", &[
        "spec.awsElasticBlockStore", "spec.azureDisk", "spec.azureFile", "spec.cephfs",
        "spec.csi.driver", "spec.csi.fsType", "spec.csi.readOnly", "spec.csi.volumeAttributes",
        "spec.csi.volumeHandle", "spec.fc", "spec.gcePersistentDisk", "spec.hostPath", "spec.iscsi",
        "spec.local", "spec.nfs", "spec.rbd", "spec.volumeMode",
    ]),
    ("PersistentVolumeClaim", &[
        "spec.accessModes", "spec.resources.limits", "spec.selector", "spec.volumeMode",
    ]),
    ("PriorityClass", &["value", "preemptionPolicy"]),
    ("ReplicaSet", &["spec.selector"]),
    ("ResourceQuota", &["spec.scopes"]),
    ("RoleBinding", &["roleRef"]),
    ("RuntimeClass", &["handler"]),
    ("Secret", &["type"]),
    ("StatefulSet", &["spec.podManagementPolicy", "spec.serviceName", "spec.volumeClaimTemplates"]),
    ("StorageClass", &["parameters", "provisioner", "reclaimPolicy", "volumeBindingMode"]),
    ("VolumeAttributesClass", &["driverName", "parameters"]),
];

const RECREATE: &str = "keep it, or delete and recreate the object, or rename it";

/// What the server refuses when `new` is applied over `old`. Whether the object is updated at all,
/// and not created anew as a hook is, is for the caller to decide.
pub fn update_faults(old: &Object, new: &Object, version: Option<KubeVersion>) -> Vec<Fault> {
    // Storing an object is slow, and of these two kinds only the selector is fixed.
    let has_only_a_selector = new.id.is("apps", "Deployment") || new.id.is("apps", "DaemonSet");
    if has_only_a_selector && old.node.at("spec.selector") == new.node.at("spec.selector") {
        return Vec::new();
    }
    let mut update =
        ObjectUpdate { old, new, before: &stored(old), after: &stored(new), faults: Vec::new() };
    update.selectors();
    if !super::is_built_in(&new.id) {
        return update.faults;
    }
    let kind = new.id.kind.as_str();
    for (_, fields) in IMMUTABLE.iter().filter(|(listed, _)| *listed == kind) {
        fields.iter().for_each(|field| update.fixed(field));
    }
    match kind {
        "ConfigMap" | "Secret" if update.before.at("immutable").is_true() => {
            ["data", "binaryData", "immutable"].iter().for_each(|field| update.fixed(field));
        }
        "CustomResourceDefinition" => update.storage_version(),
        "Job" => update.job(),
        "PersistentVolume" => update.fixed_once_set("spec.nodeAffinity"),
        "PersistentVolumeClaim" => update.pvc(),
        "Pod" => update.pod(),
        "Service" => update.service(),
        "StatefulSet" => update.stateful_set(version),
        _ => {}
    }
    update.faults
}

struct ObjectUpdate<'a> {
    /// The two objects as they are written.
    old: &'a Object,
    new: &'a Object,
    /// The same two as they are stored.
    before: &'a Node,
    after: &'a Node,
    faults: Vec<Fault>,
}

impl ObjectUpdate<'_> {
    fn refuse(&mut self, field: &str, complaint: &str, help: &str) {
        let place = self.new.node.nearest(field);
        let fault = Fault::invalid(Path::dotted(field), place, complaint.into());
        self.faults.push(Fault { help: Some(help.into()), ..fault });
    }

    fn changes(&self, field: &str) -> bool {
        self.before.at(field) != self.after.at(field)
    }

    fn fixed(&mut self, field: &str) {
        if self.changes(field) {
            let help = match self.new.id.kind.as_str() {
                "StatefulSet" => {
                    "keep it, or delete the StatefulSet with `--cascade=orphan`, which leaves its pods and PVCs, and apply again"
                }
                "CustomResourceDefinition" | "PersistentVolume" | "PersistentVolumeClaim" => {
                    "keep it, or move the data to a new object: deleting this one can delete the data"
                }
                _ => RECREATE,
            };
            self.refuse(field, "cannot be updated", help);
        }
    }

    /// A field that may be filled in later. If the cluster did that, leaving it out changes nothing.
    fn fixed_once_set(&mut self, field: &str) {
        let is_left_alone = self.old.is_from_cluster && self.after.at(field).is_null();
        if !self.before.at(field).is_null() && !is_left_alone {
            self.fixed(field);
        }
    }

    /// Of a Deployment, StatefulSet or DaemonSet, and of the Deployments in a ClusterServiceVersion.
    fn selectors(&mut self) {
        let old_sites = sites(self.old);
        for site in sites(self.new) {
            let Some(old_site) = old_sites.iter().find(|it| it.id.name == site.id.name) else {
                continue;
            };
            let path = site.spec.key("selector");
            if self.before.find(&old_site.spec.key("selector")) != self.after.find(&path) {
                let place = self.new.node.find(&path).unwrap_or(&self.new.node);
                let fault = Fault::invalid(path, place, "cannot be updated".into());
                let help =
                    format!("keep it, or delete and recreate the {}, or rename it", site.id.kind);
                self.faults.push(Fault { help: Some(help), ..fault });
            }
        }
    }

    fn service(&mut self) {
        let (before, after) = (self.before.at("spec"), self.after.at("spec"));
        let types = [before, after].map(|spec| spec.at("type").text());
        if types.contains(&"ExternalName") {
            return;
        }
        let [old_ip, new_ip] = [before, after].map(|spec| {
            let first = spec.at("clusterIPs").items().first().map_or("", Node::text);
            text_or(spec.at("clusterIP"), first)
        });
        // A Service that names no address keeps the one that it has, even if that is `None`.
        if old_ip == "None" && new_ip.is_empty() && types[1] != "ClusterIP" {
            self.refuse("spec.type", "cannot be updated, since the Service is headless", RECREATE);
        } else if old_ip.is_empty() && !["", "None"].contains(&new_ip) {
            let complaint = "cannot be set, except to the address that the Service already has";
            self.refuse("spec.clusterIP", complaint, RECREATE);
        } else if !new_ip.is_empty() && old_ip != new_ip {
            self.refuse("spec.clusterIP", "cannot be updated", RECREATE);
        }
        if types == ["LoadBalancer"; 2] {
            self.fixed("spec.loadBalancerClass");
            if is_set(after.at("healthCheckNodePort")) {
                self.fixed_once_set("spec.healthCheckNodePort");
            }
        }
        if let [Some(old), Some(new)] =
            [before, after].map(|it| it.at("ipFamilies").items().first())
            && old != new
            && old_ip != "None"
        {
            self.refuse("spec.ipFamilies", "cannot change its first family", RECREATE);
        }
    }

    fn pvc(&mut self) {
        self.fixed_once_set("spec.storageClassName");
        self.fixed_once_set("spec.volumeName");
        // The server copies each of these into the other, so only one that is written can change.
        let sources = ["spec.dataSource", "spec.dataSourceRef"];
        let had_source = sources.iter().any(|field| is_set(self.before.at(field)));
        for field in sources {
            if is_set(self.after.at(field)) && (is_set(self.before.at(field)) || !had_source) {
                self.fixed(field);
            }
        }
        let size = "spec.resources.requests.storage";
        if let [Some(old), Some(new)] =
            [self.before, self.after].map(|it| Quantity::of(it.at(size)))
            && new < old
        {
            self.refuse(size, "cannot shrink", "keep the size, or move the data to a new PVC");
        }
    }

    /// The server remembers every version that objects were stored in, and each must stay defined.
    fn storage_version(&mut self) {
        let old_versions = self.before.at("spec.versions").items().iter();
        let stored_in =
            old_versions.filter(|it| it.at("storage").is_true()).map(|it| it.at("name"));
        let remembered = if self.old.is_from_cluster {
            self.old.node.at("status.storedVersions").items()
        } else {
            &[]
        };
        let defined = self.after.at("spec.versions").items();
        let is_dropped = |name: &&Node| defined.iter().all(|version| version.at("name") != *name);
        if let Some(name) = stored_in.chain(remembered).find(is_dropped) {
            self.refuse(
                "spec.versions",
                &format!("cannot drop `{}`, in which objects are stored", name.text()),
                "keep it with `storage: false`, migrate the objects, and then remove it from `status.storedVersions`",
            );
        }
    }
}
