//! Zones, and the clusters that a project describes.

use serde_json::json;

use crate::helpers::*;

const PROD: &str = "clusters:
  prod:
    pools:
      - {name: general, nodes: 3, zones: 3, cpu: 4, memory: 16Gi}
      - {name: gpu, nodes: 1, labels: {pool: gpu}, taints: [{key: gpu, effect: NoSchedule}]}
";

#[test]
fn a_rule_on_zones_is_judged_once_the_zones_are_given() {
    let pod = avoiding("web")
        .to_string()
        .replace("kubernetes.io/hostname", "topology.kubernetes.io/zone");
    let web = [deployment("web", json!({"replicas": 3}), serde_json::from_str(&pod).unwrap())];
    let cases = [
        ("--workers 6", json!(null)),
        ("--workers 6 --zones 2", json!(false)),
        ("--topology ha --zones 3", json!(true)),
    ];
    for (flags, schedules) in cases {
        assert_eq!(Report::on(&web, flags).workload("web")["schedules"], schedules, "{flags}");
    }
    run("lint standard@ha --zones 3").exits(0).prints(&["3 workers in 3 zones"]);
    run("lint --zones 0").refuses(&["--zones"]);
}

#[test]
fn a_pool_describes_its_nodes() {
    let large = "containers: [{name: a, image: a, resources: {requests: {cpu: 3}}}]";
    let cases = [
        (large, "rollout", json!(false)),
        ("nodeSelector: {pool: gpu}", "schedules", json!(false)),
        (
            "nodeSelector: {pool: gpu}, tolerations: [{key: gpu, operator: Exists}]",
            "schedules",
            json!(true),
        ),
        ("nodeSelector: {node.kubernetes.io/instance-type: large}", "schedules", json!(null)),
    ];
    for (pod, key, verdict) in cases {
        let sandbox = Sandbox::new();
        sandbox
            .write("topochart.yaml", PROD)
            .write_objects("a.yaml", &[workload("Deployment", "web", "replicas: 3", pod)]);
        let report = Report(sandbox.run("lint a.yaml --topology prod -o json").json());
        assert_eq!(report.workload("web")[key], verdict, "{pod}");
        assert_eq!(report.workload("web")["topology"], "prod");
    }
}

#[test]
fn a_clusters_name_works_wherever_a_topology_does() {
    let sandbox = Sandbox::new();
    sandbox.write("topochart.yaml", format!("{PROD}bundles: {{live: {{topology: prod}}}}"));
    sandbox
        .write_objects("a.yaml", &[deployment("web", json!({}), json!({}))])
        .write("more.yaml", "topology: prod");
    let title = "live on prod (4 workers in 3 zones)";
    sandbox.run("lint").exits(0).prints(&[title]);
    sandbox.run("lint live --topology all").prints(&["live@prod on prod"]);
    sandbox.run("preview live").exits(0).prints(&["prod "]);
    sandbox.run("diff a.yaml a.yaml@prod").exits(1).prints(&["PodDisruptionBudget/web"]);
    sandbox.run("patch a.yaml -f more.yaml").exits(0).prints(&["replicas: 2"]);
    sandbox.run("topology --topology prod").exits(0).prints(&["3 nodes can run"]);
    sandbox.run("lint --topology stage").refuses(&["or prod"]);
}

#[test]
fn a_wrong_description_is_refused_at_its_line() {
    let cases = [
        ("cpu: 4", "cpu: lots", "must be a quantity"),
        ("cpu: 4", "cpus: 4", "cpus"),
        ("nodes: 3", "nodes: 9000", "5000 nodes"),
        ("name: gpu", "name: general", "two pools"),
        ("NoSchedule", "NoShedule", "NoSchedule"),
        ("prod:", "ha:", "cannot name a cluster"),
    ];
    for (right, wrong, message) in cases {
        Sandbox::new()
            .write("topochart.yaml", PROD.replace(right, wrong))
            .run("lint")
            .refuses(&["topochart.yaml:", message]);
    }
}

const SIZED_CONFIG_MAP: &str =
    "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: a}\ndata: {size: {{ values.size }}}\n";

#[test]
fn a_described_cluster_can_have_overlays_of_its_own() {
    let sandbox = Sandbox::chart("size: small", SIZED_CONFIG_MAP);
    let config =
        "topologies: {prod: [large], External: [medium]}\nbundles: {main: {topology: prod}}";
    sandbox.write("topochart.yaml", format!("{PROD}{config}"));
    sandbox.write("values/large.yaml", "size: large").write("values/medium.yaml", "size: medium");
    sandbox.run("render main").exits(0).prints(&["size: large"]);
    sandbox.run("render main@External").exits(0).prints(&["size: medium"]);

    sandbox.write("topochart.yaml", format!("{PROD}topologies: {{pord: [large]}}"));
    sandbox.run("render").refuses(&["topochart.yaml:6", "`pord` under `topologies`", "or prod"]);
}
