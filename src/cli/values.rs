use super::layer_flags::LayerFlags;
use super::{ExitStatus, output};
use crate::render::values::{Explanation, Values, parse_path};
use crate::source::Loader;
use crate::support::problem::{Problem, Problems, join};
use crate::yaml::{Path, to_pretty_json, to_yaml};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  topochart values experimental-e2e
  topochart values standard-ha --replicas 3 --explain
  topochart values --topology External --explain -o json")]
pub struct ValuesArgs {
    /// A bundle or a Helm chart [default: the base values]
    source: Option<std::ffi::OsString>,
    /// Show who set each value at or below PATH, and what it overrode
    #[arg(long, value_name = "PATH", num_args = 0..=1, default_missing_value = "")]
    explain: Option<String>,
    /// The format
    #[arg(short, long, value_enum, value_name = "FORMAT", default_value_t = ValuesFormat::Yaml)]
    output: ValuesFormat,
    #[command(flatten)]
    layers: LayerFlags,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum ValuesFormat {
    #[value(alias = "text")]
    Yaml,
    Json,
}

pub fn run(args: &ValuesArgs) -> Result<ExitStatus, Problems> {
    let (project, request) = args.layers.load()?;
    let loader = Loader::new(&project, &request);
    let source = loader.source(args.source.as_deref())?;
    let values = loader.values(&source)?;
    // Helm checks its own charts' values, as it renders them.
    let checked =
        if loader.is_from_helm(&source) { Ok(Vec::new()) } else { loader.renderer.check(&values) };
    if let Some(path) = &args.explain {
        // Where a wrong value came from is worth showing before the error about it.
        let explanations = explain(&values, path)?;
        output::data(match args.output {
            ValuesFormat::Json => to_pretty_json(&explanations),
            ValuesFormat::Yaml => join(&explanations, ""),
        })?;
        output::warnings(&checked?);
    } else {
        output::warnings(&checked?);
        output::data(match args.output {
            ValuesFormat::Json => to_pretty_json(&values.tree),
            ValuesFormat::Yaml => to_yaml(&values.tree),
        })?;
    }
    Ok(ExitStatus::Clean)
}

fn explain(values: &Values, path: &str) -> Result<Vec<Explanation>, Problem> {
    let prefix = if path.is_empty() { Path::default() } else { parse_path(path)? };
    let explanations = values.explain(&prefix);
    let parent_at = |depth: usize| Some((depth, values.tree.find(&prefix[..depth])?));
    match (0..prefix.len()).rev().find_map(parent_at) {
        Some((depth, parent)) if explanations.is_empty() => {
            let keys = parent.entries().map(|(key, _)| key.as_str());
            let unknown = Problem::unknown("key", prefix[depth].as_key().unwrap_or_default(), keys);
            Err(Problem { message: format!("no layer sets `{prefix}`"), ..unknown })
        }
        _ => Ok(explanations),
    }
}
