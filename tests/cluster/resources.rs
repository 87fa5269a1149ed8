//! What the API server makes of the bundles, and of resources under our CRDs.

use serde_json::{Value, json};

use crate::control_plane::ControlPlane;

const STRICT: &str = "--server-side --validate=strict";

/// Installs a bundle's namespaces and CRDs, and returns its other objects.
fn install(plane: &ControlPlane, arguments: &str) -> Vec<Value> {
    let is_frame = |object: &Value| {
        object["kind"] == "Namespace" || object["kind"] == "CustomResourceDefinition"
    };
    let (frame, rest): (Vec<_>, _) =
        plane.sandbox.run(&format!("render {arguments}")).objects().into_iter().partition(is_frame);
    plane.kubectl_with(&format!("apply {STRICT}"), &frame).exits(0);
    plane.kubectl("wait crd --all --for=condition=Established --timeout=60s").exits(0);
    rest
}

#[test]
#[ignore = "needs a control plane"]
fn every_bundle_passes_strict_validation() {
    let plane = ControlPlane::start();
    plane.kubectl("create namespace openshift-config").exits(0);
    let bundles = [
        "standard",
        "standard-e2e",
        "experimental",
        "experimental-e2e",
        "standard-ha --anti-affinity required",
    ];
    let overlays = [
        "--overlay tilt",
        "--overlay openshift-catalogd",
        "--overlay openshift-operator-controller,openshift-experimental",
    ];
    for arguments in bundles.into_iter().chain(overlays) {
        let mut objects = install(&plane, arguments);
        // These need the CRDs of cert-manager and Prometheus.
        objects.retain(|object| {
            !["cert-manager.io/v1", "monitoring.coreos.com/v1"]
                .contains(&object["apiVersion"].as_str().unwrap())
        });
        let accepted = plane
            .kubectl_with(&format!("apply {STRICT} --dry-run=server -o name"), &objects)
            .exits(0);
        assert_eq!(accepted.stdout.lines().count(), objects.len(), "{arguments}");
    }
}

fn valid(kind: &str) -> Value {
    let spec = match kind {
        "ClusterCatalog" => {
            json!({"source": {"type": "Image", "image": {"ref": "example.com/catalog:v1"}}})
        }
        "ClusterExtension" => {
            json!({"namespace": "kiln", "serviceAccount": {"name": "kiln"}, "source": {"sourceType": "Catalog", "catalog": {"packageName": "kiln"}}})
        }
        _ => {
            json!({"revision": 1, "lifecycleState": "Archived", "collisionProtection": "Prevent", "phases": [{"name": "a", "objects": []}]})
        }
    };
    json!({"apiVersion": "olm.operatorframework.io/v1", "kind": kind, "metadata": {"name": "kept"}, "spec": spec})
}

/// A kind, a field below its `spec`, the values that it takes and those that it refuses.
type Case = (&'static str, &'static str, Value, Value);

