//! What any part may use, and what knows nothing of Kubernetes: problems and where they are, files,
//! threads and the terminal.

pub mod input;
pub mod interrupt;
pub mod origin;
pub mod parallel;
pub mod problem;
pub mod terminal;
pub mod version_range;
pub mod wildcard;
pub mod write;
