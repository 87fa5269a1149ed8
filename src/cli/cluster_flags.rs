//! The ways to say what cluster something is for.

use std::path::PathBuf;

use crate::input::Text;
use crate::problem::Problem;
use crate::topology::{Cluster, Shape, Topology};

const COUNTS: [&str; 3] = ["control_plane", "workers", "arbiters"];

#[derive(clap::Args)]
#[command(next_help_heading = "Cluster")]
pub struct ClusterFlags {
    /// HighlyAvailable (ha), HighlyAvailableArbiter, DualReplica, SingleReplica (sno) or External
    #[arg(long, value_name = "NAME", group = "shape", conflicts_with_all = COUNTS)]
    topology: Option<Topology>,
    /// The number of control-plane nodes
    #[arg(long, value_name = "N")]
    control_plane: Option<usize>,
    /// The number of workers
    #[arg(long, value_name = "N")]
    workers: Option<usize>,
    /// The number of arbiters
    #[arg(long, value_name = "N")]
    arbiters: Option<usize>,
    /// Whether ordinary pods run on the control plane [default: below two workers]
    #[arg(long, value_name = "BOOL", num_args = 0..=1, default_missing_value = "true")]
    control_plane_schedulable: Option<bool>,
    /// OpenShift's install-config.yaml
    #[arg(long, value_name = "FILE", group = "shape", conflicts_with_all = COUNTS)]
    install_config: Option<PathBuf>,
    /// OpenShift's Infrastructure object
    #[arg(long, value_name = "FILE", group = "shape", conflicts_with_all = COUNTS)]
    infrastructure: Option<PathBuf>,
    /// The output of `kubectl get nodes -o yaml` or `-o json`
    #[arg(long, value_name = "FILE", group = "shape", conflicts_with_all = COUNTS)]
    nodes: Option<PathBuf>,
}

impl ClusterFlags {
    pub fn cluster(&self) -> anyhow::Result<Option<Cluster>> {
        let schedulable = self.control_plane_schedulable;
        let counts = [self.control_plane, self.workers, self.arbiters];
        let cluster = if let Some(topology) = self.topology {
            Shape { schedulable, ..topology.shape() }.cluster()?
        } else if let Some(path) = &self.install_config {
            Cluster::from_install_config(&Text::read(path)?, schedulable)?
        } else if let Some(path) = &self.infrastructure {
            Cluster::from_infrastructure(&Text::read(path)?, schedulable)?
        } else if let Some(path) = &self.nodes {
            Cluster::from_nodes(&Text::read(path)?, schedulable)?
        } else if counts.iter().any(Option::is_some) {
            let [control_plane, workers, arbiters] = counts.map(Option::unwrap_or_default);
            Shape { control_plane, workers, arbiters, schedulable }.cluster()?
        } else if schedulable.is_some() {
            return Err(no_cluster("--control-plane-schedulable").into());
        } else {
            return Ok(None);
        };
        Ok(Some(cluster))
    }
}

pub fn no_cluster(needed_by: &str) -> Problem {
    Problem::new(format!("{needed_by} needs a cluster"))
        .help("pass --topology, --control-plane with --workers, --install-config, --infrastructure or --nodes")
}
