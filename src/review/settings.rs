//! A workload's availability settings, as `preview` lists them.

use crate::kube::availability::AntiAffinity;
use crate::kube::{Placement, Update};
use crate::model::inventory::{Limit, Pdb, Workload};

pub struct SettingsSummary {
    pub replicas: u32,
    /// Of each PDB that selects its pods.
    pub limits: Vec<Limit>,
    pub update: Update,
    pub anti_affinity: AntiAffinity,
}

impl SettingsSummary {
    pub(super) fn of(workload: &Workload, pdbs: &[&Pdb]) -> Self {
        let has = |list| !workload.pod().at("affinity.podAntiAffinity").at(list).is_empty();
        Self {
            replicas: workload.replicas,
            limits: pdbs.iter().map(|pdb| pdb.limit).collect(),
            update: workload.update,
            anti_affinity: match (has(Placement::REQUIRED), has(Placement::PREFERRED)) {
                (true, _) => AntiAffinity::Required,
                (false, true) => AntiAffinity::Preferred,
                (false, false) => AntiAffinity::None,
            },
        }
    }
}
