//! The built-in chart, above all where it departs from the Helm chart.

use serde_json::{Value, json};

use crate::helpers::*;

const ANTI_AFFINITY: &str = "/spec/template/spec/affinity/podAntiAffinity";

/// A field of every object of a kind, catalogd's first.
fn field(line: &str, kind: &str, pointer: &str) -> Vec<Value> {
    let objects = run(&format!("render {line}")).objects();
    of_kind(&objects, kind)
        .iter()
        .map(|it| it.pointer(pointer).cloned().unwrap_or_default())
        .collect()
}

fn limits(line: &str) -> Vec<Value> {
    let specs = field(line, "PodDisruptionBudget", "/spec");
    specs.iter().map(|spec| json!([spec["minAvailable"], spec["maxUnavailable"]])).collect()
}

#[test]
fn only_a_bundle_with_two_replicas_is_guarded() {
    for (bundle, replicas) in [
        ("standard", 1),
        ("standard-e2e", 1),
        ("experimental", 1),
        ("experimental-e2e", 2),
        ("standard-ha", 2),
    ] {
        assert_eq!(field(bundle, "Deployment", "/spec/replicas"), [replicas, replicas], "{bundle}");
        assert_eq!(
            limits(bundle),
            vec![json!([1, null]); if replicas == 2 { 2 } else { 0 }],
            "{bundle}"
        );
        assert!(
            field(bundle, "Deployment", ANTI_AFFINITY)
                .iter()
                .all(|it| it.is_null() == (replicas == 1)),
            "{bundle}"
        );
    }
}

#[test]
fn one_replica_on_top_of_high_availability_drops_the_budget() {
    assert_eq!(
        field("standard-ha --replicas catalogd=1", "PodDisruptionBudget", "/metadata/name"),
        ["operator-controller-controller-manager"]
    );
}

#[test]
fn a_blocking_pdb_that_was_asked_for_is_rendered_with_its_finding() {
    let rendered = run("render standard --pdb catalogd=on")
        .says(&["error[drain-blocked]", "--pdb-max-unavailable catalogd=1"]);
    assert_eq!(of_kind(&rendered.objects(), "PodDisruptionBudget").len(), 1);
}

#[test]
fn a_budget_has_the_one_limit_that_was_set() {
    assert_eq!(
        limits("standard-ha --set options.catalogd.podDisruptionBudget.maxUnavailable=1"),
        [json!([null, 1]), json!([1, null])]
    );
    assert_eq!(limits("standard-ha --pdb-min-available 0"), [json!([0, null]), json!([0, null])]);
    assert_eq!(
        limits("standard-ha --pdb-max-unavailable catalogd=50% --pdb-min-available 1"),
        [json!([null, "50%"]), json!([1, null])]
    );
    let min = "--set options.catalogd.podDisruptionBudget.minAvailable=1";
    assert_eq!(limits(&format!("standard-ha {min} --pdb-max-unavailable 1"))[0], json!([null, 1]));
    run(&format!("render {min},options.catalogd.podDisruptionBudget.maxUnavailable=1"))
        .refuses(&["both minAvailable and maxUnavailable", "null"]);
    run("render --pdb-min-available 1 --pdb-max-unavailable 1").refuses(&["not both"]);
}

#[test]
fn the_strategy_is_set_for_each_component() {
    let amounts = |line| {
        Vec::from_iter(
            field(line, "Deployment", "/spec/strategy/rollingUpdate")
                .iter()
                .map(|it| json!([it["maxSurge"], it["maxUnavailable"]])),
        )
    };
    assert_eq!(amounts("--max-surge catalogd=0"), [json!([0, 1]), json!([1, 0])]);
    assert_eq!(
        amounts("--anti-affinity required --replicas catalogd=2"),
        [json!([0, 1]), json!([1, 0])]
    );
    assert_eq!(
        amounts("standard-ha --anti-affinity required --max-unavailable 0")[0],
        json!([1, 0])
    );
    assert_eq!(
        field("--strategy catalogd=Recreate", "Deployment", "/spec/strategy")[0],
        json!({"type": "Recreate"})
    );
}

#[test]
fn a_strategy_that_cannot_start_is_refused() {
    run("render --max-surge 0% --max-unavailable 0").refuses(&["both 0", "--max-surge 0%"]);
    run("render --strategy Recreate --max-surge 1").refuses(&["Recreate strategy has no maxSurge"]);
}

#[test]
fn each_component_avoids_its_own_pods() {
    let affinities =
        field("standard-ha --anti-affinity required", "Deployment", "/spec/template/spec/affinity");
    for (affinity, name) in affinities.iter().zip(["catalogd", "operator-controller"]) {
        let term = json!({
            "labelSelector": {"matchLabels": {"control-plane": format!("{name}-controller-manager")}},
            "topologyKey": "kubernetes.io/hostname", "matchLabelKeys": ["pod-template-hash"],
        });
        assert_eq!(
            affinity["podAntiAffinity"],
            json!({"requiredDuringSchedulingIgnoredDuringExecution": [term]})
        );
        assert!(affinity["nodeAffinity"].is_object());
    }
}

#[test]
fn values_that_look_like_yaml_stay_text() {
    let sandbox = Sandbox::new();
    let arguments = json!(["--header=a: b", "--colour #fff", "on", "0755", "1e3"]);
    sandbox.write("v.json", json!({"options": {"catalogd": {"deployment": {"extraArguments": arguments, "podLabels": {"no": "on"}}}}}).to_string());
    let rendered = sandbox
        .run("render -f v.json -s deployments")
        .prints(&["- \"on\"", "- \"0755\"", "- \"1e3\"", "\"no\": \"on\""])
        .objects();
    let all = rendered[0]["spec"]["template"]["spec"]["containers"][0]["args"].as_array().unwrap();
    assert_eq!(json!(all[all.len() - 5..]), arguments);
}

