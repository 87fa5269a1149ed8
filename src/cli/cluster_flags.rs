//! The ways to say what cluster something is for.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use crate::kube::topology::{Cluster, ClusterFile, ClusterFileKind, NamedCluster, Shape, Topology};
use crate::project::Config;
use crate::support::input::Text;
use crate::support::origin::Origin;
use crate::support::problem::{Problem, Problems};

const COUNTS: [&str; 3] = ["control_plane", "workers", "arbiters"];

#[derive(clap::Args)]
#[command(next_help_heading = "Cluster")]
pub struct ClusterFlags {
    /// ha, sno, another topology, or a cluster of the project
    ///
    /// The topologies are HighlyAvailable (ha), HighlyAvailableArbiter, DualReplica, SingleReplica (sno) and External.
    /// check, diff, lint and preview also take A,B or all.
    #[arg(long, value_name = "NAME", group = "shape", conflicts_with_all = COUNTS, help_heading = None)]
    topology: Option<String>,
    /// Spread the nodes evenly over this many zones
    #[arg(long, value_name = "N", conflicts_with = "nodes", hide_short_help = true)]
    pub zones: Option<NonZeroUsize>,
    /// The number of control-plane nodes
    #[arg(long, value_name = "N", hide_short_help = true)]
    control_plane: Option<usize>,
    /// The number of workers
    #[arg(long, value_name = "N", hide_short_help = true)]
    workers: Option<usize>,
    /// The number of arbiters
    #[arg(long, value_name = "N", hide_short_help = true)]
    arbiters: Option<usize>,
    /// Whether ordinary pods run on the control plane [default: below two workers]
    #[arg(long, value_name = "BOOL", num_args = 0..=1, default_missing_value = "true", hide_short_help = true)]
    control_plane_schedulable: Option<bool>,
    /// OpenShift's install-config.yaml
    #[arg(long, value_name = "FILE", group = "shape", conflicts_with_all = COUNTS, hide_short_help = true)]
    install_config: Option<PathBuf>,
    /// OpenShift's Infrastructure object
    #[arg(long, value_name = "FILE", group = "shape", conflicts_with_all = COUNTS, hide_short_help = true)]
    infrastructure: Option<PathBuf>,
    /// The output of `kubectl get nodes -o yaml` or `-o json`
    #[arg(long, value_name = "FILE", group = "shape", conflicts_with_all = COUNTS, hide_short_help = true)]
    nodes: Option<PathBuf>,
}

impl ClusterFlags {
    fn named(&self, config: &Config) -> Result<Vec<NamedCluster>, Problem> {
        let Some(names) = &self.topology else { return Ok(Vec::new()) };
        if names.eq_ignore_ascii_case("all") {
            return Ok(config.clusters.clone());
        }
        let wrong =
            |rule| Origin::flag(format!("--topology {names}")).problem(format!("it {rule}"));
        let named = names.split(',').map(|name| config.cluster_named(name.trim()).map_err(wrong));
        Ok(named.collect::<Result<indexmap::IndexSet<_>, _>>()?.into_iter().collect())
    }

    /// The clusters, if more than one was named.
    pub fn several(&self, config: &Config) -> Result<Vec<NamedCluster>, Problem> {
        let named = self.named(config)?;
        match (named.len(), self.control_plane_schedulable) {
            (..2, _) => Ok(Vec::new()),
            (_, None) => Ok(named),
            (_, Some(_)) => Err(Problem::new("--control-plane-schedulable describes one cluster")
                .help("name one topology")),
        }
    }

    pub fn file(&self) -> Option<ClusterFile> {
        let (path, kind) = match (&self.install_config, &self.infrastructure, &self.nodes) {
            (Some(path), _, _) => (path, ClusterFileKind::InstallConfig),
            (_, Some(path), _) => (path, ClusterFileKind::Infrastructure),
            (_, _, Some(path)) => (path, ClusterFileKind::Nodes),
            (None, None, None) => return None,
        };
        Some(ClusterFile { path: path.clone(), kind, schedulable: self.control_plane_schedulable })
    }

    pub fn cluster(&self, config: &Config) -> Result<Option<Cluster>, Problems> {
        let named = self.named(config)?;
        if named.len() > 1 {
            let message = "only `check`, `diff`, `lint` and `preview` take several topologies";
            Err(Problem::new(message).help("name one"))?;
        }
        let schedulable = self.control_plane_schedulable;
        let counts = [self.control_plane, self.workers, self.arbiters];
        let cluster = if let Some(named) = named.first() {
            match (named.name().parse::<Topology>(), schedulable) {
                (Ok(topology), _) => Shape { schedulable, ..topology.shape() }.cluster()?,
                (Err(_), None) => Cluster::clone(&named.0),
                (Err(_), Some(_)) => {
                    Err(Problem::new(format!("the pools of {named} say which nodes take pods"))
                        .help("drop --control-plane-schedulable, and change their taints"))?
                }
            }
        } else if let Some(file) = self.file() {
            file.cluster_in(&Text::read(&file.path)?)?
        } else if counts.iter().any(Option::is_some) {
            let [control_plane, workers, arbiters] = counts.map(Option::unwrap_or_default);
            Shape { control_plane, workers, arbiters, schedulable }.cluster()?
        } else if schedulable.is_some() {
            return Err(no_cluster("--control-plane-schedulable").into());
        } else {
            return Ok(None);
        };
        Ok(Some(cluster.spread_over(self.zones)))
    }
}

pub fn no_cluster(needed_by: &str) -> Problem {
    Problem::new(format!("{needed_by} needs a cluster"))
        .help("pass --topology, --control-plane with --workers, --install-config, --infrastructure or --nodes")
}
