//! Merging as Helm does, reading files as people save them, and explaining the result.

use serde_json::{Value, json};

use crate::helpers::*;

fn merge(base: &str, file: impl AsRef<[u8]>, arguments: &[&str]) -> Run {
    Sandbox::chart(base, "")
        .write("f.yaml", file)
        .run_with(&[&["values", "-o", "json", "-f", "f.yaml"], arguments].concat(), "")
}

#[test]
fn layers_merge_as_in_helm() {
    let cases: [(&str, &str, &[&str], Value); 12] = [
        ("a: {b: 1, c: 2}", "a: {b: 3}", &[], json!({"a": {"b": 3, "c": 2}})),
        ("a: [1, 2]", "a: [3]", &[], json!({"a": [3]})),
        ("a: {b: 1}", "a: {b: ~, c: ~}", &[], json!({"a": {"c": null}})),
        ("a: ~\nb: {c: ~}", "", &[], json!({"b": {}})),
        ("a: {b: 1}", "a: ~\n---\na: {c: 2}", &[], json!({"a": {"b": 1, "c": 2}})),
        (
            "",
            "x: &x {k: 1}\nz: {k: 0, <<: *x, m: 2}",
            &[],
            json!({"x": {"k": 1}, "z": {"k": 1, "m": 2}}),
        ),
        ("a: [1, 2]", "", &["--set", "a[1]=3"], json!({"a": [null, 3]})),
        ("", "a: [1, 2]", &["--set", "a[1]=3"], json!({"a": [1, 3]})),
        (
            "",
            "",
            &["--set", r"a\.b=1\,2,c={07,TRUE,1.5}"],
            json!({"a.b": "1,2", "c": ["07", true, "1.5"]}),
        ),
        (
            "",
            "",
            &["--set-string", "a=1", "--set", "a=2,b=2", "--set-json", "b=3,c=[3]"],
            json!({"a": "1", "b": 2, "c": [3]}),
        ),
        ("", "", &["--set-literal", r"a=x,y=\z"], json!({"a": r"x,y=\z"})),
        ("", "a: 1", &["--set-file", "b=f.yaml"], json!({"a": 1, "b": "a: 1"})),
    ];
    for (base, file, arguments, expected) in cases {
        assert_eq!(
            merge(base, file, arguments).json(),
            expected,
            "{base} / {file} / {arguments:?}"
        );
    }
}

#[test]
fn scalars_mean_what_they_do_to_kubernetes() {
    let read = merge("", "a: [on, N, yEs, 0644, 089, 0x1F, 1_000, 1e3, 1.10, 1:30, 2031-01-01, 0b-1, ._1, 9007199254740993]", &[]).json();
    assert_eq!(
        read["a"],
        json!([
            true,
            false,
            "yEs",
            420,
            89,
            31,
            1000,
            1000,
            1.1,
            "1:30",
            "2031-01-01",
            -1,
            "._1",
            9007199254740993_i64
        ])
    );
}

/// Each of these came up when random inputs were run through both tools.
#[test]
fn what_helm_reads_beyond_the_standard_is_read() {
    assert_eq!(
        merge("", "a: [apply, -f, -]\nb: {c: -}\nd: [x, '-']", &[]).json(),
        json!({"a": ["apply", "-f", "-"], "b": {"c": "-"}, "d": ["x", "-"]})
    );
    assert_eq!(
        merge("", "a: 'x'#note\nb: [#note\n  1]\nc: |#note\n  t\n", &[]).json(),
        json!({"a": "x", "b": [1], "c": "t\n"})
    );
    assert_eq!(
        merge("", "a: [host:, b: , {c:}, d:]", &[]).json(),
        json!({"a": ["host:", {"b": null}, {"c:": null}, "d:"]})
    );
}

#[test]
fn what_helm_drops_without_a_word_is_kept_or_refused() {
    assert_eq!(
        merge("", "a:", &["--set", "a.b=1,c={},d[0].e="]).json(),
        json!({"a": {"b": 1}, "c": [], "d": [{"e": ""}]})
    );
    for argument in ["a[0]", "a.", "a[1", "a=1,=2"] {
        merge("", "", &["--set", argument]).refuses(&["--set", "help:"]);
    }
    merge("", "a: {b: 1}\nz: 1\na: {c: 2}", &[]).refuses(&[
        "f.yaml:3",
        "`a` is repeated",
        "f.yaml:1",
    ]);
    merge("", "a: 1", &["--set", "a.b=1"]).refuses(&["--set a.b", "an integer from f.yaml:1"]);
}

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    let text = "name: café\nnote: |\n  a\n  b\n";
    let utf16 = |to_bytes: fn(u16) -> [u8; 2]| {
        format!("\u{FEFF}{text}").encode_utf16().flat_map(to_bytes).collect::<Vec<_>>()
    };
    let variants = [
        format!("\u{FEFF}{text}").into_bytes(),
        text.replace('\n', "\r\n").into_bytes(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
        format!("---\n# none\n---\n{text}...\n").into_bytes(),
        "{\n\t\"name\": \"caf\\u00e9\",\n\t\"note\": \"a\\nb\\n\"\n}".into(),
    ];
    for bytes in variants {
        assert_eq!(
            merge("", &bytes, &[]).json(),
            json!({"name": "café", "note": "a\nb\n"}),
            "{bytes:?}"
        );
    }
    for empty in ["", "# only a comment\n", "---\n", "null"] {
        assert_eq!(merge("a: 1", empty, &[]).json(), json!({"a": 1}));
    }
}

