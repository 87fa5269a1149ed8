//! A release that Helm itself cannot finish. `steps.rs` finds these before the model runs, since
//! they change its verdicts.

use crate::review::{Check, Rule, Severity};

pub const RULE: Rule = Rule {
    name: "helm-refuses",
    severity: Severity::Error,
    summary: "Helm itself cannot finish the release",
    is_about_upgrades: false,
    checks: &[Check::Release(|context| context.found_before_the_model(RULE.name))],
};
