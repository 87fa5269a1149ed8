//! Each rule's finding, and the change that clears it.

use serde_json::{Value, json};

use crate::helpers::*;
use crate::verdicts::*;

/// Snapshots the rule's finding on `broken`, and shows that `mended` has none.
#[track_caller]
fn rule(name: &str, flags: &str, broken: &[Value], mended: &[Value]) {
    let text = lint(broken, flags).stdout;
    let finding = text
        .split("\n\n")
        .find(|block| block.contains(&format!("[{name}]")))
        .unwrap_or_else(|| panic!("{text}"));
    insta::assert_snapshot!(name, finding);
    lint(mended, flags).exits(0).hides(&format!("[{name}]"));
}

#[test]
fn rules_about_placement() {
    let (hostname, one_worker) = (
        "kubernetes.io/hostname",
        "--control-plane 1 --workers 1 --control-plane-schedulable=false",
    );
    rule(
        "unschedulable",
        one_worker,
        &[web(2, spread(hostname, json!({})))],
        &[web(2, spread(hostname, json!({"nodeTaintsPolicy": "Honor"})))],
    );
    let surging = web(2, avoiding("web"));
    let replacing = with_spec(
        surging.clone(),
        json!({"strategy": {"rollingUpdate": {"maxSurge": 0, "maxUnavailable": 1}}}),
    );
    rule("rollout-stuck", "--topology DualReplica", &[surging], std::slice::from_ref(&replacing));
    let mut per_revision = replacing.clone();
    per_revision["spec"]["template"]["spec"]["affinity"]["podAntiAffinity"]["requiredDuringSchedulingIgnoredDuringExecution"]
        [0]["matchLabelKeys"] = json!(["pod-template-hash"]);
    rule("rollout-stuck-node-down", "--topology DualReplica", &[replacing], &[per_revision]);
    rule(
        "rollout-outage",
        "",
        &[with_spec(web(2, json!({})), json!({"strategy": {"type": "Recreate"}}))],
        &[web(2, json!({}))],
    );
    rule(
        "ineffective-spread",
        "--workers 3",
        &[web(2, avoiding("wbe"))],
        &[web(2, avoiding("web"))],
    );
    let (claim, mount) = claim("ReadWriteOnce");
    let recreated = with_spec(web(1, mount.clone()), json!({"strategy": {"type": "Recreate"}}));
    rule("shared-volume", "--workers 3", &[web(1, mount), claim.clone()], &[recreated, claim]);
}

#[test]
fn rules_about_budgets() {
    let (pair, keep_one) = (web(2, json!({})), budget("web", json!({"minAvailable": 1})));
    let mended = [pair.clone(), keep_one.clone()];
    rule("drain-blocked", "--workers 3", &[web(1, json!({})), keep_one.clone()], &mended);
    rule(
        "invalid-object",
        "",
        &[pair.clone(), with_spec(keep_one.clone(), json!({"maxUnavailable": 1}))],
        &mended,
    );
    rule(
        "budget-selects-nothing",
        "",
        &[pair.clone(), with_spec(keep_one, json!({"selector": {"matchLabels": {"tier": "a"}}}))],
        &mended,
    );
    let job = |app: &str| {
        let template = json!({"metadata": {"labels": {"app": app}}, "spec": {"restartPolicy": "Never", "containers": [{"name": "a", "image": "a"}]}});
        let job = json!({"apiVersion": "batch/v1", "kind": "Job", "metadata": {"name": "once"}, "spec": {"template": template}});
        [pair.clone(), budget("web", json!({"maxUnavailable": 1})), job]
    };
    rule("budget-selects-job", "", &job("web"), &job("once"));
    assert_eq!(verdicts(&job("web"), "--workers 3"), "yes depends yes yes yes");
}

