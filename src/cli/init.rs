use std::path::PathBuf;

use super::{Status, output};
use crate::chart::{Chart, built_in_files, starter_files};
use crate::input::origin_of;
use crate::problem::{Problem, Problems, count};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  topochart init my-operator
  topochart init my-olm --from olmv1")]
pub struct Args {
    /// The folder
    #[arg(default_value = ".")]
    dir: PathBuf,
    /// Copy the built-in chart of this name, and not the small starter chart
    #[arg(long, value_name = "CHART")]
    from: Option<String>,
}

pub fn run(args: &Args) -> anyhow::Result<Status> {
    let built_in = Chart::built_in()?.config.name;
    let files = match &args.from {
        None => starter_files(),
        name if *name == built_in => built_in_files(),
        Some(name) => Err(Problem::unknown("built-in chart", name, built_in.as_deref()))?,
    };
    let paths: Vec<PathBuf> = files.iter().map(|(name, _)| args.dir.join(name)).collect();
    let taken = paths.iter().filter(|path| path.symlink_metadata().is_ok());
    Problems::check(
        taken
            .map(|path| {
                origin_of(path)
                    .problem("it exists already, so nothing was written")
                    .help("choose another folder")
            })
            .collect(),
    )?;
    output::replace_files(
        &paths
            .iter()
            .zip(&files)
            .map(|(path, (_, bytes))| (path.as_path(), bytes))
            .collect::<Vec<_>>(),
    )?;
    let (written, folder) = (count(files.len(), "file"), args.dir.display());
    output::message(&format!(
        "wrote {written} in {folder}; from there, try `topochart preview` and `topochart generate`\n"
    ));
    Ok(Status::Clean)
}
