//! How new keys and values are written into text that someone else wrote.

use crate::support::origin::Origin;
use crate::yaml::{Node, to_json, to_yaml};

/// A node on one line, in a form that holds between brackets too.
pub fn one_line(node: &Node) -> String {
    let yaml = to_yaml(node);
    let plain = yaml.trim_end_matches('\n');
    if plain.contains(['\n', ',', '[', ']', '{', '}', '?']) || node.is_collection() {
        to_json(node)
    } else {
        plain.to_owned()
    }
}

pub fn key(name: &str) -> String {
    one_line(&Node::new(name, &Origin::NOWHERE))
}

/// A scalar in the kind of quotes that the one it replaces had.
pub fn like(written: &str, new: &Node, file_is_json: bool) -> String {
    let fits_single_quotes = |text: &&str| text.chars().all(|it| matches!(it, ' '..='~'));
    if let Some(text) = new.as_str().filter(fits_single_quotes)
        && written.starts_with('\'')
    {
        format!("'{}'", text.replace('\'', "''"))
    } else if file_is_json || written.starts_with(['"', '\'']) {
        to_json(new)
    } else {
        one_line(new)
    }
}

/// A collection in block style. One with a block scalar gets none, since a comment on the next line
/// could become a part of that scalar.
pub fn block(node: &Node) -> Option<String> {
    fn has_line_break(node: &Node) -> bool {
        node.text().contains('\n') || node.children().any(has_line_break)
    }
    (node.is_collection() && !node.is_empty() && !has_line_break(node)).then(|| to_yaml(node))
}

/// The lines of a new entry of a map, or of a new item if there is no key.
pub fn member(name: Option<&str>, node: &Node) -> String {
    match (name, block(node)) {
        (Some(name), Some(lines)) => format!("{}:\n{}", key(name), under_key(node, &lines)),
        (Some(name), None) => format!("{}: {}", key(name), one_line(node)),
        (None, Some(lines)) => format!("- {}", lines.replace('\n', "\n  ").trim_end()),
        (None, None) => format!("- {}", one_line(node)),
    }
}

/// A list's dashes line up with its key, as kubectl writes them.
pub fn under_key(node: &Node, lines: &str) -> String {
    if node.as_map().is_some() { indented(lines) } else { lines.to_owned() }
}

pub fn indented(lines: &str) -> String {
    lines.lines().map(|line| format!("  {line}\n")).collect()
}
