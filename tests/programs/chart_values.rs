//! What each value of a Helm chart does: help that names it, the sweep, and keys that nothing reads.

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
    sandbox.run("lint chart --topology ha").prints(&["its template must change"]);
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
        advised(&sandbox, "--strict").unwrap(),
        "--set server.pdb.enabled=true,server.pdb.maxUnavailable=1"
    );
}

#[test]
#[ignore = "needs Helm"]
fn a_key_with_a_dot_is_quoted_for_the_shell() {
    let sandbox = chart("a.b: 1", "replicas: {{ index .Values \"a.b\" }}", "{}", "1");
    sandbox.run("lint chart --topology ha").exits(1).prints(&[r"`--set 'a\.b=2'`"]);
}

/// A PDB that keeps `floor` pods, if `condition` holds.
fn pdb_if(condition: &str, floor: &str) -> String {
    format!(
        "{{{{- if {condition} }}}}\napiVersion: policy/v1\nkind: PodDisruptionBudget\nmetadata: {{name: a}}\n\
         spec:\n  minAvailable: {floor}\n  selector: {{matchLabels: {{app: a}} }}\n{{{{- end }}}}"
    )
}

#[test]
#[ignore = "needs Helm"]
fn a_pdb_that_comes_with_a_second_replica_is_not_advised_as_well() {
    let sandbox = chart("size: 1", "replicas: {{ .Values.size }}", "{}", "");
    sandbox.write("chart/templates/pdb.yaml", pdb_if("gt (int .Values.size) 1", "1"));
    sandbox.write(
        "topochart.yaml",
        "expect: [{object: Deployment/shop-server, ready: 1, through: [drain]}]",
    );
    let run = sandbox.run("lint chart --topology ha").exits(1);
    run.prints(&["help: with this chart, `--set size=2`"]).hides("add a P");
}

#[test]
#[ignore = "needs Helm"]
fn fewer_replicas_are_no_cure_for_a_warning() {
    let spec = "replicas: {{ .Values.size }}\n  strategy: {rollingUpdate: {maxUnavailable: 1} }";
    assert_eq!(advised(&chart("size: 3", spec, "{}", ""), "--strict"), None);
}

#[test]
#[ignore = "needs Helm"]
fn a_sweep_finds_what_only_a_switch_brings() {
    let sandbox = chart("pdb: {enabled: false}", "replicas: 1", "{}", "");
    sandbox.write("chart/templates/pdb.yaml", pdb_if(".Values.pdb.enabled", "1"));
    sandbox.run("lint chart --topology ha").exits(0);
    let report = sandbox.run("lint chart --topology ha --sweep -o json").exits(1).json();
    assert_eq!(report["findings"][0]["rule"], "drain-blocked");
    assert_eq!(report["findings"][0]["values"], "--set pdb.enabled=true");
}

