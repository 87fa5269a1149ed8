//! The one place where what the search found meets what is known without one. A fact settles a
//! question. What was not checked takes back a pass, and leaves a failure standing.

use super::inventory::{AccessMode, OtherPods, OtherPodsKind, Selection, Workload};
use super::member::{Member, WorkloadVersion};
use super::upgrade::restarts_pods;
use super::{
    Condition, Disturbance, FilterFailure, Method, NodeUpgrade, Outcome, Question, Ready,
    UncheckedReason, Verdict, Verdicts,
};
use crate::kube::Update;
use crate::kube::pairing::Pairing;
use crate::kube::topology::HOSTNAME;
use crate::kube::validity::SIDECARS;

#[derive(Clone, Copy)]
pub struct Evidence<'a> {
    pub member: Member<'a>,
    /// Whether the Eviction API would refuse one of its running pods now.
    pub is_blocked_now: bool,
    /// Whether the upgrade points a Service away from the old pods, and at these new ones.
    pub takes_over_a_service: bool,
    pub rehearsal: Option<&'a NodeUpgrade>,
}

pub fn fold(found: Verdicts, subject: Evidence) -> Verdicts {
    let mut verdicts = found.clone();
    for &question in found.outcomes.keys().chain(&[Question::Drain]) {
        if let Some(outcome) = settled(question, &found, subject) {
            verdicts.set(question, outcome);
        }
    }
    for reason in unchecked(&found, subject) {
        if reason.may_hide_a_pdb() && verdicts[Question::DrainKeepsServing].can_fail() {
            verdicts.set(Question::DrainKeepsServing, Outcome::PASS);
        }
        verdicts.withhold(&reason);
    }
    verdicts
}

/// The outcome of a question, where a fact says more than the search.
fn settled(question: Question, found: &Verdicts, subject: Evidence) -> Option<Outcome> {
    let by_fact = match question.disturbance() {
        Disturbance::Install | Disturbance::Upgrade => {
            before_any_pod_moves(question, found, subject)
        }
        Disturbance::Drain if question == Question::Drain => {
            drain_on_a_cluster(&found[question], subject)
        }
        _ => None,
    };
    by_fact
        .or_else(|| without_a_cluster(question, &found[question], subject.member))
        .or_else(|| under_a_condition(question, found, subject.member))
}

/// Helm or the API server can stop a release before the controllers see it.
fn before_any_pod_moves(
    question: Question,
    found: &Verdicts,
    subject: Evidence,
) -> Option<Outcome> {
    let new = subject.member.latest();
    let old = match question {
        Question::Schedules => None,
        _ => subject.member.before(),
    };
    let is_update_refused = old.is_some_and(|old| is_refused(old, new));
    if is_update_refused || new.release.facts.halted.contains(&question.disturbance()) {
        return Some(match question {
            Question::UpgradeKeepsServing => Outcome::NOT_ASKED,
            _ if found[question].verdict() == Verdict::No && !is_update_refused => {
                found[question].clone()
            }
            _ => Outcome::FAILURE,
        });
    }
    // The model takes every running pod for one of the installed template. Here some are not, so it
    // would pass a rollout that is stuck now, and fail the rollback that ends it.
    let awaits_a_pod = found[question].stuck.as_ref().is_some_and(|it| !it.unready_pods.is_empty());
    if old.is_some_and(|old| is_rolling_out(old.workload())) && !awaits_a_pod {
        return Some(Outcome::unchecked(UncheckedReason::RolloutUnderWay));
    }
    let no_pod = Ready { fewest: 0, of: new.replicas };
    (question == Question::UpgradeKeepsServing && subject.takes_over_a_service)
        .then(|| Outcome::serving(no_pod, None))
}

/// The search moves only the pods of one workload and its neighbours. The PDBs' status and the
/// rehearsal know of all the pods on a running cluster.
fn drain_on_a_cluster(outcome: &Outcome, subject: Evidence) -> Option<Outcome> {
    if subject.is_blocked_now {
        return (outcome.verdict() != Verdict::No).then_some(Outcome::FAILURE);
    }
    let rehearsal = subject.rehearsal?;
    let lacks_resources = outcome.stuck.as_ref().is_some_and(|it| it.lacks_resources());
    if rehearsal.blockers.contains_key(&subject.member.owner()) {
        outcome.passes().then(|| Outcome::FAILURE.only(Condition::InNameOrder))
    } else if rehearsal.method == Method::Replace && outcome.can_fail() {
        Some(outcome.clone().only(Condition::NoNodeJoins))
    } else if outcome.verdict() == Verdict::No && lacks_resources {
        Some(outcome.clone().only(Condition::UnluckyPlacement))
    } else {
        None
    }
}

