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

/// The fix for a rule's finding on two nodes.
fn fix_for(rule: &str, yaml: &str) -> Option<(String, Safety)> {
    let text = Text::decode(Origin::NOWHERE, yaml.as_bytes()).unwrap();
    let set = ObjectSet::new(
        "",
        read_objects(&text, &mut Vec::new()).unwrap(),
        Provenance::Manifests,
        Default::default(),
    );
    let cluster = Topology::DualReplica.cluster();
    let findings =
        analyse(&AnalysisRequest { cluster: Some(&cluster), ..AnalysisRequest::new(&set) })
            .findings;
    let finding = findings.into_iter().find(|it| it.rule == rule).expect("the rule finds nothing");
    finding.fix.map(|fix| (fix.description, fix.safety))
}

#[test]
fn each_failure_gets_the_smallest_change_that_does_no_harm() {
    let deployment = |spec: &str, pod| workload("Deployment", spec, pod);
    let singleton = deployment("replicas: 1, strategy: {type: Recreate}", "");
    let allow_one = "give PodDisruptionBudget/web `maxUnavailable: 1` as its only limit";
    let cases = [
        (
            "one guarded pod",
            "drain-blocked",
            deployment("replicas: 1", "") + &pdb("minAvailable: 1"),
            Some(("set replicas: 2", NeedsReview)),
        ),
        (
            "a PDB that keeps all",
            "drain-blocked",
            deployment("replicas: 3", "") + &pdb("minAvailable: 3"),
            Some((allow_one, Safe)),
        ),
        (
            "a singleton stays one",
            "drain-blocked",
            singleton + &pdb("minAvailable: 1"),
            Some((allow_one, NeedsReview)),
        ),
        (
            "so does a database",
            "drain-blocked",
            workload("StatefulSet", "replicas: 1", "") + &pdb("minAvailable: 1"),
            Some((allow_one, NeedsReview)),
        ),
        (
            "no node to surge onto",
            "rollout-stuck",
            deployment("replicas: 2", APART),
            Some(("roll with maxSurge: 0 and maxUnavailable: 1", Safe)),
        ),
        (
            "old pods repel new ones",
            "rollout-stuck-node-down",
            deployment(&format!("replicas: 2, {STOP_FIRST}"), APART),
            Some(("add matchLabelKeys: [pod-template-hash] to the anti-affinity term", Safe)),
        ),
        (
            "Recreate may be on purpose",
            "rollout-outage",
            deployment("replicas: 2, strategy: {type: Recreate}", ""),
            Some(("roll with maxSurge: 1 and maxUnavailable: 0", NeedsReview)),
        ),
        (
            "a quorum keeps its size",
            "unschedulable",
            workload("StatefulSet", "replicas: 3", APART),
            Some(("make the anti-affinity preferred", NeedsReview)),
        ),
    ];
    for (name, rule, yaml, expected) in cases {
        let expected = expected.map(|(words, safety)| (words.to_owned(), safety));
        assert_eq!(fix_for(rule, &yaml), expected, "{name}");
    }
}
