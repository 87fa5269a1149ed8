//! Tolerations, affinity and topology spread.

use std::collections::HashSet;

use super::RuleTable;
use super::metadata::{SELECTOR, requirement};
use crate::kube::validity::check::FieldRule::*;
use crate::kube::validity::check::{FieldCheck, FieldRule, POSITIVE, is_set, text_or};
use crate::kube::validity::formats::*;
use crate::kube::{KubeVersion, Placement};
use crate::yaml::{FaultKind, Node};

const WEIGHT: &[FieldRule] = &[Required, Between(1, 100)];
const INCLUSION_POLICY: FieldRule = OneOf(&["Honor", "Ignore"]);

pub const RULES: RuleTable = &[
    ("Pod", &[With(label_keys_of_pod)]),
    ("PodTemplateSpec", &[With(label_keys_of_pod)]),
    ("PodSpec", &[With(spread_is_unique)]),
    ("Toleration", &[With(toleration)]),
    ("Toleration.effect", &[OneOf(&["NoSchedule", "PreferNoSchedule", "NoExecute"])]),
    ("Toleration.key", &[TextFormat(LABEL_KEY)]),
    // `Gt` and `Lt` are behind a feature gate that no release has on by default.
    ("Toleration.operator", &[OneOf(&["Equal", "Exists"])]),
    ("NodeSelector.nodeSelectorTerms", &[Required, With(required_node_term)]),
    ("NodeSelectorTerm.matchExpressions", &[With(node_label)]),
    ("NodeSelectorTerm.matchFields", &[With(node_field)]),
    ("PreferredSchedulingTerm.weight", WEIGHT),
    ("WeightedPodAffinityTerm.podAffinityTerm", &[Required]),
    ("WeightedPodAffinityTerm.weight", WEIGHT),
    ("PodAffinityTerm.labelSelector", &[SELECTOR]),
    ("PodAffinityTerm.matchLabelKeys", &[TextFormat(LABEL_KEY)]),
    ("PodAffinityTerm.mismatchLabelKeys", &[TextFormat(LABEL_KEY)]),
    ("PodAffinityTerm.namespaceSelector", &[SELECTOR]),
    ("PodAffinityTerm.namespaces", &[TextFormat(DNS_LABEL)]),
    ("PodAffinityTerm.topologyKey", &[Required, TextFormat(LABEL_KEY)]),
    ("TopologySpreadConstraint", &[With(min_domains)]),
    ("TopologySpreadConstraint.labelSelector", &[SELECTOR]),
    ("TopologySpreadConstraint.matchLabelKeys", &[TextFormat(LABEL_KEY)]),
    ("TopologySpreadConstraint.maxSkew", &[Required, POSITIVE]),
    ("TopologySpreadConstraint.minDomains", &[POSITIVE]),
    ("TopologySpreadConstraint.nodeAffinityPolicy", &[INCLUSION_POLICY]),
    ("TopologySpreadConstraint.nodeTaintsPolicy", &[INCLUSION_POLICY]),
    ("TopologySpreadConstraint.topologyKey", &[Required]),
    (
        "TopologySpreadConstraint.whenUnsatisfiable",
        &[Required, OneOf(&["DoNotSchedule", "ScheduleAnyway"])],
    ),
];

/// The labels that controllers add to the pods that they make.
const CONTROLLER_LABELS: [&str; 2] = ["pod-template-hash", "controller-revision-hash"];

fn toleration<'a>(check: &mut FieldCheck<'a>, toleration: &'a Node) {
    let value = toleration.at("value");
    if text_or(toleration.at("operator"), "Equal") == "Exists" {
        check.refuse_if(is_set(value), value, "must be empty when the operator is Exists");
    } else if !is_set(toleration.at("key")) {
        check
            .refuse(toleration, "must have a `key`, or `operator: Exists` to tolerate every taint");
    } else {
        check.format(value, LABEL_VALUE);
    }
    let evicts = toleration.at("effect").text() == "NoExecute";
    check.refuse_if(!evicts, toleration.at("tolerationSeconds"), "needs `effect: NoExecute`");
}

