//! The binary's verdicts against what real controllers did. docs/contributing/evidence.md describes the files.

use std::path::Path;

use serde::Deserialize;
use serde_json::{Map, Value, json};

use crate::support::Sandbox;

#[test]
fn availability() {
    assert_agreement("availability.yaml");
}

#[test]
fn random_availability() {
    assert_agreement("random-availability.yaml");
}

#[test]
fn workloads() {
    assert_agreement("workloads.yaml");
}

#[test]
fn random_resources() {
    assert_agreement("random-resources.yaml");
}

#[test]
fn upgrades() {
    assert_agreement("upgrades.yaml");
}

#[test]
fn random_upgrades() {
    assert_agreement("random-upgrades.yaml");
}

#[test]
fn random_volumes() {
    assert_agreement("random-volumes.yaml");
}

#[test]
fn random_daemon_sets() {
    assert_agreement("random-daemon-sets.yaml");
}

#[test]
fn held_out_volumes() {
    assert_agreement("held-out-volumes.yaml");
}

#[test]
fn held_out_daemon_sets() {
    assert_agreement("held-out-daemon-sets.yaml");
}

#[test]
fn static_volumes() {
    assert_agreement("static-volumes.yaml");
}

/// The figures in docs/contributing/evidence.md are those asserted at the end.
#[test]
fn no_worst_case_is_above_a_loss_that_was_measured_after_drains() {
    let (mut compared, mut worst_is_equal, mut usual_is_equal) = (0, 0, 0);
    for case in cases_in("random-losses.yaml") {
        let (report, measured) = (lint(&case).unwrap(), case.measured.as_ref().unwrap());
        let web = &report["Deployment/web"];
        for key in ["node_loss", "zone_loss"] {
            let (worst, lowest) =
                (web["fewest_ready"][key].as_u64().unwrap(), measured[key].as_u64().unwrap());
            assert!(worst <= lowest, "{}: {key} is {worst}, and {lowest} was measured", case.name);
            compared += 1;
            worst_is_equal += u32::from(worst == lowest);
            usual_is_equal +=
                u32::from(web["usually_ready"][key] == measured[format!("usual_{key}")]);
        }
    }
    assert_eq!((compared, worst_is_equal, usual_is_equal), (72, 27, 69));
}

