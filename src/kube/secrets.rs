//! Hiding what Secrets hold while still showing that it changed.
//!
//! A mistake in a template can put a value anywhere: under a misspelt key, beside `stringData` and
//! not in it, or even in a key. So everything in a Secret is hidden unless it is known to be harmless.

use indexmap::IndexSet;

use crate::support::problem::near_miss;
use crate::yaml::{Map, Node, Path, Value};

/// The fields of a Secret whose values are shown, and those that are looked into.
const PLAIN_FIELDS: &[&str] = &["apiVersion", "kind", "type", "immutable"];
const NESTED_FIELDS: &[&str] = &["metadata", "data", "stringData"];

const PLAIN_METADATA: &[&str] =
    &["name", "namespace", "generateName", "creationTimestamp", "resourceVersion", "uid"];
const NESTED_METADATA: &[&str] = &["labels", "annotations", "finalizers", "ownerReferences"];

/// A label with a domain is shown too: no key of a Secret's data has a `/`, so it did not stray.
const PLAIN_LABELS: &[&str] = &["app", "chart", "component", "heritage", "release", "version"];

/// The starts of the annotations that are shown. Others can hold a copy of the data, as those of
/// kubectl, Rancher and OpenShift do.
const PLAIN_ANNOTATIONS: &[&str] = &[
    "argocd.argoproj.io/",
    "cert-manager.io/",
    "helm.sh/",
    "kubernetes.io/service-account.",
    "meta.helm.sh/",
];

/// Gives each distinct value under each key a number, and shows only that.
#[derive(Default)]
pub struct Masker {
    values: IndexSet<(String, Node)>,
    keys: IndexSet<String>,
}

fn names_secret(kind: &str) -> bool {
    near_miss(kind, ["Secret"]).is_some()
}

/// Secrets also sit inside other objects, such as OpenShift Templates and object sets. A reference
/// to one, such as `{kind: Secret, name: tls}`, holds nothing.
fn is_secret(node: &Node) -> bool {
    let is_reference = || {
        node.at("name").as_str().is_some()
            && NESTED_FIELDS.iter().all(|key| node.get(key).is_none())
    };
    // In a group of its own, a kind such as `Socket` is no misspelling.
    let kind = node.at("kind").text();
    let is_custom = kind != "Secret" && node.at("apiVersion").text().contains('.');
    names_secret(kind) && !is_custom && !is_reference()
}

/// Whether a text may hold a Secret's manifest, as `alm-examples` or a ConfigMap can. It may be
/// YAML, JSON, JSON in a JSON string or a template that does not parse, so it is enough that `kind`
/// is a key somewhere and `Secret` is a word somewhere.
pub fn quotes_secret(text: &str) -> bool {
    let is_filler = |c: char| c.is_whitespace() || "\"'\\".contains(c);
    let mut has_kind = false;
    for (start, key) in text.match_indices("kind") {
        let rest = text[start + key.len()..].trim_start_matches(is_filler);
        if let Some(value) = rest.strip_prefix([':', '=']) {
            let mut words = value.trim_start_matches(is_filler).split(|c: char| !c.is_alphabetic());
            if words.next().is_some_and(names_secret) {
                return true;
            }
            has_kind = true;
        }
    }
    has_kind && text.split(|c: char| !c.is_alphabetic()).any(|word| word == "Secret")
}

/// Cuts a path short before a key that is hidden, so that a message can print it. Returns whether
/// there was one.
pub fn redact_path(object: &Node, path: &mut Path) -> bool {
    if !is_secret(object) {
        return false;
    }
    let mut masked = object.clone();
    Masker::default().mask(&mut masked);
    let is_hidden = |length: &usize| masked.find(&path[..*length]).is_none();
    let Some(length) = (1..=path.len()).find(is_hidden) else { return false };
    path.0.truncate(length - 1);
    true
}

/// What is shown of one entry of a map in a Secret.
enum Show {
    Both,
    Key,
    Neither,
    /// The key, and of the map under it what this function allows.
    Inside(fn(&str, &Node) -> Show),
}

