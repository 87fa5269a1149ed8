//! From the template engine's values to our trees, and printing them.

use minijinja::value::ValueKind;
use minijinja::{Error, State, Value};

use super::errors::{raise, refuse, undefined};
use super::run::{TemplateRun, pay_for_bytes};
use super::slots::{Form, Slot};
use super::tree::ValueTree;
use crate::support::origin::Origin;
use crate::yaml::{self, MAX_DEPTH, Map, Node};

/// What `{{ value }}` does.
pub fn print(out: &mut minijinja::Output, state: &mut State, value: &Value) -> Result<(), Error> {
    // Only an `if` with no `else` gets this far undefined.
    if value.is_undefined() {
        return Ok(());
    }
    let run = TemplateRun::of(state)?;
    if let Some(draft) = run.draft_of(value) {
        // A line break that the template wrote with a margin after it lays out the YAML around it.
        if draft.contains("\n ") {
            run.pay_for_values(state, &draft)?;
            return Ok(out.write_str(&draft)?);
        }
        if run.marks_of(value).is_none() && run.with(|record| record.slots.holds_yaml(&draft)) {
            run.pay_for_values(state, &draft)?;
            let slot = Slot { form: Form::Literal { draft }, ..Slot::of(to_node(state, value)?) };
            return Ok(out.write_str(&run.hold(state, slot)?)?);
        }
    }
    match run.marks_of(value) {
        Some(marked) => {
            // Captured output passes here once, and a remembered string any number of times.
            if !value.is_safe() {
                run.pay_for_values(state, &marked)?;
            }
            out.write_str(&marked)?;
        }
        None => out.write_str(&run.hold(state, Slot::of(to_node(state, value)?))?)?,
    }
    Ok(())
}

/// A scalar as text. A boolean is `true` as in YAML, where Jinja would spell it `True`.
pub fn to_text(state: &State, value: &Value) -> Result<String, Error> {
    match value.as_str() {
        Some(marked) if value.is_safe() => TemplateRun::of(state)?.plain_text(state, marked),
        Some(text) => Ok(text.to_owned()),
        None => Ok(Slot::of(to_node(state, value)?).text().map_err(raise)?.into_owned()),
    }
}

/// Nodes that a template computed have no origin until they are placed in its output.
pub fn to_node(state: &State, value: &Value) -> Result<Node, Error> {
    convert(state, value, 0)
}

fn convert(state: &State, value: &Value, depth: usize) -> Result<Node, Error> {
    if depth > MAX_DEPTH {
        return Err(refuse(format!("the value nests past the limit of {MAX_DEPTH} levels")));
    }
    // One list can hold another many times over, so every node is paid for.
    state.consume_fuel(1)?;
    let converted: yaml::Value = match value.kind() {
        ValueKind::None => yaml::Value::Null,
        ValueKind::Bool => value.is_true().into(),
        ValueKind::Number => match (value.as_i64(), f64::try_from(value.clone())) {
            (Some(whole), _) => whole.into(),
            (None, Ok(number)) if number.is_finite() && !value.is_integer() => number.into(),
            _ => return Err(refuse("the number is too large for Kubernetes")),
        },
        ValueKind::String => string(state, value)?.into(),
        ValueKind::Seq | ValueKind::Iterable => {
            let mut items = Vec::new();
            for item in value.try_iter()?.checked() {
                items.push(convert(state, &item?, depth + 1)?);
            }
            yaml::Value::List(items)
        }
        ValueKind::Map => {
            let mut map = Map::with_capacity_and_hasher(value.len().unwrap_or(0), <_>::default());
            for key in value.try_iter()? {
                let name =
                    if key.as_str().is_some() { string(state, &key) } else { to_text(state, &key) };
                map.insert(name?, convert(state, &value.get_item(&key)?, depth + 1)?);
            }
            map.into()
        }
        ValueKind::Undefined => return Err(undefined()),
        _ => {
            return Err(refuse("this is not data that YAML can hold; is a call missing its `()`?"));
        }
    };
    let mut node = Node::new(converted, &Origin::NOWHERE);
    if let Some(tree) = value.downcast_object_ref::<ValueTree>() {
        node.origin = tree.origin.clone();
        for (child, origin) in node.children_mut().zip(&tree.child_origins) {
            child.origin = origin.clone();
        }
    }
    Ok(node)
}

/// A string as data. What `quote` put around it is syntax, and no part of it.
fn string(state: &State, value: &Value) -> Result<String, Error> {
    let text = to_text(state, value)?;
    pay_for_bytes(state, text.len())?;
    if text.starts_with('"')
        && let Some(slot) = TemplateRun::of(state)?.slot_of(value)
        && slot.form == Form::Quoted
    {
        return Ok(slot.node.text().to_owned());
    }
    Ok(text)
}
