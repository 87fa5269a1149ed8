//! Analysing edited objects. Only those that bear on one workload take part, so that a trial costs
//! the same however large the set is.

use std::borrow::Cow;

use indexmap::{IndexMap, IndexSet};

use crate::kube::Object;
use crate::kube::topology::NamedCluster;
use crate::model::inventory::{Inventory, Owner, RunningPods};
use crate::model::{
    ClusterState, Effort, Model, Outcome, Question, Release, Start, Verdicts, WORK_FOR_EACH,
};
use crate::review::context::{Context, Subject, Upgrade};
use crate::review::edit::{self, Edit};
use crate::review::harm::worsened;
use crate::review::inputs::{ReleaseObjects, as_kept_by};

/// Each trial looks at every node. So fixes are sought for the first failing workloads only, until
/// their number times the number of nodes reaches this.
const MAX_WORKLOADS_TIMES_NODES: usize = 100_000;
const MAX_OBJECTS: usize = 400;
/// About this many trials are made for one failing workload.
const TRIALS_EACH: usize = 24;

pub struct Trials<'a> {
    pub context: &'a Context<'a>,
    pub subject: Subject<'a>,
    /// The objects that bear on the subject, as they are.
    pub current: ReleaseObjects<'a>,
    effort: Effort,
}

/// Whether no failure was found, by a search that was not cut short.
pub fn passes(outcome: &Outcome) -> bool {
    outcome.passes() && !outcome.was_given_up()
}

impl<'a> Trials<'a> {
    /// `None` if no fix is wanted, or if seeking one would cost too much.
    pub fn new(context: &'a Context<'a>, subject: Subject<'a>) -> Option<Self> {
        let (rank, failing) = context.rank_among_failing(subject);
        let looks = rank.saturating_mul(context.release.cluster_state.nodes().len());
        if !context.request.seeks_fixes || looks > MAX_WORKLOADS_TIMES_NODES {
            return None;
        }
        let mut neighbours = IndexSet::<_>::from_iter(context.model.neighbours_of(subject.index));
        neighbours
            .extend(context.upgrade.iter().flat_map(|it| it.model.neighbours_of(subject.index)));
        // Each trial also judges every neighbour, and each of those has some work of its own.
        let work = (rank * TRIALS_EACH * (neighbours.len() - 1)) as u64 * WORK_FOR_EACH;
        if work > context.request.effort.shared_work {
            return None;
        }
        let current = bearing_on(context.release, &Vec::from_iter(neighbours))?;
        let shared_work =
            context.request.with_work_split_among(failing * TRIALS_EACH).effort.shared_work;
        let effort = Effort { shared_work, ..Effort::default() };
        Some(Self { context, subject, current, effort })
    }

    pub fn owner(&self) -> Owner {
        self.subject.workload.as_owner()
    }

