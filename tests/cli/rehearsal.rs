//! The rehearsed upgrade of a running cluster's nodes, and the report on a whole cluster.

use std::path::Path;

use serde_json::{Value, json};

use crate::helpers::*;

/// A Deployment with a budget, and a ready pod of it on each of these nodes.
fn running(name: &str, cpu: &str, limit: &str, nodes: &[usize], pod: &str) -> Vec<Value> {
    let spec = format!(
        "containers: [{{name: a, image: a, resources: {{requests: {{cpu: {cpu}}}}}}}], {pod}"
    );
    let mut objects = vec![
        workload("Deployment", name, &format!("replicas: {}", nodes.len()), &spec),
        budget(name, yaml(limit)),
    ];
    for (number, node) in nodes.iter().enumerate() {
        let owner = format!("{{apiVersion: apps/v1, kind: ReplicaSet, name: {name}-h, uid: u}}");
        let fields = format!(
            "metadata: {{labels: {{app: {name}, pod-template-hash: h}}, ownerReferences: [{owner}]}}, spec: {{nodeName: n{node}, {spec}}}, \
            status: {{phase: Running, conditions: [{{type: Ready, status: 'True'}}]}}"
        );
        objects.push(manifest(&format!("v1 Pod {name}-h-{number}"), &fields));
    }
    objects
}

const ONE: &str = "maxUnavailable: 1";

/// The figures in docs/contributing/evidence.md are those asserted at the end.
#[test]
fn no_measured_upgrade_is_contradicted() {
    let (mut same, mut depends) = (0, 0);
    for entry in
        Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/measured/clusters").read_dir().unwrap()
    {
        let folder = entry.unwrap().path();
        let read = |name| std::fs::read_to_string(folder.join(name)).unwrap();
        let (measured, sandbox): (Value, _) =
            (serde_json::from_str(&read("measured.json")).unwrap(), Sandbox::new());
        sandbox.write("dump.yaml", read("dump.yaml"));
        for method in ["in-place", "replace"] {
            let report = Report(
                sandbox.run(&format!("lint dump.yaml --node-upgrade {method} -o json")).json(),
            );
            let (ours, run) = (&report.0["node_upgrade"], &measured[method][0]);
            if ours["ends"] == "depends" {
                depends += 1;
            } else {
                assert_eq!(
                    (&ours["ends"], &ours["stuck"]["node"]),
                    (&run["ends"], &run["stuck"]["node"]),
                    "{folder:?} {method}"
                );
                same += 1;
            }
            for pod in run["stuck"]["refused"].as_array().into_iter().flatten() {
                let name = pod["workload"].as_str().unwrap().split_once('/').unwrap().1;
                assert_ne!(report.workload(name)["drain"], true, "{folder:?} {method} {name}");
            }
        }
    }
    assert_eq!((same, depends), (38, 2));
}

#[test]
fn a_neighbours_evicted_pod_can_take_the_last_free_node() {
    let objects = [
        nodes_in("ab"),
        running("api", "2", ONE, &[0], ""),
        running("web", "1", ONE, &[0, 0, 1, 1], ""),
    ]
    .concat();
    let report = Report::on(&objects, "");
    let upgrade = &report.0["node_upgrade"];
    assert_eq!(upgrade["stuck"], json!({"node": "n0", "workloads": ["Deployment/default/web"]}));
    assert_eq!(upgrade["remedy"], json!(["add a node like n0 in a"]));
    assert_ne!(report.workload("web")["drain"], true);
    report.finds("drain-blocked", &["Deployment/web"]);
    assert_eq!(Report::on(&objects, "--node-upgrade replace").0["node_upgrade"]["ends"], true);
}

#[test]
fn a_pod_of_higher_priority_preempts_its_way_through() {
    for (priority, ends) in [(0, false), (10, true)] {
        let mut filler = running("filler", "4", ONE, &[1], "");
        filler.remove(1);
        let objects = [
            nodes_in("aa"),
            filler,
            running("web", "2", ONE, &[0, 0], &format!("priority: {priority}")),
        ]
        .concat();
        assert_eq!(
            Report::on(&objects, "").0["node_upgrade"]["stuck"].is_null(),
            ends,
            "{priority}"
        );
    }
}

