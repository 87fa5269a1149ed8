//! The five experiments, each a search through every way that it can go.

use std::cell::OnceCell;

use super::search::Search;
use super::state::{Host, State, Status};
use super::world::{NEW, OLD, World};
use super::{Assessment, Outcome, Question, Verdict};
use crate::manifest::Update;

/// Keeps sums of pods far from overflowing. No search gets near it within its bound.
const MAX_REPLICAS: u32 = 1_000_000;

/// How installing can end: the search, and the placements in which every replica runs.
type Install = (Search, Vec<State>);

pub struct Lab<'w> {
    world: &'w World<'w>,
    /// Whether placement is proved not to matter, with every node and with one lost.
    has_room: bool,
    pub has_spare_node: bool,
    /// Of every run, and of one.
    installs: [OnceCell<Install>; 2],
}

impl<'w> Lab<'w> {
    pub fn new(world: &'w World<'w>) -> Self {
        Self {
            world,
            has_room: world.has_room(0),
            has_spare_node: world.has_room(1),
            installs: Default::default(),
        }
    }

    pub fn install_and_roll(&self) -> Assessment {
        let world = self.world;
        let mut assessment = Assessment::default();
        assessment.eligible_nodes = world.eligible_nodes();
        assessment[Question::Schedules] = self.install(self.has_room).0.outcome(world);
        if assessment[Question::Schedules].verdict != Verdict::No
            && !matches!(world.update, Update::Manual(_))
        {
            (assessment[Question::Rollout], assessment[Question::KeepsServing]) = self.rollout();
            if world.replicas() > 0 && assessment.eligible_nodes >= 2 {
                assessment[Question::NodeDown] = self.rollout_with_a_node_down();
            }
        }
        assessment
    }

    fn install(&self, one_run: bool) -> &Install {
        self.installs[usize::from(one_run)].get_or_init(|| {
            let mut search = Search::new(one_run);
            if self.world.kinds.iter().any(|kind| kind.replicas > MAX_REPLICAS) {
                search.give_up();
            }
            let mut placements = search.settle(self.world, vec![State::fresh(self.world)]);
            placements.retain(|state| {
                let complete = state.ready(OLD) == self.world.replicas();
                search.end(state, complete);
                complete
            });
            (search, placements)
        })
    }

    /// A search that starts from every placement. If not all were found, it counts as bounded too.
    fn after_install(&self, one_run: bool, run: impl FnOnce(&mut Search, &[State])) -> Search {
        let (install, placements) = self.install(one_run);
        let mut search = Search::new(one_run);
        run(&mut search, placements);
        search.work = search.work.max(install.work);
        search
    }

    fn rollout(&self) -> (Outcome, Outcome) {
        let world = self.world;
        let mut outage = None;
        let search = self.after_install(self.has_room, |search, placements| {
            search.explore(placements.to_vec(), |search, state| {
                if state.ready(OLD) + state.ready(NEW) == 0 {
                    outage.get_or_insert_with(|| state.clone());
                }
                let next = world.next_states(state, true);
                if next.is_empty() {
                    search
                        .end(state, state.ready(NEW) == world.replicas() && state.owned(OLD) == 0);
                }
                next
            });
        });
        let finishes = search.outcome(world);
        if finishes.verdict == Verdict::No || world.replicas() == 0 {
            return (finishes, Outcome::default());
        }
        // Whether every pod goes at once follows from the strategy alone, so one outage means all.
        (finishes, search.outcome_given(world, outage))
    }

    fn rollout_with_a_node_down(&self) -> Outcome {
        let world = self.world;
        let one_run = self.has_spare_node && world.kinds.iter().all(|kind| !kind.tolerates_outage);
        // Its pods are deleted, and stay Terminating for want of a kubelet.
        let fail = |node: &mut Host| {
            node.status = Status::Down;
            node.pods
                .iter_mut()
                .for_each(|pods| pods.terminating = std::mem::take(&mut pods.running));
        };
        let search = self.after_install(one_run, |search, placements| {
            for placement in placements {
                for victim in placement.groups_where(|node| node.pods[OLD].running > 0) {
                    if search.is_decided() || (one_run && search.work > 0) {
                        return;
                    }
                    let recovered = search.settle(world, vec![placement.with_node(victim, fail)]);
                    search.explore(recovered, |search, state| {
                        let next = world.next_states(state, true);
                        if next.is_empty() {
                            search
                                .end(state, state.ready(NEW) > 0 && state.on_live_nodes(OLD) == 0);
                        }
                        next
                    });
                }
            }
        });
        search.outcome(world)
    }

    /// Drains every node in turn, in any order, as `kubectl drain` and then `uncordon` do.
    pub fn drain(&self) -> Outcome {
        let world = self.world;
        if world.budgets.is_empty() || world.replicas() == 0 {
            return Verdict::Yes.into();
        }
        let one_run = self.has_spare_node;
        let cordon = |node: &mut Host| {
            node.status = Status::Cordoned;
            node.pods.iter_mut().for_each(|pods| pods.listed = std::mem::take(&mut pods.running));
        };
        let is_left = |node: &Host| {
            node.status == Status::Up
                && world.classes[node.class].fits.iter().any(|fit| fit.allows())
        };
        let step = |search: &mut Search, state: &State| {
            let next = world.next_states(state, false);
            if !next.is_empty() {
                return next;
            }
            let blocked = state.sum(|node| node.pods.iter().map(|pods| pods.listed).sum()) > 0;
            let cordoned = state.groups_where(|node| node.status == Status::Cordoned).next();
            let pods_left = state.sum(|node| {
                u32::from(is_left(node) && node.pods.iter().any(|pods| pods.running > 0))
            }) > 0;
            match cordoned {
                Some(at) if !blocked && !one_run => {
                    vec![state.with_node(at, |node| node.status = Status::Drained)]
                }
                None if pods_left => {
                    let candidates = state.groups_where(|node| {
                        is_left(node) && (!one_run || node.pods[OLD].running > 0)
                    });
                    candidates.map(|at| state.with_node(at, cordon)).collect()
                }
                _ => {
                    search.end(state, !blocked);
                    Vec::new()
                }
            }
        };
        self.after_install(one_run, |search, placements| search.explore(placements.to_vec(), step))
            .outcome(world)
    }
}

#[cfg(test)]
mod tests;
