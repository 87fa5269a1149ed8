//! What we render is what Helm renders, and what exists at each of Helm's steps.

use std::process::Command;

use fastrand::Rng;
use serde::Deserialize;
use serde_json::Value;

use crate::helpers::*;

/// Text that only looks like code, and code whose answer comes from the flags.
const PIECES: [&str; 10] = [
    ".Release.Revision",
    r#"APIVersions.Has "policy/v1beta1""#,
    "{{ `{{ .Release.Revision }}` }}",
    "{{/* .Release.Revision */}}",
    "{{ .Release.Revision }}",
    r#"{{ .Capabilities.APIVersions.Has "example.com/v1" }}"#,
    r#"{{ .Capabilities.APIVersions.Has "example.com/v1/Pear" }}"#,
    "{{ .Capabilities.KubeVersion.Version }}",
    "{{ .Values.word | upper }}",
    r#"{{ .Files.Get "notes.txt" }}"#,
];
const FLAGS: [&str; 5] = [
    "--kube-version 1.30.9",
    "--kube-version v1.31.2-gke.100",
    "--kube-version 1.33 --api-versions example.com/v1",
    "--kube-version 1.32.0 --api-versions example.com/v1,example.com/v1/Pear",
    "--kube-version 1.29.1 --set word=other",
];

fn chart(objects: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("chart/Chart.yaml", "apiVersion: v2\nname: shop\nversion: 1.0.0\n");
    sandbox.write("chart/templates/all.yaml", objects);
    sandbox
}

fn documents(text: &str) -> Vec<Value> {
    serde_yaml::Deserializer::from_str(text).map(|it| Value::deserialize(it).unwrap()).collect()
}

#[test]
#[ignore = "needs Helm"]
fn made_up_charts_render_as_helm_renders_them() {
    let mut rng = Rng::with_seed(1);
    for flags in FLAGS.iter().cycle().take(20) {
        let lines = String::from_iter(
            (0..6).map(|_| format!("    - {}\n", PIECES[rng.usize(..PIECES.len())])),
        );
        let sandbox = chart(&format!(
            "apiVersion: v1\nkind: ConfigMap\nmetadata: {{name: a}}\ndata:\n  a: |\n{lines}"
        ));
        sandbox.write("chart/values.yaml", "word: plain").write("chart/notes.txt", "noted");
        let helm = sandbox
            .execute(Command::new("helm").args(["template", "chart"]).args(flags.split(' ')), "");
        let ours = sandbox.run(&format!("render chart {flags}")).exits(0);
        assert_eq!(documents(&ours.stdout), documents(&helm.exits(0).stdout), "{flags}");
    }
}

#[test]
#[ignore = "needs Helm"]
fn a_project_names_its_apis() {
    let sandbox = chart(&format!(
        "apiVersion: v1\nkind: ConfigMap\nmetadata: {{name: a}}\ndata: {{a: 'x{}'}}",
        PIECES[5]
    ));
    sandbox.write("topochart.yaml", "source: {helm: chart}\napiVersions: [example.com/v1]");
    sandbox.run("render").exits(0).prints(&["xtrue"]);
}

fn job(metadata: &str, pod: &str) -> String {
    format!(
        "apiVersion: batch/v1\nkind: Job\nmetadata: {{name: a, {metadata} }}\nspec:\n  template:\n    \
         spec: {{restartPolicy: Never, containers: [{{name: a, image: a}}], {pod} }}\n"
    )
}

#[test]
#[ignore = "needs Helm"]
fn a_hook_needs_its_namespace_by_the_time_that_it_runs() {
    let lint = |event: &str| {
        let hook = job(&format!("namespace: yard, annotations: {{helm.sh/hook: {event} }}"), "");
        chart(&format!("{hook}---\n{{apiVersion: v1, kind: Namespace, metadata: {{name: yard}} }}"))
            .run("lint chart")
    };
    lint("pre-install").exits(1).prints(&["error[helm-refuses]", "Namespace/yard"]);
    lint("post-install").exits(0);
}

#[test]
#[ignore = "needs Helm"]
fn a_pre_install_job_needs_a_node() {
    let hook = job(
        "annotations: {helm.sh/hook: pre-install}",
        "nodeSelector: {node-role.kubernetes.io/control-plane: ''}",
    );
    chart(&hook).run("lint chart --topology ha").exits(1).prints(&["whose pod never runs"]);
}

#[test]
#[ignore = "needs Helm"]
fn to_helm_a_hook_of_argo_cd_is_a_plain_object() {
    let sandbox =
        chart(&job("annotations: {argocd.argoproj.io/hook: Sync}", "hostname: {{ .Values.name }}"));
    sandbox.write("old.yaml", "name: old");
    sandbox
        .run("lint chart --from-values old.yaml --set name=new")
        .exits(1)
        .prints(&["immutable-field"]);
}
