//! The room proof: that no pod of the subject ever lacks a node, wherever the others go. Placement
//! then decides nothing, and one run stands for all. This is what keeps large clusters cheap.
//!
//! The proof counts the nodes that a waiting pod could use, and takes away the most that can be
//! closed to it. Take 3 replicas with a surge of 1, under anti-affinity by hostname, on 6 nodes.
//! While one pod waits, at most 3 others hold a node. If the CPU that all other pods request could
//! fill 1 more node, and 1 is being drained, then 5 nodes are closed and 1 is left. On 5 nodes the
//! proof would fail, which says nothing yet: the search then tries each placement.

use indexmap::IndexMap;

use super::survey::Survey;
use super::{Outsiders, Pinning, SUBJECT, ScenarioKind, Template};
use crate::kube::Resources;
use crate::model::member::Member;
use crate::model::scheduler::{Domain, PodsByDomain, Rule, RuleKind};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Room {
    pub with_every_node: bool,
    /// Also while one node is cordoned or down.
    pub with_a_node_lost: bool,
    /// Whether workloads outside the scenario can help to fill a node.
    pub is_crowded: bool,
}

/// What the proof must know besides the pods and the nodes.
pub struct Premises {
    pub kind: ScenarioKind,
    pub has_quotas: bool,
    /// Whether no volume is waiting for its pod.
    pub is_at_rest: bool,
}

pub fn prove(
    members: &[Member],
    templates: &[Template],
    survey: &Survey,
    demand: &Resources,
    outsiders: &Outsiders,
    Premises { kind, has_quotas, is_at_rest }: Premises,
) -> Room {
    // Which of several workloads gets the rest of a quota is a matter of timing.
    let mut is_provable = !has_quotas || members.len() == 1;
    let mut room = Room { with_every_node: true, with_a_node_lost: true, is_crowded: false };
    // The proof does not count what a DaemonSet takes of every node.
    is_provable &= members.len() == 1 || !members.iter().any(|member| member.is_daemon_set());
    let budgets = &members[SUBJECT].latest().workload().budgets;
    for (index, template) in templates.iter().enumerate() {
        // A pod that does not come back uses up the budget for every workload under it.
        let shares_a_budget = matches!(members[template.workload], Member::Stays(_))
            && template.spec().budgets.iter().any(|budget| budgets.contains(budget));
        if template.workload != SUBJECT && !shares_a_budget {
            continue;
        }
        let proof = Proof { members, templates, survey, index };
        let filled = proof.most_nodes_filled(demand);
        let outsiders_request = survey.resources.iter().any(|it| outsiders.demand.amount(it) > 0);
        let may_fill =
            filled > 0 || (members.len() > 1 && members.iter().any(|it| it.is_daemon_set()));
        room.is_crowded |= may_fill && outsiders_request;

        // A pod that is preempted finds another node, but may have been the last one serving.
        let others = templates.iter().map(Template::priority).chain(outsiders.highest_priority);
        let is_upgrade = kind == ScenarioKind::Upgrade && members[SUBJECT].before().is_some();
        is_provable &= !(is_upgrade && others.max() > Some(template.priority()));
        is_provable &= template.attachments.is_empty();
        is_provable &=
            !(template.tolerates_outage && survey.nodes.iter().any(|node| node.is_down()));

        if template.spec().is_daemon_set() {
            // Its pods have no choice of node, so only strangers can make one run differ from another.
            is_provable &= !room.is_crowded;
        } else if members[template.workload].most_pods() > 0 {
            room.with_every_node &= proof.holds(filled, 0);
            room.with_a_node_lost &= room.with_every_node && proof.holds(filled, 1);
            if let Some(pinning) = template.pinning {
                let has_spares = proof.has_spare_nodes_beside_each_volume(pinning, filled + 1);
                is_provable &= is_at_rest
                    && (filled == 0 || has_spares)
                    && proof.finds_its_place_again(pinning);
                room.with_a_node_lost &= has_spares;
            }
        }
    }
    room.with_every_node &= is_provable;
    room.with_a_node_lost &= room.with_every_node;
    room
}

