//! Finding the non-deterministic fields of a Helm chart, such as passwords and certificates.
//!
//! Such a value is no change between two releases. A file that held it could never be up to date,
//! and would put a key into git. Helm does not say which values they are, so the chart is rendered
//! twice and the results are compared.

use indexmap::IndexSet;

use super::{Loader, Source};
use crate::kube::{Id, Object, ObjectSet};
use crate::project::CONFIG_FILE;
use crate::review::Side;
use crate::support::problem::{Problem, Problems, join};
use crate::yaml::{Node, Path, Step, to_json};

impl Loader<'_> {
    /// The source from a run of Helm of its own.
    pub fn render_again(&self, source: &Source) -> Result<Side, Problems> {
        Ok(self.changed(|it| it.destination.is_second_render = true).load_one(source)?.value)
    }
}

/// Names an object in any render of a chart, even if its name is non-deterministic.
#[derive(Clone)]
struct FieldPosition {
    id: Id,
    template: Option<String>,
    /// How many objects of its kind the template gives before it.
    rank: usize,
}

impl FieldPosition {
    fn of(index: usize, objects: &[Object]) -> Self {
        let Object { id, template, .. } = objects[index].clone();
        let mut position = Self { id, template, rank: 0 };
        position.rank = objects[..index].iter().filter(|it| position.is_alike(it)).count();
        position
    }

    fn is_alike(&self, object: &Object) -> bool {
        object.id.kind == self.id.kind && object.template == self.template
    }

    fn find_in<'a>(&self, objects: &'a [Object]) -> Option<&'a Object> {
        objects.get(self.index_in(objects)?)
    }

    /// Objects whose names the API server generates can share an identity, so the rank comes first.
    fn index_in(&self, objects: &[Object]) -> Option<usize> {
        let at_rank = objects.iter().enumerate().filter(|(_, it)| self.is_alike(it)).nth(self.rank);
        match at_rank {
            Some((index, object)) if object.id == self.id => Some(index),
            _ => objects.iter().position(|it| it.id == self.id).or(at_rank.map(|(index, _)| index)),
        }
    }
}

/// The fields that differ between two renders of one chart, for each object that has any.
#[derive(Clone, Default)]
pub struct RandomFields(Vec<(FieldPosition, IndexSet<Path>)>);

