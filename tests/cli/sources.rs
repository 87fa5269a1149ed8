//! Sources that need no program but git.

use serde_json::{Value, json};

use crate::helpers::*;

fn web(replicas: u32) -> Value {
    deployment("web", json!({"replicas": replicas}), json!({}))
}

#[test]
fn any_file_can_be_taken_as_it_would_ship_for_a_topology() {
    let sandbox = Sandbox::new();
    sandbox.write_objects("a.yaml", &[web(1)]);
    sandbox.run("diff a.yaml@sno a.yaml@ha").exits(1).prints(&["1 → 2", "+ PodDisruptionBudget"]);
    assert_eq!(sandbox.run("render a.yaml@ha --replicas 4").objects()[0]["spec"]["replicas"], 4);
    assert_eq!(sandbox.run("render a.yaml --topology ha").objects(), [web(1)]);
    sandbox.run("render a.yaml@big").refuses(&["must be a topology"]);
    sandbox.write_objects("b@ha", &[web(7)]);
    assert_eq!(sandbox.run("render b@ha").objects(), [web(7)]);
}

#[test]
fn several_deployments_need_a_choice() {
    let sandbox = Sandbox::new();
    sandbox
        .write_objects("a.yaml", &[web(1), deployment("api", json!({"replicas": 1}), json!({}))]);
    sandbox.run("render a.yaml@ha").refuses(&["none was chosen", "web, api"]);
    let chosen = sandbox.run("render a.yaml@ha --component api").objects();
    assert_eq!([&chosen[0]["spec"]["replicas"], &chosen[1]["spec"]["replicas"]], [1, 2]);
}

#[test]
fn a_flag_that_no_source_would_heed_is_refused() {
    let sandbox = Sandbox::new();
    sandbox.write_objects("a.yaml", &[web(1)]);
    for flag in ["--set a=b", "--overlay e2e", "--replicas 2", "--all"] {
        sandbox.run(&format!("preview a.yaml {flag}")).refuses(&["no source"]);
    }
    sandbox.run("render standard -f a.yaml,").refuses(&["is empty"]);
    sandbox.run("render standard --topology ha,sno").refuses(&["several topologies"]);
}

#[test]
fn only_a_bundle_is_rendered_for_each_topology() {
    let sandbox = Sandbox::new();
    sandbox.write_objects("a.yaml", &[web(3)]);
    let replicas = |line: &str| -> Value {
        let rows = sandbox.run(line).exits(0).json();
        rows.as_array().unwrap().iter().map(|row| row["replicas"].clone()).collect()
    };
    assert_eq!(replicas("preview a.yaml -o json"), json!([3, 3, 3, 3, 3]));
    assert_eq!(replicas("preview standard --topology sno,ha -o json"), json!([1, 1, 2, 2]));
    let report = sandbox.run("lint a.yaml --topology all -o json").exits(0).json();
    assert_eq!(report["workloads"].as_array().unwrap().len(), 5);
}

#[test]
fn the_default_source_is_named() {
    run("preview").exits(0).says(&["the built-in chart olmv1"]);
    Sandbox::chart("", "").run("lint").says(&["the project of topochart.yaml"]);
}

#[test]
fn a_file_or_folder_is_taken_from_a_revision() {
    let sandbox = Sandbox::new();
    sandbox.write_objects("deploy/a.yaml", &[web(1)]).commit();
    sandbox.run("diff --ref HEAD deploy").exits(0);
    sandbox.write_objects("deploy/a.yaml", &[web(2)]);
    sandbox.write_objects("deploy/b.yaml", &[budget("web", json!({"minAvailable": 1}))]);
    sandbox.run("diff --ref HEAD deploy").exits(1).prints(&["1 → 2", "+ PodDisruptionBudget"]);
    sandbox.run("diff --ref HEAD deploy/a.yaml").exits(1).prints(&["1 → 2"]);
    sandbox.run("diff --ref HEAD deploy/b.yaml").exits(1).says(&["new since `HEAD`"]);
    sandbox.run("diff --ref=--help deploy").refuses(&["cannot find the git revision"]);
    sandbox.run("diff --ref HEAD -").refuses(&["not in git"]);
    sandbox.run("diff deploy").refuses(&["--ref"]);
}

