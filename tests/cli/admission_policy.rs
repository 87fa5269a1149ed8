//! `patch -o admission-policy`. What its CEL does on an API server is tested in `rig/tests/`.

use serde_json::{Value, json};

use crate::helpers::*;
use crate::verdicts::*;

fn policy_for(objects: &[Value], flags: &str) -> Run {
    let line = format!("patch in.yaml -o admission-policy {flags}");
    Sandbox::new().write_objects("in.yaml", objects).run(&line)
}

fn manager() -> [Value; 1] {
    [web_with("replicas: 1", "")]
}

#[test]
fn it_prints_the_policy_its_binding_and_the_pdb() {
    let run = policy_for(&manager(), "--topology ha -n kiln");
    let printed = run.says(&["kubectl annotate deployment web -n kiln", "renames"]).objects();
    let kinds = Vec::from_iter(printed.iter().map(|it| it["kind"].as_str().unwrap()));
    assert_eq!(
        kinds,
        ["MutatingAdmissionPolicy", "MutatingAdmissionPolicyBinding", "PodDisruptionBudget"]
    );
    assert_eq!(printed[0]["apiVersion"], "admissionregistration.k8s.io/v1");
    assert_eq!(printed[2]["metadata"], json!({"name": "web", "namespace": "kiln"}));
}

#[test]
fn the_version_decides_the_api() {
    let on = |version| {
        policy_for(&manager(), &format!("--topology ha -n kiln --kube-version {version}"))
    };
    on("1.35").exits(0).prints(&["admissionregistration.k8s.io/v1beta1"]);
    on("1.33").refuses(&["1.34 or later", "json-patch"]);
}

#[test]
fn an_unknown_namespace_is_refused() {
    policy_for(&manager(), "--topology ha").refuses(&["namespace", "-n"]);
}

#[test]
fn a_topology_never_lowers_a_count() {
    policy_for(&[web_with("replicas: 2", "")], "--topology sno -n kiln").refuses(&["only raises"]);
}

#[test]
fn any_other_change_is_refused_by_name() {
    let config = "spec: {config: {replicas: 2, env: [{name: A, value: b}]}}";
    let sandbox = Sandbox::new();
    sandbox.write_objects("in.yaml", &manager());
    sandbox.write_objects(
        "sub.yaml",
        &[manifest("operators.coreos.com/v1alpha1 Subscription web", config)],
    );
    sandbox
        .run("patch in.yaml -n kiln --subscription sub.yaml -o admission-policy")
        .refuses(&["`env`"]);
    let guarded = [web_with("replicas: 1", ""), web_pdb("minAvailable: 1")];
    policy_for(&guarded, "--replicas 2 --pdb off -n kiln")
        .refuses(&["cannot remove PodDisruptionBudget"]);
}

#[test]
fn no_policy_is_printed_that_brings_an_error() {
    let run = policy_for(
        &manager(),
        "--topology DualReplica --replicas 3 --anti-affinity required -n kiln",
    );
    assert_eq!(run.exits(1).says(&["error[unschedulable]"]).stdout, "");
}

#[test]
fn a_deployment_is_judged_as_our_policy_will_leave_it() {
    let mut objects = policy_for(&manager(), "--topology DualReplica -n default").objects();
    objects.extend(manager());
    let report = Report::on(&objects, "--topology DualReplica");
    assert_eq!(report.workload("web")["survives_node_loss"], true);
}

#[test]
fn a_policy_that_was_edited_leaves_only_its_own_deployment_unchecked() {
    let mut objects = policy_for(&manager(), "--topology ha -n default").objects();
    objects[0]["spec"]["mutations"][0]["jsonPatch"]["expression"] = json!("[]");
    objects.extend([web_with("replicas: 1", ""), workload("Deployment", "api", "", "")]);
    let report = Report::on(&objects, "--topology ha");
    report.workload("web").has(Drain, Unchecked);
    report.workload("api").has(Drain, Yes);
}

#[test]
fn a_copied_cluster_service_version_is_refused() {
    let copy = "metadata: {namespace: shop, labels: {olm.copiedFrom: operators}}";
    let copy = manifest("operators.coreos.com/v1alpha1 ClusterServiceVersion kiln.v1", copy);
    let run = Sandbox::new().write_objects("in.yaml", &[copy]).run("patch in.yaml --topology ha");
    run.refuses(&["kubectl get csv kiln.v1 -n operators"]);
}

#[test]
fn a_bundles_cluster_service_version_is_judged_in_the_namespace_that_is_given() {
    let deployment = json!({"name": "web", "spec": manager()[0]["spec"]});
    let mut bundled = manifest(
        "operators.coreos.com/v1alpha1 ClusterServiceVersion kiln.v1",
        "metadata: {namespace: placeholder}",
    );
    bundled["spec"] = json!({"install": {"spec": {"deployments": [deployment]}}});
    let run = policy_for(
        &[bundled],
        "--topology DualReplica --replicas 3 --anti-affinity required -n kiln",
    );
    run.exits(1).says(&["error[unschedulable]"]);
}
