//! A change as lines, for the text and Markdown formats. Their text is safe to print as it is.

use similar::{ChangeTag, TextDiff};

use crate::review::diff::{FieldChange, ValueChange};
use crate::support::terminal::inert;
use crate::yaml::{Node, to_json, to_yaml};

/// Longer values go on lines of their own.
const INLINE_WIDTH: usize = 32;

pub enum Line {
    Heading(String),
    /// A path and its two values, when they are short. The note is on bundles and respelling.
    Inline {
        path: String,
        old: String,
        new: String,
        note: String,
    },
    /// A line and the one that replaces it.
    Replaced {
        old: String,
        new: String,
    },
    /// The sign is `+`, `-` or a blank.
    Signed {
        sign: char,
        text: String,
    },
}

impl Line {
    pub fn heading(text: &str) -> Self {
        Self::Heading(inert(text))
    }

    fn replaced(old: &str, new: &str) -> Self {
        Self::Replaced { old: inert(old), new: inert(new) }
    }

    fn signed(sign: char, text: &str) -> Self {
        Self::Signed { sign, text: inert(text) }
    }
}

pub fn lines_of_change(field: &FieldChange, within: &str) -> Vec<Line> {
    let path = &field.path;
    let note =
        if field.is_respelling { format!(" (no effect){within}") } else { within.to_owned() };
    let mut lines = vec![Line::heading(&format!("{path}{note}"))];
    match &field.change {
        ValueChange::Added(new) => lines.extend(lines_of_object('+', new)),
        ValueChange::Removed(old) => lines.extend(lines_of_object('-', old)),
        ValueChange::Reordered { old, new } => {
            let [old, new] = [old, new].map(|list| {
                list.items().iter().map(|item| on_one_line(item) + "\n").collect::<String>()
            });
            lines = vec![Line::heading(&format!("{path} is reordered{note}"))];
            lines.extend(line_diff(&old, &new));
        }
        ValueChange::Changed { old, new } if old.is_collection() || new.is_collection() => {
            lines.extend(lines_of_object('-', old));
            lines.extend(lines_of_object('+', new));
        }
        ValueChange::Changed { old, new } => match (old.as_str(), new.as_str()) {
            (Some(old), Some(new)) if has_lines(old) || has_lines(new) => {
                lines.extend(line_diff(old, new))
            }
            _ => {
                let (old, new) = (on_one_line(old), on_one_line(new));
                if old.len().max(new.len()) <= INLINE_WIDTH {
                    let [path, old, new, note] = [path, &old, &new, &note].map(|text| inert(text));
                    return vec![Line::Inline { path, old, new, note }];
                }
                lines.push(Line::replaced(&old, &new));
            }
        },
    }
    lines
}

pub fn lines_of_object(sign: char, node: &Node) -> Vec<Line> {
    to_yaml(node).lines().map(|line| Line::signed(sign, line)).collect()
}

fn has_lines(text: &str) -> bool {
    text.trim_end().contains('\n')
}

/// Quoted where YAML would quote it, so that `1` and `"1"` look different.
fn on_one_line(node: &Node) -> String {
    let yaml = to_yaml(node);
    if has_lines(&yaml) { to_json(node) } else { yaml.trim_end_matches('\n').to_owned() }
}

/// The lines that differ between two texts, with two lines around them.
fn line_diff(old: &str, new: &str) -> Vec<Line> {
    let text_of = |change: &similar::Change<&str>| match change.value().strip_suffix('\n') {
        Some(line) => line.to_owned(),
        None if old.ends_with('\n') != new.ends_with('\n') => {
            format!("{} (no final line break)", change.value())
        }
        None => change.value().to_owned(),
    };
    let diff = TextDiff::from_lines(old, new);
    let mut lines = Vec::new();
    for hunk in diff.grouped_ops(2) {
        if !lines.is_empty() {
            lines.push(Line::signed(' ', "…"));
        }
        for edit in &hunk {
            let changes: Vec<_> = diff.iter_changes(edit).collect();
            if let [before, after] = &changes[..]
                && before.tag() != after.tag()
            {
                lines.push(Line::replaced(&text_of(before), &text_of(after)));
                continue;
            }
            for change in &changes {
                let sign = match change.tag() {
                    ChangeTag::Equal => ' ',
                    ChangeTag::Delete => '-',
                    ChangeTag::Insert => '+',
                };
                lines.push(Line::signed(sign, &text_of(change)));
            }
        }
    }
    lines
}
