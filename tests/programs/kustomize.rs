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
fn a_kustomization_is_built_and_findings_point_at_its_files() {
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
fn init_gives_a_bundle_for_each_topology() {
    let sandbox = tree();
    sandbox.run("init --from prod").exits(0);
    sandbox.run("generate").exits(0);
    let run = sandbox.run("diff manifests/single.yaml manifests/ha.yaml").exits(1);
    run.prints(&["+ PodDisruptionBudget/prod-web", "replicas: 1 → 2"]);
    sandbox.run("render ha --set a=b").refuses(&["takes no values"]);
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
