//! Filters and methods that change text, such as `trim` and `replace`.
//!
//! The result is always the string that Jinja gives. For a macro's output, marked text must be found
//! that reads as that string, so that the values in it stay what they are. With `mode` set to `0755`:
//!
//! ```text
//! marked text          filter                          found by       new marked text
//! mode: ⟦0755⟧         upper                           each piece     MODE: ⟦0755⟧
//! \nmode: ⟦0755⟧\n     trim                            cutting        mode: ⟦0755⟧
//! app: ⟦web⟧           replace("p: w", "p: W")         writing out    app: Web
//! ```

use minijinja::value::{Kwargs, Rest, ValueOrKwargs, from_args};
use minijinja::{Environment, Error, State, Value, filters as jinja};
use minijinja_contrib::pycompat::unknown_method_callback as python_method;

use crate::origin::Origin;
use crate::problem::Problem;
use crate::render::errors::{raise, undefined};
use crate::render::run::{Run, pay_for_bytes};
use crate::render::slots::{Form, Piece, Slot};
use crate::yaml;

const METHODS: [&str; 8] =
    ["upper", "lower", "title", "capitalize", "replace", "strip", "lstrip", "rstrip"];

type Change<'a> = &'a mut dyn FnMut(&mut State, &str) -> Result<String, Error>;

pub fn add_to(environment: &mut Environment) {
    let filters = [
        ("upper", Value::from_function(jinja::upper)),
        ("lower", Value::from_function(jinja::lower)),
        ("title", Value::from_function(jinja::title)),
        ("capitalize", Value::from_function(jinja::capitalize)),
        ("trim", Value::from_function(jinja::trim)),
        ("replace", Value::from_function(replace)),
    ];
    for (name, filter) in filters {
        environment.add_filter(name, move |state: &mut State, all: Rest<ValueOrKwargs>| {
            let mut arguments = all.into_values();
            let value = arguments.first().cloned().unwrap_or_default();
            if Run::of(state)?.marks_of(&value).is_none() {
                return filter.call(state, &arguments);
            }
            rewrite(state, &value, &mut |state, text| {
                arguments[0] = text.into();
                Ok(filter.call(state, &arguments)?.to_string())
            })
        });
    }
    environment.set_unknown_method_callback(|state, value, name, arguments| {
        if !METHODS.contains(&name) || Run::of(state)?.marks_of(value).is_none() {
            return python_method(state, value, name, arguments);
        }
        rewrite(state, value, &mut |state, text| {
            Ok(python_method(state, &text.into(), name, arguments)?.to_string())
        })
    });
}

/// Jinja's `replace` is public only without its `count`.
fn replace(state: &State, arguments: Rest<ValueOrKwargs>) -> Result<String, Error> {
    let arguments = arguments.into_values();
    if arguments.iter().any(Value::is_undefined) {
        return Err(undefined());
    }
    let (text, from, to, count, named): (String, String, String, Option<i64>, Kwargs) =
        from_args(&arguments)?;
    let count = count.or(named.get("count")?).and_then(|count| usize::try_from(count).ok());
    named.assert_all_used()?;
    let matches = text.matches(&from).take(count.unwrap_or(usize::MAX)).count();
    pay_for_bytes(state, matches.saturating_mul(to.len()))?;
    Ok(text.replacen(&from, &to, matches))
}

/// Changes a string that has marked text behind it.
pub fn rewrite(state: &mut State, value: &Value, change: Change) -> Result<Value, Error> {
    let run = Run::of(state)?;
    let Some(marked) = run.marks_of(value) else {
        return Ok(change(state, &value.to_string())?.into());
    };
    let before = run.plain_text(state, &marked)?;
    let wanted = change(state, &before)?;
    let seen = if value.is_safe() || value.as_str() == Some(&before) {
        wanted.clone()
    } else {
        change(state, &value.to_string())?
    };
    if wanted == before {
        return Ok(run.remember(&seen, &marked));
    }
    let parts = parts_of(&run, &marked);
    let mut attempts = vec![each_part(state, &parts, change)?];
    if let Some(start) = before.find(&wanted) {
        attempts.push(cut(&parts, start..start + wanted.len()));
    }
    // On one line, the result is most likely a name, and is best kept as a string.
    let is_one_line = !wanted.trim().contains('\n') && !wanted.contains(": ");
    if !is_one_line {
        attempts.push(each_part(state, &with_ordinary_values_written(&parts), change)?);
    }
    for attempt in attempts {
        if attempt.iter().map(Part::plain_text).collect::<String>() == wanted {
            return Ok(run.remember(&seen, &hold_all(state, &run, attempt)?));
        }
    }
    if is_one_line || parts.iter().all(|part| matches!(part, Part::Held(_))) {
        return Ok(seen.into());
    }
    let message = "the change reaches across a value and the YAML around it, so it is unclear what the value becomes";
    Err(raise(
        Problem::new(message)
            .help("change the value before it is printed, or add `| string` first to get a string"),
    ))
}