#[test]
fn the_server_s_own_checks_are_made() {
    let container = |fields| {
        web(1, json!({"containers": [merged(json!({"name": "a", "image": "a"}), fields)]}))
    };
    let cases = [
        (with_spec(web(1, json!({})), json!({"replica": 2})), "did you mean `replicas`"),
        (
            with_spec(web(1, json!({})), json!({"replicas": "2"})),
            "`spec.replicas` must be an integer, not a string",
        ),
        (with_spec(web(1, json!({})), json!({"replicas": -1})), "must not be negative"),
        (
            with_spec(web(1, json!({})), json!({"selector": {"matchLabels": {"app": "x"}}})),
            "must match the labels",
        ),
        (
            with_spec(
                web(1, json!({})),
                json!({"strategy": {"rollingUpdate": {"maxSurge": "0%", "maxUnavailable": 0}}}),
            ),
            "both `maxSurge` and `maxUnavailable` 0",
        ),
        (container(json!({"resources": {"limits": {"memory": "1GB"}}})), "must be a quantity"),
        (container(json!({"ports": [{"containerPort": 70000}]})), "from 1 to 65535"),
        (
            container(json!({"volumeMounts": [{"name": "x", "mountPath": "/x"}]})),
            "one of the pod's volumes",
        ),
        (
            csv("1.0.0", &[container(json!({"imagee": 1}))]),
            "spec.install.spec.deployments[0].spec.template.spec.containers[0].imagee",
        ),
        (
            merged(budget("web", json!({})), json!({"apiVersion": "policy/v1beta1"})),
            "use `policy/v1`",
        ),
        (
            json!({"apiVersion": "v1", "kind": "Secret", "metadata": {"name": "s"}, "data": {"k": "hunter2!"}}),
            "`data.k`",
        ),
    ];
    for (object, message) in cases {
        lint(&[object], "--workers 3")
            .exits(1)
            .prints(&["error[invalid-object]", message])
            .hides("yes")
            .hides("hunter");
    }
    lint(
        &[
            container(json!({"resources": {"limits": {"cpu": 0.5, "memory": "1e3"}}})),
            json!({"apiVersion": "a.b/v1", "kind": "Kiln", "metadata": {"name": "K"}}),
        ],
        "",
    )
    .exits(0);
}

#[test]
fn a_failure_under_a_condition_is_a_warning_that_names_it() {
    let scaled =
        |floor, limit| [web(1, json!({})), autoscaler("web", floor, 5), budget("web", limit)];
    let at_floor = scaled(1, json!({"minAvailable": 1}));
    lint(&at_floor, "--workers 3").exits(0).prints(&[
        "warning[drain-blocked]",
        "at its floor of 1",
        "set minReplicas: 2",
    ]);
    lint(&at_floor, "--workers 3 --strict").exits(1);
    assert_eq!(verdicts(&at_floor, "--workers 3"), "yes depends yes yes yes");
    assert_eq!(
        verdicts(&scaled(2, json!({"minAvailable": 1})), "--workers 3"),
        "yes yes yes yes yes"
    );
    assert_eq!(
        verdicts(&scaled(2, json!({"maxUnavailable": 0})), "--workers 3"),
        "yes no yes yes yes"
    );
}

#[test]
fn what_was_not_checked_does_not_pass() {
    assert_eq!(verdicts(&[web(2, avoiding("web"))], ""), "? ? ? ? ?");
    assert_eq!(
        verdicts(&[web(1, json!({})), budget("web", json!({"minAvailable": 1}))], ""),
        "? no ? ? ?"
    );
    for pod in
        [spread("topology.kubernetes.io/zone", json!({})), json!({"nodeSelector": {"disk": "ssd"}})]
    {
        lint(&[web(2, pod.clone())], "--topology ha")
            .exits(0)
            .prints(&["was not checked", "--nodes would check it"]);
        assert_eq!(verdicts(&[web(2, pod.clone())], "--topology ha"), "? ? ? ? ?");
        assert_eq!(
            verdicts(&[web(4, merged(pod, avoiding("web")))], "--topology ha"),
            "no - - - -"
        );
    }
    lint(&[web(2_000_000_000, json!({}))], "--topology ha").prints(&["hit its bound"]);
    assert_eq!(
        verdicts(
            &[web(2_000_000_000, json!({})), budget("web", json!({"minAvailable": 1}))],
            "--topology ha"
        ),
        "? ? ? ? ?"
    );
    Sandbox::new().run_with(&["lint", "-"], "").refuses(&["nothing to check"]);
    lint(&[web(1, json!({}))], "--replicas 2").refuses(&["apply to bundles"]);
}

