//! The scheduler's filters. Its scores are left out: they are preferences, which load outweighs,
//! so any node that passes the filters may get the pod.

use super::{Action, Host, PendingPod, Stage, State, Status};
use crate::model::scenario::{Domain, NodeClass, Rule, RuleKind, Scenario};

/// Why a node does not take a pod.
#[derive(Clone, Copy)]
pub enum Refusal<'s> {
    NotSelected,
    Taint(&'s str),
    Cordoned,
    Down,
    VolumeUnreachable(&'s str),
    NoSpareVolume(&'s str),
    /// A DaemonSet made the pod for another node.
    ForAnotherNode,
    NoRoom,
    /// The node lacks the rule's topology key.
    MissingLabel(&'s Rule<'s>),
    Rule(&'s Rule<'s>),
}

impl Scenario<'_> {
    pub(super) fn scheduler(&self, state: &State) -> Vec<Action> {
        let mut actions = Vec::new();
        for pod in (0..self.templates.len()).flat_map(|it| self.pending_pods(state, it)) {
            let mut groups = self.feasible_groups(state, pod);
            let own = &self.templates[pod.template];
            let is_being_installed =
                state.stage == Stage::Installing || self.workloads[own.workload].before().is_none();
            // Helm installs DaemonSets first, and the order of their nodes changes nothing.
            if let Some(&group) = groups.first()
                && own.spec().is_daemon_set()
                && is_being_installed
            {
                return vec![Action::Bind { pod, group }];
            }
            if groups.is_empty() {
                actions.extend(self.preemptions(state, pod));
            }
            // The emptiest node comes first, so that the first run is one that the scores favour.
            groups.sort_by_key(|&group| {
                state.host(group).pods.iter().map(|it| it.present()).sum::<u32>()
            });
            actions.extend(groups.into_iter().map(|group| Action::Bind { pod, group }));
        }
        actions
    }

    pub fn has_node_for(&self, state: &State, template: usize) -> bool {
        self.pending_pods(state, template).any(|pod| !self.feasible_groups(state, pod).is_empty())
    }

    fn feasible_groups(&self, state: &State, pod: PendingPod) -> Vec<usize> {
        let refusals = self.refusals(state, pod);
        (0..refusals.len()).filter(|&group| refusals[group].is_none()).collect()
    }

    /// For each group of nodes, the first reason why it cannot take a pod.
    pub fn refusals(&self, state: &State, pod: PendingPod) -> Vec<Option<Refusal<'_>>> {
        let template = pod.template;
        let mut refusals =
            Vec::from_iter(state.groups.iter().map(|it| self.refusal_by_node(&it.host, template)));
        for position in 0..self.templates[template].rules.len() {
            let tally = Tally::new(self, state, template, position);
            for (refusal, group) in refusals.iter_mut().zip(&state.groups) {
                if refusal.is_none() {
                    *refusal = tally.refusal(&group.host);
                }
            }
        }
        for (refusal, group) in refusals.iter_mut().zip(&state.groups) {
            if refusal.is_none() && !self.has_room_on(&group.host, template) {
                *refusal = Some(Refusal::NoRoom);
            }
        }
        for (group, refusal) in refusals.iter_mut().enumerate() {
            *refusal = match self.refusal_by_pin(state, pod, group) {
                Some(Refusal::ForAnotherNode) => Some(Refusal::ForAnotherNode),
                by_volume => refusal.or(by_volume),
            };
        }
        refusals
    }

    fn refusal_by_pin(&self, state: &State, pod: PendingPod, group: usize) -> Option<Refusal<'_>> {
        let own = &self.templates[pod.template];
        let claim = own.pinning?.volumes.map(|pin| pin.claim);
        if pod.is_pinned {
            let refusal = claim.map_or(Refusal::ForAnotherNode, Refusal::VolumeUnreachable);
            return self.reservation_for(state, pod.template, group).is_none().then_some(refusal);
        }
        let host = state.host(group);
        let volumes = self.classes[host.class].fits[pod.template].volumes?;
        let placed: u32 =
            self.workloads[own.workload].both().map(|it| host.pods[it].present()).sum();
        (placed + host.reserved[own.workload] >= volumes).then_some(Refusal::NoSpareVolume(claim?))
    }

    pub(super) fn refusal_by_node(&self, host: &Host, template: usize) -> Option<Refusal<'_>> {
        let fit = &self.classes[host.class].fits[template];
        if !fit.is_selected {
            return Some(Refusal::NotSelected);
        }
        // A DaemonSet makes no pod for a node that is down, or none that could start there.
        if host.status == Status::Down && self.templates[template].spec().is_daemon_set() {
            return Some(Refusal::Down);
        }
        let by_taint =
            fit.taint.map(Refusal::Taint).or(self.refusal_by_status(host.status, template));
        by_taint.or(fit.unreachable_claim.map(Refusal::VolumeUnreachable))
    }

    fn refusal_by_status(&self, status: Status, template: usize) -> Option<Refusal<'static>> {
        match status {
            Status::Cordoned if !self.templates[template].tolerates_cordon => {
                Some(Refusal::Cordoned)
            }
            Status::Down if !self.templates[template].tolerates_outage => Some(Refusal::Down),
            _ => None,
        }
    }

    /// Follows `NodeResourcesFit`.
    fn has_room_on(&self, host: &Host, template: usize) -> bool {
        let class = &self.classes[host.class];
        let Some(room) = class.room.get(template) else { return !class.fits[template].is_full };
        let fits = |(resource, &wanted): (usize, &u64)| {
            wanted == 0 || self.taken(host, resource).saturating_add(wanted) <= room[resource]
        };
        !class.fits[template].is_full
            && self.templates[template].requests.iter().enumerate().all(fits)
    }

    /// What the simulated pods on a node take of a resource.
    pub fn taken(&self, host: &Host, resource: usize) -> u64 {
        let mut taken = 0_u64;
        for (template, pods) in self.templates.iter().zip(&host.pods) {
            taken = taken
                .saturating_add(template.requests[resource].saturating_mul(pods.present().into()));
        }
        taken
    }

    /// Whether a spread rule counts a node. By default it counts even those that are tainted.
    pub fn spread_counts(
        &self,
        class: &NodeClass,
        status: Status,
        template: usize,
        rule: &Rule,
    ) -> bool {
        let fit = &class.fits[template];
        let mut spreads =
            self.templates[template].rules.iter().filter(|it| it.kind == RuleKind::Spread);
        let is_tainted = fit.taint.is_some() || self.refusal_by_status(status, template).is_some();
        spreads.all(|it| class.domains[it.key] != Domain::Absent)
            && (fit.is_selected || !rule.honours_node_affinity())
            && (!is_tainted || !rule.honours_taints())
    }
}

