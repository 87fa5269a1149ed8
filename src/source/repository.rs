//! What git knows about one repository. Nothing here writes to it, or runs its hooks or filters.

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::io::{Seek, Write};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{Arc, OnceLock};

use super::git::cannot_copy;
use super::paths::real_path;
use super::program::{Program, ProgramFailure};
use crate::support::problem::Problem;

/// Git sets these for a hook. They are meant for one repository and one working folder, and we run
/// git in others.
const HOOK_VARIABLES: [&str; 8] = [
    "GIT_DIR",
    "GIT_WORK_TREE",
    "GIT_INDEX_FILE",
    "GIT_COMMON_DIR",
    "GIT_PREFIX",
    "GIT_IMPLICIT_WORK_TREE",
    "GIT_OBJECT_DIRECTORY",
    "GIT_ALTERNATE_OBJECT_DIRECTORIES",
];

/// Reading the index would otherwise run the hook that watches the working tree.
const PLAIN_READING: [&str; 3] = ["--literal-pathspecs", "-c", "core.fsmonitor="];

#[derive(Clone)]
pub struct Repository {
    /// The top of the working tree. Paths are relative to it.
    pub root: PathBuf,
    git_dir: PathBuf,
    /// The keys of git's settings that set up a filter, once they have been asked for.
    filter_settings: Arc<OnceLock<Result<Vec<String>, Problem>>>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum EntryKind {
    File,
    Folder,
    Link,
    Submodule,
}

/// One name in a tree of git's.
#[derive(Clone)]
pub struct TreeEntry {
    pub kind: EntryKind,
    pub id: String,
    pub path: PathBuf,
}

impl Repository {
    /// The repository that git finds from a folder, whatever the environment says.
    pub fn around(folder: &Path) -> Result<Self, Problem> {
        Self::found_by(git_in(folder))
    }

    /// The repository that topochart was started in, or else the one that has this path.
    pub fn holding(path: &Path) -> Result<Self, Problem> {
        let path = real_path(path);
        let folder = path.ancestors().find(|folder| folder.is_dir()).unwrap_or(&path);
        Self::current().map_or_else(|| Self::around(folder), Ok)
    }

    fn current() -> Option<Self> {
        let found = Self::around(Path::new(".")).ok();
        // With GIT_DIR alone, git takes the working folder for the top, which is wrong after a `cd`.
        let is_named = std::env::var_os("GIT_WORK_TREE").is_some()
            || (found.is_none() && std::env::var_os("GIT_DIR").is_some());
        let named = is_named.then(|| Self::found_by(Program::Git.command()).ok()).flatten();
        match (found, named) {
            (Some(found), Some(named)) if found.git_dir == named.git_dir => Some(found),
            (found, named) => named.or(found),
        }
    }

    fn found_by(mut git: Command) -> Result<Self, Problem> {
        let answer = line(git.args(["rev-parse", "--show-toplevel", "--absolute-git-dir"]))?;
        let (root, git_dir) = answer.split_once('\n').unwrap_or_default();
        Ok(Self::new(real_path(Path::new(root)), real_path(Path::new(git_dir))))
    }

    fn new(root: PathBuf, git_dir: PathBuf) -> Self {
        Self { root, git_dir, filter_settings: Arc::default() }
    }

    /// The submodule at a path. Git keeps one that has been removed from the working tree too.
    pub fn submodule(&self, path: &Path) -> Option<Self> {
        if self.root.join(path).join(".git").exists() {
            return Self::around(&self.root.join(path)).ok();
        }
        let git_dir = self.git_dir.join("modules").join(path);
        git_dir.is_dir().then(|| Self::new(git_dir.clone(), git_dir))
    }

    /// The id of the commit that a revision names.
    pub fn commit_of(&self, revision: &str) -> Result<String, Problem> {
        let commit = format!("{revision}^{{commit}}");
        line(self.git().args(["rev-parse", "--verify", "--end-of-options", &commit]))
    }

    pub fn merge_base_with_head(&self, commit: &str) -> Option<String> {
        line(self.git().args(["merge-base", commit, "HEAD"])).ok()
    }

