//! Pods that go on with their old settings, because what they read changes and their template does not.

use crate::kube::Object;
use crate::kube::validity::stored;
use crate::model::inventory::{Reference, Workload, references_of};
use crate::review::context::{Context, Subject, Upgrade};
use crate::review::{Check, Finding, Rule, Severity};

pub const RULE: Rule = Rule {
    name: "stale-config",
    severity: Severity::Warning,
    summary: "A ConfigMap or Secret changes, and the pods that read it do not restart",
    checks: &[Check::Upgrade(check)],
};

/// Controllers that restart a workload when its settings change are asked to by such annotations.
const RESTARTERS: [&str; 3] =
    ["reloader.stakater.com/", "wave.pusher.com/", "kapp.k14s.io/versioned"];

fn check(context: &Context, upgrade: &Upgrade) -> Vec<Finding> {
    let updates = context.pairings.iter().filter_map(|pairing| pairing.update());
    let is_config = |new: &Object| new.id.is("", "ConfigMap") || new.id.is("", "Secret");
    let changed =
        Vec::from_iter(updates.filter(|(_, new)| is_config(new) && !is_looked_up(context, new)));
    let keeps_its_pods = |it: &Subject| !changed.is_empty() && upgrade.model.keeps_pods(it.index);
    let mut findings = Vec::new();
    for Subject { workload, .. } in context.subjects().filter(keeps_its_pods) {
        let references = references_of(workload.pod());
        let is_beside = |it: &Object| context.inventory().namespace_of(it) == workload.namespace;
        for &(old, new) in changed.iter().filter(|(_, new)| is_beside(new)) {
            let reads_it = |it: &&Reference| {
                it.kind == new.id.kind && it.name() == new.id.name && differs(old, new, &it.keys)
            };
            let stale = references.iter().filter(reads_it).min_by_key(|it| it.is_refreshed);
            findings.extend(
                stale.filter(|it| !is_seen_to(workload, it)).map(|it| finding(workload, new, it)),
            );
        }
    }
    findings
}

/// A chart that will not render as an upgrade looks its passwords up, which `helm template` cannot.
fn is_looked_up(context: &Context, object: &Object) -> bool {
    context.request.is_rendered_as_install && object.id.kind == "Secret"
}

/// No keys stands for all of them.
fn differs(old: &Object, new: &Object, keys: &[&str]) -> bool {
    let (old, new) = (stored(old), stored(new));
    ["data", "binaryData"].iter().map(|field| (old.at(field), new.at(field))).any(|(old, new)| {
        match keys {
            [] => old != new,
            keys => keys.iter().any(|key| old.get(key) != new.get(key)),
        }
    })
}

fn is_seen_to(workload: &Workload, reference: &Reference) -> bool {
    let owners = [&workload.object.node, workload.template];
    let mut annotations = owners.iter().flat_map(|it| it.at("metadata.annotations").entries());
    let mut containers = workload.pod().at("containers").items().iter();
    annotations.any(|(key, _)| RESTARTERS.iter().any(|it| key.contains(it)))
        || (reference.is_refreshed && containers.any(|it| it.at("name").text().contains("reload")))
}

fn finding(workload: &Workload, config: &Object, reference: &Reference) -> Finding {
    let outcome = if reference.is_refreshed {
        "they keep the old settings unless the program reads the file again"
    } else {
        "they keep the old values, and any pod that starts later gets the new ones"
    };
    let message = format!("{} changes and its pods do not restart, so {outcome}", config.id);
    let help = "put a checksum of it in an annotation of the pod template".into();
    RULE.finding(&workload.id, &reference.node.origin, message, help)
}
