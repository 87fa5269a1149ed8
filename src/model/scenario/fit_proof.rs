//! The fit proof: that no pod of the subject ever lacks a node, wherever the others go. Placement
//! then decides nothing, and one run stands for all. This is what keeps large clusters cheap.
//!
//! The proof counts the nodes that a waiting pod could use, and takes away the most that can be
//! closed to it. Take 3 replicas with a surge of 1, under anti-affinity by hostname, on 6 nodes.
//! While one pod waits, at most 3 others hold a node. If the CPU that all other pods request could
//! fill 1 more node, and 1 is being drained, then 5 nodes are closed and 1 is left. On 5 nodes the
//! proof would fail, which says nothing yet: the search then tries each placement.

use indexmap::IndexMap;

use super::survey::{FixedPods, Survey};
use super::{FixedDomain, Outsiders, PodRevision, SUBJECT, Scenario, ScenarioKind};
use crate::kube::Resources;
use crate::model::member::Member;
use crate::model::scheduler::{Constraint, ConstraintKind, Domain, PodsByDomain};

#[derive(Default)]
pub struct FitProof {
    pub with_every_node: bool,
    /// Also while one node is cordoned or down.
    pub with_a_node_lost: bool,
    /// Whether workloads outside the scenario can help to fill a node.
    pub is_crowded: bool,
}

/// `is_at_rest` is whether no volume is waiting for its pod.
pub fn prove(
    Scenario { kind, revisions, survey, quotas, .. }: &Scenario,
    members: &[Member],
    demand: &Resources,
    outsiders: &Outsiders,
    is_at_rest: bool,
) -> FitProof {
    // Which of several workloads gets the rest of a quota is a matter of timing.
    let mut is_provable = quotas.is_empty() || members.len() == 1;
    let mut fit_proof =
        FitProof { with_every_node: true, with_a_node_lost: true, is_crowded: false };
    // The proof does not count what a DaemonSet takes of every node.
    is_provable &= members.len() == 1 || !members.iter().any(|member| member.is_daemon_set());
    let pdbs = &members[SUBJECT].latest().workload().pdbs;
    for (index, revision) in revisions.iter().enumerate() {
        // A pod that does not come back uses up the PDB for every workload under it.
        let shares_a_pdb = matches!(members[revision.workload], Member::Stays(_))
            && revision.spec().pdbs.iter().any(|pdb| pdbs.contains(pdb));
        if revision.workload != SUBJECT && !shares_a_pdb {
            continue;
        }
        let proof = Proof { members, revisions, survey, index };
        let filled = proof.most_nodes_filled(demand);
        let outsiders_request = survey.resources.iter().any(|it| outsiders.demand.amount(it) > 0);
        let may_fill =
            filled > 0 || (members.len() > 1 && members.iter().any(|it| it.is_daemon_set()));
        fit_proof.is_crowded |= may_fill && outsiders_request;

        // A pod that is preempted finds another node, but may have been the last one serving.
        let others = revisions.iter().map(PodRevision::priority).chain(outsiders.highest_priority);
        let is_upgrade = *kind == ScenarioKind::Upgrade && members[SUBJECT].before().is_some();
        is_provable &= !(is_upgrade && others.max() > Some(revision.priority()));
        is_provable &= revision.attachments.is_empty();
        is_provable &=
            !(revision.tolerates_outage && survey.nodes.iter().any(|node| node.is_down()));

        if revision.spec().is_daemon_set() {
            // A DaemonSet's pods have no choice of node, so only the workloads outside the scenario can make one run differ from another.
            is_provable &= !fit_proof.is_crowded;
        } else if members[revision.workload].most_pods() > 0 {
            fit_proof.with_every_node &= proof.holds(filled, 0);
            fit_proof.with_a_node_lost &= fit_proof.with_every_node && proof.holds(filled, 1);
            if let Some(fixed_domain) = revision.fixed_domain {
                let has_spares = proof.has_spare_nodes_beside_each_volume(fixed_domain, filled + 1);
                is_provable &= is_at_rest
                    && (filled == 0 || has_spares)
                    && proof.finds_its_place_again(fixed_domain);
                fit_proof.with_a_node_lost &= has_spares;
            }
        }
    }
    fit_proof.with_every_node &= is_provable;
    fit_proof.with_a_node_lost &= fit_proof.with_every_node;
    fit_proof
}

/// The proof for one revision's pod.
struct Proof<'p> {
    members: &'p [Member<'p>],
    revisions: &'p [PodRevision<'p>],
    survey: &'p Survey<'p>,
    index: usize,
}

