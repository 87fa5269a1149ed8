//! Carrying availability settings onto other people's manifests.

use serde_json::{Value, json};

use crate::helpers::*;

/// Patches, and shows on the way that doing so twice changes nothing more.
pub fn patch(sandbox: &Sandbox, objects: &[Value], flags: &str) -> Run {
    let once =
        sandbox.write_objects("in.yaml", objects).run(&format!("patch in.yaml {flags}")).exits(0);
    assert_eq!(
        sandbox.write("in.yaml", &once.stdout).run(&format!("patch in.yaml {flags}")).stdout,
        once.stdout
    );
    once
}

fn patched(objects: &[Value], flags: &str) -> Vec<Value> {
    patch(&Sandbox::new(), objects, flags).objects()
}

fn plain(name: &str, replicas: u32) -> Value {
    deployment(name, json!({"replicas": replicas}), json!({}))
}

fn replicas(objects: &[Value]) -> Value {
    of_kind(objects, "Deployment").iter().map(|it| it["spec"]["replicas"].clone()).collect()
}

const HAND_WRITTEN: &str = "# The manager.
apiVersion: apps/v1
kind: Deployment
metadata: {name: 'web', namespace: kiln}
spec:
    replicas:   1   # for now
    selector:
        matchLabels: &labels {app: web}

    template:
        metadata: {labels: *labels}
        spec:
            containers:
              - name: \"main\"
                image: app:1
# The end.
";

#[test]
fn high_availability_adds_what_is_missing() {
    insta::assert_snapshot!(
        Sandbox::new().run_with(&["patch", "--topology", "ha"], HAND_WRITTEN).transcript()
    );
}

#[test]
fn high_availability_leaves_what_is_ready() {
    let ready = [
        deployment("web", json!({"replicas": 3}), avoiding("web")),
        budget("web", json!({"maxUnavailable": 1})),
    ];
    assert_eq!(patched(&ready, "--topology ha"), ready);
}

#[test]
fn one_replica_loses_only_a_blocking_pdb() {
    assert_eq!(
        patched(&[budget("web", json!({"minAvailable": 1})), plain("web", 3)], "--topology sno"),
        [plain("web", 1)]
    );
    let harmless = budget("web", json!({"maxUnavailable": 1}));
    assert_eq!(
        patched(&[plain("web", 3), harmless.clone()], "--topology sno"),
        [plain("web", 1), harmless]
    );
    assert_eq!(patched(&[plain("web", 0)], "--topology sno"), [plain("web", 0)]);
    assert_eq!(
        patched(
            &[plain("web", 2), budget("web", json!({"minAvailable": 1}))],
            "--topology ha --replicas 1"
        ),
        [plain("web", 1)]
    );
}

#[test]
fn a_workload_follows_the_topology_of_the_nodes_that_it_selects() {
    let master = deployment(
        "ctl",
        json!({"replicas": 2}),
        json!({"nodeSelector": {"node-role.kubernetes.io/master": ""}}),
    );
    assert_eq!(
        replicas(&patched(&[master, plain("web", 1)], "--control-plane 1 --workers 2 --all")),
        json!([1, 2])
    );
}

#[test]
fn a_topology_alone_does_not_scale_what_may_not_run_twice() {
    let (claim, mount) = claim("ReadWriteOnce");
    let mounting = deployment("web", json!({"replicas": 1}), mount);
    let cases = [
        (vec![plain("web", 0)], "zero replicas"),
        (vec![plain("web", 1), autoscaler("web", 1, 3)], "HorizontalPodAutoscaler/web"),
        (vec![deployment("web", json!({"strategy": {"type": "Recreate"}}), json!({}))], "Recreate"),
        (vec![mounting.clone(), claim], "ReadWriteOnce PVC data"),
        (vec![mounting], "not in the input"),
        (vec![deployment("web", json!({}), json!({"nodeName": "worker-0"}))], "tied to one node"),
    ];
    for (objects, reason) in cases {
        assert_eq!(
            patch(&Sandbox::new(), &objects, "--topology ha --all")
                .says(&["is not scaled", reason])
                .objects(),
            objects
        );
        assert_eq!(replicas(&patched(&objects, "--topology ha --replicas web=2")), json!([2]));
    }
}

