//! Renders Kubernetes manifests from Helm-style values, and says whether they will drain and roll
//! out on a given cluster. `docs/architecture.md` describes how the modules fit together.

pub mod analysis;
pub mod availability;
pub mod chart;
pub mod cli;
pub mod diff;
pub mod golden;
pub mod init;
pub mod input;
pub mod inventory;
pub mod manifest;
mod markdown;
pub mod origin;
mod parallel;
pub mod patch;
pub mod problem;
pub mod render;
pub mod report;
pub mod set;
pub mod simulate;
pub mod source;
mod terminal;
pub mod topology;
pub mod validity;
pub mod values;
mod wildcard;
pub mod write;
pub mod yaml;
