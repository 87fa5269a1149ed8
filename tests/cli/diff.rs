//! Comparing manifests for review.

use std::process::Command;

use serde_json::{Value, json};

use crate::helpers::*;

fn diff(old: &[Value], new: &[Value], flags: &str) -> Run {
    Sandbox::new()
        .write_objects("old.yaml", old)
        .write_objects("new.yaml", new)
        .run(&format!("diff old.yaml new.yaml {flags}"))
}

/// Each change as `change path`, and then each impact by its name.
fn changes(old: &[Value], new: &[Value], flags: &str) -> Vec<String> {
    let report = diff(old, new, &format!("-o json {flags}")).json();
    let list = |key| {
        Vec::from_iter(
            report["objects"].as_array().unwrap().iter().flat_map(|it| it[key].as_array().unwrap()),
        )
    };
    let fields = list("changes")
        .into_iter()
        .map(|it| format!("{} {}", it["change"].as_str().unwrap(), it["path"].as_str().unwrap()));
    fields
        .chain(list("impacts").iter().map(|it| it["effect"].as_str().unwrap().to_owned()))
        .collect()
}

fn effects(old: &[Value], new: &[Value]) -> Vec<String> {
    changes(old, new, "").into_iter().filter(|line| !line.contains(' ')).collect()
}

fn web(pod: Value) -> [Value; 1] {
    [deployment("web", json!({}), pod)]
}

fn object(version: &str, kind: &str, rest: Value) -> [Value; 1] {
    [merged(json!({"apiVersion": version, "kind": kind, "metadata": {"name": "kiln"}}), rest)]
}

#[test]
fn form_is_no_change() {
    let sandbox = Sandbox::new();
    let [a, b] = ["a", "b"].map(|name| json!({"kind": "ConfigMap", "apiVersion": "v1", "metadata": {"name": name}, "data": {"k": "v"}}));
    sandbox.write(
        "stream.yaml",
        "# note\napiVersion: v1\nkind: ConfigMap\ndata: {k: 'v'}\nmetadata: {name: b}\n---\n---\n"
            .to_owned()
            + &a.to_string(),
    );
    sandbox
        .write(
            "list.json",
            json!({"apiVersion": "v1", "kind": "List", "items": [a, b]}).to_string(),
        )
        .write("lines.json", format!("{a}\n{b}\n"));
    sandbox
        .write("dir/a.yml", a.to_string())
        .write("dir/deep/b.json", b.to_string())
        .write("dir/settings.yaml", "resources: [a.yml]");
    for other in ["list.json", "lines.json", "dir"] {
        sandbox.run(&format!("diff stream.yaml {other}")).exits(0).prints(&["No differences."]);
    }
    sandbox
        .run_with(&["diff", "-", "dir"], &a.to_string())
        .exits(1)
        .prints(&["+ ConfigMap/b"])
        .hides("data");
    sandbox.run_with(&["diff", "-", "dir", "--full"], &a.to_string()).prints(&["+   k: v"]);
    sandbox
        .write("twice.json", format!("{a}\n{a}"))
        .run("diff twice.json dir")
        .refuses(&["twice.json:2", "defined twice"]);
    sandbox.run("diff absent.yaml dir").refuses(&["absent.yaml"]);
}

#[test]
fn list_entries_go_by_their_merge_key_and_order_counts_where_it_has_meaning() {
    let named = |names: &[&str]| Value::from_iter(names.iter().map(|name| json!({"name": name})));
    let swap = |field: &str| {
        changes(
            &web(json!({field: named(&["a", "b"])})),
            &web(json!({field: named(&["b", "a"])})),
            "",
        )
    };
    assert_eq!(swap("volumes"), ["reordered spec.template.spec.volumes", "restarts-pods"]);
    let account = |names| object("v1", "ServiceAccount", json!({"imagePullSecrets": named(names)}));
    assert_eq!(changes(&account(&["a", "b"]), &account(&["b", "a"]), ""), [""; 0]);
    assert_eq!(
        swap("initContainers"),
        ["reordered spec.template.spec.initContainers", "restarts-pods"]
    );

    let with =
        |fields: Value| web(json!({"containers": [merged(json!({"name": "main"}), fields)]}));
    let old = with(
        json!({"args": ["-a", "-b"], "env": named(&["A", "B"]), "ports": [{"containerPort": 1}, {"containerPort": 2}]}),
    );
    let new = with(
        json!({"args": ["-b", "-a", "-c"], "env": named(&["C", "B", "A"]), "ports": [{"containerPort": 2, "name": "x"}, {"containerPort": 1}]}),
    );
    let short: Vec<_> = changes(&old, &new, "")
        .iter()
        .map(|it| it.replace("spec.template.spec.containers[name=main].", ""))
        .collect();
    assert_eq!(
        short,
        [
            "added args[]",
            "reordered args",
            "added env[name=C]",
            "reordered env",
            "added ports[containerPort=2].name",
            "reordered ports",
            "restarts-pods"
        ]
    );
}

