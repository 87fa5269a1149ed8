//! Describing the state in which a run is stuck, and finding the line that is to blame.

use std::collections::BTreeSet;

use super::context::{Context, Subject};
use super::{Depth, Finding, Rule, Severity, fix, words};
use crate::kube::{Placement, Update};
use crate::model::inventory::{PodResources, Workload};
use crate::model::{ConstraintKind, CreationError, FilterFailure, Question, StuckState, Verdict};
use crate::support::origin::Origin;
use crate::support::parallel;
use crate::support::problem::{count, few, join};
use crate::yaml::Node;

/// What a rule says of a stuck state.
pub struct StuckMessage {
    pub message: String,
    pub details: Vec<String>,
    pub origin: Origin,
}

impl Rule {
    /// A finding for each workload that can fail a question, with the fix that the model confirms.
    /// The search for those fixes is worth spreading over the cores.
    pub(super) fn stuck_findings(
        &self,
        context: &Context,
        question: Question,
        explain: impl Fn(&Context, Subject, &StuckState) -> Option<StuckMessage> + Sync + Send,
    ) -> Vec<Finding> {
        let failing =
            Vec::from_iter(context.subjects().filter(|it| it.verdicts[question].can_fail()));
        let findings = parallel::map(&failing, |&subject| {
            let stuck = subject.verdicts[question].stuck.as_ref()?;
            self.stuck_finding(context, subject, question, explain(context, subject, stuck)?)
        });
        findings.into_iter().flatten().collect()
    }

    fn stuck_finding(
        &self,
        context: &Context,
        subject: Subject,
        question: Question,
        StuckMessage { message, mut details, origin }: StuckMessage,
    ) -> Option<Finding> {
        let outcome = &subject.verdicts[question];
        let stuck = outcome.stuck.as_ref()?;
        let is_certain = outcome.verdict() == Verdict::No
            || (question == Question::Upgrade && !stuck.rivals.is_empty());
        // `shared-volume` reports these, once for all the verdicts.
        let is_reported_elsewhere =
            stuck.awaited_pvc.is_some() && !is_certain && question != Question::Upgrade;
        let is_broken_reference =
            matches!(&stuck.creation_error, Some(CreationError::Admission(it)) if it.is_reference);
        if is_reported_elsewhere
            || is_broken_reference
            || (!is_certain && context.request.depth == Depth::Errors)
        {
            return None;
        }
        if !stuck.rivals.is_empty() {
            details.push(format!(
                "in the runs where it does not, {} fails in its place",
                few(&stuck.rivals, " or ")
            ));
        }
        let message = words::conditions(&outcome.conditions) + &message;
        let finding = Finding {
            severity: if is_certain { self.severity } else { Severity::Warning },
            cause: cause(stuck),
            is_about_the_release: stuck.shortfall.is_some(),
            details,
            trace: stuck.trace.clone(),
            ..self.finding(&subject.workload.id, &origin, message, String::new())
        };
        Some(context.with_advice(finding, || fix::advise(context, subject, question, stuck)))
    }
}

/// What holds a run up, without the names of nodes and the counts of pods.
fn cause(stuck: &StuckState) -> String {
    let (mut reasons, mut about_nodes) = (BTreeSet::new(), BTreeSet::new());
    for refusal in &stuck.refusals {
        match &refusal.filter_failure {
            FilterFailure::Insufficient { resource, .. } => {
                reasons.insert(format!("not enough {resource}"))
            }
            it @ (FilterFailure::NodeSelector
            | FilterFailure::Taint(_)
            | FilterFailure::Cordoned
            | FilterFailure::Down) => about_nodes.insert(words::filter_failure(it)),
            other => reasons.insert(words::filter_failure(other)),
        };
    }
    // The nodes that the pod could never use matter only if there are no others.
    if reasons.is_empty() {
        reasons = about_nodes;
    }
    reasons.extend(stuck.creation_error.iter().map(|refusal| match refusal {
        CreationError::QuotaExceeded { key, .. } => format!("the quota on {key}"),
        other => words::creation_error(other),
    }));
    reasons.extend(stuck.awaited_pvc.clone());
    reasons.extend(stuck.shortfall.iter().map(|it| format!("not enough {}", it.resource)));
    let limits = stuck.pdbs.iter().map(|pdb| pdb.limit.to_string());
    join(reasons.into_iter().chain(limits), "; ")
}

/// A line for each reason why the missing pod does not come.
pub fn filter_failures(stuck: &StuckState) -> Vec<String> {
    let mut lines = Vec::from_iter(stuck.refusals.iter().map(words::filtered_nodes));
    lines.extend(stuck.creation_error.iter().map(words::creation_error));
    if let Some(pvc) = &stuck.awaited_pvc {
        lines.push(format!(
            "a pod cannot start, as another node holds the volume of the ReadWriteOnce PVC {pvc}"
        ));
    }
    lines
}

