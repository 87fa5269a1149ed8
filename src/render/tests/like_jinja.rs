//! Seeded property tests: made-up templates give what plain minijinja gives, and any string survives.

use fastrand::Rng;
use minijinja::Environment;
use minijinja::syntax::SyntaxConfig;
use serde_json::{Value as Json, json};

use super::Bench;
use crate::support::origin::Origin;
use crate::yaml::samples::{PIECES, awkward_string, pick};
use crate::yaml::{self, Node};

const PRELUDE: &str = "\
{% macro name() %}{{ values.name }}{% endmacro %}\
{% macro full(end) %}{{ name() }}-{{ end }}{% endmacro %}\
{% macro port() %}{{ values.port }}{% endmacro %}\
{% macro entries(x) %}app: {{ name() }}\nport: {{ port() }}\nx: x{{ x }}{% endmacro %}\
{% macro section() %}inner:\n  {{ caller() | indent(2) }}{% endmacro %}\
{% set block %}{{ values.zone }}.{{ values.port }}{% endset %}";

/// Writes templates out of the usual ways to compute, test and lay out text.
struct Author(Rng);

impl Author {
    /// Fills each `T` of a pattern with text, each `C` with a condition and each `N` with a number.
    fn expand(&mut self, patterns: &[&str], depth: u32) -> String {
        let mut written = String::new();
        for character in pick(&mut self.0, patterns).chars() {
            match character {
                'T' => written += &self.text(depth),
                'C' => written += &self.condition(depth),
                'N' => written += &self.0.u8(1..7).to_string(),
                other => written.push(other),
            }
        }
        written
    }

    fn text(&mut self, depth: u32) -> String {
        if depth == 0 || self.0.u8(..4) == 0 {
            let simple =
                ["name()", "port()", "block", "values.name", "values.zone", "'web'", "'-'"];
            return self.expand(&simple, 0);
        }
        let patterns = [
            "full(T)",
            "full(N)",
            "(T ~ T)",
            "(T ~ N ~ T)",
            "(T + T)",
            "(T * 2)",
            "(T)[:N]",
            "full(T)[-N:]",
            "(T if C else T)",
            "(T or T)",
            "T | upper",
            "T | title",
            "T | trim('wb')",
            "T | replace('b-', 'b.')",
            "T | replace(T, T)",
            "T | reverse",
            "T | default(T, true)",
            "(T).upper()",
            "(T).rstrip('0')",
            "[T, T] | join('-')",
            "[T, T] | sort | first",
            "[T, T] | unique | map('lower') | join",
            "T | split('-') | last",
            "'%s-%s' | format(T, T)",
            "{T: 'hit'}[T] | default('miss')",
            "T | length | string",
        ];
        self.expand(&patterns, depth - 1)
    }

    fn condition(&mut self, depth: u32) -> String {
        let patterns = [
            "T == T",
            "T != 'web'",
            "T < T",
            "T < T <= T",
            "T in T",
            "T not in [T, T]",
            "(T) is startingwith(T)",
            "(T) is not eq name()",
            "T | length > N",
            "port() | int > 100",
            "not T",
        ];
        self.expand(&patterns, depth)
    }

    /// What follows a key. Text is kept from looking like a number, where the two rightly differ.
    fn value(&mut self) -> String {
        let patterns = [
            " x{{ T }}",
            " {{ 'x' ~ T }}",
            " \"{{ T }} {{ T }}\"",
            " [x{{ T }}, {{ port() }}, {{ name() }}]",
            " {{ C }}",
            " {{ 1 if C else 'one' }}",
            " {{ port() | trim }}",
            " {% set v = T %}{% with w = T %}{{ v == w }}{% endwith %}",
            " {% set v %}{{ T }}{% endset %}x{{ v[1:] }}",
            " x{% filter upper %}{{ T }}{% endfilter %}",
            " x{% for c in T %}{{ c }}.{% endfor %}",
            "\n  a: 1\n{% if C %}  {% endif %}b#: 2",
            "\n  {% for v in [T, T] if C %}\n  - x{{ v }}{% endfor %}",
            "\n  {{ entries(T) | indent(2) }}",
            "\n  - {{ entries(T) | replace('app', 'name') | indent(4) }}",
            "\n  {% filter indent(2) %}{% call section() %}{{ entries(T) }}{% endcall %}{% endfilter %}",
            "\n  {{ (entries(T) ~ '\\nk: x' ~ T) | trim | indent(2) }}",
            "\n  {{ entries(T).replace('app: ' ~ values.name, 'id: x' ~ T) | indent(2) }}",
            "\n  {{ entries(T) | replace('x: x', 'z: z') | replace('80', '81') | title | indent(2) }}",
            "\n  {{ '\\n'.join(['- ' + entries(T) | indent(2), '- x' ~ T]) | indent(2) }}",
            " |\n  {{ entries(T)[1:] | indent(2) }}",
            " |\n  {{ entries(T) | indent(2) }}\n  {{ values.lines | indent(2) }}",
            " |-\n  - {{ values.lines | indent(4) }}",
            " |+\n  k: {{ (values.lines ~ T) | indent(6) }}",
        ];
        self.expand(&patterns, 3)
    }
}

fn plain_jinja(template: &str, values: &Json) -> Json {
    let mut environment = Environment::new();
    environment.set_syntax(SyntaxConfig::builder().keep_trailing_newline(true).build().unwrap());
    environment.set_unknown_method_callback(minijinja_contrib::pycompat::unknown_method_callback);
    let values = crate::render::tree::to_value(&Node::from_json(values.clone(), &Origin::NOWHERE));
    let text = environment.render_str(template, minijinja::context! { values }).expect(template);
    json!(yaml::read_one(&text, &Origin::NOWHERE).expect(&text))
}

