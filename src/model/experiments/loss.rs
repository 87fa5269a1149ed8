//! Losing a node or a zone. Its pods go at once, so what counts is how many of them can be there.
//!
//! A cluster's pods are counted where they run. For any others that is a bound which follows from
//! the hard rules and the room, after an install or a rollout.

use foldhash::HashMap;

use crate::kube::topology::ZONE;
use crate::model::scenario::{NodeClass, SUBJECT, Scenario, Template};
use crate::model::scheduler::{Domain, Rule, RuleKind};
use crate::model::{Condition, Outcome, Ready};

/// The nodes that can be lost together, each with its class.
type Place<'s> = Vec<&'s NodeClass<'s>>;

impl<'a> Scenario<'a> {
    pub(super) fn node_loss(&self) -> Outcome {
        // The nodes of a class are alike, so two of them stand for all.
        let nodes = self
            .classes
            .iter()
            .flat_map(|class| class.nodes.iter().take(2).map(move |_| vec![class]));
        self.loss(&Vec::from_iter(nodes))
    }

    pub(super) fn zone_loss(&self) -> Outcome {
        if self.surroundings.zones < 2 {
            return Outcome::NOT_ASKED;
        }
        let is_live = self.own().version.is_live();
        let mut zones: HashMap<&String, Place> = HashMap::default();
        for class in self.classes.iter().filter(|it| !is_live || it.pods[SUBJECT].ready > 0) {
            for zone in
                class.nodes.iter().filter_map(|&it| self.surroundings.nodes()[it].labels.get(ZONE))
            {
                zones.entry(zone).or_default().push(class);
            }
        }
        self.loss(&Vec::from_iter(zones.into_values()))
    }

    fn own(&self) -> &Template<'a> {
        &self.templates[SUBJECT]
    }

    fn loss(&self, places: &[Place]) -> Outcome {
        let (own, of) = (self.own(), self.replicas(SUBJECT));
        if own.version.is_live() {
            let ready_on = |class: &NodeClass| class.pods[SUBJECT].ready;
            let ready: u32 =
                self.classes.iter().map(|it| ready_on(it) * it.nodes.len() as u32).sum();
            let most = places.iter().map(|place| place.iter().map(|it| ready_on(it)).sum()).max();
            // An autoscaled workload has as many pods as run now, whatever count is being played.
            let of = if own.spec().autoscaler.is_some() && ready > 0 { ready } else { of };
            return Outcome::serving(
                Ready { fewest: (ready - most.unwrap_or(0)).min(of), of },
                None,
            );
        }
        let most =
            Vec::from_iter(places.iter().map(|place| self.most_in(place)).filter(|it| *it > 0));
        let fewest = of - most.iter().copied().max().unwrap_or(0);
        let is_certain = of == 1 || most.len() == 1 || !own.attachments.is_empty();
        Outcome::serving(Ready { fewest, of }, (!is_certain).then_some(Condition::UnluckyPlacement))
    }

    fn most_in(&self, place: &Place) -> u32 {
        let usable = Vec::from_iter(place.iter().copied().filter(|it| self.most_on(it) > 0));
        let room = usable.iter().map(|class| self.most_on(class)).fold(0, u32::saturating_add);
        let mut most = self.replicas(SUBJECT).min(room);
        for rule in self.own().rules.iter().filter(|rule| rule.targets.contains(&SUBJECT)) {
            let Some(domains) = count_domains(rule, usable.iter().map(|class| (*class, 1))) else {
                continue;
            };
            if rule.is_exclusive() {
                most = most.min(domains);
            } else if let Some(pods) =
                self.most_under_spread(rule, domains, self.old_pods_counted_by(rule))
            {
                most = most.min(pods);
            }
        }
        most
    }

    fn most_on(&self, class: &NodeClass) -> u32 {
        let (own, fit) = (self.own(), &class.fits[SUBJECT]);
        if !fit.is_eligible() || fit.is_full {
            return 0;
        }
        // The classes tell nodes apart by their room only where it is scarce.
        let room = class.room.get(SUBJECT).into_iter().flatten().zip(&own.requests);
        let by_room = room.filter_map(|(free, wanted)| free.checked_div(*wanted)).min();
        let by_room = by_room.map_or(u32::MAX, |pods| pods.try_into().unwrap_or(u32::MAX));
        by_room.min(if own.spec().is_daemon_set() { 1 } else { fit.volumes.unwrap_or(u32::MAX) })
    }

    /// The old pods that may still count for a rule when a rollout places its last new one. They
    /// then go, and leave the new ones as uneven as that allowed.
    fn old_pods_counted_by(&self, rule: &Rule) -> u32 {
        let counts_both = rule.targets.contains(&self.subject().latest());
        if counts_both { self.own().spec().update.surge(self.replicas(SUBJECT)) } else { 0 }
    }

    /// The most pods in so many domains of a spread rule, when it also counts some pods that then go.
    /// `None` if it is no spread rule, or counts other workloads' pods, which can hide any skew.
    fn most_under_spread(&self, rule: &Rule, chosen: u32, leaving: u32) -> Option<u32> {
        let counts_only_its_own =
            rule.targets.iter().all(|&it| self.templates[it].workload == SUBJECT);
        if rule.kind != RuleKind::Spread || !counts_only_its_own || !rule.fixed_pods.is_empty() {
            return None;
        }
        let counted = self.classes.iter().filter(|class| {
            let fit = &class.fits[SUBJECT];
            Rule::has_every_spread_key(&self.own().rules, |key| class.domains[key])
                && rule.includes_node(fit.is_selected, fit.taint.is_some())
        });
        let all =
            u64::from(count_domains(rule, counted.map(|it| (it, it.nodes.len() as u32)))?.max(1));
        let (chosen, skew) = (u64::from(chosen).min(all), u64::from(rule.max_skew()));
        let pods = u64::from(self.replicas(SUBJECT)) + u64::from(leaving);
        // Every other domain has at least `floor` pods, and each chosen one at most `skew` more.
        let with_floor =
            |floor: u64| (chosen * (floor + skew)).min(pods.saturating_sub((all - chosen) * floor));
        let floor = pods.saturating_sub(chosen * skew) / all;
        let most = with_floor(floor).max(with_floor(floor + 1));
        Some(self.replicas(SUBJECT).min(most.try_into().unwrap_or(u32::MAX)))
    }

    /// The topology key of a spread rule that a rollout can leave broken.
    pub(super) fn spread_lost_in_rollout(&self) -> Option<String> {
        let rules = &self.own().rules;
        let is_lost = |rule: &&Rule| {
            let is_kept_apart = rules
                .iter()
                .any(|it| it.is_exclusive() && it.key == rule.key && it.targets.contains(&SUBJECT));
            let most = |leaving| self.most_under_spread(rule, 1, leaving);
            !is_kept_apart
                && rule.targets.contains(&SUBJECT)
                && most(self.old_pods_counted_by(rule)) > most(0)
        };
        rules.iter().find(is_lost).map(|rule| rule.about.clone())
    }
}

/// The domains of a rule among so many nodes of each class. `None` if a node is in none.
fn count_domains<'s>(
    rule: &Rule,
    classes: impl Iterator<Item = (&'s NodeClass<'s>, u32)> + Clone,
) -> Option<u32> {
    let domains = classes.map(|(class, nodes)| (class.domains[rule.key], nodes));
    domains.clone().all(|(domain, _)| domain != Domain::Absent).then(|| Domain::count(domains))
}
