//! A lint report for a terminal.

use super::digest::{self, Shared};
use super::tables::{self, Rows, Section, Table};
use super::{manual, trace};
use crate::review::{Analysis, Severity};
use crate::support::problem::count;
use crate::support::terminal::{self, BOLD, RED, YELLOW, one_line, paragraph};

const LINES_IN_A_SUMMARY: usize = 130;
const NOTES_IN_A_SUMMARY: usize = 5;

pub fn report(analyses: &[Analysis]) -> String {
    let mut out = verdicts(tables::sections(analyses, Rows::All));
    let (mut notes, is_summary) = (digest::all_notes(analyses), digest::is_summary(analyses));
    let notes_left =
        if is_summary { notes.split_off(notes.len().min(NOTES_IN_A_SUMMARY)).len() } else { 0 };
    for note in &notes {
        out += &paragraph("", &format!("note: {note}"));
    }
    if !notes.is_empty() {
        out.push('\n');
    }
    let findings = digest::causes(analyses);
    let mut causes_left = 0;
    for text in findings.iter().map(finding) {
        if is_summary
            && (causes_left > 0 || out.lines().count() + text.lines().count() > LINES_IN_A_SUMMARY)
        {
            causes_left += 1;
        } else {
            out += &text;
        }
    }
    if causes_left + notes_left > 0 {
        out += &format!(
            "Left out: {} and {}.\n",
            count(causes_left, "further cause"),
            count(notes_left, "note")
        );
    }
    if is_summary && !findings.is_empty() {
        out += "For a namespace or a workload in full, add `--only NAME`; `*` is any text.\n";
    }
    out + &how_to_learn_more(&findings) + &digest::totals(&digest::findings(analyses)) + "\n"
}

pub(super) fn how_to_learn_more(findings: &[Shared]) -> String {
    let first = findings.iter().find(|it| it.finding.waiver.is_none());
    String::from_iter(
        first.map(|it| format!("For an example, run `{}`.\n", manual::command(it.finding.rule))),
    )
}

pub(super) fn verdicts(sections: Vec<Section>) -> String {
    let mut out = String::new();
    for section in sections {
        out += &format!("{BOLD}{}{BOLD:#}\n", paragraph("", &section.title).trim_end());
        out.extend(section.answer.iter().map(|line| paragraph("", line)));
        out += if section.answer.is_empty() { "" } else { "\n" };
        out.extend(section.tables.into_iter().map(|table| draw(table) + "\n"));
    }
    out
}

pub(super) fn draw(Table { heading, rows, closing }: Table) -> String {
    let table =
        if rows.is_empty() { String::new() } else { terminal::table(heading, rows.into_iter()) };
    table + &String::from_iter(closing.into_iter().map(|sentence| paragraph("", &sentence)))
}

/// The findings alone, each followed by an empty line.
pub fn findings(analyses: &[Analysis]) -> String {
    digest::findings(analyses).iter().map(finding).collect()
}

pub(super) fn finding(shared @ Shared { finding, within, help, .. }: &Shared) -> String {
    let style = match (&finding.waiver, finding.severity) {
        (Some(_), _) => BOLD,
        (None, Severity::Error) if !finding.is_existing => RED,
        (None, _) => YELLOW,
    };
    let label = finding.label();
    let heading = paragraph("", &format!("{label}: {}{within}", finding.object));
    let mut out = heading.replacen(&label, &format!("{style}{label}{style:#}"), 1);
    out += &format!("  --> {}\n", one_line(&finding.origin));
    if let Some(reason) = &finding.waiver {
        return out + &paragraph("  ", reason) + "\n";
    }
    for line in shared.lines() {
        out += &paragraph("  ", &line);
    }
    if let Some(run) = &finding.trace {
        out.push('\n');
        out.extend(trace::draw(run).lines().map(|line| format!("    {line}\n")));
        out.push('\n');
    }
    out += &paragraph("  ", &format!("help: {help}"));
    if finding.has_safe_fix() {
        out += "  fix: this change is safe, so `lint --fix` makes it in plain manifests\n";
    }
    out + "\n"
}
