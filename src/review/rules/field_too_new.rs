//! A field that the cluster's version would drop or ignore. The verdicts are given without it.

use crate::kube::validity::too_new_fields;
use crate::review::context::Context;
use crate::review::{Check, Finding, Rule, Severity};

pub const RULE: Rule = Rule {
    name: "field-too-new",
    severity: Severity::Warning,
    summary: "The cluster's version would drop or ignore a field",
    checks: &[Check::Release(check)],
};

fn check(context: &Context) -> Vec<Finding> {
    let Some(version) = context.inputs.kube_version else { return Vec::new() };
    let mut findings = Vec::new();
    for object in context.request.set.objects() {
        for field in too_new_fields(object, version) {
            let message = format!(
                "Kubernetes {version} drops or ignores `{}`, so the verdicts are given without it",
                field.path
            );
            let help = format!(
                "do without it, or use Kubernetes {} or later, where it is on by default",
                field.since
            );
            findings.push(RULE.finding(&object.id, &field.origin, message, help));
        }
    }
    findings
}
