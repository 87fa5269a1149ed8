//! What to say when the model confirms no change to the manifests.

use crate::kube::Resource;
use crate::model::inventory::Workload;
use crate::model::{ConstraintKind, CreationError, FilterFailure, Question, StuckState};

pub fn last_resort(workload: &Workload, question: Question, stuck: &StuckState) -> String {
    if let Some(creation_error) = &stuck.creation_error {
        return for_a_refused_pod(creation_error);
    }
    for refusal in &stuck.refusals {
        if let FilterFailure::Insufficient { resource, .. } = &refusal.filter_failure {
            return match resource {
                Resource::Pods => "add a node, or let the nodes take more pods".into(),
                _ if workload.is_daemon_set() => format!(
                    "request less {resource}, or give it a PriorityClass that lets it preempt"
                ),
                _ => format!("add a node or free some {resource}, or request less of it"),
            };
        }
    }
    let lacks_a_pvc = stuck.has_filter_failure(|it| {
        matches!(it, FilterFailure::Constraint { constraint: ConstraintKind::Pvc, .. })
    });
    let advice = if question == Question::UpgradeKeepsServing {
        "no way around the gap was found, so upgrade at a time when it does no harm"
    } else if stuck.is_held_by_a_volume() && question == Question::Drain {
        "keep a spare node beside each volume, or run no more pods than there are nodes"
    } else if stuck.is_held_by_a_volume() {
        "let the pods run where the volume is, or move the data"
    } else if stuck.has_filter_failure(|it| matches!(it, FilterFailure::NoSpareVolume(_))) {
        "add a PersistentVolume for each pod, on a node that it can use"
    } else if stuck.has_lost_pod && (workload.is_daemon_set() || stuck.pending == 0 || lacks_a_pvc)
    {
        "bring the node back, or once it is known to be off, taint it node.kubernetes.io/out-of-service"
    } else if stuck.pending > 0 && !lacks_a_pvc {
        "no small change to the workload clears this; add nodes that its pods can use"
    } else {
        "no small change to the workload clears this"
    };
    advice.into()
}

fn for_a_refused_pod(creation_error: &CreationError) -> String {
    match creation_error {
        CreationError::Admission(admission_error) => admission_error.help.clone(),
        CreationError::QuotaNeedsValue { key, .. } => {
            format!("set {key} in every container, or add a LimitRange with a default for it")
        }
        CreationError::QuotaExceeded { quota, key, .. } => {
            format!("raise {key} in {quota}, or ask for less")
        }
        CreationError::OwnWebhook(configuration) => {
            format!("leave these pods out of {configuration} first")
        }
    }
}
