use std::ffi::OsString;

use super::layer_flags::LayerFlags;
use super::{ExitStatus, output};
use crate::report::{html, preview};
use crate::review::{Depth, Review, into_analyses};
use crate::source::{Baseline, Loader};
use crate::support::problem::{Problems, list_everything};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  topochart preview standard
  topochart preview standard --anti-affinity required
  topochart preview standard --control-plane 3 --workers 1")]
pub struct PreviewArgs {
    /// A bundle, a chart or manifests [default: the base values]
    source: Option<OsString>,
    /// The format
    #[arg(short, long, value_enum, value_name = "FORMAT", default_value_t = PreviewFormat::Text)]
    output: PreviewFormat,
    #[command(flatten)]
    layers: LayerFlags,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum PreviewFormat {
    Text,
    Json,
    Markdown,
    Html,
}

pub fn run(args: &PreviewArgs) -> Result<ExitStatus, Problems> {
    let (project, mut request) = args.layers.load_for_several_topologies()?;
    if request.clusters().is_empty() {
        request.several.clone_from(&project.config.clusters);
    }
    let loader = Loader::for_review(&project, &request);
    if args.source.is_none() {
        args.layers.print_default_source(&project);
    }
    let source = loader.source(args.source.as_deref())?;
    let cases = output::remarks(loader.cases(std::slice::from_ref(&source), &Baseline::None)?);
    if cases.sources.windows(2).any(|pair| pair[0] == pair[1]) {
        Err(source.has_variants())?;
    }
    let previews = into_analyses(Review::to_depth(Depth::Verdicts).run(&cases.cases));
    match args.output {
        PreviewFormat::Text => output::styled(&preview::text(&previews))?,
        PreviewFormat::Markdown => output::data(preview::markdown(&previews))?,
        PreviewFormat::Html => {
            list_everything();
            output::data(html::preview(&previews)?)?
        }
        PreviewFormat::Json => output::data(preview::json(&previews))?,
    }
    Ok(ExitStatus::Clean)
}
