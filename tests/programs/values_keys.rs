//! The keys of a Helm chart's values that a finding's help names.

use crate::helpers::*;

const APART: &str = "{podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: \
    [{topologyKey: kubernetes.io/hostname, labelSelector: {matchLabels: {app: a} } }]} }";

/// A chart with a Deployment that has these fields, and with a budget if `floor` is not empty.
fn chart(values: &str, spec: &str, affinity: &str, floor: &str) -> Sandbox {
    let mut objects = format!(
        "apiVersion: apps/v1\nkind: Deployment\nmetadata: {{name: shop-server}}\nspec:\n  {spec}\n  \
         selector: {{matchLabels: {{app: a}} }}\n  template:\n    metadata: {{labels: {{app: a}} }}\n    \
         spec: {{affinity: {affinity}, containers: [{{name: a, image: a}}]}}\n"
    );
    if !floor.is_empty() {
        objects += &format!(
            "---\napiVersion: policy/v1\nkind: PodDisruptionBudget\nmetadata: {{name: a}}\nspec:\n  \
             minAvailable: {floor}\n  selector: {{matchLabels: {{app: a}} }}\n"
        );
    }
    let sandbox = Sandbox::new();
    sandbox
        .write("chart/Chart.yaml", "apiVersion: v2\nname: shop\nversion: 1.0.0\n")
        .write("chart/values.yaml", values)
        .write("chart/templates/all.yaml", objects);
    sandbox
}

/// What the help of the first finding says to pass, which must then make the chart pass.
fn advised(sandbox: &Sandbox, flags: &str) -> Option<String> {
    let lint = format!("lint chart --topology ha {flags}");
    let report = sandbox.run(&format!("{lint} -o json")).exits(1).json();
    let (_, advice) = report["findings"][0]["help"].as_str()?.split_once("with this chart, ")?;
    let advice = advice.trim_matches('`');
    sandbox.run(&format!("{lint} {advice}")).exits(0);
    Some(advice.to_owned())
}

#[test]
#[ignore = "needs Helm"]
fn the_key_that_works_is_named_whatever_the_chart_calls_it() {
    let values = "replicas: 1\nworker: {size: 1}\nserver: {floor: 1, size: 1}";
    let sandbox =
        chart(values, "replicas: {{ .Values.server.size }}", "{}", "{{ .Values.server.floor }}");
    assert_eq!(advised(&sandbox, "").unwrap(), "--set server.size=2");
    assert_eq!(advised(&sandbox, "--set server.size=1").unwrap(), "--set server.size=2");
}

#[test]
#[ignore = "needs Helm"]
fn a_chart_that_ignores_its_key_gets_none_named() {
    let sandbox = chart("replicas: 1\npdb: {minAvailable: 1}", "replicas: 1", "{}", "1");
    assert_eq!(advised(&sandbox, ""), None);
}

#[test]
#[ignore = "needs Helm"]
fn a_chart_that_writes_only_a_floor_gets_a_lower_one() {
    let sandbox =
        chart("pdb: {minAvailable: 2}", "replicas: 2", "{}", "{{ .Values.pdb.minAvailable }}");
    assert_eq!(advised(&sandbox, "").unwrap(), "--set pdb.minAvailable=1");
}

#[test]
#[ignore = "needs Helm"]
fn fields_are_named_below_a_key_that_the_chart_copies_whole() {
    let spec = "replicas: 3\n  strategy: {{ toJson .Values.updateStrategy }}";
    assert_eq!(
        advised(&chart("updateStrategy: {}", spec, APART, ""), "").unwrap(),
        "--set updateStrategy.rollingUpdate.maxSurge=0,updateStrategy.rollingUpdate.maxUnavailable=1"
    );
}

#[test]
#[ignore = "needs Helm"]
fn the_chart_as_it_ships_gets_its_key_too() {
    let sandbox = chart("replicaCount: 1", "replicas: {{ .Values.replicaCount }}", "{}", "1");
    sandbox.write("topochart.yaml", "source: {helm: chart}\nbundles: {ha: {topology: ha}}");
    sandbox.run("generate").exits(1).says(&["`--set replicaCount=2`"]);
}

#[test]
#[ignore = "needs Helm"]
fn a_budget_that_the_chart_has_switched_off_is_switched_on() {
    let sandbox = chart("server: {pdb: {enabled: false}}", "replicas: 2", "{}", "");
    let budget = "{{- if .Values.server.pdb.enabled }}\napiVersion: policy/v1\nkind: PodDisruptionBudget\n\
        metadata: {name: a}\nspec:\n  maxUnavailable: {{ .Values.server.pdb.maxUnavailable }}\n  \
        selector: {matchLabels: {app: a} }\n{{- end }}";
    sandbox.write("chart/templates/budget.yaml", budget);
    assert_eq!(
        advised(&sandbox, "--strict --skip ineffective-spread").unwrap(),
        "--set server.pdb.maxUnavailable=1,server.pdb.enabled=true"
    );
}

#[test]
#[ignore = "needs Helm"]
fn a_key_with_a_dot_is_quoted_for_the_shell() {
    let sandbox = chart("a.b: 1", "replicas: {{ index .Values \"a.b\" }}", "{}", "1");
    sandbox.run("lint chart --topology ha").exits(1).prints(&[r"`--set 'a\.b=2'`"]);
}
