//! Dumps of a running cluster. `rig/tests/test_eviction.py` and `test_upgrade_live.py` hold the same
//! rules to a real control plane, which is where the statuses here were seen.

use serde_json::{Value, json};

use crate::helpers::*;
use crate::verdicts::*;

fn node(name: &str) -> Value {
    let status = json!({"allocatable": {"cpu": "4", "memory": "8Gi", "pods": "110"}});
    let metadata = json!({"name": name, "labels": {"kubernetes.io/hostname": name}});
    json!({"apiVersion": "v1", "kind": "Node", "metadata": metadata, "status": status})
}

/// A ready pod labelled `app: web`, with no owner.
fn pod(name: &str, node: &str) -> Value {
    json!({
        "apiVersion": "v1", "kind": "Pod", "metadata": {"name": name, "labels": {"app": "web"}},
        "spec": {"nodeName": node, "containers": [{"name": "main", "image": "app:1"}]},
        "status": {"phase": "Running", "conditions": [{"type": "Ready", "status": "True"}]},
    })
}

fn unready(pod: Value) -> Value {
    merged(pod, json!({"status": {"conditions": [{"type": "Ready", "status": "False"}]}}))
}

fn owned_by(kind: &str, name: &str, pod: Value) -> Value {
    let owner = json!({"apiVersion": "apps/v1", "kind": kind, "name": name, "uid": "1", "controller": true});
    merged(pod, json!({"metadata": {"ownerReferences": [owner]}}))
}

fn of_web(pod: Value) -> Value {
    let hash = json!({"metadata": {"labels": {"pod-template-hash": "7d4"}}});
    owned_by("ReplicaSet", "web-7d4", merged(pod, hash))
}

fn with_status(budget: Value, status: Value) -> Value {
    merged(budget, json!({"metadata": {"uid": "2", "generation": 1}, "status": status}))
}

/// A budget over `expected` pods that has a `minAvailable`, as its controller leaves it.
fn counted(required: u32, healthy: u32, expected: u32) -> Value {
    let status = json!({
        "observedGeneration": 1, "expectedPods": expected, "desiredHealthy": required,
        "currentHealthy": healthy, "disruptionsAllowed": healthy.saturating_sub(required),
    });
    with_status(budget("web", json!({"minAvailable": required})), status)
}

fn never_counted() -> Value {
    let message = "brokers.example.com does not implement the scale subresource";
    let condition = json!({"type": "DisruptionAllowed", "status": "False", "reason": "SyncFailed", "message": message});
    let status = json!({"expectedPods": 0, "desiredHealthy": 0, "currentHealthy": 0, "disruptionsAllowed": 0, "conditions": [condition]});
    with_status(budget("web", json!({"maxUnavailable": 1})), status)
}

fn on_two_nodes(objects: &[Value]) -> Vec<Value> {
    [&[node("a"), node("b")], objects].concat()
}

/// The pods that block a drain, as in `a/web-0 b/web-1`.
fn blocked(objects: &[Value]) -> String {
    let report = lint(&on_two_nodes(objects), "-o json").json();
    let mut pods = Vec::new();
    for node in report["blocked_nodes"].as_array().unwrap() {
        for pod in node["pods"].as_array().unwrap() {
            let [node, pod] = [node, pod].map(|it| it["name"].as_str().unwrap());
            pods.push(format!("{node}/{pod}"));
        }
    }
    pods.join(" ")
}

#[test]
fn a_ready_pod_goes_only_if_its_budget_has_room() {
    assert_eq!(blocked(&[pod("web-0", "a"), counted(1, 1, 1)]), "a/web-0");
    assert_eq!(blocked(&[pod("web-0", "a"), pod("web-1", "b"), counted(1, 2, 2)]), "");
}

#[test]
fn an_unready_pod_goes_if_the_budget_is_met_or_its_policy_allows() {
    let under = |budget| blocked(&[pod("web-0", "a"), unready(pod("web-1", "b")), budget]);
    let always = json!({"unhealthyPodEvictionPolicy": "AlwaysAllow"});
    assert_eq!(under(counted(1, 1, 2)), "a/web-0");
    assert_eq!(under(counted(2, 1, 2)), "a/web-0 b/web-1");
    assert_eq!(under(with_spec(counted(2, 1, 2), always)), "a/web-0");
    assert_eq!(blocked(&[unready(pod("web-0", "a")), counted(0, 0, 1)]), "a/web-0");
}

