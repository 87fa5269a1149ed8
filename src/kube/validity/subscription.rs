//! The shape of a Subscription's `spec.config`, which is made of Kubernetes' own types.

use std::sync::LazyLock;

use super::api_types::ApiType;
use super::check::FieldCheck;
use super::field_types;
use crate::kube::{Id, Object};
use crate::yaml::{Fault, Node};

/// In the form of `api_fields.txt`. OLM's type has `selector` and never reads it, and it lacks the
/// last three.
static CONFIG: LazyLock<ApiType> = LazyLock::new(|| {
    ApiType::parse(
        "SubscriptionConfig env:[EnvVar envFrom:[EnvFromSource volumes:[Volume \
         volumeMounts:[VolumeMount tolerations:[Toleration resources:ResourceRequirements \
         nodeSelector:{string affinity:Affinity annotations:{string selector:LabelSelector \
         replicas:int32 strategy:DeploymentStrategy \
         topologySpreadConstraints:[TopologySpreadConstraint",
    )
});

/// Its unknown fields, and its values of the wrong type.
pub fn subscription_config_faults(config: &Node) -> Vec<Fault> {
    let object = Object {
        id: Id::outside_the_api(CONFIG.name, ""),
        node: config.clone(),
        template: None,
        is_from_cluster: false,
        is_applied_by_helm: false,
    };
    let (mut check, root) = (FieldCheck::new(&object, None), &object.node);
    check.refuse_if(root.as_map().is_none() && !root.is_null(), root, "must be a map");
    check.between(root.at("replicas"), 0, i32::MAX.into());
    CONFIG.walk(root, &mut |api_type, node| field_types::check(&mut check, api_type, node));
    check.into_faults()
}
