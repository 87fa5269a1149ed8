//! What any chart's templates can and cannot do.

use serde_json::json;

use crate::helpers::*;

/// Three lines, so a body starts on line 4.
const HEAD: &str = "apiVersion: example.com/v1\nkind: Kiln\nmetadata: {name: kiln}\n";
const VALUES: &str = "word: 'on'\ncount: 3\nflag: true\ntext: \"a: b\\n  c\"\nmap: {k: 'no', list: [1]}\nlist: [x, '1']\n";

fn render(body: &str) -> Run {
    Sandbox::chart(VALUES, &format!("{HEAD}{body}\n")).run("render")
}

#[test]
fn helm_authors_find_their_filters() {
    let sandbox = Sandbox::chart(
        VALUES,
        &format!(
            "{HEAD}spec:\n  a: {{{{ read_file('files/a.yaml') }}}}\n  b: {{{{ read_file('files/a.yaml') | fromyaml }}}}\n"
        ),
    );
    let rendered = sandbox.write("files/a.yaml", "k: 1\n").run("render").objects();
    assert_eq!(rendered[0]["spec"], json!({"a": "k: 1\n", "b": {"k": 1}}));
    render("spec: {{ values.nope | required('set nope') }}").refuses(&["main.yaml.j2:4: set nope"]);
    render("{{ fail('no good', 'try again') }}")
        .refuses(&["main.yaml.j2:4: no good", "help: try again"]);
}

#[test]
fn templates_see_the_topology() {
    let sandbox = Sandbox::chart("", &format!("{HEAD}spec: {{{{ topology }}}}"));
    assert_eq!(sandbox.run("render --topology dual-replica").objects()[0]["spec"], "DualReplica");
    assert_eq!(sandbox.run("render").objects()[0]["spec"], json!(null));
}

#[test]
fn a_mistake_is_named_with_its_line() {
    let cases = [
        ("\nspec: {{ values.nope }}", "j2:5", "values.nope"),
        ("spec: {{ {'a': values.nope} | tojson }}", "j2:4", "undefined"),
        ("spec: {{ [values.nope] | join }}", "j2:4", "undefined"),
        ("spec: {{ values.nope | replace('a', 'b') }}", "j2:4", "undefined"),
        ("{% if values.nope %}{% endif %}", "j2:4", "undefined"),
        ("spec: {{ 1 + }}", "j2:4", "syntax error"),
        ("spec: {{ .Values.word }}", "j2:4", "write `values.name`"),
        ("spec: {{ values.map | toYaml }}", "j2:4", "write `toyaml`"),
        ("spec: {{ values.map.update({}) }}", "j2:4", "use a filter"),
        ("spec: {{ values.list[:1] + values.nope }}", "j2:4", "values.nope"),
        ("spec: ${#all}\nlost: 1 {# note #}", "j2:4", "starts a Jinja comment"),
        ("spec: x-{{ values.map }}", "j2:4", "a map is printed inside text"),
        ("{% for i in range(3) %}\n# {{ i }}\n{% endfor %}\nspec: [", "j2:7", "invalid YAML"),
        ("spec: 1\nspec: 2", "j2:5", "repeated"),
        ("---\njust text", "j2:5", "not a Kubernetes object"),
        ("---\nkind: Kiln\napiVersion: v1", "j2:5", "no `metadata.name`"),
        (
            &format!("---\n{}", HEAD.replace("/v1", "/v2")),
            "j2:5",
            "defined twice; it is first at templates/main.yaml.j2:1",
        ),
    ];
    for (body, place, complaint) in cases {
        render(body).refuses(&[place, complaint]);
    }
    let sandbox = Sandbox::chart("", "{% import '_lib.j2' as lib %}{{ lib.broken() }}");
    sandbox
        .write("templates/_lib.j2", "{% macro broken() %}\n{{ nope }}{% endmacro %}")
        .run("render")
        .refuses(&["templates/_lib.j2:2"]);
    sandbox
        .write("templates/forgotten.yaml", HEAD)
        .run("render")
        .refuses(&["forgotten.yaml", "would not be rendered"]);
}

