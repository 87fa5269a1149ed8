//! The nodes of a running cluster that hold a pod which the Eviction API would refuse right now.

use std::collections::{BTreeMap, HashMap};

use super::context::Context;
use crate::inventory::{Budget, Limit, Owner, RunningPod};
use crate::manifest::Id;
use crate::origin::Origin;

#[derive(Clone)]
pub struct BlockedNode {
    pub name: String,
    pub pods: Vec<BlockedPod>,
}

#[derive(Clone)]
pub struct BlockedPod {
    pub id: Id,
    pub owner: Option<Owner>,
    pub is_ready: bool,
    /// More than one is a refusal by itself.
    pub budgets: Vec<BudgetState>,
}

#[derive(Clone)]
pub struct BudgetState {
    pub id: Id,
    pub limit: Limit,
    pub origin: Origin,
    pub healthy: u32,
    pub required: u32,
    pub expected: u32,
    pub allowed: u32,
    always_allows_unhealthy: bool,
}

impl BudgetState {
    /// The Eviction API goes by the budget's status, so this does too wherever there is one.
    pub(super) fn of(context: &Context, index: usize, pods: &[&RunningPod]) -> Self {
        let (budget, count) =
            (&context.inventory().budgets[index], &context.release.budget_counts[index]);
        let stated = |field| status_number(budget, field);
        let counted = pods.iter().filter(|pod| pod.is_healthy()).count();
        let healthy = stated("currentHealthy").unwrap_or(counted.try_into().unwrap_or(u32::MAX));
        let expected = stated("expectedPods").unwrap_or(count.expected_now);
        let required = stated("desiredHealthy").unwrap_or(budget.limit.required(expected));
        let spare =
            if count.owner_without_scale.is_some() { 0 } else { healthy.saturating_sub(required) };
        Self {
            id: budget.object.id.clone(),
            limit: budget.limit,
            origin: budget.limit_node().origin.clone(),
            healthy,
            required,
            expected,
            allowed: stated("disruptionsAllowed").unwrap_or(spare),
            always_allows_unhealthy: budget
                .object
                .node
                .at("spec.unhealthyPodEvictionPolicy")
                .text()
                == "AlwaysAllow",
        }
    }

    /// Follows `EvictionREST.Create`. A pod that is not ready costs the budget nothing, so it may
    /// go if the policy says so, or while the budget is met.
    fn refuses(&self, pod: &RunningPod) -> bool {
        let is_met = self.required > 0 && self.healthy >= self.required;
        self.allowed == 0 && (pod.is_ready || !(self.always_allows_unhealthy || is_met))
    }
}

/// `None` if the budget has no status, or one that its controller has not filled in. The blank
/// status that generators write into manifests expects no pod.
fn status_number(budget: &Budget, field: &str) -> Option<u32> {
    let status = budget.object.node.at("status");
    let is_filled_in =
        ["expectedPods", "observedGeneration"].iter().any(|it| status.at(it).as_int() > Some(0));
    status.at(field).as_int().filter(|_| is_filled_in)?.try_into().ok()
}

pub(super) fn find(context: &Context) -> Vec<BlockedNode> {
    let running = &context.release.surroundings.pods;
    let mut guarded: HashMap<&Id, (&RunningPod, Vec<BudgetState>)> = HashMap::new();
    for (index, budget) in
        context.inventory().budgets.iter().enumerate().filter(|_| context.release.is_a_cluster())
    {
        let pods = running.selected_by(budget.namespace, budget.selector.as_ref());
        let state = BudgetState::of(context, index, &pods);
        for pod in pods.into_iter().filter(|pod| needs_a_budgets_leave(pod)) {
            guarded.entry(&pod.object.id).or_insert((pod, Vec::new())).1.push(state.clone());
        }
    }
    let mut by_node: BTreeMap<&str, Vec<BlockedPod>> = BTreeMap::new();
    for (pod, budgets) in guarded.into_values() {
        if let Some(node) = pod.node.filter(|_| budgets.len() > 1 || budgets[0].refuses(pod)) {
            let (id, owner) = (pod.object.id.clone(), pod.owner.clone());
            by_node.entry(node).or_default().push(BlockedPod {
                id,
                owner,
                is_ready: pod.is_ready,
                budgets,
            });
        }
    }
    let node = |(name, mut pods): (&str, Vec<BlockedPod>)| {
        pods.sort_by(|one, other| one.id.cmp(&other.id));
        BlockedNode { name: name.into(), pods }
    };
    by_node.into_iter().map(node).collect()
}

/// A drain leaves DaemonSets' pods and static pods alone, and no budget guards a pod that has not
/// started or is already going.
fn needs_a_budgets_leave(pod: &RunningPod) -> bool {
    let root = &pod.object.node;
    let is_static = root.at("metadata.annotations").get("kubernetes.io/config.mirror").is_some();
    let is_left_alone =
        is_static || pod.is_owned_by_kind("DaemonSet") || pod.is_owned_by_kind("Node");
    !is_left_alone
        && !pod.is_terminating
        && !["Pending", ""].contains(&root.at("status.phase").text())
}
