//! Writing golden files, and checking them.

use crate::helpers::*;

const TEMPLATE: &str =
    "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: kiln}\ndata: {heat: '{{ values.heat }}'}\n";
const FILE: &str = "manifests/main.yaml";

fn generated() -> Sandbox {
    let sandbox = Sandbox::chart("heat: 1", TEMPLATE);
    sandbox.run("generate").exits(0).says(&["wrote manifests/main.yaml"]);
    sandbox
}

#[test]
fn the_committed_bundles_are_what_the_embedded_chart_gives() {
    let out_dir = concat!(env!("CARGO_MANIFEST_DIR"), "/manifests");
    assert_eq!(
        Sandbox::new().run_with(&["generate", "--check", "--out-dir", out_dir], "").exits(0).stdout,
        ""
    );
}

#[test]
fn an_unchanged_file_is_left_alone() {
    let sandbox = generated();
    let long_ago = std::time::SystemTime::UNIX_EPOCH;
    std::fs::File::options()
        .write(true)
        .open(sandbox.path(FILE))
        .unwrap()
        .set_modified(long_ago)
        .unwrap();
    assert_eq!(sandbox.run("generate").exits(0).stderr, "");
    assert_eq!(sandbox.path(FILE).metadata().unwrap().modified().unwrap(), long_ago);
}

#[test]
fn one_failing_bundle_writes_none() {
    let sandbox = generated();
    let before = sandbox.read(FILE);
    sandbox
        .write("topochart.yaml", "bundles: {main: {}, broken: {overlays: [unset]}}")
        .write("values/unset.yaml", "heat: null");
    sandbox.write("values/base.yaml", "heat: 2").run("generate").refuses(&["undefined"]);
    assert_eq!(sandbox.read(FILE), before);
    assert_eq!(sandbox.path("manifests").read_dir().unwrap().count(), 1);
}

#[test]
fn a_file_that_is_not_ours_needs_force() {
    let sandbox = Sandbox::chart("heat: 1", TEMPLATE);
    sandbox
        .write(FILE, "# from Helm\n")
        .run("generate")
        .refuses(&["did not write this file", "--force"]);
    assert_eq!(sandbox.read(FILE), "# from Helm\n");
    sandbox.run("generate --check").exits(1).says(&["generate --force"]);
    sandbox.run("generate --force").exits(0);
    sandbox.run("generate --check").exits(0);
}

#[test]
fn only_our_own_leftovers_are_removed() {
    let sandbox = generated();
    sandbox
        .write("manifests/copy.yaml", sandbox.read(FILE))
        .write("manifests/mine.yaml", "mine: true");
    sandbox.write("topochart.yaml", "bundles: {renamed: {}}");
    sandbox
        .run("generate --check")
        .exits(1)
        .says(&["renamed.yaml is missing", "main.yaml was generated from a bundle that is gone"]);
    sandbox.run("generate renamed").exits(0);
    assert!(sandbox.path(FILE).exists());
    sandbox.run("generate --force").exits(0).says(&["removed manifests/main.yaml"]);
    assert_eq!(
        ["main", "copy", "mine"]
            .map(|name| sandbox.path(&format!("manifests/{name}.yaml")).exists()),
        [false, true, true]
    );
}

#[test]
fn the_check_only_shows_the_change() {
    let sandbox = generated();
    insta::assert_snapshot!(sandbox.run("generate --check --set heat=2").transcript());
    sandbox
        .run("generate --check --set heat=2 -o unified")
        .exits(1)
        .prints(&["-  heat: \"1\"\n+  heat: \"2\"\n"]);
    sandbox.run("generate --check").exits(0);
}

#[test]
fn the_check_fails_on_text_alone() {
    let sandbox = generated();
    let text = sandbox.read(FILE);
    sandbox
        .write(FILE, format!("{text}# edited\n"))
        .run("generate --check")
        .exits(1)
        .says(&["its text differs"])
        .prints(&["-# edited"]);
    sandbox.run("diff").exits(0);
    sandbox
        .write(FILE, text.replace('\n', "\r\n"))
        .run("generate --check")
        .exits(1)
        .says(&["line ends"]);
    sandbox
        .write(FILE, format!("{text}<<<<<<< HEAD\n"))
        .run("generate --check")
        .exits(1)
        .says(&["cannot be read"]);
    sandbox.run("generate").exits(0);
    assert_eq!(sandbox.read(FILE), text);
}

