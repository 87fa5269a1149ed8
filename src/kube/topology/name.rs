//! The five named topologies.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, de};

use super::{Cluster, Shape};
use crate::support::problem::join;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
pub enum Topology {
    HighlyAvailable,
    HighlyAvailableArbiter,
    DualReplica,
    SingleReplica,
    External,
}

impl Topology {
    pub const ALL: [Self; 5] = [
        Self::HighlyAvailable,
        Self::HighlyAvailableArbiter,
        Self::DualReplica,
        Self::SingleReplica,
        Self::External,
    ];

    pub fn is_highly_available(self) -> bool {
        !matches!(self, Self::SingleReplica | Self::External)
    }

    /// The nodes that the name is taken to mean.
    pub fn shape(self) -> Shape {
        let (control_plane, workers, arbiters) = match self {
            Self::HighlyAvailable => (3, 3, 0),
            Self::HighlyAvailableArbiter => (2, 0, 1),
            Self::DualReplica => (2, 0, 0),
            Self::SingleReplica => (1, 0, 0),
            Self::External => (0, 2, 0),
        };
        Shape { control_plane, workers, arbiters, schedulable: None }
    }

    pub fn cluster(self) -> Cluster {
        self.shape().assume_nodes()
    }
}

impl FromStr for Topology {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let name = match text.replace(['-', '_'], "").to_lowercase() {
            alias if alias == "ha" => return Ok(Self::HighlyAvailable),
            alias if alias == "sno" => return Ok(Self::SingleReplica),
            name => name,
        };
        let named =
            Self::ALL.into_iter().find(|topology| topology.to_string().to_lowercase() == name);
        named.ok_or_else(|| {
            format!("must be a topology: {}, or the alias ha or sno", join(Self::ALL, ", "))
        })
    }
}

impl<'de> Deserialize<'de> for Topology {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
    }
}

impl fmt::Display for Topology {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Debug::fmt(self, f)
    }
}
