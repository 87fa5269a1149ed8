//! Filters and methods that make new text out of text, such as `trim` and `replace`.
//!
//! The template always sees the string that Jinja gives. For a macro's output, each has one rule for
//! the marked text behind that string, and what has no rule is flattened (see `parts.rs`).
//!
//! ```text
//! upper, lower, title, capitalize    Each part changes by itself.
//! trim, strip                        Blanks go from the ends, and a whole value keeps its own.
//! replace, removeprefix, …           Each match is an edit (see `edits.rs`).
//! ```

use minijinja::value::{Kwargs, Rest, ValueKind, ValueOrKwargs, from_args};
use minijinja::{Environment, Error, State, Value, filters as jinja};
use minijinja_contrib::filters as contrib;
use minijinja_contrib::pycompat::unknown_method_callback as python_method;
use textwrap::WordSplitter::{HyphenSplitter, NoHyphenation};

use super::edits::{EditedText, TextEdit, respelt};
use super::layout;
use crate::render::errors::undefined;
use crate::render::parts::{Part, flatten, hold_all, parts_to_insert};
use crate::render::run::{TemplateRun, pay_for_bytes};
use crate::render::slots::Slot;

/// A filter or a method, which takes its subject as its first argument.
type Call<'a> = &'a dyn Fn(&mut State, &[Value]) -> Result<Value, Error>;

pub fn add_to(environment: &mut Environment) {
    let filters = [
        ("upper", Value::from_function(jinja::upper)),
        ("lower", Value::from_function(jinja::lower)),
        ("title", Value::from_function(jinja::title)),
        ("capitalize", Value::from_function(jinja::capitalize)),
        ("trim", Value::from_function(jinja::trim)),
        ("replace", Value::from_function(replace)),
        ("format", Value::from_function(jinja::format)),
        ("truncate", Value::from_function(contrib::truncate)),
        ("striptags", Value::from_function(contrib::striptags)),
        ("split", Value::from_function(jinja::split)),
        ("lines", Value::from_function(jinja::lines)),
        ("list", Value::from_function(jinja::list)),
        ("batch", Value::from_function(jinja::batch)),
        ("slice", Value::from_function(jinja::slice)),
        ("pprint", Value::from_function(jinja::pprint)),
        ("reverse", Value::from_function(jinja::reverse)),
        ("wordwrap", Value::from_function(wordwrap)),
        ("center", Value::from_function(center)),
        ("dictsort", Value::from_function(jinja::dictsort)),
        ("groupby", Value::from_function(jinja::groupby)),
        ("max", Value::from_function(jinja::max)),
        ("min", Value::from_function(jinja::min)),
        ("sort", Value::from_function(jinja::sort)),
        ("unique", Value::from_function(jinja::unique)),
    ];
    for (name, filter) in filters {
        environment.add_filter(name, move |state: &mut State, all: Rest<ValueOrKwargs>| {
            let all = by_name(name, all.into_values());
            apply(state, name, all, &|state, all| filter.call(state, all))
        });
    }
    environment.set_unknown_method_callback(|state, subject, name, others| {
        match (subject.kind(), name, others) {
            (ValueKind::String, "join", [items]) => layout::join_method(state, subject, items),
            (ValueKind::String, ..) => {
                let all = [std::slice::from_ref(subject), others].concat();
                apply(state, name, all, &|state, all| {
                    python_method(state, &all[0], name, &all[1..])
                })
            }
            _ => python_method(state, subject, name, others),
        }
    });
}

/// Jinja takes these filters' arguments by position too, and the engine takes them only by name.
fn by_name(filter: &str, mut arguments: Vec<Value>) -> Vec<Value> {
    let names: &[&str] = match filter {
        "dictsort" => &["case_sensitive", "by", "reverse"],
        "groupby" => &["attribute", "default", "case_sensitive"],
        "max" | "min" | "unique" => &["case_sensitive", "attribute"],
        "sort" => &["reverse", "case_sensitive", "attribute"],
        "truncate" => &["length", "killwords", "end", "leeway"],
        "wordwrap" => &["width", "break_long_words", "wrapstring", "break_on_hyphens"],
        _ => return arguments,
    };
    let named = arguments.pop_if(|last| last.is_kwargs());
    let named =
        named.iter().filter_map(Value::as_object).flat_map(|it| it.try_iter_pairs()).flatten();
    let positional = arguments.drain(arguments.len().min(1)..arguments.len().min(1 + names.len()));
    let all = names.iter().map(|it| it.to_string()).zip(positional);
    let all = Kwargs::from_iter(all.chain(named.map(|(name, value)| (name.to_string(), value))));
    arguments.push(all.into());
    arguments
}

