//! Agreeing with the API server about objects and updates.

use std::path::Path;

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use crate::helpers::*;

#[derive(Deserialize)]
struct ValidityCase {
    name: String,
    object: Value,
    valid: bool,
}

#[derive(Deserialize)]
struct UpdateCase {
    name: String,
    old: Value,
    new: Value,
    refused: bool,
    /// Null if the update is refused, or the kind has no pods to restart.
    #[serde(deserialize_with = "Option::deserialize")]
    restarts: Option<bool>,
}

/// PyYAML writes these files, and it quotes whatever two readers could take differently.
fn measured<T: DeserializeOwned>(file: &str) -> Vec<T> {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/measured").join(file);
    let cases: Vec<T> = serde_yaml::from_str(&std::fs::read_to_string(path).unwrap()).unwrap();
    assert!(cases.len() > 100, "{file} has only {} cases", cases.len());
    cases
}

fn lint(objects: &[Value], flags: &str) -> Run {
    let stream: String = objects.iter().map(|object| format!("--- {object}\n")).collect();
    Sandbox::new().write("app.yaml", stream).run(&format!("lint app.yaml {flags}"))
}

/// The message of each `invalid-object` finding.
fn faults(objects: &[Value], flags: &str) -> Vec<String> {
    let report = lint(objects, &format!("-o json {flags}")).json();
    let findings = report["findings"].as_array().unwrap().iter();
    let invalid = findings.filter(|finding| finding["rule"] == "invalid-object");
    invalid.map(|finding| finding["message"].as_str().unwrap().to_owned()).collect()
}

fn web() -> Value {
    deployment("web", json!({"replicas": 2}), json!({}))
}

#[test]
fn objects_are_refused_exactly_when_a_real_server_refused_them() {
    let mut disagreements = Vec::new();
    for case in measured::<ValidityCase>("validity.yaml") {
        let found = faults(&[case.object], "");
        if found.is_empty() != case.valid {
            disagreements.push(format!("{}: {found:?}", case.name));
        }
    }
    assert_eq!(disagreements, [""; 0]);
}

#[test]
fn updates_are_marked_as_a_real_server_took_them() {
    let mut disagreements = Vec::new();
    for case in measured::<UpdateCase>("updates.yaml") {
        let sandbox = Sandbox::new();
        sandbox.write("old.json", case.old.to_string()).write("new.json", case.new.to_string());
        let report = sandbox.run("diff old.json new.json -o json").json();
        let objects = report["objects"].as_array().unwrap().iter();
        let impacts: Vec<_> = objects.flat_map(|it| it["impacts"].as_array().unwrap()).collect();
        let has = |effect: &str| impacts.iter().any(|impact| impact["effect"] == effect);
        if has("immutable-field") != case.refused
            || case.restarts.is_some_and(|restarts| has("restarts-pods") != restarts)
        {
            disagreements.push(format!("{}: {impacts:?}", case.name));
        }
    }
    assert_eq!(disagreements, [""; 0]);
}

#[test]
fn an_object_with_a_misspelt_type_is_an_error_that_still_counts() {
    for (slip, suggestion) in [
        (json!({"apiVersion": "v1"}), "must be `apps/v1`"),
        (json!({"apiVersion": "extensions/v1beta1"}), "must be `apps/v1`"),
        (json!({"kind": "Deploymnet"}), "did you mean `Deployment`"),
    ] {
        let objects = [merged(web(), slip), budget("web", json!({"minAvailable": 1}))];
        lint(&objects, "")
            .exits(1)
            .prints(&[suggestion, "Deployment/web"])
            .hides("budget-selects-nothing");
    }
}

#[test]
fn a_custom_kind_may_share_a_built_in_name() {
    let custom = merged(web(), json!({"apiVersion": "apps.example.com/v1", "spec": {"own": 1}}));
    assert_eq!(faults(&[custom], ""), [""; 0]);
}

#[test]
fn a_key_in_both_the_selector_and_match_label_keys_is_refused() {
    let term = json!({"topologyKey": "zone", "labelSelector": {"matchLabels": {"app": "web"}}, "matchLabelKeys": ["app"]});
    let pod = json!({"affinity": {"podAntiAffinity": {"requiredDuringSchedulingIgnoredDuringExecution": [term]}}});
    let twice = [deployment("web", json!({}), pod)];
    lint(&twice, "").exits(1).prints(&["matchLabelKeys[0]` is in the `labelSelector` too"]);
    // An older server drops the field, and makes the pods.
    assert_eq!(faults(&twice, "--kube-version 1.30"), [""; 0]);
}