#[cfg(unix)]
#[test]
fn a_link_at_a_revision_leads_to_what_was_there_then() {
    let sandbox = Sandbox::new();
    sandbox.write_objects("shared/a.yaml", &[web(1)]).write("deploy/notes.txt", "");
    std::os::unix::fs::symlink("../shared", sandbox.path("deploy/linked")).unwrap();
    sandbox.commit().write_objects("shared/a.yaml", &[web(2)]);
    sandbox.run("diff --ref HEAD deploy").exits(1).prints(&["1 → 2"]);
}

#[test]
fn a_finding_in_helms_output_names_the_template() {
    let objects = [web(1), budget("web", json!({"minAvailable": 1}))];
    let document = |object| format!("---\n# Source: web/templates/all.yaml\n{object}\n");
    let output: String = objects.iter().map(document).collect();
    let sandbox = Sandbox::new();
    let piped = sandbox.run_with(&["lint", "-", "--topology", "ha"], &output);
    piped.exits(1).prints(&["--> web/templates/all.yaml\n"]);
    let saved = sandbox.write("out.yaml", &output).run("lint out.yaml --topology ha");
    saved.exits(1).prints(&["--> out.yaml:6 (from web/templates/all.yaml)"]);
    sandbox.run("patch out.yaml --topology ha -i").exits(0).says(&["patched out.yaml"]);
}

#[test]
fn a_plain_folder_passes_over_what_is_no_plain_manifest() {
    let sandbox = Sandbox::new();
    sandbox
        .write_objects("all/web.yaml", &[web(1)])
        .write_objects("all/part/patch.yaml", &[web(9)])
        .write("all/part/kustomization.yaml", "kind: Component\npatches: [{path: patch.yaml}]")
        .write("all/chart/Chart.yaml", "name: web")
        .write("all/chart/templates/a.yaml", "{{ broken");
    let run = sandbox.run("render all").says(&["patch.yaml: passed over", "chart: passed over"]);
    assert_eq!(run.objects(), [web(1)]);
}

#[test]
fn only_a_real_list_is_unpacked() {
    let named = |api_version, kind, items| json!({"apiVersion": api_version, "kind": kind, "metadata": {"name": "all"}, "items": items});
    let custom = named("example.com/v1", "AllowList", json!(["10.0.0.1"]));
    let documents = [
        named("v1", "List", json!([web(1)])),
        named("v1", "List", json!([])),
        named("apps/v1", "DeploymentList", json!([web(2)])),
        custom.clone(),
    ];
    let run = Sandbox::new().write_objects("a.yaml", &documents).run("render a.yaml");
    assert_eq!(run.objects(), [web(1), web(2), custom]);
}

#[test]
fn a_kustomization_that_would_fetch_is_refused_before_any_program_runs() {
    let address = "https://manifests.invalid/a.yaml";
    let plugin = format!("{{kind: PatchTransformer, path: '{address}'}}");
    for kustomization in [
        format!("resources: ['{address}']"),
        format!("Components: ['{address}']"),
        format!("patches: [{{path: '{address}'}}]"),
        format!("configMapGenerator: [{{files: ['key={address}']}}]"),
        format!("transformers: [\"{plugin}\"]"),
        "transformers: [plugin.yaml]".to_owned(),
        "bases: ['git@manifests.invalid:org/repo']".to_owned(),
    ] {
        let sandbox = Sandbox::new();
        sandbox
            .write("top/kustomization.yaml", "resources: [../base]")
            .write("base/plugin.yaml", &plugin);
        sandbox.write("base/kustomization.yaml", kustomization);
        let mut command = std::process::Command::new("env");
        command.args(["PATH=", crate::support::BINARY, "lint", "top"]);
        sandbox.execute(&mut command, "").refuses(&["base/", "fetches nothing"]);
    }
}

