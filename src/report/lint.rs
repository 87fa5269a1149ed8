//! Lint reports as text, JSON, SARIF and GitHub annotations.

use std::fmt::Write;

use indexmap::{IndexMap, IndexSet};
use serde_json::{Value, json};

use crate::analysis::{Analysis, Finding, RULES, Severity, WorkloadReport};
use crate::problem::{count, join};
use crate::simulate::Question;
use crate::terminal::{self, BOLD, RED, YELLOW, printable};
use crate::yaml::to_pretty_json;

pub fn text(reports: &[Analysis]) -> String {
    let mut out = String::new();
    for report in reports {
        let cluster =
            report.cluster.as_deref().unwrap_or("any cluster (`?` needs --topology or --nodes)");
        let _ = writeln!(out, "{BOLD}{} on {cluster}{BOLD:#}", printable(&report.name));
        let heading = ["WORKLOAD"]
            .into_iter()
            .chain(Question::ALL.map(Question::heading))
            .map(String::from)
            .collect();
        let rows =
            report.workloads.iter().map(|WorkloadReport { id, verdicts: assessment, .. }| {
                [id.to_string()]
                    .into_iter()
                    .chain(Question::ALL.map(|it| assessment[it].verdict.word().to_owned()))
                    .collect()
            });
        out += &match report.workloads.len() {
            0 => "It holds no Deployment and no StatefulSet.\n".to_owned(),
            _ => terminal::table(heading, rows),
        };
        notes(std::slice::from_ref(report))
            .iter()
            .for_each(|note| out += &printable(&format!("note: {note}\n")));
        out.push('\n');
    }
    out += &findings(reports);
    let all = distinct(reports);
    let having = |severity| {
        all.iter().filter(|(it, _)| it.severity == severity && it.waiver.is_none()).count()
    };
    let _ = write!(
        out,
        "{}, {}",
        count(having(Severity::Error), "error"),
        count(having(Severity::Warning), "warning")
    );
    match all.iter().filter(|(finding, _)| finding.waiver.is_some()).count() {
        0 => out + "\n",
        waived => out + &format!(", {waived} waived\n"),
    }
}

/// What was not checked, each thing once.
pub fn notes(reports: &[Analysis]) -> IndexSet<String> {
    let workloads = reports.iter().flat_map(|report| &report.workloads);
    workloads
        .flat_map(|WorkloadReport { id, verdicts: assessment, .. }| {
            assessment.notes.iter().map(move |note| format!("{id}: {note}"))
        })
        .collect()
}

/// Each finding once, with the reports that have it.
fn distinct(reports: &[Analysis]) -> Vec<(&Finding, Vec<&str>)> {
    let mut found: IndexMap<_, (&Finding, Vec<&str>)> = IndexMap::new();
    for report in reports {
        for it in &report.findings {
            let key =
                (it.rule, &it.object, &it.message, &it.help, it.origin.to_string(), &it.waiver);
            found.entry(key).or_insert((it, Vec::new())).1.push(&report.name);
        }
    }
    found.into_values().collect()
}

/// The findings alone, each followed by an empty line.
pub fn findings(reports: &[Analysis]) -> String {
    let mut out = String::new();
    for (finding, sources) in distinct(reports) {
        let Finding { rule, object, origin, message, help, .. } = finding;
        let within = if reports.len() > 1 {
            format!(" (in {})", join(sources, ", "))
        } else {
            String::new()
        };
        let (style, label, body) = match (&finding.waiver, finding.severity) {
            (Some(reason), _) => (BOLD, "waived", reason.clone()),
            (None, Severity::Error) => (RED, "error", format!("{message}\nhelp: {help}")),
            (None, Severity::Warning) => (YELLOW, "warning", format!("{message}\nhelp: {help}")),
        };
        let rest = format!("{object}{within}\n--> {origin}\n{body}").replace('\n', "\n  ");
        let _ = write!(out, "{style}{label}[{rule}]{style:#}: {}\n\n", printable(&rest));
    }
    out
}

