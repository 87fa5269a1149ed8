//! A report as one page that fetches nothing. The template escapes all that it prints.

use anstream::adapter::strip_str;
use base64::Engine;
use minijinja::{AutoEscape, Environment};
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use super::digest::{self, Shared};
use super::tables::{self, Section, Table};
use super::{check, preview, trace};
use crate::model::{Film, NodeUpgrade};
use crate::review::Analysis;
use crate::support::problem::{Problem, Problems};
use crate::support::terminal::printable;

const SCRIPT: &str = include_str!("film.js");

pub fn lint(analyses: &[Analysis]) -> Result<String, Problems> {
    page("topochart lint", analyses, tables::sections(analyses), "")
}

pub fn check(report: &check::CheckReport) -> Result<String, Problems> {
    let changes = strip_str(&report.changes_as_text()).to_string();
    let title = format!("topochart check {}", report.answer());
    page(&title, report.analyses, tables::sections(report.analyses), changes.trim_end())
}

pub fn preview(analyses: &[Analysis]) -> Result<String, Problems> {
    let (heading, rows) = preview::table(analyses);
    let tables = vec![Table { heading, rows, closing: vec![preview::legend(analyses)] }];
    let section = Section { title: "On each topology".into(), answer: Vec::new(), tables };
    page("topochart preview", analyses, vec![section], "")
}

fn page(
    title: &str,
    analyses: &[Analysis],
    sections: Vec<Section>,
    changes: &str,
) -> Result<String, Problems> {
    let all = digest::findings(analyses);
    let data = json!({
        "title": title,
        "totals": (!all.is_empty()).then(|| digest::totals(&all)),
        "sections": sections,
        "cluster": analyses.iter().find_map(|it| cluster(it, it.node_upgrade.as_ref()?)),
        "findings": Value::from_iter(digest::causes(analyses).iter().map(finding)),
        "notes": digest::all_notes(analyses),
        "changes": Vec::from_iter(changes.lines()),
        "style": include_str!("page.css"),
        "script": SCRIPT,
        "script_hash": base64::prelude::BASE64_STANDARD.encode(Sha256::digest(SCRIPT)),
    });
    let mut environment = Environment::new();
    environment.set_auto_escape_callback(|_| AutoEscape::Html);
    let page = environment.render_str(include_str!("page.html"), minijinja::value::Serde(&data));
    Ok(page.map_err(|error| Problem::new(format!("cannot write the page: {error}")))?)
}

fn finding(shared: &Shared) -> Value {
    let Shared { finding, within, others } = shared;
    json!({
        "label": finding.label(),
        "standing": if finding.waiver.is_some() { json!("waived") } else { json!(finding.severity) },
        "object": printable(&format!("{}{within}", finding.object)),
        "origin": finding.origin.to_string(),
        "lines": Vec::from_iter(finding.lines().chain(&finding.waiver).map(|it| printable(it))),
        "others": Vec::from_iter(others.iter().map(ToString::to_string)),
        "help": finding.help,
        "trace": finding.trace.as_ref().map(trace::draw),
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
        json!({"drained": frame.drained, "fullness": Vec::from_iter(changed), "moves": frame.moves})
    });
    Some(json!({
        "zones": Value::from_iter(zones),
        "is_large": nodes.len() > 120,
        "last_step": frames.len().saturating_sub(1),
        "steps": Value::from_iter(steps).to_string(),
    }))
}
