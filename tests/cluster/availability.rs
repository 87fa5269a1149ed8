//! Real drains and real rollouts, beside what `lint` says of them.

use serde_json::json;
use topochart::topology::Topology;

use crate::control_plane::ControlPlane;
use crate::support::Run;

const IN_NAMESPACE: &str = "--namespace=olmv1-system";

/// The standard bundle's workloads, running on the nodes that a topology assumes.
struct Installed<'a> {
    plane: &'a ControlPlane,
    topology: Topology,
    arguments: String,
}

impl<'a> Installed<'a> {
    fn new(plane: &'a ControlPlane, topology: Topology, flags: &str) -> Self {
        // No garbage collector runs, so owners go first.
        plane
            .kubectl(&format!(
                "delete deployments,replicasets,poddisruptionbudgets --all {IN_NAMESPACE}"
            ))
            .exits(0);
        plane.kubectl(&format!("delete pods --all --force {IN_NAMESPACE}")).exits(0);
        plane.kubectl("delete nodes --all").exits(0);
        let room = json!({"cpu": "8", "memory": "32Gi", "pods": "110"});
        let nodes = topology.cluster().nodes.into_iter().map(|node| {
            json!({
                "apiVersion": "v1", "kind": "Node", "metadata": {"name": node.name, "labels": node.labels},
                "spec": {"taints": node.taints}, "status": {"capacity": room, "allocatable": room},
            })
        });
        plane.kubectl_with("create", &Vec::from_iter(nodes)).exits(0);
        let arguments = format!("standard@{topology} {flags}");
        plane
            .kubectl_with(
                "apply",
                &plane
                    .sandbox
                    .run(&format!("render {arguments} -s namespace -s deployments"))
                    .objects(),
            )
            .exits(0);
        let installed = Self { plane, topology, arguments };
        installed.await_rollout(120).exits(0);
        installed
    }

    fn await_rollout(&self, seconds: u32) -> Run {
        self.plane
            .kubectl(&format!("rollout status deployments {IN_NAMESPACE} --timeout={seconds}s"))
    }

    fn roll(&self, seconds: u32) -> Run {
        self.plane.kubectl(&format!("rollout restart deployments {IN_NAMESPACE}")).exits(0);
        self.await_rollout(seconds)
    }

    /// Drains every node in turn, and returns what kubectl said if one does not finish.
    fn drain(&self, seconds: u32) -> Result<(), String> {
        for node in self.topology.cluster().nodes {
            let drain = self.plane.kubectl(&format!(
                "drain {} --delete-emptydir-data --timeout={seconds}s",
                node.name
            ));
            self.plane.kubectl(&format!("uncordon {}", node.name)).exits(0);
            if drain.code != 0 {
                return Err(drain.stderr);
            }
            self.await_rollout(120).exits(0);
        }
        Ok(())
    }

    #[track_caller]
    fn lint_says(&self, verdict: &str, expected: bool) {
        let report = self.plane.sandbox.run(&format!("lint {} -o json", self.arguments)).json();
        let verdicts = Vec::from_iter(
            report["workloads"].as_array().unwrap().iter().map(|workload| &workload[verdict]),
        );
        assert!(
            !verdicts.is_empty() && verdicts.iter().all(|it| **it == expected),
            "{}: {verdict} is {verdicts:?}",
            self.arguments
        );
    }
}

#[test]
#[ignore = "needs a control plane"]
fn every_topology_drains_and_rolls_out() {
    let plane = ControlPlane::start();
    plane.with_kubelet(|| {
        let tightest = (Topology::DualReplica, "--anti-affinity required");
        for (topology, flags) in
            Topology::ALL.map(|topology| (topology, "")).into_iter().chain([tightest])
        {
            let installed = Installed::new(&plane, topology, flags);
            assert_eq!(installed.drain(120), Ok(()), "{topology} {flags}");
            installed.roll(120).exits(0);
            installed.lint_says("drain", true);
            installed.lint_says("rollout", true);
        }
    });
}

#[test]
#[ignore = "needs a control plane"]
fn what_lint_says_will_block_does_block() {
    let plane = ControlPlane::start();
    plane.with_kubelet(|| {
        let guarded = Installed::new(&plane, Topology::HighlyAvailable, "--replicas 1 --pdb on");
        assert!(guarded.drain(12).is_err_and(|said| said.contains("violate the pod's disruption budget")));
        guarded.lint_says("drain", false);

        let term = json!({"topologyKey": "kubernetes.io/hostname", "labelSelector": {"matchLabels": {"app.kubernetes.io/name": "catalogd"}}});
        let flags = format!(
            "--set options.operatorController.enabled=false --anti-affinity none --max-surge 1 \
             --set-json deployments.templateSpec.affinity.podAntiAffinity.requiredDuringSchedulingIgnoredDuringExecution=[{term}]"
        );
        let crowded = Installed::new(&plane, Topology::DualReplica, &flags);
        crowded.roll(12).exits(1);
        let pending = plane.kubectl(&format!("get pods {IN_NAMESPACE} --field-selector=status.phase=Pending -o json")).stdout;
        assert!(pending.contains("didn't match pod anti-affinity rules"), "{pending}");
        crowded.lint_says("rollout", false);
    });
}
