//! The HTML report in headless Chromium. `make test-browser` runs these.

#[allow(dead_code)]
#[path = "../support/mod.rs"]
mod support;

use std::process::Command;

use support::Sandbox;

const DUMP: &str = include_str!("../measured/clusters/cluster-114/dump.yaml");
const HOSTILE: &str = "<img src=x onerror=alert(1)></script>";

/// The document once its own script has run, and then `more`, for which the page's policy is lifted.
fn open(sandbox: &Sandbox, page: &str, more: &str) -> String {
    let lifted =
        page.replace("Content-Security-Policy", "none") + &format!("<script>{more}</script>");
    sandbox.write("page.html", if more.is_empty() { page } else { &lifted });
    let mut chromium = Command::new("chromium");
    chromium.args([
        "--headless",
        "--no-sandbox",
        "--disable-gpu",
        "--disable-background-networking",
        "--dump-dom",
    ]);
    chromium.arg(format!("--user-data-dir={}", sandbox.path("profile").display()));
    sandbox
        .execute(chromium.arg(format!("file://{}", sandbox.path("page.html").display())), "")
        .exits(0)
        .stdout
}

fn caption(document: &str) -> &str {
    document
        .split("<output id=\"caption\" for=\"step\">")
        .nth(1)
        .unwrap()
        .split('<')
        .next()
        .unwrap()
}

#[test]
#[ignore = "needs Chromium"]
fn a_cluster_opens_where_it_sticks() {
    let sandbox = Sandbox::new();
    let page = sandbox.write("dump.yaml", DUMP).run("lint dump.yaml -o html").exits(1).stdout;
    let document = open(&sandbox, &page, "");
    assert_eq!(caption(&document), "Step 4: node-4b is stuck");
    assert!(
        document.contains("class=\"node blocks drained\"")
            && document.contains("cannot be evicted")
    );
}

#[test]
#[ignore = "needs Chromium"]
fn the_buttons_step_through_a_node_upgrade() {
    let sandbox = Sandbox::new();
    let page = sandbox.write("dump.yaml", DUMP).run("lint dump.yaml -o html").exits(1).stdout;
    let press =
        |button: &str, times| format!("document.getElementById('{button}').click();").repeat(times);
    assert_eq!(caption(&open(&sandbox, &page, &press("back", 9))), "Before the upgrade");
    assert_eq!(
        caption(&open(&sandbox, &page, &(press("back", 9) + &press("next", 1)))),
        "Step 1: node-1a is drained"
    );
}

#[test]
#[ignore = "needs Chromium"]
fn a_name_with_markup_stays_text() {
    let sandbox = Sandbox::new();
    sandbox.write("dump.yaml", DUMP.replace("node-4b", HOSTILE).replace("zone-a", HOSTILE));
    let document = open(&sandbox, &sandbox.run("lint dump.yaml -o html").stdout, "");
    assert!(caption(&document).contains("&lt;img src=x"), "{}", caption(&document));
}

#[test]
#[ignore = "needs Chromium"]
fn the_page_fetches_nothing() {
    let sandbox = Sandbox::new();
    sandbox.write("dump.yaml", DUMP.replace("node-4b", HOSTILE).replace("zone-a", HOSTILE));
    let count =
        "document.title = 'found ' + document.querySelectorAll('img, link, iframe, [src]').length";
    assert!(
        open(&sandbox, &sandbox.run("lint dump.yaml -o html").stdout, count)
            .contains("<title>found 0</title>")
    );
}

#[test]
#[ignore = "needs Chromium"]
fn a_preview_shows_its_topologies() {
    let sandbox = Sandbox::new();
    let shown = |line| open(&sandbox, &sandbox.run(line).stdout, "");
    assert!(shown("preview standard -o html").contains("DualReplica</td>"));
}

#[test]
#[ignore = "needs Chromium"]
fn a_finding_shows_its_trace() {
    let sandbox = Sandbox::new();
    let shown = |line| open(&sandbox, &sandbox.run(line).stdout, "");
    let document = shown("lint standard-ha --pdb-min-available 2 -o html");
    assert!(document.contains("error[drain-blocked]") && document.contains("[cordoned]"));
}

#[test]
#[ignore = "needs Chromium"]
fn check_shows_the_diff() {
    let sandbox = Sandbox::new();
    let shown = |line| open(&sandbox, &sandbox.run(line).stdout, "");
    sandbox.run("generate").exits(0);
    let document = shown("check --replicas 3 -o html");
    assert!(
        document.contains("<h1>topochart check failed</h1>")
            && document.contains("spec.replicas: ")
    );
}

/// What a script finds out about the page.
fn asked(sandbox: &Sandbox, page: &str, script: &str) -> String {
    let document = open(sandbox, page, &format!("document.title = eval({script:?})"));
    document.split("<title>").nth(1).unwrap().split("</title>").next().unwrap().to_owned()
}

#[test]
fn every_finding_of_the_json_is_on_the_page() {
    let sandbox = Sandbox::new();
    let page = sandbox.write("dump.yaml", DUMP).run("lint dump.yaml -o html").stdout;
    let findings = sandbox.run("lint dump.yaml -o json").json()["findings"].clone();
    assert_eq!(page.matches("<article ").count(), findings.as_array().unwrap().len());
    assert!(!page.split("<script>").next().unwrap().contains(" others"), "a list is cut short");
}

#[test]
#[ignore = "needs Chromium"]
fn the_filter_leaves_what_has_that_name() {
    let sandbox = Sandbox::new();
    let page = sandbox.run("lint standard --pdb on --topology sno -o html").stdout;
    let script = "field.value = 'Catalogd'; field.dispatchEvent(new Event('input')); \
        [...document.querySelectorAll('article:not([hidden])')].map(it => it.id).join()";
    assert_eq!(
        asked(&sandbox, &page, script),
        "drain-blocked/Deployment/olmv1-system/catalogd-controller-manager"
    );
}

#[test]
#[ignore = "needs Chromium"]
fn a_stuck_pod_leads_to_its_finding() {
    let sandbox = Sandbox::new();
    let page = sandbox.write("dump.yaml", DUMP).run("lint dump.yaml -o html").stdout;
    let script = "document.getElementById(decodeURIComponent(document.querySelector('#moves a').hash.slice(1))).tagName";
    assert_eq!(asked(&sandbox, &page, script), "ARTICLE");
}

#[test]
fn only_lines_that_go_are_painted_as_removed() {
    let map = |last: &str| {
        format!(
            "apiVersion: v1\nkind: ConfigMap\nmetadata: {{name: a}}\ndata:\n  a: |\n    - kept\n    - {last}\n"
        )
    };
    let sandbox = Sandbox::new();
    sandbox.write("old.yaml", map("old")).write("new.yaml", map("new"));
    let page = sandbox.run("check new.yaml --from old.yaml -o html").stdout;
    let painted = String::from_iter(
        page.split("<span class=\"removed\">").skip(1).filter_map(|it| it.split('<').next()),
    );
    assert!(painted.contains("old") && !painted.contains("kept"), "{painted}");
}
