//! The rolling strategies that a repair may give a workload, and the test for having done harm.
//! `lint --fix`, the help and `patch` all go by these two.

use std::fmt;

use crate::kube::Amount;
use crate::model::{Question, Verdict, Verdicts};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Strategy {
    pub surge: u32,
    pub unavailable: Amount,
}

impl Strategy {
    pub const START_FIRST: Self = Self { surge: 1, unavailable: Amount::Count(0) };
    pub const STOP_FIRST: Self = Self { surge: 0, unavailable: Amount::Count(1) };
    pub const STOP_TWO: Self = Self { surge: 0, unavailable: Amount::Count(2) };
    const STOP_ALL: Self = Self { surge: 0, unavailable: Amount::Percent(100) };
    /// From the one that gives up least to the one that gives up most.
    pub const LADDER: [Self; 4] =
        [Self::START_FIRST, Self::STOP_FIRST, Self::STOP_TWO, Self::STOP_ALL];

    /// Whether at most one pod is gone at a time, so that it can stay in a manifest unreviewed.
    pub fn is_mild(self) -> bool {
        matches!(self.unavailable, Amount::Count(0 | 1))
    }
}

impl fmt::Display for Strategy {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "maxSurge: {} and maxUnavailable: {}", self.surge, self.unavailable)
    }
}

/// The questions that an edit has made worse, the gravest first.
pub fn worsened(before: &Verdicts, after: &Verdicts) -> Vec<Question> {
    let is_worse = |&question: &Question| match before[question].verdict() {
        Verdict::No => false,
        Verdict::Depends => after[question].verdict() == Verdict::No,
        // What could not be asked before counts only if it is now stuck for good.
        Verdict::NotApplicable => {
            after[question].can_fail() && matches!(question, Question::Drain | Question::Rollout)
        }
        Verdict::Yes | Verdict::Unchecked => after[question].can_fail(),
    };
    Question::ALL.into_iter().filter(is_worse).collect()
}