#[test]
#[ignore = "needs Helm"]
fn a_sweep_tries_each_choice_of_an_enum() {
    let sandbox = chart("mode: a", "replicas: 1", "{}", "");
    sandbox.write(
        "chart/values.schema.json",
        r#"{"properties": {"mode": {"enum": ["a", "b", "c"]}}}"#,
    );
    sandbox.write("chart/templates/pdb.yaml", pdb_if(r#"eq .Values.mode "c""#, "1"));
    sandbox.run("lint chart --topology ha --sweep").exits(1).prints(&["`--set mode=c`"]);
}

#[test]
#[ignore = "needs Helm"]
fn a_switch_that_the_chart_refuses_is_no_fault() {
    let sandbox = chart("tls: false", "replicas: 1", "{}", "");
    sandbox.write(
        "chart/templates/tls.yaml",
        r#"{{ if .Values.tls }}{{ fail "give a key" }}{{ end }}"#,
    );
    sandbox.run("lint chart --topology ha --sweep --strict").exits(0);
}

#[test]
#[ignore = "needs Helm"]
fn a_sweep_shows_a_change_that_only_a_switch_reveals() {
    let sandbox = chart("pdb: {enabled: false}", "replicas: 3", "{}", "");
    sandbox.write("chart/templates/pdb.yaml", pdb_if(".Values.pdb.enabled", "1")).commit();
    sandbox.write("chart/templates/pdb.yaml", pdb_if(".Values.pdb.enabled", "2"));
    for format in ["text", "markdown", "html"] {
        let run = sandbox.run(&format!("check chart --topology ha --ref HEAD --sweep -o {format}"));
        run.exits(0).prints(&["pdb.enabled=true", "spec.minAvailable"]);
    }
}

#[test]
#[ignore = "needs Helm"]
fn a_fault_that_the_base_had_under_the_same_switch_is_existing() {
    let sandbox = chart("pdb: {enabled: false}", "replicas: 1", "{}", "");
    sandbox.write("chart/templates/pdb.yaml", pdb_if(".Values.pdb.enabled", "1")).commit();
    let report =
        sandbox.run("check chart --topology ha --ref HEAD --sweep -o json").exits(0).json();
    assert_eq!(report["findings"][0]["existing"], true);
}

#[test]
#[ignore = "needs Helm"]
fn an_unused_key_is_named_with_its_line_and_the_nearest_real_one() {
    let spec = "replicas: {{ .Values.controller.replicaCount }}";
    let sandbox = chart("controller: {replicaCount: 1}", spec, "{}", "");
    sandbox.write("site.yaml", "controller:\n  replicas: 3\n");
    let run = sandbox.run("lint chart -f site.yaml");
    run.prints(&["warning[unused-value]", "site.yaml:2", "`controller.replicaCount`"]);
}

#[test]
#[ignore = "needs Helm"]
fn keys_that_a_chart_may_read_are_not_unused() {
    let spec = "replicas: {{ .Values.size | default 1 }}\n  \
        {{ if .Values.slow }}minReadySeconds: {{ .Values.wait }}{{ end }}";
    let sandbox = chart("affinity: {}\nslow: false", spec, "{{ toJson .Values.affinity }}", "");
    for flag in ["size=1", "wait=5", "affinity.nodeAffinity=null", "affinity.podAffinity.x=1"] {
        sandbox.run(&format!("lint chart --set {flag}")).hides("unused-value");
    }
}

#[test]
#[ignore = "needs Helm"]
fn values_says_who_set_each_value_of_a_subchart() {
    let sandbox = chart("db: {size: 2}", "replicas: 1", "{}", "");
    sandbox
        .write("chart/charts/db/Chart.yaml", "apiVersion: v2\nname: db\nversion: 1.0.0\n")
        .write("chart/charts/db/values.yaml", "size: 1\n");
    sandbox.run("values chart --set db.size=3 --explain db.size").exits(0).prints(&[
        "db.size = 3",
        "overrode 2 from chart/values.yaml:1",
        "overrode 1 from chart/charts/db/values.yaml:1",
    ]);
}

#[test]
#[ignore = "needs Helm"]
fn a_waiver_for_a_switch_holds_only_in_a_sweep() {
    let sandbox = chart("pdb: {enabled: false}", "replicas: 1", "{}", "");
    sandbox.write("chart/templates/pdb.yaml", pdb_if(".Values.pdb.enabled", "1"));
    let waiver = "{rule: drain-blocked, object: '*', values: 'pdb.*=true', reason: It says so.}";
    sandbox.write("topochart.yaml", format!("waivers: [{waiver}]"));
    sandbox.run("lint chart --topology ha --sweep").exits(0).prints(&["1 waived"]);
    sandbox.run("lint chart --topology ha --set pdb.enabled=true").exits(1);
}

#[test]
#[ignore = "needs Helm"]
fn a_key_is_unused_though_its_name_is_read_elsewhere() {
    let spec = "{{ $web := .Values.web }}replicas: {{ $web.replicaCount }}{{ with .Values.metrics }}{{ if .enabled }}{{ end }}{{ end }}";
    let sandbox = chart(
        "web: {replicaCount: 1}\npdb: {create: false}\nmetrics: {enabled: false}",
        spec,
        "{}",
        "",
    );
    sandbox.run("lint chart --set web.replicas=2").prints(&["did you mean `web.replicaCount`?"]);
    sandbox.run("lint chart --set pdb.enabled=true").prints(&["did you mean `pdb.create`?"]);
}

#[test]
#[ignore = "needs Helm"]
fn a_map_that_a_switch_prints_whole_takes_any_key() {
    let spec = "replicas: 1{{ if .Values.noted }} # {{ toJson .Values.labels }}{{ end }}";
    chart("noted: false\nlabels: {team: a}", spec, "{}", "")
        .run("lint chart --set labels.teams=b")
        .hides("unused-value");
}

#[test]
#[ignore = "needs Helm"]
fn a_sweep_names_the_values_that_mend_a_switch() {
    let sandbox = chart("size: 1\npdb: {enabled: false}", "replicas: {{ .Values.size }}", "{}", "");
    sandbox.write("chart/templates/pdb.yaml", pdb_if(".Values.pdb.enabled", "1"));
    let run = sandbox
        .run("lint chart --topology ha --sweep")
        .prints(&["`--set pdb.enabled=true,size=2`"]);
    assert_eq!(run.stderr, "", "the built-in chart's waivers have no part in it");
}