fn on_create() -> Vec<Case> {
    let digest = format!("example.com/a@sha256:{}", "ab".repeat(32));
    let object = json!({"apiVersion": "v1", "kind": "ConfigMap", "metadata": {"name": "a"}});
    let phase = |name: &str, entry: Value| json!([{"name": name, "objects": [entry]}]);
    let reference = json!({"name": "a", "key": "b"});
    vec![
        (
            "ClusterCatalog",
            "source.image.ref",
            json!(["example.com:5000/a/b_c:v1.2-x", "localhost/a:_", digest]),
            json!([
                "example.com/a",
                "a:v1",
                "-example.com/a:v1",
                "example.com/A:v1",
                "example.com/a:.v1",
                format!("example.com/a:{}", "t".repeat(128)),
                "example.com/a@sha256:abc",
                digest.replace("sha256", "1sha"),
                digest.replace("ab", "xy")
            ]),
        ),
        (
            "ClusterCatalog",
            "source.image",
            json!([{"ref": "example.com/a:v1", "pollIntervalMinutes": 5}]),
            json!([{"ref": digest, "pollIntervalMinutes": 5}, null]),
        ),
        (
            "ClusterExtension",
            "source.catalog.version",
            json!(["1.2.3", "v1", ">=1.2, <2", "~1.x || ^2.0.0-rc.1+b5", "1.2.*", "*", "!= 1.0"]),
            json!(["latest", "1.02", "1.2.3.4", ">>1", "==1", "1.2 ||", "1.0.0-"]),
        ),
        (
            "ClusterExtension",
            "source.catalog.packageName",
            json!(["a.b-c", "0"]),
            json!(["A", "a..b", "-a", "a_b", ""]),
        ),
        (
            "ClusterExtension",
            "source.catalog.channels",
            json!([["stable", "v1.2"]]),
            json!([["Stable"]]),
        ),
        ("ClusterExtension", "namespace", json!(["a-1"]), json!(["a.b", "a-", "n".repeat(64)])),
        (
            "ClusterExtension",
            "install",
            json!([{"preflight": {"crdUpgradeSafety": {"enforcement": "None"}}}]),
            json!([{}, {"preflight": {}}]),
        ),
        (
            "ClusterExtension",
            "config",
            json!([{"configType": "Inline", "inline": {"a": 1}}]),
            json!([{"configType": "Inline"}]),
        ),
        (
            "ClusterObjectSet",
            "phases",
            json!([phase("a", json!({"object": object})), phase("a", json!({"ref": reference}))]),
            json!([
                phase("A", json!({"ref": reference})),
                phase("a", json!({})),
                phase("a", json!({"object": object, "ref": reference}))
            ]),
        ),
    ]
}

fn on_update() -> Vec<Case> {
    vec![
        (
            "ClusterCatalog",
            "source.image.ref",
            json!(["example.com/other:v2"]),
            json!(["example.com/other"]),
        ),
        ("ClusterExtension", "source.catalog.version", json!(["2.x"]), json!(["two"])),
        ("ClusterExtension", "source.catalog.packageName", json!(["kiln"]), json!(["other"])),
        ("ClusterExtension", "namespace", json!(["kiln"]), json!(["other"])),
        ("ClusterExtension", "serviceAccount.name", json!(["kiln"]), json!(["other"])),
        ("ClusterObjectSet", "revision", json!([1]), json!([2])),
        ("ClusterObjectSet", "lifecycleState", json!(["Archived"]), json!(["Active"])),
        ("ClusterObjectSet", "collisionProtection", json!(["Prevent"]), json!(["None"])),
        (
            "ClusterObjectSet",
            "phases",
            json!([[{"name": "a", "objects": []}]]),
            json!([[{"name": "b", "objects": []}]]),
        ),
    ]
}

#[test]
#[ignore = "needs a control plane"]
fn the_crds_accept_and_refuse_the_right_resources() {
    let plane = ControlPlane::start();
    install(&plane, "experimental");
    plane
        .kubectl_with(
            &format!("apply {STRICT}"),
            &["ClusterCatalog", "ClusterExtension", "ClusterObjectSet"].map(valid),
        )
        .exits(0);
    for (name, cases) in [("fresh", on_create()), ("kept", on_update())] {
        for (kind, field, taken, refused) in cases {
            for (values, is_valid) in [(taken, true), (refused, false)] {
                for value in values.as_array().unwrap() {
                    let mut resource = valid(kind);
                    resource["metadata"]["name"] = json!(name);
                    *field.split('.').fold(&mut resource["spec"], |node, key| &mut node[key]) =
                        value.clone();
                    let answer = plane
                        .kubectl_with(&format!("apply {STRICT} --dry-run=server"), &[resource]);
                    let as_expected = if is_valid {
                        answer.code == 0
                    } else {
                        answer.stderr.contains("is invalid")
                    };
                    assert!(as_expected, "{name} {kind} with {field}: {value}\n{}", answer.stderr);
                }
            }
        }
    }
}
