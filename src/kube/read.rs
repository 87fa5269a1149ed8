//! Finding the objects in what other tools write: YAML streams, `List` objects and JSON.

use std::ops::Range;

use serde::de::IgnoredAny;

use super::Object;
use crate::support::input::Text;
use crate::support::problem::Problem;
use crate::yaml::{self, MAX_TREE_MB, Node, Path, Repeats, Value};

/// More objects than this would be past the limit on memory, so they are not worth telling apart.
const MAX_JSON_OBJECTS: usize = 1_000_000;

pub fn read_objects(file: &Text, warnings: &mut Vec<Problem>) -> Result<Vec<Object>, Problem> {
    let mut objects = Vec::new();
    for document in read_documents(file, warnings)? {
        objects.extend(objects_in(document)?);
    }
    Ok(objects)
}

/// The document itself, or its items if it is a list.
pub fn objects_in(document: Node) -> Result<Vec<Object>, Problem> {
    fn collect(mut node: Node, objects: &mut Vec<Object>) -> Result<(), Problem> {
        if is_list(&node)
            && let Some(items) = node.remove("items")
        {
            return collect(items, objects);
        }
        match node.value {
            Value::List(items) => items.into_iter().try_for_each(|item| collect(item, objects)),
            _ if node.is_empty() => Ok(()),
            _ => Object::new(node).map(|object| objects.push(object)),
        }
    }
    let mut objects = Vec::new();
    collect(document, &mut objects).map(|()| objects)
}

pub fn read_documents(file: &Text, warnings: &mut Vec<Problem>) -> Result<Vec<Node>, Problem> {
    let mut documents = Vec::new();
    let (mut lines_before, mut weight) = (0, 0);
    let pieces = pieces(&file.content);
    let is_one_piece = pieces.len() == 1;
    for piece in pieces {
        let (text, origin) = (&file.content[piece], file.origin.at_line(lines_before));
        let more = yaml::read_with(text, &origin, Repeats::Warn(warnings))?;
        if is_one_piece {
            return Ok(more);
        }
        weight += more.iter().map(Node::weight).sum::<usize>();
        if weight > MAX_TREE_MB * 1_000_000 {
            return Err(yaml::too_large(&origin));
        }
        documents.extend(more);
        lines_before += text.matches('\n').count();
    }
    Ok(documents)
}

/// The parts of a text that are each a YAML stream: all of it, unless it is JSON objects one after
/// another with no `---` between them, as kubectl and jq write them.
pub fn pieces(text: &str) -> Vec<Range<usize>> {
    json_objects(text).unwrap_or_else(|| std::iter::once(0..text.len()).collect())
}

pub fn json_objects(text: &str) -> Option<Vec<Range<usize>>> {
    text.trim_start().strip_prefix('{')?;
    let mut stream = serde_json::Deserializer::from_str(text).into_iter::<IgnoredAny>();
    let mut pieces: Vec<Range<usize>> = Vec::new();
    while stream.next().transpose().ok()?.is_some() {
        if pieces.len() == MAX_JSON_OBJECTS {
            return None;
        }
        pieces.push(pieces.last().map_or(0, |last| last.end)..stream.byte_offset());
    }
    Some(pieces)
}

/// A `List` or a `PodList`, and not a custom resource whose kind happens to end that way.
/// A list needs no name, but Helm and kubectl take one that has.
pub(super) fn is_list(node: &Node) -> bool {
    let (kind, items) = (node.at("kind").text(), node.at("items").items());
    let has_objects = || !items.is_empty() && items.iter().all(|it| it.get("metadata").is_some());
    kind == "List"
        || (kind.ends_with("List") && (node.at("metadata.name").is_null() || has_objects()))
}

/// Where the objects of one document are: at its root, or in the lists that it consists of.
pub fn object_paths(document: &Node) -> Vec<Path> {
    fn below(node: &Node, path: Path) -> Vec<Path> {
        match node.get("items") {
            Some(items) if is_list(node) => below(items, path.key("items")),
            _ if node.is_empty() => Vec::new(),
            _ if node.items().is_empty() => vec![path],
            _ => {
                let items = node.items().iter().enumerate();
                items.flat_map(|(at, item)| below(item, path.index(at))).collect()
            }
        }
    }
    below(document, Path::default())
}
