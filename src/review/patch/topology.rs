//! Applying a topology so that no verdict gets worse.
//!
//! The manifests are analysed with the overrides alone, and then with the topology too, also as an
//! upgrade from the former. Each Deployment that came out worse moves on to the next mild strategy,
//! and once those are used up it is left as it was. For a Deployment with a host port on two nodes:
//!
//! ```text
//! overrides alone   1 replica,  surge 1    rollout: yes
//! its own strategy  2 replicas, surge 1    rollout: no, as the third pod finds no free port
//! stop first        2 replicas, surge 0    rollout: yes, so this is kept
//! ```
//!
//! All Deployments move at once, so a few analyses are enough however many there are.

use std::cell::LazyCell;
use std::collections::{BTreeMap, HashMap, HashSet};

use super::deployment::{Redundancy, TopologyPatch};
use super::draft::{Draft, Input, is_installed_whole};
use super::twins::without_copies;
use crate::kube::topology::{CONTROL_PLANE, Cluster, MASTER};
use crate::kube::validity::Checks;
use crate::kube::{Id, Object, ObjectSet, Provenance};
use crate::model::inventory::Workload;
use crate::model::{self, Question, Verdict, usable_nodes};
use crate::review::harm::worsened;
use crate::review::{AnalysisRequest, Depth, RollingStrategy, analyse};
use crate::support::problem::Problem;

/// Six rounds try each strategy with each kind of anti-affinity. The rest are for harm that only
/// shows once other harm is gone.
const MAX_ROUNDS: usize = 11;

/// These are most of a release's bytes, and no verdict depends on them.
const BULKY_KINDS: [&str; 5] =
    ["CustomResourceDefinition", "ConfigMap", "Secret", "ClusterRole", "Role"];

type VerdictsById = HashMap<Id, model::Verdicts>;

/// A verdict that got worse.
#[derive(Clone, Copy)]
struct Regression<'a> {
    workload: &'a Workload<'a>,
    question: Question,
    verdict: Verdict,
}

pub fn apply(input: &Input, cluster: &Cluster) -> Result<Draft, Problem> {
    // The topology has taken the control plane to be schedulable, so the test for harm does too.
    let cluster = &Cluster { is_schedulability_open: false, ..cluster.clone() };
    let without_topology = input.draft(&HashMap::new())?;
    let installed = as_installed(input, &without_topology);
    let mut notes = Vec::new();
    let mut topology_patches = first_topology_patches(input, cluster, &mut notes);
    let before = LazyCell::new(|| verdicts(&installed, None, cluster));
    let mut round = 0;
    loop {
        let mut draft = input.draft(&topology_patches)?;
        let changed = changed_deployments(input, &without_topology, &draft);
        let mut blamed = BTreeMap::new();
        if !changed.is_empty() {
            let after = verdicts(&as_installed(input, &draft), Some(&installed), cluster);
            let harms = harms(input, &before, &after, &topology_patches);
            blamed = blame(input, &harms, &changed, &topology_patches, round);
        }
        if blamed.is_empty() {
            let has_one_node = |it: &Workload| {
                !cluster.infrastructure_topology.is_highly_available()
                    && usable_nodes(it, cluster) == 1
            };
            super::pdbs::remove_from_stateful_sets(input, has_one_node, &mut draft);
            draft.notes.extend(notes);
            draft.notes.extend(strategy_notes(input, &topology_patches));
            return Ok(draft);
        }
        round += 1;
        for (index, harm) in blamed {
            let workload = &input.inventory.workloads[index];
            let is_own = harm.workload.id == workload.id;
            let Some(topology_patch) = topology_patches.get_mut(&index) else { continue };
            let may_adapt = is_own && round < MAX_ROUNDS;
            if !(may_adapt && topology_patch.adapt(fails_to_schedule(&before, workload))) {
                topology_patches.remove(&index);
                notes.push(harm.note(workload));
            }
        }
    }
}

