//! Losing a node or a zone. Its pods go at once, so what counts is how many of them can be there.
//!
//! A cluster's pods are counted where they run. For any others that is a bound which follows from
//! the required constraints and the free resources, after any installs, rollouts and drains.

use foldhash::HashMap;

use crate::kube::topology::ZONE;
use crate::model::scenario::{NodeClass, PodRevision, SUBJECT, Scenario};
use crate::model::scheduler::{Constraint, ConstraintKind, Domain};
use crate::model::{Condition, Outcome, Ready};

/// The nodes that can be lost together, each with its class.
type FailureDomain<'s> = Vec<&'s NodeClass<'s>>;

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
        if self.cluster_state.zones < 2 {
            return Outcome::NOT_ASKED;
        }
        let is_live = self.own().version.is_live();
        let mut zones: HashMap<&String, FailureDomain> = HashMap::default();
        for class in
            self.classes.iter().filter(|it| !is_live || it.at_first.pods[SUBJECT].ready > 0)
        {
            for zone in
                class.nodes.iter().filter_map(|&it| self.cluster_state.nodes()[it].labels.get(ZONE))
            {
                zones.entry(zone).or_default().push(class);
            }
        }
        self.loss(&Vec::from_iter(zones.into_values()))
    }

    fn own(&self) -> &PodRevision<'a> {
        &self.revisions[SUBJECT]
    }

    fn loss(&self, places: &[FailureDomain]) -> Outcome {
        let (own, of) = (self.own(), self.replicas(SUBJECT));
        if own.version.is_live() {
            let ready_on = |class: &NodeClass| class.at_first.pods[SUBJECT].ready;
            let ready: u32 =
                self.classes.iter().map(|it| ready_on(it) * it.nodes.len() as u32).sum();
            let most = places.iter().map(|place| place.iter().map(|it| ready_on(it)).sum()).max();
            // An autoscaled workload has as many pods as run now, whatever count is being played.
            let of = if own.spec().autoscaler.is_some() && ready > 0 { ready } else { of };
            let fewest = (ready - most.unwrap_or(0)).min(of);
            return Outcome::serving(Ready { fewest, of }, None);
        }
        let most =
            Vec::from_iter(places.iter().map(|place| self.most_in(place)).filter(|it| *it > 0));
        let fewest = of - most.iter().copied().max().unwrap_or(0);
        let is_certain = of == 1 || most.len() == 1 || !own.attachments.is_empty();
        Outcome::serving(Ready { fewest, of }, (!is_certain).then_some(Condition::UnluckyPlacement))
    }

    fn most_in(&self, place: &FailureDomain) -> u32 {
        let usable = Vec::from_iter(place.iter().copied().filter(|it| self.most_on(it) > 0));
        let free = usable.iter().map(|class| self.most_on(class)).fold(0, u32::saturating_add);
        let mut most = self.replicas(SUBJECT).min(free);
        for constraint in
            self.own().constraints.iter().filter(|constraint| constraint.targets.contains(&SUBJECT))
        {
            let Some(domains) = count_domains(constraint, usable.iter().map(|class| (*class, 1)))
            else {
                continue;
            };
            if constraint.is_exclusive() {
                most = most.min(domains);
            } else if let Some(pods) =
                self.most_under_spread(constraint, domains, self.old_pods_counted_by(constraint))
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
        // The classes tell nodes apart by their free resources only where those are scarce.
        let free = class.free.get(SUBJECT).into_iter().flatten().zip(&own.requests);
        let by_resources = free.filter_map(|(free, wanted)| free.checked_div(*wanted)).min();
        let by_resources =
            by_resources.map_or(u32::MAX, |pods| pods.try_into().unwrap_or(u32::MAX));
        by_resources.min(if own.spec().is_daemon_set() {
            1
        } else {
            fit.volumes.unwrap_or(u32::MAX)
        })
    }

    /// The old pods that may still count for a constraint when a rollout places its last new one. They
    /// then go, and leave the new ones as uneven as that allowed.
    fn old_pods_counted_by(&self, constraint: &Constraint) -> u32 {
        let counts_both = constraint.targets.contains(&self.subject().latest());
        if counts_both { self.own().spec().update.surge(self.replicas(SUBJECT)) } else { 0 }
    }

    /// The most pods in so many domains of a spread constraint, when it also counts some pods that then go.
    /// `None` if it is no spread constraint, or counts other workloads' pods, which can hide any skew.
    fn most_under_spread(&self, constraint: &Constraint, chosen: u32, leaving: u32) -> Option<u32> {
        let counts_only_its_own =
            constraint.targets.iter().all(|&it| self.revisions[it].workload == SUBJECT);
        if constraint.kind != ConstraintKind::Spread
            || !counts_only_its_own
            || !constraint.fixed_pods.is_empty()
        {
            return None;
        }
        let counted = self.classes.iter().filter(|class| {
            let fit = &class.fits[SUBJECT];
            Constraint::has_every_spread_key(&self.own().constraints, |key| class.domains[key])
                && constraint.includes_node(fit.is_selected, fit.taint.is_some())
        });
        let counted = Vec::from_iter(counted.map(|it| (it, it.nodes.len() as u32)));
        let all = count_domains(constraint, counted.iter().copied())?;
        let all = u64::from(
            all.saturating_sub(self.loses_a_domain_in_a_drain(constraint, &counted).into()),
        );
        let (replicas, skew) = (self.replicas(SUBJECT), u64::from(constraint.max_skew()));
        let pods = u64::from(replicas) + u64::from(leaving);
        // When the last of the chosen domains got its last pod, every domain outside them had some
        // fewest pods, and that one had at most `skew` more. The others of them are bounded in turn.
        let mut most = 0;
        for domains in 1..=u64::from(chosen) {
            let outside = all.saturating_sub(domains);
            let with_fewest =
                |fewest: u64| (most + fewest + skew).min(pods.saturating_sub(outside * fewest));
            let fewest = pods.saturating_sub(most + skew) / (outside + 1);
            most = with_fewest(fewest).max(with_fewest(fewest + 1));
        }
        Some(replicas.min(most.try_into().unwrap_or(u32::MAX)))
    }

    /// Under `nodeTaintsPolicy: Honor`, a domain no longer counts while its only node is cordoned.
    /// Its pods then move to the others, and nothing moves them back.
    fn loses_a_domain_in_a_drain(
        &self,
        spread: &Constraint,
        counted: &[(&NodeClass, u32)],
    ) -> bool {
        let mut nodes_in: HashMap<Domain, u32> = HashMap::default();
        for (class, nodes) in counted {
            *nodes_in.entry(class.domains[spread.key]).or_default() += nodes;
        }
        let has_a_lone_node =
            nodes_in.iter().any(|(domain, nodes)| *domain == Domain::Own || *nodes == 1);
        let can_move = self.own().fixed_domain.is_none_or(|it| it.key != spread.key);
        has_a_lone_node && can_move && !spread.includes_node(true, !self.own().tolerates_cordon)
    }

    /// The topology key of a spread constraint that a rollout can leave broken.
    pub(super) fn spread_lost_in_rollout(&self) -> Option<String> {
        let constraints = &self.own().constraints;
        let is_lost = |constraint: &&Constraint| {
            let is_kept_apart = constraints.iter().any(|it| {
                it.is_exclusive() && it.key == constraint.key && it.targets.contains(&SUBJECT)
            });
            let most = |leaving| self.most_under_spread(constraint, 1, leaving);
            !is_kept_apart
                && constraint.targets.contains(&SUBJECT)
                && most(self.old_pods_counted_by(constraint)) > most(0)
        };
        constraints.iter().find(is_lost).map(|constraint| constraint.about.clone())
    }
}

/// The domains of a constraint among so many nodes of each class. `None` if a node is in none.
fn count_domains<'s>(
    constraint: &Constraint,
    classes: impl Iterator<Item = (&'s NodeClass<'s>, u32)> + Clone,
) -> Option<u32> {
    let domains = classes.map(|(class, nodes)| (class.domains[constraint.key], nodes));
    domains.clone().all(|(domain, _)| domain != Domain::Absent).then(|| Domain::count(domains))
}