#[test]
fn of_several_deployments_only_those_named_are_scaled_up() {
    let two = [plain("web", 1), plain("api", 1)];
    Sandbox::new().write_objects("in.yaml", &two).run("patch in.yaml --topology ha").refuses(&[
        "none was chosen",
        "--all",
        "web, api",
    ]);
    for (flags, expected) in
        [("--component api", [1, 2]), ("--anti-affinity web=required", [2, 1]), ("--all", [2, 2])]
    {
        assert_eq!(
            replicas(&patched(&two, &format!("--topology ha {flags}"))),
            json!(expected),
            "{flags}"
        );
    }
    let sandbox = Sandbox::new();
    sandbox
        .write_objects("in.yaml", &two)
        .run("patch in.yaml --replicas wbe=2")
        .refuses(&["--replicas wbe=2", "did you mean `web`"]);
    sandbox
        .write_objects("in.yaml", &[budget("web", json!({}))])
        .run("patch in.yaml --replicas 2")
        .refuses(&["no Deployment"]);
}

#[test]
fn an_existing_pdb_is_edited_in_place_of_a_second() {
    let named = |spec| {
        merged(budget("web", spec), json!({"metadata": {"name": "guard", "namespace": "kiln"}}))
    };
    let result = patched(
        &[plain("web", 1), named(json!({"minAvailable": 1}))],
        "--topology ha --pdb-max-unavailable 50%",
    );
    assert_eq!(of_kind(&result, "PodDisruptionBudget"), [&named(json!({"maxUnavailable": "50%"}))]);
    assert_eq!(patched(&result, "--pdb off").len(), 1);
    patch(&Sandbox::new(), &[plain("web", 1)], "--pdb on --pdb-min-available 1")
        .says(&["error[drain-blocked]"]);
}

#[test]
fn deployments_with_one_selector_share_one_budget() {
    let twin = merged(plain("web", 1), json!({"metadata": {"name": "canary"}}));
    assert_eq!(
        of_kind(&patched(&[plain("web", 1), twin], "--topology ha --all"), "PodDisruptionBudget")
            .len(),
        1
    );
}

#[test]
fn a_swapped_limit_keeps_its_comment() {
    let guard = "---\napiVersion: policy/v1\nkind: PodDisruptionBudget\nmetadata: {name: web}\nspec:\n  minAvailable: 2 # quorum\n  selector: {}\n";
    let through =
        |flag| Sandbox::new().run_with(&["patch", flag], &format!("{HAND_WRITTEN}{guard}"));
    through("--pdb-max-unavailable=1").prints(&["spec:\n  maxUnavailable: 1 # quorum\n  selector"]);
}

#[test]
fn a_removed_pdb_is_named() {
    let guard = "---\napiVersion: policy/v1\nkind: PodDisruptionBudget\nmetadata: {name: web}\nspec:\n  minAvailable: 2 # quorum\n  selector: {}\n";
    let through =
        |flag| Sandbox::new().run_with(&["patch", flag], &format!("{HAND_WRITTEN}{guard}"));
    assert_eq!(
        through("--topology=sno").says(&["PodDisruptionBudget/web is removed"]).stdout,
        HAND_WRITTEN
    );
}

#[test]
fn a_bundle_folder_gets_the_budget_as_a_file_of_its_own() {
    let sandbox = Sandbox::new();
    sandbox.write_objects("bundle/csv.yaml", &[csv("1.0.0", &[plain("web", 1)])]);
    sandbox.run("patch bundle --topology ha --in-place").exits(0);
    assert_eq!(objects(&sandbox.read("bundle/csv.yaml")).len(), 1);
    assert_eq!(
        objects(&sandbox.read("bundle/web_policy_v1_poddisruptionbudget.yaml"))[0]["metadata"],
        json!({"name": "web"})
    );
    sandbox.run("patch bundle --topology ha --check").exits(0);
    sandbox
        .write_objects("manager.yaml", &[plain("web", 5)])
        .run("patch bundle manager.yaml --topology ha")
        .says(&["differs in its replicas"]);
}

