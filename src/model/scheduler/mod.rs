//! The kube-scheduler's default profile, which the search and the rehearsal both use.
//!
//! The two keep their pods differently: the search counts the pods on nodes that are alike, and the
//! rehearsal names every pod. Each shows its cluster to this code through the traits `Neighbours`
//! and `Nodes`.

mod constraints;
mod domains;
mod filters;
mod preemption;

pub use constraints::{Constraint, ConstraintKind, Counted, Neighbours, constraints_of};
pub use domains::{Domain, PodsByDomain, TopologyKey, TopologyKeys, domains};
pub use filters::{FailedFilter, Filters, Nodes};
pub use preemption::{LowerPod, Victims, select_victims};
