//! Files as they were at a git revision.
//!
//! They are copied out of the object database, so no hook and no filter of the repository runs, and
//! the working tree and the index stay as they are.

use std::path::{Component, Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use super::moved::former_path;
use super::paths::{real_path, without_dots};
use super::repository::Repository;
use super::revision::{CHECK_OUT_YOURSELF, GitRevision};
use crate::support::input::{self, Text};
use crate::support::interrupt::TemporaryFolder;
use crate::support::origin::Origin;
use crate::support::problem::Problem;

/// Where a source's files are.
#[derive(Clone, Copy, Default)]
pub enum FileTree<'a> {
    #[default]
    Working,
    Git(&'a Checkout),
}

impl FileTree<'_> {
    pub fn origin(self, path: &Path) -> Origin {
        match self {
            Self::Working => input::origin_of(path),
            Self::Git(_) => Origin::elsewhere(self.reword(&path.to_string_lossy())),
        }
    }

    pub fn read(self, path: &Path) -> Result<Text, Problem> {
        Text::from_bytes(self.origin(path), input::read_bytes(path)?)
    }

    /// Writes the paths of copies as git does, such as `main:chart/values.yaml`.
    pub fn reword(self, text: &str) -> String {
        let Self::Git(checkout) = self else { return text.to_owned() };
        let (root, revision) = (checkout.copies.path().to_string_lossy(), &checkout.revision.name);
        text.replace(&format!("{root}/"), &format!("{revision}:"))
            .replace(&*root, &format!("{revision}:"))
    }

    /// Makes sure that a path which a file of this tree refers to is there, if the tree has it.
    pub fn provide(self, path: &Path) -> Result<(), Problem> {
        let Self::Git(checkout) = self else { return Ok(()) };
        let path = without_dots(path);
        if path.starts_with(checkout.copies.path()) {
            return checkout.copy_all(&[path]);
        }
        let name = &checkout.revision.name;
        let message = format!("at `{name}`, the source refers to a path outside the repository");
        Err(Problem::new(message).help(CHECK_OUT_YOURSELF))
    }
}

/// Which commit a revision's name stands for.
#[derive(Clone, Copy, PartialEq)]
pub enum Ancestry {
    Itself,
    /// The last one that it has in common with `HEAD`, which is what a pull request changes.
    MergeBase,
}

/// A temporary folder that stands for the top of the repository, and is filled as needed.
pub struct Checkout {
    pub(super) revision: GitRevision,
    /// Whether a merge base was asked for and found. A clone can have too little history for that.
    pub is_merge_base: bool,
    copies: TemporaryFolder,
    /// The paths in the repository that were copied with all that is below them.
    whole: Mutex<Vec<PathBuf>>,
}

impl Checkout {
    /// The revision of the repository that topochart was started in, since a name such as `main`
    /// means something else in any other. Outside a repository, it is the one that holds `path`.
    pub fn new(name: &str, ancestry: Ancestry, path: &Path) -> Result<Self, Problem> {
        let not_found = |problem: Problem| {
            Problem::new(format!("cannot find the git revision `{name}`: {}", problem.message))
                .help("check its name; in CI or a shallow clone, fetch it first")
        };
        let repository = Repository::holding(path).map_err(not_found)?;
        let named = repository.commit_of(name).map_err(not_found)?;
        let merge_base = match ancestry {
            Ancestry::Itself => None,
            Ancestry::MergeBase => repository.merge_base_with_head(&named),
        };
        let commit = merge_base.as_ref().unwrap_or(&named);
        let name = if *commit == named { name } else { short_id(commit) };
        Ok(Self {
            revision: GitRevision::new(name, commit, repository).map_err(not_found)?,
            is_merge_base: merge_base.is_some(),
            copies: TemporaryFolder::new().map_err(cannot_copy)?,
            whole: Mutex::default(),
        })
    }

    /// Copies what was at this path of the working tree, or where it has moved from, and says where
    /// the copy is. There is none only if the path is new, and one that no commit would ever have
    /// is refused.
    pub fn copy(&self, path: &Path, notes: &mut Vec<Problem>) -> Result<Option<PathBuf>, Problem> {
        if let Some(copy) = self.copy_if_held(path)? {
            return Ok(Some(copy));
        }
        let Some((repository, inside)) = self.holder(path)? else {
            let problem =
                input::origin_of(path).problem("it is in another git repository, or none");
            return Err(problem.help(
                "--ref names a revision of the repository that you are in, so run topochart in that one",
            ));
        };
        if !repository.has_files_below(&inside)? {
            self.refuse_untracked(path, |_| true)?;
        }
        self.copy_from_former_path(path, notes)
    }

    /// Copies what a path that the revision lacks was called then, and says so either way.
    pub fn copy_from_former_path(
        &self,
        path: &Path,
        notes: &mut Vec<Problem>,
    ) -> Result<Option<PathBuf>, Problem> {
        let (origin, name) = (input::origin_of(path), &self.revision.name);
        let Some(former) = former_path(self, path)? else {
            notes.push(origin.problem(format!("it is new since `{name}`")));
            return Ok(None);
        };
        notes.push(origin.problem(format!("at `{name}`, it is taken to be {}", former.display())));
        self.copy_if_held(&self.copies.path().join(former))
    }

