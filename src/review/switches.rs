//! What flipping one switch of a chart brings, beyond what the chart has without it.

use std::collections::HashSet;

use super::diff::Diff;
use super::rules::{BROKEN_REFERENCE, INVALID_OBJECT};
use super::{Analysis, Case, Finding, NOT_CHECKED, Severity};
use crate::kube::Id;
use crate::support::problem::Problem;

/// Whoever turns a PDB or a probe off means to. These rules would only say what that costs.
const PRICES: [&str; 5] =
    ["expectation-unmet", "drain-outage", "rollout-outage", "drops-requests", NOT_CHECKED.name];

pub struct Switched {
    /// As in `--set metrics.enabled=true`.
    pub flags: String,
    pub outcome: SwitchOutcome,
}

pub enum SwitchOutcome {
    /// `changes` are those from the old side under the same switch.
    Renders {
        analyses: Vec<Analysis>,
        changes: Option<Diff>,
    },
    Breaks {
        problem: Problem,
        is_existing: bool,
    },
}

/// Adds each finding that only a switch brings to the analysis of its cluster.
pub fn add_findings(case: &Case, analyses: &mut [Analysis]) {
    let fault = |it: &Finding| (it.rule, it.object.clone(), it.cause.clone());
    let usual = Vec::from_iter(
        analyses.iter().map(|it| HashSet::<_>::from_iter(it.findings.iter().map(fault))),
    );
    for Switched { flags, outcome } in &case.switched {
        for (index, (analysis, usual)) in analyses.iter_mut().zip(&usual).enumerate() {
            let mut brought = match outcome {
                SwitchOutcome::Renders { analyses, .. } => {
                    analyses.get(index).map(|it| it.findings.clone()).unwrap_or_default()
                }
                SwitchOutcome::Breaks { problem, is_existing } => {
                    let chart = Id::outside_the_api("Chart", &case.name);
                    let Problem { origin, message, .. } = problem;
                    let help = "fix the template, or have it say what else it needs with `fail`";
                    let finding =
                        INVALID_OBJECT.finding(&chart, origin, message.clone(), help.into());
                    vec![Finding { is_existing: *is_existing, ..finding }]
                }
            };
            brought.retain(|it| !usual.contains(&fault(it)) && !PRICES.contains(&it.rule));
            for mut finding in brought {
                // A switch may need a second value to give a whole object.
                if [INVALID_OBJECT.name, BROKEN_REFERENCE.name].contains(&finding.rule) {
                    finding.severity = Severity::Warning;
                }
                finding.message = format!("with `{flags}`, {}", finding.message);
                finding.switch = Some(flags.clone());
                analysis.findings.extend(case.new.policy.applied_to([finding]));
            }
        }
    }
}

/// The changes that show only under some switch, each with those switches in place of bundles.
pub fn revealed_changes<'c>(cases: impl Iterator<Item = &'c Case>, usual: &Diff) -> Diff {
    let mut revealed = Diff { are_switches: true, ..Diff::default() };
    for Switched { flags, outcome } in cases.flat_map(|case| &case.switched) {
        let SwitchOutcome::Renders { changes: Some(changes), .. } = outcome else { continue };
        if !revealed.bundles.contains(flags) {
            revealed.bundles.push(flags.clone());
            revealed.add_those_beyond(changes, usual);
        }
    }
    revealed
}
