//! Changing files on disk, so that each is replaced whole or not at all.

use std::collections::BTreeSet;
use std::fs::{self, File, Metadata};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use tempfile::TempPath;

use super::origin::Origin;
use super::problem::{Problem, join};
use super::{interrupt, parallel};

const TEMPORARY_PREFIX: &str = ".topochart-";
const TEMPORARY_SUFFIX: &str = ".tmp";
/// A temporary file that is younger than this may belong to a run that is still going.
const LEFTOVER_AGE: Duration = Duration::from_secs(60);
/// As many links in a row as Linux follows.
pub const MAX_LINKS: usize = 40;

pub struct FileChange {
    pub path: PathBuf,
    /// `None` removes the file.
    pub content: Option<Vec<u8>>,
}

/// A change that is ready, so that little can still go wrong with it.
enum Staged<'a> {
    Rename {
        temporary: TempPath,
        target: PathBuf,
    },
    /// Only root may give a file to someone else, so another user's file is written where it is.
    Overwrite {
        target: PathBuf,
        content: &'a [u8],
    },
    Remove(&'a Path),
}

/// Writes every file beside its target first, so that a full disk leaves all of them as they were.
pub fn apply(changes: &[FileChange]) -> Result<(), Problem> {
    let failed = |change: &FileChange, error: io::Error| {
        let verb = if change.content.is_some() { "write" } else { "remove" };
        Origin::file(&change.path).problem(format!("cannot {verb} it: {error}"))
    };
    // A signal waits, so that it leaves neither temporary files nor only some of the changes.
    let _postponed = interrupt::postpone();
    let staged = parallel::try_map(&Vec::from_iter(changes), |&change| {
        stage(change).map_err(|error| failed(change, error).help("no file was changed"))
    })?;
    let mut folders = BTreeSet::new();
    for (done, step) in staged.into_iter().enumerate() {
        if let Staged::Rename { target, .. } = &step {
            folders.extend(target.parent().map(Path::to_owned));
        }
        if let Err(error) = step.commit() {
            let changed = join(changes[..done].iter().map(|change| change.path.display()), ", ");
            return Err(failed(&changes[done], error).help(match done {
                0 => "no file was changed".to_owned(),
                _ => format!("these files were changed before it, and no others: {changed}"),
            }));
        }
    }
    for folder in folders {
        clear_leftovers(&folder);
    }
    Ok(())
}

fn stage(change: &FileChange) -> io::Result<Staged<'_>> {
    let Some(content) = &change.content else { return Ok(Staged::Remove(&change.path)) };
    let target = follow_links(&change.path)?;
    let folder = target.parent().unwrap_or(&target);
    fs::create_dir_all(folder)?;
    // Opened like any new file, so that it gets the usual mode and not a temporary file's.
    let mut file = tempfile::Builder::new()
        .prefix(TEMPORARY_PREFIX)
        .suffix(TEMPORARY_SUFFIX)
        .make_in(folder, |path| File::create_new(path))?;
    let mut has_right_owner = true;
    if let Ok(existing) = target.metadata() {
        if !existing.is_file() && !existing.is_dir() {
            return Err(io::Error::other("it is a pipe or a device, not a file"));
        }
        has_right_owner = copy_owner(&existing, file.as_file()).is_ok();
        file.as_file().set_permissions(existing.permissions())?;
    }
    file.write_all(content)?;
    // Without this, a crash soon after the rename can leave an empty file.
    file.as_file().sync_all()?;
    if has_right_owner {
        Ok(Staged::Rename { temporary: file.into_temp_path(), target })
    } else {
        File::options().write(true).open(&target)?;
        Ok(Staged::Overwrite { target, content })
    }
}

impl Staged<'_> {
    fn commit(self) -> io::Result<()> {
        match self {
            Self::Rename { temporary, target } => Ok(temporary.persist(target)?),
            Self::Overwrite { target, content } => fs::write(target, content),
            Self::Remove(path) => fs::remove_file(path),
        }
    }
}

/// A link stays a link, and the file that it leads to is written, even if that is not there yet.
fn follow_links(path: &Path) -> io::Result<PathBuf> {
    let mut target = std::path::absolute(path)?;
    for _ in 0..MAX_LINKS {
        match target.read_link() {
            Ok(next) => target = target.parent().unwrap_or(&target).join(next),
            Err(_) => return Ok(target),
        }
    }
    Err(io::Error::other("it is a link that leads round in a circle"))
}

#[cfg(unix)]
fn copy_owner(existing: &Metadata, file: &File) -> io::Result<()> {
    use std::os::unix::fs::{MetadataExt, fchown};
    fchown(file, Some(existing.uid()), Some(existing.gid()))
}

#[cfg(not(unix))]
fn copy_owner(_: &Metadata, _: &File) -> io::Result<()> {
    Ok(())
}

/// Removes the temporary files of runs that were killed. Failing to do so harms nothing.
fn clear_leftovers(folder: &Path) {
    for entry in folder.read_dir().into_iter().flatten().flatten() {
        let name = entry.file_name();
        let name = name.to_string_lossy();
        if name.starts_with(TEMPORARY_PREFIX) && name.ends_with(TEMPORARY_SUFFIX) {
            let modified = entry.metadata().and_then(|metadata| metadata.modified());
            if modified.is_ok_and(|time| time.elapsed().is_ok_and(|age| age > LEFTOVER_AGE)) {
                let _ = fs::remove_file(entry.path());
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_failed_rename_says_which_files_had_changed() {
        let folder = tempfile::tempdir().unwrap();
        let [first, blocked, last] =
            ["first", "blocked", "last"].map(|name| folder.path().join(name));
        fs::create_dir_all(blocked.join("occupied")).unwrap();
        let change =
            |path: &PathBuf| FileChange { path: path.clone(), content: Some(b"new".into()) };
        let problem = apply(&[&first, &blocked, &last].map(change)).unwrap_err();
        assert_eq!(problem.origin.path(), Some(&*blocked));
        assert!(problem.help.unwrap().ends_with(&format!("no others: {}", first.display())));
        assert_eq!((first.exists(), folder.path().read_dir().unwrap().count()), (true, 2));
    }
}
