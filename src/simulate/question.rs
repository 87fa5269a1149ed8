//! The questions that the model answers. Each asks whether one property holds through one
//! disturbance, and every list of questions is read from this table.

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Question {
    Schedules,
    Drain,
    Rollout,
    KeepsServing,
    NodeDown,
    Upgrade,
    UpgradeKeepsServing,
}

/// What happens to a workload in an experiment.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Disturbance {
    Install,
    Drain,
    Rollout,
    RolloutWithANodeDown,
    Upgrade,
}

/// One row of the table. It has the question's key in JSON, and its heading in a report.
struct Row(&'static str, &'static str, Disturbance);

impl Question {
    /// The questions about one release by itself.
    pub const ALL: [Self; 5] =
        [Self::Schedules, Self::Drain, Self::Rollout, Self::KeepsServing, Self::NodeDown];
    pub const ROLLOUTS: [Self; 3] = [Self::Rollout, Self::KeepsServing, Self::NodeDown];
    /// The questions about the step from one release to the next.
    pub const UPGRADES: [Self; 2] = [Self::Upgrade, Self::UpgradeKeepsServing];

    #[rustfmt::skip]
    fn row(self) -> Row {
        use Disturbance::*;
        match self {
            Self::Schedules => Row("schedules", "SCHEDULES", Install),
            Self::Drain => Row("drain", "DRAIN", Drain),
            Self::Rollout => Row("rollout", "ROLLOUT", Rollout),
            Self::KeepsServing => Row("rollout_keeps_serving", "SERVING", Rollout),
            Self::NodeDown => Row("rollout_node_down", "NODE DOWN", RolloutWithANodeDown),
            Self::Upgrade => Row("upgrade", "UPGRADE", Upgrade),
            Self::UpgradeKeepsServing => Row("upgrade_keeps_serving", "UPGRADE SERVING", Upgrade),
        }
    }

    pub fn key(self) -> &'static str {
        self.row().0
    }

    pub fn heading(self) -> &'static str {
        self.row().1
    }

    pub(crate) fn disturbance(self) -> Disturbance {
        self.row().2
    }
}
