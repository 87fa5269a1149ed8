//! A running cluster, through `kubectl get`.

use super::Remarks;
use super::login::Login;
use super::program::{Program, ProgramFailure};
use crate::kube::{Object, Provenance, is_built_in_group, read_objects_to_judge, unindent_json};
use crate::support::input::Text;
use crate::support::origin::Origin;
use crate::support::parallel;
use crate::support::problem::{Problem, join};

struct ApiResource {
    name: &'static str,
    kind: &'static str,
}

/// All that is ever asked for. Secrets and ConfigMaps decide no verdict, and must stay off this list.
const RESOURCES: [ApiResource; 27] = [
    ApiResource { name: "nodes", kind: "Node" },
    ApiResource { name: "namespaces", kind: "Namespace" },
    ApiResource { name: "pods", kind: "Pod" },
    ApiResource { name: "deployments", kind: "Deployment" },
    ApiResource { name: "replicasets", kind: "ReplicaSet" },
    ApiResource { name: "statefulsets", kind: "StatefulSet" },
    ApiResource { name: "daemonsets", kind: "DaemonSet" },
    ApiResource { name: "poddisruptionbudgets", kind: "PodDisruptionBudget" },
    ApiResource { name: "horizontalpodautoscalers", kind: "HorizontalPodAutoscaler" },
    ApiResource { name: "persistentvolumeclaims", kind: "PersistentVolumeClaim" },
    ApiResource { name: "persistentvolumes", kind: "PersistentVolume" },
    ApiResource { name: "storageclasses", kind: "StorageClass" },
    ApiResource { name: "runtimeclasses", kind: "RuntimeClass" },
    ApiResource { name: "resourcequotas", kind: "ResourceQuota" },
    ApiResource { name: "limitranges", kind: "LimitRange" },
    ApiResource { name: "priorityclasses", kind: "PriorityClass" },
    ApiResource { name: "serviceaccounts", kind: "ServiceAccount" },
    ApiResource { name: "customresourcedefinitions", kind: "CustomResourceDefinition" },
    ApiResource { name: "apiservices", kind: "APIService" },
    ApiResource { name: "services", kind: "Service" },
    ApiResource { name: "mutatingwebhookconfigurations", kind: "MutatingWebhookConfiguration" },
    ApiResource { name: "validatingwebhookconfigurations", kind: "ValidatingWebhookConfiguration" },
    ApiResource {
        name: "mutatingadmissionpolicies.admissionregistration.k8s.io",
        kind: "MutatingAdmissionPolicy",
    },
    ApiResource {
        name: "mutatingadmissionpolicybindings.admissionregistration.k8s.io",
        kind: "MutatingAdmissionPolicyBinding",
    },
    ApiResource { name: "schedulers.config.openshift.io", kind: "Scheduler" },
    ApiResource { name: "rollouts.argoproj.io", kind: "Rollout" },
    ApiResource { name: "scaledobjects.keda.sh", kind: "ScaledObject" },
];

/// A cluster can have these APIs switched off, and they bear only on the pods that use such a class.
const DISPENSABLE_KINDS: [&str; 2] = ["StorageClass", "RuntimeClass"];

enum Listing {
    Whole(Vec<Object>),
    /// The user may list these only in the namespace that was given.
    OneNamespace(Vec<Object>),
    Forbidden,
    /// An add-on that the cluster does not have.
    NotServed,
    /// kubectl did not find the API, though the cluster should have it.
    NotDiscovered,
}

