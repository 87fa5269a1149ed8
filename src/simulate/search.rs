//! A bounded depth-first search through states, which remembers how its runs ended.

use std::collections::HashSet;

use super::state::State;
use super::world::World;
use super::{Condition, Outcome, Verdict, stall};

/// The bound on one search, in nodes copied: about a tenth of a second.
const MAX_WORK: usize = 600_000;

#[derive(Default)]
pub struct Search {
    /// Follow one run only, as all are known to end alike.
    one_run: bool,
    pub work: usize,
    passed: bool,
    failed: Option<State>,
    seen: HashSet<State, foldhash::fast::RandomState>,
}

impl Search {
    pub fn new(one_run: bool) -> Self {
        Self { one_run, ..Self::default() }
    }

    pub fn give_up(&mut self) {
        self.work = MAX_WORK + 1;
    }

    /// Calls `step` on each state that can be reached. It returns the states that follow.
    pub fn explore(
        &mut self,
        starts: Vec<State>,
        mut step: impl FnMut(&mut Self, &State) -> Vec<State>,
    ) {
        let mut stack = Vec::new();
        let mut found = starts;
        while self.work <= MAX_WORK && !self.is_decided() {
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

    /// The states in which things come to rest, with no rollout under way.
    pub fn settle(&mut self, world: &World, starts: Vec<State>) -> Vec<State> {
        let mut settled = Vec::new();
        // A search of its own, as a state seen at rest must still be explored under a rollout.
        let mut resting = Self { work: self.work, ..Self::new(self.one_run) };
        resting.explore(starts, |_, state| {
            let next = world.next_states(state, false);
            settled.extend(next.is_empty().then(|| state.clone()));
            next
        });
        self.work = resting.work;
        settled
    }

    pub fn end(&mut self, state: &State, passed: bool) {
        self.passed |= passed;
        if !passed {
            self.failed.get_or_insert_with(|| state.clone());
        }
    }

    /// Once runs have ended both ways, no further one can change the verdict.
    pub fn is_decided(&self) -> bool {
        self.passed && self.failed.is_some()
    }

    pub fn outcome(&self, world: &World) -> Outcome {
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
            stall: self.failed.as_ref().map(|state| stall::describe(world, state)),
            conditions,
            bounded,
        }
    }

    /// The verdict of the same runs on another question, where one state that fails stands for all.
    pub fn outcome_given(self, world: &World, failed: Option<State>) -> Outcome {
        let runs = if failed.is_some() { Self::default() } else { self };
        Self { failed, ..runs }.outcome(world)
    }
}
