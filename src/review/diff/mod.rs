//! What changed between two sets of objects, and what that means.
//!
//! `kube::pairing` pairs the objects up, `difference` compares each pair, and the review of the case gives
//! the findings and the verdicts. The `Diff` that they fill is data, and `report/diff/` writes it.

mod difference;
mod fields;
mod filter;
mod impact;
mod merge_keys;
mod rbac;

use std::collections::HashSet;
use std::hash::Hash;

use indexmap::IndexMap;

use self::difference::{CaseComparison, Difference};
pub use self::fields::{FieldChange, ValueChange};
pub use self::filter::Filter;
pub use self::impact::{Effect, Impact};
use self::rbac::Rbac;
use super::{Analysis, Case, Finding, Flip, OldSide, Reviewed, STALE_FILE, omit};
use crate::kube::pairing::{self, Instance};
use crate::kube::validity::IMMUTABLE_FIELD;
use crate::kube::{Id, ObjectSet};
use crate::support::parallel;
use crate::yaml::Node;

#[derive(Default)]
pub struct DiffOptions {
    pub filter: Filter,
    pub show_secrets: bool,
    /// Show added and removed objects whole.
    pub full: bool,
}

#[derive(Default)]
pub struct Diff {
    /// Every bundle that was compared.
    pub bundles: Vec<String>,
    /// Whether those are no bundles, but the flags of a sweep's switches.
    pub are_switches: bool,
    pub objects: IndexMap<DiffKey, ObjectDiff>,
    pub flips: InBundles<Flip>,
    /// The new findings, on each cluster of each bundle.
    pub analyses: Vec<Analysis>,
    pub full: bool,
}

/// Things, each once, with the names of the bundles that have it.
pub type InBundles<T> = IndexMap<T, Vec<String>>;

pub fn note_in<T: Hash + Eq>(things: &mut InBundles<T>, thing: T, bundle: &str) {
    things.entry(thing).or_default().push(bundle.to_owned());
}

/// An object and what became of it. Bundles in which the same became of it share one entry.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct DiffKey {
    pub id: Id,
    pub instance: Instance,
    pub status: ObjectStatus,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum ObjectStatus {
    Changed,
    Added,
    Removed,
}

#[derive(Default)]
pub struct ObjectDiff {
    pub fields: InBundles<FieldChange>,
    pub impacts: InBundles<Impact>,
    pub versions: Vec<Versions>,
}

/// An object before and after in one bundle, with Secrets hidden and ignored paths dropped.
#[derive(Clone)]
pub struct Versions {
    pub bundle: String,
    pub old: Option<Node>,
    pub new: Option<Node>,
}

/// Whether a report on it would show any object.
pub fn has_differences(case: &Case) -> bool {
    !differences(case, &[], &DiffOptions::default()).is_empty()
}

/// `findings` are those of the case, and say which of its updates are refused.
fn differences(case: &Case, findings: &[&Finding], options: &DiffOptions) -> Vec<Difference> {
    let nothing = case.new.set.with_objects(Vec::new());
    let old = match &case.old {
        OldSide::Built(old) => &old.set,
        OldSide::None => &nothing,
        OldSide::Failed(_) => return Vec::new(),
    };
    let shown = |set: &ObjectSet| {
        let hides_some = !case.hidden.is_empty();
        hides_some.then(|| set.with_objects(omit(&case.hidden, set.objects().to_vec())))
    };
    let (shown_old, shown_new) = (shown(old), shown(&case.new.set));
    let (old, new) =
        (shown_old.as_ref().unwrap_or(old), shown_new.as_ref().unwrap_or(&case.new.set));

    let comparison =
        CaseComparison { name: &case.name, new, rbac: Rbac::between(old, new), findings, options };
    let differences = parallel::map(&pairing::pair(old, new), |it| comparison.difference(it));
    differences.into_iter().flatten().collect()
}

impl ObjectDiff {
    pub fn bundles(&self) -> Vec<String> {
        self.versions.iter().map(|versions| versions.bundle.clone()).collect()
    }
}

impl Diff {
    pub fn new(reviewed: &[Reviewed], options: &DiffOptions) -> Self {
        let bundles = reviewed.iter().map(|it| it.case.name.clone()).collect();
        let mut report = Self { bundles, full: options.full, ..Self::default() };
        let differences = parallel::map(reviewed, |Reviewed { case, analyses, .. }| {
            differences(case, &Vec::from_iter(analyses.iter().flat_map(|it| &it.findings)), options)
        });
        for (reviewed, differences) in reviewed.iter().zip(differences) {
            report.add(reviewed, differences, &options.filter);
        }
        report
    }

    pub fn is_empty(&self) -> bool {
        self.objects.is_empty()
    }

    /// For a caller that reports the findings itself.
    pub fn without_findings(self) -> Self {
        Self { analyses: Vec::new(), ..self }
    }

    /// Adds the changes of `other` that `known` does not show.
    pub(super) fn add_those_beyond(&mut self, other: &Self, known: &Self) {
        for (key, diff) in &other.objects {
            let known = known.objects.get(key);
            let is_new =
                |field: &&FieldChange| known.is_none_or(|it| !it.fields.contains_key(*field));
            let fields = Vec::from_iter(diff.fields.keys().filter(is_new));
            if known.is_none() || !fields.is_empty() {
                let entry = self.objects.entry(key.clone()).or_default();
                for field in fields {
                    entry.fields.entry(field.clone()).or_default().extend(diff.bundles());
                }
                entry.versions.extend_from_slice(&diff.versions);
            }
        }
    }

    fn add(
        &mut self,
        Reviewed { case, analyses, flips }: &Reviewed,
        differences: Vec<Difference>,
        filter: &Filter,
    ) {
        let mut refused = HashSet::new();
        for difference in differences {
            refused
                .extend(difference.refusals.into_iter().map(|it| (difference.key.id.clone(), it)));
            let entry = self.objects.entry(difference.key).or_default();
            for field in difference.fields {
                note_in(&mut entry.fields, field, &case.name);
            }
            for impact in difference.impacts {
                note_in(&mut entry.impacts, impact, &case.name);
            }
            entry.versions.push(difference.versions);
        }

        // A workload of a ClusterServiceVersion is also picked by that object's name.
        let workloads = analyses.iter().flat_map(|it| &it.workloads);
        let picked: HashSet<&Id> =
            workloads.filter(|it| filter.picks(&it.object)).map(|it| &it.id).collect();
        let is_picked = |id: &Id| filter.picks(id) || picked.contains(id);
        for flip in flips.iter().filter(|flip| is_picked(&flip.workload)) {
            note_in(&mut self.flips, flip.clone(), &case.name);
        }
        let is_shown = |finding: &Finding| {
            let is_about_an_ignored_path = finding.rule == IMMUTABLE_FIELD
                && !refused.contains(&(finding.object.clone(), finding.message.clone()));
            is_picked(&finding.object)
                && !finding.is_existing
                && !is_about_an_ignored_path
                && finding.rule != STALE_FILE.name
        };
        self.analyses.extend(analyses.iter().map(|analysis| Analysis {
            name: case.name.clone(),
            topology: analysis.topology.clone(),
            findings: analysis.findings.iter().filter(|it| is_shown(it)).cloned().collect(),
            ..Analysis::default()
        }));
    }
}
