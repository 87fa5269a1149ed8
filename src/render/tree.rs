//! Our trees as the template engine's values, which keep their origins on the way through.

use std::sync::Arc;

use indexmap::IndexMap;
use minijinja::Value;
use minijinja::value::{Enumerator, Object, ObjectRepr};

use crate::support::origin::Origin;
use crate::yaml::{self, Node};

/// A string counts as one more value for each this many bytes.
const BYTES_PER_VALUE: usize = 64;

/// How large a value is once it is written out. A list that holds another twice counts it twice.
#[derive(Clone, Copy, Debug, Default)]
pub struct Size {
    pub values: usize,
    pub depth: usize,
    /// Whether it is or holds a namespace, a loop, a macro or an imported file.
    pub has_engine_object: bool,
}

impl Size {
    pub fn of_scalar(text: &str) -> Self {
        Self { values: 1 + text.len() / BYTES_PER_VALUE, ..Self::default() }
    }

    pub fn add_member(&mut self, member: Self) {
        self.values += member.values;
        self.depth = self.depth.max(member.depth + 1);
        self.has_engine_object |= member.has_engine_object;
    }
}

/// A map or a list that knows its size, and where it and its children were written.
#[derive(Debug)]
pub struct ValueTree {
    children: Children,
    pub size: Size,
    pub origin: Origin,
    pub child_origins: Vec<Origin>,
}

#[derive(Debug)]
enum Children {
    List(Vec<Value>),
    Map(IndexMap<Arc<str>, Value, foldhash::fast::RandomState>),
}

impl ValueTree {
    /// A list that a template built.
    pub fn list(items: Vec<Value>, size: Size) -> Value {
        let children = Children::List(items);
        Value::from_object(Self { children, size, origin: Origin::NOWHERE, child_origins: vec![] })
    }
}

impl Object for ValueTree {
    fn repr(self: &Arc<Self>) -> ObjectRepr {
        match self.children {
            Children::List(_) => ObjectRepr::Seq,
            Children::Map(_) => ObjectRepr::Map,
        }
    }

    fn get_value(self: &Arc<Self>, key: &Value) -> Option<Value> {
        match &self.children {
            Children::List(items) => items.get(key.as_usize()?).cloned(),
            Children::Map(entries) => entries.get(key.as_str()?).cloned(),
        }
    }

    fn enumerate(self: &Arc<Self>) -> Enumerator {
        match &self.children {
            Children::List(items) => Enumerator::Seq(items.len()),
            Children::Map(entries) => Enumerator::Values(entries.keys().map(Value::from).collect()),
        }
    }

    fn enumerator_len(self: &Arc<Self>) -> Option<usize> {
        Some(match &self.children {
            Children::List(items) => items.len(),
            Children::Map(entries) => entries.len(),
        })
    }
}

pub fn to_value(node: &Node) -> Value {
    let mut size = Size::of_scalar("");
    let mut member = |key: &str, child: &Node| {
        let value = to_value(child);
        match value.downcast_object_ref::<ValueTree>() {
            Some(tree) => size.add_member(tree.size),
            None => size.add_member(Size::of_scalar(child.text())),
        }
        size.values += key.len() / BYTES_PER_VALUE;
        value
    };
    let children = match &node.value {
        yaml::Value::Null => return Value::from(()),
        yaml::Value::Bool(flag) => return Value::from(*flag),
        yaml::Value::Int(number) => return Value::from(*number),
        yaml::Value::Float(number) => return Value::from(*number),
        yaml::Value::Text(text) => return Value::from(text),
        yaml::Value::List(items) => Children::List(items.iter().map(|it| member("", it)).collect()),
        yaml::Value::Map(map) => Children::Map(
            map.iter().map(|(key, child)| (key.as_str().into(), member(key, child))).collect(),
        ),
    };
    let child_origins = node.children().map(|child| child.origin.clone()).collect();
    Value::from_object(ValueTree { children, size, origin: node.origin.clone(), child_origins })
}

/// Whether both are the very same part of one tree, and not merely equal.
pub fn is_same_tree(one: &Value, other: &Value) -> bool {
    let trees = one.downcast_object_ref::<ValueTree>().zip(other.downcast_object_ref());
    trees.is_some_and(|(one, other)| std::ptr::eq(one, other))
}
