//! What applying one pairing does: what the server refuses, whose pods restart, and what is lost.

use std::borrow::Cow;

use super::{Instance, Pairing};
use crate::kube::{HookEvent, Id, KubeVersion, Object, validity};
use crate::yaml::{Fault, Node};

impl<'a> Pairing<'a> {
    pub(super) const NONE: Self = Self {
        old: None,
        new: None,
        instance: Instance::Installed,
        is_applied: true,
        is_changed: false,
        is_pruned: false,
    };

    /// For two versions that are known to be of one object.
    pub fn of(old: &'a Object, new: &'a Object) -> Self {
        Self { old: Some(old), new: Some(new), is_changed: old.node != new.node, ..Self::NONE }
    }

    /// Both versions, if the object is changed in place. A hook is created anew, and never updated.
    pub fn update(&self) -> Option<(&'a Object, &'a Object)> {
        let (old, new) = self.old.zip(self.new)?;
        // Of a cluster's pods and ReplicaSets, too little is kept to compare.
        let is_partial = old.is_from_cluster && ["Pod", "ReplicaSet"].contains(&&*old.id.kind);
        let is_updated = self.is_applied
            && !old.is_created_anew()
            && !new.is_created_anew()
            && old.id.kind == new.id.kind;
        (is_updated && !is_partial && self.is_changed).then_some((old, new))
    }

    pub fn refusals(&self, version: Option<KubeVersion>) -> Vec<Fault> {
        self.update().map_or_else(Vec::new, |(old, new)| validity::update_faults(old, new, version))
    }

    /// Why the pods of a workload in this object are out of date, given its two pod templates.
    pub fn restart(&self, workload: &Id, before: &Node, after: &Node) -> Option<String> {
        let (old, new) = self.old.zip(self.new)?;
        // `kubectl rollout restart` leaves this on a cluster, and no apply or upgrade takes it off.
        let mark = "kubectl.kubernetes.io/restartedAt";
        let has_mark = |template: &Node| template.at("metadata.annotations").get(mark).is_some();
        let mut before = Cow::Borrowed(before);
        if old.is_from_cluster && has_mark(&before) && !has_mark(after) {
            before.to_mut().make("metadata.annotations").remove(mark);
        }
        let mut template = "the pod template".to_owned();
        if new.id.is_cluster_service_version() {
            template += &format!(" of the Deployment {}", workload.name);
        }
        if validity::changes_pod_template(workload, &before, after) {
            Some(format!("{template} changes"))
        } else {
            (old.id.name != new.id.name)
                .then(|| format!("OLM writes the new version into {template}"))
        }
    }

    /// The installed object, if the change deletes it.
    pub fn deleted(&self) -> Option<&'a Object> {
        if self.is_pruned && !self.is_applied { self.old } else { None }
    }

    /// The hook of the release before, if Helm deletes it to create it again. It spares CRDs.
    pub fn recreated_hook(&self) -> Option<&'a Object> {
        let (old, new) = self.old.zip(self.new)?;
        let runs = new.is_hook_on(HookEvent::PreUpgrade) || new.is_hook_on(HookEvent::PostUpgrade);
        let is_replaced = runs && new.has_delete_policy("before-hook-creation");
        (is_replaced && old.stays_installed() && !old.id.is_crd()).then_some(old)
    }

    /// What no rollback brings back.
    pub fn data_lost(&self) -> Option<&'static str> {
        if let Some((old, new)) = self.update() {
            let replicas = |object: &Object| object.node.at("spec.replicas").as_int();
            let shrinks = replicas(new).is_some_and(|after| after < replicas(old).unwrap_or(1));
            return (shrinks && deletes_pvcs(new, "whenScaled")).then_some(
                "the PVCs of the pods that go are deleted, since `whenScaled` is Delete",
            );
        }
        let old = self.deleted().or(self.recreated_hook())?;
        if old.id.is_crd() {
            Some("every resource of this kind goes with it")
        } else if old.id.is("", "Namespace") {
            Some("everything in it goes with it")
        } else if old.id.is("", "PersistentVolumeClaim") {
            Some("its volume may go with it")
        } else {
            deletes_pvcs(old, "whenDeleted")
                .then_some("its PVCs go with it, since `whenDeleted` is Delete")
        }
    }
}

fn deletes_pvcs(object: &Object, when: &str) -> bool {
    let spec = object.node.at("spec");
    object.id.is("apps", "StatefulSet")
        && !spec.at("volumeClaimTemplates").is_empty()
        && spec.at("persistentVolumeClaimRetentionPolicy").at(when).text() == "Delete"
}
