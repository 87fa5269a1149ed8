//! The change to one object as an RFC 6902 patch, for `kubectl patch --type json`.

use serde_json::{Value as Json, json};

use crate::kube::sites;
use crate::review::ObjectChange;
use crate::support::problem::{Problem, join};
use crate::yaml::{Node, Path, Step, Value, to_pretty_json};

/// The patch, and a note for each PDB that it cannot carry.
pub fn json_patch(changes: &[ObjectChange]) -> Result<(String, Vec<Problem>), Problem> {
    let changed =
        changes.iter().filter(|it| it.new.as_ref().is_none_or(|new| new.node != it.old.node));
    let (workloads, pdbs): (Vec<_>, Vec<_>) = changed.partition(|it| !sites(&it.old).is_empty());
    if workloads.len() > 1 {
        let names = join(workloads.iter().map(|it| &it.old.id), ", ");
        return Err(Problem::new(format!(
            "a JSON patch is for one object, and several change: {names}"
        ))
        .help("pass one of them, or use --component"));
    }
    let mut operations = Vec::new();
    if let Some((old, Some(new))) = workloads.first().map(|it| (&it.old, &it.new)) {
        // Deployments are addressed by position, so the patch first checks that each is the one meant.
        for site in sites(old).iter().filter(|site| {
            site.spec.len() > 1 && old.node.find(&site.spec) != new.node.find(&site.spec)
        }) {
            let name = Path(site.spec[..site.spec.len() - 1].to_vec()).key("name");
            operations.push(json!({"op": "test", "path": pointer(&name), "value": site.id.name}));
        }
        compare(&Path::default(), Some(&old.node), &new.node, &mut operations);
    }
    let left_out = pdbs.iter().map(|it| &it.old).chain(changes.iter().flat_map(|it| &it.added));
    let note = |pdb: &crate::kube::Object| {
        Problem::new(format!("the change to {} is not in the JSON patch", pdb.id))
            .help("run without `-o json-patch` to see it, and apply it by itself")
    };
    Ok((to_pretty_json(&operations), left_out.map(note).collect()))
}

/// `old` is `None` where the old object has nothing at this path.
fn compare(path: &Path, old: Option<&Node>, new: &Node, operations: &mut Vec<Json>) {
    let Some(old) = old else {
        return operations.push(json!({"op": "add", "path": pointer(path), "value": new}));
    };
    match (&old.value, &new.value) {
        _ if old == new => {}
        (Value::Map(before), Value::Map(after)) => {
            for key in before.keys().filter(|key| !after.contains_key(*key)) {
                operations.push(json!({"op": "remove", "path": pointer(&path.key(key))}));
            }
            for (key, node) in after.iter() {
                compare(&path.key(key), before.get(key), node, operations);
            }
        }
        (Value::List(before), Value::List(after)) if before.len() <= after.len() => {
            for (index, node) in after.iter().enumerate() {
                compare(&path.index(index), before.get(index), node, operations);
            }
        }
        _ => operations.push(json!({"op": "replace", "path": pointer(path), "value": new})),
    }
}

fn pointer(path: &Path) -> String {
    let token = |step: &Step| match step {
        Step::Key(key) => format!("/{}", key.replace('~', "~0").replace('/', "~1")),
        Step::Index(index) => format!("/{index}"),
    };
    path.iter().map(token).collect()
}
