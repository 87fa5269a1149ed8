//! YAML as Kubernetes reads it. No other module names a YAML crate.

mod dialect;
mod edit;
mod layout;
mod mistakes;
mod node;
mod path;
mod read;
mod scalar;
mod typed;
mod write;

pub use edit::edit;
pub use node::{Map, Node, Value};
pub use path::{Path, Step};
pub use read::{Fill, MAX_DEPTH, Repeats, only_document, read, read_one, read_with};
pub use typed::{Fault, FaultKind, Typed, decode, typed};
pub use write::{to_json, to_pretty_json, to_yaml};
