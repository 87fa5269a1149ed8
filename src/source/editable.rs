//! Which files `patch --in-place` and `lint --fix` may change.

use std::path::{Path, PathBuf};

use super::generated::is_generated;
use super::git::FileTree;
use super::kustomize::Kustomization;
use super::overlays::{Overlay, Overlays};
use super::paths::{real_path, relative_path};
use crate::project::Tool;
use crate::support::input::{self, Text};
use crate::support::origin::Origin;
use crate::support::problem::Problem;

/// A patch that has none of these words, in any case, leaves alone all that an edit changes.
const AVAILABILITY_WORDS: [&str; 6] =
    ["replicas", "available", "strategy", "affinity", "topologyspread", "poddisruptionbudget"];

fn refusal(path: &Path, reason: &str) -> Result<(), Problem> {
    let help =
        "name the file that holds the whole Deployment, or start a project with `topochart init`";
    Err(input::origin_of(path).problem(reason).help(help))
}

/// The texts at a path, if all of them may be edited.
pub(super) fn texts(path: &Path, warnings: &mut Vec<Problem>) -> Result<Vec<Text>, Problem> {
    check_folder(path)?;
    let texts = super::files::texts(path, warnings)?;
    for file in texts.iter().filter_map(|text| text.origin.path()).filter(|it| it.is_file()) {
        warnings.extend(check_file(file)?);
    }
    Ok(texts)
}

/// A folder can be edited only if its files hold the objects just as they will be applied.
fn check_folder(path: &Path) -> Result<(), Problem> {
    if Tool::of(path) == Some(Tool::Helm) {
        return refusal(path, "a Helm chart holds templates, which cannot be patched in place");
    } else if !path.is_dir() {
        return Ok(());
    }
    let real = real_path(path);
    for Overlay { file, kustomization, .. } in
        Overlays::among(FileTree::Working, &input::files_below(path)?)?.all()
    {
        if kustomization.changes_resources() {
            let reason = "it patches its resources, so its folder cannot be edited as plain files";
            return refusal(file, reason);
        } else if kustomization.resources().iter().any(|it| !real_path(it).starts_with(&real)) {
            let reason = "it has resources outside the folder, which would not be patched";
            return refusal(file, reason);
        }
    }
    Ok(())
}

/// Refuses a file that must not be edited, and gives a warning for one where an edit may do harm.
pub fn check_file(path: &Path) -> Result<Option<Problem>, Problem> {
    let (text, real) = (Text::read(path)?, real_path(path));
    if is_generated(&text) {
        let problem = text.origin.problem("it is generated, so an edit would make it stale");
        return Err(problem.help("change its source, and run `topochart generate`"));
    }
    let mut base = None;
    for file in real.ancestors().filter_map(input::kustomization_in) {
        let Some(kustomization) = Kustomization::read(FileTree::Working, &file)? else { continue };
        let is_among = |paths: Vec<PathBuf>| paths.iter().any(|it| real_path(it) == real);
        if is_among(kustomization.ingredients()) {
            refusal(path, "a kustomization takes it as a patch or as data")?;
        } else if is_among(kustomization.resources()) {
            base = file.parent().map(Path::to_owned);
        }
    }
    if let Some(overlay) = base.and_then(|base| patching_overlay(&base, &real)) {
        let overlay = relative_path(Path::new("."), &overlay);
        let message = format!("{overlay} patches what it holds, and an edit may not go with that");
        let help = "after any change to it, lint the kustomizations that build on it";
        return Ok(Some(text.origin.problem(message).help(help)));
    }
    Ok(asks_for_no_edits(&text.content).then(|| {
        Origin::file(path).problem("it says not to edit it").help("change what it is made from")
    }))
}

fn asks_for_no_edits(content: &str) -> bool {
    let is_preamble = |line: &&str| line.starts_with(['#', '-']) || line.trim().is_empty();
    content.lines().take_while(is_preamble).any(|line| line.to_lowercase().contains("do not edit"))
}

/// A kustomization that patches the availability of a build with `resource` in it. A base does not
/// know its overlays, so they are sought in the whole repository, or else around the base.
fn patching_overlay(base: &Path, resource: &Path) -> Option<PathBuf> {
    let working = real_path(Path::new("."));
    let top = match base.ancestors().find(|folder| folder.join(".git").exists()) {
        Some(repository) => repository,
        None if base.starts_with(&working) && base != working => &working,
        None => base.parent().unwrap_or(base),
    };
    // What cannot be read out there is not this command's input, so it is no reason to stop.
    let mut files = input::files_below(top).or_else(|_| input::files_below(base)).ok()?;
    files.retain(|file| Kustomization::read(FileTree::Working, file).is_ok());
    let overlays = Overlays::among(FileTree::Working, &files).ok()?;
    let builds = overlays.all().map(|overlay| overlays.parts_of(overlay));
    let with_it = builds.filter(|parts| parts.iter().any(|part| part.named.contains(resource)));
    with_it.flatten().find(|part| patches_availability(part)).map(|part| part.file.clone())
}

fn patches_availability(overlay: &Overlay) -> bool {
    let resources =
        Vec::from_iter(overlay.kustomization.resources().iter().map(|it| real_path(it)));
    let patches = overlay.named.iter().filter(|path| !resources.contains(path) && path.is_file());
    let texts = patches.chain([&overlay.file]).filter_map(|path| Text::read(path).ok());
    let mut contents = texts.map(|text| text.content.to_lowercase());
    overlay.kustomization.changes_resources()
        && contents.any(|content| AVAILABILITY_WORDS.iter().any(|word| content.contains(word)))
}
