//! Replicas that never become ready on a fresh install.

use crate::model::inventory::PodResources;
use crate::model::{Question, Shortfall, StuckState};
use crate::review::context::{Context, Subject};
use crate::review::stuck::{self, StuckMessage};
use crate::review::{Check, Rule, Severity};
use crate::support::problem::count;

pub const RULE: Rule = Rule {
    name: "unschedulable",
    severity: Severity::Error,
    summary: "Some replicas never get a node",
    checks: &[Check::Stuck(Question::Schedules, explain)],
};

fn explain(_: &Context, subject: Subject, stuck: &StuckState) -> Option<StuckMessage> {
    if let Some(Shortfall { resource, requested, free }) = &stuck.shortfall {
        let (requested, free) = (resource.format(*requested), resource.format(*free));
        let message = format!(
            "there is not enough {resource} for every pod: the workloads request {requested} in all, and the nodes that they can use have {free}"
        );
        let origin = PodResources::written_in(subject.workload.pod()).origin.clone();
        return Some(StuckMessage { message, details: Vec::new(), origin });
    }
    let missing = stuck.replicas.saturating_sub(stuck.old_ready);
    let which = format!("{missing} of {}", count(stuck.replicas, "replica"));
    let mut details = stuck::filter_failures(stuck);
    if details.is_empty() && stuck.has_lost_pod {
        details.push("a StatefulSet does not replace a pod on a node that is down".into());
    }
    let is_daemon_set = subject.workload.is_daemon_set();
    let message = if is_daemon_set && subject.verdicts.eligible_nodes == 0 {
        "no node takes its pods".into()
    } else if is_daemon_set {
        format!("its pod does not run on {missing} of {}", count(stuck.replicas, "node"))
    } else if stuck.pending > 0 {
        format!("there is no node for {which}")
    } else if stuck.creation_error.is_some() {
        format!("{which} cannot be created")
    } else {
        format!("{which} cannot start")
    };
    Some(StuckMessage { message, details, origin: stuck::blame(subject.workload, stuck) })
}