/// The engine's own evens the lines out, where Jinja fills each in turn.
fn wordwrap(state: &State, text: &str, named: Kwargs) -> Result<String, Error> {
    let is_on = |name| Ok::<_, Error>(named.get::<Option<bool>>(name)?.unwrap_or(true));
    let splitter = if is_on("break_on_hyphens")? { HyphenSplitter } else { NoHyphenation };
    let options = textwrap::Options::new(named.get::<Option<usize>>("width")?.unwrap_or(79));
    let options = options.break_words(is_on("break_long_words")?).word_splitter(splitter);
    let separator = named.get::<Option<&str>>("wrapstring")?.unwrap_or("\n");
    named.assert_all_used()?;
    let lines = Vec::from_iter(text.lines().flat_map(|line| textwrap::wrap(line, &options)));
    pay_for_bytes(state, lines.len().saturating_mul(separator.len()))?;
    Ok(lines.join(separator))
}

/// As Python's `str.center`, which puts an odd blank on the left only if the width is odd.
fn center(state: &State, text: &str, width: Option<usize>) -> Result<String, Error> {
    let width = width.unwrap_or(80);
    pay_for_bytes(state, width)?;
    let blanks = width.saturating_sub(text.chars().count());
    let left = blanks / 2 + (blanks & width & 1);
    Ok([&" ".repeat(left), text, &" ".repeat(blanks - left)].concat())
}

fn is_or_names_undefined(argument: &Value) -> bool {
    match argument.as_object().and_then(|it| it.try_iter_pairs()) {
        Some(mut named) if argument.is_kwargs() => named.any(|(_, value)| value.is_undefined()),
        _ => argument.is_undefined(),
    }
}

fn apply(state: &mut State, name: &str, given: Vec<Value>, call: Call) -> Result<Value, Error> {
    // Some of the engine's filters and methods, such as `format`, would take it for an empty text.
    if given.iter().any(is_or_names_undefined) {
        return Err(undefined());
    }
    let run = TemplateRun::of(state)?;
    let arguments: Vec<Value> =
        given.into_iter().map(|it| run.revealed(state, it)).collect::<Result<_, _>>()?;
    let result = call(state, &arguments)?;
    let characters = arguments.get(1).and_then(Value::as_str);
    let has_margin = |it: &Value| run.draft_of(it).is_some_and(|draft| draft.contains("\n "));
    match name {
        "upper" | "lower" | "title" | "capitalize" => {
            rewrite(state, result, &arguments, |state, text| {
                change_case(state, text, call).map(Some)
            })
        }
        "trim" | "strip" | "lstrip" | "rstrip" => {
            let ends = Ends { start: name != "rstrip", end: name != "lstrip", characters };
            rewrite(state, result, &arguments, |state, text| trim(state, text, ends))
        }
        // In plain text, a margin that the template puts in is laid out as `join` would lay it out.
        "replace" if matches!(&arguments[..], [subject, _, new, ..] if run.marks_of(subject).is_none() && has_margin(new)) =>
        {
            let Replacement { subject, old, most, .. } = Replacement::of(&arguments)?;
            let parts = subject.splitn(most.saturating_add(1), &old).map(Value::from);
            layout::join_items(state, parts.collect(), &arguments[2])
        }
        "replace" => rewrite(state, result, &arguments, |state, text| {
            let replacement = Replacement::of(&arguments)?;
            let mut edits = Vec::new();
            for (at, old) in text.plain.match_indices(&replacement.old).take(replacement.most) {
                state.consume_fuel(1)?;
                let new = parts_to_insert(state, &arguments[2])?;
                edits.push(TextEdit { range: at..at + old.len(), new });
            }
            text.edited(state, edits)
        }),
        // These hand on the items that they are given.
        "dictsort" | "groupby" | "max" | "min" | "sort" | "unique" => Ok(result),
        _ => flatten(state, result, &arguments),
    }
}

/// Gives `result` the marked text that `rule` makes of the first argument's.
pub fn rewrite(
    state: &mut State,
    result: Value,
    arguments: &[Value],
    rule: impl FnOnce(&mut State, &EditedText) -> Result<Option<Vec<Part>>, Error>,
) -> Result<Value, Error> {
    let run = TemplateRun::of(state)?;
    if let Some(marked) = arguments.first().and_then(|subject| run.marks_of(subject)) {
        let text = EditedText::of(state, &marked)?;
        if let Some(parts) = rule(state, &text)? {
            return Ok(run.remember(result.as_str().unwrap_or_default(), &hold_all(state, parts)?));
        }
    }
    flatten(state, result, arguments)
}

