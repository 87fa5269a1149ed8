//! The model's results in words. Findings and reports both use them.

use crate::kube::Resource;
use crate::kube::topology::HOSTNAME;
use crate::model::{
    Assumption, ClusterFixStep, Condition, ConstraintKind, CreationError, FilterFailure,
    FilteredNodes, MAX_TIED, Method, UncheckedReason,
};
use crate::support::problem::{count, few};

pub fn assumption(assumption: &Assumption) -> String {
    match assumption {
        Assumption::VolumesStay { pvc, label } => {
            let place = if label == HOSTNAME { "on the node" } else { "in the zone" };
            format!(
                "each volume of the PVC {pvc} is taken to stay {place} where its pod first lands"
            )
        }
        Assumption::OthersSpreadOut => {
            "the other workloads are too many to try everywhere, and are taken to fill no node \
                 to more than twice its share"
                .into()
        }
    }
}

/// What was not checked.
pub fn unchecked(reason: &UncheckedReason) -> String {
    use UncheckedReason::*;
    match reason {
        NoCluster => "no cluster was given".into(),
        SearchBound => "the search hit its bound before it had tried every placement".into(),
        TooManyTied => format!("more than {MAX_TIED} workloads can get in each other's way"),
        NotModelled(what) => format!("{what} was not checked, and can decide the verdicts"),
        AffinityTargetMissing => "the pod affinity was not checked: the pods that it needs are not in the input".into(),
        UnplacedPods(id) => format!("the pods of {id} were not checked, and may keep these off a node"),
        NamespaceMissing(name) => format!("the namespaceSelector was not checked: the Namespace {name} is not in the input"),
        NodeLabel(key) => format!("the rule on {key} was not checked: only real nodes can tell"),
        PvcMissing(name, _) => format!("the PVC {name} was not checked: it is not in the input, and may be ReadWriteOnce"),
        PdbPicksSinglePods(pdb) => format!("the drain was not checked: {pdb} picks single pods, by a label that their controller adds"),
        PdbCountsOthers { pdb, pods } => format!("the drain was not checked: {pdb} also counts the pods of {pods}"),
        EvictionWebhook(id) => format!("the drain was not checked: {id} can refuse any eviction"),
        ManualUpdate(reason) => format!("the rollout was not checked: {reason}"),
        RolloutUnderWay => "the upgrade was not checked: an earlier rollout has not finished on the cluster".into(),
        NotRenderedAsUpgrade => "the upgrade was judged from an install's objects, as `helm template --is-upgrade` fails".into(),
        DrainAbove(replicas) => format!("the drain was not checked above {replicas} replicas, where some stay Pending"),
        Unlisted(kind) => format!("the cluster's objects of the kind {kind} were not checked, as you may not list them all"),
        RehearsalBound => "a rehearsal hit its bound before it had drained every node".into(),
        PreemptedInADrain => "how many pods a drain leaves was not checked: an evicted pod of higher priority may preempt them".into(),
        Invalid(id) => format!("nothing is confirmed while {id} is invalid"),
    }
}

/// What would get it checked.
pub fn how_to_check(reason: &UncheckedReason) -> &'static str {
    use UncheckedReason::*;
    match reason {
        NoCluster => "name the clusters that you ship to, with --topology or --nodes",
        SearchBound | TooManyTied | RehearsalBound => {
            "check it with fewer workloads or replicas, or on a smaller cluster of the same shape"
        }
        AffinityTargetMissing | NamespaceMissing(_) | PvcMissing(..) => {
            "add that to the input, or lint against the cluster with `--from cluster:`"
        }
        NodeLabel(_) => "pass the output of `kubectl get nodes -o yaml` to --nodes",
        PdbPicksSinglePods(_) | PdbCountsOthers { .. } => {
            "give the PDB the selector of one workload"
        }
        ManualUpdate(_) => "replace its pods one at a time, each once the last is ready",
        RolloutUnderWay => "check again once that has ended",
        NotRenderedAsUpgrade => "give the chart the passwords that it would look up",
        DrainAbove(_) => "lower the HPA's maximum to that, or add nodes",
        Unlisted(_) => "ask for the right to list them",
        Invalid(_) => "fix that first",
        NotModelled(_) | UnplacedPods(_) | EvictionWebhook(_) | PreemptedInADrain => {
            "try a drain and a rollout on a test cluster"
        }
    }
}

/// The opening of a message about a failure that needs these conditions.
pub fn conditions<'a>(conditions: impl IntoIterator<Item = &'a Condition>) -> String {
    conditions.into_iter().map(|it| condition(*it) + ", ").collect()
}

