//! Whether a release serves an object's `apiVersion` and `kind`.

use crate::kube::{BuiltInKind, KubeVersion, NEWEST_KNOWN, Object, is_built_in_group};
use crate::yaml::{Fault, Path};

/// An older API version of a kind, which is served from one minor release until before another.
struct Older {
    kind: &'static str,
    api_version: &'static str,
    from: u32,
    removed_in: u32,
}

const fn older(kind: &'static str, api_version: &'static str, removed_in: u32) -> Older {
    Older { kind, api_version, from: 0, removed_in }
}

/// Those that went before 1.24 are not listed: they are refused like any other wrong version.
#[rustfmt::skip]
const OLDER: &[Older] = &[
    older("CronJob", "batch/v1beta1", 25),
    older("CSIStorageCapacity", "storage.k8s.io/v1beta1", 27),
    older("EndpointSlice", "discovery.k8s.io/v1beta1", 25),
    older("Event", "events.k8s.io/v1beta1", 25),
    older("FlowSchema", "flowcontrol.apiserver.k8s.io/v1beta1", 26),
    older("FlowSchema", "flowcontrol.apiserver.k8s.io/v1beta2", 29),
    Older { from: 26, ..older("FlowSchema", "flowcontrol.apiserver.k8s.io/v1beta3", 32) },
    older("HorizontalPodAutoscaler", "autoscaling/v1", u32::MAX),
    older("HorizontalPodAutoscaler", "autoscaling/v2beta1", 25),
    older("HorizontalPodAutoscaler", "autoscaling/v2beta2", 26),
    older("PodDisruptionBudget", "policy/v1beta1", 25),
    older("PodSecurityPolicy", "policy/v1beta1", 25),
    older("PriorityLevelConfiguration", "flowcontrol.apiserver.k8s.io/v1beta1", 26),
    older("PriorityLevelConfiguration", "flowcontrol.apiserver.k8s.io/v1beta2", 29),
    Older { from: 26, ..older("PriorityLevelConfiguration", "flowcontrol.apiserver.k8s.io/v1beta3", 32) },
    older("RuntimeClass", "node.k8s.io/v1beta1", 25),
];

/// The kinds that became stable after 1.24, by the minor release in which they did.
#[rustfmt::skip]
const STABLE_FROM: &[(u32, &[&str])] = &[
    (29, &["FlowSchema", "PriorityLevelConfiguration"]),
    (30, &["ValidatingAdmissionPolicy", "ValidatingAdmissionPolicyBinding"]),
    (33, &["IPAddress", "ServiceCIDR"]),
    (34, &["DeviceClass", "ResourceClaim", "ResourceClaimTemplate", "ResourceSlice", "VolumeAttributesClass"]),
    (36, &["MutatingAdmissionPolicy", "MutatingAdmissionPolicyBinding"]),
    (37, &["ClusterTrustBundle", "DeviceTaintRule", "PodCertificateRequest"]),
];

/// Whether an API version is one of Kubernetes' own that a release does not serve by default.
pub fn is_removed(api_version: &str, version: Option<KubeVersion>) -> bool {
    let is_built_in = api_version
        .split_once('/')
        .is_some_and(|(group, rest)| is_built_in_group(group) && !rest.contains('/'));
    is_built_in
        && !served_kinds(version)
            .iter()
            .any(|kind| kind.rsplit_once('/').is_some_and(|(it, _)| it == api_version))
}

/// Each kind that a release serves, as `group/version/Kind`.
pub fn served_kinds(version: Option<KubeVersion>) -> Vec<String> {
    let version = version.unwrap_or(NEWEST_KNOWN);
    let is_served = |kind: &BuiltInKind| {
        let is_too_new = |(minor, kinds): &(u32, &[&str])| {
            version < KubeVersion::v1(*minor) && kinds.contains(&kind.name)
        };
        !kind.api_version.contains("beta") && !STABLE_FROM.iter().any(is_too_new)
    };
    let stable = BuiltInKind::all().filter(is_served).map(|kind| (kind.api_version, kind.name));
    let older = OLDER.iter().filter(|it| (it.from..it.removed_in).contains(&version.minor));
    stable
        .chain(older.map(|it| (it.api_version, it.kind)))
        .map(|(version, kind)| format!("{version}/{kind}"))
        .collect()
}

/// With no version given, what the newest release serves is accepted.
pub fn fault(object: &Object, version: Option<KubeVersion>) -> Option<Fault> {
    let version = version.unwrap_or(NEWEST_KNOWN);
    let (id, written) = (&object.id, object.node.at("apiVersion").text());
    let refuse = |field: &str, complaint: String, help: String| {
        let fault = Fault::invalid(Path::dotted(field), object.node.at(field), complaint);
        Some(Fault { help: Some(help), ..fault })
    };
    // A cluster can switch on alpha and beta APIs that come and go between releases.
    let is_preview =
        written.contains("k8s.io/") && (written.contains("alpha") || written.contains("beta"));

    let Some(kind) = BuiltInKind::find(&id.group, &id.kind) else {
        if !is_built_in_group(&id.group) || is_preview || version > NEWEST_KNOWN {
            return None;
        }
        let help = "check its spelling; a custom resource needs its own group in `apiVersion`";
        return refuse("kind", format!("is not a kind that `{written}` has"), help.into());
    };
    if object.node.at("kind").text() != kind.name {
        let help = format!("did you mean `{}`, of `{}`?", kind.name, kind.api_version);
        return refuse("kind", format!("is not a kind that `{written}` has"), help);
    }

    let mut older_ones = OLDER.iter().filter(|older| older.kind == kind.name);
    if let Some(older) = older_ones.clone().find(|older| older.api_version == written) {
        let complaint = match version.minor {
            minor if minor < older.from => {
                format!("is not served before Kubernetes 1.{}", older.from)
            }
            minor if minor < older.removed_in => return None,
            _ => format!("is not served from Kubernetes 1.{} on", older.removed_in),
        };
        let instead = match kind.name {
            "PodSecurityPolicy" => "use Pod Security admission in its place".to_owned(),
            _ => format!("use `{}`", kind.api_version),
        };
        return refuse(
            "apiVersion",
            complaint,
            instead + "; for an older cluster, pass `--kube-version`",
        );
    }

    let stable_from = STABLE_FROM.iter().find(|(_, kinds)| kinds.contains(&kind.name));
    match stable_from {
        Some((minor, _)) if written == kind.api_version && version.minor < *minor => refuse(
            "apiVersion",
            format!("is not served for this kind before Kubernetes 1.{minor}"),
            format!("leave the object out for {version}, or use a version that {version} serves"),
        ),
        Some(_) if is_preview && older_ones.next().is_none() => None,
        _ if written == kind.api_version => None,
        _ => refuse(
            "apiVersion",
            format!("must be `{}`; Kubernetes does not serve this one", kind.api_version),
            "change it, and check the fields against that version".into(),
        ),
    }
}
