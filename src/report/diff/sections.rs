//! The body of the text and Markdown formats: a section for each object, and one for each change
//! that many objects share.

use indexmap::IndexMap;

use super::lines::{Line, lines_of_change, lines_of_object};
use crate::kube::pairing::Instance;
use crate::review::diff::{
    Diff, DiffKey, Effect, FieldChange, InBundles, ObjectDiff, ObjectStatus, ValueChange, note_in,
};
use crate::support::problem::count;

/// From this many objects on, a change that they share is shown once, and not under each.
const MANY_OBJECTS: usize = 3;

pub struct DiffSection {
    pub status: ObjectStatus,
    /// The names of its objects, of which there is mostly one.
    pub objects: Vec<String>,
    /// Names the bundles, if more than one was compared.
    pub within: String,
    pub marks: Vec<Mark>,
    pub lines: Vec<Line>,
    rank: Rank,
}

/// The order in which a reviewer wants to read the objects.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Rank {
    Workload,
    SeveralObjects,
    Other,
    Crd,
}

pub struct Mark {
    pub effect: Effect,
    pub detail: String,
}

/// One change, in the same bundles of whichever objects have it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct SharedChange<'a> {
    field: &'a FieldChange,
    bundles: &'a [String],
}

impl Diff {
    pub(super) fn sections(&self) -> Vec<DiffSection> {
        let mut shared: IndexMap<SharedChange, Vec<&DiffKey>> = IndexMap::new();
        for (key, entry) in &self.objects {
            for (field, bundles) in entry.fields.iter().filter(|(it, _)| !self.is_prose(key, it)) {
                shared.entry(SharedChange { field, bundles }).or_default().push(key);
            }
        }
        shared.retain(|_, keys| keys.len() >= MANY_OBJECTS);

        // Changes that the very same objects share stand together.
        let mut groups: IndexMap<&[&DiffKey], Vec<Line>> = IndexMap::new();
        for (change, keys) in &shared {
            let lines = lines_of_change(change.field, &self.within(change.bundles));
            append(groups.entry(keys).or_default(), lines);
        }
        let mut sections = Vec::new();
        for (keys, lines) in groups {
            let objects = keys.iter().map(|key| key.name()).collect();
            let (within, marks) = (String::new(), Vec::new());
            sections.push(DiffSection {
                status: ObjectStatus::Changed,
                objects,
                within,
                marks,
                lines,
                rank: if keys.iter().all(|it| it.id.is_crd()) {
                    Rank::Crd
                } else {
                    Rank::SeveralObjects
                },
            });
        }

        for (key, entry) in &self.objects {
            let mut lines = self.whole_object(key.status, entry);
            let (prose, fields): (Vec<_>, Vec<_>) =
                entry.fields.iter().partition(|(it, _)| self.is_prose(key, it));
            if !prose.is_empty() {
                lines.push(Line::heading(&format!(
                    "{} reworded",
                    count(prose.len(), "description")
                )));
            }
            for (field, bundles) in fields {
                if !shared.contains_key(&SharedChange { field, bundles }) {
                    append(&mut lines, lines_of_change(field, &self.within_entry(bundles, entry)));
                }
            }
            let marks = self.marks(entry);
            if key.status != ObjectStatus::Changed || !lines.is_empty() || !marks.is_empty() {
                let (objects, within) = (vec![key.name()], self.within(&entry.bundles()));
                sections.push(DiffSection {
                    status: key.status,
                    objects,
                    within,
                    marks,
                    lines,
                    rank: key.rank(),
                });
            }
        }
        sections.sort_by_key(|it| it.rank);
        sections
    }

    /// A CRD's descriptions are most of its text, and change nothing on a cluster.
    fn is_prose(&self, key: &DiffKey, field: &FieldChange) -> bool {
        let (ValueChange::Added(text)
        | ValueChange::Removed(text)
        | ValueChange::Changed { new: text, .. }) = &field.change
        else {
            return false;
        };
        !self.full
            && key.id.is_crd()
            && field.path.ends_with(".description")
            && !field.path.contains(".default.")
            && text.as_str().is_some()
    }

    /// Names the bundles, unless they are all of those that the object's heading names.
    fn within_entry(&self, bundles: &[String], entry: &ObjectDiff) -> String {
        if bundles.len() == entry.versions.len() { String::new() } else { self.within(bundles) }
    }

    /// An update that is refused is left out: it stands among the findings, with its advice.
    fn marks(&self, entry: &ObjectDiff) -> Vec<Mark> {
        let impacts = entry.impacts.iter().filter(|(it, _)| it.effect != Effect::ImmutableField);
        impacts
            .map(|(impact, bundles)| Mark {
                effect: impact.effect,
                detail: impact.detail.clone() + &self.within_entry(bundles, entry),
            })
            .collect()
    }

    /// Under `--full`, each form that an added or removed object has.
    fn whole_object(&self, status: ObjectStatus, entry: &ObjectDiff) -> Vec<Line> {
        let mut lines = Vec::new();
        if status == ObjectStatus::Changed || !self.full {
            return lines;
        }
        let mut forms = InBundles::new();
        for versions in &entry.versions {
            if let Some(node) = versions.old.as_ref().or(versions.new.as_ref()) {
                note_in(&mut forms, node, &versions.bundle);
            }
        }
        for (node, bundles) in &forms {
            if forms.len() > 1 {
                lines.push(Line::heading(&format!("in {}:", bundles.join(", "))));
            }
            lines.extend(lines_of_object(
                if status == ObjectStatus::Added { '+' } else { '-' },
                node,
            ));
        }
        lines
    }
}

/// The changes to the items of one list stand under one heading.
fn append(lines: &mut Vec<Line>, more: Vec<Line>) {
    let last = lines.iter().rfind(|it| matches!(it, Line::Heading(_) | Line::Inline { .. }));
    let is_repeated = matches!((last, more.first()), (Some(Line::Heading(one)), Some(Line::Heading(other))) if one == other);
    lines.extend(more.into_iter().skip(is_repeated.into()));
}

impl DiffKey {
    fn rank(&self) -> Rank {
        let workloads = [
            "Deployment",
            "StatefulSet",
            "DaemonSet",
            "ClusterServiceVersion",
            "Job",
            "CronJob",
            "Pod",
        ];
        match &*self.id.kind {
            "CustomResourceDefinition" => Rank::Crd,
            kind if workloads.contains(&kind) => Rank::Workload,
            _ => Rank::Other,
        }
    }

    pub(super) fn name(&self) -> String {
        let note = if matches!(self.instance, Instance::Hook(_)) { " (hook)" } else { "" };
        format!("{}{note}", self.id)
    }
}