pub fn condition(condition: Condition) -> String {
    match condition {
        Condition::UnluckyPlacement => "with unlucky placement or timing".into(),
        Condition::InEveryRunTried => "in every run that was tried".into(),
        Condition::AtMinReplicas(min_replicas) => {
            format!("while the HPA is at its floor of {min_replicas}")
        }
        Condition::AboveMinReplicas(replicas) => {
            format!("while the HPA asks for {replicas} replicas")
        }
        Condition::VolumeOnOneNode => "if the volume can attach to only one node".into(),
        Condition::EachNodeAZone => {
            "if each node is in a zone of its own, or the volumes are local".into()
        }
        Condition::MeantForThisCluster => "if it is meant to run on this cluster".into(),
        Condition::ControlPlaneUnschedulable => {
            "if the control plane takes no ordinary pods".into()
        }
        Condition::SlowStart => "if its pods are slow to start".into(),
        Condition::InNameOrder => "with the nodes taken in name order".into(),
        Condition::NoNodeJoins => "if no new node joins first".into(),
        Condition::WhileJobRuns => "while a Job has a pod".into(),
    }
}

pub fn filtered_nodes(refusal: &FilteredNodes) -> String {
    match &refusal.nodes[..] {
        [] => format!("every node: {}", filter_failure(&refusal.filter_failure)),
        nodes => format!("{}: {}", few(nodes, ", "), filter_failure(&refusal.filter_failure)),
    }
}

pub fn filter_failure(filter_failure: &FilterFailure) -> String {
    match filter_failure {
        FilterFailure::NodeSelector => "left out by the node selector or node affinity".into(),
        FilterFailure::Taint(key) => format!("the taint {key} is not tolerated"),
        FilterFailure::Cordoned => "cordoned".into(),
        FilterFailure::Down => "down".into(),
        FilterFailure::VolumeUnreachable(pvc) => {
            format!("cannot reach the volume that the PVC {pvc} is bound to")
        }
        FilterFailure::NoSpareVolume(pvc) => format!("no free local volume for the PVC {pvc}"),
        FilterFailure::Insufficient { resource: Resource::Pods, .. } => "too many pods".into(),
        FilterFailure::Insufficient { resource, requested, free } => {
            let (requested, free) = (resource.format(*requested), resource.format(*free));
            format!(
                "not enough {resource}: the pod requests {requested}, and at most {free} is free"
            )
        }
        FilterFailure::MissingLabel { label, .. } => {
            format!("no {label} label, which a required rule needs")
        }
        FilterFailure::Constraint { constraint, about } => match constraint {
            ConstraintKind::AntiAffinity => {
                format!("taken, under required anti-affinity on {about}")
            }
            ConstraintKind::ExistingAntiAffinity => {
                format!(
                    "a pod that is there keeps it out, by its own required anti-affinity on {about}"
                )
            }
            ConstraintKind::Affinity => {
                format!("lacks the pod that required affinity on {about} asks for")
            }
            ConstraintKind::Spread => {
                format!("one more pod would exceed the maxSkew of the spread over {about}")
            }
            ConstraintKind::HostPort => format!("host port {about} is taken"),
            ConstraintKind::Pvc => {
                format!("the PVC {about} is in use elsewhere, and cannot be shared")
            }
        },
    }
}

pub fn creation_error(refusal: &CreationError) -> String {
    match refusal {
        CreationError::Admission(admission_error) => admission_error.reason.clone(),
        CreationError::QuotaNeedsValue { quota, key } => {
            format!("{quota} refuses the pod: it limits {key}, so every container must set that")
        }
        CreationError::QuotaExceeded { quota, key, resource, hard, used, requested, .. } => {
            let [hard, used, requested] =
                [hard, used, requested].map(|amount| resource.format(*amount));
            format!(
                "{quota} refuses the pod: {key} is limited to {hard}, {used} is used, and it needs {requested}"
            )
        }
        CreationError::OwnWebhook(configuration) => {
            format!("no pod is left to answer {configuration}, which must admit the new one")
        }
    }
}

pub fn cluster_fix_step(cluster_fix_step: &ClusterFixStep) -> String {
    match cluster_fix_step {
        ClusterFixStep::Use(Method::InPlace) => "upgrade the nodes in place".into(),
        ClusterFixStep::Use(Method::Replace) => {
            "replace the nodes, each after its successor has joined".into()
        }
        ClusterFixStep::AddNode { like, zone: Some(zone) } => {
            format!("add a node like {like} in {zone}")
        }
        ClusterFixStep::AddNode { like, zone: None } => format!("add a node like {like}"),
        ClusterFixStep::LetGo { pdb, pods } => {
            format!("let {pdb} allow {}", count(pods, "eviction"))
        }
        ClusterFixStep::MakeTheOnlyPdb(pdb) => {
            format!("make {pdb} the only PDB of its pods")
        }
        ClusterFixStep::FixUnreadyPods => "fix the pods that are not ready".into(),
    }
}
