//! A cluster that goes by a name: one of the five topologies, or one that a project describes.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

use serde::{Serialize, Serializer};

use super::{Cluster, Topology};

/// Two are the same if their names are.
#[derive(Clone, Debug)]
pub struct NamedCluster(pub Arc<Cluster>);

impl NamedCluster {
    pub fn name(&self) -> &str {
        &self.0.name
    }

    pub fn cluster(&self) -> Arc<Cluster> {
        self.0.clone()
    }
}

impl From<Topology> for NamedCluster {
    fn from(topology: Topology) -> Self {
        Self(Arc::new(topology.cluster()))
    }
}

impl PartialEq for NamedCluster {
    fn eq(&self, other: &Self) -> bool {
        self.name() == other.name()
    }
}

impl Eq for NamedCluster {}

impl Hash for NamedCluster {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.name().hash(state);
    }
}

impl fmt::Display for NamedCluster {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl Serialize for NamedCluster {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}
