//! Carrying changed objects back into the text that they came from.

use std::collections::HashMap;

use crate::kube::{json_objects, object_paths, pieces, read_objects};
use crate::review::ObjectChange;
use crate::support::input::Text;
use crate::support::problem::Problem;
use crate::yaml::{self, Node, Path, Repeats, Step};

/// `changes` are to objects that were read from this text.
pub fn rewrite(file: &Text, changes: &[&ObjectChange]) -> Result<String, Problem> {
    let changes = in_order(file, changes)?;
    let mut objects = &changes[..];
    let is_json = json_objects(&file.content).is_some();
    let (mut result, mut done) = (String::new(), 0);
    for range in pieces(&file.content) {
        done = range.end;
        let piece = &file.content[range];
        let old = yaml::read_with(piece, &file.origin, Repeats::Warn(&mut Vec::new()))?;
        let (mut new, mut added) = (Vec::new(), Vec::new());
        for document in &old {
            let paths = object_paths(document);
            let own = objects.split_off(..paths.len()).unwrap_or_default();
            new.push(patched_document(document, &paths, own, &mut added));
        }
        if added.is_empty() && new.iter().map(Option::as_ref).eq(old.iter().map(Some)) {
            result += piece;
            continue;
        }
        let edited = yaml::edit(piece, &old, &new, if is_json { &[] } else { &added }).ok_or_else(|| {
            let problem = file.origin.problem("the edit did not read back as intended, so nothing was written");
            problem.help("write out the aliases and `<<` keys around the Deployment, or make the change by hand")
        })?;
        result += &match &added[..] {
            // JSON has no `---`, so the object and its PDBs become a List.
            [_, ..] if is_json => {
                let more: String =
                    added.iter().map(|object| format!(", {}", yaml::to_json(object))).collect();
                let (space, object) = edited.split_at(edited.len() - edited.trim_start().len());
                format!(
                    r#"{space}{{"apiVersion": "v1", "kind": "List", "items": [{object}{more}]}}"#
                )
            }
            _ => edited,
        };
    }
    Ok(result + &file.content[done..])
}

/// For each object of the text, its change if it has one.
fn in_order<'a>(
    file: &Text,
    changes: &[&'a ObjectChange],
) -> Result<Vec<Option<&'a ObjectChange>>, Problem> {
    let mut waiting: HashMap<_, Vec<&ObjectChange>> = HashMap::new();
    for &change in changes.iter().rev() {
        waiting.entry((&change.old.node, change.old.node.origin.line())).or_default().push(change);
    }
    let objects = read_objects(file, &mut Vec::new())?;
    let mut ordered = Vec::new();
    for object in &objects {
        ordered
            .push(waiting.get_mut(&(&object.node, object.node.origin.line())).and_then(Vec::pop));
    }
    if ordered.iter().flatten().count() < changes.len() {
        let problem =
            file.origin.problem("the file has changed since it was read, so nothing was written");
        return Err(problem.help("run the command again"));
    }
    Ok(ordered)
}

/// `None` if the document goes. What cannot be added inside it goes to `added`.
fn patched_document(
    document: &Node,
    paths: &[Path],
    changes: &[Option<&ObjectChange>],
    added: &mut Vec<Node>,
) -> Option<Node> {
    let mut document = document.clone();
    // Backwards, so that removing an item moves none that is still to come.
    for (path, change) in paths.iter().zip(changes).rev() {
        let Some(change) = change else { continue };
        let new = change.new.as_ref().map(|it| it.node.clone());
        let more = change.added.iter().map(|it| it.node.clone());
        let Some((Step::Index(index), list)) = path.split_last() else {
            added.extend(more);
            return new;
        };
        let items = document.find_mut(list)?.make_list();
        items.splice(index..=index, new);
        items.extend(more);
    }
    Some(document)
}
