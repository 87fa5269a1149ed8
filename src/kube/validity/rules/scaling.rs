//! PDBs and autoscalers.

use super::RuleTable;
use super::metadata::SELECTOR;
use super::resources::above_zero;
use super::workloads::share;
use crate::kube::validity::check::FieldRule::*;
use crate::kube::validity::check::{FieldCheck, FieldRule, POSITIVE, is_set};
use crate::kube::validity::formats::*;
use crate::yaml::Node;

const RESOURCE_TARGET: FieldRule = ExactlyOne(&["averageUtilization", "averageValue"]);

pub const RULES: RuleTable = &[
    ("PodDisruptionBudgetSpec", &[With(one_limit)]),
    ("PodDisruptionBudgetSpec.maxUnavailable", &[With(share)]),
    ("PodDisruptionBudgetSpec.minAvailable", &[With(share)]),
    ("PodDisruptionBudgetSpec.selector", &[SELECTOR]),
    (
        "PodDisruptionBudgetSpec.unhealthyPodEvictionPolicy",
        &[OneOf(&["AlwaysAllow", "IfHealthyBudget"])],
    ),
    ("V1HorizontalPodAutoscaler.spec", &[Required, With(replica_range)]),
    ("V1HorizontalPodAutoscalerSpec.targetCPUUtilizationPercentage", &[POSITIVE]),
    ("V1CrossVersionObjectReference.kind", &[Required, TextFormat(PATH_SEGMENT)]),
    ("V1CrossVersionObjectReference.name", &[Required, TextFormat(PATH_SEGMENT)]),
    ("HorizontalPodAutoscaler.spec", &[Required, With(replica_range)]),
    ("CrossVersionObjectReference.kind", &[Required, TextFormat(PATH_SEGMENT)]),
    ("CrossVersionObjectReference.name", &[Required, TextFormat(PATH_SEGMENT)]),
    ("MetricSpec", &[With(metric)]),
    (
        "MetricSpec.type",
        &[Required, OneOf(&["Resource", "ContainerResource", "Pods", "Object", "External"])],
    ),
    ("MetricIdentifier.name", &[Required, TextFormat(PATH_SEGMENT)]),
    ("MetricTarget.type", &[Required, OneOf(&["Utilization", "Value", "AverageValue"])]),
    ("MetricTarget.averageUtilization", &[POSITIVE]),
    ("MetricTarget.averageValue", &[With(above_zero)]),
    ("MetricTarget.value", &[With(above_zero)]),
    ("ResourceMetricSource.name", &[Required]),
    ("ResourceMetricSource.target", &[Required, RESOURCE_TARGET]),
    ("ContainerResourceMetricSource.container", &[Required, TextFormat(DNS_LABEL)]),
    ("ContainerResourceMetricSource.name", &[Required]),
    ("ContainerResourceMetricSource.target", &[Required, RESOURCE_TARGET]),
    ("PodsMetricSource.metric", &[Required]),
    ("PodsMetricSource.target", &[Required, Has(&["averageValue"])]),
    ("ObjectMetricSource.describedObject", &[Required]),
    ("ObjectMetricSource.metric", &[Required]),
    ("ObjectMetricSource.target", &[Required, With(object_target)]),
    ("ExternalMetricSource.metric", &[Required]),
    ("ExternalMetricSource.target", &[Required, ExactlyOne(&["value", "averageValue"])]),
    ("HPAScalingRules.selectPolicy", &[OneOf(&["Max", "Min", "Disabled"])]),
    ("HPAScalingRules.stabilizationWindowSeconds", &[Between(0, 3600)]),
    ("HPAScalingPolicy.periodSeconds", &[Required, Between(1, 1800)]),
    ("HPAScalingPolicy.type", &[Required, OneOf(&["Pods", "Percent"])]),
    ("HPAScalingPolicy.value", &[Required, POSITIVE]),
];

fn one_limit<'a>(check: &mut FieldCheck<'a>, spec: &'a Node) {
    let complaint = "must not be set along with `minAvailable`: keep one of the two";
    check.refuse_if(!spec.at("minAvailable").is_null(), spec.at("maxUnavailable"), complaint);
}

fn replica_range<'a>(check: &mut FieldCheck<'a>, spec: &'a Node) {
    check.require(spec, "scaleTargetRef");
    check.require(spec, "maxReplicas");
    let (least, most) = (spec.at("minReplicas"), spec.at("maxReplicas"));
    // Where scaling to zero is switched on, it needs a metric that does not come from the pods.
    let mut metrics = spec.at("metrics").items().iter();
    let can_be_zero = metrics.any(|it| matches!(it.at("type").text(), "Object" | "External"));
    check.between(least, if can_be_zero { 0 } else { 1 }, i64::MAX);
    check.between(most, 1, i64::MAX);
    check.refuse_if(most.as_int() < least.as_int(), most, "must not be below `minReplicas`");
}

fn metric<'a>(check: &mut FieldCheck<'a>, metric: &'a Node) {
    let source = match metric.at("type").text() {
        "Resource" => "resource",
        "ContainerResource" => "containerResource",
        "Pods" => "pods",
        "Object" => "object",
        "External" => "external",
        _ => return,
    };
    check.require(metric, source);
    for (key, other) in metric.entries() {
        let is_extra = key != source && other.as_map().is_some();
        check.refuse_if(is_extra, other, "is not the source that `type` names");
    }
}

fn object_target<'a>(check: &mut FieldCheck<'a>, target: &'a Node) {
    let has_neither = !is_set(target.at("value")) && !is_set(target.at("averageValue"));
    check.refuse_if(has_neither, target, "must have `value` or `averageValue`");
}
