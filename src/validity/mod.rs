//! What the API server would refuse.

mod api_types;
mod validate;

pub use api_types::{Checks, faults, is_built_in};