fn node_label<'a>(check: &mut FieldCheck<'a>, expression: &'a Node) {
    requirement(check, expression, &["In", "NotIn", "Exists", "DoesNotExist", "Gt", "Lt"]);
}

fn required_node_term<'a>(check: &mut FieldCheck<'a>, term: &'a Node) {
    if check.version >= KubeVersion::v1(33) {
        for expression in term.at("matchExpressions").items() {
            expression.at("values").items().iter().for_each(|it| check.format(it, LABEL_VALUE));
        }
    }
}

fn node_field<'a>(check: &mut FieldCheck<'a>, expression: &'a Node) {
    requirement(check, expression, &["In", "NotIn"]);
    check.one_of(expression.at("key"), &["metadata.name"]);
    let values = expression.at("values");
    check.refuse_if(values.items().len() > 1, values, "must name exactly one node");
}

fn min_domains<'a>(check: &mut FieldCheck<'a>, constraint: &'a Node) {
    let is_soft = constraint.at("whenUnsatisfiable").text() == "ScheduleAnyway";
    let complaint = "needs `whenUnsatisfiable: DoNotSchedule`";
    check.refuse_if(is_soft, constraint.at("minDomains"), complaint);
}

fn spread_is_unique<'a>(check: &mut FieldCheck<'a>, pod: &'a Node) {
    let mut seen = HashSet::new();
    for constraint in pod.at("topologySpreadConstraints").items() {
        let key = (constraint.at("topologyKey"), constraint.at("whenUnsatisfiable"));
        let complaint =
            "repeats the `topologyKey` and `whenUnsatisfiable` of an earlier constraint";
        check.refuse_if(!seen.insert(key), constraint, complaint);
    }
}

fn label_keys_of_pod<'a>(check: &mut FieldCheck<'a>, pod: &'a Node) {
    let (labels, spec) = (pod.at("metadata.labels"), pod.at("spec"));
    // An older release drops the field before it looks at it.
    if check.version >= KubeVersion::v1(27) {
        for constraint in spec.at("topologySpreadConstraints").items() {
            label_keys(check, constraint, labels);
        }
    }
    if check.version >= KubeVersion::AFFINITY_LABEL_KEYS {
        for rules in [spec.at("affinity.podAffinity"), spec.at("affinity.podAntiAffinity")] {
            let weighted = rules.at(Placement::PREFERRED).items().iter();
            let preferred = weighted.map(|entry| entry.at("podAffinityTerm"));
            for term in rules.at(Placement::REQUIRED).items().iter().chain(preferred) {
                label_keys(check, term, labels);
            }
        }
    }
}

/// When a pod is created, the server adds each of its `matchLabelKeys` that the pod has as a label
/// to the selector, and refuses the pod if the selector has that key already. It accepts a template
/// like that, so the workload exists and never has a pod.
fn label_keys<'a>(check: &mut FieldCheck<'a>, term: &'a Node, labels: &Node) {
    let selector = term.at("labelSelector");
    for keys in [term.at("matchLabelKeys"), term.at("mismatchLabelKeys")] {
        check.refuse_if(is_set(keys) && selector.is_null(), keys, "needs a `labelSelector`");
    }
    for key in term.at("matchLabelKeys").items() {
        let is_selected = selector.at("matchLabels").get(key.text()).is_some()
            || selector.at("matchExpressions").items().iter().any(|it| it.at("key") == key);
        let is_label = labels.get(key.text()).is_some() || CONTROLLER_LABELS.contains(&key.text());
        if is_selected && is_label {
            let complaint = "is in the `labelSelector` too, so the server refuses every pod";
            check.report(key, FaultKind::Invalid, complaint, Some("remove it from one of the two"));
        }
        let is_opposed = term.at("mismatchLabelKeys").items().contains(key);
        check.refuse_if(is_opposed, key, "must not be in `mismatchLabelKeys` too");
    }
}
