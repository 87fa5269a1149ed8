//! The five experiments, each a search through every way that it can go.

use std::cell::OnceCell;
use std::collections::HashSet;

use super::scheduler::Refusal;
use super::state::{Host, State, Status};
use super::world::{NEW, OLD, World};
use super::{Assessment, Condition, Obstacle, Outcome, Question, Stall, Verdict};
use crate::manifest::Update;
use crate::topology::CORDON;

/// The bound on one search, in nodes copied: about a tenth of a second.
const MAX_WORK: usize = 600_000;
/// Keeps sums of pods far from overflowing. No search gets near it within its bound.
const MAX_REPLICAS: u32 = 1_000_000;

/// A depth-first search that remembers how its runs ended.
#[derive(Default)]
struct Search {
    /// Follow one run only, as all are known to end alike.
    one_run: bool,
    seen: HashSet<State, foldhash::fast::RandomState>,
    work: usize,
    passed: bool,
    failed: Option<State>,
}

impl Search {
    fn new(one_run: bool) -> Self {
        Self { one_run, ..Self::default() }
    }

    /// Calls `step` on each state that can be reached. It returns the states that follow.
    fn explore(
        &mut self,
        starts: Vec<State>,
        mut step: impl FnMut(&mut Self, &State) -> Vec<State>,
    ) {
        let mut stack = Vec::new();
        let mut found = starts;
        while self.work <= MAX_WORK {
            self.work += found.iter().map(|state| state.groups.len()).sum::<usize>();
            if self.one_run {
                stack.extend(found.into_iter().next());
            } else {
                stack.extend(
                    found.into_iter().rev().filter(|state| self.seen.insert(state.clone())),
                );
            }
            let Some(state) = stack.pop() else { return };
            found = step(self, &state);
        }
    }

    fn end(&mut self, state: &State, passed: bool) {
        self.passed |= passed;
        if !passed {
            self.failed.get_or_insert_with(|| state.clone());
        }
    }

    /// Once runs have ended both ways, no further one can change the verdict.
    fn is_decided(&self) -> bool {
        self.passed && self.failed.is_some()
    }

    fn outcome(&self, world: &World) -> Outcome {
        let bounded = self.work > MAX_WORK && !self.is_decided();
        let verdict = match &self.failed {
            Some(_) if self.passed || bounded => Verdict::Depends,
            Some(_) => Verdict::No,
            None if bounded => Verdict::Bounded,
            None if self.passed => Verdict::Yes,
            None => Verdict::NotApplicable,
        };
        let conditions = Vec::from_iter((verdict == Verdict::Depends).then_some(Condition::Luck));
        Outcome {
            verdict,
            stall: self.failed.as_ref().map(|state| stall(world, state)),
            conditions,
            bounded,
        }
    }
}

/// How installing can end: the search, and the placements in which every replica runs.
type Install = (Search, Vec<State>);

pub struct Lab<'w> {
    world: &'w World<'w>,
    /// Of every run, and of one.
    installs: [OnceCell<Install>; 2],
}

impl<'w> Lab<'w> {
    pub fn new(world: &'w World<'w>) -> Self {
        Self { world, installs: Default::default() }
    }

