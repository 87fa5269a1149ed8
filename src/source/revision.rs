//! Reading what a git revision holds at a path, through its links and its submodules.
//!
//! Whatever cannot be read as a checkout would have it is an error, since an old side that lacks a
//! workload passes every upgrade of that workload.

use std::collections::BTreeMap;
use std::path::{Component, Path, PathBuf};
use std::sync::Arc;

use super::repository::{EntryKind, Repository, TreeEntry};
use crate::support::input;
use crate::support::origin::Origin;
use crate::support::problem::Problem;
use crate::support::write::MAX_LINKS;

/// A link to a folder can lead to the folder that holds it, so links in linked folders end here.
const MAX_LINK_DEPTH: usize = 3;
/// How git-crypt and Git LFS start what they store. These tell even where the filter is not set up.
const STORED_FORMS: [&[u8]; 2] = [b"\0GITCRYPT", b"version https://git-lfs.github.com/spec/"];

pub const CHECK_OUT_YOURSELF: &str =
    "check that revision out yourself, and name it as the old side";

pub struct GitRevision {
    pub name: String,
    top: Arc<Commit>,
}

/// A commit of the repository, or of one of its submodules.
struct Commit {
    repository: Repository,
    id: String,
    /// Where its top is in the revision.
    path: PathBuf,
    /// All that it holds, by the path from its own top.
    entries: BTreeMap<PathBuf, TreeEntry>,
}

/// A file to read, and the path in the revision under which it is saved.
struct WantedFile {
    commit: Arc<Commit>,
    entry: TreeEntry,
    saved_as: PathBuf,
}

/// Takes each file's path in the revision, and its content.
type Save<'a> = &'a dyn Fn(&Path, &[u8]) -> Result<(), Problem>;

impl Commit {
    fn list(repository: Repository, id: &str, path: PathBuf) -> Result<Arc<Self>, Problem> {
        let entries = repository.entries_of(id)?;
        let entries = entries.into_iter().map(|entry| (entry.path.clone(), entry)).collect();
        Ok(Arc::new(Self { repository, id: id.to_owned(), path, entries }))
    }

    fn top(&self) -> TreeEntry {
        TreeEntry { kind: EntryKind::Folder, id: self.id.clone(), path: PathBuf::new() }
    }

    fn entries_below<'a>(&'a self, folder: &'a Path) -> impl Iterator<Item = &'a TreeEntry> {
        let from_there = self.entries.range(folder.to_owned()..).map(|(_, entry)| entry);
        from_there.take_while(move |entry| entry.path.starts_with(folder))
    }
}

impl GitRevision {
    /// `name` is what messages call the commit.
    pub fn new(name: &str, commit: &str, repository: Repository) -> Result<Self, Problem> {
        let top = Commit::list(repository, commit, PathBuf::new())?;
        Ok(Self { name: name.to_owned(), top })
    }

    pub fn repository(&self) -> &Repository {
        &self.top.repository
    }

    pub fn commit(&self) -> &str {
        &self.top.id
    }

    /// The files that the working tree no longer has.
    pub fn files_that_are_gone(&self) -> Vec<&TreeEntry> {
        let root = &self.repository().root;
        let files = self.top.entries.values().filter(|entry| entry.kind == EntryKind::File);
        files.filter(|file| !root.join(&file.path).exists()).collect()
    }

    /// Reads all that is at or below the paths. A link is read as what it leads to, so that no copy
    /// is ever written through one.
    pub fn read_below(&self, paths: &[PathBuf], save: Save) -> Result<(), Problem> {
        let mut wanted = Vec::new();
        for path in paths {
            self.gather(path, path, 0, &mut wanted)?;
        }
        for files in wanted.chunk_by(|one, other| Arc::ptr_eq(&one.commit, &other.commit)) {
            let commit = &files[0].commit;
            let entries = Vec::from_iter(files.iter().map(|file| &file.entry));
            let filtered = commit.repository.filtered(&commit.id, &entries)?;
            for (file, mut content) in files.iter().zip(self.contents(commit, &entries)?) {
                if filtered.contains(&file.entry.path)
                    || STORED_FORMS.iter().any(|start| content.starts_with(start))
                {
                    content = self.unfiltered(commit, &file.entry, content)?;
                }
                save(&file.saved_as, &content)?;
            }
        }
        Ok(())
    }

