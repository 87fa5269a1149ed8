//! Comparing two versions of one object, field by field.

use std::collections::{HashMap, HashSet};

use indexmap::IndexMap;
use similar::{Algorithm, DiffTag, capture_diff_slices};

use super::merge_keys::{is_unordered, label, merge_key};
use crate::kube::Id;
use crate::kube::validity::is_built_in;
use crate::support::origin::Origin;
use crate::yaml::{Node, Value};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct FieldChange {
    /// As in `spec.containers[name=manager].image`. A plain list's items are at `args[]`, with no
    /// index, so that one change reads the same in every bundle.
    pub path: String,
    pub change: ValueChange,
    /// Whether the server stores the same either way, as with `1Gi` and `1024Mi`.
    pub is_respelling: bool,
    /// Tells apart equal changes in one object, such as an item that is added twice.
    occurrence: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum ValueChange {
    Added(Node),
    Removed(Node),
    Changed {
        old: Node,
        new: Node,
    },
    /// The entries, or their keys, before and after.
    Reordered {
        old: Node,
        new: Node,
    },
}

/// One place in one version of an object. A field can be written and not stored, as a null is, or
/// stored and not written, as a default is.
#[derive(Clone, Copy, Default)]
pub struct ObjectVersion<'a> {
    written: Option<&'a Node>,
    stored: Option<&'a Node>,
}

impl<'a> ObjectVersion<'a> {
    pub fn new(written: &'a Node, stored: &'a Node) -> Self {
        Self { written: Some(written), stored: Some(stored) }
    }

    fn field(self, key: &str) -> Self {
        let get = |node: &'a Node| node.get(key);
        Self { written: self.written.and_then(get), stored: self.stored.and_then(get) }
    }

    fn item(self, index: usize) -> Self {
        let get = |node: &'a Node| node.items().get(index);
        Self { written: self.written.and_then(get), stored: self.stored.and_then(get) }
    }

    fn items(self) -> &'a [Node] {
        self.written.map_or(&[], Node::items)
    }
}

/// Where the comparison is in an object.
#[derive(Clone, Copy)]
struct FieldPlace<'a> {
    path: &'a str,
    /// The last key of the path, or nothing in an item of a list.
    field: &'a str,
    /// Whether the lists that Kubernetes treats as sets may be reordered here with no effect.
    has_sets: bool,
}

impl FieldPlace<'_> {
    fn is_ordered(self) -> bool {
        !(self.has_sets && is_unordered(self.field))
    }

    fn item(self, path: &str) -> FieldPlace<'_> {
        FieldPlace { path, field: "", has_sets: self.has_sets }
    }
}

pub fn compare(id: &Id, old: ObjectVersion, new: ObjectVersion) -> Vec<FieldChange> {
    // What a list's order means in a custom resource, only its operator knows.
    let has_sets = (is_built_in(id) || id.is_cluster_service_version()) && !id.is("", "Pod");
    let mut comparison = FieldComparison::default();
    comparison.nodes(FieldPlace { path: "", field: "", has_sets }, old, new);
    comparison.changes
}

#[derive(Default)]
struct FieldComparison {
    changes: Vec<FieldChange>,
    occurrences: HashMap<(String, ValueChange), usize>,
}

fn child_path(parent: &str, key: &str) -> String {
    let is_plain = !key.is_empty() && key.chars().all(|c| c.is_alphanumeric() || "-_$".contains(c));
    match (is_plain, parent) {
        (true, "") => key.to_owned(),
        (true, _) => format!("{parent}.{key}"),
        (false, _) => format!("{parent}[{key:?}]"),
    }
}

impl FieldComparison {
    fn note(&mut self, place: FieldPlace, change: ValueChange, is_respelling: bool) {
        let path = place.path.to_owned();
        let count = self.occurrences.entry((path.clone(), change.clone())).or_default();
        *count += 1;
        self.changes.push(FieldChange { path, change, is_respelling, occurrence: *count });
    }

    fn nodes(&mut self, place: FieldPlace, old: ObjectVersion, new: ObjectVersion) {
        let change = match (old.written, new.written) {
            (before, after) if before == after => return,
            (Some(before), Some(after)) => match (&before.value, &after.value) {
                (Value::Map(_), Value::Map(_)) => return self.maps(place, old, new),
                (Value::List(_), Value::List(_)) => return self.lists(place, old, new),
                _ => ValueChange::Changed { old: before.clone(), new: after.clone() },
            },
            (Some(before), None) => ValueChange::Removed(before.clone()),
            (None, after) => ValueChange::Added(after.cloned().unwrap_or_default()),
        };
        self.note(place, change, old.stored == new.stored);
    }

