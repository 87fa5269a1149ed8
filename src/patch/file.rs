//! Carrying changed objects back into the text that they came from.

use super::Patched;
use crate::input::Text;
use crate::manifest::{json_objects, object_paths, pieces};
use crate::problem::Problem;
use crate::yaml::{self, Node, Path, Repeats, Step};

/// `objects` are those of this file, in order.
pub fn rewrite(file: &Text, mut objects: &[&Patched]) -> Result<String, Problem> {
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
            // JSON has no `---`, so the object and its budgets become a List.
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

/// `None` if the document goes. What cannot be added inside it goes to `added`.
fn patched_document(
    document: &Node,
    paths: &[Path],
    objects: &[&Patched],
    added: &mut Vec<Node>,
) -> Option<Node> {
    let mut document = document.clone();
    // Backwards, so that removing an item moves none that is still to come.
    for (path, patched) in paths.iter().zip(objects).rev() {
        let (new, more) = (
            patched.new.as_ref().map(|it| it.node.clone()),
            patched.added.iter().map(|it| it.node.clone()),
        );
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
