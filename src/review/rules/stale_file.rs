//! A generated file on disk that is not what its bundle gives.

use crate::kube::Id;
use crate::review::{Case, Check, Finding, Rule, Severity, StaleFile, Staleness};
use crate::support::origin::Origin;

pub const RULE: Rule = Rule {
    name: "stale-file",
    severity: Severity::Error,
    summary: "A generated file is not what its bundle gives",
    checks: &[Check::Case(check)],
};

fn check(case: &Case) -> Vec<Finding> {
    let Some(StaleFile { path, reason, needs_force }) = &case.stale else { return Vec::new() };
    let complaint = match reason {
        Staleness::Missing => "is missing".into(),
        Staleness::BundleIsGone => "was generated from a bundle that is gone".into(),
        Staleness::PathIsGone => "was generated, and no bundle has this path any more".into(),
        Staleness::Unreadable(problem) => {
            format!("is stale, and cannot be read ({}: {})", problem.origin, problem.message)
        }
        Staleness::LineEndsDiffer => {
            "differs only in line ends or encoding; see git's `core.autocrlf`".into()
        }
        Staleness::TextDiffers => "has the same objects, but its text differs".into(),
        Staleness::ObjectsDiffer => "is stale".to_owned(),
    };
    let force = if *needs_force { " --force" } else { "" };
    let help = match reason {
        Staleness::PathIsGone => "remove the file".into(),
        _ => format!(
            "run `topochart generate{force}` with the same options, or the make target that does, and commit the result"
        ),
    };
    let (bundle, origin) = (Id::outside_the_api("Bundle", &case.name), Origin::file(path));
    vec![RULE.finding(&bundle, &origin, format!("{} {complaint}", path.display()), help)]
}