#[test]
fn the_text_check_shows_no_secret() {
    let sandbox = Sandbox::chart(
        "",
        "apiVersion: v1\nkind: Secret\nmetadata: {name: s}\nstringData: {k: hunter2}\n",
    );
    sandbox.run("generate").exits(1).says(&["error[secret-in-bundle]"]).hides("hunter2");
    assert!(!sandbox.path(FILE).exists());
    let waiver = "{rule: secret-in-bundle, object: Secret/s, reason: It is public.}";
    sandbox.write("topochart.yaml", format!("bundles: {{main: }}\nwaivers: [{waiver}]\n"));
    sandbox.run("generate").exits(0);
    sandbox
        .write(FILE, sandbox.read(FILE).replace("hunter2", "'hunter2'"))
        .run("generate --check")
        .exits(1)
        .hides("hunter2");
}

#[test]
fn an_error_finding_stops_every_write_unless_waived() {
    let sandbox = Sandbox::new();
    sandbox
        .run("generate --pdb catalogd=on")
        .exits(1)
        .says(&["drain-blocked", "nothing was written"]);
    assert!(!sandbox.path("manifests").exists());
    let config = |more: &str| {
        format!(
            "# Nothing but waivers.\nwaivers:\n- rule: drain-blocked\n  object: Deployment/catalogd-controller-manager\n{more}"
        )
    };
    sandbox
        .write("topochart.yaml", config("  reason: ''"))
        .run("generate")
        .refuses(&["topochart.yaml:5", "needs a reason"]);
    sandbox.write("topochart.yaml", config("  reason: drained by hand\n  bundles: [standard]"));
    sandbox.run("generate standard --pdb catalogd=on").exits(0);
    sandbox.run("generate standard --pdb on").exits(1);
    sandbox.run("generate experimental --pdb catalogd=on").exits(1);
    sandbox
        .run("lint standard --pdb catalogd=on --strict")
        .exits(0)
        .prints(&["drained by hand", "1 waived"]);
}

#[test]
fn the_chart_is_found_from_a_folder_below_it() {
    let sandbox = generated();
    let mut from_below = std::process::Command::new("sh");
    sandbox
        .execute(from_below.args(["-c", "cd templates && topochart generate --set heat=9"]), "")
        .exits(0);
    assert!(sandbox.read(FILE).contains("heat: \"9\""));
}

#[test]
fn mistakes_in_the_config_are_named() {
    let sandbox = generated();
    sandbox.write("topochart.yaml", "bundles:\n  a:\n    overlay: [x]\n    topology: big\n");
    sandbox.run("generate").refuses(&["topochart.yaml:3", "did you mean `overlays`"]);
    sandbox.write("topochart.yaml", "bundles:\n  a:\n    topology: big\n");
    sandbox.run("generate").refuses(&["topochart.yaml:3", "must be a topology"]);
    sandbox
        .write("topochart.yaml", "bundles: {../up: {}}")
        .run("generate")
        .refuses(&["cannot name a bundle"]);
}

fn two_charts(bundles: [&str; 2]) -> Sandbox {
    let sandbox = Sandbox::new();
    for (chart, bundle) in ["a", "b"].into_iter().zip(bundles) {
        sandbox
            .write(&format!("{chart}/topochart.yaml"), format!("bundles: {{{bundle}: {{}}}}"))
            .write(&format!("{chart}/values/base.yaml"), format!("heat: {chart}"))
            .write(&format!("{chart}/templates/main.yaml.j2"), TEMPLATE);
    }
    sandbox
}

#[test]
fn a_chart_neither_removes_nor_replaces_another_charts_file() {
    for folder in ["out", "a/manifests"] {
        let generate = |sandbox: &Sandbox, rest: &str| {
            sandbox.run(&format!("generate --out-dir {folder} --chart {rest}"))
        };
        let sandbox = two_charts(["one", "two"]);
        for rest in ["a", "b", "a", "a --check", "b --check"] {
            generate(&sandbox, rest).exits(0).hides("removed");
        }
        sandbox.write("b/topochart.yaml", "bundles: {one: {}}");
        generate(&sandbox, "b").refuses(&["one.yaml", "belongs to another chart"]);
        generate(&sandbox, "b --force").exits(0).says(&["two.yaml, whose bundle is gone"]);
        generate(&sandbox, "a").refuses(&["belongs to another chart"]);
    }
}

