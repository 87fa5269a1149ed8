//! Which fix each kind of failure gets, and whether `--fix` may apply it.

use super::Safety::{self, NeedsReview, Safe};
use crate::kube::topology::Topology;
use crate::kube::{ObjectSet, Provenance, read_objects};
use crate::review::{AnalysisRequest, analyse};
use crate::support::input::Text;
use crate::support::origin::Origin;

const APART: &str = "affinity: {podAntiAffinity: {requiredDuringSchedulingIgnoredDuringExecution: \
    [{topologyKey: kubernetes.io/hostname, labelSelector: {matchLabels: {app: web}}}]}}";
const STOP_FIRST: &str = "strategy: {rollingUpdate: {maxSurge: 0, maxUnavailable: 1}}";

fn workload(kind: &str, spec: &str, pod: &str) -> String {
    format!(
        "---\n{{apiVersion: apps/v1, kind: {kind}, metadata: {{name: web}}, spec: {{{spec}, \
         selector: {{matchLabels: {{app: web}}}}, template: {{metadata: {{labels: {{app: web}}}}, \
         spec: {{containers: [{{name: web, image: web}}], {pod}}}}}}}}}\n"
    )
}

fn pdb(limit: &str) -> String {
    format!(
        "---\n{{apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {{name: web}}, \
         spec: {{{limit}, selector: {{matchLabels: {{app: web}}}}}}}}\n"
    )
}

/// Checks the fix for a rule's finding on two nodes.
#[track_caller]
fn assert_fix(rule: &str, yaml: &str, description: &str, safety: Safety) {
    let text = Text::decode(Origin::NOWHERE, yaml.as_bytes()).unwrap();
    let objects = read_objects(&text, &mut Vec::new()).unwrap();
    let set = ObjectSet::new("", objects, Provenance::Manifests, Default::default());
    let cluster = Topology::DualReplica.cluster();
    let request = AnalysisRequest { cluster: Some(&cluster), ..AnalysisRequest::new(&set) };
    let finding = analyse(&request).findings.into_iter().find(|it| it.rule == rule);
    let fix = finding.expect("the rule finds nothing").fix.expect("the finding has no fix");
    assert_eq!((fix.description.as_str(), fix.safety), (description, safety));
}

#[test]
fn a_blocked_drain_gets_a_second_pod_only_where_two_can_run() {
    let allow_one = "give PodDisruptionBudget/web `maxUnavailable: 1` as its only limit";
    let one_pod = workload("Deployment", "replicas: 1", "") + &pdb("minAvailable: 1");
    assert_fix("drain-blocked", &one_pod, "set replicas: 2", NeedsReview);
    let keeps_all = workload("Deployment", "replicas: 3", "") + &pdb("minAvailable: 3");
    assert_fix("drain-blocked", &keeps_all, allow_one, Safe);
    let singleton = workload("Deployment", "replicas: 1, strategy: {type: Recreate}", "");
    assert_fix("drain-blocked", &(singleton + &pdb("minAvailable: 1")), allow_one, NeedsReview);
    let database = workload("StatefulSet", "replicas: 1", "") + &pdb("minAvailable: 1");
    assert_fix("drain-blocked", &database, allow_one, NeedsReview);
}

#[test]
fn each_other_failure_gets_the_smallest_change_that_does_no_harm() {
    let no_spare_node = workload("Deployment", "replicas: 2", APART);
    let stop_first = "roll with maxSurge: 0 and maxUnavailable: 1";
    assert_fix("rollout-stuck", &no_spare_node, stop_first, Safe);

    let old_pods_repel = workload("Deployment", &format!("replicas: 2, {STOP_FIRST}"), APART);
    let per_revision = "add matchLabelKeys: [pod-template-hash] to the anti-affinity term";
    assert_fix("rollout-stuck-node-down", &old_pods_repel, per_revision, Safe);

    // Recreate may be on purpose.
    let recreates = workload("Deployment", "replicas: 2, strategy: {type: Recreate}", "");
    let start_first = "roll with maxSurge: 1 and maxUnavailable: 0";
    assert_fix("rollout-outage", &recreates, start_first, NeedsReview);

    // A quorum keeps its size.
    let quorum = workload("StatefulSet", "replicas: 3", APART);
    assert_fix("unschedulable", &quorum, "make the anti-affinity preferred", NeedsReview);
}
