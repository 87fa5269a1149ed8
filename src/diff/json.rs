//! The report for programs.

use serde_json::{Value, json};

use super::{Change, Effect, FieldChange, Report, Status};
use crate::yaml::to_pretty_json;

impl Report {
    pub fn to_json(&self) -> String {
        let (mut objects, mut findings) = (Vec::new(), Vec::new());
        for ((id, status), entry) in &self.objects {
            let impacts = entry.impacts.iter().map(|(it, bundles)| json!({"effect": it.effect, "detail": it.detail, "bundles": bundles}));
            let mut object = json!({
                "group": id.group, "kind": id.kind, "namespace": Some(&id.namespace).filter(|it| !it.is_empty()), "name": id.name,
                "status": status, "bundles": entry.bundles(), "impacts": Value::from_iter(impacts),
                "changes": Value::from_iter(entry.fields.iter().map(|((change, _), bundles)| field(change, bundles))),
            });
            if self.full && *status != Status::Changed {
                let versions = entry.versions.iter().map(|(bundle, [old, new])| json!({"bundle": bundle, "object": old.as_ref().or(new.as_ref())}));
                object["versions"] = Value::from_iter(versions);
            }
            objects.push(object);
            let origin = entry
                .versions
                .iter()
                .find_map(|(_, [_, new])| new.as_ref())
                .map(|node| node.origin.clone())
                .unwrap_or_default();
            for impact in
                entry.impacts.keys().filter(|impact| impact.effect == Effect::ImmutableField)
            {
                let (message, help) =
                    impact.detail.split_once("; ").unwrap_or((&impact.detail, ""));
                findings.push(json!({
                    "rule": impact.effect, "severity": "error", "object": id.to_string(), "message": message, "help": help,
                    "file": origin.place().map(ToString::to_string), "line": origin.line(),
                }));
            }
        }
        let verdicts = self.flips.iter().map(|(it, bundles)| {
            json!({"object": it.workload.to_string(), "verdict": it.question.key(), "old": it.old, "new": it.new, "bundles": bundles})
        });
        let summary = json!({"changed": self.count(Status::Changed), "added": self.count(Status::Added), "removed": self.count(Status::Removed)});
        to_pretty_json(
            &json!({"summary": summary, "objects": objects, "verdicts": Value::from_iter(verdicts), "findings": findings}),
        )
    }
}

fn field(FieldChange { path, change }: &FieldChange, bundles: &[String]) -> Value {
    match change {
        Change::Added(new) => {
            json!({"path": path, "change": "added", "new": new, "bundles": bundles})
        }
        Change::Removed(old) => {
            json!({"path": path, "change": "removed", "old": old, "bundles": bundles})
        }
        Change::Changed(old, new) => {
            json!({"path": path, "change": "changed", "old": old, "new": new, "bundles": bundles})
        }
        Change::Reordered(old, new) => {
            json!({"path": path, "change": "reordered", "old": old, "new": new, "bundles": bundles})
        }
    }
}
