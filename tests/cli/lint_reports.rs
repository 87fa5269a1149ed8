//! What `lint` does with its findings: fixing, waiving, skipping, and each format.

use serde_json::{Value, json};

use crate::helpers::*;
use crate::verdicts::*;

fn blocked() -> [Value; 2] {
    [web(1, json!({})), budget("web", json!({"minAvailable": 1}))]
}

#[test]
fn fix_keeps_the_rest_of_the_file() {
    let sandbox = Sandbox::new();
    sandbox.write_objects("web.yaml", &[web(3, json!({}))]);
    let budget = |limit: &str| {
        format!(
            "# Keeps the shop up.\napiVersion: policy/v1\nkind: PodDisruptionBudget\nmetadata: {{name: web}}\nspec:\n  selector: {{matchLabels: {{app: web}}}} # the front\n  {limit}\n"
        )
    };
    sandbox.write("budget.yaml", budget("minAvailable: 3"));
    let run = sandbox.run("lint web.yaml budget.yaml --workers 3 --fix -o json").exits(0);
    Report(run.json()).workload("web").passes();
    run.says(&["-  minAvailable: 3", "+  maxUnavailable: 1", "fixed budget.yaml"]);
    assert_eq!(sandbox.read("budget.yaml"), budget("maxUnavailable: 1"));
}

#[test]
fn fix_leaves_what_needs_review() {
    let sandbox = Sandbox::new();
    let before = sandbox.write_objects("app.yaml", &blocked()).read("app.yaml");
    sandbox.run("lint app.yaml --workers 3 --fix").exits(1).says(&["no safe fix"]);
    assert_eq!(sandbox.read("app.yaml"), before);
}

#[test]
fn fix_changes_only_plain_files() {
    let sandbox = Sandbox::new();
    let piped = serde_yaml::to_string(&web(2, avoiding("web"))).unwrap();
    for name in ["-", "/dev/stdin"] {
        sandbox
            .run_with(&["lint", name, "--workers=2", "--fix"], &piped)
            .exits(1)
            .says(&["no file changed", "maxSurge: 0"]);
    }
}

#[test]
fn fix_needs_one_cluster() {
    let sandbox = Sandbox::new();
    sandbox.write_objects("app.yaml", &blocked());
    sandbox.run("lint app.yaml --topology all --fix").refuses(&["one cluster"]);
}

#[test]
fn fix_names_the_flag_for_a_bundle() {
    run("lint standard@HighlyAvailable --pdb-min-available 2 --fix")
        .exits(1)
        .says(&["no file changed", "--pdb-max-unavailable"]);
}

#[test]
fn fix_never_lets_more_than_one_pod_go_at_a_time() {
    let sandbox = Sandbox::new();
    sandbox.write_objects("app.yaml", &[web(3, host_port(80))]);
    sandbox
        .run("lint app.yaml --workers 3 --fix")
        .exits(0)
        .prints(&["help: roll with maxSurge: 0 and maxUnavailable: 2"]);
    assert_eq!(objects(&sandbox.read("app.yaml"))[0]["spec"]["strategy"], stop_first()["strategy"]);
}

#[test]
fn a_waiver_takes_wildcards() {
    let sandbox = Sandbox::new();
    sandbox.write_objects("app.yaml", &blocked());
    let waiving = |rule: &str, object: &str| {
        let waivers = json!({"waivers": [{"rule": rule, "object": object, "reason": "by design"}]});
        sandbox.write("topochart.yaml", waivers.to_string()).run("lint app.yaml --workers 3")
    };
    waiving("drain-*", "Deployment/w*")
        .exits(0)
        .prints(&["waived[drain-blocked]"])
        .hides("matches no finding");
    let sarif = sandbox.run("lint app.yaml --workers 3 -o sarif").exits(0).json();
    assert_eq!(sarif["runs"][0]["results"], json!([]));
}

