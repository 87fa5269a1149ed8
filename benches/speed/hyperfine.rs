//! Timing a command in a folder of its own.

use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use serde_json::Value;

pub struct Bench {
    pub folder: tempfile::TempDir,
    /// A release build of topochart.
    pub binary: PathBuf,
}

pub struct Measured {
    pub milliseconds: f64,
    pub megabytes: f64,
}

impl std::fmt::Display for Measured {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "{:.1} ms, {:.1} MB", self.milliseconds, self.megabytes)
    }
}

impl Bench {
    pub fn write(&self, name: &str, text: &str) -> Result<()> {
        let path = self.folder.path().join(name);
        std::fs::create_dir_all(path.parent().context("no folder")?)?;
        Ok(std::fs::write(path, text)?)
    }

    /// The median time and the peak memory. One hyperfine for each, as its peak is over all it ran.
    pub fn measure(&self, command: &str, runs: u32, exit_code: i32) -> Result<Measured> {
        let warmups = runs.div_ceil(10).min(3);
        let options = format!(
            "--shell=none --ignore-failure --warmup={warmups} --runs={runs} --export-json=result.json"
        );
        let output = Command::new("hyperfine")
            .current_dir(&self.folder)
            .args(options.split(' '))
            .arg(command)
            .output();
        let output =
            output.context("cannot run hyperfine; conda-forge and most systems have a package")?;
        ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        let result = &serde_json::from_slice::<Value>(&std::fs::read(
            self.folder.path().join("result.json"),
        )?)?["results"][0];
        let numbers = |key: &str| {
            result[key]
                .as_array()
                .into_iter()
                .flatten()
                .filter_map(Value::as_f64)
                .collect::<Vec<_>>()
        };
        ensure!(
            numbers("exit_codes").iter().all(|code| *code == f64::from(exit_code)),
            "`{command}` did not exit {exit_code}"
        );
        let bytes = numbers("memory_usage_byte")
            .into_iter()
            .reduce(f64::max)
            .context("hyperfine 1.20 or later is needed")?;
        Ok(Measured {
            milliseconds: result["median"].as_f64().context("no median")? * 1e3,
            megabytes: bytes / 1e6,
        })
    }

    pub fn topochart(&self, arguments: &str, runs: u32, exit_code: i32) -> Result<Measured> {
        self.measure(&format!("'{}' {arguments}", self.binary.display()), runs, exit_code)
    }
}
