//! Whether replicas stay apart in the states that clusters really reach.

use serde_json::{Value, json};

use crate::helpers::*;
use crate::verdicts::*;

const PREFERS_APART: &str = "affinity: {podAntiAffinity: {preferredDuringSchedulingIgnoredDuringExecution: [{
    weight: 100,
    podAffinityTerm: {topologyKey: kubernetes.io/hostname, labelSelector: {matchLabels: {app: web}}}}]}}";

fn zone_spread(more: &str) -> Value {
    let rule = yaml(&format!("matchLabelKeys: [pod-template-hash], {more}"));
    spread("topology.kubernetes.io/zone", rule)
}

fn patched(objects: &[Value], flags: &str) -> Run {
    Sandbox::new().write_objects("in.yaml", objects).run(&format!("patch in.yaml {flags}")).exits(0)
}

#[test]
fn with_a_spare_node_a_preference_usually_holds() {
    let objects = [web_with("replicas: 2", PREFERS_APART), web_pdb("maxUnavailable: 1")];
    let report = Report::on(&objects, "--workers 3");
    assert_eq!(report.workload("web")["usually_ready"]["node_loss"], 1);
    assert_eq!(report.workload("web")["fewest_ready"]["node_loss"], 0);
    report.finds_no("ineffective-spread");
    lint(&objects, "--workers 3").prints(&["1 (0) of 2", "is usually 1, and 0 at worst"]);
}

#[test]
fn with_no_spare_node_a_drain_undoes_a_preference() {
    let objects = [web_with("replicas: 2", PREFERS_APART), web_pdb("maxUnavailable: 1")];
    let report = Report::on(&objects, "--workers 2");
    assert_eq!(report.workload("web")["usually_ready"]["node_loss"], 0);
    report.finds("ineffective-spread", &["usually all on one node", "required anti-affinity"]);
}

#[test]
fn a_drain_undoes_a_spread_that_honours_taints() {
    let zone_loss = |policy: &str, flags| {
        let web = web(4, zone_spread(&format!("nodeTaintsPolicy: {policy}")));
        Report::on(&[web], flags).workload("web")["fewest_ready"]["zone_loss"].clone()
    };
    assert_eq!(zone_loss("Honor", "--workers 2 --zones 2"), 0);
    assert_eq!(zone_loss("Honor", "--workers 4 --zones 2"), 2);
    assert_eq!(zone_loss("Ignore", "--workers 2 --zones 2"), 2);
}

#[test]
fn a_fix_that_lets_a_lost_zone_take_more_is_not_safe() {
    let sandbox = Sandbox::new();
    sandbox.write_objects("app.yaml", &[web(4, zone_spread("")), web_pdb("maxUnavailable: 1")]);
    sandbox.run("lint app.yaml --workers 2 --zones 2 --fix").exits(1);
    assert!(!sandbox.read("app.yaml").contains("Honor"));
}

#[test]
fn a_preference_counts_only_its_own_revision_where_the_version_allows() {
    run("render standard-ha -s deployments").prints(&["pod-template-hash"]);
    run("render standard-ha -s deployments --kube-version 1.30")
        .exits(0)
        .hides("pod-template-hash");
}

#[test]
fn the_built_in_chart_survives_a_lost_node_where_there_is_no_spare() {
    for topology in ["DualReplica", "HighlyAvailableArbiter"] {
        let report = Report(run(&format!("lint standard@{topology} -o json")).json());
        assert_eq!(report.workload("catalogd-controller-manager")["survives_node_loss"], true);
    }
}

#[test]
fn patch_requires_anti_affinity_only_where_there_is_no_spare_node() {
    let one = [web_with("replicas: 1", "")];
    patched(&one, "--topology DualReplica").prints(&["requiredDuringScheduling"]);
    patched(&one, "--topology ha").prints(&["preferredDuringScheduling"]);
    patched(&one, "--topology DualReplica --kube-version 1.29").prints(&["replicas: 2"]);
}

#[test]
fn the_pdb_that_patch_adds_lets_a_single_replica_go() {
    let mut objects = patched(&[web_with("replicas: 1", "")], "--topology ha").objects();
    objects[0]["spec"]["replicas"] = json!(1);
    Report::on(&objects, "--topology ha").workload("web").has(Drain, Yes);
}

