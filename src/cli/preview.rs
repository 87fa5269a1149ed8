use std::ffi::OsString;

use super::layer_flags::LayerFlags;
use super::topology::Format;
use super::{Status, output};
use crate::analysis::{Depth, Request, analyse};
use crate::report::preview::{self, Preview};
use crate::source::Loader;
use crate::topology::Topology;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  topochart preview standard
  topochart preview standard --anti-affinity required
  topochart preview standard --control-plane 3 --workers 1")]
pub struct Args {
    /// A bundle, Helm chart, kustomization, file, folder or - [default: the base values]
    source: Option<OsString>,
    /// The format
    #[arg(short, long, value_enum, default_value_t = Format::Text)]
    output: Format,
    #[command(flatten)]
    layers: LayerFlags,
}

pub fn run(args: &Args) -> anyhow::Result<Status> {
    let (chart, request) = args.layers.load_for_several_topologies()?;
    let loader = Loader::new(&chart, &request);
    if args.source.is_none() {
        args.layers.name_default_source(&chart);
    }
    let source = loader.source(args.source.as_deref())?;
    let topologies = match args.layers.topologies() {
        [] if request.cluster.is_none() => &Topology::ALL,
        asked => asked,
    };
    let mut previews = Vec::new();
    let subjects =
        output::remarks(loader.subjects(std::slice::from_ref(&source), None, topologies)?);
    if subjects.len() > topologies.len().max(1) {
        Err(source.has_alternatives())?;
    }
    for subject in subjects {
        let cluster = subject.cluster.as_deref();
        let analysis =
            analyse(&Request { cluster, depth: Depth::Verdicts, ..Request::new(&subject.set) });
        let topology = cluster.map(|cluster| cluster.control_plane_topology);
        previews.extend(topology.map(|topology| Preview { topology, analysis }));
    }
    match args.output {
        Format::Text => output::styled(&preview::text(&previews))?,
        Format::Json => output::data(preview::json(&previews))?,
    }
    Ok(Status::Clean)
}
