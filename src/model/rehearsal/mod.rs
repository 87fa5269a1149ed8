//! Rehearsing the upgrade of a running cluster's nodes, with every pod.
//!
//! The search judges a workload among its neighbours, in every order. It cannot see how everyone's
//! evicted pods pile up on the later nodes. A rehearsal can, in the nodes' one order and for a few
//! seeds. It shares the filters and the Eviction API with the search, and adds the scores.

mod cohorts;
mod filters;
mod remedy;
mod run;
mod scheduling;
mod scores;
mod stage;

use std::collections::BTreeSet;

use indexmap::{IndexMap, IndexSet};

pub use self::remedy::Measure;

use self::cohorts::{Cohort, Relations};
use self::remedy::Remedy;
use self::run::{Block, Ending, Run};
use self::stage::Stage;
use super::inventory::Owner;
use super::scheduler::TopologyKeys;
use super::stall::NodeRefusal;
use super::{Detail, Effort, Gap, Release, StartProgress, Verdict};
use crate::kube::Id;
use crate::kube::topology::ZONE;
use crate::support::parallel;

/// The runs share this many looks at a node, which is about half a second of one core.
const WORK: usize = 24_000_000;
/// The first two runs differ in the order of evictions, and in whether unready pods recover.
const FEWEST_RUNS: usize = 2;
const MOST_RUNS: usize = 100;
const REHEARSALS_FOR_A_REMEDY: usize = 12;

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
    pub gaps: Vec<Gap>,
    /// The workloads that block some run. Those of the run that is told come first, in its order.
    pub blockers: IndexMap<Owner, Blocker>,
    /// Where that run first sticks, and on whose pods.
    pub stuck: Option<(String, Vec<Owner>)>,
    pub stranded: Vec<Id>,
    /// The workloads that have no ready pod at some moment, with how many pods each has.
    pub dark: Vec<(Owner, usize)>,
    pub remedy: Vec<Measure>,
    pub film: Option<Film>,
}

#[derive(Clone)]
pub struct Blocker {
    pub node: String,
    pub runs: usize,
    pub pod: Id,
    /// Indexes into the inventory's.
    pub budgets: Vec<usize>,
    pub hold: Hold,
}

/// Why the Eviction API never lets a pod go.
#[derive(Clone)]
pub enum Hold {
    BudgetAllowsNone,
    SeveralBudgets,
    UnreadyPods,
    /// The replacement for a pod that went before it is refused by every node.
    NoNode(Vec<NodeRefusal>),
}

/// The run that is told, node by node.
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
    /// Where each pod of the drained node is now.
    pub moves: Vec<(String, Option<usize>)>,
}

struct Rehearsal<'a> {
    release: &'a Release<'a>,
    cohorts: &'a [Cohort<'a>],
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
    seeks_a_remedy: bool,
) -> Option<NodeUpgrade> {
    let surroundings = release.surroundings;
    let placed = surroundings
        .pods
        .all
        .iter()
        .filter(|it| release.is_a_cluster() && surroundings.node_held_by(it).is_some());
    let moving = placed.map(|it| usize::from(!it.stays_in_a_drain())).reduce(|sum, it| sum + it)?;
    let nodes = surroundings.nodes().len();
    let affordable = WORK / (moving * scheduling::nodes_to_find(nodes).min(nodes)).max(1);
    let (cohorts, mut keys) = (&cohorts::of(release), TopologyKeys::default());
    let relations = cohorts::relations(cohorts, &mut keys);
    let rehearsal = Rehearsal {
        release,
        cohorts,
        relations,
        keys,
        runs: affordable.clamp(FEWEST_RUNS, MOST_RUNS) / 2 * 2,
        start_progress: effort.start_progress,
    };

    let untouched = Remedy::default();
    let stage = Stage::new(&rehearsal, method, &untouched);
    let endings = rehearsal.play(&stage, &untouched, "Rehearsing the upgrade");
    let seed = typical(&endings);
    let mut upgrade = rehearsal.summary(&stage, &endings, seed);
    if seeks_a_remedy && upgrade.stuck_runs > 0 {
        let rehearsals = (affordable / 4).clamp(2, REHEARSALS_FOR_A_REMEDY);
        upgrade.remedy = rehearsal.least_remedy(&stage, &endings, rehearsals);
    }
    if effort.detail == Detail::EveryStep {
        let frames = Run::new(&stage, &untouched, seed as u64).play(true, &|| {}).frames;
        let nodes =
            stage.nodes.iter().map(|it| (it.name.clone(), it.labels.get(ZONE).cloned())).collect();
        upgrade.film = Some(Film { nodes, frames });
    }
    Some(upgrade)
}

