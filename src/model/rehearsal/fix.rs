//! The least that gets a stuck upgrade through. Each round adds what the blocks call for, and the
//! whole is rehearsed again.

use std::collections::{BTreeMap, BTreeSet};

use super::cluster::RehearsedCluster;
use super::run::RunResult;
use super::{EvictionFailure, Method, Rehearsal};
use crate::kube::Id;
use crate::kube::topology::ZONE;

/// PDBs go by their indexes in the inventory.
#[derive(Clone, Default, PartialEq)]
pub struct ClusterFix {
    /// For each node that joins beforehand, the one that it is like.
    pub spare_nodes: Vec<usize>,
    /// How many pods each of these PDBs lets go.
    pub loosened: BTreeMap<usize, u32>,
    /// The PDBs that are to be the only one of their pods.
    pub untangled: BTreeSet<usize>,
    pub recovers_pods: bool,
}

/// One part of a fix, for a report.
#[derive(Clone)]
pub enum ClusterFixStep {
    Use(Method),
    AddNode { like: String, zone: Option<String> },
    LetGo { pdb: Id, pods: u32 },
    MakeTheOnlyPdb(Id),
    FixUnreadyPods,
}

struct FixAttempt {
    fix: ClusterFix,
    trouble: usize,
    next: Vec<ClusterFix>,
}

impl FixAttempt {
    fn of(cluster: &RehearsedCluster, endings: &[RunResult]) -> Self {
        // An upgrade that ends by leaving pods without a node for good is no way through.
        let trouble = |run: &RunResult| match run.blocks.len() {
            0 => run.stranded.len() + usize::from(run.gave_up),
            blocks => blocks,
        };
        let trouble = endings.iter().map(trouble).sum();
        Self { fix: cluster.fix.clone(), trouble, next: options(cluster, endings) }
    }
}

impl Rehearsal<'_> {
    /// Empty if none was found within so many rehearsals.
    pub(super) fn least_fix(
        &self,
        cluster: &RehearsedCluster,
        endings: &[RunResult],
        mut rehearsals: usize,
    ) -> Vec<ClusterFixStep> {
        let play = |method, fix| {
            let cluster = RehearsedCluster::new(self, method, fix);
            FixAttempt::of(&cluster, &self.play(&cluster, "Looking for a way through"))
        };
        let mut attempt = FixAttempt::of(cluster, endings);
        while attempt.trouble > 0 && rehearsals > 0 && !attempt.next.is_empty() {
            // The first option that helps is taken, or else the last, which may help in the next round.
            let before = attempt.trouble;
            for option in std::mem::take(&mut attempt.next).into_iter().take(rehearsals) {
                (attempt, rehearsals) = (play(cluster.method, option), rehearsals - 1);
                if attempt.trouble < before {
                    break;
                }
            }
        }
        if attempt.trouble == 0 {
            return self.steps(&attempt.fix);
        }
        let other =
            if cluster.method == Method::InPlace { Method::Replace } else { Method::InPlace };
        let gets_through = play(other, ClusterFix::default()).trouble == 0;
        Vec::from_iter(gets_through.then_some(ClusterFixStep::Use(other)))
    }

    fn steps(&self, fix: &ClusterFix) -> Vec<ClusterFixStep> {
        let id = |pdb: usize| self.release.inventory.pdbs[pdb].object.id.clone();
        let nodes = fix.spare_nodes.iter().map(|&it| &self.release.cluster_state.nodes()[it]);
        let mut steps = Vec::from_iter(nodes.map(|it| ClusterFixStep::AddNode {
            like: it.name.clone(),
            zone: it.labels.get(ZONE).cloned(),
        }));
        steps.extend(
            fix.loosened.iter().map(|(&pdb, &pods)| ClusterFixStep::LetGo { pdb: id(pdb), pods }),
        );
        steps.extend(fix.untangled.iter().map(|&it| ClusterFixStep::MakeTheOnlyPdb(id(it))));
        steps.extend(fix.recovers_pods.then_some(ClusterFixStep::FixUnreadyPods));
        steps
    }
}

/// The fixes that go one step further, the one that gives up least first.
fn options(cluster: &RehearsedCluster, endings: &[RunResult]) -> Vec<ClusterFix> {
    let fix = &cluster.fix;
    let (mut needed, mut without_a_node) = (fix.clone(), Vec::new());
    for block in endings.iter().flat_map(|it| &it.blocks) {
        let Some(&pdb) = cluster.pods[block.pod].pdbs.first() else { continue };
        match block.failure {
            EvictionFailure::PdbAllowsNone => drop(needed.loosened.entry(pdb).or_insert(1)),
            EvictionFailure::SeveralPdbs => drop(needed.untangled.insert(pdb)),
            EvictionFailure::UnreadyPods if !fix.recovers_pods => needed.recovers_pods = true,
            EvictionFailure::UnreadyPods | EvictionFailure::NoNode(_) => {
                without_a_node.push((block.node, pdb))
            }
        }
    }
    // Nothing else can replace these, and they may be all that is wrong.
    if needed != *fix {
        return vec![needed];
    }
    let Some(&(node, _)) = without_a_node.first() else { return Vec::new() };
    let (mut with_a_node, mut looser) = (fix.clone(), fix.clone());
    with_a_node.spare_nodes.push(node);
    for pdb in BTreeSet::from_iter(without_a_node.into_iter().map(|(_, pdb)| pdb)) {
        let state = &cluster.pdbs[pdb];
        let as_written = state.pdb.status(state.expected, state.expected, state.can_count).allowed;
        *looser.loosened.entry(pdb).or_insert(as_written) += 1;
    }
    // Where a node joins first anyway, a looser PDB would only let pods leave their volumes behind.
    if cluster.method == Method::Replace { vec![with_a_node] } else { vec![with_a_node, looser] }
}
