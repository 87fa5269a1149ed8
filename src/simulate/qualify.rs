//! What is known to bear on the verdicts without being simulated. Doubt takes back a pass, and
//! leaves a failure standing.

use super::member::{Member, Version};
use super::model::restarts_pods;
use super::{Condition, Gap, Obstacle, Outcome, Question, RuleKind, Verdict, Verdicts};
use crate::inventory::{AccessMode, OtherPods, OtherPodsKind, Selection, Workload};
use crate::manifest::Update;
use crate::topology::HOSTNAME;

pub fn apply(verdicts: &mut Verdicts, member: Member, is_upgrade: bool) {
    let version = member.latest();
    let workload = version.workload();
    if let Member::Scaled { old, new } = member
        && let Update::Manual(reason) = workload.update
        && restarts_pods(old, new)
    {
        verdicts.withhold_all(&Gap::ManualUpdate(reason));
    }
    match (is_upgrade, member.before()) {
        (false, _) => qualify_drain(&mut verdicts[Question::Drain], version),
        // The model takes every running pod for one of the installed template. Here some are not,
        // so it would pass a rollout that is stuck now, and fail the rollback that ends it.
        (true, Some(old)) if is_rolling_out(old.workload()) => {
            for question in Question::UPGRADES {
                verdicts[question] = Outcome::unchecked(Gap::RolloutUnderWay);
            }
        }
        (true, Some(old)) => allow_for_a_rolling_daemon_set(verdicts, old, version),
        (true, None) => {}
    }
    if version.release.surroundings.cluster.is_none() {
        // Only what fails on every cluster can be said.
        for question in Question::ALL.into_iter().chain(Question::UPGRADES) {
            if verdicts[question].conditions.contains(&Condition::UnluckyPlacement) {
                verdicts[question] = Outcome::unchecked(Gap::NoCluster);
            }
        }
        verdicts.withhold_all(&Gap::NoCluster);
    } else if let Some(gap) = unplaced_neighbours(version) {
        verdicts.withhold_all(&gap);
    }
    if let Some(claim) = workload.claims.iter().find(|claim| claim.mode == AccessMode::Unknown) {
        let mut questions = turning_on_a_second_node(workload, verdicts.eligible_nodes);
        questions.retain(|question| *question != Question::Drain || !workload.budgets.is_empty());
        if matches!(member, Member::Scaled { .. }) && workload.fewest_replicas() < 2 {
            questions.clear();
        }
        verdicts.withhold(&questions, &Gap::ClaimMissing(claim.name.into()));
    }
}

fn is_rolling_out(workload: &Workload) -> bool {
    let stated = |field| workload.object.node.at("status").at(field).as_int().unwrap_or(0);
    stated("observedGeneration") > 0 && stated("updatedReplicas") < stated("replicas")
}

fn qualify_drain(drain: &mut Outcome, version: Version) {
    let (inventory, workload) = (version.release.inventory, version.workload());
    if drain.verdict == Verdict::No
        && drain.stall.as_ref().is_some_and(|it| it.awaited_claim.is_some())
    {
        drain.only(Condition::VolumeOnOneNode);
    }
    for &index in &workload.partial_budgets {
        drain.withhold(&Gap::BudgetPicksSinglePods(inventory.budgets[index].object.id.clone()));
    }
    for budget in inventory.budgets_of(version.index) {
        if let Some(pods) = inventory.other_pods_under(budget, OtherPodsKind::Unplaced) {
            drain.withhold(&Gap::BudgetCountsOthers {
                budget: budget.object.id.clone(),
                pods: pods.object.id.clone(),
            });
        }
        let job = inventory.other_pods_under(budget, OtherPodsKind::Job);
        if job.is_some()
            && budget.limit.needs_scale()
            && matches!(drain.verdict, Verdict::Yes | Verdict::Unchecked)
        {
            *drain = Outcome::default();
            drain.only(Condition::WhileJobRuns);
        }
    }
}