impl RandomFields {
    pub fn between(first: &ObjectSet, second: &ObjectSet) -> Self {
        let (first, second) = (first.objects(), second.objects());
        let (mut found, absent) = (Vec::new(), Node::default());
        for (index, object) in first.iter().enumerate() {
            if second.get(index) != Some(object) {
                let (position, mut paths) = (FieldPosition::of(index, first), IndexSet::new());
                let again = position.find_in(second).map_or(&absent, |it| &it.node);
                differing_fields(&Path::default(), &object.node, again, &mut paths);
                found.push((position, paths));
            }
        }
        found.retain(|(_, paths)| !paths.is_empty());
        Self(found)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn keep_those_of(&mut self, other: &Self) {
        for (position, paths) in &mut self.0 {
            let of_its_kind = || other.0.iter().filter(|(it, _)| it.id.kind == position.id.kind);
            paths.retain(|path| of_its_kind().any(|(_, others)| others.contains(path)));
        }
    }

    /// The objects of `target`, with the values that these fields have in `source`.
    pub fn copied(&self, source: &ObjectSet, target: &ObjectSet) -> ObjectSet {
        let mut objects = target.objects().to_vec();
        for (position, paths) in &self.0 {
            let Some(from) = position.find_in(source.objects()) else { continue };
            let Some(index) = position.index_in(target.objects()) else { continue };
            let to = &mut objects[index];
            // Another object can have this rank, so only a made-up name is taken for the same.
            if from.id != to.id && !paths.contains(&Path::dotted("metadata.name")) {
                continue;
            }
            to.id.name.clone_from(&from.id.name);
            for path in paths {
                if let (Some(value), Some(field)) = (from.node.find(path), to.node.find_mut(path)) {
                    field.value = value.value.clone();
                }
            }
        }
        target.with_objects(objects)
    }
}

/// Refuses to generate files from renders that differ. Each pair is two renders of one bundle.
pub fn refuse_random_fields(renders: &[(&ObjectSet, &ObjectSet)]) -> Result<(), Problems> {
    let (mut problems, mut seen) = (Vec::new(), IndexSet::new());
    for (object, entry) in renders.iter().flat_map(|(first, second)| omissions_for(first, second)) {
        if seen.insert(entry.clone().unwrap_or_else(|| object.id.to_string())) {
            let message =
                format!("{} comes out differently each time that Helm renders it", object.id);
            let mut help = "set it through the chart's values".to_owned();
            if let Some(entry) = entry {
                help +=
                    &format!(", or leave it out with `- {entry}` under `omit` in {CONFIG_FILE}");
            }
            problems.push(object.node.origin.problem(message).help(help));
        }
    }
    if !problems.is_empty() {
        problems.push(Problem::new(
            "nothing was written: such a file would never be up to date, and might put a key into git",
        ));
    }
    Problems::check(problems)
}

/// The objects that differ between two renders, each with the entry under `omit` that would fix that.
pub fn omissions_for<'s>(
    first: &'s ObjectSet,
    second: &ObjectSet,
) -> Vec<(&'s Object, Option<String>)> {
    let mut omissions = Vec::new();
    for (position, paths) in RandomFields::between(first, second).0 {
        let Some(object) = position.find_in(first.objects()) else { continue };
        let entry = match position.find_in(second.objects()) {
            Some(again) if again.id == object.id => Some(entry_for_fields(object, &paths)),
            Some(again) => entry_for_name(object, again, first, second),
            None => None,
        };
        omissions.push((object, entry));
    }
    omissions
}

/// The entry under `omit` for an object whose name is non-deterministic, with a `*` for each word that
/// changes. There is none if it would also take an object whose name stays.
fn entry_for_name(
    object: &Object,
    again: &Object,
    first: &ObjectSet,
    second: &ObjectSet,
) -> Option<String> {
    let words = object.id.name.split('-').zip(again.id.name.split('-'));
    let name = join(words.map(|(one, other)| if one == other { one } else { "*" }), "-");
    let pattern = format!("{}/{name}", object.id.kind);
    let keeps_its_name = |object: &Object| second.objects().iter().any(|it| it.id == object.id);
    let takes_more =
        first.objects().iter().any(|it| it.id.is_named(&pattern) && keeps_its_name(it));
    let works = object.id.is_named(&pattern) && again.id.is_named(&pattern) && !takes_more;
    works.then(|| format!("{{object: {}}}", to_json(&pattern)))
}

/// The entry under `omit` that leaves out just what differs.
fn entry_for_fields(object: &Object, paths: &IndexSet<Path>) -> String {
    // Only a key can be left out, so an item of a list takes the list with it.
    let up_to_last_key = |path: &Path| {
        let length =
            path.iter().rposition(|step| matches!(step, Step::Key(_))).map_or(0, |at| at + 1);
        Path(path[..length].to_vec()).to_string()
    };
    let fields: IndexSet<String> = paths.iter().map(up_to_last_key).collect();
    let object_name = to_json(&format!("{}/{}", object.id.kind, object.id.name));
    // A Secret without its data would empty the real one when the bundle is applied.
    if object.id.is("", "Secret") || fields.contains("") {
        return format!("{{object: {object_name}}}");
    }
    format!("{{object: {object_name}, fields: [{}]}}", join(fields.iter().map(to_json), ", "))
}

fn differing_fields(path: &Path, one: &Node, other: &Node, fields: &mut IndexSet<Path>) {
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
        fields.insert(path.clone());
    }
}
