use super::layer_flags::LayerFlags;
use super::{Status, output, source};
use crate::analysis::{Depth, Finding, Request, analyse};
use crate::manifest::to_stream;
use crate::problem::Problem;
use crate::render::Renderer;
use crate::report;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  topochart render standard --topology DualReplica
  topochart render --overlay high-availability --replicas 3
  topochart render standard --show-only deployments")]
pub struct Args {
    /// BUNDLE or BUNDLE@TOPOLOGY [default: the base values]
    bundle: Option<String>,
    /// Print only the objects of this template, or of the templates in this folder
    #[arg(short, long, value_name = "TEMPLATE")]
    show_only: Vec<String>,
    #[command(flatten)]
    layers: LayerFlags,
}

pub fn run(args: &Args) -> anyhow::Result<Status> {
    let (chart, request) = args.layers.load()?;
    let renderer = Renderer::new(&chart, &request);
    let rendered = renderer.render(&source::target(args.bundle.as_deref(), &chart)?)?;
    let policy = &chart.config.policy();
    let mut analysis =
        analyse(&Request { policy, depth: Depth::Errors, ..Request::new(&rendered.set) });
    analysis.findings.retain(Finding::is_error);
    let mut objects = rendered.set.into_objects();
    if !args.show_only.is_empty() {
        let templates = renderer.template_names()?;
        if let Some(unknown) =
            args.show_only.iter().find(|wanted| !templates.iter().any(|name| picks(wanted, name)))
        {
            Err(Problem::unknown(
                "template",
                short(unknown),
                templates.iter().map(|name| short(name)),
            ))?;
        }
        let is_wanted = |name: &String| args.show_only.iter().any(|wanted| picks(wanted, name));
        objects.retain(|object| object.template.as_ref().is_some_and(is_wanted));
    }
    output::warnings(&rendered.warnings);
    output::message(&report::lint::findings(&[analysis]));
    output::data(to_stream(&objects))?;
    Ok(Status::Clean)
}

fn short(name: &str) -> &str {
    name.trim_start_matches("./")
        .trim_start_matches("templates/")
        .trim_end_matches(".j2")
        .trim_end_matches(".yaml")
}

fn picks(wanted: &str, template: &str) -> bool {
    std::path::Path::new(short(template)).starts_with(short(wanted))
}
