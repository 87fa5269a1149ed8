//! Saying what was not checked, and why.

use std::fmt;

use indexmap::IndexSet;

use super::context::{Context, Subject};
use crate::kube::ManualUpdate;
use crate::kube::topology::HOSTNAME;
use crate::model::inventory::Workload;
use crate::model::{Assumption, Gap, MAX_TIED, Question};
use crate::support::problem::few;

pub fn on_set(context: &Context) -> Vec<String> {
    let lacks_sizes =
        context.cluster().filter(|it| !it.has_sizes() && context.subjects().next().is_some());
    let note = lacks_sizes.map(|cluster| match cluster.assumed {
        true => "room on the nodes was not checked, as their sizes are not known; --nodes would check it",
        false => "room on the nodes was not checked, as none of them gives status.allocatable",
    });
    note.map(String::from).into_iter().chain(on_upgrade(context)).collect()
}

/// A row of yeses says little if the two sides are one release, or have nothing in common.
fn on_upgrade(context: &Context) -> Vec<String> {
    let Some(upgrade) = &context.upgrade else { return Vec::new() };
    let (removed, workloads) =
        (upgrade.model.removed(), Vec::from_iter(context.subjects().map(|it| it.workload)));
    let mut notes = Vec::new();
    if !removed.is_empty() {
        notes.push(format!(
            "the upgrade deletes {}, without waiting for anything to take over",
            few(&removed, ", ")
        ));
    }
    let passed_over = context
        .pairings
        .iter()
        .filter(|it| !it.is_applied && it.old.is_none_or(|old| !old.is_from_cluster));
    let differing = passed_over
        .filter_map(|it| it.new.filter(|new| it.old.is_none_or(|old| old.node != new.node)));
    let definitions = Vec::from_iter(differing.map(|it| &it.id.name));
    if !definitions.is_empty() {
        notes.push(format!(
            "`helm upgrade` does not apply crds/, so apply these yourself: {}",
            few(&definitions, ", ")
        ));
    }
    if workloads.is_empty() {
        return notes;
    }
    let is_installed = |it: &&Workload| upgrade.installed.workload_named(&it.as_owner()).is_some();
    if !workloads.iter().any(is_installed) {
        notes.push(
            "the two sides have no workload in common; if that is a surprise, \
             check --release and --namespace"
                .into(),
        );
    } else if removed.is_empty() && (0..workloads.len()).all(|it| upgrade.model.is_unchanged(it)) {
        notes.push(
            "the upgrade changes no workload's pods; values flags apply to both sides, unless --from-values is given".into(),
        );
    }
    notes
}

pub fn on_workload(context: &Context, Subject { workload, verdicts, .. }: Subject) -> Vec<String> {
    // The report's heading says when there is no cluster, and a finding when the model gave up.
    let gaps =
        verdicts.gaps().into_iter().filter(|gap| **gap != Gap::NoCluster && !gap.is_giving_up());
    let mut notes = Vec::from_iter(gaps.map(Gap::to_string));
    if context.should_be_scaled(workload) {
        let cause =
            context.request.set.chart.as_ref().and_then(|it| it.replicas_set_at(&workload.id.name));
        let cause = cause.map_or(String::new(), |origin| format!(", as {origin} overrides it"));
        notes.push(format!(
            "the topology is highly available, but there is only one replica{cause}"
        ));
    }
    notes.extend(IndexSet::<_>::from_iter(verdicts.assumptions.iter().map(Assumption::to_string)));
    if verdicts[Question::Upgrade].needs_late_retry {
        notes.push(
            "the upgrade ends only after the scheduler's five-minute retry: a new pod that an old pod's \
             anti-affinity kept out is not tried again when that pod goes"
                .into(),
        );
    }
    notes
}

impl fmt::Display for Assumption {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::VolumesStay { claim, label } => {
                let place = if label == HOSTNAME { "on the node" } else { "in the zone" };
                write!(
                    f,
                    "each volume of the claim {claim} is taken to stay {place} where its pod first lands"
                )
            }
            Self::OthersSpreadOut => f.write_str(
                "the other workloads are too many to try everywhere, and are taken to fill no node \
                 to more than twice its share",
            ),
        }
    }
}

impl fmt::Display for Gap {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::NoCluster => {
                f.write_str("no cluster was given; --topology or --nodes would check it")
            }
            Self::SearchBound => {
                f.write_str("the search hit its bound before it had tried every placement")
            }
            Self::TooManyTied => {
                write!(f, "more than {MAX_TIED} workloads can get in each other's way")
            }
            Self::NotModelled(what) => {
                write!(f, "{what} was not checked, and can decide the verdicts")
            }
            Self::AffinityTargetMissing => f.write_str(
                "the pod affinity was not checked: the pods that it needs are not in the input",
            ),
            Self::UnplacedPods(id) => {
                write!(f, "the pods of {id} were not checked, and may keep these off a node")
            }
            Self::NamespaceMissing(name) => {
                write!(
                    f,
                    "the namespaceSelector was not checked: the Namespace {name} is not in the input"
                )
            }
            Self::NodeLabel(key) => {
                write!(
                    f,
                    "the rule on {key} was not checked: only real nodes can tell, and --nodes would check it"
                )
            }
            Self::ClaimMissing(name, _) => {
                write!(
                    f,
                    "the claim {name} was not checked: it is not in the input, and may be ReadWriteOnce"
                )
            }
            Self::BudgetPicksSinglePods(budget) => {
                write!(
                    f,
                    "the drain was not checked: {budget} picks single pods, by a label that their controller adds"
                )
            }
            Self::BudgetCountsOthers { budget, pods } => {
                write!(f, "the drain was not checked: {budget} also counts the pods of {pods}")
            }
            Self::ManualUpdate(reason) => {
                f.write_str("the rollout was not checked: ")?;
                f.write_str(match reason {
                    ManualUpdate::Paused => "it is paused",
                    ManualUpdate::OnDelete => "its update strategy is OnDelete",
                    ManualUpdate::Partition => "its update has a partition",
                    ManualUpdate::OwnController => {
                        "its own controller decides how pods are replaced"
                    }
                })
            }
            Self::RolloutUnderWay => f.write_str(
                "the upgrade was not checked: an earlier rollout has not finished on the cluster",
            ),
            Self::NotRenderedAsUpgrade => f.write_str("the upgrade was judged from an install's objects, as `helm template --is-upgrade` fails; give the chart the passwords that it would look up"),
            Self::DrainAbove(replicas) => {
                write!(
                    f,
                    "the drain was not checked above {replicas} replicas, where some stay Pending"
                )
            }
            Self::Unlisted(kind) => write!(
                f,
                "what turns on each {kind} of the cluster was not checked, as you may not list them all"
            ),
            Self::RehearsalBound => {
                f.write_str("a rehearsal hit its bound before it had drained every node")
            }
            Self::PreemptedInADrain => f.write_str(
                "how many pods a drain leaves was not checked: an evicted pod of higher priority \
                 may preempt them",
            ),
            Self::Invalid(id) => write!(f, "nothing is confirmed while {id} is invalid"),
        }
    }
}
