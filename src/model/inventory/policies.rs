//! How each kind in the input bears on admitting and placing pods. Some hold rules that only their
//! own engine can evaluate, and those turn a yes into `?` for the pods that they may cover.

use super::webhook::{covers, selects_pods_of};
use super::{Inventory, Workload};
use crate::kube::Object;
use crate::yaml::Node;

/// Built-in kinds that the model reads.
#[cfg(test)]
const MODELLED: &str = "ConfigMap CronJob CustomResourceDefinition DaemonSet Deployment \
    HorizontalPodAutoscaler Job LimitRange Namespace Node PersistentVolume PersistentVolumeClaim Pod \
    PodDisruptionBudget PriorityClass ReplicaSet ReplicationController ResourceQuota RuntimeClass \
    Secret Service ServiceAccount StatefulSet StorageClass";

/// Built-in kinds that decide no verdict, or only through a pod's field that is unmodelled itself.
#[cfg(test)]
const NO_BEARING: &str = "APIService Binding CSIDriver CertificateSigningRequest ClusterRole \
    ClusterRoleBinding ClusterTrustBundle ComponentStatus ControllerRevision DeviceClass \
    DeviceTaintRule EndpointSlice Endpoints Event Eviction FlowSchema IPAddress Ingress IngressClass \
    Lease MutatingAdmissionPolicyBinding NetworkPolicy PodCertificateRequest PodTemplate \
    PriorityLevelConfiguration ResourceClaim ResourceClaimTemplate ResourceSlice Role RoleBinding \
    ServiceCIDR ValidatingAdmissionPolicyBinding VolumeAttachment VolumeAttributesClass";

type MayCover = fn(&Object, &Workload, &Inventory) -> bool;

/// The kinds that the model does not follow, each with the pods that it may bear on.
const UNMODELLED: [(&str, MayCover); 15] = [
    ("MutatingWebhookConfiguration", by_webhook),
    ("ValidatingWebhookConfiguration", by_webhook),
    ("MutatingAdmissionPolicy", by_admission_policy),
    ("ValidatingAdmissionPolicy", by_admission_policy),
    ("CSINode", by_storage_limit),
    ("CSIStorageCapacity", by_storage_limit),
    // It only ever grants, but where it is switched on, a pod that none admits is refused.
    ("PodSecurityPolicy", |policy, _, _| policy.is_from_cluster),
    ("ClusterPolicy", by_kyverno),
    ("Policy", by_kyverno),
    ("Assign", by_gatekeeper),
    ("AssignMetadata", by_gatekeeper),
    ("ModifySet", by_gatekeeper),
    ("ConstraintTemplate", by_gatekeeper),
    ("ClusterResourceQuota", |quota, _, _| quota.id.group == "quota.openshift.io"),
    ("VerticalPodAutoscaler", by_vertical_autoscaler),
];

impl Inventory<'_> {
    pub(super) fn note_policies(&mut self) {
        for (kind, may_cover) in UNMODELLED {
            for &policy in self.support.of_kind(kind) {
                for index in 0..self.workloads.len() {
                    let workload = &self.workloads[index];
                    // A cluster has admitted the pods that it runs.
                    if !workload.object.is_from_cluster && may_cover(policy, workload, self) {
                        self.workloads[index]
                            .unmodelled
                            .push(format!("what {} does to its pods", policy.id));
                        self.workloads[index].references.push(policy);
                    }
                }
            }
        }
    }
}

/// A webhook that ships with the release is its author's to answer for, and one that fails open
/// is, as a constraint, one that pods do not need.
fn by_webhook(configuration: &Object, workload: &Workload, _: &Inventory) -> bool {
    let applies = |webhook: &Node| {
        webhook.at("failurePolicy").text() != "Ignore"
            && webhook.at("rules").items().iter().any(|constraint| covers(constraint, "", "pods"))
            && selects_pods_of(webhook, workload) != Some(false)
    };
    configuration.is_from_cluster && configuration.node.at("webhooks").items().iter().any(applies)
}

fn by_admission_policy(policy: &Object, workload: &Workload, inventory: &Inventory) -> bool {
    let constraints = policy.node.at("spec.matchConstraints");
    let own_kind = format!("{}s", workload.id.kind.to_lowercase());
    let is_covered = |constraint: &Node| {
        let names = constraint.at("resourceNames").items();
        let is_named = names.is_empty() || names.iter().any(|it| it.text() == workload.id.name);
        covers(constraint, "", "pods") || (is_named && covers(constraint, "apps", &own_kind))
    };
    let enforces = |binding: &&Object| {
        let spec = binding.node.at("spec");
        let actions = spec.at("validationActions").items();
        spec.at("policyName").text() == policy.id.name
            && (actions.is_empty() || actions.iter().any(|it| it.text() == "Deny"))
            && selects_pods_of(spec.at("matchResources"), workload) != Some(false)
    };
    let bindings = ["ValidatingAdmissionPolicyBinding", "MutatingAdmissionPolicyBinding"];
    constraints.at("resourceRules").items().iter().any(is_covered)
        && selects_pods_of(constraints, workload) != Some(false)
        && bindings.iter().flat_map(|kind| inventory.support.of_kind(kind)).any(enforces)
}

fn by_storage_limit(_: &Object, workload: &Workload, _: &Inventory) -> bool {
    workload.volume_affinity.is_some() || !workload.pvcs.is_empty()
}

fn by_kyverno(policy: &Object, workload: &Workload, inventory: &Inventory) -> bool {
    let is_in_reach = policy.id.kind == "ClusterPolicy"
        || inventory.support.namespace_of(policy) == workload.namespace;
    let spec = policy.node.at("spec");
    let enforces = |action: &Node| action.text().eq_ignore_ascii_case("enforce");
    let acts = |constraint: &Node| {
        constraint.get("mutate").is_some()
            || enforces(spec.at("validationFailureAction"))
            || enforces(constraint.at("validate.failureAction"))
    };
    let names_pods =
        |constraint: &&Node| mentions(constraint.at("match"), &["Pod", "*", &workload.id.kind]);
    policy.id.group == "kyverno.io"
        && is_in_reach
        && spec.at("rules").items().iter().filter(names_pods).any(acts)
}

fn by_gatekeeper(policy: &Object, _: &Workload, _: &Inventory) -> bool {
    policy.id.group.ends_with("gatekeeper.sh")
}

/// It rewrites the requests of each new pod, unless it is switched off.
fn by_vertical_autoscaler(autoscaler: &Object, workload: &Workload, inventory: &Inventory) -> bool {
    let spec = autoscaler.node.at("spec");
    spec.at("targetRef.name").text() == workload.id.name
        && spec.at("targetRef.kind").text() == workload.id.kind
        && inventory.support.namespace_of(autoscaler) == workload.namespace
        && spec.at("updatePolicy.updateMode").text() != "Off"
}

fn mentions(node: &Node, words: &[&str]) -> bool {
    words.contains(&node.text()) || node.children().any(|child| mentions(child, words))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kube::BuiltInKind;

    #[test]
    fn every_built_in_kind_is_in_exactly_one_class() {
        let listed = MODELLED
            .split(' ')
            .chain(NO_BEARING.split(' '))
            .chain(UNMODELLED.map(|(kind, _)| kind));
        for kind in BuiltInKind::all() {
            assert_eq!(listed.clone().filter(|it| *it == kind.name).count(), 1, "{}", kind.name);
        }
    }
}
