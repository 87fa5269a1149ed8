//! Runs the model over the inputs, and holds all that the rules look at.

use std::collections::{HashMap, HashSet};

use super::blocked_nodes::{self, BlockedNode};
use super::inputs::Inputs;
use super::{Finding, Request};
use crate::change::{self, Pairing};
use crate::inventory::{Inventory, RunningPods, Workload};
use crate::manifest::{Id, KubeVersion, Object};
use crate::parallel;
use crate::simulate::{Gap, Model, Outcome, Question, Release, Surroundings, Verdict, Verdicts};
use crate::topology::Cluster;
use crate::yaml::Fault;

pub struct Context<'a> {
    pub inputs: &'a Inputs<'a>,
    pub request: &'a Request<'a>,
    pub release: &'a Release<'a>,
    pub model: &'a Model<'a>,
    pub upgrade: Option<Upgrade<'a>>,
    /// Each object with its installed version. There are none without an upgrade.
    pub pairings: Vec<Pairing<'a>>,
    pub blocked_nodes: Vec<BlockedNode>,
    verdicts: Vec<Verdicts>,
    /// For each workload, how many before it have a verdict that can fail.
    failing_before: Vec<usize>,
    own_objects: HashSet<&'a Id>,
}

pub struct Upgrade<'a> {
    pub installed: &'a Release<'a>,
    pub model: &'a Model<'a>,
    /// What the API server would refuse to update, by the index of the workload.
    pub refusals: HashMap<usize, Vec<Fault>>,
}

/// One workload, for a rule that looks at each.
#[derive(Clone, Copy)]
pub struct Subject<'a> {
    pub index: usize,
    pub workload: &'a Workload<'a>,
    pub verdicts: &'a Verdicts,
}

impl<'a> Context<'a> {
    /// Each part borrows from the ones before it, so they live here while `read` runs.
    pub fn with<T>(inputs: &Inputs, read: impl FnOnce(&Context) -> T) -> T {
        let pods = RunningPods::among(&inputs.pods_and_replica_sets(), inputs.new.namespace);
        let surroundings = Surroundings::new(inputs.cluster(), pods);
        let inventory = inputs.new.inventory();
        let release = Release::new(&inventory, &surroundings, inputs.new.start);
        let model = Model::of_release(&release);

        let old_inventory = inputs.installed.as_ref().map(|side| (side.inventory(), side.start));
        let installed = old_inventory
            .as_ref()
            .map(|(inventory, start)| Release::new(inventory, &surroundings, *start));
        let upgrade_model =
            installed.as_ref().map(|installed| Model::of_upgrade(installed, &release));
        let upgrade =
            installed.as_ref().zip(upgrade_model.as_ref()).map(|(installed, model)| Upgrade {
                installed,
                model,
                refusals: refused_updates(installed, &inventory, inputs.kube_version),
            });

        let request = inputs.request;
        let mut context = Context {
            inputs,
            request,
            release: &release,
            model: &model,
            upgrade,
            pairings: request.installed.map_or_else(Vec::new, |old| change::pair(old, request.set)),
            blocked_nodes: Vec::new(),
            verdicts: Vec::new(),
            failing_before: Vec::new(),
            own_objects: request.set.objects().iter().map(|object| &object.id).collect(),
        };
        context.blocked_nodes = blocked_nodes::find(&context);
        context.judge();
        read(&context)
    }

    fn judge(&mut self) {
        let wanted = Vec::from_iter(0..self.inventory().workloads.len());
        let effort = self.request.one_of(if self.upgrade.is_some() { 2 } else { 1 }).effort;
        self.verdicts = vec![Verdicts::default(); wanted.len()];
        if let Some(upgrade) = &self.upgrade {
            for (&index, verdicts) in wanted.iter().zip(upgrade.model.judge(&wanted, effort)) {
                self.verdicts[index] = verdicts;
                if upgrade.refusals.contains_key(&index) {
                    self.verdicts[index][Question::Upgrade] = Outcome::of(Verdict::No);
                    self.verdicts[index][Question::UpgradeKeepsServing] = Outcome::default();
                }
            }
        }
        for (&index, mut verdicts) in wanted.iter().zip(self.model.judge(&wanted, effort)) {
            for question in Question::UPGRADES {
                verdicts[question] = std::mem::take(&mut self.verdicts[index][question]);
            }
            self.verdicts[index] = verdicts;
        }
        for owner in
            self.blocked_nodes.iter().flat_map(|node| &node.pods).flat_map(|pod| &pod.owner)
        {
            if let Some(index) = self.release.workload_named(owner) {
                let drain = &mut self.verdicts[index][Question::Drain];
                // A stall that holds only under a condition is no longer the whole story.
                if drain.verdict != Verdict::No {
                    *drain = Outcome::of(Verdict::No);
                }
            }
        }
        self.withhold_passes_of_invalid_objects();
        self.withhold_passes_that_rest_on_unlisted_kinds();
        let mut failing = 0;
        for verdicts in &self.verdicts {
            self.failing_before.push(failing);
            failing += usize::from(verdicts.any_can_fail());
        }
        self.failing_before.push(failing);
    }

