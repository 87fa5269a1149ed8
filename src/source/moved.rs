//! Finding where a file or a folder was at a revision, if it has been moved or renamed since.
//!
//! Git's own detection would run the repository's filters, and sees no file that is not staged. So
//! this compares the words of the working files with those of the files that are gone, as git does.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use indexmap::IndexMap;

use super::git::Checkout;
use super::paths::real_path;
use super::repository::TreeEntry;
use crate::project::{CONFIG_FILE, HELM_FILE};
use crate::support::input;
use crate::support::problem::Problem;

/// The share of words that two versions must have in common, which is git's default too.
const MIN_SIMILARITY: f64 = 0.5;
/// A file of one of these names has no other.
const FIXED_NAMES: [&str; 3] = [CONFIG_FILE, HELM_FILE, "kustomization.yaml"];

/// The path from the top of the repository that is most like this one, and is gone.
pub fn former_path(checkout: &Checkout, path: &Path) -> Result<Option<PathBuf>, Problem> {
    let (repository, mut gone) =
        (checkout.revision.repository(), checkout.revision.files_that_are_gone());
    // A chart's defaults move with the chart, and are never the values that someone passes to it.
    let charts = gone.iter().filter(|it| it.path.ends_with(HELM_FILE));
    let defaults: HashSet<_> = charts.map(|it| it.path.with_file_name("values.yaml")).collect();
    gone.retain(|file| path.is_dir() || !defaults.contains(&file.path));
    let files = if path.is_dir() { input::files_below(path)? } else { vec![path.to_owned()] };

    // Each is a path that it may have had, one of its files, and the file that this would have been.
    let mut guesses: Vec<(&Path, &Path, &TreeEntry)> = Vec::new();
    for file in &files {
        let below = file.strip_prefix(path).unwrap_or(file);
        for old in gone.iter().filter(|old| may_have_been(file, below, &old.path)) {
            let candidate = old.path.ancestors().nth(below.iter().count());
            guesses.extend(candidate.map(|it| (it, &**file, *old)));
        }
    }
    let contents = repository.contents(&Vec::from_iter(guesses.iter().map(|(.., old)| *old)))?;

    let mut scores: IndexMap<&Path, (f64, usize)> = IndexMap::new();
    for ((candidate, file, old), then) in guesses.into_iter().zip(contents) {
        let (now, then) = (input::read_bytes(file)?, then.unwrap_or_default());
        let mut score = similarity(&now, &then);
        // A small values file can change beyond recognition as it is renamed in place.
        let is_in_same_folder =
            repository.root.join(&old.path).parent() == real_path(file).parent();
        if is_in_same_folder && is_values(&now) && is_values(&then) {
            score += MIN_SIMILARITY;
        }
        let (sum, compared) = scores.entry(candidate).or_default();
        *sum += score;
        *compared += 1;
    }
    scores.retain(|_, (sum, compared)| *sum >= MIN_SIMILARITY * *compared as f64);
    // Files for two environments can be nearly alike, and their names then tell them apart.
    let name = |path: &Path| path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
    let rank = |(candidate, (sum, _)): &(&Path, (f64, usize))| {
        sum + strsim::jaro_winkler(&name(candidate), &name(path))
    };
    let best = scores.into_iter().max_by(|one, other| rank(one).total_cmp(&rank(other)));
    Ok(best.map(|(candidate, _)| candidate.to_owned()))
}

/// A file in a folder keeps its path below that folder. One that is named itself can get any name.
fn may_have_been(file: &Path, below: &Path, old: &Path) -> bool {
    if !below.as_os_str().is_empty() {
        old.ends_with(below)
    } else if FIXED_NAMES.iter().any(|name| file.ends_with(name) || old.ends_with(name)) {
        file.file_name() == old.file_name()
    } else {
        file.extension() == old.extension() || (input::is_manifest(file) && input::is_manifest(old))
    }
}

fn is_values(content: &[u8]) -> bool {
    !words(content).contains(&b"apiVersion"[..])
}

fn words(content: &[u8]) -> HashSet<&[u8]> {
    content.split(|byte| !byte.is_ascii_alphanumeric()).filter(|word| !word.is_empty()).collect()
}

/// From 0 to 1.
fn similarity(one: &[u8], other: &[u8]) -> f64 {
    let (one, other) = (words(one), words(other));
    (2 * one.intersection(&other).count()) as f64 / (one.len() + other.len()).max(1) as f64
}
