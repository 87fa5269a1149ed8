//! Deciding what becomes of each entry of a map and each item of a list. No text is touched here.

use std::collections::HashMap;

use super::layout::{Key, MemberLayout, NodeLayout};
use crate::yaml::Node;

pub struct EditPlan<'old, 'new> {
    /// One for each member as it is written.
    pub actions: Vec<EditAction<'old, 'new>>,
    /// These go after the last member that is not removed.
    pub additions: Vec<Addition<'new>>,
}

pub enum EditAction<'old, 'new> {
    /// Its text stays as it is.
    Keep,
    /// Its value is edited in turn.
    Update { old: &'old Node, new: &'new Node },
    /// Another key and value take its place.
    Swap { key: &'new str, new: &'new Node },
    /// Its text goes.
    Remove,
}

pub struct Addition<'new> {
    /// An item of a list has none.
    pub key: Option<&'new str>,
    pub node: &'new Node,
}

/// Where the keys of a map are written.
struct WrittenKeys<'a> {
    /// Of a repeated key, only the last counts.
    positions: HashMap<&'a str, usize>,
    last_merge: Option<usize>,
}

impl<'a> WrittenKeys<'a> {
    fn of(members: &'a [MemberLayout]) -> Self {
        let mut keys = Self { positions: HashMap::new(), last_merge: None };
        for (position, member) in members.iter().enumerate() {
            match &member.key {
                Key::Named(name) => drop(keys.positions.insert(name, position)),
                Key::Merge => keys.last_merge = Some(position),
                Key::Item => {}
            }
        }
        keys
    }

    /// Whether a new value for this key would count. To Kubernetes, `<<` replaces the keys above it.
    ///
    /// ```text
    /// replicas: 2     <- a change here would be lost, if the anchor has `replicas` too
    /// <<: *defaults
    /// paused: true    <- a change here counts, and so does a key that is added here
    /// ```
    fn overrides_merge(&self, key: &str) -> bool {
        match (self.positions.get(key), self.last_merge) {
            (Some(position), Some(merge)) => *position > merge,
            _ => true,
        }
    }

    /// Whether the map can keep its `<<`. If not, the entries that it brings in are written out.
    fn can_keep_merge(&self, old: &Node, new: &Node) -> bool {
        old.entries().all(|(key, before)| match new.get(key) {
            Some(after) => after == before || self.overrides_merge(key),
            // The merge could bring a removed key back.
            None => false,
        })
    }
}

/// `anchors_hold` says whether the anchors that the map merges still have their old values.
pub fn for_map<'old, 'new>(
    members: &[MemberLayout],
    old: &'old Node,
    new: &'new Node,
    anchors_hold: bool,
) -> EditPlan<'old, 'new> {
    let written = WrittenKeys::of(members);
    let keeps_merge = anchors_hold && written.can_keep_merge(old, new);
    let mut plan = EditPlan { actions: Vec::new(), additions: Vec::new() };
    for (position, member) in members.iter().enumerate() {
        plan.actions.push(match &member.key {
            Key::Named(key) => match (old.get(key), new.get(key)) {
                (_, Some(_)) if written.positions[key.as_str()] != position => EditAction::Keep,
                (Some(old), Some(new)) => EditAction::Update { old, new },
                _ => EditAction::Remove,
            },
            _ if keeps_merge => EditAction::Keep,
            _ => EditAction::Remove,
        });
    }
    for (key, node) in new.entries() {
        let comes_from_merge = keeps_merge && old.get(key) == Some(node);
        if !written.positions.contains_key(key.as_str()) && !comes_from_merge {
            plan.additions.push(Addition { key: Some(key), node });
        }
    }
    if written.last_merge.is_none() {
        swap_scalar_entry(&mut plan, members);
    }
    plan
}

/// When one scalar entry gives way to another, it keeps its line, and so its comment:
/// `minAvailable: 1  # why` becomes `maxUnavailable: 1  # why`.
fn swap_scalar_entry(plan: &mut EditPlan, members: &[MemberLayout]) {
    let [Addition { key: Some(key), node }] = plan.additions[..] else { return };
    if node.is_collection() {
        return;
    }
    for (action, member) in plan.actions.iter_mut().zip(members) {
        if let (EditAction::Remove, NodeLayout::Word) = (&action, &member.value.shape) {
            *action = EditAction::Swap { key, new: node };
            plan.additions.clear();
            return;
        }
    }
}

/// Pairs old items with new ones, in order. An old item is removed only if the next new item is
/// found further down, or no new item is left.
///
/// ```text
/// [a, b, c] to [a, c]       b is removed, since c follows
/// [a, b, c] to [a, x, c]    b becomes x
/// [a, b]    to [a, b, c]    c is added
/// ```
pub fn for_list<'old, 'new>(old: &'old [Node], new: &'new [Node]) -> EditPlan<'old, 'new> {
    let mut unpaired = new.iter().peekable();
    let mut actions = Vec::new();
    for (position, item) in old.iter().enumerate() {
        let pairs_with_item = |next: &&Node| {
            is_same_item(item, next) || !old[position..].iter().any(|it| is_same_item(it, next))
        };
        actions.push(match unpaired.next_if(pairs_with_item) {
            Some(next) => EditAction::Update { old: item, new: next },
            None => EditAction::Remove,
        });
    }
    EditPlan { actions, additions: unpaired.map(|node| Addition { key: None, node }).collect() }
}

/// An object in a `List` is still the same object after a change.
fn is_same_item(old: &Node, new: &Node) -> bool {
    let is_object = !old.at("kind").is_null();
    old == new || (is_object && ["kind", "metadata.name"].iter().all(|it| old.at(it) == new.at(it)))
}
