//! Reports say what is new, once, and in Kubernetes' words.

use crate::helpers::*;
use crate::verdicts::{web_pdb, web_with};

fn blocked() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write_objects("web.yaml", &[web_with("replicas: 1", ""), web_pdb("minAvailable: 1")]);
    sandbox
}

#[test]
fn an_empty_change_to_the_built_in_chart_passes_strictly_in_three_lines() {
    let sandbox = Sandbox::new();
    sandbox.run("init . --from olmv1").exits(0);
    sandbox.run("generate").exits(0);
    let run = sandbox.commit().run("check --ref HEAD --strict").exits(0);
    assert!(
        run.stdout.starts_with("check passed") && run.stdout.lines().count() == 3,
        "{}",
        run.stdout
    );
}

#[test]
fn existing_findings_take_one_line() {
    let run = blocked().commit().run("check web.yaml --topology all --ref HEAD").exits(0);
    run.prints(&["\nexisting error[drain-blocked]: Deployment/web\n"])
        .hides("help:")
        .hides("stuck");
}

#[test]
fn an_existing_finding_that_fails_the_run_is_shown_in_full() {
    let run = blocked().commit().run("check web.yaml --topology ha --ref HEAD --strict").exits(1);
    run.prints(&["which `--strict` does not accept", "help:", "stuck"]);
}

#[test]
fn one_cause_on_two_topologies_gets_one_help_that_holds_on_both() {
    let run = blocked().run("check web.yaml --topology ha,sno").exits(1);
    assert_eq!(run.stdout.matches("error[drain-blocked]").count(), 1, "{}", run.stdout);
    run.prints(&["help: give PodDisruptionBudget/web `maxUnavailable: 1`"]).hides("replicas: 2");
}

#[test]
fn a_comment_has_commands_as_code() {
    let run = blocked().run("check web.yaml --topology ha,sno -o markdown").exits(1);
    run.prints(&["<code>maxUnavailable: 1</code>", "<code>topochart explain drain-blocked</code>"])
        .hides("&#96;");
}

#[test]
fn a_comment_leads_with_images_and_counts_reworded_descriptions() {
    let release = |edition: u32| {
        let field = format!("{{type: string, description: Edition {edition}.}}");
        let schema = format!("{{openAPIV3Schema: {{properties: {{a: {field}, b: {field}}}}}}}");
        let spec = format!("spec: {{versions: [{{name: v1, schema: {schema}}}]}}");
        let crd = manifest("apiextensions.k8s.io/v1 CustomResourceDefinition a.example.com", &spec);
        [crd, web_with("", &format!("containers: [{{name: a, image: 'web:{edition}'}}]"))]
    };
    let sandbox = Sandbox::new();
    sandbox.write_objects("old.yaml", &release(1)).write_objects("new.yaml", &release(2));
    let run = sandbox.run("diff old.yaml new.yaml -o markdown");
    let first_item = run.stdout.lines().find(|it| it.starts_with("- ")).unwrap();
    assert!(first_item.ends_with("<code>web:1</code> → <code>web:2</code>"), "{first_item}");
    run.prints(&["2 descriptions reworded"]).hides("Edition");
    sandbox.run("diff old.yaml new.yaml --full").prints(&["Edition 2."]);
}

#[test]
fn a_change_to_a_paused_deployment_waits() {
    let release =
        |tag| [web_with("paused: true", &format!("containers: [{{name: a, image: {tag}}}]"))];
    let sandbox = Sandbox::new();
    sandbox.write_objects("old.yaml", &release("a")).write_objects("new.yaml", &release("b"));
    sandbox
        .run("diff old.yaml new.yaml")
        .prints(&["! waits:", "is resumed"])
        .hides("restarts-pods");
}

#[test]
fn unknown_sizes_are_noted_only_for_large_requests() {
    let lint = |cpu: &str| {
        let pod =
            format!("containers: [{{name: a, image: a, resources: {{requests: {{cpu: {cpu}}}}}}}]");
        Sandbox::new()
            .write_objects("web.yaml", &[web_with("", &pod)])
            .run("lint web.yaml --topology ha")
    };
    lint("100m").hides("sizes");
    lint("4").prints(&["their sizes are not known"]);
}

#[test]
fn a_preview_ends_with_what_ha_buys_and_costs() {
    let run = run("preview standard")
        .exits(0)
        .prints(&["SingleReplica, External", "maxSurge 1, maxUnavailable 0"]);
    let last =
        "HA buys a ready pod through a drain and a node loss (usually). It costs 1 more pod.";
    assert_eq!(run.stdout.lines().last(), Some(last));
}
