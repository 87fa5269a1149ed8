//! Reading what a git revision holds at a path, through its links and its submodules.
//!
//! Whatever cannot be read as a checkout would have it is an error, since an old side that lacks a
//! workload passes every upgrade of that workload.

use std::path::{Component, Path, PathBuf};

use super::repository::{Entry, EntryKind, Repository};
use crate::input;
use crate::origin::Origin;
use crate::problem::Problem;

/// A link to a folder can lead to the folder that holds it, so links in linked folders end here.
const MAX_LINK_DEPTH: usize = 3;
/// As many links in a row as Linux follows.
const MAX_LINKS: usize = 40;
/// How git-crypt and Git LFS start what they store. These tell even where the filter is not set up.
const STORED_FORMS: [&[u8]; 2] = [b"\0GITCRYPT", b"version https://git-lfs.github.com/spec/"];

pub const CHECK_OUT_YOURSELF: &str =
    "check that revision out yourself, and name it as the old side";

pub struct Revision {
    pub name: String,
    top: Commit,
}

/// A commit of the repository, or of one of its submodules.
#[derive(Clone)]
struct Commit {
    repository: Repository,
    tree: String,
    /// Where its top is in the revision.
    path: PathBuf,
}

/// Takes each file's path in the revision, and its content.
type Save<'a> = &'a dyn Fn(&Path, &[u8]) -> Result<(), Problem>;

impl Revision {
    pub fn new(name: &str, repository: Repository) -> Result<Self, Problem> {
        let tree = repository.tree_of(name)?;
        Ok(Self { name: name.to_owned(), top: Commit { repository, tree, path: PathBuf::new() } })
    }

    pub fn repository(&self) -> &Repository {
        &self.top.repository
    }

    /// A link is read as what it leads to, so that no copy is ever written through one.
    pub fn read_below(&self, path: &Path, save: Save) -> Result<(), Problem> {
        self.read_as(path, path, 0, save)
    }

    /// Reads what is at `path`, and saves it under `name`.
    fn read_as(&self, path: &Path, name: &Path, links: usize, save: Save) -> Result<(), Problem> {
        let Some((commit, found)) = self.find(path, 0)? else { return Ok(()) };
        let mut files = Vec::new();
        if found.kind == EntryKind::File {
            files.push((name.to_owned(), found));
        } else {
            let entries = commit.repository.entries_below(&found.id);
            for entry in entries.map_err(|problem| self.lacks(path, Some(problem)))? {
                let (name, path) = (name.join(&entry.path), found.path.join(&entry.path));
                let whole_path = commit.path.join(&path);
                match entry.kind {
                    EntryKind::File => files.push((name, Entry { path, ..entry })),
                    EntryKind::Link if links < MAX_LINK_DEPTH => {
                        self.read_as(&whole_path, &name, links + 1, save)?;
                    }
                    EntryKind::Submodule if !is_unused(&commit.repository, &path, &entry.id)? => {
                        self.read_as(&whole_path, &name, links, save)?;
                    }
                    _ => {}
                }
            }
        }
        let entries: Vec<&Entry> = files.iter().map(|(_, entry)| entry).collect();
        let paths: Vec<PathBuf> = entries.iter().map(|entry| entry.path.clone()).collect();
        let filtered = commit.repository.filtered(&commit.tree, &paths)?;
        for ((name, entry), stored) in files.iter().zip(self.contents(&commit, &entries)?) {
            let is_filtered = filtered.contains(&entry.path)
                || STORED_FORMS.iter().any(|start| stored.starts_with(start));
            let content =
                if is_filtered { self.unfiltered(&commit, entry, stored)? } else { stored };
            save(name, &content)?;
        }
        Ok(())
    }

