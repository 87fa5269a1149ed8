//! The verdicts on a few workloads, each in the smallest input that shows it.

use serde_json::{Value, json};

use crate::helpers::*;
use crate::verdicts::*;

const ZONE: &str = "topology.kubernetes.io/zone";

#[test]
fn a_job_under_a_pdb_blocks_a_drain_while_it_runs() {
    let job = manifest(
        "batch/v1 Job once",
        "spec: {template: {metadata: {labels: {app: web}},
            spec: {restartPolicy: Never, containers: [{name: a, image: a}]}}}",
    );
    let objects = [web_with("replicas: 2", ""), web_pdb("maxUnavailable: 1"), job];
    Report::on(&objects, "--workers 3").workload("web").has(Drain, Depends).otherwise(Yes);
}

fn autoscaled(min_replicas: u32, limit: &str) -> [Value; 3] {
    [web_with("replicas: 1", ""), autoscaler("web", min_replicas, 5), web_pdb(limit)]
}

#[test]
fn a_drain_that_blocks_only_at_min_replicas_is_a_warning() {
    let objects = autoscaled(1, "minAvailable: 1");
    Report::on(&objects, "--workers 3").workload("web").has(Drain, Depends).otherwise(Yes);
    lint(&objects, "--workers 3").exits(0).prints(&[
        "warning[drain-blocked]",
        "at its floor of 1",
        "set minReplicas: 2",
    ]);
    lint(&objects, "--workers 3 --strict").exits(1);
}

#[test]
fn an_hpa_that_keeps_two_replicas_lets_a_drain_through() {
    Report::on(&autoscaled(2, "minAvailable: 1"), "--workers 3").workload("web").passes();
}

#[test]
fn a_pdb_that_allows_no_eviction_blocks_at_every_scale() {
    let report = Report::on(&autoscaled(2, "maxUnavailable: 0"), "--workers 3");
    report.workload("web").has(Drain, No).otherwise(Yes);
}

#[test]
fn an_hpa_is_also_checked_at_the_most_replicas_that_fit() {
    let objects = [web_with("replicas: 1", APART), autoscaler("web", 1, 4)];
    let report = Report::on(&objects, "--workers 3");
    let web = report.workload("web");
    web.has(Schedules, Depends).has(Rollout, Depends).has(RolloutNodeDown, Depends).otherwise(Yes);
    lint(&objects, "--workers 3").prints(&[
        "asks for 4 replicas, there is no node",
        "asks for 3 replicas, a rollout never ends",
    ]);
}

#[test]
fn with_no_cluster_what_turns_on_the_nodes_is_unchecked() {
    Report::on(&[web_with("replicas: 2", APART)], "").workload("web").otherwise(Unchecked);
}

#[test]
fn one_replica_under_min_available_blocks_a_drain_on_any_cluster() {
    let objects = [web_with("replicas: 1", ""), web_pdb("minAvailable: 1")];
    Report::on(&objects, "").workload("web").has(Drain, No).otherwise(Unchecked);
}

fn rules_on_unknown_labels() -> [Value; 2] {
    [spread(ZONE, json!({})), yaml("nodeSelector: {disk: ssd}")]
}

#[test]
fn a_rule_on_a_label_that_a_topology_does_not_know_is_unchecked() {
    for pod in rules_on_unknown_labels() {
        let objects = [web(2, pod)];
        Report::on(&objects, "--topology ha").workload("web").otherwise(Unchecked);
        lint(&objects, "--topology ha")
            .exits(0)
            .prints(&["was not checked", "only real nodes can tell"]);
    }
}

#[test]
fn an_unchecked_rule_leaves_a_certain_failure_standing() {
    for pod in rules_on_unknown_labels() {
        let objects = [web(4, merged(pod, yaml(APART)))];
        Report::on(&objects, "--topology ha").workload("web").does_not_schedule();
    }
}

#[test]
fn a_search_that_hits_its_bound_is_unchecked() {
    let objects = [web_with("replicas: 2000000000", ""), web_pdb("minAvailable: 1")];
    Report::on(&objects, "--topology ha").workload("web").otherwise(Unchecked);
    lint(&objects[..1], "--topology ha").prints(&["hit its bound"]);
}

#[test]
fn two_workloads_on_one_host_port_leave_each_other_no_node_to_surge_onto() {
    let objects = ["web", "api"].map(|name| workload("Deployment", name, "", HOST_PORT));
    let report = Report::on(&objects, "--workers 2");
    for name in ["web", "api"] {
        report.workload(name).rollout_sticks().has(RolloutNodeDown, No).otherwise(Yes);
    }
}

#[test]
fn anti_affinity_binds_the_workload_that_it_selects_too() {
    let objects = [web_with("", ""), workload("Deployment", "api", "", APART)];
    let report = Report::on(&objects, "--workers 1");
    report.workload("web").does_not_schedule();
    report.workload("api").does_not_schedule();
}

#[test]
fn a_pdb_over_two_workloads_counts_the_pods_of_both() {
    let objects = [
        web_with("", ""),
        workload("Deployment", "api", "", ""),
        manifest("policy/v1 PodDisruptionBudget all", "spec: {minAvailable: 1, selector: {}}"),
    ];
    let (one_node, two_nodes) =
        (Report::on(&objects, "--workers 1"), Report::on(&objects, "--workers 2"));
    for name in ["web", "api"] {
        one_node.workload(name).on_one_node().has(Drain, No).otherwise(Yes);
        two_nodes.workload(name).passes();
    }
}