#[test]
fn templates_cannot_read_outside_their_chart() {
    let sandbox = Sandbox::new();
    sandbox
        .write("private.txt", "classified")
        .write("chart/.env", "classified")
        .write("chart/values/base.yaml", "");
    let outside = sandbox.path("private.txt");
    #[cfg(unix)]
    std::os::unix::fs::symlink(&outside, sandbox.path("chart/link")).unwrap();
    for name in ["../private.txt", outside.to_str().unwrap(), ".env", "link"] {
        for reader in
            [format!("{{{{ read_file('{name}') }}}}"), format!("{{% include '../{name}' %}}")]
        {
            sandbox.write("chart/templates/a.yaml.j2", format!("{HEAD}spec: {reader}"));
            sandbox
                .run("render --chart chart")
                .refuses(&["a.yaml.j2:4", "outside the chart"])
                .hides("classified");
        }
    }
}

#[cfg(unix)]
#[test]
fn a_charts_own_files_cannot_link_outside_it() {
    for name in
        ["values/base.yaml", "values/site.yaml", "values/schema.json", "own.yaml", "topochart.yaml"]
    {
        let sandbox = Sandbox::new();
        sandbox
            .write("private.json", r#"{"name": "classified"}"#)
            .write(
                "chart/topochart.yaml",
                "bundles: {main: {overlays: [site], values: [own.yaml]}}",
            )
            .write("chart/templates/a.yaml.j2", format!("{HEAD}spec: {{{{ values }}}}"));
        for file in ["values/base.yaml", "values/site.yaml", "values/schema.json", "own.yaml"] {
            sandbox.write(&format!("chart/{file}"), "{}");
        }
        sandbox.run("render main --chart chart").exits(0);
        let link = sandbox.path("chart").join(name);
        std::fs::remove_file(&link).unwrap();
        std::os::unix::fs::symlink(sandbox.path("private.json"), link).unwrap();
        let run = sandbox.run("render main --chart chart");
        run.refuses(&[name, "outside the chart"]).hides("classified");
    }
}

#[test]
fn templates_cannot_run_without_bound() {
    let deep =
        "{% set n = namespace(x=1) %}{% for i in range(99999) %}{% set n.x = [n.x] %}{% endfor %}";
    for body in [
        "{% for a in range(99999) %}{% for b in range(99999) %}{% endfor %}{% endfor %}",
        "{% macro m() %}{{ m() }}{% endmacro %}{{ m() }}",
        deep,
    ] {
        render(body).refuses(&["main.yaml.j2:4", "limit"]);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_limit_on_the_address_space_does_not_abort_a_render() {
    let sandbox = Sandbox::new();
    let unlimited = sandbox.run("render standard-ha").exits(0).stdout;
    // Around each of these, one more thread or one more of glibc's heaps would just fit.
    for megabytes in [128, 160, 200, 272, 328, 592, 1024, 1100, 1600] {
        let line = format!("ulimit -v {} && topochart render standard-ha", megabytes * 1024);
        let run = sandbox.execute(std::process::Command::new("sh").args(["-c", &line]), "");
        assert!(run.exits(0).stdout == unlimited, "under {megabytes} MB");
    }
}

#[test]
fn a_hash_of_an_included_file_follows_its_values() {
    let sandbox = Sandbox::chart(
        "args: [--a, --b]",
        &format!(
            "{{% set config %}}{{% include '_config.j2' %}}{{% endset %}}{HEAD}spec: {{{{ config | sha256 }}}}"
        ),
    );
    sandbox.write("templates/_config.j2", "args: |\n  {{ values.args | toyaml | indent(2) }}\n");
    // This is what `sha256sum` gives for the text that Jinja would print.
    let of_text = "02a39b849da02851b47aa0530816ab9b41dfba636dc7094f013b98224aeb103e";
    assert_eq!(sandbox.run("render").objects()[0]["spec"], of_text);
    assert_ne!(sandbox.run("render --set args={--a}").objects()[0]["spec"], of_text);
}

#[test]
fn debug_shows_the_text_that_failed_without_its_values() {
    let template = "apiVersion: v1\nkind: Secret\nmetadata: {name: a}\nstringData:\n  token: written-secret\n  \
        other: {{ values.password }}\n---\nkind: Kiln\nspec:\n  a: {{ values.password }}\n b: 1\n";
    let sandbox = Sandbox::chart("password: printed-secret", template);
    sandbox.run("render").refuses(&["main.yaml.j2:11", "--debug"]).hides("kind: Kiln");
    sandbox
        .run("render --debug")
        .refuses(&[
            "    4 | stringData:\n    5 |   (hidden)",
            "   10 |   a: ‹a string›\n>  11 |  b: 1",
        ])
        .hides("-secret");
}

const DEPLOYMENT: &str = "apiVersion: apps/v1\nkind: Deployment\nmetadata: {name: web}\nspec:\n  replicas: REPLICAS\n  \
    selector: {matchLabels: {app: web}}\n  template:\n    metadata: {labels: {app: web}}\n    \
    spec: {containers: [{name: c, image: 'web:1'}]}\n---\napiVersion: policy/v1\nkind: PodDisruptionBudget\n\
    metadata: {name: web}\nspec: {minAvailable: 1, selector: {matchLabels: {app: web}}}\n";

fn chart_with_replicas_from(key: &str) -> Sandbox {
    let template = DEPLOYMENT.replace("REPLICAS", &format!("{{{{ values.{key} }}}}"));
    let sandbox = Sandbox::chart("replicas: 1\ndeployment: {replicas: 1}", &template);
    sandbox.write("topochart.yaml", "components: {web: {values: .}}");
    sandbox
}

#[test]
fn a_flag_that_no_template_reads_is_an_error() {
    let ignoring = chart_with_replicas_from("replicas");
    ignoring.run("render --replicas web=2").refuses(&["--replicas web=2", "`deployment.replicas`"]);
}

#[test]
fn a_flag_that_no_template_reads_is_never_advised() {
    let ignoring = chart_with_replicas_from("replicas");
    ignoring
        .run("lint --topology HighlyAvailable")
        .exits(1)
        .prints(&["drain-blocked"])
        .hides("--replicas")
        .hides("--pdb");
}

#[test]
fn a_flag_is_an_error_only_where_it_changes_nothing() {
    let reading = chart_with_replicas_from("deployment.replicas");
    for replicas in [1, 2] {
        let objects = reading.run(&format!("render --replicas {replicas}")).objects();
        assert_eq!(of_kind(&objects, "Deployment")[0]["spec"]["replicas"], replicas);
    }
    reading.run("render --replicas 2 --pdb off").refuses(&["--pdb off", "changes nothing"]);
    run("render --overlay openshift-catalogd --replicas operator-controller=2")
        .refuses(&["`options.operatorController.deployment.replicas`"]);
}

#[test]
fn a_flag_that_another_bundle_takes_only_warns() {
    let config = "extends: olmv1\nbundles: {both: {}, one: {overlays: [openshift-catalogd]}}";
    Sandbox::new()
        .write("topochart.yaml", config)
        .run("generate --replicas operator-controller=2")
        .exits(0)
        .says(&["warning: --replicas operator-controller=2: the flag changes nothing in one"]);
}

#[test]
fn an_undefined_argument_of_a_method_is_refused() {
    for call in ["'a:{}'.format(values.tga)", "'a:{tag}'.format(tag=values.tga)"] {
        let template = format!(
            "{{apiVersion: example.com/v1, kind: A, metadata: {{name: a}}, image: {{{{ {call} }}}} }}"
        );
        Sandbox::chart("tag: b", &template).run("render").refuses(&["undefined"]);
    }
}
