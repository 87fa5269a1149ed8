//! What applying a change would do to a cluster.

use serde::Serialize;

use super::rbac;
use crate::manifest::{Object, sites};
use crate::origin::Origin;
use crate::yaml::Node;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Effect {
    ImmutableField,
    DeletesData,
    WidensRbac,
    RestartsPods,
}

impl Effect {
    pub const ALL: [Self; 4] =
        [Self::ImmutableField, Self::DeletesData, Self::WidensRbac, Self::RestartsPods];

    pub fn name(self) -> &'static str {
        ["immutable-field", "deletes-data", "widens-rbac", "restarts-pods"][self as usize]
    }

    pub fn heading(self) -> &'static str {
        ["Refused as an update", "Deletes data", "Widens RBAC", "Restarts pods"][self as usize]
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Impact {
    pub effect: Effect,
    pub detail: String,
}

/// For each kind, the fields that cannot be updated. A field marked `?` is filled in by the server,
/// so it counts only when both versions set it.
const IMMUTABLE: &[(&str, &str, &str)] = &[
    ("apps", "ReplicaSet", "spec.selector"),
    ("apps", "StatefulSet", "spec.volumeClaimTemplates spec.serviceName ?spec.podManagementPolicy"),
    ("batch", "Job", "spec.template ?spec.selector ?spec.completionMode"),
    ("rbac.authorization.k8s.io", "RoleBinding", "roleRef.kind roleRef.name"),
    ("rbac.authorization.k8s.io", "ClusterRoleBinding", "roleRef.kind roleRef.name"),
    ("", "Service", "?spec.clusterIP"),
    ("", "Secret", "?type"),
    ("", "Pod", "spec.volumes spec.nodeSelector ?spec.restartPolicy ?spec.serviceAccountName"),
    (
        "",
        "PersistentVolumeClaim",
        "spec.accessModes spec.selector ?spec.storageClassName ?spec.volumeMode ?spec.volumeName",
    ),
    ("storage.k8s.io", "StorageClass", "provisioner parameters ?reclaimPolicy ?volumeBindingMode"),
    ("scheduling.k8s.io", "PriorityClass", "value"),
    ("apiextensions.k8s.io", "CustomResourceDefinition", "spec.scope spec.names.kind"),
];

/// The values that the server fills in, where leaving a field out means the same as writing them.
const DEFAULTS: &[(&str, &str)] =
    &[("spec.podManagementPolicy", "OrderedReady"), ("type", "Opaque")];

pub fn of(old: Option<&Object>, new: Option<&Object>) -> Vec<Impact> {
    let mut impacts = Vec::new();
    let mut note = |effect, detail: String| impacts.push(Impact { effect, detail });
    match (old, new) {
        (Some(old), Some(new)) => {
            let mut refused = immutable_changes(old, new);
            let mut restarted = Vec::new();
            for (site, before, after) in common_workloads(old, new) {
                let inside = if new.id.is_cluster_service_version() {
                    format!(" of the Deployment {site}")
                } else {
                    String::new()
                };
                if !same(before.at("selector"), after.at("selector")) {
                    refused.push(format!("spec.selector{inside}"));
                }
                if !same(before.at("template"), after.at("template"))
                    && after.at("updateStrategy.type").text() != "OnDelete"
                {
                    restarted.push(format!("the pod template{inside} changes"));
                }
            }
            for field in refused {
                note(
                    Effect::ImmutableField,
                    format!(
                        "{field} cannot be updated; keep it, or delete and recreate the object, or rename it"
                    ),
                );
            }
            restarted.into_iter().for_each(|detail| note(Effect::RestartsPods, detail));
        }
        (Some(old), None) if old.id.is_crd() => {
            note(Effect::DeletesData, "every resource of this kind goes with it".into())
        }
        (Some(old), None) if old.id.is("", "Namespace") => {
            note(Effect::DeletesData, "everything in it goes with it".into())
        }
        (Some(old), None) if old.id.is("", "PersistentVolumeClaim") => {
            note(Effect::DeletesData, "its volume may go with it".into())
        }
        _ => {}
    }
    for grant in new.map(|new| rbac::new_grants(old, new)).unwrap_or_default() {
        note(Effect::WidensRbac, grant);
    }
    impacts
}

/// Equal to the API server, for which a null and an empty list are unset.
fn same(old: &Node, new: &Node) -> bool {
    let unset = Node::new(crate::yaml::Value::Null, &Origin::NOWHERE);
    if old.as_map().is_some() && new.as_map().is_some() {
        let mut keys = old.entries().chain(new.entries()).map(|(key, _)| key);
        return old == new
            || keys
                .all(|key| same(old.get(key).unwrap_or(&unset), new.get(key).unwrap_or(&unset)));
    }
    let is_unset = |node: &Node| node.is_empty() && node.as_map().is_none();
    old == new || (is_unset(old) && is_unset(new))
}

fn immutable_changes(old: &Object, new: &Object) -> Vec<String> {
    let listed = IMMUTABLE
        .iter()
        .find(|(group, kind, _)| new.id.is(group, kind))
        .map_or("", |(.., fields)| fields);
    let is_frozen = new.id.group.is_empty() && old.node.at("immutable").is_true();
    let frozen = if is_frozen { "data binaryData stringData immutable" } else { "" };
    let changed = |field: &str| {
        let path = field.trim_start_matches('?');
        let (before, after) = (old.node.at(path), new.node.at(path));
        let differs = match DEFAULTS.iter().find(|(defaulted, _)| *defaulted == path) {
            Some((_, default)) => {
                before.as_str().unwrap_or(default) != after.as_str().unwrap_or(default)
            }
            None if field.starts_with('?') && (before.is_null() || after.is_null()) => false,
            None => !same(before, after),
        };
        differs.then(|| path.to_owned())
    };
    listed.split_whitespace().chain(frozen.split_whitespace()).filter_map(changed).collect()
}

/// The name, old `spec` and new `spec` of each workload that both versions have.
fn common_workloads<'a>(old: &'a Object, new: &'a Object) -> Vec<(String, &'a Node, &'a Node)> {
    let before = sites(old);
    let both = |site: crate::manifest::Site| {
        let was = before.iter().find(|it| it.id.name == site.id.name)?;
        Some((site.id.name, old.node.find(&was.spec)?, new.node.find(&site.spec)?))
    };
    sites(new).into_iter().filter_map(both).collect()
}