    /// The installed objects that bear on the subject: its neighbours' earlier versions, and the
    /// workloads that the upgrade removes.
    pub fn installed(&self) -> Option<ReleaseObjects<'a>> {
        let Upgrade { installed, left_out, .. } = self.context.upgrade?;
        let neighbours = self.current.inventory().workloads;
        let mut workloads = Vec::from_iter(
            neighbours.iter().filter_map(|it| installed.workload_named(&it.as_owner())),
        );
        workloads.extend(left_out);
        bearing_on(installed, &workloads)
    }

    /// The subject's verdicts in edited objects, unless those make a neighbour's worse.
    pub fn verdicts_unless_others_suffer(&self, edited: &ReleaseObjects) -> Option<Verdicts> {
        let edited = self.as_the_cluster_keeps(edited);
        let inventory = edited.inventory();
        let release = Release::new(&inventory, self.context.release.cluster_state, Start::Fresh);
        let own = release.workload_named(&self.owner())?;
        let everyone = Vec::from_iter(0..inventory.workloads.len());
        let mut all = Model::of_release(&release).judge(&everyone, self.effort);
        let judged = inventory.workloads.iter().zip(&all);
        for (workload, after) in judged.filter(|(it, _)| it.as_owner() != self.owner()) {
            let index = self.context.release.workload_named(&workload.as_owner())?;
            let Some(Subject { verdicts: before, .. }) = self.context.subject(index) else {
                continue;
            };
            // An outage of a neighbour is a price, and no harm that rules a fix out.
            if worsened(before, after).first().is_some_and(|it| *it <= Question::Rollout) {
                return None;
            }
        }
        Some(all.swap_remove(own))
    }

    /// Another target on which the edits make the subject stick, or leave it failing `question`.
    pub fn target_that_fails(
        &self,
        edited: &ReleaseObjects,
        question: Option<Question>,
    ) -> Option<&'a NamedCluster> {
        let fails = |target: &&NamedCluster| {
            let state =
                ClusterState::new(Some(&target.0), RunningPods::among(&[], edited.namespace))
                    .with_api(self.context.inputs.kube_version, Vec::new());
            let judge = |objects: &ReleaseObjects| {
                let objects = self.as_the_cluster_keeps(objects);
                let inventory = objects.inventory();
                let release = Release::new(&inventory, &state, Start::Fresh);
                let subject = release.workload_named(&self.owner())?;
                Model::of_release(&release).judge(&[subject], self.effort).pop()
            };
            judge(&self.current).zip(judge(edited)).is_some_and(|(before, after)| {
                question.is_some_and(|it| before[it].can_fail() && after[it].can_fail())
                    || worsened(&before, &after).first().is_some_and(|it| *it <= Question::Rollout)
            })
        };
        let others = self.context.request.targets.iter();
        others
            .filter(|it| self.context.cluster().is_some_and(|own| own.name != it.0.name))
            .find(fails)
    }

    /// The subject's verdicts on the step from one set of objects to another.
    pub fn upgrade(&self, from: &ReleaseObjects, to: &ReleaseObjects) -> Option<Verdicts> {
        let cluster_state = self.context.release.cluster_state;
        let to = self.as_the_cluster_keeps(to);
        let (old, new) = (from.inventory(), to.inventory());
        let installed = Release::new(&old, cluster_state, from.start);
        let updated = Release::new(&new, cluster_state, Start::Fresh);
        let subject = updated.workload_named(&self.owner())?;
        Model::of_upgrade(&installed, &updated).judge(&[subject], self.effort).pop()
    }

    /// A fix that rests on a field which is too new must not pass.
    fn as_the_cluster_keeps<'s>(&self, side: &'s ReleaseObjects) -> ReleaseObjects<'s> {
        let keep = |object: &'s Cow<Object>| match self.context.inputs.kube_version {
            Some(version) => as_kept_by(version, object),
            None => Cow::Borrowed(object.as_ref()),
        };
        ReleaseObjects { objects: side.objects.iter().map(keep).collect(), ..*side }
    }
}

impl<'a> ReleaseObjects<'a> {
    /// Edited objects are yet to be installed, whatever runs now.
    pub fn edited(&self, edits: &[Edit]) -> Self {
        let edit = |object: &Cow<'a, Object>| {
            if edits.iter().any(|edit| edit.is_for(object)) {
                edit::applied(edits, object).map(Cow::Owned)
            } else {
                Some(object.clone())
            }
        };
        let created = edits.iter().filter_map(Edit::created).map(Cow::Owned);
        let objects = self.objects.iter().filter_map(edit).chain(created).collect();
        Self { objects, namespace: self.namespace, start: Start::Fresh }
    }
}

/// The objects that the verdicts on some workloads are read from, or `None` if they are too many.
fn bearing_on<'a>(release: &Release<'a>, workloads: &[usize]) -> Option<ReleaseObjects<'a>> {
    let inventory: &'a Inventory<'a> = release.inventory;
    let mut all = IndexSet::<usize>::from_iter(workloads.iter().copied());
    let mut objects = Vec::new();
    for workload in workloads.iter().map(|&index| &inventory.workloads[index]) {
        for pdb in workload.pdbs.iter().chain(&workload.partial_pdbs).map(|&it| &inventory.pdbs[it])
        {
            objects.push(pdb.object);
            objects.extend(pdb.other_pods.iter().map(|&pods| inventory.other_pods[pods].object));
            all.extend(pdb.workloads.iter().take(MAX_OBJECTS));
        }
        for quota in workload.quotas.iter().map(|&index| &inventory.quotas[index]) {
            objects.push(quota.object);
            // Running pods are counted without their workloads.
            all.extend(
                quota.workloads.iter().filter(|&&it| !release.is_live(it)).take(MAX_OBJECTS),
            );
        }
    }
    for workload in all.iter().map(|&index| &inventory.workloads[index]) {
        objects.push(workload.object);
        objects.extend(&workload.references);
    }
    if release.cluster_state.cluster.is_some() {
        for daemons in &release.daemon_sets {
            objects.push(daemons.workload.object);
            objects.extend(&daemons.workload.references);
        }
    }
    let distinct: IndexMap<_, _> =
        objects.into_iter().map(|object| (&object.id, Cow::Borrowed(object))).collect();
    (distinct.len() <= MAX_OBJECTS).then(|| ReleaseObjects {
        objects: distinct.into_values().collect(),
        namespace: inventory.default_namespace(),
        start: if release.is_a_cluster() { Start::WherePodsRun } else { Start::Fresh },
    })
}
