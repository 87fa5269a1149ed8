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

/// `None` stands for any namespace, and for any label.
fn key(namespace: Option<&str>, label: Option<(&String, &String)>) -> u64 {
    FixedState::default().hash_one((namespace, label))
}

impl LabelIndex {
    pub fn add(&mut self, namespace: &str, labels: &Labels) {
        for namespace in [None, Some(namespace)] {
            for label in labels.iter().map(Some).chain([None]) {
                self.filed.entry(key(namespace, label)).or_default().push(self.entries);
            }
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
        let mut expressions = selector.match_expressions.iter().flatten();
        let Some(list) = expressions.find(|expression| expression.operator == "In") else {
            return having(None).to_vec();
        };
        let mut entries = Vec::new();
        for value in list.values.iter().flatten() {
            entries.extend(having(Some((&list.key, value))));
        }
        entries.sort_unstable();
        entries.dedup();
        entries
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
        let mut expressions = selector.match_expressions.iter().flatten();
        let mut labels = Vec::new();
        // Any one of its labels would do.
        if let Some(label) = selector.match_labels.iter().flatten().next_back() {
            labels.push(Some(label));
        } else if let Some(list) = expressions.find(|expression| expression.operator == "In") {
            labels.extend(list.values.iter().flatten().map(|value| Some((&list.key, value))));
        } else {
            labels.push(None);
        }
        for label in labels {
            self.filed.entry(key(namespace, label)).or_default().push(entry);
        }
    }

    pub fn candidates(&self, namespace: &str, labels: &Labels) -> Vec<usize> {
        let mut entries = Vec::new();
        for namespace in [None, Some(namespace)] {
            for label in labels.iter().map(Some).chain([None]) {
                entries.extend(self.filed.get(&key(namespace, label)).into_iter().flatten());
            }
        }
        entries.sort_unstable();
        entries.dedup();
        entries
    }
}
