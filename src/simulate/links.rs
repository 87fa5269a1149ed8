//! Which pods a rule selects, and so which workloads have to be simulated together.

use std::collections::HashMap;

use indexmap::IndexSet;
use k8s_openapi::api::core::v1::{PodAffinityTerm, TopologySpreadConstraint};
use k8s_openapi::apimachinery::pkg::apis::meta::v1::LabelSelector;

use crate::manifest::{Inventory, LabelIndex, Labels, Workload, selector_keys, selects};

const NAMESPACE_NAME: &str = "kubernetes.io/metadata.name";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TermKind {
    AntiAffinity,
    Affinity,
    Spread,
    HostPort,
    Claim,
}

/// The part of an affinity term or a spread constraint that picks pods.
#[derive(Default)]
pub struct Selection<'a> {
    selector: Option<&'a LabelSelector>,
    same_keys: &'a [String],
    other_keys: &'a [String],
    namespaces: &'a [String],
    namespace_selector: Option<&'a LabelSelector>,
}

impl<'a> From<&'a PodAffinityTerm> for Selection<'a> {
    fn from(term: &'a PodAffinityTerm) -> Self {
        Self {
            selector: term.label_selector.as_ref(),
            same_keys: term.match_label_keys.as_deref().unwrap_or_default(),
            other_keys: term.mismatch_label_keys.as_deref().unwrap_or_default(),
            namespaces: term.namespaces.as_deref().unwrap_or_default(),
            namespace_selector: term.namespace_selector.as_ref(),
        }
    }
}

impl<'a> From<&'a TopologySpreadConstraint> for Selection<'a> {
    fn from(rule: &'a TopologySpreadConstraint) -> Self {
        let same_keys = rule.match_label_keys.as_deref().unwrap_or_default();
        // The scheduler counts no pod for a selector that asks for nothing.
        let asks =
            |selector: &&LabelSelector| selector_keys(selector).chain(same_keys).next().is_some();
        Self { selector: rule.label_selector.as_ref().filter(asks), same_keys, ..Self::default() }
    }
}

impl Selection<'_> {
    pub fn picks_labels(&self, labels: &Labels) -> bool {
        selects(self.selector, labels)
    }

    /// Whether it turns on labels of the target's namespace that the input does not give.
    pub fn may_pick(&self, target: &Workload) -> bool {
        let asks_more = self
            .namespace_selector
            .is_some_and(|it| selector_keys(it).any(|key| key != NAMESPACE_NAME));
        asks_more && target.namespace_labels.is_none() && self.picks_labels(&target.labels)
    }

    /// Whether a rule on a pod of `owner` picks a pod of `target`.
    pub fn picks(&self, owner: &Workload, target: &Workload, same_revision: bool) -> bool {
        // A key that the owner's pod lacks is ignored.
        let agrees = |key: &String| match owner.labels.get(key) {
            _ if key == owner.revision_label() => Some(same_revision),
            own => Some(target.labels.get(key) == Some(own?)),
        };
        let in_namespace = match (self.namespaces, self.namespace_selector) {
            ([], None) => owner.namespace == target.namespace,
            (listed, selector) => {
                let mut labels = target.namespace_labels.clone().unwrap_or_default();
                labels.insert(NAMESPACE_NAME.into(), target.namespace.clone());
                listed.contains(&target.namespace) || selects(selector, &labels)
            }
        };
        in_namespace
            && self.picks_labels(&target.labels)
            && self.same_keys.iter().all(|key| agrees(key) != Some(false))
            && self.other_keys.iter().all(|key| agrees(key) != Some(true))
    }
}

pub struct Links<'a> {
    workloads: &'a [Workload<'a>],
    index: LabelIndex<'a>,
    /// For each workload, the budgets that select it.
    pub budgets: Vec<Vec<usize>>,
    /// For each workload, those that a hard rule ties it to.
    neighbours: std::sync::OnceLock<Vec<Vec<usize>>>,
}

impl<'a> Links<'a> {
    pub fn new(inventory: &'a Inventory<'a>) -> Self {
        let workloads = &inventory.workloads[..];
        let mut budgets = vec![Vec::new(); workloads.len()];
        for (at, budget) in inventory.budgets.iter().enumerate() {
            budget.workloads.iter().for_each(|&selected| budgets[selected].push(at));
        }
        let index = LabelIndex::new(workloads.iter().map(|workload| &workload.labels));
        Self { workloads, index, budgets, neighbours: Default::default() }
    }

    pub fn selected(&self, owner: &Workload, selection: &Selection) -> impl Iterator<Item = usize> {
        self.index.candidates(selection.selector).into_iter().filter(move |&at| {
            let target = &self.workloads[at];
            selection.picks(owner, target, false)
                || (owner.id == target.id && selection.picks(owner, target, true))
        })
    }

    /// The seeds, first, and all that are tied to them; `None` past `limit`.
    pub fn group(
        &self,
        seeds: &[usize],
        follow_rules: bool,
        limit: usize,
    ) -> Option<IndexSet<usize>> {
        let mut group: IndexSet<usize> = seeds.iter().copied().collect();
        let mut done = 0;
        while let Some(&next) =
            group.get_index(done).filter(|_| follow_rules && group.len() <= limit)
        {
            group.extend(&self.neighbours.get_or_init(|| self.find_neighbours(limit))[next]);
            done += 1;
        }
        (group.len() <= limit).then_some(group)
    }

    fn find_neighbours(&self, limit: usize) -> Vec<Vec<usize>> {
        let mut neighbours = vec![Vec::new(); self.workloads.len()];
        let mut by_port: HashMap<i64, Vec<usize>> = HashMap::new();
        for (at, owner) in self.workloads.iter().enumerate() {
            let rules = &owner.placement;
            let terms = rules.anti_affinity.iter().chain(&rules.affinity).map(Selection::from);
            let selections: Vec<_> =
                terms.chain(rules.spread.iter().map(Selection::from)).collect();
            let mut tied: Vec<usize> =
                selections.iter().flat_map(|selection| self.selected(owner, selection)).collect();
            for port in &rules.host_ports {
                let holders = by_port.entry(port.port).or_default();
                tied.extend(holders.last());
                holders.push(at);
            }
            for other in tied.into_iter().filter(|other| *other != at) {
                // More than `limit` neighbours say no more than that many do.
                for (from, to) in [(at, other), (other, at)] {
                    if neighbours[from].len() <= limit && !neighbours[from].contains(&to) {
                        neighbours[from].push(to);
                    }
                }
            }
        }
        neighbours
    }
}