#[test]
fn noise_can_be_left_out() {
    let labelled = |image: &str, metadata| {
        [merged(
            web(json!({"containers": [{"name": "main", "image": image}]}))[0].clone(),
            json!({"metadata": metadata}),
        )]
    };
    let (old, new) =
        (labelled("a", json!({})), labelled("b", json!({"labels": {"helm.sh/chart": "2"}})));
    for label in [
        "metadata.labels",
        "metadata.labels.helm.sh/chart",
        r"metadata.labels.helm\.sh/chart",
        r#"metadata.labels["helm.sh/chart"]"#,
    ] {
        for image in [
            "*.image",
            "spec.template.spec.containers[name=main].image",
            "spec.template.spec.containers[*].image",
        ] {
            diff(&old, &new, &format!("--ignore {label} --ignore {image}")).exits(0);
        }
    }
    diff(&old, &new, "--kind deployments").says(&["no object was compared"]);
    assert_eq!(changes(&old, &new, "--ignore *.image"), ["added metadata.labels"]);
    assert_eq!(
        ["--kind Service", "--name x*", "--kind deployment --name w*"]
            .map(|flags| diff(&old, &new, flags).code),
        [0, 0, 1]
    );
}

#[test]
fn updates_that_the_server_refuses_are_marked() {
    let reselected =
        deployment("web", json!({"selector": {"matchLabels": {"tier": "a"}}}), json!({}));
    assert_eq!(effects(&web(json!({})), std::slice::from_ref(&reselected)), ["immutable-field"]);
    assert_eq!(
        effects(&[csv("1.0.0", &web(json!({})))], &[csv("1.1.0", &[reselected])]),
        ["immutable-field", "restarts-pods"]
    );
    assert_eq!(
        effects(
            &[csv("1.0.0", &web(json!({})))],
            &[csv("1.1.0", &[deployment("renamed", json!({}), json!({}))])]
        ),
        [""; 0]
    );
    let binding = |role| {
        object(
            "rbac.authorization.k8s.io/v1",
            "RoleBinding",
            json!({"roleRef": {"kind": "Role", "name": role}}),
        )
    };
    assert_eq!(effects(&binding("a"), &binding("b")), ["immutable-field"]);
    let set = |spec| object("apps/v1", "StatefulSet", json!({"spec": spec}));
    assert_eq!(
        effects(&set(json!({})), &set(json!({"volumeClaimTemplates": [{"spec": {}}]}))),
        ["immutable-field"]
    );
    assert_eq!(
        effects(
            &set(json!({})),
            &set(json!({"replicas": 2, "podManagementPolicy": "OrderedReady"}))
        ),
        [""; 0]
    );
}

#[test]
fn deleting_data_and_widening_access_are_marked() {
    for (version, kind) in [
        ("v1", "Namespace"),
        ("v1", "PersistentVolumeClaim"),
        ("apiextensions.k8s.io/v1", "CustomResourceDefinition"),
    ] {
        assert_eq!(effects(&object(version, kind, json!({})), &[]), ["deletes-data"]);
    }
    let role = |verbs: &[&str], names: &[&str]| {
        let rule = json!({"apiGroups": [""], "resources": ["secrets"], "verbs": verbs, "resourceNames": names});
        object("rbac.authorization.k8s.io/v1", "Role", json!({"rules": [rule]}))
    };
    diff(&role(&["get"], &[]), &role(&["get", "list"], &[]), "")
        .prints(&["widens-rbac: now allows list on secrets"]);
    assert_eq!(effects(&role(&["get"], &["a"]), &role(&["get"], &[])), ["widens-rbac"]);
    assert_eq!(effects(&role(&["*"], &[]), &role(&["get"], &["a"])), [""; 0]);
    let binding = |users: &[&str]| {
        let subjects =
            Value::from_iter(users.iter().map(|name| json!({"kind": "Group", "name": name})));
        object(
            "rbac.authorization.k8s.io/v1",
            "RoleBinding",
            json!({"roleRef": {"kind": "Role", "name": "r"}, "subjects": subjects}),
        )
    };
    diff(&binding(&["ops"]), &binding(&["ops", "dev"]), "")
        .prints(&["now gives the Role r to Group/dev"]);
    assert_eq!(effects(&binding(&["ops", "dev"]), &binding(&["ops"])), [""; 0]);
}

