//! The scheduler's filters. Its scores are left out: they are preferences, which load outweighs,
//! so any node that passes the filters may get the pod.

use indexmap::IndexMap;

use super::TermKind;
use super::state::{Host, Pods, State, Status};
use super::world::{Domain, NEW, OLD, Rule, World};

#[derive(Clone, Copy)]
pub enum Refusal<'w> {
    NotSelected,
    Taint(&'w str),
    Status(Status),
    MissingLabel(&'w Rule),
    Rule(&'w Rule),
}

impl World<'_> {
    /// For each group of nodes, why it cannot take a pod of this kind.
    pub fn refusals(&self, state: &State, kind: usize) -> Vec<Option<Refusal<'_>>> {
        let mut refusals: Vec<_> =
            state.groups.iter().map(|group| self.refusal_by_node(&group.node, kind)).collect();
        for rule in &self.kinds[kind].rules {
            let tally = Tally::new(self, state, kind, rule);
            for (refusal, group) in
                refusals.iter_mut().zip(&state.groups).filter(|(refusal, _)| refusal.is_none())
            {
                *refusal = tally.refusal(&group.node);
            }
        }
        refusals
    }

    fn refusal_by_node(&self, node: &Host, kind: usize) -> Option<Refusal<'_>> {
        let fit = self.classes[node.class].fits[kind];
        match fit.taint {
            _ if !fit.selected => Some(Refusal::NotSelected),
            Some(key) => Some(Refusal::Taint(key)),
            None => (!self.tolerates(kind, node.status)).then_some(Refusal::Status(node.status)),
        }
    }

    fn tolerates(&self, kind: usize, status: Status) -> bool {
        match status {
            Status::Cordoned => self.kinds[kind].tolerates_cordon,
            Status::Down => self.kinds[kind].tolerates_outage,
            Status::Up | Status::Drained => true,
        }
    }

    fn has_spread_labels(&self, kind: usize, class: usize) -> bool {
        let mut spreads =
            self.kinds[kind].rules.iter().filter(|rule| rule.kind == TermKind::Spread);
        spreads.all(|rule| self.classes[class].domains[rule.key] != Domain::Absent)
    }

    /// Whether a spread rule counts a node. By default it counts even those that are tainted.
    fn spread_counts(&self, kind: usize, rule: &Rule, class: usize, status: Status) -> bool {
        let fit = self.classes[class].fits[kind];
        self.has_spread_labels(kind, class)
            && (fit.selected || !rule.spread.honours_selector)
            && ((fit.taint.is_none() && self.tolerates(kind, status))
                || !rule.spread.honours_taints)
    }

    /// Proves, where it can, that no pod ever lacks a node, even with `lost` nodes out of use.
    /// Placement then decides nothing, and one run stands for all.
    ///
    /// A node with none of the pods that a rule counts passes that rule if it looks at single nodes,
    /// and the emptiest domain passes a spread rule. So it is enough that the emptiest domain of
    /// one spread rule always has such a node.
    pub fn has_room(&self, lost: u32) -> bool {
        (0..self.kinds.len()).filter(|&kind| self.kinds[kind].replicas > 0).all(|kind| {
            let spreads =
                self.kinds[kind].rules.iter().filter(|rule| rule.kind == TermKind::Spread);
            spreads.map(Some).chain([None]).any(|leading| self.has_room_under(kind, leading, lost))
        })
    }

    /// The most pods of some kinds that can have a node while one of `pending` waits for one.
    fn most_placed(&self, pending: usize, is_counted: impl Fn(usize) -> bool) -> u64 {
        let surge = self.update.limits(self.replicas()).map_or(0, |(surge, _)| surge);
        let pods = |kind: usize| {
            u64::from(if kind == NEW && is_counted(OLD) {
                surge
            } else {
                self.kinds[kind].replicas
            })
        };
        let all: u64 = (0..self.kinds.len()).filter(|&kind| is_counted(kind)).map(pods).sum();
        all.saturating_sub(is_counted(pending).into())
    }

    fn has_room_under(&self, kind: usize, leading: Option<&Rule>, lost: u32) -> bool {
        let others: Vec<&Rule> = self.kinds[kind]
            .rules
            .iter()
            .filter(|&rule| leading.is_none_or(|it| !std::ptr::eq(it, rule)))
            .collect();
        let is_per_node = |rule: &&Rule| {
            rule.kind != TermKind::Affinity
                && self
                    .classes
                    .iter()
                    .all(|class| !matches!(class.domains[rule.key], Domain::Shared(_)))
        };
        // For each domain: how many there are like it, and its usable nodes.
        let mut domains: IndexMap<(Domain, usize), (u32, u64)> = IndexMap::new();
        for (at, class) in self.classes.iter().enumerate() {
            let usable = u64::from(class.fits[kind].allows() && self.has_spread_labels(kind, at));
            match leading.map_or(Domain::Shared(0), |rule| class.domains[rule.key]) {
                _ if leading
                    .is_some_and(|rule| !self.spread_counts(kind, rule, at, Status::Up)) => {}
                Domain::Own => drop(domains.insert((Domain::Own, at), (class.size, usable))),
                shared => {
                    domains.entry((shared, 0)).or_insert((1, 0)).1 += usable * u64::from(class.size)
                }
            }
        }
        let count: u32 = domains.values().map(|(alike, _)| alike).sum();
        if !others.iter().all(is_per_node)
            || count < leading.map_or(1, |rule| rule.spread.min_domains.max(1))
        {
            return false;
        }
        // Of the pods that are spread, the emptiest domain has no more than an even share.
        let is_in_the_way = |kind| others.iter().any(|rule| rule.targets.contains(&kind));
        let is_spread = |kind| leading.is_some_and(|rule| rule.targets.contains(&kind));
        let share = if others.is_empty() {
            0
        } else {
            self.most_placed(kind, is_spread) / u64::from(count)
        };
        let taken = share + self.most_placed(kind, |kind| is_in_the_way(kind) && !is_spread(kind));
        domains.values().all(|(_, usable)| *usable > taken + u64::from(lost))
    }
}

