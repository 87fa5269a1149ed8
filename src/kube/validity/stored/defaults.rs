//! What the server fills in, after `pkg/apis/*/v1/defaults.go` in Kubernetes.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;

use crate::kube::validity::check::text_or;
use crate::yaml::{Map, Node, Value};

#[derive(Clone, Copy)]
enum Defaulter {
    Text(&'static str),
    Int(i64),
    Bool(bool),
    /// An empty struct, which then gets the defaults of its own type.
    Struct,
}

use Defaulter::{Bool, Int, Struct, Text};

const RBAC_GROUP: &str = "rbac.authorization.k8s.io";
const FILE_MODE: (&str, Defaulter) = ("defaultMode", Int(0o644));
const TCP: (&str, Defaulter) = ("protocol", Text("TCP"));
const ONE_REPLICA: (&str, Defaulter) = ("replicas", Int(1));
const TEN_REVISIONS: (&str, Defaulter) = ("revisionHistoryLimit", Int(10));

/// For each type, the defaults that depend on nothing else.
#[rustfmt::skip]
const CONSTANT: &[(&str, &[(&str, Defaulter)])] = &[
    ("PodSpec", &[
        ("dnsPolicy", Text("ClusterFirst")),
        ("restartPolicy", Text("Always")),
        ("schedulerName", Text("default-scheduler")),
        ("securityContext", Struct),
        ("terminationGracePeriodSeconds", Int(30)),
    ]),
    ("Container", &[
        ("terminationMessagePath", Text("/dev/termination-log")),
        ("terminationMessagePolicy", Text("File")),
    ]),
    ("ContainerPort", &[TCP]),
    ("Probe", &[
        ("failureThreshold", Int(3)),
        ("periodSeconds", Int(10)),
        ("successThreshold", Int(1)),
        ("timeoutSeconds", Int(1)),
    ]),
    ("HTTPGetAction", &[("path", Text("/")), ("scheme", Text("HTTP"))]),
    ("ObjectFieldSelector", &[("apiVersion", Text("v1"))]),
    ("ConfigMapVolumeSource", &[FILE_MODE]),
    ("DownwardAPIVolumeSource", &[FILE_MODE]),
    ("ProjectedVolumeSource", &[FILE_MODE]),
    ("SecretVolumeSource", &[FILE_MODE]),
    ("ServiceAccountTokenProjection", &[("expirationSeconds", Int(3600))]),
    ("ISCSIVolumeSource", &[("iscsiInterface", Text("default"))]),
    ("RBDVolumeSource", &[
        ("keyring", Text("/etc/ceph/keyring")),
        ("pool", Text("rbd")),
        ("user", Text("admin")),
    ]),
    ("AzureDiskVolumeSource", &[
        ("cachingMode", Text("ReadWrite")),
        ("fsType", Text("ext4")),
        ("kind", Text("Shared")),
        ("readOnly", Bool(false)),
    ]),
    ("DeploymentSpec", &[
        ONE_REPLICA,
        TEN_REVISIONS,
        ("progressDeadlineSeconds", Int(600)),
        ("strategy", Struct),
    ]),
    ("RollingUpdateDeployment", &[("maxSurge", Text("25%")), ("maxUnavailable", Text("25%"))]),
    ("DaemonSetSpec", &[TEN_REVISIONS, ("updateStrategy", Struct)]),
    ("RollingUpdateDaemonSet", &[("maxSurge", Int(0)), ("maxUnavailable", Int(1))]),
    ("StatefulSetSpec", &[
        ONE_REPLICA,
        TEN_REVISIONS,
        ("persistentVolumeClaimRetentionPolicy", Struct),
        ("podManagementPolicy", Text("OrderedReady")),
        ("updateStrategy", Struct),
    ]),
    ("RollingUpdateStatefulSetStrategy", &[("partition", Int(0))]),
    ("StatefulSetPersistentVolumeClaimRetentionPolicy", &[
        ("whenDeleted", Text("Retain")),
        ("whenScaled", Text("Retain")),
    ]),
    ("ReplicaSetSpec", &[ONE_REPLICA]),
    ("CronJobSpec", &[
        ("concurrencyPolicy", Text("Allow")),
        ("failedJobsHistoryLimit", Int(1)),
        ("successfulJobsHistoryLimit", Int(3)),
        ("suspend", Bool(false)),
    ]),
    ("ServiceSpec", &[("sessionAffinity", Text("None")), ("type", Text("ClusterIP"))]),
    ("ServicePort", &[TCP]),
    ("NetworkPolicyPort", &[TCP]),
    ("Secret", &[("type", Text("Opaque"))]),
    ("PersistentVolumeClaimSpec", &[("volumeMode", Text("Filesystem"))]),
    ("PersistentVolumeSpec", &[
        ("persistentVolumeReclaimPolicy", Text("Retain")),
        ("volumeMode", Text("Filesystem")),
    ]),
    ("StorageClass", &[("reclaimPolicy", Text("Delete")), ("volumeBindingMode", Text("Immediate"))]),
    ("CSIDriverSpec", &[("attachRequired", Bool(true))]),
    ("PriorityClass", &[("preemptionPolicy", Text("PreemptLowerPriority"))]),
    ("HorizontalPodAutoscalerSpec", &[("minReplicas", Int(1))]),
    ("RoleRef", &[("apiGroup", Text(RBAC_GROUP))]),
    ("MutatingWebhook", WEBHOOK),
    ("ValidatingWebhook", WEBHOOK),
    ("RuleWithOperations", &[("scope", Text("*"))]),
    ("ServiceReference", &[("port", Int(443))]),
];

const WEBHOOK: &[(&str, Defaulter)] = &[
    ("failurePolicy", Text("Fail")),
    ("matchPolicy", Text("Equivalent")),
    ("namespaceSelector", Struct),
    ("objectSelector", Struct),
    ("timeoutSeconds", Int(10)),
];

/// Fills in the unset fields of one struct.
pub fn apply(type_name: &str, node: &mut Node) {
    for (_, defaults) in CONSTANT.iter().filter(|(name, _)| *name == type_name) {
        defaults.iter().for_each(|(field, default)| fill(node, field, *default));
    }
    match type_name {
        "ObjectMeta" => drop(node.remove("creationTimestamp")),
        "Pod" => pod(node),
        "PodSpec" => service_account(node),
        "Container" => fill(node, "imagePullPolicy", pull_policy(node.at("image").text())),
        "ImageVolumeSource" => fill(node, "pullPolicy", pull_policy(node.at("reference").text())),
        "Volume" if node.entries().all(|(key, _)| key == "name") => fill(node, "emptyDir", Struct),
        "DeploymentStrategy" | "DaemonSetUpdateStrategy" => {
            fill(node, "type", Text("RollingUpdate"));
            if node.at("type").text() == "RollingUpdate" {
                fill(node, "rollingUpdate", Struct);
            }
        }
        // Unlike the two above, it gets no `rollingUpdate` when its type is written out.
        "StatefulSetUpdateStrategy" if node.get("type").is_none() => {
            fill(node, "type", Text("RollingUpdate"));
            fill(node, "rollingUpdate", Struct);
        }
        "StatefulSetSpec" => pvc_templates(node),
        "Job" => job(node.make("spec")),
        "ServiceSpec" => service(node),
        "ServicePort" => {
            if let Some(port) = node.at("port").as_int() {
                fill(node, "targetPort", Int(port));
            }
        }
        "CSIDriverSpec" if node.get("volumeLifecycleModes").is_none() => {
            let mode = Node::new("Persistent", &node.origin);
            node.make("volumeLifecycleModes").make_list().push(mode);
        }
        "Secret" => string_data(node),
        "Subject" if node.at("kind").text() != "ServiceAccount" => {
            fill(node, "apiGroup", Text(RBAC_GROUP));
        }
        _ => {}
    }
}

fn fill(node: &mut Node, field: &str, default: Defaulter) {
    let slot = node.make(field);
    if slot.is_null() {
        slot.value = match default {
            Text(text) => text.into(),
            Int(number) => number.into(),
            Bool(flag) => flag.into(),
            Struct => Map::default().into(),
        };
    }
}

/// An image with the tag `latest`, or with neither a tag nor a digest, is always pulled.
fn pull_policy(image: &str) -> Defaulter {
    let (name, digest) = image.split_once('@').unwrap_or((image, ""));
    // A colon before the last slash belongs to the registry's port.
    let last_part = name.rsplit('/').next().unwrap_or(name);
    let is_latest = match last_part.split_once(':') {
        Some((_, tag)) => tag == "latest",
        None => digest.is_empty() && !name.is_empty(),
    };
    Text(if is_latest { "Always" } else { "IfNotPresent" })
}

/// `serviceAccount` is an old name for `serviceAccountName`, and the server keeps the two equal.
fn service_account(pod: &mut Node) {
    let name = text_or(pod.at("serviceAccountName"), pod.at("serviceAccount").text()).to_owned();
    for field in ["serviceAccount", "serviceAccountName"] {
        pod.make(field).value = name.as_str().into();
    }
}

/// A Pod gets these defaults, and a pod template does not.
fn pod(pod: &mut Node) {
    let spec = pod.make("spec");
    fill(spec, "enableServiceLinks", Bool(true));
    for list in ["containers", "initContainers"] {
        for container in spec.get_mut(list).into_iter().flat_map(Node::children_mut) {
            for (name, limit) in container.at("resources.limits").clone().entries() {
                let requests = container.make("resources.requests").make_map();
                requests.entry(name.clone()).or_insert_with(|| limit.clone());
            }
        }
    }
}

/// The server decides these fields of a PVC template, whatever is written.
fn pvc_templates(spec: &mut Node) {
    for pvc in spec.get_mut("volumeClaimTemplates").into_iter().flat_map(Node::children_mut) {
        for field in ["apiVersion", "kind", "status"] {
            pvc.remove(field);
        }
    }
}

/// A Job gets these defaults, and a CronJob's template does not.
fn job(spec: &mut Node) {
    if spec.at("parallelism").is_null() {
        fill(spec, "completions", Int(1));
    }
    fill(spec, "parallelism", Int(1));
    fill(spec, "completionMode", Text("NonIndexed"));
    fill(spec, "suspend", Bool(false));
    if spec.at("backoffLimitPerIndex").is_null() {
        fill(spec, "backoffLimit", Int(6));
    }
}

fn service(spec: &mut Node) {
    let kind = spec.at("type").text().to_owned();
    if kind != "ExternalName" {
        fill(spec, "internalTrafficPolicy", Text("Cluster"));
    }
    if kind == "NodePort" || kind == "LoadBalancer" {
        fill(spec, "externalTrafficPolicy", Text("Cluster"));
    }
    if kind == "LoadBalancer" {
        fill(spec, "allocateLoadBalancerNodePorts", Bool(true));
    }
}

/// `stringData` is only a way to write `data`.
fn string_data(secret: &mut Node) {
    let texts = secret.remove("stringData").unwrap_or_default();
    for (key, text) in texts.entries() {
        let encoded = match &text.value {
            Value::Text(plain) => Node::new(STANDARD.encode(plain), &text.origin),
            _ => text.clone(),
        };
        secret.make("data").make_map().insert(key.clone(), encoded);
    }
}

#[cfg(test)]
mod tests {
    use crate::kube::validity::api_types::assert_known;

    #[test]
    fn the_table_names_real_fields() {
        for (type_name, defaults) in super::CONSTANT {
            defaults.iter().for_each(|(field, _)| assert_known(&format!("{type_name}.{field}")));
        }
    }
}
