//! Deployments and StatefulSets, reduced to what decides where their pods go and how they change.

use k8s_openapi::api::core::v1::{
    NodeSelectorTerm, PodAffinityTerm, Toleration, TopologySpreadConstraint,
};
use serde::de::DeserializeOwned;

use super::{Amount, Autoscaler, Id, Labels, Object, labels_of};
use crate::yaml::{Node, Path, typed};

/// Where an object holds the `spec` of a Deployment, StatefulSet or DaemonSet.
pub struct Site {
    pub id: Id,
    pub spec: Path,
}

/// The object itself, or each Deployment inside a ClusterServiceVersion.
pub fn sites(object: &Object) -> Vec<Site> {
    let id = &object.id;
    if ["Deployment", "StatefulSet", "DaemonSet"].iter().any(|kind| id.is("apps", kind)) {
        return vec![Site { id: id.clone(), spec: Path::dotted("spec") }];
    }
    if !id.is_cluster_service_version() {
        return Vec::new();
    }
    let list = "spec.install.spec.deployments";
    let site = |(index, deployment): (usize, &Node)| Site {
        id: Id {
            group: "apps".into(),
            kind: "Deployment".into(),
            namespace: id.namespace.clone(),
            name: deployment.at("name").text().into(),
        },
        spec: Path::dotted(list).index(index).key("spec"),
    };
    object.node.at(list).items().iter().enumerate().map(site).collect()
}

#[derive(Clone)]
pub struct Workload<'a> {
    pub id: Id,
    pub object: &'a Object,
    pub spec: &'a Node,
    /// Where its pods run, with the default filled in.
    pub namespace: String,
    /// The labels of that namespace, if it is in the input.
    pub namespace_labels: Option<Labels>,
    pub replicas: u32,
    pub autoscaler: Option<Autoscaler<'a>>,
    pub update: Update,
    pub labels: Labels,
    pub placement: Placement,
}

/// How a change to the pod template reaches the pods.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Update {
    Rolling {
        surge: Amount,
        unavailable: Amount,
    },
    Recreate,
    /// A StatefulSet replaces one pod at a time.
    OneByOne,
    /// Someone decides when; holds the reason.
    Manual(&'static str),
}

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

impl<'a> Workload<'a> {
    pub fn new(object: &'a Object, site: Site, default_namespace: &str) -> Option<Self> {
        let spec = object.node.find(&site.spec).filter(|_| site.id.kind != "DaemonSet")?;
        let namespace =
            if site.id.namespace.is_empty() { default_namespace } else { &site.id.namespace };
        Some(Self {
            namespace: namespace.to_owned(),
            namespace_labels: None,
            replicas: spec.at("replicas").as_int().map_or(1, |count| count.try_into().unwrap_or(0)),
            autoscaler: None,
            update: Update::of(&site.id, spec),
            labels: labels_of(spec.at("template.metadata.labels")),
            placement: Placement::of(spec.at("template.spec")),
            id: site.id,
            object,
            spec,
        })
    }

    pub fn pod(&self) -> &'a Node {
        self.spec.at("template.spec")
    }

    /// The names of the claims that its pods mount, each with its volume.
    pub fn claims(&self) -> impl Iterator<Item = (&'a str, &'a Node)> + use<'a> {
        let named = |volume: &'a Node| {
            Some((volume.at("persistentVolumeClaim.claimName").as_str()?, volume))
        };
        self.pod().at("volumes").items().iter().filter_map(named)
    }

    /// An autoscaler decides the replicas, whatever the spec says.
    pub fn fewest_replicas(&self) -> u32 {
        self.autoscaler.map_or(self.replicas, |range| range.floor)
    }

    pub fn is_deployment(&self) -> bool {
        self.id.is("apps", "Deployment")
    }

    pub fn is_stateful(&self) -> bool {
        self.id.kind == "StatefulSet"
    }

    /// The label that the controller adds to tell one revision's pods from the next.
    pub fn revision_label(&self) -> &'static str {
        if self.is_stateful() { "controller-revision-hash" } else { "pod-template-hash" }
    }

    /// Whether an object in `namespace` lands beside these pods. OLM installs a bundle's objects
    /// in the namespace of its ClusterServiceVersion, whatever placeholder that one names.
    pub fn is_beside(&self, namespace: &str, default_namespace: &str) -> bool {
        match namespace {
            "" => {
                self.namespace == default_namespace || self.object.id.is_cluster_service_version()
            }
            named => self.namespace == named,
        }
    }
}