#[test]
fn a_file_that_names_no_chart_may_be_replaced_but_not_removed() {
    let sandbox = two_charts(["one", "two"]);
    sandbox.run("generate --chart a").exits(0);
    sandbox.write("out/one.yaml", sandbox.read("a/manifests/one.yaml"));
    sandbox.run("generate --chart b --out-dir out").exits(0).says(&["one.yaml", "so it stays"]);
    sandbox.run("generate --chart a --out-dir out --check").exits(0);
    sandbox.run("generate --chart a --out-dir out --set heat=9").exits(0);
    assert!(sandbox.read("out/one.yaml").contains("Do not edit.\n# Chart: ../a\n"));
}

#[cfg(unix)]
#[test]
fn writing_through_a_dangling_link_clears_old_temporary_files() {
    let sandbox = Sandbox::chart("heat: 1", TEMPLATE);
    let [old, recent] = ["old", "recent"].map(|name| format!("kept/.topochart-{name}.tmp"));
    sandbox.write(&old, "").write(&recent, "").write("manifests/notes.txt", "");
    let file = std::fs::File::options().write(true).open(sandbox.path(&old)).unwrap();
    file.set_modified(std::time::SystemTime::UNIX_EPOCH).unwrap();
    std::os::unix::fs::symlink("../kept/main.yaml", sandbox.path(FILE)).unwrap();
    sandbox.run("generate").exits(0);
    assert!(sandbox.path(FILE).is_symlink() && sandbox.read("kept/main.yaml").contains("heat"));
    assert_eq!([old, recent].map(|name| sandbox.path(&name).exists()), [false, true]);
}

#[test]
fn a_bundle_with_a_path_moves_there() {
    let sandbox = Sandbox::chart("heat: low", TEMPLATE);
    sandbox.run("generate").exits(0);
    sandbox.commit().write("topochart.yaml", "bundles: {main: {path: deploy/all.yaml}}");
    sandbox
        .run("generate")
        .exits(0)
        .says(&["wrote deploy/all.yaml", "removed manifests/main.yaml"]);
    sandbox.run("check --ref HEAD").exits(0).prints(&["No differences"]);
    sandbox
        .commit()
        .write("values/base.yaml", "heat: high")
        .run("diff --ref HEAD")
        .exits(1)
        .prints(&["low"]);
    sandbox.write("topochart.yaml", "bundles: {main: {path: deploy/moved.yaml}}");
    sandbox.run("diff --ref HEAD").exits(1).prints(&["low"]);
}

#[test]
fn a_path_stays_inside_the_project() {
    let sandbox = Sandbox::chart("heat: low", TEMPLATE);
    for path in
        ["../out.yaml", "/tmp/out.yaml", ".github/workflows/a.yaml", "topochart.yaml", "Makefile"]
    {
        sandbox.write("topochart.yaml", format!("bundles: {{main: {{path: {path}}}}}"));
        sandbox
            .run("generate --force")
            .refuses(&["topochart.yaml:1", "inside the project's folder"]);
    }
}

#[test]
fn two_bundles_cannot_share_a_path() {
    let sandbox = Sandbox::chart("heat: low", TEMPLATE);
    sandbox.write("topochart.yaml", "bundles: {main: {}, other: {path: ./manifests/main.yaml}}");
    sandbox.run("generate").refuses(&["another bundle has this path"]);
}

#[cfg(unix)]
#[test]
fn no_link_leads_a_bundles_path_out_of_the_project_or_into_a_hidden_folder() {
    for (link, target) in [
        ("deploy/all.yaml", "../../outside/all.yaml"),
        ("deploy/all.yaml", "../.github/workflows/all.yaml"),
        ("deploy", "../outside"),
        ("deploy", ".git"),
    ] {
        let sandbox = Sandbox::new();
        sandbox.write("project/topochart.yaml", "bundles: {main: {path: deploy/all.yaml}}");
        let link = sandbox.path("project").join(link);
        std::fs::create_dir_all(link.parent().unwrap()).unwrap();
        std::os::unix::fs::symlink(target, &link).unwrap();
        sandbox.run("generate --chart project").refuses(&["a link leads this path"]);
        assert!(!sandbox.path("project/deploy/all.yaml").exists());
    }
}

#[test]
fn an_entry_for_a_bundle_that_is_not_there_is_refused() {
    for entry in [
        "expect: [{object: Deployment/web, ready: 1, through: [drain], bundles: [mian]}]",
        "waivers: [{rule: drain-blocked, object: '*', reason: Known., bundles: [main, mian]}]",
    ] {
        let sandbox = Sandbox::new();
        sandbox.write("topochart.yaml", format!("bundles: {{main: {{}}}}\n{entry}"));
        sandbox.run("check").refuses(&["topochart.yaml:2", "no bundle `mian`", "`main`?"]);
    }
}
