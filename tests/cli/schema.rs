//! Catching mistakes in values.

use crate::helpers::*;

fn render(values: &str) -> Run {
    Sandbox::new().write("v.yaml", values).run("render -f v.yaml")
}

#[test]
fn every_fault_is_reported_in_one_run() {
    let values = "options:\n  featureSet: beta\n  catalogd:\n    replicas: 2\n    deployment:\n      replica: 2\n      replicas: two\n      \
        podLabels: {tier: 1}\n      strategy: {maxSurge: lots}\n  openshift:\n    catalogs: {version: 4.20}\nnamespace: {}\n";
    let sandbox = Sandbox::new();
    let flags = "--set options.operatorController.deployment.replicas=-1,options.operatorController.deployment.image=null";
    insta::assert_snapshot!(
        sandbox.write("v.yaml", values).run(&format!("render -f v.yaml {flags}")).transcript()
    );
}

#[test]
fn an_unknown_top_level_key_in_a_file_only_warns() {
    render("featureSet: standard")
        .exits(0)
        .says(&["warning: v.yaml:1", "did you mean `options.featureSet`"]);
    render("option: {}").refuses(&["did you mean `options`"]);
    run("render --set replicas=2").refuses(&["--set replicas", "unknown key"]);
    assert_eq!(
        render("x-common: &c {enabled: true}\noptions: {e2e: *c, x-note: hi}").exits(0).stderr,
        ""
    );
}

#[test]
fn a_key_whose_children_are_commented_out_does_not_drop_a_component() {
    render("options:\n  catalogd:\n    # enabled: true")
        .refuses(&["v.yaml:2", "`options.catalogd` is required"]);
}

#[test]
fn what_passes_through_is_held_to_the_api_types() {
    let pod = |fields: &str| render(&format!("deployments:\n  templateSpec:\n    {fields}"));
    pod("strategy: {type: Recreate}").refuses(&[
        "v.yaml:3",
        "`deployments.templateSpec.strategy`",
        "spec.template.spec.strategy",
        "use --strategy",
    ]);
    pod("warpDrive: true").refuses(&["--allow-field warpDrive"]);
    pod("hostNetwork: 'yes'\n    tolerations: [{efect: x}]").refuses(&[
        "v.yaml:3",
        "must be a boolean",
        "v.yaml:4",
        "did you mean `effect`",
    ]);
    pod("affinity: {nodeAfinity: {}}")
        .refuses(&["`deployments.templateSpec.affinity.nodeAfinity`"]);
    run("render --set deployments.containerSpec.imagePullPolicy=Often")
        .refuses(&["--set deployments.containerSpec.imagePullPolicy", "one of: Always"]);
}

#[test]
fn a_newer_field_can_be_let_through() {
    let set = "render --set deployments.templateSpec.warpDrive=true";
    run(&format!("{set} --allow-field spec.warpDrive")).exits(0).prints(&["warpDrive: true"]);
    run(&format!("{set} --allow-field Drive")).exits(2);
    Sandbox::new()
        .write("topochart.yaml", "extends: olmv1\nallowFields: [warpDrive]")
        .run(set)
        .exits(0);
}

#[test]
fn a_schema_is_optional() {
    let sandbox = Sandbox::chart("a: 1", "");
    sandbox.run("values --set b=1").exits(0);
    sandbox
        .write("values/schema.json", r#"{"properties": {"a": {"maximum": 0}}}"#)
        .run("values")
        .refuses(&["base.yaml:1", "at most 0"]);
    sandbox.write("values/schema.json", "{\n,}").run("values").refuses(&["schema.json:2"]);
}

#[test]
fn a_schema_cannot_reach_outside() {
    let sandbox = Sandbox::chart("a: 1", "");
    sandbox.write("other.json", "{}").write(
        "values/schema.json",
        format!(r#"{{"$ref": "file://{}"}}"#, sandbox.path("other.json").display()),
    );
    sandbox.run("values").refuses(&["not a usable JSON Schema"]);
}

#[test]
fn each_fault_in_the_values_comes_once_in_one_run() {
    let values = "options:\n  catalogd:\n    deployment: {replica: 2, podLabels: {tier: 1}}\ndeployments:\n  templateSpec: {hostNetwork: 'yes'}";
    let run = render(values).refuses(&["v.yaml:3: unknown key", "v.yaml:5", "must be a boolean"]);
    assert_eq!(run.stderr.matches("error: ").count(), 3, "{}", run.stderr);
}
