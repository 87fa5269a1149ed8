//! The kinds that Kubernetes itself serves, and under which API versions.

use super::KubeVersion;
use crate::support::problem::near_miss;

/// A built-in kind, under its stable API version.
#[derive(Clone, Copy, Debug)]
pub struct BuiltInKind {
    pub api_version: &'static str,
    pub name: &'static str,
    pub scope: KindScope,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum KindScope {
    Namespaced,
    Cluster,
}

struct Api {
    version: &'static str,
    namespaced: &'static [&'static str],
    cluster_scoped: &'static [&'static str],
}

#[rustfmt::skip]
const APIS: &[Api] = &[
    Api {
        version: "v1",
        namespaced: &[
            "ConfigMap", "Secret", "Service", "ServiceAccount", "PersistentVolumeClaim", "Pod",
            "PodTemplate", "Endpoints", "LimitRange", "ResourceQuota", "ReplicationController",
            "Event", "Binding",
        ],
        cluster_scoped: &["Namespace", "Node", "PersistentVolume", "ComponentStatus"],
    },
    Api {
        version: "apps/v1",
        namespaced: &["Deployment", "StatefulSet", "DaemonSet", "ReplicaSet", "ControllerRevision"],
        cluster_scoped: &[],
    },
    Api {
        version: "rbac.authorization.k8s.io/v1",
        namespaced: &["Role", "RoleBinding"],
        cluster_scoped: &["ClusterRole", "ClusterRoleBinding"],
    },
    Api { version: "batch/v1", namespaced: &["Job", "CronJob"], cluster_scoped: &[] },
    Api { version: "policy/v1", namespaced: &["PodDisruptionBudget", "Eviction"], cluster_scoped: &[] },
    Api { version: "policy/v1beta1", namespaced: &[], cluster_scoped: &["PodSecurityPolicy"] },
    Api { version: "autoscaling/v2", namespaced: &["HorizontalPodAutoscaler"], cluster_scoped: &[] },
    Api {
        version: "networking.k8s.io/v1",
        namespaced: &["Ingress", "NetworkPolicy"],
        cluster_scoped: &["IngressClass", "IPAddress", "ServiceCIDR"],
    },
    Api { version: "apiextensions.k8s.io/v1", namespaced: &[], cluster_scoped: &["CustomResourceDefinition"] },
    Api { version: "apiregistration.k8s.io/v1", namespaced: &[], cluster_scoped: &["APIService"] },
    Api {
        version: "admissionregistration.k8s.io/v1",
        namespaced: &[],
        cluster_scoped: &[
            "MutatingWebhookConfiguration", "ValidatingWebhookConfiguration",
            "MutatingAdmissionPolicy", "MutatingAdmissionPolicyBinding",
            "ValidatingAdmissionPolicy", "ValidatingAdmissionPolicyBinding",
        ],
    },
    Api {
        version: "storage.k8s.io/v1",
        namespaced: &["CSIStorageCapacity"],
        cluster_scoped: &["StorageClass", "CSIDriver", "CSINode", "VolumeAttachment", "VolumeAttributesClass"],
    },
    Api { version: "scheduling.k8s.io/v1", namespaced: &[], cluster_scoped: &["PriorityClass"] },
    Api { version: "node.k8s.io/v1", namespaced: &[], cluster_scoped: &["RuntimeClass"] },
    Api { version: "coordination.k8s.io/v1", namespaced: &["Lease"], cluster_scoped: &[] },
    Api { version: "discovery.k8s.io/v1", namespaced: &["EndpointSlice"], cluster_scoped: &[] },
    Api { version: "events.k8s.io/v1", namespaced: &["Event"], cluster_scoped: &[] },
    Api {
        version: "certificates.k8s.io/v1",
        namespaced: &["PodCertificateRequest"],
        cluster_scoped: &["CertificateSigningRequest", "ClusterTrustBundle"],
    },
    Api {
        version: "flowcontrol.apiserver.k8s.io/v1",
        namespaced: &[],
        cluster_scoped: &["FlowSchema", "PriorityLevelConfiguration"],
    },
    Api {
        version: "resource.k8s.io/v1",
        namespaced: &["ResourceClaim", "ResourceClaimTemplate"],
        cluster_scoped: &["DeviceClass", "DeviceTaintRule", "ResourceSlice"],
    },
];

