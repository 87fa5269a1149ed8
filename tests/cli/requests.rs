//! Requests, against the nodes' allocatable and against quotas.
//! tests/measured/ holds the verdicts to a real scheduler.

use serde_json::{Value, json};

use crate::helpers::*;
use crate::verdicts::*;

/// Nodes in the input are the cluster.
fn on_nodes(count: usize, objects: &[Value]) -> Vec<Value> {
    let node = |number| {
        let name = format!("node-{number}");
        let allocatable = json!({"cpu": "1", "memory": "1Gi", "pods": "110"});
        json!({"apiVersion": "v1", "kind": "Node", "metadata": {"name": name, "labels": {"kubernetes.io/hostname": name}}, "status": {"allocatable": allocatable}})
    };
    (0..count).map(node).chain(objects.iter().cloned()).collect()
}

fn requesting(cpu: &str) -> Value {
    json!({"containers": [container("main", json!({"requests": {"cpu": cpu}}))]})
}

fn container(name: &str, resources: Value) -> Value {
    json!({"name": name, "image": "app:1", "resources": resources})
}

fn object(kind: &str, spec: Value) -> Value {
    json!({"apiVersion": "v1", "kind": kind, "metadata": {"name": "team"}, "spec": spec})
}

#[test]
fn a_pod_s_requests_are_summed_as_the_scheduler_sums_them() {
    let cpu = |name, amount: &str| container(name, json!({"requests": {"cpu": amount}}));
    let sidecar = merged(cpu("proxy", "300m"), json!({"restartPolicy": "Always"}));
    let cases = [
        ("containers add up", json!({"containers": [cpu("a", "300m"), cpu("b", "300m")]}), "600m"),
        (
            "an init container runs alone",
            json!({"initContainers": [cpu("a", "700m")], "containers": [cpu("b", "300m")]}),
            "700m",
        ),
        (
            "a sidecar stays",
            json!({"initContainers": [sidecar], "containers": [cpu("b", "500m")]}),
            "800m",
        ),
        (
            "a limit stands for a request",
            json!({"containers": [container("a", json!({"limits": {"cpu": "900m"}}))]}),
            "900m",
        ),
    ];
    for (name, pod, sum) in cases {
        let run = lint(&on_nodes(1, &[web(1, pod)]), "");
        assert!(
            run.stdout.contains(&format!("not enough cpu: the pod requests {sum}")),
            "{name}: {}",
            run.stdout
        );
    }
    let fitting = Report::on(&on_nodes(1, &[web(1, requesting("500m"))]), "");
    fitting.workload("web").on_one_node().passes();
}

/// One node of 1 CPU, on which `web` takes 800m while it surges.
fn beside(neighbour: Value) -> Report {
    Report::on(&on_nodes(1, &[web(1, requesting("400m")), neighbour]), "")
}

#[test]
fn a_daemon_set_takes_from_every_node() {
    let agent = merged(deployment("agent", yaml(""), requesting("300m")), yaml("kind: DaemonSet"));
    let report = beside(agent);
    report.workload("web").on_one_node().rollout_sticks().otherwise(Yes);
    let agent = report.workload("agent").on_one_node();
    agent.has(Drain, NotApplicable).has(RolloutKeepsServing, No).otherwise(Yes);
}

#[test]
fn a_pod_takes_from_its_node_until_it_finishes() {
    let pod = |phase: &str| {
        let spec = merged(requesting("300m"), yaml("nodeName: node-0"));
        merged(object("Pod", spec), yaml(&format!("status: {{phase: {phase}}}")))
    };
    beside(pod("Running")).workload("web").on_one_node().rollout_sticks().otherwise(Yes);
    beside(pod("Succeeded")).workload("web").on_one_node().passes();
}

#[test]
fn a_quota_counts_the_defaults_of_a_limit_range() {
    let quota = object("ResourceQuota", json!({"hard": {"requests.cpu": "1"}}));
    let defaults = object(
        "LimitRange",
        json!({"limits": [{"type": "Container", "defaultRequest": {"cpu": "500m"}}]}),
    );
    lint(&[web(2, json!({})), quota.clone()], "")
        .exits(1)
        .prints(&["error[unschedulable]", "every container must set that"]);
    lint(&[web(2, json!({})), quota, defaults], "").exits(1).prints(&[
        "error[rollout-stuck]",
        "requests.cpu is limited to 1, 1 is used, and it needs 500m",
    ]);
}

#[test]
fn a_topology_says_once_that_room_was_not_checked() {
    let objects = [web(1, requesting("64")), deployment("api", json!({}), requesting("64"))];
    let run = lint(&objects, "--topology all").exits(0);
    assert_eq!(run.stdout.matches("--nodes would check it").count(), 1);
    lint(&on_nodes(1, &objects), "").exits(1).hides("room on the nodes was not checked");
}

/// Thirty Deployments whose pods each need a node to themselves.
fn crowd() -> Vec<Value> {
    let mut apart = avoiding("");
    let terms =
        &mut apart["affinity"]["podAntiAffinity"]["requiredDuringSchedulingIgnoredDuringExecution"];
    terms[0]["labelSelector"] = json!({});
    Vec::from_iter(
        (0..30).map(|number| deployment(&format!("app-{number}"), json!({}), apart.clone())),
    )
}

#[test]
fn what_is_given_up_on_fails_a_strict_run() {
    lint(&crowd(), "--workers 40").exits(0).prints(&["warning[not-checked]"]);
    lint(&crowd(), "--workers 40 --strict").exits(1);
}

#[test]
fn a_plain_failure_is_found_among_many_workloads() {
    lint(&crowd()[..8], "--workers 6").exits(1).prints(&["error[unschedulable]"]);
}
