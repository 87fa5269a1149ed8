//! Saying what was not checked, and why.

use indexmap::IndexSet;

use super::context::{Context, Subject};
use super::words;
use crate::kube::validity::has_cel_rule_on;
use crate::kube::{ManualUpdate, Object, Resource, Resources, Update};
use crate::model::inventory::Workload;
use crate::model::{Question, UncheckedReason};
use crate::support::problem::few;

/// What a small node has to spare, in thousandths. Requests below this hardly ever decide a verdict.
const MODEST: [(Resource, u64); 2] =
    [(Resource::Cpu, 1_000), (Resource::Memory, (2 << 30) * Resource::ONE)];

pub fn on_set(context: &Context) -> Vec<String> {
    let mut requests = Resources::default();
    for Subject { workload, .. } in context.subjects() {
        let pods = if workload.is_daemon_set() { 1 } else { workload.replicas };
        requests.add_times(&workload.pod_resources.requests, pods);
    }
    let is_modest = |(resource, amount): (&Resource, u64)| {
        *resource == Resource::Pods
            || MODEST.iter().any(|(known, most)| known == resource && amount <= *most)
    };
    let lacks_sizes =
        context.cluster().filter(|it| !it.has_sizes() && !requests.iter().all(is_modest));
    let note = lacks_sizes.map(|cluster| {
        let why = if cluster.assumed {
            "their sizes are not known; --nodes would check it"
        } else {
            "none of them gives status.allocatable"
        };
        format!("whether the requests fit on the nodes was not checked, as {why}")
    });
    note.into_iter().chain(on_cel_rules(context)).chain(on_upgrade(context)).collect()
}

fn on_cel_rules(context: &Context) -> Option<String> {
    let is_covered = |(object, crd): &(&Object, &Object)| {
        crd.schema_for(object).is_some_and(|it| has_cel_rule_on(&object.node, it))
    };
    let covered =
        Vec::from_iter(context.custom_resources().filter(is_covered).map(|(it, _)| &it.id));
    if covered.is_empty() {
        return None;
    }
    let covered = few(&covered, ", ");
    Some(format!("the CEL rules on {covered} were not evaluated, as only an API server can"))
}

/// An upgrade that passes says little if both sides are the same, or have no workload in common.
fn on_upgrade(context: &Context) -> Vec<String> {
    let Some(upgrade) = &context.upgrade else { return Vec::new() };
    let (removed, workloads) =
        (upgrade.model.removed(), Vec::from_iter(context.subjects().map(|it| it.workload)));
    let mut notes = Vec::new();
    if !removed.is_empty() {
        notes.push(format!(
            "the upgrade deletes {}, without waiting for anything to take over",
            few(&removed, ", ")
        ));
    }
    let passed_over = context.pairings.iter().filter(|it| !it.is_applied);
    let differing =
        passed_over.filter(|it| it.old.is_none_or(|old| it.is_changed && !old.is_from_cluster));
    let definitions = Vec::from_iter(differing.filter_map(|it| Some(&it.new?.id.name)));
    if !definitions.is_empty() {
        notes.push(format!(
            "`helm upgrade` does not apply crds/, so apply these yourself: {}",
            few(&definitions, ", ")
        ));
    }
    if workloads.is_empty() {
        return notes;
    }
    let is_installed = |it: &&Workload| upgrade.installed.workload_named(&it.as_owner()).is_some();
    if !workloads.iter().any(is_installed) {
        notes.push(
            "the two sides have no workload in common; if that is a surprise, \
             check --release and --namespace"
                .into(),
        );
    } else if removed.is_empty() && (0..workloads.len()).all(|it| upgrade.model.is_unchanged(it)) {
        notes.push("the upgrade changes no workload's pods".into());
    }
    notes
}

pub fn on_workload(context: &Context, Subject { workload, verdicts, .. }: Subject) -> Vec<String> {
    // The report's heading says when there is no cluster, and a finding when the model gave up.
    let mut unchecked = verdicts.unchecked();
    unchecked.retain(|reason| **reason != UncheckedReason::NoCluster && !reason.is_giving_up());
    let mut notes = Vec::from_iter(unchecked.into_iter().map(words::unchecked));
    if context.should_be_scaled(workload) {
        let cause =
            context.request.set.chart.as_ref().and_then(|it| it.replicas_set_at(&workload.id.name));
        let cause = cause.map_or(String::new(), |origin| format!(", as {origin} overrides it"));
        notes.push(format!(
            "the topology is highly available, but there is only one replica{cause}"
        ));
    }
    notes.extend(IndexSet::<_>::from_iter(verdicts.assumptions.iter().map(words::assumption)));
    // A rolling update would get to these pods by itself, and a partition keeps them as they are.
    let latest = workload.object.node.at("status.updateRevision").text();
    if workload.update == Update::Manual(ManualUpdate::OnDelete) && !latest.is_empty() {
        let mut pods = context.release.cluster_state.pods.owned_by(&workload.as_owner());
        pods.retain(|pod| pod.labels.get(workload.revision_label()).is_some_and(|it| it != latest));
        let names = Vec::from_iter(pods.iter().map(|pod| &pod.object.id.name));
        notes.extend((!names.is_empty()).then(|| {
            format!(
                "a drain deploys the new revision {latest}, which waits under OnDelete, to {}",
                few(&names, ", ")
            )
        }));
    }
    if verdicts[Question::Upgrade].needs_late_retry {
        notes.push(
            "the upgrade ends only after the scheduler's five-minute retry: a new pod that an old pod's \
             anti-affinity kept out is not tried again when that pod goes"
                .into(),
        );
    }
    notes
}