/// Only what fails on every cluster can be said.
fn without_a_cluster(question: Question, outcome: &Outcome, member: Member) -> Option<Outcome> {
    use Question::{KeepsServing, SurvivesNodeLoss, UpgradeKeepsServing};
    // How many pods a DaemonSet has, and so how many serve, is for the cluster to say.
    let counts_daemon_pods = member.is_daemon_set()
        && [KeepsServing, UpgradeKeepsServing, SurvivesNodeLoss].contains(&question);
    let turns_on_the_nodes = is_unlucky(outcome) || (counts_daemon_pods && outcome.can_fail());
    (turns_on_the_nodes && !has_cluster(member))
        .then(|| Outcome::unchecked(UncheckedReason::NoCluster))
}

/// Failures that happen only if something holds which the input does not say.
fn under_a_condition(question: Question, found: &Verdicts, member: Member) -> Option<Outcome> {
    let (outcome, stuck) = (&found[question], found[question].stuck.as_deref());
    let awaits_a_pvc = stuck.is_some_and(|it| it.awaited_pvc.is_some());
    let selects_no_node = stuck.is_some_and(|it| {
        it.pending > 0 && !it.has_filter_failure(|it| *it != FilterFailure::NodeSelector)
    });
    Some(match question {
        Question::Drain if outcome.verdict() == Verdict::No && awaits_a_pvc => {
            outcome.clone().only(Condition::VolumeOnOneNode)
        }
        Question::Drain if outcome.passes() && shares_a_pdb_with_a_job(member.latest()) => {
            Outcome::FAILURE.only(Condition::WhileJobRuns)
        }
        // To keep serving, a rollout has to end with a pod ready throughout. So one that may not end
        // is not a plain yes, though it gives no finding besides the one about being stuck.
        Question::KeepsServing
            if has_cluster(member) && outcome.passes() && is_unlucky(&found[Question::Rollout]) =>
        {
            let mut failure = Outcome::FAILURE.only(Condition::UnluckyPlacement);
            failure.ready.clone_from(&outcome.ready);
            failure
        }
        _ if member.is_daemon_set() && selects_no_node => {
            outcome.clone().only(Condition::MeantForThisCluster)
        }
        _ => return None,
    })
}

fn is_unlucky(outcome: &Outcome) -> bool {
    outcome.conditions.contains(&Condition::UnluckyPlacement)
}

fn has_cluster(member: Member) -> bool {
    member.latest().release.cluster_state.cluster.is_some()
}

fn unchecked(found: &Verdicts, Evidence { member, .. }: Evidence) -> Vec<UncheckedReason> {
    let version = member.latest();
    let (release, workload) = (version.release, version.workload());
    let (inventory, cluster_state) = (release.inventory, release.cluster_state);
    let mut unchecked =
        Vec::from_iter(workload.unmodelled.iter().cloned().map(UncheckedReason::NotModelled));
    if let Member::Scaled { old, new } = member
        && let Update::Manual(reason) = workload.update
        && restarts_pods(old, new)
    {
        unchecked.push(UncheckedReason::ManualUpdate(reason));
    }
    unchecked.extend(
        release.facts.is_rendered_as_install.then_some(UncheckedReason::NotRenderedAsUpgrade),
    );
    unchecked.extend(
        workload.eviction_webhook.map(|it| UncheckedReason::EvictionWebhook(it.id.clone())),
    );
    let mut init_containers = workload.pod().at("initContainers").items().iter();
    if cluster_state.kube_version.is_some_and(|version| version < SIDECARS)
        && !workload.object.is_from_cluster
        && init_containers.any(|it| it.at("restartPolicy").text() == "Always")
    {
        let what = "whether its sidecar ever ends, as a plain init container must on this version,";
        unchecked.push(UncheckedReason::NotModelled(what.into()));
    }
    for &index in &workload.partial_pdbs {
        unchecked
            .push(UncheckedReason::PdbPicksSinglePods(inventory.pdbs[index].object.id.clone()));
    }
    let pdbs = inventory.pdbs_of(version.index);
    for pdb in &pdbs {
        if let Some(pods) = inventory.other_pods_under(pdb, OtherPodsKind::Unplaced) {
            let (pdb, pods) = (pdb.object.id.clone(), pods.object.id.clone());
            unchecked.push(UncheckedReason::PdbCountsOthers { pdb, pods });
        }
    }
    match cluster_state.cluster {
        Some(_) => unchecked.extend(unplaced_neighbours(version)),
        None => unchecked.push(UncheckedReason::NoCluster),
    }
    let keeps_its_one_pod =
        matches!(member, Member::Scaled { .. }) && workload.fewest_replicas() < 2;
    if let Some(pvc) = workload.pvcs.iter().find(|pvc| pvc.mode == AccessMode::Unknown)
        && !keeps_its_one_pod
    {
        let mut voided = turning_on_a_second_node(workload, found.eligible_nodes);
        voided.retain(|it| *it != Disturbance::Drain || !pdbs.is_empty());
        unchecked.push(UncheckedReason::PvcMissing(pvc.name.into(), voided));
    }
    let mut objects = pdbs.iter().map(|pdb| &pdb.object.id).chain([&workload.object.id]);
    unchecked.extend(
        objects
            .find(|id| release.facts.invalid.contains(id))
            .cloned()
            .map(UncheckedReason::Invalid),
    );
    let bears = |kind: &&str| match *kind {
        "Pod" => cluster_state.has_sizes,
        other => ["PodDisruptionBudget", "ResourceQuota", "LimitRange"].contains(&other),
    };
    unchecked.extend(
        cluster_state.unlisted.iter().copied().filter(bears).map(UncheckedReason::Unlisted),
    );
    unchecked
}

