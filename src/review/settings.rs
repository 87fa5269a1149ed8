//! A workload's availability settings, in the short words of `preview`.

use crate::kube::{Placement, Update};
use crate::model::inventory::{Budget, Limit, Workload};
use crate::support::problem::join;

pub struct Settings {
    pub replicas: u32,
    pub budget: String,
    pub strategy: String,
    pub anti_affinity: &'static str,
}

impl Settings {
    pub(super) fn of(workload: &Workload, budgets: &[&Budget]) -> Self {
        let limit = |budget: &&Budget| match budget.limit {
            Limit::MaxUnavailable(most) => format!("max {most}"),
            Limit::MinAvailable(least) => format!("min {least}"),
            Limit::Unset => "min 100%".into(),
        };
        let has = |list| !workload.pod().at("affinity.podAntiAffinity").at(list).is_empty();
        Self {
            replicas: workload.replicas,
            budget: if budgets.is_empty() {
                "none".into()
            } else {
                join(budgets.iter().map(limit), ", ")
            },
            strategy: match workload.update {
                Update::Rolling { surge, unavailable } | Update::ByNode { surge, unavailable } => {
                    format!("+{surge} -{unavailable}")
                }
                other => other.to_string(),
            },
            anti_affinity: match (has(Placement::REQUIRED), has(Placement::PREFERRED)) {
                (true, _) => "required",
                (false, true) => "preferred",
                (false, false) => "none",
            },
        }
    }
}
