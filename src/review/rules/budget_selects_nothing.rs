//! A PDB whose selector matches no pod: drains go ahead, and all replicas may go at once.

use crate::kube::{LabelSelector, Labels, Object, labels_of, selects};
use crate::model::inventory::{Pdb, Workload};
use crate::review::context::Context;
use crate::review::{Check, Finding, Rule, Severity};
use crate::support::problem::join;
use crate::yaml::Node;

pub const RULE: Rule = Rule {
    name: "budget-selects-nothing",
    severity: Severity::Warning,
    summary: "A PodDisruptionBudget protects no pod",
    checks: &[Check::Release(check)],
};

fn check(context: &Context) -> Vec<Finding> {
    let mut findings = Vec::new();
    for pdb in &context.inventory().pdbs {
        if !selects_no_known_pod(context, pdb) || likely_owner(context, pdb).is_some() {
            continue;
        }
        let origin = &pdb.object.node.nearest("spec.selector").origin;
        let message =
            "its selector matches no pod in the input, so it protects nothing there".into();
        findings.push(RULE.finding(&pdb.object.id, origin, message, help(context, pdb)));
    }
    findings
}

/// Only the release's own PDBs count.
pub fn selects_no_known_pod(context: &Context, pdb: &Pdb) -> bool {
    let running = &context.release.cluster_state.pods;
    context.is_own(pdb.object)
        && pdb.workloads.is_empty()
        && pdb.parts.is_empty()
        && pdb.other_pods.is_empty()
        && pdb.object.node.at("status.expectedPods").as_int().unwrap_or(0) == 0
        && running.selected_by(pdb.namespace, pdb.selector.as_ref()).is_empty()
}

/// The custom resource whose pods a PDB is probably for.
pub fn likely_owner<'a>(context: &Context<'a>, pdb: &Pdb) -> Option<&'a Object> {
    let selector = pdb.selector.as_ref()?;
    let resources = context.inventory().custom_resources_in(pdb.namespace);
    resources.iter().copied().find(|it| may_run_pods_for(it, selector))
}

/// Whether an operator is likely to give the pods of its resource labels that a selector asks for:
/// the resource lists such labels, or it has replicas and the selector names it.
fn may_run_pods_for(resource: &Object, selector: &LabelSelector) -> bool {
    fn lists_labels(node: &Node, selector: &LabelSelector) -> bool {
        let is_match = |(key, child): (&String, &Node)| {
            ["labels", "podLabels"].contains(&key.as_str())
                && selects(Some(selector), &labels_of(child))
        };
        node.entries().any(is_match) || node.children().any(|child| lists_labels(child, selector))
    }
    fn has_replicas(node: &Node) -> bool {
        ["replicas", "instances", "size", "members"].iter().any(|key| node.get(key).is_some())
            || node.children().any(has_replicas)
    }
    let spec = resource.node.at("spec");
    let mut values = selector.match_labels.iter().flat_map(Labels::values);
    let names_it =
        values.any(|it| *it == resource.id.name || it.eq_ignore_ascii_case(&resource.id.kind));
    lists_labels(spec, selector) || (has_replicas(spec) && names_it)
}

fn help(context: &Context, pdb: &Pdb) -> String {
    let inventory = context.inventory();
    let Some(selector) = &pdb.selector else {
        return "give it a selector: a PDB with none selects nothing".into();
    };
    let anywhere = inventory.index.candidates(None, Some(selector));
    let mut matching = anywhere.into_iter().map(|it| &inventory.workloads[it]);
    if let Some(elsewhere) = matching.find(|workload| selects(Some(selector), &workload.labels)) {
        return format!(
            "put it in the namespace of {}, whose labels match; --namespace says where objects with none go",
            elsewhere.id
        );
    }
    // A workload whose pods contradict the selector is another application, and is left alone.
    let wanted = || selector.match_labels.iter().flatten();
    let lacking = |workload: &Workload| {
        Vec::from_iter(wanted().filter(|(key, _)| !workload.labels.contains_key(*key)))
    };
    let is_nearly_selected = |workload: &&Workload| {
        wanted().all(|(key, value)| workload.labels.get(key).is_none_or(|own| own == value))
            && (1..wanted().count()).contains(&lacking(workload).len())
            && workload.pdbs.is_empty()
    };
    let beside = inventory.index.candidates(Some(pdb.namespace), Some(&LabelSelector::default()));
    let mut nearly =
        beside.into_iter().map(|index| &inventory.workloads[index]).filter(is_nearly_selected);
    match (nearly.next(), nearly.next()) {
        (Some(workload), None) => {
            let labels =
                lacking(workload).into_iter().map(|(key, value)| format!("`{key}: {value}`"));
            let labels = join(labels, ", ");
            format!("if it is meant for {}, take {labels} out of the selector", workload.id)
        }
        _ => "select the labels of a pod template, or waive this if an operator creates the pods"
            .into(),
    }
}