    fn withhold_passes_of_invalid_objects(&mut self) {
        let (set, inventory) = (self.request.set, self.inventory());
        let with_faults = set.objects().iter().zip(set.faults()).filter(|(_, it)| !it.is_empty());
        let invalid: HashSet<&Id> = with_faults.map(|(object, _)| &object.id).collect();
        for (index, verdicts) in self.verdicts.iter_mut().enumerate() {
            let budgets = inventory.budgets_of(index).into_iter().map(|budget| budget.object);
            let mut objects = budgets.chain([inventory.workloads[index].object]);
            if let Some(object) = objects.find(|object| invalid.contains(&object.id)) {
                verdicts.withhold_all(&Gap::Invalid(object.id.clone()));
            }
        }
    }

    fn withhold_passes_that_rest_on_unlisted_kinds(&mut self) {
        let sets = std::iter::once(self.request.set).chain(self.request.installed);
        let has_sizes = self.release.surroundings.has_sizes();
        for &kind in sets.flat_map(|set| &set.unlisted) {
            let gap = &Gap::Unlisted(kind);
            for verdicts in &mut self.verdicts {
                match kind {
                    "PodDisruptionBudget" => verdicts.withhold(&[Question::Drain], gap),
                    "ResourceQuota" | "LimitRange" => verdicts.withhold_all(gap),
                    "Pod" if has_sizes => verdicts.withhold_all(gap),
                    _ => {}
                }
            }
        }
    }

    pub fn inventory(&self) -> &'a Inventory<'a> {
        self.release.inventory
    }

    pub fn cluster(&self) -> Option<&'a Cluster> {
        self.release.surroundings.cluster
    }

    /// Whether an object is in the set, and not one that the cluster already has.
    pub fn is_own(&self, object: &Object) -> bool {
        self.own_objects.contains(&object.id)
    }

    pub fn subject(&self, index: usize) -> Subject<'_> {
        Subject {
            index,
            workload: &self.inventory().workloads[index],
            verdicts: &self.verdicts[index],
        }
    }

    pub fn subjects(&self) -> impl Iterator<Item = Subject<'_>> {
        (0..self.verdicts.len()).map(|index| self.subject(index))
    }

    /// For a check that may search for a fix, which is worth spreading over the cores.
    pub fn each_failing(
        &self,
        question: Question,
        check: impl Fn(Subject) -> Option<Finding> + Sync + Send,
    ) -> Vec<Finding> {
        let failing =
            Vec::from_iter(self.subjects().filter(|it| it.verdicts[question].verdict.can_fail()));
        parallel::map(&failing, |subject| check(*subject)).into_iter().flatten().collect()
    }

    /// How many workloads have a verdict that can fail: before this one, and in all.
    pub fn rank_among_failing(&self, subject: Subject) -> (usize, usize) {
        (self.failing_before[subject.index], self.failing_before[self.verdicts.len()])
    }
}

fn refused_updates(
    installed: &Release,
    inventory: &Inventory,
    version: Option<KubeVersion>,
) -> HashMap<usize, Vec<Fault>> {
    let mut refusals = HashMap::new();
    for (index, new) in inventory.workloads.iter().enumerate() {
        let Some(old) = installed.workload_named(&new.as_owner()) else { continue };
        let old = installed.inventory.workloads[old].object;
        let mut faults = Pairing::of(old, new.object).refusals(version);
        faults.retain(|fault| fault.path.starts_with(&new.spec_path));
        if !faults.is_empty() {
            refusals.insert(index, faults);
        }
    }
    refusals
}
