//! Finding the Helm chart, the kustomization or the manifests that a repository already has.

use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use crate::project::Tool;
use crate::source::is_generated;
use crate::support::input::{Text, is_manifest, origin_of};
use crate::support::problem::{Problem, join};

/// As in `deploy/helm/charts/NAME`.
const MAX_DEPTH: usize = 4;
/// What is below these is not what the repository ships.
const ASIDE: [&str; 9] = [
    "vendor",
    "node_modules",
    "target",
    "third_party",
    "test",
    "tests",
    "testdata",
    "examples",
    "hack",
];
/// Where Kubebuilder and operator-sdk put the kustomization that installs an operator.
const OPERATOR_DEFAULT: &str = "config/default";

fn is_own(entry: &DirEntry) -> bool {
    let name = entry.file_name().to_string_lossy();
    entry.depth() == 0 || (!name.starts_with('.') && !ASIDE.contains(&&*name))
}

/// The files at or below a path that hold Kubernetes objects which someone wrote.
pub fn manifests_below(path: &Path) -> Vec<PathBuf> {
    let has_objects = |file: &PathBuf| {
        Text::read(file).is_ok_and(|text| {
            let has = |key: &&str| text.content.contains(*key);
            ["apiVersion", "kind", "metadata"].iter().all(has) && !is_generated(&text)
        })
    };
    let entries = WalkDir::new(path).sort_by_file_name().into_iter().filter_entry(is_own).flatten();
    entries.map(DirEntry::into_path).filter(|it| is_manifest(it) && has_objects(it)).collect()
}

/// For each entry of the folder that has manifests, the deepest path that holds them all.
fn places_of_manifests(folder: &Path) -> Vec<PathBuf> {
    let files = manifests_below(folder);
    if files.iter().any(|file| file.parent() == Some(folder)) {
        return vec![folder.to_owned()];
    }
    let entry_of =
        |file: &PathBuf| file.strip_prefix(folder).ok()?.iter().next().map(PathBuf::from);
    let mut places = Vec::new();
    for group in files.chunk_by(|one, other| entry_of(one) == entry_of(other)) {
        let holds_all = |place: &&Path| group.iter().all(|file| file.starts_with(place));
        places.extend(group[0].ancestors().skip(1).find(holds_all).map(Path::to_owned));
    }
    places
}

/// `None` if there is no source. With several, the user has to choose.
pub fn upstream_in(folder: &Path) -> Result<Option<PathBuf>, Problem> {
    let (mut charts, mut kustomizations) = (Vec::new(), Vec::new());
    let mut walk = WalkDir::new(folder)
        .max_depth(MAX_DEPTH)
        .sort_by_file_name()
        .into_iter()
        .filter_entry(|entry| entry.file_type().is_dir() && is_own(entry));
    while let Some(entry) = walk.next() {
        let Ok(entry) = entry else { continue };
        let Some(tool) = Tool::of(entry.path()) else { continue };
        if entry.depth() == 0 {
            return Ok(Some(entry.into_path()));
        }
        walk.skip_current_dir();
        if tool == Tool::Helm { &mut charts } else { &mut kustomizations }.push(entry.into_path());
    }
    let default = folder.join(OPERATOR_DEFAULT);
    if kustomizations.contains(&default) {
        charts.push(default);
    } else if charts.is_empty() {
        charts = kustomizations;
    }
    if charts.is_empty() {
        charts = places_of_manifests(folder);
    }
    if charts.len() < 2 {
        return Ok(charts.pop());
    }
    let place =
        if folder == Path::new(".") { String::new() } else { format!(" {}", folder.display()) };
    let command = |path: &PathBuf| {
        let path = path.strip_prefix(".").unwrap_or(path);
        format!("`topochart init{place} --from {}`", path.display())
    };
    let problem = origin_of(folder)
        .problem("it holds several Helm charts, kustomizations or folders of manifests, so nothing was written");
    Err(problem.help(format!("choose one: {}", join(charts.iter().take(8).map(command), ", or "))))
}
