//! Names, labels, annotations and label selectors.

use crate::kube::validity::api_types::ApiType;
use crate::kube::validity::check::{FieldCheck, FieldRule, TextFormat, is_set};
use crate::kube::validity::formats::*;
use crate::kube::{BuiltInKind, KindScope, KubeVersion};
use crate::yaml::Node;

const MAX_ANNOTATION_BYTES: usize = 256 * 1024;

/// From this release on, the name of a Service may start with a digit.
const RELAXED_SERVICE_NAMES: KubeVersion = KubeVersion::v1(36);

const FINALIZER: TextFormat = TextFormat {
    holds: |text| {
        let is_standard = ["foregroundDeletion", "kubernetes", "orphan"].contains(&text);
        is_standard || (text.contains('/') && is_label_key(text))
    },
    description: "a name with a domain, such as example.com/cleanup",
};

pub const LABELS: &[FieldRule] = &[FieldRule::Keys(LABEL_KEY), FieldRule::TextFormat(LABEL_VALUE)];
pub const SELECTOR: FieldRule = FieldRule::With(label_selector);

pub fn check_object(check: &mut FieldCheck) {
    let object = check.object;
    let Some(kind) = BuiltInKind::find(&object.id.group, &object.id.kind) else { return };
    let metadata = object.node.at("metadata");
    let format = name_format(kind.name, check.version);
    if is_set(metadata.at("name")) {
        check.format(metadata.at("name"), format);
    } else {
        // The server adds five letters to it.
        let prefix = metadata.at("generateName");
        let complaint = format!("must be {}", format.description);
        let shortened: String = prefix.text().chars().take(58).collect();
        check.refuse_if(!(format.holds)(&(shortened + "abcde")), prefix, &complaint);
    }
    // The server ignores the namespace of an object that is in none.
    if kind.scope == KindScope::Namespaced && is_set(metadata.at("namespace")) {
        check.format(metadata.at("namespace"), DNS_LABEL);
    }
    labels_and_annotations(check, metadata);
    // The older groups also insist on a domain.
    let is_strict = ["", "apps", "batch"].contains(&kind.group());
    for finalizer in metadata.at("finalizers").items() {
        check.format(finalizer, if is_strict { FINALIZER } else { LABEL_KEY });
    }
    for owner in metadata.at("ownerReferences").items() {
        ["apiVersion", "kind", "name", "uid"].iter().for_each(|key| check.require(owner, key));
    }
}

fn name_format(kind: &str, version: KubeVersion) -> TextFormat {
    match kind {
        "Service" => service_name(version),
        "Namespace" | "StatefulSet" => DNS_LABEL,
        "APIService" | "CSIDriver" | "PodDisruptionBudget" => PATH_SEGMENT,
        "ClusterRole" | "ClusterRoleBinding" | "Role" | "RoleBinding" => PATH_SEGMENT,
        // Among the kinds that we have no type for, several take other names.
        _ if ApiType::named(kind).is_none() => PATH_SEGMENT,
        _ => DNS_NAME,
    }
}

pub fn service_name(version: KubeVersion) -> TextFormat {
    if version < RELAXED_SERVICE_NAMES { DNS_LABEL_WITH_LETTER } else { DNS_LABEL }
}

/// Refuses a name that is too long for what is made from it.
pub fn name_at_most<'a>(check: &mut FieldCheck<'a>, object: &'a Node, most: usize, reason: &str) {
    let name = object.at("metadata.name");
    let complaint = format!("must be {most} characters at most, {reason}");
    check.refuse_if(name.text().len() > most, name, &complaint);
}

pub fn labels_and_annotations<'a>(check: &mut FieldCheck<'a>, metadata: &'a Node) {
    labels(check, metadata.at("labels"));
    let annotations = metadata.at("annotations");
    check.keys(annotations, ANNOTATION_KEY);
    let bytes: usize = annotations.entries().map(|(key, text)| key.len() + text.text().len()).sum();
    check.refuse_if(bytes > MAX_ANNOTATION_BYTES, annotations, "must be 256 KiB at most in all");
}

fn labels<'a>(check: &mut FieldCheck<'a>, labels: &'a Node) {
    check.keys(labels, LABEL_KEY);
    labels.children().for_each(|value| check.format(value, LABEL_VALUE));
}

fn label_selector<'a>(check: &mut FieldCheck<'a>, selector: &'a Node) {
    labels(check, selector.at("matchLabels"));
    for expression in selector.at("matchExpressions").items() {
        requirement(check, expression, &["In", "NotIn", "Exists", "DoesNotExist"]);
        expression.at("values").items().iter().for_each(|value| check.format(value, LABEL_VALUE));
    }
}

/// One of the `matchExpressions` of a selector of pods, namespaces or nodes.
pub fn requirement<'a>(check: &mut FieldCheck<'a>, expression: &'a Node, operators: &[&str]) {
    check.require(expression, "key");
    check.format(expression.at("key"), LABEL_KEY);
    check.require(expression, "operator");
    check.one_of(expression.at("operator"), operators);
    let values = expression.at("values");
    match expression.at("operator").text() {
        "In" | "NotIn" => check.require(expression, "values"),
        "Exists" | "DoesNotExist" => {
            check.refuse_if(is_set(values), values, "must be empty for this operator");
        }
        "Gt" | "Lt" if values.items().len() != 1 => {
            check.refuse(expression, "must have exactly one value for this operator");
        }
        _ => {}
    }
}
