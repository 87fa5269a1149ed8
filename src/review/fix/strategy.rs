//! The rolling strategies that a fix may give a workload. `lint --fix`, the help and
//! `patch` all go by these.

use std::fmt;

use crate::kube::Amount;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RollingStrategy {
    pub surge: u32,
    pub unavailable: Amount,
}

impl RollingStrategy {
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

impl fmt::Display for RollingStrategy {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "maxSurge: {} and maxUnavailable: {}", self.surge, self.unavailable)
    }
}