#[test]
fn verdicts_that_flip_are_shown() {
    let with = |replicas: u32| {
        [
            deployment("web", json!({"replicas": replicas}), json!({})),
            budget("web", json!({"minAvailable": 1})),
        ]
    };
    diff(&with(2), &with(1), "--topology ha").prints(&["! Deployment/web drain: passes → blocks"]);
    assert_eq!(diff(&with(2), &with(1), "-o json").json()["verdicts"][0]["new"], false);
    assert_eq!(diff(&with(2), &with(3), "--topology ha -o json").json()["verdicts"], json!([]));
}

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
fn one_change_to_several_bundles_is_shown_once() {
    let sandbox = Sandbox::new();
    sandbox.run("generate").exits(0);
    sandbox.run("diff").exits(0);
    let flags = "--set options.catalogd.deployment.extraArguments={--v=4},options.catalogd.deployment.image=example.com/catalogd:v2 --replicas catalogd=2";
    for format in ["text", "markdown"] {
        insta::assert_snapshot!(
            format,
            sandbox.run(&format!("diff {flags} -o {format}")).transcript()
        );
    }
}

#[test]
fn multi_line_strings_show_their_changed_lines() {
    let script = |middle: &str| {
        object("v1", "ConfigMap", json!({"data": {"run.sh": format!("1\n2\n3\n4\n{middle}\n5\n")}}))
    };
    insta::assert_snapshot!(
        ["", "-o unified"]
            .map(|flags| diff(&script("sleep 1"), &script("sleep 2"), flags).stdout)
            .concat()
    );
}

#[test]
fn markdown_is_bounded_and_keeps_text_as_text() {
    let map = |name: &str, text: &str| {
        object("v1", "ConfigMap", json!({"metadata": {"name": name}, "data": {"k": text}}))[0]
            .clone()
    };
    let name = "</summary><img>`@all`\n# big";
    let comment =
        diff(&[map(name, "a")], &[map(name, "````\n</details><script>")], "-o markdown").stdout;
    let parts: Vec<_> = comment.split("`````").collect();
    assert_eq!(parts.len(), 3, "{comment}");
    assert!(
        ["<img", "<script", "`", "@", "\n# big"]
            .iter()
            .all(|markup| !parts[0].contains(markup) && !parts[2].contains(markup)),
        "{comment}"
    );

    let many = |text: &str| {
        Vec::from_iter((0..300).map(|n| {
            map(&format!("m{n}"), &format!("{n}{text}").repeat(if n == 0 { 50_000 } else { 100 }))
        }))
    };
    let comment = diff(&many("old\n"), &many("new\n"), "-o markdown")
        .prints(&["more lines left out", "Left out to fit in a comment"])
        .stdout;
    assert!(comment.chars().count() < 65_536);
    assert_eq!(comment.matches("<details>").count(), comment.matches("</details>").count());
}

#[test]
fn colour_is_for_terminals() {
    let sandbox = Sandbox::new();
    let with = |variables: &[(&str, &str)]| {
        let mut command = Command::new("topochart");
        sandbox.execute(
            command.args(["diff", "standard", "standard-ha"]).envs(variables.iter().copied()),
            "",
        )
    };
    with(&[]).hides("\x1b");
    with(&[("CLICOLOR_FORCE", "1")]).prints(&["\x1b[7m\x1b[32m2"]);
    with(&[("CLICOLOR_FORCE", "1"), ("NO_COLOR", "1")]).hides("\x1b");
}

#[test]
fn the_old_side_can_come_from_git() {
    let sandbox = Sandbox::chart(
        "heat: 1",
        "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: kiln}\ndata: {heat: '{{ values.heat }}'}\n",
    );
    let shell = |script: &str| sandbox.execute(Command::new("sh").args(["-c", script]), "");
    let commit = "git add -A && git -c user.name=test -c user.email=test@example.com -c commit.gpgsign=false commit -qm test";
    shell(&format!("git init -q && {commit} && topochart generate && {commit}")).exits(0);
    sandbox.run("diff --ref HEAD").exits(0);
    sandbox.run("diff --ref HEAD~1").exits(1).prints(&["+ ConfigMap/kiln"]);
    shell("rm -r manifests && cd values && topochart diff --ref HEAD --set heat=2")
        .exits(1)
        .prints(&["data.heat: \"1\" → \"2\""]);
    sandbox
        .write("topochart.yaml", "bundles: {other: {}}")
        .run("diff --ref HEAD")
        .prints(&["- ConfigMap/kiln (in main)"]);
    sandbox.run("diff --ref nowhere").refuses(&["git revision `nowhere`"]);
}
