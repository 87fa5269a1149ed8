//! The questions that the model answers. Each asks whether one property holds through one
//! disturbance, and every list of questions is read from this table.

use serde::Deserialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Question {
    Schedules,
    Drain,
    Rollout,
    KeepsServing,
    NodeDown,
    DrainKeepsServing,
    SurvivesNodeLoss,
    SurvivesZoneLoss,
    Upgrade,
    UpgradeKeepsServing,
}

/// What happens to a workload in an experiment.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Disturbance {
    Rollout,
    Drain,
    NodeLoss,
    ZoneLoss,
    Upgrade,
    #[serde(skip)]
    Install,
    #[serde(skip)]
    RolloutWithANodeDown,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Property {
    Ends,
    /// Some pod is ready throughout.
    Serves,
}

/// One row of the table, which starts with the question's key in JSON.
struct QuestionRow(&'static str, Disturbance, Property);

impl Question {
    /// Whether one release can be installed, drained and rolled out.
    pub const ALL: [Self; 5] =
        [Self::Schedules, Self::Drain, Self::Rollout, Self::KeepsServing, Self::NodeDown];
    pub const ROLLOUTS: [Self; 3] = [Self::Rollout, Self::KeepsServing, Self::NodeDown];
    /// Whether it is highly available, which many a workload is not meant to be.
    pub const AVAILABILITY: [Self; 3] =
        [Self::DrainKeepsServing, Self::SurvivesNodeLoss, Self::SurvivesZoneLoss];
    /// The questions about the step from one release to the next.
    pub const UPGRADES: [Self; 2] = [Self::Upgrade, Self::UpgradeKeepsServing];

    fn row(self) -> QuestionRow {
        use Disturbance::*;
        use Property::*;
        match self {
            Self::Schedules => QuestionRow("schedules", Install, Ends),
            Self::Drain => QuestionRow("drain", Drain, Ends),
            Self::Rollout => QuestionRow("rollout", Rollout, Ends),
            Self::KeepsServing => QuestionRow("rollout_keeps_serving", Rollout, Serves),
            Self::NodeDown => QuestionRow("rollout_node_down", RolloutWithANodeDown, Ends),
            Self::DrainKeepsServing => QuestionRow("drain_keeps_serving", Drain, Serves),
            Self::SurvivesNodeLoss => QuestionRow("survives_node_loss", NodeLoss, Serves),
            Self::SurvivesZoneLoss => QuestionRow("survives_zone_loss", ZoneLoss, Serves),
            Self::Upgrade => QuestionRow("upgrade", Upgrade, Ends),
            Self::UpgradeKeepsServing => QuestionRow("upgrade_keeps_serving", Upgrade, Serves),
        }
    }

    pub fn key(self) -> &'static str {
        self.row().0
    }

    pub(crate) fn disturbance(self) -> Disturbance {
        self.row().1
    }

    /// Every question about one release by itself.
    pub(crate) fn about_a_release() -> impl Iterator<Item = Self> {
        Self::ALL.into_iter().chain(Self::AVAILABILITY)
    }
}

impl Disturbance {
    /// Those through which the ready pods are counted.
    pub const COUNTED: [Self; 5] =
        [Self::Rollout, Self::Drain, Self::NodeLoss, Self::ZoneLoss, Self::Upgrade];

    pub fn name(self) -> &'static str {
        match self {
            Self::Install => "install",
            Self::Rollout => "rollout",
            Self::Drain => "drain",
            Self::NodeLoss => "node loss",
            Self::ZoneLoss => "zone loss",
            Self::Upgrade => "upgrade",
            Self::RolloutWithANodeDown => "rollout with a node down",
        }
    }

    pub fn question(self, property: Property) -> Option<Question> {
        let mut all = Question::about_a_release().chain(Question::UPGRADES);
        all.find(|it| (it.row().1, it.row().2) == (self, property))
    }
}
