//! The report as a unified diff of each object's YAML.

use similar::TextDiff;

use super::{InBundles, Report};
use crate::terminal::{BOLD, GREEN, RED, printable};
use crate::yaml::{Node, Value, to_yaml};

impl Report {
    pub fn to_unified(&self) -> String {
        let mut out = String::new();
        for ((id, _), entry) in &self.objects {
            // Bundles share a diff when the same lines change, whatever stands around them.
            let mut diffs: InBundles<Vec<String>> = Default::default();
            let mut texts = Vec::new();
            for (bundle, versions) in &entry.versions {
                let [old, new] = versions
                    .clone()
                    .map(|node| node.map(|node| to_yaml(&sorted(node))).unwrap_or_default());
                let hunks = hunks(&old, &new);
                let changed = hunks
                    .lines()
                    .filter(|line| line.starts_with(['+', '-']))
                    .map(str::to_owned)
                    .collect();
                let bundles = diffs.entry(changed).or_default();
                texts.extend(bundles.is_empty().then_some((hunks, versions)));
                bundles.push(bundle.clone());
            }
            for ((hunks, [old, new]), bundles) in texts.iter().zip(diffs.values()) {
                let name = |side, node: &Option<Node>| {
                    node.as_ref().map_or("/dev/null".into(), |_| {
                        format!("{side}/{id}{}", self.within(bundles, 0))
                    })
                };
                out += &coloured(&name("a", old), &name("b", new), hunks);
            }
        }
        out
    }
}

/// A unified diff of two texts of one file.
pub fn text_diff(name: &str, old: &str, new: &str) -> String {
    coloured(&format!("a/{name}"), &format!("b/{name}"), &hunks(old, new))
}

fn hunks(old: &str, new: &str) -> String {
    TextDiff::from_lines(old, new).unified_diff().to_string()
}

fn coloured(old_name: &str, new_name: &str, hunks: &str) -> String {
    let [old_name, new_name] =
        [old_name, new_name].map(|name| printable(name).replace('\n', "\\n"));
    let line = |line: &str| match line.chars().next() {
        Some('+') => format!("{GREEN}{line}{GREEN:#}\n"),
        Some('-') => format!("{RED}{line}{RED:#}\n"),
        _ => format!("{line}\n"),
    };
    format!("{BOLD}--- {old_name}\n+++ {new_name}{BOLD:#}\n")
        + &printable(hunks).lines().map(line).collect::<String>()
}

/// The order of keys is no change.
fn sorted(mut node: Node) -> Node {
    if let Value::Map(map) = &mut node.value {
        map.sort_keys();
    }
    node.children_mut().for_each(|child| *child = sorted(std::mem::take(child)));
    node
}
