//! Where in an object the workloads are, and what OLM creates from a ClusterServiceVersion.

use serde_json::json;

use super::{Id, Object};
use crate::yaml::{Node, Path, Value};

/// Where an object holds the `spec` of a Deployment, StatefulSet or DaemonSet.
pub struct Site {
    pub id: Id,
    pub spec: Path,
}

/// The object itself, or each Deployment inside a ClusterServiceVersion.
pub fn sites(object: &Object) -> Vec<Site> {
    let id = &object.id;
    if ["Deployment", "StatefulSet", "DaemonSet"].iter().any(|kind| id.is("apps", kind)) {
        return vec![Site { id: id.clone(), spec: Path::dotted("spec") }];
    }
    if !id.is_cluster_service_version() {
        return Vec::new();
    }
    let list = "spec.install.spec.deployments";
    let site = |(index, deployment): (usize, &Node)| Site {
        id: Id {
            group: "apps".into(),
            kind: "Deployment".into(),
            namespace: id.namespace.clone(),
            name: deployment.at("name").text().into(),
        },
        spec: Path::dotted(list).index(index).key("spec"),
    };
    object.node.at(list).items().iter().enumerate().map(site).collect()
}

/// The Deployments, accounts, roles and webhooks that OLM creates. Their fields keep their lines in the file.
pub fn created_by(object: &Object) -> Vec<Object> {
    let install = object.node.at("spec.install.spec");
    let mut created = Vec::new();
    let mut create = |api_version: &str, kind: &str, name: &Node, fields: &[(&str, &Node)]| {
        let head = json!({"apiVersion": api_version, "kind": kind, "metadata": {"namespace": object.id.namespace}});
        let mut node = Node::from_json(head, &name.origin);
        for (path, value) in [("metadata.name", name)].iter().chain(fields) {
            *node.make(path) = Node::clone(value);
        }
        created.extend(Object::new(node));
    };
    if object.id.is_cluster_service_version() {
        for it in install.at("deployments").items() {
            let fields = [("metadata.labels", it.at("label")), ("spec", it.at("spec"))];
            create("apps/v1", "Deployment", it.at("name"), &fields);
        }
        for it in object.node.at("spec.webhookdefinitions").items() {
            let Some(kind) = it.at("type").text().strip_suffix("AdmissionWebhook") else {
                continue;
            };
            let service = json!({"name": "webhook", "namespace": "olm"});
            let mut webhook =
                Node::from_json(json!({"clientConfig": {"service": service}}), &it.origin);
            *webhook.make("name") = it.at("generateName").clone();
            for key in [
                "admissionReviewVersions",
                "failurePolicy",
                "matchPolicy",
                "rules",
                "sideEffects",
                "timeoutSeconds",
            ] {
                webhook.make_map().extend(it.get(key).map(|value| (key.to_owned(), value.clone())));
            }
            let (kind, webhooks) = (
                format!("{kind}WebhookConfiguration"),
                Node::new(Value::List(vec![webhook]), &it.origin),
            );
            create(
                "admissionregistration.k8s.io/v1",
                &kind,
                it.at("generateName"),
                &[("webhooks", &webhooks)],
            );
        }
        for (list, role) in [("permissions", "Role"), ("clusterPermissions", "ClusterRole")] {
            for it in install.at(list).items() {
                let account = it.at("serviceAccountName");
                create("v1", "ServiceAccount", account, &[]);
                create("rbac.authorization.k8s.io/v1", role, account, &[("rules", it.at("rules"))]);
            }
        }
    }
    created
}
