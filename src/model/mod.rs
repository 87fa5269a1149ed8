//! A model of the scheduler, the workload controllers and the Eviction API.
//!
//! `inventory/` links each workload to its PDBs, PVCs and quotas, and a `Release` puts an inventory
//! into a `ClusterState`. There are then two ways to find out what happens, which share `scheduler/`:
//!
//! - The search tries every order of a few pods. `judge.rs` picks the workloads that can get in one
//!   workload's way, and `scenario/` reduces them and the nodes to numbers. `play/` says what can
//!   happen in a state, `experiments/` asks the questions, and `search.rs` tries each way that a run
//!   can go. `fold.rs` adds what is known without a search.
//! - `rehearsal/` plays one order of all the pods of a running cluster, through a node upgrade.
//!
//! What comes out is data, which `review/` puts into words.

mod autoscaler;
mod background;
mod blocked_nodes;
mod capacity;
mod cluster_state;
mod effort;
mod eligibility;
mod endings;
mod experiments;
mod fold;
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
mod stuck;
#[cfg(test)]
mod tests;
mod ties;
mod trace;
mod unchecked;
mod upgrade;
mod verdict;

pub use blocked_nodes::{BlockedNode, BlockedPod, Cause, PdbState};
pub use capacity::Shortfall;
pub use cluster_state::ClusterState;
pub use effort::{Detail, Effort, OnStep, StartProgress, no_progress};
pub use eligibility::usable_nodes;
pub use fold::turning_on_a_second_node;
pub use judge::{MAX_TIED, Model, WORK_FOR_EACH};
pub use question::{Disturbance, Property, Question};
pub use rehearsal::{
    ClusterFixStep, DrainBlocker, EvictionFailure, Film, Method, Move, NodeUpgrade,
    add_usual_counts, rehearse,
};
pub use release::{Facts, Release, Start};
pub use scenario::Age;
pub use scheduler::ConstraintKind;
pub use stuck::{CreationError, FilterFailure, FilteredNodes, StuckState};
pub use trace::{Awaited, Event, NodeView, Phase, PodCount, Trace, TraceColumn};
pub use unchecked::UncheckedReason;
pub use verdict::{Assumption, Condition, Outcome, Ready, Verdict, Verdicts};
