//! Says whether Kubernetes manifests will schedule, drain and roll out on a given cluster.
//!
//! ```
//! use topochart::{Question, Topology, Verdict};
//!
//! let manifests = "
//! apiVersion: apps/v1
//! kind: Deployment
//! metadata: {name: web}
//! spec:
//!   replicas: 1
//!   selector: {matchLabels: {app: web}}
//!   template:
//!     metadata: {labels: {app: web}}
//!     spec: {containers: [{name: web, image: web}]}
//! ---
//! apiVersion: policy/v1
//! kind: PodDisruptionBudget
//! metadata: {name: web}
//! spec: {minAvailable: 1, selector: {matchLabels: {app: web}}}
//! ";
//! let report = topochart::lint(manifests, Some(Topology::HighlyAvailable))?;
//! assert_eq!(report.workloads[0].verdict(Question::Drain), Verdict::No);
//! assert_eq!(report.findings[0].help, "set replicas: 2");
//!
//! let fixed = manifests.replace("replicas: 1", "replicas: 2");
//! let report = topochart::lint_upgrade(manifests, &fixed, Some(Topology::HighlyAvailable))?;
//! assert_eq!(report.workloads[0].verdict(Question::Drain), Verdict::Yes);
//! assert_eq!(report.workloads[0].verdict(Question::Upgrade), Verdict::Yes);
//! # Ok::<(), topochart::Problem>(())
//! ```
//!
//! Rendering, diffing and patching are commands of the `topochart` binary, which [`cli`] runs.
//! `docs/contributing/architecture.md` describes how the modules fit together.

pub mod cli;
mod facade;
mod kube;
mod model;
mod project;
mod render;
mod report;
mod review;
mod source;
mod support;
mod yaml;

pub use facade::{Finding, Report, Workload, lint, lint_upgrade};
pub use kube::topology::Topology;
pub use model::{Question, Verdict};
pub use review::Severity;
pub use support::problem::Problem;