impl TopologyPatch {
    /// Moves on to the next thing to try, and returns whether there is one.
    fn adapt(&mut self, failed_to_schedule: bool) -> bool {
        self.strategy = match self.strategy {
            // Kubernetes' default starts a pod first, so stopping one first is the likelier cure.
            None => Some(RollingStrategy::STOP_FIRST),
            Some(RollingStrategy::STOP_FIRST) => Some(RollingStrategy::START_FIRST),
            Some(_) => None,
        };
        match (self.strategy, self.redundancy) {
            (Some(_), _) => true,
            (None, Redundancy::Several) => self.usable_nodes.take().is_some(),
            // What did not even schedule gains from fewer replicas, whatever its rollout does.
            (None, Redundancy::Single) => {
                self.is_final = failed_to_schedule;
                failed_to_schedule
            }
        }
    }
}

fn first_topology_patches(
    input: &Input,
    cluster: &Cluster,
    notes: &mut Vec<Problem>,
) -> HashMap<usize, TopologyPatch> {
    let mut topology_patches = HashMap::new();
    for &index in input.deployments.keys().filter(|&&index| input.twins.first(index) == index) {
        let workload = &input.inventory.workloads[index];
        let topology = if needs_control_plane(workload) {
            cluster.control_plane_topology
        } else {
            cluster.infrastructure_topology
        };
        // A topology counts the nodes that take ordinary pods, and this one may tolerate more.
        let usable = usable_nodes(workload, cluster);
        if usable == 0 && !cluster.assumed && !topology.is_highly_available() {
            let message = format!("{} is left as it is: no node takes its pods", workload.id);
            notes.push(workload.spec.origin.problem(message));
            continue;
        }
        let is_single = usable < 2 && !topology.is_highly_available();
        let topology_patch = TopologyPatch {
            redundancy: if is_single { Redundancy::Single } else { Redundancy::Several },
            strategy: None,
            usable_nodes: Some(usable),
            is_final: false,
        };
        topology_patches.insert(index, topology_patch);
    }
    topology_patches
}

fn needs_control_plane(workload: &Workload) -> bool {
    let is_role = |key: &String| key == CONTROL_PLANE || key == MASTER;
    let placement = &workload.placement;
    let term_needs_role = |term: &crate::kube::NodeSelectorTerm| {
        let mut rules = term.match_expressions.iter().flatten();
        rules.any(|rule| is_role(&rule.key) && matches!(&*rule.operator, "Exists" | "In"))
    };
    let by_affinity =
        !placement.node_terms.is_empty() && placement.node_terms.iter().all(term_needs_role);
    by_affinity || placement.node_selector.keys().any(is_role)
}

fn as_installed(input: &Input, draft: &Draft) -> ObjectSet {
    let mut objects: Vec<Object> = Vec::new();
    for (position, object) in input.objects.iter().enumerate() {
        if is_installed_whole(object) && !BULKY_KINDS.contains(&&*object.id.kind) {
            objects.extend(draft.result_at(position, object));
        }
    }
    let objects = without_copies(objects, input.namespace);
    let checks = Checks { kube_version: input.plan.kube_version, ..Checks::default() };
    let provenance = Provenance::of_files(&objects);
    let mut set = ObjectSet::new("", objects, provenance, checks);
    set.namespace = input.namespace.to_owned();
    set
}

fn verdicts(set: &ObjectSet, installed: Option<&ObjectSet>, cluster: &Cluster) -> VerdictsById {
    let request = AnalysisRequest {
        installed,
        cluster: Some(cluster),
        depth: Depth::Verdicts,
        ..AnalysisRequest::new(set)
    };
    analyse(&request).workloads.into_iter().map(|report| (report.id, report.verdicts)).collect()
}

/// The Deployments that the topology changes, or whose PDBs it does, each by its first twin.
fn changed_deployments(input: &Input, without_topology: &Draft, draft: &Draft) -> HashSet<usize> {
    let differs = |object: &Object| {
        let position = input.position_of(object);
        without_topology.result_at(position, object) != draft.result_at(position, object)
    };
    let workloads = &input.inventory.workloads;
    let edited = input.deployments.keys().filter(|&&index| differs(workloads[index].object));
    let pdbs = input.inventory.pdbs.iter().filter(|pdb| differs(pdb.object));
    let changed = edited.chain(pdbs.flat_map(|pdb| &pdb.workloads));
    changed.map(|&index| input.twins.first(index)).collect()
}

