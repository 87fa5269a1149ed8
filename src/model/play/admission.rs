//! Why the API server may refuse to create a pod.

use super::{NodeStatus, Stage, State};
use crate::model::inventory::{AdmissionError, Webhook};
use crate::model::member::WorkloadChange;
use crate::model::scenario::{Age, QuotaLimit, Scenario};

pub enum FailedAdmission<'s> {
    Admission(&'s AdmissionError),
    /// The pod does not say how much it takes of something that the quota limits.
    QuotaNeedsValue(&'s QuotaLimit<'s>),
    QuotaExceeded {
        limit: &'s QuotaLimit<'s>,
        used: u64,
    },
    /// No pod is left to answer the webhook that must admit this one.
    OwnWebhook(Webhook<'s>),
}

impl<'a> Scenario<'a> {
    pub fn creation_error(&self, state: &State, revision: usize) -> Option<FailedAdmission<'_>> {
        let own = &self.revisions[revision];
        let workload = self.workloads[own.workload];
        let is_further_revision =
            matches!(workload, WorkloadChange::Rolled { new, .. } if new == revision);
        let mut admission_error = own.version.admission_error();
        if is_further_revision {
            admission_error = admission_error.or(own.spec().rollout_admission_error.as_ref());
        }
        if let Some(admission_error) = admission_error
            && workload.both().map(|it| state.owned(it)).sum::<u32>() >= admission_error.spares
        {
            return Some(FailedAdmission::Admission(admission_error));
        }
        // An install creates the first pods before the webhook is registered.
        let is_registered = state.stage != Stage::Installing && workload.before().is_some();
        if let Some(webhook) = own.spec().own_webhook
            && is_registered
            && workload.both().all(|it| state.serving(it) == 0)
        {
            return Some(FailedAdmission::OwnWebhook(webhook));
        }
        for limit in self.quotas_in_force(state) {
            if limit.refuses.contains(&revision) {
                return Some(FailedAdmission::QuotaNeedsValue(limit));
            }
            let (cost, used) = (limit.costs[revision], self.used(state, limit));
            if cost > 0 && used.saturating_add(cost) > limit.key.hard {
                return Some(FailedAdmission::QuotaExceeded { limit, used });
            }
        }
        None
    }

    pub(super) fn quotas_admit_all(&self, state: &State) -> bool {
        self.quotas_in_force(state).all(|limit| {
            let missing = limit.costs.iter().enumerate().map(|(revision, cost)| {
                cost.saturating_mul(self.missing_pods(state, revision).into())
            });
            missing.fold(self.used(state, limit), u64::saturating_add) <= limit.key.hard
        })
    }

    fn quotas_in_force(&self, state: &State) -> impl Iterator<Item = &QuotaLimit<'a>> {
        let age = if state.stage == Stage::Changing { Age::New } else { Age::Old };
        self.quotas.iter().filter(move |limit| limit.age == age)
    }

    /// A quota counts a pod until it is gone, or until its grace period has passed on a lost node.
    fn used(&self, state: &State, limit: &QuotaLimit) -> u64 {
        let mut used = limit.used_elsewhere;
        for (revision, cost) in limit.costs.iter().enumerate() {
            let mut pods = u64::from(state.sets[revision].pending);
            for group in &state.groups {
                let here = group.host.pods[revision];
                let is_down = group.host.status == NodeStatus::Down;
                let counted = if is_down { here.active() } else { here.present() };
                pods += u64::from(counted) * u64::from(group.count);
            }
            used = used.saturating_add(cost.saturating_mul(pods));
        }
        used
    }
}
