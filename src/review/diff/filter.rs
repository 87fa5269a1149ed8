//! Leaving objects and paths out of a comparison.

use super::merge_keys::{label, merge_key};
use crate::kube::Id;
use crate::support::wildcard::matches;
use crate::yaml::{Node, Value};

/// Every pattern may have `*` for any text.
#[derive(Default)]
pub struct Filter {
    kinds: Vec<String>,
    names: Vec<String>,
    ignored: Vec<String>,
}

impl Filter {
    pub fn new(kinds: &[String], names: &[String], ignored: &[String]) -> Self {
        // A key with dots may be written bare, escaped as for --set, or quoted as the report prints it.
        let flatten = |pattern: &String| {
            let flat = pattern
                .replace('\\', "")
                .replace("[\"", ".")
                .replace("\"]", "")
                .replace("['", ".")
                .replace("']", "");
            flat.replace("[]", "[*]").replace("..", ".").trim_start_matches('.').to_owned()
        };
        Self {
            kinds: kinds.iter().map(|kind| kind.to_lowercase()).collect(),
            names: names.to_vec(),
            ignored: ignored.iter().map(flatten).collect(),
        }
    }

    pub fn picks(&self, id: &Id) -> bool {
        let allows = |patterns: &[String], text: &str| {
            patterns.is_empty() || patterns.iter().any(|it| matches(it, text))
        };
        allows(&self.kinds, &id.kind.to_lowercase()) && allows(&self.names, &id.name)
    }

    pub(super) fn drop_ignored(&self, object: &mut Node) {
        if !self.ignored.is_empty() {
            self.prune(object, "", "");
        }
    }

    /// Whether to keep a node. One that is left with nothing goes too, as if it had never been set.
    fn prune(&self, node: &mut Node, path: &str, field: &str) -> bool {
        if self.ignored.iter().any(|pattern| matches(pattern, path)) && !path.is_empty() {
            return false;
        }
        let was_empty = node.is_empty();
        match &mut node.value {
            Value::Map(map) => {
                let separator = if path.is_empty() { "" } else { "." };
                map.retain(|key, child| self.prune(child, &format!("{path}{separator}{key}"), key));
            }
            Value::List(items) => {
                let key = merge_key(field, &[items]);
                let mut indexes = 0..;
                items.retain_mut(|item| {
                    let by_key = key.map(|key| label(key, item));
                    let by_index = indexes.next().map(|index| index.to_string());
                    let mut labels = by_key.into_iter().chain(by_index);
                    labels.all(|label| self.prune(item, &format!("{path}[{label}]"), ""))
                });
            }
            _ => {}
        }
        was_empty || !node.is_empty()
    }
}
