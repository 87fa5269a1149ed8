//! What a rule can find before the model runs. Such a fault can stop pods or the whole release, so the
//! model has to know of it.

use super::Finding;
use crate::kube::pairing::Pairing;
use crate::kube::{HookEvent, Object, ObjectSet};
use crate::model::{Disturbance, Release};

pub struct Preflight<'s> {
    pub set: &'s ObjectSet,
    pub release: &'s Release<'s>,
    pub installed: Option<(&'s ObjectSet, &'s Release<'s>)>,
    pub pairings: &'s [Pairing<'s>],
}

pub struct Blocker {
    pub finding: Finding,
    pub stops: Stops,
}

#[derive(Clone, Copy)]
pub enum Stops {
    Nothing,
    /// The new pods of the workload at this index.
    PodsOf(usize),
    /// The install or the upgrade, before any object is applied.
    Release(Disturbance),
}

impl<'s> Preflight<'s> {
    /// Each hook, with each event that it runs on. The upgrade's come first, since if there is one,
    /// that is what was asked about.
    pub fn hook_runs(&self) -> Vec<(&'s Object, HookEvent)> {
        let mut events = Vec::from_iter(HookEvent::ALL.into_iter().rev());
        events.retain(|event| self.installed.is_some() || !event.is_of_an_upgrade());
        let mut runs = Vec::new();
        for hook in self.set.objects().iter().filter(|it| !it.is_from_cluster && it.is_hook()) {
            runs.extend(events.iter().filter(|it| hook.is_hook_on(**it)).map(|it| (hook, *it)));
        }
        runs
    }
}

impl Blocker {
    pub fn in_hook(event: HookEvent, finding: Finding) -> Self {
        let stops = match event {
            HookEvent::PreInstall => Stops::Release(Disturbance::Install),
            HookEvent::PreUpgrade => Stops::Release(Disturbance::Upgrade),
            _ => Stops::Nothing,
        };
        let cause = finding.cause.replace(event.name(), "");
        Self { finding: Finding { cause, ..finding }, stops }
    }
}
