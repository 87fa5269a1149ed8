//! Putting the values back into one scalar that the parser has read.

use std::cell::Cell;

use super::limits::MAX_OUTPUT_MIB;
use super::slots::{Form, Lines, Piece, Slot, Slots, looks_like_yaml};
use crate::support::origin::Origin;
use crate::support::problem::Problem;
use crate::yaml::{Chomping, Node, Position, Quoting};

pub struct Scalars<'a> {
    slots: &'a Slots,
    /// The spaces added to line values up. A long line times many lines could be any amount.
    padding: Cell<usize>,
}

impl<'a> Scalars<'a> {
    pub fn new(slots: &'a Slots) -> Self {
        Self { slots, padding: Cell::new(0) }
    }

    pub fn fill(&self, marked: &str, position: Position) -> Result<Node, Problem> {
        self.refuse_printed_syntax(marked, position)?;
        if position.quoting == Quoting::Bare
            && let Some(slot) = self.slots.sole(marked)
        {
            return Ok(slot.node.clone());
        }
        let mut lines = Lines::default();
        for piece in self.slots.pieces(marked) {
            match (piece, position.quoting) {
                (Piece::Written(written), _) => lines.push(written, 0),
                (Piece::Held { slot, .. }, Quoting::Block { indentation, .. })
                    if slot.line_breaks() > 0 =>
                {
                    let line = lines.text.rsplit('\n').next().unwrap_or_default();
                    let margin = margin_in_block(slot, line, indentation);
                    self.count_padding(margin.saturating_mul(slot.line_breaks()))?;
                    lines.push(&slot.text()?, margin);
                }
                (Piece::Held { slot, .. }, _) => lines.push(&slot.text()?, 0),
            }
        }
        let mut text = lines.text;
        if let Quoting::Block { chomping, .. } = position.quoting {
            chomp(&mut text, chomping);
        }
        Ok(Node::new(text, &Origin::NOWHERE))
    }

    fn count_padding(&self, spaces: usize) -> Result<(), Problem> {
        self.padding.set(self.padding.get().saturating_add(spaces));
        if self.padding.get() > MAX_OUTPUT_MIB << 20 {
            let message = format!("the text is past the limit of {MAX_OUTPUT_MIB} MiB");
            return Err(Problem::new(message));
        }
        Ok(())
    }

    /// Under Jinja, the comma in `[{{ args | join(", ") }}]` would part two items. Here a value is
    /// never syntax, so it would be one item. Either could be meant, and a guess would be silent.
    fn refuse_printed_syntax(&self, marked: &str, position: Position) -> Result<(), Problem> {
        let is_bare = position.quoting == Quoting::Bare;
        let is_sole = self.slots.sole(marked).is_some();
        for piece in self.slots.pieces(marked) {
            let Piece::Held { slot, .. } = piece else { continue };
            let is_flattened = matches!(slot.form, Form::Flattened { .. });
            if is_bare && is_flattened && looks_like_yaml(&slot.any_text()) {
                return Err(flattened());
            }
            let parts_items = match &slot.form {
                Form::Joined { separator } if position.in_brackets => {
                    separator.contains(',')
                        && (is_bare && is_sole || separator.contains(['"', '\'']))
                }
                Form::Joined { separator } => {
                    is_bare && separator.starts_with('\n') && separator.trim() == "-"
                }
                _ => {
                    let text = slot.node.text().trim();
                    let has_outer_comma = text.starts_with(',') || text.ends_with(',');
                    position.in_brackets && is_bare && !is_sole && has_outer_comma
                }
            };
            if parts_items {
                let message = "a separator is printed here that could part two items, or be text";
                let help = "for several items, print the list itself, as in `args: {{ args }}`; for one, put it in quotes";
                return Err(Problem::new(message).help(help));
            }
        }
        Ok(())
    }
}

/// For a flattened text that is about to be read as YAML.
pub fn flattened() -> Problem {
    let message = "a filter or a slice has run this YAML together with the values in it";
    let help = "change a value before it is printed, or change data, as in `macro() | fromyaml | omit(\"key\")`; for a string, add `| string`";
    Problem::new(message).help(help)
}

/// The spaces before a value's later lines inside a block scalar, where `line` is what the scalar
/// holds before the value on its line, and `indentation` is that of the block itself.
///
/// ```text
/// config: |                                  the block's indentation is 2
///   jobs:
///     {{ job | toyaml }}                     2: the value starts its line, so it lines up
///   - {{ job | toyaml | indent(4) }}         2: column 4, as under Jinja
///   - {{ job | toyaml }}                     2: it lines up after the dash
///     {{ script }}                           0: nothing asked for a margin
/// ```
fn margin_in_block(slot: &Slot, line: &str, indentation: usize) -> usize {
    if slot.lines_up && line.trim().is_empty() {
        line.len()
    } else if slot.indent > 0 && slot.indent >= indentation {
        slot.indent - indentation
    } else if slot.lines_up {
        line.len() - line.trim_start_matches([' ', '-']).len()
    } else {
        0
    }
}

/// The parser has applied the block's header to the placeholders, and not to the values in them.
fn chomp(text: &mut String, chomping: Chomping) {
    let content = text.trim_end_matches('\n').len();
    match chomping {
        Chomping::Keep => {}
        Chomping::Clip if content > 0 => text.truncate(text.len().min(content + 1)),
        _ => text.truncate(content),
    }
}
