//! Real nodes, and the cluster that they make.

use super::{
    ARBITER, CONTROL_PLANE, CORDON, Cluster, ClusterNode, MASTER, NOT_READY, Shape, UNREACHABLE,
    no_schedule,
};
use crate::kube::{
    Object, Resources, Taint, labels_of, read_objects_to_judge, refuse_repeats, tolerates,
};
use crate::support::input::Text;
use crate::support::problem::{Problem, Problems};
use crate::yaml::{Node, decode, typed};

impl Cluster {
    /// From `kubectl get nodes -o yaml` or `-o json`, which may list pods and other kinds too.
    pub fn from_nodes(file: &Text, schedulable: Option<bool>) -> Result<Self, Problems> {
        let objects = objects_with_kind(file, "Node", "kubectl get nodes -o yaml")?;
        let (nodes, existing_objects): (Vec<_>, Vec<_>) = objects.into_iter().partition(is_node);
        for node in &nodes {
            decode::<Option<Vec<Taint>>>(node.node.at("spec.taints"))?;
        }
        let cluster = Self::of_objects(&Vec::from_iter(&nodes), schedulable);
        let shape = Shape {
            control_plane: cluster.control_plane_nodes,
            workers: cluster.workers,
            arbiters: cluster.arbiters,
            // Real nodes exist, however they are tainted.
            schedulable: None,
        };
        shape.check().map_err(|error| error.at(&file.origin))?;
        Ok(Self { existing_objects, ..cluster })
    }

    /// The cluster of the Nodes among these objects, if there are any.
    pub fn among(objects: &[Object]) -> Option<Self> {
        let nodes = Vec::from_iter(objects.iter().filter(|object| is_node(object)));
        (!nodes.is_empty()).then(|| Self::of_objects(&nodes, None))
    }

    pub fn is_among(objects: &[Object]) -> bool {
        objects.iter().any(is_node)
    }

    fn of_objects(objects: &[&Object], schedulable: Option<bool>) -> Self {
        let mut nodes = Vec::from_iter(objects.iter().map(|object| ClusterNode::of(object)));
        if let Some(schedulable) = schedulable {
            for node in nodes.iter_mut().filter(|node| node.is_control_plane()) {
                node.taints.retain(|taint| taint.key != CONTROL_PLANE && taint.key != MASTER);
                if !schedulable {
                    node.taints.push(no_schedule(CONTROL_PLANE));
                }
            }
        }
        // No kubelet is newer than the API server, so the newest is the nearest to it.
        let versions = objects.iter().map(|it| it.node.at("status.nodeInfo.kubeletVersion").text());
        let is_plain = |version: &&str| {
            version.chars().all(|it| it.is_ascii_alphanumeric() || ".+-".contains(it))
        };
        let releases =
            versions.filter(is_plain).filter_map(|it| Some((it.parse().ok()?, it.to_owned())));
        let (kube_version, reported_version) = releases.max().unzip();
        Self { kube_version, reported_version, ..Self::of_nodes(nodes) }
    }

    pub(super) fn of_nodes(nodes: Vec<ClusterNode>) -> Self {
        let count = |test: fn(&ClusterNode) -> bool| nodes.iter().filter(|it| test(it)).count();
        let control_plane = count(ClusterNode::is_control_plane);
        let arbiters = count(ClusterNode::is_arbiter);
        let shape = Shape {
            control_plane,
            arbiters,
            workers: nodes.len() - control_plane - arbiters,
            schedulable: Some(count(|it| it.is_control_plane() && it.takes_ordinary_pods()) > 0),
        };
        let schedulable_nodes = count(|node| !node.is_arbiter() && node.takes_ordinary_pods());
        shape.derive(nodes, schedulable_nodes)
    }
}

fn is_node(object: &Object) -> bool {
    object.id.is("", "Node")
}

/// All the objects of a file, which must have one of this kind.
pub(super) fn objects_with_kind(
    file: &Text,
    kind: &str,
    command: &str,
) -> Result<Vec<Object>, Problem> {
    let help = format!("save the output of `{command}`");
    let objects =
        read_objects_to_judge(file, &mut Vec::new()).map_err(|problem| problem.help(&help))?;
    let of_kind = || objects.iter().filter(|object| object.id.kind == kind);
    refuse_repeats(of_kind())?;
    if of_kind().next().is_none() {
        return Err(file.origin.problem(format!("it holds no {kind}")).help(help));
    }
    Ok(objects)
}

impl ClusterNode {
    fn of(object: &Object) -> Self {
        let mut taints: Vec<Taint> = typed(object.node.at("spec.taints")).value.unwrap_or_default();
        let has_cordon_taint = taints.iter().any(|taint| taint.key == CORDON);
        if object.node.at("spec.unschedulable").is_true() && !has_cordon_taint {
            taints.push(no_schedule(CORDON));
        }
        let is_unready = |it: &Node| {
            it.at("type").text() == "Ready"
                && it.at("status").text() != "True"
                && !it.at("status").is_true()
        };
        if object.node.at("status.conditions").items().iter().any(is_unready) {
            taints.push(no_schedule(NOT_READY));
        }
        Self {
            name: object.id.name.clone(),
            labels: labels_of(object.node.at("metadata.labels")),
            taints,
            allocatable: Resources::of(object.node.at("status.allocatable")),
        }
    }

    pub fn is_down(&self) -> bool {
        self.taints.iter().any(|taint| [NOT_READY, UNREACHABLE].contains(&taint.key.as_str()))
    }

    /// Down or cordoned, and so expected back.
    pub fn is_out_of_use(&self) -> bool {
        self.is_down() || self.taints.iter().any(|taint| taint.key == CORDON)
    }

    fn is_arbiter(&self) -> bool {
        self.labels.contains_key(ARBITER)
    }

    fn is_control_plane(&self) -> bool {
        !self.is_arbiter()
            && (self.labels.contains_key(CONTROL_PLANE) || self.labels.contains_key(MASTER))
    }

    /// A node that is cordoned or down is only unavailable for a time, so it still counts.
    fn takes_ordinary_pods(&self) -> bool {
        self.taints
            .iter()
            .all(|taint| taint.key.starts_with("node.kubernetes.io/") || tolerates(&[], taint))
    }
}
