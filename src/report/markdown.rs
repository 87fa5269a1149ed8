//! A lint report as a pull request comment.

use super::digest::{self, Shared};
use super::markup::{self, MAX_COMMENT, append, code, escaped, folded_code, prose};
use super::tables::{self, Rows, Section, Table};
use super::{manual, trace};
use crate::review::Analysis;
use crate::support::problem::count;

/// So that the verdicts of a large cluster cannot crowd out the findings.
const MAX_TABLES: usize = 24_000;

pub fn report(analyses: &[Analysis]) -> String {
    let findings = digest::findings(analyses);
    let mut out = format!("### Drains and rollouts\n\n{}.\n\n", digest::totals(&findings));
    let lines = verdicts(tables::sections(analyses, Rows::All));
    let lines_left = append(&mut out, lines.into_iter(), MAX_TABLES);
    out += if out.ends_with("\n\n") { "" } else { "\n" };
    let notes = digest::all_notes(analyses);
    let items_left = append(
        &mut out,
        digest::causes(analyses).iter().map(finding).chain(notes.iter().map(note)),
        MAX_COMMENT,
    );
    if lines_left + items_left > 0 {
        let (lines, items) = (count(lines_left, "table row"), count(items_left, "item"));
        out += &format!(
            "Left out to fit in a comment: {lines} and {items}. Run `topochart lint` to see everything.\n"
        );
    }
    out
}

pub(super) fn verdicts(sections: Vec<Section>) -> Vec<String> {
    let mut lines = Vec::new();
    for section in sections {
        lines.push(format!("**{}**\n\n", escaped(&section.title)));
        lines.extend(section.answer.iter().map(|line| prose(line) + "\n\n"));
        lines.extend(section.tables.into_iter().flat_map(table));
    }
    lines
}

pub(super) fn note(note: impl AsRef<str>) -> String {
    format!("Note: {}\n\n", prose(note.as_ref()))
}

fn table(Table { heading, rows, closing }: Table) -> Vec<String> {
    let mut lines = Vec::new();
    if !rows.is_empty() {
        lines = markup::table(&heading, &rows);
        lines.push("\n".into());
    }
    lines.extend(closing.into_iter().map(|sentence| prose(&sentence) + "\n\n"));
    lines
}

pub(super) fn finding(shared @ Shared { finding, within, help, .. }: &Shared) -> String {
    let (label, object) = (escaped(&finding.label()), code(&finding.object.to_string()));
    let mut out = format!(
        "**{label}** {object}{} at {}\n\n",
        escaped(within),
        code(&finding.origin.to_string())
    );
    if let Some(reason) = &finding.waiver {
        return out + &format!("Reason: {}\n\n", prose(reason));
    }
    for line in shared.lines() {
        out += &format!("- {}\n", prose(&line));
    }
    out +=
        &format!("- **Help:** {} (see {})\n\n", prose(help), code(&manual::command(finding.rule)));
    if let Some(run) = &finding.trace {
        out += &folded_code("The run that fails", "text", &trace::draw(run));
    }
    out
}
