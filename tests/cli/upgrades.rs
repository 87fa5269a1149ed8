//! The step from one release to the next, in `lint`, `diff` and `generate`.

use serde_json::{Value, json};

use crate::helpers::*;
use crate::verdicts::*;

const TWO_NODES: &str = "--topology DualReplica";

fn sides(old: &[Value], new: &[Value]) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write_objects("old.yaml", old).write_objects("new.yaml", new);
    sandbox
}

fn upgrade(old: &[Value], new: &[Value], flags: &str) -> Run {
    sides(old, new).run(&format!("lint new.yaml --from old.yaml {flags}"))
}

/// Two replicas on two nodes, whose required anti-affinity is dropped.
fn from_apart_to_free() -> ([Value; 1], [Value; 1]) {
    ([web(2, avoiding("web"))], [web(2, json!({}))])
}

#[test]
fn old_pods_keep_their_own_rules() {
    let (old, new) = from_apart_to_free();
    Report::on(&new, TWO_NODES).workload("web").passes();
    Report::on_upgrade(&old, &new, TWO_NODES).workload("web").upgrade_sticks();
    let run = upgrade(&old, &new, &format!("{TWO_NODES} --trace")).exits(1);
    insta::assert_snapshot!("upgrade-stuck", run.stdout);
}

#[test]
fn the_help_for_a_stuck_upgrade_gets_it_through() {
    let (old, new) = from_apart_to_free();
    let advised = [with_spec(new[0].clone(), stop_first())];
    Report::on_upgrade(&old, &advised, TWO_NODES).workload("web").upgrade_is(Yes);
    upgrade(&old, &advised, TWO_NODES).exits(0).prints(&["five-minute retry"]);
}

/// Two replicas that fill both nodes by their host port.
fn on_every_node(name: &str) -> Value {
    workload("Deployment", name, "replicas: 2", HOST_PORT)
}

#[test]
fn an_unchanged_workload_upgrades() {
    let same = [on_every_node("web")];
    Report::on_upgrade(&same, &same, TWO_NODES).workload("web").upgrade_is(Yes);
    upgrade(&same, &same, TWO_NODES).prints(&["changes no workload's pods"]);
}

#[test]
fn a_renamed_workload_is_installed_anew() {
    let (old, new) = ([on_every_node("web")], [on_every_node("site")]);
    let report = Report::on_upgrade(&old, &new, TWO_NODES);
    report.workload("site").has(Upgrade, Yes).has(UpgradeKeepsServing, NotApplicable);
    upgrade(&old, &new, TWO_NODES).prints(&["no workload in common"]);
}

#[test]
fn an_added_workload_meets_the_old_pods() {
    let both = [on_every_node("web"), on_every_node("site")];
    let report = Report::on_upgrade(&both[..1], &both, TWO_NODES);
    report.workload("web").upgrade_is(Yes);
    report.workload("site").upgrade_sticks();
}

#[test]
fn a_removed_workload_is_named() {
    let both = [on_every_node("web"), on_every_node("site")];
    upgrade(&both, &both[..1], "--workers 4").prints(&["the upgrade deletes Deployment/site"]);
}

#[test]
fn an_outage_is_a_finding_only_where_the_old_rollouts_had_none() {
    let recreated = |image| {
        with_spec(
            web(1, json!({"containers": [{"name": "a", "image": image}]})),
            json!({"strategy": {"type": "Recreate"}}),
        )
    };
    upgrade(&[web(1, json!({}))], &[recreated("a:2")], TWO_NODES)
        .prints(&["warning[upgrade-outage]"]);
    upgrade(&[recreated("a:1")], &[recreated("a:2")], TWO_NODES).hides("upgrade-outage");
    Report::on_upgrade(&[recreated("a:1")], &[recreated("a:2")], TWO_NODES)
        .workload("web")
        .has(Upgrade, Yes)
        .has(UpgradeKeepsServing, No);
}

#[test]
fn an_update_that_the_server_refuses_does_not_pass() {
    let labels = json!({"app": "web", "tier": "front"});
    let relabelled =
        json!({"selector": {"matchLabels": labels}, "template": {"metadata": {"labels": labels}}});
    let (old, new) = ([web(1, json!({}))], [with_spec(web(1, json!({})), relabelled)]);
    Report::on_upgrade(&old, &new, TWO_NODES).workload("web").upgrade_sticks();
    upgrade(&old, &new, TWO_NODES).exits(1).prints(&["error[immutable-field]", "spec.selector"]);
    let storage = |mode| [claim(mode).0];
    upgrade(&storage("ReadWriteOnce"), &storage("ReadWriteMany"), "")
        .exits(1)
        .prints(&["error[immutable-field]: PersistentVolumeClaim/data"]);
    let recreated = [with_spec(web(1, json!({})), json!({"strategy": {"type": "Recreate"}}))];
    upgrade(&old, &recreated, "").exits(0).prints(&["warning[server-side-apply]"]);
}

