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
fn a_harmless_change_is_shown_in_a_passing_report() {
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
fn a_fault_that_the_base_had_fails_only_under_strict() {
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

#[test]
fn check_compares_with_the_merge_base() {
    let sandbox = Sandbox::new();
    let (data, _) = claim("ReadWriteOnce");
    sandbox.write_objects("app.yaml", &[web(1)]).shell("commit; git branch topic").exits(0);
    sandbox
        .write_objects("app.yaml", &[web(1), data])
        .shell("commit; git checkout -q topic")
        .exits(0);
    let fork = sandbox.shell("git rev-parse HEAD").stdout;
    sandbox.run("check app.yaml --ref main").exits(0).prints(&[&fork[..12], "merge base of main"]);
    assert_eq!(sandbox.run("check app.yaml --ref main -o json").json()["base"], fork.trim());
    sandbox.run("lint app.yaml --ref main").exits(1).prints(&["error[deletes-data]"]);
}

#[test]
fn another_fault_under_the_same_rule_is_new() {
    let invalid = |field: &str| deployment("web", json!({}), yaml(field));
    check(&[invalid("restartPolicy: Never")], &[invalid("dnsPolicy: Often")], "").exits(1);

    let apart = deployment("web", json!({"replicas": 2}), avoiding("web"));
    let nowhere = deployment(
        "web",
        json!({"replicas": 2}),
        yaml("nodeSelector: {node-role.kubernetes.io/arbiter: ''}"),
    );
    check(&[apart], &[nowhere], "--topology sno").exits(1).prints(&["\nerror[unschedulable]"]);
}

#[test]
fn a_workload_that_never_ran_gets_no_new_error_for_an_image_bump() {
    let apart = deployment("web", json!({"replicas": 2}), avoiding("web"));
    let run = check(
        std::slice::from_ref(&apart),
        &[with_image(apart.clone(), "app:2")],
        "--topology sno",
    );
    run.exits(0).prints(&["existing error[unschedulable]"]).hides("upgrade-stuck");
}

fn project_of_manifests(config: &str, manifests: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("deploy/web.yaml", manifests);
    sandbox.write("topochart.yaml", format!("source: {{manifests: deploy}}\n{config}")).commit();
    sandbox
}

#[test]
fn a_finding_whose_waiver_is_removed_is_new() {
    let bundles = "bundles: {main: {targets: [ha]}}\n";
    let waiver = "waivers: [{rule: drain-blocked, object: '*', reason: Known.}]";
    let sandbox = project_of_manifests(&format!("{bundles}{waiver}"), &(web_yaml(1) + WEB_PDB));
    sandbox.write("topochart.yaml", format!("source: {{manifests: deploy}}\n{bundles}"));
    sandbox.run("check --ref HEAD").exits(1).prints(&["\nerror[drain-blocked]"]);
}

#[test]
fn the_base_is_judged_on_the_cluster_that_it_described() {
    let config =
        "clusters: {prod: {pools: [{name: a, nodes: 3}]}}\nbundles: {main: {targets: [prod]}}";
    let sandbox = project_of_manifests(config, &(web_yaml(2) + WEB_PDB));
    sandbox.write("topochart.yaml", sandbox.read("topochart.yaml").replace("nodes: 3", "nodes: 1"));
    for flags in ["", "--topology prod"] {
        sandbox
            .run(&format!("check --ref HEAD {flags}"))
            .exits(1)
            .prints(&["\nerror[drain-blocked]"]);
    }
}

#[test]
fn the_base_is_judged_on_the_cluster_that_its_file_described() {
    let sandbox = project_of_manifests("bundles: {main: {}}", &(web_yaml(2) + WEB_PDB));
    let install_config = |masters: u32, workers: u32| {
        format!("controlPlane: {{replicas: {masters}}}\ncompute: [{{replicas: {workers}}}]")
    };
    sandbox.write("install-config.yaml", install_config(3, 3)).commit();
    let check = "check --ref HEAD --install-config install-config.yaml";
    sandbox.run(check).exits(0);
    sandbox.write("install-config.yaml", install_config(1, 0));
    sandbox.run(check).exits(1).prints(&["\nerror[drain-blocked]"]);
}

#[test]
fn the_new_side_is_judged_where_the_old_cannot_be_built() {
    let sandbox = project_of_manifests("bundles: {main: {targets: [ha]}}", "kind: [");
    sandbox.write("deploy/web.yaml", web_yaml(1));
    for format in ["text", "markdown", "html", "json", "github", "sarif"] {
        let run = sandbox.run(&format!("check --ref HEAD -o {format}")).exits(0);
        run.prints(&["the old side cannot be built"]);
    }
    sandbox.run("check --ref HEAD --strict").exits(1);
    sandbox.write("deploy/pdb.yaml", WEB_PDB).run("check --ref HEAD").exits(1);
}

#[test]
fn check_takes_any_source_for_the_old_side() {
    let sandbox = Sandbox::new();
    let (data, _) = claim("ReadWriteOnce");
    sandbox.write_objects("v1.yaml", &[web(1), data]).write_objects("v2.yaml", &[web(1)]);
    sandbox.run("check v2.yaml --from v1.yaml").exits(1).prints(&["error[deletes-data]"]);
    sandbox.run("check v2.yaml --from v0.yaml").refuses(&["v0.yaml", "no such file"]);
}

#[test]
fn the_file_at_a_path_that_no_bundle_has_any_more_is_stale() {
    let sandbox = Sandbox::chart("{}", &web_yaml(1));
    sandbox.write("topochart.yaml", "bundles: {main: {}, edge: {path: deploy/edge.yaml}}");
    sandbox.run("generate").exits(0);
    sandbox.commit().write("topochart.yaml", "bundles: {main: {}}");
    sandbox.run("check --ref HEAD").exits(1).prints(&["deploy/edge.yaml", "remove the file"]);
    sandbox.shell("rm deploy/edge.yaml; topochart check --ref HEAD").exits(0);
}

#[test]
fn a_finding_has_one_severity_in_every_command() {
    let nine = deployment("web", json!({"replicas": 9}), avoiding("web"));
    let sandbox = Sandbox::chart("{}", &serde_yaml::to_string(&nine).unwrap());
    sandbox.write("old.yaml", web_yaml(1));
    for command in ["check", "lint", "generate", "render main", "diff old.yaml main"] {
        let printed = sandbox.run(command).transcript();
        assert!(printed.contains("error[unschedulable]"), "{command}: {printed}");
    }
}

#[test]
fn a_manifest_that_loses_its_kind_is_no_deletion() {
    let sandbox = project_of_manifests("bundles: {main: {targets: [ha]}}", &web_yaml(2));
    sandbox.write("deploy/web.yaml", web_yaml(2).replace("kind:", "Kind:"));
    sandbox.run("check --ref HEAD").refuses(&["deploy/web.yaml", "`kind`"]);
}

#[test]
fn two_objects_with_no_dashes_between_them_are_refused() {
    let sandbox = project_of_manifests("bundles: {main: {targets: [ha]}}", &web_yaml(2));
    sandbox.write("deploy/web.yaml", web_yaml(2) + &WEB_PDB.replace("---\n", ""));
    sandbox.run("check --ref HEAD").refuses(&["a second object starts here", "`---`"]);
}

#[test]
fn a_target_that_is_dropped_is_reported() {
    let sandbox = project_of_manifests("bundles: {main: {targets: [ha, sno]}}", &web_yaml(1));
    let narrowed = sandbox.read("topochart.yaml").replace("ha, sno", "ha");
    let run = sandbox.write("topochart.yaml", narrowed).run("check --ref HEAD --strict");
    run.exits(1).prints(&["no longer judged on SingleReplica"]);
}

#[test]
fn helms_annotation_does_not_keep_a_pvc_outside_helm() {
    let kept = yaml("metadata: {annotations: {helm.sh/resource-policy: keep}}");
    let base = [web(1), merged(claim("ReadWriteOnce").0, kept)];
    check(&base, &[web(1)], "").exits(0).prints(&["warning[deletes-data]", "Helm would keep it"]);
}
