//! `lint --fix`: the safe fixes go into files, and for anything else they are printed.

use indexmap::IndexSet;

use super::output;
use crate::kube::Object;
use crate::report::diff::text_diff;
use crate::review::patch::rewrite_files;
use crate::review::{
    AnalysisRequest, Case, Clusters, Finding, ObjectChange, Review, apply_safe_fixes,
};
use crate::source::check_file;
use crate::support::problem::{Problem, Problems};
use crate::support::terminal::one_line;
use crate::yaml::to_yaml;

/// Returns whether a file changed. What it prints goes to stderr, so the report keeps its format.
pub fn apply(review: &Review, case: &Case, is_editable: bool) -> Result<bool, Problems> {
    let cluster = match &case.new.clusters {
        Clusters::Each(clusters) if clusters.len() == 1 => Some(&*clusters[0].0),
        Clusters::Each(clusters) if clusters.is_empty() => return Ok(false),
        Clusters::AnyOf(_) => return Ok(false),
        // A fix that needs no cluster to be confirmed holds on each of several.
        Clusters::Each(_) | Clusters::Unnamed { .. } => None,
    };
    let installed = case.old_side().map(|old| &*old.set);
    let request = &AnalysisRequest { cluster, ..review.request(&case.new, installed) };
    let Some(fixed) = apply_safe_fixes(request) else {
        let name = one_line(&request.set.name);
        output::note(format_args!("{name}: there is no safe fix to apply"));
        return Ok(false);
    };
    let changes = fixed.changes;
    let why_not_in_files = why_not_in_files(request, &changes, is_editable);
    let written = if why_not_in_files.is_none() { rewrite_files(&changes)? } else { Vec::new() };

    for ObjectChange { old, new, .. } in &changes {
        let yaml = |object: &Object| to_yaml(&object.node);
        let title = one_line(format!("{} ({})", old.id, old.node.origin));
        let (before, after) = (yaml(old), new.as_ref().map(yaml).unwrap_or_default());
        output::message(&text_diff(&title, &before, &after));
    }
    for path in &written {
        output::file_action("fixed", path, "");
    }
    if let Some(why_not_in_files) = why_not_in_files {
        output::note(format_args!("no file changed: {why_not_in_files}"));
        fixed.findings.iter().for_each(say_what_to_set);
    }
    output::message("\n");
    Ok(!written.is_empty())
}

/// Why the changes cannot go into files. Nobody asked for these very edits, so what would only draw
/// a warning from `patch` stops them too.
fn why_not_in_files(
    request: &AnalysisRequest,
    changes: &[ObjectChange],
    is_editable: bool,
) -> Option<Problem> {
    // A dump is a record of a cluster, so a change to the file would fix nothing.
    if !is_editable || changes.iter().any(|change| change.old.is_from_cluster) {
        let name = &request.set.name;
        return Some(Problem::new(format!("{name} is not in files that a fix can go into")));
    }
    let files: IndexSet<_> = changes.iter().filter_map(|it| it.old.node.origin.path()).collect();
    files.into_iter().find_map(|file| check_file(file).unwrap_or_else(Some))
}

fn say_what_to_set(finding: &Finding) {
    let Some(fix) = &finding.fix else { return };
    let change = match &fix.values {
        Some(values) => values.clone(),
        None => format!("{}, in {}", fix.description, finding.origin),
    };
    let (object, change) = (one_line(&finding.object), one_line(change));
    output::message(&format!("to fix {} in {object}: {change}\n", finding.rule));
}
