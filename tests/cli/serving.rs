//! How many pods stay ready, and what an author expects of that.

use serde_json::{Value, json};

use crate::helpers::*;

fn web(replicas: u32, pod: Value) -> Value {
    deployment("web", json!({"replicas": replicas}), pod)
}

fn spread(key: &str, more: &str) -> Value {
    let rule = format!(
        "topologyKey: {key}, whenUnsatisfiable: DoNotSchedule, labelSelector: {{matchLabels: {{app: web}}}}"
    );
    json!({"topologySpreadConstraints": [merged(yaml(&format!("maxSkew: 1, {rule}")), yaml(more))]})
}

fn expecting(entry: &str, objects: &[Value], flags: &str) -> Report {
    let sandbox = Sandbox::new();
    sandbox
        .write("topochart.yaml", format!("expect: [{{{entry}}}]"))
        .write_objects("a.yaml", objects);
    Report(sandbox.run(&format!("lint a.yaml -o json {flags}")).json())
}

#[test]
fn a_drain_leaves_what_the_budget_needs() {
    let cases = [
        (None, 0),
        (Some("maxUnavailable: 1"), 2),
        (Some("minAvailable: 34%"), 2),
        (Some("maxUnavailable: 3"), 0),
    ];
    for (limit, fewest) in cases {
        let objects = Vec::from_iter(
            [web(3, json!({}))].into_iter().chain(limit.map(|it| budget("web", yaml(it)))),
        );
        let report = Report::on(&objects, "--topology ha");
        assert_eq!(report.workload("web")["fewest_ready"]["drain"], fewest, "{limit:?}");
        assert_eq!(
            report.findings("drain-outage").contains("`maxUnavailable: 1`"),
            fewest == 0,
            "{limit:?}"
        );
    }
}

#[test]
fn a_budget_that_two_workloads_share_lets_one_of_them_go_dark() {
    let shared = merged(
        budget("web", yaml("minAvailable: 2")),
        yaml("spec: {selector: {matchLabels: null}}"),
    );
    let objects = [web(2, json!({})), deployment("api", json!({"replicas": 2}), json!({})), shared];
    assert_eq!(Report::on(&objects, "--topology ha").workload("web")["fewest_ready"]["drain"], 0);
}

#[test]
fn a_lost_node_or_zone_takes_as_many_pods_as_the_rules_let_in() {
    let (node, zone) = ("kubernetes.io/hostname", "topology.kubernetes.io/zone");
    let per_revision = "matchLabelKeys: [pod-template-hash]";
    let cases = [
        (json!({}), [0, 0]),
        (avoiding("web"), [3, 2]),
        (spread(node, per_revision), [3, 2]),
        (spread(zone, per_revision), [2, 2]),
        (spread(zone, &format!("maxSkew: 3, {per_revision}")), [1, 1]),
    ];
    for (pod, fewest) in cases {
        let report = Report::on(&[web(4, pod.clone())], "--workers 6 --zones 3");
        let counts = &report.workload("web")["fewest_ready"];
        assert_eq!(json!([counts["node_loss"], counts["zone_loss"]]), json!(fewest), "{pod}");
    }
    assert_eq!(
        Report::on(&[web(4, json!({}))], "--workers 6").workload("web")["survives_zone_loss"],
        Value::Null
    );
}

#[test]
fn a_spread_that_a_rollout_or_its_skew_defeats_is_no_yes() {
    let (zone, flags) = ("topology.kubernetes.io/zone", "--workers 4 --zones 2");
    let lost = Report::on(&[web(2, spread(zone, ""))], flags);
    assert_eq!(
        lost.finds("ineffective-spread", &["matchLabelKeys"]).workload("web")["survives_zone_loss"],
        "depends"
    );
    let kept = Report::on(&[web(2, spread(zone, "matchLabelKeys: [pod-template-hash]"))], flags);
    assert_eq!(kept.finds_no("ineffective-spread").workload("web")["survives_zone_loss"], true);
    Report::on(&[web(2, spread(zone, "maxSkew: 2"))], flags)
        .finds("ineffective-spread", &["maxSkew: 1"]);
    Report::on(&[web(2, spread(zone, ""))], "--workers 4 --zones 1")
        .finds("ineffective-spread", &["the same"]);
}

