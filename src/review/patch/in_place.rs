//! Which files a set of changes rewrites, adds and removes.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use indexmap::IndexMap;

use super::file;
use crate::kube::read_objects;
use crate::review::ObjectChange;
use crate::support::input::Text;
use crate::support::origin::Origin;
use crate::support::parallel;
use crate::support::problem::Problem;
use crate::support::write::{self, FileChange};
use crate::yaml::to_yaml;

/// A text, and what it becomes.
pub struct Rewrite {
    pub old: Text,
    pub new: String,
}

/// Carries changes to objects that were read from files into those files, and returns their paths.
/// Nothing is written unless every edit reads back as intended.
pub fn rewrite_files(changes: &[ObjectChange]) -> Result<Vec<PathBuf>, Problem> {
    let mut texts = IndexMap::new();
    for ObjectChange { old, .. } in changes {
        let Some(path) = old.node.origin.path() else {
            return Err(old.node.origin.problem(format!("{} is in no file to rewrite", old.id)));
        };
        if !texts.contains_key(path) {
            texts.insert(path, Text::read(path)?);
        }
    }
    let rewrites = rewrite_texts(texts.into_values().collect(), changes)?;
    let files = Rewrite::file_changes(&rewrites);
    write::apply(&files)?;
    Ok(files.into_iter().map(|file| file.path).collect())
}

/// Each text, with the changes to the objects that were read from it.
pub fn rewrite_texts(texts: Vec<Text>, changes: &[ObjectChange]) -> Result<Vec<Rewrite>, Problem> {
    let mut by_text: HashMap<Origin, Vec<&ObjectChange>> = HashMap::new();
    for change in changes {
        let origin = &change.old.node.origin;
        by_text
            .entry(origin.path().map_or_else(|| origin.at_line(0), Origin::file))
            .or_default()
            .push(change);
    }
    let results = parallel::try_map(&texts, |text| match by_text.get(&text.origin) {
        Some(changes) => file::rewrite(text, changes),
        None => Ok(text.content.clone()),
    })?;
    Ok(texts.into_iter().zip(results).map(|(old, new)| Rewrite { old, new }).collect())
}

impl Rewrite {
    /// The new text, as if it had been read from the same place.
    pub fn result(&self) -> Result<Text, Problem> {
        Text::decode(self.old.origin.clone(), self.new.as_bytes())
    }

    pub fn changes_text(&self) -> bool {
        self.old.content != self.new
    }

    pub fn file_changes(rewrites: &[Self]) -> Vec<FileChange> {
        rewrites.iter().filter(|it| it.changes_text()).filter_map(Self::file_change).collect()
    }

    fn file_change(&self) -> Option<FileChange> {
        let path = self.old.origin.path()?.to_owned();
        let is_emptied = self
            .result()
            .and_then(|it| read_objects(&it, &mut Vec::new()))
            .is_ok_and(|it| it.is_empty());
        // OLM refuses a bundle with an empty file, and Kustomize a resource that is missing.
        let content = match is_emptied {
            false => Some(self.old.encode(&self.new)),
            true if is_named_by_kustomization(&path) => {
                let note =
                    "# The PDB was removed. This file stays because a kustomization names it.\n";
                Some(self.old.encode(&format!("{note}{}", self.new)))
            }
            true => None,
        };
        Some(FileChange { path, content })
    }

    /// The results as one YAML stream. A single text keeps its encoding.
    pub fn stream(rewrites: &[Self]) -> Vec<u8> {
        if let [only] = rewrites {
            return only.old.encode(&only.new);
        }
        let mut stream = String::new();
        for Self { new, .. } in rewrites {
            let start = if new.starts_with("---") { "" } else { "---\n" };
            let end = if new.ends_with('\n') { "" } else { "\n" };
            stream.extend([start, new, end]);
        }
        stream.into_bytes()
    }
}

/// A kustomization can name only files at or below its own folder.
fn is_named_by_kustomization(file: &Path) -> bool {
    let name = file.file_name().unwrap_or_default().to_string_lossy();
    let file = std::path::absolute(file).unwrap_or_default();
    file.ancestors().filter_map(crate::support::input::kustomization_in).any(|kustomization| {
        Text::read(&kustomization).is_ok_and(|text| text.content.contains(&*name))
    })
}

/// An OLM bundle has one object in each file. So where one of `folders` is patched, the PDB for a
/// ClusterServiceVersion is taken out of `changes` and gets a new file, which the next run finds again.
pub fn separate_pdbs(
    changes: &mut [ObjectChange],
    folders: &[PathBuf],
) -> Result<Vec<Rewrite>, Problem> {
    let mut new_files = Vec::new();
    for change in changes {
        if !change.old.id.is_cluster_service_version() || change.added.is_empty() {
            continue;
        }
        let origin = change.old.node.origin.at_line(0);
        let in_folder = |path: &&Path| folders.iter().any(|folder| path.starts_with(folder));
        let Some(beside) = origin.path().filter(in_folder) else { continue };
        for pdb in change.added.drain(..) {
            let name = pdb.id.name.replace(['/', '\\'], "_");
            let path = beside.with_file_name(format!("{name}_policy_v1_poddisruptionbudget.yaml"));
            if path.metadata().is_ok_and(|existing| existing.len() > 0) {
                return Err(Origin::file(path)
                    .problem("the PDB would go here, and the file holds something else")
                    .help("rename it"));
            }
            let old = Text::decode(Origin::file(path), &[])?;
            new_files.push(Rewrite { old, new: to_yaml(&pdb.node) });
        }
    }
    Ok(new_files)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn objects_are_found_again_in_their_file_unless_it_has_changed() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("a.yaml");
        let document = |name: &str| {
            format!("---\n{{apiVersion: v1, kind: Pod, metadata: {{name: {name}}}}} # kept\n")
        };
        std::fs::write(&path, document("a") + &document("b")).unwrap();
        let old = read_objects(&Text::read(&path).unwrap(), &mut Vec::new()).unwrap().remove(1);
        let mut new = old.clone();
        new.node.make("metadata.name").value = "c".into();
        let changes = [ObjectChange { old, new: Some(new), added: Vec::new() }];

        assert_eq!(rewrite_files(&changes).unwrap(), std::slice::from_ref(&path));
        assert_eq!(std::fs::read_to_string(&path).unwrap(), document("a") + &document("c"));
        assert!(rewrite_files(&changes).is_err());
    }
}
