//! Findings as SARIF and as GitHub annotations. Neither has a place for a waived finding.

use serde_json::{Value, json};

use super::digest::{self, Shared};
use super::manual;
use crate::review::{Analysis, Finding, RULES, Severity};
use crate::support::problem::join;
use crate::support::terminal::{inert_json, one_line, printable};
use crate::yaml::to_pretty_json;

struct Location {
    file: String,
    line: u32,
}

/// The file to annotate. For Helm's output on a pipe that is the template, whose lines are not
/// those of the output.
fn location(finding: &Finding) -> Option<Location> {
    let origin = &finding.origin;
    let Some(file) = origin.path() else {
        return Some(Location { file: finding.template.clone()?, line: 1 });
    };
    // Code scanning knows only the files that git tracks, and git tracks no file behind a link.
    let here = std::env::current_dir().and_then(std::fs::canonicalize).unwrap_or_default();
    let real =
        file.canonicalize().ok().and_then(|it| Some(it.strip_prefix(&here).ok()?.to_owned()));
    let file =
        real.as_deref().unwrap_or(file.strip_prefix(".").unwrap_or(file)).display().to_string();
    Some(Location { file, line: origin.line().unwrap_or(1) })
}

fn open_findings(analyses: &[Analysis]) -> impl Iterator<Item = Shared<'_>> {
    digest::findings(analyses).into_iter().filter(|shared| shared.finding.waiver.is_none())
}

/// An error that the base had too is not this change's doing.
fn level(finding: &Finding) -> Severity {
    if finding.is_existing { Severity::Warning } else { finding.severity }
}

fn in_full(shared @ Shared { finding, within, help, .. }: &Shared) -> String {
    let at = match (finding.origin.path(), &finding.template) {
        (None, _) => format!(" ({})", finding.origin),
        (Some(_), Some(template)) => format!(" (from {template})"),
        (Some(_), None) => String::new(),
    };
    let lines = join(shared.lines().iter().map(one_line), "\n");
    let (subject, help) = (one_line(format!("{}{within}{at}", finding.object)), one_line(help));
    let standing = if finding.is_existing { "existing: " } else { "" };
    format!("{standing}{subject}: {lines}\nhelp: {help}\nsee: {}", manual::command(finding.rule))
}

pub fn sarif(analyses: &[Analysis]) -> String {
    let rules = RULES.iter().map(|rule| {
        let section = manual::without_links(manual::section(rule.name).unwrap_or(rule.summary));
        json!({
            "id": rule.name,
            "shortDescription": {"text": rule.summary},
            "fullDescription": {"text": manual::description(&section).unwrap_or(rule.summary.into())},
            "help": {"text": section, "markdown": section},
            "defaultConfiguration": {"level": rule.severity},
        })
    });
    let driver = json!({"name": "topochart", "version": env!("CARGO_PKG_VERSION"), "rules": Value::from_iter(rules)});
    let notes = digest::all_notes(analyses)
        .into_iter()
        .map(|note| json!({"level": "note", "message": {"text": note}}));
    let invocation =
        json!({"executionSuccessful": true, "toolExecutionNotifications": Value::from_iter(notes)});
    let results = Value::from_iter(open_findings(analyses).map(|shared| result(&shared)));
    inert_json(&to_pretty_json(&json!({
        "$schema": "https://json.schemastore.org/sarif-2.1.0.json",
        "version": "2.1.0",
        "runs": [{"tool": {"driver": driver}, "invocations": [invocation], "results": results}],
    })))
}

fn result(shared: &Shared) -> Value {
    let finding = shared.finding;
    // GitHub refuses the whole file if one result has no physical location.
    let Location { file, line } = location(finding).unwrap_or_else(|| {
        // A file at a revision is written `main:web.yaml`, and its lines are not today's.
        let place = finding.origin.place().map(ToString::to_string).unwrap_or_default();
        match place.rsplit_once(':') {
            None if !place.is_empty() && !finding.origin.is_flag() => {
                Location { file: place, line: finding.origin.line().unwrap_or(1) }
            }
            Some((_, file)) if !file.is_empty() && !finding.origin.is_flag() => {
                Location { file: file.into(), line: 1 }
            }
            _ => Location { file: "topochart".into(), line: 1 },
        }
    });
    json!({
        "ruleId": finding.rule,
        "level": level(finding),
        "message": {"text": in_full(shared)},
        "locations": [{
            "physicalLocation": {"artifactLocation": {"uri": uri(&file)}, "region": {"startLine": line}},
            "logicalLocations": [{"fullyQualifiedName": finding.object.to_string()}],
        }],
    })
}

fn uri(path: &str) -> String {
    let is_plain = |byte: u8| byte.is_ascii_alphanumeric() || b"/-_.~".contains(&byte);
    path.bytes()
        .map(|byte| if is_plain(byte) { char::from(byte).into() } else { format!("%{byte:02X}") })
        .collect()
}

/// Workflow commands. Escaping keeps a name with a line break from becoming a command of its own.
pub fn github(analyses: &[Analysis]) -> String {
    let data = |text: &str| printable(text).replace('%', "%25").replace('\n', "%0A");
    let property = |text: &str| data(text).replace(':', "%3A").replace(',', "%2C");
    let mut out = String::new();
    for shared in open_findings(analyses) {
        let finding = shared.finding;
        let level = level(finding);
        let at =
            location(finding).map(|it| format!("file={},line={},", property(&it.file), it.line));
        let at = at.unwrap_or_default();
        out += &format!("::{level} {at}title={}::{}\n", finding.rule, data(&in_full(&shared)));
    }
    for note in digest::notes(analyses) {
        out += &format!("::notice::{}\n", data(&note));
    }
    out
}
