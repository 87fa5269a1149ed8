//! The report for programs.

use serde_json::{Value, json};

use super::fields::{Change, FieldChange};
use super::{Entry, Report, SharedFinding, Status, Subject};
use crate::kube::pairing::Instance;
use crate::support::terminal::inert_json;
use crate::yaml::to_pretty_json;

impl Report {
    pub fn to_json(&self) -> String {
        inert_json(&to_pretty_json(&self.as_json()))
    }

    pub fn as_json(&self) -> Value {
        let objects = self.objects.iter().map(|(subject, entry)| self.object(subject, entry));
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
        let (waived, open): (Vec<_>, Vec<_>) =
            self.findings.values().partition(|shared| shared.finding.waiver.is_some());
        json!({
            "summary": {
                "changed": self.count(Status::Changed),
                "added": self.count(Status::Added),
                "removed": self.count(Status::Removed),
            },
            "objects": Value::from_iter(objects),
            "verdicts": Value::from_iter(verdicts),
            "findings": Value::from_iter(open.into_iter().map(finding)),
            "waived": Value::from_iter(waived.into_iter().map(finding)),
        })
    }

    fn object(&self, subject: &Subject, entry: &Entry) -> Value {
        let id = &subject.id;
        let impacts = entry.impacts.iter().map(|(impact, bundles)| {
            json!({"effect": impact.effect, "detail": impact.detail, "bundles": bundles})
        });
        let changes = entry.fields.iter().map(|(field, bundles)| change(field, bundles));
        let mut object = json!({
            "group": id.group,
            "kind": id.kind,
            "namespace": Some(&id.namespace).filter(|namespace| !namespace.is_empty()),
            "name": id.name,
            "hook": matches!(subject.instance, Instance::Hook(_)),
            "status": subject.status,
            "bundles": entry.bundles(),
            "impacts": Value::from_iter(impacts),
            "changes": Value::from_iter(changes),
        });
        if self.full && subject.status != Status::Changed {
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
        Change::Added(new) => json!({"path": path, "change": "added", "new": new}),
        Change::Removed(old) => json!({"path": path, "change": "removed", "old": old}),
        Change::Changed { old, new } => {
            json!({"path": path, "change": "changed", "old": old, "new": new})
        }
        Change::Reordered { old, new } => {
            json!({"path": path, "change": "reordered", "old": old, "new": new})
        }
    };
    change["respelling"] = json!(field.is_respelling);
    change["bundles"] = json!(bundles);
    change
}

fn finding(SharedFinding { finding, bundles }: &SharedFinding) -> Value {
    let mut value = crate::report::json::finding(finding);
    value["bundles"] = json!(bundles);
    value
}
