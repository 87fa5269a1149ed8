//! What a rule can find before the model runs. Such a fault can stop pods or the whole release, so the
//! model has to know of it.

use super::Finding;
use crate::kube::ObjectSet;
use crate::kube::pairing::Pairing;
use crate::model::{Disturbance, Release};

pub struct Preflight<'s> {
    pub set: &'s ObjectSet,
    pub release: &'s Release<'s>,
    pub installed: Option<(&'s ObjectSet, &'s Release<'s>)>,
    pub pairings: &'s [Pairing<'s>],
}

pub struct Blocker {
    pub finding: Finding,
    pub stops: Stops,
}

#[derive(Clone, Copy)]
pub enum Stops {
    Nothing,
    /// The new pods of the workload at this index.
    PodsOf(usize),
    /// The install or the upgrade, before any object is applied.
    Release(Disturbance),
}
