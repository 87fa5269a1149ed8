//! The nodes of a running cluster that hold a pod which the Eviction API would refuse right now.

use std::collections::{BTreeMap, HashMap};

use super::Release;
use super::inventory::{Limit, Owner, Pdb, PdbStatus, RunningPod, refuses_eviction};
use crate::kube::{DEFAULT_NAMESPACE, Id};
use crate::support::origin::Origin;

#[derive(Clone)]
pub struct BlockedNode {
    pub name: String,
    pub pods: Vec<BlockedPod>,
}

#[derive(Clone)]
pub struct BlockedPod {
    pub id: Id,
    pub owner: Option<Owner>,
    pub is_ready: bool,
    /// More than one is a refusal by itself.
    pub pdbs: Vec<PdbState>,
}

#[derive(Clone)]
pub struct PdbState {
    pub id: Id,
    pub limit: Limit,
    pub origin: Origin,
    pub status: PdbStatus,
    /// It means something only while the status allows no eviction.
    pub cause: Cause,
}

/// Why a PDB allows no eviction.
#[derive(Clone)]
pub enum Cause {
    TooFewHealthy,
    /// It has neither `minAvailable` nor `maxUnavailable`.
    NoLimit,
    /// Its limit is relative to what the pods' owners want, and they have none.
    NoOwners,
    /// The disruption controller could not count the pods, for this reason.
    CountFailed(String),
    /// The disruption controller has yet to see the latest spec, or an eviction's end.
    StatusBehind,
}

impl Cause {
    pub fn name(&self) -> &'static str {
        match self {
            Self::TooFewHealthy => "InsufficientPods",
            Self::NoLimit => "NoLimit",
            Self::NoOwners => "UnmanagedPods",
            Self::CountFailed(_) => "SyncFailed",
            Self::StatusBehind => "StatusBehind",
        }
    }
}

impl BlockedPod {
    pub fn owner_or_itself(&self) -> Owner {
        self.owner.clone().unwrap_or_else(|| Owner::named(&self.id, DEFAULT_NAMESPACE))
    }
}

impl PdbState {
    /// The Eviction API goes by the PDB's status, so this does too wherever there is one.
    pub fn of(release: &Release, index: usize, pods: &[&RunningPod]) -> Self {
        let (pdb, count) = (&release.inventory.pdbs[index], &release.pdb_counts[index]);
        let root = &pdb.object.node;
        let stated = |field| status_number(pdb, field);
        let counted = pods.iter().filter(|pod| pod.is_healthy()).count();
        let healthy = stated("currentHealthy").unwrap_or(counted.try_into().unwrap_or(u32::MAX));
        let expected = stated("expectedPods").unwrap_or(count.expected_now);
        let mut status = pdb.status(expected, healthy, count.owner_without_scale.is_none());
        status.required = stated("desiredHealthy").unwrap_or(status.required);
        let is_behind = root.at("status.observedGeneration").as_int().is_some_and(|observed| {
            root.at("metadata.generation").as_int().is_some_and(|latest| observed < latest)
        });
        let without_scale = count.owner_without_scale.as_ref();
        let failure = sync_failure(pdb)
            .map(String::from)
            .or(without_scale.map(|owner| format!("{owner} has no scale")));
        let cause = match failure {
            Some(reason) => Cause::CountFailed(reason),
            None if pdb.limit == Limit::Unset => Cause::NoLimit,
            None if is_behind => Cause::StatusBehind,
            None if expected == 0 && healthy > 0 && pdb.limit.needs_scale() => Cause::NoOwners,
            None if healthy > status.required => Cause::StatusBehind,
            None => Cause::TooFewHealthy,
        };
        status.allowed =
            if is_behind { 0 } else { stated("disruptionsAllowed").unwrap_or(status.allowed) };
        let origin = pdb.limit_node().origin.clone();
        Self { id: pdb.object.id.clone(), limit: pdb.limit, origin, status, cause }
    }
}

/// `None` if the PDB has no status, or one that its controller has not written. The blank status
/// that generators write into manifests is all zeros. So is that of a PDB which the controller
/// has never managed to count, but there a condition says so.
fn status_number(pdb: &Pdb, field: &str) -> Option<u32> {
    let status = pdb.object.node.at("status");
    let is_written = sync_failure(pdb).is_some()
        || ["expectedPods", "observedGeneration"].iter().any(|it| status.at(it).as_int() > Some(0));
    if is_written { status.at(field).as_int()?.try_into().ok() } else { None }
}

/// What the disruption controller said when it gave up on a PDB, and set it to allow nothing.
fn sync_failure<'a>(pdb: &Pdb<'a>) -> Option<&'a str> {
    let conditions = pdb.object.node.at("status.conditions").items();
    let failed = conditions.iter().find(|it| it.at("reason").text() == "SyncFailed")?;
    Some(failed.at("message").text())
}

pub(super) fn find(release: &Release) -> Vec<BlockedNode> {
    if !release.is_a_cluster() {
        return Vec::new();
    }
    let running = &release.cluster_state.pods;
    let mut guarded: HashMap<&Id, (&RunningPod, Vec<PdbState>)> = HashMap::new();
    for (index, pdb) in release.inventory.pdbs.iter().enumerate() {
        let pods = running.selected_by(pdb.namespace, pdb.selector.as_ref());
        let state = PdbState::of(release, index, &pods);
        for pod in pods.into_iter().filter(|pod| is_guarded_by_pdbs(pod)) {
            guarded.entry(&pod.object.id).or_insert((pod, Vec::new())).1.push(state.clone());
        }
    }
    let mut by_node: BTreeMap<&str, Vec<BlockedPod>> = BTreeMap::new();
    for (pod, pdbs) in guarded.into_values() {
        if let Some(node) = pod.node
            && refuses_eviction(pdbs.iter().map(|it| it.status), pod.is_ready)
        {
            let (id, owner) = (pod.object.id.clone(), pod.owner.clone());
            by_node.entry(node).or_default().push(BlockedPod {
                id,
                owner,
                is_ready: pod.is_ready,
                pdbs,
            });
        }
    }
    let node = |(name, mut pods): (&str, Vec<BlockedPod>)| {
        pods.sort_by(|one, other| one.id.cmp(&other.id));
        BlockedNode { name: name.into(), pods }
    };
    by_node.into_iter().map(node).collect()
}

/// Follows `canIgnorePDB`: no PDB guards a pod that has not started, or is already terminating.
fn is_guarded_by_pdbs(pod: &RunningPod) -> bool {
    let phase = pod.object.node.at("status.phase").text();
    !pod.stays_in_a_drain() && !pod.is_terminating && !["Pending", ""].contains(&phase)
}