    /// The file or folder that a path leads to, with its path in the commit that holds it.
    fn find(&self, path: &Path, links: usize) -> Result<Option<(Commit, Entry)>, Problem> {
        let top_of = |commit: &Commit| Entry {
            kind: EntryKind::Folder,
            id: commit.tree.clone(),
            path: PathBuf::new(),
        };
        let (mut commit, mut here) = (self.top.clone(), top_of(&self.top));
        let mut parts = path.components();
        while let Some(part) = parts.next() {
            let folder = commit.path.join(&here.path);
            let name = match (part, folder.parent()) {
                (Component::Normal(name), _) => name,
                (Component::CurDir, _) => continue,
                (Component::ParentDir, Some(parent)) => {
                    return self.find(&parent.join(parts.as_path()), links);
                }
                _ => {
                    let problem = Problem::new(format!(
                        "at `{}`, a link to {} leads out of the repository",
                        self.name,
                        path.display()
                    ));
                    return Err(problem.help(CHECK_OUT_YOURSELF));
                }
            };
            if here.kind != EntryKind::Folder || links > MAX_LINKS {
                return Ok(None);
            }
            let entries = commit.repository.entries_in(&here.id);
            let entries = entries.map_err(|problem| self.lacks(&folder, Some(problem)))?;
            let Some(entry) = entries.into_iter().find(|entry| entry.path == name) else {
                return Ok(None);
            };
            here = Entry { path: here.path.join(name), ..entry };
            if here.kind == EntryKind::Link {
                let target = self.contents(&commit, &[&here])?.concat();
                let target = folder.join(&*String::from_utf8_lossy(&target));
                return self.find(&target.join(parts.as_path()), links + 1);
            }
            if here.kind == EntryKind::Submodule {
                commit = self.enter(&commit, &here)?;
                here = top_of(&commit);
            }
        }
        Ok(Some((commit, here)))
    }

    fn enter(&self, parent: &Commit, submodule: &Entry) -> Result<Commit, Problem> {
        let path = parent.path.join(&submodule.path);
        if let Some(repository) = parent.repository.submodule(&submodule.path)
            && let Ok(tree) = repository.tree_of(&submodule.id)
        {
            return Ok(Commit { repository, tree, path });
        }
        let message =
            format!("it is a submodule, and this clone lacks its commit {}", submodule.id);
        Err(self.origin(&path).problem(message).help(
            "run `git submodule update --init --recursive`, and fetch that commit in the submodule",
        ))
    }

    fn contents(&self, commit: &Commit, files: &[&Entry]) -> Result<Vec<Vec<u8>>, Problem> {
        let contents = commit.repository.contents(files);
        let contents = contents.map_err(|problem| self.lacks(&commit.path, Some(problem)))?;
        let lacks = |file: &Entry| self.lacks(&commit.path.join(&file.path), None);
        files
            .iter()
            .zip(contents)
            .map(|(file, content)| content.ok_or_else(|| lacks(file)))
            .collect()
    }

    /// A filter is a command, and may fetch. So the real content is known only if the working file
    /// is still that version.
    fn unfiltered(
        &self,
        commit: &Commit,
        file: &Entry,
        stored: Vec<u8>,
    ) -> Result<Vec<u8>, Problem> {
        match input::read_bytes(&commit.repository.root.join(&file.path)) {
            Ok(working)
                if working == stored || commit.repository.is_checked_out(&file.path, &file.id) =>
            {
                Ok(working)
            }
            _ => Err(self
                .origin(&commit.path.join(&file.path))
                .problem("it has changed, and git stores it through a filter such as git-crypt or LFS, which topochart does not run")
                .help(CHECK_OUT_YOURSELF)),
        }
    }

    fn lacks(&self, path: &Path, cause: Option<Problem>) -> Problem {
        let cause = cause.map(|cause| format!(": {}", cause.message)).unwrap_or_default();
        let problem = self.origin(path).problem(format!("git cannot read it{cause}"));
        problem.help("in a partial clone, fetch that revision with its files")
    }

    fn origin(&self, path: &Path) -> Origin {
        Origin::elsewhere(format!("{}:{}", self.name, path.display()))
    }
}

/// A submodule that is not checked out and has not moved is empty on both sides alike.
fn is_unused(repository: &Repository, path: &Path, commit: &str) -> Result<bool, Problem> {
    let is_empty = repository.root.join(path).read_dir().is_ok_and(|mut it| it.next().is_none());
    Ok(is_empty && repository.staged_submodule(path)?.as_deref() == Some(commit))
}
