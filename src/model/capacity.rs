//! Requests that exceed the nodes by a plain sum, so that no placement can hold them.

use indexmap::IndexMap;

use super::member::Member;
use super::{Condition, Outcome, Question, StuckState, Verdict, Verdicts};
use crate::kube::{Resource, Resources};

#[derive(Clone, Debug)]
pub struct Shortfall {
    pub resource: Resource,
    pub requested: u64,
    pub free: u64,
}

/// What the workloads request, by the nodes that they can use and by their priority.
type Demands = IndexMap<(Vec<usize>, i64), Resources>;

/// Settles the installs that the search left open. As among any rivals, each of the workloads fails
/// for certain if one or another of them does.
pub fn settle_by_sum(members: &[Member], subjects: &[usize], verdicts: &mut [Verdicts]) {
    let is_open = |it: &Verdicts| {
        let outcome = &it[Question::Schedules];
        let by_chance =
            |it: &Condition| matches!(it, Condition::UnluckyPlacement | Condition::InEveryRunTried);
        outcome.was_given_up() || outcome.conditions.first().is_some_and(by_chance)
    };
    if !verdicts.iter().any(is_open) || !members[0].latest().release.cluster_state.has_sizes {
        return;
    }
    let mut demands = Demands::new();
    for (&subject, verdicts) in subjects.iter().zip(verdicts.iter()) {
        let (member, version) = (members[subject], members[subject].latest());
        if !member.is_fixed() && verdicts[Question::Schedules].verdict() != Verdict::No {
            let pod = &version.workload().pod_resources;
            let demand = demands.entry((eligible_nodes(member), pod.priority)).or_default();
            demand.add_times(&pod.requests, version.replicas);
        }
    }
    for (&subject, verdicts) in subjects.iter().zip(verdicts).filter(|(_, it)| is_open(it)) {
        if let Some(shortfall) = shortfall(members[subject], &demands) {
            let mut outcome = Outcome::FAILURE;
            outcome.stuck =
                Some(Box::new(StuckState { shortfall: Some(shortfall), ..StuckState::default() }));
            verdicts.outcomes = [(Question::Schedules, outcome)].into();
        }
    }
}

/// Counts the pods that can use no other nodes than this member's, and that it cannot preempt.
fn shortfall(member: Member, demands: &Demands) -> Option<Shortfall> {
    let (release, pod) = (member.latest().release, &member.latest().workload().pod_resources);
    let (nodes, mut demand) = (eligible_nodes(member), Resources::default());
    for ((theirs, priority), requests) in demands {
        if *priority >= pod.priority && theirs.iter().all(|it| nodes.binary_search(it).is_ok()) {
            demand.add(requests);
        }
    }
    pod.requests.iter().filter(|(_, amount)| *amount > 0).find_map(|(resource, _)| {
        let mut free = 0_u64;
        for &node in &nodes {
            free = free.saturating_add(release.free(node, pod, resource)?);
        }
        let requested = demand.amount(resource);
        let is_short = requested > free && !member.is_fixed();
        is_short.then(|| Shortfall { resource: resource.clone(), requested, free })
    })
}

fn eligible_nodes(member: Member) -> Vec<usize> {
    member.latest().release.cluster_state.eligible_nodes(member.latest().workload())
}
