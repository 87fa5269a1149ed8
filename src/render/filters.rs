//! The filters that Helm authors reach for, and Jinja's own made aware of placeholders.

use base64::prelude::{BASE64_STANDARD, Engine};
use minijinja::value::{Kwargs, Rest};
use minijinja::{Environment, Error, State, Value, filters as jinja};
use sha2::{Digest, Sha256};

use super::bridge::{raise, to_node, to_value};
use super::output::Output;
use super::slots::{Mode, Piece, Slot, Slots};
use crate::origin::Origin;
use crate::problem::Problem;
use crate::yaml::{self, Node};

pub fn add_to(environment: &mut Environment) {
    environment.add_filter("toyaml", |state: &State, value: &Value| {
        encoded(state, value, |node| {
            let text = yaml::to_yaml(node);
            // The last line break can belong to a block scalar.
            if text.contains('|') && ends_in_line_break(node) {
                text
            } else {
                text.trim_end_matches('\n').to_owned()
            }
        })
    });
    environment.add_filter(
        "tojson",
        |state: &State, value: &Value, indent: Option<usize>, options: Kwargs| {
            let pretty = indent.or(options.get("indent")?).is_some();
            options.assert_all_used()?;
            encoded(state, value, |node| {
                if pretty {
                    yaml::to_pretty_json(node).trim_end().into()
                } else {
                    yaml::to_json(node)
                }
            })
        },
    );
    environment.add_filter("fromyaml", parse);
    environment.add_filter("fromjson", parse);
    environment.add_filter("string", text);
    environment.add_filter("quote", |state: &State, value: &Value| {
        encoded(state, &text(state, value)?.into(), yaml::to_json)
    });
    environment.add_filter("b64encode", |state: &State, value: &Value| {
        text(state, value).map(|it| BASE64_STANDARD.encode(it))
    });
    environment.add_filter("b64decode", |state: &State, value: &Value| {
        let bytes = BASE64_STANDARD.decode(text(state, value)?).ok();
        bytes
            .and_then(|bytes| String::from_utf8(bytes).ok())
            .ok_or_else(|| raise(Problem::new("the value is not base64 of text")))
    });
    environment.add_filter("sha256", |state: &State, value: &Value| -> Result<String, Error> {
        Ok(Sha256::digest(text(state, value)?).iter().map(|byte| format!("{byte:02x}")).collect())
    });
    environment.add_filter("required", |value: Value, message: Option<String>| {
        let missing = value.is_undefined() || value.is_none() || value.as_str() == Some("");
        if missing {
            Err(raise(Problem::new(message.unwrap_or("a required value is not set".into()))))
        } else {
            Ok(value)
        }
    });
    environment.add_filter("dig", |value: Value, path: &str, default: Value| {
        let step =
            |value: Value, key| value.get_attr(key).ok().filter(|found| !found.is_undefined());
        path.split('.').try_fold(value, step).unwrap_or(default)
    });
    environment.add_filter(
        "merge",
        |state: &State, lower: &Value, upper: &Value| -> Result<Value, Error> {
            let mut merged = to_node(state, lower)?;
            crate::values::merge(&mut merged, to_node(state, upper)?);
            Ok(to_value(&merged))
        },
    );
    environment.add_filter(
        "indent",
        |state: &State,
         value: &Value,
         width: Option<usize>,
         first: Option<bool>,
         options: Kwargs| {
            let (width, first) = (width.or(options.get("width")?), first.or(options.get("first")?));
            options.assert_all_used()?;
            indent(state, value, width.unwrap_or(4), first == Some(true))
                .map(Value::from_safe_string)
        },
    );
    environment.add_filter("nindent", |state: &State, value: &Value, width: usize| {
        indent(state, value, width, true).map(|text| Value::from_safe_string(format!("\n{text}")))
    });
    add_jinja_filters(environment);
}

