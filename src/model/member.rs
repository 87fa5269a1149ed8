//! A workload's part in an experiment: what is installed, and what is applied over it.

use super::Release;
use super::inventory::{AdmissionError, Owner, Workload};
use crate::kube::Resources;

/// One workload as one release has it.
#[derive(Clone, Copy)]
pub struct WorkloadVersion<'a> {
    pub release: &'a Release<'a>,
    /// In the release's inventory.
    pub index: usize,
    pub replicas: u32,
    /// Whether Helm deletes the workload and creates it again, as it does a hook.
    pub is_recreated: bool,
}

/// What happens to a workload when the change is applied. `T` says what its pods are like.
#[derive(Clone, Copy, Debug)]
pub enum WorkloadChange<T> {
    Stays(T),
    Removed(T),
    Added(T),
    /// The pod template is the same, so only the number of pods may change.
    Scaled {
        old: T,
        new: T,
    },
    Rolled {
        old: T,
        new: T,
    },
}

pub type Member<'a> = WorkloadChange<WorkloadVersion<'a>>;

impl<'a> WorkloadVersion<'a> {
    pub fn of(release: &'a Release<'a>, index: usize) -> Self {
        Self { release, index, replicas: release.replicas(index), is_recreated: false }
    }

    pub fn workload(self) -> &'a Workload<'a> {
        &self.release.inventory.workloads[self.index]
    }

    pub fn admission_error(self) -> Option<&'a AdmissionError> {
        self.release.admission_error(self.index)
    }

    pub fn is_live(self) -> bool {
        self.release.is_live(self.index)
    }
}

impl<T: Copy> WorkloadChange<T> {
    pub fn before(self) -> Option<T> {
        match self {
            Self::Stays(old) | Self::Removed(old) => Some(old),
            Self::Scaled { old, .. } | Self::Rolled { old, .. } => Some(old),
            Self::Added(_) => None,
        }
    }

    /// What the change brings, if it brings anything.
    pub fn incoming(self) -> Option<T> {
        match self {
            Self::Added(new) | Self::Scaled { new, .. } | Self::Rolled { new, .. } => Some(new),
            Self::Stays(_) | Self::Removed(_) => None,
        }
    }

    pub fn latest(self) -> T {
        match self {
            Self::Stays(it) | Self::Removed(it) | Self::Added(it) => it,
            Self::Scaled { new, .. } | Self::Rolled { new, .. } => new,
        }
    }

    pub fn both(self) -> impl Iterator<Item = T> {
        self.before().into_iter().chain(self.incoming())
    }

    pub fn map<U>(self, mut convert: impl FnMut(T) -> U) -> WorkloadChange<U> {
        match self {
            Self::Stays(it) => WorkloadChange::Stays(convert(it)),
            Self::Removed(it) => WorkloadChange::Removed(convert(it)),
            Self::Added(it) => WorkloadChange::Added(convert(it)),
            Self::Scaled { old, new } => {
                WorkloadChange::Scaled { old: convert(old), new: convert(new) }
            }
            Self::Rolled { old, new } => {
                WorkloadChange::Rolled { old: convert(old), new: convert(new) }
            }
        }
    }
}

impl Member<'_> {
    pub fn owner(self) -> Owner {
        self.latest().workload().as_owner()
    }

    /// Whether its pods have their nodes and stay as they are, so that they need not be simulated.
    pub fn is_fixed(self) -> bool {
        match self {
            Self::Stays(version) => version.is_live() || self.is_daemon_set(),
            Self::Scaled { .. } => self.is_daemon_set(),
            _ => false,
        }
    }

    pub fn is_daemon_set(self) -> bool {
        self.latest().workload().is_daemon_set()
    }

    /// The most pods that it has at once, leaving out those that are shutting down.
    pub fn most_pods(self) -> u32 {
        let most = self.both().map(|version| version.replicas).max().unwrap_or(0);
        match self {
            Self::Rolled { new, .. } => {
                most.max(new.replicas.saturating_add(new.workload().update.surge(new.replicas)))
            }
            _ => most,
        }
    }

    /// The most that its pods request at once. A DaemonSet never has more than two on a node.
    pub fn demand(self) -> Resources {
        let mut largest = Resources::default();
        for version in self.both() {
            largest.raise_to(&version.workload().pod_resources.requests);
        }
        let mut demand = Resources::default();
        demand.add_times(&largest, if self.is_daemon_set() { 2 } else { self.most_pods() });
        demand
    }
}
