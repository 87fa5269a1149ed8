use std::mem::ManuallyDrop;
use std::path::PathBuf;

use super::diff::ReportFlags;
use super::layer_flags::LayerFlags;
use super::{Status, output};
use crate::chart::CONFIG_FILE;
use crate::golden::{Foreign, Generation};
use crate::problem::Problem;
use crate::report;
use crate::source::Loader;
use crate::terminal::one_line;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  topochart generate
  topochart generate --check
  topochart generate standard --topology DualReplica --out-dir out/dual")]
pub struct Args {
    /// The bundles [default: all]
    #[arg(value_name = "BUNDLE")]
    bundles: Vec<String>,
    /// Where the files go [default: manifests]
    #[arg(long, value_name = "DIR")]
    out_dir: Option<PathBuf>,
    /// Write nothing, and exit 1 if a file is stale
    #[arg(long)]
    check: bool,
    /// Take over files that this chart did not write
    #[arg(long, conflicts_with = "check", hide_short_help = true)]
    force: bool,
    #[command(flatten)]
    report: ReportFlags,
    #[command(flatten)]
    layers: LayerFlags,
}

pub fn run(args: &Args) -> anyhow::Result<Status> {
    let (chart, request) = args.layers.load()?;
    let loader = ManuallyDrop::new(Loader::new(&chart, &request));
    let generation = Generation::plan(&loader, &args.bundles, args.out_dir.as_deref())?;
    // The process is about to end, which frees the bundles far faster.
    let generation = ManuallyDrop::new(output::remarks(generation));
    if args.bundles.is_empty() && chart.files.is_built_in() {
        args.layers.name_default_source(&chart);
    }
    let errors = generation.errors(&loader)?;
    report::notes(&errors).iter().map(one_line).for_each(output::note);
    output::message(&report::text::findings(&errors));
    if args.check {
        let options = args.report.options(Default::default(), &chart);
        let staleness = generation.staleness(&loader, &options);
        args.report.print_check(&staleness.pairs, &staleness.text_diffs, &options)?;
        staleness.problems().iter().for_each(output::error);
    }
    if errors.iter().any(|analysis| !analysis.findings.is_empty()) {
        let problem = Problem::new(if args.check {
            "the bundles have error findings"
        } else {
            "nothing was written, because of the findings above"
        });
        output::error(problem.help(format!("mend them, or add each under `waivers` in {CONFIG_FILE} with its `rule`, `object` and `reason`")));
        return Ok(Status::Found);
    }
    if args.check {
        return Ok(Status::found_if(!generation.outdated.is_empty()));
    }
    output::message(&report::text::findings(&generation.steps_from_disk(&loader)));
    generation.write(if args.force { Foreign::TakeOver } else { Foreign::Refuse })?;
    for file in &generation.outdated {
        match file.fresh {
            Some(_) => output::file_action("wrote", &file.path, ""),
            None => {
                output::file_action("removed", &file.path, ", whose bundle is gone or has moved")
            }
        }
    }
    Ok(Status::Clean)
}
