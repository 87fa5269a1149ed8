//! An object as the API server would store it, so that two ways of writing one object compare equal.

mod defaults;

use super::api_types::{ApiType, Cardinality, Field, ValueType};
use super::check::is_set;
use crate::kube::{Id, Object, Quantity};
use crate::yaml::{Node, Value};

/// What the server writes into `metadata`, whatever a manifest says.
const SERVER_METADATA: [&str; 8] = [
    "creationTimestamp",
    "deletionGracePeriodSeconds",
    "deletionTimestamp",
    "generation",
    "managedFields",
    "resourceVersion",
    "selfLink",
    "uid",
];

/// The bookkeeping of controllers and of kubectl.
const SERVER_ANNOTATIONS: [&str; 3] = [
    "deployment.kubernetes.io/revision",
    "deprecated.daemonset.template.generation",
    "kubectl.kubernetes.io/last-applied-configuration",
];

/// How two quantities are told apart.
#[derive(Clone, Copy, PartialEq)]
enum Quantities {
    ByValue,
    /// The server prints `1024Mi` as `1Gi`, but leaves `1073741824` as it is. The controllers of
    /// StatefulSets and DaemonSets compare the printed template, so that change restarts their pods.
    ByValueAndUnit,
}

impl Quantities {
    fn in_template_of(workload: &Id) -> Self {
        let compares_text = workload.is("apps", "StatefulSet") || workload.is("apps", "DaemonSet");
        if compares_text { Self::ByValueAndUnit } else { Self::ByValue }
    }
}

/// The object with defaults applied, quantities by value, and nulls and zero values dropped where
/// the server drops them. The items of a list keep their places. Of a custom resource, only what
/// the server owns is dropped.
pub fn stored(object: &Object) -> Node {
    let mut root = object.node.clone();
    drop_server_fields(&mut root);
    for part in ApiType::parts_of(object) {
        if let Some(node) = root.find_mut(&part.path) {
            store(part.api_type, node, Quantities::ByValue);
        }
    }
    let (quantities, template) =
        (Quantities::in_template_of(&object.id), object.node.at("spec.template"));
    if quantities == Quantities::ByValueAndUnit && !template.is_null() {
        *root.make("spec.template") = stored_template(template, quantities);
    }
    root
}

/// Whether applying the pod template `new` over `old` changes it. Both are as written.
pub fn changes_pod_template(workload: &Id, old: &Node, new: &Node) -> bool {
    if old == new {
        return false;
    }
    // Most upgrades bring a new image, which settles it without the work of storing both.
    if !images(old).eq(images(new)) {
        return true;
    }
    let mut new = new.clone();
    // The server copies `serviceAccountName` to its old alias `serviceAccount`. An apply that drops
    // the name leaves the alias, from which the server then fills the name in again.
    let name = old.at("spec.serviceAccountName");
    let names_alias = |template: &Node| template.at("spec").get("serviceAccount").is_some();
    if is_set(name)
        && !is_set(new.at("spec.serviceAccountName"))
        && !names_alias(old)
        && !names_alias(&new)
    {
        *new.make("spec.serviceAccountName") = name.clone();
    }
    let quantities = Quantities::in_template_of(workload);
    stored_template(old, quantities) != stored_template(&new, quantities)
}

fn images(template: &Node) -> impl Iterator<Item = &str> {
    template.at("spec.containers").items().iter().map(|container| container.at("image").text())
}

/// Removes `status`, and the metadata that the server owns.
pub fn drop_server_fields(root: &mut Node) {
    root.remove("status");
    let Some(metadata) = root.get_mut("metadata") else { return };
    for key in SERVER_METADATA {
        metadata.remove(key);
    }
    if let Some(annotations) = metadata.get_mut("annotations") {
        let removed = SERVER_ANNOTATIONS.iter().filter_map(|key| annotations.remove(key)).count();
        if removed > 0 && annotations.is_empty() {
            metadata.remove("annotations");
        }
    }
}

