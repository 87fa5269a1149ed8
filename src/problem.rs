//! What is wrong, where, and what to do about it.

use std::fmt;
use std::sync::Arc;

/// Where something was written: a line of a file, a whole file, or a flag.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Origin {
    source: Option<Arc<str>>,
    /// Counted from 1. Flags and whole files have 0.
    line: u32,
}

impl Origin {
    pub const NOWHERE: Self = Self { source: None, line: 0 };

    /// A whole file, or a flag such as `--set a.b`. A flag's value is left out: it may be secret.
    pub fn named(name: impl Into<Arc<str>>) -> Self {
        Self { source: Some(name.into()), line: 0 }
    }

    pub fn at_line(&self, line: usize) -> Self {
        Self { source: self.source.clone(), line: u32::try_from(line).unwrap_or(u32::MAX) }
    }

    pub fn name(&self) -> Option<&str> {
        self.source.as_deref()
    }

    pub fn line(&self) -> Option<u32> {
        (self.line > 0).then_some(self.line)
    }

    pub fn is_flag(&self) -> bool {
        self.line == 0 && self.name().is_some_and(|name| name.starts_with("--"))
    }

    pub fn problem(&self, message: impl Into<String>) -> Problem {
        Problem { origin: self.clone(), message: message.into(), help: None }
    }
}

impl fmt::Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name().unwrap_or_default())?;
        self.line().map_or(Ok(()), |line| write!(f, ":{line}"))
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
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if self.origin.name().is_some() {
            write!(f, "{}: ", self.origin)?;
        }
        f.write_str(&self.message)?;
        self.help.as_ref().map_or(Ok(()), |help| write!(f, "\n  help: {help}"))
    }
}

impl std::error::Error for Problem {}

/// Every fault that one pass found, so that all can be mended before the next run.
#[derive(Debug)]
pub struct Problems(pub Vec<Problem>);

impl Problems {
    pub fn check(problems: Vec<Problem>) -> anyhow::Result<()> {
        if problems.is_empty() { Ok(()) } else { Err(Self(problems).into()) }
    }
}

impl fmt::Display for Problems {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&join(&self.0, "\n"))
    }
}

impl std::error::Error for Problems {}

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
