//! What charts really hold besides plain workloads, and the further things that block a rollout.

use serde_json::{Value, json};

use crate::helpers::*;
use crate::verdicts::*;

fn hook(object: Value, annotation: &str, value: &str) -> Value {
    merged(object, json!({"metadata": {"annotations": {annotation: value}}}))
}

fn daemon_set(name: &str, spec: Value, pod: Value) -> Value {
    merged(deployment(name, spec, pod), json!({"kind": "DaemonSet"}))
}

fn node(name: &str, labels: Value) -> Value {
    let labels = merged(json!({"kubernetes.io/hostname": name}), labels);
    json!({"apiVersion": "v1", "kind": "Node", "metadata": {"name": name, "labels": labels}})
}

fn bare_pod_of_web() -> Value {
    manifest(
        "v1 Pod check",
        "metadata: {labels: {app: web}}, spec: {containers: [{name: a, image: a}]}",
    )
}

#[test]
fn a_hook_is_no_part_of_what_runs() {
    for other in [
        hook(bare_pod_of_web(), "helm.sh/hook", "test"),
        hook(workload("Deployment", "migrate", "", ""), "argocd.argoproj.io/hook", "PreSync"),
    ] {
        let objects = [web_with("replicas: 1", ""), web_pdb("minAvailable: 1"), other];
        let report = Report::on(&objects, "--workers 3");
        assert_eq!(report.names(), ["web"]);
        report.workload("web").has(Drain, No).otherwise(Yes);
    }
}

#[test]
fn a_bare_pod_leaves_only_a_certain_failure_standing() {
    let report = Report::on(&[web_with("replicas: 2", APART), bare_pod_of_web()], "--workers 2");
    report.workload("web").rollout_sticks().has(RolloutNodeDown, No).otherwise(Unchecked);
}

#[test]
fn a_pdb_that_needs_a_daemon_sets_scale_blocks_evictions() {
    let agent = merged(workload("DaemonSet", "web", "", ""), yaml("metadata: {name: agent}"));
    for (limit, drain) in [("maxUnavailable: 1", No), ("minAvailable: 1", Yes)] {
        let objects = [web_with("replicas: 2", ""), agent.clone(), web_pdb(limit)];
        let report = Report::on(&objects, "--workers 3");
        report.workload("web").has(Drain, drain).otherwise(Yes);
        report.workload("agent").has(Drain, NotApplicable).has(RolloutNodeDown, No).otherwise(Yes);
    }
}

#[test]
fn a_daemon_set_cannot_surge_on_a_host_port() {
    let surging =
        json!({"updateStrategy": {"rollingUpdate": {"maxSurge": 1, "maxUnavailable": 0}}});
    lint(&[daemon_set("agent", surging.clone(), host_port(53))], "")
        .exits(1)
        .prints(&["error[rollout-stuck]: DaemonSet/agent"]);
    lint(&[daemon_set("agent", surging, json!({}))], "").exits(0);
    lint(&[daemon_set("agent", json!({}), host_port(53))], "").exits(0);
}

#[test]
fn a_fail_closed_webhook_cannot_admit_its_own_first_pod() {
    let service = json!({"apiVersion": "v1", "kind": "Service", "metadata": {"name": "web"}, "spec": {"selector": {"app": "web"}, "ports": [{"port": 443}]}});
    let served_by = |workload: Value, more: Value| {
        let rules = json!([{"apiGroups": [""], "apiVersions": ["v1"], "operations": ["CREATE"], "resources": ["pods"]}]);
        let client = json!({"service": {"name": "web", "namespace": "default"}});
        let webhook = json!({"name": "pods.example.com", "admissionReviewVersions": ["v1"], "sideEffects": "None", "clientConfig": client, "rules": rules});
        let configuration = json!({"apiVersion": "admissionregistration.k8s.io/v1", "kind": "ValidatingWebhookConfiguration", "metadata": {"name": "pods"}, "webhooks": [merged(webhook, more)]});
        lint(&[workload, service.clone(), configuration], "--workers 3")
    };
    let recreated = with_spec(web(1, json!({})), json!({"strategy": {"type": "Recreate"}}));
    served_by(recreated.clone(), json!({})).exits(1).prints(&["error[webhook-blocks-itself]"]);
    served_by(web(2, json!({})), json!({})).exits(0).prints(&["warning[webhook-blocks-itself]"]);
    served_by(recreated.clone(), json!({"failurePolicy": "Ignore"})).hides("webhook-blocks-itself");
    served_by(recreated, json!({"objectSelector": {"matchLabels": {"checked": "always"}}}))
        .hides("webhook-blocks-itself");
}