#[test]
fn the_help_for_an_expectation_is_the_smallest_change_that_meets_it() {
    let entry = |through| format!("object: Deployment/web, ready: majority, through: [{through}]");
    let cases = [
        (3, "drain", "| add a PodDisruptionBudget with `maxUnavailable: 1`\n"),
        (2, "drain", "`maxUnavailable: 1`, and set replicas: 3\n"),
        (
            3,
            "node-loss",
            "| keep its pods apart with required anti-affinity on kubernetes.io/hostname\n",
        ),
        (3, "zone-loss", "| add a spread constraint on topology.kubernetes.io/zone"),
    ];
    for (replicas, through, help) in cases {
        expecting(&entry(through), &[web(replicas, json!({}))], "--workers 6 --zones 3")
            .finds("expectation-unmet", &["error", help]);
    }
    let hasty = workload(
        "Deployment",
        "web",
        "replicas: 3, strategy: {rollingUpdate: {maxUnavailable: 2}}",
        "",
    );
    expecting(&entry("rollout"), &[hasty], "--topology ha")
        .finds("expectation-unmet", &["rollout: 1 of 3", "maxUnavailable: 0"]);
}

#[test]
fn an_expectation_that_cannot_be_judged_is_not_passed_in_silence() {
    let objects = [web(3, avoiding("web"))];
    expecting("object: Deployment/wbe, ready: 1, through: [drain]", &objects, "--workers 6")
        .finds("not-checked", &["no workload is named"]);
    let entry = "object: Deployment/web, ready: 50%, through: [zone-loss]";
    expecting(entry, &objects, "--workers 6")
        .finds("not-checked", &["zone loss"])
        .finds_no("expectation-unmet");
    for (wrong, message) in [
        ("ready: most, through: [drain]", "must be majority"),
        ("ready: '2', through: [drain]", "with no quotes"),
        ("ready: 1, through: [install]", "node-loss"),
    ] {
        let sandbox = Sandbox::new();
        sandbox.write("topochart.yaml", format!("expect: [{{object: Deployment/web, {wrong}}}]"));
        sandbox.run("lint").refuses(&["topochart.yaml:1", message]);
    }
}

#[test]
fn the_built_in_ha_bundle_is_held_to_its_expectation_unless_it_is_fitted_to_one_node() {
    run("lint standard-ha --replicas catalogd=1")
        .exits(1)
        .prints(&["error[expectation-unmet]", "--replicas catalogd=2"]);
    run("lint standard-ha --topology sno --strict").exits(0);
    run("preview standard --replicas 1")
        .exits(0)
        .prints(&["only one replica, as --replicas 1 overrides it"]);
}

#[test]
fn what_a_pod_needs_to_keep_serving_follows_from_its_service() {
    let service =
        |spec| manifest("v1 Service web", &format!("spec: {{selector: {{app: web}}, {spec}}}"));
    let probed = yaml("containers: [{name: a, image: a, readinessProbe: {tcpSocket: {port: 80}}}]");
    let cases = [
        (json!({}), "ports: [{port: 80}]", Some("readinessProbe")),
        (json!({}), "ports: [{port: 80, name: metrics}]", None),
        (json!({}), "ports: [{port: 80}], clusterIP: None", None),
        (probed.clone(), "ports: [{port: 80}]", None),
        (probed, "ports: [{port: 80}], type: LoadBalancer", Some("preStop")),
    ];
    for (pod, spec, help) in cases {
        let report = Report::on(&[web(2, pod), service(spec)], "--topology ha");
        match help {
            Some(help) => report.finds("drops-requests", &[help]),
            None => report.finds_no("drops-requests"),
        };
    }
}

#[test]
fn a_rename_breaks_what_is_expected_of_an_upgrade() {
    let sandbox = Sandbox::new();
    sandbox
        .write("topochart.yaml", "expect: [{object: Deployment/*, ready: 1, through: [upgrade]}]")
        .write_objects("old.yaml", &[workload("Deployment", "old", "", "")])
        .write_objects("new.yaml", &[workload("Deployment", "new", "", "")]);
    sandbox
        .run("lint new.yaml --from old.yaml --topology ha")
        .exits(1)
        .prints(&["Deployment/old is deleted"]);
    sandbox.run("lint new.yaml --from new.yaml --topology ha").exits(0);
}

#[test]
fn no_replicas_are_told_to_have_some() {
    expecting(
        "object: Deployment/web, ready: 1, through: [drain]",
        &[web(0, json!({}))],
        "--topology ha",
    )
    .finds("expectation-unmet", &["give it replicas"]);
}

#[test]
fn a_quorum_is_not_told_to_give_up_its_budget() {
    let claims = "[{metadata: {name: data}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}]";
    let members =
        workload("StatefulSet", "db", &format!("replicas: 3, volumeClaimTemplates: {claims}"), "");
    Report::on(&[members, budget("db", yaml("minAvailable: 3"))], "--topology ha")
        .finds("drain-blocked", &["`maxUnavailable: 1`", "required anti-affinity"]);
}
