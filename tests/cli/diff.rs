//! Comparing manifests for review.

use std::process::Command;

use serde_json::{Value, json};

use crate::helpers::*;

pub fn diff(old: &[Value], new: &[Value], flags: &str) -> Run {
    Sandbox::new()
        .write_objects("old.yaml", old)
        .write_objects("new.yaml", new)
        .run(&format!("diff old.yaml new.yaml {flags}"))
}

/// Each change as `change path`, and then each impact by its name.
pub fn changes(old: &[Value], new: &[Value], flags: &str) -> Vec<String> {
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

pub fn web(pod: Value) -> [Value; 1] {
    [deployment("web", json!({}), pod)]
}

pub fn object(version: &str, kind: &str, rest: Value) -> [Value; 1] {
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
        .exits(1)
        .says(&["twice.json:2", "defined twice"]);
    sandbox.run("diff absent.yaml dir").refuses(&["absent.yaml"]);
}

#[test]
fn the_order_of_a_list_counts_where_it_has_meaning() {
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
}

#[test]
fn list_entries_go_by_their_merge_key() {
    let named = |names: &[&str]| Value::from_iter(names.iter().map(|name| json!({"name": name})));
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
fn verdicts_that_flip_are_shown() {
    let with = |replicas: u32| {
        [
            deployment("web", json!({"replicas": replicas}), json!({})),
            budget("web", json!({"minAvailable": 1})),
        ]
    };
    diff(&with(2), &with(1), "--topology ha").prints(&["! Deployment/web drain: ends → stuck"]);
    assert_eq!(diff(&with(2), &with(1), "-o json").json()["verdicts"][0]["new"], false);
    assert_eq!(diff(&with(2), &with(3), "--topology ha -o json").json()["verdicts"], json!([]));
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
fn one_change_to_many_objects_is_shown_once() {
    let release = |version: &str, text: &str| {
        let labelled = |name| {
            let metadata = json!({"name": name, "labels": {"version": version}});
            let data = json!({"k": if name == "c" { text } else { "same" }});
            json!({"apiVersion": "v1", "kind": "ConfigMap", "metadata": metadata, "data": data})
        };
        ["a", "b", "c"].map(labelled)
    };
    let (old, new) = (release("v1", "old"), release("v2", "new"));
    let wanted = "3 objects changed.

~ 3 objects: ConfigMap/a, ConfigMap/b, ConfigMap/c
  metadata.labels.version: v1 → v2

~ ConfigMap/c
  data.k: old → new
";
    assert_eq!(diff(&old, &new, "").stdout, wanted);
    assert_eq!(diff(&old, &new, "-o markdown").stdout.matches("labels.version").count(), 1);
    assert_eq!(changes(&old, &new, "").len(), 4);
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
fn a_markdown_diff_keeps_text_as_text() {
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
}

#[test]
fn a_markdown_diff_fits_in_a_comment() {
    let map = |name: &str, text: &str| {
        object("v1", "ConfigMap", json!({"metadata": {"name": name}, "data": {"k": text}}))[0]
            .clone()
    };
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
    // That commit has no generated file, so its chart is rendered.
    sandbox.run("diff --ref HEAD~1").exits(0);
    shell("rm -r manifests && cd values && topochart diff --ref HEAD --set heat=2")
        .exits(1)
        .prints(&["data.heat: \"1\" → \"2\""]);
    sandbox
        .write("topochart.yaml", "bundles: {main: {}, other: {}}")
        .run("diff --ref HEAD")
        .prints(&["+ ConfigMap/kiln (in other)"]);
    shell(commit).exits(0);
    sandbox
        .write("topochart.yaml", "bundles: {main: {}}")
        .run("diff --ref HEAD")
        .prints(&["- ConfigMap/kiln (in other)"]);
    sandbox.run("diff --ref nowhere").refuses(&["git revision `nowhere`"]);
}

#[test]
fn a_path_is_not_repeated() {
    let changes = crate::helpers::run(
        "diff standard experimental --name operator-controller-controller-manager",
    )
    .stdout;
    assert_eq!(changes.matches("args[]").count(), 1, "{changes}");
}

#[test]
fn a_change_to_no_pod_gets_no_word_on_its_upgrade() {
    let sandbox = Sandbox::new();
    let web = deployment("web", json!({}), json!({}));
    sandbox
        .write_objects("old.yaml", &[web.clone(), budget("web", json!({"minAvailable": 1}))])
        .write_objects("new.yaml", &[web]);
    sandbox.run("diff old.yaml new.yaml").exits(1).prints(&["drain: stuck →"]).hides("upgrade");
}
