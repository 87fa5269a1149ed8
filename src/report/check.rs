//! The report of `check`: the answer, the findings, and what changes.

use serde_json::json;

use super::digest::{self, Shared};
use super::markup::{append, escaped};
use crate::review::{Analysis, diff};
use crate::source::BaseCommit;
use crate::support::problem::count;
use crate::support::terminal::{GREEN, RED, inert_json, paragraph};
use crate::yaml::to_pretty_json;

/// So that the findings leave room in a comment for what changes.
const MAX_FINDINGS: usize = 36_000;
const STALE: &str = "What generate would change in the stale files";

pub struct CheckReport<'a> {
    pub analyses: &'a [Analysis],
    pub base: Option<&'a BaseCommit>,
    /// What changes from the old side, if there is one.
    pub changes: Option<diff::Diff>,
    /// In a sweep, what changes only under some switch.
    pub revealed: Option<diff::Diff>,
    /// What `generate` would change in the stale files.
    pub stale_changes: Option<diff::Diff>,
    pub is_strict: bool,
}

impl CheckReport<'_> {
    pub fn passes(&self) -> bool {
        !self.analyses.iter().flat_map(|it| &it.findings).any(|it| it.fails(self.is_strict))
    }

    pub(super) fn answer(&self) -> &'static str {
        if self.passes() { "passed" } else { "failed" }
    }

    /// Says which commit the change is judged against.
    fn base_line(&self) -> Option<String> {
        let base = self.base?;
        let (id, revision) = (base.short_id(), &base.revision);
        Some(if base.is_merge_base {
            format!("The base is {id}, the merge base of {revision} and HEAD.")
        } else {
            format!("The base is {id}, which is {revision}.")
        })
    }

    /// The base, and both diffs.
    pub(super) fn changes_as_text(&self) -> String {
        let mut out = String::from_iter(self.base_line().map(|line| paragraph("", &line)));
        out.extend(
            self.changes
                .iter()
                .filter(|it| !it.is_empty() || self.revealed.is_none())
                .map(|changes| changes.to_text() + "\n"),
        );
        out.extend(
            self.revealed.iter().map(|it| format!("Only under a switch:\n{}\n", it.to_text())),
        );
        out.extend(self.stale_changes.iter().map(|it| format!("{STALE}:\n{}\n", it.to_text())));
        out
    }

    /// A terminal shows the end, so the answer comes last.
    pub fn to_text(&self) -> String {
        let changes = self.changes_as_text();
        let style = if self.passes() { GREEN } else { RED };
        let (body, totals) =
            (super::text::body(self.analyses), digest::totals(&digest::findings(self.analyses)));
        format!("{changes}{body}{style}check {}{style:#}: {totals}\n", self.answer())
    }

    pub fn to_markdown(&self) -> String {
        let mut findings = digest::findings(self.analyses);
        findings.sort_by_key(|it| (!it.finding.fails(self.is_strict), it.finding.severity));
        let mut out =
            format!("### topochart check {}\n\n{}.", self.answer(), digest::totals(&findings));
        out.extend(self.base_line().map(|line| format!(" {}", escaped(&line))));
        out += if self.is_strict {
            " With `--strict`, all that is not waived fails.\n\n"
        } else {
            "\n\n"
        };

        let needs_a_look = |Shared { finding, .. }: &&Shared| {
            finding.fails(self.is_strict) || (finding.waiver.is_none() && !finding.is_existing)
        };
        let (open, settled): (Vec<_>, Vec<_>) = findings.iter().partition(needs_a_look);
        let mut left =
            append(&mut out, open.into_iter().map(super::markdown::finding), MAX_FINDINGS);
        let notes = digest::all_notes(self.analyses);
        if !settled.is_empty() || !notes.is_empty() {
            let title = format!(
                "{} that the base had or that a waiver accepts, and {}",
                count(settled.len(), "finding"),
                count(notes.len(), "note")
            );
            let title = if settled.is_empty() { count(notes.len(), "note") } else { title };
            out += &format!("<details><summary>{title}</summary>\n\n");
            let notes = notes.iter().map(|note| format!("Note: {}\n\n", escaped(note)));
            let items = settled.into_iter().map(super::markdown::finding).chain(notes);
            left += append(&mut out, items, MAX_FINDINGS);
            out += "</details>\n\n";
        }
        if left > 0 {
            let items = count(left, "item");
            out += &format!(
                "Left out to fit in a comment: {items}. Run `topochart check` to see everything.\n\n"
            );
        }
        if let Some(changes) = &self.changes {
            changes.append_markdown("Manifest changes", &mut out);
        }
        if let Some(changes) = &self.revealed {
            changes.append_markdown("Only under a switch", &mut out);
        }
        if let Some(changes) = &self.stale_changes {
            changes.append_markdown(STALE, &mut out);
        }
        out
    }

    pub fn to_json(&self) -> String {
        let mut report = super::json::lists(self.analyses);
        report["passed"] = json!(self.passes());
        report["base"] = json!(self.base.map(|base| &base.id));
        let stale = self.stale_changes.as_ref().map(diff::Diff::as_json);
        report["changes"] = json!(self.changes.as_ref().map(diff::Diff::as_json).or(stale.clone()));
        report["revealed"] = json!(self.revealed.as_ref().map(diff::Diff::as_json));
        report["stale"] = json!(stale);
        inert_json(&to_pretty_json(&report))
    }
}