#[test]
fn a_projects_source_must_be_a_chart_here_with_plain_names() {
    for (source, complaint) in [
        ("{helm: 'oci://charts.invalid/web'}", "no Helm chart"),
        ("{helm: chart, release: --post-renderer=sh}", "`release`"),
        ("{helm: chart, namespace: -x}", "`namespace`"),
        ("{helm: chart, kustomize: chart}", "one of `helm`, `kustomize` and `manifests`"),
        ("{helm: chart, relase: x}", "did you mean `release`"),
    ] {
        let sandbox = Sandbox::new();
        sandbox.write("chart/Chart.yaml", "").write("topochart.yaml", format!("source: {source}"));
        sandbox.run("render").refuses(&["topochart.yaml", complaint]);
    }
}

/// On two nodes, old pods that repel their kind leave no room for a new one that surges.
fn project_with_a_stuck_step() -> Sandbox {
    let strategy = |surge: u32| {
        let amounts = json!({"maxSurge": surge, "maxUnavailable": 1 - surge});
        json!({"replicas": 2, "strategy": {"rollingUpdate": amounts}})
    };
    let template =
        |pod, surge| serde_yaml::to_string(&deployment("web", strategy(surge), pod)).unwrap();
    let sandbox = Sandbox::chart("", &template(avoiding("web"), 0));
    sandbox.write("topochart.yaml", "bundles: {two: {topology: DualReplica}, six: {topology: ha}}");
    sandbox.run("generate").exits(0);
    sandbox.commit().write("templates/main.yaml.j2", template(json!({}), 1));
    sandbox
}

#[test]
fn each_bundle_is_upgraded_from_its_own_generated_file() {
    let sandbox = project_with_a_stuck_step();
    let upgrades = |line: &str| -> Value {
        let report = sandbox.run(&format!("{line} -o json")).json();
        report["workloads"].as_array().unwrap().iter().map(|it| it["upgrade"].clone()).collect()
    };
    assert_eq!(upgrades("lint --from manifests"), json!([false, true]));
    std::fs::remove_dir_all(sandbox.path("manifests")).unwrap();
    assert_eq!(upgrades("lint --ref HEAD"), json!([false, true]));
    assert_eq!(upgrades("lint six --ref HEAD --topology ha,DualReplica"), json!([true, false]));
    sandbox.run("lint two --ref HEAD").exits(1).prints(&["from HEAD:manifests/two.yaml"]);
    sandbox.write("topochart.yaml", "bundles: {two: {}, six: {}, new: {}}");
    sandbox.run("lint new --ref HEAD").exits(0).says(&["new has no old side"]);
}

#[test]
fn generate_reports_a_step_that_would_stick_only_as_it_takes_it() {
    let sandbox = project_with_a_stuck_step();
    sandbox.run("generate").exits(0).says(&["error[upgrade-stuck]", "wrote manifests/two.yaml"]);
    sandbox.run("generate").exits(0).hides("upgrade-stuck");
}

#[test]
fn a_name_is_too_long_only_if_it_would_be_for_any_release() {
    let lint = |suffix: usize, comment: &str| {
        let name = format!("release-name-{}", "x".repeat(suffix));
        let metadata = json!({"name": name, "labels": {"app": name, &name: "here"}});
        let service = json!({"apiVersion": "v1", "kind": "Service", "metadata": metadata, "spec": {"ports": [{"port": 80}]}});
        Sandbox::new().run_with(&["lint", "-"], &format!("{comment}\n{service}"))
    };
    let from_helm = "# Source: web/templates/service.yaml";
    lint(61, from_helm).exits(0);
    lint(62, from_helm).exits(1).prints(&["63 at most"]);
    lint(61, "").exits(1).prints(&["63 at most"]);
}
