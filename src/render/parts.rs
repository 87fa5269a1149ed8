//! Marked text taken apart, for the filters and operators that make new text out of it.
//!
//! Only what the template itself says may become YAML syntax, and a value never does. Where a filter
//! cannot keep the two apart, its result is flattened. That is Jinja's string, which a template can
//! compare, hash or quote, but cannot print where Jinja would have had it read as YAML.

use std::borrow::Cow;

use minijinja::value::ValueKind;
use minijinja::{Error, State, Value};

use super::convert::to_node;
use super::run::{TemplateRun, pay_for_bytes};
use super::slots::{Form, Piece, Slot};
use crate::yaml;

#[derive(Clone)]
pub enum Part {
    Written(String),
    Held(Slot),
}

impl Part {
    pub fn plain_text(&self) -> Cow<'_, str> {
        match self {
            Self::Written(text) => Cow::Borrowed(text),
            Self::Held(slot) => slot.plain_text(),
        }
    }

    pub fn is_written(&self) -> bool {
        matches!(self, Self::Written(_))
    }

    /// Whether YAML would read its plain text as the very same thing, as it does a name or a number.
    pub fn reads_back(&self) -> bool {
        let Self::Held(slot) = self else { return true };
        let text = slot.any_text();
        match slot.form {
            Form::Flattened { reads_back } => reads_back,
            _ if slot.is_encoded() => true,
            _ => {
                text.chars().all(|it| it.is_ascii_alphanumeric() || "-_./:=".contains(it))
                    && yaml::to_yaml(&slot.node).trim_end() == text
            }
        }
    }
}

pub fn parts_of(state: &State, marked: &str) -> Result<Vec<Part>, Error> {
    let run = TemplateRun::of(state)?;
    run.pay_for_values(state, marked)?;
    let part = |piece: Piece| match piece {
        Piece::Written(text) => Part::Written(text.to_owned()),
        Piece::Held { slot, .. } => Part::Held(slot.clone()),
    };
    Ok(run.with(|record| record.slots.pieces(marked).map(part).collect()))
}

/// What an argument is once a filter has put it into a macro's output.
pub fn parts_to_insert(state: &State, argument: &Value) -> Result<Vec<Part>, Error> {
    let run = TemplateRun::of(state)?;
    match run.draft_of(argument).or_else(|| run.marks_of(argument)) {
        Some(marked) => parts_of(state, &marked),
        None => Ok(vec![Part::Held(Slot::of(to_node(state, argument)?))]),
    }
}

/// The marked text for these parts.
pub fn hold_all(state: &State, parts: Vec<Part>) -> Result<String, Error> {
    let (run, mut marked) = (TemplateRun::of(state)?, String::new());
    for part in parts {
        marked += &match part {
            Part::Written(text) => text,
            Part::Held(slot) => run.hold(state, slot)?,
        };
    }
    pay_for_bytes(state, marked.len())?;
    Ok(marked)
}

/// Notes on the strings in `result` that they are flattened, if any of `sources` was YAML.
pub fn flatten(state: &State, result: Value, sources: &[Value]) -> Result<Value, Error> {
    let run = TemplateRun::of(state)?;
    let sources = Vec::from_iter(sources.iter().flat_map(with_named_arguments));
    let is_yaml = |marked: &str| run.with(|record| record.slots.holds_yaml(marked));
    let is_from_yaml = sources.iter().filter_map(|it| run.marks_of(it)).any(|it| is_yaml(&it));
    // `"tier: %s" | format(x)` is a string like any other, until it is added to a macro's output.
    let is_from_draft =
        sources.first().and_then(|it| run.draft_of(it)).is_some_and(|draft| is_yaml(&draft));
    if !is_from_yaml && !is_from_draft {
        return Ok(result);
    }
    let mut reads_back = true;
    for source in sources.iter().filter(|source| !source.is_undefined()) {
        reads_back &= parts_to_insert(state, source)?.iter().all(Part::reads_back);
    }
    each_string(&result, &|text| {
        let slot = Slot { form: Form::Flattened { reads_back }, ..Slot::of_text(text) };
        let marked = run.hold(state, slot)?;
        Ok(if is_from_yaml { run.remember(text, &marked) } else { run.draft(text.into(), &marked) })
    })
}

fn with_named_arguments(argument: &Value) -> Vec<Value> {
    match argument.as_object() {
        Some(named) if argument.is_kwargs() => {
            named.try_iter_pairs().into_iter().flatten().map(|(_, it)| it).collect()
        }
        _ => vec![argument.clone()],
    }
}

fn each_string(
    value: &Value,
    change: &dyn Fn(&str) -> Result<Value, Error>,
) -> Result<Value, Error> {
    match value.kind() {
        ValueKind::String => change(value.as_str().unwrap_or_default()),
        ValueKind::Seq | ValueKind::Iterable => {
            value.try_iter()?.map(|item| each_string(&item, change)).collect()
        }
        _ => Ok(value.clone()),
    }
}
