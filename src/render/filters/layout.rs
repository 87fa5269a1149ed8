//! `indent`, `nindent` and `join`, which arrange text and leave the values in it as they are.

use minijinja::value::Kwargs;
use minijinja::{Environment, Error, State, Value};

use crate::render::convert::{to_node, to_text};
use crate::render::errors::undefined;
use crate::render::joining::Joining;
use crate::render::run::{TemplateRun, pay_for_bytes};
use crate::render::slots::{Piece, Slot, indent_later_lines};

pub fn add_to(environment: &mut Environment) {
    environment.add_filter("indent", jinja_indent);
    environment.add_filter("nindent", |state: &State, value: &Value, width: usize| {
        indent(state, value, width, LineStart::OnNewLine)
    });
    environment.add_filter("join", join);
}

/// What becomes of the first line.
#[derive(Clone, Copy)]
enum LineStart {
    InPlace,
    Indented,
    OnNewLine,
}

fn jinja_indent(
    state: &State,
    value: &Value,
    width: Option<usize>,
    first: Option<bool>,
    named: Kwargs,
) -> Result<Value, Error> {
    let width = width.or(named.get("width")?).unwrap_or(4);
    let first = first.or(named.get("first")?).unwrap_or(false);
    named.assert_all_used()?;
    indent(state, value, width, if first { LineStart::Indented } else { LineStart::InPlace })
}

fn indent(state: &State, value: &Value, width: usize, start: LineStart) -> Result<Value, Error> {
    let run = TemplateRun::of(state)?;
    let marked = match run.marks_of(value) {
        Some(marked) => marked.to_string(),
        None => run.hold(state, Slot::of(to_node(state, value)?))?,
    };
    let plain = match value.as_str() {
        Some(_) => to_text(state, value)?,
        None => run.plain_text(state, &marked)?,
    };
    pay_for_bytes(state, width.saturating_mul(4 * (plain.matches('\n').count() + 1)))?;
    let lay_out = |text: &str| {
        // As in Jinja, the last line break goes, and an empty line gets no margin.
        let text = text.strip_suffix('\n').unwrap_or(text);
        let margin = if text.is_empty() || text.starts_with('\n') { 0 } else { width };
        let before = match start {
            LineStart::InPlace => String::new(),
            LineStart::Indented => " ".repeat(margin),
            LineStart::OnNewLine => format!("\n{}", " ".repeat(margin)),
        };
        before + &indent_later_lines(text, width)
    };
    Ok(run.remember(&lay_out(&plain), &lay_out(&move_values(state, &marked, width)?)))
}

/// Notes on each value of several lines how far it has been indented.
fn move_values(state: &State, marked: &str, width: usize) -> Result<String, Error> {
    TemplateRun::of(state)?.with(|record| {
        let is_sole = record.slots.sole(marked).is_some();
        let (mut moved, mut rest) = (String::with_capacity(marked.len()), marked);
        while let Some((piece, after)) = record.slots.first_piece(rest) {
            rest = after;
            match piece {
                Piece::Held { slot, .. } if is_sole || slot.line_breaks() > 0 => {
                    let mut slot = slot.clone();
                    slot.indent += width;
                    slot.lines_up |= is_sole;
                    if rest.is_empty() {
                        drop_last_line_break(&mut slot);
                    }
                    pay_for_bytes(state, slot.weight())?;
                    moved += &record.slots.hold(slot);
                }
                Piece::Held { placeholder: text, .. } | Piece::Written(text) => moved += text,
            }
        }
        Ok(moved)
    })
}

/// Only from the value as part of a text. As a whole value, it keeps its line break.
fn drop_last_line_break(slot: &mut Slot) {
    if let Some(shorter) = slot.any_text().strip_suffix('\n').map(str::to_owned) {
        slot.spelling = Some(shorter);
    }
}

/// Jinja's own would spell a boolean `True`, and let an undefined item through as nothing.
fn join(
    state: &State,
    items: &Value,
    separator: Option<Value>,
    attribute: Option<&str>,
    named: Kwargs,
) -> Result<Value, Error> {
    let separator = separator.or(named.get("d")?).unwrap_or("".into());
    let attribute = attribute.or(named.get("attribute")?);
    named.assert_all_used()?;
    if items.is_undefined() {
        return Err(undefined());
    }
    let mut all = Vec::new();
    for item in items.try_iter()?.checked() {
        let mut item = item?;
        for key in attribute.into_iter().flat_map(|path| path.split('.')) {
            item = item.get_attr(key)?;
        }
        state.consume_fuel(1)?;
        all.push(item);
    }
    join_items(state, all, &separator)
}

/// `", ".join(items)`, which keeps Jinja's spelling of what is not a string.
pub fn join_method(state: &State, separator: &Value, items: &Value) -> Result<Value, Error> {
    let mut all = Vec::new();
    for item in items.try_iter()?.checked() {
        let item = item?;
        state.consume_fuel(1)?;
        all.push(if item.as_str().is_some() { item } else { item.to_string().into() });
    }
    join_items(state, all, separator)
}

pub fn join_items(state: &State, items: Vec<Value>, separator: &Value) -> Result<Value, Error> {
    let mut operands = Vec::from_iter(items.into_iter().flat_map(|item| [item, separator.clone()]));
    operands.pop();
    let mut plain = String::new();
    for operand in &operands {
        plain += &part_text(state, operand)?;
    }
    let run = TemplateRun::of(state)?;
    let mut marks = operands.iter().filter_map(|operand| run.marks_of(operand));
    let keeps_marks = marks.any(|it| run.with(|record| record.slots.is_template_text(&it)));
    let separator = if operands.len() > 1 { Some(part_text(state, separator)?) } else { None };
    Joining { operands: &operands, plain: plain.into(), separator, keeps_marks }.finish(state)
}

fn part_text(state: &State, part: &Value) -> Result<String, Error> {
    let text = if part.as_object().is_some() { part.to_string() } else { to_text(state, part)? };
    pay_for_bytes(state, text.len())?;
    Ok(text)
}
