//! From node counts to topologies, by OpenShift's rules.

use super::{
    ARBITER, CONTROL_PLANE, Cluster, ClusterNode, HOSTNAME, MASTER, Topology, WORKER, no_schedule,
};
use crate::support::problem::{Problem, count};

/// The most that Kubernetes supports.
pub(super) const MAX_NODES: usize = 5_000;

pub(super) const PLATFORM: [(&str, &str); 4] = [
    ("kubernetes.io/os", "linux"),
    ("kubernetes.io/arch", "amd64"),
    ("beta.kubernetes.io/os", "linux"),
    ("beta.kubernetes.io/arch", "amd64"),
];

#[derive(Clone, Copy, Debug, Default)]
pub struct Shape {
    pub control_plane: usize,
    pub workers: usize,
    pub arbiters: usize,
    /// Whether ordinary pods may run on the control plane, if that is known.
    pub schedulable: Option<bool>,
}

const ONE_WORKER: &str = "With exactly one worker, OpenShift 4.21's installer leaves the control plane unschedulable and says \
    SingleReplica for the infrastructure; --control-plane-schedulable=false gives that.";

impl Shape {
    /// The cluster with these counts, unless there can be none.
    pub fn cluster(self) -> Result<Cluster, Problem> {
        self.check()?;
        Ok(self.assume_nodes())
    }

    pub(super) fn check(self) -> Result<(), Problem> {
        let total = self.control_plane.saturating_add(self.workers).saturating_add(self.arbiters);
        let (message, help) = match self {
            _ if total == 0 => {
                ("the cluster has no nodes".into(), "give it a control-plane node or a worker")
            }
            _ if total > MAX_NODES => {
                (format!("the cluster is past the limit of {MAX_NODES} nodes"), "check the counts")
            }
            Self { control_plane: ..2, arbiters: 1.., .. } => (
                "an arbiter needs at least two control-plane nodes".into(),
                "add control-plane nodes, or drop the arbiter",
            ),
            Self { control_plane: 0, schedulable: Some(true), .. } => (
                "there is no control-plane node to be schedulable".into(),
                "drop --control-plane-schedulable",
            ),
            Self { workers: 0, schedulable: Some(false), .. } => (
                "with no workers and an unschedulable control plane, no node can run ordinary pods"
                    .into(),
                "add a worker, or make the control plane schedulable",
            ),
            _ => return Ok(()),
        };
        Err(Problem::new(message).help(help))
    }

    fn is_schedulable(self) -> bool {
        self.control_plane > 0 && self.schedulable.unwrap_or(self.workers < 2)
    }

    pub(super) fn assume_nodes(self) -> Cluster {
        let group =
            |prefix: &'static str, nodes, roles: &'static [&str], taint: Option<&'static str>| {
                (0..nodes).map(move |index| ClusterNode {
                    taints: taint.into_iter().map(no_schedule).collect(),
                    ..assumed_node(format!("{prefix}-{index}"), roles)
                })
            };
        let (roles, taint, shared): (&[&str], _, _) = if self.is_schedulable() {
            (&[CONTROL_PLANE, MASTER, WORKER], None, self.control_plane)
        } else {
            (&[CONTROL_PLANE, MASTER], Some(CONTROL_PLANE), 0)
        };
        let nodes = group("control-plane", self.control_plane, roles, taint)
            .chain(group("worker", self.workers, &[WORKER], None))
            .chain(group("arbiter", self.arbiters, &[ARBITER], Some(ARBITER)));
        Cluster { assumed: true, ..self.derive(nodes.collect(), self.workers + shared) }
    }

    pub(super) fn derive(self, nodes: Vec<ClusterNode>, schedulable_nodes: usize) -> Cluster {
        let control_plane_topology = match (self.control_plane, self.arbiters) {
            (0, _) => Topology::External,
            (1, _) => Topology::SingleReplica,
            (_, 1..) => Topology::HighlyAvailableArbiter,
            (2, _) => Topology::DualReplica,
            _ => Topology::HighlyAvailable,
        };
        let infrastructure_topology = if schedulable_nodes >= 2 {
            Topology::HighlyAvailable
        } else {
            Topology::SingleReplica
        };
        let (members, workers) =
            (count(self.control_plane, "control-plane node"), count(self.workers, "worker"));
        let arbiters = if self.arbiters > 0 {
            format!(" and {}", count(self.arbiters, "arbiter"))
        } else {
            String::new()
        };
        let mut reasons = vec![format!(
            "The control plane is {control_plane_topology}: it has {members}{arbiters}."
        )];
        let state = if self.is_schedulable() { "schedulable" } else { "not schedulable" };
        match self.schedulable {
            _ if self.control_plane == 0 => {}
            Some(_) => reasons
                .push(format!("It is {state}, as its taints or --control-plane-schedulable say.")),
            None => reasons.push(format!(
                "It is {state}: the cluster has {workers}, and ordinary pods run there below two."
            )),
        }
        reasons.push(format!(
            "The infrastructure is {infrastructure_topology}: {} can run ordinary pods, and high availability takes two.",
            count(schedulable_nodes, "node")
        ));
        if self.workers == 1 && self.is_schedulable() {
            reasons.push(ONE_WORKER.into());
        }
        Cluster {
            name: control_plane_topology.to_string(),
            is_openshift: false,
            stated_labels: None,
            control_plane_topology,
            infrastructure_topology,
            masters_schedulable: self.is_schedulable(),
            control_plane_nodes: self.control_plane,
            workers: self.workers,
            arbiters: self.arbiters,
            reasons,
            nodes,
            assumed: false,
            is_schedulability_open: self.workers == 1
                && self.control_plane > 0
                && self.schedulable.is_none(),
            existing_objects: Vec::new(),
            kube_version: None,
            reported_version: None,
        }
    }
}

/// A node with the labels that every node has, and nothing more.
pub(super) fn assumed_node(name: String, roles: &[&str]) -> ClusterNode {
    let roles = roles.iter().map(|role| (*role, ""));
    let labels = PLATFORM.into_iter().chain(roles).chain([(HOSTNAME, &*name)]);
    let labels = labels.map(|(key, value)| (key.to_owned(), value.to_owned())).collect();
    ClusterNode { name, labels, taints: Vec::new(), allocatable: Default::default() }
}
