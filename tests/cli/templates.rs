//! What any chart's templates can and cannot do.

use serde_json::{Value, json};

use crate::helpers::*;

/// Three lines, so a body starts on line 4.
const HEAD: &str = "apiVersion: example.com/v1\nkind: Kiln\nmetadata: {name: kiln}\n";
const VALUES: &str = "word: 'on'\ncount: 3\nflag: true\ntext: \"a: b\\n  c\"\nmap: {k: 'no', list: [1]}\nlist: [x, '1']\n";

fn render(body: &str) -> Run {
    Sandbox::chart(VALUES, &format!("{HEAD}{body}\n")).run("render")
}

#[track_caller]
fn spec(body: &str) -> Value {
    render(body).objects()[0]["spec"].clone()
}

#[test]
fn a_whole_value_keeps_its_type_and_anything_else_is_text() {
    let cases = [
        ("{{ values.count }}", json!(3)),
        ("'{{ values.count }}'", json!("3")),
        ("{{ values.count | quote }}", json!("3")),
        ("{{ values.count }}{{ values.count }}", json!("33")),
        ("--on={{ values.flag }}", json!("--on=true")),
        ("{{ [values.flag, 1] | join(',') }}", json!("true,1")),
        ("{{ values.map }}", json!({"k": "no", "list": [1]})),
        ("{ {{ values.word }}: [{{ values.text }}] }", json!({"on": ["a: b\n  c"]})),
        ("{{ 'x' if false }}", json!(null)),
    ];
    for (expression, expected) in cases {
        assert_eq!(spec(&format!("spec: {expression}")), expected, "{expression}");
    }
}

#[test]
fn a_collection_alone_on_its_line_joins_its_neighbours() {
    assert_eq!(
        spec("spec:\n  k: first\n  {{ values.map }}\n  {{ {} }}\n  z: 1"),
        json!({"k": "no", "list": [1], "z": 1})
    );
    assert_eq!(
        spec("spec:\n  - a\n  {{ values.list | toyaml | indent(2) }}\n  {{ [] }}\n  - z"),
        json!(["a", "x", "1", "z"])
    );
    assert_eq!(
        spec("spec: {{- values.map | toyaml | nindent(2) }}"),
        json!({"k": "no", "list": [1]})
    );
}

#[test]
fn indenting_moves_a_value_and_does_not_change_it() {
    assert_eq!(spec("spec: |-\n  {{ values.text | indent(2) }}"), json!("a: b\n  c"));
    assert_eq!(
        spec("spec: |\n  outer:\n    {{ values.map | toyaml | indent(4) }}"),
        json!("outer:\n  k: \"no\"\n  list:\n  - 1\n")
    );
    assert_eq!(spec("spec: |\n  {{ values.list | toyaml }}"), json!("- x\n- \"1\"\n"));
}

#[test]
fn filters_see_the_real_text_of_a_macro() {
    let macros = "{% macro name() %}{{ values.word }}-x{% endmacro %}{% set block %}{{ values.word }}{% endset %}";
    let cases = [
        ("name() | length", json!(4)),
        ("name() | upper", json!("ON-X")),
        ("name() | replace('o', '0: ')", json!("0: n-x")),
        ("block | b64encode", json!("b24=")),
        (
            "block | sha256",
            json!("b8d31e852725afb1e26d53bab6095b2bff1749c9275be13ed1c05a56ed31ec09"),
        ),
        ("name() ~ '/' ~ values.text", json!("on-x/a: b\n  c")),
        ("block | string == 'on'", json!(true)),
        ("'%s-y' | format(name())", json!("on-x-y")),
        ("{'k': name()}", json!({"k": "on-x"})),
    ];
    for (expression, expected) in cases {
        assert_eq!(
            spec(&format!("{macros}\nspec: {{{{ {expression} }}}}")),
            expected,
            "{expression}"
        );
    }
}

#[test]
fn helm_idioms_keep_values_intact() {
    let parsed = "{% macro m() %}\na: {{ values.text }}\nb: {{ values.word }}\n{% endmacro %}spec: {{ m() | fromyaml | merge({'c': 1}) }}";
    assert_eq!(spec(parsed), json!({"a": "a: b\n  c", "b": "on", "c": 1}));
    assert_eq!(spec("spec: {{ values.map | toyaml | fromyaml }}"), json!({"k": "no", "list": [1]}));
    assert_eq!(spec("spec: |\n  mode: {{ values.word | quote }}"), json!("mode: \"on\"\n"));
    assert_eq!(spec("spec: {{ values.list | tojson | quote }}"), json!(r#"["x","1"]"#));
    assert_eq!(
        spec("spec:\n{{ values.map | toyaml | indent(2) }}"),
        json!({"k": "no", "list": [1]})
    );
    assert_eq!(spec("spec: |-\n{{ values.text | indent(2) }}"), json!("a: b\n  c"));
    assert_eq!(spec("spec: '{% raw %}${#all}{% endraw %}'"), json!("${#all}"));
}

#[test]
fn logic_that_would_see_a_placeholder_is_an_error() {
    for expression in [
        "block == 'on'",
        "'o' in block",
        "block[:1]",
        "block is startingwith('o')",
        "values.text | indent(2) | b64encode",
    ] {
        render(&format!(
            "{{% set block %}}{{{{ values.word }}}}{{% endset %}}\nspec: {{{{ {expression} }}}}"
        ))
        .refuses(&["main.yaml.j2:5", "| string"]);
    }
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
    assert_eq!(spec("spec: '{{ values.map | tojson }}'"), json!(r#"{"k":"no","list":[1]}"#));
    assert_eq!(spec("spec: {{ 'b24=' | b64decode }}"), json!("on"));
    assert_eq!(spec("spec: {{ values | dig('a.b.c', 7) }}"), json!(7));
    assert_eq!(spec("spec: {{ values.map | merge({'k': 1}) }}"), json!({"k": 1, "list": [1]}));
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
fn mistakes_name_the_template_and_line() {
    let cases = [
        ("\nspec: {{ values.nope }}", "j2:5", "values.nope"),
        ("spec: {{ {'a': values.nope} | tojson }}", "j2:4", "undefined"),
        ("spec: {{ [values.nope] | join }}", "j2:4", "undefined"),
        ("{% if values.nope %}{% endif %}", "j2:4", "undefined"),
        ("spec: {{ 1 + }}", "j2:4", "syntax error"),
        ("spec: {{ .Values.word }}", "j2:4", "write `values.name`"),
        ("spec: {{ values.map | toYaml }}", "j2:4", "write `toyaml`"),
        ("spec: {{ values.map.items() }}", "j2:4", "map | items"),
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

#[test]
fn templates_cannot_run_without_bound() {
    let grow = |step: &str| {
        format!(
            "{{% set n = namespace(x='ab') %}}{{% for i in range(200) %}}{{% set n.x = {step} %}}{{% endfor %}}spec: {{{{ n.x }}}}"
        )
    };
    for body in [
        "{% for a in range(99999) %}{% for b in range(99999) %}{% endfor %}{% endfor %}",
        "{% macro m() %}{{ m() }}{% endmacro %}{{ m() }}",
        "{% include 'main.yaml.j2' %}",
        "{{ 'a' | nindent(99999999999) }}",
        &grow("n.x ~ n.x"),
        &grow("[n.x]"),
        &grow("[n.x]").replace("200", "99999"),
    ] {
        render(body).refuses(&["main.yaml.j2:4", "limit"]);
    }
}
