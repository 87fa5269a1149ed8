//! Trying the ways that an experiment can go, within a bound on the work.

use std::ops::ControlFlow;

use foldhash::fast::RandomState;
use indexmap::IndexSet;

use super::play::{Action, State};
use super::scenario::Scenario;

/// The first run is always played to its end, up to this much work, so that a plain failure is
/// found however little is left for a search.
const FIRST_RUN_WORK: u64 = 3_000_000;
/// A depth-first search keeps to one corner for long, so a few scattered runs come before it.
const SCATTERED_RUNS: u64 = 6;

/// The share of a job after which another as large may follow.
pub const HALF: u64 = 2;
/// The share of a search whose only use is a certain failure, should the wider one give up.
pub const AN_EIGHTH: u64 = 8;
pub const ALL_OF_IT: u64 = 1;

/// Work that may still be done. It counts pod tallies and not time, so verdicts never depend on
/// the machine.
#[derive(Clone, Copy, Debug)]
pub struct Allowance(pub u64);

impl Allowance {
    /// Returns false once it is used up.
    fn spend(&mut self, state: &State) -> bool {
        let work = (state.groups.len() + 2) * (state.sets.len() + 2);
        self.0 = self.0.saturating_sub(work as u64);
        self.0 > 0
    }

    /// Lends a share to a job, and takes back what the job leaves.
    pub fn lend<T>(&mut self, one_part_in: u64, job: impl FnOnce(&mut Self) -> T) -> T {
        let mut share = Self(self.0 / one_part_in);
        self.0 -= share.0;
        let result = job(&mut share);
        self.0 += share.0;
        result
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum SearchMode {
    /// The fit proof holds, so all runs end alike.
    OneRun,
    EveryRun,
}

#[derive(Clone)]
pub struct SearchRun {
    pub start: State,
    pub steps: Vec<RunStep>,
}

#[derive(Clone)]
pub struct RunStep {
    pub action: Action,
    /// The state after the action.
    pub state: State,
}

impl SearchRun {
    pub fn end(&self) -> &State {
        self.steps.last().map_or(&self.start, |step| &step.state)
    }

    /// The state before a step.
    pub fn before(&self, step: usize) -> &State {
        step.checked_sub(1).map_or(&self.start, |earlier| &self.steps[earlier].state)
    }
}

/// Is called with each state in which a run ends, and can ask for that run. It breaks when no further
/// run could change its mind.
pub type Observer<'o> = dyn FnMut(&State, &dyn Fn() -> SearchRun) -> ControlFlow<()> + 'o;

pub struct Search<'s> {
    pub scenario: &'s Scenario<'s>,
    pub starts: &'s [State],
    /// What can happen in a state. Nothing means that the run has ended.
    pub actions: &'s dyn Fn(&State) -> Vec<Action>,
}

impl Search<'_> {
    /// Returns whether the observer saw all that it needed to.
    pub fn run(&self, mode: SearchMode, allowance: &mut Allowance, observe: &mut Observer) -> bool {
        let Some(first) = self.play(&mut |_| 0, &mut Allowance(FIRST_RUN_WORK)) else {
            return false;
        };
        if observe(first.end(), &|| first.clone()).is_break() || mode == SearchMode::OneRun {
            return true;
        }
        for seed in 0..SCATTERED_RUNS {
            let mut random = fastrand::Rng::with_seed(seed);
            // The last choice is the fullest node, so the first of these runs packs the pods.
            let mut choose = |count: usize| {
                if seed == 0 { count - 1 } else { random.u64(..count as u64) as usize }
            };
            let Some(run) = self.play(&mut choose, allowance) else { return false };
            if observe(run.end(), &|| run.clone()).is_break() {
                return true;
            }
        }
        self.explore(allowance, observe)
    }

    /// Plays one run. `choose` picks one of so many choices.
    fn play(
        &self,
        choose: &mut dyn FnMut(usize) -> usize,
        allowance: &mut Allowance,
    ) -> Option<SearchRun> {
        let start = self.starts.get(choose(self.starts.len().max(1)))?;
        let mut run = SearchRun { start: start.clone(), steps: Vec::new() };
        while allowance.spend(run.end()) {
            let mut actions = (self.actions)(run.end());
            if actions.is_empty() {
                return Some(run);
            }
            let action = actions.swap_remove(choose(actions.len()));
            run.steps.push(RunStep { state: self.scenario.after(run.end(), &action), action });
        }
        None
    }

    /// Visits every state that can be reached, each once. Returns false if the work ran out first.
    pub fn explore(&self, allowance: &mut Allowance, observe: &mut Observer) -> bool {
        let mut seen: IndexSet<State, RandomState> = self.starts.iter().cloned().collect();
        // For each state that was seen, the state before it and the action between the two.
        let mut reached_by: Vec<Option<(usize, Action)>> = vec![None; seen.len()];
        let mut unvisited = Vec::from_iter((0..seen.len()).rev());
        while let Some(current) = unvisited.pop() {
            if !allowance.spend(&seen[current]) {
                return false;
            }
            let actions = (self.actions)(&seen[current]);
            if actions.is_empty()
                && observe(&seen[current], &|| run_to(current, &seen, &reached_by)).is_break()
            {
                return true;
            }
            for action in actions.into_iter().rev() {
                let next = self.scenario.after(&seen[current], &action);
                allowance.spend(&next);
                if seen.insert(next) {
                    unvisited.push(reached_by.len());
                    reached_by.push(Some((current, action)));
                }
            }
        }
        true
    }
}

fn run_to(
    end: usize,
    seen: &IndexSet<State, RandomState>,
    reached_by: &[Option<(usize, Action)>],
) -> SearchRun {
    let (mut steps, mut current) = (Vec::new(), end);
    while let Some((before, action)) = &reached_by[current] {
        steps.push(RunStep { action: action.clone(), state: seen[current].clone() });
        current = *before;
    }
    steps.reverse();
    SearchRun { start: seen[current].clone(), steps }
}
