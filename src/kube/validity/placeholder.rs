//! Names that are too long only because the release has no name yet.

use super::{Checks, faults};
use crate::kube::Object;
use crate::yaml::{Fault, Node, Value};

/// What `helm template` calls a release that has no name.
pub const PLACEHOLDER_RELEASE: &str = "release-name";
const SHORTEST_RELEASE: &str = "r";

/// Keeps the faults that the object would have under the shortest name of a release too.
pub fn keep_faults_of_any_release(found: &mut Vec<Fault>, object: &Object, checks: &Checks) {
    let mut renamed = object.clone();
    rename(&mut renamed.node);
    let lasting = faults(&renamed, &Checks { release_is_unnamed: false, ..checks.clone() });
    found.retain(|fault| {
        let path = shorten(&fault.path.to_string());
        lasting.iter().any(|other| other.path.to_string() == path)
    });
}

fn shorten(text: &str) -> String {
    text.replace(PLACEHOLDER_RELEASE, SHORTEST_RELEASE)
}

fn rename(node: &mut Node) {
    match &mut node.value {
        Value::Text(text) => *text = shorten(text),
        Value::Map(entries) => {
            **entries = entries.drain(..).map(|(key, value)| (shorten(&key), value)).collect();
        }
        _ => {}
    }
    node.children_mut().for_each(rename);
}
