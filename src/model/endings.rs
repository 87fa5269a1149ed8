//! How the runs of one experiment ended, and the verdict that follows from that.

use std::ops::ControlFlow;

use indexmap::IndexSet;

use super::scenario::SUBJECT;
use super::search::SearchRun;
use super::{Condition, Outcome, UncheckedReason};

#[derive(Default)]
pub struct Endings {
    /// Each distinct ending, as whether each workload failed in it.
    failures: IndexSet<Vec<bool>>,
    /// The first run in which the subject failed.
    pub failing_run: Option<SearchRun>,
    /// Whether the search saw all that it needed to.
    pub is_complete: bool,
}

impl Endings {
    /// Breaks once the subject has failed in one run and everything has passed in another.
    pub fn note(&mut self, failed: Vec<bool>, run: &dyn Fn() -> SearchRun) -> ControlFlow<()> {
        if failed[SUBJECT] && self.failing_run.is_none() {
            self.failing_run = Some(run());
        }
        self.failures.insert(failed);
        let has_clean_run = self.failures.iter().any(|ending| !ending.contains(&true));
        if has_clean_run && self.failing_run.is_some() {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    }

    fn always_fails(&self, workload: usize) -> bool {
        self.failures.iter().all(|ending| ending[workload])
    }

    /// Whether no workload failed in an ending but those that fail in every one.
    pub fn is_best_case(&self, ending: &[bool]) -> bool {
        (0..ending.len()).all(|workload| !ending[workload] || self.always_fails(workload))
    }

    /// The workloads that fail in the subject's place, if one of them or the subject always does.
    /// Two workloads with one host port on one node are such rivals: either may get it, never both.
    pub fn rivals(&self) -> Vec<usize> {
        if !self.is_complete
            || self.failing_run.is_none()
            || self.failures.iter().any(|it| self.is_best_case(it))
        {
            return Vec::new();
        }
        let mut rivals = IndexSet::new();
        for ending in self.failures.iter().filter(|ending| !ending[SUBJECT]) {
            rivals.extend((0..ending.len()).filter(|&it| ending[it] && !self.always_fails(it)));
        }
        Vec::from_iter(rivals)
    }

    /// The subject's outcome, with no stuck state described yet.
    pub fn outcome(&self) -> Outcome {
        let has_passed = self.failures.iter().any(|ending| !ending[SUBJECT]);
        match (self.failing_run.is_some(), self.is_complete) {
            (true, _) if has_passed => Outcome::FAILURE.only(Condition::UnluckyPlacement),
            (true, true) => Outcome::FAILURE,
            (true, false) => {
                let mut outcome = Outcome::FAILURE.only(Condition::InEveryRunTried);
                outcome.unchecked.push(UncheckedReason::SearchBound);
                outcome
            }
            (false, true) => Outcome::PASS,
            (false, false) => Outcome::unchecked(UncheckedReason::SearchBound),
        }
    }
}
