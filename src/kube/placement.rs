//! The fields of a pod that decide which nodes it can have.

use serde::de::DeserializeOwned;

use super::{
    Labels, NodeSelectorTerm, PodAffinityTerm, Toleration, TopologySpreadConstraint, labels_of,
};
use crate::yaml::{Node, typed};

/// The hard rules only: a preference never keeps a pod from running.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Placement {
    pub node_name: Option<String>,
    pub node_selector: Labels,
    pub node_terms: Vec<NodeSelectorTerm>,
    pub tolerations: Vec<Toleration>,
    pub anti_affinity: Vec<PodAffinityTerm>,
    pub affinity: Vec<PodAffinityTerm>,
    pub spread: Vec<TopologySpreadConstraint>,
    pub host_ports: Vec<HostPort>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct HostPort {
    pub port: i64,
    protocol: String,
    /// `None` is every address.
    address: Option<String>,
}

impl HostPort {
    pub fn clashes_with(&self, other: &Self) -> bool {
        (self.port, &self.protocol) == (other.port, &other.protocol)
            && (self.address.is_none() || other.address.is_none() || self.address == other.address)
    }
}

impl Placement {
    pub const REQUIRED: &'static str = "requiredDuringSchedulingIgnoredDuringExecution";
    pub const PREFERRED: &'static str = "preferredDuringSchedulingIgnoredDuringExecution";

    pub fn of(pod: &Node) -> Self {
        let required = |part| pod.at("affinity").at(part).at(Self::REQUIRED);
        let mut spread: Vec<TopologySpreadConstraint> = list(pod.at("topologySpreadConstraints"));
        spread.retain(|rule| rule.when_unsatisfiable == "DoNotSchedule");
        let node_name = pod.at("nodeName").as_str().filter(|name| !name.is_empty());
        Self {
            node_name: node_name.map(str::to_owned),
            node_selector: labels_of(pod.at("nodeSelector")),
            node_terms: list(required("nodeAffinity").at("nodeSelectorTerms")),
            tolerations: list(pod.at("tolerations")),
            anti_affinity: list(required("podAntiAffinity")),
            affinity: list(required("podAffinity")),
            spread,
            host_ports: host_ports(pod),
        }
    }
}

pub fn all_containers(pod: &Node) -> impl Iterator<Item = &Node> {
    pod.at("containers").items().iter().chain(pod.at("initContainers").items())
}

pub(super) fn list<T: DeserializeOwned>(node: &Node) -> Vec<T> {
    node.items().iter().filter_map(|item| typed(item).value).collect()
}

fn host_ports(pod: &Node) -> Vec<HostPort> {
    let is_sidecar = |init: &&Node| init.at("restartPolicy").text() == "Always";
    let sidecars = pod.at("initContainers").items().iter().filter(is_sidecar);
    let containers = pod.at("containers").items().iter().chain(sidecars);
    let ports = containers.flat_map(|container| container.at("ports").items());
    // On the host's network, every container port is a host port.
    let key = if pod.at("hostNetwork").is_true() { "containerPort" } else { "hostPort" };
    let host_port = |port: &Node| {
        let address = port.at("hostIP").as_str().filter(|ip| !["", "0.0.0.0"].contains(ip));
        Some(HostPort {
            port: port.at(key).as_int().filter(|number| *number > 0)?,
            protocol: port.at("protocol").as_str().unwrap_or("TCP").to_owned(),
            address: address.map(str::to_owned),
        })
    };
    ports.filter_map(host_port).collect()
}
