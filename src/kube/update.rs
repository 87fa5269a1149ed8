//! How a change to the pod template reaches the pods.

use std::fmt;

use super::Amount;
use crate::yaml::Node;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Update {
    Rolling {
        surge: Amount,
        unavailable: Amount,
    },
    Recreate,
    /// A StatefulSet deletes pods from the highest ordinal down, and never surges.
    ByOrdinal {
        management: PodManagement,
        unavailable: Amount,
    },
    /// A DaemonSet replaces its pods node by node, and never both surges and stops first.
    ByNode {
        surge: Amount,
        unavailable: Amount,
    },
    Manual(ManualUpdate),
}

/// A StatefulSet's `podManagementPolicy`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum PodManagement {
    OrderedReady,
    Parallel,
}

/// Why a person, or a controller that is not modelled, decides when pods are replaced.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ManualUpdate {
    Paused,
    OnDelete,
    Partition,
    OwnController,
}

/// The pods that a rolling update may add and take away.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RollingLimits {
    pub surge: u32,
    pub unavailable: u32,
}

impl Update {
    pub fn of_deployment(spec: &Node) -> Self {
        let amount = |key| {
            Amount::of(spec.at("strategy.rollingUpdate").at(key)).unwrap_or(Amount::Percent(25))
        };
        if spec.at("paused").is_true() {
            Self::Manual(ManualUpdate::Paused)
        } else if spec.at("strategy.type").text() == "Recreate" {
            Self::Recreate
        } else {
            Self::Rolling { surge: amount("maxSurge"), unavailable: amount("maxUnavailable") }
        }
    }

    pub fn of_stateful_set(spec: &Node) -> Self {
        let rolling = spec.at("updateStrategy.rollingUpdate");
        if spec.at("updateStrategy.type").text() == "OnDelete" {
            return Self::Manual(ManualUpdate::OnDelete);
        }
        if rolling.at("partition").as_int() > Some(0) {
            return Self::Manual(ManualUpdate::Partition);
        }
        let management = match spec.at("podManagementPolicy").text() {
            "Parallel" => PodManagement::Parallel,
            _ => PodManagement::OrderedReady,
        };
        let unavailable = Amount::of(rolling.at("maxUnavailable")).unwrap_or(Amount::Count(1));
        Self::ByOrdinal { management, unavailable }
    }

    pub fn of_daemon_set(spec: &Node) -> Self {
        let amount = |key| Amount::of(spec.at("updateStrategy.rollingUpdate").at(key));
        if spec.at("updateStrategy.type").text() == "OnDelete" {
            return Self::Manual(ManualUpdate::OnDelete);
        }
        let surge = amount("maxSurge").unwrap_or(Amount::Count(0));
        Self::ByNode { surge, unavailable: amount("maxUnavailable").unwrap_or(Amount::Count(1)) }
    }

    /// The limits as their controller rounds them. Only a Deployment rounds `maxUnavailable` down.
    pub fn limits(self, replicas: u32) -> Option<RollingLimits> {
        let (surge, unavailable) = match self {
            Self::Rolling { surge, unavailable } => {
                (surge.rounded_up(replicas), unavailable.rounded_down(replicas))
            }
            Self::ByNode { surge, unavailable } => {
                (surge.rounded_up(replicas), unavailable.rounded_up(replicas))
            }
            _ => return None,
        };
        let unavailable = if surge == 0 { unavailable.max(1) } else { unavailable };
        // A DaemonSet's limits also pay for its pods on nodes that are down, so more than all can help.
        let most = if matches!(self, Self::ByNode { .. }) { u32::MAX } else { replicas };
        Some(RollingLimits { surge: surge.min(most), unavailable: unavailable.min(most) })
    }

    pub fn surge(self, replicas: u32) -> u32 {
        self.limits(replicas).map_or(0, |limits| limits.surge)
    }
}

impl fmt::Display for Update {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Rolling { surge, unavailable } | Self::ByNode { surge, unavailable } => {
                write!(f, "maxSurge {surge}, maxUnavailable {unavailable}")
            }
            Self::Recreate => f.write_str("Recreate"),
            Self::ByOrdinal { unavailable: Amount::Count(1), .. } => {
                f.write_str("one pod at a time")
            }
            Self::ByOrdinal { unavailable, .. } => write!(f, "maxUnavailable {unavailable}"),
            Self::Manual(_) => f.write_str("manual"),
        }
    }
}

impl fmt::Display for ManualUpdate {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Paused => "it is paused",
            Self::OnDelete => "its update strategy is OnDelete",
            Self::Partition => "its update has a partition",
            Self::OwnController => "its own controller decides how pods are replaced",
        })
    }
}
