//! Deployments, StatefulSets, DaemonSets and ReplicaSets.

use super::RuleTable;
use super::metadata::{LABELS, SELECTOR, name_at_most};
use crate::kube::validity::check::FieldRule::*;
use crate::kube::validity::check::{FieldCheck, FieldRule, NOT_NEGATIVE, is_set, text_or};
use crate::kube::validity::formats::*;
use crate::kube::{Amount, labels_of, selects};
use crate::yaml::{Node, typed};

const RETENTION: FieldRule = OneOf(&["Retain", "Delete"]);

pub const RULES: RuleTable = &[
    ("Deployment.spec", &[Required]),
    ("DeploymentSpec", &[With(controller), With(progress_deadline)]),
    ("DeploymentSpec.selector", &[Required, SELECTOR]),
    ("DeploymentSpec.replicas", &[NOT_NEGATIVE]),
    ("DeploymentSpec.revisionHistoryLimit", &[NOT_NEGATIVE]),
    ("DeploymentStrategy", &[With(rolling_update_needs_its_type)]),
    ("DeploymentStrategy.type", &[OneOf(&["RollingUpdate", "Recreate"])]),
    ("RollingUpdateDeployment", &[With(can_start)]),
    ("RollingUpdateDeployment.maxSurge", &[With(amount)]),
    ("RollingUpdateDeployment.maxUnavailable", &[With(share)]),
    ("StatefulSet", &[With(stateful_set_name)]),
    ("StatefulSet.spec", &[Required]),
    ("StatefulSetSpec", &[With(controller)]),
    ("StatefulSetSpec.selector", &[Required, SELECTOR]),
    ("StatefulSetSpec.replicas", &[NOT_NEGATIVE]),
    ("StatefulSetSpec.serviceName", &[TextFormat(DNS_LABEL)]),
    ("StatefulSetSpec.podManagementPolicy", &[OneOf(&["OrderedReady", "Parallel"])]),
    ("StatefulSetSpec.volumeClaimTemplates", &[With(pvc_template)]),
    ("StatefulSetOrdinals.start", &[NOT_NEGATIVE]),
    ("StatefulSetPersistentVolumeClaimRetentionPolicy.whenDeleted", &[RETENTION]),
    ("StatefulSetPersistentVolumeClaimRetentionPolicy.whenScaled", &[RETENTION]),
    ("StatefulSetUpdateStrategy", &[With(rolling_update_needs_its_type)]),
    ("StatefulSetUpdateStrategy.type", &[OneOf(&["RollingUpdate", "OnDelete"])]),
    ("RollingUpdateStatefulSetStrategy.partition", &[NOT_NEGATIVE]),
    ("DaemonSet.spec", &[Required]),
    ("DaemonSetSpec", &[With(controller)]),
    ("DaemonSetSpec.selector", &[Required, SELECTOR]),
    ("DaemonSetSpec.revisionHistoryLimit", &[NOT_NEGATIVE]),
    ("DaemonSetUpdateStrategy", &[With(daemon_set_strategy)]),
    ("DaemonSetUpdateStrategy.type", &[OneOf(&["RollingUpdate", "OnDelete"])]),
    ("ReplicaSet.spec", &[Required]),
    ("ReplicaSetSpec", &[With(controller)]),
    ("ReplicaSetSpec.selector", &[Required, SELECTOR]),
    ("ReplicaSetSpec.replicas", &[NOT_NEGATIVE]),
    ("ReplicationController.spec", &[Required]),
    ("ReplicationControllerSpec", &[With(keeps_pods_running)]),
    ("ReplicationControllerSpec.selector", LABELS),
    ("ReplicationControllerSpec.replicas", &[NOT_NEGATIVE]),
];

fn controller<'a>(check: &mut FieldCheck<'a>, spec: &'a Node) {
    let selector = spec.at("selector");
    let is_empty = selector.children().all(Node::is_empty);
    check.refuse_if(is_empty, selector, "must not be empty, which would select every pod");
    selects_template(check, spec);
    keeps_pods_running(check, spec);
}