/// The pods that one rule counts, by domain.
struct Tally<'s> {
    scenario: &'s Scenario<'s>,
    template: usize,
    /// The rule, and its position among the template's.
    rule: &'s Rule<'s>,
    position: usize,
    /// Only for the domains that several nodes share.
    shared: Vec<DomainCount>,
    census: Census,
}

struct DomainCount {
    id: usize,
    pods: u32,
}

impl<'s> Tally<'s> {
    fn new(scenario: &'s Scenario<'s>, state: &State, template: usize, position: usize) -> Self {
        let rule = &scenario.templates[template].rules[position];
        let mut tally = Self {
            scenario,
            template,
            rule,
            position,
            shared: Vec::new(),
            census: Census { counts_itself: rule.targets.contains(&template), ..Census::default() },
        };
        for group in &state.groups {
            let domain = tally.domain_of(&group.host);
            // A node that is a domain by itself is answered for when it is asked about.
            let is_needed = domain != Domain::Own || !rule.is_exclusive();
            let is_counted = rule.kind != RuleKind::Spread
                || scenario.spread_counts(
                    &scenario.classes[group.host.class],
                    group.host.status,
                    template,
                    rule,
                );
            if domain == Domain::Absent || !is_needed || !is_counted {
                continue;
            }
            let pods = tally.pods_on(&group.host);
            tally.census.has_any_pod |= pods > 0;
            if let Domain::Shared(id) = domain {
                match tally.shared.iter_mut().find(|it| it.id == id) {
                    Some(count) => count.pods += pods * group.count,
                    None => tally.shared.push(DomainCount { id, pods: pods * group.count }),
                }
            } else {
                tally.census.domains += group.count;
                tally.census.fewest =
                    Some(tally.census.fewest.map_or(pods, |fewest| fewest.min(pods)));
            }
        }
        tally.census.domains += tally.shared.len() as u32;
        tally.census.fewest =
            tally.shared.iter().map(|it| it.pods).chain(tally.census.fewest).min();
        tally
    }

    fn domain_of(&self, host: &Host) -> Domain {
        self.scenario.classes[host.class].domains[self.rule.key]
    }

    /// A pod that is shutting down no longer counts for spreading, but does for every other rule.
    fn pods_on(&self, host: &Host) -> u32 {
        let mut counted =
            self.scenario.classes[host.class].fits[self.template].fixed_pods[self.position];
        for &target in &self.rule.targets {
            let pods = host.pods[target];
            counted +=
                if self.rule.kind == RuleKind::Spread { pods.active() } else { pods.present() };
        }
        counted
    }

    fn refusal(&self, host: &Host) -> Option<Refusal<'s>> {
        let here = match self.domain_of(host) {
            Domain::Absent => None,
            Domain::Own => Some(self.pods_on(host)),
            Domain::Shared(id) => {
                Some(self.shared.iter().find(|it| it.id == id).map_or(0, |it| it.pods))
            }
        };
        self.rule.refusal(here, &self.census)
    }
}

/// What a rule needs to know of the whole cluster.
#[derive(Default)]
pub struct Census {
    pub domains: u32,
    /// The pods in the emptiest domain.
    pub fewest: Option<u32>,
    pub has_any_pod: bool,
    /// Whether the rule would count the pod that is being placed.
    pub counts_itself: bool,
}

impl Rule<'_> {
    /// Follows the filters of `InterPodAffinity`, `NodePorts` and `PodTopologySpread`. `here` is the
    /// number of counted pods in a node's domain, if it is in one.
    pub fn refusal(&self, here: Option<u32>, census: &Census) -> Option<Refusal<'_>> {
        let Some(here) = here else {
            return (!self.is_exclusive()).then_some(Refusal::MissingLabel(self));
        };
        let is_allowed = match self.kind {
            // The first of the pods that want to be together may go anywhere.
            RuleKind::Affinity => here > 0 || (!census.has_any_pod && census.counts_itself),
            RuleKind::Spread => {
                let fewest =
                    census.fewest.filter(|_| census.domains >= self.min_domains()).unwrap_or(0);
                (here + u32::from(census.counts_itself)).saturating_sub(fewest) <= self.max_skew()
            }
            _ => here == 0,
        };
        (!is_allowed).then_some(Refusal::Rule(self))
    }
}
