//! Jobs and CronJobs.

use super::metadata::{SELECTOR, name_at_most};
use super::workloads::selects_template;
use super::{RuleTable, schedule};
use crate::kube::KubeVersion;
use crate::kube::validity::check::FieldRule::*;
use crate::kube::validity::check::{FieldCheck, NOT_NEGATIVE, is_set};
use crate::kube::validity::formats::consists_of;
use crate::yaml::Node;

pub const RULES: RuleTable = &[
    ("Job", &[With(job)]),
    ("Job.spec", &[Required]),
    ("JobSpec", &[With(restart_policy), With(indexes)]),
    ("JobSpec.template", &[Required]),
    ("JobSpec.selector", &[SELECTOR]),
    ("JobSpec.activeDeadlineSeconds", &[NOT_NEGATIVE]),
    ("JobSpec.backoffLimit", &[NOT_NEGATIVE]),
    ("JobSpec.backoffLimitPerIndex", &[NOT_NEGATIVE]),
    ("JobSpec.completions", &[NOT_NEGATIVE]),
    ("JobSpec.maxFailedIndexes", &[NOT_NEGATIVE]),
    ("JobSpec.parallelism", &[NOT_NEGATIVE]),
    ("JobSpec.ttlSecondsAfterFinished", &[NOT_NEGATIVE]),
    ("JobSpec.completionMode", &[OneOf(&["NonIndexed", "Indexed"])]),
    ("JobSpec.podReplacementPolicy", &[OneOf(&["Failed", "TerminatingOrFailed"])]),
    ("PodFailurePolicyRule", &[ExactlyOne(&["onExitCodes", "onPodConditions"])]),
    (
        "PodFailurePolicyRule.action",
        &[Required, OneOf(&["Count", "FailIndex", "FailJob", "Ignore"])],
    ),
    ("PodFailurePolicyOnExitCodesRequirement.operator", &[Required, OneOf(&["In", "NotIn"])]),
    ("PodFailurePolicyOnExitCodesRequirement.values", &[Required]),
    ("CronJob", &[With(cron_job)]),
    ("CronJob.spec", &[Required]),
    ("CronJobSpec.jobTemplate", &[Required]),
    ("CronJobSpec.schedule", &[Required, With(cron_schedule)]),
    ("CronJobSpec.timeZone", &[With(time_zone)]),
    ("CronJobSpec.concurrencyPolicy", &[OneOf(&["Allow", "Forbid", "Replace"])]),
    ("CronJobSpec.failedJobsHistoryLimit", &[NOT_NEGATIVE]),
    ("CronJobSpec.startingDeadlineSeconds", &[NOT_NEGATIVE]),
    ("CronJobSpec.successfulJobsHistoryLimit", &[NOT_NEGATIVE]),
    ("JobTemplateSpec.spec", &[Required]),
];

const GENERATED_SELECTOR: &str = "must not be set, since the server writes it";

fn job<'a>(check: &mut FieldCheck<'a>, job: &'a Node) {
    let spec = job.at("spec");
    if spec.at("manualSelector").is_true() {
        check.require(spec, "selector");
        selects_template(check, spec);
        return;
    }
    name_at_most(check, job, 63, "since it becomes a label of its pods");
    let selector = spec.at("selector");
    let is_own = |key: &str| !key.ends_with("job-name") && !key.ends_with("controller-uid");
    let has_own_labels = selector.at("matchLabels").entries().any(|(key, _)| is_own(key))
        || selector.at("matchExpressions").items().iter().any(|expression| {
            let needs_label = matches!(expression.at("operator").text(), "In" | "Exists");
            needs_label && is_own(expression.at("key").text())
        });
    let complaint = format!("{GENERATED_SELECTOR}, unless `manualSelector` is true");
    check.refuse_if(has_own_labels, selector, &complaint);
}

fn restart_policy<'a>(check: &mut FieldCheck<'a>, spec: &'a Node) {
    let pod = spec.at("template.spec");
    let allowed: &[&str] =
        if is_set(spec.at("podFailurePolicy")) { &["Never"] } else { &["Never", "OnFailure"] };
    check.one_of(pod.at("restartPolicy"), allowed);
    let complaint = "must have a `restartPolicy` of Never or OnFailure";
    check.refuse_if(pod.at("restartPolicy").is_null(), pod, complaint);
}

fn indexes<'a>(check: &mut FieldCheck<'a>, spec: &'a Node) {
    if spec.at("completionMode").text() == "Indexed" {
        // A Job that sets neither gets 1 for both, and a CronJob's template gets no defaults.
        if is_set(spec.at("parallelism")) || check.object.id.kind == "CronJob" {
            check.require(spec, "completions");
        }
    } else {
        for field in ["backoffLimitPerIndex", "maxFailedIndexes", "successPolicy"] {
            check.refuse_if(true, spec.at(field), "needs `completionMode: Indexed`");
        }
    }
    let lacks_limit = spec.at("backoffLimitPerIndex").is_null();
    check.refuse_if(lacks_limit, spec.at("maxFailedIndexes"), "needs `backoffLimitPerIndex`");
}

fn cron_job<'a>(check: &mut FieldCheck<'a>, cron_job: &'a Node) {
    name_at_most(check, cron_job, 52, "since its Jobs add 11 to it");
    let job = cron_job.at("spec.jobTemplate.spec");
    check.refuse_if(true, job.at("selector"), GENERATED_SELECTOR);
    let manual = job.at("manualSelector");
    check.refuse_if(manual.is_true(), manual, "must not be true");
}

fn cron_schedule<'a>(check: &mut FieldCheck<'a>, node: &'a Node) {
    if node.text().contains("TZ") {
        let is_refused = check.version >= KubeVersion::v1(29);
        check.refuse_if(is_refused, node, "must not name a time zone: use `timeZone`");
    } else if let Err(complaint) = schedule::parse(node.text()) {
        check.refuse_if(true, node, &complaint);
    }
}

/// Which zones exist depends on the server's database, so only the form is checked.
fn time_zone<'a>(check: &mut FieldCheck<'a>, node: &'a Node) {
    let zone = node.text();
    let is_malformed = zone.eq_ignore_ascii_case("local")
        || zone.split('/').any(|part| part.is_empty() || !consists_of(part, b"-_.+"));
    check.refuse_if(is_malformed, node, "must be a time zone, such as Europe/Paris");
}
