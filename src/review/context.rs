//! Runs the model over the inputs, and holds all that the rules look at.

use std::collections::{HashMap, HashSet};

use super::fix::Advice;
use super::inputs::{Inputs, ReleaseObjects};
use super::preflight::{Blocker, Preflight, Stops};
use super::{AnalysisRequest, Depth, Finding, analyse, rules};
use crate::kube::pairing::Pairing;
use crate::kube::topology::Cluster;
use crate::kube::validity::is_built_in;
use crate::kube::{Id, Object};
use crate::model::inventory::{
    AdmissionError, Inventory, RunningPods, Workload, bears_on_verdicts,
};
use crate::model::{
    BlockedNode, ClusterState, Condition, Facts, Model, NodeUpgrade, Question, Release, Verdict,
    Verdicts, add_usual_counts, rehearse,
};

pub struct Context<'a> {
    pub inputs: &'a Inputs<'a>,
    pub request: &'a AnalysisRequest<'a>,
    pub release: &'a Release<'a>,
    pub model: &'a Model<'a>,
    pub upgrade: Option<&'a Upgrade<'a>>,
    pub pairings: &'a [Pairing<'a>],
    /// What the rules found before the model ran.
    pub blockers: Vec<Blocker>,
    verdicts: Vec<Verdicts>,
    /// The workloads that the request is about.
    reported: Vec<usize>,
    /// Those of `reported` that have a verdict which can fail, in order.
    failing: Vec<usize>,
    own_objects: HashSet<&'a Id>,
}

pub struct Upgrade<'a> {
    pub installed: &'a Release<'a>,
    pub model: Model<'a>,
    /// The workloads of the installed release that the new one lacks. A cluster's do not count.
    pub left_out: Vec<usize>,
}

impl<'a> Upgrade<'a> {
    fn new(installed: &'a Release<'a>, updated: &'a Release<'a>) -> Self {
        let workloads = &installed.inventory.workloads;
        let is_left_out = |&index: &usize| {
            !installed.is_a_cluster()
                && updated.workload_named(&workloads[index].as_owner()).is_none()
        };
        let left_out = (0..workloads.len()).filter(is_left_out).collect();
        Self { installed, model: Model::of_upgrade(installed, updated), left_out }
    }
}

/// The workload that a finding is about, with its verdicts.
#[derive(Clone, Copy)]
pub struct Subject<'a> {
    pub index: usize,
    pub workload: &'a Workload<'a>,
    pub verdicts: &'a Verdicts,
}

impl<'a> Context<'a> {
    /// The model borrows the release, which borrows the inventory, so they live here while `read` runs.
    pub fn with<T>(inputs: &Inputs, read: impl FnOnce(&Context) -> T) -> T {
        let (request, set) = (inputs.request, inputs.request.set);
        let (pods, inventory) = rayon::join(
            || RunningPods::among(&inputs.pods_and_replica_sets(), inputs.new.namespace),
            || inputs.new.inventory(),
        );
        let sets = std::iter::once(set).chain(request.installed);
        let unlisted = sets.flat_map(|set| set.unlisted().to_vec()).collect();
        let cluster_state =
            ClusterState::new(inputs.cluster(), pods).with_api(inputs.kube_version, unlisted);
        let old_inventory = inputs.installed.as_ref().map(ReleaseObjects::inventory);
        let old_side = old_inventory.as_ref().zip(inputs.installed.as_ref());
        let installed =
            old_side.map(|(inventory, side)| Release::new(inventory, &cluster_state, side.start));
        let release = Release::new(&inventory, &cluster_state, inputs.new.start);

        let blockers = rules::blockers(&Preflight {
            set,
            release: &release,
            installed: request.installed.zip(installed.as_ref()),
            pairings: &inputs.pairings,
        });
        let release = release.knowing(facts(inputs, &blockers));
        let seeks_a_fix = request.depth == Depth::ErrorsAndWarnings && request.seeks_fixes;
        let (model, rehearsal) = rayon::join(
            || Model::of_release(&release),
            || rehearse(&release, request.node_upgrade, request.effort, seeks_a_fix),
        );
        let model = model.with_rehearsal(rehearsal);
        let upgrade = installed.as_ref().map(|installed| Upgrade::new(installed, &release));

        // The set's own workloads come first, and then the cluster's DaemonSets.
        let own_objects: HashSet<_> = set.objects().iter().map(|object| &object.id).collect();
        let own = inventory.workloads.iter().take_while(|it| own_objects.contains(&it.object.id));
        let wanted = Vec::from_iter(0..own.count());
        let effort = request.with_work_split_among(if upgrade.is_some() { 2 } else { 1 }).effort;
        let mut verdicts = model.judge(&wanted, effort);
        if request.depth != Depth::Errors {
            add_usual_counts(&release, &mut verdicts);
        }
        if let Some(upgrade) = &upgrade {
            let both = verdicts.into_iter().zip(upgrade.model.judge(&wanted, effort));
            verdicts = both.map(|(alone, upgraded)| alone.with(upgraded)).collect();
        }
        if let Some(cluster) = &inputs.cluster().and_then(Cluster::with_unschedulable_control_plane)
        {
            let request = AnalysisRequest {
                cluster: Some(cluster),
                depth: Depth::Verdicts,
                only: None,
                ..*request
            };
            for (verdicts, other) in verdicts.iter_mut().zip(analyse(&request).workloads) {
                verdicts.add_failures(other.verdicts, Condition::ControlPlaneUnschedulable);
            }
        }
        let reported = Vec::from_iter(wanted.into_iter().filter(|&it| {
            request.only.is_none() || request.is_about(&inventory.workloads[it].as_owner())
        }));
        read(&Context {
            inputs,
            request,
            release: &release,
            model: &model,
            upgrade: upgrade.as_ref(),
            pairings: &inputs.pairings,
            blockers,
            failing: reported.iter().copied().filter(|&it| verdicts[it].any_can_fail()).collect(),
            reported,
            verdicts,
            own_objects,
        })
    }

