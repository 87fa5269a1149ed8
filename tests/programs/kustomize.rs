//! Kustomizations as sources, and projects that keep one.

use serde_json::json;

use crate::helpers::*;

fn tree() -> Sandbox {
    let sandbox = Sandbox::new();
    let web = deployment("web", json!({"replicas": 1}), json!({}));
    let patch = "apiVersion: apps/v1\nkind: Deployment\nmetadata: {name: web}\nspec: {template: {spec: {containers: [{name: main, args: [--fast]}]}}}\n";
    sandbox
        .write_objects("base/web.yaml", &[web])
        .write_objects("base/budget.yaml", &[budget("web", json!({"minAvailable": 1}))])
        .write("base/kustomization.yaml", "resources: [web.yaml, budget.yaml]")
        .write("prod/args.yaml", patch)
        .write(
            "prod/kustomization.yaml",
            "resources: [../base]\nnamePrefix: prod-\npatches: [{path: args.yaml}]",
        );
    sandbox
}

#[test]
#[ignore = "needs kustomize or kubectl"]
fn findings_on_a_kustomization_point_at_its_files() {
    let run = tree().run("lint prod --topology ha").exits(1);
    run.prints(&["drain-blocked", "Deployment/prod-web", "--> base/budget.yaml:"])
        .hides("invalid-object");
}

#[test]
#[ignore = "needs kustomize or kubectl"]
fn a_revision_brings_the_bases_that_it_had() {
    let sandbox = tree();
    sandbox.commit();
    sandbox.write(
        "base/web.yaml",
        sandbox.read("base/web.yaml").replace("replicas: 1", "replicas: 2"),
    );
    sandbox.run("diff --ref HEAD prod").exits(1).prints(&["prod-web", "replicas: 1 → 2"]);
}

#[test]
#[ignore = "needs kustomize or kubectl"]
fn init_adds_nothing_to_a_kustomization() {
    let sandbox = tree();
    sandbox.run("init --from prod").exits(0).says(&["an error on every topology"]);
    sandbox.run("generate").exits(1).says(&["error[drain-blocked]"]);
    sandbox.write("base/kustomization.yaml", "resources: [web.yaml]").run("generate").exits(0);
    sandbox.run("diff prod manifests/default.yaml").exits(0);
    sandbox.run("render default --set a=b").refuses(&["takes no values"]);
}

#[test]
#[ignore = "needs kustomize or kubectl"]
fn scale_names_the_deployments_that_a_topology_scales_up() {
    let sandbox = Sandbox::new();
    let one = |name| deployment(name, json!({"replicas": 1}), json!({}));
    sandbox
        .write_objects("a.yaml", &[one("web"), one("toolbox")])
        .write("kustomization.yaml", "resources: [a.yaml]")
        .write(
            "topochart.yaml",
            "source: {kustomize: .}\nscale: [web]\nbundles: {ha: {topology: ha}}",
        );
    let bundle = sandbox.run("render ha").objects();
    let deployments = of_kind(&bundle, "Deployment").into_iter();
    let scaled = deployments.filter(|it| it["spec"]["replicas"] == 2);
    assert_eq!(Vec::from_iter(scaled.map(|it| &it["metadata"]["name"])), ["web"]);
}

#[test]
#[ignore = "needs kustomize or kubectl"]
fn a_base_that_loses_its_budget_still_builds() {
    let sandbox = tree();
    sandbox.run("patch base --topology sno --in-place").exits(0);
    assert_eq!(sandbox.run("render prod").objects().len(), 1);
}

#[test]
#[ignore = "needs kustomize or kubectl"]
fn a_failure_gives_kustomizes_message() {
    let sandbox = tree();
    sandbox.write("base/kustomization.yaml", "resources: [gone.yaml]");
    sandbox.run("lint prod").refuses(&["Kustomize failed", "gone.yaml"]);
}

#[test]
#[ignore = "needs kustomize or kubectl"]
fn a_folder_of_kustomizations_is_judged_by_what_its_overlays_build() {
    let sandbox = tree();
    let fragment =
        "apiVersion: apps/v1\nkind: Deployment\nmetadata: {name: web}\nspec: {replicas: 2}";
    let component = "apiVersion: kustomize.config.k8s.io/v1alpha1\nkind: Component\npatches: [{path: two.yaml}]";
    sandbox
        .write("two/kustomization.yaml", component)
        .write("two/two.yaml", fragment)
        .write("prod/switched-off.yaml", fragment)
        .write(
            "ha/kustomization.yaml",
            "resources: [../base]\ncomponents: [../two]\nnamePrefix: ha-",
        )
        .write_objects("api.yaml", &[deployment("api", json!({"replicas": 1}), json!({}))])
        .write_objects("api-budget.yaml", &[budget("api", json!({"minAvailable": 1}))]);
    let run = sandbox.run("lint . --topology ha --skip ineffective-spread -o json").exits(1);
    let report = run.says(&["switched-off.yaml: passed over"]).hides("two.yaml").json();
    let of = |list: &str, key: &str| {
        Vec::from_iter(report[list].as_array().unwrap().iter().map(|it| it[key].clone()))
    };
    assert_eq!(of("workloads", "name"), ["ha-web", "api", "prod-web", "api"]);
    assert_eq!(of("workloads", "drain"), [true, false, false, false]);
    assert_eq!(of("findings", "rule"), ["drain-blocked"; 3]);
}

#[test]
#[ignore = "needs kustomize or kubectl"]
fn fix_changes_no_file_in_a_folder_of_kustomizations() {
    let sandbox = tree();
    sandbox.write_objects("base/web.yaml", &[deployment("web", json!({"replicas": 2}), json!({}))]);
    sandbox.write_objects("base/budget.yaml", &[budget("web", json!({"minAvailable": 2}))]);
    sandbox.run("lint . --topology ha --fix").exits(1).says(&["no file changed", "maxUnavailable"]);
}

fn with_ignored_generator_input(generator: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox
        .write("topochart.yaml", "source: {kustomize: base}\nbundles: {main: {}}")
        .write("base/kustomization.yaml", generator)
        .write("base/private.env", "USER=admin\nPASSWORD=made-up-7\n")
        .write(".gitignore", "*.env")
        .commit();
    sandbox
}

#[test]
#[ignore = "needs kustomize or kubectl"]
fn a_generators_input_that_git_ignores_never_reaches_a_bundle() {
    for key in ["envs", "files"] {
        let generator = format!("configMapGenerator: [{{name: db, {key}: [private.env]}}]");
        let run = with_ignored_generator_input(&generator).run("generate").exits(1);
        run.says(&["secret-in-bundle", "private.env"]).hides("made-up-7");
    }
}

#[test]
#[ignore = "needs kustomize or kubectl"]
fn an_ignored_input_of_an_omitted_secret_is_no_leak() {
    let sandbox = with_ignored_generator_input(
        "secretGenerator: [{name: db, envs: [private.env]}]
configMapGenerator: [{name: admin, literals: [role=admin]}]",
    );
    let project = sandbox.read("topochart.yaml") + "\nomit: [{object: 'Secret/db*'}]";
    sandbox.write("topochart.yaml", project).run("generate").exits(0);
}