#[test]
fn diff_gives_no_improvement_without_the_verdict_on_getting_there() {
    let (old, new) = from_apart_to_free();
    let sandbox = sides(&old, &new);
    let diff = |flags: &str| sandbox.run(&format!("diff old.yaml new.yaml {flags}")).exits(1);
    for format in ["text", "unified", "markdown"] {
        diff(&format!("{TWO_NODES} -o {format}"))
            .prints(&["upgrade-stuck", "stuck → ends, but the upgrade to it is stuck"]);
    }
    let report = diff(&format!("{TWO_NODES} -o json")).json();
    assert_eq!(report["findings"][0]["rule"], "upgrade-stuck");
    assert_eq!(report["verdicts"][0]["upgrade"], false);
    diff("--workers 3").hides("upgrade-stuck");
    diff("")
        .prints(&["warning[upgrade-stuck]", "on HighlyAvailableArbiter, DualReplica, External"]);
}

#[test]
fn the_old_side_can_come_from_git() {
    let (old, new) = from_apart_to_free();
    let sandbox = Sandbox::new();
    sandbox.write_objects("app.yaml", &old).commit().write_objects("app.yaml", &new);
    let report =
        sandbox.run(&format!("lint app.yaml --ref HEAD {TWO_NODES} -o json")).exits(1).json();
    Report(report).workload("web").upgrade_sticks();
}

#[test]
fn generate_still_writes_a_step_that_would_stick() {
    let (old, new) = from_apart_to_free();
    let sandbox = Sandbox::chart("{}", &serde_yaml::to_string(&old[0]).unwrap());
    let generate = || sandbox.run(&format!("generate {TWO_NODES}")).exits(0);
    sandbox.write("topochart.yaml", "bundles: {main: {}}\nskip: [rollout-stuck]");
    generate().hides("upgrade-stuck");
    sandbox.write("templates/main.yaml.j2", serde_yaml::to_string(&new[0]).unwrap());
    generate().says(&["error[upgrade-stuck]", "wrote manifests/main.yaml"]);
}

/// A cluster grows, shrinks or changes its settings, and takes the new bundle over the old one.
#[test]
fn every_step_between_the_built_in_presets_ends_on_each_topology_that_both_fit() {
    let presets = [
        "--replicas 1",
        "--overlay single-replica",
        "--overlay high-availability",
        "--overlay high-availability --anti-affinity required",
        "--overlay high-availability --anti-affinity none",
    ];
    let sandbox = Sandbox::new();
    for (number, preset) in presets.iter().enumerate() {
        let objects = sandbox.run(&format!("render {preset}")).objects();
        let is_modelled =
            |it: &Value| it["kind"] == "Deployment" || it["kind"] == "PodDisruptionBudget";
        sandbox.write_objects(
            &format!("{number}.yaml"),
            &Vec::from_iter(objects.into_iter().filter(is_modelled)),
        );
    }
    let mut stuck = Vec::new();
    for (old, new) in
        (0..presets.len()).flat_map(|old| (0..presets.len()).map(move |new| (old, new)))
    {
        let lint =
            |line: String| sandbox.run(&format!("lint {line} --topology all -o json")).json();
        let (before, step) =
            (lint(format!("{old}.yaml")), lint(format!("{new}.yaml --from {old}.yaml")));
        let workloads = |report: &Value| report["workloads"].as_array().unwrap().clone();
        assert_eq!(workloads(&step).len(), 10);
        for (was, is) in workloads(&before).iter().zip(workloads(&step)) {
            if was["schedules"] == true && is["schedules"] == true && is["upgrade"] != true {
                stuck.push(format!("{} → {} on {}", presets[old], presets[new], is["topology"]));
            }
        }
    }
    stuck.dedup();
    assert_eq!(stuck, Vec::<String>::new());
}

#[test]
fn one_source_is_compared_under_two_values_files() {
    let sandbox = Sandbox::new();
    sandbox.write("old.yaml", "options: {catalogd: {deployment: {replicas: 3}}}");
    let new = "standard --set options.catalogd.deployment.replicas=2 --from-values old.yaml";
    sandbox.run(&format!("diff {new}")).exits(1).prints(&["spec.replicas: 3 → 2"]);
    sandbox
        .run(&format!("lint {new} --topology ha"))
        .exits(0)
        .prints(&["as an upgrade from standard"])
        .hides("changes no workload");
    sandbox.run("lint --from-values old.yaml").refuses(&["name one bundle"]);
    sandbox.run("lint standard --from old.yaml --from-values old.yaml").refuses(&["is neither"]);
}
