//! What only server-side apply refuses, which Helm 4 uses and Helm 3 does not.

use super::invalid_object::finding;
use crate::kube::validity::{server_side_apply_faults, server_side_update_faults};
use crate::review::context::Context;
use crate::review::{Check, Finding, Rule, Severity};

pub const RULE: Rule = Rule {
    name: crate::kube::validity::SERVER_SIDE_APPLY,
    severity: Severity::Warning,
    summary: "Server-side apply, and so Helm 4, would refuse the object",
    checks: &[Check::Release(check)],
};

fn check(context: &Context) -> Vec<Finding> {
    let mut findings = Vec::new();
    for object in context.request.set.objects() {
        let faults = server_side_apply_faults(object);
        findings.extend(faults.iter().map(|fault| finding(&RULE, object, fault)));
    }
    for (old, new) in context.pairings.iter().filter_map(|it| it.update()) {
        let faults = server_side_update_faults(old, new);
        findings.extend(faults.iter().map(|fault| finding(&RULE, new, fault)));
    }
    findings
}
