//! Letting a credential plugin of kubectl's talk to the user.
//!
//! The plugin shares kubectl's stdin and stderr. We need kubectl's own lines to tell why it failed,
//! so the others are passed on as they come: a prompt has no end of line to wait for.

use std::io::{self, IsTerminal, Write};
use std::process::{Command, Stdio};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use super::program::{Program, ProgramFailure, ProgramOutput};
use crate::support::terminal::printable;

/// How kubectl starts the message that it ends with, which may have several lines.
const FAILURES: [&str; 4] =
    ["error: ", "Error from server", "Unable to connect to", "The connection to the server"];

#[derive(Default)]
pub struct Login {
    has_spoken: Arc<AtomicBool>,
}

impl Login {
    pub fn run(&self, command: &mut Command) -> Result<ProgramOutput, ProgramFailure> {
        // Anything but a terminal may be a source that we have yet to read.
        if io::stdin().is_terminal() {
            command.stdin(Stdio::inherit());
        }
        let (mut relay, has_spoken) = (Relay::default(), Arc::clone(&self.has_spoken));
        Program::Kubectl.run_and_listen(command, move |chunk| {
            let text = relay.pass(&String::from_utf8_lossy(chunk));
            has_spoken.fetch_or(!text.is_empty(), Ordering::Relaxed);
            let _ = io::stderr().write_all(text.as_bytes());
        })
    }

    /// A plugin that keeps no token asks in every call, and two cannot share the terminal.
    pub fn may_ask_again(&self) -> bool {
        self.has_spoken.load(Ordering::Relaxed)
    }
}

#[derive(Default)]
struct Relay {
    /// The start of a line that has not ended yet.
    line: String,
    has_failed: bool,
}

impl Relay {
    /// What to show of the next piece of stderr. A label starts each line, so that none can pass for
    /// one of ours, or for a command to a CI runner.
    fn pass(&mut self, text: &str) -> String {
        let mut shown = String::new();
        for piece in text.split_inclusive('\n') {
            let label = if self.line.is_empty() { "kubectl: " } else { "" };
            self.line += piece;
            self.has_failed |= FAILURES.iter().any(|start| self.line.starts_with(start));
            if !self.has_failed && !is_log(&self.line) {
                let plain = anstream::adapter::strip_str(piece).to_string();
                shown.extend([label, &printable(&plain.replace('\r', ""))]);
            }
            if piece.ends_with('\n') {
                self.line.clear();
            }
        }
        shown
    }
}

/// kubectl's log lines start with a level and a date, as in `E0412`. The server's warnings are about
/// APIs that the user did not choose.
fn is_log(line: &str) -> bool {
    let date = line.strip_prefix(['I', 'W', 'E']).and_then(|rest| rest.split(' ').next());
    line.starts_with("Warning: ")
        || date.is_some_and(|it| it.len() == 4 && it.parse::<u16>().is_ok())
}
