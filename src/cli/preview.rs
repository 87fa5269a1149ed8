use std::ffi::OsString;

use super::layer_flags::LayerFlags;
use super::{Status, output};
use crate::analysis::{Depth, Request, analyse};
use crate::report::{html, preview};
use crate::source::Loader;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  topochart preview standard
  topochart preview standard --anti-affinity required
  topochart preview standard --control-plane 3 --workers 1")]
pub struct Args {
    /// A bundle, a chart or manifests [default: the base values]
    source: Option<OsString>,
    /// The format
    #[arg(short, long, value_enum, value_name = "FORMAT", default_value_t = Format::Text)]
    output: Format,
    #[command(flatten)]
    layers: LayerFlags,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Text,
    Json,
    Markdown,
    Html,
}

pub fn run(args: &Args) -> anyhow::Result<Status> {
    let (chart, request) = args.layers.load_for_several_topologies()?;
    let loader = Loader::new(&chart, &request);
    if args.source.is_none() {
        args.layers.name_default_source(&chart);
    }
    let source = loader.source(args.source.as_deref())?;
    let is_unnamed = request.several.is_empty() && request.cluster.is_none();
    let topologies = if is_unnamed { &chart.config.clusters } else { &request.several };
    let subjects =
        output::remarks(loader.subjects(std::slice::from_ref(&source), None, topologies)?);
    if subjects.len() > topologies.len().max(1) {
        Err(source.has_alternatives())?;
    }
    let previews = crate::parallel::map(&subjects, |subject| {
        let cluster = subject.cluster.as_deref();
        analyse(
            &Request { cluster, depth: Depth::Verdicts, ..Request::new(&subject.set) }
                .one_of(subjects.len()),
        )
    });
    match args.output {
        Format::Text => output::styled(&preview::text(&previews))?,
        Format::Markdown => output::data(preview::markdown(&previews))?,
        Format::Html => output::data(html::preview(&previews)?)?,
        Format::Json => output::data(preview::json(&previews))?,
    }
    Ok(Status::Clean)
}
