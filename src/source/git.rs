//! Files as they were at a git revision.
//!
//! They are copied out of the object database, so no hook and no filter of the repository runs, and
//! the working tree and the index stay as they are.

use std::fs;
use std::io::{Seek, Write};
use std::path::{Component, Path, PathBuf};
use std::process::Command;

use tempfile::TempDir;

use super::paths::{real_path, without_dots};
use super::program::{self, Failure, Program};
use crate::input::{self, Text};
use crate::origin::Origin;
use crate::problem::{Problem, join};

/// A link to a folder can lead to the folder that holds it, so links in linked folders end here.
const MAX_LINK_DEPTH: usize = 3;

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
        let (root, revision) = (checkout.copies.path().to_string_lossy(), &checkout.revision);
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
                checkout.revision
            ))
            .help("check that revision out yourself, and name it as the old side")),
        }
    }
}

/// A temporary folder that stands for the top of the repository, and is filled as needed.
pub struct Checkout {
    revision: String,
    tree: String,
    repository: PathBuf,
    copies: TempDir,
    /// The copies that were made with all that is below them.
    whole: std::sync::Mutex<Vec<PathBuf>>,
}

/// What `git cat-file --batch` answers for one name.
enum Entry {
    File(Vec<u8>),
    Folder { id: String },
    LinkOutside,
    Missing,
}

impl Checkout {
    /// The revision of the repository that holds `path`.
    pub fn new(revision: &str, path: &Path) -> Result<Self, Problem> {
        let path = real_path(path);
        let folder = path.ancestors().find(|folder| folder.is_dir()).unwrap_or(&path);
        let ask = |arguments: &[&str]| {
            let answer = run(git(folder).args(arguments)).map_err(|problem| {
                let message = format!("cannot find the git revision `{revision}`");
                Problem::new(format!("{message}: {}", problem.message))
                    .help("check its name; in CI, fetch it first")
            })?;
            Ok::<_, Problem>(String::from_utf8_lossy(&answer).trim_end_matches('\n').to_owned())
        };
        let tree = format!("{revision}^{{tree}}");
        Ok(Self {
            revision: revision.to_owned(),
            tree: ask(&["rev-parse", "--verify", "--end-of-options", &tree])?,
            repository: without_dots(&folder.join(ask(&["rev-parse", "--show-cdup"])?)),
            copies: TempDir::new().map_err(cannot_copy)?,
            whole: Default::default(),
        })
    }

    /// Copies what was at this path of the working tree, and says where the copy is.
    pub fn copy(&self, path: &Path) -> Result<Option<PathBuf>, Problem> {
        let Some(inside) = self.inside(path) else {
            let problem =
                input::origin_of(path).problem("it is in another git repository, or none");
            return Err(problem.help("with --ref, name sources of one repository"));
        };
        self.copy_whole(&inside)?;
        let copy = self.copies.path().join(inside);
        Ok(copy.exists().then_some(copy))
    }

    /// The file as it was at the revision, or as it is if git did not have it.
    pub fn version_of(&self, file: &Text) -> Result<Text, Problem> {
        let tracked = file.origin.path().filter(|path| self.inside(path).is_some());
        match tracked.map(|path| self.copy(path)).transpose()?.flatten() {
            Some(copy) => Tree::Git(self).read(&copy),
            None => Text::decode(file.origin.clone(), file.content.as_bytes()),
        }
    }

    fn inside(&self, path: &Path) -> Option<PathBuf> {
        real_path(path).strip_prefix(&self.repository).ok().map(Path::to_owned)
    }

    fn has_whole(&self, copy: &Path) -> bool {
        self.whole.lock().is_ok_and(|whole| whole.iter().any(|done| copy.starts_with(done)))
    }

    fn copy_whole(&self, inside: &Path) -> Result<(), Problem> {
        self.copy_below(inside, 0)?;
        if let Ok(mut whole) = self.whole.lock() {
            whole.push(self.copies.path().join(inside));
        }
        Ok(())
    }

