//! Agreeing with the API server about objects and updates.

use serde_json::json;

use crate::helpers::*;

#[test]
fn required_anti_affinity_does_not_rely_on_a_field_that_the_version_lacks() {
    let required = "render standard@DualReplica --anti-affinity required";
    run(&format!("{required} --kube-version 1.31")).prints(&["matchLabelKeys"]).hides("1.31");
    let older = run(&format!("{required} --kube-version 1.30"))
        .says(&["off before Kubernetes 1.31"])
        .prints(&["requiredDuringSchedulingIgnoredDuringExecution", "maxSurge: 0"]);
    assert!(!older.stdout.contains("matchLabelKeys"));

    let sandbox = Sandbox::new();
    sandbox.write("topochart.yaml", "kubeVersion: '1.30'");
    sandbox.write_objects("web.yaml", &[deployment("web", json!({}), json!({}))]);
    let single = sandbox
        .run("patch web.yaml --anti-affinity required")
        .says(&["a single replica gets the preferred kind"]);
    assert!(single.stdout.contains("preferredDuring") && !single.stdout.contains("requiredDuring"));
}

#[test]
fn a_version_must_be_one_that_we_know() {
    run("lint --kube-version 1.23").refuses(&["1.24 or later"]);
    run("lint --kube-version latest").refuses(&["such as 1.31"]);
    // Unquoted, YAML reads this as the number 1.3.
    Sandbox::new().write("topochart.yaml", "kubeVersion: 1.30").run("lint").refuses(&["quotes"]);
}
