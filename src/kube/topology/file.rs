//! A file that says what a cluster is.

use std::path::PathBuf;

use super::Cluster;
use crate::support::input::Text;
use crate::support::problem::Problems;

#[derive(Clone)]
pub struct ClusterFile {
    pub path: PathBuf,
    pub kind: ClusterFileKind,
    /// Whether ordinary pods run on the control plane, if the user has said so.
    pub schedulable: Option<bool>,
}

#[derive(Clone, Copy)]
pub enum ClusterFileKind {
    InstallConfig,
    Infrastructure,
    Nodes,
}

impl ClusterFile {
    /// The text is that of the file today, or at some revision.
    pub fn cluster_in(&self, text: &Text) -> Result<Cluster, Problems> {
        match self.kind {
            ClusterFileKind::InstallConfig => {
                Ok(Cluster::from_install_config(text, self.schedulable)?)
            }
            ClusterFileKind::Infrastructure => Cluster::from_infrastructure(text, self.schedulable),
            ClusterFileKind::Nodes => Cluster::from_nodes(text, self.schedulable),
        }
    }
}