pub fn read(
    context: Option<&str>,
    namespace: Option<&str>,
    remarks: &mut Remarks,
) -> Result<(Vec<Object>, Provenance), Problem> {
    let cluster = Origin::elsewhere(format!("cluster:{}", context.unwrap_or_default()));
    let login = Login::default();
    let list = |resource: &ApiResource| {
        let get = |scope: &str| get(resource, context, scope, &cluster, &login);
        match (get("--all-namespaces")?, namespace) {
            (Listing::Forbidden, Some(namespace)) => {
                match get(&format!("--namespace={namespace}"))? {
                    Listing::Whole(objects) => Ok(Listing::OneNamespace(objects)),
                    listing => Ok(listing),
                }
            }
            (listing, _) => Ok(listing),
        }
    };
    // The first call goes alone, so that a login or a cluster that is down is met only once.
    let mut listings = vec![list(&RESOURCES[0])?];
    if login.may_ask_again() {
        for resource in &RESOURCES[1..] {
            listings.push(list(resource)?);
        }
    } else {
        listings.extend(parallel::try_map::<_, _, Problem>(&RESOURCES[1..], list)?);
    }

    let (mut objects, mut forbidden, mut narrowed) = (Vec::new(), Vec::new(), Vec::new());
    let mut unlisted = Vec::new();
    for (resource, listing) in RESOURCES.iter().zip(listings) {
        match listing {
            Listing::Whole(more) => objects.extend(more),
            Listing::OneNamespace(more) => {
                objects.extend(more);
                narrowed.push(resource.name);
                // PDBs and quotas end at the namespace, but the pods of others request resources too.
                unlisted.extend((resource.kind == "Pod").then_some(resource.kind));
            }
            Listing::Forbidden => {
                forbidden.push(resource.name);
                unlisted.push(resource.kind);
            }
            Listing::NotServed => {}
            Listing::NotDiscovered => {
                let message = format!("kubectl did not find the API of {}", resource.name);
                let problem = cluster.problem(message).help(
                    "`kubectl api-resources` shows which APIs fail to answer; try again once they do",
                );
                if !DISPENSABLE_KINDS.contains(&resource.kind) {
                    return Err(problem);
                }
                remarks.notes.push(problem);
                unlisted.push(resource.kind);
            }
        }
    }
    let help = match namespace {
        None => "ask for the right to list them, or name a namespace of your own with -n",
        Some(_) => "ask for the right to list them",
    };
    if objects.is_empty() && !forbidden.is_empty() {
        return Err(cluster.problem("you may list nothing that is there to check").help(help));
    }
    if !forbidden.is_empty() {
        let kinds = join(forbidden, ", ");
        let message = format!("you may not list {kinds}, so the verdicts take no account of them");
        remarks.notes.push(cluster.problem(message).help(help));
    }
    if let Some(namespace) = namespace
        && !narrowed.is_empty()
    {
        let kinds = join(narrowed, ", ");
        let message = format!("you may list {kinds} only in `{namespace}`, so no others were read");
        remarks.notes.push(cluster.problem(message));
    }
    Ok((objects, Provenance::ClusterSnapshot { unlisted }))
}

fn get(
    resource: &ApiResource,
    context: Option<&str>,
    scope: &str,
    cluster: &Origin,
    login: &Login,
) -> Result<Listing, Problem> {
    let add_on_group = resource.name.split_once('.').map(|(_, group)| group);
    let mut command = Program::Kubectl.command();
    command.args(["get", resource.name, scope, "-o", "json"]);
    command.args(context.map(|name| format!("--context={name}")));
    let output = match login.run(&mut command) {
        Ok(output) => output,
        // kubectl says this both of an API that is not there and of one whose discovery failed.
        Err(ProgramFailure::Said(message)) if message.contains("doesn't have a resource type") => {
            let is_absent = add_on_group.is_some_and(|group| {
                !message.contains(&format!(" {group}/")) && !message.contains("API group list")
            });
            return Ok(if is_absent { Listing::NotServed } else { Listing::NotDiscovered });
        }
        Err(ProgramFailure::Said(message))
            if message.contains("(Forbidden)") || message.contains(" is forbidden") =>
        {
            return Ok(Listing::Forbidden);
        }
        Err(ProgramFailure::Flooded(problem)) => return Err(problem.at(cluster)),
        Err(ProgramFailure::Said(message)) => {
            return Err(cluster
                .problem(format!("kubectl could not list {}: {message}", resource.name))
                .help("check the context and your login with `kubectl get nodes`"));
        }
        Err(ProgramFailure::Missing) => {
            return Err(cluster
                .problem("`kubectl` is not on PATH")
                .help("install it, or name a file that `kubectl get -o json` wrote elsewhere"));
        }
    };
    let mut text = Text::from_bytes(cluster.clone(), output.stdout)?;
    unindent_json(&mut text);
    let mut objects = read_objects_to_judge(&text, &mut Vec::new())?;
    objects.retain(|object| object.id.kind == resource.kind);
    // Without the built-in API, kubectl takes an add-on's resource of the same name, such as Knative's.
    if add_on_group.is_none() && objects.iter().any(|it| !is_built_in_group(&it.id.group)) {
        return Ok(Listing::NotDiscovered);
    }
    for object in &mut objects {
        // A line of kubectl's output is nothing that the user could look up.
        super::templates::set_origins(&mut object.node, &|_| cluster.clone());
    }
    Ok(Listing::Whole(objects))
}
