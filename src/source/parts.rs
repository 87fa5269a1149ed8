//! The sets of a source.

use crate::set::ObjectSet;

/// One set, or several that are alternatives.
pub struct Parts(pub Vec<ObjectSet>);

impl Parts {
    pub fn are_alternatives(&self) -> bool {
        self.0.len() > 1
    }

    pub fn into_sets(self) -> Vec<ObjectSet> {
        self.0
    }

    pub fn together(mut self) -> ObjectSet {
        self.0.pop().unwrap_or_else(|| {
            ObjectSet::new("", Vec::new(), crate::set::Provenance::Manifests, Default::default())
        })
    }
}
