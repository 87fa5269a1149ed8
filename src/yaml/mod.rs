//! YAML as Kubernetes reads it. No other module names a YAML crate.

mod deserializer;
mod dialect;
mod edit;
mod fault;
mod fill;
mod mistakes;
mod node;
mod path;
mod read;
#[cfg(test)]
pub mod samples;
mod scalar;
mod typed;
mod write;

pub use edit::edit;
pub use fault::{Fault, FaultKind};
pub use fill::{Chomping, Fill, Position, Quoting};
pub use mistakes::too_large;
pub use node::{Map, Node, Value};
pub use path::{Path, Step};
pub use read::{
    MAX_DEPTH, MAX_TREE_MB, Repeats, WARNING_WEIGHT, only_document, read, read_one, read_with,
};
pub use typed::{decode, typed};
pub use write::{to_json, to_pretty_json, to_yaml};
