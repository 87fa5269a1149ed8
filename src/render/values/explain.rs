//! Who set each value, and what it replaced.

use indexmap::IndexMap;
use serde::Serialize;

use super::Values;
use crate::yaml::{Node, Path, Step, to_json};

#[derive(Serialize)]
pub struct Explanation {
    pub path: String,
    #[serde(flatten)]
    pub setting: Setting,
    /// Whether the setting is a null, which leaves the key unset.
    pub deleted: bool,
    /// Strongest first.
    pub overrode: Vec<Setting>,
}

#[derive(Serialize)]
pub struct Setting {
    pub value: Node,
    /// `file:line`, or a flag.
    pub origin: String,
}

impl Setting {
    fn of(node: &Node) -> Self {
        Self { value: node.clone(), origin: node.origin.to_string() }
    }
}

impl Values {
    /// Explains every value at or below `prefix`, and every one that a null deleted.
    pub fn explain(&self, prefix: &Path) -> Vec<Explanation> {
        let mut settled = IndexMap::new();
        collect_leaves(&self.tree, Path::default(), &mut settled);
        for (at, laid) in &self.history {
            laid.walk(&mut |below, node| {
                let path = at.append(below);
                let in_list = path.iter().any(|step| matches!(step, Step::Index(_)));
                let gone = node.is_null() && !in_list && self.tree.find(&path).is_none();
                if gone && self.deleted_at(&path).is_some() {
                    settled.insert(path, node);
                }
            });
        }
        // Asking for a list's item, or for a key of a deleted map, explains the list or the map.
        settled.retain(|path, node| {
            path.starts_with(prefix)
                || (prefix.starts_with(path)
                    && (node.is_null() || self.tree.find(prefix).is_some()))
        });
        settled.into_iter().map(|(path, node)| self.explain_one(&path, node)).collect()
    }

    fn explain_one(&self, path: &Path, node: &Node) -> Explanation {
        let mut earlier = Vec::from_iter(self.laid_at(path));
        let own = earlier.iter().position(|laid| laid.origin == node.origin);
        earlier.drain(..own.map_or(0, |own| own + 1));
        let overrode = earlier.into_iter().map(Setting::of).collect();
        let (setting, deleted) = (Setting::of(node), node.is_null());
        Explanation { path: path.to_string(), setting, deleted, overrode }
    }
}

/// A list is one value, unless `--set` reached into it.
fn collect_leaves<'a>(node: &'a Node, path: Path, leaves: &mut IndexMap<Path, &'a Node>) {
    if node.entries().next().is_some() {
        node.entries().for_each(|(key, child)| collect_leaves(child, path.key(key), leaves));
    } else if node.items().iter().any(|item| has_other_source(item, node)) {
        let items = node.items().iter().enumerate();
        items.for_each(|(index, item)| collect_leaves(item, path.index(index), leaves));
    } else if !path.is_empty() {
        leaves.insert(path, node);
    }
}

fn has_other_source(node: &Node, list: &Node) -> bool {
    !node.origin.shares_place_with(&list.origin)
        || node.children().any(|child| has_other_source(child, list))
}

impl std::fmt::Display for Explanation {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        let Setting { value, origin } = &self.setting;
        if self.deleted {
            writeln!(f, "{} is unset\n  by a null at {origin}", self.path)?;
        } else {
            writeln!(f, "{} = {}\n  set by {origin}", self.path, to_json(value))?;
        }
        let verb = if self.deleted { "deleted" } else { "overrode" };
        for Setting { value, origin } in &self.overrode {
            writeln!(f, "  {verb} {} from {origin}", to_json(value))?;
        }
        Ok(())
    }
}
