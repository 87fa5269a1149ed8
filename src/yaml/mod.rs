//! YAML as Kubernetes reads it. No other module names a YAML crate.

mod deserializer;
mod dialect;
mod edit;
mod fault;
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
pub use node::{Map, Node, Value};
pub use path::{Path, Step};
pub use read::{Fill, MAX_DEPTH, Repeats, only_document, read, read_one, read_with};
pub use typed::{Typed, decode, own_typed, typed};
pub use write::{to_json, to_pretty_json, to_yaml};