#[test]
fn a_stateful_set_name_that_no_pod_can_have_is_refused() {
    let long = merged(web(), json!({"kind": "StatefulSet", "metadata": {"name": "a".repeat(53)}}));
    lint(&[long], "").exits(1).prints(&["must be 52 characters at most"]);
}

#[test]
fn olm_supplies_the_certificate_volume_of_a_webhook() {
    let mount = json!({"name": "webhook-cert", "mountPath": "/certs"});
    let pod = json!({"containers": [{"name": "main", "image": "app:1", "volumeMounts": [mount]}]});
    let bundle = |served_by: &str| {
        let webhooks = json!({"spec": {"webhookdefinitions": [{"deploymentName": served_by}]}});
        [merged(csv("1.0.0", &[deployment("web", json!({}), pod.clone())]), webhooks)]
    };
    assert_eq!(faults(&bundle("web"), ""), [""; 0]);
    assert_eq!(faults(&bundle("other"), "").len(), 1);
}

#[test]
fn all_faults_of_an_object_come_in_one_run() {
    let faulty =
        deployment("web", json!({"replica": 2, "paused": "no"}), json!({"dnsPolicy": "default"}));
    assert_eq!(faults(std::slice::from_ref(&faulty), "").len(), 3);
}

#[test]
fn an_object_from_a_cluster_is_taken_as_valid() {
    let faulty =
        deployment("web", json!({"replica": 2, "paused": "no"}), json!({"dnsPolicy": "default"}));
    assert_eq!(faults(&[merged(faulty, json!({"metadata": {"uid": "5c1e"}}))], ""), [""; 0]);
}

#[test]
fn the_version_decides_which_apis_are_served() {
    for (api_version, kind, refused_on, served_on) in [
        ("policy/v1beta1", "PodDisruptionBudget", "1.25", "1.24"),
        ("policy/v1beta1", "PodSecurityPolicy", "1.25", "1.24"),
        ("flowcontrol.apiserver.k8s.io/v1beta3", "FlowSchema", "1.25", "1.26"),
        ("flowcontrol.apiserver.k8s.io/v1beta3", "FlowSchema", "1.32", "1.31"),
        ("flowcontrol.apiserver.k8s.io/v1", "FlowSchema", "1.28", "1.29"),
        ("apps/v1", "NotYetInvented", "1.37", "1.38"),
    ] {
        let object = [json!({"apiVersion": api_version, "kind": kind, "metadata": {"name": "a"}})];
        let count = |version| faults(&object, &format!("--kube-version {version}")).len();
        assert_eq!([count(refused_on), count(served_on)], [1, 0], "{api_version} {kind}");
    }
}

#[test]
fn required_anti_affinity_does_not_rely_on_a_field_that_the_version_lacks() {
    let required = "render standard@DualReplica --anti-affinity required";
    run(&format!("{required} --kube-version 1.31")).prints(&["matchLabelKeys"]).hides("1.31");
    let older = run(&format!("{required} --kube-version 1.30"))
        .says(&["off before Kubernetes 1.31"])
        .prints(&["requiredDuringSchedulingIgnoredDuringExecution", "maxSurge: 0"]);
    assert!(!older.stdout.contains("matchLabelKeys"));

    let sandbox = Sandbox::new();
    sandbox.write("topochart.yaml", "kubeVersion: '1.30'");
    sandbox.write_objects("web.yaml", &[deployment("web", json!({}), json!({}))]);
    let single = sandbox
        .run("patch web.yaml --anti-affinity required")
        .says(&["a single replica gets the preferred kind"]);
    assert!(single.stdout.contains("preferredDuring") && !single.stdout.contains("requiredDuring"));
}

#[test]
fn a_version_must_be_one_that_we_know() {
    run("lint --kube-version 1.23").refuses(&["1.24 or later"]);
    run("lint --kube-version latest").refuses(&["such as 1.31"]);
    // Unquoted, YAML reads this as the number 1.3.
    Sandbox::new().write("topochart.yaml", "kubeVersion: 1.30").run("lint").refuses(&["quotes"]);
}