/// The pods that one rule counts, by domain.
struct Tally<'w> {
    world: &'w World<'w>,
    rule: &'w Rule,
    kind: usize,
    shared: Vec<(usize, u32)>,
    /// The counts of nodes that are a domain by themselves, with how many such nodes there are.
    own: Vec<(u32, u32)>,
}

impl<'w> Tally<'w> {
    fn new(world: &'w World, state: &State, kind: usize, rule: &'w Rule) -> Self {
        let mut tally = Self { world, rule, kind, shared: Vec::new(), own: Vec::new() };
        for group in &state.groups {
            let node = &group.node;
            if rule.kind == TermKind::Spread
                && !world.spread_counts(kind, rule, node.class, node.status)
            {
                continue;
            }
            let pods = tally.pods_on(node);
            match world.classes[node.class].domains[rule.key] {
                Domain::Absent => {}
                Domain::Own => tally.own.push((pods, group.count)),
                Domain::Shared(id) => match tally.shared.iter_mut().find(|(known, _)| *known == id)
                {
                    Some((_, sum)) => *sum += pods * group.count,
                    None => tally.shared.push((id, pods * group.count)),
                },
            }
        }
        tally
    }

    /// A pod that is shutting down no longer counts for spreading, but still holds its node.
    fn pods_on(&self, node: &Host) -> u32 {
        let counted = if self.rule.kind == TermKind::Spread { Pods::active } else { Pods::present };
        self.rule.targets.iter().map(|&target| counted(node.pods[target])).sum()
    }

    fn counts(&self) -> impl Iterator<Item = u32> {
        self.shared.iter().map(|(_, pods)| *pods).chain(self.own.iter().map(|(pods, _)| *pods))
    }

    fn refusal(&self, node: &Host) -> Option<Refusal<'w>> {
        let rule = self.rule;
        let here = match self.world.classes[node.class].domains[rule.key] {
            Domain::Absent => {
                return matches!(rule.kind, TermKind::Spread | TermKind::Affinity)
                    .then_some(Refusal::MissingLabel(rule));
            }
            Domain::Own => self.pods_on(node),
            Domain::Shared(id) => {
                self.shared.iter().find(|(known, _)| *known == id).map_or(0, |(_, pods)| *pods)
            }
        };
        let counts_itself = rule.targets.contains(&self.kind);
        let allowed = match rule.kind {
            TermKind::AntiAffinity | TermKind::HostPort | TermKind::Claim => here == 0,
            // The first of pods that want to be together may go anywhere.
            TermKind::Affinity => {
                here > 0 || (counts_itself && self.counts().all(|pods| pods == 0))
            }
            TermKind::Spread => {
                let domains =
                    self.shared.len() as u32 + self.own.iter().map(|(_, nodes)| nodes).sum::<u32>();
                let fewest = if domains < rule.spread.min_domains {
                    0
                } else {
                    self.counts().min().unwrap_or(0)
                };
                (here + u32::from(counts_itself)).saturating_sub(fewest) <= rule.spread.max_skew
            }
        };
        (!allowed).then_some(Refusal::Rule(rule))
    }
}