fn with_container(replicas: u32, fields: &str) -> [Value; 1] {
    [web_with(
        &format!("replicas: {replicas}"),
        &format!("containers: [{{name: a, image: a, {fields}}}]"),
    )]
}

const ELECTION_OFF: [&str; 5] = [
    "args: ['--leader-elect=$(ELECT)'], env: [{name: ELECT, value: 'false'}]",
    "args: [--leader-elect=false]",
    "args: [--disable-leader-election]",
    "command: [sh, -c, 'manager --enable-leader-election false']",
    "env: [{name: LEADER_ELECTION, value: 'false'}]",
];

#[test]
fn patch_does_not_scale_a_program_that_elects_no_leader() {
    for fields in ELECTION_OFF {
        let one = with_container(1, fields);
        assert_eq!(patched(&one, "--topology ha").says(&["leader election"]).objects(), one);
    }
}

#[test]
fn two_replicas_that_elect_no_leader_get_a_warning() {
    for fields in ELECTION_OFF {
        Report::on(&with_container(2, fields), "").finds("leader-election-off", &["warning"]);
        Report::on(&with_container(1, fields), "").finds_no("leader-election-off");
    }
    for fields in ["args: [--leader-elect=false, --leader-elect]", "args: [--leader-election-id=0]"]
    {
        Report::on(&with_container(2, fields), "").finds_no("leader-election-off");
    }
}

fn service(app: &str) -> Value {
    manifest(
        "v1 Service shop",
        &format!("spec: {{selector: {{app: {app}}}, ports: [{{port: 80}}]}}"),
    )
}

#[test]
fn a_service_that_moves_to_a_renamed_workload_has_an_outage() {
    let old = [web_with("", ""), service("web")];
    let new = [workload("Deployment", "site", "", ""), service("site")];
    let report = Report::on_upgrade(&old, &new, "--topology ha");
    report.finds("upgrade-outage", &["Service/shop"]).workload("site").has(UpgradeKeepsServing, No);
}

#[test]
fn a_service_that_moves_to_running_pods_has_no_outage() {
    let both = |app| [web_with("", ""), workload("Deployment", "site", "", ""), service(app)];
    Report::on_upgrade(&both("web"), &both("site"), "--topology ha").finds_no("upgrade-outage");
}

fn serving(port: &str, target: &str) -> [Value; 2] {
    let pod = format!("containers: [{{name: main, image: a, ports: [{{{port}}}]}}]");
    let ports = yaml(&format!("spec: {{ports: [{{port: 80, targetPort: {target}}}]}}"));
    [workload("Deployment", "web", "replicas: 2", &pod), merged(service("web"), ports)]
}

#[test]
fn a_target_port_that_only_the_new_pods_have_is_an_outage() {
    let old = serving("name: http, containerPort: 8080", "http");
    for new in [
        serving("name: web, containerPort: 8080", "web"),
        serving("name: http, containerPort: 9090", "9090"),
    ] {
        let report = Report::on_upgrade(&old, &new, "--topology ha");
        report
            .finds("upgrade-outage", &["targetPort"])
            .workload("web")
            .has(UpgradeKeepsServing, No);
    }
}

#[test]
fn a_target_port_that_the_old_pods_have_too_is_no_outage() {
    let old = serving("name: http, containerPort: 8080", "http");
    for new in [
        serving("name: http, containerPort: 9090", "http"),
        serving("name: web, containerPort: 8080", "8080"),
    ] {
        Report::on_upgrade(&old, &new, "--topology ha").finds_no("upgrade-outage");
    }
}

#[test]
fn a_pdb_over_an_operators_pods_is_not_checked_wherever_their_count_is() {
    for spec in ["replicas: 3", "brokers: {replicas: 3}"] {
        let queue = manifest("example.com/v1 Queue mail", &format!("spec: {{{spec}}}"));
        let objects = [queue, budget("mail", json!({"maxUnavailable": 0}))];
        Report::on(&objects, "--topology ha").finds("not-checked", &["Queue/mail"]);
    }
}
