//! Runs the model over the inputs, and holds all that the rules look at.

use std::collections::HashSet;

use super::inputs::Inputs;
use super::{Finding, Request};
use crate::change::{self, Pairing};
use crate::inventory::{Inventory, RunningPods, Workload};
use crate::manifest::{Id, Object};
use crate::parallel;
use crate::simulate::{Model, Question, Release, Surroundings, Verdicts};
use crate::topology::Cluster;

pub struct Context<'a> {
    pub inputs: &'a Inputs<'a>,
    pub request: &'a Request<'a>,
    pub release: &'a Release<'a>,
    pub model: &'a Model<'a>,
    pub upgrade: Option<&'a Upgrade<'a>>,
    /// Each object with its installed version. There are none without an upgrade.
    pub pairings: Vec<Pairing<'a>>,
    verdicts: Vec<Verdicts>,
    /// The workloads that have a verdict which can fail, in order.
    failing: Vec<usize>,
    own_objects: HashSet<&'a Id>,
}

pub struct Upgrade<'a> {
    pub installed: &'a Release<'a>,
    pub model: Model<'a>,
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
        let (request, set) = (inputs.request, inputs.request.set);
        let pods = RunningPods::among(&inputs.pods_and_replica_sets(), inputs.new.namespace);
        let mut surroundings = Surroundings::new(inputs.cluster(), pods);
        surroundings.kube_version = inputs.kube_version;
        let sets = std::iter::once(set).chain(request.installed);
        surroundings.unlisted = sets.flat_map(|set| set.unlisted.clone()).collect();
        let inventory = inputs.new.inventory();
        let mut release = Release::new(&inventory, &surroundings, inputs.new.start);
        let with_faults = set.objects().iter().zip(set.faults()).filter(|(_, it)| !it.is_empty());
        release.invalid = with_faults.map(|(object, _)| &object.id).collect();
        let model = Model::of_release(&release);

        let old_inventory = inputs.installed.as_ref().map(|side| (side.inventory(), side.start));
        let installed = old_inventory
            .as_ref()
            .map(|(inventory, start)| Release::new(inventory, &surroundings, *start));
        let upgrade = installed
            .as_ref()
            .map(|installed| Upgrade { installed, model: Model::of_upgrade(installed, &release) });

        // The set's own workloads come first, and then the cluster's DaemonSets.
        let own_objects: HashSet<_> = set.objects().iter().map(|object| &object.id).collect();
        let own = inventory.workloads.iter().take_while(|it| own_objects.contains(&it.object.id));
        let wanted = Vec::from_iter(0..own.count());
        let effort = request.one_of(if upgrade.is_some() { 2 } else { 1 }).effort;
        let mut verdicts = model.judge(&wanted, effort);
        if let Some(upgrade) = &upgrade {
            let both = verdicts.into_iter().zip(upgrade.model.judge(&wanted, effort));
            verdicts = both.map(|(alone, upgraded)| alone.with(upgraded)).collect();
        }
        read(&Context {
            inputs,
            request,
            release: &release,
            model: &model,
            upgrade: upgrade.as_ref(),
            pairings: request.installed.map_or_else(Vec::new, |old| change::pair(old, set)),
            failing: wanted.into_iter().filter(|&index| verdicts[index].any_can_fail()).collect(),
            verdicts,
            own_objects,
        })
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

    /// `None` for a workload that the cluster has, and that is not judged.
    pub fn subject(&self, index: usize) -> Option<Subject<'_>> {
        Some(Subject {
            index,
            workload: &self.inventory().workloads[index],
            verdicts: self.verdicts.get(index)?,
        })
    }

    pub fn subjects(&self) -> impl Iterator<Item = Subject<'_>> {
        (0..self.verdicts.len()).filter_map(|index| self.subject(index))
    }

    /// For a check that may search for a fix, which is worth spreading over the cores.
    pub fn each_failing(
        &self,
        question: Question,
        check: impl Fn(Subject) -> Option<Finding> + Sync + Send,
    ) -> Vec<Finding> {
        let failing = Vec::from_iter(self.subjects().filter(|it| it.verdicts[question].can_fail()));
        parallel::map(&failing, |subject| check(*subject)).into_iter().flatten().collect()
    }

    /// How many workloads have a verdict that can fail: before this one, and in all.
    pub fn rank_among_failing(&self, subject: Subject) -> (usize, usize) {
        (self.failing.partition_point(|&index| index < subject.index), self.failing.len())
    }
}