fn add_jinja_filters(environment: &mut Environment) {
    let reading = [
        ("length", Value::from_function(jinja::length)),
        ("count", Value::from_function(jinja::length)),
        ("int", Value::from_function(jinja::int)),
        ("float", Value::from_function(jinja::float)),
        ("split", Value::from_function(jinja::split)),
        ("lines", Value::from_function(jinja::lines)),
        ("format", Value::from_function(jinja::format)),
        ("title", Value::from_function(jinja::title)),
        ("capitalize", Value::from_function(jinja::capitalize)),
    ];
    for (name, filter) in reading {
        environment.add_filter(name, move |state: &mut State, arguments: Rest<Value>| {
            let slots = Slots::of(state)?;
            filter.call(
                state,
                &arguments.iter().map(|argument| slots.reveal(argument)).collect::<Vec<_>>(),
            )
        });
    }
    let rewriting = [
        ("upper", Value::from_function(jinja::upper)),
        ("lower", Value::from_function(jinja::lower)),
        ("replace", Value::from_function(jinja::replace)),
    ];
    for (name, filter) in rewriting {
        environment.add_filter(name, move |state: &mut State, value: Value, rest: Rest<Value>| {
            rewrite(state, &filter, value, &rest)
        });
    }
    let join = Value::from_function(jinja::join);
    environment.add_filter("join", move |state: &mut State, items: Value, rest: Rest<Value>| {
        // Jinja's own would print `True`, and let an undefined item through as nothing.
        let spelt = |item: Value| {
            if item.is_safe() || item.as_object().is_some() {
                Ok(item)
            } else {
                text(state, &item).map(Value::from)
            }
        };
        state.consume_fuel(items.len().unwrap_or(0) as u64)?;
        let items = if items.is_undefined() {
            items
        } else {
            items.try_iter()?.map(spelt).collect::<Result<Vec<_>, _>>()?.into()
        };
        join.call(state, &[&[items], &rest[..]].concat())
    });
}

fn ends_in_line_break(node: &Node) -> bool {
    node.children().last().map_or(node.text().ends_with('\n'), ends_in_line_break)
}

fn text(state: &State, value: &Value) -> Result<String, Error> {
    Slot::of(to_node(state, value)?).text().map_err(raise)
}

/// As a whole value this is the data itself, and inside text it is the data's encoding.
fn encoded(state: &State, value: &Value, encode: impl Fn(&Node) -> String) -> Result<Value, Error> {
    let node = to_node(state, value)?;
    let slot = Slot { text: Some(encode(&node)), node, margin: Some(0) };
    Slots::of(state)?.hold(state, slot).map(Value::from_safe_string)
}

fn parse(state: &State, value: &Value) -> Result<Value, Error> {
    let slots = Slots::of(state)?;
    let parsed = match value.as_str().filter(|_| value.is_safe()) {
        Some(output) => {
            slots.parsed(output, || match slots.sole(output).and_then(|slot| slot.text().ok()) {
                Some(text) => yaml::read_one(&text, &Origin::NOWHERE),
                None => {
                    yaml::only_document(Output::captured(output, &slots).read()?, &Origin::NOWHERE)
                }
            })
        }
        None => yaml::read_one(&text(state, value)?, &Origin::NOWHERE),
    };
    parsed.map(|node| to_value(&node)).map_err(raise)
}

/// Indents the template's own text. A value is only moved, since indenting would change it.
fn indent(state: &State, value: &Value, width: usize, first: bool) -> Result<String, Error> {
    let slots = Slots::of(state)?;
    let hold = |slot: Slot| slots.hold(state, Slot { margin: Some(width), ..slot });
    let output = match value.as_str().filter(|_| value.is_safe()) {
        Some(output) => {
            slots.sole(output).map_or(Ok(output.to_owned()), |slot| hold(Slot::clone(&slot)))?
        }
        None => hold(Slot::of(to_node(state, value)?))?,
    };
    state.consume_fuel(width.saturating_mul(output.lines().count().max(1)) as u64 / 16)?;
    let margin = " ".repeat(width);
    let line = |(number, line): (usize, &str)| {
        let is_indented = (first || number > 0) && line != "\n";
        [if is_indented { &margin } else { "" }, line].concat()
    };
    Ok(output.split_inclusive('\n').enumerate().map(line).collect())
}

/// Applies a filter to a macro's own text and to each value in it, which keeps the two apart.
fn rewrite(
    state: &mut State,
    filter: &Value,
    value: Value,
    rest: &[Value],
) -> Result<Value, Error> {
    let slots = Slots::of(state)?;
    let rest: Vec<Value> = rest.iter().map(|argument| slots.reveal(argument)).collect();
    let apply =
        |state: &mut State, value: Value| filter.call(state, &[&[value], &rest[..]].concat());
    let Some(output) = value.as_str().filter(|_| value.is_safe()) else {
        return apply(state, value);
    };
    let pieces =
        if slots.mode == Mode::Plain { vec![Piece::Text(output)] } else { slots.pieces(output) };
    let mut rewritten = String::new();
    for piece in pieces {
        rewritten += &match piece {
            Piece::Text(literal) => apply(state, literal.into())?.to_string(),
            Piece::Held(slot) => {
                let before = slot.text().map_err(raise)?;
                let after = apply(state, before.as_str().into())?.to_string();
                let changed = Slot {
                    margin: slot.margin,
                    ..Slot::of(Node::new(after.as_str(), &Origin::NOWHERE))
                };
                slots.hold(state, if after == before { Slot::clone(&slot) } else { changed })?
            }
        };
    }
    Ok(Value::from_safe_string(rewritten))
}
