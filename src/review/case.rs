//! What is reviewed: a release as it will ship, the release that it replaces, and where it runs.

use std::path::PathBuf;
use std::sync::Arc;

use super::{Omission, Policy, Switched};
use crate::kube::topology::NamedCluster;
use crate::kube::{Id, ObjectSet};
use crate::support::origin::Origin;
use crate::support::problem::Problem;
use crate::yaml::Path;

pub struct Case {
    /// What a diff calls it, such as a bundle's or a file's name.
    pub name: String,
    pub new: Side,
    pub old: OldSide,
    /// What is judged, but is kept out of a diff.
    pub hidden: Vec<Omission>,
    /// What its generated file would hold, if it has one.
    pub golden: Option<GoldenFile>,
    /// Set where the old side is a generated file on disk that is not what it should be.
    pub stale: Option<StaleFile>,
    /// In a sweep, what comes of each switch that does something.
    pub switched: Vec<Switched>,
}

pub enum OldSide {
    /// None was asked for, or the release is new.
    None,
    Built(Side),
    Failed(Problem),
}

/// One release, with the clusters and the waivers that its own project gives it.
#[derive(Clone)]
pub struct Side {
    pub set: Arc<ObjectSet>,
    pub upgrade_render: UpgradeRender,
    pub clusters: Clusters,
    pub policy: Policy,
    pub unused_values: Vec<UnusedValue>,
}

/// A key of the user's values that the chart does not read.
#[derive(Clone)]
pub struct UnusedValue {
    pub key: Path,
    pub origin: Origin,
    /// The key of the chart's that may have been meant.
    pub nearest: Option<Path>,
}

/// A Helm chart can render other objects for `helm upgrade` than for `helm install`.
#[derive(Clone)]
pub enum UpgradeRender {
    Same,
    Differs(Arc<ObjectSet>),
    /// Helm refused, as it does where a chart must look a password up.
    Failed,
}

#[derive(Clone)]
pub enum Clusters {
    /// It is installed on each of these, so a fault on any of them counts.
    Each(Vec<NamedCluster>),
    /// It is installed on some of these, so only a fault on all of them counts.
    AnyOf(Vec<NamedCluster>),
    /// The Nodes among its objects are the cluster. With none, the default topologies are tried.
    Unnamed { default_topologies: Vec<NamedCluster> },
}

pub struct GoldenFile {
    pub set: Arc<ObjectSet>,
    pub ignored_values: Vec<IgnoredValue>,
}

/// A field that holds text from a values file which git ignores.
pub struct IgnoredValue {
    pub object: Id,
    pub field: Path,
    /// Where the value is written.
    pub origin: Origin,
}

pub struct StaleFile {
    pub path: PathBuf,
    pub reason: Staleness,
    /// Whether someone else wrote it, so that `generate` needs `--force`.
    pub needs_force: bool,
}

pub enum Staleness {
    Missing,
    BundleIsGone,
    /// It is at a `path` that only the base names, so `generate` does not know of it.
    PathIsGone,
    Unreadable(Problem),
    LineEndsDiffer,
    TextDiffers,
    ObjectsDiffer,
}

impl Case {
    pub fn new(name: impl Into<String>, new: Side, old: OldSide) -> Self {
        Self {
            name: name.into(),
            new,
            old,
            hidden: Vec::new(),
            golden: None,
            stale: None,
            switched: Vec::new(),
        }
    }

    /// A bundle or a file that is gone. It shows in a diff, and has nothing to judge.
    pub fn removed(name: impl Into<String>, old: Side) -> Self {
        let nothing = old.set.with_objects(Vec::new());
        let new = Side::new(nothing, Clusters::Each(Vec::new()), old.policy.clone());
        Self::new(name, new, OldSide::Built(old))
    }

    pub fn old_side(&self) -> Option<&Side> {
        match &self.old {
            OldSide::Built(side) => Some(side),
            OldSide::None | OldSide::Failed(_) => None,
        }
    }
}

impl Side {
    pub fn new(set: impl Into<Arc<ObjectSet>>, clusters: Clusters, policy: Policy) -> Self {
        Self {
            set: set.into(),
            upgrade_render: UpgradeRender::Same,
            clusters,
            policy,
            unused_values: Vec::new(),
        }
    }

    /// The objects that are applied when this release comes as an upgrade.
    pub fn as_upgrade(&self) -> &ObjectSet {
        match &self.upgrade_render {
            UpgradeRender::Differs(set) => set,
            UpgradeRender::Same | UpgradeRender::Failed => &self.set,
        }
    }
}

impl Clusters {
    /// Each of the clusters that are named, or the default topologies if none is.
    pub fn named_or(named: Vec<NamedCluster>, default_topologies: &[NamedCluster]) -> Self {
        if named.is_empty() {
            Self::Unnamed { default_topologies: default_topologies.to_vec() }
        } else {
            Self::Each(named)
        }
    }

    /// How many analyses a side gets on them.
    pub fn analyses(&self) -> usize {
        match self {
            Self::Each(clusters) => clusters.len(),
            Self::AnyOf(_) | Self::Unnamed { .. } => 1,
        }
    }
}
