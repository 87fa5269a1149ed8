//! Reading a cluster's shape from the files that describe one.

use k8s_openapi::api::core::v1::Taint;

use super::{
    ARBITER, CONTROL_PLANE, CORDON, Cluster, ClusterNode, MASTER, NOT_READY, Shape, Topology,
    UNREACHABLE, no_schedule,
};
use crate::input::Text;
use crate::manifest::{Object, labels_of, objects_in, read_documents, refuse_repeats, tolerates};
use crate::problem::Problem;
use crate::yaml::{self, Node, decode};

impl Cluster {
    /// From OpenShift's `install-config.yaml`. Only the counts are read, never the pull secret.
    pub fn from_install_config(file: &Text, schedulable: Option<bool>) -> Result<Self, Problem> {
        let documents = yaml::read(&file.content, &file.origin)?;
        let is_config = |node: &&Node| {
            ["controlPlane", "compute", "baseDomain"].iter().any(|key| node.get(key).is_some())
        };
        let config = documents.iter().find(is_config).ok_or_else(|| {
            file.origin
                .problem("this is not an install-config")
                .help("it needs `controlPlane` or `compute`")
        })?;
        let replicas = |pool: &Node, default: usize| match pool.at("replicas") {
            _ if !pool.is_null() && pool.as_map().is_none() => {
                Err(pool.origin.problem("a machine pool must be a map"))
            }
            count if count.is_null() => Ok(default),
            count => count.as_int().and_then(|count| count.try_into().ok()).ok_or_else(|| {
                count
                    .origin
                    .problem("`replicas` must be a whole number, 0 or more")
                    .help("write it with no quotes")
            }),
        };
        // The installer's defaults: three machines in a pool, but none in an edge pool.
        let pool_size =
            |pool: &Node| replicas(pool, if pool.at("name").text() == "edge" { 0 } else { 3 });
        let compute = config.at("compute");
        let workers = match compute.items() {
            [] if compute.is_empty() => 3,
            [] => return Err(compute.origin.problem("`compute` must be a list of machine pools")),
            pools => pools.iter().try_fold(0_usize, |sum, pool| {
                pool_size(pool).map(|size| sum.saturating_add(size))
            })?,
        };
        let control_plane = replicas(config.at("controlPlane"), 3)?;
        if control_plane == 0 {
            let origin = &config.nearest("controlPlane.replicas").origin;
            return Err(origin
                .problem("the installer needs at least one control-plane node")
                .help("for a hosted control plane, use --topology External"));
        }
        let arbiters = replicas(config.at("arbiter"), 0)?;
        Shape { control_plane, workers, arbiters, schedulable }
            .cluster()
            .map_err(|error| error.at(&file.origin))
    }

    /// From OpenShift's Infrastructure object, which states both topologies and no counts.
    pub fn from_infrastructure(file: &Text, schedulable: Option<bool>) -> anyhow::Result<Self> {
        let objects =
            objects_of_kind(file, "Infrastructure", "oc get infrastructure cluster -o yaml")?;
        let stated = |field: &str| -> Result<Topology, Problem> {
            let (object, path) = (&objects[0].node, format!("status.{field}"));
            let origin = &object.nearest(&path).origin;
            object
                .at(&path)
                .text()
                .parse()
                .map_err(|rule| origin.problem(format!("`{path}` {rule}")))
        };
        let (control_plane, infrastructure) =
            (stated("controlPlaneTopology")?, stated("infrastructureTopology")?);
        let usual = Shape { schedulable, ..control_plane.shape() };
        let shape = match (control_plane, infrastructure) {
            (Topology::SingleReplica, Topology::SingleReplica) => usual,
            (_, Topology::SingleReplica) => Shape { workers: 1, schedulable: Some(false), ..usual },
            (Topology::SingleReplica, Topology::HighlyAvailable) => Shape { workers: 2, ..usual },
            (_, Topology::HighlyAvailable) => usual,
            _ => {
                let origin = &objects[0].node.at("status.infrastructureTopology").origin;
                Err(origin.problem(
                    "`status.infrastructureTopology` must be HighlyAvailable or SingleReplica",
                ))?
            }
        };
        let cluster = shape.cluster().map_err(|error| error.at(&file.origin))?;
        let reason = format!(
            "The Infrastructure object states both topologies. It has no counts, so the nodes are taken to be those of {cluster}."
        );
        Ok(Self { reasons: vec![reason], ..cluster })
    }

    /// From `kubectl get nodes -o yaml` or `-o json`.
    pub fn from_nodes(file: &Text, schedulable: Option<bool>) -> anyhow::Result<Self> {
        let objects = objects_of_kind(file, "Node", "kubectl get nodes -o yaml")?;
        let mut nodes = objects.iter().map(ClusterNode::of).collect::<anyhow::Result<Vec<_>>>()?;
        for node in nodes.iter_mut().filter(|node| node.is_control_plane() && schedulable.is_some())
        {
            node.taints.retain(|taint| taint.key != CONTROL_PLANE && taint.key != MASTER);
            node.taints.extend((schedulable == Some(false)).then(|| no_schedule(CONTROL_PLANE)));
        }
        let having =
            |test: &dyn Fn(&ClusterNode) -> bool| nodes.iter().filter(|node| test(node)).count();
        let (control_plane, arbiters) =
            (having(&ClusterNode::is_control_plane), having(&ClusterNode::is_arbiter));
        let shape = Shape {
            control_plane,
            arbiters,
            workers: nodes.len() - control_plane - arbiters,
            schedulable: Some(
                having(&|node| node.is_control_plane() && node.takes_ordinary_pods()) > 0,
            ),
        };
        // Real nodes exist, however they are tainted.
        Shape { schedulable: None, ..shape }.check().map_err(|error| error.at(&file.origin))?;
        let schedulable_nodes = having(&|node| !node.is_arbiter() && node.takes_ordinary_pods());
        Ok(shape.derive(nodes, schedulable_nodes))
    }
}

/// Never empty.
fn objects_of_kind(file: &Text, kind: &str, command: &str) -> Result<Vec<Object>, Problem> {
    let help = format!("save the output of `{command}`");
    let mut objects = Vec::new();
    for document in read_documents(file, &mut Vec::new())? {
        objects.extend(objects_in(document).map_err(|problem| problem.help(&help))?);
    }
    objects.retain(|object| object.id.kind == kind);
    refuse_repeats(&objects)?;
    if objects.is_empty() {
        return Err(file.origin.problem(format!("it holds no {kind}")).help(help));
    }
    Ok(objects)
}

impl ClusterNode {
    fn of(object: &Object) -> anyhow::Result<Self> {
        let mut taints: Vec<Taint> =
            decode::<Option<_>>(object.node.at("spec.taints"))?.unwrap_or_default();
        if object.node.at("spec.unschedulable").is_true()
            && taints.iter().all(|taint| taint.key != CORDON)
        {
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
        Ok(Self {
            name: object.id.name.clone(),
            labels: labels_of(object.node.at("metadata.labels")),
            taints,
        })
    }

    pub fn is_down(&self) -> bool {
        self.taints.iter().any(|taint| [NOT_READY, UNREACHABLE].contains(&taint.key.as_str()))
    }

    /// Down or cordoned, which passes.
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

    /// A cordon or an outage passes, and does not change the topology.
    fn takes_ordinary_pods(&self) -> bool {
        self.taints
            .iter()
            .all(|taint| taint.key.starts_with("node.kubernetes.io/") || tolerates(&[], taint))
    }
}
