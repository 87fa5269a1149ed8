//! Which pods an affinity term or a spread constraint is about.

use super::{LabelIndex, Workload};
use crate::kube::{
    LabelSelector, Labels, PodAffinityTerm, TopologySpreadConstraint, selector_keys, selects,
};

/// The API server gives every namespace this label.
pub const NAMESPACE_NAME: &str = "kubernetes.io/metadata.name";

/// What a selector can see of a pod.
#[derive(Clone, Copy)]
pub struct PodLabels<'a> {
    pub labels: &'a Labels,
    pub namespace: &'a str,
    /// `None` if the Namespace is not in the input.
    pub namespace_labels: Option<&'a Labels>,
    /// For a template, the label that its controller will add to tell revisions apart.
    pub revision_label: Option<&'static str>,
}

impl PodLabels<'_> {
    pub fn is_in_namespace_selected_by(&self, selector: Option<&LabelSelector>) -> bool {
        let mut labels = self.namespace_labels.cloned().unwrap_or_default();
        labels.insert(NAMESPACE_NAME.into(), self.namespace.into());
        selects(selector, &labels)
    }

    /// Whether a namespace selector depends on labels that the input does not give.
    pub fn leaves_open(&self, selector: Option<&LabelSelector>) -> bool {
        let mut keys = selector.into_iter().flat_map(selector_keys);
        self.namespace_labels.is_none() && keys.any(|key| key != NAMESPACE_NAME)
    }
}

/// The part of a term or a constraint that picks pods.
#[derive(Default)]
pub struct Selection<'a> {
    pub selector: Option<&'a LabelSelector>,
    match_label_keys: &'a [String],
    mismatch_label_keys: &'a [String],
    namespaces: &'a [String],
    namespace_selector: Option<&'a LabelSelector>,
}

impl<'a> From<&'a PodAffinityTerm> for Selection<'a> {
    fn from(term: &'a PodAffinityTerm) -> Self {
        Self {
            selector: term.label_selector.as_ref(),
            match_label_keys: term.match_label_keys.as_deref().unwrap_or_default(),
            mismatch_label_keys: term.mismatch_label_keys.as_deref().unwrap_or_default(),
            namespaces: term.namespaces.as_deref().unwrap_or_default(),
            namespace_selector: term.namespace_selector.as_ref(),
        }
    }
}

impl<'a> From<&'a TopologySpreadConstraint> for Selection<'a> {
    fn from(constraint: &'a TopologySpreadConstraint) -> Self {
        let match_label_keys = constraint.match_label_keys.as_deref().unwrap_or_default();
        // The scheduler counts no pod for a selector that asks for nothing.
        let asks_for_something = |selector: &&LabelSelector| {
            selector_keys(selector).chain(match_label_keys).next().is_some()
        };
        let selector = constraint.label_selector.as_ref().filter(asks_for_something);
        Self { selector, match_label_keys, ..Self::default() }
    }
}

impl Selection<'_> {
    /// The one namespace that it looks in, or `None` if it may look in several.
    pub fn sole_namespace<'s>(&'s self, own: &'s str) -> Option<&'s str> {
        match (self.namespaces, self.namespace_selector) {
            ([], None) => Some(own),
            ([only], None) => Some(only),
            _ => None,
        }
    }

    pub fn candidates(&self, index: &LabelIndex, own_namespace: &str) -> Vec<usize> {
        index.candidates(self.sole_namespace(own_namespace), self.selector)
    }

    /// Whether the answer depends on labels of the target's namespace that the input does not give.
    pub fn may_pick(&self, target: PodLabels) -> bool {
        target.leaves_open(self.namespace_selector) && selects(self.selector, target.labels)
    }

    /// Whether a constraint on the pod `owner` picks a pod of another workload, or of another revision.
    pub fn picks(&self, owner: PodLabels, target: PodLabels) -> bool {
        self.picks_given(owner, target, false)
    }

    /// Whether a constraint on a pod picks the other pods of the same template.
    pub fn picks_own_revision(&self, owner: PodLabels) -> bool {
        self.picks_given(owner, owner, true)
    }

    pub fn picks_any_revision(&self, owner: &Workload, target: &Workload) -> bool {
        self.picks(owner.pod_labels(), target.pod_labels())
            || (owner.id == target.id && self.picks_own_revision(owner.pod_labels()))
    }

    fn picks_given(&self, owner: PodLabels, target: PodLabels, is_same_revision: bool) -> bool {
        // A key that the owner's pod lacks is ignored, which `None` stands for.
        let have_same_value = |key: &String| {
            if Some(key.as_str()) == owner.revision_label {
                return Some(is_same_revision);
            }
            owner.labels.get(key).map(|own| target.labels.get(key) == Some(own))
        };
        let is_in_namespace = || match self.sole_namespace(owner.namespace) {
            Some(only) => only == target.namespace,
            None => {
                self.namespaces.iter().any(|listed| listed == target.namespace)
                    || target.is_in_namespace_selected_by(self.namespace_selector)
            }
        };
        selects(self.selector, target.labels)
            && is_in_namespace()
            && self.match_label_keys.iter().all(|key| have_same_value(key) != Some(false))
            && self.mismatch_label_keys.iter().all(|key| have_same_value(key) != Some(true))
    }
}
