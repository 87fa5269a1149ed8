//! What the API server would reject, so that `kubectl apply` stops halfway through a bundle.

use super::{Context, Finding, Rule, Severity};

pub const RULE: Rule = Rule {
    name: "invalid-object",
    severity: Severity::Error,
    summary: "The API server would reject the object",
    check,
};

fn check(context: &Context) -> Vec<Finding> {
    let objects = context.request.set.objects().iter().zip(context.request.set.faults());
    let faults = objects
        .flat_map(|(object, faults)| faults.iter().map(move |fault| (object, fault.problem())));
    let help = || "correct the field; the API server refuses the whole object".to_owned();
    faults
        .map(|(object, it)| {
            RULE.finding(&object.id, &it.origin, it.message, it.help.unwrap_or_else(help))
        })
        .collect()
}
