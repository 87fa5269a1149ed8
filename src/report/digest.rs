//! What several analyses have to say, with each thing said once.

use std::collections::HashSet;

use indexmap::{IndexMap, IndexSet};

use crate::kube::Id;
use crate::review::{Analysis, Finding};
use crate::support::problem::{count, few, join};

/// A finding, and the analyses that have it.
pub struct Shared<'a> {
    pub finding: &'a Finding,
    /// As in ` (in a, b)`, or nothing if there was only one analysis.
    pub within: String,
    /// In a summary, the other objects whose findings have the same cause.
    pub others: Vec<&'a Id>,
}

pub fn findings(analyses: &[Analysis]) -> Vec<Shared<'_>> {
    let mut found: IndexMap<_, (&Finding, Vec<&Analysis>)> = IndexMap::new();
    for analysis in analyses {
        for it in &analysis.findings {
            // One failure with one fix is one finding, whichever nodes each cluster names in it.
            let words = it.fix.is_none().then_some((&it.message, &it.details));
            let standing = (it.severity, &it.waiver, it.is_existing, &it.switch);
            let key = (it.rule, standing, &it.object, &it.origin, &it.help, words);
            found.entry(key).or_insert((it, Vec::new())).1.push(analysis);
        }
    }
    let shared = |(finding, having): (_, Vec<_>)| Shared {
        finding,
        within: within(&having, analyses),
        others: Vec::new(),
    };
    let mut findings = Vec::from_iter(found.into_values().map(shared));
    findings.sort_by_key(|it| it.finding.is_existing);
    findings
}

/// The findings for a person to read. On a whole cluster, one of each cause stands for the others.
pub fn causes(analyses: &[Analysis]) -> Vec<Shared<'_>> {
    let all = findings(analyses);
    if !is_summary(analyses) {
        return all;
    }
    let mut causes: IndexMap<_, Shared> = IndexMap::new();
    for shared in all {
        let it = shared.finding;
        match causes.entry((it.label(), &it.cause)) {
            indexmap::map::Entry::Occupied(mut first) => first.get_mut().others.push(&it.object),
            indexmap::map::Entry::Vacant(free) => drop(free.insert(shared)),
        }
    }
    causes.into_values().collect()
}

pub fn is_summary(analyses: &[Analysis]) -> bool {
    analyses.iter().any(|it| it.is_summarised)
}

impl Shared<'_> {
    /// The message, its details, and whom else it is about.
    pub fn lines(&self) -> Vec<String> {
        let others = (!self.others.is_empty())
            .then(|| format!("the same cause holds for {}", few(&self.others, ", ")));
        self.finding.lines().cloned().chain(others).collect()
    }
}

/// Names the sets that have a finding, and the clusters where a set has it on only some of its own.
fn within(having: &[&Analysis], all: &[Analysis]) -> String {
    let names: IndexSet<&String> = having.iter().map(|it| &it.name).collect();
    let clusters = |name: &String| {
        let of_this_set = having.iter().filter(|it| it.name == *name);
        IndexSet::<_>::from_iter(of_this_set.filter_map(|it| it.topology.as_ref()))
    };
    let all_clusters =
        |name: &String| all.iter().filter(|it| it.name == *name && it.topology.is_some()).count();
    let first = &all[0].name;
    if all.iter().all(|analysis| analysis.name == *first) {
        let is_worth_saying = all_clusters(first) > 1 && !clusters(first).is_empty();
        return if is_worth_saying {
            format!(" (on {})", join(clusters(first), ", "))
        } else {
            String::new()
        };
    }
    let label = |name: &String| match clusters(name) {
        some if !some.is_empty() && some.len() < all_clusters(name) => {
            format!("{name} on {}", join(some, " and "))
        }
        _ => name.clone(),
    };
    format!(" (in {})", join(names.into_iter().map(label), ", "))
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

/// The notes on the workloads, and those on the sets as a whole.
pub fn all_notes(analyses: &[Analysis]) -> Vec<String> {
    let on_sets: IndexSet<_> = analyses.iter().flat_map(|it| it.notes.iter().cloned()).collect();
    notes(analyses).into_iter().chain(on_sets).collect()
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
