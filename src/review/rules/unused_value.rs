//! A key that the user sets, and that the chart neither declares nor reads.

use crate::kube::Id;
use crate::review::{Case, Check, Finding, Rule, Severity, UnusedValue};

pub const RULE: Rule = Rule {
    name: "unused-value",
    severity: Severity::Warning,
    summary: "A key is set that the chart neither declares nor reads",
    checks: &[Check::Case(check)],
};

fn check(case: &Case) -> Vec<Finding> {
    let finding = |UnusedValue { key, origin, nearest }: &UnusedValue| {
        let message = format!("the chart does not read `{key}`, so it changes nothing");
        let help =
            nearest.as_ref().map_or("remove it".into(), |it| format!("did you mean `{it}`?"));
        let was_unused =
            |old: &crate::review::Side| old.unused_values.iter().any(|it| it.key == *key);
        Finding {
            is_existing: case.old_side().is_some_and(was_unused),
            ..RULE.finding(&Id::outside_the_api("Value", &key.to_string()), origin, message, help)
        }
    };
    case.new.unused_values.iter().map(finding).collect()
}
