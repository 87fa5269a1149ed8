//! Results go to stdout, and messages to stderr.

use std::collections::BTreeSet;
use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;
use std::sync::Mutex;

use anstyle::Style;

use crate::source::Loaded;
use crate::support::problem::{Problem, Problems};
use crate::support::terminal::{BOLD, RED, YELLOW, one_line, printable};

/// Bytes that must arrive as they are.
pub fn data(bytes: impl AsRef<[u8]>) -> Result<(), Problems> {
    write_all(io::stdout().lock(), bytes.as_ref())
}

/// Text whose styles are dropped unless stdout is a terminal.
pub fn styled(text: &str) -> Result<(), Problems> {
    match anstream::AutoStream::choice(&io::stdout()) {
        anstream::ColorChoice::Never => data(anstream::adapter::strip_str(text).to_string()),
        _ => write_all(anstream::stdout().lock(), text.as_bytes()),
    }
}

fn write_all(mut stream: impl Write, bytes: &[u8]) -> Result<(), Problems> {
    match stream.write_all(bytes).and_then(|()| stream.flush()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(Problem::new(format!("cannot write the output: {error}")).into())
        }
        _ => Ok(()),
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

/// Several bundles, or two steps of one command, can have the same thing to say.
fn is_new(remark: &Problem) -> bool {
    static PRINTED: Mutex<BTreeSet<String>> = Mutex::new(BTreeSet::new());
    PRINTED.lock().is_ok_and(|mut printed| printed.insert(remark.to_string()))
}

/// Prints each warning once.
pub fn warnings<'a>(warnings: impl IntoIterator<Item = &'a Problem>) {
    warnings.into_iter().filter(|it| is_new(it)).for_each(|it| labelled(YELLOW, "warning", it));
}

/// Prints each note once.
pub fn notes(notes: &[Problem]) {
    notes.iter().filter(|it| is_new(it)).for_each(note);
}

/// Prints what there is to say about something that was loaded, and hands it on.
pub fn remarks<T>(loaded: Loaded<T>) -> T {
    warnings(&loaded.remarks.warnings);
    notes(&loaded.remarks.notes);
    loaded.value
}

/// Says what was done to a file. Its name comes from the input, so it is kept to this line.
pub fn file_action(action: &str, path: &Path, reason: &str) {
    message(&format!("{action} {}{reason}\n", one_line(path.display())));
}