    pub fn install_and_roll(&self) -> Assessment {
        let world = self.world;
        let mut assessment = Assessment::default();
        assessment.eligible_nodes = world.eligible_nodes();
        assessment[Question::Schedules] = self.install(world.has_room(0)).0.outcome(world);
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
                search.work = MAX_WORK + 1;
            }
            let mut placements = self.settle(&mut search, vec![State::fresh(self.world)]);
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
        search.seen = HashSet::default();
        search
    }

    /// The states in which things come to rest, with no rollout under way.
    fn settle(&self, search: &mut Search, starts: Vec<State>) -> Vec<State> {
        let mut settled = Vec::new();
        search.explore(starts, |_, state| {
            let next = self.world.next_states(state, false);
            settled.extend(next.is_empty().then(|| state.clone()));
            next
        });
        search.seen = HashSet::default();
        settled
    }

    fn rollout(&self) -> (Outcome, Outcome) {
        let world = self.world;
        let mut outage = None;
        let mut search = self.after_install(world.has_room(0), |search, placements| {
            search.explore(placements.to_vec(), |search, state| {
                if state.ready(OLD) + state.ready(NEW) == 0 {
                    outage.get_or_insert_with(|| state.clone());
                }
                let next =
                    if search.is_decided() { Vec::new() } else { world.next_states(state, true) };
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
        search.passed &= outage.is_none();
        search.work *= usize::from(outage.is_none());
        search.failed = outage;
        (finishes, search.outcome(world))
    }

    fn rollout_with_a_node_down(&self) -> Outcome {
        let world = self.world;
        let one_run = world.has_room(1) && world.kinds.iter().all(|kind| !kind.tolerates_outage);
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
                    let mut recovery = Search { work: search.work, ..Search::new(one_run) };
                    let recovered =
                        self.settle(&mut recovery, vec![placement.with_node(victim, fail)]);
                    search.work = recovery.work;
                    search.explore(recovered, |search, state| {
                        let next = if search.is_decided() {
                            Vec::new()
                        } else {
                            world.next_states(state, true)
                        };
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
        let one_run = world.has_room(1);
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
            if search.is_decided() || !next.is_empty() {
                return if search.is_decided() { Vec::new() } else { next };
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

/// Puts names to a state.
fn stall(world: &World, state: &State) -> Stall {
    let mut unnamed: Vec<_> = world.classes.iter().map(|class| class.names.iter()).collect();
    let names: Vec<Vec<String>> = (state.groups.iter())
        .map(|group| {
            unnamed[group.node.class]
                .by_ref()
                .take(group.count as usize)
                .map(|name| name.to_string())
                .collect()
        })
        .collect();
    let waiting = [NEW, OLD]
        .into_iter()
        .chain(NEW + 1..world.kinds.len())
        .find(|&kind| state.waiting[kind].for_a_node > 0);
    let mut refusals: Vec<(Obstacle, Vec<String>)> = Vec::new();
    for (refusal, nodes) in
        waiting.into_iter().flat_map(|kind| world.refusals(state, kind)).zip(&names)
    {
        let obstacle = match refusal {
            None => continue,
            Some(Refusal::NotSelected) => Obstacle::NodeSelector,
            Some(Refusal::Status(Status::Down)) => Obstacle::Down,
            Some(Refusal::Status(_) | Refusal::Taint(CORDON)) => Obstacle::Cordoned,
            Some(Refusal::Taint(key)) => Obstacle::Taint(key.into()),
            Some(Refusal::MissingLabel(rule)) => Obstacle::MissingLabel(rule.about.clone()),
            Some(Refusal::Rule(rule)) => Obstacle::Rule(rule.kind, rule.about.clone()),
        };
        match refusals.iter_mut().find(|(known, _)| *known == obstacle) {
            Some((_, known)) => known.extend_from_slice(nodes),
            None => refusals.push((obstacle, nodes.clone())),
        }
    }
    refusals.iter_mut().for_each(|(_, nodes)| nodes.sort());
    let listed = (0..world.kinds.len()).find(|&kind| state.sum(|node| node.pods[kind].listed) > 0);
    let budgets = listed.into_iter().flat_map(|kind| world.refusing_budgets(state, kind));
    let out_of_use =
        state.groups_where(|node| matches!(node.status, Status::Cordoned | Status::Down)).next();
    Stall {
        replicas: world.replicas(),
        node: out_of_use.and_then(|at| names[at].first().cloned()),
        old_ready: state.ready(OLD),
        new_ready: state.ready(NEW),
        pending: waiting.map_or(0, |kind| state.waiting[kind].for_a_node),
        refusals,
        budgets: budgets.map(|(at, healthy)| (at, healthy, world.budgets[at].must_keep)).collect(),
    }
}