fn in_secret(key: &str, value: &Node) -> Show {
    match key {
        "metadata" => Show::Inside(in_metadata),
        "data" | "stringData" => Show::Inside(in_data),
        _ if PLAIN_FIELDS.contains(&key) && !value.is_collection() => Show::Both,
        _ => stray(key),
    }
}

fn in_metadata(key: &str, value: &Node) -> Show {
    match key {
        "labels" => Show::Inside(in_labels),
        "annotations" => Show::Inside(in_annotations),
        _ if PLAIN_METADATA.contains(&key) && !value.is_collection() => Show::Both,
        _ => stray(key),
    }
}

/// A key that does not belong may be the first word of a value that lost its indentation. It is
/// shown only if it is the name of a field, or nearly.
fn stray(key: &str) -> Show {
    let fields = [PLAIN_FIELDS, NESTED_FIELDS, PLAIN_METADATA, NESTED_METADATA].concat();
    if near_miss(key, fields).is_some() { Show::Key } else { Show::Neither }
}

/// In `{password:hunter2}` and `{password: hun,ter2}`, part of the value is a key with no value.
fn in_data(key: &str, value: &Node) -> Show {
    let is_file_name = key.chars().all(|c| c.is_ascii_alphanumeric() || "-_.".contains(c));
    if is_file_name && !value.is_null() { Show::Key } else { Show::Neither }
}

fn in_labels(key: &str, value: &Node) -> Show {
    let is_plain = has_domain(key) || PLAIN_LABELS.contains(&key);
    if is_plain && !value.is_collection() { Show::Both } else { in_data(key, value) }
}

fn in_annotations(key: &str, value: &Node) -> Show {
    if PLAIN_ANNOTATIONS.iter().any(|start| key.starts_with(start)) && !value.is_collection() {
        Show::Both
    } else if has_domain(key) {
        Show::Key
    } else {
        in_data(key, value)
    }
}

/// Base64 has slashes too, but no dots.
fn has_domain(key: &str) -> bool {
    let is_in_domain = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit() || "-.".contains(c);
    key.split_once('/')
        .is_some_and(|(domain, _)| domain.contains('.') && domain.chars().all(is_in_domain))
}

impl Masker {
    pub fn mask(&mut self, node: &mut Node) {
        if quotes_secret(node.text()) {
            self.hide("", node);
        } else if is_secret(node) {
            self.mask_entries(node, in_secret);
        } else if let Some(items) =
            node.at("kind").text().eq("SecretList").then(|| node.get_mut("items")).flatten()
        {
            items.children_mut().for_each(|item| self.mask_entries(item, in_secret));
        } else {
            node.children_mut().for_each(|child| self.mask(child));
        }
    }

    fn mask_entries(&mut self, node: &mut Node, show: fn(&str, &Node) -> Show) {
        let Value::Map(entries) = &mut node.value else { return self.hide("", node) };
        let mut masked = Map::default();
        for (mut key, mut value) in entries.drain(..) {
            match show(&key, &value) {
                Show::Both => self.mask(&mut value),
                Show::Inside(_) if value.is_null() => {}
                Show::Inside(inner) => self.mask_entries(&mut value, inner),
                Show::Key => self.hide(&key, &mut value),
                Show::Neither => {
                    self.hide(&key, &mut value);
                    key = format!("(hidden key {})", self.keys.insert_full(key).0 + 1);
                }
            }
            masked.insert(key, value);
        }
        **entries = masked;
    }

    fn hide(&mut self, key: &str, node: &mut Node) {
        let (number, _) = self.values.insert_full((key.to_owned(), node.clone()));
        node.value = format!("(hidden value {})", number + 1).into();
    }
}

/// Whether masking would hide anything in it.
pub fn holds_secret(node: &Node) -> bool {
    is_secret(node) || quotes_secret(node.text()) || node.children().any(holds_secret)
}
