//! What changed between two sets of objects, and what that means. The report is data, and each
//! format only presents it.

mod fields;
mod filter;
mod flips;
mod impact;
mod json;
mod lines;
mod markdown;
mod merge_keys;
mod rbac;
mod text;
mod unified;

use std::collections::HashMap;

pub use fields::{Change, FieldChange};
pub use filter::Filter;
pub use flips::Flip;
pub use impact::{Effect, Impact};
use indexmap::IndexMap;
pub use unified::text_diff;

use crate::manifest::{Id, Masker, Object};
use crate::parallel;
use crate::problem::{Problem, count, join};
use crate::set::ObjectSet;
use crate::yaml::Node;

/// Two versions of one bundle or file.
pub struct Pair {
    pub name: String,
    pub old: ObjectSet,
    pub new: ObjectSet,
}

#[derive(Default)]
pub struct Options {
    pub filter: Filter,
    pub show_secrets: bool,
    /// Show added and removed objects whole.
    pub full: bool,
}

/// Things, each once, with the bundles that have it.
pub type InBundles<T> = IndexMap<T, Vec<String>>;

pub struct Report {
    /// Every bundle that was compared.
    pub bundles: Vec<String>,
    pub objects: IndexMap<(Id, Status), Entry>,
    pub flips: InBundles<Flip>,
    full: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    Changed,
    Added,
    Removed,
}

#[derive(Default)]
pub struct Entry {
    /// The number tells apart equal changes in one object, such as an item added twice.
    pub fields: InBundles<(FieldChange, usize)>,
    pub impacts: InBundles<Impact>,
    /// The object before and after, with Secrets hidden and ignored paths dropped.
    pub versions: Vec<(String, [Option<Node>; 2])>,
}

impl Entry {
    pub fn bundles(&self) -> Vec<String> {
        self.versions.iter().map(|(bundle, _)| bundle.clone()).collect()
    }
}

struct Difference {
    id: Id,
    fields: Vec<FieldChange>,
    impacts: Vec<Impact>,
    versions: [Option<Node>; 2],
}

impl Report {
    pub fn new(pairs: &[Pair], options: &Options) -> Result<Self, Problem> {
        let bundles = pairs.iter().map(|pair| pair.name.clone()).collect();
        let mut report =
            Self { bundles, objects: IndexMap::new(), flips: IndexMap::new(), full: options.full };
        for pair in pairs {
            let matched = match_objects(pair.old.objects(), pair.new.objects())?;
            let differences =
                parallel::map(&matched, |&(old, new)| Difference::of(old, new, options));
            let mut any = false;
            for difference in differences.into_iter().flatten() {
                report.add(&pair.name, difference);
                any = true;
            }
            for flip in
                if any { flips::between(&pair.old, &pair.new, &options.filter) } else { Vec::new() }
            {
                report.flips.entry(flip).or_default().push(pair.name.clone());
            }
        }
        Ok(report)
    }

    fn add(&mut self, bundle: &str, Difference { id, fields, impacts, versions }: Difference) {
        let status = match &versions {
            [None, _] => Status::Added,
            [_, None] => Status::Removed,
            _ => Status::Changed,
        };
        let entry = self.objects.entry((id, status)).or_default();
        let mut seen: HashMap<FieldChange, usize> = HashMap::new();
        for field in fields {
            let occurrence =
                *seen.entry(field.clone()).and_modify(|count| *count += 1).or_default();
            entry.fields.entry((field, occurrence)).or_default().push(bundle.to_owned());
        }
        impacts
            .into_iter()
            .for_each(|impact| entry.impacts.entry(impact).or_default().push(bundle.to_owned()));
        entry.versions.push((bundle.to_owned(), versions));
    }

    pub fn is_empty(&self) -> bool {
        self.objects.is_empty()
    }

    fn count(&self, status: Status) -> usize {
        self.objects.keys().filter(|(_, of_object)| *of_object == status).count()
    }

