//! An update that the API server refuses, which stops an upgrade halfway.

use crate::review::context::{Context, Upgrade};
use crate::review::{Check, Finding, Rule, Severity};

pub const RULE: Rule = Rule {
    name: crate::kube::validity::IMMUTABLE_FIELD,
    severity: Severity::Error,
    summary: "The API server would refuse the update",
    checks: &[Check::Upgrade(check)],
};

fn check(context: &Context, _: &Upgrade) -> Vec<Finding> {
    let mut findings = Vec::new();
    for pairing in context.pairings {
        // `crd-breaks` reports those of a CRD.
        let Some(new) = pairing.new.filter(|it| !it.id.is_crd()) else { continue };
        let faults = pairing.refusals(context.inputs.kube_version);
        findings.extend(faults.iter().map(|fault| RULE.of_fault(&new.id, fault)));
    }
    findings
}
