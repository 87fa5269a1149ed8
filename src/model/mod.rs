//! A model of the scheduler, the workload controllers and the Eviction API.
//!
//! A `Release` is a set of manifests in its `Surroundings`. For each workload, `model` picks the
//! others that can get in its way, and `scenario` reduces them and the nodes to numbers. `play`
//! says what can happen in a state, `experiments` ask the questions, and `search` tries every way
//! that a run can go. `fold` adds what is known without a search. What comes out is data,
//! which the analysis puts into words.

mod autoscaler;
mod background;
mod blocked_nodes;
mod effort;
mod eligibility;
mod endings;
mod experiments;
mod fold;
mod gap;
pub mod inventory;
mod judge;
mod lone_pod;
mod member;
mod play;
mod question;
mod rehearsal;
mod release;
mod replay;
mod scenario;
mod scheduler;
mod search;
mod shortlist;
mod stall;
mod surroundings;
#[cfg(test)]
mod tests;
mod ties;
mod trace;
mod upgrade;
mod verdict;

pub use blocked_nodes::{BlockedNode, BlockedPod, BudgetState, Cause};
pub use effort::{Detail, Effort, OnStep, StartProgress, no_progress};
pub use fold::turning_on_a_second_node;
pub use gap::Gap;
pub use judge::{MAX_TIED, Model};
pub use question::{Disturbance, Property, Question};
pub use rehearsal::{Blocker, Film, Hold as DrainHold, Measure, Method, NodeUpgrade, rehearse};
pub use release::{Facts, Release, Start};
pub use scenario::Revision;
pub use scheduler::RuleKind;
pub use stall::{CreationRefusal, NodeRefusal, Obstacle, Stall};
pub use surroundings::Surroundings;
pub use trace::{Event, Hold, NodeView, Phase, PodCount, Trace, TraceColumn};
pub use verdict::{Assumption, Condition, Outcome, Ready, Verdict, Verdicts};
