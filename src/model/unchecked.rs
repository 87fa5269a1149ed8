//! What the model could not check, and the questions that each such reason leaves open.

use super::Disturbance;
use crate::kube::{Id, ManualUpdate};

/// Something that the model could not check. It can take back a pass, and never a failure.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum UncheckedReason {
    NoCluster,
    SearchBound,
    TooManyTied,
    /// A field or an object that can decide a verdict, in words.
    NotModelled(String),
    AffinityTargetMissing,
    /// Pods that a required constraint is about, and that the model does not place.
    UnplacedPods(Id),
    NamespaceMissing(String),
    /// A node label that assumed nodes cannot answer for.
    NodeLabel(String),
    /// A PVC that is not in the input, and the disturbances that would depend on its access mode.
    PvcMissing(String, Vec<Disturbance>),
    PdbPicksSinglePods(Id),
    PdbCountsOthers {
        pdb: Id,
        pods: Id,
    },
    /// A webhook configuration that is asked about each eviction.
    EvictionWebhook(Id),
    ManualUpdate(ManualUpdate),
    /// The cluster still runs pods of a template from before the installed one.
    RolloutUnderWay,
    NotRenderedAsUpgrade,
    /// The autoscaler may ask for more replicas than this number, which is all that fit.
    DrainAbove(u32),
    RehearsalBound,
    /// A pod of higher priority that a drain evicts may preempt these, whatever their PDB says.
    PreemptedInADrain,
    Invalid(Id),
    /// A kind that the user may not list on the cluster.
    Unlisted(&'static str),
}

impl UncheckedReason {
    /// Whether the model had all it needed, and stopped for the cost.
    pub fn is_giving_up(&self) -> bool {
        matches!(self, Self::SearchBound | Self::TooManyTied)
    }

    /// Whether a PDB that was not counted may keep pods ready through a drain.
    pub(super) fn may_hide_a_pdb(&self) -> bool {
        matches!(
            self,
            Self::PdbPicksSinglePods(_)
                | Self::PdbCountsOthers { .. }
                | Self::Unlisted("PodDisruptionBudget")
        )
    }

    pub(super) fn voids(&self, disturbance: Disturbance) -> bool {
        match self {
            Self::PdbPicksSinglePods(_)
            | Self::PdbCountsOthers { .. }
            | Self::DrainAbove(_)
            | Self::EvictionWebhook(_)
            | Self::Unlisted("PodDisruptionBudget") => disturbance == Disturbance::Drain,
            Self::NotRenderedAsUpgrade => disturbance == Disturbance::Upgrade,
            Self::PvcMissing(_, disturbances) => disturbances.contains(&disturbance),
            _ => true,
        }
    }
}
