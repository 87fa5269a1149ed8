//! What `patch` must never do to a workload or a file.

use serde_json::{Value, json};

use crate::helpers::*;
use crate::patch::patch;

fn web(replicas: u32, pod: Value) -> Value {
    deployment("web", json!({"replicas": replicas}), pod)
}

fn host_port() -> Value {
    json!({"containers": [{"name": "main", "image": "app:1", "ports": [{"containerPort": 80, "hostPort": 80}]}]})
}

fn rolling(surge: u32, unavailable: u32) -> Value {
    json!({"rollingUpdate": {"maxSurge": surge, "maxUnavailable": unavailable}})
}

#[test]
fn pods_that_exclude_each_other_get_a_strategy_that_needs_no_spare_node() {
    for pod in [host_port(), avoiding("web")] {
        let sandbox = Sandbox::new();
        let run = patch(&sandbox, &[web(1, pod)], "--topology DualReplica");
        let spec = &run.objects()[0]["spec"];
        assert_eq!(spec["replicas"], 2);
        assert_eq!(spec["strategy"]["rollingUpdate"], rolling(0, 1)["rollingUpdate"]);
        sandbox.run("lint in.yaml --topology DualReplica").exits(0);
    }
}

#[test]
fn a_single_replica_keeps_serving_through_its_rollout() {
    let two = deployment("web", json!({"replicas": 2, "strategy": rolling(0, 1)}), json!({}));
    let spec = &patch(&Sandbox::new(), &[two], "--topology sno").objects()[0]["spec"];
    assert_eq!((&spec["replicas"], &spec["strategy"]), (&json!(1), &rolling(1, 0)));
}

#[test]
fn only_what_no_strategy_can_save_is_left_unscaled() {
    // Its pods must share a node, so with a budget that node could never be drained.
    let terms = &avoiding("web")["affinity"]["podAntiAffinity"];
    let together = web(1, json!({"affinity": {"podAffinity": terms}}));
    let objects = [together.clone(), deployment("api", json!({"replicas": 1}), json!({}))];
    let run = patch(&Sandbox::new(), &objects, "--topology ha --all");
    let result = run.says(&["Deployment/web is left as it is", "drain verdict"]).objects();
    assert_eq!((&result[0], &result[1]["spec"]["replicas"]), (&together, &json!(2)));
}

#[test]
fn a_neighbour_is_not_crowded_out() {
    let database = merged(
        deployment("db", json!({"replicas": 1}), avoiding("web")),
        json!({"kind": "StatefulSet"}),
    );
    let objects = [
        deployment("web", json!({"replicas": 1, "strategy": rolling(0, 1)}), host_port()),
        database,
    ];
    let run = patch(&Sandbox::new(), &objects, "--topology DualReplica");
    assert_eq!(run.says(&["is left as it is"]).objects(), objects);
}

/// Every mix of these, on every topology.
#[test]
fn a_topology_alone_never_turns_a_yes_into_a_failure() {
    let mut objects = Vec::new();
    for replicas in 1..=3 {
        for strategy in [json!({}), rolling(0, 1), rolling(1, 0), json!({"type": "Recreate"})] {
            for rule in ["none", "port", "apart"] {
                let name = format!("app-{}", objects.len());
                let port = json!([{"containerPort": 80, "hostPort": 1000 + objects.len()}]);
                let pod = match rule {
                    "port" => {
                        json!({"containers": [{"name": "main", "image": "app:1", "ports": port}]})
                    }
                    "apart" => avoiding(&name),
                    _ => json!({}),
                };
                objects.push(deployment(
                    &name,
                    json!({"replicas": replicas, "strategy": strategy}),
                    pod,
                ));
            }
        }
    }
    let sandbox = Sandbox::new();
    sandbox.write_objects("a.yaml", &objects);
    for topology in ["ha", "HighlyAvailableArbiter", "DualReplica", "sno", "External"] {
        let before = sandbox.run(&format!("preview a.yaml --topology {topology} -o json")).json();
        let after = sandbox.run(&format!("preview a.yaml@{topology} --all -o json")).json();
        assert_ne!(before, after);
        for index in 0..objects.len() {
            for question in
                ["schedules", "drain", "rollout", "rollout_keeps_serving", "rollout_node_down"]
            {
                let [old, new] = [&before, &after].map(|rows| rows[index].get(question).unwrap());
                let got_worse = *old == true && (*new == false || *new == "depends");
                assert!(!got_worse, "{question} on {topology} of {}", objects[index]);
            }
        }
    }
}