pub fn selects_template<'a>(check: &mut FieldCheck<'a>, spec: &'a Node) {
    let labels = labels_of(spec.at("template.metadata.labels"));
    let selector = spec.at("selector");
    let matches = typed(selector).value.is_none_or(|selector| selects(Some(&selector), &labels));
    check.refuse_if(!matches, selector, "must match the labels of the pod template");
}

fn keeps_pods_running<'a>(check: &mut FieldCheck<'a>, spec: &'a Node) {
    check.require(spec, "template");
    check.between(spec.at("minReadySeconds"), 0, i64::MAX);
    let pod = spec.at("template.spec");
    if is_set(pod.at("restartPolicy")) {
        check.one_of(pod.at("restartPolicy"), &["Always"]);
    }
    check.refuse_if(true, pod.at("activeDeadlineSeconds"), "is only for a Job or a lone Pod");
}

fn progress_deadline<'a>(check: &mut FieldCheck<'a>, spec: &'a Node) {
    let (deadline, ready) = (spec.at("progressDeadlineSeconds"), spec.at("minReadySeconds"));
    if deadline.as_int().unwrap_or(600) <= ready.as_int().unwrap_or(0) {
        check.refuse(
            spec,
            "must have a `progressDeadlineSeconds` (600 by default) above its `minReadySeconds`",
        );
    }
}

/// The server accepts a longer name, and then refuses the pods: their `controller-revision-hash`
/// label is the name, a dash and a hash of up to ten characters.
fn stateful_set_name<'a>(check: &mut FieldCheck<'a>, set: &'a Node) {
    name_at_most(check, set, 52, "or the revision label of its pods is too long");
}

/// Its name becomes that of a volume in each pod.
fn pvc_template<'a>(check: &mut FieldCheck<'a>, pvc: &'a Node) {
    check.require(pvc, "metadata.name");
    check.format(pvc.at("metadata.name"), DNS_LABEL);
}

fn rolling_update_needs_its_type<'a>(check: &mut FieldCheck<'a>, strategy: &'a Node) {
    let kind = strategy.at("type").text();
    if kind == "Recreate" || kind == "OnDelete" {
        let complaint = format!("must not be set when the type is {kind}");
        check.refuse_if(true, strategy.at("rollingUpdate"), &complaint);
    }
}

fn can_start<'a>(check: &mut FieldCheck<'a>, rolling: &'a Node) {
    let is_zero = |key| Amount::of(rolling.at(key)).is_some_and(Amount::is_zero);
    let is_frozen = is_zero("maxSurge") && is_zero("maxUnavailable");
    check.refuse_if(is_frozen, rolling, "must not have both `maxSurge` and `maxUnavailable` 0");
}

fn daemon_set_strategy<'a>(check: &mut FieldCheck<'a>, strategy: &'a Node) {
    if text_or(strategy.at("type"), "RollingUpdate") != "RollingUpdate" {
        return;
    }
    let rolling = strategy.at("rollingUpdate");
    let (surge, unavailable) = (rolling.at("maxSurge"), rolling.at("maxUnavailable"));
    share(check, surge);
    share(check, unavailable);
    let surges = Amount::of(surge).is_some_and(|amount| !amount.is_zero());
    let takes_away = Amount::of(unavailable).is_none_or(|amount| !amount.is_zero());
    let complaint = "must have exactly one of `maxSurge` (0 by default) and `maxUnavailable` (1 by default) above 0";
    check.refuse_if(surges == takes_away, rolling, complaint);
}

fn amount<'a>(check: &mut FieldCheck<'a>, node: &'a Node) {
    let complaint = "must be a whole number, 0 or more, or a percentage";
    check.refuse_if(Amount::of(node).is_none(), node, complaint);
}

/// An amount that cannot be more than all of the pods.
pub fn share<'a>(check: &mut FieldCheck<'a>, node: &'a Node) {
    amount(check, node);
    let is_over_all = Amount::of(node).is_some_and(Amount::is_over_all);
    check.refuse_if(is_over_all, node, "must not be over 100%");
}
