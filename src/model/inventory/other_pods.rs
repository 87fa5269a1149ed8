//! Pods that get no verdicts of their own, though a PDB or a constraint can select them.

use super::admission::admit;
use super::support::Support;
use super::{Owner, PodLabels, RunningPod};
use crate::kube::{Labels, Object, Placement, labels_of};

/// The labels that the Job controller adds to every pod.
const JOB_LABELS: [&str; 4] = [
    "job-name",
    "controller-uid",
    "batch.kubernetes.io/job-name",
    "batch.kubernetes.io/controller-uid",
];

pub struct OtherPods<'a> {
    pub object: &'a Object,
    pub kind: OtherPodsKind,
    pub namespace: &'a str,
    namespace_labels: Option<Labels>,
    pub labels: Labels,
    pub placement: Placement,
}

#[derive(Clone, Copy, PartialEq)]
pub enum OtherPodsKind {
    /// Pods that exist only now and then.
    Job,
    /// A single Pod that is yet to be placed, or a custom resource's pods of unknown number.
    Unplaced,
}

impl<'a> OtherPods<'a> {
    pub(super) fn of(object: &'a Object, support: &Support<'a>) -> Option<Self> {
        let root = &object.node;
        let (kind, template) = match (object.id.group.as_str(), object.id.kind.as_str()) {
            ("batch", "Job") => (OtherPodsKind::Job, root.at("spec.template")),
            ("batch", "CronJob") => (OtherPodsKind::Job, root.at("spec.jobTemplate.spec.template")),
            ("", "Pod") if RunningPod::is_one(object) => return None,
            ("", "Pod") => (OtherPodsKind::Unplaced, root),
            // A ReplicaSet's pods are those of the workload that owns it.
            _ if Owner::of(object, "").is_some() => return None,
            _ => (OtherPodsKind::Unplaced, root.at("spec.template")),
        };
        let pod = template.get("spec").filter(|pod| pod.get("containers").is_some())?;
        let mut labels = labels_of(template.at("metadata.labels"));
        if kind == OtherPodsKind::Job {
            labels.extend(JOB_LABELS.map(|key| (key.into(), object.id.name.clone())));
        }
        let namespace = support.namespace_of(object);
        let namespace_labels = support.namespace_labels.get(namespace).cloned();
        let placement = admit(pod, &mut support.lookup(namespace)).placement;
        Some(Self { object, kind, namespace, namespace_labels, labels, placement })
    }

    pub fn pod_labels(&self) -> PodLabels<'_> {
        PodLabels {
            labels: &self.labels,
            namespace: self.namespace,
            namespace_labels: self.namespace_labels.as_ref(),
            revision_label: Some("controller-revision-hash"),
        }
    }
}
