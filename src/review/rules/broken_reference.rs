//! A name, a selector or a port that leads nowhere. `references/` and `steps.rs` find these before
//! the model runs, since they change its verdicts.

use crate::review::{Check, Rule, Severity};

pub const RULE: Rule = Rule {
    name: "broken-reference",
    severity: Severity::Error,
    summary: "A name, selector or port leads nowhere",
    is_about_upgrades: false,
    checks: &[Check::Release(|context| context.found_before_the_model(RULE.name))],
};