/// The figure in docs/contributing/evidence.md is the one asserted at the end.
#[test]
fn no_count_of_ready_pods_is_above_a_measured_one() {
    let (mut compared, mut equal) = (0, 0);
    for case in cases_in("random-serving.yaml") {
        let report = lint(&case).unwrap();
        let counts = &report.values().next().unwrap()["fewest_ready"];
        for (key, measured) in by_workload(case.measured.as_ref().unwrap()).unwrap() {
            if let Some((ours, measured)) = counts[key].as_u64().zip(measured.as_u64()) {
                assert!(
                    ours <= measured,
                    "{}: {key} is {ours}, and {measured} was measured",
                    case.name
                );
                compared += 1;
                equal += u32::from(ours == measured);
            }
        }
    }
    assert_eq!((equal, compared), (142, 148));
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Case {
    name: String,
    nodes: Vec<Node>,
    /// The release that an upgrade starts from.
    before: Option<Vec<Value>>,
    objects: Vec<Value>,
    /// Absent until `make measure` has run.
    measured: Option<Value>,
    /// The verdicts on which all runs agreed, although an unlucky run would go the other way.
    #[serde(default)]
    depends: Vec<String>,
    /// The verdicts that the model leaves open, such as on a rollout that only a person can end.
    #[serde(default)]
    unchecked: Vec<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Node {
    name: String,
    #[serde(default)]
    roles: Vec<String>,
    #[serde(default)]
    labels: Map<String, Value>,
    #[serde(default)]
    taints: Vec<Value>,
    #[serde(default)]
    unschedulable: bool,
    allocatable: Option<Map<String, Value>>,
}

impl Node {
    /// The Node that the short form stands for, as `node_from` in rig/case.py builds it.
    fn manifest(&self) -> Value {
        let mut labels = json!({"kubernetes.io/hostname": self.name, "kubernetes.io/os": "linux"});
        for role in &self.roles {
            labels[format!("node-role.kubernetes.io/{role}")] = json!("");
        }
        for (key, value) in &self.labels {
            labels[key] = value.clone();
        }
        let mut room = json!({"cpu": "64", "memory": "256Gi", "pods": "110"});
        for (resource, quantity) in self.allocatable.iter().flatten() {
            room[resource] = quantity.clone();
        }
        json!({
            "apiVersion": "v1",
            "kind": "Node",
            "metadata": {"name": self.name, "labels": labels},
            "spec": {"taints": self.taints, "unschedulable": self.unschedulable},
            "status": {"allocatable": room},
        })
    }
}

/// One verdict of a case, from both sides.
struct Comparison {
    /// Its name in `depends`, such as `drain` or `Deployment/web upgrade`.
    name: String,
    measured: Value,
    answer: Value,
}

fn cases_in(file: &str) -> Vec<Case> {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/measured").join(file);
    serde_yaml::from_str(&std::fs::read_to_string(path).unwrap()).unwrap()
}

fn assert_agreement(file: &str) {
    let cases = cases_in(file);
    assert!(!cases.is_empty(), "{file} has no cases");
    let mut failures = Vec::new();
    for case in &cases {
        if let Err(fault) = check(case) {
            failures.push(format!("{}: {fault}", case.name));
        }
    }
    let (failed, total) = (failures.len(), cases.len());
    assert!(failed == 0, "{failed} of {total} cases in {file} fail:\n{}", failures.join("\n"));
}

fn check(case: &Case) -> Result<(), String> {
    let measured = case.measured.as_ref().ok_or("not measured yet; run `make measure`")?;
    let report = lint(case)?;
    let comparisons = if case.before.is_some() {
        compare_upgrades(measured, &report)?
    } else if measured.get("workloads").is_some() {
        compare_workloads(measured, &report)?
    } else {
        compare_availability(measured, &report)?
    };

    let mut faults = Vec::new();
    for name in &case.depends {
        if !comparisons.iter().any(|it| it.name == *name && it.measured.is_boolean()) {
            faults.push(format!("`depends` lists {name}, which was not measured as true or false"));
        }
    }
    for Comparison { name, measured, answer } in comparisons {
        let depends = measured == "unstable" || case.depends.contains(&name);
        let expected = if depends { json!("depends") } else { measured.clone() };
        if case.unchecked.contains(&name) && answer.is_null() {
            continue;
        }
        // A measured null means that the question did not arise, so any answer will do.
        if !expected.is_null() && answer != expected {
            faults.push(format!("{name} is {answer}, not {expected} (measured: {measured})"));
        }
    }
    if faults.is_empty() { Ok(()) } else { Err(faults.join("; ")) }
}

/// What `lint` says of each workload, by `Kind/name`.
fn lint(case: &Case) -> Result<Map<String, Value>, String> {
    let sandbox = Sandbox::new();
    let write = |file: &str, objects: &[Value]| {
        let documents: Vec<_> = objects.iter().map(Value::to_string).collect();
        sandbox.write(file, documents.join("\n---\n"));
    };
    write("nodes.yaml", &Vec::from_iter(case.nodes.iter().map(Node::manifest)));
    write("objects.yaml", &case.objects);
    let mut command = String::from("lint objects.yaml --nodes nodes.yaml -o json");
    if let Some(before) = &case.before {
        write("before.yaml", before);
        command.push_str(" --from before.yaml");
    }
    let run = sandbox.run(&command);
    if run.code != 0 && run.code != 1 {
        return Err(format!("exit {}: {}", run.code, run.stderr.trim()));
    }
    let mut report = Map::new();
    for workload in field(&run.json(), "workloads")?.as_array().unwrap() {
        let [kind, name] = ["kind", "name"].map(|key| workload[key].as_str().unwrap());
        report.insert(format!("{kind}/{name}"), workload.clone());
    }
    Ok(report)
}

/// Indexing would turn a missing key into null, which is also a verdict.
fn field(map: &Value, key: &str) -> Result<Value, String> {
    map.get(key).cloned().ok_or(format!("no `{key}` in {map}"))
}

fn answer(report: &Map<String, Value>, workload: &str, key: &str) -> Result<Value, String> {
    field(report.get(workload).ok_or(format!("lint says nothing of {workload}"))?, key)
}

fn by_workload(measured: &Value) -> Result<&Map<String, Value>, String> {
    let workloads = measured.as_object().filter(|workloads| !workloads.is_empty());
    workloads.ok_or(format!("no workload was measured in {measured}"))
}

fn compare_availability(
    measured: &Value,
    report: &Map<String, Value>,
) -> Result<Vec<Comparison>, String> {
    let [workload] = Vec::from_iter(report.values())[..] else {
        return Err(format!("lint reports {} workloads, not one", report.len()));
    };
    let mut comparisons = Vec::new();
    for key in ["schedules", "drain", "rollout", "rollout_keeps_serving", "rollout_node_down"] {
        comparisons.push(Comparison {
            name: key.to_owned(),
            measured: field(measured, key)?,
            answer: field(workload, key)?,
        });
    }
    Ok(comparisons)
}

fn compare_workloads(
    measured: &Value,
    report: &Map<String, Value>,
) -> Result<Vec<Comparison>, String> {
    let workloads = by_workload(&measured["workloads"])?;
    let mut comparisons = Vec::new();
    for key in ["schedules", "drain"] {
        let mut answers = Vec::new();
        // A drain leaves DaemonSets alone.
        for workload in
            workloads.keys().filter(|it| key != "drain" || !it.starts_with("DaemonSet/"))
        {
            answers.push(answer(report, workload, key)?);
        }
        comparisons.push(Comparison {
            name: key.to_owned(),
            measured: field(measured, key)?,
            answer: weakest(&answers),
        });
        // The rest was then measured only in the runs whose install happened to succeed.
        if measured["schedules"] == "unstable" {
            return Ok(comparisons);
        }
    }
    for (workload, verdicts) in workloads {
        for key in by_workload(verdicts)?.keys() {
            comparisons.push(Comparison {
                name: format!("{workload} {key}"),
                measured: field(verdicts, key)?,
                answer: answer(report, workload, key)?,
            });
        }
    }
    Ok(comparisons)
}

/// The answer for all workloads together.
fn weakest(answers: &[Value]) -> Value {
    for weak in [json!(false), json!("depends")] {
        if answers.contains(&weak) {
            return weak;
        }
    }
    answers.iter().find(|answer| **answer != true).cloned().unwrap_or(json!(true))
}

fn compare_upgrades(
    measured: &Value,
    report: &Map<String, Value>,
) -> Result<Vec<Comparison>, String> {
    let mut comparisons = Vec::new();
    for (workload, verdicts) in by_workload(measured)? {
        for key in ["upgrade", "upgrade_keeps_serving"] {
            comparisons.push(Comparison {
                name: format!("{workload} {key}"),
                measured: field(verdicts, key)?,
                answer: answer(report, workload, key)?,
            });
            // Serving was then measured only in the runs whose upgrade happened to end.
            if verdicts["upgrade"] == "unstable" {
                break;
            }
        }
    }
    Ok(comparisons)
}
