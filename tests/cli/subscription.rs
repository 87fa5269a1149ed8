//! A Subscription's `spec.config`.

use serde_json::{Value, json};

use crate::helpers::*;
use crate::patch::patch;

fn subscribed(config: Value) -> Sandbox {
    let sandbox = Sandbox::new();
    let subscription = json!({"apiVersion": "operators.coreos.com/v1alpha1", "kind": "Subscription", "metadata": {"name": "kiln"}, "spec": {"config": config}});
    sandbox.write_objects("sub.yaml", &[subscription]);
    sandbox
}

fn pod_after(pod: Value, config: Value) -> Value {
    let result =
        patch(&subscribed(config), &[deployment("web", json!({}), pod)], "--subscription sub.yaml")
            .objects();
    result[0]["spec"]["template"]["spec"].clone()
}

#[test]
fn container_fields_merge_as_in_olm() {
    let env = |pairs: &[(&str, &str)]| {
        Value::from_iter(pairs.iter().map(|(name, value)| json!({"name": name, "value": value})))
    };
    let mount = |name, path| json!({"name": name, "mountPath": path});
    let from = |name| json!({"secretRef": {"name": name}});
    let cases = [
        (
            "env",
            env(&[("A", "1"), ("B", "1")]),
            env(&[("C", "2"), ("A", "2"), ("C", "3")]),
            env(&[("A", "2"), ("B", "1"), ("C", "3")]),
        ),
        ("env", env(&[("A", "1")]), json!([]), env(&[("A", "1")])),
        (
            "envFrom",
            json!([from("a")]),
            json!([from("b"), from("a"), from("b")]),
            json!([from("a"), from("b")]),
        ),
        (
            "volumeMounts",
            json!([mount("a", "/a")]),
            json!([mount("b", "/b"), mount("a", "/z"), mount("b", "/c")]),
            json!([mount("a", "/z"), mount("b", "/b"), mount("b", "/c")]),
        ),
        (
            "resources",
            json!({"requests": {"cpu": 1}}),
            json!({"limits": {"cpu": 2}}),
            json!({"limits": {"cpu": 2}}),
        ),
        ("resources", json!({"requests": {"cpu": 1}}), json!({}), json!(null)),
    ];
    for (field, before, config, after) in cases {
        let containers = json!([{"name": "main", "image": "a", field: before}]);
        let pod = pod_after(
            json!({"containers": containers, "initContainers": containers}),
            json!({field: config}),
        );
        assert_eq!(
            (&pod["containers"][0][field], &pod["initContainers"]),
            (&after, &containers),
            "{field}"
        );
    }
}

#[test]
fn pod_fields_merge_as_in_olm() {
    let (apart, by_node) = (
        avoiding("web")["affinity"].clone(),
        json!({"nodeAffinity": {"preferredDuringSchedulingIgnoredDuringExecution": []}}),
    );
    let both = merged(apart.clone(), by_node.clone());
    let cases = [
        (
            "volumes",
            json!([{"name": "a", "emptyDir": {}}]),
            json!([{"name": "a", "secret": {}}]),
            json!([{"name": "a", "secret": {}}]),
        ),
        (
            "tolerations",
            json!([{"key": "a"}]),
            json!([{"key": "b"}, {"key": "a"}]),
            json!([{"key": "a"}, {"key": "b"}]),
        ),
        ("nodeSelector", json!({"a": "1"}), json!({"b": "2"}), json!({"b": "2"})),
        ("nodeSelector", json!({"a": "1"}), json!({}), json!(null)),
        ("affinity", apart.clone(), by_node.clone(), both.clone()),
        ("affinity", both.clone(), json!({"podAntiAffinity": {}}), by_node),
        ("affinity", both, json!({}), json!(null)),
    ];
    for (field, before, config, after) in cases {
        assert_eq!(
            pod_after(json!({field: before}), json!({field: config}))[field],
            after,
            "{field}"
        );
    }
    assert_eq!(
        pod_after(json!({"affinity": apart}), json!({"affinity": {"podAntiAffinity": {}}}))["affinity"],
        json!(null)
    );
}

#[test]
fn existing_annotations_win() {
    let web = deployment(
        "web",
        json!({"template": {"metadata": {"annotations": {"pod": "old"}}}}),
        json!({}),
    );
    let bundle = merged(csv("1.0.0", &[web]), json!({"metadata": {"annotations": {"csv": "old"}}}));
    let sandbox = subscribed(json!({"annotations": {"pod": "new", "csv": "new", "fresh": "new"}}));
    let result = patch(&sandbox, &[bundle], "--subscription sub.yaml").objects();
    assert_eq!(
        result[0].pointer("/spec/install/spec/deployments/0/spec/template/metadata/annotations"),
        Some(&json!({"pod": "old", "fresh": "new"}))
    );
}

#[test]
fn the_fields_that_olm_lacks_come_out_as_a_json_patch() {
    let spread = json!([{"maxSkew": 1, "topologyKey": "kubernetes.io/hostname", "whenUnsatisfiable": "ScheduleAnyway"}]);
    let sandbox = subscribed(
        json!({"replicas": 2, "strategy": {"type": "RollingUpdate"}, "topologySpreadConstraints": spread, "annotations": {"a/b": "c"}}),
    );
    let web = deployment(
        "web",
        json!({"replicas": 1, "template": {"metadata": {"annotations": {}}}}),
        json!({}),
    );
    let at = |path: &str| format!("/spec/install/spec/deployments/0/{path}");
    assert_eq!(
        sandbox
            .write_objects("csv.yaml", &[csv("1.0.0", &[web])])
            .run("patch csv.yaml --subscription sub.yaml -o json-patch")
            .json(),
        json!([
            {"op": "test", "path": at("name"), "value": "web"},
            {"op": "add", "path": at("spec/template/metadata/annotations/a~1b"), "value": "c"},
            {"op": "add", "path": at("spec/template/spec/topologySpreadConstraints"), "value": spread},
            {"op": "replace", "path": at("spec/replicas"), "value": 2},
            {"op": "add", "path": at("spec/strategy"), "value": {"type": "RollingUpdate"}},
        ])
    );
    subscribed(json!({"replica": 2}))
        .run("patch --subscription sub.yaml")
        .refuses(&["sub.yaml:8", "did you mean `replicas`"]);
    for (config, complaint) in [
        (json!({"replicas": -1}), "`replicas` must"),
        (json!({"env": [{"name": "A", "value": 1}]}), "`env[0].value` must be a string"),
        (json!(["replicas"]), "must be a map"),
    ] {
        subscribed(config).run("patch --subscription sub.yaml").refuses(&[complaint]);
    }
}
