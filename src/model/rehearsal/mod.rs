//! Rehearsing the upgrade of a running cluster's nodes, with every pod.
//!
//! The search judges a workload among its neighbours, in every order. It cannot see how everyone's
//! evicted pods pile up on the later nodes. A rehearsal can, in the nodes' one order and for a few
//! seeds. It shares the filters and the Eviction API with the search, and adds the scores.

mod cluster;
mod filters;
mod fix;
mod groups;
mod run;
mod scheduling;
mod scores;
mod usual;

use std::collections::BTreeSet;

use indexmap::{IndexMap, IndexSet};

pub use self::fix::ClusterFixStep;
pub use self::usual::add_usual_counts;

use self::cluster::RehearsedCluster;
use self::fix::ClusterFix;
use self::groups::{PodGroup, Relations};
use self::run::{Block, RunResult, UpgradeRun};
use super::inventory::{Owner, RunningPod};
use super::scheduler::TopologyKeys;
use super::stuck::FilteredNodes;
use super::{Detail, Effort, Release, StartProgress, UncheckedReason, Verdict};
use crate::kube::Id;
use crate::kube::topology::ZONE;
use crate::support::parallel;

/// The runs share this many looks at a node, which is about half a second of one core.
const WORK: usize = 24_000_000;
/// The first two runs differ in the order of evictions, and in whether unready pods recover.
const FEWEST_RUNS: usize = 2;
const MOST_RUNS: usize = 100;
const REHEARSALS_FOR_A_FIX: usize = 12;

#[derive(Clone, Copy, Default, PartialEq, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Method {
    /// Each node is drained, and comes back.
    #[default]
    InPlace,
    /// A node of the same kind and zone joins first, and the drained one is deleted.
    Replace,
}

#[derive(Clone)]
pub struct NodeUpgrade {
    pub method: Method,
    pub ends: Verdict,
    pub runs: usize,
    pub stuck_runs: usize,
    /// What keeps it from being a yes, though no run got stuck.
    pub unchecked: Vec<UncheckedReason>,
    /// The workloads that block some run. Those of the run that is reported come first, in its order.
    pub blockers: IndexMap<Owner, DrainBlocker>,
    /// Where that run first sticks, and on whose pods.
    pub stuck: Option<(String, Vec<Owner>)>,
    pub stranded: Vec<Id>,
    /// The workloads that have no ready pod at some moment, with how many pods each has.
    pub down: Vec<(Owner, usize)>,
    pub fix: Vec<ClusterFixStep>,
    pub film: Option<Film>,
}

#[derive(Clone)]
pub struct DrainBlocker {
    pub node: String,
    pub runs: usize,
    pub pod: Id,
    /// Indexes into the inventory's.
    pub pdbs: Vec<usize>,
    pub failure: EvictionFailure,
}

/// Why the Eviction API never lets a pod go.
#[derive(Clone)]
pub enum EvictionFailure {
    PdbAllowsNone,
    SeveralPdbs,
    UnreadyPods,
    /// The replacement for a pod that went before it is refused by every node.
    NoNode(Vec<FilteredNodes>),
}

/// The run that is reported, node by node.
#[derive(Clone)]
pub struct Film {
    /// The name and zone of each node, those that join included.
    pub nodes: Vec<(String, Option<String>)>,
    pub frames: Vec<Frame>,
}

/// The cluster once a node has been drained.
#[derive(Clone)]
pub struct Frame {
    pub drained: Option<usize>,
    /// For each node that is there, the share of its CPU or its memory that is requested, whichever is more.
    pub fullness: Vec<Option<u8>>,
    pub moves: Vec<Move>,
}

/// A pod that has left its node or got one since the frame before, or that refuses to leave.
#[derive(Clone)]
pub struct Move {
    pub pod: Id,
    pub owner: Owner,
    pub node: Option<usize>,
    pub is_refused: bool,
}

struct Rehearsal<'a> {
    release: &'a Release<'a>,
    groups: &'a [PodGroup<'a>],
    relations: Vec<Relations<'a>>,
    keys: TopologyKeys<'a>,
    runs: usize,
    start_progress: StartProgress,
}

/// `None` unless the release is a running cluster with its nodes and its pods.
pub fn rehearse<'a>(
    release: &'a Release<'a>,
    method: Method,
    effort: Effort,
    seeks_a_fix: bool,
) -> Option<NodeUpgrade> {
    let cluster_state = release.cluster_state;
    let is_placed = |pod: &&RunningPod| cluster_state.node_held_by(pod).is_some();
    let placed = || cluster_state.pods.all.iter().filter(is_placed);
    if !release.is_a_cluster() || placed().next().is_none() {
        return None;
    }
    let moving = placed().filter(|pod| !pod.stays_in_a_drain()).count();
    let nodes = cluster_state.nodes().len();
    let affordable = WORK / (moving * scheduling::nodes_to_find(nodes).min(nodes)).max(1);
    let groups = groups::of(release);
    let runs = affordable.clamp(FEWEST_RUNS, MOST_RUNS) / 2 * 2;
    let rehearsal = Rehearsal::new(release, &groups, runs, effort);

    let cluster = RehearsedCluster::new(&rehearsal, method, ClusterFix::default());
    let endings = rehearsal.play(&cluster, "Rehearsing the upgrade");
    let seed = typical(&endings);
    let mut upgrade = summary(&cluster, &endings, &endings[seed]);
    if seeks_a_fix && upgrade.stuck_runs > 0 {
        let rehearsals = (affordable / 4).clamp(2, REHEARSALS_FOR_A_FIX);
        upgrade.fix = rehearsal.least_fix(&cluster, &endings, rehearsals);
    }
    if effort.detail == Detail::EveryStep {
        let frames = UpgradeRun::new(&cluster, seed as u64).play(true, &|| {}).frames;
        let nodes = cluster.nodes.iter().map(|it| (it.name.clone(), it.labels.get(ZONE).cloned()));
        upgrade.film = Some(Film { nodes: nodes.collect(), frames });
    }
    Some(upgrade)
}

