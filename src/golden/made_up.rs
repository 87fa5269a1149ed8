//! Finding what a Helm chart makes up anew on each run, such as passwords and certificates.
//!
//! A file with such a value could never be up to date, and would put a key into git. Helm does not
//! say which values they are, so the chart is rendered twice and the results are compared.

use std::collections::HashMap;

use indexmap::IndexSet;

use crate::chart::{CONFIG_FILE, Tool};
use crate::manifest::Object;
use crate::problem::{Problem, Problems, join};
use crate::set::ObjectSet;
use crate::source::{Loader, Source};
use crate::yaml::{Node, Path, Step, to_json};

/// Those of the bundles that Helm renders, from runs of their own.
pub fn render_again(loader: &Loader, sources: &[Source]) -> anyhow::Result<Vec<ObjectSet>> {
    let is_from_helm = |source: &&Source| {
        let upstream = source.target().and_then(|target| loader.upstream_of(&target));
        upstream.is_some_and(|upstream| upstream.tool == Tool::Helm)
    };
    let sources: Vec<Source> = sources.iter().filter(is_from_helm).cloned().collect();
    if sources.is_empty() {
        return Ok(Vec::new());
    }
    Ok(Loader::new(loader.chart, loader.request).load_sets(&sources)?.value)
}

pub fn refuse_differences(first_run: &[ObjectSet], second_run: &[ObjectSet]) -> anyhow::Result<()> {
    let (mut problems, mut seen) = (Vec::new(), IndexSet::new());
    for second in second_run {
        let Some(first) = first_run.iter().find(|set| set.name == second.name) else { continue };
        for (object, entry) in differences(first, second) {
            if seen.insert(entry.clone().unwrap_or_else(|| object.id.to_string())) {
                let message =
                    format!("{} comes out differently each time that Helm renders it", object.id);
                let mut help = "set it through the chart's values".to_owned();
                help.extend(entry.map(|it| {
                    format!(", or leave it out with `- {it}` under `omit` in {CONFIG_FILE}")
                }));
                problems.push(object.node.origin.problem(message).help(help));
            }
        }
    }
    if !problems.is_empty() {
        problems.push(Problem::new(
            "nothing was written: such a file would never be up to date, and might put a key into git",
        ));
    }
    Problems::check(problems)
}

/// The objects that differ between two renders, each with the entry under `omit` that would mend that.
pub fn differences<'s>(
    first: &'s ObjectSet,
    second: &ObjectSet,
) -> Vec<(&'s Object, Option<String>)> {
    let by_id: HashMap<_, _> = second.objects().iter().map(|it| (&it.id, it)).collect();
    let mut differences = Vec::new();
    for (object, at_same_place) in first.objects().iter().zip(second.objects()) {
        // Objects whose names the API server makes up can share an identity.
        let namesake = Some(at_same_place).filter(|it| it.id == object.id);
        match namesake.or_else(|| by_id.get(&object.id).copied()) {
            Some(again) if again.node == object.node => {}
            Some(again) => differences.push((object, Some(entry_for_fields(object, again)))),
            None => differences.push((object, entry_for_name(object, first, second))),
        }
    }
    differences
}

/// The entry under `omit` for an object whose name is made up, with a `*` for each word that
/// changes. There is none if it would also take an object whose name stays.
fn entry_for_name(object: &Object, first: &ObjectSet, second: &ObjectSet) -> Option<String> {
    let is_in =
        |set: &ObjectSet, object: &Object| set.objects().iter().any(|it| it.id == object.id);
    let is_alike = |it: &&Object| it.id.kind == object.id.kind && it.template == object.template;
    let rank = first.objects().iter().filter(is_alike).position(|it| it.id == object.id)?;
    let again = second.objects().iter().filter(is_alike).nth(rank)?;
    let words = object.id.name.split('-').zip(again.id.name.split('-'));
    let name = join(words.map(|(one, other)| if one == other { one } else { "*" }), "-");
    let pattern = format!("{}/{name}", object.id.kind);
    let takes_more = first.objects().iter().any(|it| it.id.is_named(&pattern) && is_in(second, it));
    let works = object.id.is_named(&pattern) && again.id.is_named(&pattern) && !takes_more;
    works.then(|| format!("{{object: {}}}", to_json(&pattern)))
}

/// The entry under `omit` that leaves out just what differs.
fn entry_for_fields(object: &Object, again: &Object) -> String {
    let mut fields = IndexSet::new();
    differing_fields(&Path::default(), &object.node, &again.node, &mut fields);
    let object_name = to_json(&format!("{}/{}", object.id.kind, object.id.name));
    // A Secret without its data would empty the real one when the bundle is applied.
    if object.id.is("", "Secret") || fields.contains("") {
        return format!("{{object: {object_name}}}");
    }
    format!("{{object: {object_name}, fields: [{}]}}", join(fields.iter().map(to_json), ", "))
}

fn differing_fields(path: &Path, one: &Node, other: &Node, fields: &mut IndexSet<String>) {
    if one == other {
        return;
    }
    let keys = |node: &Node| Vec::from_iter(node.entries().map(|(key, _)| key.clone()));
    if one.as_map().is_some() && keys(one) == keys(other) {
        for ((key, one), other) in one.entries().zip(other.children()) {
            differing_fields(&path.key(key), one, other, fields);
        }
    } else if !one.items().is_empty() && one.items().len() == other.items().len() {
        for (index, (one, other)) in one.items().iter().zip(other.items()).enumerate() {
            differing_fields(&path.index(index), one, other, fields);
        }
    } else {
        // Only a key can be left out, so an item of a list takes the list with it.
        let length =
            path.iter().rposition(|step| matches!(step, Step::Key(_))).map_or(0, |at| at + 1);
        fields.insert(Path(path[..length].to_vec()).to_string());
    }
}
