//! What the calls that `hooks.rs` adds to a template do.

use minijinja::value::ValueKind;
use minijinja::{Environment, Error, State, Value};

use super::joining::{Joining, may_add_syntax};
use super::limits;
use super::parts::flatten;
use super::run::TemplateRun;
use super::slots::Form;

pub fn add_to(environment: &mut Environment) {
    environment.add_filter("_built_", built);
    environment.add_function("_built_", built);
    environment.add_function("_literal_", |state: &State, text: &str| {
        TemplateRun::of(state).map(|run| run.literal(text))
    });
    environment.add_function("_operand_", operand);
    environment.add_function("_joined_", joined);
    environment.add_function("_repeated_", repeated);
    environment.add_function("_sliced_", |state: &State, result: Value| {
        let whole = TemplateRun::of(state)?.take_operands(1);
        built(state, flatten(state, result, &whole)?)
    });
    environment.add_function("_stored_", limits::storable);
    environment.add_filter("_clock_", |state: &State, value: Value| {
        limits::check_time(&*TemplateRun::of(state)?).map(|()| value)
    });
}

/// Sees what a call, a filter, a slice or a literal gave, before the template does.
fn built(state: &State, value: Value) -> Result<Value, Error> {
    let run = TemplateRun::of(state)?;
    limits::check_time(&run)?;
    limits::bounded(state, run.revealed(state, value)?)
}

/// Keeps an operand for the call around its operator, which is given only the result.
fn operand(state: &State, value: Value) -> Result<Value, Error> {
    let run = TemplateRun::of(state)?;
    let value = run.revealed(state, value)?;
    run.with(|record| record.operands.push(value.clone()));
    Ok(value)
}

/// Sees the result of a chain of `~` or of `+`.
fn joined(state: &State, result: Value, count: usize) -> Result<Value, Error> {
    let operands = TemplateRun::of(state)?.take_operands(count);
    if result.as_str().is_none() {
        return built(state, result);
    }
    join(state, result, &operands)
}

/// Sees the result of a chain of `*`.
fn repeated(state: &State, result: Value, count: usize) -> Result<Value, Error> {
    let run = TemplateRun::of(state)?;
    let mut operands = run.take_operands(count);
    operands.retain(|it| run.marks_of(it).is_some() || may_add_syntax(&run, it));
    let length = |value: &Value| value.as_str().map_or(0, str::len);
    let Some(once) = operands.pop() else { return built(state, result) };
    let times = length(&result).checked_div(length(&once)).unwrap_or(0);
    state.consume_fuel(times as u64)?;
    join(state, result, &vec![once; times])
}

fn join(state: &State, mut plain: Value, operands: &[Value]) -> Result<Value, Error> {
    let run = TemplateRun::of(state)?;
    limits::check_time(&run)?;
    let marks = Vec::from_iter(operands.iter().filter_map(|it| run.marks_of(it)));
    if !marks.is_empty() {
        // Beside a macro's output, a boolean is spelt as if it had been printed there.
        let spelt = |operand: &Value| match operand.kind() {
            ValueKind::Bool => operand.is_true().to_string(),
            _ => operand.to_string(),
        };
        plain = String::from_iter(operands.iter().map(spelt)).into();
    }
    let keeps_marks = marks.iter().any(|it| run.with(|record| record.slots.has_structure(it)));
    let separator = operands.iter().find_map(|operand| separator_in(&run, operand));
    Joining { operands, plain, separator, keeps_marks }.finish(state)
}

/// What could part two items in `[{{ first ~ ", " ~ second }}]`. The bare comma in
/// `"--only=" ~ names | join(",")` belongs to one argument.
fn separator_in(run: &TemplateRun, operand: &Value) -> Option<String> {
    if let Some(Form::Joined { separator }) = run.slot_of(operand).map(|slot| slot.form) {
        return (separator != ",").then_some(separator);
    }
    let draft = run.draft_of(operand)?;
    let has_outer_comma = draft.trim().starts_with(',') || draft.trim().ends_with(',');
    has_outer_comma.then(|| ", ".to_owned())
}
