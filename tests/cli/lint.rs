//! Each rule's finding, and the change that clears it.

use serde_json::{Value, json};

use crate::helpers::*;
use crate::verdicts::*;

/// Snapshots the rule's finding on `broken`, and shows that `fixed` has none.
#[track_caller]
fn rule(name: &str, flags: &str, broken: &[Value], fixed: &[Value]) {
    let text = lint(broken, flags).stdout;
    let finding = text
        .split("\n\n")
        .find(|block| block.contains(&format!("[{name}]")))
        .unwrap_or_else(|| panic!("{text}"));
    insta::assert_snapshot!(name, finding);
    lint(fixed, flags).exits(0).hides(&format!("[{name}]"));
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
    let fixed = [pair.clone(), keep_one.clone()];
    rule("drain-blocked", "--workers 3", &[web(1, json!({})), keep_one.clone()], &fixed);
    rule(
        "invalid-object",
        "",
        &[pair.clone(), with_spec(keep_one.clone(), json!({"maxUnavailable": 1}))],
        &fixed,
    );
    rule(
        "budget-selects-nothing",
        "",
        &[pair.clone(), with_spec(keep_one, json!({"selector": {"matchLabels": {"tier": "a"}}}))],
        &fixed,
    );
    let job = |app: &str| {
        let template = json!({"metadata": {"labels": {"app": app}}, "spec": {"restartPolicy": "Never", "containers": [{"name": "a", "image": "a"}]}});
        let job = json!({"apiVersion": "batch/v1", "kind": "Job", "metadata": {"name": "once"}, "spec": {"template": template}});
        [pair.clone(), budget("web", json!({"maxUnavailable": 1})), job]
    };
    rule("budget-selects-job", "", &job("web"), &job("once"));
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
fn an_empty_input_is_refused() {
    Sandbox::new().run_with(&["lint", "-"], "").refuses(&["nothing to check"]);
}

#[test]
fn availability_flags_are_refused_for_a_file() {
    lint(&[web_with("", "")], "--replicas 2").refuses(&["apply to bundles"]);
}

#[test]
fn a_single_writer_under_recreate_is_left_in_peace() {
    let objects = [web_with("strategy: {type: Recreate}", MOUNTS_DATA), data_pvc("ReadWriteOnce")];
    lint(&objects, "--workers 3 --strict").exits(0).hides("maxSurge");
}

#[test]
fn advice_does_not_weaken_a_rule_against_another_workload() {
    lint(&[web(1, avoiding("db")), workload("Deployment", "db", "", "")], "--workers 2")
        .prints(&["help:"])
        .hides("matchLabelKeys");
}

/// A node in one of three zones, with this status of its `Ready` condition.
fn node(number: u32, ready: &str) -> Value {
    let zone = number % 3;
    let labels = format!("kubernetes.io/hostname: n{number}, zone: z{zone}");
    let status = format!("conditions: [{{type: Ready, status: '{ready}'}}]");
    let fields = format!("metadata: {{labels: {{{labels}}}}}, status: {{{status}}}");
    manifest(&format!("v1 Node n{number}"), &fields)
}

fn lint_on(nodes: &[Value], objects: &[Value], flags: &str) -> Run {
    Sandbox::new()
        .write_objects("nodes.yaml", nodes)
        .write_objects("app.yaml", objects)
        .run(&format!("lint app.yaml --nodes nodes.yaml {flags}"))
}

#[test]
fn real_nodes_bring_their_zones() {
    let nodes = Vec::from_iter((0..30).map(|number| node(number, "True")));
    let objects =
        [web(20, merged(yaml(APART), spread("zone", json!({})))), web_pdb("maxUnavailable: 1")];
    Report(lint_on(&nodes, &objects, "-o json").json()).workload("web").passes();
}

#[test]
fn a_node_that_is_down_takes_no_pod() {
    lint_on(&[node(0, "True"), node(1, "False")], &[web_with("replicas: 2", APART)], "")
        .exits(1)
        .prints(&["1 cordoned or down", "check again once n1 can be used"]);
}

#[test]
fn a_spread_over_a_label_that_no_node_has_is_reported() {
    let soft = spread("rack", yaml("whenUnsatisfiable: ScheduleAnyway"));
    lint_on(&[node(0, "True"), node(1, "False")], &[web(2, soft)], "")
        .prints(&["no node has the label rack"]);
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
fn machine_formats_escape_the_place_of_a_finding() {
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
