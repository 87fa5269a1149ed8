//! The tree that values and manifests are held in. Every node knows where it was written.

use std::hash::{BuildHasher, Hash, Hasher};

use foldhash::fast::{FixedState, RandomState};
use indexmap::IndexMap;
use serde::Serialize;

use super::{Path, Step};
use crate::support::origin::Origin;

pub type Map = IndexMap<String, Node, RandomState>;

/// Equality ignores origins and the order of keys.
#[derive(Clone, Debug, Default, Serialize)]
#[serde(transparent)]
pub struct Node {
    pub value: Value,
    /// For an entry of a map, the line of its key.
    #[serde(skip)]
    pub origin: Origin,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[serde(untagged)]
pub enum Value {
    #[default]
    Null,
    Bool(bool),
    Int(i64),
    /// Finite, and never a whole number that `Int` could hold exactly.
    Float(f64),
    Text(String),
    List(Vec<Node>),
    Map(Box<Map>),
}

static NULL: Node = Node { value: Value::Null, origin: Origin::NOWHERE };

impl Node {
    pub fn new(value: impl Into<Value>, origin: &Origin) -> Self {
        Self { value: value.into(), origin: origin.clone() }
    }

    pub fn from_json(json: serde_json::Value, origin: &Origin) -> Self {
        use serde_json::Value as Json;
        let nested = |json| Self::from_json(json, origin);
        let value = match json {
            Json::Null => Value::Null,
            Json::Bool(flag) => flag.into(),
            Json::Number(number) => match number.as_i64() {
                Some(whole) => whole.into(),
                None => number.as_f64().unwrap_or_default().into(),
            },
            Json::String(text) => text.into(),
            Json::Array(items) => Value::List(items.into_iter().map(nested).collect()),
            Json::Object(map) => {
                map.into_iter().map(|(key, json)| (key, nested(json))).collect::<Map>().into()
            }
        };
        Self::new(value, origin)
    }

    /// A tree that has this node at a path of keys.
    pub fn below(self, path: &[Step]) -> Self {
        path.iter().rev().filter_map(Step::as_key).fold(self, |node, key| {
            let origin = node.origin.clone();
            Self::new(Map::from_iter([(key.to_owned(), node)]), &origin)
        })
    }

    pub fn is_null(&self) -> bool {
        matches!(self.value, Value::Null)
    }

    pub fn is_collection(&self) -> bool {
        matches!(self.value, Value::List(_) | Value::Map(_))
    }

    /// Null, or a collection with nothing in it.
    pub fn is_empty(&self) -> bool {
        self.is_null() || (self.is_collection() && self.children().next().is_none())
    }

    pub fn as_str(&self) -> Option<&str> {
        if let Value::Text(text) = &self.value { Some(text) } else { None }
    }

    pub fn as_int(&self) -> Option<i64> {
        if let Value::Int(number) = self.value { Some(number) } else { None }
    }

    pub fn is_true(&self) -> bool {
        matches!(self.value, Value::Bool(true))
    }

    pub fn as_map(&self) -> Option<&Map> {
        if let Value::Map(map) = &self.value { Some(map) } else { None }
    }

    /// The text of a string; empty for anything else.
    pub fn text(&self) -> &str {
        self.as_str().unwrap_or_default()
    }

    /// The items of a list; none for anything else.
    pub fn items(&self) -> &[Node] {
        if let Value::List(items) = &self.value { items } else { &[] }
    }

    /// The entries of a map; none for anything else.
    pub fn entries(&self) -> impl Iterator<Item = (&String, &Node)> {
        self.as_map().into_iter().flatten()
    }

    pub fn children(&self) -> impl Iterator<Item = &Node> {
        self.items().iter().chain(self.entries().map(|(_, child)| child))
    }

    pub fn children_mut(&mut self) -> Box<dyn Iterator<Item = &mut Node> + '_> {
        match &mut self.value {
            Value::List(items) => Box::new(items.iter_mut()),
            Value::Map(map) => Box::new(map.values_mut()),
            _ => Box::new(std::iter::empty()),
        }
    }

    pub fn get(&self, key: &str) -> Option<&Node> {
        self.as_map()?.get(key)
    }

    pub fn get_mut(&mut self, key: &str) -> Option<&mut Node> {
        if let Value::Map(map) = &mut self.value { map.get_mut(key) } else { None }
    }

    /// The node at a dotted path of plain keys, or null.
    pub fn at(&self, dotted: &str) -> &Node {
        // For text this short, an array is searched faster than a lone character is.
        dotted.split(['.']).try_fold(self, Node::get).unwrap_or(&NULL)
    }

    /// As much of a dotted path as exists: the place to point at for a field that may be absent.
    pub fn nearest(&self, dotted: &str) -> &Node {
        let found = dotted.split('.').try_fold(self, |node, key| node.get(key).ok_or(node));
        found.unwrap_or_else(|deepest| deepest)
    }

    pub fn find(&self, path: &[Step]) -> Option<&Node> {
        path.iter().try_fold(self, |node, step| match step {
            Step::Key(key) => node.get(key),
            Step::Index(index) => node.items().get(*index),
        })
    }

