//! Holding objects of the built-in kinds to the Kubernetes API types.

use k8s_openapi::Resource;
use k8s_openapi::api::admissionregistration::v1 as admission;
use k8s_openapi::api::{
    apps, autoscaling, batch, core, networking, policy, rbac, scheduling, storage,
};
use k8s_openapi::apiextensions_apiserver::pkg::apis::apiextensions;
use k8s_openapi::kube_aggregator::pkg::apis::apiregistration;
use serde::de::DeserializeOwned;

use super::validate;
use crate::manifest::{Id, KubeVersion, Object, sites};
use crate::yaml::{Fault, FaultKind, Node, Path, typed};

/// The release that the types describe, as chosen in `Cargo.toml`.
const API_VERSION: &str = "1.37";

struct ApiType {
    group: &'static str,
    kind: &'static str,
    api_version: &'static str,
    check: fn(&Node) -> Vec<Fault>,
}

const fn api<T: Resource + DeserializeOwned>() -> ApiType {
    ApiType {
        group: T::GROUP,
        kind: T::KIND,
        api_version: T::API_VERSION,
        check: |node| typed::<T>(node).faults,
    }
}

const TYPES: &[ApiType] = &[
    api::<admission::MutatingWebhookConfiguration>(),
    api::<admission::ValidatingAdmissionPolicy>(),
    api::<admission::ValidatingAdmissionPolicyBinding>(),
    api::<admission::ValidatingWebhookConfiguration>(),
    api::<apiextensions::v1::CustomResourceDefinition>(),
    api::<apiregistration::v1::APIService>(),
    api::<apps::v1::DaemonSet>(),
    api::<apps::v1::Deployment>(),
    api::<apps::v1::ReplicaSet>(),
    api::<apps::v1::StatefulSet>(),
    api::<autoscaling::v2::HorizontalPodAutoscaler>(),
    api::<autoscaling::v1::HorizontalPodAutoscaler>(),
    api::<batch::v1::CronJob>(),
    api::<batch::v1::Job>(),
    api::<core::v1::ConfigMap>(),
    api::<core::v1::LimitRange>(),
    api::<core::v1::Namespace>(),
    api::<core::v1::PersistentVolumeClaim>(),
    api::<core::v1::Pod>(),
    api::<core::v1::ResourceQuota>(),
    api::<core::v1::Secret>(),
    api::<core::v1::Service>(),
    api::<core::v1::ServiceAccount>(),
    api::<networking::v1::Ingress>(),
    api::<networking::v1::NetworkPolicy>(),
    api::<policy::v1::PodDisruptionBudget>(),
    api::<rbac::v1::ClusterRole>(),
    api::<rbac::v1::ClusterRoleBinding>(),
    api::<rbac::v1::Role>(),
    api::<rbac::v1::RoleBinding>(),
    api::<scheduling::v1::PriorityClass>(),
    api::<storage::v1::StorageClass>(),
];

fn types_of(id: &Id) -> impl Iterator<Item = &'static ApiType> {
    // `extensions` is the group that Deployments and Ingresses were first served under.
    TYPES
        .iter()
        .filter(|api| api.kind == id.kind && (api.group == id.group || id.group == "extensions"))
}

pub fn is_built_in(id: &Id) -> bool {
    types_of(id).next().is_some()
}

/// What objects are held to.
#[derive(Clone, Debug, Default)]
pub struct Checks {
    /// Fields newer than our API types, each named by the last keys of its path.
    pub allowed_fields: Vec<String>,
    /// The release that the objects are meant for, if that is known.
    pub kube_version: Option<KubeVersion>,
}

impl Checks {
    fn allow(&self, fault: &Fault) -> bool {
        let keys = fault.path.iter().filter_map(|step| step.as_key());
        let path: String = keys.flat_map(|key| [".", key]).collect();
        fault.kind == FaultKind::UnknownField
            && self.allowed_fields.iter().any(|field| path.ends_with(&format!(".{field}")))
    }
}

/// What the API server would reject. Kinds that we have no type for pass.
pub fn faults(object: &Object, checks: &Checks) -> Vec<Fault> {
    let version = object.node.at("apiVersion");
    let exact = types_of(&object.id).find(|api| api.api_version == version.text());
    let mut faults = match (exact, types_of(&object.id).next()) {
        (Some(api), _) => (api.check)(&object.node),
        (None, Some(current)) => {
            let complaint =
                format!("must be `{}`; Kubernetes does not serve this one", current.api_version);
            return vec![Fault::invalid(Path::dotted("apiVersion"), version, complaint)];
        }
        (None, None) => embedded_faults(object),
    };
    // A field of the wrong type would only be reported twice.
    let mut more = validate::faults(object);
    more.retain(|fault| faults.iter().all(|typed| typed.path != fault.path));
    faults.extend(more);
    faults.retain(|fault| !checks.allow(fault));
    faults.truncate(validate::MAX_FAULTS);
    for fault in faults.iter_mut().filter(|fault| fault.kind == FaultKind::UnknownField) {
        let field = fault.path.last().and_then(|step| step.as_key()).unwrap_or_default();
        fault.help.get_or_insert_with(|| {
            format!("move or remove it; if it is newer than Kubernetes {API_VERSION}, pass `--allow-field {field}`")
        });
    }
    faults
}

fn embedded_faults(object: &Object) -> Vec<Fault> {
    let mut faults = Vec::new();
    for site in sites(object) {
        let found =
            object.node.find(&site.spec).map(|spec| typed::<apps::v1::DeploymentSpec>(spec).faults);
        let placed = |fault: Fault| Fault { path: site.spec.append(&fault.path), ..fault };
        faults.extend(found.into_iter().flatten().map(placed));
    }
    faults
}
