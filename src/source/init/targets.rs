//! The bundle of a new project. It targets every topology on which the source works today, so that
//! a later break on any of them fails.

use indexmap::IndexMap;

use crate::kube::topology::Topology;
use crate::review::{Case, Depth, Finding, Review, into_analyses};
use crate::support::problem::{Problem, join};
use crate::support::terminal::one_line;

const HEADING: &str = "
# `topochart check` judges a bundle on each of its targets, and changes nothing for them.
bundles:
  default:
";

/// The text for `topochart.yaml`, and a note if it leaves a topology out. The cases are on all five
/// topologies, and there are none if the source does not render yet.
pub fn section(cases: &[Case], notes: &mut Vec<Problem>) -> String {
    let mut first_errors: IndexMap<String, Option<Finding>> = IndexMap::new();
    for analysis in into_analyses(Review::to_depth(Depth::Errors).run(cases)) {
        let error = first_errors.entry(analysis.topology.unwrap_or_default()).or_default();
        *error = error.take().or(analysis.findings.into_iter().next());
    }
    let (mut targets, mut left_out) = (Vec::new(), IndexMap::new());
    for (topology, error) in first_errors {
        match error {
            None => targets.push(topology),
            Some(error) => _ = left_out.insert(topology, error),
        }
    }
    let mut note =
        Problem::new(format!("the source has an error on {}", join(left_out.keys(), ", ")))
            .help("so the bundle does not target it there; a comment under `targets` says why");
    if targets.is_empty() {
        targets.push(Topology::HighlyAvailable.to_string());
        left_out.shift_remove(&targets[0]);
        note = Problem::new("the source has an error on every topology")
            .help("`topochart lint` shows it");
    }
    notes.extend((!left_out.is_empty()).then_some(note));

    let mut text = format!("{HEADING}    targets: [{}]\n", targets.join(", "));
    for (topology, Finding { object, rule, message, .. }) in left_out {
        let reason = one_line(format!("{object} has the error {rule}: {message}"));
        text += &format!("    # {topology} is left out, as {reason}.\n");
    }
    text
}
