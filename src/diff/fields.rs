//! Comparing two versions of one object, field by field.

use std::collections::{HashMap, HashSet};

use indexmap::IndexMap;
use similar::{Algorithm, capture_diff_slices};

use super::merge_keys::{is_unordered, label, merge_key};
use crate::manifest::Id;
use crate::origin::Origin;
use crate::validity::is_built_in;
use crate::yaml::{Node, Value};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct FieldChange {
    /// As in `spec.containers[name=manager].image`. A plain list's items are at `args[]`, with no
    /// index, so that one change reads the same in every bundle.
    pub path: String,
    pub change: Change,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Change {
    Added(Node),
    Removed(Node),
    Changed(Node, Node),
    /// The entries, or their keys, before and after.
    Reordered(Node, Node),
}

pub fn compare(id: &Id, old: &Node, new: &Node) -> Vec<FieldChange> {
    // What a list's order means in a custom resource, only its operator knows.
    let knows_lists = is_built_in(id) || id.is_cluster_service_version();
    let mut comparison = Comparison { changes: Vec::new(), knows_lists };
    comparison.nodes("", "", old, new);
    comparison.changes
}

struct Comparison {
    changes: Vec<FieldChange>,
    knows_lists: bool,
}

fn child_path(parent: &str, key: &str) -> String {
    let is_plain = !key.is_empty() && key.chars().all(|c| c.is_alphanumeric() || "-_$".contains(c));
    match (is_plain, parent) {
        (true, "") => key.to_owned(),
        (true, _) => format!("{parent}.{key}"),
        (false, _) => format!("{parent}[{key:?}]"),
    }
}

impl Comparison {
    fn note(&mut self, path: &str, change: Change) {
        self.changes.push(FieldChange { path: path.to_owned(), change });
    }

    fn either(&mut self, path: &str, field: &str, old: Option<&Node>, new: Option<&Node>) {
        match (old, new) {
            (Some(old), Some(new)) => self.nodes(path, field, old, new),
            (Some(old), None) => self.note(path, Change::Removed(old.clone())),
            (None, Some(new)) => self.note(path, Change::Added(new.clone())),
            (None, None) => {}
        }
    }

    fn nodes(&mut self, path: &str, field: &str, old: &Node, new: &Node) {
        match (&old.value, &new.value) {
            (Value::Map(before), Value::Map(after)) => {
                let keys =
                    after.keys().chain(before.keys().filter(|key| !after.contains_key(*key)));
                for key in keys.filter(|key| before.get(*key) != after.get(*key)) {
                    self.either(&child_path(path, key), key, before.get(key), after.get(key));
                }
            }
            (Value::List(before), Value::List(after)) => {
                let ordered = !(self.knows_lists && is_unordered(field));
                match merge_key(field, &[before, after]) {
                    Some(key) => self.keyed_lists(path, key, ordered, before, after),
                    None => self.plain_lists(path, ordered, before, after),
                }
            }
            _ if old != new => self.note(path, Change::Changed(old.clone(), new.clone())),
            _ => {}
        }
    }

    fn keyed_lists(&mut self, path: &str, key: &str, ordered: bool, old: &[Node], new: &[Node]) {
        let [before, after] = [old, new].map(|items| {
            items.iter().map(|item| (label(key, item), item)).collect::<IndexMap<_, _>>()
        });
        for label in after.keys().chain(before.keys().filter(|label| !after.contains_key(*label))) {
            self.either(
                &format!("{path}[{label}]"),
                "",
                before.get(label).copied(),
                after.get(label).copied(),
            );
        }
        let [was, is] = [(&before, &after), (&after, &before)].map(|(these, those)| {
            list(
                these
                    .iter()
                    .filter(|(label, _)| those.contains_key(*label))
                    .map(|(_, item)| item.at(key)),
            )
        });
        if ordered && was != is {
            self.note(path, Change::Reordered(was, is));
        }
    }

    fn plain_lists(&mut self, path: &str, ordered: bool, old: &[Node], new: &[Node]) {
        let mut edits = capture_diff_slices(Algorithm::Myers, old, new);
        edits.retain(|edit| edit.tag() != similar::DiffTag::Equal);
        // An item that is taken out in one place and put in at another has only moved.
        let mut taken_out: HashMap<&Node, Vec<usize>> = HashMap::new();
        edits
            .iter()
            .flat_map(|edit| edit.old_range())
            .for_each(|at| taken_out.entry(&old[at]).or_default().push(at));
        let (mut moved_from, mut moved_to) = (vec![false; old.len()], vec![false; new.len()]);
        for to in edits.iter().flat_map(|edit| edit.new_range()) {
            if let Some(from) = taken_out.get_mut(&new[to]).and_then(Vec::pop) {
                (moved_from[from], moved_to[to]) = (true, true);
            }
        }
        for edit in &edits {
            let mut gone = edit.old_range().filter(|&at| !moved_from[at]).map(|at| &old[at]);
            for at in edit.new_range().filter(|&at| !moved_to[at]) {
                let before = gone.next();
                let index = if before.is_some_and(Node::is_collection) {
                    at.to_string()
                } else {
                    String::new()
                };
                self.either(&format!("{path}[{index}]"), "", before, Some(&new[at]));
            }
            gone.for_each(|item| self.either(&format!("{path}[]"), "", Some(item), None));
        }
        if ordered && moved_to.contains(&true) {
            let [was, is] = [(old, new), (new, old)].map(|(these, those)| {
                let kept: HashSet<&Node> = those.iter().collect();
                list(these.iter().filter(|item| kept.contains(item)))
            });
            self.note(path, Change::Reordered(was, is));
        }
    }
}

fn list<'a>(items: impl Iterator<Item = &'a Node>) -> Node {
    Node::new(Value::List(items.cloned().collect()), &Origin::NOWHERE)
}