/// Removes from an object of a cluster what the server chose for it, and would keep if `manifest`
/// were applied.
pub fn drop_assigned_fields(live: &mut Object, manifest: &Object) {
    if !live.is_from_cluster || manifest.is_from_cluster {
        return;
    }
    let assigned: &[&str] = match (live.id.group.as_str(), live.id.kind.as_str()) {
        ("", "Service") => {
            &["clusterIP", "clusterIPs", "ipFamilies", "ipFamilyPolicy", "healthCheckNodePort"]
        }
        ("", "PersistentVolumeClaim") => &["volumeName", "storageClassName"],
        _ => return,
    };
    let (Some(spec), written) = (live.node.get_mut("spec"), manifest.node.at("spec")) else {
        return;
    };
    // Only a manifest makes a Service headless, and leaving that out is a change.
    let is_headless = spec.at("clusterIP").text() == "None";
    for field in assigned.iter().filter(|field| !is_set(written.at(field))) {
        if !(is_headless && *field == "clusterIP") {
            spec.remove(field);
        }
    }
    for port in spec.get_mut("ports").into_iter().flat_map(Node::children_mut) {
        let is_same = |it: &&Node| it.at("name").text() == port.at("name").text();
        let counterpart = written.at("ports").items().iter().find(is_same);
        if counterpart.is_some_and(|it| !is_set(it.at("nodePort"))) {
            port.remove("nodePort");
        }
    }
}

fn stored_template(template: &Node, quantities: Quantities) -> Node {
    let mut template = template.clone();
    if let Some(api_type) = ApiType::named("PodTemplateSpec") {
        store(api_type, &mut template, quantities);
    }
    template
}

fn store(api_type: &ApiType, node: &mut Node, quantities: Quantities) {
    if node.as_map().is_none() {
        return;
    }
    // Defaults fill what is unset, so zero values go first. An empty struct may yet get defaults.
    node.make_map()
        .retain(|key, child| child.as_map().is_some() || !is_unset(api_type, key, child));
    defaults::apply(api_type.name, node);
    for (key, child) in node.make_map() {
        let Some(field) = api_type.field(key) else { continue };
        if field.holds == Cardinality::One {
            store_value(field, child, quantities);
        } else {
            if let Value::Map(entries) = &mut child.value {
                entries.retain(|_, value| !value.is_null());
            }
            child.children_mut().for_each(|value| store_value(field, value, quantities));
        }
    }
    // What was inside a field may all have gone by now.
    node.make_map().retain(|key, child| !is_unset(api_type, key, child));
}

fn is_unset(api_type: &ApiType, key: &str, node: &Node) -> bool {
    let Some(field) = api_type.field(key) else { return node.is_null() };
    let is_zero = match &node.value {
        Value::Null => return true,
        Value::Bool(flag) => !flag,
        Value::Int(number) => *number == 0,
        Value::Float(_) => false,
        Value::Text(text) => text.is_empty() || (field.value == ValueType::Quantity && text == "0"),
        Value::List(_) | Value::Map(_) => node.is_empty(),
    };
    is_zero && !api_type.keeps_zero(field)
}

fn store_value(field: &Field, node: &mut Node, quantities: Quantities) {
    match field.value {
        ValueType::Quantity => store_quantity(node, quantities),
        ValueType::Base64 if node.text().contains(['\r', '\n']) => {
            node.value = node.text().replace(['\r', '\n'], "").into();
        }
        ValueType::String if node.is_null() => node.value = "".into(),
        _ => {
            if let Some(api_type) = field.struct_type() {
                if node.is_null() {
                    node.make_map();
                }
                store(api_type, node, quantities);
            }
        }
    }
}

fn store_quantity(node: &mut Node, quantities: Quantities) {
    // The server rounds resources up to thousandths.
    let Some(millis) = Quantity::of(node).filter(|it| !it.is_negative()).map(Quantity::millis)
    else {
        return;
    };
    let keeps_binary_unit = quantities == Quantities::ByValueAndUnit && node.text().ends_with('i');
    node.value = match millis {
        // It is too large to tell from other such values, so it stays as written.
        u64::MAX => return,
        1.. if keeps_binary_unit && millis % 1_024_000 == 0 => format!("{}Ki", millis / 1_024_000),
        _ if millis % 1_000 == 0 => (millis / 1_000).to_string(),
        _ => format!("{millis}m"),
    }
    .into();
}
