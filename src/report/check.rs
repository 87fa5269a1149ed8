//! The report of `check`: the answer, then what is new, then what changes.

use std::collections::HashSet;

use indexmap::{IndexMap, IndexSet};
use serde_json::json;

use super::digest::{self, Shared};
use super::markup::{append, escaped, prose};
use super::tables::{self, Rows, Section};
use super::{markdown, text};
use crate::review::{Analysis, diff};
use crate::source::BaseCommit;
use crate::support::problem::{count, few, join};
use crate::support::terminal::{GREEN, RED, inert_json, paragraph};
use crate::yaml::to_pretty_json;

/// So that the findings leave room in a comment for what changes.
const MAX_FINDINGS: usize = 36_000;
/// After more lines than this, the answer has scrolled out of a terminal's view.
const SCREEN: usize = 24;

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

/// What a reader of this change needs to know.
struct News<'a> {
    /// Those that are new, or that fail the run.
    findings: Vec<Shared<'a>>,
    /// The bad verdicts of the workloads that those are about.
    verdicts: Vec<Section>,
    notes: Vec<String>,
    /// One line on the findings that the base had too.
    existing: Option<String>,
}

impl CheckReport<'_> {
    pub fn passes(&self) -> bool {
        !self.analyses.iter().flat_map(|it| &it.findings).any(|it| it.fails(self.is_strict))
    }

    pub(super) fn answer(&self) -> &'static str {
        if self.passes() { "passed" } else { "failed" }
    }

    fn totals(&self) -> String {
        let totals = digest::totals(&digest::findings(self.analyses));
        let has_no_error =
            !self.analyses.iter().flat_map(|it| &it.findings).any(|it| it.fails(false));
        if has_no_error && !self.passes() {
            totals + ", which `--strict` does not accept"
        } else {
            totals
        }
    }

    fn news(&self) -> News<'_> {
        let open =
            digest::causes(self.analyses).into_iter().filter(|it| it.finding.waiver.is_none());
        let (findings, existing): (Vec<_>, Vec<_>) =
            open.partition(|it| !it.finding.is_existing || it.finding.fails(self.is_strict));
        let mut by_label: IndexMap<_, IndexSet<_>> = IndexMap::new();
        for Shared { finding, .. } in &existing {
            let switch = finding.switch.as_ref().map_or(String::new(), |it| format!(" with {it}"));
            by_label.entry(finding.label() + &switch).or_default().insert(&finding.object);
        }
        let named = by_label
            .into_iter()
            .map(|(label, ids)| format!("{label}: {}", few(&Vec::from_iter(ids), ", ")));
        let existing = Some(join(named, "; ")).filter(|it| !it.is_empty());

        // A table shows no switch, so it would deny what only a switch brings.
        let unswitched =
            findings.iter().flat_map(|it| &it.all).filter(|(_, it)| it.switch.is_none());
        let objects = HashSet::from_iter(unswitched.map(|(_, it)| &it.object));
        let verdicts = tables::sections(self.analyses, Rows::BadAmong(&objects));
        let is_news = !findings.is_empty() || self.diffs().iter().any(|(_, it)| !it.is_empty());
        let notes = if is_news { digest::all_notes(self.analyses) } else { Vec::new() };
        News { findings, verdicts, notes, existing }
    }

    /// Each with its title.
    fn diffs(&self) -> Vec<(&'static str, &diff::Diff)> {
        let changes = self.changes.as_ref().filter(|it| !it.is_empty() || self.revealed.is_none());
        let all = [
            ("Changes from the base", changes),
            ("Changes that only a switch reveals", self.revealed.as_ref()),
            ("What generate would change in the stale files", self.stale_changes.as_ref()),
        ];
        all.into_iter().filter_map(|(title, diff)| Some((title, diff?))).collect()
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

    pub(super) fn changes_as_text(&self) -> String {
        let mut out = String::from_iter(self.base_line().map(|line| paragraph("", &line)));
        let diffs =
            self.diffs().into_iter().map(|(title, it)| format!("{title}: {}", it.to_text()));
        out += &join(diffs, "\n");
        out
    }

    pub fn to_text(&self) -> String {
        let style = if self.passes() { GREEN } else { RED };
        let answer = format!("{style}check {}{style:#}: {}\n", self.answer(), self.totals());
        let News { findings, verdicts, notes, existing } = self.news();
        let mut out = answer.clone() + if findings.is_empty() { "" } else { "\n" };
        out.extend(findings.iter().map(text::finding));
        out += &text::verdicts(verdicts);
        out += &text::how_to_learn_more(&findings);
        out.extend(existing.map(|line| paragraph("", &line)));
        out.extend(notes.iter().map(|note| paragraph("", &format!("note: {note}"))));
        out += &self.changes_as_text();
        if out.lines().count() > SCREEN { out + "\n" + &answer } else { out }
    }

    pub fn to_markdown(&self) -> String {
        let News { findings, verdicts, notes, existing } = self.news();
        let mut out =
            format!("### topochart check {}\n\n{}.", self.answer(), prose(&self.totals()));
        out.extend(self.base_line().map(|line| format!(" {}", escaped(&line))));
        out.extend(existing.map(|line| format!(" Not new: {}.", escaped(&line))));
        let (empty, diffs): (Vec<_>, Vec<_>) =
            self.diffs().into_iter().partition(|(_, it)| it.is_empty());
        out += if empty.is_empty() { "\n\n" } else { " No differences from the base.\n\n" };

        let items = findings.iter().map(markdown::finding).chain(markdown::verdicts(verdicts));
        let left = append(&mut out, items.chain(notes.iter().map(markdown::note)), MAX_FINDINGS);
        if left > 0 {
            let items = count(left, "item");
            out += &format!(
                "\nLeft out to fit in a comment: {items}. Run `topochart check` to see everything.\n\n"
            );
        }
        for (title, diff) in diffs {
            diff.append_markdown(title, &mut out);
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
