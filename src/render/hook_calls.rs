//! What the calls that `hooks.rs` adds to a template do.

use minijinja::{Environment, Error, State, Value};

use super::limits;
use super::run::Run;

pub fn add_to(environment: &mut Environment) {
    environment.add_filter("_built_", built);
    environment.add_function("_built_", built);
    environment.add_filter("_marked_", marked);
    environment.add_function("_joined_", joined);
    environment.add_function("_stored_", limits::storable);
    environment.add_filter("_clock_", |state: &State, value: Value| {
        limits::check_time(&*Run::of(state)?).map(|()| value)
    });
}

/// Sees what a call, a filter, a slice or a literal gave, before the template does.
fn built(state: &State, value: Value) -> Result<Value, Error> {
    let run = Run::of(state)?;
    limits::check_time(&run)?;
    match value.as_str() {
        Some(marked) if value.is_safe() => run.reveal(state, marked),
        _ => limits::bounded(state, value),
    }
}

/// Sees each side of `~`, `+` and `*`. Given marked text as "safe", the engine joins the other side
/// to it as if that had been printed, so the result is marked text too.
pub fn marked(state: &State, value: Value) -> Result<Value, Error> {
    let Some(text) = value.as_str() else { return Ok(value) };
    Ok(match Run::of(state)?.marks_of(&value) {
        Some(marked) => Value::from_safe_string(marked.to_string()),
        // The line break in `labels() ~ "\n" ~ more()` parts two lines of YAML.
        None if text.contains('\n') && text.trim().is_empty() => {
            Value::from_safe_string(text.to_owned())
        }
        None => value,
    })
}

/// Sees the result of `~`, `+` and `*`.
pub fn joined(state: &State, value: Value) -> Result<Value, Error> {
    let run = Run::of(state)?;
    match value.as_str().filter(|_| value.is_safe()) {
        // In `first ~ "\n" ~ second` there are only strings, so the result is a string too.
        Some(marked) if !run.with(|record| record.slots.has_structure(marked)) => {
            Ok(run.plain_text(state, marked)?.into())
        }
        _ => built(state, value),
    }
}
