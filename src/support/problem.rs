//! What is wrong, where, and what to do about it.

use std::fmt;
use std::sync::atomic::{AtomicBool, Ordering};

use super::origin::Origin;
use super::terminal::one_line;

impl Origin {
    pub fn problem(&self, message: impl Into<String>) -> Problem {
        Problem { origin: self.clone(), message: message.into(), help: None }
    }
}

/// An error or a warning. It names keys and types and never quotes a value, which may be secret.
#[derive(Clone, Debug, PartialEq)]
pub struct Problem {
    pub origin: Origin,
    pub message: String,
    pub help: Option<String>,
}

impl Problem {
    pub fn new(message: impl Into<String>) -> Self {
        Origin::default().problem(message)
    }

    pub fn help(self, help: impl Into<String>) -> Self {
        Self { help: Some(help.into()), ..self }
    }

    /// A name that is not among `known`.
    pub fn unknown<'a>(what: &str, name: &str, known: impl IntoIterator<Item = &'a str>) -> Self {
        let known: Vec<&str> = known.into_iter().collect();
        let help = match near_miss(name, known.iter().copied()) {
            Some(near) => format!("did you mean `{near}`?"),
            None if known.is_empty() => "there is none to choose from".to_owned(),
            None => format!("choose from: {}", known.join(", ")),
        };
        Self::new(format!("there is no {what} `{name}`")).help(help)
    }

    pub fn at(self, origin: &Origin) -> Self {
        Self { origin: origin.clone(), ..self }
    }

    /// Like `at`, unless it has a place of its own.
    pub fn or_at(self, origin: &Origin) -> Self {
        if self.origin.place().is_some() { self } else { self.at(origin) }
    }
}

/// Keys and file names come from the input, so each part is kept to the line that we give it.
impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if self.origin.place().is_some() {
            write!(f, "{}: ", one_line(&self.origin))?;
        }
        f.write_str(&one_line(&self.message))?;
        match &self.help {
            Some(help) => write!(f, "\n  help: {}", one_line(help)),
            None => Ok(()),
        }
    }
}

impl std::error::Error for Problem {}

/// Why a command cannot go on: every problem that one pass found, so that all can be fixed at once.
#[derive(Debug)]
pub struct Problems {
    /// It is never empty.
    pub list: Vec<Problem>,
    /// The text of a template that gave no valid YAML, for `render --debug`.
    pub listing: Option<String>,
}

impl Problems {
    pub fn check(list: Vec<Problem>) -> Result<(), Self> {
        if list.is_empty() { Ok(()) } else { Err(Self { list, listing: None }) }
    }

    pub fn into_first(self) -> Problem {
        self.list.into_iter().next().unwrap_or_else(|| Problem::new(""))
    }
}

impl From<Problem> for Problems {
    fn from(problem: Problem) -> Self {
        Self { list: vec![problem], listing: None }
    }
}

/// The candidate that `word` is most likely a misspelling of.
pub fn near_miss<'a>(word: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let word = word.to_lowercase();
    let allowed = if word.len() < 6 { 1 } else { 2 };
    candidates
        .into_iter()
        .filter(|candidate| candidate.len().abs_diff(word.len()) <= allowed)
        .map(|candidate| (strsim::osa_distance(&word, &candidate.to_lowercase()), candidate))
        .filter(|(distance, _)| *distance <= allowed)
        .min_by_key(|(distance, _)| *distance)
        .map(|(_, candidate)| candidate)
}

pub fn join(items: impl IntoIterator<Item = impl fmt::Display>, separator: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(separator)
}

/// `1 pod`, `2 pods`.
pub fn count(number: impl fmt::Display, noun: &str) -> String {
    let number = number.to_string();
    let plural = if number == "1" { "" } else { "s" };
    format!("{number} {noun}{plural}")
}

/// As in `a, b and c`.
pub fn listed(names: impl IntoIterator<Item = impl fmt::Display>) -> String {
    match &Vec::from_iter(names)[..] {
        [others @ .., last] if !others.is_empty() => format!("{} and {last}", join(others, ", ")),
        names => join(names, ""),
    }
}

/// Like a terminal's width, this is a fact about the one output of the process.
static HAS_ROOM_FOR_ALL: AtomicBool = AtomicBool::new(false);

/// From now on no list is cut short. A page can fold what a terminal or a comment must leave out.
pub fn list_everything() {
    HAS_ROOM_FOR_ALL.store(true, Ordering::Relaxed);
}

/// How many items a list shows, where there is room for `usual`.
pub fn room_for(usual: usize) -> usize {
    if HAS_ROOM_FOR_ALL.load(Ordering::Relaxed) { usize::MAX } else { usual }
}

/// Names a few things, and counts the rest.
pub fn few(names: &[impl fmt::Display], separator: &str) -> String {
    match names {
        [first, second, others @ ..] if others.len() > room_for(1) => {
            format!("{first}, {second} and {}", count(others.len(), "other"))
        }
        _ => join(names, separator),
    }
}

/// The first lines, and one that counts the rest as in `and 3 other pods`.
pub fn first_lines(mut lines: Vec<String>, usual: usize, noun: &str) -> Vec<String> {
    let others = lines.split_off(lines.len().min(room_for(usual))).len();
    lines.extend((others > 0).then(|| format!("and {}", count(others, &format!("other {noun}")))));
    lines
}