#[test]
fn the_nodes_that_a_workload_tolerates_count_even_while_they_are_cordoned() {
    let node = |name: &str, cordoned: bool| {
        json!({
            "apiVersion": "v1", "kind": "Node", "metadata": {"name": name, "labels": {"kubernetes.io/hostname": name}},
            "spec": {"unschedulable": cordoned, "taints": [{"key": "dedicated", "effect": "NoSchedule"}]},
        })
    };
    for tolerations in [json!([{"key": "dedicated", "operator": "Exists"}]), json!([])] {
        let sandbox = Sandbox::new();
        sandbox.write_objects("nodes.yaml", &[node("a", false), node("b", true)]);
        let objects = [
            web(2, json!({"tolerations": tolerations})),
            budget("web", json!({"minAvailable": 1})),
        ];
        let result = patch(&sandbox, &objects, "--nodes nodes.yaml").objects();
        assert_eq!((&result[0]["spec"]["replicas"], &result[1]), (&json!(2), &objects[1]));
    }
}

#[test]
fn only_installed_deployments_are_patched() {
    let hook = json!({"metadata": {"annotations": {"helm.sh/hook": "pre-install"}}});
    let hook = merged(deployment("migrate", json!({"replicas": 1}), json!({})), hook);
    let fragment = json!({"apiVersion": "apps/v1", "kind": "Deployment", "metadata": {"name": "other"}, "spec": {"paused": false}});
    let result = patch(
        &Sandbox::new(),
        &[hook.clone(), fragment.clone(), web(1, json!({}))],
        "--topology ha",
    )
    .objects();
    assert_eq!(result[..2], [hook, fragment]);
    assert_eq!((&result[2]["spec"]["replicas"], result.len()), (&json!(2), 4));
}

#[test]
fn a_folder_whose_kustomization_patches_it_is_not_edited() {
    let sandbox = Sandbox::new();
    sandbox.write_objects("k/base/web.yaml", &[web(1, json!({}))]).write("chart/Chart.yaml", "");
    sandbox.write(
        "k/prod/kustomization.yaml",
        "resources: [../base]\nreplicas: [{name: web, count: 1}]",
    );
    sandbox
        .run("patch k --topology ha -i")
        .refuses(&["k/prod/kustomization.yaml", "name the file"]);
    sandbox.run("patch chart --topology ha -i").refuses(&["Helm chart"]);
    sandbox.write("k/prod/kustomization.yaml", "resources: [../base]");
    sandbox.run("patch k/prod --topology ha -i").refuses(&["outside the folder"]);
    sandbox.write_objects("k/prod/whole.yaml", &[web(1, json!({}))]);
    sandbox.write("k/prod/kustomization.yaml", "patches: [{path: whole.yaml}]");
    sandbox.run("patch k/prod/whole.yaml --topology ha -i").refuses(&["as a patch"]);
    sandbox.run("patch k/base/web.yaml --topology ha -i").exits(0);
}

/// A finding with a safe fix.
fn over_guarded() -> [Value; 2] {
    [web(2, json!({})), budget("web", json!({"minAvailable": 2}))]
}

#[test]
fn a_base_whose_availability_an_overlay_patches_is_not_fixed() {
    let sandbox = Sandbox::new();
    let before = sandbox.write_objects("k/base/a.yaml", &over_guarded()).read("k/base/a.yaml");
    sandbox
        .write("k/base/kustomization.yaml", "resources: [a.yaml]")
        .write(
            "k/envs/prod/kustomization.yaml",
            "resources: [../../base]\ncomponents: [../../part]",
        )
        .write("k/part/kustomization.yaml", "kind: Component\npatches: [{path: patch.yaml}]")
        .write("k/part/patch.yaml", "[{op: replace, path: /spec/minAvailable, value: 1}]");
    let fix = || sandbox.run("lint k/base/a.yaml --topology ha --fix");
    fix().exits(1).says(&["no file changed", "k/part/kustomization.yaml patches", "to fix"]);
    assert_eq!(sandbox.read("k/base/a.yaml"), before);
    sandbox
        .run("patch k/base/a.yaml --replicas 2 -i")
        .exits(0)
        .says(&["kustomization.yaml patches"]);

    sandbox.write("k/part/patch.yaml", "[{op: add, path: /metadata/labels, value: {}}]");
    fix().exits(0).says(&["fixed k/base/a.yaml"]);
}