#[test]
fn what_is_not_known_about_a_guarded_pod_is_no_yes() {
    let objects =
        [nodes_in("aa"), running("web", "1", ONE, &[0, 1], "schedulerName: other")].concat();
    assert_eq!(Report::on(&objects, "").0["node_upgrade"]["ends"], Value::Null);
    run("lint standard --node-upgrade replace").refuses(&["needs a running cluster"]);
}

#[test]
fn a_few_nodes_stand_for_a_large_cluster_only_while_a_pod_surely_finds_one() {
    let apart = avoiding("web").to_string();
    let apart = &apart[1..apart.len() - 1];
    for (zones, rollout) in [("abc", true), ("ab", false)] {
        let pod = apart.replace("kubernetes.io/hostname", "topology.kubernetes.io/zone");
        let objects =
            [nodes_in(&zones.repeat(40)), running("web", "1", ONE, &[0, 1], &pod)].concat();
        assert_eq!(Report::on(&objects, "").workload("web")["rollout"], rollout, "{zones}");
    }
}

#[test]
fn the_report_on_a_cluster_is_short() {
    let apps = (0..60)
        .flat_map(|it| running(&format!("app-{it}"), "100m", "minAvailable: 1", &[it % 20], ""));
    let sandbox = Sandbox::new();
    sandbox.write_objects("dump.yaml", &[nodes_in(&"ab".repeat(10)), apps.collect()].concat());
    let whole = sandbox.run("lint dump.yaml").exits(1).stdout;
    assert!(
        whole.lines().nth(1).unwrap().starts_with("Upgrading the nodes in place gets stuck"),
        "{whole}"
    );
    assert!(
        whole.lines().count() < 150 && whole.matches("error[drain-blocked]").count() == 1,
        "{whole}"
    );
}

#[test]
fn the_report_on_a_cluster_can_be_narrowed() {
    let apps = (0..60)
        .flat_map(|it| running(&format!("app-{it}"), "100m", "minAvailable: 1", &[it % 20], ""));
    let sandbox = Sandbox::new();
    sandbox.write_objects("dump.yaml", &[nodes_in(&"ab".repeat(10)), apps.collect()].concat());
    let narrowed = sandbox
        .run("lint dump.yaml --only app-37")
        .exits(1)
        .prints(&["error[drain-blocked]: Deployment/app-37"]);
    narrowed.prints(&["Node/n17", "2 errors"]);
    sandbox.run("lint dump.yaml --only nothing").refuses(&["names no namespace or workload"]);
}

#[test]
fn an_autoscaled_workload_loses_pods_out_of_those_that_run() {
    let node = |number| manifest(&format!("v1 Node n{number}"), "");
    let mut objects = running("web", "1", ONE, &[0, 1, 2], "");
    objects.extend((0..3).map(node).chain([autoscaler("web", 2, 5)]));
    let sandbox = Sandbox::new();
    sandbox.write_objects("dump.yaml", &objects).run("lint dump.yaml").prints(&["2 of 3"]);
}

#[test]
fn the_page_gives_each_refused_pod_its_own_reason() {
    let objects = [
        nodes_in("ab"),
        running("api", "1m", "minAvailable: 1", &[0], ""),
        running("web", "1m", "minAvailable: 2", &[0, 0], ""),
    ];
    let dump = json!({"apiVersion": "v1", "kind": "List", "items": objects.concat()});
    let page = Sandbox::new()
        .write("dump.json", dump.to_string())
        .run("lint dump.json --skip drain-blocked -o html")
        .exits(1)
        .stdout;
    let page = page.replace("&quot;", "\"").replace("&#x2f;", "/");
    for (pod, pdb) in [("api-h-0", "api"), ("web-h-0", "web")] {
        let (_, step) = page.split_once(&format!("[\"default/{pod}\",")).unwrap();
        let (reason, _) = step.split_once(" (minAvailable").unwrap();
        assert!(reason.ends_with(&format!("/{pdb}")), "{pod}: {reason}");
    }
}