#[test]
fn a_stateful_set_with_a_pod_on_every_node_cannot_roll_with_one_down() {
    let objects =
        [workload("StatefulSet", "web", "replicas: 3", APART), web_pdb("maxUnavailable: 1")];
    Report::on(&objects, "--workers 3").workload("web").has(RolloutNodeDown, No).otherwise(Yes);
}

#[test]
fn a_stateful_set_of_one_stops_serving_while_it_rolls() {
    let report = Report::on(&[workload("StatefulSet", "web", "replicas: 1", APART)], "--workers 1");
    report.workload("web").on_one_node().has(RolloutKeepsServing, No).otherwise(Yes);
}

#[test]
fn a_deployment_inside_a_csv_is_judged() {
    let objects = [csv("1.0.0", &[web_with("replicas: 1", "")]), web_pdb("minAvailable: 1")];
    Report::on(&objects, "--workers 2").workload("web").has(Drain, No).otherwise(Yes);
}

fn with_volume(access_mode: &str, flags: &str) -> Report {
    Report::on(&[web_with("replicas: 1", MOUNTS_DATA), data_pvc(access_mode)], flags)
}

#[test]
fn a_surge_pod_gets_a_read_write_once_volume_only_on_the_old_pods_node() {
    with_volume("ReadWriteOnce", "--workers 1").workload("web").on_one_node().passes();
    with_volume("ReadWriteOnce", "--workers 2")
        .workload("web")
        .has(Rollout, Depends)
        .has(RolloutKeepsServing, Depends)
        .has(RolloutNodeDown, No)
        .otherwise(Yes);
}

#[test]
fn a_surge_pod_never_gets_a_read_write_once_pod_volume() {
    let report = with_volume("ReadWriteOncePod", "--workers 1");
    report.workload("web").on_one_node().rollout_sticks().otherwise(Yes);
}

#[test]
fn pods_that_are_kept_apart_cannot_share_a_read_write_once_volume() {
    let objects =
        [web_with("replicas: 2", &format!("{MOUNTS_DATA}, {APART}")), data_pvc("ReadWriteOnce")];
    Report::on(&objects, "--workers 3").workload("web").does_not_schedule();
}

/// The report on three workers, once every format has been seen to hold the note.
#[track_caller]
fn noted(objects: &[Value], note: &str) -> Report {
    for format in ["text", "json", "sarif", "github"] {
        lint(objects, &format!("--workers 3 -o {format}")).prints(&[note]);
    }
    Report::on(objects, "--workers 3")
}

#[test]
fn a_job_on_the_same_host_port_is_unchecked() {
    let job = manifest(
        "batch/v1 Job once",
        &format!("spec: {{template: {{spec: {{restartPolicy: Never, {HOST_PORT}}}}}}}"),
    );
    let report = noted(&[web_with("", HOST_PORT), job], "Job/once were not checked");
    report.workload("web").otherwise(Unchecked);
}

#[test]
fn a_rollout_with_a_pvc_that_is_not_in_the_input_is_unchecked() {
    let report = noted(&[web_with("", MOUNTS_DATA)], "PVC data was not checked");
    report.workload("web").has(Schedules, Yes).has(Drain, Yes).otherwise(Unchecked);
}

#[test]
fn a_drain_under_a_pdb_for_one_revision_is_unchecked() {
    let pdb = web_pdb("maxUnavailable: 1, selector: {matchLabels: {pod-template-hash: 5d8f7c}}");
    let report = noted(&[web_with("replicas: 2", ""), pdb], "picks single pods");
    report.workload("web").has(Drain, Unchecked).otherwise(Yes);
}

#[test]
fn a_namespace_selector_reads_the_namespaces_in_the_input() {
    let avoids_db =
        "affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{
        topologyKey: kubernetes.io/hostname,
        labelSelector: {matchLabels: {app: db}},
        namespaceSelector: {matchLabels: {team: x}}}]}}";
    let objects = [
        web_with("", avoids_db),
        merged(workload("Deployment", "db", "", ""), yaml("metadata: {namespace: data}")),
        manifest("v1 Namespace data", "metadata: {labels: {team: x}}"),
    ];
    let report = Report::on(&objects, "--workers 1");
    report.workload("web").does_not_schedule();
    report.workload("db").does_not_schedule();

    let without_the_namespace = Report::on(&objects[..2], "--workers 1");
    without_the_namespace.workload("web").on_one_node().otherwise(Unchecked);
    without_the_namespace.workload("db").on_one_node().passes();
}

#[test]
fn fifty_replicas_on_five_hundred_nodes_get_exact_answers() {
    let objects = [web_with("replicas: 50", APART), web_pdb("maxUnavailable: 10%")];
    Report::on(&objects, "--control-plane 3 --workers 497").workload("web").passes();
}

#[test]
fn fifty_replicas_on_fifty_nodes_have_no_node_to_surge_onto() {
    let web = web_with("replicas: 50, strategy: {rollingUpdate: {maxUnavailable: 0}}", APART);
    let report = Report::on(&[web], "--workers 50");
    report.workload("web").rollout_sticks().has(RolloutNodeDown, No).otherwise(Yes);
}
