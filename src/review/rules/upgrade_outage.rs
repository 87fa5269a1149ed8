//! An upgrade that has a moment with no pod serving, where the old release had none.

use crate::model::{Model, Question};
use crate::review::context::{Context, Subject, Upgrade};
use crate::review::stuck::StuckMessage;
use crate::review::{Check, Finding, Rule, Severity};

pub const RULE: Rule = Rule {
    name: "upgrade-outage",
    severity: Severity::Warning,
    summary: "The upgrade has a moment with no replica serving",
    checks: &[Check::Upgrade(check), Check::Upgrade(moved_services)],
};

fn moved_services(context: &Context, upgrade: &Upgrade) -> Vec<Finding> {
    let check_one = |Subject { index, workload, .. }: Subject| {
        let service = upgrade.model.moved_services.get(&index)?;
        let message = format!(
            "{service} no longer reaches the old pods, by its selector or a targetPort, and so has none until a new one is ready"
        );
        let help =
            "first ship pods that both the old and the new Service reach, and change the Service in the next release"
                .into();
        Some(RULE.finding(&workload.id, &workload.spec.origin, message, help))
    };
    context.subjects().filter_map(check_one).collect()
}

fn check(context: &Context, upgrade: &Upgrade) -> Vec<Finding> {
    let has_outage = |it: &Subject| it.verdicts[Question::UpgradeKeepsServing].stuck.is_some();
    let counterpart = |it: Subject| upgrade.installed.workload_named(&it.workload.as_owner());
    let earlier = Vec::from_iter(context.subjects().filter(has_outage).filter_map(counterpart));
    if earlier.is_empty() {
        return Vec::new();
    }
    let before = Model::of_release(upgrade.installed)
        .judge(&earlier, context.request.with_work_split_among(4).effort);
    RULE.stuck_findings(context, Question::UpgradeKeepsServing, |_, subject, _| {
        // If the old release's rollouts had an outage too, this upgrade makes nothing worse.
        let position = earlier.iter().position(|&old| Some(old) == counterpart(subject))?;
        let earlier = &before[position][Question::KeepsServing];
        let now = &subject.verdicts[Question::UpgradeKeepsServing];
        let is_no_worse = earlier.stuck.is_some()
            && (earlier.conditions.is_empty() || earlier.conditions == now.conditions);
        (!is_no_worse).then(|| explain_outage(subject, &upgrade.model))
    })
}

fn explain_outage(Subject { index, workload, .. }: Subject, model: &Model) -> StuckMessage {
    let message =
        "the upgrade has a moment when no pod serves, which the old release's rollouts did not";
    let cause = if model.is_unchanged(index) {
        "its pods are preempted".into()
    } else if workload.object.is_hook() {
        "Helm deletes a hook before it creates it again".into()
    } else {
        let strategy = workload.update;
        format!("with the strategy ({strategy}), every old pod stops before a new one is ready")
    };
    StuckMessage {
        message: message.into(),
        details: vec![cause],
        origin: workload.spec.nearest(workload.strategy_field()).origin.clone(),
    }
}
