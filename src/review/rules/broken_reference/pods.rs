//! Following pods to their ServiceAccount, classes, PVCs, ConfigMaps and Secrets.

use super::{ReferenceScope, finding};
use crate::kube::{HookEvent, Id, Object};
use crate::model::inventory::{OtherPods, Reference, Workload, references_of};
use crate::review::preflight::{Blocker, Stops};
use crate::review::{Finding, Severity};
use crate::yaml::Node;

/// A workload, a Job or a bare Pod.
struct PodOwner<'s> {
    id: &'s Id,
    object: &'s Object,
    namespace: &'s str,
    pod: &'s Node,
    workload: Option<usize>,
}

impl<'s> ReferenceScope<'s> {
    pub(super) fn of_pods(&self) -> Vec<Blocker> {
        let mut blockers = Vec::new();
        for owner in self.pod_owners() {
            let templates = owner.object.node.at("spec.volumeClaimTemplates").items();
            let mut references = references_of(owner.pod);
            // A StatefulSet makes its own PVCs.
            references.retain(|it| match it.kind {
                "PersistentVolumeClaim" => templates.is_empty(),
                _ => !it.is_optional,
            });
            let found = references.iter().filter_map(|reference| self.follow(&owner, reference));
            for finding in found {
                let stops = match owner.workload {
                    Some(index) if finding.severity == Severity::Error => Stops::PodsOf(index),
                    _ => Stops::Nothing,
                };
                if !blockers.iter().any(|it: &Blocker| {
                    (&it.finding.object, &it.finding.message) == (owner.id, &finding.message)
                }) {
                    blockers.push(Blocker { finding, stops });
                }
            }
        }
        blockers
    }

