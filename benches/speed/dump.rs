//! A made-up cluster, as `kubectl get -A` would print it: with every default and status filled in.

use std::fs::File;
use std::io::{BufWriter, Write};
use std::path::Path;

use anyhow::Result;
use serde::Serialize;
use serde_json::ser::{PrettyFormatter, Serializer};
use serde_json::{Value, json};

pub const NODES: usize = 1_000;
pub const WORKLOADS: usize = 3_000;
pub const REPLICAS: usize = 10;

const TIME: &str = "2026-01-01T00:00:00Z";

/// Each pod of a workload is the same text with these two words filled in.
const POD_NUMBER: &str = "POD_NUMBER";
const NODE_NUMBER: &str = "NODE_NUMBER";

pub fn write_yaml(path: &Path) -> Result<()> {
    let mut file = BufWriter::new(File::create(path)?);
    file.write_all(b"apiVersion: v1\nitems:\n")?;
    write_items(&mut file, "", |object| Ok(serde_yaml::to_string(&[object])?))?;
    file.write_all(b"kind: List\nmetadata:\n  resourceVersion: \"\"\n")?;
    Ok(file.flush()?)
}

pub fn write_json(path: &Path) -> Result<()> {
    let mut file = BufWriter::new(File::create(path)?);
    file.write_all(b"{\n    \"apiVersion\": \"v1\",\n    \"items\": [")?;
    write_items(&mut file, ",", |object| {
        let mut text = Vec::from("\n");
        let formatter = PrettyFormatter::with_indent(b"    ");
        object.serialize(&mut Serializer::with_formatter(&mut text, formatter))?;
        Ok(String::from_utf8(text)?.replace('\n', "\n        "))
    })?;
    file.write_all(b"\n    ],\n    \"kind\": \"List\"\n}\n")?;
    Ok(file.flush()?)
}

fn write_items(
    file: &mut impl Write,
    separator: &str,
    spell: fn(Value) -> Result<String>,
) -> Result<()> {
    for number in 0..NODES {
        write!(file, "{}{}", if number == 0 { "" } else { separator }, spell(node(number))?)?;
    }
    for number in 0..WORKLOADS {
        for object in workload(number) {
            write!(file, "{separator}{}", spell(object)?)?;
        }
        let text = spell(pod(number))?;
        for pod in number * REPLICAS..(number + 1) * REPLICAS {
            let text = text.replacen(POD_NUMBER, &pod.to_string(), 1);
            write!(
                file,
                "{separator}{}",
                text.replacen(NODE_NUMBER, &(pod % NODES).to_string(), 1)
            )?;
        }
    }
    Ok(())
}

fn metadata(name: &str, workload: usize, labels: &Value) -> Value {
    json!({
        "name": name, "namespace": format!("team-{}", workload / 30), "labels": labels,
        "uid": format!("00000000-0000-4000-8000-{workload:012}"),
        "resourceVersion": "123456789", "creationTimestamp": TIME, "generation": 1,
    })
}

fn owned_by(mut metadata: Value, kind: &str, name: &str) -> Value {
    metadata["ownerReferences"] = json!([{
        "apiVersion": "apps/v1", "kind": kind, "name": name, "uid": metadata["uid"],
        "controller": true, "blockOwnerDeletion": true,
    }]);
    metadata
}

fn conditions(types: &[&str]) -> Value {
    let condition = |name| json!({"type": name, "status": "True", "lastProbeTime": null, "lastTransitionTime": TIME});
    types.iter().map(condition).collect()
}

fn node(number: usize) -> Value {
    let name = format!("node-{number}");
    let labels = json!({
        "kubernetes.io/hostname": name, "kubernetes.io/os": "linux", "kubernetes.io/arch": "amd64",
        "topology.kubernetes.io/zone": format!("zone-{}", number % 3), "node-role.kubernetes.io/worker": "",
    });
    let room = json!({"cpu": "32", "memory": "128Gi", "ephemeral-storage": "200Gi", "pods": "110"});
    let image = |n| json!({"names": [format!("example.com/app-{n}@sha256:{n:064}"), format!("example.com/app-{n}:1")], "sizeBytes": 123_456_789});
    json!({
        "apiVersion": "v1", "kind": "Node",
        "metadata": {"name": name, "labels": labels, "resourceVersion": "123456789", "creationTimestamp": TIME},
        "spec": {"podCIDR": "192.0.2.0/24"},
        "status": {
            "allocatable": room, "capacity": room, "conditions": conditions(&["Ready"]),
            "images": Value::from_iter((0..50).map(image)), "nodeInfo": {"kubeletVersion": "v1.34.3"},
        },
    })
}

/// Names and labels repeat from one namespace to the next, as they do when teams share a chart.
fn name_and_labels(workload: usize) -> (String, Value) {
    let name = format!("app-{}", workload % 30);
    let labels = json!({"app.kubernetes.io/name": name, "app.kubernetes.io/part-of": "shop"});
    (name, labels)
}

