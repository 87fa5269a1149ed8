//! Everything that differs about one object in one bundle.

use super::fields::{self, ObjectVersion};
use super::impact::{self, Impact};
use super::rbac::Rbac;
use super::{DiffKey, DiffOptions, FieldChange, ObjectStatus, Versions};
use crate::kube::pairing::Pairing;
use crate::kube::validity::{drop_assigned_fields, drop_server_fields, stored};
use crate::kube::{Masker, Object, ObjectSet, holds_secret};
use crate::review::Finding;
use crate::yaml::Node;

pub struct Difference {
    pub key: DiffKey,
    pub fields: Vec<FieldChange>,
    pub impacts: Vec<Impact>,
    /// Why the server would refuse the update, without the paths that are ignored.
    pub refusals: Vec<String>,
    pub versions: Versions,
}

/// What the objects of one case are compared with.
pub struct CaseComparison<'a> {
    pub name: &'a str,
    pub new: &'a ObjectSet,
    pub rbac: Rbac<'a>,
    pub findings: &'a [&'a Finding],
    pub options: &'a DiffOptions,
}

impl CaseComparison<'_> {
    /// `None` if the object is the same on both sides, or is not among those to compare.
    pub fn difference(&self, pairing: &Pairing) -> Option<Difference> {
        let Self { rbac, options, .. } = self;
        let id = &pairing.new.or(pairing.old)?.id;
        let is_unchanged = pairing.old.and(pairing.new).is_some() && !pairing.is_changed;
        if is_unchanged || !options.filter.picks(id) {
            return None;
        }
        let without_ignored = |object: &Object| {
            let mut object = object.clone();
            options.filter.drop_ignored(&mut object.node);
            object
        };
        let (mut old, mut new) =
            (pairing.old.map(without_ignored), pairing.new.map(without_ignored));
        if let (Some(old), Some(new)) = (&mut old, &mut new) {
            drop_assigned_fields(old, new);
            drop_assigned_fields(new, old);
        }
        let compared = Pairing { old: old.as_ref(), new: new.as_ref(), ..*pairing };

        // One masker serves both sides, so that a value that stays gets the same number.
        let mut masker = Masker::default();
        let mut shown = |object: &Object| {
            let mut node = object.node.clone();
            drop_server_fields(&mut node);
            if !options.show_secrets {
                masker.mask(&mut node);
            }
            node
        };
        let versions = Versions {
            bundle: self.name.to_owned(),
            old: compared.old.map(&mut shown),
            new: compared.new.map(&mut shown),
        };

        let before = compared.old.zip(versions.old.as_ref());
        let after = compared.new.zip(versions.new.as_ref());
        let (status, fields) = match (before, after) {
            (Some(old), Some(new)) => (ObjectStatus::Changed, changed_fields(old, new)),
            (None, _) => (ObjectStatus::Added, Vec::new()),
            (_, None) => (ObjectStatus::Removed, Vec::new()),
        };
        if status == ObjectStatus::Changed && fields.is_empty() {
            return None;
        }
        let faults = compared.refusals(self.new.checks().kube_version);
        let refusals = Vec::from_iter(faults.iter().map(|fault| fault.problem().message));
        // A refusal that is waived or skipped has no mark.
        let is_error = |refusal: &&String| {
            let mut errors = self.findings.iter().filter(|it| it.is_error());
            errors.any(|it| it.object == *id && it.message == **refusal)
        };
        let errors = Vec::from_iter(refusals.iter().filter(is_error));
        let impacts = match status {
            // Whether it is kept depends on annotations, which may be among the ignored paths.
            ObjectStatus::Removed => impact::of(pairing, &errors, rbac, self.new),
            _ => impact::of(&compared, &errors, rbac, self.new),
        };
        let key = DiffKey { id: id.clone(), instance: pairing.instance, status };
        Some(Difference { key, fields, impacts, refusals, versions })
    }
}

/// Each side is the object, and the form of it that may be shown.
fn changed_fields(
    (old, old_shown): (&Object, &Node),
    (new, new_shown): (&Object, &Node),
) -> Vec<FieldChange> {
    let [old_stored, new_stored] = [old, new].map(|object| {
        let mut node = stored(object);
        // The two were matched, so they are in one namespace however each spells it.
        if let Some(metadata) = node.get_mut("metadata")
            && !object.id.is_cluster_service_version()
        {
            metadata.remove("namespace");
        }
        node
    });
    let mut changes = fields::compare(
        &new.id,
        ObjectVersion::new(old_shown, &old_stored),
        ObjectVersion::new(new_shown, &new_stored),
    );
    // A Secret's keys are not stored where they are shown, so only the whole of it can be judged.
    if holds_secret(&old.node) || holds_secret(&new.node) {
        let is_same = old_stored == new_stored;
        changes.iter_mut().for_each(|change| change.is_respelling = is_same);
    }
    changes
}
