//! Replicas that never become ready on a fresh install.

use crate::model::Question;
use crate::review::context::Context;
use crate::review::story::{self, Story};
use crate::review::{Check, Finding, Rule, Severity};
use crate::support::problem::count;

pub const RULE: Rule = Rule {
    name: "unschedulable",
    severity: Severity::Error,
    summary: "Some replicas never get a node",
    is_about_upgrades: false,
    checks: &[Check::Release(check)],
};

fn check(context: &Context) -> Vec<Finding> {
    context.each_failing(Question::Schedules, |subject| {
        RULE.stalled(context, subject, Question::Schedules, |stall| {
            let missing = stall.replicas.saturating_sub(stall.old_ready);
            let which = format!("{missing} of {}", count(stall.replicas, "replica"));
            let mut details = story::obstacles(stall);
            if details.is_empty() && stall.has_lost_pod {
                details.push("a StatefulSet does not replace a pod on a node that is down".into());
            }
            let is_daemon_set = subject.workload.is_daemon_set();
            let message = if is_daemon_set && subject.verdicts.eligible_nodes == 0 {
                "no node takes its pods".into()
            } else if is_daemon_set {
                format!("its pod does not run on {missing} of {}", count(stall.replicas, "node"))
            } else if stall.pending > 0 {
                format!("there is no node for {which}")
            } else if stall.denial.is_some() {
                format!("{which} cannot be created")
            } else {
                format!("{which} cannot start")
            };
            Story { message, details, origin: story::blame(subject.workload, stall) }
        })
    })
}
