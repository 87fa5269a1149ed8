//! Hiding the values of Secrets while still showing that they changed.

use indexmap::IndexSet;

use crate::yaml::{Node, Value};

/// The ends of annotations under which kubectl, Rancher and OpenShift copy a Secret's values.
const COPIES: [&str; 3] = ["/last-applied-configuration", "/applied", "/token-secret.value"];

/// Gives each distinct value under each key a number, and shows only that.
#[derive(Default)]
pub struct Masker {
    seen: IndexSet<(String, Node)>,
}

fn is_secret(node: &Node) -> bool {
    node.at("kind").text() == "Secret"
}

/// A Secret's manifest as text, as in `alm-examples` or a ConfigMap.
fn quotes_secret(text: &str) -> bool {
    let is_kind = |(at, _): (usize, &str)| {
        text[..at].trim_end_matches([' ', '"', '\'', '\\', ':']).ends_with("kind")
    };
    text.match_indices("Secret").any(is_kind)
        && ["\"data", "\ndata", " data:", "stringData"].iter().any(|key| text.contains(key))
}

/// Secrets also sit inside other objects, such as OpenShift Templates and object sets.
pub fn holds_secret(node: &Node) -> bool {
    let has_values =
        || ["data", "stringData", "metadata"].iter().any(|key| node.get(key).is_some());
    (is_secret(node) && has_values())
        || quotes_secret(node.text())
        || node.children().any(holds_secret)
}

impl Masker {
    pub fn mask(&mut self, node: &mut Node) {
        if quotes_secret(node.text()) {
            self.hide("", node);
        } else if is_secret(node) {
            for field in ["data", "stringData"] {
                match node.get_mut(field) {
                    Some(Node { value: Value::Map(entries), .. }) => {
                        entries.iter_mut().for_each(|(key, value)| self.hide(key, value))
                    }
                    Some(other) if !other.is_null() => self.hide(field, other),
                    _ => {}
                }
            }
            if let Some(Node { value: Value::Map(annotations), .. }) =
                node.get_mut("metadata").and_then(|it| it.get_mut("annotations"))
            {
                let copies = annotations
                    .iter_mut()
                    .filter(|(key, _)| COPIES.iter().any(|end| key.ends_with(end)));
                copies.for_each(|(key, value)| self.hide(key, value));
            }
        }
        node.children_mut().for_each(|child| self.mask(child));
    }

    fn hide(&mut self, key: &str, node: &mut Node) {
        let (number, _) = self.seen.insert_full((key.to_owned(), node.clone()));
        node.value = format!("(hidden value {})", number + 1).into();
    }
}