#[test]
fn workloads_that_affect_each_other_are_simulated_together() {
    let port = host_port(1);
    assert_eq!(
        verdicts(&[web(1, port.clone()), deployment("api", json!({}), port)], "--workers 2"),
        "yes yes no - no, yes yes no - no"
    );
    assert_eq!(
        verdicts(
            &[web(1, json!({})), deployment("api", json!({}), avoiding("web"))],
            "--workers 1"
        ),
        "no - - - -, no - - - -"
    );
    let mut shared = budget("all", json!({"minAvailable": 1}));
    shared["spec"]["selector"] = json!({});
    let both = [web(1, json!({})), deployment("api", json!({}), json!({})), shared];
    assert_eq!(verdicts(&both, "--workers 1"), "yes no yes yes -, yes no yes yes -");
    assert_eq!(verdicts(&both, "--workers 2"), "yes yes yes yes yes, yes yes yes yes yes");
}

#[test]
fn stateful_sets_claims_and_embedded_deployments_are_modelled() {
    assert_eq!(
        verdicts(
            &[stateful(web(3, avoiding("web"))), budget("web", json!({"maxUnavailable": 1}))],
            "--workers 3"
        ),
        "yes yes yes yes no"
    );
    assert_eq!(verdicts(&[stateful(web(1, avoiding("web")))], "--workers 1"), "yes yes yes no -");
    assert_eq!(
        verdicts(
            &[csv("1.0.0", &[web(1, json!({}))]), budget("web", json!({"minAvailable": 1}))],
            "--workers 2"
        ),
        "yes no yes yes yes"
    );
    for (mode, flags, expected) in [
        ("ReadWriteOnce", "--workers 2", "yes yes depends depends no"),
        ("ReadWriteOnce", "--workers 1", "yes yes yes yes -"),
        ("ReadWriteOncePod", "--workers 1", "yes yes no - -"),
    ] {
        let (claim, mount) = claim(mode);
        assert_eq!(verdicts(&[web(1, mount), claim], flags), expected, "{mode} {flags}");
    }
}

#[test]
fn an_autoscaler_is_also_checked_at_the_most_replicas_that_fit() {
    let scaled = [web(1, avoiding("web")), autoscaler("web", 1, 4)];
    assert_eq!(verdicts(&scaled, "--workers 3"), "depends yes depends yes depends");
    lint(&scaled, "--workers 3").prints(&[
        "asks for 4 replicas, there is no node",
        "asks for 3 replicas, a rollout never ends",
    ]);
}

#[test]
fn what_the_model_leaves_out_is_said_in_every_format() {
    let port = host_port(1);
    let template = json!({"spec": merged(port.clone(), json!({"restartPolicy": "Never"}))});
    let job = json!({"apiVersion": "batch/v1", "kind": "Job", "metadata": {"name": "once"}, "spec": {"template": template}});
    let one_revision = budget(
        "web",
        json!({"maxUnavailable": 1, "selector": {"matchLabels": {"pod-template-hash": "5d8f7c"}}}),
    );
    let cases = [
        (vec![web(1, port), job], "? ? ? ? ?", "Job/once were not checked"),
        (vec![web(1, claim("ReadWriteOnce").1)], "yes yes ? ? ?", "claim data was not checked"),
        (vec![web(2, json!({})), one_revision], "yes ? yes yes yes", "picks single pods"),
    ];
    for (objects, expected, note) in cases {
        assert_eq!(verdicts(&objects, "--workers 3"), expected, "{note}");
        for format in ["text", "json", "sarif", "github"] {
            lint(&objects, &format!("--workers 3 -o {format}")).prints(&[note]);
        }
    }
}

#[test]
fn a_namespace_selector_reads_the_namespaces_in_the_input() {
    let mut pod = avoiding("db");
    pod["affinity"]["podAntiAffinity"]["requiredDuringSchedulingIgnoredDuringExecution"][0]["namespaceSelector"] =
        json!({"matchLabels": {"team": "x"}});
    let db =
        merged(deployment("db", json!({}), json!({})), json!({"metadata": {"namespace": "data"}}));
    let namespace = json!({"apiVersion": "v1", "kind": "Namespace", "metadata": {"name": "data", "labels": {"team": "x"}}});
    let objects = [web(1, pod), db, namespace];
    assert_eq!(verdicts(&objects, "--workers 1"), "no - - - -, no - - - -");
    assert_eq!(verdicts(&objects[..2], "--workers 1"), "? ? ? ? -, yes yes yes yes -");
}

