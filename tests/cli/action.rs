//! The script behind the GitHub Action.

use std::process::Command;

use crate::helpers::*;

fn act(sandbox: &Sandbox, variables: &[(&str, &str)]) -> Run {
    let mut script = Command::new(concat!(env!("CARGO_MANIFEST_DIR"), "/action/check.sh"));
    script.envs([
        ("BASE", ""),
        ("ARGS", ""),
        ("GITHUB_EVENT_NAME", ""),
        ("DEFAULT_BRANCH", "main"),
    ]);
    script.env("GITHUB_STEP_SUMMARY", "summary.md").envs(variables.iter().copied());
    sandbox.write("summary.md", "").execute(&mut script, "")
}

#[test]
fn the_action_gives_the_result_of_check() {
    let sandbox = Sandbox::new();
    sandbox.run("init").exits(0);
    act(&sandbox, &[]).exits(1).prints(&["::error", "stale-file"]);
    assert!(sandbox.read("summary.md").contains("stale-file"));
    sandbox.run("generate").exits(0);
    act(&sandbox, &[]).exits(0);
    act(&sandbox, &[("ARGS", "standard-ha\n--replicas 3")]).exits(1);
}

#[test]
fn bad_input_is_in_the_summary_too() {
    let sandbox = Sandbox::new();
    act(&sandbox, &[("ARGS", "absent.yaml")]).exits(2);
    assert!(sandbox.read("summary.md").contains("could not run\n\n    error: absent.yaml"));
}

#[test]
fn each_event_gives_its_base() {
    let sandbox = Sandbox::new();
    sandbox.write("web.yaml", web_yaml(1)).write(".gitignore", "summary.md");
    let history = "commit; git tag first; echo >a; commit; git tag second
        git update-ref refs/remotes/origin/main HEAD; echo >b; commit; git tag third; echo >c; commit";
    sandbox.shell(history).exits(0);
    let no_commit = "0000000000000000000000000000000000000000";
    for (event, event_base, expected) in [
        ("pull_request", "first", "second"),
        ("merge_group", "third", "third"),
        ("push", "third", "third"),
        ("push", no_commit, "second"),
    ] {
        let variables = [
            ("ARGS", "web.yaml"),
            ("GITHUB_EVENT_NAME", event),
            ("GITHUB_BASE_REF", "main"),
            ("EVENT_BASE", event_base),
        ];
        act(&sandbox, &variables).exits(0);
        let commit = sandbox.shell(&format!("git rev-parse --short=12 {expected}")).stdout;
        let summary = sandbox.read("summary.md");
        assert!(summary.contains(&format!("The base is {}", commit.trim())), "{event}: {summary}");
    }
}
