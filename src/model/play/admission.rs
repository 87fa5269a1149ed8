//! Why the API server may refuse to create a pod.

use super::{Stage, State, Status};
use crate::model::inventory::{Hindrance, Webhook};
use crate::model::member::Change;
use crate::model::scenario::{QuotaLimit, Revision, Scenario};

pub enum Denial<'s> {
    Hindered(&'s Hindrance),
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
    pub fn denial(&self, state: &State, template: usize) -> Option<Denial<'_>> {
        let own = &self.templates[template];
        let workload = self.workloads[own.workload];
        let is_further_revision = matches!(workload, Change::Rolled { new, .. } if new == template);
        let mut hindrance = own.version.hindrance();
        if is_further_revision {
            hindrance = hindrance.or(own.spec().rollout_hindrance.as_ref());
        }
        if let Some(hindrance) = hindrance
            && workload.both().map(|it| state.owned(it)).sum::<u32>() >= hindrance.spares
        {
            return Some(Denial::Hindered(hindrance));
        }
        // An install creates the first pods before the webhook is registered.
        let is_registered = state.stage != Stage::Installing && workload.before().is_some();
        if let Some(webhook) = own.spec().own_webhook
            && is_registered
            && workload.both().all(|it| state.serving(it) == 0)
        {
            return Some(Denial::OwnWebhook(webhook));
        }
        for limit in self.quotas_in_force(state) {
            if limit.refuses.contains(&template) {
                return Some(Denial::QuotaNeedsValue(limit));
            }
            let (cost, used) = (limit.costs[template], self.used(state, limit));
            if cost > 0 && used.saturating_add(cost) > limit.key.hard {
                return Some(Denial::QuotaExceeded { limit, used });
            }
        }
        None
    }

    pub(super) fn quotas_admit_all(&self, state: &State) -> bool {
        self.quotas_in_force(state).all(|limit| {
            let missing = limit.costs.iter().enumerate().map(|(template, cost)| {
                cost.saturating_mul(self.missing_pods(state, template).into())
            });
            missing.fold(self.used(state, limit), u64::saturating_add) <= limit.key.hard
        })
    }

    fn quotas_in_force(&self, state: &State) -> impl Iterator<Item = &QuotaLimit<'a>> {
        let revision = if state.stage == Stage::Changing { Revision::New } else { Revision::Old };
        self.quotas.iter().filter(move |limit| limit.revision == revision)
    }

    /// A quota counts a pod until it is gone, or until its grace period has passed on a lost node.
    fn used(&self, state: &State, limit: &QuotaLimit) -> u64 {
        let mut used = limit.used_elsewhere;
        for (template, cost) in limit.costs.iter().enumerate() {
            let mut pods = u64::from(state.sets[template].pending);
            for group in &state.groups {
                let here = group.host.pods[template];
                let counted =
                    if group.host.status == Status::Down { here.active() } else { here.present() };
                pods += u64::from(counted) * u64::from(group.count);
            }
            used = used.saturating_add(cost.saturating_mul(pods));
        }
        used
    }
}
