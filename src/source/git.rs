//! Files as they were at a git revision.
//!
//! They are copied out of the object database, so no hook and no filter of the repository runs, and
//! the working tree and the index stay as they are.

use std::path::{Component, Path, PathBuf};

use super::paths::{real_path, without_dots};
use super::repository::Repository;
use super::revision::{CHECK_OUT_YOURSELF, Revision};
use crate::input::{self, Text};
use crate::interrupt::TemporaryFolder;
use crate::origin::Origin;
use crate::problem::Problem;

/// Where a source's files are.
#[derive(Clone, Copy)]
pub enum Tree<'a> {
    Working,
    Git(&'a Checkout),
}

impl Tree<'_> {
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
        match path.strip_prefix(checkout.copies.path()) {
            Ok(_) if checkout.has_whole(&path) => Ok(()),
            Ok(inside) => checkout.copy_whole(inside),
            Err(_) => Err(Problem::new(format!(
                "at `{}`, the source refers to a path outside the repository",
                checkout.revision.name
            ))
            .help(CHECK_OUT_YOURSELF)),
        }
    }
}

/// A temporary folder that stands for the top of the repository, and is filled as needed.
pub struct Checkout {
    revision: Revision,
    copies: TemporaryFolder,
    /// The copies that were made with all that is below them.
    whole: std::sync::Mutex<Vec<PathBuf>>,
}

impl Checkout {
    /// The revision of the repository that topochart was started in, since a name such as `main`
    /// means something else in any other. Outside a repository, it is the one that holds `path`.
    pub fn new(revision: &str, path: &Path) -> Result<Self, Problem> {
        let path = real_path(path);
        let folder = path.ancestors().find(|folder| folder.is_dir()).unwrap_or(&path);
        let repository = Repository::current().map_or_else(|| Repository::around(folder), Ok);
        let open = |it: Repository| Revision::new(revision, &it.commit_of(revision)?, it);
        let found = repository.and_then(open).map_err(|problem| {
            let message = format!("cannot find the git revision `{revision}`");
            Problem::new(format!("{message}: {}", problem.message))
                .help("check its name; in CI or a shallow clone, fetch it first")
        })?;
        let copies = TemporaryFolder::new().map_err(cannot_copy)?;
        Ok(Self { revision: found, copies, whole: Default::default() })
    }

    /// Copies what was at this path of the working tree, and says where the copy is. There is none
    /// only if the path is new, and one that no commit would ever have is refused.
    pub fn copy(&self, path: &Path) -> Result<Option<PathBuf>, Problem> {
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
            self.refuse_strangers(path, |_| true)?;
        }
        Ok(None)
    }

    /// The file as it was at the revision, or as it is if git did not have it.
    pub fn version_of(&self, file: &Text) -> Result<Text, Problem> {
        match file.origin.path().map(|path| self.copy_if_held(path)).transpose()?.flatten() {
            Some(copy) => Tree::Git(self).read(&copy),
            None => Text::decode(file.origin.clone(), file.content.as_bytes()),
        }
    }

    /// Refuses a working file below `path` that git does not hold, as it would always pass for new.
    /// `matters` is given its path from there.
    pub fn refuse_strangers(
        &self,
        path: &Path,
        matters: impl Fn(&Path) -> bool,
    ) -> Result<(), Problem> {
        let Some((repository, inside)) = self.holder(path)? else { return Ok(()) };
        for stranger in repository.strangers_below(&inside)? {
            let below = stranger.strip_prefix(&inside).unwrap_or(Path::new(""));
            let copy = self.inside(&repository.root.join(&stranger));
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

    /// Puts a copy of any file among the copies.
    pub fn add(&self, file: &Path, copy: &Path) -> Result<(), Problem> {
        self.copies.write(copy, &input::read_bytes(file)?).map_err(cannot_copy)
    }

    fn copy_if_held(&self, path: &Path) -> Result<Option<PathBuf>, Problem> {
        let Some(inside) = self.inside(path) else { return Ok(None) };
        self.copy_whole(&inside)?;
        let copy = self.copies.path().join(inside);
        Ok(copy.exists().then_some(copy))
    }

    fn inside(&self, path: &Path) -> Option<PathBuf> {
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

    fn has_whole(&self, copy: &Path) -> bool {
        self.whole.lock().is_ok_and(|whole| whole.iter().any(|done| copy.starts_with(done)))
    }

    fn copy_whole(&self, inside: &Path) -> Result<(), Problem> {
        self.revision
            .read_below(&[inside.to_owned()], &|path, content| self.save(path, content))?;
        if let Ok(mut whole) = self.whole.lock() {
            whole.push(self.copies.path().join(inside));
        }
        Ok(())
    }

    fn save(&self, inside: &Path, content: &[u8]) -> Result<(), Problem> {
        if !inside.components().all(|part| matches!(part, Component::Normal(_))) {
            let message = format!("`{}` has a path that leaves the repository", self.revision.name);
            return Err(Problem::new(message).help("`git fsck` names it"));
        }
        self.copies.write(&self.copies.path().join(inside), content).map_err(cannot_copy)
    }
}

pub fn cannot_copy(error: std::io::Error) -> Problem {
    Problem::new(format!("cannot write a temporary file: {error}"))
        .help("set TMPDIR to a folder with room")
}
