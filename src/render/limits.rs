//! The bounds on one template: its steps, its time, and the size and depth of what it builds.
//!
//! The engine counts steps and bytes. It does not count a list that holds another, so forty rounds
//! of `x = [x, x]` cost it forty steps and give a value that no comparison or loop would ever get
//! through. So each list and map is measured as soon as a template has built it.

use std::time::Duration;

use indexmap::IndexMap;
use minijinja::machinery::{Token, tokenize};
use minijinja::syntax::SyntaxConfig;
use minijinja::value::ValueKind;
use minijinja::{Error, State, Value};

use super::errors::raise;
use super::run::TemplateRun;
use super::tree::{Size, ValueTree};
use crate::support::origin::Origin;
use crate::support::problem::Problem;
use crate::yaml::MAX_DEPTH;

/// A step is an instruction of the engine, or 64 bytes of data.
pub const MAX_STEPS: u64 = 5_000_000;
pub const MAX_OUTPUT_MIB: usize = 32;
/// Comparing two large values is one step, so steps alone do not bound the time.
const MAX_TIME: Duration = Duration::from_secs(30);
const MAX_VALUES: usize = 1_000_000;
/// A namespace can grow after it has been measured, so a list may hold only a few hundred.
const ENGINE_OBJECT_VALUES: usize = MAX_VALUES / 500;
const VALUES_MEASURED_PER_STEP: u64 = 4;
/// The engine's parser and compiler call themselves once for each link of a chain.
const MAX_CHAIN: usize = 400;

pub fn check_time(run: &TemplateRun) -> Result<(), Error> {
    if run.started.elapsed() < MAX_TIME {
        return Ok(());
    }
    let message = format!("the template is past the limit of {} seconds", MAX_TIME.as_secs());
    Err(raise(Problem::new(message).help("look for a loop that compares large values")))
}

/// The value, if it is within the limits.
pub fn bounded(state: &State, value: Value) -> Result<Value, Error> {
    if value.as_object().is_none() || value.downcast_object_ref::<ValueTree>().is_some() {
        return Ok(value);
    }
    if value.kind() != ValueKind::Iterable {
        return Meter::new(state).measure(&value, 0).map(|_| value);
    }
    // `a + b` and `a[1:]` only point at `a`, which may point at another in turn. Copying the items
    // out keeps such a chain from growing.
    let (mut meter, mut items, mut size) = (Meter::new(state), Vec::new(), Size::of_scalar(""));
    for item in value.try_iter()?.checked() {
        let item = item?;
        size.add_member(meter.measure(&item, 1)?);
        items.push(item);
    }
    Ok(ValueTree::list(items, size))
}

/// The value, if a namespace may hold it. One that held itself would be endlessly deep.
pub fn storable(state: &State, value: Value) -> Result<Value, Error> {
    if value.as_object().is_some()
        && value.downcast_object_ref::<ValueTree>().is_none_or(|tree| tree.size.has_engine_object)
        && Meter::new(state).measure(&value, 0)?.has_engine_object
    {
        let problem = Problem::new("a namespace cannot be given a namespace, a loop or a macro");
        return Err(raise(problem.help("store the data that you need from it, such as a map")));
    }
    Ok(value)
}

/// Counts as it goes, so that it stops at the limit however large the value is.
struct Meter<'a, 'template, 'env> {
    state: &'a State<'template, 'env>,
    values: usize,
    visited: u64,
}

impl<'a, 'template, 'env> Meter<'a, 'template, 'env> {
    fn new(state: &'a State<'template, 'env>) -> Self {
        Self { state, values: 0, visited: 0 }
    }

    fn measure(&mut self, value: &Value, depth: usize) -> Result<Size, Error> {
        if let Some(tree) = value.downcast_object_ref::<ValueTree>() {
            return self.count(tree.size, depth);
        }
        let mut size = Size::of_scalar(value.as_str().unwrap_or_default());
        let is_map = value.kind() == ValueKind::Map;
        if is_map && value.downcast_object_ref::<IndexMap<Value, Value>>().is_none() {
            size = Size { values: ENGINE_OBJECT_VALUES, depth: 0, has_engine_object: true };
        }
        self.count(size, depth)?;
        for member in value.as_object().and_then(|it| it.try_iter()).into_iter().flatten() {
            size.add_member(self.measure(&member, depth + 1)?);
            if is_map {
                size.add_member(self.measure(&value.get_item(&member)?, depth + 1)?);
            }
        }
        Ok(size)
    }

    fn count(&mut self, size: Size, depth: usize) -> Result<Size, Error> {
        self.values += size.values;
        self.visited += 1;
        if self.visited.is_multiple_of(VALUES_MEASURED_PER_STEP) {
            self.state.consume_fuel(1)?;
        }
        let message = if depth + size.depth > MAX_DEPTH {
            format!("the value nests past the limit of {MAX_DEPTH} levels")
        } else if self.values > MAX_VALUES {
            "the list or map is past the limit of a million values".to_owned()
        } else {
            return Ok(size);
        };
        Err(raise(Problem::new(message).help("look for one that is built from itself in a loop")))
    }
}

/// Refuses a run of operators, filters or `elif`s that is long enough to overflow the stack. The
/// engine bounds the nesting of brackets and blocks by itself.
pub fn check_chains(source: &str, file: &Origin, syntax: &SyntaxConfig) -> Result<(), Problem> {
    // The length of the chain outside each bracket or `if` that is open, and the length in here.
    let (mut outside, mut length) = (Vec::new(), 0);
    let mut starts_statement = false;
    for (token, span) in tokenize(source, false, syntax.clone()).map_while(Result::ok) {
        match token {
            Token::Ident("if") if starts_statement => outside.push(length),
            Token::Ident("elif") if starts_statement => {
                if let Some(before) = outside.last_mut() {
                    *before += 1;
                }
            }
            Token::Ident("endif") if starts_statement => drop(outside.pop()),
            Token::ParenOpen | Token::BracketOpen | Token::BraceOpen => {
                length += 1;
                outside.push(length);
            }
            Token::ParenClose | Token::BracketClose | Token::BraceClose => {
                length = outside.pop().unwrap_or(0);
            }
            Token::Comma | Token::BlockStart | Token::VariableStart => {
                length = outside.last().copied().unwrap_or(0);
            }
            Token::Ident("not" | "and" | "or" | "if" | "is") => length += 1,
            Token::Ident(_) | Token::Str(_) | Token::String(_) | Token::TemplateData(_) => {}
            _ => length += 1,
        }
        starts_statement = matches!(token, Token::BlockStart);
        if length > MAX_CHAIN {
            let message =
                format!("this is past the limit of {MAX_CHAIN} operators or `elif`s in a row");
            let origin = file.at_line(span.start_line.into());
            return Err(origin.problem(message).help("use a loop, `join`, or a map to look in"));
        }
    }
    Ok(())
}