    /// Lists the files at or below `path`, to be saved under `saved_as`.
    fn gather(
        &self,
        path: &Path,
        saved_as: &Path,
        links: usize,
        wanted: &mut Vec<WantedFile>,
    ) -> Result<(), Problem> {
        let Some((commit, found)) = self.find(path, 0)? else { return Ok(()) };
        for entry in commit.entries_below(&found.path) {
            let below = entry.path.strip_prefix(&found.path).unwrap_or(&entry.path);
            let saved_as = PathBuf::from_iter(saved_as.iter().chain(below));
            let whole_path = commit.path.join(&entry.path);
            match entry.kind {
                EntryKind::File => {
                    let (commit, entry) = (commit.clone(), entry.clone());
                    wanted.push(WantedFile { commit, entry, saved_as });
                }
                EntryKind::Link if links < MAX_LINK_DEPTH => {
                    self.gather(&whole_path, &saved_as, links + 1, wanted)?;
                }
                EntryKind::Submodule if !is_unused(&commit.repository, &entry.path, &entry.id)? => {
                    self.gather(&whole_path, &saved_as, links, wanted)?;
                }
                _ => {}
            }
        }
        Ok(())
    }

    /// The file or folder that a path leads to, with its path in the commit that holds it.
    fn find(&self, path: &Path, links: usize) -> Result<Option<(Arc<Commit>, TreeEntry)>, Problem> {
        let (mut commit, mut here) = (self.top.clone(), self.top.top());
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
                    let (name, path) = (&self.name, path.display());
                    let message =
                        format!("at `{name}`, a link to {path} leads out of the repository");
                    return Err(Problem::new(message).help(CHECK_OUT_YOURSELF));
                }
            };
            match commit.entries.get(&here.path.join(name)) {
                Some(entry) if links <= MAX_LINKS => here = entry.clone(),
                _ => return Ok(None),
            }
            if here.kind == EntryKind::Link {
                let target = self.contents(&commit, &[&here])?.concat();
                let target = folder.join(&*String::from_utf8_lossy(&target));
                return self.find(&target.join(parts.as_path()), links + 1);
            }
            if here.kind == EntryKind::Submodule {
                commit = self.enter(&commit, &here)?;
                here = commit.top();
            }
        }
        Ok(Some((commit, here)))
    }

    fn enter(&self, parent: &Commit, submodule: &TreeEntry) -> Result<Arc<Commit>, Problem> {
        let path = parent.path.join(&submodule.path);
        if let Some(repository) = parent.repository.submodule(&submodule.path)
            && let Ok(commit) = Commit::list(repository, &submodule.id, path.clone())
        {
            return Ok(commit);
        }
        let message =
            format!("it is a submodule, and this clone lacks its commit {}", submodule.id);
        Err(self.origin(&path).problem(message).help(
            "run `git submodule update --init --recursive`, and fetch that commit in the submodule",
        ))
    }

    fn contents(&self, commit: &Commit, files: &[&TreeEntry]) -> Result<Vec<Vec<u8>>, Problem> {
        let contents = commit.repository.contents(files);
        let contents = contents.map_err(|problem| self.lacks(&commit.path, Some(problem)))?;
        let lacks = |file: &TreeEntry| self.lacks(&commit.path.join(&file.path), None);
        let both = files.iter().zip(contents);
        both.map(|(file, content)| content.ok_or_else(|| lacks(file))).collect()
    }

    /// A filter is a command, and may fetch. So the real content is known only if the working file
    /// is still that version.
    fn unfiltered(
        &self,
        commit: &Commit,
        file: &TreeEntry,
        stored: Vec<u8>,
    ) -> Result<Vec<u8>, Problem> {
        if let Ok(working) = input::read_bytes(&commit.repository.root.join(&file.path))
            && (working == stored || commit.repository.is_checked_out(&file.path, &file.id))
        {
            return Ok(working);
        }
        let message = "it has changed, and git stores it through a filter such as git-crypt or LFS, which topochart does not run";
        Err(self.origin(&commit.path.join(&file.path)).problem(message).help(CHECK_OUT_YOURSELF))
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
