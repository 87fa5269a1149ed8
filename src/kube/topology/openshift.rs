//! Reading a cluster's shape from the files that OpenShift describes one in.

use super::nodes::objects_with_kind;
use super::{CONTROL_PLANE, Cluster, MASTER, Shape, Topology};
use crate::support::input::Text;
use crate::support::problem::{Problem, Problems};
use crate::yaml::{self, Node};

/// The APIs that every OpenShift cluster serves, with the kinds that charts ask for.
const APIS: [(&str, &[&str]); 9] = [
    ("apps.openshift.io/v1", &["DeploymentConfig"]),
    ("config.openshift.io/v1", &["ClusterVersion", "Infrastructure", "Proxy"]),
    ("console.openshift.io/v1", &["ConsoleLink", "ConsolePlugin"]),
    ("image.openshift.io/v1", &["ImageStream"]),
    ("monitoring.coreos.com/v1", &["PodMonitor", "PrometheusRule", "ServiceMonitor"]),
    ("operator.openshift.io/v1", &["IngressController"]),
    ("project.openshift.io/v1", &["Project"]),
    ("route.openshift.io/v1", &["Route"]),
    ("security.openshift.io/v1", &["SecurityContextConstraints"]),
];

impl Cluster {
    /// What it serves beside Kubernetes' own APIs, as `group/version` and `group/version/Kind`.
    pub fn platform_apis(&self) -> Vec<String> {
        let has_label =
            self.nodes.iter().any(|it| it.labels.contains_key("node.openshift.io/os_id"));
        if !self.is_openshift && !has_label {
            return Vec::new();
        }
        let mut apis = Vec::new();
        for (api, kinds) in APIS {
            apis.extend(kinds.iter().map(|kind| format!("{api}/{kind}")).chain([api.into()]));
        }
        apis
    }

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
        let is_edge = |pool: &Node| pool.at("name").text() == "edge";
        let compute = config.at("compute");
        let pools = compute.items();
        if pools.is_empty() && !compute.is_empty() {
            return Err(compute.origin.problem("`compute` must be a list of machine pools"));
        }
        // The installer adds the worker pool when it is not listed.
        let mut workers: usize = if pools.iter().all(is_edge) { 3 } else { 0 };
        for pool in pools {
            // The installer's defaults: three machines in a pool, but none in an edge pool.
            workers = workers.saturating_add(replicas(pool, if is_edge(pool) { 0 } else { 3 })?);
        }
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
            .map(Self::into_openshift)
            .map_err(|error| error.at(&file.origin))
    }

    /// From OpenShift's Infrastructure object, which states both topologies and no counts.
    pub fn from_infrastructure(file: &Text, schedulable: Option<bool>) -> Result<Self, Problems> {
        let mut objects =
            objects_with_kind(file, "Infrastructure", "oc get infrastructure cluster -o yaml")?;
        objects.retain(|object| object.id.kind == "Infrastructure");
        let stated = |field: &str| -> Result<Topology, Problem> {
            let (object, path) = (&objects[0].node, format!("status.{field}"));
            let origin = &object.nearest(&path).origin;
            let topology = object.at(&path).text().parse();
            topology.map_err(|rule| origin.problem(format!("`{path}` {rule}")))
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
        Ok(Self { reasons: vec![reason], ..cluster.into_openshift() })
    }

    /// OpenShift taints its control plane under the older of the two role names.
    fn into_openshift(mut self) -> Self {
        for taint in self.nodes.iter_mut().flat_map(|node| &mut node.taints) {
            if taint.key == CONTROL_PLANE {
                taint.key = MASTER.into();
            }
        }
        Self { is_openshift: true, ..self }
    }
}