/// The run to report: one that sticks where most do, if any does.
fn typical(endings: &[RunResult]) -> usize {
    let stuck_at = Vec::from_iter(endings.iter().map(|run| run.blocks.first().map(|it| it.node)));
    let alike =
        |&seed: &usize| stuck_at.iter().filter(|it| it.is_some() && **it == stuck_at[seed]).count();
    (0..endings.len()).rev().max_by_key(alike).unwrap_or(0)
}

impl<'a> Rehearsal<'a> {
    fn new(
        release: &'a Release<'a>,
        groups: &'a [PodGroup<'a>],
        runs: usize,
        effort: Effort,
    ) -> Self {
        let mut keys = TopologyKeys::default();
        let relations = groups::relations(groups, &mut keys);
        Self { release, groups, relations, keys, runs, start_progress: effort.start_progress }
    }

    fn play(&self, cluster: &RehearsedCluster, title: &'static str) -> Vec<RunResult> {
        let on_step = (self.start_progress)(title, self.runs * cluster.order.len());
        let seeds = Vec::from_iter(0..self.runs as u64);
        parallel::map(&seeds, |&seed| UpgradeRun::new(cluster, seed).play(false, &on_step))
    }
}

fn summary(cluster: &RehearsedCluster, endings: &[RunResult], reported: &RunResult) -> NodeUpgrade {
    let owner = |block: &Block| &cluster.groups[cluster.pods[block.pod].group].owner;
    let mut blockers = IndexMap::new();
    for block in reported.blocks.iter().chain(endings.iter().flat_map(|it| &it.blocks)) {
        let pod = &cluster.pods[block.pod];
        blockers.entry(owner(block).clone()).or_insert_with(|| DrainBlocker {
            node: cluster.nodes[block.node].name.clone(),
            runs: 0,
            pod: pod.running.object.id.clone(),
            pdbs: pod.pdbs.clone(),
            failure: block.failure.clone(),
        });
    }
    for blocking in endings.iter().flat_map(|it| BTreeSet::from_iter(it.blocks.iter().map(owner))) {
        blockers[blocking].runs += 1;
    }
    let stuck = reported.blocks.first().map(|first| {
        let here = reported.blocks.iter().take_while(|it| it.node == first.node);
        let owners: IndexSet<Owner> = here.map(owner).cloned().collect();
        (cluster.nodes[first.node].name.clone(), Vec::from_iter(owners))
    });
    let down =
        reported.down.iter().map(|&it| &cluster.groups[it]).filter(|it| it.workload.is_some());
    let down = BTreeSet::from_iter(down.map(|it| (it.owner.clone(), it.pods.len())));
    let stranded = reported.stranded.iter().map(|&it| cluster.pods[it].running.object.id.clone());
    let stuck_runs = endings.iter().filter(|it| !it.blocks.is_empty()).count();
    let unchecked = unchecked(cluster, endings);
    NodeUpgrade {
        method: cluster.method,
        ends: match stuck_runs {
            0 if unchecked.is_empty() => Verdict::Yes,
            0 => Verdict::Unchecked,
            all if all == endings.len() => Verdict::No,
            _ => Verdict::Depends,
        },
        runs: endings.len(),
        stuck_runs,
        unchecked,
        blockers,
        stuck,
        stranded: stranded.collect(),
        down: Vec::from_iter(down),
        fix: Vec::new(),
        film: None,
    }
}

/// Only a webhook, or a pod under a PDB, can hold up a drain. So only those count.
fn unchecked(cluster: &RehearsedCluster, endings: &[RunResult]) -> Vec<UncheckedReason> {
    let mut unchecked = IndexSet::new();
    unchecked
        .extend(endings.iter().any(|it| it.gave_up).then_some(UncheckedReason::RehearsalBound));
    let needed = ["Pod", "PodDisruptionBudget", "PersistentVolume", "PersistentVolumeClaim"];
    let unlisted = cluster.release.cluster_state.unlisted.iter().filter(|it| needed.contains(it));
    unchecked.extend(unlisted.copied().map(UncheckedReason::Unlisted));
    let webhooks = cluster.groups.iter().filter_map(|group| group.workload?.eviction_webhook);
    unchecked.extend(webhooks.map(|it| UncheckedReason::EvictionWebhook(it.id.clone())));
    for pod in cluster.pods.iter().filter(|it| !it.stays && !it.pdbs.is_empty()) {
        let Some(workload) = cluster.groups[pod.group].workload else { continue };
        unchecked.extend(workload.unmodelled.iter().cloned().map(UncheckedReason::NotModelled));
    }
    Vec::from_iter(unchecked)
}