    /// Where in this tree a node was copied from, going by its origin and its content.
    pub fn path_of(&self, copy: &Node) -> Option<Path> {
        let mut found = None;
        self.walk(&mut |path, node| {
            if found.is_none() && node.origin == copy.origin && node == copy {
                found = Some(path.clone());
            }
        });
        found
    }

    pub fn find_mut(&mut self, path: &[Step]) -> Option<&mut Node> {
        path.iter().try_fold(self, |node, step| match (step, &mut node.value) {
            (Step::Key(key), Value::Map(map)) => map.get_mut(key),
            (Step::Index(index), Value::List(items)) => items.get_mut(*index),
            _ => None,
        })
    }

    /// This node as a map. Anything else is replaced by an empty one.
    pub fn make_map(&mut self) -> &mut Map {
        match self.value {
            Value::Map(ref mut map) => map,
            _ => {
                self.value = Map::default().into();
                self.make_map()
            }
        }
    }

    /// This node as a list. Anything else is replaced by an empty one.
    pub fn make_list(&mut self) -> &mut Vec<Node> {
        match self.value {
            Value::List(ref mut items) => items,
            _ => {
                self.value = Value::List(Vec::new());
                self.make_list()
            }
        }
    }

    /// The node at a dotted path of plain keys, made null if it was absent.
    pub fn make(&mut self, dotted: &str) -> &mut Node {
        dotted.split('.').fold(self, |node, key| {
            let absent = Node::new(Value::Null, &node.origin);
            node.make_map().entry(key.to_owned()).or_insert(absent)
        })
    }

    pub fn remove(&mut self, key: &str) -> Option<Node> {
        if let Value::Map(map) = &mut self.value { map.shift_remove(key) } else { None }
    }

    /// Removes the entry that a path ends in, if it ends in a key and that is there.
    pub fn remove_at(&mut self, path: &[Step]) {
        if let Some((Step::Key(key), parent)) = path.split_last()
            && let Some(parent) = self.find_mut(parent)
        {
            parent.remove(key);
        }
    }

    /// Calls `visit` on this node and everything below it.
    pub fn walk<'a>(&'a self, visit: &mut impl FnMut(&Path, &'a Node)) {
        self.walk_from(&mut Path::default(), visit);
    }

    fn walk_from<'a>(&'a self, path: &mut Path, visit: &mut impl FnMut(&Path, &'a Node)) {
        visit(path, self);
        let items = self.items().iter().enumerate().map(|(at, item)| (Step::Index(at), item));
        let entries = self.entries().map(|(key, child)| (Step::Key(key.clone()), child));
        for (step, child) in items.chain(entries) {
            path.0.push(step);
            child.walk_from(path, visit);
            path.0.pop();
        }
    }

    /// Roughly the bytes that a copy takes, for holding copies to a limit.
    pub fn weight(&self) -> usize {
        self.own_weight() + self.children().map(Node::weight).sum::<usize>()
    }

    /// The weight without that of the children.
    pub(super) fn own_weight(&self) -> usize {
        match &self.value {
            Value::Text(text) => 100 + text.len(),
            Value::Map(map) => 200 + map.keys().map(|key| 50 + key.len()).sum::<usize>(),
            _ => 100,
        }
    }

    pub fn depth(&self) -> usize {
        self.children().map(|child| child.depth() + 1).max().unwrap_or(0)
    }

    /// The type, as a message names it.
    pub fn kind(&self) -> &'static str {
        match self.value {
            Value::Null => "null",
            Value::Bool(_) => "a boolean",
            Value::Int(_) => "an integer",
            Value::Float(_) => "a number",
            Value::Text(_) => "a string",
            Value::List(_) => "a list",
            Value::Map(_) => "a map",
        }
    }
}

impl PartialEq for Node {
    fn eq(&self, other: &Self) -> bool {
        match (&self.value, &other.value) {
            // Keys mostly stand in the same order, which spares looking each one up.
            (Value::Map(one), Value::Map(other)) if one.keys().eq(other.keys()) => {
                one.values().eq(other.values())
            }
            (one, other) => one == other,
        }
    }
}

impl Eq for Node {}

impl Hash for Node {
    fn hash<H: Hasher>(&self, state: &mut H) {
        match &self.value {
            Value::Null => {}
            Value::Bool(flag) => flag.hash(state),
            Value::Int(number) => number.hash(state),
            Value::Float(number) => number.to_bits().hash(state),
            Value::Text(text) => text.hash(state),
            Value::List(items) => items.hash(state),
            Value::Map(map) => {
                let hashes = map.iter().map(|entry| FixedState::default().hash_one(entry));
                hashes.fold(0, u64::wrapping_add).hash(state);
            }
        }
    }
}

impl From<bool> for Value {
    fn from(flag: bool) -> Self {
        Self::Bool(flag)
    }
}

impl From<i64> for Value {
    fn from(number: i64) -> Self {
        Self::Int(number)
    }
}

impl From<f64> for Value {
    /// Kubernetes turns YAML into JSON, where `2.0` and `2` are one number.
    fn from(number: f64) -> Self {
        let whole = number.fract() == 0.0 && number.abs() < i64::MAX as f64;
        if whole { Self::Int(number as i64) } else { Self::Float(number) }
    }
}

impl From<String> for Value {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

impl From<Map> for Value {
    fn from(map: Map) -> Self {
        Self::Map(Box::new(map))
    }
}
