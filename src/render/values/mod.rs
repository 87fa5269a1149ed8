//! Values: layers merged as Helm merges them, checked against a schema, and explained.

mod explain;
mod merge;
mod schema;
mod set;

pub use explain::Explanation;
pub use merge::{Layers, Values, merge};
pub use schema::{Schema, Violations, keys_in_schema};
pub use set::{Assignment, SetFlag, parse_path};