impl Update {
    /// The pods that a rolling update may add and take away, rounded as the controller rounds them.
    pub fn limits(self, replicas: u32) -> Option<(u32, u32)> {
        let Self::Rolling { surge, unavailable } = self else { return None };
        Some(match (surge.rounded_up(replicas), unavailable.rounded_down(replicas)) {
            (0, 0) => (0, replicas.min(1)),
            (surge, unavailable) => (surge.min(replicas), unavailable.min(replicas)),
        })
    }

    fn of(id: &Id, spec: &Node) -> Self {
        if id.kind == "StatefulSet" {
            let partition = spec.at("updateStrategy.rollingUpdate.partition").as_int();
            return match (spec.at("updateStrategy.type").text(), partition) {
                ("OnDelete", _) => Self::Manual("its update strategy is OnDelete"),
                (_, Some(1..)) => Self::Manual("its update has a partition"),
                _ => Self::OneByOne,
            };
        }
        let amount = |key| {
            Amount::of(spec.at("strategy.rollingUpdate").at(key)).unwrap_or(Amount::Percent(25))
        };
        match spec.at("strategy.type").text() {
            _ if spec.at("paused").is_true() => Self::Manual("it is paused"),
            "Recreate" => Self::Recreate,
            _ => Self::Rolling { surge: amount("maxSurge"), unavailable: amount("maxUnavailable") },
        }
    }
}

impl std::fmt::Display for Update {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self {
            Self::Rolling { surge, unavailable } => {
                write!(f, "maxSurge {surge}, maxUnavailable {unavailable}")
            }
            Self::Recreate => f.write_str("Recreate"),
            Self::OneByOne => f.write_str("one pod at a time"),
            Self::Manual(_) => f.write_str("manual"),
        }
    }
}

impl Placement {
    pub const REQUIRED: &'static str = "requiredDuringSchedulingIgnoredDuringExecution";
    pub const PREFERRED: &'static str = "preferredDuringSchedulingIgnoredDuringExecution";

    fn of(pod: &Node) -> Self {
        fn list<T: DeserializeOwned>(node: &Node) -> Vec<T> {
            node.items().iter().filter_map(|item| typed(item).value).collect()
        }
        let required = |part| pod.at("affinity").at(part).at(Self::REQUIRED);
        let mut spread: Vec<TopologySpreadConstraint> = list(pod.at("topologySpreadConstraints"));
        spread.retain(|rule| rule.when_unsatisfiable == "DoNotSchedule");
        Self {
            node_name: pod
                .at("nodeName")
                .as_str()
                .filter(|name| !name.is_empty())
                .map(str::to_owned),
            node_selector: labels_of(pod.at("nodeSelector")),
            node_terms: list(required("nodeAffinity").at("nodeSelectorTerms")),
            tolerations: list(pod.at("tolerations")),
            anti_affinity: list(required("podAntiAffinity")),
            affinity: list(required("podAffinity")),
            spread,
            host_ports: host_ports(pod),
        }
    }

    /// The node labels that the selector and the node affinity read.
    pub fn node_label_keys(&self) -> impl Iterator<Item = &String> {
        let expressions =
            self.node_terms.iter().flat_map(|term| term.match_expressions.iter().flatten());
        self.node_selector.keys().chain(expressions.map(|rule| &rule.key))
    }

    /// The node labels that group nodes into domains for the rules between pods.
    pub fn topology_keys(&self) -> impl Iterator<Item = &String> {
        let terms = self.anti_affinity.iter().chain(&self.affinity).map(|term| &term.topology_key);
        terms.chain(self.spread.iter().map(|rule| &rule.topology_key))
    }
}

pub(super) fn host_ports(pod: &Node) -> Vec<HostPort> {
    let sidecars = pod
        .at("initContainers")
        .items()
        .iter()
        .filter(|init| init.at("restartPolicy").text() == "Always");
    let ports = pod
        .at("containers")
        .items()
        .iter()
        .chain(sidecars)
        .flat_map(|container| container.at("ports").items());
    // On the host's network, every container port is a host port.
    let key = if pod.at("hostNetwork").is_true() { "containerPort" } else { "hostPort" };
    let host_port = |port: &Node| {
        Some(HostPort {
            port: port.at(key).as_int().filter(|number| *number > 0)?,
            protocol: port.at("protocol").as_str().unwrap_or("TCP").to_owned(),
            address: port
                .at("hostIP")
                .as_str()
                .filter(|ip| !["", "0.0.0.0"].contains(ip))
                .map(str::to_owned),
        })
    };
    ports.filter_map(host_port).collect()
}
