//! A drain that can take every pod of a workload which is meant to stay up.

use crate::model::{Disturbance, Question};
use crate::review::context::{Context, Subject};
use crate::review::expectation::Needed;
use crate::review::{Check, Finding, Rule, Severity, fix, words};
use crate::support::parallel;

pub const RULE: Rule = Rule {
    name: "drain-outage",
    severity: Severity::Warning,
    summary: "A drain can take every pod of a workload",
    checks: &[Check::Release(check)],
};

fn check(context: &Context) -> Vec<Finding> {
    let harmed = Vec::from_iter(context.subjects().filter(|it| is_harmed(context, it)).enumerate());
    parallel::map(&harmed, |&(rank, subject)| finding(context, subject, rank))
}

fn is_harmed(context: &Context, Subject { workload, verdicts, .. }: &Subject) -> bool {
    // One replica is a common choice, and whoever makes it knows that it goes away.
    let is_meant_to_stay_up = workload.fewest_replicas() >= 2
        || (workload.closed_webhook.is_some() && context.cluster().is_some())
        || context.should_be_scaled(workload);
    let is_reported = context.request.policy.expectations.iter().any(|it| {
        it.names(&workload.id, context.request.set) && it.through.contains(&Disturbance::Drain)
    });
    is_meant_to_stay_up
        && !is_reported
        && verdicts.eligible_nodes >= 2
        && verdicts[Question::DrainKeepsServing].can_fail()
}

fn finding(context: &Context, subject: Subject, rank: usize) -> Finding {
    let (workload, pdbs) = (subject.workload, context.inventory().pdbs_of(subject.index));
    let mut message = words::conditions(&subject.verdicts[Question::DrainKeepsServing].conditions);
    let mut origin = &workload.spec.nearest("replicas").origin;
    match pdbs.first() {
        _ if workload.fewest_replicas() == 1 => message += "a drain takes its only pod",
        None => message += "the drains take all its pods, as no PDB makes them wait",
        Some(pdb) => {
            message += &format!(
                "the drains take all its pods, as {} ({}) lets them all go",
                pdb.object.id, pdb.limit
            );
            origin = &pdb.limit_node().origin;
        }
    }
    let details = Vec::from_iter(workload.closed_webhook.map(|webhook| {
        format!(
            "the webhook {} fails closed, so the requests that it covers are then refused",
            webhook.name()
        )
    }));
    let cause = if pdbs.is_empty() { "no PDB" } else { "a loose PDB" };
    let finding = Finding {
        details,
        ..RULE.finding(&workload.id, origin, message, String::new()).because(cause)
    };
    context.with_advice(finding, || {
        fix::to_keep_ready(context, subject, Needed::ONE, &[Disturbance::Drain], rank)
    })
}
