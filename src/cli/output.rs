//! Results go to stdout, messages to stderr, and files are replaced whole or not at all.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anstyle::Style;
use anyhow::Context;
use tempfile::NamedTempFile;

use crate::problem::Problem;
use crate::terminal::{BOLD, RED, YELLOW, printable};

/// Bytes that must arrive as they are.
pub fn data(bytes: impl AsRef<[u8]>) -> anyhow::Result<()> {
    write_all(io::stdout().lock(), bytes.as_ref())
}

/// Text whose styles are dropped unless stdout is a terminal.
pub fn styled(text: &str) -> anyhow::Result<()> {
    match anstream::AutoStream::choice(&io::stdout()) {
        anstream::ColorChoice::Never => data(anstream::adapter::strip_str(text).to_string()),
        _ => write_all(anstream::stdout().lock(), text.as_bytes()),
    }
}

fn write_all(mut stream: impl Write, bytes: &[u8]) -> anyhow::Result<()> {
    match stream.write_all(bytes).and_then(|()| stream.flush()) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        result => result.context("cannot write the output"),
    }
}

/// There is nowhere to report that stderr failed.
pub fn message(text: &str) {
    let _ = anstream::stderr().write_all(text.as_bytes());
}

fn labelled(style: Style, label: &str, text: impl Display) {
    message(&format!("{style}{label}:{style:#} {}\n", printable(&text.to_string())));
}

pub fn error(text: impl Display) {
    labelled(RED, "error", text);
}

pub fn note(text: impl Display) {
    labelled(BOLD, "note", text);
}

/// Prints each warning once, however many bundles gave it.
pub fn warnings<'a>(warnings: impl IntoIterator<Item = &'a Problem>) {
    let distinct: indexmap::IndexSet<String> =
        warnings.into_iter().map(Problem::to_string).collect();
    distinct.into_iter().for_each(|warning| labelled(YELLOW, "warning", warning));
}

/// Writes every file beside its target first, so that a full disk leaves all of them as they were.
pub fn replace_files(files: &[(&Path, impl AsRef<[u8]>)]) -> anyhow::Result<()> {
    let failed = |path: &Path| format!("{}: cannot write it", path.display());
    let staged =
        files.iter().map(|(path, bytes)| stage(path, bytes.as_ref()).with_context(|| failed(path)));
    for (file, target) in staged.collect::<anyhow::Result<Vec<_>>>()? {
        file.persist(&target).with_context(|| failed(&target))?;
    }
    Ok(())
}

fn stage(path: &Path, bytes: &[u8]) -> io::Result<(NamedTempFile, PathBuf)> {
    // A link stays a link, and its target is replaced.
    let target = path.canonicalize().or_else(|_| std::path::absolute(path))?;
    let folder = target.parent().unwrap_or(&target);
    std::fs::create_dir_all(folder)?;
    // Opened like any new file, so that it gets the usual mode and not a temporary file's.
    let mut file =
        tempfile::Builder::new().make_in(folder, |path| std::fs::File::create_new(path))?;
    if let Ok(existing) = target.metadata() {
        file.as_file().set_permissions(existing.permissions())?;
    }
    file.write_all(bytes)?;
    Ok((file, target))
}