/// The model keeps a DaemonSet's pods in place. But one that rolls in the same upgrade frees its
/// host port for a moment on each node, and a pod that waits for the port may take it. The
/// DaemonSet is then the one that is stuck, so the upgrade as a whole fails either way.
fn allow_for_a_rolling_daemon_set(verdicts: &mut Verdicts, old: Version, new: Version) {
    let workload = new.workload();
    let rolls = |daemon: &OtherPods| {
        let mut installed = old.release.inventory.other_pods.iter();
        let is_on_delete = daemon.object.node.at("spec.updateStrategy.type").text() == "OnDelete";
        !is_on_delete
            && installed.any(|it| it.object.id == daemon.object.id && it.pod != daemon.pod)
    };
    let may_lose_its_port = |daemon: &&OtherPods| {
        let mut held = daemon.placement.host_ports.iter();
        daemon.kind == OtherPodsKind::DaemonSet
            && daemon.footprint.priority <= workload.footprint.priority
            && held.any(|held| workload.placement.host_ports.iter().any(|it| it.clashes_with(held)))
            && rolls(daemon)
    };
    let upgrade = &mut verdicts[Question::Upgrade];
    let is_about_a_port =
        |it: &Obstacle| matches!(it, Obstacle::Rule { rule: RuleKind::HostPort, .. });
    if upgrade.verdict == Verdict::No
        && let Some(stall) = upgrade.stall.as_mut().filter(|it| it.has_obstacle(is_about_a_port))
        && let Some(daemon) = new.release.inventory.other_pods.iter().find(may_lose_its_port)
    {
        stall.rivals.push(daemon.object.id.clone());
        upgrade.only(Condition::UnluckyPlacement);
        verdicts[Question::UpgradeKeepsServing].only(Condition::UnluckyPlacement);
    }
}

/// Pods that a hard rule is about, and that the model does not place.
fn unplaced_neighbours(version: Version) -> Option<Gap> {
    let (inventory, workload) = (version.release.inventory, version.workload());
    let rules = &workload.placement;
    if version.is_live() || (rules.anti_affinity.is_empty() && rules.host_ports.is_empty()) {
        return None;
    }
    let terms = Vec::from_iter(rules.anti_affinity.iter().map(Selection::from));
    let is_in_the_way = |pods: &&OtherPods| {
        let mut held = pods.placement.host_ports.iter();
        pods.kind != OtherPodsKind::DaemonSet
            && (terms.iter().any(|term| term.picks(workload.pod_labels(), pods.pod_labels()))
                || held.any(|held| rules.host_ports.iter().any(|port| port.clashes_with(held))))
    };
    if let Some(pods) = inventory.other_pods.iter().find(is_in_the_way) {
        return Some(Gap::UnplacedPods(pods.object.id.clone()));
    }
    terms.iter().find_map(|term| {
        let candidates = term.candidates(&inventory.index, workload.namespace).into_iter();
        let open = candidates
            .map(|index| &inventory.workloads[index])
            .find(|it| term.may_pick(it.pod_labels()))?;
        Some(Gap::NamespaceMissing(open.namespace.into()))
    })
}

/// The questions whose answer would change if the pods could use a volume from only one node.
pub fn turning_on_a_second_node(workload: &Workload, eligible_nodes: u32) -> Vec<Question> {
    let is_kept_together = workload.placement.affinity.iter().any(|it| it.topology_key == HOSTNAME);
    let replicas = workload.autoscaler.map_or(workload.replicas, |range| range.ceiling);
    let keeps_the_old_pod = workload.update.limits(replicas).is_some_and(|it| it.unavailable == 0);
    match replicas {
        _ if eligible_nodes < 2 || is_kept_together => Vec::new(),
        2.. => vec![
            Question::Schedules,
            Question::Drain,
            Question::Rollout,
            Question::NodeDown,
            Question::Upgrade,
        ],
        1 if keeps_the_old_pod => vec![Question::Rollout, Question::NodeDown, Question::Upgrade],
        1 => vec![Question::NodeDown],
        0 => Vec::new(),
    }
}
