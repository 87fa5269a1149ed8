//! Between our trees and the template engine's values, keeping origins on the way through.

use std::sync::Arc;

use indexmap::IndexMap;
use minijinja::value::{Enumerator, Object, ObjectRepr, ValueKind};
use minijinja::{Error, ErrorKind, State, Value};

use super::slots::Slots;
use crate::origin::Origin;
use crate::problem::Problem;
use crate::yaml::{self, MAX_DEPTH, Map, Node};

/// A map or a list that remembers where it and its children were written.
#[derive(Debug)]
struct Tree {
    children: Children,
    origin: Origin,
    origins: Vec<Origin>,
}

#[derive(Debug)]
enum Children {
    List(Vec<Value>),
    Map(IndexMap<String, Value, foldhash::fast::RandomState>),
}

impl Object for Tree {
    fn repr(self: &Arc<Self>) -> ObjectRepr {
        if let Children::List(_) = self.children { ObjectRepr::Seq } else { ObjectRepr::Map }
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
    let children = match &node.value {
        yaml::Value::Null => return Value::from(()),
        yaml::Value::Bool(flag) => return Value::from(*flag),
        yaml::Value::Int(number) => return Value::from(*number),
        yaml::Value::Float(number) => return Value::from(*number),
        yaml::Value::Text(text) => return Value::from(text),
        yaml::Value::List(items) => Children::List(items.iter().map(to_value).collect()),
        yaml::Value::Map(map) => {
            Children::Map(map.iter().map(|(key, child)| (key.clone(), to_value(child))).collect())
        }
    };
    let origins = node.children().map(|child| child.origin.clone()).collect();
    Value::from_object(Tree { children, origin: node.origin.clone(), origins })
}

/// Nodes that a template computed have no origin until they are placed in its output.
pub fn to_node(state: &State, value: &Value) -> Result<Node, Error> {
    convert(state, value, 0)
}

fn convert(state: &State, value: &Value, depth: usize) -> Result<Node, Error> {
    let refuse = |message: &str| Err(raise(Problem::new(message)));
    if depth > MAX_DEPTH {
        return refuse(&format!("the value nests past the limit of {MAX_DEPTH} levels"));
    }
    // One list can hold another many times over, so every node is paid for.
    state.consume_fuel(1 + value.as_str().map_or(0, str::len) as u64 / 64)?;
    let child = |value: Result<Value, Error>| convert(state, &value?, depth + 1);
    let converted: yaml::Value = match value.kind() {
        ValueKind::None => yaml::Value::Null,
        ValueKind::Bool => value.is_true().into(),
        ValueKind::Number => match (value.as_i64(), f64::try_from(value.clone())) {
            (Some(whole), _) => whole.into(),
            (None, Ok(number)) if number.is_finite() && !value.is_integer() => number.into(),
            _ => return refuse("the number is too large for Kubernetes"),
        },
        ValueKind::String if value.is_safe() => Slots::of(state)?.reveal(value).to_string().into(),
        ValueKind::String => value.as_str().unwrap_or_default().into(),
        ValueKind::Seq | ValueKind::Iterable => {
            yaml::Value::List(value.try_iter()?.checked().map(child).collect::<Result<_, _>>()?)
        }
        ValueKind::Map => {
            let entry = |key: Value| {
                let name = super::slots::Slot::of(child(Ok(key.clone()))?).text().map_err(raise)?;
                Ok((name, child(value.get_item(&key))?))
            };
            value.try_iter()?.map(entry).collect::<Result<Map, Error>>()?.into()
        }
        ValueKind::Undefined => {
            return Err(Error::new(
                ErrorKind::UndefinedError,
                "an argument or a member is undefined",
            ));
        }
        _ => return refuse("this is not data that YAML can hold; is a call missing its `()`?"),
    };
    let mut node = Node::new(converted, &Origin::NOWHERE);
    if let Some(tree) = value.downcast_object_ref::<Tree>() {
        node.origin = tree.origin.clone();
        node.children_mut()
            .zip(&tree.origins)
            .for_each(|(child, origin)| child.origin = origin.clone());
    }
    Ok(node)
}

/// Carries one of our problems through the engine whole.
pub fn raise(problem: Problem) -> Error {
    Error::from(ErrorKind::InvalidOperation).with_source(problem)
}
