//! The step from the installed release to the new one: refused, never ending, or with a gap.

use crate::model::{Model, Question, Verdict};
use crate::review::context::{Context, Subject};
use crate::review::story::{self, Story};
use crate::review::{Check, Finding, Rule, Severity};

pub const IMMUTABLE_FIELD: Rule = Rule {
    name: crate::kube::validity::IMMUTABLE_FIELD,
    severity: Severity::Error,
    summary: "The API server would refuse the update",
    is_about_upgrades: true,
    checks: &[Check::Release(refused)],
};

pub const STUCK: Rule = Rule {
    name: "upgrade-stuck",
    severity: Severity::Error,
    summary: "The upgrade never ends",
    is_about_upgrades: true,
    checks: &[Check::Release(stuck)],
};

pub const OUTAGE: Rule = Rule {
    name: "upgrade-outage",
    severity: Severity::Warning,
    summary: "The upgrade has a moment with no replica serving",
    is_about_upgrades: true,
    checks: &[Check::Release(outage)],
};

fn refused(context: &Context) -> Vec<Finding> {
    let mut findings = Vec::new();
    for pairing in context.pairings {
        // `crd-breaks` reports those of a CRD.
        let Some(new) = pairing.new.filter(|it| !it.id.is_crd()) else { continue };
        let faults = pairing.refusals(context.inputs.kube_version);
        findings.extend(faults.iter().map(|fault| IMMUTABLE_FIELD.of_fault(&new.id, fault)));
    }
    findings
}

fn stuck(context: &Context) -> Vec<Finding> {
    let Some(upgrade) = &context.upgrade else { return Vec::new() };
    context.each_failing(Question::Upgrade, |subject| {
        // It did not run before either. If it still cannot, `unschedulable` reports that.
        let [install, step] =
            [Question::Schedules, Question::Upgrade].map(|it| &subject.verdicts[it]);
        let fails_as_an_install = install.verdict() == Verdict::No
            || (install.can_fail() && step.verdict() != Verdict::No);
        if step.stall.as_ref()?.was_short_before()
            && (upgrade.model.is_unchanged(subject.index) || fails_as_an_install)
        {
            return None;
        }
        STUCK.stalled(context, subject, Question::Upgrade, |stall| {
            story::standstill("the upgrade never ends", subject.workload, stall)
        })
    })
}

fn outage(context: &Context) -> Vec<Finding> {
    let Some(upgrade) = &context.upgrade else { return Vec::new() };
    let has_outage = |it: &Subject| it.verdicts[Question::UpgradeKeepsServing].can_fail();
    let counterpart = |it: Subject| upgrade.installed.workload_named(&it.workload.as_owner());
    let earlier = Vec::from_iter(context.subjects().filter(has_outage).filter_map(counterpart));
    if earlier.is_empty() {
        return Vec::new();
    }
    let before =
        Model::of_release(upgrade.installed).judge(&earlier, context.request.one_of(4).effort);
    context.each_failing(Question::UpgradeKeepsServing, |subject| {
        // Where every rollout already had a gap, this one is no news.
        let position = earlier.iter().position(|&old| Some(old) == counterpart(subject))?;
        let (earlier, now) = (
            &before[position][Question::KeepsServing],
            &subject.verdicts[Question::UpgradeKeepsServing],
        );
        if earlier.stall.is_some()
            && (earlier.conditions.is_empty() || earlier.conditions == now.conditions)
        {
            return None;
        }
        OUTAGE.stalled(context, subject, Question::UpgradeKeepsServing, |_| {
            gap_in_serving(subject, &upgrade.model)
        })
    })
}

fn gap_in_serving(Subject { index, workload, .. }: Subject, model: &Model) -> Story {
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
    Story {
        message: message.into(),
        details: vec![cause],
        origin: workload.spec.nearest(workload.strategy_field()).origin.clone(),
    }
}
