//! Keeping what a template prints out of the YAML parser's way.
//!
//! No quoting is right in every position, so `{{ x }}` prints a placeholder and holds `x` back in a
//! slot. The value goes into the tree after the text around it has been parsed. With `mode` set to
//! the string `0755` and `note` to `a: b`, and a placeholder drawn as `⟦0⟧`:
//!
//! ```text
//! template                    marked text          tree
//! mode: {{ mode }}            mode: ⟦0⟧            mode: "0755"           (not the number 493)
//! arg: --note={{ note }}      arg: --note=⟦1⟧      arg: "--note=a: b"     (not a syntax error)
//! ```
//!
//! Text with placeholders in it is called marked text. The same text as ordinary Jinja would have
//! printed it is called plain text.

use std::borrow::Cow;

use crate::support::origin::Origin;
use crate::support::problem::Problem;
use crate::yaml::{self, Node, Value};

/// A placeholder is a slot's number between these two noncharacters, which no real text has.
pub const OPEN: char = '\u{FDD0}';
const CLOSE: char = '\u{FDD1}';

/// A value that was printed.
#[derive(Clone, Debug)]
pub struct Slot {
    /// What it is when it stands as a whole value.
    pub node: Node,
    pub form: Form,
    /// What it is inside text, if that is not the node's own text.
    pub spelling: Option<String>,
    /// The columns that `indent` would have put before its later lines. The value itself is not
    /// changed, since that would spoil a certificate or a script.
    pub indent: usize,
    /// Whether its later lines line up under its first, inside a block scalar.
    pub lines_up: bool,
}

/// Which filter the value came from last.
#[derive(Clone, Debug, PartialEq)]
pub enum Form {
    AsGiven,
    Quoted,
    /// From `toyaml` or `tojson`.
    Encoded,
    Joined {
        separator: String,
    },
    /// A literal that looks like YAML, as in `{{ "k: v" if x }}`. Where an entry, an item or a
    /// collection can start, the parser gets its draft (see `run.rs`).
    Literal {
        draft: std::sync::Arc<str>,
    },
    /// YAML from a macro, after a filter that cannot keep the values in it apart (see `parts.rs`).
    Flattened {
        /// Whether YAML would read each of those values as what it is.
        reads_back: bool,
    },
}

impl Slot {
    pub fn of(node: Node) -> Self {
        Self { node, form: Form::AsGiven, spelling: None, indent: 0, lines_up: false }
    }

    pub fn of_text(text: &str) -> Self {
        Self::of(Node::new(text, &Origin::NOWHERE))
    }

    /// What it is inside text. A map, a list or a null there is more likely a slip than meant.
    pub fn text(&self) -> Result<Cow<'_, str>, Problem> {
        if self.spelling.is_none() && (self.node.is_null() || self.node.is_collection()) {
            let help = "print it as a whole value, or pass it through `tojson`, `toyaml` or `join`";
            return Err(
                Problem::new(format!("{} is printed inside text", self.node.kind())).help(help)
            );
        }
        Ok(self.any_text())
    }

    /// Like `text`, with JSON for a map, a list or a null.
    pub fn any_text(&self) -> Cow<'_, str> {
        match (&self.spelling, &self.node.value) {
            (Some(text), _) | (None, Value::Text(text)) => Cow::Borrowed(text),
            (None, _) => Cow::Owned(yaml::to_json(&self.node)),
        }
    }

    /// What ordinary Jinja would have printed.
    pub fn plain_text(&self) -> Cow<'_, str> {
        match self.indent {
            0 => self.any_text(),
            width => Cow::Owned(indent_later_lines(&self.any_text(), width)),
        }
    }

    /// Whether its text is YAML or JSON for its node.
    pub fn is_encoded(&self) -> bool {
        matches!(self.form, Form::Quoted | Form::Encoded) || self.node.is_collection()
    }

    pub fn line_breaks(&self) -> usize {
        self.spelling.as_deref().unwrap_or(self.node.text()).matches('\n').count()
    }

    /// Roughly the bytes that a copy takes, as a node or as text.
    pub fn weight(&self) -> usize {
        let indentation = if self.indent > 0 { self.indent * self.line_breaks() } else { 0 };
        self.node.weight() + self.spelling.as_ref().map_or(0, String::len) + indentation
    }
}

/// Text that is put together from parts, each with a margin for its later lines.
#[derive(Default)]
pub struct Lines {
    pub text: String,
    /// Of the line that has just begun. It is written only if the line does not stay empty.
    margin_due: usize,
}

impl Lines {
    pub fn push(&mut self, part: &str, margin: usize) {
        if margin == 0 && self.margin_due == 0 {
            return self.text.push_str(part);
        }
        for line in part.split_inclusive('\n') {
            if line != "\n" && line != "\r\n" {
                self.text.extend(std::iter::repeat_n(' ', self.margin_due));
            }
            self.text.push_str(line);
            self.margin_due = if line.ends_with('\n') { margin } else { 0 };
        }
    }
}

/// Indents every line but the first. An empty line stays empty.
pub fn indent_later_lines(text: &str, width: usize) -> String {
    let mut lines = Lines::default();
    lines.push(text, width);
    lines.text
}

/// Whether YAML would read more than one scalar from this text, which may be marked or plain.
pub fn looks_like_yaml(text: &str) -> bool {
    let is_entry =
        |line: &str| line.starts_with("- ") || line.contains(": ") || line.ends_with(':');
    text.trim_start().starts_with(['[', '{']) || text.lines().map(str::trim_start).any(is_entry)
}

