//! Cutting an object from a running cluster down to what the analysis reads of it.
//!
//! A pod as `kubectl get` prints it has some 300 lines, and most of them are defaults and status. A few
//! dozen say where it runs, what it requests and whose it is.

use super::Object;
use crate::yaml::{Node, Value};

const METADATA: [&str; 8] = [
    "name",
    "generateName",
    "namespace",
    "uid",
    "labels",
    "annotations",
    "ownerReferences",
    "deletionTimestamp",
];
const ANNOTATIONS: [&str; 3] =
    ["helm.sh/hook", "argocd.argoproj.io/hook", "kubernetes.io/config.mirror"];
const POD_SPEC: [&str; 14] = [
    "nodeName",
    "nodeSelector",
    "tolerations",
    "topologySpreadConstraints",
    "priority",
    "priorityClassName",
    "overhead",
    "resources",
    "hostNetwork",
    "activeDeadlineSeconds",
    "affinity",
    "volumes",
    "containers",
    "initContainers",
];
const CONTAINER: [&str; 5] = ["name", "image", "resources", "restartPolicy", "ports"];
const LAST_APPLIED: &str = "kubectl.kubernetes.io/last-applied-configuration";

/// A manifest is left whole, since all of it is checked for validity.
pub fn slim(object: &mut Object) {
    if !object.is_from_cluster {
        return;
    }
    let Object { id, node, .. } = object;
    if id.is("", "Pod") && !node.at("status.phase").text().is_empty() {
        slim_metadata(node);
        slim_pod_spec(node);
        keep_keys(node, "status", &["phase", "conditions"]);
        keep_items(node, "status.conditions", |it| it.at("type").text() == "Ready");
    } else if id.is("apps", "ReplicaSet") && !node.at("metadata.ownerReferences").is_empty() {
        slim_metadata(node);
        keep_keys(node, "spec", &["replicas"]);
        node.remove("status");
    } else {
        remove(node, "metadata", "managedFields");
        remove(node, "metadata.annotations", LAST_APPLIED);
        if id.is("", "Node") {
            remove(node, "status", "images");
        }
    }
    release_spare_room(node);
}

/// Maps and lists grow in steps, and do not shrink when something is taken out.
fn release_spare_room(node: &mut Node) {
    match &mut node.value {
        Value::Map(entries) => {
            entries.shrink_to_fit();
            entries.values_mut().for_each(release_spare_room);
        }
        Value::List(items) => {
            items.shrink_to_fit();
            items.iter_mut().for_each(release_spare_room);
        }
        _ => {}
    }
}

fn slim_metadata(object: &mut Node) {
    keep_keys(object, "metadata", &METADATA);
    keep_keys(object, "metadata.annotations", &ANNOTATIONS);
}

fn slim_pod_spec(pod: &mut Node) {
    keep_keys(pod, "spec", &POD_SPEC);
    // Admission gives every pod two of these, which only delay its eviction from a lost node.
    keep_items(pod, "spec.tolerations", |it| it.get("tolerationSeconds").is_none());
    keep_items(pod, "spec.volumes", |volume| {
        volume.get("persistentVolumeClaim").is_some() || volume.get("ephemeral").is_some()
    });
    for list in ["spec.containers", "spec.initContainers"] {
        for container in find(pod, list).into_iter().flat_map(Node::children_mut) {
            keep_keys(container, "", &CONTAINER);
        }
    }
}

fn find<'a>(root: &'a mut Node, dotted: &str) -> Option<&'a mut Node> {
    dotted.split_terminator('.').try_fold(root, Node::get_mut)
}

fn remove(root: &mut Node, map: &str, key: &str) {
    if let Some(map) = find(root, map) {
        map.remove(key);
    }
}

fn keep_keys(root: &mut Node, map: &str, keys: &[&str]) {
    if let Some(Node { value: Value::Map(entries), .. }) = find(root, map) {
        entries.retain(|key, _| keys.contains(&key.as_str()));
    }
}

fn keep_items(root: &mut Node, list: &str, is_wanted: impl Fn(&Node) -> bool) {
    if let Some(Node { value: Value::List(items), .. }) = find(root, list) {
        items.retain(is_wanted);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn node(text: &str) -> Node {
        crate::yaml::read_one(text, &Default::default()).unwrap()
    }

    #[test]
    fn what_bears_on_scheduling_is_kept() {
        let metadata = "{name: a, uid: u, labels: {b: c}, annotations: {example.com/d: e}}";
        for (version, kind, rest) in [
            (
                "node.k8s.io/v1",
                "RuntimeClass",
                "scheduling: {nodeSelector: {a: b}}, overhead: {podFixed: {cpu: 1}}",
            ),
            ("storage.k8s.io/v1", "StorageClass", "provisioner: a, volumeBindingMode: Immediate"),
            ("v1", "PersistentVolume", "spec: {nodeAffinity: {required: {}}, claimRef: {name: a}}"),
            ("v1", "Namespace", "spec: {}"),
            (
                "apiextensions.k8s.io/v1",
                "CustomResourceDefinition",
                "spec: {versions: [{subresources: {scale: {}}}]}",
            ),
        ] {
            let whole = node(&format!(
                "{{apiVersion: {version}, kind: {kind}, metadata: {metadata}, {rest}}}"
            ));
            let mut object = Object::new(whole.clone()).unwrap();
            slim(&mut object);
            assert_eq!(object.node, whole);
        }
    }

    #[test]
    fn a_pod_keeps_the_volumes_that_are_pvcs() {
        let pod = |more: &str| {
            let volumes =
                format!("[{{name: data, persistentVolumeClaim: {{claimName: data-db-0}}}}{more}]");
            node(&format!(
                "{{apiVersion: v1, kind: Pod, metadata: {{name: db-0}}, spec: {{volumes: {volumes}}}, status: {{phase: Running}}}}"
            ))
        };
        let mut object = Object::new(pod(", {name: scratch, emptyDir: {}}")).unwrap();
        slim(&mut object);
        assert_eq!(object.node, pod(""));
    }
}
