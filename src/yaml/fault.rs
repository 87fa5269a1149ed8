//! Something wrong with one field of a tree.

use super::{Node, Path};
use crate::support::origin::Origin;
use crate::support::problem::Problem;

#[derive(Clone, Debug, PartialEq)]
pub struct Fault {
    pub kind: FaultKind,
    pub path: Path,
    pub origin: Origin,
    /// Continues a sentence that starts with the path.
    pub complaint: String,
    pub help: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FaultKind {
    UnknownField,
    /// The field takes a string, and holds something else. Quotes usually fix that.
    NotAString,
    /// The field takes some other type than the one that it holds.
    WrongType,
    /// The map lacks a field that it must have. A custom resource's field is not named.
    MissingField(Option<&'static str>),
    /// The type is right, and the value is not allowed.
    Invalid,
}

impl Fault {
    pub fn invalid(path: Path, node: &Node, complaint: String) -> Self {
        Self { kind: FaultKind::Invalid, path, origin: node.origin.clone(), complaint, help: None }
    }

    pub fn problem(&self) -> Problem {
        let subject =
            if self.path.is_empty() { "the document".into() } else { format!("`{}`", self.path) };
        let message = format!("{subject} {}", self.complaint);
        Problem { origin: self.origin.clone(), message, help: self.help.clone() }
    }
}
