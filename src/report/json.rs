//! A lint report for programs.

use serde_json::{Map, Value, json};

use super::{manual, trace};
use crate::model::{BlockedNode, Disturbance, NodeUpgrade, Question, Verdict};
use crate::review::{Analysis, Finding, Safety, WorkloadReport, words};
use crate::support::problem::join;
use crate::support::terminal::inert_json;
use crate::yaml::to_pretty_json;

pub fn report(analyses: &[Analysis]) -> String {
    inert_json(&to_pretty_json(&lists(analyses)))
}

pub(super) fn lists(analyses: &[Analysis]) -> Value {
    let (mut workloads, mut findings, mut waived) = (Vec::new(), Vec::new(), Vec::new());
    let mut blocked_nodes = Vec::new();
    for analysis in analyses {
        let of_this_analysis = |mut value: Value| {
            value["source"] = json!(analysis.name);
            value["topology"] = json!(analysis.topology);
            value
        };
        for workload in &analysis.workloads {
            let id = &workload.id;
            let namespace = Some(&id.namespace).filter(|namespace| !namespace.is_empty());
            let mut row = json!({"kind": id.kind, "namespace": namespace, "name": id.name});
            add_verdicts(&mut row, workload, &analysis.questions());
            workloads.push(of_this_analysis(row));
        }
        for it in &analysis.findings {
            let list = if it.waiver.is_some() { &mut waived } else { &mut findings };
            list.push(of_this_analysis(finding(it)));
        }
        blocked_nodes.extend(analysis.blocked_nodes.iter().map(blocked_node));
    }
    let notes = indexmap::IndexSet::<_>::from_iter(analyses.iter().flat_map(|it| &it.notes));
    json!({
        "workloads": workloads,
        "findings": findings,
        "waived": waived,
        "blocked_nodes": blocked_nodes,
        "node_upgrade": analyses.iter().find_map(|it| it.node_upgrade.as_ref()).map(node_upgrade),
        "notes": notes,
    })
}

/// Adds each verdict under its key, and the reason for each that is null.
pub(super) fn add_verdicts(row: &mut Value, workload: &WorkloadReport, questions: &[Question]) {
    let mut unchecked = Map::new();
    for &question in questions {
        let outcome = &workload.verdicts[question];
        row[question.key()] = json!(outcome.verdict());
        let reason = match outcome.verdict() {
            Verdict::Unchecked => join(outcome.unchecked.iter().map(words::unchecked), "; "),
            Verdict::NotApplicable => "does not apply".into(),
            _ => continue,
        };
        unchecked.insert(question.key().into(), reason.into());
    }
    for disturbance in Disturbance::COUNTED {
        let fewest = workload.verdicts.fewest_ready(disturbance).map(|it| it.fewest);
        row["fewest_ready"][disturbance.name().replace(' ', "_")] = json!(fewest);
    }
    for loss in [Disturbance::NodeLoss, Disturbance::ZoneLoss] {
        row["usually_ready"][loss.name().replace(' ', "_")] =
            json!(workload.verdicts.usually_ready(loss));
    }
    row["unchecked"] = unchecked.into();
    row["notes"] = json!(workload.notes);
}

/// A finding as every command writes it.
pub fn finding(finding: &Finding) -> Value {
    let mut value = json!({
        "rule": finding.rule,
        "severity": finding.severity,
        "object": finding.object.to_string(),
        "message": join(finding.lines(), "\n"),
        "help": finding.help,
        "file": finding.origin.place().map(ToString::to_string),
        "line": finding.origin.line(),
        "template": finding.template,
        "existing": finding.is_existing,
        "values": finding.switch,
        "docs": manual::link(finding.rule),
    });
    if let Some(fix) = &finding.fix {
        value["fix"] = json!({"change": fix.description, "safe": fix.safety == Safety::Safe, "values": fix.values});
    }
    if let Some(run) = &finding.trace {
        value["trace"] = json!(trace::draw(run));
    }
    if let Some(reason) = &finding.waiver {
        value["reason"] = json!(reason);
    }
    value
}

fn blocked_node(node: &BlockedNode) -> Value {
    let pods = node.pods.iter().map(|pod| {
        let pdbs = Vec::from_iter(pod.pdbs.iter().map(|pdb| &pdb.id.name));
        json!({"namespace": pod.id.namespace, "name": pod.id.name, "ready": pod.is_ready, "budgets": pdbs})
    });
    json!({"name": node.name, "pods": Value::from_iter(pods)})
}

fn node_upgrade(upgrade: &NodeUpgrade) -> Value {
    fn names(all: impl IntoIterator<Item = impl ToString>) -> Vec<String> {
        all.into_iter().map(|it| it.to_string()).collect()
    }
    json!({
        "method": upgrade.method,
        "ends": upgrade.ends,
        "runs": upgrade.runs,
        "stuck_runs": upgrade.stuck_runs,
        "stuck": upgrade.stuck.as_ref().map(|(node, owners)| json!({"node": node, "workloads": names(owners)})),
        "blocked_by": names(upgrade.blockers.keys()),
        "stranded": names(&upgrade.stranded),
        "dark": names(upgrade.down.iter().map(|(owner, _)| owner)),
        "remedy": names(upgrade.fix.iter().map(words::cluster_fix_step)),
        "unchecked": names(upgrade.unchecked.iter().map(words::unchecked)),
    })
}