#[test]
fn openshift_takes_one_component_at_a_time() {
    run("render --set options.openshift.enabled=true")
        .refuses(&["one component at a time", "templates/openshift.yaml.j2:7"]);
    assert_eq!(
        field("--overlay openshift-catalogd", "ConfigMap", "/metadata/name"),
        ["catalogd-trusted-ca-bundle"]
    );
}

#[test]
fn the_webhook_follows_the_cert_manager_namespace() {
    let annotations = field(
        "standard --set namespaces.certManager.name=certs",
        "MutatingWebhookConfiguration",
        "/metadata/annotations",
    );
    assert_eq!(annotations[0]["cert-manager.io/inject-ca-from-secret"], "certs/olmv1-ca");
}

#[test]
fn a_gate_in_both_lists_warns() {
    run("render --set options.catalogd.features.enabled={APIV1MetasHandler}")
        .exits(0)
        .says(&["warning", "APIV1MetasHandler", "disabled wins"])
        .prints(&["APIV1MetasHandler=true\n        - --feature-gates=APIV1MetasHandler=false"]);
}

#[test]
fn no_overlay_has_a_gate_in_both_lists() {
    for overlays in [
        "tilt",
        "experimental",
        "openshift-catalogd,openshift-experimental",
        "openshift-operator-controller,openshift-experimental",
    ] {
        assert_eq!(run(&format!("render --overlay {overlays}")).exits(0).stderr, "", "{overlays}");
    }
}

#[test]
fn nulls_never_reach_a_manifest() {
    let nulls = "deployments.templateSpec.hostname=null,deployments.containerSpec=null,options.catalogd.features=null,\
        options.tilt=null,options.catalogd.deployment.podLabels.team=null,options.catalogd.deployment.replicas=null,options.featureSet=null";
    run(&format!("render --topology External --set {nulls}"))
        .exits(0)
        .hides("null")
        .hides("node-role.kubernetes.io/control-plane: ");
}

#[test]
fn every_anti_affinity_passes_on_every_topology() {
    for mode in ["none", "preferred", "required"] {
        let rows = run(&format!("preview standard --anti-affinity {mode} -o json")).json();
        assert_eq!(rows.as_array().unwrap().len(), 10);
        for row in rows.as_array().unwrap() {
            assert!(
                ["schedules", "drain", "rollout", "rollout_keeps_serving"]
                    .iter()
                    .all(|key| row[key] == true),
                "{row}"
            );
            assert_ne!(row["rollout_node_down"], false, "{row}");
        }
    }
}

#[test]
fn objects_come_in_install_order_under_their_template() {
    let rendered = run("render standard-ha")
        .prints(&["---\n# Source: templates/namespace.yaml.j2\napiVersion: v1\nkind: Namespace\n"])
        .objects();
    let mut kinds: Vec<_> =
        rendered.iter().map(|object| object["kind"].as_str().unwrap()).collect();
    kinds.dedup();
    let expected = "Namespace NetworkPolicy PodDisruptionBudget ServiceAccount CustomResourceDefinition ClusterRole ClusterRoleBinding \
        Role RoleBinding Service Deployment Certificate ClusterIssuer Issuer MutatingWebhookConfiguration \
        ValidatingAdmissionPolicy ValidatingAdmissionPolicyBinding";
    assert_eq!(kinds.join(" "), expected);
}

#[test]
fn crds_are_replaced_by_name_from_a_flag_or_a_bundle() {
    let sandbox = Sandbox::new();
    let crd = |name, marker| json!({"apiVersion": "apiextensions.k8s.io/v1", "kind": "CustomResourceDefinition", "metadata": {"name": name, "labels": {"from": marker}}});
    let name = "clustercatalogs.olm.operatorframework.io";
    sandbox
        .write("topochart.yaml", "extends: olmv1\nbundles:\n  own: {crds: [api]}\n")
        .write("api/kustomization.yaml", "resources: [a.yaml]");
    sandbox
        .write_objects("api/a.yaml", &[crd(name, "bundle"), crd("kilns.example.com", "added")])
        .write_objects("b.yaml", &[crd(name, "flag")]);
    sandbox.run("render own").prints(&["from: bundle", "from: added"]);
    sandbox.run("render own --crds b.yaml").prints(&["from: flag"]).hides("from: bundle");
    sandbox.run("render --crds api/kustomization.yaml").refuses(&["no CustomResourceDefinition"]);
}

#[test]
fn unknown_names_list_the_choices() {
    run("render standrad").refuses(&["did you mean `standard`"]);
    run("render --overlay x").refuses(&["no overlay `x`", "cert-manager, e2e"]);
    run("render --replicas manager=2")
        .refuses(&["no component `manager`", "catalogd, operator-controller"]);
    run("render --show-only deployment.yaml").refuses(&["did you mean `deployments`"]);
    run("render --replicas two").refuses(&["--replicas two", "whole number"]);
}

#[test]
fn a_chart_in_the_working_folder_needs_no_project_file() {
    let sandbox = Sandbox::new();
    sandbox.write("values/base.yaml", "name: mine");
    sandbox.write(
        "templates/map.yaml.j2",
        "apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: {{ values.name }}\n",
    );
    let objects = sandbox.run("render").objects();
    assert_eq!(Vec::from_iter(objects.iter().map(|it| &it["metadata"]["name"])), ["mine"]);
}
