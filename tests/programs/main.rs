//! The product with the real Helm and Kustomize on PATH. `make test-helm` runs these.

mod chart_values;
mod helm;
#[allow(dead_code, reason = "the tests under cli/ use the rest")]
#[path = "../cli/helpers.rs"]
mod helpers;
mod kustomize;
mod like_helm;
mod messages;
mod post_renderer;
mod pull_requests;
mod releases;
#[path = "../support/mod.rs"]
mod support;
#[allow(dead_code, reason = "the tests under cli/ use the rest")]
#[path = "../cli/verdicts.rs"]
mod verdicts;
