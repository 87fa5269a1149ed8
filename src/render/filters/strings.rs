//! Prefixes and suffixes, regular expressions, and versions.

use std::ops::Range;
use std::slice::from_ref;
use std::sync::LazyLock;

use minijinja::{Environment, Error, State, Value};
use regex::{Captures, Regex, RegexBuilder};

use super::edits::{EditedText, TextEdit};
use super::rewrite::rewrite;
use crate::render::convert::to_text;
use crate::render::errors::{raise, refuse};
use crate::render::limits::check_time;
use crate::render::parts::{Part, flatten, parts_to_insert};
use crate::render::run::{TemplateRun, pay_for_bytes};
use crate::render::slots::Slot;
use crate::support::problem::Problem;
use crate::support::version_range::is_in_range;

/// Compiling a pattern takes about as long as this many steps of a template.
const COMPILE_STEPS: u64 = 200;
const MAX_COMPILED_BYTES: usize = 1 << 20;
const MAX_SEARCHED_BYTES: usize = 1 << 20;

pub fn add_to(environment: &mut Environment) {
    environment.add_filter("removeprefix", |state: &mut State, value: &Value, prefix: &str| {
        remove(state, value, |text| 0..if text.starts_with(prefix) { prefix.len() } else { 0 })
    });
    environment.add_filter("removesuffix", |state: &mut State, value: &Value, suffix: &str| {
        remove(state, value, |text| text.strip_suffix(suffix).unwrap_or(text).len()..text.len())
    });
    environment.add_filter("regex_replace", regex_replace);
    environment.add_filter("regex_find", |state: &State, value: &Value, pattern: &str| {
        let text = searchable(to_text(state, value)?)?;
        let found = compile(state, pattern)?.find(&text).map_or("", |found| found.as_str());
        flatten(state, found.into(), from_ref(value))
    });
    environment.add_filter("regex_findall", |state: &State, value: &Value, pattern: &str| {
        let found = find_all(state, &compile(state, pattern)?, &to_text(state, value)?)?;
        flatten(state, found.into(), from_ref(value))
    });
    environment.add_test("matching", |state: &State, value: &Value, pattern: &str| {
        Ok::<_, Error>(compile(state, pattern)?.is_match(&searchable(to_text(state, value)?)?))
    });
    environment.add_test("version", |state: &State, value: &Value, range: &str| {
        // YAML has already turned an unquoted 1.30 into 1.3.
        if value.is_number() && !value.is_integer() {
            return Err(raise(Problem::new("a version must be a string").help("put it in quotes")));
        }
        is_in_range(&to_text(state, value)?, range).map_err(raise)
    });
}

fn remove(
    state: &mut State,
    value: &Value,
    find: impl Fn(&str) -> Range<usize>,
) -> Result<Value, Error> {
    let mut result = to_text(state, value)?;
    result.drain(find(&result));
    rewrite(state, result.into(), from_ref(value), |state, text| {
        let range = find(&text.plain);
        let edit = (!range.is_empty()).then_some(TextEdit { range, new: Vec::new() });
        text.edited(state, Vec::from_iter(edit))
    })
}

fn compile(state: &State, pattern: &str) -> Result<Regex, Error> {
    state.consume_fuel(COMPILE_STEPS)?;
    let compiled = RegexBuilder::new(pattern).size_limit(MAX_COMPILED_BYTES).build();
    compiled.map_err(|error| {
        // The lines before the last quote the pattern, which may come from the values.
        let cause = error.to_string();
        let cause = cause.lines().last().unwrap_or_default().trim_start_matches("error: ");
        refuse(format!("the regular expression is not valid: {cause}"))
    })
}

/// One search cannot be stopped part of the way, so the length of its text is what bounds it.
fn searchable<T: AsRef<str>>(text: T) -> Result<T, Error> {
    if text.as_ref().len() > MAX_SEARCHED_BYTES {
        return Err(refuse("the text is past the limit of 1 MiB for a regular expression"));
    }
    Ok(text)
}

fn find_all(state: &State, regex: &Regex, text: &str) -> Result<Vec<String>, Error> {
    let (run, mut all) = (TemplateRun::of(state)?, Vec::new());
    for found in regex.find_iter(searchable(text)?) {
        // Finding one match can take a search through all the rest of the text.
        check_time(&run)?;
        state.consume_fuel(1)?;
        all.push(found.as_str().to_owned());
    }
    Ok(all)
}

fn regex_replace(
    state: &mut State,
    value: &Value,
    pattern: &str,
    replacement: &Value,
) -> Result<Value, Error> {
    let regex = compile(state, pattern)?;
    let (subject, new) = (to_text(state, value)?, to_text(state, replacement)?);
    let matches = find_all(state, &regex, &subject)?.len();
    let in_groups = new.matches('$').count().saturating_mul(subject.len());
    pay_for_bytes(state, matches.saturating_mul(new.len()).saturating_add(in_groups))?;
    let result = regex.replace_all(&subject, &new).into_owned();
    rewrite(state, result.into(), &[value.clone(), replacement.clone()], |state, text| {
        let (run, mut edits) = (TemplateRun::of(state)?, Vec::new());
        for found in regex.captures_iter(&text.plain) {
            check_time(&run)?;
            let mut new = Vec::new();
            for part in parts_to_insert(state, replacement)? {
                state.consume_fuel(1 + part.plain_text().matches('$').count() as u64)?;
                new.extend(with_groups(part, &found, text));
            }
            edits.push(TextEdit { range: found.get_match().range(), new });
        }
        text.edited(state, edits)
    })
}

/// Fills in the groups that one part of a replacement names. A value in a group stays a value.
fn with_groups(part: Part, found: &Captures, text: &EditedText) -> Vec<Part> {
    static GROUP: LazyLock<Option<Regex>> =
        LazyLock::new(|| Regex::new(r"\$(\$|\{[^}]*\}|[0-9A-Za-z_]+)").ok());
    let written = match part {
        Part::Written(written) => written,
        Part::Held(slot) if slot.any_text().contains('$') => {
            let mut expanded = String::new();
            found.expand(&slot.any_text(), &mut expanded);
            return vec![Part::Held(Slot::of_text(&expanded))];
        }
        held => return vec![held],
    };
    let (mut parts, mut done) = (Vec::new(), 0);
    for reference in GROUP.iter().flat_map(|group| group.find_iter(&written)) {
        parts.push(Part::Written(written[done..reference.start()].to_owned()));
        done = reference.end();
        let name = reference.as_str()[1..].trim_matches(['{', '}']);
        match name.parse().map_or_else(|_| found.name(name), |number| found.get(number)) {
            Some(group) => parts.extend(text.copy(&group.range())),
            None if name == "$" => parts.push(Part::Written(name.to_owned())),
            None => {}
        }
    }
    parts.push(Part::Written(written[done..].to_owned()));
    parts.retain(|part| !matches!(part, Part::Written(text) if text.is_empty()));
    parts
}