#[test]
fn no_budget_holds_a_pod_that_is_not_running_or_that_a_drain_leaves() {
    let mirror = json!({"metadata": {"annotations": {"kubernetes.io/config.mirror": "0"}}});
    let going = json!({"metadata": {"deletionTimestamp": "2025-01-01T00:00:00Z"}});
    let phases = ["Pending", "Succeeded", "Failed"].map(|it| json!({"status": {"phase": it}}));
    for change in phases.into_iter().chain([mirror, going]) {
        let pods = [merged(pod("web-0", "a"), change), pod("web-1", "b"), counted(2, 1, 2)];
        assert_eq!(blocked(&pods), "b/web-1");
    }
    assert_eq!(blocked(&[owned_by("DaemonSet", "web", pod("web-0", "a")), counted(1, 1, 1)]), "");
}

#[test]
fn two_budgets_with_room_still_hold_a_pod() {
    let second = merged(counted(0, 1, 1), json!({"metadata": {"name": "second"}}));
    assert_eq!(blocked(&[pod("web-0", "a"), counted(0, 1, 1), second]), "a/web-0");
}

#[test]
fn a_budget_that_cannot_count_an_operators_pods_holds_them_all() {
    let broker = |pod| owned_by("Broker", "web", pod);
    let pods = [pod("web-0", "a"), pod("web-1", "b"), unready(pod("web-2", "b"))].map(broker);
    let objects = [&pods[..], &[never_counted()]].concat();
    assert_eq!(blocked(&objects), "a/web-0 b/web-1 b/web-2");
    let advice = ["does not implement the scale subresource", "a whole number in minAvailable"];
    lint(&on_two_nodes(&objects), "").exits(1).prints(&advice);
    lint(&on_two_nodes(&[never_counted()]), "").exits(1).prints(&advice);
}

#[test]
fn a_relative_limit_holds_pods_that_have_no_owner() {
    let objects =
        [pod("web-0", "a"), pod("web-1", "b"), budget("web", json!({"maxUnavailable": 1}))];
    assert_eq!(blocked(&objects), "a/web-0 b/web-1");
    lint(&on_two_nodes(&objects), "").prints(&["have no owner"]);
}

#[test]
fn a_status_from_before_the_latest_spec_allows_nothing() {
    let edited = merged(counted(0, 1, 1), json!({"metadata": {"generation": 2}}));
    assert_eq!(blocked(&[pod("web-0", "a"), edited]), "a/web-0");
}

#[test]
fn without_pods_a_daemon_sets_budget_is_still_no_obstacle() {
    let agent = merged(deployment("web", json!({}), json!({})), json!({"kind": "DaemonSet"}));
    lint(&on_two_nodes(&[agent, counted(2, 2, 2)]), "").exits(0);
    lint(&on_two_nodes(&[counted(2, 2, 2)]), "").exits(1).prints(&["drain-blocked-now"]);
}

#[test]
fn the_help_fits_the_cause() {
    let help = |objects: &[Value]| lint(&on_two_nodes(objects), "").exits(1);
    let pods = [pod("web-0", "a"), unready(pod("web-1", "b"))];
    help(&[&pods[..], &[counted(1, 1, 2)]].concat()).prints(&["first make the pods"]);
    // Here the budget would refuse even with every pod ready.
    help(&[&pods[..], &[counted(2, 1, 2)]].concat()).hides("first make the pods");

    let lost = json!({"status": {"conditions": [{"type": "Ready", "status": "Unknown"}]}});
    let stranded = [merged(node("c"), lost), unready(pod("web-0", "c")), counted(1, 0, 1)];
    help(&stranded).prints(&["bring the node back"]);
}

/// The report on applying `new` over `old`, which has a pod on each node.
fn applied(old: Value, new: Value, neighbours: &[Value]) -> Report {
    let pod_spec = json!({"spec": old["spec"]["template"]["spec"]});
    let running = |name, node| merged(of_web(pod(name, node)), pod_spec.clone());
    let old = merged(old, json!({"metadata": {"uid": "3"}}));
    let dump = [&[old, running("web-0", "a"), running("web-1", "b")], neighbours].concat();
    let sandbox = Sandbox::new();
    sandbox.write_objects("dump.yaml", &on_two_nodes(&dump)).write_objects("new.yaml", &[new]);
    Report(sandbox.run("lint new.yaml --from dump.yaml -o json").json())
}

fn upgrade(old: Value, neighbours: &[Value]) -> Report {
    let mut new = old.clone();
    new["spec"]["template"]["spec"]["containers"][0]["image"] = json!("app:2");
    applied(old, new, neighbours)
}

