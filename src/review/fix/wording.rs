//! Saying how to make a change: in the manifest and, for a chart of ours, by flag or values key.

use super::RollingStrategy;
use super::step::{FixStep, field_of};
use crate::kube::topology::ZONE;
use crate::kube::{Update, availability as key};
use crate::model::ConstraintKind::{Affinity, Spread};
use crate::model::inventory::Workload;
use crate::review::context::{Context, Subject};
use crate::support::problem::join;

/// An availability flag, with the values key that it sets.
pub struct Flag {
    name: &'static str,
    key: &'static str,
    value: String,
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

pub fn strategy_flags(workload: &Workload, strategy: RollingStrategy) -> Vec<Flag> {
    let mut flags = Vec::new();
    if workload.update == Update::Recreate {
        flags.push(Flag::new("strategy", key::STRATEGY, "RollingUpdate"));
    }
    flags.push(Flag::new("max-surge", key::MAX_SURGE, strategy.surge));
    flags.push(Flag::new("max-unavailable", key::MAX_UNAVAILABLE, strategy.unavailable));
    flags
}

impl FixStep {
    /// The change to the manifests, in words.
    pub fn describe(&self, context: &Context, subject: Subject) -> String {
        let workload = subject.workload;
        let pdb = |index: &usize| &context.inventory().pdbs[*index].object.id;
        let label_keys = format!("matchLabelKeys: [{}]", workload.revision_label());
        match self {
            Self::MoreReplicas(count) | Self::FewerReplicas(count) => {
                let Some(range) = workload.autoscaler else {
                    return format!("set replicas: {count}");
                };
                let (field, other_end) = match self {
                    Self::MoreReplicas(_) if range.max_replicas < *count => {
                        (range.min_field, ", and raise its maximum to match")
                    }
                    Self::MoreReplicas(_) => (range.min_field, ""),
                    _ if range.min_replicas > *count => {
                        (range.max_field, ", and lower its minimum to match")
                    }
                    _ => (range.max_field, ""),
                };
                format!("set {field}: {count} in {}{other_end}", range.object.id)
            }
            Self::RollingStrategy(strategy) => format!("roll with {strategy}"),
            Self::OnePodAtATime => "set maxUnavailable: 1 in the update strategy".into(),
            Self::PdbAllowsOne(index) => {
                format!("give {} `maxUnavailable: 1` as its only limit", pdb(index))
            }
            Self::AddPdb => "add a PodDisruptionBudget with `maxUnavailable: 1`".into(),
            Self::SpreadOverZones => {
                let keys = if workload.is_stateful() { "" } else { &format!(", and {label_keys}") };
                format!("add a spread constraint on {ZONE} with maxSkew: 1 and DoNotSchedule{keys}")
            }
            Self::PdbKeeps { pdb: index, pods } => {
                format!("give {} `minAvailable: {pods}` as its only limit", pdb(index))
            }
            Self::NarrowPdb { pdb: index, key, value } => {
                format!("add `{key}: {value}` to the selector of {}", pdb(index))
            }
            Self::DropPdb(index) if subject.verdicts.eligible_nodes == 1 => {
                format!("remove {} from what you ship to clusters with one usable node", pdb(index))
            }
            Self::DropPdb(index) => format!("remove {}", pdb(index)),
            Self::RaiseQuota { quota, key, to } => format!("raise {key} to {to} in {quota}"),
            Self::OnePodOnEachNode => {
                "keep its pods apart with required anti-affinity on kubernetes.io/hostname".into()
            }
            Self::HonourTaints => "set nodeTaintsPolicy: Honor in the spread constraint".into(),
            Self::PerRevision(Spread) => format!("add {label_keys} to the spread constraint"),
            Self::PerRevision(_) => format!("add {label_keys} to the anti-affinity term"),
            Self::Soften(Spread) => "set whenUnsatisfiable: ScheduleAnyway".into(),
            Self::Soften(Affinity) => "make the pod affinity preferred".into(),
            Self::Soften(_) => "make the anti-affinity preferred".into(),
            Self::Tolerate(key) => format!("tolerate the taint {key}"),
            Self::DropNodeLabel(key) => {
                format!("remove {key} from the nodeSelector, or label a node to match")
            }
            Self::DropNodeAffinity => {
                "remove the required node affinity, or label a node to match".into()
            }
            Self::DropHostPorts => "give up the host port".into(),
        }
    }

    /// How to make the change in a Jinja chart: by its flags, or where the values hold the field.
    pub fn in_chart(&self, context: &Context, workload: &Workload) -> Option<String> {
        let values = &context.request.set.chart.as_ref()?.values;
        let in_values =
            |field: &str| Some(format!("in values, {}", values.path_of(workload.pod().at(field))?));
        let by_flags = |flags: &[Flag]| flags_for(context, workload, flags);
        let allow_one = Flag::new("pdb-max-unavailable", key::PDB_MAX, 1);
        let anti_affinity = |kind| Flag::new("anti-affinity", key::ANTI_AFFINITY, kind);
        match self {
            Self::MoreReplicas(_) | Self::FewerReplicas(_) if workload.autoscaler.is_some() => None,
            Self::MoreReplicas(count) | Self::FewerReplicas(count) => {
                by_flags(&[Flag::new("replicas", key::REPLICAS, count)])
            }
            Self::RollingStrategy(strategy) => by_flags(&strategy_flags(workload, *strategy)),
            Self::PdbAllowsOne(_) => by_flags(&[allow_one]),
            Self::AddPdb => by_flags(&[Flag::new("pdb", key::PDB, "on"), allow_one]),
            Self::PdbKeeps { pods, .. } => {
                by_flags(&[Flag::new("pdb-min-available", key::PDB_MIN, pods)])
            }
            Self::DropPdb(_) => by_flags(&[Flag::new("pdb", key::PDB, "off")]),
            Self::OnePodOnEachNode => by_flags(&[anti_affinity("required")]),
            Self::SpreadOverZones | Self::HonourTaints => in_values(&field_of(Spread)),
            Self::PerRevision(kind) | Self::Soften(kind @ (Spread | Affinity)) => {
                in_values(&field_of(*kind))
            }
            Self::Soften(kind) => {
                in_values(&field_of(*kind)).or_else(|| by_flags(&[anti_affinity("preferred")]))
            }
            Self::Tolerate(_) => in_values("tolerations"),
            Self::DropNodeLabel(_) => in_values("nodeSelector"),
            Self::DropNodeAffinity => in_values("affinity.nodeAffinity"),
            Self::OnePodAtATime
            | Self::NarrowPdb { .. }
            | Self::RaiseQuota { .. }
            | Self::DropHostPorts => None,
        }
    }
}

/// A change, and after it how to make it in the chart, if that is known.
pub fn with_how(change: &str, how: Option<&str>) -> String {
    how.map_or(change.to_owned(), |how| format!("{change} ({how})"))
}
