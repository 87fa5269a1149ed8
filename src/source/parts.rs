//! The files of a source, and which of them are applied together.

use std::collections::HashMap;

use crate::set::ObjectSet;

/// The objects of one source: a set for each file that was read, or the one set that was rendered.
pub struct Parts(pub Vec<ObjectSet>);

impl Parts {
    /// Files that define one object twice are alternatives, like bundles, and are not applied together.
    /// So are overlays of one base, whatever they rename, which shows in where their objects were written.
    pub fn are_alternatives(&self) -> bool {
        if self.0.len() < 2 {
            return false;
        }
        let (mut by_id, mut by_origin) = (HashMap::new(), HashMap::new());
        for (part, set) in self.0.iter().enumerate() {
            for object in set.objects().iter().filter(|object| !object.is_created_anew()) {
                let origin = &object.node.origin;
                if *by_id.entry(&object.id).or_insert(part) != part
                    || (origin.line().is_some() && *by_origin.entry(origin).or_insert(part) != part)
                {
                    return true;
                }
            }
        }
        false
    }

    /// Adds what kustomizations built. The plain files stay together even if those are alternatives.
    pub fn beside(self, mut built: Vec<ObjectSet>) -> Vec<ObjectSet> {
        let has_empty_file = self.0.iter().any(|set| set.objects().is_empty());
        if built.is_empty() || self.0.is_empty() || has_empty_file || self.are_alternatives() {
            built.extend(self.0);
        } else {
            let mut plain = self.together();
            plain.name = "plain files".into();
            built.push(plain);
        }
        built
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
