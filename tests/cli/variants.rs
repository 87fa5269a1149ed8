//! Files of one folder that repeat an object.

use crate::helpers::*;

const NAMESPACE: &str = "---\n{apiVersion: v1, kind: Namespace, metadata: {name: shop}}\n";
const LABELLED_NAMESPACE: &str =
    "---\n{apiVersion: v1, kind: Namespace, metadata: {name: shop, labels: {team: a}}}\n";
const SERVICE_ACCOUNT: &str =
    "---\n{apiVersion: v1, kind: ServiceAccount, metadata: {name: web}}\n";

fn lint(files: &[(&str, &[&str])]) -> Report {
    let sandbox = Sandbox::new();
    for (name, documents) in files {
        sandbox.write(&format!("deploy/{name}"), documents.concat());
    }
    Report(sandbox.run("lint deploy --topology ha -o json").json())
}

#[test]
fn an_object_that_two_files_repeat_counts_once() {
    let report = lint(&[("a.yaml", &[NAMESPACE, &web_yaml(1)]), ("b.yaml", &[NAMESPACE, WEB_PDB])]);
    assert_eq!(report.sources_of("drain-blocked"), ["2 files"]);
}

#[test]
fn files_that_differ_on_one_object_still_bring_their_others() {
    let report =
        lint(&[("a.yaml", &[NAMESPACE, &web_yaml(1)]), ("b.yaml", &[LABELLED_NAMESPACE, WEB_PDB])]);
    assert_eq!(report.sources_of("drain-blocked"), ["a.yaml", "b.yaml"]);
}

#[test]
fn each_version_of_a_workload_is_judged_with_the_rest_of_the_folder() {
    let report = lint(&[
        ("large.yaml", &[&web_yaml(2)]),
        ("pdb.yaml", &[WEB_PDB]),
        ("small.yaml", &[&web_yaml(1)]),
    ]);
    assert_eq!(report.sources_of("drain-blocked"), ["small.yaml"]);
}

#[test]
fn two_forms_of_one_release_are_not_mixed() {
    let report = lint(&[
        ("ha.yaml", &[SERVICE_ACCOUNT, &web_yaml(2), WEB_PDB]),
        ("single.yaml", &[SERVICE_ACCOUNT, &web_yaml(1)]),
    ]);
    report.finds_no("drain-blocked");
}
