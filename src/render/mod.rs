//! From Jinja templates and layers of values to objects. It knows nothing of projects, rules or the model.
//!
//! A template goes through these steps, and `slots.rs` is the place to start reading:
//!
//! 1. `sources.rs` finds its text, and `hooks.rs` adds calls of ours to its expressions.
//! 2. `templates.rs` runs it. Each value that it prints is held back in a slot (`slots.rs`), and
//!    `run.rs` keeps the template from ever seeing that. `limits.rs` bounds the run, and `parts.rs`
//!    says what filters and operators may do to a macro's output.
//! 3. `output.rs` parses the text, and `scalars.rs` puts the values into the tree.

mod checks;
mod convert;
mod crds;
mod errors;
mod files;
mod filters;
mod functions;
mod hook_calls;
mod hooks;
mod joining;
mod limits;
mod listing;
mod output;
mod parts;
mod reach;
mod run;
mod scalars;
mod slots;
mod sources;
mod templates;
#[cfg(test)]
mod tests;
mod tree;
pub mod values;

pub use self::checks::faults_of_values;
pub use self::crds::{lay_crds_over, read_crds};
pub use self::files::{Embedded, Files, is_visible, slashed};
pub use self::reach::{FlagReach, reaches_nothing};
pub use self::sources::template_names;
pub use self::templates::{Templates, Variables, Yield};
pub use self::tree::to_value;
