//! A workload, those tied to it and a cluster, reduced to what the model reads.
//!
//! Nodes that no rule can tell apart form one class, so the cost follows the number of pods and
//! classes, and not the number of nodes.

use std::borrow::Cow;
use std::collections::HashMap;

use indexmap::{IndexMap, IndexSet};

use super::{Selection, TermKind};
use crate::manifest::{Budget, Placement, Update, Workload, node_term_matches, tolerates};
use crate::topology::{CORDON, Cluster, ClusterNode, UNREACHABLE, no_schedule};

/// The kinds of pod: the subject's two revisions, and then one for each other workload.
pub const OLD: usize = 0;
pub const NEW: usize = 1;

pub struct Member<'w> {
    /// In the inventory.
    pub index: usize,
    pub workload: &'w Workload<'w>,
    pub placement: Cow<'w, Placement>,
    pub replicas: u32,
    pub sole_claim: Option<&'w str>,
}

pub struct World<'c> {
    pub kinds: Vec<PodKind>,
    pub classes: Vec<Class<'c>>,
    pub budgets: Vec<Guard>,
    pub update: Update,
}

pub struct PodKind {
    pub replicas: u32,
    pub stateful: bool,
    pub tolerates_cordon: bool,
    pub tolerates_outage: bool,
    pub rules: Vec<Rule>,
}

/// A hard rule between pods.
pub struct Rule {
    pub kind: TermKind,
    /// The topology key, port or claim, for messages.
    pub about: String,
    /// An index into `Class::domains`.
    pub key: usize,
    /// The kinds of pod that it counts.
    pub targets: Vec<usize>,
    pub spread: Spread,
}

#[derive(Clone, Copy, Default)]
pub struct Spread {
    pub max_skew: u32,
    pub min_domains: u32,
    pub honours_selector: bool,
    pub honours_taints: bool,
}

pub struct Class<'c> {
    pub names: Vec<&'c str>,
    pub size: u32,
    /// For each topology key.
    pub domains: Vec<Domain>,
    /// For each kind of pod.
    pub fits: Vec<Fit<'c>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Domain {
    Absent,
    /// No other node has this value, as with a hostname.
    Own,
    Shared(usize),
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Fit<'c> {
    pub selected: bool,
    /// The key of a taint that is not tolerated.
    pub taint: Option<&'c str>,
}

/// One of the subject's budgets.
pub struct Guard {
    pub covers: Vec<usize>,
    /// Healthy pods of workloads that are not simulated.
    pub elsewhere: u32,
    pub must_keep: u32,
}

/// Two keys that need no label: each node alone, and all nodes as one.
const PER_NODE: usize = 0;
const WHOLE_CLUSTER: usize = 1;

impl<'c> World<'c> {
    /// The first member is the subject. With no cluster, there are as many plain nodes as anyone needs.
    pub fn new(
        members: &[Member],
        budgets: &[&Budget],
        replicas: &dyn Fn(usize) -> u32,
        cluster: Option<&'c Cluster>,
    ) -> Self {
        let owners: Vec<&Member> = members.iter().take(1).chain(members).collect();
        let keys: IndexSet<&String> =
            members.iter().flat_map(|member| member.placement.topology_keys()).collect();
        let kind = |(at, owner): (usize, &&Member)| {
            let tolerations = &owner.placement.tolerations;
            let mut outage = no_schedule(UNREACHABLE);
            let tolerates_outage = tolerates(tolerations, &outage) && {
                outage.effect = "NoExecute".into();
                tolerates(tolerations, &outage)
            };
            PodKind {
                replicas: owner.replicas,
                stateful: owner.workload.is_stateful(),
                tolerates_cordon: tolerates(tolerations, &no_schedule(CORDON)),
                tolerates_outage,
                rules: rules(at, &owners, &keys),
            }
        };
        let guard = |budget: &&Budget| {
            let covers = (0..owners.len())
                .filter(|&kind| budget.workloads.contains(&owners[kind].index))
                .collect();
            let total = |only_elsewhere: bool| {
                let counted = budget
                    .workloads
                    .iter()
                    .filter(|&&at| !only_elsewhere || members.iter().all(|it| it.index != at));
                counted.map(|&at| replicas(at)).fold(0, u32::saturating_add)
            };
            Guard { covers, elsewhere: total(true), must_keep: budget.must_keep(total(false)) }
        };
        let boundless = || Class {
            names: Vec::new(),
            size: u32::MAX,
            domains: vec![Domain::Own, Domain::Shared(0)],
            fits: vec![Fit { selected: true, taint: None }; owners.len()],
        };
        Self {
            kinds: owners.iter().enumerate().map(kind).collect(),
            classes: cluster.map_or_else(
                || vec![boundless()],
                |cluster| classes(&cluster.nodes, &owners, &keys),
            ),
            budgets: budgets.iter().map(guard).collect(),
            update: members.first().map_or(Update::Recreate, |subject| subject.workload.update),
        }
    }

    pub fn replicas(&self) -> u32 {
        self.kinds[OLD].replicas
    }

    pub fn eligible_nodes(&self) -> u32 {
        self.classes.iter().filter(|class| class.fits[OLD].allows()).map(|class| class.size).sum()
    }

    /// Whether anything waits for, or is kept out by, a pod that is shutting down.
    pub fn notices_terminating_pods(&self) -> bool {
        let blocks = |kind: &PodKind| {
            kind.stateful || kind.rules.iter().any(|rule| rule.kind != TermKind::Spread)
        };
        self.update == Update::Recreate || self.kinds.iter().any(blocks)
    }
}

