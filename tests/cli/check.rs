//! `check`, the one step of a pull request.

use serde_json::{Value, json};

use crate::helpers::*;

fn web(replicas: u32) -> Value {
    deployment("web", json!({"replicas": replicas}), json!({}))
}

fn with_image(workload: Value, image: &str) -> Value {
    let containers = json!([{"name": "main", "image": image}]);
    merged(workload, json!({"spec": {"template": {"spec": {"containers": containers}}}}))
}

/// Checks the change from `base` to `head`.
fn check(base: &[Value], head: &[Value], flags: &str) -> Run {
    let sandbox = Sandbox::new();
    sandbox.write_objects("app.yaml", base).commit().write_objects("app.yaml", head);
    sandbox.run(&format!("check app.yaml --ref HEAD {flags}"))
}

#[test]
fn a_plain_change_passes_and_is_shown() {
    let (base, head) = ([web(1)], [with_image(web(1), "app:2")]);
    check(&base, &head, "").exits(0).prints(&["app:1 → app:2", "check passed"]);
    check(&base, &head, "-o markdown").exits(0).prints(&["### topochart check passed", "app:2"]);
    assert_eq!(check(&base, &head, "-o json").exits(0).json()["findings"], json!([]));
}

#[test]
fn an_upgrade_that_sticks_is_refused_or_deletes_data_fails() {
    let apart = deployment("web", json!({"replicas": 2}), avoiding("web"));
    check(&[apart], &[web(2)], "--topology DualReplica").exits(1).prints(&["error[upgrade-stuck]"]);
    let labels = json!({"app": "web", "tier": "front"});
    let spec =
        json!({"selector": {"matchLabels": labels}, "template": {"metadata": {"labels": labels}}});
    let relabelled = deployment("web", spec, json!({}));
    check(&[web(1)], &[relabelled], "").exits(1).prints(&["error[immutable-field]"]);
    let (data, _) = claim("ReadWriteOnce");
    check(&[web(1), data], &[web(1)], "").exits(1).prints(&["error[deletes-data]"]);
}

#[test]
fn what_the_base_had_is_listed_and_fails_only_under_strict() {
    let tight = budget("web", json!({"minAvailable": 1}));
    check(&[web(1)], &[web(1), tight.clone()], "").exits(1).prints(&["error[drain-blocked]"]);
    let (base, head) = ([web(1), tight.clone()], [with_image(web(1), "app:2"), tight]);
    check(&base, &head, "").exits(0).prints(&["existing error[drain-blocked]", "1 existing"]);
    check(&base, &head, "-o github").exits(0).prints(&["::warning "]);
    check(&base, &head, "--strict").exits(1);
}

#[test]
fn a_stale_file_fails_in_every_format() {
    let template =
        "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: a}\ndata: {k: {{ values.k }}}\n";
    let sandbox = Sandbox::chart("k: one\n", template);
    sandbox.run("generate").exits(0);
    sandbox.run("check").exits(0);
    sandbox.write("values/base.yaml", "k: two\n");
    for format in ["text", "markdown", "json", "github", "sarif"] {
        sandbox.run(&format!("check -o {format}")).exits(1).prints(&["stale", "main.yaml"]);
    }
}

#[test]
fn nothing_unchecked_passes_strict() {
    let on_ssd = deployment("web", json!({}), json!({"nodeSelector": {"disk": "ssd"}}));
    let release = json!({
        "apiVersion": "helm.toolkit.fluxcd.io/v2", "kind": "HelmRelease", "metadata": {"name": "shop"},
    });
    for object in [on_ssd, release] {
        let sandbox = Sandbox::new();
        sandbox.write_objects("app.yaml", &[object]);
        for command in ["lint", "check"] {
            let line = format!("{command} app.yaml --topology ha");
            sandbox.run(&line).exits(0);
            sandbox.run(&format!("{line} --strict")).exits(1).prints(&["warning[not-checked]"]);
        }
    }
}

#[test]
fn a_uid_that_was_pasted_from_a_cluster_switches_no_check_off() {
    let pasted = merged(web(1), json!({"metadata": {"uid": "6f1c"}}));
    let (data, _) = claim("ReadWriteOnce");
    check(&[pasted.clone(), data.clone()], std::slice::from_ref(&pasted), "")
        .exits(1)
        .prints(&["error[deletes-data]"]);
    let invalid = merged(pasted, json!({"spec": {"paused": "maybe"}}));
    Report::on(&[invalid, data], "").finds("invalid-object", &["spec.paused"]);
}
