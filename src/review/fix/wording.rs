//! Saying how to make a change: in the manifest and, for a chart of ours, by flag or values key.

use std::fmt;

use super::RollingStrategy;
use super::step::{FixStep, field_of};
use crate::kube::topology::ZONE;
use crate::kube::{Update, availability as key};
use crate::model::ConstraintKind;
use crate::model::inventory::Workload;
use crate::review::context::{Context, Subject};
use crate::support::problem::join;

/// An availability flag, with the values key that it sets.
pub struct Flag {
    name: &'static str,
    key: &'static str,
    value: String,
}

pub struct Description {
    pub change: String,
    /// How to make the change in a chart.
    pub how: Option<String>,
}

impl Flag {
    pub fn new(name: &'static str, key: &'static str, value: impl ToString) -> Self {
        Self { name, key, value: value.to_string() }
    }
}

/// For a component of our chart, how to set some flags.
pub fn flags_for(context: &Context, workload: &Workload, flags: &[Flag]) -> Option<String> {
    let components = &context.request.set.chart.as_ref()?.components;
    let component = components.iter().find(|it| it.workload == workload.id.name)?;
    let spelt =
        flags.iter().map(|flag| format!("--{} {}={}", flag.name, component.name, flag.value));
    let keys = flags.iter().map(|flag| component.values.join(flag.key));
    Some(format!("`{}`, or in values {}", join(spelt, " "), join(keys, " and ")))
}

pub fn strategy_flags(
    workload: &Workload,
    RollingStrategy { surge, unavailable }: RollingStrategy,
) -> Vec<Flag> {
    let mut flags = Vec::new();
    if workload.update == Update::Recreate {
        flags.push(Flag::new("strategy", key::STRATEGY, "RollingUpdate"));
    }
    flags.push(Flag::new("max-surge", key::MAX_SURGE, surge));
    flags.push(Flag::new("max-unavailable", key::MAX_UNAVAILABLE, unavailable));
    flags
}

impl FixStep {
    pub fn describe(&self, context: &Context, subject: Subject) -> Description {
        let workload = subject.workload;
        let pdb = |index: &usize| &context.inventory().pdbs[*index].object.id;
        let by_flag = |name, key, value: &dyn fmt::Display| {
            flags_for(context, workload, &[Flag::new(name, key, value)])
        };
        let in_values = |field: &str| {
            let path =
                context.request.set.chart.as_ref()?.values.path_of(workload.pod().at(field))?;
            Some(format!("in values, {path}"))
        };
        let (change, how) = match (self, workload.autoscaler) {
            (Self::FewerReplicas(count), Some(range)) => {
                let min_replicas = if range.min_replicas > *count {
                    ", and lower its minimum to match"
                } else {
                    ""
                };
                (
                    format!(
                        "set {}: {count} in {}{min_replicas}",
                        range.max_field, range.object.id
                    ),
                    None,
                )
            }
            (Self::MoreReplicas(count), Some(range)) => {
                let max_replicas = if range.max_replicas < *count {
                    ", and raise its maximum to match"
                } else {
                    ""
                };
                (
                    format!(
                        "set {}: {count} in {}{max_replicas}",
                        range.min_field, range.object.id
                    ),
                    None,
                )
            }
            (Self::MoreReplicas(count) | Self::FewerReplicas(count), None) => {
                (format!("set replicas: {count}"), by_flag("replicas", key::REPLICAS, count))
            }
            (Self::RollingStrategy(strategy), _) => (
                format!("roll with {strategy}"),
                flags_for(context, workload, &strategy_flags(workload, *strategy)),
            ),
            (Self::OnePodAtATime, _) => {
                ("set maxUnavailable: 1 in the update strategy".into(), None)
            }
            (Self::PdbAllowsOne(index), _) => (
                format!("give {} `maxUnavailable: 1` as its only limit", pdb(index)),
                by_flag("pdb-max-unavailable", key::PDB_MAX, &1),
            ),
            (Self::AddPdb, _) => (
                "add a PodDisruptionBudget with `maxUnavailable: 1`".into(),
                flags_for(
                    context,
                    workload,
                    &[
                        Flag::new("pdb", key::PDB, "on"),
                        Flag::new("pdb-max-unavailable", key::PDB_MAX, 1),
                    ],
                ),
            ),
            (Self::SpreadOverZones, _) => {
                let keys = format!(", and matchLabelKeys: [{}]", workload.revision_label());
                let keys = if workload.is_stateful() { "" } else { &keys };
                (
                    format!(
                        "add a spread constraint on {ZONE} with maxSkew: 1 and DoNotSchedule{keys}"
                    ),
                    in_values(&field_of(ConstraintKind::Spread)),
                )
            }
            (Self::PdbKeeps { pdb: index, pods }, _) => (
                format!("give {} `minAvailable: {pods}` as its only limit", pdb(index)),
                by_flag("pdb-min-available", key::PDB_MIN, pods),
            ),
            (Self::NarrowPdb { pdb: index, key, value }, _) => {
                (format!("add `{key}: {value}` to the selector of {}", pdb(index)), None)
            }
            (Self::DropPdb(index), _) => {
                let only = match subject.verdicts.eligible_nodes {
                    1 => " from what you ship to clusters with one usable node",
                    _ => "",
                };
                (format!("remove {}{only}", pdb(index)), by_flag("pdb", key::PDB, &"off"))
            }
            (Self::RaiseQuota { quota, key, to }, _) => {
                (format!("raise {key} to {to} in {quota}"), None)
            }
            (Self::OnePodOnEachNode, _) => (
                "keep its pods apart with required anti-affinity on kubernetes.io/hostname".into(),
                by_flag("anti-affinity", key::ANTI_AFFINITY, &"required"),
            ),
            (Self::HonourTaints, _) => (
                "set nodeTaintsPolicy: Honor in the spread constraint".into(),
                in_values(&field_of(ConstraintKind::Spread)),
            ),
            (Self::PerRevision(kind), _) => {
                let rule = if *kind == ConstraintKind::Spread {
                    "spread constraint"
                } else {
                    "anti-affinity term"
                };
                (
                    format!("add matchLabelKeys: [{}] to the {rule}", workload.revision_label()),
                    in_values(&field_of(*kind)),
                )
            }
            (Self::Soften(kind @ ConstraintKind::Spread), _) => {
                ("set whenUnsatisfiable: ScheduleAnyway".into(), in_values(&field_of(*kind)))
            }
            (Self::Soften(kind @ ConstraintKind::Affinity), _) => {
                ("make the pod affinity preferred".into(), in_values(&field_of(*kind)))
            }
            (Self::Soften(kind), _) => (
                "make the anti-affinity preferred".into(),
                in_values(&field_of(*kind))
                    .or_else(|| by_flag("anti-affinity", key::ANTI_AFFINITY, &"preferred")),
            ),
            (Self::Tolerate(key), _) => {
                (format!("tolerate the taint {key}"), in_values("tolerations"))
            }
            (Self::DropNodeLabel(key), _) => (
                format!("remove {key} from the nodeSelector, or label a node to match"),
                in_values("nodeSelector"),
            ),
            (Self::DropNodeAffinity, _) => (
                "remove the required node affinity, or label a node to match".into(),
                in_values("affinity.nodeAffinity"),
            ),
            (Self::DropHostPorts, _) => ("give up the host port".into(), None),
        };
        Description { change, how }
    }
}

impl fmt::Display for Description {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match &self.how {
            Some(how) => write!(f, "{} ({how})", self.change),
            None => f.write_str(&self.change),
        }
    }
}
