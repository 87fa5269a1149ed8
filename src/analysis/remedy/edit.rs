//! The changes that can be proposed, and what each does to the model's input.

use k8s_openapi::api::core::v1::Toleration;

use crate::analysis::{Context, Subject};
use crate::manifest::{Amount, Budget, Update};
use crate::simulate::{Assessment, Selection, TermKind};

#[derive(Clone, PartialEq)]
pub(super) enum Edit {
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

impl Edit {
    /// No other workload's pods share a revision with these, so `matchLabelKeys` would switch off a
    /// rule about them.
    pub(super) fn keeps_the_intent(&self, context: &Context, subject: Subject) -> bool {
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
}

pub(super) fn try_out<'a>(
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
