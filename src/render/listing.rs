//! The text that a template gave, for `render --debug` to show when it is not valid YAML.

use super::slots::{Piece, Slots};
use crate::support::problem::{Problem, Problems};
use crate::support::terminal::one_line;
use crate::yaml::Fill;

/// The keys of a Secret that are shown. Any other word in one could be a part of a value.
const HARMLESS_KEYS: [&str; 9] = [
    "apiVersion",
    "kind",
    "metadata",
    "name",
    "namespace",
    "labels",
    "annotations",
    "data",
    "stringData",
];

/// The error for a template that ran to its end, and gave text that cannot be read.
pub fn unreadable(problem: Problem, marked: &str, slots: &Slots, origins: &dyn Fill) -> Problems {
    const HINT: &str = "`topochart render --debug` shows the text";
    let listing = listing(marked, slots, origins, &problem);
    let help = problem.help.as_ref().map_or(HINT.into(), |help| format!("{help}; {HINT}"));
    Problems { list: vec![problem.help(help)], listing: Some(listing) }
}

/// Each line of the text, after the number of the template line behind it.
/// The parser never sees a printed value, so the listing names only its type.
fn listing(marked: &str, slots: &Slots, origins: &dyn Fill, problem: &Problem) -> String {
    let lines: Vec<(usize, &str)> = marked.lines().enumerate().collect();
    let documents: Vec<_> = lines.chunk_by(|_, (_, next)| !next.starts_with("---")).collect();
    let has_secret = lines.iter().any(|(_, line)| names_secret(&slots.plain_text(line)));
    let mut listing = String::new();
    for document in documents {
        let plain: Vec<String> = document.iter().map(|(_, line)| slots.plain_text(line)).collect();
        // A stray `---` can cut a Secret's data off from its kind.
        let may_be_secret = plain.iter().any(|line| names_secret(line))
            || (has_secret && !plain.iter().any(|line| line.starts_with("kind:")));
        for (index, line) in document.iter().filter(|(_, line)| !line.trim().is_empty()) {
            let origin = origins.origin(index + 1);
            let pointer = if origin == problem.origin { '>' } else { ' ' };
            let shown = if may_be_secret { hidden(line) } else { with_types(line, slots) };
            listing +=
                &format!("{pointer}{:>4} | {}\n", origin.line().unwrap_or(0), one_line(shown));
        }
    }
    listing
}

/// Takes a misspelt or broken `kind` line too, but not `secretName` or `imagePullSecrets`.
fn names_secret(line: &str) -> bool {
    let mut words = line.split(|it: char| !it.is_ascii_alphanumeric());
    words.any(|word| word == "Secret" || word == "stringData")
        || line.to_lowercase().replace([' ', '"', '\''], "").contains("kind:secret")
}

fn with_types(line: &str, slots: &Slots) -> String {
    let shown = |piece| match piece {
        Piece::Written(text) => text.to_owned(),
        Piece::Held { slot, .. } => format!("‹{}›", slot.node.kind()),
    };
    slots.pieces(line).map(shown).collect()
}

/// Keeps the indentation, which is what most often is wrong.
fn hidden(line: &str) -> String {
    let words = line.trim_start();
    let margin = &line[..line.len() - words.len()];
    match words.split_once(':') {
        _ if line.trim_end() == "---" || words == "kind: Secret" => line.to_owned(),
        Some((key, "")) if HARMLESS_KEYS.contains(&key) => line.to_owned(),
        Some((key, _)) if HARMLESS_KEYS.contains(&key) => format!("{margin}{key}: (hidden)"),
        _ => format!("{margin}(hidden)"),
    }
}