    /// Values files as they were at the revision. One that no commit would have, such as a pipe or
    /// a file of passwords that git ignores, is taken as it is. One that is new is left out.
    pub fn versions_of(
        &self,
        files: &[Text],
        notes: &mut Vec<Problem>,
    ) -> Result<Vec<Text>, Problem> {
        let mut versions = Vec::new();
        for file in files {
            let Some(path) = file.origin.path().filter(|path| self.inside(path).is_some()) else {
                versions.push(file.clone());
                continue;
            };
            let mut copy = self.copy_if_held(path)?;
            if copy.is_none() {
                match self.holder(path)? {
                    Some((repository, inside)) if repository.has_files_below(&inside)? => {
                        copy = self.copy_from_former_path(path, notes)?;
                    }
                    _ => versions.push(file.clone()),
                }
            }
            versions.extend(copy.map(|copy| FileTree::Git(self).read(&copy)).transpose()?);
        }
        Ok(versions)
    }

    /// Refuses a working file below `path` that git does not hold, as it would always pass for new.
    /// `matters` is given its path from there.
    pub fn refuse_untracked(
        &self,
        path: &Path,
        matters: impl Fn(&Path) -> bool,
    ) -> Result<(), Problem> {
        let Some((repository, inside)) = self.holder(path)? else { return Ok(()) };
        for untracked in repository.untracked_below(&inside)? {
            let below = untracked.strip_prefix(&inside).unwrap_or(Path::new(""));
            let copy = self.inside(&repository.root.join(&untracked));
            if matters(below) && !copy.is_some_and(|it| self.copies.path().join(it).exists()) {
                let named: PathBuf = path.join(below).components().collect();
                let message = format!(
                    "git ignores it, or it is in another repository, so what it was at `{}` is not known",
                    self.revision.name
                );
                let problem = input::origin_of(&named).problem(message);
                return Err(problem.help("commit it, or name the old side as a source of its own"));
            }
        }
        Ok(())
    }

    /// Puts a copy of any file among the copies, unless there is one already.
    pub fn add(&self, file: &Path, copy: &Path) -> Result<(), Problem> {
        let _copying = self.whole.lock();
        self.save(copy.strip_prefix(self.copies.path()).unwrap_or(copy), &input::read_bytes(file)?)
    }

    /// Takes a path of the working tree, or that of a copy.
    pub fn copy_if_held(&self, path: &Path) -> Result<Option<PathBuf>, Problem> {
        self.copy_all(&[path.to_owned()])?;
        Ok(self.copy_of(path).filter(|copy| copy.exists()))
    }

    /// Copies what the revision has at or below these paths, with one run of git.
    pub fn copy_all(&self, paths: &[PathBuf]) -> Result<(), Problem> {
        // The lock is held throughout, so that no other thread reads a copy that is half made.
        let mut whole = self.whole.lock().unwrap_or_else(PoisonError::into_inner);
        let mut missing = Vec::from_iter(paths.iter().filter_map(|path| self.inside(path)));
        missing.retain(|path| !whole.iter().any(|done| path.starts_with(done)));
        self.revision.read_below(&missing, &|path, content| self.save(path, content))?;
        whole.extend(missing);
        Ok(())
    }

    /// Where the copy of a path is or would be.
    pub fn copy_of(&self, path: &Path) -> Option<PathBuf> {
        Some(self.copies.path().iter().chain(&self.inside(path)?).collect())
    }

    /// The path in the working tree that a copy stands for.
    pub fn in_working_tree(&self, copy: &Path) -> PathBuf {
        self.inside(copy).map_or(copy.to_owned(), |it| self.revision.repository().root.join(it))
    }

    /// The path from the top of the repository.
    fn inside(&self, path: &Path) -> Option<PathBuf> {
        if let Ok(inside) = without_dots(path).strip_prefix(self.copies.path()) {
            return Some(inside.to_owned());
        }
        real_path(path).strip_prefix(&self.revision.repository().root).ok().map(Path::to_owned)
    }

    /// The repository or the submodule whose working tree has this path, and the path in it.
    fn holder(&self, path: &Path) -> Result<Option<(Repository, PathBuf)>, Problem> {
        let Some(whole_path) = self.inside(path) else { return Ok(None) };
        let (mut repository, mut inside) = (self.revision.repository().clone(), PathBuf::new());
        for part in &whole_path {
            inside.push(part);
            if repository.root.join(&inside).join(".git").exists() {
                if repository.staged_submodule(&inside)?.is_none() {
                    return Ok(None);
                }
                repository = Repository::around(&repository.root.join(&inside))?;
                inside.clear();
            }
        }
        Ok(Some((repository, inside)))
    }

    fn save(&self, inside: &Path, content: &[u8]) -> Result<(), Problem> {
        if !inside.components().all(|part| matches!(part, Component::Normal(_))) {
            let message = format!("`{}` has a path that leaves the repository", self.revision.name);
            return Err(Problem::new(message).help("`git fsck` names it"));
        }
        let copy = self.copies.path().join(inside);
        if copy.exists() { Ok(()) } else { self.copies.write(&copy, content).map_err(cannot_copy) }
    }
}

pub fn short_id(commit: &str) -> &str {
    commit.get(..12).unwrap_or(commit)
}

pub fn cannot_copy(error: std::io::Error) -> Problem {
    Problem::new(format!("cannot write a temporary file: {error}"))
        .help("set TMPDIR to a folder with room")
}