#[test]
fn a_waiver_that_matches_nothing_is_reported() {
    let sandbox = Sandbox::new();
    sandbox.write_objects("app.yaml", &blocked());
    let waiving = |rule: &str, object: &str| {
        let waivers = json!({"waivers": [{"rule": rule, "object": object, "reason": "by design"}]});
        sandbox.write("topochart.yaml", waivers.to_string()).run("lint app.yaml --workers 3")
    };
    waiving("drain-blocked", "Deployment/api")
        .exits(1)
        .says(&["Deployment/api matches no finding"]);
    waiving("rain-*", "*").refuses(&["no rule `rain-*`"]);
}

#[test]
fn a_rule_can_be_skipped_by_a_flag_or_by_the_project() {
    lint(&blocked(), "--workers 3 --skip drain-blocked").exits(0).hides("drain-blocked");
    lint(&blocked(), "--skip drain-blockd").refuses(&["did you mean `drain-blocked`"]);
    let sandbox = Sandbox::new();
    sandbox.write_objects("app.yaml", &blocked()).write("topochart.yaml", "skip: [drain-blocked]");
    sandbox.run("lint app.yaml").exits(0);
    sandbox
        .write("topochart.yaml", "skip: [drain]")
        .run("lint app.yaml")
        .refuses(&["topochart.yaml:1", "no rule `drain`"]);
}

#[test]
fn with_no_cluster_the_table_says_where_each_verdict_holds() {
    let objects = [web(2, avoiding("web"))];
    insta::assert_snapshot!("no-cluster", lint(&objects, "").exits(0).stdout);
}

#[test]
fn markdown_folds_the_trace() {
    let run = lint(&blocked(), "--topology sno,ha --trace -o markdown").exits(1);
    insta::assert_snapshot!("markdown", run.stdout);
}

#[test]
fn markdown_keeps_names_as_text() {
    let odd = merged(web(1, json!({})), json!({"metadata": {"name": "a|<b>\n# c"}}));
    lint(&[odd], "-o markdown").exits(1).hides("<b>").hides("a|").hides("\n# c");
}

#[test]
fn a_preview_in_markdown_is_a_table() {
    crate::helpers::run("preview standard -o markdown")
        .exits(0)
        .prints(&["| TOPOLOGY | REPLICAS |", "| SingleReplica, External | 1 |"]);
}

#[test]
fn a_trace_of_a_large_cluster_collapses_the_nodes_that_are_alike() {
    let stuck = with_spec(
        web(40, avoiding("web")),
        json!({"strategy": {"rollingUpdate": {"maxUnavailable": 0}}}),
    );
    let report = lint(&[stuck], "--control-plane 3 --workers 40 --trace -o json").exits(1).json();
    insta::assert_snapshot!("large-trace", report["findings"][0]["trace"].as_str().unwrap());
}

#[test]
fn findings_on_piped_helm_output_point_at_the_template() {
    let documents = blocked().map(|it| {
        format!("---\n# Source: shop/templates/{}.yaml\n{it}\n", it["kind"].as_str().unwrap())
    });
    let piped = |format| {
        Sandbox::new().run_with(&["lint", "-", "-o", format], &documents.concat()).exits(1)
    };
    let template = "shop/templates/PodDisruptionBudget.yaml";
    let sarif = piped("sarif").json();
    assert_eq!(
        sarif["runs"][0]["results"][0]["locations"][0]["physicalLocation"]["artifactLocation"]["uri"],
        template
    );
    piped("github").prints(&[&format!("::error file={template},")]);
    piped("text").prints(&[&format!("--> {template}")]);
}

#[test]
fn a_note_that_repeats_is_said_once() {
    let on_ssd = |name| deployment(name, json!({}), json!({"nodeSelector": {"disk": "ssd"}}));
    let run = lint(&["a", "b", "c", "d"].map(on_ssd), "--topology all").exits(0);
    assert_eq!(run.stdout.matches("the rule on disk was not checked").count(), 1);
    run.prints(&["the same holds for Deployment/b, Deployment/c, Deployment/d"]);
}