/// A Deployment, its ReplicaSet and its budget.
fn workload(number: usize) -> [Value; 3] {
    let (name, labels) = name_and_labels(number);
    let selector = json!({"matchLabels": labels});
    let template = json!({"metadata": {"labels": labels}, "spec": pod_spec(number)});
    let spec = json!({"replicas": REPLICAS, "selector": selector, "template": template});
    let status =
        json!({"replicas": REPLICAS, "readyReplicas": REPLICAS, "availableReplicas": REPLICAS});
    let mut deployment = metadata(&name, number, &labels);
    deployment["annotations"] =
        json!({"kubectl.kubernetes.io/last-applied-configuration": spec.to_string()});
    let replica_set =
        owned_by(metadata(&format!("{name}-7d4b9c"), number, &labels), "Deployment", &name);
    [
        json!({"apiVersion": "apps/v1", "kind": "Deployment", "metadata": deployment, "spec": spec, "status": status}),
        json!({"apiVersion": "apps/v1", "kind": "ReplicaSet", "metadata": replica_set, "spec": spec, "status": status}),
        json!({
            "apiVersion": "policy/v1", "kind": "PodDisruptionBudget", "metadata": metadata(&name, number, &labels),
            "spec": {"maxUnavailable": 1, "selector": selector},
            "status": {
                "currentHealthy": REPLICAS, "desiredHealthy": REPLICAS - 1, "expectedPods": REPLICAS,
                "disruptionsAllowed": 1, "observedGeneration": 1,
            },
        }),
    ]
}

fn pod_spec(workload: usize) -> Value {
    let probe = json!({
        "httpGet": {"path": "/healthz", "port": 8080, "scheme": "HTTP"},
        "failureThreshold": 3, "periodSeconds": 10, "successThreshold": 1, "timeoutSeconds": 1,
    });
    let variable = |n| json!({"name": format!("SETTING_NUMBER_{n}"), "value": format!("some value for setting {n}")});
    let container = |name: &str, port: u16| {
        json!({
            "name": name, "image": format!("example.com/{name}:1.2.3"), "imagePullPolicy": "IfNotPresent",
            "args": ["--leader-elect", "--v=2"], "env": Value::from_iter((0..10).map(variable)),
            "ports": [{"name": name, "containerPort": port, "protocol": "TCP"}],
            "resources": {"requests": {"cpu": "100m", "memory": "128Mi"}, "limits": {"memory": "256Mi"}},
            "livenessProbe": probe, "readinessProbe": probe,
            "securityContext": {"allowPrivilegeEscalation": false, "capabilities": {"drop": ["ALL"]}},
            "terminationMessagePath": "/dev/termination-log", "terminationMessagePolicy": "File",
            "volumeMounts": [{"name": "token", "mountPath": "/var/run/secrets/kubernetes.io/serviceaccount", "readOnly": true}],
        })
    };
    let toleration = |key| json!({"key": key, "operator": "Exists", "effect": "NoExecute", "tolerationSeconds": 300});
    let mut spec = json!({
        "containers": [container("main", 8080), container("proxy", 8443)],
        "dnsPolicy": "ClusterFirst", "enableServiceLinks": true, "restartPolicy": "Always",
        "schedulerName": "default-scheduler", "serviceAccountName": "default", "terminationGracePeriodSeconds": 30,
        "tolerations": [toleration("node.kubernetes.io/not-ready"), toleration("node.kubernetes.io/unreachable")],
        "volumes": [{"name": "token", "projected": {"defaultMode": 420, "sources": [
            {"serviceAccountToken": {"expirationSeconds": 3607, "path": "token"}},
            {"configMap": {"name": "kube-root-ca.crt", "items": [{"key": "ca.crt", "path": "ca.crt"}]}},
        ]}}],
    });
    if workload.is_multiple_of(3) {
        let selector = json!({"matchLabels": name_and_labels(workload).1});
        let term = json!({"topologyKey": "kubernetes.io/hostname", "labelSelector": selector});
        spec["affinity"] =
            json!({"podAntiAffinity": {"requiredDuringSchedulingIgnoredDuringExecution": [term]}});
    }
    spec
}

fn pod(workload: usize) -> Value {
    let (name, mut labels) = name_and_labels(workload);
    labels["pod-template-hash"] = json!("7d4b9c");
    let metadata = metadata(&format!("{name}-7d4b9c-{POD_NUMBER}"), workload, &labels);
    let mut spec = pod_spec(workload);
    spec["nodeName"] = json!(format!("node-{NODE_NUMBER}"));
    spec["priority"] = json!(0);
    let container_status = |name| {
        json!({
            "name": name, "containerID": format!("containerd://{workload:064}"), "image": format!("example.com/{name}:1.2.3"),
            "imageID": format!("example.com/{name}@sha256:{workload:064}"), "ready": true, "started": true,
            "restartCount": 0, "lastState": {}, "state": {"running": {"startedAt": TIME}},
            "resources": spec["containers"][0]["resources"], "volumeMounts": spec["containers"][0]["volumeMounts"],
        })
    };
    let status = json!({
        "phase": "Running", "qosClass": "Burstable", "startTime": TIME, "hostIP": "192.0.2.1", "podIP": "192.0.2.2",
        "conditions": conditions(&["PodReadyToStartContainers", "Initialized", "Ready", "ContainersReady", "PodScheduled"]),
        "containerStatuses": [container_status("main"), container_status("proxy")],
    });
    let metadata = owned_by(metadata, "ReplicaSet", &format!("{name}-7d4b9c"));
    json!({"apiVersion": "v1", "kind": "Pod", "metadata": metadata, "spec": spec, "status": status})
}
