//! Telling how a run stalled, and finding the line that is to blame.

use std::collections::BTreeSet;

use super::context::{Context, Subject};
use super::{Depth, Finding, Rule, Severity, fix, words};
use crate::kube::{Placement, Update};
use crate::model::inventory::{Footprint, Workload};
use crate::model::{CreationRefusal, Obstacle, Question, RuleKind, Stall, Verdict};
use crate::support::origin::Origin;
use crate::support::problem::{count, few, join};

/// What a rule says of a stall.
pub struct Story {
    pub message: String,
    pub details: Vec<String>,
    pub origin: Origin,
}

impl Rule {
    /// The finding for a question that can fail, with the fix that the model confirms.
    pub(super) fn stalled(
        &self,
        context: &Context,
        subject: Subject,
        question: Question,
        tell: impl FnOnce(&Stall) -> Story,
    ) -> Option<Finding> {
        let outcome = &subject.verdicts[question];
        let stall = outcome.stall.as_ref()?;
        let is_certain = outcome.verdict() == Verdict::No
            || (question == Question::Upgrade && !stall.rivals.is_empty());
        // `shared-volume` tells of these, once for all the verdicts.
        let is_told_elsewhere =
            stall.awaited_claim.is_some() && !is_certain && question != Question::Upgrade;
        let is_broken_reference =
            matches!(&stall.denial, Some(CreationRefusal::Hindered(it)) if it.is_reference);
        if is_told_elsewhere
            || is_broken_reference
            || (!is_certain && context.request.depth == Depth::Errors)
        {
            return None;
        }
        let Story { message, mut details, origin } = tell(stall);
        if !stall.rivals.is_empty() {
            details.push(format!(
                "in the runs where it does not, {} fails in its place",
                few(&stall.rivals, " or ")
            ));
        }
        let conditions: String =
            outcome.conditions.iter().map(|it| format!("{}, ", words::condition(*it))).collect();
        let advice = fix::advise(context, subject, question, stall);
        Some(Finding {
            severity: if is_certain { self.severity } else { Severity::Warning },
            cause: cause(stall),
            details,
            fix: advice.fix,
            trace: stall.trace.clone(),
            ..self.finding(&subject.workload.id, &origin, conditions + &message, advice.help)
        })
    }
}

/// What holds a run up, without the names of nodes and the counts of pods.
fn cause(stall: &Stall) -> String {
    let (mut reasons, mut about_nodes) = (BTreeSet::new(), BTreeSet::new());
    for refusal in &stall.refusals {
        match &refusal.obstacle {
            Obstacle::NoRoom { resource, .. } => reasons.insert(format!("not enough {resource}")),
            it @ (Obstacle::NodeSelector
            | Obstacle::Taint(_)
            | Obstacle::Cordoned
            | Obstacle::Down) => about_nodes.insert(words::obstacle(it)),
            other => reasons.insert(words::obstacle(other)),
        };
    }
    // The nodes that the pod could never use matter only if there are no others.
    if reasons.is_empty() {
        reasons = about_nodes;
    }
    reasons.extend(stall.denial.iter().map(|refusal| match refusal {
        CreationRefusal::QuotaExceeded { key, .. } => format!("the quota on {key}"),
        other => words::denial(other),
    }));
    reasons.extend(stall.awaited_claim.clone());
    let limits = stall.budgets.iter().map(|budget| budget.limit.to_string());
    join(reasons.into_iter().chain(limits), "; ")
}

/// A line for each reason why the missing pod does not come.
pub fn obstacles(stall: &Stall) -> Vec<String> {
    let mut lines = Vec::from_iter(stall.refusals.iter().map(words::refusing_nodes));
    lines.extend(stall.denial.iter().map(words::denial));
    if let Some(claim) = &stall.awaited_claim {
        lines.push(format!("a pod cannot start, as another node holds the volume of the ReadWriteOnce claim {claim}"));
    }
    lines
}

