//! The command line. Only this module and chart loading touch files or the terminal.

mod availability_flags;
mod cluster_flags;
mod diff;
mod generate;
mod golden;
mod init;
mod layer_flags;
mod lint;
mod output;
mod patch;
mod preview;
mod render;
mod source;
mod topology;
mod values;

use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

use crate::problem::Problems;

/// Render Kubernetes manifests from Helm-style values, and check that they drain and roll out.
#[derive(Parser)]
#[command(
    version,
    after_help = "Exit status: 0 clean, 1 differences or error findings, 2 bad input or a bad call."
)]
pub struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    Render(render::Args),
    Generate(generate::Args),
    Diff(diff::Args),
    Preview(preview::Args),
    Lint(lint::Args),
    Values(values::Args),
    Topology(topology::Args),
    Patch(patch::Args),
    Init(init::Args),
    /// Print completions for a shell
    #[command(after_help = "Examples:\n  topochart completions bash\n  topochart completions zsh")]
    Completions {
        shell: clap_complete::Shell,
    },
}

/// How a command that ran to its end came out.
#[derive(Clone, Copy, PartialEq)]
enum Status {
    Clean,
    /// Differences, or error findings.
    Found,
}

impl Status {
    fn found_if(found: bool) -> Self {
        if found { Self::Found } else { Self::Clean }
    }
}

pub fn main() -> ExitCode {
    match run(Cli::parse().command) {
        Ok(Status::Clean) => ExitCode::SUCCESS,
        Ok(Status::Found) => ExitCode::from(1),
        Err(error) => {
            match error.downcast_ref::<Problems>() {
                Some(Problems(problems)) => problems.iter().for_each(output::error),
                None => output::error(format_args!("{error:#}")),
            }
            ExitCode::from(2)
        }
    }
}

fn run(command: Command) -> anyhow::Result<Status> {
    match command {
        Command::Render(args) => render::run(&args),
        Command::Generate(args) => generate::run(&args),
        Command::Diff(args) => diff::run(&args),
        Command::Preview(args) => preview::run(&args),
        Command::Lint(args) => lint::run(&args),
        Command::Values(args) => values::run(&args),
        Command::Topology(args) => topology::run(&args),
        Command::Patch(args) => patch::run(&args),
        Command::Init(args) => init::run(&args),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "topochart", &mut script);
            output::data(&script).map(|()| Status::Clean)
        }
    }
}
