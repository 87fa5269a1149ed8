//! Running the binary in a folder of its own.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use serde::Deserialize;
use serde_json::Value;
use tempfile::TempDir;

pub const BINARY: &str = env!("CARGO_BIN_EXE_topochart");

pub struct Sandbox(TempDir);

pub struct Run {
    pub code: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Sandbox {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn root(&self) -> &Path {
        self.0.path()
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.root().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) -> &Self {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), content).unwrap();
        self
    }

    /// Runs a command line whose arguments hold no spaces.
    pub fn run(&self, line: &str) -> Run {
        self.run_with(&line.split_whitespace().collect::<Vec<_>>(), "")
    }

    pub fn run_with(&self, arguments: &[&str], stdin: &str) -> Run {
        self.execute(Command::new(BINARY).args(arguments), stdin)
    }

    /// Runs any program here, with the binary on its PATH.
    pub fn execute(&self, command: &mut Command, stdin: &str) -> Run {
        let inherited = std::env::var_os("PATH").unwrap_or_default();
        let folders = [Path::new(BINARY).parent().unwrap().to_owned()]
            .into_iter()
            .chain(std::env::split_paths(&inherited));
        command.current_dir(self.root()).env("PATH", std::env::join_paths(folders).unwrap());
        let mut child = command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        let mut pipe = child.stdin.take().unwrap();
        let output = std::thread::scope(|scope| {
            // A program that stops early need not have read its input.
            scope.spawn(move || pipe.write_all(stdin.as_bytes()).ok());
            child.wait_with_output().unwrap()
        });
        let [stdout, stderr] = [output.stdout, output.stderr]
            .map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
        Run { code: output.status.code().unwrap_or(-1), stdout, stderr }
    }
}

impl Run {
    #[track_caller]
    pub fn exits(self, code: i32) -> Self {
        assert_eq!(self.code, code, "stdout:\n{:.2000}\nstderr:\n{}", self.stdout, self.stderr);
        self
    }

    #[track_caller]
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.stdout)
            .unwrap_or_else(|error| panic!("{error}\n{}", self.stderr))
    }

    #[track_caller]
    pub fn objects(self) -> Vec<Value> {
        objects(&self.exits(0).stdout)
    }
}

/// Reads a stream with a YAML library that the product does not use.
#[track_caller]
pub fn objects(text: &str) -> Vec<Value> {
    let read = |document| {
        let mut value = serde_yaml::Value::deserialize(document)
            .unwrap_or_else(|error| panic!("{error}\n{text}"));
        value.apply_merge().unwrap();
        serde_json::to_value(value).unwrap()
    };
    serde_yaml::Deserializer::from_str(text).map(read).filter(|object| !object.is_null()).collect()
}