#[test]
fn the_strategy_changes_only_as_far_as_asked() {
    let rolling = |surge: Value, unavailable: Value| json!({"rollingUpdate": {"maxSurge": surge, "maxUnavailable": unavailable}});
    let web = [deployment(
        "web",
        json!({"replicas": 2, "strategy": rolling(json!("50%"), json!(0))}),
        avoiding("db"),
    )];
    let spec = |flags| patched(&web, flags)[0]["spec"].clone();
    assert_eq!(spec("--max-unavailable 1")["strategy"], rolling(json!("50%"), json!(1)));
    assert_eq!(spec("--max-surge 0")["strategy"], rolling(json!(0), json!(1)));
    assert_eq!(spec("--strategy Recreate")["strategy"], json!({"type": "Recreate"}));
}

#[test]
fn anti_affinity_changes_only_as_far_as_asked() {
    let rolling = |surge: Value, unavailable: Value| json!({"rollingUpdate": {"maxSurge": surge, "maxUnavailable": unavailable}});
    let web = [deployment(
        "web",
        json!({"replicas": 2, "strategy": rolling(json!("50%"), json!(0))}),
        avoiding("db"),
    )];
    let required = patched(&web, "--anti-affinity required");
    assert_eq!(
        required[0]["spec"]["strategy"]["rollingUpdate"],
        rolling(json!(0), json!(1))["rollingUpdate"]
    );
    assert_eq!(
        patched(&required, "--anti-affinity none")[0]["spec"]["template"],
        web[0]["spec"]["template"]
    );
}

#[test]
fn in_place_leaves_the_file_as_it_was_saved() {
    let sandbox = Sandbox::new();
    let saved = |text: &str| {
        format!("\u{FEFF}{}", text.replace('\n', "\r\n"))
            .encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect::<Vec<_>>()
    };
    sandbox.write("web.yaml", saved(HAND_WRITTEN));
    let mut read_only = sandbox.path("web.yaml").metadata().unwrap().permissions();
    read_only.set_readonly(true);
    std::fs::set_permissions(sandbox.path("web.yaml"), read_only.clone()).unwrap();
    sandbox.run("patch web.yaml --replicas 3 --check").exits(1).prints(&["spec.replicas: 1 → 3"]);
    sandbox.run("patch web.yaml --replicas 3 --in-place").exits(0);
    assert_eq!(
        std::fs::read(sandbox.path("web.yaml")).unwrap(),
        saved(&HAND_WRITTEN.replace("  1  ", "  3  "))
    );
    assert_eq!(sandbox.path("web.yaml").metadata().unwrap().permissions(), read_only);
    sandbox.run("patch web.yaml --replicas 3 --check").exits(0);
}

#[test]
fn an_edit_that_does_not_read_back_leaves_every_file_alone() {
    let sandbox = Sandbox::new();
    // A key with no colon has no place for a value.
    let odd = HAND_WRITTEN.replace("replicas:   1", "? replicas");
    sandbox.write("a.yaml", HAND_WRITTEN.replace("web", "api")).write("b.yaml", &odd);
    sandbox
        .run("patch a.yaml b.yaml --replicas 3 --in-place")
        .refuses(&["b.yaml", "did not read back"]);
    assert_eq!(
        (sandbox.read("a.yaml"), sandbox.read("b.yaml")),
        (HAND_WRITTEN.replace("web", "api"), odd)
    );
}

#[test]
fn json_stays_json() {
    let list = |items: &[Value]| json!({"apiVersion": "v1", "kind": "List", "items": items});
    let through = |input: &Value, topology| {
        Sandbox::new().run_with(&["patch", "--topology", topology], &format!("{input:#}")).json()
    };
    let scaled = through(&plain("web", 1), "ha");
    assert_eq!(scaled, list(&patched(&[plain("web", 1)], "--topology ha")));
    assert_eq!(through(&list(&[plain("web", 1)]), "ha"), scaled);
    assert_eq!(through(&scaled, "sno")["items"][0]["spec"]["replicas"], 1);
}

