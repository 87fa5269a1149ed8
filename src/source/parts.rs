//! The files of a source, and which of them are applied together.

use std::collections::HashMap;

use crate::set::ObjectSet;

/// The objects of one source: a set for each file that was read, or the one set that was rendered.
pub struct Parts(pub Vec<ObjectSet>);

impl Parts {
    /// Files that define one object twice are alternatives, like bundles, and are not applied together.
    pub fn are_alternatives(&self) -> bool {
        if self.0.len() < 2 {
            return false;
        }
        let mut first_seen_in = HashMap::new();
        for (part, set) in self.0.iter().enumerate() {
            for object in set.objects().iter().filter(|object| !object.is_created_anew()) {
                if *first_seen_in.entry(&object.id).or_insert(part) != part {
                    return true;
                }
            }
        }
        false
    }

    /// The sets that would each be applied alone.
    pub fn into_sets(self) -> Vec<ObjectSet> {
        if self.0.is_empty() || self.are_alternatives() { self.0 } else { vec![self.together()] }
    }

    pub fn together(mut self) -> ObjectSet {
        if self.0.len() < 2 {
            let nothing = || ObjectSet::new("", Vec::new(), Default::default());
            return self.0.pop().unwrap_or_else(nothing);
        }
        let mut like = self.0[0].with_objects(Vec::new());
        like.name = format!("{} files", self.0.len());
        like.with_objects(self.0.into_iter().flat_map(ObjectSet::into_objects).collect())
    }
}
