//! A change to a CustomResourceDefinition that breaks the objects which are stored, or their clients.

use crate::kube::KubeVersion;
use crate::kube::pairing::{CrdBreak, Pairing};
use crate::review::context::Context;
use crate::review::{Check, Finding, Rule, Severity};
use crate::support::problem::first_lines;

pub const RULE: Rule = Rule {
    name: "crd-breaks",
    severity: Severity::Error,
    summary: "A change to a CRD breaks stored objects or clients",
    is_about_upgrades: true,
    checks: &[Check::Release(check)],
};

const BREAKS_NAMED: usize = 30;

fn check(context: &Context) -> Vec<Finding> {
    context.pairings.iter().flat_map(|it| findings(it, context.inputs.kube_version)).collect()
}

/// An error for what the server refuses, and one warning for all that it lets through.
fn findings(pairing: &Pairing, version: Option<KubeVersion>) -> Vec<Finding> {
    let Some(new) = pairing.new.filter(|it| it.id.is_crd()) else { return Vec::new() };
    let mut findings =
        Vec::from_iter(pairing.refusals(version).iter().map(|it| RULE.of_fault(&new.id, it)));
    let breaks = pairing.crd_breaks();
    if let Some(CrdBreak { origin, .. }) = breaks.first() {
        let details =
            first_lines(breaks.iter().map(|it| it.words.clone()).collect(), BREAKS_NAMED, "change");
        let message =
            "stored objects or their clients can break, and OLM refuses such an upgrade:".into();
        let help = "make the change in a new version of the API; if nothing relies on the old schema, waive this".into();
        findings.push(Finding {
            severity: Severity::Warning,
            details,
            ..RULE.finding(&new.id, origin, message, help)
        });
    }
    findings
}