/// The story of a rollout or an upgrade that has come to a halt. `opening` says which.
pub fn standstill(opening: &str, workload: &Workload, stall: &Stall) -> Story {
    let (update, origin) = (workload.update, blame(workload, stall));
    let mut details = obstacles(stall);
    if details.is_empty() && stall.has_lost_pod && update.limits(stall.replicas).is_none() {
        let waiter = if update == Update::Recreate {
            "Recreate waits for every old pod"
        } else {
            "a StatefulSet waits for a pod"
        };
        let message = format!(
            "{opening}: {waiter} to be gone, and the one on the node that is down stays Terminating"
        );
        return Story { message, details, origin };
    }
    if details.is_empty() && stall.has_lost_pod && workload.is_daemon_set() {
        let message = format!(
            "{opening}: its pod on the node that is down uses up all that the strategy ({update}) allows"
        );
        return Story { message, details, origin };
    }
    let mut message = format!(
        "{opening}: {} old and {} ready",
        stall.old_ready,
        count(stall.new_ready, "new pod")
    );
    if stall.pending > 0 {
        message += &format!(", {} Pending", stall.pending);
    } else if details.is_empty() {
        message += ", and a pod that tolerates the outage is placed on the node that is down, where it never starts";
    }
    if let Some(limits) = update.limits(stall.replicas)
        && stall.old_ready > 0
    {
        details.push(format!(
            "the strategy ({update}) allows {} unavailable, so no further old pod may go",
            limits.unavailable
        ));
    }
    Story { message, details, origin }
}

/// The rule that keeps the pending pod off the nodes that it could otherwise use.
pub fn blame(workload: &Workload, stall: &Stall) -> Origin {
    let pod = workload.pod();
    let containers = || pod.at("containers").items().iter();
    let resources = Footprint::written_in(pod);
    match &stall.denial {
        Some(CreationRefusal::QuotaExceeded { origin, .. }) => return origin.clone(),
        Some(CreationRefusal::Hindered(hindrance)) => return hindrance.origin.clone(),
        Some(CreationRefusal::QuotaNeedsValue { .. }) => {
            return resources.origin.clone();
        }
        _ => {}
    }
    // The lowest rank is the obstacle on the nodes that came nearest to taking the pod.
    let ranked = |obstacle: &Obstacle| match obstacle {
        Obstacle::Rule { rule, .. } | Obstacle::MissingLabel { rule, .. } => (
            0,
            match rule {
                RuleKind::AntiAffinity => {
                    pod.nearest(&format!("affinity.podAntiAffinity.{}", Placement::REQUIRED))
                }
                RuleKind::ExistingAntiAffinity => workload.spec.nearest(workload.strategy_field()),
                RuleKind::Affinity => pod.nearest("affinity.podAffinity"),
                RuleKind::Spread => pod.nearest("topologySpreadConstraints"),
                RuleKind::Claim => pod.nearest("volumes"),
                RuleKind::HostPort => {
                    let mut ports =
                        containers().flat_map(|container| container.at("ports").items());
                    ports.find_map(|port| port.get("hostPort")).unwrap_or(pod.nearest("containers"))
                }
            },
        ),
        Obstacle::NoRoom { .. } => (0, resources),
        Obstacle::VolumeUnreachable(_) | Obstacle::NoSpareVolume(_) => {
            (1, workload.spec.get("volumeClaimTemplates").unwrap_or(pod.nearest("volumes")))
        }
        Obstacle::Taint(_) | Obstacle::Cordoned | Obstacle::Down => (2, pod.nearest("tolerations")),
        Obstacle::NodeSelector if workload.placement.node_selector.is_empty() => {
            (3, pod.nearest("affinity.nodeAffinity"))
        }
        Obstacle::NodeSelector => (3, pod.nearest("nodeSelector")),
    };
    let nearest =
        stall.refusals.iter().map(|it| ranked(&it.obstacle)).min_by_key(|(rank, _)| *rank);
    let otherwise = if stall.awaited_claim.is_some() {
        pod.nearest("volumes")
    } else {
        workload.spec.nearest(workload.strategy_field())
    };
    nearest.map_or(otherwise, |(_, node)| node).origin.clone()
}
