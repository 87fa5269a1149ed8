//! Verdicts that the model gave up on, so that `--strict` never passes what was not checked.

use crate::analysis::context::{Context, Subject};
use crate::analysis::{Depth, Finding, Rule, Severity};
use crate::problem::join;
use crate::simulate::Question;

pub const RULE: Rule = Rule {
    name: "not-checked",
    severity: Severity::Warning,
    summary: "The model gave up on a verdict",
    is_about_upgrades: false,
    check,
};

fn check(context: &Context) -> Vec<Finding> {
    let questions = match context.request.depth {
        Depth::Upgrade => Question::UPGRADES.to_vec(),
        _ => [&Question::ALL[..], &Question::UPGRADES].concat(),
    };
    context.subjects().filter_map(|subject| check_one(subject, &questions)).collect()
}

fn check_one(
    Subject { workload, verdicts, .. }: Subject,
    questions: &[Question],
) -> Option<Finding> {
    let reason_for =
        |question: &Question| verdicts[*question].gaps.iter().find(|gap| gap.is_giving_up());
    let reason = questions.iter().find_map(reason_for)?;
    let open = questions.iter().filter(|it| reason_for(it).is_some()).map(|it| it.key());
    let message = format!("not every case was checked for {}: {reason}", join(open, ", "));
    let help =
        "check it with fewer workloads or replicas, or on a smaller cluster of the same shape"
            .into();
    Some(RULE.finding(&workload.id, &workload.spec.origin, message, help))
}
