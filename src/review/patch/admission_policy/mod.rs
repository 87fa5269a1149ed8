//! Overrides as a MutatingAdmissionPolicy, which the API server applies each time that the
//! Deployment is written, and so also to releases of the operator that do not exist yet.

mod cel;
mod print;

use std::borrow::Cow;

pub use print::admission_policies;
use serde::{Deserialize, Serialize};
use serde_json::{Value as Json, json};

use super::deployment::with_anti_affinity;
use crate::kube::availability::{AntiAffinity, Settings};
use crate::kube::{Object, sites};
use crate::support::origin::Origin;
use crate::yaml::Node;

const POLICY: &str = "MutatingAdmissionPolicy";
const BINDING: &str = "MutatingAdmissionPolicyBinding";
/// It holds the `DeploymentPolicy` as JSON, since topochart does not evaluate CEL.
const ANNOTATION: &str = "topochart/overrides";

/// What a policy does to its one Deployment.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct DeploymentPolicy {
    namespace: String,
    name: String,
    /// Whether the user has seen it use Recreate. Otherwise a release that does is left alone.
    covers_recreate: bool,
    /// The count that was judged. What a topology chose holds only at this count.
    replicas: u32,
    sets_replicas: Option<ChosenBy>,
    strategy: Option<(ChosenBy, Json)>,
    anti_affinity: Option<(ChosenBy, AntiAffinity)>,
    topology_key: Option<String>,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
enum ChosenBy {
    /// It replaces what the vendor has.
    User,
    /// It gives way to what the vendor has.
    Topology,
}

impl DeploymentPolicy {
    fn policy_spec(&self) -> Json {
        let rule = json!({
            "apiGroups": ["apps"],
            "apiVersions": ["v1"],
            "operations": ["CREATE", "UPDATE"],
            // Matching `deployments/scale` too would make `kubectl scale` do nothing, in silence.
            "resources": ["deployments"],
            "resourceNames": [self.name],
            "scope": "Namespaced",
        });
        let namespace = json!({"matchLabels": {"kubernetes.io/metadata.name": self.namespace}});
        let mut spec = json!({
            // A policy that cannot be evaluated must not stall the operator's upgrade.
            "failurePolicy": "Ignore",
            "reinvocationPolicy": "Never",
            "matchConstraints": {
                "matchPolicy": "Equivalent",
                "namespaceSelector": namespace,
                "objectSelector": {},
                "resourceRules": [rule],
            },
        });
        if !self.covers_recreate {
            spec["matchConditions"] =
                json!([{"name": "can-run-twice", "expression": cel::IS_ROLLING}]);
        }
        // Each has a mutation of its own, since one that fails is dropped whole.
        let mutation = |it| json!({"patchType": "JSONPatch", "jsonPatch": {"expression": it}});
        spec["mutations"] = cel::mutations(self).into_iter().map(mutation).collect();
        spec
    }

    /// `None` unless the object is a policy of ours, and does just what its annotation says.
    fn of(object: &Object) -> Option<Self> {
        let policy: Self = serde_json::from_str(object.annotation(ANNOTATION)).ok()?;
        (object.id.kind == POLICY && json!(object.node.at("spec")) == policy.policy_spec())
            .then_some(policy)
    }

    fn anti_affinity_settings(&self, kind: AntiAffinity) -> Settings {
        let mut settings = Settings::default();
        settings.deployment.anti_affinity = Some(kind);
        settings.deployment.anti_affinity_topology_key.clone_from(&self.topology_key);
        settings
    }

    /// Does to a Deployment's `spec` what `cel::mutations` has the API server do.
    fn admit(&self, spec: &mut Node, origin: &Origin) {
        if !self.covers_recreate && spec.at("strategy.type").text() == "Recreate" {
            return;
        }
        let mut replicas = spec.at("replicas").as_int().unwrap_or(1);
        if self
            .sets_replicas
            .is_some_and(|by| replicas == 1 || (by == ChosenBy::User && replicas != 0))
        {
            replicas = self.replicas.into();
            *spec.make("replicas") = Node::new(replicas, origin);
        }
        let applies = |by: ChosenBy| by == ChosenBy::User || replicas == i64::from(self.replicas);
        if let Some((_, strategy)) = self.strategy.as_ref().filter(|(by, _)| applies(*by)) {
            *spec.make("strategy") = Node::from_json(strategy.clone(), origin);
        }
        if let Some((by, kind)) = self.anti_affinity.filter(|(by, _)| applies(*by))
            && (by == ChosenBy::User
                || spec.at("template.spec.affinity.podAntiAffinity").is_empty())
        {
            let affinity = with_anti_affinity(spec, &self.anti_affinity_settings(kind));
            *spec.make("template.spec.affinity") = Node::from_json(json!(affinity), origin);
        }
    }
}

/// Changes the Deployments as the bound policies of ours among the objects will, and drops those
/// policies, as the model has nothing more to learn from them.
pub fn apply_admission_policies(objects: &mut Vec<Cow<Object>>, default_namespace: &str) {
    let binds_all =
        |it: &&Cow<Object>| it.id.kind == BINDING && it.node.at("spec.matchResources").is_null();
    let bound =
        objects.iter().filter(binds_all).map(|it| it.node.at("spec.policyName").text().to_owned());
    let bound = Vec::from_iter(bound);
    let is_ours =
        |it: &mut Cow<Object>| bound.contains(&it.id.name) && DeploymentPolicy::of(it).is_some();
    for ours in Vec::from_iter(objects.extract_if(.., is_ours)) {
        let Some(policy) = DeploymentPolicy::of(&ours) else { continue };
        // What a cluster holds has been through admission.
        for object in objects.iter_mut().filter(|it| !it.is_from_cluster) {
            for site in sites(object) {
                let namespace = if site.id.has_open_namespace() {
                    default_namespace
                } else {
                    &site.id.namespace
                };
                if site.id.kind == "Deployment"
                    && site.id.name == policy.name
                    && namespace == policy.namespace
                    && let Some(spec) = object.to_mut().node.find_mut(&site.spec)
                {
                    policy.admit(spec, &ours.node.origin);
                }
            }
        }
    }
}
