//! Which keys of a Helm chart's values may lead to a field, going by their names and values.

use indexmap::{IndexMap, IndexSet};
use serde_json::{Value, json};

use crate::kube::Object;
use crate::review::{Edit, Operation};
use crate::yaml::{Node, Path, Step};

const SWITCHES: [&str; 2] = ["enabled", "create"];

/// Keys with the values to give them, to be tried together.
pub type Guess = Vec<(Path, Value)>;

/// Every key that the chart's defaults or the user's values have, with its value.
pub type Keys<'a> = IndexMap<Path, &'a Node>;

/// The guesses at some edits of one part of an object, likeliest first. `old` is that object.
pub fn guesses(keys: &Keys, workload: &str, old: Option<&Object>, edits: &[&Edit]) -> Vec<Guess> {
    let is_pdb = edits.iter().any(|it| it.object.kind == "PodDisruptionBudget");
    let (mut fields, limit) = (Vec::new(), Path::dotted("spec.maxUnavailable"));
    for edit in edits {
        match &edit.operation {
            Operation::Set(path, node) => fields.push((path, json!(node))),
            Operation::CreateObject(pdb) => fields.push((&limit, json!(pdb.find(&limit)))),
            Operation::Unset(path) if old.is_some_and(|it| it.node.find(path).is_some()) => {
                fields.push((path, Value::Null))
            }
            _ => {}
        }
    }
    let mut found = Vec::new();
    for (key, node) in keys {
        let distance = distance(key, workload);
        if let Some(mut guess) = as_a_copy(key, &fields, is_pdb) {
            let is_off = |name: &&str| node.get(name).is_some_and(|it| !it.is_true());
            guess.extend(SWITCHES.into_iter().filter(is_off).map(|it| (key.key(it), json!(true))));
            found.push((distance, guess));
        }
        if let Some(value) = as_a_switch(key, node, edits) {
            found.push((distance, vec![(key.clone(), value)]));
        }
        // A chart may call the number anything, so an equal one is a hint, though a weak one.
        if let ([(path, value)], Some(old)) = (&fields[..], old)
            && node.as_int().is_some()
            && old.node.find(path) == Some(node)
        {
            found.push((distance + 3, vec![(key.clone(), value.clone())]));
        }
    }
    found.sort_by_key(|(distance, _)| *distance);
    IndexSet::<Guess>::from_iter(found.into_iter().map(|(_, guess)| guess)).into_iter().collect()
}

/// Charts often copy a key to the field of a like name, as `replicaCount` goes to `replicas`, and
/// all that is below `deploymentStrategy` goes below `strategy`.
fn as_a_copy(key: &Path, fields: &[(&Path, Value)], is_pdb: bool) -> Option<Guess> {
    let (last, parent) = key.split_last()?;
    let (name, first) = (plain(last), &fields.first()?.0);
    let is_shared = |depth: usize| fields.iter().all(|(it, _)| it.starts_with(&first[..=depth]));
    let below = |anchor: Path, depth: usize| {
        Vec::from_iter(
            fields.iter().map(|(it, value)| (anchor.append(&it[depth..]), value.clone())),
        )
    };
    if is_pdb {
        return is_about_a_budget(last).then(|| below(key.clone(), 1));
    }
    let depth = (1..first.len()).find(|&depth| {
        let field = plain(&first[depth]);
        let stem = field.trim_start_matches("update").trim_end_matches('s');
        !["", "template", "spec"].contains(&stem)
            && [stem, &field, &format!("{stem}count")].iter().any(|it| name.ends_with(it))
    })?;
    if is_shared(depth) {
        Some(below(key.clone(), depth + 1))
    } else {
        is_shared(depth - 1).then(|| below(Path(parent.to_vec()), depth))
    }
}

/// Keys such as `pdb.create` and `antiAffinity: hard` stand for a whole object or rule.
fn as_a_switch(key: &Path, node: &Node, edits: &[&Edit]) -> Option<Value> {
    let is_on_off = SWITCHES.contains(&plain(key.last()?).as_str());
    let is_affinity = |path: &Path| path.iter().any(|step| plain(step).contains("affinity"));
    match &edits.first()?.operation {
        Operation::DeleteObject if is_on_off && node.is_true() => {
            key.iter().any(is_about_a_budget).then_some(json!(false))
        }
        Operation::Unset(path) if is_affinity(path) && is_affinity(key) => match node.text() {
            "hard" => Some(json!("soft")),
            "required" => Some(json!("preferred")),
            _ => None,
        },
        _ => None,
    }
}

fn is_about_a_budget(step: &Step) -> bool {
    let name = plain(step);
    name.ends_with("pdb") || name.ends_with("disruptionbudget")
}

/// Low for a key under names that the workload has too, as `server.replicas` is for `vault-server`.
fn distance(key: &Path, workload: &str) -> i32 {
    let workload = plain(&Step::Key(workload.into()));
    let parents = key.iter().rev().skip(1).filter(|step| !is_about_a_budget(step));
    parents.map(|step| if workload.contains(&plain(step)) { -2 } else { 1 }).sum()
}

fn plain(step: &Step) -> String {
    step.as_key().unwrap_or_default().to_lowercase().replace(['-', '_'], "")
}