fn is_refused(old: WorkloadVersion, new: WorkloadVersion) -> bool {
    let (version, workload) = (new.release.cluster_state.kube_version, new.workload());
    let faults = Pairing::of(old.workload().object, workload.object).refusals(version);
    faults.iter().any(|fault| fault.path.starts_with(&workload.spec_path))
}

fn shares_a_pdb_with_a_job(version: WorkloadVersion) -> bool {
    let inventory = version.release.inventory;
    inventory.pdbs_of(version.index).iter().any(|pdb| {
        pdb.limit.needs_scale() && inventory.other_pods_under(pdb, OtherPodsKind::Job).is_some()
    })
}

fn is_rolling_out(workload: &Workload) -> bool {
    let stated = |field| workload.object.node.at("status").at(field).as_int().unwrap_or(0);
    stated("observedGeneration") > 0 && stated("updatedReplicas") < stated("replicas")
}

/// Pods that a required constraint is about, and that the model does not place.
fn unplaced_neighbours(version: WorkloadVersion) -> Option<UncheckedReason> {
    let (inventory, workload) = (version.release.inventory, version.workload());
    let constraints = &workload.placement;
    if version.is_live()
        || (constraints.anti_affinity.is_empty() && constraints.host_ports.is_empty())
    {
        return None;
    }
    let terms = Vec::from_iter(constraints.anti_affinity.iter().map(Selection::from));
    let is_in_the_way = |pods: &&OtherPods| {
        let mut held = pods.placement.host_ports.iter();
        terms.iter().any(|term| term.picks(workload.pod_labels(), pods.pod_labels()))
            || held.any(|held| constraints.host_ports.iter().any(|port| port.clashes_with(held)))
    };
    if let Some(pods) = inventory.other_pods.iter().find(is_in_the_way) {
        return Some(UncheckedReason::UnplacedPods(pods.object.id.clone()));
    }
    terms.iter().find_map(|term| {
        let candidates = term.candidates(&inventory.index, workload.namespace).into_iter();
        let open = candidates
            .map(|index| &inventory.workloads[index])
            .find(|it| term.may_pick(it.pod_labels()))?;
        Some(UncheckedReason::NamespaceMissing(open.namespace.into()))
    })
}

/// The disturbances that would go otherwise if the pods could use a volume from only one node.
pub fn turning_on_a_second_node(workload: &Workload, eligible_nodes: u32) -> Vec<Disturbance> {
    use Disturbance::{Drain, Install, Rollout, RolloutWithANodeDown, Upgrade};
    let is_kept_together = workload.placement.affinity.iter().any(|it| it.topology_key == HOSTNAME);
    let most = if workload.is_daemon_set() { eligible_nodes } else { workload.replicas };
    let replicas = workload.autoscaler.map_or(most, |range| range.max_replicas);
    let keeps_the_old_pod = workload.update.limits(replicas).is_some_and(|it| it.unavailable == 0);
    match replicas {
        _ if eligible_nodes < 2 || is_kept_together => Vec::new(),
        2.. => vec![Install, Drain, Rollout, RolloutWithANodeDown, Upgrade],
        1 if keeps_the_old_pod => vec![Rollout, RolloutWithANodeDown, Upgrade],
        1 => vec![RolloutWithANodeDown],
        0 => Vec::new(),
    }
}
