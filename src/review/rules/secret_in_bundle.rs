//! A Secret's value, or text that git is told to ignore, in a bundle, whose file is meant to be committed.

use crate::kube::{quotes_secret, read_documents};
use crate::review::{Case, Check, Finding, IgnoredValue, Rule, Severity};
use crate::support::input::Text;
use crate::support::origin::Origin;
use crate::support::problem::count;
use crate::yaml::Node;

pub const RULE: Rule = Rule {
    name: "secret-in-bundle",
    severity: Severity::Error,
    summary: "A generated file would hold a Secret's value",
    checks: &[Check::Case(check)],
};

fn check(case: &Case) -> Vec<Finding> {
    let Some(golden) = &case.golden else { return Vec::new() };
    let mut findings = Vec::new();
    for object in golden.set.objects() {
        let values = secret_values(&object.node);
        if values == 0 {
            let ignored = golden.ignored_values.iter().find(|it| it.object == object.id);
            findings.extend(ignored.map(from_an_ignored_file));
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

fn from_an_ignored_file(IgnoredValue { object, field, origin }: &IgnoredValue) -> Finding {
    let file = origin.place().map(ToString::to_string).unwrap_or_default();
    let message = format!(
        "`{field}` would put text from {file}, which git ignores, into a file that is meant to be committed"
    );
    let help = "have the chart read it from a Secret that is created elsewhere, or set `golden: false` on the bundle; if the value is public, move it to a file that git holds".into();
    RULE.finding(object, origin, message, help)
}

/// Secrets also sit inside other objects, such as OpenShift Templates and object sets, and inside
/// their texts, as a manifest in a ConfigMap does.
pub fn secret_values(node: &Node) -> usize {
    if let Some(text) = node.as_str() {
        return if quotes_secret(text) { secret_values_in_text(text) } else { 0 };
    }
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

fn secret_values_in_text(text: &str) -> usize {
    let documents = Text::decode(Origin::NOWHERE, text.as_bytes())
        .and_then(|text| read_documents(&text, &mut Vec::new()));
    if let Ok(documents) = documents
        && documents.iter().all(|it| it.is_collection() || it.is_null())
    {
        return documents.iter().map(secret_values).sum();
    }
    // A script or a template does not parse, but has the manifest's lines all the same.
    let has_line = |wanted: &[&str]| text.lines().any(|line| wanted.contains(&line.trim()));
    usize::from(has_line(&["kind: Secret"]) && has_line(&["data:", "stringData:"]))
}
