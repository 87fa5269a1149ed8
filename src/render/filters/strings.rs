//! Prefixes and suffixes, regular expressions, and versions.

use minijinja::{Environment, Error, State, Value};
use regex::{Regex, RegexBuilder};
use semver::{Version, VersionReq};

use super::rewrite::rewrite;
use crate::problem::Problem;
use crate::render::convert::to_text;
use crate::render::errors::{raise, refuse};
use crate::render::limits::check_time;
use crate::render::run::{Run, pay_for_bytes};

/// Compiling a pattern takes about as long as this many steps of a template.
const COMPILE_STEPS: u64 = 200;
const MAX_COMPILED_BYTES: usize = 1 << 20;
const MAX_SEARCHED_BYTES: usize = 1 << 20;

pub fn add_to(environment: &mut Environment) {
    environment.add_filter("removeprefix", |state: &mut State, value: &Value, prefix: &str| {
        change_text(state, value, |_, text| Ok(text.strip_prefix(prefix).unwrap_or(text).into()))
    });
    environment.add_filter("removesuffix", |state: &mut State, value: &Value, suffix: &str| {
        change_text(state, value, |_, text| Ok(text.strip_suffix(suffix).unwrap_or(text).into()))
    });
    environment.add_filter("regex_replace", regex_replace);
    environment.add_filter("regex_find", |state: &State, value: &Value, pattern: &str| {
        let text = searchable(to_text(state, value)?)?;
        let found = compile(state, pattern)?.find(&text);
        Ok::<_, Error>(found.map_or("", |found| found.as_str()).to_owned())
    });
    environment.add_filter("regex_findall", |state: &State, value: &Value, pattern: &str| {
        find_all(state, &compile(state, pattern)?, &to_text(state, value)?)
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

fn change_text(
    state: &mut State,
    value: &Value,
    mut change: impl FnMut(&mut State, &str) -> Result<String, Error>,
) -> Result<Value, Error> {
    match value.as_str() {
        Some(_) => rewrite(state, value, &mut change),
        None => rewrite(state, &to_text(state, value)?.into(), &mut change),
    }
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
    let (run, mut all) = (Run::of(state)?, Vec::new());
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
    replacement: &str,
) -> Result<Value, Error> {
    let regex = compile(state, pattern)?;
    let groups = replacement.matches('$').count();
    change_text(state, value, |state, text| {
        let matches = find_all(state, &regex, text)?.len();
        let most = matches.saturating_mul(replacement.len()) + groups.saturating_mul(text.len());
        pay_for_bytes(state, most)?;
        Ok(regex.replace_all(text, replacement).into_owned())
    })
}

/// Takes ranges as Helm's `semverCompare` does. What follows a version's numbers is ignored, so
/// `v1.30.2-gke.100` is 1.30.2 and a range needs no `-0`.
fn is_in_range(version: &str, range: &str) -> Result<bool, Problem> {
    let not_a_version = || Problem::new("the value is not a version such as 1.30 or v2.4.1");
    let mut numbers = [0; 3];
    for (place, digits) in numbers_of(version.trim()).split('.').enumerate() {
        *numbers.get_mut(place).ok_or_else(not_a_version)? =
            digits.parse().map_err(|_| not_a_version())?;
    }
    let version = Version::new(numbers[0], numbers[1], numbers[2]);
    let mut is_in_any = false;
    for alternative in range.split("||") {
        is_in_any |= meets_all(&version, alternative).ok_or_else(|| {
            Problem::new("the range of versions is not valid")
                .help("write it as in `>=1.28, <1.31`, `~1.30` or `1.29.x || 1.30.x`")
        })?;
    }
    Ok(is_in_any)
}

fn numbers_of(version: &str) -> &str {
    version.trim_start_matches('v').split(['-', '+']).next().unwrap_or_default()
}

/// The conditions are parted by commas or spaces, and a space may follow an operator.
fn meets_all(version: &Version, conditions: &str) -> Option<bool> {
    let (mut meets, mut operator) = (None, String::new());
    for word in conditions.split([',', ' ']).filter(|word| !word.is_empty()) {
        let bound = word.trim_start_matches(['<', '>', '=', '!', '~', '^']);
        operator += &word[..word.len() - bound.len()];
        if bound.is_empty() {
            continue;
        }
        let (comparison, wanted) = match operator.as_str() {
            "" => ("=", true),
            "!=" => ("=", false),
            other => (other, true),
        };
        let condition = VersionReq::parse(&format!("{comparison}{}", numbers_of(bound))).ok()?;
        meets = Some(meets.unwrap_or(true) && condition.matches(version) == wanted);
        operator.clear();
    }
    meets.filter(|_| operator.is_empty())
}

#[cfg(test)]
mod tests {
    use super::is_in_range;

    #[test]
    fn versions_compare_by_their_numbers() {
        let cases = [
            ("1.30", ">=1.30", true),
            ("1.9", ">=1.30", false),
            ("v1.30.2-gke.100", ">=1.21-0", true),
            ("v1.30.2+k3s1", ">= 1.28, < 1.30", false),
            ("1.29.7", ">=1.28 <1.30", true),
            ("1.30.4", "1.30", true),
            ("1.31.0", "1.30", false),
            ("1.30.4", "!=1.30", false),
            ("1.30.4", "1.29.x || 1.30.x", true),
            ("2.0.0", "^1.2", false),
            ("1.2.9", "~v1.2.3", true),
        ];
        for (version, range, expected) in cases {
            assert_eq!(is_in_range(version, range), Ok(expected), "{version} {range}");
        }
        for (version, range) in [("latest", ">=1"), ("1.2.3.4", ">=1"), ("1", ""), ("1", ">=")] {
            assert!(is_in_range(version, range).is_err(), "{version} {range}");
        }
    }
}
