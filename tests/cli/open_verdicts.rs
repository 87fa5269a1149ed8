//! What is certain is an error, and what is unknown is said.

use serde_json::Value;

use crate::helpers::*;
use crate::verdicts::*;

fn on_three_nodes(objects: &[Value], flags: &str) -> Report {
    Report::on(&[&nodes_in("abc"), objects].concat(), flags)
}

fn requesting(name: &str, replicas: u32, cpu: u32) -> Value {
    let pod =
        format!("containers: [{{name: a, image: a, resources: {{requests: {{cpu: {cpu}}}}}}}]");
    workload("Deployment", name, &format!("replicas: {replicas}"), &pod)
}

#[test]
fn requests_that_exceed_the_cluster_are_one_error() {
    let apps = Vec::from_iter((0..20).map(|it| requesting(&format!("app-{it}"), 2, 1)));
    let report = on_three_nodes(&apps, "");
    report.finds("unschedulable", &["error", "request 40 in all", "have 12"]);
    assert_eq!(report.findings("unschedulable").lines().count(), 1);
    report.workload("app-7").does_not_schedule();
}

#[test]
fn a_pod_that_fits_no_node_is_not_blamed_on_its_neighbours() {
    let report = on_three_nodes(&[requesting("giant", 1, 64), requesting("web", 1, 1)], "");
    report.workload("giant").does_not_schedule();
    report.workload("web").has(Schedules, Yes);
}

#[test]
fn a_pvc_cannot_bind_the_volume_that_it_names_if_that_is_too_small() {
    let volume = |size: &str| {
        let spec = format!(
            "capacity: {{storage: {size}}}, accessModes: [ReadWriteOnce], hostPath: {{path: /d}}"
        );
        manifest("v1 PersistentVolume disk", &format!("spec: {{{spec}}}"))
    };
    let pvc = with_spec(data_pvc("ReadWriteOnce"), yaml("volumeName: disk"));
    let with = |size| on_three_nodes(&[web_with("", MOUNTS_DATA), pvc.clone(), volume(size)], "");
    with("500Mi").workload("web").does_not_schedule();
    with("1Gi").workload("web").has(Schedules, Yes);
}

#[test]
fn a_file_share_is_not_attached_to_one_node() {
    let pvc = with_spec(data_pvc("ReadWriteOnce"), yaml("storageClassName: nfs-client"));
    let report = on_three_nodes(&[web_with("replicas: 2", MOUNTS_DATA), pvc], "");
    report.finds_no("shared-volume").workload("web").passes();
}

fn webhook(resources: &str, failure_policy: &str) -> Value {
    manifest(
        "admissionregistration.k8s.io/v1 ValidatingWebhookConfiguration gate",
        &format!(
            "webhooks: [{{name: a.example.com, sideEffects: None, admissionReviewVersions: [v1],
                failurePolicy: {failure_policy}, clientConfig: {{url: 'https://gate.example.com'}},
                rules: [{{apiGroups: [''], apiVersions: [v1], operations: [CREATE], resources: {resources}}}]}}]"
        ),
    )
}

#[test]
fn a_webhook_that_can_refuse_an_eviction_leaves_the_drain_unchecked() {
    for (resources, failure_policy, drain) in [
        ("[pods/eviction]", "Ignore", Unchecked),
        ("['*/*']", "Fail", Unchecked),
        ("['*', pods/eviction]", "Ignore", Yes),
        ("['*']", "Fail", Yes),
    ] {
        let report = on_three_nodes(&[web_with("", ""), webhook(resources, failure_policy)], "");
        report.workload("web").has(Drain, drain).otherwise(Yes);
    }
}

#[test]
fn openshifts_default_node_selector_yields_to_a_namespaces_own() {
    let scheduler = manifest(
        "config.openshift.io/v1 Scheduler cluster",
        "spec: {defaultNodeSelector: pool=app}",
    );
    let under = |metadata| {
        let objects =
            [web_with("", ""), scheduler.clone(), manifest("v1 Namespace default", metadata)];
        on_three_nodes(&objects, "")
    };
    under("").workload("web").does_not_schedule();
    under("metadata: {annotations: {openshift.io/node-selector: ''}}").workload("web").passes();
}

#[test]
fn a_sidecar_on_a_version_without_them_is_unchecked() {
    let web = [web_with("", "initContainers: [{name: proxy, image: a, restartPolicy: Always}]")];
    on_three_nodes(&web, "--kube-version 1.28").workload("web").otherwise(Unchecked);
    on_three_nodes(&web, "--kube-version 1.29").workload("web").passes();
}

#[test]
fn a_pdb_over_an_operators_pods_is_unchecked_unless_it_lets_one_go() {
    let resource = manifest("example.com/v1 Broker web", "spec: {replicas: 1}");
    let under = |limit| on_three_nodes(&[resource.clone(), web_pdb(limit)], "");
    under("minAvailable: 1").finds("not-checked", &["Broker/web"]);
    under("maxUnavailable: 1").finds_no("not-checked");
}

#[test]
fn beside_one_worker_a_verdict_that_needs_the_control_plane_depends() {
    let web = [web_with("replicas: 2", APART)];
    let with = |flag| Report::on(&web, &format!("--control-plane 3 --workers 1 {flag}"));
    with("")
        .finds("unschedulable", &["warning", "--control-plane-schedulable"])
        .workload("web")
        .has(Schedules, Depends);
    with("--control-plane-schedulable").workload("web").has(Schedules, Yes);
    with("--control-plane-schedulable=false").workload("web").does_not_schedule();
}

#[test]
fn a_skipped_fault_leaves_the_verdicts_unless_it_bears_on_them() {
    let skipping = |pod| on_three_nodes(&[web_with("", pod)], "--skip invalid-object");
    skipping("containers: [{name: a}]").workload("web").passes();
    skipping("nodeSelector: 3").workload("web").otherwise(Unchecked);
}
