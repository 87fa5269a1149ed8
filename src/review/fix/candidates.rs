//! The changes that are worth trying for a stall, smallest first.

use super::Strategy;
use super::remedy::Remedy;
use crate::kube::topology::ARBITER;
use crate::kube::{Labels, Update, telling_label};
use crate::model::inventory::{Selection, Workload};
use crate::model::{Condition, CreationRefusal, Obstacle, Question, RuleKind, Stall};
use crate::review::context::{Context, Subject};

/// Each candidate is one remedy, or a few that only work together.
pub fn of(
    context: &Context,
    subject: Subject,
    question: Question,
    stall: &Stall,
) -> Vec<Vec<Remedy>> {
    let workload = subject.workload;
    let (gentle, drastic) =
        (gentle_changes(context, subject, stall), drastic_changes(workload, stall));
    let each_alone =
        |lists: &[&[Remedy]]| Vec::from_iter(lists.concat().into_iter().map(|remedy| vec![remedy]));
    match question {
        Question::Schedules => {
            // A StatefulSet's members hold data, and its size is often a quorum.
            // And where the pods fit with luck, it is the cluster that is too tight.
            let conditions = &subject.verdicts[question].conditions;
            let may_shrink = stall.old_ready > 0
                && !workload.is_stateful()
                && !workload.is_daemon_set()
                && !conditions.contains(&Condition::UnluckyPlacement);
            let fewer =
                Vec::from_iter(may_shrink.then_some(Remedy::FewerReplicas(stall.old_ready)));
            match stall.denial {
                Some(_) => each_alone(&[&drastic, &fewer]),
                None => each_alone(&[&gentle, &fewer, &drastic]),
            }
        }
        Question::Drain if stall.budgets.len() > 1 => {
            for_overlapping_budgets(context, subject, stall)
        }
        // The budget is doing its job. What is wrong is that two pods can be tied to one node.
        Question::Drain if stall.is_held_by_a_volume() => {
            each_alone(&[&gentle, &[Remedy::OnePodOnEachNode]])
        }
        Question::Drain => {
            let mut candidates = each_alone(&[&gentle, &for_one_budget(context, subject, stall)]);
            // A looser budget can still hang on two pods whose volumes tie them to one node.
            let is_looser = |it: &Vec<Remedy>| matches!(it[..], [Remedy::BudgetAllowsOne(_)]);
            if let Some(at) = candidates.iter().position(is_looser)
                && workload.is_stateful()
            {
                candidates
                    .insert(at + 1, [&candidates[at][..], &[Remedy::OnePodOnEachNode]].concat());
            }
            candidates
        }
        Question::KeepsServing if workload.is_stateful() => vec![vec![Remedy::OnePodAtATime]],
        _ if !has_a_choice_of_strategy(workload) => each_alone(&[&gentle, &drastic]),
        _ => {
            let surge = workload.update.surge(stall.replicas).max(1);
            let [start_first, stop_first, stop_two] = [
                Strategy { surge, ..Strategy::START_FIRST },
                Strategy::STOP_FIRST,
                Strategy::STOP_TWO,
            ]
            .map(Remedy::Strategy);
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
fn gentle_changes(context: &Context, subject: Subject, stall: &Stall) -> Vec<Remedy> {
    let rules = &subject.workload.placement;
    // No other workload's pods share a revision with these, so `matchLabelKeys` would switch off
    // a rule about them.
    let is_about_itself = |selection: Selection| {
        context.inventory().selected_by(subject.workload, &selection) == [subject.index]
    };
    let is_blocked_by =
        |kind| stall.has_obstacle(|it| matches!(it, Obstacle::Rule { rule, .. } if *rule == kind));
    let mut remedies = Vec::new();
    if is_blocked_by(RuleKind::Spread) {
        remedies.push(Remedy::HonourTaints);
        if rules.spread.iter().map(Selection::from).all(is_about_itself) {
            remedies.push(Remedy::PerRevision(RuleKind::Spread));
        }
    }
    if is_blocked_by(RuleKind::AntiAffinity)
        && rules.anti_affinity.iter().map(Selection::from).all(is_about_itself)
    {
        remedies.push(Remedy::PerRevision(RuleKind::AntiAffinity));
    }
    remedies
}

/// Changes that give a rule up. Those between pods come first, since they cost least.
fn drastic_changes(workload: &Workload, stall: &Stall) -> Vec<Remedy> {
    let (mut between_pods, mut about_nodes) = (Vec::new(), Vec::new());
    for refusal in &stall.refusals {
        match &refusal.obstacle {
            Obstacle::Rule { rule, .. } | Obstacle::MissingLabel { rule, .. } => match rule {
                RuleKind::AntiAffinity | RuleKind::Affinity | RuleKind::Spread => {
                    between_pods.push(Remedy::Soften(*rule))
                }
                RuleKind::HostPort => between_pods.push(Remedy::DropHostPorts),
                RuleKind::ExistingAntiAffinity | RuleKind::Claim => {}
            },
            // Nodes are tainted to keep ordinary pods off, and a lack of room elsewhere is no
            // reason to let them on. An arbiter only votes, and is no place for data.
            Obstacle::Taint(key)
                if !stall.lacks_resources()
                    && !(key == ARBITER
                        && (workload.is_stateful() || !workload.claims.is_empty())) =>
            {
                about_nodes.push(Remedy::Tolerate(key.clone()));
            }
            Obstacle::NodeSelector => {
                about_nodes.extend(
                    workload.placement.node_selector.keys().cloned().map(Remedy::DropNodeLabel),
                );
                about_nodes.extend(
                    (!workload.placement.node_terms.is_empty()).then_some(Remedy::DropNodeAffinity),
                );
            }
            _ => {}
        }
    }
    if let Some(CreationRefusal::QuotaExceeded { quota, key, resource, used, requested, .. }) =
        &stall.denial
    {
        let missing = stall.replicas.saturating_sub(stall.old_ready + stall.new_ready);
        let pods = missing + workload.update.surge(stall.replicas).min(1);
        let to = resource.format(used.saturating_add(requested.saturating_mul(pods.max(1).into())));
        about_nodes.push(Remedy::RaiseQuota { quota: quota.clone(), key: key.clone(), to });
    }
    [between_pods, about_nodes].concat()
}

/// The budgets that refuse, by their indexes in the inventory.
fn refusing(context: &Context, subject: Subject, stall: &Stall) -> Vec<usize> {
    let mut budgets = [&subject.workload.budgets[..], &subject.workload.partial_budgets].concat();
    budgets.retain(|&index| {
        stall.budgets.iter().any(|it| it.budget == context.inventory().budgets[index].object.id)
    });
    budgets
}

fn for_one_budget(context: &Context, subject: Subject, stall: &Stall) -> Vec<Remedy> {
    let (inventory, workload) = (context.inventory(), subject.workload);
    let (Some(refusal), Some(&index)) =
        (stall.budgets.first(), refusing(context, subject, stall).first())
    else {
        return Vec::new();
    };
    let budget = &inventory.budgets[index];
    if refusal.owner_without_scale.is_some() {
        let (counted, uncounted): (Vec<_>, Vec<_>) =
            budget.workloads.iter().partition(|&&it| inventory.workloads[it].has_scale);
        let narrowed = uncounted.first().filter(|&&it| it != subject.index).and_then(|&other| {
            narrowing(context, index, &counted, &inventory.workloads[other].labels)
        });
        let keeps = Remedy::BudgetKeeps { budget: index, pods: stall.replicas.saturating_sub(1) };
        return narrowed.into_iter().chain([keeps]).collect();
    }
    let shortfall = refusal.status.required.saturating_sub(refusal.status.healthy);
    let more = Remedy::MoreReplicas(stall.replicas.saturating_add(shortfall).saturating_add(1));
    let (loosen, drop) = (Remedy::BudgetAllowsOne(index), Remedy::DropBudget(index));
    if stall.lacks_resources() {
        // The budget is doing its job, and what is missing is room for the replacement.
        vec![loosen]
    } else if workload.is_stateful() || is_singleton(workload) {
        // A second pod is not ours to add: it may be a second database, or a second writer.
        vec![loosen, drop]
    } else if stall.replicas == 1 {
        vec![more, loosen, drop]
    } else {
        vec![loosen, more, drop]
    }
}

/// The budget that is also another workload's is the one that reaches too far.
fn for_overlapping_budgets(context: &Context, subject: Subject, stall: &Stall) -> Vec<Vec<Remedy>> {
    let budgets = &context.inventory().budgets;
    let mut overlapping = refusing(context, subject, stall);
    overlapping.sort_by_key(|&index| std::cmp::Reverse(budgets[index].workloads.len()));
    let withdraw = |&index: &usize| {
        let others = Vec::from_iter(
            budgets[index].workloads.iter().copied().filter(|&it| it != subject.index),
        );
        if others.is_empty() {
            Some(Remedy::DropBudget(index))
        } else {
            narrowing(context, index, &others, &subject.workload.labels)
        }
    };
    let mut candidates =
        Vec::from_iter(overlapping.iter().filter_map(withdraw).map(|remedy| vec![remedy]));
    candidates.extend(overlapping.iter().rev().skip(1).map(withdraw).collect::<Option<Vec<_>>>());
    candidates
}

/// A label for the selector that keeps the `wanted` workloads and leaves `unwanted` pods out.
fn narrowing(
    context: &Context,
    budget: usize,
    wanted: &[usize],
    unwanted: &Labels,
) -> Option<Remedy> {
    let labels =
        Vec::from_iter(wanted.iter().map(|&index| &context.inventory().workloads[index].labels));
    let (key, value) = telling_label(&labels, unwanted)?;
    Some(Remedy::NarrowBudget { budget, key: key.clone(), value: value.clone() })
}
