//! A change to a CustomResourceDefinition that breaks the objects which are stored, or their clients.

use crate::kube::pairing::{CrdBreak, Harm, Pairing};
use crate::review::context::{Context, Upgrade};
use crate::review::{Check, Finding, Rule, Severity};
use crate::support::problem::first_lines;

pub const RULE: Rule = Rule {
    name: "crd-breaks",
    severity: Severity::Error,
    summary: "A change to a CRD breaks stored objects or clients",
    checks: &[Check::Upgrade(check), Check::Upgrade(dropped_but_used)],
};

const BREAKS_NAMED: usize = 30;
const NEW_VERSION: &str =
    "make the change in a new version of the API, unless nothing relies on the old schema";

fn check(context: &Context, _: &Upgrade) -> Vec<Finding> {
    let is_olm_bundle =
        context.request.set.objects().iter().any(|it| it.id.is_cluster_service_version());
    let mut findings = Vec::new();
    let on_both_sides = context.pairings.iter().filter_map(|it| it.old.zip(it.new));
    for (old, new) in on_both_sides.filter(|(_, new)| new.id.is_crd()) {
        // Helm passes over a CRD in `crds/`, and its users are told to apply it themselves.
        let pairing = Pairing::of(old, new);
        let refusals = pairing.refusals(context.inputs.kube_version);
        findings.extend(refusals.iter().map(|it| RULE.of_fault(&new.id, it)));
        let mut breaks = pairing.crd_breaks();
        breaks.retain(|it| is_olm_bundle || it.harm == Harm::Breaks);
        breaks.sort_by_key(|it| it.harm != Harm::Breaks);
        let Some(CrdBreak { origin, harm, .. }) = breaks.first() else { continue };
        let (message, help) = match harm {
            Harm::OnlyOlmRefuses => (
                "OLM v1 refuses an upgrade with these changes:",
                "undo them, or have users turn off crdUpgradeSafety in their ClusterExtension",
            ),
            Harm::Breaks if is_olm_bundle => (
                "stored objects or their clients can break, and OLM v1 refuses such an upgrade:",
                NEW_VERSION,
            ),
            Harm::Breaks => ("stored objects or their clients can break:", NEW_VERSION),
        };
        let details =
            first_lines(breaks.iter().map(|it| it.words.clone()).collect(), BREAKS_NAMED, "change");
        let finding = RULE.finding(&new.id, origin, message.into(), help.into());
        findings.push(Finding { severity: Severity::Warning, details, ..finding });
    }
    findings
}

/// Helm leaves a CRD from `crds/` installed, so its loss shows only in the next fresh install.
fn dropped_but_used(context: &Context, _: &Upgrade) -> Vec<Finding> {
    let dropped = context.pairings.iter().filter(|it| it.new.is_none() && !it.is_pruned);
    let crds = dropped.filter_map(|it| it.old).filter(|it| it.id.is_crd() && !it.is_from_cluster);
    let mut findings = Vec::new();
    for crd in crds {
        let (group, kind) =
            (crd.node.at("spec.group").text(), crd.node.at("spec.names.kind").text());
        let mut objects = context.request.set.objects().iter();
        if let Some(resource) = objects.find(|it| it.id.group == group && it.id.kind == kind) {
            let message = format!(
                "it has left the release, which still has {}, so a fresh install fails unless the CRD is there first",
                resource.id
            );
            let help = "keep it, or tell users what now installs it".into();
            let finding = RULE.finding(&crd.id, &resource.node.origin, message, help);
            findings.push(Finding { severity: Severity::Warning, ..finding });
        }
    }
    findings
}
