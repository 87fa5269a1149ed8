//! Finding the Helm chart or the kustomization that a repository already has.

use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use crate::chart::Tool;
use crate::input::origin_of;
use crate::problem::{Problem, join};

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

/// `None` if there is neither. With several, the user has to choose.
pub fn upstream_in(folder: &Path) -> Result<Option<PathBuf>, Problem> {
    let is_own = |entry: &DirEntry| {
        let name = entry.file_name().to_string_lossy();
        entry.depth() == 0
            || (entry.file_type().is_dir() && !name.starts_with('.') && !ASIDE.contains(&&*name))
    };
    let (mut charts, mut kustomizations) = (Vec::new(), Vec::new());
    let mut walk = WalkDir::new(folder)
        .max_depth(MAX_DEPTH)
        .sort_by_file_name()
        .into_iter()
        .filter_entry(is_own);
    while let Some(entry) = walk.next() {
        let Some((tool, entry)) = entry.ok().and_then(|it| Some((Tool::of(it.path())?, it))) else {
            continue;
        };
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
    if charts.len() < 2 {
        return Ok(charts.pop());
    }
    let place =
        if folder == Path::new(".") { String::new() } else { format!(" {}", folder.display()) };
    let command = |path: &PathBuf| {
        format!(
            "`topochart init{place} --from {}`",
            path.strip_prefix(".").unwrap_or(path).display()
        )
    };
    let problem = origin_of(folder)
        .problem("it holds several Helm charts or kustomizations, so nothing was written");
    Err(problem.help(format!("choose one: {}", join(charts.iter().take(8).map(command), ", or "))))
}
