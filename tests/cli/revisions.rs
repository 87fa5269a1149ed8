//! With `--ref`, the old side is whole or the call is refused.

use serde_json::{Value, json};

use crate::helpers::*;

fn web(replicas: u32) -> Value {
    deployment("web", json!({"replicas": replicas}), json!({}))
}

const SCALE: &str = "scale() { sed 's/replicas: 1/replicas: 2/' $1 > $1.new; mv $1.new $1; }";

#[test]
fn the_variables_that_git_sets_for_a_hook_change_nothing() {
    let sandbox = Sandbox::new();
    sandbox.write_objects("main/deploy/a.yaml", &[web(1)]);
    sandbox.shell("cd main; commit; git worktree add -q ../linked").exits(0);
    sandbox.write_objects("main/deploy/a.yaml", &[web(2)]);
    sandbox.write_objects("linked/deploy/a.yaml", &[web(2)]);
    for (start, source) in [
        ("cd main; GIT_DIR=.git GIT_INDEX_FILE=.git/index", "deploy"),
        ("cd main; GIT_DIR=$PWD/.git", "deploy/a.yaml"),
        ("cd main; GIT_DIR=.git GIT_WORK_TREE=.", "deploy"),
        ("cd main/deploy; GIT_DIR=.git GIT_WORK_TREE=.", "a.yaml"),
        ("cd main/deploy; GIT_DIR=$PWD/../.git GIT_WORK_TREE=.", "a.yaml"),
        ("cd linked;", "deploy"),
        ("cd linked/deploy; GIT_DIR=$(git rev-parse --absolute-git-dir)", "."),
        ("mv main/.git apart; cd main; GIT_DIR=../apart GIT_WORK_TREE=.", "deploy"),
    ] {
        let run = sandbox.shell(&format!("{start} topochart diff --ref HEAD {source}"));
        run.exits(1).prints(&["1 → 2"]);
    }
}

fn with_submodule() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write_objects("deploy/sub/web/a.yaml", &[web(1)]);
    sandbox.shell("(cd deploy/sub; commit); ln -s deploy/sub/web linked; commit").exits(0);
    sandbox
}

#[test]
fn a_submodule_is_read_at_the_commit_that_the_revision_had() {
    let sandbox = with_submodule();
    sandbox.shell(&format!("{SCALE}; cd deploy/sub; scale web/a.yaml; commit")).exits(0);
    for source in ["deploy", "deploy/sub", "deploy/sub/web/a.yaml", "linked"] {
        sandbox.run(&format!("diff --ref HEAD {source}")).exits(1).prints(&["1 → 2"]);
    }
    sandbox.write_objects("deploy/sub/b.yaml", &[web(1)]);
    sandbox.run("diff --ref HEAD deploy/sub/b.yaml").exits(1).says(&["new since"]);
}

#[test]
fn a_submodule_whose_commit_is_not_here_is_refused_unless_neither_side_has_it() {
    let sandbox = with_submodule();
    sandbox.shell("rm -rf deploy/sub/.git").exits(0);
    sandbox.run("diff --ref HEAD deploy").refuses(&["HEAD:deploy/sub", "git submodule update"]);
    sandbox.shell("rm -r deploy/sub/web").exits(0);
    sandbox.write_objects("deploy/b.yaml", &[web(1)]);
    sandbox.run("diff --ref HEAD deploy").exits(1).prints(&["+ Deployment/web"]);
}

#[test]
fn a_filter_is_never_run() {
    let sandbox = Sandbox::new();
    sandbox.write_objects("deploy/a.yaml", &[web(1)]).write(".gitattributes", "a.yaml filter=hide");
    let set_up = "git init -q; git config filter.hide.clean 'touch .git/ran; sed s/^/#/'
        git config filter.hide.smudge 'touch .git/ran; cut -c2-'; commit; rm .git/ran";
    sandbox.shell(set_up).exits(0);
    sandbox.run("diff --ref HEAD deploy").exits(0);
    sandbox.write_objects("deploy/a.yaml", &[web(20)]);
    sandbox.run("diff --ref HEAD deploy").refuses(&["HEAD:deploy/a.yaml", "filter"]);
    assert!(!sandbox.path(".git/ran").exists());
}

#[test]
fn a_filters_stored_form_is_never_taken_for_the_file() {
    for stored in ["\0GITCRYPT\0abc", "version https://git-lfs.github.com/spec/v1\nsize 1\n"] {
        let sandbox = Sandbox::new();
        sandbox.write("deploy/a.yaml", stored).commit().write_objects("deploy/a.yaml", &[web(1)]);
        sandbox.run("diff --ref HEAD deploy").refuses(&["filter"]);
    }
}

#[test]
fn only_what_no_commit_would_hold_is_refused() {
    let sandbox = Sandbox::new();
    sandbox.write("top/.gitignore", "built/\nlocal.*\n");
    sandbox.shell("cd top; commit").exits(0);
    for folder in ["top/built", "top/new", "top/vendor/nested", "beside"] {
        sandbox.write_objects(&format!("{folder}/a.yaml"), &[web(1)]);
    }
    sandbox.shell("(cd top/vendor/nested; commit); cd beside; commit").exits(0);
    let diff = |source| sandbox.shell(&format!("cd top; topochart diff --ref HEAD {source}"));
    for source in ["built", "built/a.yaml", "vendor"] {
        diff(source).refuses(&["git ignores it"]);
    }
    for source in ["vendor/nested", "vendor/nested/a.yaml", "../beside"] {
        diff(source).refuses(&["another git repository"]);
    }
    sandbox.write("top/new/local.json", "{}");
    diff("new").exits(1).says(&["new since"]);
    sandbox.write_objects("top/new/local.yaml", &[budget("web", json!({"minAvailable": 1}))]);
    diff("new").refuses(&["new/local.yaml", "git ignores it"]);
    sandbox.run("diff --ref HEAD beside").exits(0);
}

#[test]
fn a_clone_that_lacks_the_revision_or_its_files_is_refused() {
    let sandbox = Sandbox::new();
    sandbox.write_objects("origin/deploy/a.yaml", &[web(1)]);
    let script = format!(
        "{SCALE}; (cd origin; commit; scale deploy/a.yaml; commit; git config uploadpack.allowFilter true)
        git clone -q --depth 1 file://$PWD/origin shallow
        git clone -q --filter=blob:none file://$PWD/origin partial
        git clone -q --filter=blob:none file://$PWD/origin cut-off"
    );
    sandbox.shell(&script).exits(0);
    sandbox.run("diff --ref HEAD~ shallow/deploy").refuses(&["shallow clone"]);
    sandbox.run("diff --ref HEAD~ partial/deploy").exits(1).prints(&["1 → 2"]);
    sandbox.shell("rm -rf origin").exits(0);
    sandbox.run("diff --ref HEAD~ cut-off/deploy").refuses(&["partial clone"]);
}
