//! A Secret's value in a bundle, whose file is meant to be committed.

use crate::analysis::{Check, Finding, Rule, Severity};
use crate::problem::count;
use crate::review::Case;
use crate::yaml::Node;

pub const RULE: Rule = Rule {
    name: "secret-in-bundle",
    severity: Severity::Error,
    summary: "A generated file would hold a Secret's value",
    is_about_upgrades: false,
    checks: &[Check::Case(check)],
};

fn check(case: &Case) -> Vec<Finding> {
    let Some(golden) = &case.golden else { return Vec::new() };
    let mut findings = Vec::new();
    for object in golden.set.objects() {
        let values = secret_values(&object.node);
        if values == 0 {
            continue;
        }
        // No key is named: a value that lost its indentation is read as one.
        let message = format!(
            "it would put {} into a file that is meant to be committed",
            count(values, "secret value")
        );
        let help = format!(
            "create the Secret outside the bundle, and take it out of the source or add `- {{object: \"{}/{}\"}}` under `omit`; if the value is public, waive this",
            object.id.kind, object.id.name
        );
        findings.push(RULE.finding(&object.id, &object.node.origin, message, help));
    }
    findings
}

/// Secrets also sit inside other objects, such as OpenShift Templates and object sets.
pub fn secret_values(node: &Node) -> usize {
    let is_secret =
        node.at("kind").text() == "Secret" && !node.at("apiVersion").text().contains('.');
    if !is_secret {
        return node.children().map(secret_values).sum();
    }
    let values = ["data", "stringData"].into_iter().flat_map(|field| node.at(field).children());
    // What SOPS has encrypted is made to be committed.
    let is_harmless = |value: &Node| {
        value.is_null() || value.as_str().is_some_and(|it| it.is_empty() || it.starts_with("ENC["))
    };
    values.filter(|value| !is_harmless(value)).count()
}
