//! The report for programs.

use indexmap::IndexSet;
use serde_json::{Value, json};

use crate::kube::pairing::Instance;
use crate::report::digest::{self, Shared};
use crate::review::diff::{Diff, DiffKey, FieldChange, ObjectDiff, ObjectStatus, ValueChange};
use crate::support::terminal::inert_json;
use crate::yaml::to_pretty_json;

impl Diff {
    pub fn to_json(&self) -> String {
        inert_json(&to_pretty_json(&self.as_json()))
    }

    pub fn as_json(&self) -> Value {
        let objects = self.objects.iter().map(|(key, entry)| self.object(key, entry));
        let verdicts = self.flips.iter().map(|(flip, bundles)| {
            json!({
                "object": flip.workload.to_string(),
                "verdict": flip.question.key(),
                "old": flip.old,
                "new": flip.new,
                "upgrade": flip.upgrade,
                "topologies": flip.topologies,
                "bundles": bundles,
            })
        });
        let findings = digest::findings(&self.analyses);
        let (waived, open): (Vec<_>, Vec<_>) =
            findings.iter().partition(|shared| shared.finding.waiver.is_some());
        json!({
            "summary": {
                "changed": self.count(ObjectStatus::Changed),
                "added": self.count(ObjectStatus::Added),
                "removed": self.count(ObjectStatus::Removed),
            },
            "objects": Value::from_iter(objects),
            "verdicts": Value::from_iter(verdicts),
            "findings": Value::from_iter(open.into_iter().map(finding)),
            "waived": Value::from_iter(waived.into_iter().map(finding)),
        })
    }

    fn object(&self, key: &DiffKey, entry: &ObjectDiff) -> Value {
        let id = &key.id;
        let impacts = entry.impacts.iter().map(|(impact, bundles)| {
            json!({"effect": impact.effect, "detail": impact.detail, "bundles": bundles})
        });
        let changes = entry.fields.iter().map(|(field, bundles)| change(field, bundles));
        let mut object = json!({
            "group": id.group,
            "kind": id.kind,
            "namespace": Some(&id.namespace).filter(|namespace| !namespace.is_empty()),
            "name": id.name,
            "hook": matches!(key.instance, Instance::Hook(_)),
            "status": key.status,
            "bundles": entry.bundles(),
            "impacts": Value::from_iter(impacts),
            "changes": Value::from_iter(changes),
        });
        if self.full && key.status != ObjectStatus::Changed {
            let versions = entry.versions.iter().map(|versions| {
                json!({"bundle": versions.bundle, "object": versions.old.as_ref().or(versions.new.as_ref())})
            });
            object["versions"] = Value::from_iter(versions);
        }
        object
    }
}

fn change(field: &FieldChange, bundles: &[String]) -> Value {
    let path = &field.path;
    let mut change = match &field.change {
        ValueChange::Added(new) => json!({"path": path, "change": "added", "new": new}),
        ValueChange::Removed(old) => json!({"path": path, "change": "removed", "old": old}),
        ValueChange::Changed { old, new } => {
            json!({"path": path, "change": "changed", "old": old, "new": new})
        }
        ValueChange::Reordered { old, new } => {
            json!({"path": path, "change": "reordered", "old": old, "new": new})
        }
    };
    change["respelling"] = json!(field.is_respelling);
    change["bundles"] = json!(bundles);
    change
}

fn finding(Shared { finding, all, help, .. }: &Shared) -> Value {
    let mut value = crate::report::json::finding(finding);
    value["help"] = json!(help);
    value["bundles"] = json!(IndexSet::<_>::from_iter(all.iter().map(|(it, _)| &it.name)));
    value["topologies"] =
        json!(IndexSet::<_>::from_iter(all.iter().flat_map(|(it, _)| &it.topology)));
    value
}
