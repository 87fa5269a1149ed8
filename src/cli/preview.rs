use super::layer_flags::LayerFlags;
use super::topology::Format;
use super::{Status, output, source};
use crate::analysis::{Depth, Request, analyse};
use crate::render::{Rendered, Renderer, Target};
use crate::report::preview::{self, Preview};
use crate::topology::Topology;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  topochart preview standard
  topochart preview standard --anti-affinity required
  topochart preview standard --control-plane 3 --workers 1")]
pub struct Args {
    /// The bundle [default: the base values]
    bundle: Option<String>,
    /// The format
    #[arg(short, long, value_enum, default_value_t = Format::Text)]
    output: Format,
    #[command(flatten)]
    layers: LayerFlags,
}

pub fn run(args: &Args) -> anyhow::Result<Status> {
    let (chart, request) = args.layers.load()?;
    let target = source::target(args.bundle.as_deref(), &chart)?;
    let targets = match target.topology.is_some() || request.cluster.is_some() {
        true => vec![target],
        false => Topology::ALL
            .map(|topology| Target { topology: Some(topology), ..target.clone() })
            .to_vec(),
    };
    let rendered = Renderer::new(&chart, &request).render_all(&targets)?;
    output::warnings(rendered.iter().flat_map(|it| &it.warnings));
    let mut previews = Vec::new();
    for Rendered { set, .. } in &rendered {
        let analysis = analyse(&Request { depth: Depth::Verdicts, ..Request::new(set) });
        let topology = set.cluster.as_ref().map(|cluster| cluster.control_plane_topology);
        previews.extend(topology.map(|topology| Preview { topology, analysis }));
    }
    match args.output {
        Format::Text => output::styled(&preview::text(&previews))?,
        Format::Json => output::data(preview::json(&previews))?,
    }
    Ok(Status::Clean)
}
