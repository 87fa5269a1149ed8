//! A report as one page that fetches nothing. The template escapes all that it prints.

use anstream::adapter::WinconBytes;
use base64::Engine;
use minijinja::{AutoEscape, Environment};
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use super::digest::{self, Shared};
use super::tables::{self, Rows, Section};
use super::{check, preview, trace};
use crate::model::{Film, Move, NodeUpgrade};
use crate::review::{Analysis, Finding};
use crate::support::problem::{Problem, Problems};
use crate::support::terminal::{GREEN, RED, YELLOW, printable};

const SCRIPT: &str = include_str!("page.js");

struct Page<'a> {
    title: String,
    /// `None` for a command that neither passes nor fails.
    passes: Option<bool>,
    analyses: &'a [Analysis],
    sections: Vec<Section>,
    /// The diff, in a terminal's styles.
    changes: String,
}

pub fn lint(analyses: &[Analysis], passes: bool) -> Result<String, Problems> {
    let title = format!("topochart lint {}", if passes { "passed" } else { "failed" });
    let sections = tables::sections(analyses, Rows::All);
    Page { title, passes: Some(passes), analyses, sections, changes: String::new() }.write()
}

pub fn check(report: &check::CheckReport) -> Result<String, Problems> {
    let (title, analyses) = (format!("topochart check {}", report.answer()), report.analyses);
    let (sections, changes) = (tables::sections(analyses, Rows::All), report.changes_as_text());
    Page { title, passes: Some(report.passes()), analyses, sections, changes }.write()
}

pub fn preview(analyses: &[Analysis]) -> Result<String, Problems> {
    let (title, sections) = ("topochart preview".into(), preview::sections(analyses));
    Page { title, passes: None, analyses, sections, changes: String::new() }.write()
}

impl Page<'_> {
    fn write(self) -> Result<String, Problems> {
        let causes = digest::causes(self.analyses);
        let data = json!({
            "title": self.title,
            "passes": self.passes,
            "totals": self.passes.map(|_| digest::totals(&digest::findings(self.analyses))),
            "sections": self.sections,
            "cluster": self.analyses.iter().find_map(|it| cluster(it, it.node_upgrade.as_ref()?)),
            "causes": Value::from_iter(causes.iter().map(cause)),
            "notes": digest::all_notes(self.analyses),
            "changes": coloured(&self.changes),
            "style": include_str!("page.css"),
            "script": SCRIPT,
            "script_hash": base64::prelude::BASE64_STANDARD.encode(Sha256::digest(SCRIPT)),
        });
        let mut environment = Environment::new();
        environment.set_auto_escape_callback(|_| AutoEscape::Html);
        let page =
            environment.render_str(include_str!("page.html"), minijinja::value::Serde(&data));
        Ok(page.map_err(|error| Problem::new(format!("cannot write the page: {error}")))?)
    }
}

/// The pieces of a styled text, each with the class for its colour.
fn coloured(text: &str) -> Vec<(&'static str, String)> {
    let class = |style: anstyle::Style| {
        let classes = [(GREEN, "added"), (RED, "removed"), (YELLOW, "marked")];
        classes
            .into_iter()
            .find(|(it, _)| it.get_fg_color() == style.get_fg_color())
            .map_or("", |(_, class)| class)
    };
    WinconBytes::new()
        .extract_next(text.as_bytes())
        .map(|(style, piece)| (class(style), piece))
        .collect()
}

/// Every finding that has this cause, each with its own numbers, help and trace.
fn cause(Shared { all, within, .. }: &Shared) -> Value {
    let findings = all.iter().map(|(analysis, finding)| {
        json!({
            "anchor": anchor(finding),
            "label": finding.label(),
            "standing": if finding.waiver.is_some() || finding.is_existing { json!("settled") } else { json!(finding.severity) },
            "object": printable(&finding.object.to_string()),
            "place": format!("{}, in {}", finding.origin, analysis.title()),
            "lines": Vec::from_iter(finding.lines().chain(&finding.waiver).map(|it| printable(it))),
            "help": finding.help,
            "trace": finding.trace.as_ref().map(trace::draw),
        })
    });
    json!({"within": within, "findings": Value::from_iter(findings)})
}

fn anchor(finding: &Finding) -> String {
    format!("{}/{}", finding.rule, finding.object)
}

/// A `Move` of `page.js`.
fn step_move(analysis: &Analysis, moved: &Move) -> Value {
    let name = format!("{}/{}", moved.owner.namespace, moved.pod.name);
    if !moved.is_refused {
        return json!([name, moved.node, null, null]);
    }
    match why_refused(analysis, moved) {
        Some((finding, reason)) => json!([name, moved.node, reason, anchor(finding)]),
        None => json!([name, moved.node, "", null]),
    }
}

/// The finding on the drain that this pod blocks, with the line of it that says why. That is its
/// workload's own finding, or else that of its node, which has a line for each pod.
fn why_refused<'a>(analysis: &'a Analysis, moved: &Move) -> Option<(&'a Finding, &'a str)> {
    let Move { pod, owner, .. } = moved;
    let mut on_drains = analysis.findings.iter().filter(|it| it.rule.starts_with("drain-blocked"));
    let is_its_own = |it: &&Finding| {
        it.object == *pod
            || (&it.object.namespace, &it.object.name) == (&owner.namespace, &owner.name)
    };
    if let Some(own) = on_drains.clone().find(is_its_own) {
        return Some((own, own.details.first().unwrap_or(&own.message)));
    }
    let names = [format!("{pod}"), format!("Pod/{}/{}-", owner.namespace, owner.name)];
    on_drains.find_map(|finding| {
        let line =
            finding.details.iter().find(|it| names.iter().any(|name| it.starts_with(name)))?;
        let (_pod, reason) = line.split_once(": ")?;
        Some((finding, reason))
    })
}

/// The nodes by zone, and for each step only what it changes.
fn cluster(analysis: &Analysis, upgrade: &NodeUpgrade) -> Option<Value> {
    let Film { nodes, frames } = upgrade.film.as_ref()?;
    let blocks = |name: &String| {
        analysis.blocked_nodes.iter().any(|it| it.name == *name)
            || upgrade.blockers.values().any(|it| it.node == *name)
    };
    let mut by_name = Vec::from_iter(nodes.iter().enumerate());
    by_name.sort_by_key(|(_, (name, zone))| (zone, name));
    let zones = by_name.chunk_by(|one, other| one.1.1 == other.1.1).map(|zone| {
        let node = |(index, (name, _)): &(usize, &(String, _))| json!({"index": index, "name": name, "blocks": blocks(name)});
        json!({"name": zone[0].1.1, "nodes": Value::from_iter(zone.iter().map(node))})
    });
    let steps = frames.iter().enumerate().map(|(position, frame)| {
        let before = position.checked_sub(1).map(|it| &frames[it].fullness);
        let changed = frame
            .fullness
            .iter()
            .enumerate()
            .filter(|(node, now)| before.is_none_or(|it| it[*node] != **now));
        let moves = frame.moves.iter().map(|it| step_move(analysis, it));
        json!({"drained": frame.drained, "fullness": Vec::from_iter(changed), "moves": Value::from_iter(moves)})
    });
    Some(json!({
        "zones": Value::from_iter(zones),
        "is_large": nodes.len() > 120,
        "last_step": frames.len().saturating_sub(1),
        "steps": Value::from_iter(steps).to_string(),
    }))
}
