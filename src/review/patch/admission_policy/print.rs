//! From what `patch` decided to the objects that make it last: policies, bindings and PDBs.

use serde_json::json;

use super::{ANNOTATION, BINDING, ChosenBy, DeploymentPolicy, POLICY};
use crate::kube::availability::{AntiAffinity, StrategySettings};
use crate::kube::validity::drop_server_fields;
use crate::kube::{Id, KubeVersion, Object, sites};
use crate::review::ObjectChange;
use crate::review::patch::deployment::{Intent, Redundancy};
use crate::review::patch::{PatchPlan, Patched};
use crate::support::origin::Origin;
use crate::support::problem::{Problem, join};
use crate::yaml::Node;

const FIRST_AS_BETA: KubeVersion = KubeVersion::v1(34);
const FIRST_AS_V1: KubeVersion = KubeVersion::v1(36);

/// The objects to apply, and what to tell whoever applies them.
pub fn admission_policies(
    plan: &PatchPlan,
    patched: &Patched,
) -> Result<(Vec<Object>, Vec<Problem>), Problem> {
    let (mut objects, mut notes) = (Vec::new(), Vec::new());
    let api_version = api_version(plan, &mut notes)?;
    refuse_other_changes(plan, patched)?;
    for intent in &patched.intents {
        let Some(policy) = policy_for(intent, plan, patched)? else { continue };
        let (name, namespace) = (&policy.name, &policy.namespace);
        // A name has at most 253 characters, of which a namespace may take 63.
        let own_name = format!(
            "{}.{namespace}.topochart",
            format!("{name:.170}").trim_end_matches(['-', '.'])
        );
        let annotations = json!({ANNOTATION: json!(policy).to_string()});
        for object in [
            json!({"apiVersion": api_version, "kind": POLICY, "metadata": {"name": own_name, "annotations": annotations}, "spec": policy.policy_spec()}),
            json!({"apiVersion": api_version, "kind": BINDING, "metadata": {"name": own_name}, "spec": {"policyName": own_name}}),
        ] {
            objects.push(Object::new(Node::from_json(object, &Origin::elsewhere("the policy")))?);
        }
        let message = format!(
            "the policy acts when Deployment/{namespace}/{name} is next written, and a release that renames it escapes the policy"
        );
        notes.push(Problem::new(message).help(format!(
            "to make it act now, apply it and run `kubectl annotate deployment {name} -n {namespace} topochart/admitted=$(date +%s) --overwrite`"
        )));
    }
    if objects.is_empty() {
        return Err(Problem::new(
            "a policy would have nothing to do: a topology only raises a single replica, and only one that can run twice",
        )
        .help("say what to set, with a flag such as --replicas"));
    }
    for change in &patched.changes {
        let pdbs =
            change.new.iter().chain(&change.added).filter(|it| it.id.kind == "PodDisruptionBudget");
        for pdb in pdbs {
            let mut node = pdb.node.clone();
            drop_server_fields(&mut node);
            node.make("metadata.namespace").value = namespace_of(&pdb.id, plan)?.as_str().into();
            objects.push(Object::new(node)?);
        }
    }
    Ok((objects, notes))
}

fn api_version(plan: &PatchPlan, notes: &mut Vec<Problem>) -> Result<&'static str, Problem> {
    match plan.kube_version.or(plan.cluster.as_ref().and_then(|it| it.kube_version)) {
        Some(version) if version < FIRST_AS_BETA => Err(Problem::new(format!(
            "a {POLICY} needs Kubernetes {FIRST_AS_BETA} or later, and this is for {version}"
        ))
        .help(
            "patch the ClusterServiceVersion with `-o json-patch`, and again after each upgrade",
        )),
        Some(version) if version < FIRST_AS_V1 => {
            notes.push(Problem::new(format!(
                "on {version} the API server needs --feature-gates={POLICY}=true and --runtime-config=admissionregistration.k8s.io/v1beta1=true"
            )));
            Ok("admissionregistration.k8s.io/v1beta1")
        }
        _ => Ok("admissionregistration.k8s.io/v1"),
    }
}

fn namespace_of(id: &Id, plan: &PatchPlan) -> Result<String, Problem> {
    let own = (!id.has_open_namespace()).then(|| id.namespace.clone());
    own.or(plan.namespace.clone()).ok_or_else(|| {
        Problem::new(format!(
            "the namespace of {}/{} is not known, and a policy must name it",
            id.kind, id.name
        ))
        .help("pass the operator's namespace with -n")
    })
}