#[test]
fn a_file_that_is_not_ours_to_edit_is_not_fixed() {
    let sandbox = Sandbox::new();
    let body = sandbox.write_objects("a.yaml", &over_guarded()).read("a.yaml");
    sandbox.write("k/kustomization.yaml", "patches: [{path: patch.yaml}]");
    for (name, header, reason, status_of_patch) in [
        ("ha.yaml", "# Generated by topochart from the bundle ha. Do not edit.\n", "generated", 2),
        ("install.yaml", "# Made by a script. DO NOT EDIT.\n", "says not to edit", 0),
        ("k/patch.yaml", "", "as a patch", 2),
    ] {
        let text = format!("{header}{body}");
        let run = sandbox.write(name, &text).run(&format!("lint {name} --topology ha --fix"));
        run.exits(1).says(&["no file changed", reason]);
        assert_eq!(sandbox.read(name), text);
        sandbox
            .run(&format!("patch {name} --replicas 3 -i"))
            .exits(status_of_patch)
            .says(&[reason]);
    }
}

#[test]
fn fix_does_not_trade_a_rollout_with_a_node_down_away() {
    let all_at_once = json!({"replicas": 3, "strategy": rolling(0, 3)});
    let sandbox = Sandbox::new();
    sandbox.write_objects("a.yaml", &[deployment("web", all_at_once, host_port())]);
    let before = sandbox.read("a.yaml");
    let run = sandbox.run("lint a.yaml --workers 3 --fix").says(&["no safe fix"]);
    run.prints(&["[rollout-outage]"]).hides("[rollout-stuck-node-down]");
    assert_eq!(sandbox.read("a.yaml"), before);
}

#[test]
fn a_file_that_held_only_a_budget_goes_with_it() {
    let sandbox = Sandbox::new();
    sandbox.write_objects("bundle/web.yaml", &[web(2, json!({}))]);
    sandbox.write_objects("bundle/budget.yaml", &[budget("web", json!({"minAvailable": 1}))]);
    sandbox.run("patch bundle --topology sno -i").exits(0).says(&["removed bundle/budget.yaml"]);
    assert_eq!(sandbox.path("bundle").read_dir().unwrap().count(), 1);
}

#[cfg(target_os = "linux")]
#[test]
fn an_odd_file_name_is_handled_as_text() {
    use std::os::unix::ffi::OsStrExt;
    let sandbox = Sandbox::new();
    sandbox.write_objects("dir/a.yaml", &[web(1, json!({}))]);
    let odd = sandbox.path("dir").join(std::ffi::OsStr::from_bytes(b"caf\xE9\n::error::\x1b.yaml"));
    std::fs::rename(sandbox.path("dir/a.yaml"), &odd).unwrap();
    sandbox.run("patch dir --replicas 3 --check").exits(1).hides("\n::error").hides("\x1b");
    sandbox.run("patch dir --replicas 3 -i").exits(0).hides("\n::error").hides("\x1b");
    assert_eq!(sandbox.path("dir").read_dir().unwrap().count(), 1);
    assert!(std::fs::read_to_string(odd).unwrap().contains("replicas: 3"));
}

#[cfg(unix)]
#[test]
fn a_file_keeps_its_owner() {
    use std::os::unix::fs::{MetadataExt, chown};
    let sandbox = Sandbox::new();
    let file = sandbox.write_objects("a.yaml", &[web(1, json!({}))]).path("a.yaml");
    // Only root can give the file away. For anyone else, this shows that it stays their own.
    chown(&file, Some(4242), Some(4243)).ok();
    let owner = || file.metadata().map(|it| (it.uid(), it.gid())).unwrap();
    let before = owner();
    sandbox.run("patch a.yaml --replicas 3 -i").exits(0);
    assert_eq!(owner(), before);
}
