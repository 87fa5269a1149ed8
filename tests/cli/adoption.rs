//! Starting a chart, and fitting into a shell.

use std::process::Command;

use crate::helpers::*;

#[test]
fn the_starter_chart_passes_on_every_topology() {
    let sandbox = Sandbox::new();
    sandbox.run("init").exits(0);
    sandbox.run("generate").exits(0).says(&["standard-ha.yaml"]);
    sandbox.run("lint --strict").exits(0);
    sandbox.run("render --set manager.deployment.replica=3").refuses(&["did you mean"]);
    for row in sandbox.run("preview -o json").json().as_array().unwrap() {
        assert!(row["drain"] == true && row["rollout"] == true, "{row}");
    }
}

#[test]
fn the_starter_chart_takes_the_availability_flags() {
    let sandbox = Sandbox::new();
    sandbox.run("init").exits(0);
    sandbox.run("render --replicas manager=3 --anti-affinity required").prints(&[
        "replicas: 3",
        "maxSurge: 0",
        "kind: PodDisruptionBudget",
    ]);
}

#[test]
fn a_copy_of_the_built_in_chart_renders_the_same() {
    let sandbox = Sandbox::new();
    sandbox.run("init copy --from olmv1").exits(0);
    for layers in [
        "experimental-e2e --anti-affinity required",
        "--overlay tilt",
        "--overlay openshift-catalogd",
        "--overlay openshift-operator-controller",
    ] {
        assert_eq!(
            sandbox.run(&format!("render {layers} --chart copy")).exits(0).stdout,
            sandbox.run(&format!("render {layers}")).stdout
        );
    }
}

#[test]
fn init_overwrites_nothing() {
    let sandbox = Sandbox::new();
    sandbox
        .write("values/base.yaml", "mine")
        .run("init")
        .refuses(&["values/base.yaml", "exists already"]);
    assert!(sandbox.read("values/base.yaml") == "mine" && !sandbox.path("topochart.yaml").exists());
}

#[test]
fn the_built_in_chart_is_added_to_a_repository_around_what_it_has() {
    let (sandbox, config) = (Sandbox::new(), "extends: olmv1\nbundles: {own: {overlays: [e2e]}}");
    sandbox.write("topochart.yaml", config).write("values/e2e.yaml", "# mine");
    sandbox
        .run("init . --from olmv1")
        .exits(0)
        .says(&["values/e2e.yaml: it exists", "remove `extends`"]);
    assert_eq!(
        [sandbox.read("topochart.yaml"), sandbox.read("values/e2e.yaml")],
        [config, "# mine"]
    );
    assert!(sandbox.path("templates/rbac.yaml.j2").exists());
    sandbox.run("generate").exits(0);
}

#[test]
fn a_chart_lays_its_files_over_the_built_in_one() {
    let sandbox = Sandbox::new();
    sandbox
        .write("topochart.yaml", "extends: olmv1\nbundles:\n  own: {values: [helm/own.yaml]}")
        .write("helm/own.yaml", "namespaces: {olmv1: {name: own}}");
    sandbox.write("templates/rbac.yaml.j2", "{% import '_olm.j2' as olm %}\napiVersion: v1\nkind: ConfigMap\nmetadata: {{ olm.metadata(values['x-name'], 'own') }}");
    sandbox.write("values/base.yaml", "x-name: extra");
    let objects = sandbox.run("render own --replicas 2").objects();
    assert_eq!(
        ["ConfigMap", "ClusterRole", "PodDisruptionBudget"]
            .map(|kind| of_kind(&objects, kind).len()),
        [1, 0, 2]
    );
    assert_eq!(objects[0]["metadata"]["name"], "own");
}

#[test]
fn completions_know_the_flags() {
    run("completions bash").exits(0).prints(&["--pdb-min-available"]);
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let output = Command::new(crate::support::BINARY)
        .args(["render", "standard"])
        .stdout(writer)
        .output()
        .unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[test]
fn the_guides_template_ships_generated_crds_where_the_built_in_chart_has_its_own() {
    let sandbox = Sandbox::new();
    sandbox.run("init . --from olmv1").exits(0);
    std::fs::remove_dir_all(sandbox.path("templates/crds")).unwrap();
    let (_, rest) = include_str!("../../docs/helm.md").split_once("```jinja\n").unwrap();
    let template = rest.split("```").next().unwrap().replace("\n   ", "\n");
    sandbox.write("templates/crds.yaml.j2", template.trim_start());

    for channel in ["standard", "experimental"] {
        let objects = run(&format!("render {channel}")).objects();
        for mut crd in of_kind(&objects, "CustomResourceDefinition").into_iter().cloned() {
            crd["metadata"]["annotations"]["generated"] = channel.into();
            let plural = crd["spec"]["names"]["plural"].as_str().unwrap();
            let component =
                if plural == "clustercatalogs" { "catalogd" } else { "operator-controller" };
            let folder = format!("helm/olmv1/base/{component}/crd/{channel}");
            sandbox.write(
                &format!("{folder}/olm.operatorframework.io_{plural}.yaml"),
                crd.to_string(),
            );
        }
    }
    for (flags, channel, count) in [
        ("standard", "standard", 2),
        ("standard --set options.catalogd.enabled=false", "standard", 1),
        ("--overlay tilt", "experimental", 2),
        ("experimental", "experimental", 3),
        (
            "experimental --set options.operatorController.features.enabled={DeploymentConfig}",
            "experimental",
            2,
        ),
    ] {
        let objects = sandbox.run(&format!("render {flags}")).objects();
        let crds = of_kind(&objects, "CustomResourceDefinition");
        assert_eq!(crds.len(), count, "{flags}");
        assert!(
            crds.iter().all(|it| it["metadata"]["annotations"]["generated"] == channel),
            "{flags}"
        );
    }
}

#[test]
fn init_targets_the_topologies_on_which_plain_manifests_work() {
    let sandbox = Sandbox::new();
    sandbox.write("deploy/app/web.yaml", web_yaml(2)).write("deploy/policy/pdb.yaml", WEB_PDB);
    sandbox.run("init").exits(0).says(&["wrote 1 file", "`topochart check`"]);
    let config = objects(&sandbox.read("topochart.yaml")).remove(0);
    assert_eq!(config["source"], yaml("manifests: deploy"));
    let targets = "targets: [HighlyAvailable, HighlyAvailableArbiter, DualReplica, External]";
    assert_eq!(config["bundles"]["default"], yaml(targets));
    assert!(sandbox.read("topochart.yaml").contains("# SingleReplica is left out"));

    sandbox.run("check").exits(0);
    sandbox.write("deploy/app/web.yaml", web_yaml(1));
    sandbox.run("check").exits(1).prints(&["error[drain-blocked]"]);
}

#[test]
fn init_asks_which_of_several_folders_of_manifests_ships() {
    let sandbox = Sandbox::new();
    sandbox.write("bundle/manifests/web.yaml", web_yaml(1)).write("deploy/web.yaml", web_yaml(1));
    sandbox.run("init").refuses(&["--from bundle/manifests`", "--from deploy`"]);
    sandbox.run("init --from deploy").exits(0);
}
