//! Between our problems and the template engine's errors.

use std::error::Error as _;

use minijinja::{Error, ErrorKind};

use crate::support::origin::Origin;
use crate::support::problem::Problem;

/// Habits from Helm: a part of the engine's message, and what to write instead.
const HABITS: &[(&str, &str)] = &[
    ("unexpected `.`", "this is Jinja: write `values.name`, not `.Values.name`"),
    ("unexpected character", "look for a `$`, a curly quote or a no-break space"),
    ("filter toYaml ", "write `toyaml`, or just print the value"),
    ("filter toJson ", "write `tojson`"),
    ("filter fromYaml ", "write `fromyaml`"),
    ("filter b64enc ", "write `b64encode`"),
    ("filter b64dec ", "write `b64decode`"),
    ("filter sha256sum ", "write `sha256`"),
    ("filter trunc ", "take a slice, as in `name[:63]`"),
    ("filter trimSuffix ", "write `removesuffix(\"-\")`"),
    ("filter trimPrefix ", "write `removeprefix(\"v\")`"),
    ("filter regexReplaceAll ", "write `regex_replace(pattern, replacement)`"),
    ("filter toString ", "write `string`"),
    ("semverCompare ", "write `kube_version is version(\">=1.30\")`"),
];

/// Carries one of our problems through the engine whole.
pub fn raise(problem: Problem) -> Error {
    Error::from(ErrorKind::InvalidOperation).with_source(problem)
}

pub fn refuse(message: impl Into<String>) -> Error {
    raise(Problem::new(message))
}

pub fn undefined() -> Error {
    Error::new(ErrorKind::UndefinedError, "an argument or a member is undefined")
}

/// Reports the innermost error, which is the one in the imported file if there is one.
pub fn describe(outer: &Error, file: &Origin, origin_of: &dyn Fn(&str) -> Origin) -> Problem {
    let (mut error, mut origin) = (outer, file.clone());
    loop {
        if let (Some(name), Some(line)) = (error.name(), error.line()) {
            origin = origin_of(name).at_line(line);
        }
        match error.source().and_then(|source| source.downcast_ref()) {
            Some(inner) => error = inner,
            None => break,
        }
    }
    if let Some(raised) = error.source().and_then(|source| source.downcast_ref::<Problem>()) {
        return raised.clone().or_at(&origin);
    }
    let problem = origin.problem(match error.detail() {
        Some(detail) => format!("{}: {detail}", error.kind()),
        None => error.kind().to_string(),
    });
    match error.kind() {
        ErrorKind::UndefinedError => {
            problem.help("set the value, or write `| default(…)` or `is defined`")
        }
        ErrorKind::UnknownMethod => problem.help(
            "check the name, or use a filter, as in `text | removesuffix(\"-\")` or `a | merge(b)`",
        ),
        ErrorKind::UnknownFilter | ErrorKind::UnknownFunction | ErrorKind::SyntaxError => {
            let said = error.detail().unwrap_or_default();
            let habit = HABITS.iter().find(|(sign, _)| said.contains(sign));
            Problem { help: habit.map(|(_, advice)| (*advice).to_owned()), ..problem }
        }
        ErrorKind::OutOfFuel => origin
            .problem("the template is past the limit of five million steps")
            .help("look for a loop or a string that grows without end, or split the template"),
        _ => problem,
    }
}