impl Fit<'_> {
    pub fn allows(self) -> bool {
        self.selected && self.taint.is_none()
    }
}

fn rules(kind: usize, owners: &[&Member], keys: &IndexSet<&String>) -> Vec<Rule> {
    let own = owners[kind];
    let picks = |selection: &Selection, owner: usize, target: usize| {
        selection.picks(owners[owner].workload, owners[target].workload, owner == target)
    };
    let targets =
        |test: &dyn Fn(usize) -> bool| (0..owners.len()).filter(|&target| test(target)).collect();
    let by_label = |rule_kind, key: &String, targets| Rule {
        kind: rule_kind,
        about: key.clone(),
        key: WHOLE_CLUSTER + 1 + keys.get_index_of(key).unwrap_or(0),
        targets,
        spread: Spread::default(),
    };
    let mut rules = Vec::new();
    for term in &own.placement.anti_affinity {
        rules.push(by_label(
            TermKind::AntiAffinity,
            &term.topology_key,
            targets(&|it| picks(&term.into(), kind, it)),
        ));
    }
    // Anti-affinity works both ways: a pod that is already there also keeps this one out.
    for (other, member) in owners.iter().enumerate().filter(|(other, _)| *other != kind) {
        let repelling = member
            .placement
            .anti_affinity
            .iter()
            .filter(|term| picks(&(*term).into(), other, kind));
        rules.extend(
            repelling.map(|term| by_label(TermKind::AntiAffinity, &term.topology_key, vec![other])),
        );
    }
    for port in &own.placement.host_ports {
        let targets = targets(&|it| {
            owners[it].placement.host_ports.iter().any(|held| held.clashes_with(port))
        });
        rules.push(Rule {
            kind: TermKind::HostPort,
            about: port.port.to_string(),
            key: PER_NODE,
            targets,
            spread: Spread::default(),
        });
    }
    if let Some(claim) = own.sole_claim {
        let targets = targets(&|it| owners[it].index == own.index);
        rules.push(Rule {
            kind: TermKind::Claim,
            about: claim.into(),
            key: WHOLE_CLUSTER,
            targets,
            spread: Spread::default(),
        });
    }
    rules.retain(|rule| !rule.targets.is_empty());
    // A pod satisfies affinity only if every one of the terms picks it.
    let affinity = &own.placement.affinity;
    for term in affinity {
        let targets = targets(&|it| affinity.iter().all(|term| picks(&term.into(), kind, it)));
        rules.push(by_label(TermKind::Affinity, &term.topology_key, targets));
    }
    for rule in &own.placement.spread {
        let spread = Spread {
            max_skew: rule.max_skew.max(1).unsigned_abs(),
            min_domains: rule.min_domains.unwrap_or(1).unsigned_abs(),
            honours_selector: rule.node_affinity_policy.as_deref() != Some("Ignore"),
            honours_taints: rule.node_taints_policy.as_deref() == Some("Honor"),
        };
        rules.push(Rule {
            spread,
            ..by_label(
                TermKind::Spread,
                &rule.topology_key,
                targets(&|it| picks(&rule.into(), kind, it)),
            )
        });
    }
    rules
}

fn classes<'c>(
    nodes: &'c [ClusterNode],
    owners: &[&Member],
    keys: &IndexSet<&String>,
) -> Vec<Class<'c>> {
    let mut holders: IndexMap<(&String, &String), u32, foldhash::fast::RandomState> =
        IndexMap::default();
    for label in
        nodes.iter().flat_map(|node| keys.iter().filter_map(|key| node.labels.get_key_value(*key)))
    {
        *holders.entry(label).or_default() += 1;
    }
    let mut class_of = HashMap::new();
    let mut classes: Vec<Class> = Vec::new();
    for node in nodes {
        let domain = |key: &&String| match node
            .labels
            .get_key_value(*key)
            .and_then(|label| holders.get_full(&label))
        {
            None => Domain::Absent,
            Some((_, _, 1)) => Domain::Own,
            Some((id, ..)) => Domain::Shared(id),
        };
        let domains: Vec<_> =
            [Domain::Own, Domain::Shared(0)].into_iter().chain(keys.iter().map(domain)).collect();
        let fits: Vec<_> = owners.iter().map(|owner| fit(&owner.placement, node)).collect();
        let at = *class_of.entry((domains, fits)).or_insert_with_key(|(domains, fits)| {
            classes.push(Class {
                names: Vec::new(),
                size: 0,
                domains: domains.clone(),
                fits: fits.clone(),
            });
            classes.len() - 1
        });
        classes[at].names.push(&node.name);
        classes[at].size += 1;
    }
    classes
}

fn fit<'c>(placement: &Placement, node: &'c ClusterNode) -> Fit<'c> {
    let Placement { node_name, node_selector, node_terms, tolerations, .. } = placement;
    let selected = node_name.as_ref().is_none_or(|name| *name == node.name)
        && node_selector.iter().all(|(key, value)| node.labels.get(key) == Some(value))
        && (node_terms.is_empty()
            || node_terms.iter().any(|term| node_term_matches(term, &node.name, &node.labels)));
    // A pod that names its node goes around the scheduler.
    let taint =
        node.taints.iter().find(|taint| node_name.is_none() && !tolerates(tolerations, taint));
    Fit { selected, taint: taint.map(|taint| taint.key.as_str()) }
}
