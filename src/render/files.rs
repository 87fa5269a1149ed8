//! A chart's files, from a folder, from the binary, or from the one over the other.

use std::collections::BTreeSet;
use std::path::{Component, Path, PathBuf};

use crate::support::input::{self, Text};
use crate::support::origin::{Origin, Place};
use crate::support::problem::Problem;

/// Files that are part of the binary, by their names in the chart.
pub type Embedded = indexmap::IndexMap<String, &'static [u8]>;

/// Names inside a chart use `/` on every system, so that output is the same on all.
pub fn slashed(path: &Path) -> String {
    crate::support::problem::join(path.iter().map(|part| part.to_string_lossy()), "/")
}

fn built_in_origin(name: &str) -> Origin {
    Origin::new(Place::BuiltIn(name.to_owned()))
}

/// Whether a relative path stays below its folder, and has no hidden part.
pub fn is_visible(name: &Path) -> bool {
    name.components().all(|part| match part {
        Component::Normal(part) => !part.as_encoded_bytes().starts_with(b"."),
        _ => false,
    })
}

fn leads_outside(link: &Path) -> Problem {
    let message =
        format!("`{}` links to a file that is outside the chart, or hidden", link.display());
    Problem::new(message).help("copy it into the chart, or pass it with -f or --set-file")
}

#[derive(Clone)]
pub struct Files {
    folder: Option<PathBuf>,
    built_in: Embedded,
}

impl Files {
    pub fn built_in(files: Embedded) -> Self {
        Self { folder: None, built_in: files }
    }

    pub fn in_folder(folder: &Path) -> Self {
        let folder = folder.components().filter(|part| *part != Component::CurDir).collect();
        Self { folder: Some(folder), built_in: Embedded::new() }
    }

    pub fn over_built_in(self, files: Embedded) -> Self {
        Self { built_in: files, ..self }
    }

    pub fn is_built_in(&self) -> bool {
        self.folder.is_none()
    }

    /// A path relative to the chart; for the built-in chart, to the working folder.
    pub fn path(&self, relative: impl AsRef<Path>) -> PathBuf {
        self.folder.clone().unwrap_or_default().join(relative)
    }

    fn on_disk(&self, name: &str) -> Option<PathBuf> {
        Some(self.folder.as_ref()?.join(name)).filter(|path| path.is_file())
    }

    pub fn origin(&self, name: &str) -> Origin {
        self.on_disk(name).map_or_else(|| built_in_origin(name), |path| input::origin_of(&path))
    }

    /// The chart's own file of this name, or else the built-in one.
    pub fn read(&self, name: &str) -> Result<Option<Text>, Problem> {
        match self.read_own(name)? {
            Some(own) => Ok(Some(own)),
            None => self.read_built_in(name),
        }
    }

    /// In bytes, and without reading it. A file that is not there has none.
    pub fn size(&self, name: &str) -> usize {
        match self.on_disk(name) {
            Some(path) => path.metadata().map_or(0, |it| it.len() as usize),
            None => self.built_in.get(name).map_or(0, |bytes| bytes.len()),
        }
    }

    /// The built-in file and the one over it, as far as they exist.
    pub fn read_both(&self, name: &str) -> Result<Vec<Text>, Problem> {
        Ok(self.read_built_in(name)?.into_iter().chain(self.read_own(name)?).collect())
    }

    /// Reads a file that `topochart.yaml` names. Its path may lead out of the chart in plain sight,
    /// with `..`, but not through a link.
    pub fn read_named(&self, relative: &Path) -> Result<Text, Problem> {
        let path = self.path(relative);
        let stays = |part| matches!(part, Component::Normal(_) | Component::CurDir);
        let seems_inside = relative.components().all(stays);
        if seems_inside && path.is_file() && self.real_name(&path).is_none() {
            return Err(leads_outside(&path));
        }
        Text::read(&path)
    }

    /// A chart may come from a pull request, and what it reads ends up in a CI log. So it can see
    /// neither past its folder nor hidden files such as `.git/config`.
    fn read_own(&self, name: &str) -> Result<Option<Text>, Problem> {
        if !is_visible(Path::new(name)) {
            let problem = Problem::new(format!("`{name}` is outside the chart, or hidden"));
            return Err(problem.help("copy it into the chart, or pass it with --set-file"));
        }
        let Some(path) = self.on_disk(name) else { return Ok(None) };
        if !self.real_name(&path).is_some_and(|real| is_visible(&real)) {
            return Err(leads_outside(&path));
        }
        Text::read(&path).map(Some)
    }

    /// Where in the chart a file is once links are followed, if it is in the chart at all.
    fn real_name(&self, path: &Path) -> Option<PathBuf> {
        let root = self.path(".").canonicalize().ok()?;
        Some(path.canonicalize().ok()?.strip_prefix(root).ok()?.to_owned())
    }

    fn read_built_in(&self, name: &str) -> Result<Option<Text>, Problem> {
        self.built_in.get(name).map(|bytes| Text::decode(built_in_origin(name), bytes)).transpose()
    }

    /// The names of the files below one of the chart's folders, sorted.
    pub fn list(&self, below: &str) -> Result<BTreeSet<String>, Problem> {
        let embedded = self.built_in.keys().filter(|name| Path::new(name).starts_with(below));
        let mut names: BTreeSet<String> = embedded.cloned().collect();
        if let Some(root) = self.folder.as_ref().filter(|root| root.join(below).is_dir()) {
            let files = input::files_below(&root.join(below))?;
            names.extend(files.iter().filter_map(|file| file.strip_prefix(root).ok()).map(slashed));
        }
        Ok(names)
    }
}
