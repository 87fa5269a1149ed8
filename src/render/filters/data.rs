//! Filters for maps and lists.

use minijinja::value::{Rest, ValueKind};
use minijinja::{Environment, Error, State, Value, filters as jinja};

use crate::render::convert::{to_node, to_text};
use crate::render::errors::refuse;
use crate::render::tree::to_value;

pub fn add_to(environment: &mut Environment) {
    environment.add_filter("required", required);
    environment.add_filter("dig", dig);
    environment.add_filter("merge", merge);
    environment.add_filter("chain", chain);
    environment.add_filter("pick", |state: &State, map: &Value, keys: Rest<Value>| {
        let keys = key_names(state, &keys)?;
        keep_entries(state, map, |key| keys.contains(key))
    });
    environment.add_filter("omit", |state: &State, map: &Value, keys: Rest<Value>| {
        let keys = key_names(state, &keys)?;
        keep_entries(state, map, |key| !keys.contains(key))
    });
}

fn required(value: Value, message: Option<String>) -> Result<Value, Error> {
    if value.is_undefined() || value.is_none() || value.as_str() == Some("") {
        return Err(refuse(message.unwrap_or("a required value is not set".into())));
    }
    Ok(value)
}

fn dig(mut value: Value, path: &str, default: Value) -> Value {
    for key in path.split('.') {
        match value.get_attr(key) {
            Ok(found) if !found.is_undefined() => value = found,
            _ => return default,
        }
    }
    value
}

fn merge(state: &State, lower: &Value, upper: &Value) -> Result<Value, Error> {
    let mut merged = to_node(state, lower)?;
    crate::render::values::merge(&mut merged, to_node(state, upper)?);
    Ok(to_value(&merged))
}

/// Jinja's own only points at its parts, so a loop could build an endlessly long chain of chains.
fn chain(state: &State, first: Value, others: Rest<Value>) -> Result<Value, Error> {
    let chained = jinja::chain(state, first, others)?;
    if chained.kind() != ValueKind::Map {
        return Ok(Value::make_object_iterable(chained, |all| {
            Box::new(all.try_iter().into_iter().flatten())
        }));
    }
    let pairs = chained.as_object().and_then(|map| map.try_iter_pairs());
    Ok(Value::from_pairs(pairs.into_iter().flatten()))
}

/// Keys are given one by one, or as a list.
fn key_names(state: &State, arguments: &[Value]) -> Result<indexmap::IndexSet<String>, Error> {
    let mut names = indexmap::IndexSet::new();
    for argument in arguments {
        if argument.as_object().is_none() {
            names.insert(to_text(state, argument)?);
            continue;
        }
        for key in argument.try_iter()? {
            names.insert(to_text(state, &key)?);
        }
    }
    Ok(names)
}

fn keep_entries(state: &State, map: &Value, keep: impl Fn(&str) -> bool) -> Result<Value, Error> {
    let mut node = to_node(state, map)?;
    if node.as_map().is_none() {
        return Err(refuse(format!("`pick` and `omit` take a map, and this is {}", node.kind())));
    }
    node.make_map().retain(|key, _| keep(key));
    Ok(to_value(&node))
}
