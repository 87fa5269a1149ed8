//! Fields that an older release drops or ignores, because their feature gate is off or absent.

use super::api_types::ApiType;
use super::check::is_set;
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

/// The fields that matter to availability, each with the minor release from which it is on by
/// default. The comment names its feature gate.
const GATED: &[(&str, u32)] = &[
    ("RollingUpdateDaemonSet.maxSurge", 22), // DaemonSetUpdateSurge
    ("PodAffinityTerm.namespaceSelector", 22), // PodAffinityNamespaceSelector
    ("StatefulSetSpec.minReadySeconds", 23), // StatefulSetMinReadySeconds
    ("Probe.grpc", 24),                      // GRPCContainerProbe
    ("Probe.terminationGracePeriodSeconds", 25), // ProbeTerminationGracePeriod
    ("TopologySpreadConstraint.nodeAffinityPolicy", 26), // NodeInclusionPolicyInPodTopologySpread
    ("TopologySpreadConstraint.nodeTaintsPolicy", 26), // NodeInclusionPolicyInPodTopologySpread
    ("TopologySpreadConstraint.matchLabelKeys", 27), // MatchLabelKeysInPodTopologySpread
    ("TopologySpreadConstraint.minDomains", 27), // MinDomainsInPodTopologySpread
    ("PodDisruptionBudgetSpec.unhealthyPodEvictionPolicy", 27), // PDBUnhealthyPodEvictionPolicy
    ("PodSpec.schedulingGates", 27),         // PodSchedulingReadiness
    ("StatefulSetSpec.ordinals", 27),        // StatefulSetStartOrdinal
    ("StatefulSetSpec.persistentVolumeClaimRetentionPolicy", 27), // StatefulSetAutoDeletePVC
    ("LifecycleHandler.sleep", 30),          // PodLifecycleSleepAction
    ("PodAffinityTerm.matchLabelKeys", 31),  // MatchLabelKeysInPodAffinity
    ("PodAffinityTerm.mismatchLabelKeys", 31), // MatchLabelKeysInPodAffinity
    ("ServiceSpec.trafficDistribution", 31), // ServiceTrafficDistribution
    ("PodSpec.resources", 34),               // PodLevelResources
    ("Container.restartPolicyRules", 35),    // ContainerRestartRules
    // MaxUnavailableStatefulSet was on in the first patches of 1.35, and then off again.
    ("RollingUpdateStatefulSetStrategy.maxUnavailable", 37),
];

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
        for (entry, minor) in GATED {
            if let Some(field) =
                entry.strip_prefix(api_type.name).and_then(|it| it.strip_prefix('.'))
            {
                found.push((node.at(field), KubeVersion::v1(*minor)));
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
