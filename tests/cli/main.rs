//! The product as its users meet it. Nothing here needs a cluster or Helm.

#[cfg(unix)]
mod action;
mod admission_policy;
mod adoption;
mod api;
mod chart;
mod check;
mod clusters;
mod diff;
mod diff_marks;
mod docs;
mod generate;
mod helpers;
mod high_availability;
mod lint;
mod lint_reports;
mod measured;
mod model;
mod open_verdicts;
mod patch;
mod patch_harm;
mod pods;
mod quiet;
mod real_input;
mod rehearsal;
mod releases;
mod requests;
#[cfg(unix)]
mod revisions;
mod running_cluster;
mod schema;
mod secrets;
mod serving;
mod sources;
#[cfg(unix)]
mod stand_ins;
mod subscription;
#[path = "../support/mod.rs"]
mod support;
mod templates;
mod topology;
mod upgrades;
mod values;
mod variants;
mod verdicts;
