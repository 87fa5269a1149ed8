//! Which objects of several files are applied together.
//!
//! Usually that is all of them, and an object that two files repeat counts once. Where two files
//! differ on an object, only one version can be installed. Each of the two then makes a variant,
//! together with all the rest of the folder.

use std::collections::{HashMap, HashSet};

use super::files::File;
use crate::kube::{Id, Object, sites};
use crate::yaml::Node;

/// Objects that are applied together, or what has been made of them.
#[derive(Clone)]
pub struct Variant<T> {
    /// The file whose version of the objects it has, or else what all the files are called.
    pub name: String,
    /// Whether that file is a whole release, as a bundle is, and not just a part of one.
    pub is_whole_release: bool,
    pub content: T,
}

impl<T> Variant<T> {
    /// For a source that has no other.
    pub fn only(name: String, content: T) -> Self {
        Self { name, is_whole_release: false, content }
    }

    pub fn map<U>(self, make: impl FnOnce(T) -> U) -> Variant<U> {
        let Self { name, is_whole_release, content } = self;
        Variant { name, is_whole_release, content: make(content) }
    }
}

pub fn variants(mut files: Vec<File>) -> Vec<Variant<Vec<Object>>> {
    if files.len() == 1 {
        let File { name, objects, .. } = files.remove(0);
        return vec![Variant::only(name, objects)];
    }
    let definitions = definitions(&files);
    let conflicts = Vec::from_iter(files.iter().map(|it| conflicts(it, &definitions)));
    let whole_releases = whole_releases(&files, &definitions, &conflicts);

    let (mut variants, mut seen) = (Vec::new(), HashSet::new());
    for (index, file) in files.iter().enumerate() {
        let is_whole_release = whole_releases.contains(&index);
        let is_a_new_version = !conflicts[index].is_empty() && seen.insert(&conflicts[index]);
        if is_whole_release || is_a_new_version {
            let content = with_the_rest(index, &files, &whole_releases);
            variants.push(Variant { name: file.name.clone(), is_whole_release, content });
        }
    }
    if variants.is_empty() {
        let (name, mut taken) = (format!("{} files", files.len()), HashSet::new());
        let objects = files.into_iter().flat_map(|file| not_yet_taken(file.objects, &mut taken));
        return vec![Variant::only(name, objects.collect())];
    }
    variants
}

/// For each identity, the index of every file that defines it, with its version of the object.
type Definitions<'a> = HashMap<&'a Id, Vec<(usize, &'a Object)>>;

/// A hook, or an object with a generated name, can share its identity with another.
fn lasting_objects(file: &File) -> impl Iterator<Item = &Object> {
    file.objects.iter().filter(|object| !object.is_created_anew())
}

fn definitions(files: &[File]) -> Definitions<'_> {
    let mut definitions = Definitions::new();
    for (index, file) in files.iter().enumerate() {
        for object in lasting_objects(file) {
            definitions.entry(&object.id).or_default().push((index, object));
        }
    }
    definitions
}

/// The objects of a file that another file defines differently.
fn conflicts<'a>(file: &'a File, definitions: &Definitions) -> Vec<&'a Node> {
    let differs = |object: &&Object| {
        let versions = &definitions[&object.id];
        let is_in_another_file = versions.iter().any(|(index, _)| *index != versions[0].0);
        is_in_another_file && versions.iter().any(|(_, other)| other.node != object.node)
    };
    lasting_objects(file).filter(differs).map(|object| &object.node).collect()
}

/// The files that are each another form of one release, so that none may be mixed with another.
fn whole_releases(
    files: &[File],
    definitions: &Definitions,
    conflicts: &[Vec<&Node>],
) -> HashSet<usize> {
    let mut whole = HashSet::new();
    let mut built_from = HashMap::new();
    for (index, file) in files.iter().enumerate() {
        // Overlays of one base may rename everything, but their objects were written in one place.
        for object in lasting_objects(file).filter(|it| it.node.origin.line().is_some()) {
            let (first, as_built) =
                *built_from.entry(&object.node.origin).or_insert((index, object));
            if first != index && as_built.node != object.node {
                whole.extend([first, index]);
            }
        }

        // For each other file, how many objects both define, and whether a workload is among them.
        let mut shared: HashMap<usize, (usize, bool)> = HashMap::new();
        for object in lasting_objects(file) {
            for (other, _) in definitions[&object.id].iter().filter(|(it, _)| *it != index) {
                let (count, has_workload) = shared.entry(*other).or_default();
                *count += 1;
                *has_workload |= !sites(object).is_empty();
            }
        }
        for (other, (count, has_workload)) in shared {
            let smaller = file.objects.len().min(files[other].objects.len());
            let is_mostly_the_same = has_workload && count > 1 && count * 2 > smaller;
            if (file.is_generated && files[other].is_generated)
                || (is_mostly_the_same && !conflicts[index].is_empty())
            {
                whole.insert(index);
            }
        }
    }
    whole
}

/// The objects of one file, and those of the other files that it does not define.
fn with_the_rest(chosen: usize, files: &[File], whole_releases: &HashSet<usize>) -> Vec<Object> {
    let mut taken = HashSet::new();
    let mut objects = not_yet_taken(files[chosen].objects.clone(), &mut taken);
    let mut has_a_whole_release = whole_releases.contains(&chosen);
    for (index, file) in files.iter().enumerate() {
        let is_whole_release = whole_releases.contains(&index);
        if index != chosen && !(is_whole_release && has_a_whole_release) {
            has_a_whole_release |= is_whole_release;
            objects.extend(not_yet_taken(file.objects.clone(), &mut taken));
        }
    }
    objects
}

/// Leaves out the objects that an earlier file has given. What one file repeats draws a warning later.
fn not_yet_taken(mut objects: Vec<Object>, taken: &mut HashSet<Id>) -> Vec<Object> {
    objects.retain(|object| object.is_created_anew() || !taken.contains(&object.id));
    taken.extend(objects.iter().filter(|it| !it.is_created_anew()).map(|it| it.id.clone()));
    objects
}
