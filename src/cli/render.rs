use std::ffi::OsString;

use indexmap::IndexSet;

use super::layer_flags::LayerFlags;
use super::{ExitStatus, output};
use crate::kube::to_stream;
use crate::render::template_names;
use crate::report;
use crate::review::{Case, Depth, Finding, OldSide, Review, into_analyses};
use crate::source::Loader;
use crate::support::problem::{Problem, Problems};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  topochart render standard --topology DualReplica
  topochart render --overlay high-availability --replicas 3
  topochart render standard --show-only deployments")]
pub struct RenderArgs {
    /// A bundle, a chart or manifests [default: the base values]
    source: Option<OsString>,
    /// Print only this template or folder of them
    #[arg(short, long, value_name = "TEMPLATE")]
    show_only: Vec<String>,
    /// When a Jinja template's text is not valid YAML, show that text
    #[arg(long, hide_short_help = true)]
    debug: bool,
    #[command(flatten)]
    layers: LayerFlags,
}

pub fn run(args: &RenderArgs) -> Result<ExitStatus, Problems> {
    let (project, request) = args.layers.load()?;
    let loader = Loader::new(&project, &request);
    if args.source.is_none() && project.implied_source.is_some() {
        args.layers.print_default_source(&project);
    }
    let source = loader.source(args.source.as_deref())?;
    let loaded = loader.load_one(&source).inspect_err(|error| {
        if args.debug
            && let Some(listing) = &error.listing
        {
            output::message(listing);
        }
    });
    let side = output::remarks(loaded?);
    let set = loader.printed(&source, &side);
    let mut objects = Vec::from_iter(set.objects());
    if !args.show_only.is_empty() {
        // A Jinja template that gives nothing under these values can still be asked for.
        let templates: IndexSet<String> = if set.chart.is_some() {
            template_names(&project.files)?.into_iter().collect()
        } else {
            objects.iter().filter_map(|object| object.template.clone()).collect()
        };
        let is_unknown = |wanted: &&String| !templates.iter().any(|name| picks(wanted, name));
        if let Some(unknown) = args.show_only.iter().find(is_unknown) {
            let known = templates.iter().map(|name| short(name));
            Err(Problem::unknown("template", short(unknown), known))?;
        }
        let is_wanted = |name: &String| args.show_only.iter().any(|wanted| picks(wanted, name));
        objects.retain(|object| object.template.as_ref().is_some_and(is_wanted));
    }
    // The case has no golden file, since what is printed goes into no file of the repository.
    let cases = [Case::new(source.to_string(), side, OldSide::None)];
    let review = || into_analyses(Review::to_depth(Depth::Errors).run(&cases));
    let (mut analyses, text) = rayon::join(review, || to_stream(objects));
    analyses.iter_mut().for_each(|analysis| analysis.findings.retain(Finding::is_error));
    output::message(&report::text::findings(&analyses));
    output::data(text)?;
    ExitStatus::Clean.exit()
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
