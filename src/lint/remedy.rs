//! Finding the smallest change that the model confirms, and saying how to make it.

use k8s_openapi::api::core::v1::Toleration;

use super::{Context, Subject};
use crate::availability as key;
use crate::manifest::{Amount, Budget, Placement, Update, Workload};
use crate::problem::join;
use crate::simulate::{Assessment, Obstacle, Question, Selection, Stall, TermKind, Verdict};

#[derive(Clone, PartialEq)]
enum Edit {
    MoreReplicas(u32),
    FewerReplicas(u32),
    Strategy {
        surge: u32,
        unavailable: u32,
    },
    /// Budgets go by their place among the workload's own.
    BudgetAllowsOne(usize),
    DropBudget(usize),
    NarrowBudget(usize),
    HonourTaints,
    PerRevision(TermKind),
    Soften(TermKind),
    Tolerate(String),
    DropNodeLabel(String),
    DropNodeAffinity,
    DropHostPorts,
}

pub(super) fn propose<'a>(
    context: &Context<'a>,
    subject: Subject<'a>,
    question: Question,
    stall: &Stall,
) -> String {
    let is_named = |name: &String| stall.refusals.iter().any(|(_, nodes)| nodes.contains(name));
    let nodes = context.input.cluster.iter().flat_map(|cluster| &cluster.nodes);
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
        if context.input.cluster.is_none() {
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
                stall.replicas.saturating_add(needed.saturating_sub(*healthy)) + 1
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

fn try_out<'a>(
    context: &Context<'a>,
    subject: Subject<'a>,
    budgets: &[&Budget<'a>],
    edits: &[Edit],
) -> Assessment {
    let mut workload = subject.workload.clone();
    let mut budgets: Vec<Option<Budget>> =
        budgets.iter().map(|&budget| Some(budget.clone())).collect();
    let revision = workload.revision_label().to_owned();
    let rules = &mut workload.placement;
    for edit in edits {
        match edit {
            Edit::MoreReplicas(count) | Edit::FewerReplicas(count) => {
                match &mut workload.autoscaler {
                    None => workload.replicas = *count,
                    Some(range) if *edit == Edit::MoreReplicas(*count) => {
                        (range.floor, range.ceiling) = (*count, range.ceiling.max(*count))
                    }
                    Some(range) => (range.floor, range.ceiling) = (range.floor.min(*count), *count),
                }
            }
            Edit::Strategy { surge, unavailable } => {
                workload.update = Update::Rolling {
                    surge: Amount::Count(*surge),
                    unavailable: Amount::Count(*unavailable),
                };
            }
            Edit::BudgetAllowsOne(at) => {
                budgets[*at].iter_mut().for_each(|it| it.max_unavailable = Some(Amount::Count(1)))
            }
            Edit::DropBudget(at) | Edit::NarrowBudget(at) => budgets[*at] = None,
            Edit::HonourTaints => rules
                .spread
                .iter_mut()
                .for_each(|rule| rule.node_taints_policy = Some("Honor".into())),
            Edit::PerRevision(TermKind::Spread) => {
                rules.spread.iter_mut().for_each(|rule| {
                    rule.match_label_keys.get_or_insert_default().push(revision.clone())
                });
            }
            Edit::PerRevision(_) => {
                rules.anti_affinity.iter_mut().for_each(|term| {
                    term.match_label_keys.get_or_insert_default().push(revision.clone())
                });
            }
            Edit::Soften(TermKind::Spread) => rules.spread.clear(),
            Edit::Soften(TermKind::Affinity) => rules.affinity.clear(),
            Edit::Soften(_) => rules.anti_affinity.clear(),
            Edit::Tolerate(key) => {
                rules.tolerations.push(Toleration {
                    key: Some(key.clone()),
                    operator: Some("Exists".into()),
                    ..Default::default()
                });
            }
            Edit::DropNodeLabel(key) => drop(rules.node_selector.remove(key)),
            Edit::DropNodeAffinity => rules.node_terms.clear(),
            Edit::DropHostPorts => rules.host_ports.clear(),
        }
    }
    context.simulator.what_if(
        subject.index,
        &workload,
        &budgets.iter().flatten().collect::<Vec<_>>(),
    )
}

impl Edit {
    /// No other workload's pods share a revision with these, so `matchLabelKeys` would switch off a
    /// rule about them.
    fn keeps_the_intent(&self, context: &Context, subject: Subject) -> bool {
        let rules = &subject.workload.placement;
        let selections: Vec<Selection> = match self {
            Self::PerRevision(TermKind::Spread) => {
                rules.spread.iter().map(Selection::from).collect()
            }
            Self::PerRevision(_) => rules.anti_affinity.iter().map(Selection::from).collect(),
            _ => Vec::new(),
        };
        selections
            .iter()
            .all(|it| context.simulator.selected(subject.workload, it) == [subject.index])
    }

    fn describe(&self, context: &Context, subject: Subject, budgets: &[&Budget]) -> String {
        let workload = subject.workload;
        let by_flags = |flags: &[(&str, &str, &dyn ToString)]| context.flags_for(workload, flags);
        let in_field = |field: &str| context.values_key_for(workload.pod().at(field));
        let anti_affinity = format!("affinity.podAntiAffinity.{}", Placement::REQUIRED);
        let (change, how) = match self {
            Self::MoreReplicas(count) | Self::FewerReplicas(count) => match workload.autoscaler {
                Some(range) if *self == Self::FewerReplicas(*count) => {
                    (format!("let {} go to {count} replicas at most", range.object.id), None)
                }
                Some(range) => {
                    let ceiling = if range.ceiling < *count {
                        ", and raise its maximum to match"
                    } else {
                        ""
                    };
                    (
                        format!(
                            "set {}: {count} in {}{ceiling}",
                            range.floor_field, range.object.id
                        ),
                        None,
                    )
                }
                None => (
                    format!("set replicas: {count}"),
                    by_flags(&[("replicas", key::REPLICAS, count)]),
                ),
            },
            Self::Strategy { surge, unavailable } => {
                let amounts: [(&str, &str, &dyn ToString); 3] = [
                    ("strategy", key::STRATEGY, &"RollingUpdate"),
                    ("max-surge", key::MAX_SURGE, surge),
                    ("max-unavailable", key::MAX_UNAVAILABLE, unavailable),
                ];
                let rolling = usize::from(workload.update != Update::Recreate);
                (
                    format!("roll with maxSurge: {surge} and maxUnavailable: {unavailable}"),
                    by_flags(&amounts[rolling..]),
                )
            }
            Self::BudgetAllowsOne(at) => (
                format!("give {} `maxUnavailable: 1` as its only limit", budgets[*at].object.id),
                by_flags(&[("pdb-max-unavailable", key::BUDGET_MAX, &1)]),
            ),
            Self::DropBudget(at) => (
                format!("remove {}", budgets[*at].object.id),
                by_flags(&[("pdb", key::BUDGET, &"off")]),
            ),
            Self::NarrowBudget(at) => (narrowing(context, subject, budgets[*at]), None),
            Self::HonourTaints => (
                "set nodeTaintsPolicy: Honor in the spread constraint".into(),
                in_field("topologySpreadConstraints"),
            ),
            Self::PerRevision(kind) => {
                let (rule, field) = match kind {
                    TermKind::Spread => ("spread constraint", "topologySpreadConstraints"),
                    _ => ("anti-affinity term", anti_affinity.as_str()),
                };
                (
                    format!("add matchLabelKeys: [{}] to the {rule}", workload.revision_label()),
                    in_field(field),
                )
            }
            Self::Soften(TermKind::Spread) => (
                "set whenUnsatisfiable: ScheduleAnyway".into(),
                in_field("topologySpreadConstraints"),
            ),
            Self::Soften(TermKind::Affinity) => {
                ("make the pod affinity preferred".into(), in_field("affinity.podAffinity"))
            }
            Self::Soften(_) => (
                "make the anti-affinity preferred".into(),
                in_field(&anti_affinity)
                    .or_else(|| by_flags(&[("anti-affinity", key::ANTI_AFFINITY, &"preferred")])),
            ),
            Self::Tolerate(key) => (format!("tolerate the taint {key}"), in_field("tolerations")),
            Self::DropNodeLabel(key) => (
                format!("remove {key} from the nodeSelector, or label a node to match"),
                in_field("nodeSelector"),
            ),
            Self::DropNodeAffinity => (
                "remove the required node affinity, or label a node to match".into(),
                in_field("affinity.nodeAffinity"),
            ),
            Self::DropHostPorts => ("give up the host port".into(), None),
        };
        how.map_or(change.clone(), |how| format!("{change} ({how})"))
    }
}

fn narrowing(context: &Context, subject: Subject, budget: &Budget) -> String {
    let workloads = &context.simulator.inventory.workloads;
    let others: Vec<_> = budget
        .workloads
        .iter()
        .filter(|&&at| at != subject.index)
        .map(|&at| &workloads[at].labels)
        .collect();
    let tells_apart = |&(key, value): &(&String, &String)| {
        others.iter().all(|labels| labels.get(key) == Some(value))
            && subject.workload.labels.get(key) != Some(value)
    };
    match others.first().map(|labels| labels.iter().find(tells_apart)) {
        Some(Some((key, value))) => {
            format!("add `{key}: {value}` to the selector of {}", budget.object.id)
        }
        Some(None) => {
            format!("narrow the selector of {} to leave these pods out", budget.object.id)
        }
        None => format!("remove {}", budget.object.id),
    }
}

impl Context<'_> {
    /// For a component of our chart: the flags, each with its values key and value, that make a change.
    pub(super) fn flags_for(
        &self,
        workload: &Workload,
        flags: &[(&str, &str, &dyn ToString)],
    ) -> Option<String> {
        let (name, component) =
            self.input.rendered.and(self.input.config.component_of(&workload.id.name))?;
        let spelt =
            flags.iter().map(|(flag, _, value)| format!("--{flag} {name}={}", value.to_string()));
        let keys = flags.iter().map(|(_, key, _)| component.values.join(key));
        Some(format!("`{}`, or in values {}", join(spelt, " "), join(keys, " and ")))
    }

    fn values_key_for(&self, node: &crate::yaml::Node) -> Option<String> {
        self.input.rendered?.1.path_of(node).map(|path| format!("in values, {path}"))
    }
}
