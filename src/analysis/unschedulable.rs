//! Replicas that stay Pending on a fresh install, because every node refuses them.

use super::{Context, Finding, Rule, Severity, story};
use crate::problem::count;
use crate::simulate::Question;

pub const RULE: Rule = Rule {
    name: "unschedulable",
    severity: Severity::Error,
    summary: "Some replicas never get a node",
    check,
};

fn check(context: &Context) -> Vec<Finding> {
    context.each_workload(|subject| {
        RULE.stalled(context, subject, Question::Schedules, |stall| {
            let (missing, all) =
                (stall.replicas - stall.old_ready, count(stall.replicas, "replica"));
            (
                format!("there is no node for {missing} of {all}{}", story::refusals(stall)),
                story::blame(subject.workload, stall),
            )
        })
    })
}