    /// Hooks are not among these. `review/steps.rs` says what exists for their pods.
    fn pod_owners(&self) -> Vec<PodOwner<'s>> {
        let mut pod_owners = Vec::new();
        for (index, it) in self.inventory.workloads.iter().enumerate() {
            if it.fewest_replicas() > 0 || it.is_daemon_set() {
                let Workload { id, object, namespace, .. } = it;
                pod_owners.push(PodOwner {
                    id,
                    object,
                    namespace,
                    pod: it.pod(),
                    workload: Some(index),
                });
            }
        }
        for &OtherPods { object, namespace, .. } in &self.inventory.other_pods {
            let owner = |pod| PodOwner { id: &object.id, object, namespace, pod, workload: None };
            pod_owners.extend(object.pod_spec().map(owner));
        }
        pod_owners
    }

    fn follow(&self, owner: &PodOwner<'s>, reference: &Reference<'s>) -> Option<Finding> {
        let (kind, name, unnamed) =
            (reference.kind, reference.name(), self.inventory.default_namespace());
        // OLM installs a bundle's other objects, which name no namespace, beside its Deployments.
        let is_in_bundle = owner.object.id.is_cluster_service_version()
            && self.inventory.find(kind, unnamed, name).is_some();
        let namespace = if is_in_bundle { unnamed } else { owner.namespace };
        let consequence = reference.consequence();
        let report = |severity, message, help| {
            Some(finding(severity, owner.id, reference.node, message, help))
        };
        let is_deleted = self.is_deleted(kind, namespace, name);
        // What has become a hook has left the release, so Helm deletes it after the hook has run.
        let lasts = |it: &&Object| {
            !is_deleted || it.is_kept_by_helm() || it.is_hook_on(HookEvent::PostUpgrade)
        };
        if let Some(object) = self.inventory.find(kind, namespace, name).filter(lasts) {
            let key = missing_key(object, &reference.keys)?;
            let earlier = self.installed.and_then(|it| it.find(kind, namespace, name));
            // A key that came by `stringData` is in no later patch, so it stays on the cluster.
            let had_it = earlier
                .is_some_and(|it| it.node.at("data").get(key).is_some() && !it.is_from_cluster);
            // Programs often add keys to a Secret of their own.
            let (severity, unless) = if kind == "Secret" && !had_it {
                (Severity::Warning, " unless the cluster's Secret has it")
            } else {
                (Severity::Error, "")
            };
            let message = format!("{} has no key {key}, so {consequence}{unless}", object.id);
            let help = "add the key, or mark the reference as optional".into();
            return report(severity, message, help);
        }
        let is_absent = self.is_listed(kind, namespace)
            && (kind != "PersistentVolumeClaim" || !owner.object.is_from_cluster);
        if (owner.object.is_from_cluster && !is_absent && !is_deleted) || self.may_be_supplied(name)
        {
            return None;
        }
        let transient = |it: &Object| {
            it.id.kind == kind && it.id.name == name && it.has_delete_policy("hook-succeeded")
        };
        let cause = if is_deleted {
            "the upgrade deletes"
        } else if self.objects.iter().any(transient) {
            "Helm deletes once the hooks have run"
        } else if is_absent {
            "the cluster does not have"
        } else {
            let meant = self.unused_namesake(reference, namespace)?;
            let message = format!(
                "its pods name the {kind} {name}, which is not in the input, while nothing uses {}",
                meant.id
            );
            let help = format!("name that one, unless {name} comes from elsewhere");
            return report(Severity::Warning, message, help);
        };
        let message = format!("its pods name the {kind} {name}, which {cause}, so {consequence}");
        let help = format!("ship the {kind} with the release, or name another");
        report(Severity::Error, message, help)
    }

    /// Whether the input has all that a cluster has of a kind. Every cluster has the system's
    /// priority classes, and every namespace a default account.
    fn is_listed(&self, kind: &'s str, namespace: &'s str) -> bool {
        let live =
            |name| self.inventory.find(kind, namespace, name).is_some_and(|it| it.is_from_cluster);
        let mut objects = self.inventory.of_kind(kind).iter();
        match kind {
            "ServiceAccount" => live("default"),
            "PriorityClass" => live("system-node-critical") || live("system-cluster-critical"),
            "RuntimeClass" => objects.any(|it| it.is_from_cluster),
            "PersistentVolumeClaim" => {
                objects.any(|it| it.is_from_cluster && it.id.namespace == namespace)
            }
            _ => false,
        }
    }

    /// An object of the release that no pod uses, and whose name is close to the one in the reference.
    fn unused_namesake(&self, reference: &Reference<'s>, namespace: &str) -> Option<&'s Object> {
        let is_unused = |object: &Object| {
            let mut named =
                self.objects.iter().filter_map(Object::pod_spec).flat_map(references_of);
            !named.any(|it| {
                it.kind == reference.kind
                    && it.name() == object.id.name
                    && it.name() != reference.name()
            })
        };
        let extends_its_name = |account: &&Object| {
            let (own, named) = (&account.id.name, reference.name());
            (named.starts_with(own)
                || own.starts_with(named)
                || named.ends_with(own)
                || own.ends_with(named))
                && self.inventory.namespace_of(account) == namespace
                && !account.is_from_cluster
                && is_unused(account)
        };
        let near = self.likely_meant(reference.kind, namespace, reference.name(), is_unused);
        if near.is_some() || reference.kind != "ServiceAccount" {
            return near;
        }
        self.inventory.of_kind("ServiceAccount").iter().copied().find(extends_its_name)
    }
}

const DATA_FIELDS: [&str; 3] = ["data", "stringData", "binaryData"];

/// An object with no data at all is one that a controller fills.
pub fn missing_key<'k>(object: &Object, keys: &[&'k str]) -> Option<&'k str> {
    let is_filled = DATA_FIELDS.iter().any(|field| !object.node.at(field).is_empty());
    keys.iter().copied().find(|key| is_filled && !has_key(object, key))
}

fn has_key(object: &Object, key: &str) -> bool {
    DATA_FIELDS.iter().any(|field| object.node.at(field).get(key).is_some())
}
