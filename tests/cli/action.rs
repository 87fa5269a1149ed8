//! The script behind the GitHub Action.

use std::process::Command;

use crate::helpers::*;

#[test]
fn the_action_writes_the_summary_and_fails_as_check_does() {
    let sandbox = Sandbox::new();
    let act = |arguments: &str| {
        let mut script = Command::new(concat!(env!("CARGO_MANIFEST_DIR"), "/action/check.sh"));
        script.envs([("BASE", ""), ("ARGS", arguments), ("GITHUB_STEP_SUMMARY", "summary.md")]);
        sandbox.execute(&mut script, "")
    };
    sandbox.run("init").exits(0);
    act("").exits(1).prints(&["::error", "stale-file"]);
    assert!(sandbox.read("summary.md").contains("stale-file"));
    sandbox.run("generate").exits(0);
    act("").exits(0);
    act("standard-ha\n--replicas 3").exits(1);
}