#[test]
fn an_upgrade_meets_what_runs_on_the_cluster() {
    let wanting = |cpu| json!({"containers": [{"name": "main", "image": "app:1", "resources": {"requests": {"cpu": cpu}}}]});
    let tenant = |node| {
        let elsewhere = json!({"metadata": {"namespace": "other"}, "spec": wanting("2500m")});
        merged(pod(node, node), elsewhere)
    };
    let quota = json!({"apiVersion": "v1", "kind": "ResourceQuota", "metadata": {"name": "pods"}, "spec": {"hard": {"pods": "2"}}});
    upgrade(web(2, wanting("1")), &[tenant("a")]).workload("web").upgrade_is(Yes);
    upgrade(web(2, wanting("1")), &[tenant("a"), tenant("b")]).workload("web").upgrade_sticks();
    upgrade(web(2, avoiding("web")), &[]).workload("web").upgrade_sticks();
    upgrade(web(2, json!({})), &[quota]).workload("web").upgrade_sticks();
}

#[test]
fn the_mark_of_an_earlier_restart_is_no_change() {
    let crowded = web(2, avoiding("web"));
    let marked = |key: &str, value: &str| {
        with_spec(crowded.clone(), json!({"template": {"metadata": {"annotations": {key: value}}}}))
    };
    let restarted = |at| marked("kubectl.kubernetes.io/restartedAt", at);
    applied(restarted("noon"), crowded.clone(), &[]).workload("web").upgrade_is(Yes);
    applied(restarted("noon"), restarted("night"), &[]).workload("web").upgrade_sticks();
    applied(marked("checksum", "1"), crowded.clone(), &[]).workload("web").upgrade_sticks();
}

#[test]
fn an_upgrade_over_an_unfinished_rollout_is_not_checked() {
    let crowded = web(2, avoiding("web"));
    let with_updated = |updated: u32, pods: u32| {
        let status = json!({"observedGeneration": 2, "replicas": pods, "updatedReplicas": updated});
        merged(crowded.clone(), json!({"status": status}))
    };
    applied(with_updated(2, 2), crowded.clone(), &[]).workload("web").upgrade_is(Yes);
    applied(with_updated(1, 3), crowded.clone(), &[]).workload("web").upgrade_is(Unchecked);
    upgrade(with_updated(1, 3), &[]).workload("web").upgrade_is(Unchecked);
}

/// A StatefulSet on a cluster, whose pods are ready or not as listed.
fn stateful_dump(spec: &str, ready: &[bool]) -> Vec<Value> {
    let set = workload("StatefulSet", "web", &format!("replicas: {}, {spec}", ready.len()), "");
    let mut objects =
        vec![merged(set, yaml("metadata: {uid: u}, status: {updateRevision: web-2}"))];
    for (ordinal, &is_ready) in ready.iter().enumerate() {
        let pod =
            owned_by("StatefulSet", "web", pod(&format!("web-{ordinal}"), ["a", "b"][ordinal % 2]));
        let pod = merged(pod, yaml("metadata: {labels: {controller-revision-hash: web-1}}"));
        objects.push(if is_ready { pod } else { unready(pod) });
    }
    on_two_nodes(&objects)
}

fn fixed_over(spec: &str, ready: &[bool]) -> Report {
    let spec_of_new = format!("replicas: {}, {spec}", ready.len());
    let new =
        workload("StatefulSet", "web", &spec_of_new, "containers: [{name: main, image: 'app:2'}]");
    Report::on_upgrade(&stateful_dump(spec, ready), &[new], "")
}

#[test]
fn a_stateful_set_replaces_no_pod_while_one_is_not_ready() {
    let report = fixed_over("", &[true, false]);
    report.finds("upgrade-stuck", &["error", "kubectl delete pod -n default web-1"]);
    report.workload("web").upgrade_sticks();
}

#[test]
fn a_parallel_stateful_set_replaces_a_pod_that_is_not_ready() {
    fixed_over("podManagementPolicy: Parallel", &[false, true])
        .workload("web")
        .has(Upgrade, Yes)
        .has(UpgradeKeepsServing, No);
}

#[test]
fn an_upgrade_is_not_blamed_for_pods_that_are_down_already() {
    let report = fixed_over("podManagementPolicy: Parallel", &[false, false]);
    report.finds_no("upgrade-outage").workload("web").has(Upgrade, Yes);
}

#[test]
fn a_drain_deploys_the_revision_that_waits_under_on_delete() {
    lint(&stateful_dump("updateStrategy: {type: OnDelete}", &[true]), "")
        .prints(&["a drain deploys the new revision web-2", "web-0"]);
}
