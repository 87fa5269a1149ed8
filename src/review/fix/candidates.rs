//! The changes that are worth trying for a stuck state, smallest first.

use super::RollingStrategy;
use super::step::FixStep;
use crate::kube::topology::ARBITER;
use crate::kube::{Labels, Placement, Update, distinguishing_label};
use crate::model::inventory::{Selection, Workload};
use crate::model::{Condition, ConstraintKind, CreationError, FilterFailure, Question, StuckState};
use crate::review::context::{Context, Subject};

/// Each candidate is one fix, or a few that only work together.
pub fn of(
    context: &Context,
    subject: Subject,
    question: Question,
    stuck: &StuckState,
) -> Vec<Vec<FixStep>> {
    let workload = subject.workload;
    let (gentle, drastic) =
        (gentle_changes(context, subject, stuck), drastic_changes(workload, stuck));
    let each_alone =
        |lists: &[&[FixStep]]| Vec::from_iter(lists.concat().into_iter().map(|step| vec![step]));
    match question {
        Question::Schedules => {
            // A StatefulSet's members hold data, and its size is often a quorum.
            // And where the pods fit with luck, it is the cluster that is too tight.
            let conditions = &subject.verdicts[question].conditions;
            let may_shrink = stuck.old_ready > 0
                && !workload.is_stateful()
                && !workload.is_daemon_set()
                && !conditions.contains(&Condition::UnluckyPlacement);
            let fewer =
                Vec::from_iter(may_shrink.then_some(FixStep::FewerReplicas(stuck.old_ready)));
            match stuck.creation_error {
                Some(_) => each_alone(&[&drastic, &fewer]),
                None => each_alone(&[&gentle, &fewer, &drastic]),
            }
        }
        Question::Drain if stuck.pdbs.len() > 1 => for_overlapping_pdbs(context, subject, stuck),
        // The PDB is doing its job. What is wrong is that two pods can be tied to one node.
        Question::Drain if stuck.is_held_by_a_volume() => {
            each_alone(&[&gentle, &[FixStep::OnePodOnEachNode]])
        }
        Question::Drain => {
            let mut candidates = each_alone(&[&gentle, &for_one_pdb(context, subject, stuck)]);
            // A looser PDB can still hang on two pods whose volumes tie them to one node.
            let is_looser = |it: &Vec<FixStep>| matches!(it[..], [FixStep::PdbAllowsOne(_)]);
            if let Some(at) = candidates.iter().position(is_looser)
                && workload.is_stateful()
            {
                candidates
                    .insert(at + 1, [&candidates[at][..], &[FixStep::OnePodOnEachNode]].concat());
            }
            candidates
        }
        Question::KeepsServing if workload.is_stateful() => vec![vec![FixStep::OnePodAtATime]],
        _ if !has_a_choice_of_strategy(workload) => each_alone(&[&gentle, &drastic]),
        _ => {
            let surge = workload.update.surge(stuck.replicas).max(1);
            let [start_first, stop_first, stop_two] = [
                RollingStrategy { surge, ..RollingStrategy::START_FIRST },
                RollingStrategy::STOP_FIRST,
                RollingStrategy::STOP_TWO,
            ]
            .map(FixStep::RollingStrategy);
            let paired = gentle.iter().map(|it| vec![it.clone(), stop_first.clone()]).collect();
            let mild = each_alone(&[&[start_first, stop_first], &gentle]);
            [mild, paired, each_alone(&[&[stop_two], &drastic])].concat()
        }
    }
}

pub fn has_a_choice_of_strategy(workload: &Workload) -> bool {
    (workload.is_deployment() || workload.is_daemon_set()) && !is_singleton(workload)
}

/// One replica under Recreate is how a chart says that two pods must never run at once.
fn is_singleton(workload: &Workload) -> bool {
    workload.update == Update::Recreate && workload.fewest_replicas() == 1
}

/// Changes that keep what a rule is for.
fn gentle_changes(context: &Context, subject: Subject, stuck: &StuckState) -> Vec<FixStep> {
    let rules = &subject.workload.placement;
    // No other workload's pods share a revision with these, so `matchLabelKeys` would switch off
    // a rule about them.
    let is_about_itself = |selection: Selection| {
        context.inventory().selected_by(subject.workload, &selection) == [subject.index]
    };
    let is_blocked_by = |kind| {
        stuck.has_filter_failure(
            |it| matches!(it, FilterFailure::Constraint { constraint, .. } if *constraint == kind),
        )
    };
    let mut steps = Vec::new();
    if is_blocked_by(ConstraintKind::Spread) {
        steps.push(FixStep::HonourTaints);
        if rules.spread.iter().map(Selection::from).all(is_about_itself) {
            steps.push(FixStep::PerRevision(ConstraintKind::Spread));
        }
    }
    if is_blocked_by(ConstraintKind::AntiAffinity)
        && rules.anti_affinity.iter().map(Selection::from).all(is_about_itself)
    {
        steps.push(FixStep::PerRevision(ConstraintKind::AntiAffinity));
    }
    steps
}

