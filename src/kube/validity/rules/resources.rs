//! Requests and limits, and the objects that bound them.

use super::RuleTable;
use super::pods::PREEMPTION_POLICY;
use crate::kube::Quantity;
use crate::kube::validity::check::FieldRule::*;
use crate::kube::validity::check::{self, FieldCheck};
use crate::kube::validity::formats::is_label_key;
use crate::yaml::Node;

pub const RULES: RuleTable = &[
    ("Container.resources", &[With(container_resources)]),
    ("ResourceRequirements", &[With(requests_within_limits)]),
    ("ResourceRequirements.limits", &[Keys(RESOURCE_NAME), With(not_negative)]),
    ("ResourceRequirements.requests", &[Keys(RESOURCE_NAME), With(not_negative)]),
    ("ResourceQuotaSpec.hard", &[Keys(QUOTA_NAME), With(not_negative)]),
    ("ResourceQuotaSpec.scopes", &[OneOf(QUOTA_SCOPES)]),
    ("LimitRangeSpec.limits", &[UniqueBy("type")]),
    ("LimitRangeItem", &[With(limit_range)]),
    ("LimitRangeItem.type", &[Required]),
    ("ResourceClaim.name", &[Required]),
    ("PriorityClass", &[With(priority_class)]),
    ("PriorityClass.preemptionPolicy", &[PREEMPTION_POLICY]),
];

const RESOURCE_NAME: check::TextFormat = check::TextFormat {
    holds: |name| is_standard(name) || has_domain(name),
    description: "cpu, memory, ephemeral-storage, hugepages-SIZE, or a name with a `domain/`",
};

const QUOTA_NAME: check::TextFormat = check::TextFormat {
    holds: |name| {
        let resource = name.strip_prefix("requests.").or(name.strip_prefix("limits."));
        is_standard(resource.unwrap_or(name)) || has_domain(name) || QUOTA_COUNTS.contains(&name)
    },
    description: "a resource that a quota can count, such as `requests.cpu`, `pods` or `count/jobs.batch`",
};

#[rustfmt::skip]
const QUOTA_COUNTS: &[&str] = &[
    "configmaps", "persistentvolumeclaims", "pods", "replicationcontrollers", "requests.storage",
    "resourcequotas", "secrets", "services", "services.loadbalancers", "services.nodeports", "storage",
];

#[rustfmt::skip]
const QUOTA_SCOPES: &[&str] = &[
    "BestEffort", "NotBestEffort", "Terminating", "NotTerminating", "PriorityClass",
    "CrossNamespacePodAffinity", "VolumeAttributesClass",
];

pub fn is_standard(name: &str) -> bool {
    ["cpu", "memory", "ephemeral-storage"].contains(&name) || name.starts_with("hugepages-")
}

fn has_domain(name: &str) -> bool {
    name.contains('/') && is_label_key(name)
}

/// A device, such as `nvidia.com/gpu`.
fn is_extended(name: &str) -> bool {
    name.contains('/') && !name.contains("kubernetes.io/")
}

/// As the server rounds them before it compares them.
fn millis(node: &Node) -> Option<u64> {
    Quantity::of(node).map(Quantity::millis)
}

fn exceeds(node: &Node, bound: &Node) -> bool {
    matches!((millis(node), millis(bound)), (Some(amount), Some(bound)) if amount > bound)
}

pub fn not_negative<'a>(check: &mut FieldCheck<'a>, quantity: &'a Node) {
    let is_negative = Quantity::of(quantity).is_some_and(Quantity::is_negative);
    check.refuse_if(is_negative, quantity, "must not be negative");
}

pub fn above_zero<'a>(check: &mut FieldCheck<'a>, quantity: &'a Node) {
    check.refuse_if(millis(quantity) == Some(0), quantity, "must be above 0");
}

fn requests_within_limits<'a>(check: &mut FieldCheck<'a>, resources: &'a Node) {
    for (name, request) in resources.at("requests").entries() {
        let is_above =
            resources.at("limits").get(name).is_some_and(|limit| exceeds(request, limit));
        check.refuse_if(is_above, request, "must not be above its limit");
    }
}

fn container_resources<'a>(check: &mut FieldCheck<'a>, resources: &'a Node) {
    let (requests, limits) = (resources.at("requests"), resources.at("limits"));
    for (name, request) in requests.entries() {
        if is_extended(name) || name.starts_with("hugepages-") {
            let differs = limits.get(name).is_none_or(|limit| exceeds(limit, request));
            let complaint = "must have an equal limit, since it cannot be overcommitted";
            check.refuse_if(differs, request, complaint);
        }
    }
    let has = |name| requests.get(name).is_some() || limits.get(name).is_some();
    for (name, amount) in requests.entries().chain(limits.entries()) {
        let is_fraction = is_extended(name) && millis(amount).is_some_and(|it| it % 1_000 != 0);
        check.refuse_if(is_fraction, amount, "must be a whole number");
        let is_alone = name.starts_with("hugepages-") && !has("cpu") && !has("memory");
        check.refuse_if(is_alone, amount, "needs cpu or memory beside it");
    }
}

fn limit_range<'a>(check: &mut FieldCheck<'a>, item: &'a Node) {
    if !item.at("type").text().contains('/') {
        check.one_of(item.at("type"), &["Container", "Pod", "PersistentVolumeClaim"]);
    }
    if item.at("type").text() == "Pod" {
        for field in [item.at("default"), item.at("defaultRequest")] {
            check.refuse_if(!field.is_empty(), field, "is not for the type Pod");
        }
    }
    if matches!(item.at("type").text(), "Container" | "Pod") {
        item.children().for_each(|amounts| check.keys(amounts, RESOURCE_NAME));
    }
    let ascending = ["min", "defaultRequest", "default", "max"];
    for (position, lower) in ascending.iter().enumerate() {
        for upper in &ascending[position + 1..] {
            for (name, amount) in item.at(lower).entries() {
                let is_above = item.at(upper).get(name).is_some_and(|bound| exceeds(amount, bound));
                check.refuse_if(is_above, amount, &format!("must not be above `{upper}`"));
            }
        }
    }
}

fn priority_class<'a>(check: &mut FieldCheck<'a>, class: &'a Node) {
    let name = class.at("metadata.name");
    if !["system-cluster-critical", "system-node-critical"].contains(&name.text()) {
        check.refuse_if(name.text().starts_with("system-"), name, "must not start with `system-`");
        let value = class.at("value");
        check.refuse_if(value.as_int() > Some(1_000_000_000), value, "must be 1000000000 at most");
    }
}
