//! Where in an object the workloads are.

use super::{Id, Object};
use crate::yaml::{Node, Path};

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
