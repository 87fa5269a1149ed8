//! What a Secret holds is never printed, wherever a mistake has put it.

use serde_json::json;

use crate::diff::{diff, object};
use crate::helpers::*;

const FORMATS: [&str; 4] = ["text", "unified", "markdown", "json"];

#[test]
fn secrets_are_masked_in_every_format_and_still_show_as_changed() {
    let secret = |value: &str| {
        let last_applied = json!({"kubectl.kubernetes.io/last-applied-configuration": json!({"data": {"k": value}}).to_string()});
        object(
            "v1",
            "Secret",
            json!({"metadata": {"annotations": last_applied}, "data": {"k": value}, "stringData": {"same": "hunter0", "k": format!("{value}\nx")}}),
        )
    };
    let wrapped =
        |value| object("template.openshift.io/v1", "Template", json!({"objects": secret(value)}));
    for format in ["text", "unified", "markdown", "json"] {
        for (old, new) in
            [(secret("hunter1"), secret("hunter2")), (wrapped("hunter1"), wrapped("hunter2"))]
        {
            diff(&old, &new, &format!("-o {format}"))
                .exits(1)
                .prints(&["hidden value"])
                .hides("hunter");
            diff(&[], &new, &format!("-o {format} --full")).exits(1).hides("hunter");
            diff(&old, &new, &format!("-o {format} --show-secrets")).prints(&["hunter2"]);
        }
    }
}

#[test]
fn copies_of_a_secret_are_masked_too() {
    let copies = |value: &str| {
        let token = object(
            "v1",
            "Secret",
            json!({"metadata": {"annotations": {"openshift.io/token-secret.value": value}}}),
        );
        let as_json = json!([{"kind": "Secret", "data": {"k": value}}]).to_string();
        let texts = json!({"data": {"json": as_json, "yaml": format!("kind: Secret\nstringData:\n  k: {value}\n")}});
        [token, object("v1", "ConfigMap", texts)].concat()
    };
    diff(&copies("hunter1"), &copies("hunter2"), "")
        .exits(1)
        .prints(&["2 objects changed"])
        .hides("hunter");
}

#[test]
fn a_value_in_the_wrong_place_is_hidden_in_diffs_and_in_messages() {
    let head = "apiVersion: v1\nkind: Secret\nmetadata:\n  name: s\n";
    let mistakes = [
        "stringData:\npassword: hunter2",
        "stringdata:\n  password: hunter2",
        "  stringData:\n    password: hunter2",
        "  password: hunter2",
        "  labels:\n    password: hunter2",
        "  annotations:\n    example.com/copy: hunter2",
        "stringData: hunter2",
        "stringData: [hunter2]",
        "stringData: {password:hunter2}",
        "stringData: {password: a,hunter2}",
        "stringData:\n  users: |\n  hunter2 is: a",
        "stringData:\n  users: |\nhunter2: a",
        "data:\n  password: hunter2",
    ];
    let misspelt_kind = head.replace("Secret", "secret") + "stringData: {password: hunter2}";
    for text in mistakes.map(|rest| format!("{head}{rest}\n")).into_iter().chain([misspelt_kind]) {
        let sandbox = Sandbox::new();
        sandbox.write("old.yaml", head).write("new.yaml", &text);
        for format in FORMATS {
            sandbox.run(&format!("diff old.yaml new.yaml -o {format}")).exits(1).hides("hunter2");
        }
        sandbox.run("lint new.yaml").hides("hunter2");
        sandbox.run("diff old.yaml new.yaml --show-secrets").prints(&["hunter2"]);
    }
}

#[test]
fn a_secret_in_a_string_is_hidden_in_any_layout() {
    for text in [
        "data:\n  p: hunter2\nkind: Secret\n",
        "kind:\n  # the kind\n  Secret\n'data': {p: hunter2}\n",
        "kind: !!str Secret\r\ndata: {p: hunter2}",
        r#"{"manifest": "data:\n  p: hunter2\nkind: Secret"}"#,
        r#""{\"kind\":\"Secret\",\"data\":{\"p\":\"hunter2\"}}""#,
        "kind = \"Secret\"\ndata = { p = \"hunter2\" }",
        "kind: secret\n{{ broken\n  p: hunter2",
    ] {
        let holding = |text| object("v1", "ConfigMap", json!({"data": {"manifest": text}}));
        diff(&holding("none"), &holding(text), "").exits(1).hides("hunter2");
    }
}

#[test]
fn what_is_harmless_is_still_shown() {
    let secret = |version: &str| {
        let metadata = json!({"labels": {"app.kubernetes.io/version": version}});
        object("v1", "Secret", json!({"metadata": metadata, "data": {"password": "YQ=="}}))
    };
    diff(&secret("v1"), &secret("v2"), "").prints(&["v1 → v2"]);
    diff(&[], &secret("v1"), "--full").prints(&["password: (hidden value 1)"]);
    let socket = |port| object("example.com/v1", "Socket", json!({"port": port}));
    diff(&socket(1), &socket(2), "").prints(&["port: 1 → 2"]);
    let gateway = |name| {
        object(
            "example.com/v1",
            "Gateway",
            json!({"certificate": {"kind": "Secret", "name": name}}),
        )
    };
    diff(&gateway("old"), &gateway("new"), "").prints(&["certificate.name: old → new"]);
}

#[test]
fn the_check_shows_no_lines_of_a_file_with_a_secret_in_a_comment() {
    let sandbox = Sandbox::chart("{}", "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: kiln}\n");
    sandbox.run("generate").exits(0);
    let file = "manifests/main.yaml";
    sandbox.write(file, sandbox.read(file) + "# kind: Secret\n# stringData: {p: hunter2}\n");
    sandbox.run("generate --check").exits(1).says(&["its text differs"]).hides("hunter2");
}

#[test]
fn a_value_that_commas_split_into_repeated_keys_is_not_named() {
    let secret =
        "apiVersion: v1\nkind: Secret\nmetadata: {name: s}\nstringData: {p: a,hunter2,hunter2}";
    let run = Sandbox::new().run_with(&["lint", "-"], secret);
    run.says(&["<stdin>:4: a key is repeated"]).hides("hunter2");
}