impl Proof<'_> {
    fn constraints(&self) -> &[Constraint<'_>] {
        &self.revisions[self.index].constraints
    }

    fn nodes(&self) -> std::ops::Range<usize> {
        0..self.survey.fits[self.index].len()
    }

    fn domain(&self, constraint: &Constraint, node: usize) -> Domain {
        self.survey.domains[constraint.key][node]
    }

    /// The most nodes on which the other pods can leave too little. The fullest fill up first.
    fn most_nodes_filled(&self, demand: &Resources) -> u64 {
        let mut filled = 0;
        let requests = &self.revisions[self.index].requests;
        for (position, (resource, &own)) in self.survey.resources.iter().zip(requests).enumerate() {
            let mut others = demand.amount(resource).saturating_sub(own);
            let mut slacks = Vec::new();
            for (fit, free) in
                self.survey.fits[self.index].iter().zip(&self.survey.free[self.index])
            {
                if own > 0 && fit.is_eligible() && !fit.is_full && free[position] - own < others {
                    slacks.push(free[position] - own);
                }
            }
            slacks.sort_unstable();
            for slack in slacks {
                let Some(rest) = others.checked_sub(slack + 1) else { break };
                (others, filled) = (rest, filled + 1);
            }
        }
        // Each of those nodes also takes a pod.
        let pods = demand.amount(&crate::kube::Resource::Pods) / crate::kube::Resource::ONE;
        filled.min(pods.saturating_sub(1))
    }

    /// The most pods of some revisions that can have a node while one of ours waits.
    fn most_placed(&self, is_counted: impl Fn(usize) -> bool) -> u64 {
        let mut placed = 0_u64;
        for (workload, member) in self.members.iter().enumerate() {
            let counted = (0..self.revisions.len())
                .filter(|&it| self.revisions[it].workload == workload && is_counted(it));
            placed += u64::from(match counted.count() {
                0 => 0,
                // The old ReplicaSet can be scaled to the new count, so either may have either.
                1 => member.both().map(|version| version.replicas).max().unwrap_or(0),
                _ => member.most_pods(),
            });
        }
        placed.saturating_sub(is_counted(self.index).into())
    }

    fn most_counted_by(&self, constraints: &[&Constraint]) -> u64 {
        self.most_placed(|revision| {
            constraints.iter().any(|constraint| constraint.targets.contains(&revision))
        })
    }

    /// Whether a node takes the pod while no simulated pod is near. `except` is argued apart.
    fn is_usable(&self, node: usize, except: Option<&Constraint>) -> bool {
        let fit = &self.survey.fits[self.index][node];
        let lets_on = |(constraint, &FixedPods(fixed)): (&Constraint, _)| match constraint.kind {
            ConstraintKind::Affinity => fixed > 0,
            ConstraintKind::Spread => {
                self.domain(constraint, node) != Domain::Absent
                    && (fixed == 0 || except == Some(constraint))
            }
            _ => fixed == 0,
        };
        fit.is_eligible()
            && !fit.is_full
            && self.constraints().iter().zip(&fit.fixed_pods).all(lets_on)
    }

    /// A node with none of the pods that a constraint counts passes that constraint, if the constraint looks at
    /// single nodes. At most one constraint, or one topology key, may need an argument of its own.
    fn holds(&self, filled: u64, lost: u64) -> bool {
        let is_per_node = |constraint: &&Constraint| {
            !self.survey.domains[constraint.key].iter().any(|it| matches!(it, Domain::Shared(_)))
        };
        // An affinity that fixed pods meet is met for good, so it closes no node.
        let closing = self
            .constraints()
            .iter()
            .filter(|constraint| constraint.kind != ConstraintKind::Affinity);
        let (per_node, wider): (Vec<&Constraint>, Vec<&Constraint>) =
            closing.partition(is_per_node);
        let closed = filled + lost;
        match wider[..] {
            [] => {
                let usable = self.nodes().filter(|&node| self.is_usable(node, None)).count() as u64;
                let mut spreads =
                    per_node.iter().filter(|constraint| constraint.kind == ConstraintKind::Spread);
                usable > self.most_counted_by(&per_node) + closed
                    || spreads
                        .any(|spread| self.emptiest_domain_has_a_node(spread, &per_node, closed))
            }
            [spread] if spread.kind == ConstraintKind::Spread => {
                self.emptiest_domain_has_a_node(spread, &per_node, closed)
            }
            [first, ..]
                if wider
                    .iter()
                    .all(|constraint| constraint.is_exclusive() && constraint.key == first.key) =>
            {
                // A pod on a lost node stays Terminating, and keeps its domain closed.
                let taken = self.most_counted_by(&wider) + lost;
                self.usable_outside_largest_domains(first, taken)
                    > self.most_counted_by(&per_node) + closed
            }
            _ => false,
        }
    }

    /// A pod with a volume can have the node that it left, if nobody else wants it and nothing has changed.
    fn finds_its_place_again(&self, fixed_domain: FixedDomain) -> bool {
        let [member] = self.members else { return false };
        let (old, new) = (member.before().unwrap_or(member.latest()), member.latest());
        let is_full = |revision: usize| self.survey.fits[revision].iter().map(|fit| fit.is_full);
        fixed_domain.volumes.is_some_and(|volume_affinity| volume_affinity.spare.is_none())
            && old.replicas <= new.replicas
            && old.workload().placement == new.workload().placement
            && is_full(SUBJECT).eq(is_full(self.index))
    }

    fn has_spare_nodes_beside_each_volume(&self, fixed_domain: FixedDomain, spares: u64) -> bool {
        let is_about_the_domain = |constraint: &&Constraint| constraint.key == fixed_domain.key;
        let (own, others): (Vec<&Constraint>, Vec<&Constraint>) =
            self.constraints().iter().partition(is_about_the_domain);
        let usable = self.usable_by_domain(fixed_domain.key, own.first().copied(), |_| true);
        // A cluster's pods may be spread worse than their constraint now allows.
        let is_live = self.revisions[self.index].version.is_live();
        let is_doubtful = |constraint: &Constraint| {
            constraint.kind == ConstraintKind::Spread
                && (constraint.key != fixed_domain.key || !self.is_met_now(constraint))
        };
        let may_be_skewed = is_live && self.constraints().iter().any(is_doubtful);
        let needed = self.most_counted_by(&others) + spares;
        !may_be_skewed && usable.iter().all(|&nodes| nodes > needed || (nodes == 0 && !is_live))
    }

    /// Whether the running pods are as even as a spread constraint wants, so that each can come back.
    fn is_met_now(&self, spread: &Constraint) -> bool {
        let version = self.revisions[self.index].version;
        let cluster_state = version.release.cluster_state;
        let running = cluster_state.pods.owned_by(&version.workload().as_owner());
        let placed =
            Vec::from_iter(running.iter().filter_map(|pod| cluster_state.node_held_by(pod)));
        let mut pods = PodsByDomain::default();
        for node in placed.iter().filter_map(|it| self.survey.indexes.binary_search(it).ok()) {
            pods.add(self.domain(spread, node), node, 1, 1);
        }
        let counts = || self.nodes().filter_map(|node| pods.get(self.domain(spread, node), node));
        let skew = counts().max().unwrap_or(0) - counts().min().unwrap_or(0);
        let domains = Domain::count(self.nodes().map(|node| (self.domain(spread, node), 1)));
        spread.fixed_pods.is_empty()
            && placed.len() == version.replicas as usize
            && domains >= spread.min_domains()
            && skew <= spread.max_skew()
    }

    /// For each domain of a topology key, its usable nodes.
    fn usable_by_domain(
        &self,
        key: usize,
        except: Option<&Constraint>,
        is_counted: impl Fn(usize) -> bool,
    ) -> Vec<u64> {
        let (mut shared, mut alone) = (IndexMap::<usize, u64>::new(), Vec::new());
        for node in self.nodes().filter(|&node| is_counted(node)) {
            let usable = u64::from(self.is_usable(node, except));
            match self.survey.domains[key][node] {
                Domain::Shared(id) => *shared.entry(id).or_default() += usable,
                Domain::Own | Domain::Absent => alone.push(usable),
            }
        }
        alone.extend(shared.into_values());
        alone
    }

    fn usable_outside_largest_domains(&self, constraint: &Constraint, taken: u64) -> u64 {
        let mut domains = self.usable_by_domain(constraint.key, Some(constraint), |_| true);
        domains.sort_unstable();
        domains.iter().rev().skip(taken.try_into().unwrap_or(usize::MAX)).sum()
    }

    /// The emptiest domain always passes a spread constraint, so it is enough that each has a node left.
    fn emptiest_domain_has_a_node(
        &self,
        spread: &Constraint,
        per_node: &[&Constraint],
        closed: u64,
    ) -> bool {
        let is_counted = |node: usize| {
            let fit = &self.survey.fits[self.index][node];
            Constraint::has_every_spread_key(self.constraints(), |key| {
                self.survey.domains[key][node]
            }) && spread.includes_node(fit.is_selected, fit.taint.is_some())
        };
        let domains = self.usable_by_domain(spread.key, Some(spread), is_counted);
        if domains.is_empty() || (domains.len() as u64) < spread.min_domains().into() {
            return false;
        }
        let others = Vec::from_iter(per_node.iter().filter(|constraint| **constraint != spread));
        let is_in_the_way =
            |revision| others.iter().any(|constraint| constraint.targets.contains(&revision));
        let is_spread = |revision| spread.targets.contains(&revision);
        // Of the pods that are spread, the emptiest domain has no more than an even share.
        let spread_pods = self.most_placed(is_spread) + spread.fixed_pods.len() as u64;
        let share = if others.is_empty() { 0 } else { spread_pods / domains.len() as u64 };
        let taken =
            share + self.most_placed(|revision| is_in_the_way(revision) && !is_spread(revision));
        domains.iter().all(|usable| *usable > taken + closed)
    }
}
