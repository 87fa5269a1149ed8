//! The subcharts of a Helm chart at an old revision, since git seldom holds those under `charts/`.

use std::path::{Path, PathBuf};

use super::git::{Checkout, FileTree};
use super::revision::CHECK_OUT_YOURSELF;
use crate::project::HELM_FILE;
use crate::support::input;
use crate::support::problem::Problem;
use crate::support::version_range::is_in_range;
use crate::yaml::{self, Node};

/// Charts that depend on each other would go on for ever.
const MAX_DEPTH: usize = 10;
/// Where a chart lists its dependencies, the most exact first. Older charts have `requirements`.
const LISTS: [&str; 4] = ["Chart.lock", "requirements.lock", "requirements.yaml", HELM_FILE];
/// What Helm renders from, beside `charts/`.
const OWN_PARTS: [&str; 4] = [HELM_FILE, "values.yaml", "templates", "crds"];

/// The copy of a chart gets each dependency from the old revision if it is in the repository, and
/// else the working tree's archive of a version that the old chart had locked or allowed. Helm does not
/// miss a dependency's dependency, so all that cannot be provided is refused here.
pub fn provide(checkout: &Checkout, old: &Path, new: &Path, depth: usize) -> Result<(), Problem> {
    let tree = FileTree::Git(checkout);
    if depth > MAX_DEPTH {
        let problem = tree.origin(old).problem("its dependencies lead round in a circle");
        return Err(problem.help(CHECK_OUT_YOURSELF));
    }
    for subchart in subcharts(old).iter().filter(|path| path.is_dir()) {
        let counterpart = new.join(subchart.strip_prefix(old).unwrap_or(subchart));
        provide(checkout, subchart, &counterpart, depth + 1)?;
    }
    let new_dependencies = dependencies(FileTree::Working, new)?;
    let new_names: Vec<&str> = new_dependencies.iter().map(|it| it.at("name").text()).collect();
    let is_vendored = depth > 0 && new.parent().is_some_and(|folder| folder.ends_with("charts"));
    for dependency in dependencies(tree, old)? {
        let name = dependency.at("name").text();
        let version = dependency.at("version").text();
        let is_plain = !name.contains(['/', '\\']) && !name.starts_with('.');
        // A subchart may count on a library that its parent brings, and then both sides lack it.
        let is_done_without = is_vendored && new_names.contains(&name) && !has(new, name);
        if !is_plain || is_done_without || archive_of(old, name, version).is_some() {
            continue;
        }
        let relative = dependency.at("repository").text().strip_prefix("file://");
        if let Some(relative) = relative
            && !has(old, name)
        {
            let folder = super::paths::without_dots(&old.join(relative));
            tree.provide(&folder)?;
            provide(checkout, &folder, &new.join(relative), depth + 1)?;
            for file in input::files_below(&folder)? {
                let below = file.strip_prefix(&folder).unwrap_or(Path::new(name));
                checkout.add(&file, &old.join("charts").join(name).join(below))?;
            }
        } else if let Some(archive) = archive_of(new, name, version)
            && !old.join("charts").join(name).exists()
        {
            checkout.add(&new.join(&archive), &old.join(&archive))?;
        }
        if !has(old, name) {
            let message =
                format!("it needs {name} {version}, which neither git nor your charts/ has");
            return Err(tree.origin(old).problem(message).help(
                "run `helm dependency build`; if the version has changed, do so in a checkout of that revision, and name that as the old side",
            ));
        }
    }
    // What the chart lists as a dependency is accounted for by that list, at either revision.
    checkout.refuse_untracked(new, |below| match below.strip_prefix("charts") {
        Ok(subchart) => subchart.iter().next().is_some_and(|entry| {
            let subchart = new.join("charts").join(entry);
            is_chart(&subchart)
                && !old.join("charts").join(entry).exists()
                && !new_names.iter().any(|name| is_named(&subchart, name))
        }),
        Err(_) => OWN_PARTS.iter().any(|part| below.starts_with(part)) && !is_litter(below),
    })
}

fn dependencies(tree: FileTree, chart: &Path) -> Result<Vec<Node>, Problem> {
    for file in LISTS.map(|name| chart.join(name)).iter().filter(|file| file.is_file()) {
        let text = tree.read(file)?;
        let listed = yaml::read_one(&text.content, &text.origin)?.at("dependencies").clone();
        if !listed.is_empty() {
            return Ok(listed.items().to_vec());
        }
    }
    Ok(Vec::new())
}

fn subcharts(chart: &Path) -> Vec<PathBuf> {
    let entries = chart.join("charts").read_dir().into_iter().flatten().flatten();
    let mut paths: Vec<PathBuf> = entries.map(|it| it.path()).filter(|it| is_chart(it)).collect();
    paths.sort();
    paths
}

/// The archive below a chart's folder that has a dependency at this version, or within this range.
fn archive_of(chart: &Path, name: &str, wanted: &str) -> Option<PathBuf> {
    // A range ignores what follows the numbers, but 1.0.0-rc.1 is not the locked 1.0.0-rc.2.
    let is_exact = semver::Version::parse(wanted.trim_start_matches('v')).is_ok();
    let is_wanted = |version: &str| {
        if is_exact {
            version.trim_start_matches('v') == wanted.trim_start_matches('v')
        } else {
            is_in_range(version, if wanted.is_empty() { "*" } else { wanted }) == Ok(true)
        }
    };
    subcharts(chart).into_iter().find_map(|archive| {
        let file_name = archive.file_name()?.to_str()?;
        let version = file_name.strip_prefix(name)?.strip_prefix('-')?.strip_suffix(".tgz")?;
        is_wanted(version).then(|| Path::new("charts").join(file_name))
    })
}

fn has(chart: &Path, dependency: &str) -> bool {
    subcharts(chart).iter().any(|subchart| is_named(subchart, dependency))
}

fn is_chart(path: &Path) -> bool {
    path.join(HELM_FILE).is_file() || path.extension().is_some_and(|it| it == "tgz")
}

/// A folder goes by the name in its `Chart.yaml`, and an archive by what comes before its version.
fn is_named(subchart: &Path, name: &str) -> bool {
    if let Ok(text) = FileTree::Working.read(&subchart.join(HELM_FILE)) {
        let chart = yaml::read_one(&text.content, &text.origin).unwrap_or_default();
        return chart.at("name").text() == name;
    }
    let stem = subchart.file_stem().unwrap_or_default().to_string_lossy();
    let version = stem.strip_prefix(name).map(|rest| rest.trim_start_matches(['-', 'v']));
    version.is_some_and(|it| it.is_empty() || it.starts_with(|first: char| first.is_ascii_digit()))
}

/// Editors and merges leave files beside the templates, which `.helmignore` usually names.
fn is_litter(file: &Path) -> bool {
    file.extension().is_some_and(|it| it != "tpl") && !input::is_manifest(file)
        || file.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
}
