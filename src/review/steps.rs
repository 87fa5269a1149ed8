//! The steps of a Helm install or upgrade, and what exists on the cluster at each.
//!
//! An install first creates what is in `crds/`. Helm then asks the server about the kinds of the
//! release, runs the hooks before it, applies it, and runs the hooks after it.

use indexmap::IndexMap;

use super::Finding;
use super::preflight::{Blocker, Preflight, Stops};
use crate::kube::{HookEvent, Object};
use crate::model::Disturbance;

/// One object, at the moment when Helm builds it.
#[derive(Clone, Copy)]
pub struct HelmStep<'s> {
    pub object: &'s Object,
    /// `None` for an object of the release itself.
    pub event: Option<HookEvent>,
}

impl<'s> Preflight<'s> {
    /// Each hook, with each event that it runs on. The upgrade's come first, since if there is one,
    /// that is what was asked about.
    pub fn hook_steps(&self) -> Vec<HelmStep<'s>> {
        let mut events = Vec::from_iter(HookEvent::ALL.into_iter().rev());
        events.retain(|event| self.installed.is_some() || !event.is_of_an_upgrade());
        let mut steps = Vec::new();
        for object in self.set.objects().iter().filter(|it| !it.is_from_cluster && it.is_hook()) {
            let own = events.iter().filter(|it| object.is_hook_on(**it));
            steps.extend(own.map(|event| HelmStep { object, event: Some(*event) }));
        }
        steps
    }

    /// What is there of this release and the one before it, each object in its latest form.
    pub fn existing_at(&self, HelmStep { object, event }: HelmStep) -> Vec<&'s Object> {
        let is_upgrade = event.map_or(self.installed.is_some(), HookEvent::is_of_an_upgrade);
        let is_after_the_release =
            matches!(event, Some(HookEvent::PostInstall | HookEvent::PostUpgrade));
        let first_event = if is_upgrade { HookEvent::PreUpgrade } else { HookEvent::PreInstall };
        let is_created = |it: &&Object| match event {
            _ if it.is_from_crds_folder() => !is_upgrade,
            Some(event) if it.is_hook_on(event) && it.hook_order() < object.hook_order() => true,
            _ => {
                is_after_the_release
                    && (!it.is_hook() || (it.is_hook_on(first_event) && it.stays_installed()))
            }
        };
        let installed = match &self.installed {
            Some((old, _)) if is_upgrade => old.objects(),
            _ => &[],
        };
        let all = installed
            .iter()
            .filter(|it| it.stays_installed())
            .chain(self.set.objects().iter().filter(is_created));
        IndexMap::<_, _>::from_iter(all.map(|it| (self.set.as_applied(&it.id), it)))
            .into_values()
            .collect()
    }

    /// Whether an upgrade starts from a cluster that was read without any object of this kind, so
    /// that one may well be there.
    pub fn is_unread(&self, HelmStep { event, .. }: HelmStep, kind: &str) -> bool {
        event.is_none_or(HookEvent::is_of_an_upgrade)
            && self.installed.is_some_and(|(old, _)| {
                old.is_a_cluster() && old.objects().iter().all(|it| it.id.kind != kind)
            })
    }

    /// A fault stops the release if it comes before the objects are applied.
    pub fn blocker(&self, HelmStep { event, .. }: HelmStep, finding: Finding) -> Blocker {
        let stops = match event {
            Some(HookEvent::PostInstall | HookEvent::PostUpgrade) => Stops::Nothing,
            Some(HookEvent::PreUpgrade) => Stops::Release(Disturbance::Upgrade),
            None if self.installed.is_some() => Stops::Release(Disturbance::Upgrade),
            Some(HookEvent::PreInstall) | None => Stops::Release(Disturbance::Install),
        };
        let cause = event.map_or(finding.cause.clone(), |it| finding.cause.replace(it.name(), ""));
        Blocker { finding: Finding { cause, ..finding }, stops }
    }
}

impl HelmStep<'_> {
    /// As in `this pre-install hook`.
    pub fn subject(self) -> String {
        self.event.map_or("it".into(), |event| format!("this {} hook", event.name()))
    }
}
