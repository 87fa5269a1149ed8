//! The objects that a pod names.

use crate::yaml::Node;

pub struct Reference<'a> {
    pub kind: &'static str,
    /// The name, where it is written.
    pub node: &'a Node,
    /// The keys that the pod needs of a ConfigMap or a Secret. With none, it takes all.
    pub keys: Vec<&'a str>,
    pub is_optional: bool,
    /// Whether the kubelet updates what a running pod sees of it, as it does for whole volumes.
    pub is_refreshed: bool,
}

impl<'a> Reference<'a> {
    pub fn name(&self) -> &'a str {
        self.node.text()
    }

    fn to(kind: &'static str, node: &'a Node) -> Self {
        Self { kind, node, keys: Vec::new(), is_optional: false, is_refreshed: false }
    }

    /// `source` names a ConfigMap or a Secret, and perhaps keys of it.
    fn to_config(kind: &'static str, source: &'a Node, is_refreshed: bool) -> Self {
        let selectors = source.at("items").items().iter().chain([source]);
        Self {
            keys: selectors.filter_map(|it| it.at("key").as_str()).collect(),
            is_optional: source.at("optional").is_true(),
            is_refreshed,
            ..Self::to(kind, source.get("secretName").unwrap_or(source.at("name")))
        }
    }

    /// What happens to a pod while the object is missing.
    pub fn consequence(&self) -> &'static str {
        match self.kind {
            "ServiceAccount" | "PriorityClass" | "RuntimeClass" => "no pod can be created",
            "PersistentVolumeClaim" => "no new pod gets a node",
            _ => "no new pod can start",
        }
    }
}

pub fn references_of(pod: &Node) -> Vec<Reference<'_>> {
    let account = pod.get("serviceAccountName").unwrap_or(pod.at("serviceAccount"));
    let mut references = vec![
        Reference::to("ServiceAccount", account),
        Reference::to("PriorityClass", pod.at("priorityClassName")),
        Reference::to("RuntimeClass", pod.at("runtimeClassName")),
    ];
    let containers = || pod.at("initContainers").items().iter().chain(pod.at("containers").items());
    for container in containers() {
        let variables = container.at("env").items().iter().map(|it| it.at("valueFrom"));
        for source in variables.chain(container.at("envFrom").items()) {
            for (kind, fields) in [
                ("ConfigMap", ["configMapKeyRef", "configMapRef"]),
                ("Secret", ["secretKeyRef", "secretRef"]),
            ] {
                let named = fields.into_iter().filter_map(|field| source.get(field));
                references.extend(named.map(|it| Reference::to_config(kind, it, false)));
            }
        }
    }
    for volume in pod.at("volumes").items() {
        let uses = containers().flat_map(|it| {
            it.at("volumeMounts").items().iter().chain(it.at("volumeDevices").items())
        });
        let mounts = Vec::from_iter(uses.filter(|mount| mount.at("name") == volume.at("name")));
        let pvc = volume.at("persistentVolumeClaim.claimName");
        references.push(Reference::to("PersistentVolumeClaim", pvc));
        // The kubelet sets up only the volumes that some container mounts.
        if mounts.is_empty() {
            continue;
        }
        let is_refreshed = mounts.iter().all(|mount| mount.at("subPath").text().is_empty());
        for source in volume.at("projected.sources").items().iter().chain([volume]) {
            for (kind, field) in [("ConfigMap", "configMap"), ("Secret", "secret")] {
                references.push(Reference::to_config(kind, source.at(field), is_refreshed));
            }
        }
    }
    // Every cluster has these.
    references.retain(|it| match it.kind {
        _ if it.name().is_empty() => false,
        "ServiceAccount" => it.name() != "default",
        "PriorityClass" => !it.name().starts_with("system-"),
        _ => true,
    });
    references
}