/// The message for a rollout or an upgrade that is stuck. `opening` says which.
pub fn stuck_rollout(opening: &str, workload: &Workload, stuck: &StuckState) -> StuckMessage {
    let (update, origin) = (workload.update, blame(workload, stuck));
    let mut details = filter_failures(stuck);
    if !stuck.unready_pods.is_empty() {
        let pods = few(&stuck.unready_pods, ", ");
        let message = format!(
            "{opening}: a StatefulSet replaces no pod while one is not ready, such as {pods}"
        );
        return StuckMessage { message, details, origin };
    }
    if details.is_empty() && stuck.has_lost_pod && update.limits(stuck.replicas).is_none() {
        let waiter = if update == Update::Recreate {
            "Recreate waits for every old pod"
        } else {
            "a StatefulSet waits for a pod"
        };
        let message = format!(
            "{opening}: {waiter} to be gone, and the one on the node that is down stays Terminating"
        );
        return StuckMessage { message, details, origin };
    }
    if details.is_empty() && stuck.has_lost_pod && workload.is_daemon_set() {
        let message = format!(
            "{opening}: its pod on the node that is down uses up all that the strategy ({update}) allows"
        );
        return StuckMessage { message, details, origin };
    }
    let mut message = format!(
        "{opening}: {} old and {} ready",
        stuck.old_ready,
        count(stuck.new_ready, "new pod")
    );
    if stuck.pending > 0 {
        message += &format!(", {} Pending", stuck.pending);
    } else if details.is_empty() {
        message += ", and a pod that tolerates the outage is placed on the node that is down, where it never starts";
    }
    if let Some(limits) = update.limits(stuck.replicas)
        && stuck.old_ready > 0
    {
        details.push(format!(
            "the strategy ({update}) allows {} unavailable, so no further old pod may go",
            limits.unavailable
        ));
    }
    StuckMessage { message, details, origin }
}

fn where_written<'a>(workload: &Workload<'a>, constraint: ConstraintKind) -> &'a Node {
    let pod = workload.pod();
    match constraint {
        ConstraintKind::AntiAffinity => {
            pod.nearest(&format!("affinity.podAntiAffinity.{}", Placement::REQUIRED))
        }
        ConstraintKind::ExistingAntiAffinity => workload.spec.nearest(workload.strategy_field()),
        ConstraintKind::Affinity => pod.nearest("affinity.podAffinity"),
        ConstraintKind::Spread => pod.nearest("topologySpreadConstraints"),
        ConstraintKind::Pvc => pod.nearest("volumes"),
        ConstraintKind::HostPort => {
            let mut ports =
                pod.at("containers").items().iter().flat_map(|it| it.at("ports").items());
            ports.find_map(|port| port.get("hostPort")).unwrap_or(pod.nearest("containers"))
        }
    }
}

/// The rule that keeps the pending pod off the nodes that it could otherwise use.
pub fn blame(workload: &Workload, stuck: &StuckState) -> Origin {
    let pod = workload.pod();
    let resources = PodResources::written_in(pod);
    match &stuck.creation_error {
        Some(CreationError::QuotaExceeded { origin, .. }) => return origin.clone(),
        Some(CreationError::Admission(admission_error)) => return admission_error.origin.clone(),
        Some(CreationError::QuotaNeedsValue { .. }) => return resources.origin.clone(),
        _ => {}
    }
    // The lowest rank is the filter failure on the nodes that came nearest to taking the pod.
    let ranked = |filter_failure: &FilterFailure| match filter_failure {
        FilterFailure::Constraint { constraint, .. }
        | FilterFailure::MissingLabel { constraint, .. } => {
            (0, where_written(workload, *constraint))
        }
        FilterFailure::Insufficient { .. } => (0, resources),
        FilterFailure::VolumeUnreachable(_) | FilterFailure::NoSpareVolume(_) => {
            (1, workload.spec.get("volumeClaimTemplates").unwrap_or(pod.nearest("volumes")))
        }
        FilterFailure::Taint(_) | FilterFailure::Cordoned | FilterFailure::Down => {
            (2, pod.nearest("tolerations"))
        }
        FilterFailure::NodeSelector if workload.placement.node_selector.is_empty() => {
            (3, pod.nearest("affinity.nodeAffinity"))
        }
        FilterFailure::NodeSelector => (3, pod.nearest("nodeSelector")),
    };
    let nearest =
        stuck.refusals.iter().map(|it| ranked(&it.filter_failure)).min_by_key(|(rank, _)| *rank);
    let otherwise = if stuck.awaited_pvc.is_some() {
        pod.nearest("volumes")
    } else {
        workload.spec.nearest(workload.strategy_field())
    };
    nearest.map_or(otherwise, |(_, node)| node).origin.clone()
}
