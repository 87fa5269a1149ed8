//! The kustomizations among some files, and how they build on each other.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use indexmap::{IndexMap, IndexSet};

use super::git::FileTree;
use super::kustomize::Kustomization;
use super::paths::real_path;
use crate::support::problem::Problem;

/// Each goes by the real path of its folder.
pub struct Overlays(IndexMap<PathBuf, Overlay>);

pub struct Overlay {
    pub file: PathBuf,
    pub kustomization: Kustomization,
    /// The real paths of the files and folders that it refers to.
    pub named: IndexSet<PathBuf>,
}

impl Overlay {
    pub fn folder(&self) -> &Path {
        self.file.parent().unwrap_or(&self.file)
    }
}

impl Overlays {
    pub fn among(tree: FileTree, files: &[PathBuf]) -> Result<Self, Problem> {
        let mut overlays = IndexMap::new();
        for file in files {
            let Some(kustomization) = Kustomization::read(tree, file)? else { continue };
            let named = kustomization.named().iter().map(|path| real_path(path)).collect();
            let overlay = Overlay { file: file.clone(), kustomization, named };
            overlays.insert(real_path(overlay.folder()), overlay);
        }
        Ok(Self(overlays))
    }

    pub fn all(&self) -> impl Iterator<Item = &Overlay> {
        self.0.values()
    }

    /// Those that are applied. A base may hold placeholders, and a component is only ever a part.
    pub fn outermost(&self) -> Vec<&Overlay> {
        let used: HashSet<&PathBuf> = self.all().flat_map(|it| &it.named).collect();
        let unused = self.0.iter().filter(|(folder, _)| !used.contains(folder));
        unused.map(|(_, it)| it).filter(|it| !it.kustomization.is_component()).collect()
    }

    /// An overlay, and all the bases and components that go into its build.
    pub fn parts_of<'a>(&'a self, overlay: &'a Overlay) -> Vec<&'a Overlay> {
        let (mut parts, mut waiting, mut seen) = (Vec::new(), vec![overlay], HashSet::new());
        while let Some(part) = waiting.pop() {
            if seen.insert(&part.file) {
                waiting.extend(part.named.iter().filter_map(|path| self.0.get(path)));
                parts.push(part);
            }
        }
        parts
    }

    /// Whether a file is in the folder of one of them, or below it.
    pub fn surround(&self, file: &Path) -> bool {
        !self.0.is_empty() && real_path(file).ancestors().any(|folder| self.0.contains_key(folder))
    }
}