    /// One line on what changed, and one on what it means, if anything.
    fn summary(&self) -> Vec<String> {
        if self.is_empty() {
            return vec!["No differences.".into()];
        }
        let statuses =
            [(Status::Changed, "changed"), (Status::Added, "added"), (Status::Removed, "removed")];
        let counts = statuses
            .into_iter()
            .map(|(status, word)| (self.count(status), word))
            .filter(|(objects, _)| *objects > 0);
        let mut changes = join(
            counts.map(|(objects, word)| format!("{} {word}", count(objects, "object"))),
            ", ",
        );
        if self.bundles.len() > 1 {
            let touched: std::collections::HashSet<_> =
                self.objects.values().flat_map(Entry::bundles).collect();
            changes += &format!(", in {} of {} bundles", touched.len(), self.bundles.len());
        }
        let having = |effect| {
            self.objects
                .values()
                .filter(|entry| entry.impacts.keys().any(|it| it.effect == effect))
                .count()
        };
        let effects = Effect::ALL.into_iter().map(|effect| (effect.heading(), having(effect)));
        let meaning = effects
            .chain([("Verdicts that flip", self.flips.len())])
            .filter(|(_, number)| *number > 0);
        let meaning = join(meaning.map(|(heading, number)| format!("{heading}: {number}.")), " ");
        [changes + ".", meaning].into_iter().filter(|line| !line.is_empty()).collect()
    }

    /// Names the bundles, unless they are all of those that `context` has already named.
    fn within(&self, bundles: &[String], context: usize) -> String {
        match bundles.len() {
            named if self.bundles.len() == 1 || named == context => String::new(),
            _ => format!(" (in {})", join(bundles, ", ")),
        }
    }
}

impl Difference {
    fn of(old: Option<&Object>, new: Option<&Object>, options: &Options) -> Option<Self> {
        let id = &new.or(old)?.id;
        if !options.filter.picks(id) || old.map(|it| &it.node) == new.map(|it| &it.node) {
            return None;
        }
        let mut masker = Masker::default();
        let mut shown = |object: &Object| {
            let mut node = object.node.clone();
            if !options.show_secrets {
                masker.mask(&mut node);
            }
            options.filter.drop_ignored(&mut node);
            Object { id: object.id.clone(), node, template: None }
        };
        let (old, new) = (old.map(&mut shown), new.map(&mut shown));
        let fields = old
            .as_ref()
            .zip(new.as_ref())
            .map(|(old, new)| fields::compare(id, &old.node, &new.node));
        if fields.as_ref().is_some_and(Vec::is_empty) {
            return None;
        }
        let impacts = impact::of(old.as_ref(), new.as_ref());
        Some(Self {
            id: id.clone(),
            fields: fields.unwrap_or_default(),
            impacts,
            versions: [old, new].map(|it| Some(it?.node)),
        })
    }
}

type Match<'a> = (Option<&'a Object>, Option<&'a Object>);

/// In the new side's order, and then what was removed.
fn match_objects<'a>(old: &'a [Object], new: &'a [Object]) -> Result<Vec<Match<'a>>, Problem> {
    let by_identity = |objects: &'a [Object]| {
        let mut found: IndexMap<(&Id, usize), &Object> = IndexMap::new();
        let mut generated: HashMap<&Id, usize> = HashMap::new();
        for object in objects {
            let number = if object.has_generated_name() {
                *generated.entry(&object.id).and_modify(|n| *n += 1).or_insert(1)
            } else {
                0
            };
            if let Some(first) = found.insert((&object.id, number), object) {
                return Err(object.repeats(first));
            }
        }
        Ok(found)
    };
    let mut unmatched: IndexMap<_, _> =
        by_identity(old)?.into_iter().map(|(key, object)| (key, Some(object))).collect();
    let mut matches: Vec<Match> = by_identity(new)?
        .into_iter()
        .map(|(key, object)| (unmatched.get_mut(&key).and_then(Option::take), Some(object)))
        .collect();
    let mut removed: Vec<&Object> = unmatched.into_values().flatten().collect();
    for (old, new) in matches.iter_mut().filter(|(old, new)| {
        old.is_none() && new.is_some_and(|it| it.id.is_cluster_service_version())
    }) {
        *old = removed
            .iter()
            .position(|old| new.is_some_and(|new| is_upgrade(old, new)))
            .map(|at| removed.remove(at));
    }
    matches.extend(removed.into_iter().map(|object| (Some(object), None)));
    Ok(matches)
}

/// A ClusterServiceVersion has its version in its name, yet the next one updates the same Deployments.
fn is_upgrade(old: &Object, new: &Object) -> bool {
    let package = |object: &'_ Object| object.id.name.split('.').next().map(str::to_owned);
    old.id.is_cluster_service_version()
        && (old.id.namespace == new.id.namespace
            || old.id.has_open_namespace()
            || new.id.has_open_namespace())
        && (new.node.at("spec.replaces").text() == old.id.name || package(old) == package(new))
}
