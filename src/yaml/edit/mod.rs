//! Changing YAML text to hold other trees, touching as few bytes as possible.
//!
//! ```text
//! text                        new tree                   result
//! spec:                       spec:                      spec:
//!   replicas: 1  # for now      replicas: 2                replicas: 2  # for now
//!   paused: 'no'                paused: "no"               paused: 'no'
//!                               strategy: {type: A}        strategy:
//!                                                            type: A
//! ```
//!
//! `layout.rs` finds where each node is in the text. `plan.rs` decides what becomes of each entry of
//! a map and each item of a list, `editor.rs` turns that into changes of the text (`splices.rs`), and
//! `spelling.rs` writes what is new.

mod editor;
mod layout;
mod plan;
mod spelling;
mod splices;
#[cfg(test)]
mod tests;

use self::editor::Editor;
use super::{Node, Repeats, read_with, to_yaml};
use crate::support::origin::Origin;

/// Rewrites `text`, whose documents are `old`, to hold `new` and then `added`. `None` in `new`
/// removes a document. The result is read back, and is `None` unless it is exactly as intended.
pub fn edit(text: &str, old: &[Node], new: &[Option<Node>], added: &[Node]) -> Option<String> {
    let mut editor = Editor::new(text);
    for ((document, old), new) in layout::layouts(text)?.iter().zip(old).zip(new) {
        match new {
            Some(new) if editor.edit_in_place(&document.root, old, new) => {}
            Some(_) => return None,
            None => editor.delete_document(document),
        }
    }
    let mut result = editor.finish()?;
    for document in added {
        let break_first = if result.is_empty() || result.ends_with('\n') { "" } else { "\n" };
        let lines = format!("{break_first}---\n{}", to_yaml(document));
        result += &lines.replace('\n', splices::line_break_of(text));
    }
    let read_back = read_with(&result, &Origin::NOWHERE, Repeats::Warn(&mut Vec::new())).ok()?;
    let is_not_empty = |document: &&Node| !document.is_null();
    let intended = new.iter().flatten().chain(added).filter(is_not_empty);
    read_back.iter().filter(is_not_empty).eq(intended).then_some(result)
}