pub fn json(reports: &[Analysis]) -> String {
    let (mut workloads, mut findings, mut waived) = (Vec::new(), Vec::new(), Vec::new());
    for report in reports {
        for WorkloadReport { id, verdicts: assessment, .. } in &report.workloads {
            let namespace = Some(&id.namespace).filter(|namespace| !namespace.is_empty());
            let mut workload = json!({"kind": id.kind, "namespace": namespace, "name": id.name});
            Question::ALL.into_iter().for_each(|question| {
                workload[question.key()] = json!(assessment[question].verdict)
            });
            (workload["notes"], workload["source"]) = (json!(assessment.notes), json!(report.name));
            workloads.push(workload);
        }
        for it in &report.findings {
            let mut finding = json!({
                "rule": it.rule, "severity": it.severity, "object": it.object.to_string(), "message": it.message,
                "help": it.help, "file": it.origin.place().map(ToString::to_string), "line": it.origin.line(), "source": report.name,
            });
            match &it.waiver {
                Some(reason) => {
                    finding["reason"] = json!(reason);
                    waived.push(finding);
                }
                None => findings.push(finding),
            }
        }
    }
    to_pretty_json(&json!({"workloads": workloads, "findings": findings, "waived": waived}))
}

/// The file and line, unless the finding is in a flag, a pipe or the built-in chart.
fn place(finding: &Finding) -> Option<(String, u32)> {
    let file = finding.origin.path()?;
    Some((file.strip_prefix(".").unwrap_or(file).display().to_string(), finding.origin.line()?))
}

fn in_full(finding: &Finding) -> String {
    let at =
        if place(finding).is_none() { format!(" ({})", finding.origin) } else { String::new() };
    format!("{}{at}: {}\nhelp: {}", finding.object, finding.message, finding.help)
}

pub fn sarif(reports: &[Analysis]) -> String {
    let rules = RULES.iter().map(|rule| {
        json!({"id": rule.name, "shortDescription": {"text": rule.summary}, "defaultConfiguration": {"level": rule.severity}})
    });
    let result = |(finding, _): (&Finding, _)| {
        let mut location =
            json!({"logicalLocations": [{"fullyQualifiedName": finding.object.to_string()}]});
        if let Some((file, line)) = place(finding) {
            location["physicalLocation"] =
                json!({"artifactLocation": {"uri": uri(&file)}, "region": {"startLine": line}});
        }
        let suppressions = finding
            .waiver
            .iter()
            .map(|reason| json!({"kind": "external", "justification": reason}));
        json!({
            "ruleId": finding.rule, "level": finding.severity, "message": {"text": in_full(finding)},
            "locations": [location], "suppressions": Value::from_iter(suppressions),
        })
    };
    let driver = json!({"name": "topochart", "version": env!("CARGO_PKG_VERSION"), "rules": Value::from_iter(rules)});
    let notices = Value::from_iter(
        notes(reports).iter().map(|note| json!({"level": "note", "message": {"text": note}})),
    );
    let invocations = json!([{"executionSuccessful": true, "toolExecutionNotifications": notices}]);
    to_pretty_json(&json!({
        "$schema": "https://json.schemastore.org/sarif-2.1.0.json",
        "version": "2.1.0",
        "runs": [{"tool": {"driver": driver}, "invocations": invocations, "results": Value::from_iter(distinct(reports).into_iter().map(result))}],
    }))
}

fn uri(path: &str) -> String {
    let plain = |byte: u8| byte.is_ascii_alphanumeric() || b"/-_.~".contains(&byte);
    path.bytes()
        .map(|byte| if plain(byte) { char::from(byte).into() } else { format!("%{byte:02X}") })
        .collect()
}

/// Workflow commands. Escaping keeps a name with a line break from becoming a command of its own.
pub fn github(reports: &[Analysis]) -> String {
    let data = |text: &str| printable(text).replace('%', "%25").replace('\n', "%0A");
    let property = |text: &str| data(text).replace(':', "%3A").replace(',', "%2C");
    let annotation = |(finding, _): (&Finding, _)| {
        let level = if finding.severity == Severity::Error { "error" } else { "warning" };
        let at = place(finding)
            .map(|(file, line)| format!("file={},line={line},", property(&file)))
            .unwrap_or_default();
        format!("::{level} {at}title={}::{}\n", finding.rule, data(&in_full(finding)))
    };
    let notices = notes(reports).into_iter().map(|note| format!("::notice::{}\n", data(&note)));
    distinct(reports)
        .into_iter()
        .filter(|(finding, _)| finding.waiver.is_none())
        .map(annotation)
        .chain(notices)
        .collect()
}
