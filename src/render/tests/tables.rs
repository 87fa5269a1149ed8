//! What each way of printing a value gives. Each row is a template, and its result as JSON.

use serde_json::{Value as Json, json};

use super::Bench;

/// Every table's templates can call these. `word` and `mode` are strings that YAML would misread.
const MACROS: &str = "\
{%- macro name() %}{{ values.name }}-api{% endmacro %}\
{%- macro word() %}{{ values.word }}{% endmacro %}\
{%- macro port() %}{{ values.port }}{% endmacro %}\
{%- macro labels() %}\napp: {{ values.name }}\nmode: {{ values.mode }}\n{% endmacro %}\
{%- macro item(x) %}- {{ x }}{% endmacro -%}\n";

fn values() -> Json {
    json!({
        "name": "web", "word": "on", "mode": "0755", "port": 80, "flag": true, "empty": "",
        "text": "a: b\n  c", "token": "abc\n", "csv": "a, b",
        "map": {"k": "no", "list": [1]}, "args": ["--a", "--b"],
    })
}

#[track_caller]
fn assert_renders(rows: &[(&str, &str)]) {
    let mut bench = Bench::new();
    let mut wrong = Vec::new();
    for (template, expected) in rows {
        let expected: Json = serde_json::from_str(expected).unwrap();
        let result = bench.render(&format!("{MACROS}{template}\n"), &values());
        if result.as_ref() != Ok(&expected) {
            wrong.push(format!("{template}\n  gives {result:?}\n  not {expected}"));
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn only_a_whole_value_keeps_its_type() {
    assert_renders(&[
        ("{{ values.port }}", "80"),
        ("'{{ values.port }}'", r#""80""#),
        ("{{ values.port }}{{ values.port }}", r#""8080""#),
        ("{{ 1 }}.{{ 10 }}", r#""1.10""#),
        ("--on={{ values.flag }}", r#""--on=true""#),
        ("{{ [values.flag, 1] | join(',') }}", r#""true,1""#),
        ("{{ values.map }}", r#"{"k": "no", "list": [1]}"#),
        ("{ {{ values.word }}: [{{ values.text }}] }", r#"{"on": ["a: b\n  c"]}"#),
        ("[{{ values.csv }}, --x={{ values.csv }}]", r#"["a, b", "--x=a, b"]"#),
        ("[--x={{ values.args | join(',') }}]", r#"["--x=--a,--b"]"#),
        ("k: {{ 'x' if false }}", r#"{"k": null}"#),
        ("{{ values.mode | safe }}", r#""0755""#),
        ("{% autoescape false %}{{ word() | upper }}{% endautoescape %}", r#""ON""#),
    ]);
}

#[test]
fn quote_shows_its_quotes_only_inside_text() {
    assert_renders(&[
        ("{{ values.port | quote }}", r#""80""#),
        ("{{ {'port': values.port | quote} }}", r#"{"port": "80"}"#),
        ("{{ {values.port | quote: 1} }}", r#"{"80": 1}"#),
        ("{{ {} | merge({'port': values.port | quote}) }}", r#"{"port": "80"}"#),
        ("{{ [1, 2] | map('quote') }}", r#"["1", "2"]"#),
        ("{{ [1] | map('quote') | tojson | quote }}", r#""[\"1\"]""#),
        ("{{ values.word | quote | upper }}", r#""ON""#),
        ("{{ port() | quote }}", r#""80""#),
        ("|\n  mode: {{ values.word | quote }}", r#""mode: \"on\"\n""#),
        ("{{ {'config': values.args | tojson} }}", r#"{"config": "[\"--a\",\"--b\"]"}"#),
    ]);
}

#[test]
fn a_collection_alone_on_its_line_joins_its_neighbours() {
    let map = r#"{"s": {"k": "no", "list": [1]}}"#;
    assert_renders(&[
        ("k: first\n{{ values.map }}\n{{ {} }}\nz: 1", r#"{"k": "no", "list": [1], "z": 1}"#),
        ("- a\n{{ values.args | toyaml }}\n{{ [] }}\n- z", r#"["a", "--a", "--b", "z"]"#),
        ("s: {{- values.map | toyaml | nindent(2) }}", map),
        ("s:\n{{ values.map | toyaml | indent(2) }}", map),
        ("s:\n  {{ values.map | toyaml | trim | indent(2) }}", map),
        ("{{ values.map | toyaml | replace('list', 'all') }}", r#"{"k": "no", "all": [1]}"#),
        (
            "- {{ values.map | toyaml | indent(2) }}\n  z: 1",
            r#"[{"k": "no", "list": [1], "z": 1}]"#,
        ),
    ]);
}

#[test]
fn printed_blanks_are_layout_where_no_value_could_stand() {
    assert_renders(&[
        ("a:\n  x: 1\n{{ ' ' * 2 }}z: 2", r#"{"a": {"x": 1, "z": 2}}"#),
        ("a: 1\n{{ values.empty }}\nb: 2", r#"{"a": 1, "b": 2}"#),
        ("a:\n  {{ values.empty }}\nb: 2", r#"{"a": "", "b": 2}"#),
    ]);
}

#[test]
fn a_block_scalar_only_indents_a_value() {
    assert_renders(&[
        ("s: |-\n  {{ values.text }}", r#"{"s": "a: b\n  c"}"#),
        ("s: |-\n  {{ values.text | indent(2) }}", r#"{"s": "a: b\n  c"}"#),
        ("s: |-\n{{ values.text | indent(2) }}", r#"{"s": "a: b\n  c"}"#),
        ("s: |-\n  o:\n    {{ values.args | toyaml }}", r#"{"s": "o:\n  - --a\n  - --b"}"#),
        ("s: |-\n  - {{ values.map | toyaml }}", r#"{"s": "- k: \"no\"\n  list:\n  - 1"}"#),
        ("s: |-\n  - {{ {'a': 1, 'b': 2} | toyaml | indent(4) }}", r#"{"s": "- a: 1\n  b: 2"}"#),
        ("s: |-\n  k: {{ 'a\nb' | indent(5) }}", r#"{"s": "k: a\n   b"}"#),
        ("s: |-\n  {{ values.token | indent(2) }}\n  end", r#"{"s": "abc\nend"}"#),
    ]);
}

#[test]
fn the_header_of_a_block_scalar_decides_its_last_line_break() {
    assert_renders(&[
        ("s: |-\n  {{ values.token }}", r#"{"s": "abc"}"#),
        ("s: |\n  {{ values.token }}", r#"{"s": "abc\n"}"#),
        ("s: |\n  {{ values.name }}", r#"{"s": "web\n"}"#),
        ("s: |\n  {{ values.empty }}", r#"{"s": ""}"#),
        ("s: |+\n  {{ values.token }}", r#"{"s": "abc\n\n"}"#),
        ("s: >-\n  {{ values.token | indent(2) }}", r#"{"s": "abc"}"#),
        ("s: {{ values.token | indent(2) }}", r#"{"s": "abc\n"}"#),
    ]);
}

#[test]
fn logic_sees_the_text_of_a_macro_however_awkward_its_values() {
    assert_renders(&[
        ("{{ [name() == 'web-api', word() == 'on', port() == '80'] }}", "[true, true, true]"),
        (
            "{{ ['o' in word(), word() in ['on'], word() is startingwith('o')] }}",
            "[true, true, true]",
        ),
        ("{{ [name()[:3], name()[0], (name() ~ '!')[-2:]] }}", r#"["web", "w", "i!"]"#),
        ("{{ [name() | length, port() | int + 1] }}", "[7, 81]"),
        ("{{ {'on': 1}[word()] }}", "1"),
        ("{{ name().split('-') }}", r#"["web", "api"]"#),
        ("{{ '%s!' | format(word()) }}", r#""on!""#),
        ("{{ word() | b64encode }}", r#""b24=""#),
        ("{{ values.text | indent(1) | length }}", "9"),
        ("{% set b %}{{ values.empty }}{% endset %}{{ 'full' if b else 'empty' }}", r#""empty""#),
        ("{% set b | upper %}{{ values.word }}{% endset %}{{ b == 'ON' }}", "true"),
        ("{% filter length %}{{ values.mode }}{% endfilter %}", "4"),
        (
            "{% macro m() %}{{ caller() == 'on' }}{% endmacro %}{% call m() %}{{ word() }}{% endcall %}",
            "true",
        ),
    ]);
}

#[test]
fn the_output_of_a_macro_stays_yaml_with_its_values_kept() {
    let labels = r#"{"app": "web", "mode": "0755"}"#;
    let nested = r#"{"s": {"app": "web", "mode": "0755"}}"#;
    assert_renders(&[
        ("{% set all = [labels()] %}{{ all | first }}", labels),
        ("{{ labels() | fromyaml }}", labels),
        ("s:\n  {{ labels() | trim | indent(2) }}", nested),
        ("s: {{- labels().strip() | nindent(2) }}", nested),
        ("s: {% filter indent(2) %}{{ labels() }}{% endfilter %}", nested),
        ("{{ labels() | upper }}", r#"{"APP": "WEB", "MODE": "0755"}"#),
        ("{{ labels() | replace('p: w', 'p: W') }}", r#"{"app": "Web", "mode": "0755"}"#),
        ("{{ item(1) ~ '\n' ~ item('on') }}", r#"[1, "on"]"#),
        ("{{ [item(1), item('on')] | join('\n') }}", r#"[1, "on"]"#),
        ("{{ word() ~ '\n' ~ word() }}", r#""on\non""#),
        ("{{ name() + '/' + values.text }}", r#""web-api/a: b\n  c""#),
        ("{{ name() | replace('b', '0: ') }}", r#""we0: -api""#),
        ("[{{ port() }}, {{ port() | trim }}, {{ port() | string }}]", r#"[80, 80, "80"]"#),
        // Two equal texts keep their own types.
        ("{% set a, b = item('80'), item(80) %}{{ a }}\n{{ b }}", r#"["80", 80]"#),
    ]);
}

#[test]
fn replace_keeps_a_value_apart_from_the_templates_yaml() {
    let block =
        |text: &str, filter: &str| format!("{{% filter {filter} %}}{text}{{% endfilter %}}");
    assert_renders(&[
        (&block("a: X", "replace('X', values.text)"), r#"{"a": "a: b\n  c"}"#),
        (&block("a: X", "replace('X', values.empty)"), r#"{"a": ""}"#),
        (&block("a: X", "replace('X', values.args)"), r#"{"a": ["--a", "--b"]}"#),
        (&block("a: X", "replace('X', values.port | string)"), r#"{"a": 80}"#),
        (&block("a: X", "replace('X', values.port | quote)"), r#"{"a": "80"}"#),
        (&block("a: X", "replace('X', '1\\nb: ' ~ values.mode)"), r#"{"a": 1, "b": "0755"}"#),
        (&block("a: [X]", "replace('X', [values.csv, 1] | join(', '))"), r#"{"a": ["a, b", 1]}"#),
        (&block("a: X", "regex_replace('(X)', values.word)"), r#"{"a": "on"}"#),
        ("{{ item(80) | replace('8', '9') }}", "[90]"),
        ("{{ item(80) | replace('80', values.mode) }}", r#"["0755"]"#),
        ("{{ item(true) | replace('true', 'false') }}", "[false]"),
        ("{{ labels().replace('e: 0', 'e: 1') }}", r#"{"app": "web", "mode": "1755"}"#),
        ("{{ labels() | replace('app: web', 'id: 1') }}", r#"{"id": 1, "mode": "0755"}"#),
        ("{{ labels() | regex_replace('app: .*', '') }}", r#"{"mode": "0755"}"#),
        (
            "{{ labels() | regex_replace('(.*): (.*)', '- [$1, ${2}]') }}",
            r#"[["app", "web"], ["mode", "0755"]]"#,
        ),
        ("{{ {'a': 'X'} | toyaml | replace('X', values.text) }}", r#"{"a": "a: b\n  c"}"#),
        ("{{ 'X' | quote | replace('X', '\"' ~ '') | string }}", r#""\"\"\"""#),
    ]);
}

#[test]
fn trim_leaves_the_values_inside_yaml_whole() {
    assert_renders(&[
        ("{{ item(values.token) | trim }}", r#"["abc\n"]"#),
        ("{{ item(values.empty).rstrip() }}", r#"[""]"#),
        ("{{ item(values.token) | trim('\\n') | upper }}", r#"["ABC\n"]"#),
        ("{{ [values.token] | toyaml | trim }}", r#"["abc\n"]"#),
        ("|\n  {{ item(values.token) | trim }}!", r#""- abc!\n""#),
        ("{% filter trim %} {{ values.token }} {% endfilter %}", r#""abc""#),
        ("[{% filter trim %} {{ values.empty }} {% endfilter %}]", r#"[""]"#),
    ]);
}

#[test]
fn a_literal_is_yaml_only_beside_yaml() {
    assert_renders(&[
        ("{{ item(1) ~ '\\n- ' ~ values.mode ~ '\\n' '- 2' }}", r#"[1, "0755", 2]"#),
        ("{{ '- ' + values.mode + '\\n' + item(1) }}", r#"["0755", 1]"#),
        (
            "{% set more = '\\n- ' ~ values.mode %}{{ item(1) ~ more * 2 }}",
            r#"[1, "0755", "0755"]"#,
        ),
        ("{{ item('a') ~ values.token }}", r#"["aabc\n"]"#),
        ("{{ [item(1), '- 2'] | join('\\n') }}", "[1, 2]"),
        ("{{ 'note: ' ~ name() ~ 7 % 4 }}", r#""note: web-api3""#),
        ("{{ 'note: ' ~ values.args | tojson }}", r#""note: [\"--a\",\"--b\"]""#),
        ("[{{ '--x=' ~ values.args | join(',') }}]", r#"["--x=--a,--b"]"#),
    ]);
}

#[test]
fn flattened_yaml_is_still_text() {
    assert_renders(&[
        ("{{ labels()[1:9] | string }}", r#""app: web""#),
        ("'{{ labels()[1:9] }}'", r#""app: web""#),
        ("|\n  {{ labels()[1:] | indent(2) }}", r#""app: web\nmode: 0755\n""#),
        ("{{ labels().split() | last }}", r#""0755""#),
        ("{{ item('web')[0:] | fromyaml }}", r#"["web"]"#),
    ]);
}

#[test]
fn a_port_from_helm_finds_what_it_needs() {
    assert_renders(&[
        ("{{ release.name }}.{{ release.namespace }}", r#""shop.prod""#),
        ("{{ [kube_version, kube_version is version('>=1.31')] }}", r#"["1.30", false]"#),
        ("{{ name()[:4] | removesuffix('-') }}", r#""web""#),
        ("{{ 'v1.10' | removeprefix('v') }}", r#""1.10""#),
        ("{{ name() | regex_replace('(.+)-(.+)', '${2}.$1') }}", r#""api.web""#),
        (
            "{{ ['a12b3' | regex_find('[0-9]+'), 'a12b3' | regex_findall('[0-9]+')] }}",
            r#"["12", ["12", "3"]]"#,
        ),
        ("{{ values.args | select('matching', 'b$') }}", r#"["--b"]"#),
        (
            "{{ [values.map | pick('k'), values.map | omit(['k'])] }}",
            r#"[{"k": "no"}, {"list": [1]}]"#,
        ),
        ("{{ [values.map.get('z', 1), values.map.keys() | first] }}", r#"[1, "k"]"#),
        ("{{ values | dig('a.b.c', 7) }}", "7"),
        ("{{ values.map | merge({'k': 1}) }}", r#"{"k": 1, "list": [1]}"#),
        ("{{ values.map | toyaml | fromyaml }}", r#"{"k": "no", "list": [1]}"#),
        ("{{ 'b24=' | b64decode }}", r#""on""#),
        ("{{ {'a': 1} | chain({'b': 2}) }}", r#"{"a": 1, "b": 2}"#),
        ("'{% raw %}${#all}{% endraw %}'", r#""${#all}""#),
    ]);
}

#[test]
fn what_could_mean_two_things_is_refused_with_its_line() {
    let separator = "a separator is printed here";
    let flattened = "has run this YAML together with the values in it";
    let rows = [
        ("[{% for a in values.args %}{{ a }}{{ ', ' if not loop.last }}{% endfor %}]", separator),
        ("[{{ values.args | join(', ') }}]", separator),
        ("[{{ values.args | map('quote') | join(', ') }}]", separator),
        (r#"["{{ values.args | join('", "') }}"]"#, separator),
        ("- {{ values.args | join('\\n- ') }}", separator),
        ("[{{ ', '.join(values.args) }}]", separator),
        ("[{{ values.args | join(', ') ~ ' ' }}]", separator),
        ("[{{ values.name ~ ', ' ~ values.word }}]", separator),
        ("{{ '- ' ~ values.args | join('\\n- ') }}", separator),
        ("{{ labels() | replace('e: 0', 'a: 1') }}", flattened),
        ("{{ labels() | replace('app: web', values.text) }}", flattened),
        ("{{ item(values.text) | replace('\\n', '\\n  ') }}", flattened),
        ("{{ item(values.token) | regex_replace('\\\\s+$', '') }}", flattened),
        ("{{ labels()[1:] }}", flattened),
        ("{{ labels()[1:] | trim | indent(2) ~ '\\n' }}", flattened),
        ("{{ labels()[1:] | fromyaml }}", flattened),
        ("{{ labels() | lines | select | join('\\n') }}", flattened),
        ("{{ ':'.join(labels().split(':')) }}", flattened),
        ("{{ labels() | reverse | reverse }}", flattened),
        ("{{ labels() | truncate(length=99) }}", flattened),
        ("{{ '%stier: a' | format(labels()) }}", flattened),
        ("{{ '{all}'.format(all=labels()) }}", flattened),
        ("{{ item(1) ~ '\\n- %s' | format(2) }}", flattened),
        ("x-{{ values.map }}", "a map is printed inside text"),
        ("{{ 1.30 is version('>=1.30') }}", "must be a string"),
    ];
    let mut bench = Bench::new();
    for (template, complaint) in rows {
        let error = bench.render(&format!("{MACROS}{template}\n"), &values()).unwrap_err();
        assert!(error.starts_with("t:5: ") && error.contains(complaint), "{template}\n{error}");
    }
}
