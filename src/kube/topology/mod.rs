//! Cluster shapes, and the OpenShift topologies that follow from them.

mod file;
mod name;
mod named;
mod nodes;
mod openshift;
mod pools;
mod shape;

pub use file::{ClusterFile, ClusterFileKind};
pub use name::Topology;
pub use named::NamedCluster;
pub use pools::Pools;
use serde::Serialize;
pub use shape::Shape;

use super::{KubeVersion, Labels, Object, Resources, Taint};
use crate::support::problem::{count, join};

pub const HOSTNAME: &str = "kubernetes.io/hostname";
pub const ZONE: &str = "topology.kubernetes.io/zone";
pub const CONTROL_PLANE: &str = "node-role.kubernetes.io/control-plane";
pub const MASTER: &str = "node-role.kubernetes.io/master";
const WORKER: &str = "node-role.kubernetes.io/worker";
pub const ARBITER: &str = "node-role.kubernetes.io/arbiter";
const NOT_READY: &str = "node.kubernetes.io/not-ready";
pub const UNREACHABLE: &str = "node.kubernetes.io/unreachable";
pub const CORDON: &str = "node.kubernetes.io/unschedulable";

#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Cluster {
    /// That of its control plane's topology, unless a project has given it one.
    #[serde(skip)]
    pub name: String,
    pub control_plane_topology: Topology,
    pub infrastructure_topology: Topology,
    pub masters_schedulable: bool,
    pub control_plane_nodes: usize,
    pub workers: usize,
    pub arbiters: usize,
    pub reasons: Vec<String>,
    #[serde(skip)]
    pub nodes: Vec<ClusterNode>,
    /// Whether the nodes are synthetic, built from counts, so that only their usual labels are known.
    #[serde(skip)]
    pub assumed: bool,
    /// Whether it has exactly one worker, and nothing says if its control plane runs ordinary pods.
    #[serde(skip)]
    pub is_schedulability_open: bool,
    /// Whether it was read from one of OpenShift's own files.
    #[serde(skip)]
    pub is_openshift: bool,
    /// For a cluster that a project describes, the keys of the labels that its pools list.
    #[serde(skip)]
    pub stated_labels: Option<Vec<String>>,
    /// The other objects in a file of real nodes, such as the pods that run on them.
    #[serde(skip)]
    pub existing_objects: Vec<Object>,
    /// The version that real nodes report.
    #[serde(skip)]
    pub kube_version: Option<KubeVersion>,
    /// The same in full, such as `v1.31.2`.
    #[serde(skip)]
    pub reported_version: Option<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ClusterNode {
    pub name: String,
    pub labels: Labels,
    pub taints: Vec<Taint>,
    /// Empty if its size is not known.
    pub allocatable: Resources,
}

impl Cluster {
    /// Whether any node says what it has allocatable.
    pub fn has_sizes(&self) -> bool {
        self.nodes.iter().any(|node| !node.allocatable.is_empty())
    }

    /// Whether the nodes can be trusted to have this label or to lack it, and to differ in it.
    pub fn knows_label(&self, key: &str) -> bool {
        let has_zones = || self.nodes.iter().any(|node| node.labels.contains_key(ZONE));
        self.knows_values_of(key)
            || key == HOSTNAME
            || is_role(key)
            || is_platform(key)
            || (key == ZONE && has_zones())
    }

    /// A project's pools list all their labels, but for those that Kubernetes sets itself.
    pub fn knows_values_of(&self, key: &str) -> bool {
        let is_stated =
            |keys: &Vec<String>| !key.contains("kubernetes.io/") || keys.iter().any(|it| it == key);
        !self.assumed || self.stated_labels.as_ref().is_some_and(is_stated)
    }

    /// What released installers build, where the topology follows the newer one.
    pub fn with_unschedulable_control_plane(&self) -> Option<Self> {
        if !self.is_schedulability_open {
            return None;
        }
        let mut cluster = Self { is_schedulability_open: false, ..self.clone() };
        for node in cluster.nodes.iter_mut().filter(|it| it.labels.contains_key(CONTROL_PLANE)) {
            node.labels.remove(WORKER);
            node.taints.push(no_schedule(CONTROL_PLANE));
        }
        Some(cluster)
    }

    pub fn zones(&self) -> usize {
        let zones = self.nodes.iter().filter_map(|node| node.labels.get(ZONE));
        zones.collect::<std::collections::BTreeSet<_>>().len()
    }
}

pub fn is_role(label: &str) -> bool {
    [CONTROL_PLANE, MASTER, WORKER, ARBITER].contains(&label)
}

/// Whether a label gives the operating system or the architecture.
pub fn is_platform(label: &str) -> bool {
    shape::PLATFORM.iter().any(|(known, _)| *known == label)
}

impl std::fmt::Display for Cluster {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        let roles = [
            (self.control_plane_nodes, "control-plane node"),
            (self.workers, "worker"),
            (self.arbiters, "arbiter"),
        ];
        let present = roles.into_iter().filter(|(nodes, _)| *nodes > 0);
        let nodes = join(present.map(|(nodes, role)| count(nodes, role)), ", ");
        let idle = match self.nodes.iter().filter(|node| node.is_out_of_use()).count() {
            0 => String::new(),
            idle => format!("; {idle} cordoned or down"),
        };
        let zones = match self.zones() {
            ..2 => String::new(),
            zones => format!(" in {zones} zones"),
        };
        write!(f, "{} ({nodes}{zones}{idle})", self.name)
    }
}

pub fn no_schedule(key: &str) -> Taint {
    Taint { key: key.into(), effect: "NoSchedule".into(), ..Taint::default() }
}
