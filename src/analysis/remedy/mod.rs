//! Finding the smallest change that the model confirms.

mod edit;
mod wording;

use self::edit::{Edit, try_out};
use super::{Context, Subject};
use crate::manifest::{Budget, Workload};
use crate::problem::join;
use crate::simulate::{Obstacle, Question, Stall, TermKind, Verdict};

pub(super) fn propose<'a>(
    context: &Context<'a>,
    subject: Subject<'a>,
    question: Question,
    stall: &Stall,
) -> String {
    let is_named = |name: &String| stall.refusals.iter().any(|(_, nodes)| nodes.contains(name));
    let nodes = context.request.cluster.iter().flat_map(|cluster| &cluster.nodes);
    let idle = join(
        nodes.filter(|node| node.is_out_of_use() && is_named(&node.name)).map(|node| &node.name),
        ", ",
    );
    let advice = smallest_change(context, subject, question, stall).unwrap_or_else(|| {
        let is_crowded = stall.pending > 0
            && !stall
                .refusals
                .iter()
                .any(|(it, _)| matches!(it, Obstacle::Rule(TermKind::Claim, _)));
        format!(
            "no small change to the workload clears this{}",
            if is_crowded { "; add nodes that its pods can use" } else { "" }
        )
    });
    if idle.is_empty() {
        advice
    } else {
        format!("check again once {idle} can be used; otherwise {advice}")
    }
}

fn smallest_change<'a>(
    context: &Context<'a>,
    subject: Subject<'a>,
    question: Question,
    stall: &Stall,
) -> Option<String> {
    let budgets = context.simulator.budgets_of(subject.index);
    // A change may cost a weaker guarantee, but only when no other change will do.
    let mut costly = None;
    let candidates = candidates(subject.workload, &budgets, question, stall);
    for edits in candidates
        .iter()
        .filter(|edits| edits.iter().all(|edit| edit.keeps_the_intent(context, subject)))
    {
        let after = try_out(context, subject, &budgets, edits);
        let breaks = |&other: &Question| {
            after[other].verdict.can_fail() && !subject.assessment[other].verdict.can_fail()
        };
        let cleared = after[question].stall.is_none()
            && !matches!(after[question].verdict, Verdict::Bounded | Verdict::NotApplicable);
        // What cannot be scheduled has no other verdicts yet, so none of them can get worse.
        if !cleared || (question != Question::Schedules && Question::ALL[..3].iter().any(breaks)) {
            continue;
        }
        let mut advice =
            join(edits.iter().map(|edit| edit.describe(context, subject, &budgets)), ", and ");
        if context.request.cluster.is_none() {
            advice += "; pass --topology to confirm that on your cluster";
        }
        let cost = match [Question::Drain, Question::Rollout, Question::KeepsServing]
            .into_iter()
            .find(breaks)
        {
            None => return Some(advice),
            Some(Question::KeepsServing) if stall.replicas == 1 => {
                return Some(advice + " (the one pod then stops before its successor starts)");
            }
            Some(Question::Drain) => "the budget then needs a change as well",
            Some(Question::Rollout) => "the rollout then needs a change as well",
            Some(_) => "no pod then serves for a moment in each rollout",
        };
        costly.get_or_insert(format!("{advice} ({cost})"));
    }
    costly
}

/// Smallest first.
fn candidates(
    workload: &Workload,
    budgets: &[&Budget],
    question: Question,
    stall: &Stall,
) -> Vec<Vec<Edit>> {
    let (mut gentle, mut drastic) = (Vec::new(), Vec::new());
    for (obstacle, _) in &stall.refusals {
        match obstacle {
            Obstacle::Rule(kind @ TermKind::Spread, _) => {
                gentle.extend([Edit::HonourTaints, Edit::PerRevision(*kind)]);
                drastic.insert(0, Edit::Soften(*kind));
            }
            Obstacle::Rule(kind @ TermKind::AntiAffinity, _) => {
                gentle.push(Edit::PerRevision(*kind));
                drastic.insert(0, Edit::Soften(*kind));
            }
            Obstacle::Rule(TermKind::Affinity, _) => drastic.push(Edit::Soften(TermKind::Affinity)),
            Obstacle::Rule(TermKind::HostPort, _) => drastic.push(Edit::DropHostPorts),
            Obstacle::MissingLabel(_) => drastic.push(Edit::Soften(TermKind::Spread)),
            Obstacle::Taint(key) => drastic.push(Edit::Tolerate(key.clone())),
            Obstacle::NodeSelector => {
                drastic.extend(
                    workload.placement.node_selector.keys().cloned().map(Edit::DropNodeLabel),
                );
                drastic.push(Edit::DropNodeAffinity);
            }
            Obstacle::Rule(TermKind::Claim, _) | Obstacle::Cordoned | Obstacle::Down => {}
        }
    }
    let alone = |edits: &[Edit]| edits.iter().map(|edit| vec![edit.clone()]).collect::<Vec<_>>();
    let refusing = || stall.budgets.iter().map(|(at, ..)| *at);
    match question {
        Question::Schedules => {
            let fewer = Vec::from_iter(
                (stall.old_ready > 0).then_some(Edit::FewerReplicas(stall.old_ready)),
            );
            alone(&[gentle, fewer, drastic].concat())
        }
        Question::Drain if stall.budgets.len() > 1 => {
            // The budget that is also another workload's is the one that reaches too far.
            let mut overlapping: Vec<usize> = refusing().collect();
            overlapping.sort_by_key(|&at| std::cmp::Reverse(budgets[at].workloads.len()));
            let singly = overlapping.iter().map(|&at| vec![Edit::NarrowBudget(at)]);
            singly
                .chain([overlapping.iter().skip(1).map(|&at| Edit::NarrowBudget(at)).collect()])
                .collect()
        }
        Question::Drain => {
            let more = stall.budgets.iter().map(|(_, healthy, needed)| {
                stall.replicas.saturating_add(needed.saturating_sub(*healthy)).saturating_add(1)
            });
            let (more, loosen) = (
                more.map(Edit::MoreReplicas).collect(),
                refusing().map(Edit::BudgetAllowsOne).collect(),
            );
            // For one pod, a budget that lets it go is the same as none.
            let first = if stall.replicas == 1 { [more, Vec::new()] } else { [loosen, more] };
            alone(&[gentle, first.concat(), refusing().map(Edit::DropBudget).collect()].concat())
        }
        _ if workload.is_stateful() => alone(&[gentle, drastic].concat()),
        _ => {
            let (surge, _) = workload.update.limits(stall.replicas).unwrap_or((1, 0));
            let strategies = [(surge.max(1), 0), (0, 1), (0, 2)]
                .map(|(surge, unavailable)| Edit::Strategy { surge, unavailable });
            let paired = gentle
                .iter()
                .map(|edit| vec![edit.clone(), Edit::Strategy { surge: 0, unavailable: 1 }])
                .collect();
            let (mild, bold) = strategies.split_at(2);
            [alone(mild), alone(&gentle), paired, alone(bold), alone(&drastic)].concat()
        }
    }
}
