//! Deriving topologies from every kind of description.

use serde_json::{Value, json};

use crate::helpers::*;

fn summary(run: Run) -> String {
    let found = run.json();
    format!(
        "{} {} {}",
        found["controlPlaneTopology"], found["infrastructureTopology"], found["mastersSchedulable"]
    )
    .replace('"', "")
}

fn from_file(flag: &str, content: &str) -> Run {
    Sandbox::new().write("f.yaml", content).run(&format!("topology -o json --{flag} f.yaml"))
}

#[test]
fn counts_give_both_topologies() {
    let cases = [
        ("--control-plane 3 --workers 3", "HighlyAvailable HighlyAvailable false"),
        ("--control-plane 3", "HighlyAvailable HighlyAvailable true"),
        ("--control-plane 3 --workers 1", "HighlyAvailable HighlyAvailable true"),
        (
            "--control-plane 3 --workers 1 --control-plane-schedulable=false",
            "HighlyAvailable SingleReplica false",
        ),
        ("--control-plane 2", "DualReplica HighlyAvailable true"),
        ("--control-plane 2 --arbiters 1", "HighlyAvailableArbiter HighlyAvailable true"),
        ("--control-plane 1", "SingleReplica SingleReplica true"),
        ("--control-plane 1 --workers 1", "SingleReplica HighlyAvailable true"),
        ("--workers 1", "External SingleReplica false"),
        ("--topology highly-available-ARBITER", "HighlyAvailableArbiter HighlyAvailable true"),
        ("--topology sno", "SingleReplica SingleReplica true"),
    ];
    for (flags, expected) in cases {
        assert_eq!(summary(run(&format!("topology -o json {flags}"))), expected, "{flags}");
    }
    run("topology --control-plane 3 --workers 1")
        .prints(&["OpenShift 4.21", "--control-plane-schedulable=false"]);
}

#[test]
fn impossible_shapes_are_refused() {
    let cases = [
        ("", "needs a cluster"),
        ("--workers 0", "no nodes"),
        ("--control-plane 1 --arbiters 1", "at least two control-plane nodes"),
        ("--control-plane 3 --control-plane-schedulable=false", "no node can run"),
        ("--workers 99999999999", "limit of 5000"),
        ("--topology ha --workers 1", "cannot be used with"),
    ];
    for (flags, message) in cases {
        run(&format!("topology {flags}")).refuses(&[message]);
    }
}

#[test]
fn an_install_config_gives_only_its_counts() {
    let config = |pools: &str| {
        from_file(
            "install-config",
            &format!("pullSecret: '{{\"auths\": \"hunter2\"}}'\nbaseDomain: example.com\n{pools}"),
        )
        .hides("hunter")
    };
    assert_eq!(summary(config("")), "HighlyAvailable HighlyAvailable false");
    assert_eq!(
        summary(config("controlPlane: {replicas: 1}\ncompute: [{replicas: 0}]")),
        "SingleReplica SingleReplica true"
    );
    assert_eq!(
        summary(config(
            "controlPlane: {replicas: 2}\narbiter: {replicas: 1}\ncompute: [{replicas: 0}]"
        )),
        "HighlyAvailableArbiter HighlyAvailable true"
    );
    config("controlPlane: {replicas: hunter2}").refuses(&["f.yaml:3"]);
    from_file("install-config", "pullSecret: {\"auths\": \"hunter2\"")
        .refuses(&["f.yaml:1"])
        .hides("hunter");
}

#[test]
fn an_infrastructure_object_is_taken_at_its_word() {
    for control_plane in
        ["HighlyAvailable", "HighlyAvailableArbiter", "DualReplica", "SingleReplica", "External"]
    {
        for infrastructure in ["HighlyAvailable", "SingleReplica"] {
            let status = json!({"controlPlaneTopology": control_plane, "infrastructureTopology": infrastructure});
            let object = json!({"apiVersion": "config.openshift.io/v1", "kind": "Infrastructure", "metadata": {"name": "cluster"}, "status": status});
            assert!(
                summary(from_file("infrastructure", &object.to_string()))
                    .starts_with(&format!("{control_plane} {infrastructure} "))
            );
        }
    }
}

#[test]
fn real_nodes_go_by_their_taints() {
    let node = |name: &str, role: &str, spec: Value| json!({"apiVersion": "v1", "kind": "Node", "metadata": {"name": name, "labels": {format!("node-role.kubernetes.io/{role}"): ""}}, "spec": spec});
    let nodes = |master: Value| {
        let items =
            [node("a", "master", master), node("b", "worker", json!({"unschedulable": true}))];
        summary(from_file(
            "nodes",
            &json!({"apiVersion": "v1", "kind": "List", "items": items}).to_string(),
        ))
    };
    assert_eq!(nodes(json!({})), "SingleReplica HighlyAvailable true");
    assert_eq!(
        nodes(
            json!({"taints": [{"key": "node-role.kubernetes.io/master", "effect": "NoSchedule"}]})
        ),
        "SingleReplica SingleReplica false"
    );
    from_file("nodes", "").refuses(&["kubectl get nodes"]);
}

#[test]
fn a_shape_picks_the_overlay_of_the_topology_that_the_chart_follows() {
    let replicas = |sandbox: &Sandbox| {
        of_kind(&sandbox.run("render --control-plane 1 --workers 2").objects(), "Deployment")[0]["spec"]["replicas"].clone()
    };
    let sandbox = Sandbox::new();
    assert_eq!(replicas(&sandbox), 1);
    assert_eq!(
        replicas(
            sandbox.write("topochart.yaml", "extends: olmv1\nfollows: infrastructureTopology")
        ),
        2
    );
}