#[test]
fn advice_does_not_undo_what_the_manifest_is_for() {
    let (claim, mount) = claim("ReadWriteOnce");
    let recreated = with_spec(web(1, mount.clone()), json!({"strategy": {"type": "Recreate"}}));
    lint(&[recreated, claim.clone()], "--workers 3")
        .prints(&["if only one pod may run at a time"])
        .hides("maxSurge");
    assert_eq!(
        verdicts(&[web(2, merged(mount, avoiding("web"))), claim], "--workers 3"),
        "no - - - -"
    );
    lint(&[web(1, avoiding("db")), deployment("db", json!({}), json!({}))], "--workers 2")
        .prints(&["help:"])
        .hides("matchLabelKeys");
}

#[test]
fn real_nodes_bring_their_zones_and_their_troubles() {
    let sandbox = Sandbox::new();
    let node = |number: u32, ready: &str| {
        let name = format!("n{number}");
        let labels = json!({"kubernetes.io/hostname": name, "zone": format!("z{}", number % 3)});
        json!({"apiVersion": "v1", "kind": "Node", "metadata": {"name": name, "labels": labels}, "status": {"conditions": [{"type": "Ready", "status": ready}]}})
    };
    let on = |nodes: &[Value], objects: &[Value], format: &str| {
        sandbox
            .write_objects("nodes.yaml", nodes)
            .write_objects("app.yaml", objects)
            .run(&format!("lint app.yaml --nodes nodes.yaml -o {format}"))
    };
    let zoned = [
        web(20, merged(avoiding("web"), spread("zone", json!({})))),
        budget("web", json!({"maxUnavailable": 1})),
    ];
    assert_eq!(
        rows(
            &on(&Vec::from_iter((0..30).map(|number| node(number, "True"))), &zoned, "json").json()
        ),
        "yes yes yes yes yes"
    );
    let ailing = [node(0, "True"), node(1, "False")];
    on(&ailing, &[web(2, avoiding("web"))], "text")
        .exits(1)
        .prints(&["1 cordoned or down", "check again once n1 can be used"]);
    let soft = spread("rack", json!({"whenUnsatisfiable": "ScheduleAnyway"}));
    on(&ailing, &[web(2, soft)], "text").prints(&["no node has the label rack"]);
}

#[test]
fn a_large_cluster_gets_exact_answers() {
    let guarded =
        |replicas, pod| [web(replicas, pod), budget("web", json!({"maxUnavailable": "10%"}))];
    assert_eq!(
        verdicts(&guarded(50, avoiding("web")), "--control-plane 3 --workers 497"),
        "yes yes yes yes yes"
    );
    let no_gap = with_spec(
        web(50, avoiding("web")),
        json!({"strategy": {"rollingUpdate": {"maxUnavailable": 0}}}),
    );
    assert_eq!(verdicts(&[no_gap], "--workers 50"), "yes yes no - no");
}

#[test]
fn a_repeated_key_in_a_foreign_manifest_only_warns() {
    let text = serde_yaml::to_string(&web(1, json!({}))).unwrap() + "kind: Deployment\n";
    Sandbox::new()
        .run_with(&["lint", "-"], &text)
        .exits(0)
        .says(&["warning: <stdin>:", "`kind` is repeated"]);
}

#[test]
fn machine_formats_carry_the_place_and_keep_text_as_text() {
    let sandbox = Sandbox::new();
    sandbox.write_objects(
        "a,b.yaml",
        &[merged(budget("x", json!({})), json!({"metadata": {"name": "x%\n::error::forged"}}))],
    );
    let finding = &sandbox.run("lint a,b.yaml -o json").exits(1).json()["findings"][0];
    assert_eq!(
        json!([finding["rule"], finding["severity"], finding["file"], finding["line"]]),
        json!(["invalid-object", "error", "a,b.yaml", 5])
    );
    let result = &sandbox.run("lint a,b.yaml -o sarif").json()["runs"][0]["results"][0];
    assert_eq!(
        result["locations"][0]["physicalLocation"],
        json!({"artifactLocation": {"uri": "a%2Cb.yaml"}, "region": {"startLine": 5}})
    );
    let annotations = sandbox.run("lint a,b.yaml -o github").prints(&[
        "::error file=a%2Cb.yaml,line=5,title=invalid-object::PodDisruptionBudget/x%25\\n::error",
    ]);
    assert_eq!(annotations.stdout.lines().count(), 2);
}