#[test]
fn with_ordinary_values_a_template_gives_what_jinja_gives() {
    let (mut author, mut bench) = (Author(Rng::with_seed(6)), Bench::new());
    for _ in 0..600 {
        let values = json!({
            "name": pick(&mut author.0, &["web", "web-api", "db"]),
            "zone": pick(&mut author.0, &["eu-west-1a", "web"]),
            "port": pick(&mut author.0, &[80, 8443]),
            "lines": pick(&mut author.0, &["one", "one\ntwo", "one\n\n  two\n"]),
        });
        let entry = |number: u32| {
            format!("\nk{number}:{}", author.value().replace("b#", &format!("b{number}")))
        };
        let template = format!("{PRELUDE}{}\n", String::from_iter((0..3).map(entry)));
        let expected = plain_jinja(&template, &values);
        assert_eq!(bench.render(&template, &values), Ok(expected), "{template}\n{values}");
    }
}

#[test]
fn any_string_survives_any_position() {
    let template = "\
{% macro same(s) %}{{ s }}{% endmacro %}{% macro entry(s) %}\nk: {{ s }}\n{% endmacro %}
{% set s = values.s %}
whole: {{ s }}
prefixed: x{{ s }}
suffixed: {{ s }}x
double: \"{{ s }}\"
single: '{{ s }}'
flow: [{{ s }}]
block: |+
  {{ s }}
joined: {{ s ~ 'x' }}
called: {{ same(s) }}
compared: {{ same(s) == s }}
sliced: {{ same(s)[0:] }}
quoted: {{ [s | quote] }}
nested: {{ entry(s) | indent(2) }}
keyed: { {{ s }}: 1 } # {{ s }}
";
    let (mut rng, mut bench) = (Rng::with_seed(2), Bench::new());
    let made_up: Vec<String> = (0..300).map(|_| awkward_string(&mut rng)).collect();
    for s in PIECES.iter().copied().chain(made_up.iter().map(String::as_str)) {
        let expected = json!({
            "whole": s, "prefixed": format!("x{s}"), "suffixed": format!("{s}x"),
            "double": s, "single": s, "flow": [s], "block": format!("{s}\n"),
            "joined": format!("{s}x"), "called": s, "compared": true, "sliced": s, "quoted": [s],
            "nested": {"k": s}, "keyed": {s: 1},
        });
        assert_eq!(bench.render(template, &json!({"s": s})), Ok(expected), "{s:?}");
    }
}

/// Each step takes the YAML so far as `Y`, and must leave the values in it alone.
#[rustfmt::skip]
const EXACT_STEPS: &[&str] = &[
    "Y | trim", "(Y).strip()", "(Y).rstrip('\\n')", "(Y).lstrip()", "Y | indent(0)", "Y | default('')",
    "(Y ~ '\\n')", "('# top\\n' + Y)", "(Y * 1)", "[Y, '# end'] | join('\\n')", "'\\n'.join([Y])",
    "Y | replace('ZERO', 'zero') | replace('zero', 'ZERO')", "Y | removeprefix('Z')",
    "Y | regex_replace('(ZE)(RO)', '${1}$2')", "[Y] | map('trim') | first",
];

/// These leave the text as it is too, but may flatten it.
#[rustfmt::skip]
const OTHER_STEPS: &[&str] = &[
    "(Y)[0:]", "(Y)[::-1][::-1]", "Y | reverse | reverse", "Y | list | join", "'%s' | format(Y)",
    "'{}'.format(Y)", "Y | truncate(length=9999)", "Y | split('\\n') | join('\\n')", "':'.join((Y).split(':'))",
    "Y | regex_find('(?s).*')", "Y | regex_findall('(?s).') | join", "Y | batch(3) | map('join') | join",
    "Y | replace('\\n', '\\n')", "Y | regex_replace('(?s)(.)', '$1')", "'ALL' | replace('ALL', Y)",
];

#[test]
fn any_string_survives_any_filter_on_yaml_or_is_refused() {
    let prelude = "{% set s = values.s %}{% macro m() %}\n{{ s }}: ZERO\nport: {{ 80 }}\nput: PUT\nlast: {{ s }}\n{% endmacro %}";
    let (mut rng, mut bench, mut refusals) = (Rng::with_seed(3), Bench::new(), 0);
    for _ in 0..1500 {
        let s = awkward_string(&mut rng);
        let starts = [
            "m() | replace('PUT', s)",
            "m().replace('put: PUT', 'put: ' ~ s)",
            "m() | regex_replace('P.T', s)",
        ];
        let (mut expression, mut is_exact) = (pick(&mut rng, &starts).to_owned(), true);
        let mut expected = json!({&s: "ZERO", "port": 80, "put": s, "last": s});
        if rng.bool() {
            expression = format!("({expression} ~ 'more: ' ~ s)");
            expected["more"] = json!(s);
        }
        for _ in 0..rng.usize(1..4) {
            let has_rule = rng.u8(..6) > 0;
            let steps = if has_rule { EXACT_STEPS } else { OTHER_STEPS };
            expression = pick(&mut rng, steps).replace('Y', &expression);
            is_exact &= has_rule;
        }
        match bench.render(&format!("{prelude}{{{{ {expression} }}}}\n"), &json!({"s": s})) {
            Err(error) if !is_exact && error.contains("together with the values") => refusals += 1,
            result => assert_eq!(result, Ok(expected), "{expression}\n{s:?}"),
        }
    }
    assert!((100..750).contains(&refusals), "{refusals}");
}
