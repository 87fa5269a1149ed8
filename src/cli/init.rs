use std::path::PathBuf;

use super::{ExitStatus, output};
use crate::source::init;
use crate::support::problem::{Problems, count};
use crate::support::terminal::one_line;
use crate::support::write;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  topochart init my-operator
  topochart init my-olm --from olmv1
  cd my-helm-chart && topochart init && topochart generate")]
pub struct InitArgs {
    /// The folder
    #[arg(default_value = ".")]
    dir: PathBuf,
    /// A Helm chart, a kustomization or manifests to keep, or olmv1 to copy the built-in chart
    ///
    /// Without it, init takes the one that it finds in the folder, or else writes a starter chart.
    #[arg(long, value_name = "CHART")]
    from: Option<PathBuf>,
}

pub fn run(args: &InitArgs) -> Result<ExitStatus, Problems> {
    let scaffold = init::scaffold(&args.dir, args.from.as_deref())?;
    write::apply(&scaffold.files)?;
    output::notes(&scaffold.notes);
    let (written, folder) = (count(scaffold.files.len(), "file"), one_line(args.dir.display()));
    let next = if scaffold.is_unfinished { "do as the note says, and then" } else { "from there," };
    let command = if scaffold.has_no_golden_file { "check" } else { "generate" };
    output::message(&format!(
        "wrote {written} in {folder}; {next} try `topochart preview` and `topochart {command}`\n"
    ));
    Ok(ExitStatus::Clean)
}
