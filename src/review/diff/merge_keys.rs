//! How the entries of a list are told apart, and whether their order matters.

use std::collections::HashSet;

use crate::yaml::{Node, to_json};

/// Lists that Kubernetes treats as sets, with the keys that their entries may have.
const UNORDERED: &[(&str, &[&str])] = &[
    ("containers", &["name"]),
    ("ephemeralContainers", &["name"]),
    ("volumes", &["name"]),
    ("volumeMounts", &["mountPath"]),
    ("volumeDevices", &["devicePath"]),
    ("ports", &["containerPort", "port", "name"]),
    ("imagePullSecrets", &["name"]),
    ("secrets", &["name"]),
    ("hostAliases", &["ip"]),
    ("topologySpreadConstraints", &["topologyKey"]),
    ("resourceClaims", &["name"]),
    ("schedulingGates", &["name"]),
    ("ownerReferences", &["uid"]),
    ("conditions", &["type"]),
    ("deployments", &["name"]),
];

/// Any other list, such as `env` or `initContainers`, goes by `name` and keeps its order.
fn keys_of(field: &str) -> Option<&'static [&'static str]> {
    UNORDERED.iter().find(|(known, _)| *known == field).map(|(_, keys)| *keys)
}

pub fn is_unordered(field: &str) -> bool {
    keys_of(field).is_some()
}

/// The first key that is unique in each of the lists.
pub fn merge_key(field: &str, lists: &[&[Node]]) -> Option<&'static str> {
    let is_unique = |key: &str, items: &[Node]| {
        let mut seen = HashSet::new();
        items.iter().all(|item| {
            !item.at(key).is_null()
                && !item.at(key).is_collection()
                && seen.insert(label(key, item))
        })
    };
    let mut keys = keys_of(field).unwrap_or(&["name"]).iter().copied();
    keys.find(|key| lists.iter().all(|items| is_unique(key, items)))
}

/// As in `name=manager`.
pub fn label(key: &str, item: &Node) -> String {
    let value = item.at(key);
    format!("{key}={}", value.as_str().map_or_else(|| to_json(value), str::to_owned))
}