#[derive(Clone)]
enum Part {
    Written(String),
    Held(Slot),
}

impl Part {
    fn plain_text(&self) -> String {
        match self {
            Self::Written(text) => text.clone(),
            Self::Held(slot) => slot.plain_text().into_owned(),
        }
    }
}

fn parts_of(run: &Run, marked: &str) -> Vec<Part> {
    let part = |piece: Piece| match piece {
        Piece::Written(text) => Part::Written(text.to_owned()),
        Piece::Held { slot, .. } => Part::Held(slot.clone()),
    };
    run.with(|record| record.slots.pieces(marked).map(part).collect())
}

fn hold_all(state: &State, run: &Run, parts: Vec<Part>) -> Result<String, Error> {
    let mut marked = String::new();
    for part in parts {
        marked += &match part {
            Part::Written(text) => text,
            Part::Held(slot) => run.hold(state, slot)?,
        };
    }
    Ok(marked)
}

fn each_part(state: &mut State, parts: &[Part], change: Change) -> Result<Vec<Part>, Error> {
    let mut changed = Vec::new();
    for part in parts {
        changed.push(match part {
            Part::Written(text) => Part::Written(change(state, text)?),
            Part::Held(slot) => Part::Held(respelt(slot, &change(state, &slot.any_text())?)),
        });
    }
    Ok(changed)
}

/// The parts that lie within these bytes of the plain text.
fn cut(parts: &[Part], kept: std::ops::Range<usize>) -> Vec<Part> {
    let (mut inside, mut offset) = (Vec::new(), 0);
    for part in parts {
        let text = part.plain_text();
        let within = |position: usize| position.saturating_sub(offset).min(text.len());
        let remainder = &text[within(kept.start)..within(kept.end)];
        match part {
            _ if remainder == text => inside.push(part.clone()),
            _ if remainder.is_empty() => {}
            Part::Written(_) => inside.push(Part::Written(remainder.to_owned())),
            Part::Held(slot) => {
                inside.push(Part::Held(Slot { indent: 0, ..respelt(slot, remainder) }))
            }
        }
        offset += text.len();
    }
    inside
}

/// Makes a name or a number part of the text around it, since YAML reads it back as it is.
fn with_ordinary_values_written(parts: &[Part]) -> Vec<Part> {
    let mut merged: Vec<Part> = Vec::new();
    for part in parts {
        let text = part.plain_text();
        let is_ordinary = |slot: &Slot| {
            text.chars().all(|it| it.is_ascii_alphanumeric() || "-_./".contains(it))
                && yaml::to_yaml(&slot.node).trim_end() == text
        };
        match (part, merged.last_mut()) {
            (Part::Held(slot), _) if !is_ordinary(slot) => merged.push(part.clone()),
            (_, Some(Part::Written(before))) => *before += &text,
            _ => merged.push(Part::Written(text)),
        }
    }
    merged
}

/// The slot with other text. Changed YAML or JSON still stands for data, and anything else is a string.
fn respelt(slot: &Slot, text: &str) -> Slot {
    if slot.any_text() == text {
        return slot.clone();
    }
    let moved = Slot { indent: slot.indent, lines_up: slot.lines_up, ..Slot::of_text(text) };
    let data = match slot.form {
        Form::Quoted | Form::Encoded => yaml::read(text, &Origin::NOWHERE).unwrap_or_default(),
        Form::AsGiven | Form::Joined { .. } => return Slot { form: slot.form.clone(), ..moved },
    };
    match <[yaml::Node; 1]>::try_from(data) {
        Ok([node]) if node.kind() == slot.node.kind() => {
            Slot { node, form: slot.form.clone(), spelling: Some(text.to_owned()), ..moved }
        }
        _ => moved,
    }
}