    /// Every file, folder, link and submodule of a commit.
    pub fn entries_of(&self, commit: &str) -> Result<Vec<TreeEntry>, Problem> {
        // Each record is `MODE TYPE ID<tab>PATH`.
        let entry = |record: &String| {
            let (fields, path) = record.split_once('\t')?;
            let kind = match fields.split(' ').next()? {
                "040000" => EntryKind::Folder,
                "120000" => EntryKind::Link,
                "160000" => EntryKind::Submodule,
                _ => EntryKind::File,
            };
            Some(TreeEntry { kind, id: fields.rsplit(' ').next()?.to_owned(), path: path.into() })
        };
        let all = records(self.git().args(["ls-tree", "-z", "-r", "-t", "--full-tree", commit]))?;
        Ok(all.iter().filter_map(entry).collect())
    }

    /// The commit that the index has for a submodule at this path.
    pub fn staged_submodule(&self, path: &Path) -> Result<Option<String>, Problem> {
        let staged = records(&mut self.list_files(&["--stage"], path))?;
        let ending = format!(" 0\t{}", path.display()).replace(std::path::MAIN_SEPARATOR, "/");
        let commit = |record: &String| {
            Some(record.strip_prefix("160000 ")?.strip_suffix(&ending)?.to_owned())
        };
        Ok(staged.iter().find_map(commit))
    }

    /// The content of each file. It is `None` if this clone lacks it, as a partial clone may.
    pub fn contents(&self, files: &[&TreeEntry]) -> Result<Vec<Option<Vec<u8>>>, Problem> {
        let ids: String = files.iter().flat_map(|file| [&file.id, "\n"]).collect();
        let answers = run(self.git().args(["cat-file", "--batch"]).stdin(input_of(&ids)?))?;

        // Each answer is a line that ends in a size, and then that many bytes and a line break.
        let (mut rest, mut contents) = (&answers[..], Vec::new());
        while let Some(end) = rest.iter().position(|byte| *byte == b'\n') {
            let header = String::from_utf8_lossy(&rest[..end]);
            let size = header.rsplit(' ').next().and_then(|size| size.parse::<usize>().ok());
            rest = &rest[end + 1..];
            contents.push(size.and_then(|size| rest.get(..size)).map(<[u8]>::to_vec));
            rest = rest.get(size.map_or(0, |size| size + 1)..).unwrap_or_default();
        }
        contents.resize(files.len(), None);
        Ok(contents)
    }

    /// The paths of the files that a filter which is set up here would change in a checkout of `commit`.
    pub fn filtered(
        &self,
        commit: &str,
        files: &[&TreeEntry],
    ) -> Result<HashSet<PathBuf>, Problem> {
        let settings = self.filter_settings.get_or_init(|| {
            let mut keys = records(self.git().args(["config", "-z", "--name-only", "--list"]))?;
            keys.retain(|key| key.starts_with("filter."));
            Ok(keys)
        });
        let settings = settings.as_ref().map_err(Problem::clone)?;
        if settings.is_empty() {
            return Ok(HashSet::new());
        }
        let is_set_up =
            |name: &str| settings.iter().any(|key| key.starts_with(&format!("filter.{name}.")));
        let names: String = files.iter().map(|it| format!("{}\0", it.path.display())).collect();
        let ask = |source: Option<String>| {
            let mut command = self.git();
            command.arg("check-attr").args(source).args(["-z", "--stdin", "filter"]);
            records(command.stdin(input_of(&names)?))
        };
        // Before 2.40, git can only read the attributes of the working tree.
        let answers = ask(Some(format!("--source={commit}"))).or_else(|_| ask(None))?;
        let filtered = answers.as_chunks().0.iter().filter(|[_, _, filter]| is_set_up(filter));
        Ok(filtered.map(|[path, _, _]| path.into()).collect())
    }

    /// Whether the working file is what git checked out for this id. To compare the contents, git
    /// would run the file's filter, so this goes by the time and the size that the index noted.
    pub fn is_checked_out(&self, path: &Path, id: &str) -> bool {
        let noted = || {
            let metadata = self.root.join(path).metadata().ok()?;
            let time = metadata.modified().ok()?.duration_since(std::time::UNIX_EPOCH).ok()?;
            let index = line(&mut self.list_files(&["--stage", "--debug"], path)).ok()?;
            let marks = [
                format!(" {id} 0\t"),
                format!("mtime: {}:{}\n", time.as_secs(), time.subsec_nanos()),
                format!("size: {}\t", metadata.len()),
            ];
            Some(marks.iter().all(|mark| index.contains(mark)))
        };
        noted() == Some(true)
    }

