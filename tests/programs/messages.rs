//! What Helm and Kustomize say reaches the user, and the values that they quote do not.

use crate::helpers::*;

const PASSWORD: &str = "Hunter2-Made-Up";

#[track_caller]
fn assert_hidden(run: Run) {
    run.says(&["(hidden)"]).hides("unter2").hides("Made").hides("SHVudGVy").hides("72 117");
}

#[test]
#[ignore = "needs Helm"]
fn helms_errors_show_no_value() {
    let schema = r#"{"properties": {"password": {"pattern": "^x$"}}}"#;
    for (file, content, useful) in [
        ("values.schema.json", schema, "password"),
        ("templates/a.yaml", "{{ range .Values.password }}{{ end }}", "<.Values.password>"),
        ("templates/a.yaml", "{{ fail (printf \"bad %v\" .Values) }}", "map[password:"),
        ("templates/a.yaml", "{{ fail (b64enc .Values.password) }}", "templates/a.yaml:1:3"),
        ("templates/a.yaml", "{{ fail (print \"u:\" .Values.password | b64enc) }}", "error at"),
        ("templates/a.yaml", "{{ fail (trunc 9 .Values.password | upper) }}", "error at"),
        ("templates/a.yaml", "a: !!int {{ .Values.password }}", "as a !!int"),
        ("templates/a.yaml", "a: *{{ .Values.password }}", "unknown anchor"),
        ("templates/a.yaml", "{{ tpl (print \"{{\" .Values.password) . }}", "cannot parse"),
    ] {
        let sandbox = Sandbox::new();
        sandbox
            .write("chart/Chart.yaml", "apiVersion: v2\nname: shop\nversion: 1.0.0\n")
            .write(&format!("chart/{file}"), content)
            .write("secret.yaml", format!("password: {PASSWORD}"))
            .write("secret.txt", PASSWORD);
        let set = format!("--set password={PASSWORD}");
        for flag in ["-f secret.yaml", &set, "--set-file password=secret.txt"] {
            assert_hidden(sandbox.run(&format!("lint chart {flag}")).refuses(&[useful]));
        }
        sandbox.write("chart/values.yaml", sandbox.read("secret.yaml"));
        assert_hidden(sandbox.run("lint chart").refuses(&[useful]));
    }
}

#[test]
#[ignore = "needs kustomize or kubectl"]
fn kustomizes_errors_show_no_value() {
    let secret = format!(
        "{{apiVersion: v1, kind: Secret, metadata: {{name: s}}, stringData: {{p: {PASSWORD}}}}}"
    );
    let source = "{kind: Secret, fieldPath: stringData.p, options: {delimiter: '-', index: 9}}";
    for (kustomization, useful) in [
        (format!("secretGenerator: [{{name: s, literals: [{PASSWORD}]}}]"), "expected key=value"),
        ("secretGenerator: [{name: s, envs: [latin.env]}]".into(), "invalid utf8"),
        ("secretGenerator: [{name: s, envs: [twice.env]}]".into(), "repeats the key"),
        (format!("patches: [{{patch: 'stringData: {{p: {PASSWORD}}}'}}]"), "unable to parse"),
        (
            format!(
                "resources: [s.yaml]\nreplacements: [{{source: {source}, targets: [{{select: {{kind: Secret}}}}]}}]"
            ),
            "out of bounds",
        ),
    ] {
        let sandbox = Sandbox::new();
        sandbox
            .write("kustomization.yaml", kustomization)
            .write("s.yaml", &secret)
            .write("latin.env", [b"a=", PASSWORD.as_bytes(), b"\xff\n"].concat())
            .write("twice.env", format!("{PASSWORD}\n{PASSWORD}\n"));
        assert_hidden(sandbox.run("lint .").refuses(&[useful]));
    }
}
