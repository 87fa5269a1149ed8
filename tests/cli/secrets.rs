//! What a Secret holds is never printed, wherever a mistake has put it.

use serde_json::json;

use crate::diff::{diff, object};
use crate::helpers::*;

const FORMATS: [&str; 4] = ["text", "unified", "markdown", "json"];

#[test]
fn a_changed_secret_is_masked_in_every_format() {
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
fn a_value_in_the_wrong_place_is_still_hidden() {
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

const WITH_PASSWORD: &str = "apiVersion: v1
kind: ConfigMap
metadata: {name: admin}
data: {{ values.data }}
";

fn with_ignored_values(values: &str, template: &str) -> Sandbox {
    let sandbox = Sandbox::chart("{}", template);
    sandbox.write("topochart.yaml", "bundles: {main: {values: [private.yaml]}}");
    sandbox.write(".gitignore", "private.yaml").write("private.yaml", values).commit();
    sandbox
}

#[test]
fn text_from_a_values_file_that_git_ignores_never_reaches_a_bundle() {
    for data in [
        "{password: {{ values.password }} }",
        "{url: 'db://shop:{{ values.password }}@db'}",
        "{auth: {{ ('shop:' ~ values.password) | b64encode }} }",
    ] {
        let template = WITH_PASSWORD.replace("{{ values.data }}", data);
        let sandbox = with_ignored_values("password: made-up-7", &template);
        let run = sandbox.run("generate").exits(1).hides("made-up-7");
        run.says(&["error[secret-in-bundle]", "private.yaml:1"]);
        assert!(!sandbox.path("manifests").exists());
        sandbox.write(
            "manifests/main.yaml",
            "{apiVersion: v1, kind: ConfigMap, metadata: {name: admin}}",
        );
        for command in ["check", "check --ref HEAD", "generate --check", "diff"] {
            sandbox.run(command).hides("made-up-7").hides("c2hvcDptYWRlLXVwLTc");
        }
    }
}

#[test]
fn defaults_that_git_ignores_never_reach_a_bundle() {
    let sandbox = Sandbox::chart("data: {password: made-up-7}", WITH_PASSWORD);
    sandbox
        .write("topochart.yaml", "bundles: {main: {}}")
        .write(".gitignore", "base.yaml")
        .commit();
    sandbox.run("generate").exits(1).says(&["secret-in-bundle", "base.yaml:1"]).hides("made-up-7");
}

#[test]
fn a_set_file_that_git_ignores_never_reaches_a_bundle() {
    let sandbox = with_ignored_values("{}", WITH_PASSWORD);
    sandbox.write(".gitignore", "*.key").write("tls.key", "made-up-7\n").write("motd", "Welcome");
    sandbox.run("generate --set-file data.motd=motd").exits(0);
    let run = sandbox.run("generate --set-file data.key=tls.key").exits(1);
    run.says(&["secret-in-bundle", "tls.key"]).hides("made-up-7");
}

#[test]
fn a_project_that_git_ignores_as_a_whole_commits_nothing() {
    let sandbox = with_ignored_values("data: {password: made-up-7}", WITH_PASSWORD);
    sandbox.write("scratch/topochart.yaml", "bundles: {main: {values: [private.yaml]}}");
    for file in ["values/base.yaml", "private.yaml"] {
        sandbox.write(&format!("scratch/{file}"), sandbox.read(file));
    }
    sandbox.write("scratch/templates/settings.yaml.j2", WITH_PASSWORD);
    sandbox.write(".gitignore", "scratch/").run("generate --chart scratch").exits(0);
}

#[test]
fn ignoring_the_projects_own_file_lets_no_password_through() {
    for patterns in ["topochart.yaml\nprivate.yaml", "*\n!manifests/**"] {
        let sandbox = Sandbox::chart("{}", WITH_PASSWORD);
        sandbox.write(".gitignore", patterns).shell("git init -q").exits(0);
        sandbox.write("topochart.yaml", "bundles: {main: {values: [private.yaml]}}");
        sandbox.write("private.yaml", "data: {password: made-up-7}");
        sandbox.run("generate").exits(1).says(&["secret-in-bundle"]).hides("made-up-7");
    }
}

#[test]
fn an_ignored_value_that_matches_only_by_chance_is_no_leak() {
    let template = WITH_PASSWORD.replace("{{ values.data }}", "{user: admin}");
    with_ignored_values("username: admin", &template).run("generate").exits(0);
}

#[test]
fn a_bundle_with_no_generated_file_may_take_ignored_values() {
    let sandbox = with_ignored_values("data: {password: made-up-7}", WITH_PASSWORD);
    sandbox.write("topochart.yaml", "bundles: {main: {values: [private.yaml], golden: false}}");
    sandbox.run("check").exits(0);
}

#[test]
fn a_secret_that_another_object_quotes_is_refused() {
    let manifest = "apiVersion: v1\nkind: Secret\nstringData:\n  password: made-up-8\n";
    let as_json = r#"[{"kind": "Secret", "apiVersion": "v1", "data": {"password": "made-up-8"}}]"#;
    let script = format!("kubectl apply -f - <<EOF\n{manifest}EOF\n");
    for text in [manifest, as_json, &script] {
        let sandbox = Sandbox::chart(&json!({"data": {"a": text}}).to_string(), WITH_PASSWORD);
        sandbox.run("generate").exits(1).says(&["secret-in-bundle"]).hides("made-up-8");
    }
}

#[test]
fn a_text_that_only_refers_to_a_secret_is_no_leak() {
    for text in ["kind: Secret\nname: tls\n", "Set kind: Secret to read the key from a Secret."] {
        let sandbox = Sandbox::chart(&json!({"data": {"a": text}}).to_string(), WITH_PASSWORD);
        sandbox.run("generate").exits(0);
    }
}
