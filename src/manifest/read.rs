//! Finding the objects in what other tools write: YAML streams, `List` objects and JSON.

use std::ops::Range;

use serde::de::IgnoredAny;

use super::Object;
use crate::input::Text;
use crate::problem::Problem;
use crate::yaml::{self, Node, Path, Repeats};

pub fn read_objects(file: &Text, warnings: &mut Vec<Problem>) -> Result<Vec<Object>, Problem> {
    let mut objects = Vec::new();
    for document in read_documents(file, warnings)? {
        objects.extend(objects_in(document)?);
    }
    Ok(objects)
}

/// The document itself, or its items if it is a list.
pub fn objects_in(mut document: Node) -> Result<Vec<Object>, Problem> {
    let paths = object_paths(&document);
    let take = |path: &Path| document.find_mut(path).map(std::mem::take).unwrap_or_default();
    paths.iter().map(take).map(Object::new).collect()
}

pub fn read_documents(file: &Text, warnings: &mut Vec<Problem>) -> Result<Vec<Node>, Problem> {
    let mut documents = Vec::new();
    let mut lines_before = 0;
    for piece in pieces(&file.content) {
        let (text, origin) = (&file.content[piece], file.origin.at_line(lines_before));
        documents.extend(yaml::read_with(text, &origin, Repeats::Warn(warnings))?);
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
        pieces.push(pieces.last().map_or(0, |last| last.end)..stream.byte_offset());
    }
    Some(pieces)
}

/// Where the objects of one document are: at its root, or in the lists that it consists of.
pub fn object_paths(document: &Node) -> Vec<Path> {
    fn below(node: &Node, path: Path) -> Vec<Path> {
        let is_list =
            node.at("kind").text().ends_with("List") && node.at("metadata.name").is_null();
        match node.get("items") {
            Some(items) if is_list => below(items, path.key("items")),
            _ if node.is_empty() => Vec::new(),
            _ if node.items().is_empty() => vec![path],
            _ => node
                .items()
                .iter()
                .enumerate()
                .flat_map(|(at, item)| below(item, path.index(at)))
                .collect(),
        }
    }
    below(document, Path::default())
}
