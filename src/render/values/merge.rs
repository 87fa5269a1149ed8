//! Helm's two merges: layer over layer, and then the result over the chart's defaults.

use std::collections::HashSet;

use super::Assignment;
use crate::support::input::Text;
use crate::support::origin::Origin;
use crate::support::problem::Problem;
use crate::yaml::{self, Map, Node, Path, Step, Value};

const MAX_PADDING: usize = 1_000_000;

/// Layers being merged, weakest first.
#[derive(Default)]
pub struct Layers {
    base: Node,
    merged: Node,
    history: Vec<(Path, Node)>,
    defaults: usize,
    /// The empty items that `--set list[9]=…` has put before the one that it sets.
    padding: usize,
}

pub struct Values {
    /// Helm's result, in which a null that deleted no default survives.
    pub tree: Node,
    /// What templates and the schema see: a null entry counts as unset.
    pub without_nulls: Node,
    /// Everything that was laid down and where, weakest first.
    pub(super) history: Vec<(Path, Node)>,
    /// How many of those are the chart's defaults.
    defaults: usize,
}

impl Layers {
    pub fn over(defaults: Vec<Node>) -> Self {
        let empty =
            Node::new(Map::default(), defaults.last().map_or(&Origin::NOWHERE, |it| &it.origin));
        let (base, merged) = (empty.clone(), empty);
        let mut layers = Self { base, merged, defaults: defaults.len(), ..Self::default() };
        defaults.into_iter().for_each(|document| layers.add(document));
        std::mem::swap(&mut layers.base, &mut layers.merged);
        layers
    }

    pub fn documents_of(file: &Text) -> Result<Vec<Node>, Problem> {
        let mut documents = yaml::read(&file.content, &file.origin)?;
        documents.retain(|document| !document.is_null());
        if let Some(wrong) = documents.iter().find(|document| document.as_map().is_none()) {
            let message = format!("values must be a map, and this is {}", wrong.kind());
            return Err(wrong.origin.problem(message).help("write `key: value` lines"));
        }
        Ok(documents)
    }

    pub fn add(&mut self, layer: Node) {
        self.history.push((Path::default(), layer.clone()));
        merge(&mut self.merged, layer);
    }

    pub fn assign(&mut self, Assignment { path, node }: Assignment) -> Result<(), Problem> {
        if path.is_empty() {
            self.add(node);
            return Ok(());
        }
        let mut target = &mut self.merged;
        for (depth, step) in path.iter().enumerate() {
            // Helm lets a key replace a list item of another type, and nothing else.
            let in_list = matches!(path[..depth].last(), Some(Step::Index(_)));
            let absent = Node::new(Value::Null, &node.origin);
            let fits = match (step, &target.value) {
                (Step::Key(_), Value::Map(_)) | (Step::Index(_), Value::List(_)) => true,
                (Step::Key(_), _) if in_list => false,
                (_, Value::Null) => false,
                _ => return Err(conflict(&Path(path[..depth].to_vec()), target, &node.origin)),
            };
            if !fits {
                *target = absent.clone();
            }
            target = match step {
                Step::Key(key) => target.make_map().entry(key.clone()).or_insert(absent),
                Step::Index(index) => {
                    let items = target.make_list();
                    self.padding += index.saturating_sub(items.len());
                    if self.padding > MAX_PADDING {
                        let message = "the list indexes skip past the limit of a million items";
                        return Err(node.origin.problem(message).help("number the items from 0"));
                    }
                    items.resize(items.len().max(index + 1), absent);
                    &mut items[*index]
                }
            };
        }
        *target = node.clone();
        self.history.push((path, node));
        Ok(())
    }

    pub fn finish(mut self) -> Values {
        // At the top, a null also deletes a default that is itself null.
        for (key, default) in self.base.entries() {
            if default.is_null() && self.merged.get(key).is_some_and(Node::is_null) {
                self.merged.remove(key);
            }
        }
        drop_null_entries(&mut self.base, false);
        lay_over_defaults(&mut self.base, self.merged);
        let mut without_nulls = self.base.clone();
        drop_null_entries(&mut without_nulls, true);
        Values { tree: self.base, without_nulls, history: self.history, defaults: self.defaults }
    }
}

impl Values {
    pub fn defaults(&self) -> impl Iterator<Item = &Node> {
        self.history.iter().take(self.defaults).map(|(_, document)| document)
    }

    /// What each layer has at `path`, strongest first.
    pub(super) fn laid_at(&self, path: &Path) -> impl Iterator<Item = &Node> {
        self.history.iter().rev().filter_map(|(at, node)| node.find(path.strip_prefix(&at[..])?))
    }

    /// The null that removed the value at `path`.
    pub(super) fn deleted_at(&self, path: &Path) -> Option<&Origin> {
        self.laid_at(path).next().filter(|last| last.is_null()).map(|null| &null.origin)
    }
}

/// Maps merge key by key; anything else replaces what was there.
pub fn merge(lower: &mut Node, upper: Node) {
    match (&mut lower.value, upper.value) {
        (Value::Map(lower), Value::Map(upper)) => {
            for (key, node) in *upper {
                merge(lower.entry(key).or_default(), node);
            }
        }
        (_, value) => *lower = Node { value, origin: upper.origin },
    }
}

/// Like `merge`, but a null deletes the default under it.
fn lay_over_defaults(defaults: &mut Node, upper: Node) {
    match (&mut defaults.value, upper.value) {
        (Value::Map(defaults), Value::Map(upper)) => {
            let mut deleted = HashSet::new();
            for (key, node) in *upper {
                if node.is_null() && defaults.contains_key(&key) {
                    deleted.insert(key);
                } else {
                    lay_over_defaults(defaults.entry(key).or_default(), node);
                }
            }
            defaults.retain(|key, _| !deleted.contains(key));
        }
        (_, value) => *defaults = Node { value, origin: upper.origin },
    }
}

fn drop_null_entries(node: &mut Node, inside_lists: bool) {
    match &mut node.value {
        Value::Map(map) => map.retain(|_, child| !child.is_null()),
        Value::List(_) if inside_lists => {}
        _ => return,
    }
    node.children_mut().for_each(|child| drop_null_entries(child, inside_lists));
}

fn conflict(path: &Path, existing: &Node, flag: &Origin) -> Problem {
    let (kind, origin) = (existing.kind(), &existing.origin);
    flag.problem(format!("cannot set this inside `{path}`, which is {kind} from {origin}"))
        .help(format!("replace `{path}` as a whole, with --set-json or a values file"))
}
