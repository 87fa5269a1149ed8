//! Getting from one release to another when the direct step would stick.

use std::borrow::Cow;

use super::RollingStrategy;
use super::candidates::has_a_choice_of_strategy;
use super::step::{replicas_edit, strategy_edits};
use super::trial::{Trials, passes};
use super::wording::{flags_for, strategy_flags, with_how};
use crate::model::inventory::{Inventory, Owner, Workload};
use crate::model::{Question, Start};
use crate::review::inputs::ReleaseObjects;

/// Whether the objects as they are can be upgraded to the fixed ones.
#[derive(PartialEq)]
pub enum Reachable {
    Directly,
    /// In the way that these words describe.
    InSteps(String),
    No,
}

pub fn path_to(trials: &Trials, fixed: &ReleaseObjects, question: Question) -> Reachable {
    let Some(direct) = trials.upgrade(&trials.current, fixed) else { return Reachable::No };
    if passes(&direct[Question::Upgrade]) {
        return Reachable::Directly;
    }
    let way = Route { trials, from: &trials.current, to: fixed }.find(Question::Upgrade);
    let workload = trials.subject.workload;
    let by_hand = match question {
        // With its pods deleted it starts afresh, and a fresh install is what the trial confirmed.
        Question::Schedules if workload.is_stateful() => Some(
            "delete any pods that it has once this is applied, as a StatefulSet replaces none while one is Pending",
        ),
        Question::Drain if workload.volume_affinity.is_some() => Some(
            "first move one of any two volumes that are tied to one node, if it is installed already",
        ),
        _ => None,
    };
    way.or(by_hand.map(String::from)).map_or(Reachable::No, Reachable::InSteps)
}

/// For an upgrade that sticks, or that has an outage.
pub fn for_the_upgrade(trials: &Trials, question: Question) -> Option<String> {
    Route { trials, from: &trials.installed()?, to: &trials.current }.find(question)
}

struct Route<'r> {
    trials: &'r Trials<'r>,
    from: &'r ReleaseObjects<'r>,
    to: &'r ReleaseObjects<'r>,
}

/// A way that ends.
struct Way {
    words: String,
    keeps_serving: bool,
}

impl Route<'_> {
    /// Prefers a way on which some pod serves throughout.
    fn find(&self, question: Question) -> Option<String> {
        let (before, after) = (self.from.inventory(), self.to.inventory());
        let (old, new) =
            (named(&before, &self.trials.owner()), named(&after, &self.trials.owner())?);
        let mut with_an_outage = None;
        for way in self.other_strategies(new).chain(self.two_releases(old, new)) {
            if way.keeps_serving {
                return Some(way.words);
            }
            with_an_outage.get_or_insert(way.words);
        }
        // Only an upgrade that sticks is helped by a way that has an outage.
        if question == Question::Upgrade { with_an_outage } else { None }
    }

    fn other_strategies<'s>(&'s self, new: &'s Workload) -> impl Iterator<Item = Way> + 's {
        let strategies =
            if has_a_choice_of_strategy(new) { &RollingStrategy::LADDER[..] } else { &[] };
        strategies.iter().filter_map(move |&strategy| {
            let change = format!("for this one release, roll with {strategy}");
            let flags = flags_for(self.trials.context, new, &strategy_flags(new, strategy));
            let words = with_how(&change, flags.as_deref());
            self.way(words, &[self.from, &self.to.edited(&strategy_edits(new, strategy))])
        })
    }

    fn two_releases<'s>(
        &'s self,
        old: Option<&'s Workload>,
        new: &'s Workload,
    ) -> impl Iterator<Item = Way> + 's {
        let mut plans = Vec::new();
        if let Some(old) = old {
            if old.replicas != new.replicas && new.autoscaler.is_none() {
                let words = format!(
                    "first the new pod template with replicas: {}, and then replicas: {}",
                    old.replicas, new.replicas
                );
                plans.push((words, self.to.edited(&[replicas_edit(new, old.replicas)])));
                let words = format!(
                    "first replicas: {} with the old pod template, and then the new template",
                    new.replicas
                );
                plans.push((words, self.from.edited(&[replicas_edit(old, new.replicas)])));
            }
            if self.from.objects.len().max(self.to.objects.len()) > 1 {
                let words = format!("first the change to {} alone, and then the rest", new.id);
                plans.push((words, with(self.from, old, new)));
                let words = format!("first everything but the change to {}, and then that", new.id);
                plans.push((words, with(self.to, new, old)));
            }
        }
        plans.into_iter().filter_map(|(words, between)| {
            self.way(format!("make two releases: {words}"), &[self.from, &between, self.to])
        })
    }

    /// Confirms each step between the releases.
    fn way(&self, mut words: String, releases: &[&ReleaseObjects]) -> Option<Way> {
        let (mut keeps_serving, mut needs_late_retry) = (true, false);
        for step in releases.windows(2) {
            let verdicts = self.trials.upgrade(step[0], step[1])?;
            if !passes(&verdicts[Question::Upgrade]) {
                return None;
            }
            keeps_serving &= !verdicts[Question::UpgradeKeepsServing].can_fail();
            needs_late_retry |= verdicts[Question::Upgrade].needs_late_retry;
        }
        if !keeps_serving {
            words += "; no pod then serves for a moment";
        }
        if needs_late_retry {
            words += "; a new pod may wait five minutes for the scheduler's retry";
        }
        Some(Way { words, keeps_serving })
    }
}

fn named<'i>(inventory: &'i Inventory, owner: &Owner) -> Option<&'i Workload<'i>> {
    inventory.workloads.iter().find(|workload| workload.as_owner() == *owner)
}

/// A release with one workload's object swapped for its version in the other release.
fn with<'s>(
    side: &ReleaseObjects<'s>,
    leaving: &Workload,
    coming: &Workload,
) -> ReleaseObjects<'s> {
    let mut objects = side.objects.clone();
    objects.retain(|object| object.id != leaving.object.id);
    objects.push(Cow::Owned(coming.object.clone()));
    ReleaseObjects { objects, namespace: side.namespace, start: Start::Fresh }
}
