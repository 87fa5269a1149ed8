use std::ffi::OsString;

use super::layer_flags::LayerFlags;
use super::{Status, output};
use crate::analysis::{Request, analyse};
use crate::report::lint as format;
use crate::source::Loader;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  topochart lint
  topochart lint standard@DualReplica --anti-affinity required
  cd my-helm-chart && topochart lint --topology all")]
pub struct Args {
    /// Files, folders, -, bundles, Helm charts, kustomizations or cluster: [default: every bundle]
    #[arg(value_name = "SOURCE")]
    sources: Vec<OsString>,
    /// The format
    #[arg(short, long, value_enum, default_value_t = Format::Text)]
    output: Format,
    /// Fail on warnings too
    #[arg(long)]
    strict: bool,
    #[command(flatten)]
    layers: LayerFlags,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Text,
    Json,
    Sarif,
    /// Annotations for GitHub Actions
    Github,
}

pub fn run(args: &Args) -> anyhow::Result<Status> {
    let (chart, request) = args.layers.load_for_several_topologies()?;
    let loader = Loader::new(&chart, &request);
    if args.sources.is_empty() {
        args.layers.name_default_source(&chart);
    }
    let sources = loader.sources(&args.sources)?;
    let subjects = output::remarks(loader.subjects(&sources, None, args.layers.topologies())?);
    let policy = &chart.config.policy();
    let mut reports = Vec::new();
    for subject in &subjects {
        let cluster = subject.cluster.as_deref();
        reports.push(analyse(&Request { cluster, policy, ..Request::new(&subject.set) }));
    }
    match args.output {
        Format::Text => output::styled(&format::text(&reports))?,
        Format::Json => output::data(format::json(&reports))?,
        Format::Sarif => output::data(format::sarif(&reports))?,
        Format::Github => output::data(format::github(&reports))?,
    }
    let mut findings = reports.iter().flat_map(|report| &report.findings);
    Ok(Status::found_if(findings.any(|it| it.is_error() || (args.strict && it.waiver.is_none()))))
}
