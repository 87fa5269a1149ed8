//! Holds the bundles and the verdicts to a real control plane. `make test-cluster` runs these.

mod availability;
mod control_plane;
mod resources;
#[path = "../support/mod.rs"]
mod support;
