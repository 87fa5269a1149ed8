//! What to say when the model confirms no change to the manifests.

use crate::inventory::Workload;
use crate::manifest::{Resource, Update};
use crate::simulate::{CreationRefusal, Obstacle, Question, RuleKind, Stall};

pub fn last_resort(workload: &Workload, question: Question, stall: &Stall) -> String {
    if let Some(denial) = &stall.denial {
        return for_a_refused_pod(denial);
    }
    for refusal in &stall.refusals {
        if let Obstacle::NoRoom { resource, .. } = &refusal.obstacle {
            return match resource {
                Resource::Pods => "add a node, or let the nodes take more pods".into(),
                _ => format!("add a node or free some {resource}, or request less of it"),
            };
        }
    }
    let runs_alone =
        stall.awaited_claim.is_some() || !matches!(workload.update, Update::Rolling { .. });
    let lacks_a_claim =
        stall.has_obstacle(|it| matches!(it, Obstacle::Rule { rule: RuleKind::Claim, .. }));
    let advice = if stall.has_lost_pod && runs_alone {
        "if only one pod may run at a time, that is the price: once the node is known to be off, \
         taint it node.kubernetes.io/out-of-service, and waive this"
    } else if question == Question::UpgradeKeepsServing {
        "no way around the gap was found; plan for it, and waive this"
    } else if stall.has_obstacle(|it| matches!(it, Obstacle::VolumeUnreachable(_))) {
        "let the pods run where the volume is, or move the data"
    } else if stall.pending > 0 && !lacks_a_claim {
        "no small change to the workload clears this; add nodes that its pods can use"
    } else {
        "no small change to the workload clears this"
    };
    advice.into()
}

fn for_a_refused_pod(denial: &CreationRefusal) -> String {
    match denial {
        CreationRefusal::LimitRange(refusal) => {
            format!("change the {} of the container, or change {}", refusal.resource, refusal.range)
        }
        CreationRefusal::QuotaNeedsValue { key, .. } => {
            format!("set {key} in every container, or add a LimitRange with a default for it")
        }
        CreationRefusal::QuotaExceeded { quota, key, .. } => {
            format!("raise {key} in {quota}, or ask for less")
        }
        CreationRefusal::OwnWebhook(configuration) => {
            format!("leave these pods out of {configuration} first")
        }
    }
}