/// Changes that give a rule up. Those between pods come first, since they cost least.
fn drastic_changes(workload: &Workload, stuck: &StuckState) -> Vec<FixStep> {
    let (mut between_pods, mut about_nodes) = (Vec::new(), Vec::new());
    for refusal in &stuck.refusals {
        match &refusal.filter_failure {
            FilterFailure::Constraint { constraint, .. }
            | FilterFailure::MissingLabel { constraint, .. } => match constraint {
                ConstraintKind::AntiAffinity
                | ConstraintKind::Affinity
                | ConstraintKind::Spread => between_pods.push(FixStep::Soften(*constraint)),
                ConstraintKind::HostPort => between_pods.push(FixStep::DropHostPorts),
                ConstraintKind::ExistingAntiAffinity | ConstraintKind::Pvc => {}
            },
            // Nodes are tainted to keep ordinary pods off, and insufficient resources elsewhere is no
            // reason to let them on. An arbiter only votes, and is no place for data.
            FilterFailure::Taint(key)
                if !stuck.lacks_resources()
                    && !(key == ARBITER
                        && (workload.is_stateful() || !workload.pvcs.is_empty())) =>
            {
                about_nodes.push(FixStep::Tolerate(key.clone()));
            }
            FilterFailure::NodeSelector => {
                let Placement { node_selector, node_terms, .. } = &workload.placement;
                about_nodes.extend(node_selector.keys().cloned().map(FixStep::DropNodeLabel));
                about_nodes.extend((!node_terms.is_empty()).then_some(FixStep::DropNodeAffinity));
            }
            _ => {}
        }
    }
    if let Some(CreationError::QuotaExceeded { quota, key, resource, used, requested, .. }) =
        &stuck.creation_error
    {
        let missing = stuck.replicas.saturating_sub(stuck.old_ready + stuck.new_ready);
        let pods = missing + workload.update.surge(stuck.replicas).min(1);
        let to = resource.format(used.saturating_add(requested.saturating_mul(pods.max(1).into())));
        about_nodes.push(FixStep::RaiseQuota { quota: quota.clone(), key: key.clone(), to });
    }
    [between_pods, about_nodes].concat()
}

/// The PDBs that refuse, by their indexes in the inventory.
fn refusing(context: &Context, subject: Subject, stuck: &StuckState) -> Vec<usize> {
    let mut pdbs = [&subject.workload.pdbs[..], &subject.workload.partial_pdbs].concat();
    pdbs.retain(|&index| {
        stuck.pdbs.iter().any(|it| it.pdb == context.inventory().pdbs[index].object.id)
    });
    pdbs
}

fn for_one_pdb(context: &Context, subject: Subject, stuck: &StuckState) -> Vec<FixStep> {
    let (inventory, workload) = (context.inventory(), subject.workload);
    let (Some(refusal), Some(&index)) =
        (stuck.pdbs.first(), refusing(context, subject, stuck).first())
    else {
        return Vec::new();
    };
    let pdb = &inventory.pdbs[index];
    if refusal.owner_without_scale.is_some() {
        let (counted, uncounted): (Vec<_>, Vec<_>) =
            pdb.workloads.iter().partition(|&&it| inventory.workloads[it].has_scale);
        let narrowed = uncounted.first().filter(|&&it| it != subject.index).and_then(|&other| {
            narrowing(context, index, &counted, &inventory.workloads[other].labels)
        });
        let keeps = FixStep::PdbKeeps { pdb: index, pods: stuck.replicas.saturating_sub(1) };
        return narrowed.into_iter().chain([keeps]).collect();
    }
    let shortfall = refusal.status.required.saturating_sub(refusal.status.healthy);
    let more = FixStep::MoreReplicas(stuck.replicas.saturating_add(shortfall).saturating_add(1));
    let (loosen, drop) = (FixStep::PdbAllowsOne(index), FixStep::DropPdb(index));
    if stuck.lacks_resources() {
        // The PDB is doing its job, and what is missing is a node that fits the replacement.
        vec![loosen]
    } else if workload.is_stateful() || is_singleton(workload) {
        // A second pod is not ours to add: it may be a second database, or a second writer.
        vec![loosen, drop]
    } else if stuck.replicas == 1 {
        vec![more, loosen, drop]
    } else {
        vec![loosen, more, drop]
    }
}

/// The PDB that is also another workload's is the one that reaches too far.
fn for_overlapping_pdbs(
    context: &Context,
    subject: Subject,
    stuck: &StuckState,
) -> Vec<Vec<FixStep>> {
    let pdbs = &context.inventory().pdbs;
    let mut overlapping = refusing(context, subject, stuck);
    overlapping.sort_by_key(|&index| std::cmp::Reverse(pdbs[index].workloads.len()));
    let withdraw = |&index: &usize| {
        let others =
            Vec::from_iter(pdbs[index].workloads.iter().copied().filter(|&it| it != subject.index));
        if others.is_empty() {
            Some(FixStep::DropPdb(index))
        } else {
            narrowing(context, index, &others, &subject.workload.labels)
        }
    };
    let mut candidates =
        Vec::from_iter(overlapping.iter().filter_map(withdraw).map(|step| vec![step]));
    candidates.extend(overlapping.iter().rev().skip(1).map(withdraw).collect::<Option<Vec<_>>>());
    candidates
}

/// A label for the selector that keeps the `wanted` workloads and leaves `unwanted` pods out.
fn narrowing(
    context: &Context,
    pdb: usize,
    wanted: &[usize],
    unwanted: &Labels,
) -> Option<FixStep> {
    let labels =
        Vec::from_iter(wanted.iter().map(|&index| &context.inventory().workloads[index].labels));
    let (key, value) = distinguishing_label(&labels, unwanted)?;
    Some(FixStep::NarrowPdb { pdb, key: key.clone(), value: value.clone() })
}
