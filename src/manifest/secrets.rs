//! Hiding the values of Secrets while still showing that they changed.

use std::collections::HashMap;

use crate::yaml::{Node, Value};

/// kubectl keeps a copy of the whole object here, values and all.
const LAST_APPLIED: &str = "kubectl.kubernetes.io/last-applied-configuration";

/// Gives each distinct value under one key a number, and shows only that.
#[derive(Default)]
pub struct Masker {
    seen: HashMap<String, Vec<Node>>,
}

fn is_secret(node: &Node) -> bool {
    node.at("kind").text() == "Secret"
        && ["data", "stringData", "metadata"].iter().any(|key| node.get(key).is_some())
}

/// Secrets also sit inside other objects, such as OpenShift Templates and object sets.
pub fn holds_secret(node: &Node) -> bool {
    is_secret(node)
        || last_applied(node).text().contains("\"Secret\"")
        || node.children().any(holds_secret)
}

fn last_applied(node: &Node) -> &Node {
    let annotations = node.at("metadata.annotations");
    annotations.get(LAST_APPLIED).unwrap_or(annotations)
}

impl Masker {
    pub fn mask(&mut self, node: &mut Node) {
        if !holds_secret(node) {
            return;
        }
        if is_secret(node) {
            for field in ["data", "stringData"] {
                match node.get_mut(field) {
                    Some(Node { value: Value::Map(entries), .. }) => {
                        entries.iter_mut().for_each(|(key, value)| self.hide(key, value));
                    }
                    Some(other) if !other.is_null() => self.hide(field, other),
                    _ => {}
                }
            }
        }
        // kapp and Rancher keep such copies too, under names of their own.
        let is_copy = |key: &str, value: &Node| {
            key == LAST_APPLIED || key.ends_with("/applied") || value.text().contains("\"Secret\"")
        };
        if let Some(Node { value: Value::Map(annotations), .. }) =
            node.get_mut("metadata").and_then(|it| it.get_mut("annotations"))
        {
            annotations
                .iter_mut()
                .filter(|(key, value)| is_copy(key, value))
                .for_each(|(key, value)| self.hide(key, value));
        }
        node.children_mut().for_each(|child| self.mask(child));
    }

    fn hide(&mut self, key: &str, node: &mut Node) {
        let seen = self.seen.entry(key.to_owned()).or_default();
        let number = seen.iter().position(|earlier| earlier == node).unwrap_or_else(|| {
            seen.push(node.clone());
            seen.len() - 1
        });
        node.value = format!("(hidden value {})", number + 1).into();
    }
}
