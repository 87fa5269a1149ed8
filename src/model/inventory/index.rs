//! Narrowing down which of many label sets a selector can match, so that matching stays linear.

use std::hash::BuildHasher;

use foldhash::HashMap;
use foldhash::fast::FixedState;

use crate::kube::{LabelSelector, Labels};

/// Entries are numbered in the order that they are added. They are filed under hashes, so a
/// look-up gives candidates, which the caller still has to match.
#[derive(Default)]
pub struct LabelIndex {
    entries: usize,
    filed: HashMap<u64, Vec<usize>>,
}

/// `None` stands for any label.
type Label<'l> = Option<(&'l String, &'l String)>;

/// `None` stands for any namespace.
fn key(namespace: Option<&str>, label: Label) -> u64 {
    FixedState::default().hash_one((namespace, label))
}

/// Every key under which a selector may look for a label set.
fn keys_of(namespace: &str, labels: &Labels) -> impl Iterator<Item = u64> {
    let labels = labels.iter().map(Some).chain([None]);
    labels.flat_map(move |label| [key(None, label), key(Some(namespace), label)])
}

/// The labels of which a selector's expressions need one.
fn alternatives(selector: &LabelSelector) -> Vec<Label<'_>> {
    match selector.match_expressions.iter().flatten().find(|it| it.operator == "In") {
        Some(list) => list.values.iter().flatten().map(|value| Some((&list.key, value))).collect(),
        None => vec![None],
    }
}

/// The entries under any of some keys, in order.
fn filed_under(filed: &HashMap<u64, Vec<usize>>, keys: impl Iterator<Item = u64>) -> Vec<usize> {
    let mut entries = Vec::from_iter(keys.filter_map(|key| filed.get(&key)).flatten().copied());
    entries.sort_unstable();
    entries.dedup();
    entries
}

impl LabelIndex {
    pub fn add(&mut self, namespace: &str, labels: &Labels) {
        for key in keys_of(namespace, labels) {
            self.filed.entry(key).or_default().push(self.entries);
        }
        self.entries += 1;
    }

    /// The entries that a selector may match, in one namespace or in all, in order.
    pub fn candidates(
        &self,
        namespace: Option<&str>,
        selector: Option<&LabelSelector>,
    ) -> Vec<usize> {
        let Some(selector) = selector else { return Vec::new() };
        let having = |label| self.filed.get(&key(namespace, label)).map_or(&[][..], Vec::as_slice);
        let by_label = selector.match_labels.iter().flatten().map(|label| having(Some(label)));
        if let Some(fewest) = by_label.min_by_key(|entries| entries.len()) {
            return fewest.to_vec();
        }
        filed_under(&self.filed, alternatives(selector).into_iter().map(|it| key(namespace, it)))
    }
}

/// The reverse: which of many selectors may match one label set.
#[derive(Default)]
pub struct SelectorIndex {
    filed: HashMap<u64, Vec<usize>>,
}

impl SelectorIndex {
    /// A selector is filed under one label that it needs, or else under "any label".
    pub fn add(&mut self, entry: usize, namespace: Option<&str>, selector: &LabelSelector) {
        // Any one of its labels would do.
        let labels = match selector.match_labels.iter().flatten().next_back() {
            Some(label) => vec![Some(label)],
            None => alternatives(selector),
        };
        for label in labels {
            self.filed.entry(key(namespace, label)).or_default().push(entry);
        }
    }

    pub fn candidates(&self, namespace: &str, labels: &Labels) -> Vec<usize> {
        filed_under(&self.filed, keys_of(namespace, labels))
    }
}
