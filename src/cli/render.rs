use super::layer_flags::LayerFlags;
use super::{Status, output, source};
use crate::lint::{self, Input, Severity};
use crate::manifest::to_stream;
use crate::problem::Problem;
use crate::render::Renderer;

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
    let mut rendered = renderer.render(&source::target(args.bundle.as_deref(), &chart)?)?;
    let mut report = Input::of_bundle(&rendered, &chart.config).lint(Severity::Error);
    report.findings.retain(lint::Finding::is_error);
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
        rendered.objects.retain(|object| object.template.as_ref().is_some_and(is_wanted));
    }
    output::warnings(&rendered.warnings);
    output::message(&lint::format::findings(&[report]));
    output::data(to_stream(&rendered.objects))?;
    // The process is about to end, and freeing a tree takes as long as writing it.
    std::mem::forget((rendered, renderer));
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
