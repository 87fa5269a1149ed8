//! A change to a CustomResourceDefinition that breaks the objects which are stored, or their clients.

use crate::kube::pairing::{CrdBreak, Harm, Pairing};
use crate::review::context::{Context, Upgrade};
use crate::review::{Check, Finding, Rule, Severity};
use crate::support::problem::first_lines;

pub const RULE: Rule = Rule {
    name: "crd-breaks",
    severity: Severity::Error,
    summary: "A change to a CRD breaks stored objects or clients",
    checks: &[Check::Upgrade(check)],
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
