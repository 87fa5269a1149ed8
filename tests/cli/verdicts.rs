//! Running `lint` on a few objects, and reading its verdicts back in the words of its table.

use serde_json::{Value, json};

use crate::helpers::*;

const QUESTIONS: [&str; 5] =
    ["schedules", "drain", "rollout", "rollout_keeps_serving", "rollout_node_down"];
const UPGRADE_QUESTIONS: [&str; 2] = ["upgrade", "upgrade_keeps_serving"];

pub fn lint(objects: &[Value], flags: &str) -> Run {
    Sandbox::new().write_objects("app.yaml", objects).run(&format!("lint app.yaml {flags}"))
}

/// One row for each workload, as in `yes no ? - depends`, with commas between the rows.
pub fn verdicts(objects: &[Value], flags: &str) -> String {
    rows(&lint(objects, &format!("{flags} -o json")).json())
}

pub fn rows(report: &Value) -> String {
    table(report, &QUESTIONS)
}

/// Like `rows`, for the two verdicts on an upgrade.
pub fn upgrade_rows(report: &Value) -> String {
    table(report, &UPGRADE_QUESTIONS)
}

fn table(report: &Value, questions: &[&str]) -> String {
    let row = |workload| Vec::from_iter(questions.iter().map(|key| word(workload, key))).join(" ");
    Vec::from_iter(report["workloads"].as_array().unwrap().iter().map(row)).join(", ")
}

/// `?` is unchecked, and `-` does not apply. A missing key or a missing reason fails the test.
fn word(workload: &Value, key: &str) -> &'static str {
    match (workload.get(key), workload["unchecked"][key].as_str()) {
        (Some(Value::Bool(true)), None) => "yes",
        (Some(Value::Bool(false)), None) => "no",
        (Some(Value::String(word)), None) if word == "depends" => "depends",
        (Some(Value::Null), Some("does not apply")) => "-",
        (Some(Value::Null), Some(reason)) if !reason.is_empty() => "?",
        _ => panic!("no well-formed `{key}` in {workload}"),
    }
}

pub fn web(replicas: u32, pod: Value) -> Value {
    deployment("web", json!({"replicas": replicas}), pod)
}

pub fn with_spec(workload: Value, spec: Value) -> Value {
    merged(workload, json!({"spec": spec}))
}

pub fn stateful(workload: Value) -> Value {
    merged(workload, json!({"kind": "StatefulSet"}))
}

/// A pod spec with a hard spread constraint over the pods of `web`.
pub fn spread(key: &str, more: Value) -> Value {
    let selector = json!({"matchLabels": {"app": "web"}});
    let rule = json!({"maxSkew": 1, "topologyKey": key, "whenUnsatisfiable": "DoNotSchedule", "labelSelector": selector});
    json!({"topologySpreadConstraints": [merged(rule, more)]})
}

/// A Deployment's spec that stops an old pod before it starts a new one.
pub fn stop_first() -> Value {
    json!({"strategy": {"rollingUpdate": {"maxSurge": 0, "maxUnavailable": 1}}})
}

pub fn host_port(port: u16) -> Value {
    json!({"containers": [{"name": "a", "image": "a", "ports": [{"containerPort": port, "hostPort": port}]}]})
}
