//! The model against what real controllers did.

use serde_json::{Value, json};

use crate::helpers::*;
use crate::lint::letters;

const HOST: &str = "kubernetes.io/hostname";
const ZONE: &str = "topology.kubernetes.io/zone";

fn amount(text: &str) -> Value {
    text.parse::<u32>().map_or(json!(text), Value::from)
}

fn node((number, letter): (usize, char)) -> Value {
    let name = format!("n{number}");
    let mut node = json!({"apiVersion": "v1", "kind": "Node", "metadata": {"name": name, "labels": {HOST: name}}});
    if !letter.eq_ignore_ascii_case(&'n') {
        node["metadata"]["labels"][ZONE] = json!(letter.to_ascii_lowercase());
    }
    if letter.is_uppercase() {
        node["spec"] = json!({"taints": [{"key": "dedicated", "effect": "NoSchedule"}]});
    }
    node
}

fn pod_fields(rule: &str) -> Value {
    let mut words = rule.split(',');
    let kind = words.next().unwrap();
    let option = |word: &str| match word.split_once('=') {
        Some(("skew", skew)) => json!({"maxSkew": amount(skew)}),
        Some((_, domains)) => json!({"minDomains": amount(domains)}),
        None if word == "revision" => json!({"matchLabelKeys": ["pod-template-hash"]}),
        None if word == "honor" => json!({"nodeTaintsPolicy": "Honor"}),
        None => json!({"topologyKey": if word == "zone" { ZONE } else { HOST }}),
    };
    let term =
        words.map(option).fold(json!({"labelSelector": {"matchLabels": {"app": "web"}}}), merged);
    let required = json!({"requiredDuringSchedulingIgnoredDuringExecution": [term]});
    match kind {
        "apart" => json!({"affinity": {"podAntiAffinity": required}}),
        "together" => json!({"affinity": {"podAffinity": required}}),
        "spread" => {
            json!({"topologySpreadConstraints": [merged(json!({"maxSkew": 1, "whenUnsatisfiable": "DoNotSchedule"}), term)]})
        }
        "port" => {
            json!({"containers": [{"name": "web", "image": "web", "ports": [{"containerPort": 80, "hostPort": 80}]}]})
        }
        "tolerate" => json!({"tolerations": [{"key": "dedicated", "operator": "Exists"}]}),
        "tolerate-all" => json!({"tolerations": [{"operator": "Exists"}]}),
        other => panic!("unknown rule {other}"),
    }
}

#[test]
fn the_model_agrees_with_every_measurement() {
    let sandbox = Sandbox::new();
    for line in include_str!("measured.txt").lines().filter(|line| !line.starts_with('#')) {
        let [verdicts, nodes, replicas, strategy, limit, rules @ ..] =
            &Vec::from_iter(line.split_whitespace())[..]
        else {
            panic!("{line}")
        };
        let strategy = match strategy.split_once('/') {
            Some((surge, unavailable)) => {
                json!({"rollingUpdate": {"maxSurge": amount(surge), "maxUnavailable": amount(unavailable)}})
            }
            None => json!({"type": if *strategy == "-" { "RollingUpdate" } else { strategy }}),
        };
        let pod = rules.iter().map(|rule| pod_fields(rule)).fold(json!({}), merged);
        let mut objects = vec![deployment(
            "web",
            json!({"replicas": amount(replicas), "strategy": strategy}),
            pod,
        )];
        let field = |bound| if bound == "min" { "minAvailable" } else { "maxUnavailable" };
        objects.extend(
            limit
                .split_once('=')
                .map(|(bound, limit)| budget("web", json!({field(bound): amount(limit)}))),
        );
        sandbox
            .write_objects("app.yaml", &objects)
            .write_objects("nodes.yaml", &Vec::from_iter(nodes.chars().enumerate().map(node)));
        assert_eq!(
            letters(&sandbox.run("lint app.yaml --nodes nodes.yaml -o json").json()),
            *verdicts,
            "{line}"
        );
    }
}