    /// The search knows of certain failures that a rehearsal can miss, such as a quota's refusal.
    pub fn node_upgrade(&self) -> Option<NodeUpgrade> {
        let mut upgrade = self.model.rehearsal()?.clone();
        if upgrade.stuck_runs == 0
            && self.verdicts.iter().any(|it| it[Question::Drain].verdict() == Verdict::No)
        {
            upgrade.ends = Verdict::Depends;
        }
        Some(upgrade)
    }

    pub fn blocked_nodes(&self) -> Vec<BlockedNode> {
        let mut nodes = self.model.blocked_nodes.clone();
        for node in &mut nodes {
            node.pods.retain(|pod| self.request.is_about(&pod.owner_or_itself()));
        }
        nodes.retain(|node| !node.pods.is_empty());
        nodes
    }

    pub fn inventory(&self) -> &'a Inventory<'a> {
        self.release.inventory
    }

    pub fn cluster(&self) -> Option<&'a Cluster> {
        self.release.cluster_state.cluster
    }

    /// Each of the set's custom resources whose CRD is known, with that CRD.
    pub fn custom_resources(&self) -> impl Iterator<Item = (&'a Object, &'a Object)> {
        let objects = self.request.set.objects().iter();
        let custom = objects.filter(|it| !it.is_from_cluster && !is_built_in(&it.id));
        custom.filter_map(|it| Some((it, self.inventory().definition_of(&it.id)?)))
    }

    /// Whether a workload has one replica where its topology should have given it more.
    pub fn should_be_scaled(&self, workload: &Workload) -> bool {
        workload.fewest_replicas() == 1
            && self.request.set.meant_to_scale.contains(&workload.id.name)
    }

    /// Whether an object is in the set, and not one that the cluster already has.
    pub fn is_own(&self, object: &Object) -> bool {
        self.own_objects.contains(&object.id)
    }

    /// `None` for a workload that the cluster has, and that is not judged.
    pub fn subject(&self, index: usize) -> Option<Subject<'_>> {
        Some(Subject {
            index,
            workload: &self.inventory().workloads[index],
            verdicts: self.verdicts.get(index)?,
        })
    }

    pub fn subjects(&self) -> impl Iterator<Item = Subject<'_>> {
        self.reported.iter().filter_map(|&index| self.subject(index))
    }

    /// Gives a finding its help and its fix. The search for them is costly, so a waiver spares it.
    pub fn with_advice(&self, finding: Finding, advise: impl FnOnce() -> Advice) -> Finding {
        if self.request.policy.waiver_for(&finding).is_some() {
            return Finding { help: "remove the waiver to be shown a fix".into(), ..finding };
        }
        let Advice { help, fix } = advise();
        Finding { help, fix, ..finding }
    }

    /// How many workloads have a verdict that can fail: before this one, and in all.
    pub fn rank_among_failing(&self, subject: Subject) -> (usize, usize) {
        (self.failing.partition_point(|&index| index < subject.index), self.failing.len())
    }
}

fn facts<'a>(inputs: &'a Inputs, blockers: &[Blocker]) -> Facts<'a> {
    let set = inputs.request.set;
    // Whoever skips the rule has some other program complete the objects.
    let is_completed_later = inputs.request.policy.skips(rules::INVALID_OBJECT.name);
    let with_faults = set.objects().iter().zip(set.faults()).filter(|(object, faults)| {
        faults.iter().any(|it| !is_completed_later || bears_on_verdicts(&object.id.kind, it))
    });
    let (mut halted, mut missing_references) = (Vec::new(), HashMap::new());
    for Blocker { finding, stops } in blockers {
        match *stops {
            Stops::Nothing => {}
            Stops::Release(disturbance) => halted.push(disturbance),
            Stops::PodsOf(workload) => {
                let Finding { message: reason, help, origin, .. } = finding.clone();
                let error = AdmissionError { reason, help, origin, spares: 0, is_reference: true };
                missing_references.insert(workload, error);
            }
        }
    }
    Facts {
        invalid: with_faults.map(|(object, _)| &object.id).collect(),
        deletes: Some(
            inputs.pairings.iter().filter_map(Pairing::deleted).map(|it| &it.id).collect(),
        ),
        halted,
        is_rendered_as_install: inputs.request.is_rendered_as_install,
        missing_references,
    }
}
