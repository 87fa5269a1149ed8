use std::collections::HashMap;
use std::sync::Arc;

use super::layer_flags::LayerFlags;
use super::source::{self, Files, Source};
use super::{Status, output};
use crate::analysis::{Analysis, Policy, Request, analyse};
use crate::problem::Problem;
use crate::render::{Renderer, Target};
use crate::report::lint as format;
use crate::set::ObjectSet;
use crate::topology::Cluster;
use crate::validity::Checks;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  topochart lint
  topochart lint standard@DualReplica --anti-affinity required
  helm template ./chart | topochart lint - --topology DualReplica")]
pub struct Args {
    /// Files, folders, - or BUNDLE[@TOPOLOGY] [default: every bundle]
    #[arg(value_name = "SOURCE")]
    sources: Vec<String>,
    /// The format
    #[arg(short, long, value_enum, default_value_t = Format::Text)]
    output: Format,
    /// Fail on warnings too
    #[arg(long)]
    strict: bool,
    /// Where objects that name no namespace will be applied
    #[arg(short, long, value_name = "NAME", default_value = "default")]
    namespace: String,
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
    let (chart, request) = args.layers.load()?;
    let (mut targets, mut files, mut warnings) = (Vec::new(), Vec::new(), Vec::new());
    for text in &args.sources {
        match Source::parse(text, &chart)? {
            Source::Bundle(target) => targets.push(target),
            Source::Path(path) => {
                let found = source::read(path, &mut warnings)?;
                // An empty pipe usually means that the command before it failed.
                if found.iter().all(|(_, objects)| objects.is_empty()) {
                    Err(crate::input::origin_of(path)
                        .problem("it holds no Kubernetes object, so there is nothing to check"))?;
                }
                files.extend(found);
            }
        }
    }
    if args.sources.is_empty() {
        targets = source::all_bundles(&chart);
        targets.extend(targets.is_empty().then(Target::default));
    } else if targets.is_empty() {
        source::refuse_unused_layers(&request)?;
    }
    let renderer = Renderer::new(&chart, &request);
    let mut rendered = renderer.render_all(&targets)?;
    let policy = &chart.config.policy();
    let mut reports = Vec::new();
    for it in &mut rendered {
        it.set.namespace.clone_from(&args.namespace);
        reports.push(analyse(&Request { policy, ..Request::new(&it.set) }));
    }
    let foreign = Foreign {
        cluster: request.cluster.clone(),
        namespace: &args.namespace,
        policy,
        checks: renderer.checks(),
    };
    reports.extend(foreign.lint(files, &mut warnings));
    output::warnings(rendered.iter().flat_map(|it| &it.warnings).chain(&warnings));
    match args.output {
        Format::Text => output::styled(&format::text(&reports))?,
        Format::Json => output::data(format::json(&reports))?,
        Format::Sarif => output::data(format::sarif(&reports))?,
        Format::Github => output::data(format::github(&reports))?,
    }
    let mut findings = reports.iter().flat_map(|report| &report.findings);
    Ok(Status::found_if(findings.any(|it| it.is_error() || (args.strict && it.waiver.is_none()))))
}

/// How to lint manifests that we did not render.
pub struct Foreign<'a> {
    pub cluster: Option<Arc<Cluster>>,
    pub namespace: &'a str,
    pub policy: &'a Policy,
    pub checks: Checks,
}

impl Foreign<'_> {
    /// Files are checked together, as they would be applied, unless they are alternatives.
    pub fn lint(&self, mut files: Files, warnings: &mut Vec<Problem>) -> Vec<Analysis> {
        if files.len() > 1 && !source::are_alternatives(&files) {
            files = vec![(format!("{} files", files.len()), source::together(files))];
        }
        let lint = |(name, objects): (String, Vec<crate::manifest::Object>)| {
            let mut seen = HashMap::new();
            let named = objects.iter().filter(|object| !object.has_generated_name());
            warnings.extend(named.filter_map(|object| {
                seen.insert(&object.id, object).map(|first| object.repeats(first))
            }));
            let mut set =
                ObjectSet::new(name, objects, self.checks.clone()).on(self.cluster.clone());
            set.namespace = self.namespace.to_owned();
            analyse(&Request { policy: self.policy, ..Request::new(&set) })
        };
        files.into_iter().map(lint).collect()
    }
}
