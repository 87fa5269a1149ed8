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
pub fn section(cases: &[Case]) -> (String, Option<Problem>) {
    let mut first_errors: IndexMap<String, Option<Finding>> = IndexMap::new();
    for analysis in into_analyses(Review::to_depth(Depth::Errors).run(cases)) {
        let error = first_errors.entry(analysis.topology.unwrap_or_default()).or_default();
        *error = error.take().or(analysis.findings.into_iter().next());
    }
    let mut targets =
        Vec::from_iter(first_errors.extract_if(.., |_, error| error.is_none()).map(|it| it.0));
    let works_nowhere = targets.is_empty();
    if works_nowhere {
        targets.push(Topology::HighlyAvailable.to_string());
        first_errors.shift_remove(&targets[0]);
    }

    let mut text = format!("{HEADING}    targets: [{}]\n", targets.join(", "));
    for (topology, error) in
        first_errors.iter().filter_map(|(it, error)| Some((it, error.as_ref()?)))
    {
        let reason =
            one_line(format!("{} has the error {}: {}", error.object, error.rule, error.message));
        text += &format!("    # {topology} is left out, as {reason}.\n");
    }
    let note = match (first_errors.is_empty(), works_nowhere) {
        (true, _) => None,
        (false, true) => Some(
            Problem::new("the source has an error on every topology")
                .help("`topochart lint` shows it"),
        ),
        (false, false) => Some(
            Problem::new(format!("the source has an error on {}", join(first_errors.keys(), ", ")))
                .help("so the bundle does not target it there; a comment under `targets` says why"),
        ),
    };
    (text, note)
}