/// The arguments of `replace`.
struct Replacement {
    subject: String,
    old: String,
    new: String,
    most: usize,
}

impl Replacement {
    fn of(arguments: &[Value]) -> Result<Self, Error> {
        let (subject, old, new, count, named): (_, _, _, Option<i64>, Kwargs) =
            from_args(arguments)?;
        let count = count.or(named.get("count")?).and_then(|count| usize::try_from(count).ok());
        named.assert_all_used()?;
        Ok(Self { subject, old, new, most: count.unwrap_or(usize::MAX) })
    }
}

/// Jinja's `replace` is public only without its `count`.
fn replace(state: &State, arguments: Rest<ValueOrKwargs>) -> Result<String, Error> {
    let Replacement { subject, old, new, most } = Replacement::of(&arguments.into_values())?;
    let matches = subject.matches(&old).take(most).count();
    pay_for_bytes(state, matches.saturating_mul(new.len()))?;
    Ok(subject.replacen(&old, &new, matches))
}

fn change_case(state: &mut State, text: &EditedText, call: Call) -> Result<Vec<Part>, Error> {
    let (mut parts, mut before) = (Vec::new(), String::new());
    for part in &text.parts {
        // Whether a letter starts a word depends on the character before it.
        let old = format!("{before}{}", part.plain_text());
        let skipped = call(state, &[before.as_str().into()])?.to_string().chars().count();
        let new = call(state, &[old.as_str().into()])?.to_string().chars().skip(skipped).collect();
        parts.push(match part {
            Part::Written(_) => Part::Written(new),
            Part::Held(slot) => Part::Held(respelt(state, slot, vec![Part::Written(new)])?),
        });
        before = old.chars().last().into_iter().collect();
    }
    Ok(parts)
}

/// What to trim. With no characters named, it is blanks.
#[derive(Clone, Copy)]
struct Ends<'a> {
    start: bool,
    end: bool,
    characters: Option<&'a str>,
}

impl Ends<'_> {
    fn cut(self, mut text: &str) -> &str {
        let goes = |it: char| self.characters.map_or(it.is_whitespace(), |all| all.contains(it));
        if self.start {
            text = text.trim_start_matches(goes);
        }
        if self.end {
            text = text.trim_end_matches(goes);
        }
        text
    }
}

/// In YAML, a value at an end loses its blanks only as a part of some text, and not as a whole value.
fn trim(state: &State, text: &EditedText, ends: Ends) -> Result<Option<Vec<Part>>, Error> {
    let (at_start, at_end) = (Ends { end: false, ..ends }, Ends { start: false, ..ends });
    if ends.characters.is_some_and(|all| !all.trim().is_empty()) {
        let rest = at_start.cut(&text.plain);
        let start = text.plain.len() - rest.len();
        let cuts = [0..start, start + at_end.cut(rest).len()..text.plain.len()];
        let cuts = cuts.into_iter().filter(|range| !range.is_empty());
        return text.edited(state, cuts.map(|range| TextEdit { range, new: Vec::new() }).collect());
    }
    let mut parts = text.parts.clone();
    if ends.end {
        trim_last(&mut parts, at_end, text.is_yaml);
    }
    if ends.start {
        parts.reverse();
        trim_last(&mut parts, at_start, text.is_yaml);
        parts.reverse();
    }
    if parts.is_empty() && !text.parts.iter().all(Part::is_written) {
        parts.push(Part::Held(Slot::of_text("")));
    }
    Ok(Some(parts))
}

/// Takes blanks off the last of the parts, which are in reverse for the start of a text.
fn trim_last(parts: &mut Vec<Part>, end: Ends, is_yaml: bool) {
    while let Some(part) = parts.pop() {
        let rest = match &part {
            Part::Written(text) => end.cut(text).to_owned(),
            Part::Held(slot) => end.cut(&slot.any_text()).to_owned(),
        };
        // A blank value is still the key or the value of an entry.
        let is_in_entry = is_yaml
            && matches!(parts.last(), Some(Part::Written(beside)) if if end.start { beside.starts_with(':') } else { beside.trim_end().ends_with([':', '-']) });
        if rest.is_empty() && (part.is_written() || !is_in_entry) {
            continue;
        }
        parts.push(match part {
            Part::Written(_) => Part::Written(rest),
            Part::Held(slot) if slot.any_text() == rest => Part::Held(slot),
            Part::Held(slot) if is_yaml || slot.is_encoded() => {
                Part::Held(Slot { spelling: Some(rest), ..slot })
            }
            Part::Held(slot) => {
                let trimmed = Slot::of_text(&rest);
                Part::Held(Slot { node: trimmed.node, spelling: None, ..slot })
            }
        });
        break;
    }
}