/// The release whose kinds and fields our tables describe.
pub const NEWEST_KNOWN: KubeVersion = KubeVersion::v1(37);

/// The `apps` of `apps/v1`. The core group, whose API version is `v1`, has no name.
pub fn group_of(api_version: &str) -> &str {
    api_version.rsplit_once('/').map_or("", |(group, _)| group)
}

/// Whether only Kubernetes itself can serve kinds in this group.
pub fn is_built_in_group(group: &str) -> bool {
    group == "extensions" || APIS.iter().any(|api| group_of(api.version) == group)
}

impl BuiltInKind {
    pub fn all() -> impl Iterator<Item = Self> {
        APIS.iter().flat_map(|api| {
            let kinds = |names: &'static [&str], scope| {
                names.iter().map(move |name| Self { api_version: api.version, name, scope })
            };
            kinds(api.namespaced, KindScope::Namespaced)
                .chain(kinds(api.cluster_scoped, KindScope::Cluster))
        })
    }

    pub fn group(&self) -> &'static str {
        group_of(self.api_version)
    }

    pub fn find(group: &str, kind: &str) -> Option<Self> {
        Self::all().find(|known| known.name == kind && known.group() == group)
    }

    /// The built-in kind that is written here, or that was certainly meant.
    ///
    /// `v1` with `Deployment`, `app/v1` with `Deployment` and `apps/v1` with `Deploymnet` all give
    /// the Deployment of `apps`. `apps.kruise.io/v1beta1` with `StatefulSet` gives nothing, since a
    /// custom resource may use any kind in a group of its own.
    pub fn meant(group: &str, kind: &str) -> Option<Self> {
        if let Some(exact) = Self::find(group, kind) {
            return Some(exact);
        }
        // The group of a custom resource must have a dot in it.
        if is_built_in_group(group) || !group.contains('.') {
            let name = near_miss(kind, Self::all().map(|known| known.name))?;
            return Self::find(group, name).or_else(|| Self::all().find(|it| it.name == name));
        }
        // Projects of the Kubernetes community use `x-k8s.io`, which only looks like a slip.
        let is_misspelt = |right: &str| {
            group.strip_suffix(".k8s.io") == Some(right)
                || (near_miss(group, [right]).is_some() && !group.ends_with("x-k8s.io"))
        };
        Self::all().find(|known| known.name == kind && is_misspelt(known.group()))
    }
}

#[cfg(test)]
mod tests {
    use super::BuiltInKind;

    #[test]
    fn a_kind_is_corrected_only_where_the_slip_is_certain() {
        let cases = [
            ("", "Deployment", Some("apps/v1 Deployment")),
            ("extensions", "Ingress", Some("networking.k8s.io/v1 Ingress")),
            ("app", "Deployment", Some("apps/v1 Deployment")),
            ("apps", "Statefulset", Some("apps/v1 StatefulSet")),
            ("", "Secrets", Some("v1 Secret")),
            ("policy.k8s.io", "PodDisruptionBudget", Some("policy/v1 PodDisruptionBudget")),
            ("rbac.authorisation.k8s.io", "Role", Some("rbac.authorization.k8s.io/v1 Role")),
            ("events.k8s.io", "Event", Some("events.k8s.io/v1 Event")),
            ("", "Route", None),
            ("apps.kruise.io", "StatefulSet", None),
            ("serving.knative.dev", "Service", None),
            ("networking.x-k8s.io", "NetworkPolicy", None),
        ];
        for (group, kind, wanted) in cases {
            let meant = BuiltInKind::meant(group, kind);
            let meant = meant.map(|it| format!("{} {}", it.api_version, it.name));
            assert_eq!(meant.as_deref(), wanted, "{group} {kind}");
        }
    }
}