/// The first verdict of each workload that got worse, by the workload's index.
fn harms<'a>(
    input: &'a Input,
    before: &VerdictsById,
    after: &VerdictsById,
    topology_patches: &HashMap<usize, TopologyPatch>,
) -> BTreeMap<usize, Regression<'a>> {
    let mut harms = BTreeMap::new();
    for (index, workload) in input.inventory.workloads.iter().enumerate() {
        let index = input.twins.first(index);
        let (Some(before), Some(after)) = (before.get(&workload.id), after.get(&workload.id))
        else {
            continue;
        };
        if let Some(&question) = worsened(before, after).first()
            && !topology_patches.get(&index).is_some_and(|topology_patch| topology_patch.is_final)
        {
            let workload = &input.inventory.workloads[index];
            let verdict = after[question].verdict();
            harms.entry(index).or_insert(Regression { workload, question, verdict });
        }
    }
    harms
}

fn fails_to_schedule(verdicts: &VerdictsById, workload: &Workload) -> bool {
    verdicts.get(&workload.id).is_some_and(|it| it[Question::Schedules].verdict() == Verdict::No)
}

/// The changed Deployments that have to give way, each with the harm that it is blamed for.
///
/// One that came out worse itself is blamed first. If only bystanders did, the blame goes to those
/// in the same namespace, where quotas, PDBs and most rules between pods end, and else to all.
fn blame<'a>(
    input: &Input,
    harms: &BTreeMap<usize, Regression<'a>>,
    changed: &HashSet<usize>,
    topology_patches: &HashMap<usize, TopologyPatch>,
    round: usize,
) -> BTreeMap<usize, Regression<'a>> {
    let Some(any_harm) = harms.values().next() else { return BTreeMap::new() };
    let in_namespace: HashMap<_, _> =
        harms.values().map(|it| (&it.workload.namespace, it)).collect();
    let (mut harmed, mut neighbours, mut all) = (BTreeMap::new(), BTreeMap::new(), BTreeMap::new());
    for &index in changed.iter().filter(|index| topology_patches.contains_key(index)) {
        if let Some(harm) = harms.get(&index) {
            harmed.insert(index, *harm);
        }
        if let Some(harm) = in_namespace.get(&input.inventory.workloads[index].namespace) {
            neighbours.insert(index, **harm);
        }
        all.insert(index, *any_harm);
    }
    match round < MAX_ROUNDS {
        true if !harmed.is_empty() => harmed,
        true if !neighbours.is_empty() => neighbours,
        _ => all,
    }
}

impl Regression<'_> {
    fn note(&self, left: &Workload) -> Problem {
        let whose = if self.workload.id == left.id {
            "its".to_owned()
        } else {
            format!("{}'s", self.workload.id)
        };
        let message = format!(
            "{} is left as it is: the topology would turn {whose} {} verdict to `{}`",
            left.id,
            self.question.key(),
            self.verdict.word()
        );
        let help = format!(
            "to change it all the same and see the finding, pass --replicas {}=N and --pdb {0}=auto",
            left.id.name
        );
        left.spec.origin.problem(message).help(help)
    }
}

fn strategy_notes(input: &Input, topology_patches: &HashMap<usize, TopologyPatch>) -> Vec<Problem> {
    let mut notes = Vec::new();
    for index in input.deployments.keys() {
        let workload = &input.inventory.workloads[*index];
        let change = match topology_patches.get(index).and_then(|it| it.strategy) {
            Some(RollingStrategy::START_FIRST) => {
                "starts a new pod before it stops an old one, so that it keeps serving"
            }
            Some(_) => {
                "stops an old pod before it starts a new one, since an extra pod would find no node, at least while a node is down"
            }
            None => continue,
        };
        notes.push(workload.spec.origin.problem(format!("{} now {change}", workload.id)));
    }
    notes
}
