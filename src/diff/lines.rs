//! An object's changes as lines, for the text and Markdown formats.

use similar::{ChangeTag, TextDiff};

use super::{Change, Entry, Report, Status};
use crate::yaml::{Node, to_json, to_yaml};

/// Longer values go on lines of their own.
const INLINE_WIDTH: usize = 32;

pub enum Line {
    Path(String),
    /// A path, its old and new value, and the bundles.
    Inline([String; 4]),
    /// A line and the one that replaces it.
    Replaced(String, String),
    Signed(char, String),
}

impl Report {
    pub(super) fn lines(&self, status: Status, entry: &Entry) -> Vec<Line> {
        let mut lines = Vec::new();
        if status != Status::Changed && self.full {
            let mut versions: super::InBundles<&Node> = Default::default();
            for (bundle, [old, new]) in &entry.versions {
                old.iter()
                    .chain(new)
                    .for_each(|node| versions.entry(node).or_default().push(bundle.clone()));
            }
            for (node, bundles) in &versions {
                lines.extend(
                    (versions.len() > 1).then(|| Line::Path(format!("in {}:", bundles.join(", ")))),
                );
                lines.extend(signed(if status == Status::Added { '+' } else { '-' }, node));
            }
        }
        for ((field, _), bundles) in &entry.fields {
            let (path, within) =
                (field.path.replace('\n', "\\n"), self.within(bundles, entry.versions.len()));
            let heading = |note: &str| Line::Path(format!("{path}{note}{within}"));
            match &field.change {
                Change::Added(new) => {
                    lines.extend([heading("")].into_iter().chain(signed('+', new)))
                }
                Change::Removed(old) => {
                    lines.extend([heading("")].into_iter().chain(signed('-', old)))
                }
                Change::Reordered(old, new) => {
                    lines.push(heading(" is reordered"));
                    let [old, new] = [old, new].map(|list| {
                        list.items().iter().map(|item| one_line(item) + "\n").collect::<String>()
                    });
                    lines.extend(line_diff(&old, &new));
                }
                Change::Changed(old, new) if old.is_collection() || new.is_collection() => {
                    lines.extend(
                        [heading("")].into_iter().chain(signed('-', old)).chain(signed('+', new)),
                    );
                }
                Change::Changed(old, new) => {
                    match (old.as_str().zip(new.as_str()), one_line(old), one_line(new)) {
                        (Some((old, new)), ..)
                            if old.trim_end().contains('\n') || new.trim_end().contains('\n') =>
                        {
                            lines.extend([heading("")].into_iter().chain(line_diff(old, new)));
                        }
                        (_, old, new) if old.len().max(new.len()) <= INLINE_WIDTH => {
                            lines.push(Line::Inline([path, old, new, within]))
                        }
                        (_, old, new) => lines.extend([heading(""), Line::Replaced(old, new)]),
                    }
                }
            }
        }
        lines
    }
}

/// Quoted where YAML would quote it, so that `1` and `"1"` look different.
fn one_line(node: &Node) -> String {
    let yaml = to_yaml(node);
    if yaml.trim_end().contains('\n') {
        to_json(node)
    } else {
        yaml.trim_end_matches('\n').to_owned()
    }
}

fn signed(sign: char, node: &Node) -> Vec<Line> {
    to_yaml(node).lines().map(|line| Line::Signed(sign, line.to_owned())).collect()
}

fn line_diff(old: &str, new: &str) -> Vec<Line> {
    let diff = TextDiff::from_lines(old, new);
    let mut lines = Vec::new();
    for (number, hunk) in diff.grouped_ops(2).iter().enumerate() {
        lines.extend((number > 0).then(|| Line::Signed(' ', "…".into())));
        for edit in hunk {
            let text = |change: &similar::Change<&str>| match change.value().strip_suffix('\n') {
                Some(line) => line.to_owned(),
                None if old.ends_with('\n') != new.ends_with('\n') => {
                    format!("{} (no final line break)", change.value())
                }
                None => change.value().to_owned(),
            };
            match &diff.iter_changes(edit).collect::<Vec<_>>()[..] {
                [before, after] if before.tag() != after.tag() => {
                    lines.push(Line::Replaced(text(before), text(after)))
                }
                changes => lines.extend(changes.iter().map(|change| {
                    let sign = match change.tag() {
                        ChangeTag::Equal => ' ',
                        ChangeTag::Delete => '-',
                        ChangeTag::Insert => '+',
                    };
                    Line::Signed(sign, text(change))
                })),
            }
        }
    }
    lines
}
