//! What to say when the model confirms no change to the manifests.

use crate::kube::Resource;
use crate::model::inventory::Workload;
use crate::model::{CreationRefusal, Obstacle, Question, RuleKind, Stall};

pub fn last_resort(workload: &Workload, question: Question, stall: &Stall) -> String {
    if let Some(denial) = &stall.denial {
        return for_a_refused_pod(denial);
    }
    for refusal in &stall.refusals {
        if let Obstacle::NoRoom { resource, .. } = &refusal.obstacle {
            return match resource {
                Resource::Pods => "add a node, or let the nodes take more pods".into(),
                _ if workload.is_daemon_set() => format!(
                    "request less {resource}, or give it a PriorityClass that lets it preempt"
                ),
                _ => format!("add a node or free some {resource}, or request less of it"),
            };
        }
    }
    let runs_alone =
        stall.awaited_claim.is_some() || workload.update.limits(stall.replicas).is_none();
    let lacks_a_claim =
        stall.has_obstacle(|it| matches!(it, Obstacle::Rule { rule: RuleKind::Claim, .. }));
    let advice = if stall.has_lost_pod && runs_alone {
        "if only one pod may run at a time, that is the price: once the node is known to be off, \
         taint it node.kubernetes.io/out-of-service, and waive this"
    } else if question == Question::UpgradeKeepsServing {
        "no way around the gap was found; plan for it, and waive this"
    } else if stall.is_held_by_a_volume() && question == Question::Drain {
        "keep a spare node beside each volume, or run no more pods than there are nodes"
    } else if stall.is_held_by_a_volume() {
        "let the pods run where the volume is, or move the data"
    } else if stall.has_obstacle(|it| matches!(it, Obstacle::NoSpareVolume(_))) {
        "add a PersistentVolume for each pod, on a node that it can use"
    } else if workload.is_daemon_set() && stall.has_lost_pod {
        "bring the node back, or delete it"
    } else if stall.pending > 0 && !lacks_a_claim {
        "no small change to the workload clears this; add nodes that its pods can use"
    } else {
        "no small change to the workload clears this"
    };
    advice.into()
}

fn for_a_refused_pod(denial: &CreationRefusal) -> String {
    match denial {
        CreationRefusal::Hindered(hindrance) => hindrance.help.clone(),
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