    fn maps(&mut self, place: FieldPlace, old: ObjectVersion, new: ObjectVersion) {
        let new_keys = new.written.into_iter().flat_map(Node::entries);
        let old_keys = old.written.into_iter().flat_map(Node::entries);
        let removed_keys = old_keys.filter(|(key, _)| new.field(key).written.is_none());
        for (key, _) in new_keys.chain(removed_keys) {
            let (before, after) = (old.field(key), new.field(key));
            if before.written != after.written {
                // Any reordering in a pod template restarts the pods, or is refused.
                let has_sets = place.has_sets && key != "template";
                let path = &child_path(place.path, key);
                self.nodes(FieldPlace { path, field: key, has_sets }, before, after);
            }
        }
    }

    fn lists(&mut self, place: FieldPlace, old: ObjectVersion, new: ObjectVersion) {
        match merge_key(place.field, &[old.items(), new.items()]) {
            Some(key) => self.keyed_lists(place, key, old, new),
            None => self.plain_lists(place, old, new),
        }
    }

    /// Entries are paired by their key, such as a container's `name`, wherever they stand.
    fn keyed_lists(
        &mut self,
        place: FieldPlace,
        key: &str,
        old: ObjectVersion,
        new: ObjectVersion,
    ) {
        let [before, after] = [old, new].map(|side| {
            let labels = side.items().iter().map(|item| label(key, item));
            labels.zip((0..).map(|index| side.item(index))).collect::<IndexMap<_, _>>()
        });
        let removed = before.keys().filter(|label| !after.contains_key(*label));
        for label in after.keys().chain(removed) {
            let [was, is] =
                [&before, &after].map(|items| items.get(label).copied().unwrap_or_default());
            self.nodes(place.item(&format!("{}[{label}]", place.path)), was, is);
        }
        let keys_also_in = |these: &IndexMap<String, ObjectVersion>,
                            those: &IndexMap<String, ObjectVersion>| {
            let kept = these.iter().filter(|(label, _)| those.contains_key(*label));
            list(kept.filter_map(|(_, item)| item.field(key).written))
        };
        let (was, is) = (keys_also_in(&before, &after), keys_also_in(&after, &before));
        if place.is_ordered() && was != is {
            self.note(place, ValueChange::Reordered { old: was, new: is }, false);
        }
    }

    /// Items are paired as the lines of a text are. From `[a, b, c]` to `[b, a, d]`, the `a` has
    /// only moved, and the `c` is changed to `d`.
    fn plain_lists(&mut self, place: FieldPlace, old: ObjectVersion, new: ObjectVersion) {
        let (old_items, new_items) = (old.items(), new.items());
        let mut edits = capture_diff_slices(Algorithm::Myers, old_items, new_items);
        edits.retain(|edit| edit.tag() != DiffTag::Equal);

        // An item that is taken out in one place and put in at another has only moved.
        let mut taken_out: HashMap<&Node, Vec<usize>> = HashMap::new();
        for from in edits.iter().flat_map(|edit| edit.old_range()) {
            taken_out.entry(&old_items[from]).or_default().push(from);
        }
        let (mut moved_from, mut moved_to) = (HashSet::new(), HashSet::new());
        for to in edits.iter().flat_map(|edit| edit.new_range()) {
            if let Some(from) = taken_out.get_mut(&new_items[to]).and_then(Vec::pop) {
                moved_from.insert(from);
                moved_to.insert(to);
            }
        }

        let any_item = format!("{}[]", place.path);
        for edit in &edits {
            let mut gone = edit.old_range().filter(|from| !moved_from.contains(from));
            for to in edit.new_range().filter(|to| !moved_to.contains(to)) {
                let before = gone.next().map(|from| old.item(from)).unwrap_or_default();
                let this_item = format!("{}[{to}]", place.path);
                let goes_deeper = before.written.is_some_and(Node::is_collection);
                let path = if goes_deeper { &this_item } else { &any_item };
                self.nodes(place.item(path), before, new.item(to));
            }
            for from in gone {
                self.nodes(place.item(&any_item), old.item(from), ObjectVersion::default());
            }
        }

        if place.is_ordered() && !moved_to.is_empty() {
            let also_in = |these: &[Node], those: &[Node]| {
                let kept: HashSet<&Node> = those.iter().collect();
                list(these.iter().filter(|item| kept.contains(item)))
            };
            let (old, new) = (also_in(old_items, new_items), also_in(new_items, old_items));
            self.note(place, ValueChange::Reordered { old, new }, false);
        }
    }
}

fn list<'a>(items: impl Iterator<Item = &'a Node>) -> Node {
    Node::new(Value::List(items.cloned().collect()), &Origin::NOWHERE)
}