    /// A link is copied as what it leads to, so that nothing is ever written through one.
    fn copy_below(&self, inside: &Path, link_depth: usize) -> Result<(), Problem> {
        let name = join(inside.iter().map(|part| part.to_string_lossy()), "/");
        let id = match self.read_entries(&[format!("{}:{name}", self.tree)])?.pop() {
            Some(Entry::File(content)) => return self.save(inside, &content),
            Some(Entry::Folder { id }) => id,
            Some(Entry::LinkOutside) => {
                let origin = Origin::elsewhere(format!("{}:{name}", self.revision));
                return Err(origin
                    .problem("it is a link that leads out of the repository")
                    .help("check that revision out yourself, and name it as the old side"));
            }
            Some(Entry::Missing) | None => return Ok(()),
        };
        let listing = run(git(&self.repository).args(["ls-tree", "-r", "-z", &id]))?;
        let (mut paths, mut ids) = (Vec::new(), Vec::new());
        // Each line is `MODE TYPE ID<tab>PATH`.
        for line in String::from_utf8_lossy(&listing).split_terminator('\0') {
            let (fields, below) = line.split_once('\t').unwrap_or_default();
            match fields.split(' ').collect::<Vec<_>>()[..] {
                ["120000", ..] if link_depth < MAX_LINK_DEPTH => {
                    self.copy_below(&inside.join(below), link_depth + 1)?;
                }
                [mode, "blob", id] if mode != "120000" => {
                    paths.push(inside.join(below));
                    ids.push(id.to_owned());
                }
                _ => {}
            }
        }
        for (path, entry) in paths.iter().zip(self.read_entries(&ids)?) {
            if let Entry::File(content) = entry {
                self.save(path, &content)?;
            }
        }
        Ok(())
    }

    fn save(&self, inside: &Path, content: &[u8]) -> Result<(), Problem> {
        if !inside.components().all(|part| matches!(part, Component::Normal(_))) {
            let message = format!("`{}` has a path that leaves the repository", self.revision);
            return Err(Problem::new(message).help("`git fsck` names it"));
        }
        let copy = self.copies.path().join(inside);
        fs::create_dir_all(copy.parent().unwrap_or(&copy)).map_err(cannot_copy)?;
        fs::write(copy, content).map_err(cannot_copy)
    }

    fn read_entries(&self, names: &[String]) -> Result<Vec<Entry>, Problem> {
        let mut questions = tempfile::tempfile().map_err(cannot_copy)?;
        if names.iter().any(|name| name.contains('\n')) {
            return Err(
                Problem::new("git cannot look up a name with a line break").help("rename it")
            );
        }
        let lines: String = names.iter().flat_map(|name| [name, "\n"]).collect();
        questions.write_all(lines.as_bytes()).map_err(cannot_copy)?;
        questions.rewind().map_err(cannot_copy)?;
        let arguments = ["cat-file", "--batch", "--follow-symlinks"];
        let answers = run(git(&self.repository).args(arguments).stdin(questions))?;

        // Each answer is a line that ends in a size, and then that many bytes and a line break.
        let (mut rest, mut entries) = (&answers[..], Vec::new());
        while let Some(end) = rest.iter().position(|byte| *byte == b'\n') {
            let header = String::from_utf8_lossy(&rest[..end]);
            let fields: Vec<&str> = header.split(' ').collect();
            rest = &rest[end + 1..];
            let Some(size) = fields.last().and_then(|size| size.parse::<usize>().ok()) else {
                entries.push(Entry::Missing);
                continue;
            };
            entries.push(match fields[..] {
                [_, "blob", _] => Entry::File(rest.get(..size).unwrap_or_default().to_vec()),
                [id, "tree", _] => Entry::Folder { id: id.to_owned() },
                ["symlink", _] => Entry::LinkOutside,
                _ => Entry::Missing,
            });
            rest = rest.get(size + 1..).unwrap_or_default();
        }
        Ok(entries)
    }
}

fn git(folder: &Path) -> Command {
    let mut command = Program::Git.command();
    command.current_dir(folder);
    command
}

fn run(command: &mut Command) -> Result<Vec<u8>, Problem> {
    match program::run(command) {
        Ok(output) => Ok(output.stdout),
        Err(Failure::Missing) => Err(Problem::new("`git` is not on PATH")),
        Err(Failure::Said(message)) => Err(Problem::new(message)),
    }
}

pub fn cannot_copy(error: std::io::Error) -> Problem {
    Problem::new(format!("cannot write a temporary file: {error}"))
        .help("set TMPDIR to a folder with room")
}
