//! `lint --from` on two charts, beside what the real Helm did with them. docs/contributing/evidence.md describes the file.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::helpers::*;

/// The rules that say something of one release by itself, which these small charts do not heed.
const SKIPPED: &str = "ineffective-spread,rollout-stuck-node-down,drain-outage";

fn write_chart(sandbox: &Sandbox, name: &str, objects: &Value, definitions: &Value) {
    sandbox.write(&format!("{name}/Chart.yaml"), "apiVersion: v2\nname: shop\nversion: 1.0.0\n");
    for (folder, list) in [("templates", objects), ("crds", definitions)] {
        if let Some(objects) = list.as_array() {
            sandbox.write_objects(&format!("{name}/{folder}/all.yaml"), objects);
        }
    }
}

#[test]
#[ignore = "needs Helm"]
fn the_findings_agree_with_what_helm_did() {
    let cases: Vec<Value> =
        serde_yaml::from_str(include_str!("../measured/releases.yaml")).unwrap();
    assert!(cases.len() > 20);
    for case in cases {
        let (sandbox, name) = (Sandbox::new(), &case["name"]);
        write_chart(&sandbox, "old", &case["before"], &case["before_crds"]);
        write_chart(&sandbox, "new", &case["objects"], &case["crds"]);
        let nodes = (0..3).map(|it| {
            manifest(
                &format!("v1 Node node-{it}"),
                &format!("metadata: {{labels: {{kubernetes.io/hostname: node-{it}}}}}"),
            )
        });
        sandbox.write_objects("nodes.yaml", &Vec::from_iter(nodes));
        let run = sandbox
            .run(&format!("lint ./new --from ./old --nodes nodes.yaml --skip {SKIPPED} -o json"));
        let report = run.json();
        let rules: BTreeSet<_> =
            report["findings"].as_array().unwrap().iter().map(|it| it["rule"].as_str()).collect();
        assert_eq!(json!(rules), case["finds"], "{name}");

        let upgrades = ["helm3", "helm4"]
            .map(|helm| case[helm]["upgrades"].as_bool().expect("not measured yet"));
        // One new pod can slip in before Helm deletes its account, but none can come after it.
        let loses_its_account = case["helm3"]["deleted"] == json!(["ServiceAccount/web"]);
        assert_eq!(
            run.code == 1,
            !upgrades[0] || loses_its_account,
            "{name}: an error is for what fails with Helm 3"
        );
        assert!(
            upgrades == [true, true] || !rules.is_empty(),
            "{name}: Helm failed, and nothing was said"
        );
        let mut workloads = report["workloads"].as_array().unwrap().iter();
        assert!(
            upgrades[0] || workloads.all(|it| it["upgrade"] != true) || name == "hook-left-over",
            "{name}"
        );
    }
}

#[test]
#[ignore = "needs Helm"]
fn a_packed_chart_is_rendered_as_the_cluster_would_upgrade_it() {
    let sandbox = Sandbox::new();
    let template = "{{ if and .Release.IsUpgrade (eq (int .Release.Revision) 2) (eq .Capabilities.KubeVersion.Version \"v1.29.4\") \
        (not (.Capabilities.APIVersions.Has \"policy/v1beta1\")) }}{apiVersion: v1, kind: Secret, metadata: {name: Not_A_Name}}{{ end }}";
    write_chart(&sandbox, "shop", &json!([workload("Deployment", "web", "", "")]), &Value::Null);
    sandbox.write("shop/templates/late.yaml", template);
    sandbox.write_objects(
        "nodes.yaml",
        &[manifest("v1 Node a", "status: {nodeInfo: {kubeletVersion: v1.29.4}}")],
    );
    sandbox.execute(std::process::Command::new("helm").args(["package", "shop"]), "").exits(0);
    sandbox.run("lint shop-1.0.0.tgz --nodes nodes.yaml").exits(0);
    sandbox
        .run("lint shop-1.0.0.tgz --from ./shop --nodes nodes.yaml")
        .exits(1)
        .prints(&["Secret/Not_A_Name"]);
}

#[test]
#[ignore = "needs Helm"]
fn a_generated_password_is_no_change() {
    let sandbox = Sandbox::new();
    let reader = workload(
        "Deployment",
        "web",
        "",
        "containers: [{name: a, image: a, envFrom: [{secretRef: {name: db}}]}]",
    );
    write_chart(&sandbox, "shop", &json!([reader]), &Value::Null);
    sandbox.write("shop/templates/db.yaml", "{apiVersion: v1, kind: Secret, metadata: {name: db}, stringData: {a: x{{ randAlpha 9 }} }}");
    sandbox.run("lint ./shop --from ./shop --topology ha --strict").exits(0);
}

#[test]
#[ignore = "needs Helm"]
fn a_chart_that_will_not_render_as_an_upgrade_is_not_checked() {
    let sandbox = Sandbox::new();
    let reader = workload(
        "Deployment",
        "web",
        "",
        "containers: [{name: a, image: a, envFrom: [{secretRef: {name: db}}]}]",
    );
    write_chart(&sandbox, "shop", &json!([reader]), &Value::Null);
    sandbox.write("shop/templates/db.yaml", "{apiVersion: v1, kind: Secret, metadata: {name: db}, stringData: {a: x{{ randAlpha 9 }} }}");
    sandbox.write(
        "shop/templates/check.yaml",
        "{{ if .Release.IsUpgrade }}{{ fail \"give the password\" }}{{ end }}",
    );
    sandbox
        .run("lint ./shop --from ./shop --topology ha --strict")
        .exits(1)
        .prints(&["--is-upgrade"])
        .hides("stale-config");
}