fn refuse_other_changes(plan: &PatchPlan, patched: &Patched) -> Result<(), Problem> {
    if let Some(ObjectChange { old, .. }) = patched.changes.iter().find(|it| it.new.is_none()) {
        let problem = old.node.origin.problem(format!("a policy cannot remove {}", old.id));
        return Err(problem.help("edit its limit instead, as with --pdb-max-unavailable 1"));
    }
    let config = plan.subscription.iter().flat_map(|it| it.config.entries());
    let others =
        Vec::from_iter(config.filter(|(key, _)| !["replicas", "strategy"].contains(&key.as_str())));
    let Some((_, first)) = others.first() else { return Ok(()) };
    let names = join(others.iter().map(|(key, _)| format!("`{key}`")), ", ");
    Err(first.origin.problem(format!("a policy covers replicas, strategy and --anti-affinity, and not a Subscription's {names}"))
        .help("take that out of the Subscription that you pass, and leave it to the one on the cluster"))
}

/// `None` if nothing was asked for this Deployment.
fn policy_for(
    intent: &Intent,
    plan: &PatchPlan,
    patched: &Patched,
) -> Result<Option<DeploymentPolicy>, Problem> {
    let Some(new) = patched.objects.iter().find_map(|it| spec_in(it, &intent.id)) else {
        return Ok(None);
    };
    let old = patched.changes.iter().find_map(|it| spec_in(&it.old, &intent.id)).unwrap_or(new);
    let (asked, decided) = (&intent.asked, &intent.settings.deployment);
    if let (Some(autoscaler), Some(_)) = (&intent.autoscaler, asked.replicas) {
        return Err(Problem::new(format!(
            "a policy would undo what {autoscaler} does, each time that {} is written",
            intent.id
        ))
        .help("set the HPA's minimum, and not the replicas"));
    }
    let is_highly_available =
        intent.redundancy == Some(Redundancy::Several) && intent.settings.replicas() >= 2;
    // The input may be a Deployment that has all this already, and the next release will not.
    let chosen_by = |is_asked: bool| match (is_asked, is_highly_available) {
        (true, _) => Some(ChosenBy::User),
        (false, true) => Some(ChosenBy::Topology),
        (false, false) => None,
    };
    let asks_for_strategy = asked.strategy != StrategySettings::default()
        || plan.subscription.as_ref().is_some_and(|it| !it.config.at("strategy").is_null())
        || (asked.anti_affinity.is_some() && intent.settings.lacks_room_to_surge());
    let mut strategy = json!(new.at("strategy"));
    // OLM fails a ClusterServiceVersion whose Deployment is short of a pod that it may not miss.
    if !asks_for_strategy && is_highly_available && strategy["type"] != "Recreate" {
        strategy["type"] = json!("RollingUpdate");
        let limit = &mut strategy["rollingUpdate"]["maxUnavailable"];
        if limit.as_u64().is_none_or(|count| count == 0) {
            *limit = json!(1);
        }
    }
    let sets_replicas =
        if intent.autoscaler.is_none() { chosen_by(asked.replicas.is_some()) } else { None };
    let sets_strategy = chosen_by(asks_for_strategy);
    let anti_affinity = chosen_by(asked.anti_affinity.is_some());
    if [sets_replicas, sets_strategy, anti_affinity] == [None; 3] {
        return Ok(None);
    }
    Ok(Some(DeploymentPolicy {
        namespace: namespace_of(&intent.id, plan)?,
        name: intent.id.name.clone(),
        covers_recreate: [old, new].iter().any(|it| it.at("strategy.type").text() == "Recreate"),
        replicas: asked.replicas.unwrap_or(2),
        sets_replicas,
        strategy: sets_strategy
            .map(|by| (by, if strategy.is_null() { json!({}) } else { strategy })),
        anti_affinity: anti_affinity
            .map(|by| (by, decided.anti_affinity.unwrap_or(AntiAffinity::Preferred))),
        topology_key: decided.anti_affinity_topology_key.clone(),
    }))
}

fn spec_in<'a>(object: &'a Object, deployment: &Id) -> Option<&'a Node> {
    object.node.find(&sites(object).into_iter().find(|site| site.id == *deployment)?.spec)
}
