//! What several analyses have to say, with each thing said once.

use std::collections::HashSet;

use indexmap::{IndexMap, IndexSet};

use crate::review::{Analysis, Finding, STALE_FILE};
use crate::support::problem::{count, few, join, listed};

/// The findings that have one cause. The first stands for them all.
pub struct Shared<'a> {
    pub finding: &'a Finding,
    /// Each of them, with the analysis that has it.
    pub all: Vec<(&'a Analysis, &'a Finding)>,
    /// As in ` (in a, b)`, or nothing if there was only one analysis.
    pub within: String,
    /// Where they need different help, it says which holds where.
    pub help: String,
}

/// One for each fault of each object, on whichever clusters and in whichever bundles.
pub fn findings(analyses: &[Analysis]) -> Vec<Shared<'_>> {
    grouped(analyses, false)
}

/// The findings for a person to read. On a whole cluster, one object stands for all with its fault.
pub fn causes(analyses: &[Analysis]) -> Vec<Shared<'_>> {
    grouped(analyses, is_summary(analyses))
}

pub fn is_summary(analyses: &[Analysis]) -> bool {
    analyses.iter().any(|it| it.is_summarised)
}

fn grouped(analyses: &[Analysis], joins_objects: bool) -> Vec<Shared<'_>> {
    let mut groups: IndexMap<_, Vec<(&Analysis, &Finding)>> = IndexMap::new();
    for analysis in analyses {
        for it in &analysis.findings {
            let standing = (it.severity, &it.waiver, it.is_existing, &it.switch);
            let place = (!joins_objects).then_some((&it.object, &it.origin));
            groups.entry((it.rule, standing, &it.cause, place)).or_default().push((analysis, it));
        }
    }
    let mut findings = Vec::from_iter(groups.into_values().map(|it| Shared::new(it, analyses)));
    // `generate` cannot bring a stale file up to date until the other errors are fixed.
    findings.sort_by_key(|Shared { finding: it, .. }| {
        (it.waiver.is_some(), it.is_existing, it.severity, it.rule == STALE_FILE.name)
    });
    findings
}

impl<'a> Shared<'a> {
    fn new(all: Vec<(&'a Analysis, &'a Finding)>, analyses: &[Analysis]) -> Self {
        let finding = all[0].1;
        let mut helps: IndexMap<&String, Vec<&Analysis>> = IndexMap::new();
        for (analysis, it) in all.iter().filter(|(_, it)| it.object == finding.object) {
            helps.entry(&it.help).or_default().push(analysis);
        }
        let placed =
            helps.iter().map(|(help, having)| format!("{}, {help}", place(having, analyses)));
        let help = if helps.len() > 1 { join(placed, "; ") } else { finding.help.clone() };
        let place = place(&Vec::from_iter(all.iter().map(|(analysis, _)| *analysis)), analyses);
        let within = if place.is_empty() { place } else { format!(" ({place})") };
        Self { finding, all, within, help }
    }

    /// The message, its details, whose numbers those are, and whom else it is about.
    pub fn lines(&self) -> Vec<String> {
        let mut lines = Vec::from_iter(self.finding.lines().cloned());
        let (same, others): (Vec<_>, Vec<_>) =
            self.all.iter().partition(|(_, it)| it.object == self.finding.object);
        if same.iter().any(|(_, it): &&(_, &Finding)| !it.lines().eq(self.finding.lines())) {
            lines.push(format!("these nodes and numbers are those of {}", self.all[0].0.title()));
        }
        let others =
            Vec::from_iter(IndexSet::<_>::from_iter(others.iter().map(|(_, it)| &it.object)));
        lines.extend(
            (!others.is_empty())
                .then(|| format!("the same cause holds for {}", few(&others, ", "))),
        );
        lines
    }
}

/// Names the sets that have something, and the clusters where a set has it on only some of its own.
fn place(having: &[&Analysis], all: &[Analysis]) -> String {
    let clusters = |analyses: &[&Analysis], name: &String| {
        let of_this_set = analyses.iter().filter(|it| it.name == *name);
        IndexSet::<_>::from_iter(of_this_set.filter_map(|it| it.topology.clone()))
    };
    let (all, names) =
        (Vec::from_iter(all), IndexSet::<_>::from_iter(having.iter().map(|it| &it.name)));
    let has_one_set = all.iter().all(|it| it.name == all[0].name);
    let label = |name: &String| match (clusters(having, name), clusters(&all, name).len()) {
        (some, 2..) if has_one_set && !some.is_empty() => format!("on {}", listed(some)),
        _ if has_one_set => String::new(),
        (some, all) if !some.is_empty() && some.len() < all => {
            format!("{name} on {}", listed(some))
        }
        _ => name.clone(),
    };
    let labels = Vec::from_iter(names.into_iter().map(label));
    let separator = if labels.iter().any(|it| it.contains(", ")) { "; " } else { ", " };
    format!("{}{}", if has_one_set { "" } else { "in " }, join(labels, separator))
}

/// What no finding says of the workloads. One note names all the workloads that it is about.
pub fn notes(analyses: &[Analysis]) -> Vec<String> {
    let mut about: IndexMap<&String, IndexSet<_>> = IndexMap::new();
    for analysis in analyses {
        let reported: HashSet<&String> = analysis.findings.iter().map(|it| &it.message).collect();
        for workload in &analysis.workloads {
            for note in workload.notes.iter().filter(|note| !reported.contains(note)) {
                about.entry(note).or_default().insert(&workload.id);
            }
        }
    }
    about
        .into_iter()
        .map(|(note, ids)| format!("{}: {note}", few(&Vec::from_iter(ids), ", ")))
        .collect()
}

/// The notes on the workloads, and those on the sets. One that holds for only some sets names them.
pub fn all_notes(analyses: &[Analysis]) -> Vec<String> {
    let mut on_sets: IndexMap<&String, Vec<&Analysis>> = IndexMap::new();
    for analysis in analyses {
        analysis.notes.iter().for_each(|note| on_sets.entry(note).or_default().push(analysis));
    }
    let judged = analyses.iter().filter(|it| it.has_verdicts).count();
    let placed = on_sets.into_iter().map(|(note, having)| match place(&having, analyses) {
        place if having[0].has_verdicts && having.len() < judged && !place.is_empty() => {
            format!("{place}, {note}")
        }
        _ => note.clone(),
    });
    notes(analyses).into_iter().chain(placed).collect()
}

/// As in `1 error, 2 warnings`.
pub fn totals(findings: &[Shared]) -> String {
    let number = |test: fn(&Finding) -> bool| findings.iter().filter(|it| test(it.finding)).count();
    let errors = number(|it| it.is_error() && !it.is_existing);
    let waived = number(|it| it.waiver.is_some());
    let existing = number(|it| it.is_existing && it.waiver.is_none());
    let warnings = findings.len() - errors - waived - existing;
    let mut totals = format!("{}, {}", count(errors, "error"), count(warnings, "warning"));
    for (number, word) in [(existing, "existing"), (waived, "waived")] {
        if number > 0 {
            totals += &format!(", {number} {word}");
        }
    }
    totals
}
