//! Running Helm, Kustomize, kubectl and git, which are all that topochart ever starts.

use std::collections::HashMap;
use std::ffi::OsString;
use std::hash::Hash;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::{Arc, Mutex, OnceLock, PoisonError, mpsc};

use crate::support::interrupt;
use crate::support::problem::{Problem, join};

#[derive(Clone, Copy)]
pub enum Program {
    Helm,
    Kustomize,
    Kubectl,
    KubectlAsKustomize,
    Git,
}

#[derive(Default)]
pub struct ProgramOutput {
    pub stdout: Vec<u8>,
    pub stderr: String,
}

pub enum ProgramFailure {
    /// The program is not on PATH.
    Missing,
    /// What it said, on one line.
    Said(String),
    /// It printed more than we take, and was stopped.
    Flooded(Problem),
}

enum Pipe {
    Stdout,
    Stderr,
}

impl Program {
    fn name(self) -> &'static str {
        match self {
            Self::Helm => "helm",
            Self::Kustomize => "kustomize",
            Self::Kubectl | Self::KubectlAsKustomize => "kubectl",
            Self::Git => "git",
        }
    }

    /// The variable that can name a pinned copy of the program, and what it names.
    fn pinned(self) -> Option<(String, OsString)> {
        let variable = format!("TOPOCHART_{}", self.name().to_uppercase());
        let path = std::env::var_os(&variable)
            .filter(|it| !it.is_empty() && !matches!(self, Self::Git))?;
        Some((variable, path))
    }

    pub fn command(self) -> Command {
        let mut command = Command::new(self.pinned().map_or(self.name().into(), |(_, path)| path));
        command.stdin(Stdio::null());
        command
    }

    pub fn run(self, command: &mut Command) -> Result<ProgramOutput, ProgramFailure> {
        self.run_and_listen(command, |_| {})
    }

    /// Also hands the listener what the program writes to stderr, as it comes.
    pub fn run_and_listen(
        self,
        command: &mut Command,
        listener: impl FnMut(&[u8]) + Send + 'static,
    ) -> Result<ProgramOutput, ProgramFailure> {
        command.stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child =
            interrupt::spawn(command).map_err(|error| match (error.kind(), self.pinned()) {
                (_, Some((variable, path))) => ProgramFailure::Said(format!(
                    "{variable} names {}, which did not start: {error}",
                    path.display()
                )),
                (io::ErrorKind::NotFound, None) => ProgramFailure::Missing,
                _ => ProgramFailure::Said(format!("it did not start: {error}")),
            })?;
        let output = match self.read_output(&mut child, listener) {
            Ok(output) => output,
            Err(failure) => {
                interrupt::kill(child);
                return Err(failure);
            }
        };
        let status = interrupt::wait(child).map_err(unreadable)?;
        if status.success() {
            return Ok(output);
        }
        // Helm and Kustomize write a comment line for each deprecation, which is not why they failed.
        let lines = output.stderr.lines().map(str::trim);
        let lines = lines.filter(|line| !line.is_empty() && !line.starts_with("# "));
        let said = join(lines.map(without_dumped_value), " ");
        Err(ProgramFailure::Said(if said.is_empty() { status.to_string() } else { said }))
    }

    /// Each pipe has a thread, so that neither can fill up while we wait for the other.
    fn read_output(
        self,
        child: &mut Child,
        listener: impl FnMut(&[u8]) + Send + 'static,
    ) -> Result<ProgramOutput, ProgramFailure> {
        let mut output = ProgramOutput::default();
        let Some((stdout, stderr)) = child.stdout.take().zip(child.stderr.take()) else {
            return Ok(output);
        };
        let (sender, receiver) = mpsc::channel();
        let second = sender.clone();
        let read_stdout =
            move || sender.send((Pipe::Stdout, self.read(Pipe::Stdout, stdout, |_| {})));
        let read_stderr =
            move || second.send((Pipe::Stderr, self.read(Pipe::Stderr, stderr, listener)));
        std::thread::Builder::new().spawn(read_stdout).map_err(unreadable)?;
        std::thread::Builder::new().spawn(read_stderr).map_err(unreadable)?;
        for (pipe, bytes) in receiver.iter().take(2) {
            match pipe {
                Pipe::Stdout => output.stdout = bytes?,
                Pipe::Stderr => output.stderr = String::from_utf8_lossy(&bytes?).into_owned(),
            }
        }
        Ok(output)
    }

    fn read(
        self,
        pipe: Pipe,
        mut reader: impl Read,
        mut listener: impl FnMut(&[u8]),
    ) -> Result<Vec<u8>, ProgramFailure> {
        let (limit_mib, what) = match (pipe, self) {
            (Pipe::Stderr, _) => (1, "messages"),
            (Pipe::Stdout, Self::Helm | Self::Kustomize | Self::KubectlAsKustomize) => {
                (256, "output")
            }
            (Pipe::Stdout, Self::Git) => (1024, "output"),
            // The 150,000 pods of the largest cluster that Kubernetes supports are 3 GiB of JSON.
            (Pipe::Stdout, Self::Kubectl) => (4096, "output"),
        };
        let (mut bytes, mut buffer) = (Vec::new(), [0; 1 << 16]);
        loop {
            let chunk = match reader.read(&mut buffer) {
                Ok(0) => return Ok(bytes),
                Ok(length) => &buffer[..length],
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                Err(error) => return Err(unreadable(error)),
            };
            if (bytes.len() + chunk.len()) as u64 > limit_mib << 20 {
                let name = self.name();
                let message = format!("`{name}` went past the limit of {limit_mib} MiB of {what}");
                let help = "run it yourself to see what it prints";
                return Err(ProgramFailure::Flooded(Problem::new(message).help(help)));
            }
            listener(chunk);
            bytes.try_reserve(chunk.len()).map_err(|error| unreadable(error.into()))?;
            bytes.extend_from_slice(chunk);
        }
    }
}

fn unreadable(error: io::Error) -> ProgramFailure {
    ProgramFailure::Said(format!("its output cannot be read: {error}"))
}

/// Helm ends a warning about a value with that value in brackets. It may be from a packed subchart,
/// whose values we cannot know.
pub fn without_dumped_value(line: &str) -> &str {
    match line.split_once(" (") {
        Some((start, _)) if start.to_lowercase().contains("warning: ") => start,
        _ => line,
    }
}

/// A path as an argument. With `./` in front, no program takes it for a flag or an address.
pub fn path_argument(path: &Path) -> PathBuf {
    Path::new(".").join(path)
}

type CachedRun = Arc<OnceLock<Result<Arc<ProgramOutput>, Problem>>>;

/// Remembers what programs printed. Topologies that differ only in how the output is patched then
/// share one run, and with it any password that the chart generates.
#[derive(Default)]
pub struct Programs {
    outputs: Mutex<HashMap<u64, CachedRun>>,
    hasher: std::hash::RandomState,
}

impl Programs {
    /// Runs `job` unless it ran for the same inputs before.
    pub fn once(
        &self,
        inputs: impl Hash,
        job: impl FnOnce() -> Result<ProgramOutput, Problem>,
    ) -> Result<Arc<ProgramOutput>, Problem> {
        let key = std::hash::BuildHasher::hash_one(&self.hasher, inputs);
        let outputs = || self.outputs.lock().unwrap_or_else(PoisonError::into_inner);
        let slot = outputs().entry(key).or_default().clone();
        slot.get_or_init(|| job().map(Arc::new)).clone()
    }
}
