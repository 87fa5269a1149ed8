//! How generated text names its own origins, and puts values into the tree as it is read.

pub use granit_parser::Chomping;
use granit_parser::ScalarStyle;

use super::Node;
use crate::support::origin::Origin;
use crate::support::problem::Problem;

pub trait Fill {
    /// Where this line of the text came from.
    fn origin(&self, line: usize) -> Origin;

    /// The node that a scalar stands for, if it has placeholders.
    fn scalar(&self, _text: &str, _position: Position) -> Option<Result<Node, Problem>> {
        None
    }

    /// The collection whose members take the place of this key or list item.
    fn splice(&self, _text: &str) -> Option<Node> {
        None
    }
}

/// A plain file, or the part of one that follows the origin's line.
impl Fill for Origin {
    fn origin(&self, line: usize) -> Origin {
        self.at_line(self.line().unwrap_or(0) as usize + line)
    }
}

/// How a scalar is written.
#[derive(Clone, Copy)]
pub struct Position {
    pub quoting: Quoting,
    /// Whether it is in a `[…]` or a `{…}`, where a comma would end it.
    pub in_brackets: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Quoting {
    /// With no quotes and no tag, so that its text decides its type.
    Bare,
    /// In quotes, or under a tag.
    Explicit,
    /// Under `|` or `>`. The indentation is what was taken off each of its lines.
    Block { chomping: Chomping, indentation: usize },
}

impl Quoting {
    pub(super) fn of(style: ScalarStyle, is_tagged: bool) -> Self {
        match style {
            ScalarStyle::Plain { .. } if !is_tagged => Self::Bare,
            ScalarStyle::Literal { syntax: Some(syntax), .. }
            | ScalarStyle::Folded { syntax: Some(syntax), .. } => Self::Block {
                chomping: syntax.chomping,
                indentation: syntax.content_indent as usize,
            },
            _ => Self::Explicit,
        }
    }
}
