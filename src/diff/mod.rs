//! What changed between two sets of objects, and what that means.
//!
//! `change` pairs the objects up, `difference` compares each pair, and `flips` judges the sets as
//! a whole. The `Report` that they fill is data, and each format only presents it.

mod difference;
mod fields;
mod filter;
mod flips;
mod impact;
mod json;
mod lines;
mod markdown;
mod merge_keys;
mod rbac;
mod sections;
mod summary;
#[cfg(test)]
mod tests;
mod text;
mod unified;

use std::hash::Hash;

use indexmap::IndexMap;

use self::difference::Difference;
use self::fields::FieldChange;
pub use self::filter::Filter;
use self::flips::Flip;
use self::impact::Impact;
pub use self::unified::text_diff;
use crate::analysis::{Finding, Policy};
use crate::change::{self, Instance};
use crate::manifest::{Id, refuse_repeats};
use crate::parallel;
use crate::problem::Problem;
use crate::set::ObjectSet;
use crate::topology::NamedCluster;
use crate::yaml::Node;

/// Two versions of one bundle or file. One of them is empty if it was added or removed as a whole.
pub struct Pair {
    pub name: String,
    pub old: ObjectSet,
    pub new: ObjectSet,
}

#[derive(Default)]
pub struct Options {
    pub filter: Filter,
    /// Its waivers apply to the report's findings.
    pub policy: Policy,
    pub show_secrets: bool,
    /// Show added and removed objects whole.
    pub full: bool,
    /// Where sets are judged that are meant for no cluster, if several topologies were named.
    pub topologies: Vec<NamedCluster>,
    /// Where sides are judged for which no cluster is known.
    pub stand_ins: Vec<NamedCluster>,
}

pub struct Report {
    /// Every bundle that was compared.
    bundles: Vec<String>,
    objects: IndexMap<Subject, Entry>,
    flips: InBundles<Flip>,
    /// By rule, object, message and waiver, with the errors first.
    findings: IndexMap<(&'static str, Id, String, Option<String>), SharedFinding>,
    full: bool,
}

/// A finding, and the bundles that have it. Its origin is in the first of them.
pub struct SharedFinding {
    pub finding: Finding,
    pub bundles: Vec<String>,
}

/// Things, each once, with the names of the bundles that have it.
type InBundles<T> = IndexMap<T, Vec<String>>;

fn note_in<T: Hash + Eq>(things: &mut InBundles<T>, thing: T, bundle: &str) {
    things.entry(thing).or_default().push(bundle.to_owned());
}

/// An object and what became of it. Bundles in which the same became of it share one entry.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Subject {
    id: Id,
    instance: Instance,
    status: Status,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize)]
#[serde(rename_all = "lowercase")]
enum Status {
    Changed,
    Added,
    Removed,
}

#[derive(Default)]
struct Entry {
    fields: InBundles<FieldChange>,
    impacts: InBundles<Impact>,
    versions: Vec<Versions>,
}

/// An object before and after in one bundle, with Secrets hidden and ignored paths dropped.
struct Versions {
    bundle: String,
    old: Option<Node>,
    new: Option<Node>,
}

impl Pair {
    /// Whether a report on it would be empty. This spares the analysis that a report makes.
    pub fn has_the_same_objects(&self) -> bool {
        self.differences(&Options::default()).is_ok_and(|all| all.is_empty())
    }

    fn differences(&self, options: &Options) -> Result<Vec<Difference>, Problem> {
        refuse_repeats(self.old.objects())?;
        refuse_repeats(self.new.objects())?;
        let pairings = change::pair(&self.old, &self.new);
        let rbac = rbac::Rbac::between(&self.old, &self.new);
        let differences = parallel::map(&pairings, |it| Difference::of(it, self, &rbac, options));
        Ok(differences.into_iter().flatten().collect())
    }
}

impl Entry {
    fn bundles(&self) -> Vec<String> {
        self.versions.iter().map(|versions| versions.bundle.clone()).collect()
    }
}

impl Report {
    pub fn new(pairs: &[Pair], options: &Options) -> Result<Self, Problem> {
        let mut report = Self {
            bundles: pairs.iter().map(|pair| pair.name.clone()).collect(),
            objects: IndexMap::new(),
            flips: IndexMap::new(),
            findings: IndexMap::new(),
            full: options.full,
        };
        for pair in pairs {
            report.add_pair(pair, options)?;
        }
        report.findings.sort_by_key(|_, shared| shared.finding.severity);
        Ok(report)
    }

    pub fn is_empty(&self) -> bool {
        self.objects.is_empty()
    }

    /// For a caller that tells of the findings itself.
    pub fn without_findings(self) -> Self {
        Self { findings: IndexMap::new(), ..self }
    }

    fn add_pair(&mut self, pair: &Pair, options: &Options) -> Result<(), Problem> {
        let differences = pair.differences(options)?;
        if differences.is_empty() {
            return Ok(());
        }
        for difference in differences {
            let entry = self.objects.entry(difference.subject).or_default();
            for field in difference.fields {
                note_in(&mut entry.fields, field, &pair.name);
            }
            for impact in difference.impacts {
                note_in(&mut entry.impacts, impact, &pair.name);
            }
            entry.versions.push(difference.versions);
            self.add_findings(difference.findings, &pair.name);
        }
        let judgement = flips::between(pair, options);
        for flip in judgement.flips {
            note_in(&mut self.flips, flip, &pair.name);
        }
        self.add_findings(judgement.findings, &pair.name);
        Ok(())
    }

    fn add_findings(&mut self, findings: Vec<Finding>, bundle: &str) {
        for finding in findings {
            let key = (
                finding.rule,
                finding.object.clone(),
                finding.message.clone(),
                finding.waiver.clone(),
            );
            let shared =
                self.findings.entry(key).or_insert(SharedFinding { finding, bundles: Vec::new() });
            if !shared.bundles.iter().any(|name| name == bundle) {
                shared.bundles.push(bundle.to_owned());
            }
        }
    }
}
