//! Saying how to make a change: in the manifest and, for a chart of ours, by flag or values key.

use super::Edit;
use crate::analysis::{Context, Subject};
use crate::availability as key;
use crate::manifest::{Budget, Placement, Update, Workload, telling_label};
use crate::problem::join;
use crate::simulate::TermKind;

impl Edit {
    pub(super) fn describe(
        &self,
        context: &Context,
        subject: Subject,
        budgets: &[&Budget],
    ) -> String {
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
    let id = &budget.object.id;
    match telling_label(&others, &subject.workload.labels) {
        Some((key, value)) => format!("add `{key}: {value}` to the selector of {id}"),
        None if others.is_empty() => format!("remove {id}"),
        None => format!("narrow the selector of {id} to leave these pods out"),
    }
}

impl Context<'_> {
    /// For a component of our chart: the flags, each with its values key and value, that make a change.
    pub(in crate::analysis) fn flags_for(
        &self,
        workload: &Workload,
        flags: &[(&str, &str, &dyn ToString)],
    ) -> Option<String> {
        let components = &self.request.set.chart.as_ref()?.components;
        let component = components.iter().find(|it| it.workload == workload.id.name)?;
        let name = &component.name;
        let spelt =
            flags.iter().map(|(flag, _, value)| format!("--{flag} {name}={}", value.to_string()));
        let keys = flags.iter().map(|(_, key, _)| component.values.join(key));
        Some(format!("`{}`, or in values {}", join(spelt, " "), join(keys, " and ")))
    }

    fn values_key_for(&self, node: &crate::yaml::Node) -> Option<String> {
        self.request
            .set
            .chart
            .as_ref()?
            .values
            .path_of(node)
            .map(|path| format!("in values, {path}"))
    }
}
