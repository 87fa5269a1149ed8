//! An entry under `expect` that some run breaks.

use crate::kube::Id;
use crate::model::{Disturbance, Ready};
use crate::review::context::{Context, Subject};
use crate::review::{Check, Expectation, Finding, Rule, Severity, fix};
use crate::support::problem::join;

pub const RULE: Rule = Rule {
    name: "expectation-unmet",
    severity: Severity::Error,
    summary: "Fewer pods stay ready than an entry under `expect` needs",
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
        let finding = |help: &str| RULE.finding(&subject.workload.id, origin, message, help.into());
        let advise = || fix::to_keep_ready(context, subject, *needed, through, rank);
        Some(match renamed {
            Some(_) => finding("keep its name, or ship one release that has both"),
            None if has_no_pods => finding("give it replicas, or remove the entry"),
            None => context.with_advice(finding(""), advise),
        })
    };
    expected(context).into_iter().enumerate().filter_map(check_one).collect()
}

/// The workload under the same entry that an upgrade deletes as it adds this one.
fn predecessor<'c>(
    context: &'c Context,
    subject: Subject,
    expectation: &Expectation,
) -> Option<&'c Id> {
    if !expectation.through.contains(&Disturbance::Upgrade) {
        return None;
    }
    let upgrade = context.upgrade?;
    let is_new = upgrade.installed.workload_named(&subject.workload.as_owner()).is_none();
    let mut removed = upgrade.model.removed().into_iter();
    removed.find(|old| is_new && expectation.names(old, context.request.set))
}

pub fn expected<'c>(context: &'c Context) -> Vec<(Subject<'c>, &'c Expectation)> {
    let (set, mut pairs) = (context.request.set, Vec::new());
    for expectation in &context.request.policy.expectations {
        let named = context.subjects().filter(|it| expectation.names(&it.workload.id, set));
        pairs.extend(named.map(|subject| (subject, expectation)));
    }
    pairs
}
