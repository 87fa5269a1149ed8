//! The report as a unified diff of each object's YAML.

use indexmap::IndexMap;
use similar::TextDiff;

use super::summary::flip_in_words;
use crate::report::digest::{self, Shared};
use crate::review::diff::{Diff, DiffKey, ObjectDiff, ObjectStatus};
use crate::support::terminal::{BOLD, GREEN, RED, inert};
use crate::yaml::{Node, Value, to_yaml};

/// The hunks of one object, and the bundles in which the same lines change.
struct SharedHunks {
    hunks: String,
    bundles: Vec<String>,
}

impl Diff {
    pub fn to_unified(&self) -> String {
        let mut out = String::new();
        // Tools that read diffs pass over what stands before the first file.
        let mut comment = |text: String| out += &format!("# {}\n", inert(&text));
        for Shared { finding, within, help, .. } in digest::findings(&self.analyses) {
            comment(format!("{} {}{within}: {}", finding.label(), finding.object, finding.message));
            finding.details.iter().for_each(|detail| comment(format!("  {detail}")));
            comment(
                finding
                    .waiver
                    .as_ref()
                    .map_or(format!("  help: {help}"), |it| format!("  reason: {it}")),
            );
        }
        for (flip, bundles) in &self.flips {
            comment(format!("{} {}{}", flip.workload, flip_in_words(flip), self.within(bundles)));
        }
        for (key, entry) in &self.objects {
            for shared in shared_hunks(entry) {
                out += &self.file(key, &shared);
            }
        }
        out
    }

    fn file(&self, key: &DiffKey, shared: &SharedHunks) -> String {
        let name = key.name() + &self.within(&shared.bundles);
        let (old, new) = (format!("a/{name}"), format!("b/{name}"));
        match key.status {
            ObjectStatus::Changed => coloured(&old, &new, &shared.hunks),
            ObjectStatus::Added => coloured("/dev/null", &new, &shared.hunks),
            ObjectStatus::Removed => coloured(&old, "/dev/null", &shared.hunks),
        }
    }
}

/// Bundles share a diff when the same lines change, whatever stands around them.
fn shared_hunks(entry: &ObjectDiff) -> impl Iterator<Item = SharedHunks> {
    let mut by_changed_lines: IndexMap<Vec<String>, SharedHunks> = IndexMap::new();
    for versions in &entry.versions {
        let [old, new] = [&versions.old, &versions.new]
            .map(|node| node.clone().map(|node| to_yaml(&sorted(node))).unwrap_or_default());
        let hunks = hunks(&old, &new);
        let changed = hunks.lines().filter(|line| line.starts_with(['+', '-'])).map(str::to_owned);
        let entry = by_changed_lines.entry(changed.collect());
        entry
            .or_insert(SharedHunks { hunks, bundles: Vec::new() })
            .bundles
            .push(versions.bundle.clone());
    }
    by_changed_lines.into_values()
}

/// A unified diff of two texts of one file. Lines cannot be masked, so the caller must know that
/// neither text holds a Secret.
pub fn text_diff(name: &str, old: &str, new: &str) -> String {
    coloured(&format!("a/{name}"), &format!("b/{name}"), &hunks(old, new))
}

fn hunks(old: &str, new: &str) -> String {
    TextDiff::from_lines(old, new).unified_diff().to_string()
}

fn coloured(old_name: &str, new_name: &str, hunks: &str) -> String {
    let mut out = format!("{BOLD}--- {}\n+++ {}{BOLD:#}\n", inert(old_name), inert(new_name));
    for line in hunks.split_terminator('\n').map(inert) {
        out += &match line.chars().next() {
            Some('+') => format!("{GREEN}{line}{GREEN:#}\n"),
            Some('-') => format!("{RED}{line}{RED:#}\n"),
            _ => format!("{line}\n"),
        };
    }
    out
}

/// The order of keys is no change.
fn sorted(mut node: Node) -> Node {
    if let Value::Map(map) = &mut node.value {
        map.sort_keys();
    }
    node.children_mut().for_each(|child| *child = sorted(std::mem::take(child)));
    node
}