#[test]
fn one_overrides_file_carries_over_two_versions() {
    let sandbox = Sandbox::new();
    sandbox.write("keep.yaml", "topology: HighlyAvailable\ncomponents:\n  web:\n    deployment: {replicas: 3, antiAffinity: required}\n");
    let next =
        deployment("web", json!({}), json!({"containers": [{"name": "main", "image": "app:2"}]}));
    for (version, deployments, at) in
        [("1.0.0", vec![plain("web", 1)], 0), ("1.1.0", vec![plain("hook", 1), next], 1)]
    {
        sandbox
            .write_objects("bundle/csv.yaml", &[csv(version, &deployments)])
            .write_objects("manager.yaml", &deployments[at..]);
        sandbox.run("patch -f keep.yaml bundle manager.yaml --check").exits(1);
        let run = sandbox.run("patch -f keep.yaml bundle manager.yaml --in-place").exits(0);
        assert!(!run.stderr.contains("error"), "{}", run.stderr);
        sandbox.run("patch -f keep.yaml bundle manager.yaml --check").exits(0);
        let (bundle, manager) =
            (objects(&sandbox.read("bundle/csv.yaml")), objects(&sandbox.read("manager.yaml")));
        let inside = bundle[0]["spec"]["install"]["spec"]["deployments"].as_array().unwrap();
        assert_eq!(
            (&inside[at]["spec"], &manager[0]["spec"]["replicas"]),
            (&manager[0]["spec"], &json!(3))
        );
        assert!(inside[..at].iter().all(|other| other["spec"] == deployments[0]["spec"]));
        assert_eq!((bundle.len(), of_kind(&manager, "PodDisruptionBudget").len()), (1, 1));
    }
    sandbox
        .write("keep.yaml", "defaults:\n  deployment: {replica: 3}")
        .run("patch -f keep.yaml manager.yaml")
        .refuses(&["keep.yaml:2", "`replicas`"]);
}

#[test]
fn a_manager_is_known_in_its_csv_under_a_name_prefix() {
    let manager = merged(plain("manager", 1), json!({"metadata": {"namespace": "system"}}));
    let prefixed = merged(manager.clone(), json!({"metadata": {"name": "kiln-manager"}}));
    let pair = [manager, csv("1.0.0", &[prefixed])];
    for (flags, wanted) in
        [("", 2), ("--all", 2), ("--component manager", 2), ("--replicas kiln-manager=3", 3)]
    {
        let result = patched(&pair, &format!("--topology ha {flags}"));
        let bundle = of_kind(&result, "ClusterServiceVersion")[0];
        let inside = &bundle["spec"]["install"]["spec"]["deployments"][0]["spec"];
        assert_eq!((inside, &inside["replicas"]), (&result[0]["spec"], &json!(wanted)), "{flags}");
        assert_eq!(of_kind(&result, "PodDisruptionBudget").len(), 1);
    }
    let stranger = [plain("manager", 1), csv("1.0.0", &[plain("kiln-manager", 1)])];
    let run = Sandbox::new().write_objects("in.yaml", &stranger).run("patch in.yaml --topology ha");
    run.refuses(&["none was chosen"]);
}

#[test]
fn on_one_node_a_stateful_set_loses_only_a_blocking_pdb() {
    let sandbox = Sandbox::new();
    sandbox.write_objects(
        "db.yaml",
        &[
            workload("StatefulSet", "db", "replicas: 3", ""),
            budget("db", yaml("maxUnavailable: 1")),
        ],
    );
    let fitted = sandbox
        .run("patch db.yaml --topology sno")
        .exits(0)
        .says(&["PodDisruptionBudget/db is removed"])
        .objects();
    assert_eq!((fitted.len(), &fitted[0]["spec"]["replicas"]), (1, &3.into()));
    assert_eq!(sandbox.run("patch db.yaml --topology ha").objects().len(), 2);
}