/// The run to tell: one that sticks where most do, if any does.
fn typical(endings: &[Ending]) -> usize {
    let first_block = |seed: usize| endings[seed].blocks.first().map(|it| it.node);
    let alike = |seed: &usize| {
        (0..endings.len())
            .filter(|&it| first_block(it).is_some() && first_block(it) == first_block(*seed))
            .count()
    };
    (0..endings.len()).rev().max_by_key(alike).unwrap_or(0)
}

impl Rehearsal<'_> {
    fn play(&self, stage: &Stage, remedy: &Remedy, title: &'static str) -> Vec<Ending> {
        let on_step = (self.start_progress)(title, self.runs * stage.order.len());
        parallel::map(&Vec::from_iter(0..self.runs as u64), |&seed| {
            Run::new(stage, remedy, seed).play(false, &on_step)
        })
    }

    fn summary(&self, stage: &Stage, endings: &[Ending], seed: usize) -> NodeUpgrade {
        let told = &endings[seed];
        let owner = |block: &Block| &self.cohorts[stage.pods[block.pod].cohort].owner;
        let mut blockers = IndexMap::new();
        for block in told.blocks.iter().chain(endings.iter().flat_map(|it| &it.blocks)) {
            let pod = &stage.pods[block.pod];
            blockers.entry(owner(block).clone()).or_insert_with(|| Blocker {
                node: stage.nodes[block.node].name.clone(),
                runs: 0,
                pod: pod.running.object.id.clone(),
                budgets: pod.budgets.clone(),
                hold: block.hold.clone(),
            });
        }
        for blocking in
            endings.iter().flat_map(|it| BTreeSet::from_iter(it.blocks.iter().map(owner)))
        {
            blockers[blocking].runs += 1;
        }
        let stuck = told.blocks.first().map(|first| {
            let here = told.blocks.iter().take_while(|it| it.node == first.node);
            (
                stage.nodes[first.node].name.clone(),
                Vec::from_iter(IndexSet::<_>::from_iter(here.map(owner).cloned())),
            )
        });
        let dark = BTreeSet::from_iter(
            told.dark
                .iter()
                .map(|&it| &self.cohorts[it])
                .filter(|it| it.workload.is_some())
                .map(|it| (it.owner.clone(), it.pods.len())),
        );
        let (stuck_runs, gaps) =
            (endings.iter().filter(|it| !it.blocks.is_empty()).count(), self.gaps(stage, endings));
        NodeUpgrade {
            method: stage.method,
            ends: match stuck_runs {
                0 if gaps.is_empty() => Verdict::Yes,
                0 => Verdict::Unchecked,
                all if all == self.runs => Verdict::No,
                _ => Verdict::Depends,
            },
            runs: self.runs,
            stuck_runs,
            gaps,
            blockers,
            stuck,
            stranded: told
                .stranded
                .iter()
                .map(|&it| stage.pods[it].running.object.id.clone())
                .collect(),
            dark: Vec::from_iter(dark),
            remedy: Vec::new(),
            film: None,
        }
    }

    /// Only a pod under a budget can hold up a drain, so only what is unknown about those counts.
    fn gaps(&self, stage: &Stage, endings: &[Ending]) -> Vec<Gap> {
        let mut gaps = IndexSet::new();
        gaps.extend(endings.iter().any(|it| it.gave_up).then_some(Gap::RehearsalBound));
        gaps.extend(
            self.release
                .surroundings
                .unlisted
                .iter()
                .filter(|it| {
                    ["Pod", "PodDisruptionBudget", "PersistentVolume", "PersistentVolumeClaim"]
                        .contains(it)
                })
                .map(|it| Gap::Unlisted(it)),
        );
        for pod in stage.pods.iter().filter(|it| !it.stays && !it.budgets.is_empty()) {
            let doubts = self.cohorts[pod.cohort].workload.into_iter().flat_map(|it| &it.doubts);
            gaps.extend(doubts.cloned().map(Gap::NotModelled));
        }
        Vec::from_iter(gaps)
    }
}