#[test]
fn an_unreadable_file_gets_its_cause() {
    let cases: [(&[u8], &str); 9] = [
        (b"```yaml\na: 1\n```", "Markdown code fence"),
        (b"// note\n{\"a\": 1,\n\"b\": 2}", "not `//`"),
        ("a:\u{A0}1\nb: 2".as_bytes(), "no-break space after the colon"),
        (b"a:\n\tb: 1", "f.yaml:2: invalid YAML: the line is indented with a tab"),
        (b"a: 1\nb: caf\xe9", "f.yaml:2: the file is not valid UTF-8"),
        (b"a\0:\0 \x001\0", "UTF-16 with no byte order mark"),
        (b"- a", "f.yaml:1: values must be a map"),
        (b"a: .inf", "no infinity"),
        ("a:\n\u{A0}\u{A0}b: 1".as_bytes(), "f.yaml:2: the line is indented with no-break spaces"),
    ];
    for (bytes, message) in cases {
        merge("", bytes, &[]).refuses(&[message]);
    }
}

#[test]
fn a_no_break_space_that_turns_a_map_into_text_is_named() {
    let sandbox = Sandbox::new();
    sandbox.write("f.yaml", "options:\n  catalogd:\n    deployment:\n      replicas:\u{A0}3\n");
    sandbox.run("render standard -f f.yaml").refuses(&["f.yaml:3", "no-break space"]);
}

#[test]
fn input_past_a_limit_is_refused() {
    let bomb: String = (1..12)
        .map(|level| format!("k{level}: &k{level} [{}]\n", format!("*k{},", level - 1).repeat(9)))
        .collect();
    merge("", format!("k0: &k0 x\n{bomb}"), &[]).refuses(&["aliases expand past the limit"]);
    merge("", format!("a: {}", "[".repeat(100_000)), &[]).refuses(&["nesting is past the limit"]);
    merge("", format!("a:\n{}x", "- ".repeat(100_000)), &[])
        .refuses(&["nesting is past the limit"]);
    let sandbox = Sandbox::new();
    std::fs::File::create(sandbox.path("big.yaml")).unwrap().set_len((1 << 30) + 1).unwrap();
    sandbox.run("values -f big.yaml").refuses(&["limit of 1 GiB"]);
}

#[test]
fn no_message_quotes_a_value() {
    merge("", "", &["--set", "password=hunter,2hunter"])
        .refuses(&["--set password", r"\,"])
        .hides("hunter");
    merge("", "", &["--set-json", "password=hunter2"]).refuses(&["invalid JSON"]).hides("hunter");
    merge("", "password: \"hunter2", &[]).refuses(&["f.yaml:1"]).hides("hunter");
    run("render --set options.featureSet=hunter2,options.catalogd.enabled=hunter2")
        .exits(2)
        .hides("hunter");
}

#[test]
fn explain_gives_the_history_of_a_value() {
    let sandbox = Sandbox::chart(
        "oven:\n  heat: 180\n  fan: true\n  door: {glass: double}\ntrays: [rye]\n",
        "",
    );
    sandbox.write("f.yaml", "oven:\n  heat: 200\n  door: null\ntrays:\n- oat\n- spelt\n");
    let flags = "-f f.yaml --set oven.heat=220,trays[1]=wheat";
    insta::assert_snapshot!(sandbox.run(&format!("values {flags} --explain")).transcript());
    let overrode = json!([{"value": 200, "origin": "f.yaml:2"}, {"value": 180, "origin": "values/base.yaml:2"}]);
    assert_eq!(
        sandbox.run(&format!("values {flags} --explain oven.heat -o json")).json(),
        json!([{"path": "oven.heat", "value": 220, "origin": "--set oven.heat", "deleted": false, "overrode": overrode}])
    );
    sandbox
        .run(&format!("values {flags} --explain oven.door.glass"))
        .prints(&["oven.door is unset", "f.yaml:3"]);
    sandbox.run("values --explain oven.haet").refuses(&["did you mean `heat`"]);
    sandbox.run("values --explain oven.heat.x").refuses(&["no layer sets"]);
}

#[test]
fn layers_apply_weakest_first() {
    let sandbox = Sandbox::new();
    sandbox.write("f.yaml", "options: {catalogd: {deployment: {replicas: 3}}}");
    let key = "options.catalogd.deployment.replicas";
    let line = format!(
        "values --replicas 5 --set {key}=4 -f f.yaml --topology sno --overlay high-availability --explain {key} -o json"
    );
    let explained = &sandbox.run(&line).json()[0];
    let earlier: Vec<_> =
        explained["overrode"].as_array().unwrap().iter().map(|it| it["value"].clone()).collect();
    assert_eq!(
        (&explained["origin"], json!(earlier)),
        (&json!("--replicas 5"), json!([4, 3, 1, 2, 1]))
    );
}
