//! An entry under `expect` that some run breaks.

use super::not_checked;
use crate::kube::Id;
use crate::model::{Disturbance, Property, Question, Ready};
use crate::review::context::{Context, Subject};
use crate::review::{Check, Expectation, Finding, Rule, Severity, fix};
use crate::support::problem::join;

pub const RULE: Rule = Rule {
    name: "expectation-unmet",
    severity: Severity::Error,
    summary: "Fewer pods stay ready than an entry under `expect` needs",
    is_about_upgrades: false,
    checks: &[Check::Release(check)],
};

fn check(context: &Context) -> Vec<Finding> {
    let check_one = |(rank, (subject, expectation)): (usize, (Subject, &Expectation))| {
        let Expectation { ready: needed, through, origin, .. } = expectation;
        let mut shortfalls = Vec::from_iter(through.iter().filter_map(|&it| {
            let Ready { fewest, of } = needed.shortfall(subject.verdicts, it)?;
            Some(format!("{}: {fewest} of {of}", it.name()))
        }));
        let has_no_pods =
            subject.workload.fewest_replicas() == 0 && !subject.workload.is_daemon_set();
        if has_no_pods {
            shortfalls.push("it has no replicas".into());
        }
        let renamed = predecessor(context, subject, expectation);
        shortfalls
            .extend(renamed.map(|old| format!("upgrade: {old} is deleted before this is ready")));
        if shortfalls.is_empty() {
            return None;
        }
        let message =
            format!("{needed} must stay ready, and fewer can ({})", join(shortfalls, "; "));
        let (help, fix) = match renamed {
            Some(_) => ("keep its name, or ship one release that has both".into(), None),
            None if has_no_pods => ("give it replicas, or remove the entry".into(), None),
            None => {
                let advice = fix::to_keep_ready(context, subject, *needed, through, rank);
                (advice.help, advice.fix)
            }
        };
        Some(Finding { fix, ..RULE.finding(&subject.workload.id, origin, message, help) })
    };
    expected(context).into_iter().enumerate().filter_map(check_one).collect()
}

/// The workload under the same entry that an upgrade deletes as it adds this one.
fn predecessor<'c>(
    context: &'c Context,
    subject: Subject,
    expectation: &Expectation,
) -> Option<&'c Id> {
    let upgrade =
        context.upgrade.filter(|_| expectation.through.contains(&Disturbance::Upgrade))?;
    let is_new = upgrade.installed.workload_named(&subject.workload.as_owner()).is_none();
    upgrade
        .model
        .removed()
        .into_iter()
        .find(|old| is_new && expectation.names(old, context.request.set))
}

fn expected<'c>(context: &'c Context) -> Vec<(Subject<'c>, &'c Expectation)> {
    let (set, mut pairs) = (context.request.set, Vec::new());
    for expectation in &context.request.policy.expectations {
        let named = context.subjects().filter(|it| expectation.names(&it.workload.id, set));
        pairs.extend(named.map(|subject| (subject, expectation)));
    }
    pairs
}

/// The expectations that the cluster, or the lack of one, gives no way to judge.
pub fn left_open(context: &Context) -> Vec<Finding> {
    let mut findings = Vec::new();
    for (Subject { workload, verdicts, .. }, expectation) in expected(context) {
        let is_open = |it: &&Disturbance| {
            matches!(it, Disturbance::NodeLoss | Disturbance::ZoneLoss)
                && !verdicts[Question::Schedules].can_fail()
                && verdicts.about(**it, Property::Serves).ready.is_empty()
        };
        for disturbance in expectation.through.iter().filter(is_open) {
            let message = format!(
                "what is expected through a {} was not checked, for want of a cluster that can have one",
                disturbance.name()
            );
            let help = "name a cluster with --topology, and give it --zones".into();
            findings.push(not_checked::RULE.finding(
                &workload.id,
                &expectation.origin,
                message,
                help,
            ));
        }
    }
    findings
}