#[test]
fn a_volume_ties_its_pod_to_a_zone() {
    let volume = manifest(
        "v1 PersistentVolume disk",
        "spec: {accessModes: [ReadWriteOnce], capacity: {storage: 1Gi}, local: {path: /data},
            nodeAffinity: {required: {nodeSelectorTerms:
                [{matchExpressions: [{key: zone, operator: In, values: [a]}]}]}}}",
    );
    let in_zone = |zone: &str| {
        let objects = [
            node("one", yaml("zone: a")),
            node("two", yaml("zone: b")),
            volume.clone(),
            with_spec(data_pvc("ReadWriteOnce"), yaml("volumeName: disk")),
            web_with("", &format!("{MOUNTS_DATA}, nodeSelector: {{zone: {zone}}}")),
        ];
        Report::on(&objects, "")
    };
    in_zone("a").workload("web").on_one_node().passes();
    in_zone("b").workload("web").does_not_schedule();
}

#[test]
fn two_workloads_cannot_share_a_read_write_once_pod_volume() {
    let objects = [
        web_with("", MOUNTS_DATA),
        workload("Deployment", "api", "", MOUNTS_DATA),
        data_pvc("ReadWriteOncePod"),
    ];
    let report = Report::on(&objects, "--workers 3");
    report.workload("web").does_not_schedule();
    report.workload("api").does_not_schedule();
}

#[test]
fn a_custom_workload_gets_the_verdicts_that_do_not_depend_on_its_controller() {
    let rollout = merged(
        workload("Rollout", "web", "replicas: 1", ""),
        yaml("apiVersion: argoproj.io/v1alpha1"),
    );
    let report = Report::on(&[rollout, web_pdb("minAvailable: 1")], "--workers 3");
    report.workload("web").has(Schedules, Yes).has(Drain, No).otherwise(Unchecked);
}

#[test]
fn a_rollout_may_borrow_the_pod_template_of_a_deployment() {
    let rollout = manifest(
        "argoproj.io/v1alpha1 Rollout canary",
        "spec: {replicas: 4, workloadRef: {apiVersion: apps/v1, kind: Deployment, name: web}}",
    );
    let report = Report::on(&[rollout, web_with("replicas: 0", APART)], "--workers 3");
    report.workload("canary").does_not_schedule();
}

#[test]
fn a_named_topology_does_not_guess_at_labels() {
    let with_pod = |pod| Report::on(&[web_with("", pod)], "--topology ha");
    with_pod("nodeSelector: {kubernetes.io/arch: arm64}").workload("web").otherwise(Unchecked);
    with_pod("nodeSelector: {kubernetes.io/os: linux}").workload("web").passes();
    let either = "affinity: {nodeAffinity: {requiredDuringSchedulingIgnoredDuringExecution: {
        nodeSelectorTerms: [
            {matchExpressions: [{key: disk, operator: Exists}]},
            {matchExpressions: [{key: kubernetes.io/os, operator: Exists}]}]}}}";
    with_pod(either).workload("web").passes();
}

#[test]
fn a_node_name_bypasses_anti_affinity() {
    let objects =
        [node("one", yaml("")), web_with("replicas: 2", &format!("nodeName: one, {APART}"))];
    Report::on(&objects, "").workload("web").on_one_node().passes();
}

#[test]
fn an_older_cluster_is_judged_without_the_fields_that_it_drops() {
    let per_revision =
        APART.replace("topologyKey", "matchLabelKeys: [pod-template-hash], topologyKey");
    let objects = [web_with("replicas: 2", &per_revision)];
    let on = |version| Report::on(&objects, &format!("--workers 2 --kube-version {version}"));
    on("1.31").workload("web").has(RolloutNodeDown, No).otherwise(Yes);
    on("1.29").workload("web").rollout_sticks().has(RolloutNodeDown, No).otherwise(Yes);
    on("1.29").finds("field-too-new", &["warning", "matchLabelKeys"]);
}
