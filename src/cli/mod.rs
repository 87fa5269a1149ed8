//! The command line. It holds flags and printing, and nothing else.

mod availability_flags;
mod check;
mod choice_flags;
mod cluster_flags;
mod diff;
mod explain;
mod fix;
mod generate;
mod init;
mod layer_flags;
mod lint;
mod output;
mod patch;
mod preview;
mod progress;
mod render;
mod target_flags;
mod topology;
mod values;

use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

use crate::support::parallel;
use crate::support::problem::{Problem, Problems};

/// Render Kubernetes manifests, and check that they drain and roll out
#[derive(Parser)]
#[command(
    version,
    max_term_width = 100,
    after_help = "Exit status: 0 clean, 1 differences or error findings, 2 bad input."
)]
pub struct Cli {
    #[command(subcommand)]
    command: Command,
}

// Only the flags of the command that is called get built.
#[derive(Subcommand)]
#[command(defer = true)]
enum Command {
    /// Print a bundle or any other source, like `helm template`
    Render(render::RenderArgs),
    /// Write each bundle to its golden file
    Generate(generate::GenerateArgs),
    /// Judge a pull request: stale files, findings and the upgrade
    Check(check::CheckArgs),
    /// Compare manifests, and say what the change would do
    Diff(diff::DiffArgs),
    /// Show the settings and the verdicts on each topology
    Preview(preview::PreviewArgs),
    /// Say whether manifests will schedule, drain and roll out
    Lint(lint::LintArgs),
    /// Explain a lint rule, with an example
    Explain(explain::ExplainArgs),
    /// Print the merged values, or where each came from
    Values(values::ValuesArgs),
    /// Derive a cluster's topology, and say why
    Topology(topology::TopologyArgs),
    /// Apply a topology and overrides to any manifests
    Patch(patch::PatchArgs),
    /// Start a project, around the chart that is there or a new one
    Init(init::InitArgs),
    /// Print completions for a shell
    #[command(after_help = "Examples:\n  topochart completions bash\n  topochart completions zsh")]
    Completions {
        /// The shell
        ///
        /// Save the output where that shell looks for completions.
        shell: clap_complete::Shell,
    },
}

/// How a command that ran to its end came out.
#[derive(Clone, Copy, PartialEq)]
enum ExitStatus {
    Clean = 0,
    /// Differences, or error findings.
    Found = 1,
}

impl ExitStatus {
    fn failure_if(found: bool) -> Self {
        if found { Self::Found } else { Self::Clean }
    }

    /// Ends the process without freeing what a command has loaded, which for a large dump would take
    /// a tenth of the whole run. The output is flushed by then, and the temporary folders are gone.
    fn exit(self) -> ! {
        std::process::exit(self as i32)
    }
}

pub fn main() -> ExitCode {
    match run() {
        Ok(status) => status.exit(),
        Err(error) => {
            error.list.iter().for_each(output::error);
            ExitCode::from(2)
        }
    }
}

fn run() -> Result<ExitStatus, Problems> {
    parallel::start_pool()
        .map_err(|error| Problem::new(format!("cannot start a thread: {error}")))?;
    match Cli::parse().command {
        Command::Render(args) => render::run(&args),
        Command::Generate(args) => generate::run(&args),
        Command::Check(args) => check::run(&args),
        Command::Diff(args) => diff::run(&args),
        Command::Preview(args) => preview::run(&args),
        Command::Lint(args) => lint::run(&args),
        Command::Explain(args) => explain::run(&args),
        Command::Values(args) => values::run(&args),
        Command::Topology(args) => topology::run(&args),
        Command::Patch(args) => patch::run(&args),
        Command::Init(args) => init::run(&args),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "topochart", &mut script);
            output::data(&script).map(|()| ExitStatus::Clean)
        }
    }
}