/// The proof for one template's pod.
struct Proof<'p> {
    members: &'p [Member<'p>],
    templates: &'p [Template<'p>],
    survey: &'p Survey<'p>,
    index: usize,
}

impl Proof<'_> {
    fn rules(&self) -> &[Rule<'_>] {
        &self.templates[self.index].rules
    }

    fn nodes(&self) -> std::ops::Range<usize> {
        0..self.survey.fits[self.index].len()
    }

    fn domain(&self, rule: &Rule, node: usize) -> Domain {
        self.survey.domains[rule.key][node]
    }

    /// The most nodes on which the other pods can leave too little. The fullest fill up first.
    fn most_nodes_filled(&self, demand: &Resources) -> u64 {
        let mut filled = 0;
        let requests = &self.templates[self.index].requests;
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

    /// The most pods of some templates that can have a node while one of ours waits.
    fn most_placed(&self, is_counted: impl Fn(usize) -> bool) -> u64 {
        let mut placed = 0_u64;
        for (workload, member) in self.members.iter().enumerate() {
            let counted = (0..self.templates.len())
                .filter(|&it| self.templates[it].workload == workload && is_counted(it));
            placed += u64::from(match counted.count() {
                0 => 0,
                // The old ReplicaSet can be scaled to the new count, so either may have either.
                1 => member.both().map(|version| version.replicas).max().unwrap_or(0),
                _ => member.most_pods(),
            });
        }
        placed.saturating_sub(is_counted(self.index).into())
    }

    fn most_counted_by(&self, rules: &[&Rule]) -> u64 {
        self.most_placed(|template| rules.iter().any(|rule| rule.targets.contains(&template)))
    }

    /// Whether a node takes the pod while no simulated pod is near. `except` is argued apart.
    fn is_usable(&self, node: usize, except: Option<&Rule>) -> bool {
        let fit = &self.survey.fits[self.index][node];
        let lets_on = |(rule, fixed): (&Rule, &u32)| match rule.kind {
            RuleKind::Affinity => *fixed > 0,
            RuleKind::Spread => {
                let is_excepted = except.is_some_and(|other| rule == other);
                self.domain(rule, node) != Domain::Absent && (*fixed == 0 || is_excepted)
            }
            _ => *fixed == 0,
        };
        fit.is_eligible() && !fit.is_full && self.rules().iter().zip(&fit.fixed_pods).all(lets_on)
    }

    /// A node with none of the pods that a rule counts passes that rule, if the rule looks at
    /// single nodes. At most one rule, or one topology key, may need an argument of its own.
    fn holds(&self, filled: u64, lost: u64) -> bool {
        let is_per_node = |rule: &&Rule| {
            !self.survey.domains[rule.key].iter().any(|it| matches!(it, Domain::Shared(_)))
        };
        // An affinity that fixed pods meet is met for good, so it closes no node.
        let closing = self.rules().iter().filter(|rule| rule.kind != RuleKind::Affinity);
        let (per_node, wider): (Vec<&Rule>, Vec<&Rule>) = closing.partition(is_per_node);
        let closed = filled + lost;
        match wider[..] {
            [] => {
                let usable = self.nodes().filter(|&node| self.is_usable(node, None)).count() as u64;
                let mut spreads = per_node.iter().filter(|rule| rule.kind == RuleKind::Spread);
                usable > self.most_counted_by(&per_node) + closed
                    || spreads
                        .any(|spread| self.emptiest_domain_has_a_node(spread, &per_node, closed))
            }
            [spread] if spread.kind == RuleKind::Spread => {
                self.emptiest_domain_has_a_node(spread, &per_node, closed)
            }
            [first, ..]
                if wider.iter().all(|rule| rule.is_exclusive() && rule.key == first.key) =>
            {
                // A pod on a lost node stays Terminating, and keeps its domain closed.
                let taken = self.most_counted_by(&wider) + lost;
                self.usable_outside_largest_domains(first, taken)
                    > self.most_counted_by(&per_node) + closed
            }
            _ => false,
        }
    }

    /// A pinned pod can have the node that it left, if nobody else wants it and nothing has changed.
    fn finds_its_place_again(&self, pinning: Pinning) -> bool {
        let [member] = self.members else { return false };
        let (old, new) = (member.before().unwrap_or(member.latest()), member.latest());
        let is_full = |template: usize| self.survey.fits[template].iter().map(|fit| fit.is_full);
        pinning.volumes.is_some_and(|pin| pin.spare.is_none())
            && old.replicas <= new.replicas
            && old.workload().placement == new.workload().placement
            && is_full(SUBJECT).eq(is_full(self.index))
    }

    fn has_spare_nodes_beside_each_volume(&self, pinning: Pinning, spares: u64) -> bool {
        let is_about_the_domain = |rule: &&Rule| rule.key == pinning.key;
        let (own, others): (Vec<&Rule>, Vec<&Rule>) =
            self.rules().iter().partition(is_about_the_domain);
        let usable = self.usable_by_domain(pinning.key, own.first().copied(), |_| true);
        // A cluster's pods may be spread worse than their rule now allows.
        let is_live = self.templates[self.index].version.is_live();
        let is_doubtful = |rule: &Rule| {
            rule.kind == RuleKind::Spread && (rule.key != pinning.key || !self.is_met_now(rule))
        };
        let may_be_skewed = is_live && self.rules().iter().any(is_doubtful);
        let needed = self.most_counted_by(&others) + spares;
        !may_be_skewed && usable.iter().all(|&nodes| nodes > needed || (nodes == 0 && !is_live))
    }

    /// Whether the running pods are as even as a spread rule wants, so that each can come back.
    fn is_met_now(&self, spread: &Rule) -> bool {
        let version = self.templates[self.index].version;
        let surroundings = version.release.surroundings;
        let running = surroundings.pods.owned_by(&version.workload().as_owner());
        let placed =
            Vec::from_iter(running.iter().filter_map(|pod| surroundings.node_held_by(pod)));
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
        except: Option<&Rule>,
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

    fn usable_outside_largest_domains(&self, rule: &Rule, taken: u64) -> u64 {
        let mut domains = self.usable_by_domain(rule.key, Some(rule), |_| true);
        domains.sort_unstable();
        domains.iter().rev().skip(taken.try_into().unwrap_or(usize::MAX)).sum()
    }

    /// The emptiest domain always passes a spread rule, so it is enough that each has a node left.
    fn emptiest_domain_has_a_node(&self, spread: &Rule, per_node: &[&Rule], closed: u64) -> bool {
        let is_counted = |node: usize| {
            let fit = &self.survey.fits[self.index][node];
            Rule::has_every_spread_key(self.rules(), |key| self.survey.domains[key][node])
                && spread.includes_node(fit.is_selected, fit.taint.is_some())
        };
        let domains = self.usable_by_domain(spread.key, Some(spread), is_counted);
        if domains.is_empty() || (domains.len() as u64) < spread.min_domains().into() {
            return false;
        }
        let others = Vec::from_iter(per_node.iter().filter(|rule| **rule != spread));
        let is_in_the_way = |template| others.iter().any(|rule| rule.targets.contains(&template));
        let is_spread = |template| spread.targets.contains(&template);
        // Of the pods that are spread, the emptiest domain has no more than an even share.
        let spread_pods = self.most_placed(is_spread) + spread.fixed_pods.len() as u64;
        let share = if others.is_empty() { 0 } else { spread_pods / domains.len() as u64 };
        let taken =
            share + self.most_placed(|template| is_in_the_way(template) && !is_spread(template));
        domains.iter().all(|usable| *usable > taken + closed)
    }
}
