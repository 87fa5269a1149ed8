//! Running Helm, Kustomize, kubectl and git, which are all that topochart ever starts.

use std::collections::HashMap;
use std::hash::Hash;
use std::io;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use crate::problem::{Problem, join};

#[derive(Clone, Copy)]
pub enum Program {
    Helm,
    Kustomize,
    Kubectl,
    Git,
}

#[derive(Clone)]
pub struct Output {
    pub stdout: Vec<u8>,
    pub stderr: String,
}

pub enum Failure {
    /// The program is not on PATH.
    Missing,
    /// What it said, on one line.
    Said(String),
}

impl Program {
    pub fn command(self) -> Command {
        let mut command = Command::new(match self {
            Self::Helm => "helm",
            Self::Kustomize => "kustomize",
            Self::Kubectl => "kubectl",
            Self::Git => "git",
        });
        command.stdin(Stdio::null());
        command
    }
}

pub fn run(command: &mut Command) -> Result<Output, Failure> {
    let output = command.output().map_err(|error| match error.kind() {
        io::ErrorKind::NotFound => Failure::Missing,
        _ => Failure::Said(format!("it did not start: {error}")),
    })?;
    let stderr = String::from_utf8_lossy(&output.stderr).into_owned();
    if output.status.success() {
        return Ok(Output { stdout: output.stdout, stderr });
    }
    // Helm and Kustomize write a comment line for each deprecation, which is not why they failed.
    let lines = stderr.lines().map(str::trim);
    let said = join(lines.filter(|line| !line.is_empty() && !line.starts_with("# ")), " ");
    Err(Failure::Said(if said.is_empty() { output.status.to_string() } else { said }))
}

/// A path as an argument. With `./` in front, no program takes it for a flag or an address.
pub fn path_argument(path: &Path) -> PathBuf {
    Path::new(".").join(path)
}

type Slot = Arc<OnceLock<Result<Arc<Output>, Problem>>>;

/// Remembers what programs printed. Topologies that differ only in how the output is patched then
/// share one run, and with it any password that the chart makes up.
#[derive(Default)]
pub struct Programs {
    outputs: Mutex<HashMap<u64, Slot>>,
    hasher: std::hash::RandomState,
}

impl Programs {
    /// Runs `job` unless it ran for the same inputs before.
    pub fn once(
        &self,
        inputs: impl Hash,
        job: impl FnOnce() -> Result<Output, Problem>,
    ) -> Result<Arc<Output>, Problem> {
        let key = std::hash::BuildHasher::hash_one(&self.hasher, inputs);
        let slot = {
            let mut outputs = self.outputs.lock().unwrap_or_else(PoisonError::into_inner);
            outputs.entry(key).or_default().clone()
        };
        slot.get_or_init(|| job().map(Arc::new)).clone()
    }
}
