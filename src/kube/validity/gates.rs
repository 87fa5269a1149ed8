//! Fields that an older release drops or ignores, because their feature gate is off or absent.

use super::api_types::ApiType;
use super::api_versions::gate_is_on_from;
use super::check::{FieldCheck, is_set};
use crate::kube::{KubeVersion, Object};
use crate::support::origin::Origin;
use crate::yaml::{Node, Path};

#[derive(Clone, Debug, PartialEq)]
pub struct TooNewField {
    /// From the root of the object.
    pub path: Path,
    pub origin: Origin,
    /// The first release in which its gate is on by default.
    pub since: KubeVersion,
}

/// The fields that matter to availability, each with its feature gate.
#[rustfmt::skip]
const GATED: &[(&str, &str)] = &[
    ("Container.restartPolicyRules", "ContainerRestartRules"),
    ("LifecycleHandler.sleep", "PodLifecycleSleepAction"),
    ("PodAffinityTerm.matchLabelKeys", "MatchLabelKeysInPodAffinity"),
    ("PodAffinityTerm.mismatchLabelKeys", "MatchLabelKeysInPodAffinity"),
    ("PodDisruptionBudgetSpec.unhealthyPodEvictionPolicy", "PDBUnhealthyPodEvictionPolicy"),
    ("PodSpec.resources", "PodLevelResources"),
    ("PodSpec.schedulingGates", "PodSchedulingReadiness"),
    ("Probe.terminationGracePeriodSeconds", "ProbeTerminationGracePeriod"),
    ("RollingUpdateStatefulSetStrategy.maxUnavailable", "MaxUnavailableStatefulSet"),
    ("ServiceSpec.trafficDistribution", "ServiceTrafficDistribution"),
    ("StatefulSetSpec.ordinals", "StatefulSetStartOrdinal"),
    ("StatefulSetSpec.persistentVolumeClaimRetentionPolicy", "StatefulSetAutoDeletePVC"),
    ("TopologySpreadConstraint.matchLabelKeys", "MatchLabelKeysInPodTopologySpread"),
    ("TopologySpreadConstraint.minDomains", "MinDomainsInPodTopologySpread"),
    ("TopologySpreadConstraint.nodeAffinityPolicy", "NodeInclusionPolicyInPodTopologySpread"),
    ("TopologySpreadConstraint.nodeTaintsPolicy", "NodeInclusionPolicyInPodTopologySpread"),
    ("Volume.image", "ImageVolume"),
];

/// Where a release keeps a field, it refuses those of its values whose own gate is off.
pub fn refuse_new_values<'a>(check: &mut FieldCheck<'a>, api_type: &ApiType, node: &'a Node) {
    let (value, gates) = match api_type.name {
        "SleepAction" if node.at("seconds").as_int() == Some(0) => {
            (node.at("seconds"), ["PodLifecycleSleepAction", "PodLifecycleSleepActionAllowZero"])
        }
        "ServiceSpec" if node.at("trafficDistribution").text().starts_with("PreferSame") => (
            node.at("trafficDistribution"),
            ["ServiceTrafficDistribution", "PreferSameTrafficDistribution"],
        ),
        _ => return,
    };
    if let [Some(field_since), Some(since)] = gates.map(gate_is_on_from) {
        let complaint = format!("cannot have this value before Kubernetes {since}");
        check.refuse_if((field_since..since).contains(&check.version), value, &complaint);
    }
}

/// From this release on, `restartPolicy: Always` makes an init container a sidecar.
pub const SIDECARS: KubeVersion = KubeVersion::v1(29);

/// The fields of an object that `version` would drop or ignore, in the order of the document.
pub fn too_new_fields(object: &Object, version: KubeVersion) -> Vec<TooNewField> {
    // What a server has kept, it knows.
    if object.is_from_cluster {
        return Vec::new();
    }
    let mut found: Vec<(&Node, KubeVersion)> = Vec::new();
    ApiType::walk_object(object, &mut |api_type, node| {
        for (entry, gate) in GATED {
            if let Some(field) =
                entry.strip_prefix(api_type.name).and_then(|it| it.strip_prefix('.'))
            {
                found.extend(node.get(field).and_then(|it| Some((it, gate_is_on_from(gate)?))));
            }
        }
        if api_type.name == "PodSpec" {
            let containers = node.at("initContainers").items().iter();
            found.extend(containers.map(|container| (container.at("restartPolicy"), SIDECARS)));
        }
    });
    found.retain(|(field, since)| version < *since && is_set(field) && !field.is_empty());

    let mut fields = Vec::new();
    if !found.is_empty() {
        object.node.walk(&mut |path, node| {
            if let Some((_, since)) = found.iter().find(|(field, _)| std::ptr::eq(*field, node)) {
                let (path, origin) = (path.clone(), node.origin.clone());
                fields.push(TooNewField { path, origin, since: *since });
            }
        });
    }
    fields
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kube::validity::api_types::assert_known;
    use crate::yaml::read_one;

    #[test]
    fn a_field_is_too_new_until_its_gate_is_on() {
        GATED.iter().for_each(|(entry, _)| assert_known(entry));
        assert!(GATED.iter().all(|(_, gate)| gate_is_on_from(gate).is_some()));
        assert_eq!(gate_is_on_from("SidecarContainers"), Some(SIDECARS));
        let text = "
            apiVersion: apps/v1
            kind: StatefulSet
            metadata: {name: db}
            spec:
              updateStrategy: {rollingUpdate: {maxUnavailable: 2}}
              template:
                spec:
                  resources: {}
                  initContainers: [{name: proxy, restartPolicy: Always}]
                  topologySpreadConstraints: [{minDomains: 2, matchLabelKeys: []}]";
        let object = Object::new(read_one(text, &Origin::NOWHERE).unwrap()).unwrap();
        let on = |minor| -> Vec<String> {
            let fields = too_new_fields(&object, KubeVersion::v1(minor));
            fields.iter().map(|field| format!("{} {}", field.since, field.path)).collect()
        };
        let all = [
            "1.37 spec.updateStrategy.rollingUpdate.maxUnavailable",
            "1.29 spec.template.spec.initContainers[0].restartPolicy",
            "1.27 spec.template.spec.topologySpreadConstraints[0].minDomains",
        ];
        assert_eq!(on(26), all);
        assert_eq!(on(27), all[..2]);
        assert_eq!(on(29), all[..1]);
        assert_eq!(on(37), all[..0]);
    }
}