    /// Whether some file below a path is in the index, or `git add` would take it.
    pub fn has_files_below(&self, path: &Path) -> Result<bool, Problem> {
        let files = records(&mut self.list_files(&["--cached", "--others"], path))?;
        Ok(files.iter().any(|file| !file.ends_with('/')))
    }

    /// What is below a path and will be in no commit: ignored files, and other repositories.
    pub fn untracked_below(&self, path: &Path) -> Result<Vec<PathBuf>, Problem> {
        let mut names = records(&mut self.list_files(&["--others"], path))?;
        names.retain(|name| name.ends_with('/'));
        names.extend(records(&mut self.list_files(&["--others", "--ignored"], path))?);
        Ok(names.into_iter().map(PathBuf::from).collect())
    }

    fn list_files(&self, flags: &[&str], path: &Path) -> Command {
        let mut command = self.git();
        command.args(["ls-files", "-z", "--exclude-standard"]).args(flags);
        command.arg("--").arg(Path::new(".").join(path));
        command
    }

    fn git(&self) -> Command {
        let mut command = git_in(&self.root);
        command.env("GIT_DIR", &self.git_dir).env("GIT_WORK_TREE", &self.root);
        command.args(PLAIN_READING);
        command
    }
}

/// Those of these real paths that git ignores. Outside a repository, git is not even started.
pub fn ignored_among(paths: BTreeSet<PathBuf>) -> HashSet<PathBuf> {
    let mut by_repository: BTreeMap<&Path, Vec<&Path>> = BTreeMap::new();
    for path in &paths {
        if let Some(root) = path.ancestors().find(|folder| folder.join(".git").exists()) {
            by_repository.entry(root).or_default().push(path);
        }
    }
    let mut ignored = HashSet::new();
    for (root, paths) in by_repository {
        let mut command = git_in(root);
        command.args(PLAIN_READING).args(["ls-files", "-z", "--exclude-standard"]);
        let names = records(command.args(["--others", "--ignored", "--"]).args(paths));
        ignored.extend(names.unwrap_or_default().iter().map(|name| root.join(name)));
    }
    ignored
}

/// Whether git ignores a folder itself, and tracks nothing in it. The top of a repository never counts.
pub fn is_ignored_folder(folder: &Path) -> bool {
    let mut command = git_in(folder);
    command.args(["-c", "core.fsmonitor=", "check-ignore", "--quiet", "."]);
    !folder.join(".git").exists() && run(&mut command).is_ok()
}

fn git_in(folder: &Path) -> Command {
    let mut command = Program::Git.command();
    for variable in HOOK_VARIABLES {
        command.env_remove(variable);
    }
    command.current_dir(folder);
    command
}

/// A file with no name, so that nothing is left of it however we end.
fn input_of(text: &str) -> Result<std::fs::File, Problem> {
    let mut file = tempfile::tempfile().map_err(cannot_copy)?;
    file.write_all(text.as_bytes()).and_then(|()| file.rewind()).map_err(cannot_copy)?;
    Ok(file)
}

fn records(command: &mut Command) -> Result<Vec<String>, Problem> {
    Ok(String::from_utf8_lossy(&run(command)?).split_terminator('\0').map(String::from).collect())
}

fn line(command: &mut Command) -> Result<String, Problem> {
    Ok(String::from_utf8_lossy(&run(command)?).trim_end_matches('\n').to_owned())
}

fn run(command: &mut Command) -> Result<Vec<u8>, Problem> {
    match Program::Git.run(command) {
        Ok(output) => Ok(output.stdout),
        Err(ProgramFailure::Missing) => Err(Problem::new("`git` is not on PATH")),
        Err(ProgramFailure::Said(message)) => Err(Problem::new(message)),
        Err(ProgramFailure::Flooded(problem)) => Err(problem),
    }
}