/// A part of marked text.
pub enum Piece<'s, 't> {
    /// What the template itself says. It is never empty.
    Written(&'t str),
    Held {
        slot: &'s Slot,
        placeholder: &'t str,
    },
}

/// What one run of one template has held back.
#[derive(Debug, Default)]
pub struct Slots(Vec<Slot>);

impl Slots {
    /// Returns the placeholder to print.
    pub fn hold(&mut self, slot: Slot) -> String {
        self.0.push(slot);
        format!("{OPEN}{}{CLOSE}", self.0.len() - 1)
    }

    /// The slot whose placeholder starts this text, and what follows the placeholder.
    pub fn leading<'a>(&self, marked: &'a str) -> Option<(&Slot, &'a str)> {
        let (number, rest) = marked.strip_prefix(OPEN)?.split_once(CLOSE)?;
        Some((self.0.get(number.parse::<usize>().ok()?)?, rest))
    }

    /// The slot, if its placeholder is all there is.
    pub fn sole(&self, marked: &str) -> Option<&Slot> {
        let (slot, rest) = self.leading(marked)?;
        rest.is_empty().then_some(slot)
    }

    /// The first piece of marked text, and the text after it.
    pub fn first_piece<'s, 't>(&'s self, marked: &'t str) -> Option<(Piece<'s, 't>, &'t str)> {
        if let Some((slot, rest)) = self.leading(marked) {
            let placeholder = &marked[..marked.len() - rest.len()];
            return Some((Piece::Held { slot, placeholder }, rest));
        }
        let first = marked.chars().next()?.len_utf8();
        let end = marked[first..].find(OPEN).map_or(marked.len(), |at| first + at);
        Some((Piece::Written(&marked[..end]), &marked[end..]))
    }

    pub fn pieces<'s, 't>(&'s self, mut marked: &'t str) -> impl Iterator<Item = Piece<'s, 't>> {
        std::iter::from_fn(move || {
            let (piece, rest) = self.first_piece(marked)?;
            marked = rest;
            Some(piece)
        })
    }

    pub fn plain_text(&self, marked: &str) -> String {
        let mut plain = Lines::default();
        for piece in self.pieces(marked) {
            match piece {
                Piece::Written(text) => plain.push(text, 0),
                Piece::Held { slot, .. } => plain.push(&slot.any_text(), slot.indent),
            }
        }
        plain.text
    }

    /// The slots of the placeholders in this text.
    pub fn held(&self, marked: &str) -> impl Iterator<Item = &Slot> {
        self.pieces(marked).filter_map(|piece| match piece {
            Piece::Held { slot, .. } => Some(slot),
            Piece::Written(_) => None,
        })
    }

    /// Roughly the bytes that the values in this text take.
    pub fn weight(&self, marked: &str) -> usize {
        self.held(marked).map(Slot::weight).sum()
    }

    /// Whether this may be YAML with a structure, and not only strings and the blanks between them.
    pub fn has_structure(&self, marked: &str) -> bool {
        self.pieces(marked).any(|piece| match piece {
            Piece::Written(text) => !text.trim().is_empty(),
            Piece::Held { slot, .. } => slot.node.is_collection(),
        })
    }

    /// Whether this is YAML that a template laid out. What `toyaml` or `tojson` gives is one value.
    pub fn holds_yaml(&self, marked: &str) -> bool {
        looks_like_yaml(marked)
            || self.has_flattened(marked)
            || self.held(marked).any(|slot| slot.node.is_collection() && slot.form == Form::AsGiven)
    }

    pub fn has_flattened(&self, marked: &str) -> bool {
        self.held(marked).any(|slot| matches!(slot.form, Form::Flattened { .. }))
    }

    /// Whether this is what a macro or a block laid out, and not just one value such as `toyaml`'s.
    pub fn is_template_text(&self, marked: &str) -> bool {
        self.sole(marked).is_none() && self.has_structure(marked)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn marked_text_reads_as_jinja_would_have_printed_it() {
        let list = Node::from_json(serde_json::json!([1, "a"]), &Origin::NOWHERE);
        let cases = [
            (Slot::of_text("a: b"), "k: a: b!"),
            (Slot::of_text(""), "k: !"),
            (Slot::of(list), r#"k: [1,"a"]!"#),
            (Slot { spelling: Some("\"80\"".into()), ..Slot::of_text("80") }, "k: \"80\"!"),
            (Slot { indent: 2, ..Slot::of_text("a\n\nb") }, "k: a\n\n  b!"),
            // A value that looks like a placeholder is not looked up again.
            (Slot::of_text("\u{FDD0}0\u{FDD1}"), "k: \u{FDD0}0\u{FDD1}!"),
        ];
        let mut slots = Slots::default();
        for (slot, plain) in cases {
            let marked = format!("k: {}!", slots.hold(slot));
            assert_eq!(slots.plain_text(&marked), plain);
        }
    }

    #[test]
    fn a_slot_is_sole_only_with_nothing_beside_it() {
        let mut slots = Slots::default();
        let placeholder = slots.hold(Slot::of_text("a"));
        assert_eq!(slots.sole(&placeholder).map(|slot| slot.node.text()), Some("a"));
        for marked in [format!("{placeholder} "), format!(" {placeholder}"), placeholder.repeat(2)]
        {
            assert!(slots.sole(&marked).is_none(), "{marked}");
        }
    }
}
