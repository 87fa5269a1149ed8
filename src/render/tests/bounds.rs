//! No template runs for ever, takes all memory, or overflows the stack.

use serde_json::json;

use super::Bench;

/// The error of a template, which runs with the stack that the binary gives it, must name a limit.
#[track_caller]
fn assert_refused(template: &str, limit: &str) {
    let (thread, text) = (std::thread::Builder::new().stack_size(8 << 20), template.to_owned());
    let run = move || Bench::new().render(&text, &json!({})).expect_err(&text);
    let error = thread.spawn(run).unwrap().join().unwrap();
    assert!(error.starts_with("t:1: ") && error.contains(limit), "{template:.200}: {error}");
}

/// A loop that builds `n.x` from itself.
fn growing(start: &str, step: &str) -> String {
    format!(
        "{{% set n = namespace(x={start}) %}}\
         {{% for i in range(99999) %}}{{% set n.x = {step} %}}{{% endfor %}}{{{{ n.x ~ '' }}}}"
    )
}

#[test]
fn a_value_that_grows_without_end_is_refused() {
    let rows = [
        ("'ab'", "n.x ~ n.x", "steps"),
        ("[1]", "n.x + n.x", "a million values"),
        ("[1]", "n.x * 2", "a million values"),
        ("[1]", "[n.x, n.x]", "a million values"),
        ("[1]", "n.x | chain(n.x)", "a million values"),
        ("[1]", "n.x | zip(n.x)", "a million values"),
        ("[1]", "[n.x]", "128 levels"),
        ("[1]", "(n.x,)", "128 levels"),
        ("[1]", "dict(a=n.x)", "128 levels"),
        ("[1]", "n.x | batch(1)", "128 levels"),
        ("1", "n", "cannot be given a namespace"),
        ("1", "[{'a': n}]", "cannot be given a namespace"),
        ("1", "loop", "cannot be given a namespace"),
    ];
    for (start, step, limit) in rows {
        assert_refused(&growing(start, step), limit);
    }
}

#[test]
fn a_long_chain_of_views_does_not_grow_deep() {
    for step in ["n.x[0:]", "n.x | reverse", "n.x + []"] {
        let template = growing("[1]", step).replace("99999", "20000");
        assert_eq!(Bench::new().render(&template, &json!({})), Ok(json!("[1]")), "{step}");
    }
}

#[test]
fn doubling_without_a_loop_is_refused_too() {
    let rows = [
        format!("{{% set x = 1 %}}{}{{{{ x == x }}}}", "{% set x = x, x %}".repeat(60)),
        format!("{{% set x = 1 %}}{}{{{{ x }}}}", "{% set x = namespace(a=x, b=x) %}".repeat(60)),
        "{% macro m(x) %}{{ m([x, x]) }}{% endmacro %}{{ m(1) }}".into(),
        "{% macro m(x) %}{{ x }}{{ x }}{% endmacro %}{% macro n(x) %}{{ n(m(m(m(x)))) }}{% endmacro %}{{ n('a' * 99999) }}".into(),
        "{{ ['a' * 9999999] * 999 ~ '' }}".into(),
    ];
    rows.iter().for_each(|template| assert_refused(template, "limit"));
}

#[test]
fn a_template_past_a_limit_is_refused() {
    let rows = [
        "{% macro m() %}{{ m() }}{% endmacro %}{{ m() }}".into(),
        "{% include '1.yaml.j2' %}".into(),
        "{{ 'a' | nindent(99999999999) }}".into(),
        "{{ ('a' * 2000000) is matching('a*b') }}".into(),
        "{{ ('[' ~ '{a},' * 9000000 ~ ']') | fromyaml }}".into(),
        format!("{{{{ 1{} }}}}", " ~ x".repeat(50_000)),
        format!("{{{{ x{} }}}}", ".a".repeat(50_000)),
        format!("{{{{ {}1 }}}}", "not ".repeat(50_000)),
        format!("{{{{ {}1 }}}}", "[".repeat(50_000)),
        format!("{{% if x %}}{}{{% endif %}}", "{% elif x %}".repeat(50_000)),
    ];
    rows.iter().for_each(|template| assert_refused(template, "limit"));
}
