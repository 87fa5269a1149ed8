//! An upgrade that deletes what no rollback brings back.

use std::collections::HashMap;

use crate::analysis::context::Context;
use crate::analysis::{Finding, Rule, Severity};
use crate::manifest::Object;
use crate::set::ObjectSet;
use crate::simulate::Start;

pub const RULE: Rule = Rule {
    name: "deletes-data",
    severity: Severity::Error,
    summary: "The upgrade deletes a claim, a CRD or a Namespace",
    is_about_upgrades: true,
    check,
};

fn check(context: &Context) -> Vec<Finding> {
    let (Some(installed), set) = (context.request.installed, context.request.set) else {
        return Vec::new();
    };
    // A cluster holds much that is no part of this release, and that applying it leaves alone.
    let is_a_cluster =
        context.inputs.installed.as_ref().is_some_and(|side| side.start == Start::WherePodsRun);
    if is_a_cluster {
        return Vec::new();
    }
    let successors: HashMap<_, _> = lasting(set).map(|it| (set.as_applied(&it.id), it)).collect();
    let mut findings = Vec::new();
    for old in lasting(installed) {
        let new = successors.get(&installed.as_applied(&old.id)).copied();
        let Some(loss) = data_lost(old, new) else { continue };
        findings.push(match new {
            None => RULE.finding(
                &old.id,
                &old.node.origin,
                format!("the upgrade deletes it, and {loss}"),
                "keep it, or first ship a release that annotates it with helm.sh/resource-policy: keep; \
                 if the data may go, waive this"
                    .into(),
            ),
            Some(new) => RULE.finding(
                &new.id,
                &new.node.at("spec.replicas").origin,
                format!("the upgrade scales it down, and {loss}"),
                "set `whenScaled` to Retain; if the data may go, waive this".into(),
            ),
        });
    }
    findings
}

/// A release neither updates nor removes what an earlier one created anew.
fn lasting(set: &ObjectSet) -> impl Iterator<Item = &Object> {
    set.objects().iter().filter(|object| !object.is_created_anew())
}

/// What is lost when an installed object becomes `new`, or goes from the manifests.
pub fn data_lost(old: &Object, new: Option<&Object>) -> Option<&'static str> {
    let id = &old.id;
    let deletes_claims = |object: &Object, when: &str| {
        let spec = object.node.at("spec");
        id.is("apps", "StatefulSet")
            && !spec.at("volumeClaimTemplates").is_empty()
            && spec.at("persistentVolumeClaimRetentionPolicy").at(when).text() == "Delete"
    };
    if let Some(new) = new {
        let replicas = |object: &Object| object.node.at("spec.replicas").as_int();
        let shrinks = replicas(new).is_some_and(|after| after < replicas(old).unwrap_or(1));
        (shrinks && deletes_claims(new, "whenScaled"))
            .then_some("the claims of the pods that go are deleted, since `whenScaled` is Delete")
    } else if is_kept(old) {
        None
    } else if id.is_crd() {
        Some("every resource of this kind goes with it")
    } else if id.is("", "Namespace") {
        Some("everything in it goes with it")
    } else if id.is("", "PersistentVolumeClaim") {
        Some("its volume may go with it")
    } else if deletes_claims(old, "whenDeleted") {
        Some("its claims go with it, since `whenDeleted` is Delete")
    } else {
        None
    }
}

/// Whether Helm, Argo CD or Flux leaves the object in the cluster when it goes from the manifests.
fn is_kept(object: &Object) -> bool {
    let annotations = object.node.at("metadata.annotations");
    let annotation = |key| annotations.get(key).map_or("", |value| value.text());
    annotation("helm.sh/resource-policy") == "keep"
        || annotation("argocd.argoproj.io/sync-options").contains("Prune=false")
        || annotation("kustomize.toolkit.fluxcd.io/prune") == "disabled"
}
