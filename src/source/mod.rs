//! Turning any source into cases: files, bundles, Helm charts, kustomizations, a running cluster,
//! and any of the first four at a git revision. It also keeps the generated files.

mod base;
mod cases;
mod chart_files;
mod cluster;
mod counterparts;
mod dependencies;
mod editable;
mod entries;
mod files;
mod generated;
mod generation;
mod git;
mod helm;
mod helm_upgrade;
mod ignored_values;
mod kustomize;
mod loader;
mod login;
mod moved;
mod name;
mod non_deterministic;
mod old_project;
mod old_source;
mod overlays;
mod paths;
mod program;
mod project;
mod redact;
mod repository;
mod revision;
mod templates;
mod texts;
mod unpatched;
mod variants;

pub use self::base::BaseCommit;
pub use self::cases::{Baseline, Cases};
pub use self::editable::check_file;
pub use self::files::Use;
pub use self::generated::is_generated;
pub use self::generation::{Foreign, Generation};
pub use self::git::Ancestry;
pub use self::loader::{Loaded, Loader, Remarks};
pub use self::name::{Kind, Source};
pub use self::non_deterministic::omissions_for;
pub use self::paths::relative_path;
