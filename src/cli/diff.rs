use std::path::PathBuf;
use std::sync::Arc;

use super::golden::Folder;
use super::layer_flags::LayerFlags;
use super::source::{self, Files, Source};
use super::{Status, output};
use crate::diff::{Filter, Options, Pair, Report};
use crate::input::{Text, origin_of};
use crate::manifest::read_objects;
use crate::parallel;
use crate::problem::Problem;
use crate::render::{Rendered, Renderer};
use crate::set::ObjectSet;
use crate::topology::Cluster;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  topochart diff standard@SingleReplica standard@HighlyAvailable
  topochart diff standard experimental --kind Deployment --ignore '*feature-set'
  git fetch && topochart diff --ref origin/main -o markdown")]
pub struct Args {
    /// A file, a folder, - or BUNDLE[@TOPOLOGY] [default: the generated files]
    #[arg(requires = "new", conflicts_with_all = ["revision", "out_dir"])]
    old: Option<String>,
    /// The same [default: a fresh render]
    new: Option<String>,
    /// Take the generated files from this git revision
    #[arg(long = "ref", value_name = "REV")]
    revision: Option<String>,
    /// Where the generated files are [default: manifests, beside topochart.yaml]
    #[arg(long, value_name = "DIR")]
    out_dir: Option<PathBuf>,
    /// Drop a path, such as metadata.labels or '*.image', from both sides
    #[arg(long, value_name = "PATH")]
    ignore: Vec<String>,
    /// Compare only objects of this kind
    #[arg(long, value_name = "KIND", value_delimiter = ',')]
    kind: Vec<String>,
    /// Compare only objects of this name, in which * is any text
    #[arg(long, value_name = "NAME", value_delimiter = ',')]
    name: Vec<String>,
    #[command(flatten)]
    report: ReportFlags,
    #[command(flatten)]
    layers: LayerFlags,
}

#[derive(clap::Args)]
pub struct ReportFlags {
    /// The format of the differences
    #[arg(short, long, value_enum, default_value_t = Format::Text)]
    output: Format,
    /// Show added and removed objects whole
    #[arg(long)]
    full: bool,
    /// Show the values of Secrets
    #[arg(long)]
    pub show_secrets: bool,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Format {
    Text,
    Unified,
    Markdown,
    Json,
}

impl ReportFlags {
    fn report(&self, pairs: &[Pair], filter: Filter) -> Result<Report, Problem> {
        Report::new(pairs, &Options { filter, show_secrets: self.show_secrets, full: self.full })
    }

    fn print(&self, report: &Report) -> anyhow::Result<()> {
        match self.output {
            Format::Text => output::styled(&report.to_text()),
            Format::Unified => output::styled(&report.to_unified()),
            Format::Markdown => output::data(report.to_markdown()),
            Format::Json => output::data(report.to_json()),
        }
    }

    /// For the golden-file check, which is silent when all is well, unless a program is reading.
    pub fn print_check(&self, pairs: &[Pair], text_diffs: &str) -> anyhow::Result<()> {
        let report = self.report(pairs, Filter::default())?;
        let for_people = matches!(self.output, Format::Text | Format::Unified);
        if !report.is_empty() || !for_people {
            self.print(&report)?;
        }
        if for_people { output::styled(text_diffs) } else { Ok(()) }
    }
}

pub fn run(args: &Args) -> anyhow::Result<Status> {
    let (chart, request) = args.layers.load()?;
    let renderer = Renderer::new(&chart, &request);
    let pairs = match args.old.as_ref().zip(args.new.as_ref()) {
        Some((old, new)) => between_sources(old, new, &renderer)?,
        None => against_generated(args, &renderer)?,
    };
    let filter = Filter::new(&args.kind, &args.name, &args.ignore);
    let mut objects =
        pairs.iter().flat_map(|pair| pair.old.objects().iter().chain(pair.new.objects()));
    if !objects.any(|object| filter.picks(&object.id)) {
        output::warnings([&Problem::new("no object was compared")
            .help("check the sources, --kind (as in Deployment) and --name")]);
    }
    let report = args.report.report(&pairs, filter)?;
    args.report.print(&report)?;
    Ok(Status::found_if(!report.is_empty()))
}

fn against_generated(args: &Args, renderer: &Renderer) -> anyhow::Result<Vec<Pair>> {
    let mut folder = Folder::new(renderer.chart, args.out_dir.as_deref());
    if let Some(revision) = &args.revision {
        folder = folder.at(revision)?;
    }
    let rendered = renderer.render_all(&source::all_bundles(renderer.chart))?;
    if rendered.is_empty() {
        Err(Problem::new("the chart has no bundles to compare")
            .help("name two sources, or list some under `bundles` in topochart.yaml"))?;
    }
    let mut warnings: Vec<_> = rendered.iter().flat_map(|it| it.warnings.clone()).collect();
    let mut pair = |name: String, old: Option<Vec<u8>>, new: ObjectSet| -> anyhow::Result<Pair> {
        let old = old
            .map(|bytes| {
                read_objects(&Text::decode(origin_of(&folder.file(&name)), &bytes)?, &mut warnings)
            })
            .transpose()?;
        // The files were generated for the bundle's own topology, whatever is asked for now.
        let own = renderer
            .chart
            .bundle(&name)
            .ok()
            .and_then(|bundle| bundle.topology)
            .map(|topology| Arc::new(topology.cluster()));
        let cluster = own.filter(|_| renderer.request.cluster.is_none());
        let old = ObjectSet::new(&name, old.unwrap_or_default(), renderer.checks()).on(cluster);
        Ok(Pair { name, old, new })
    };
    let mut pairs = Vec::new();
    for Rendered { set, .. } in rendered {
        let name = set.bundle.clone().unwrap_or_default();
        pairs.push(pair(name.clone(), folder.read(&name)?, set)?);
    }
    for (name, bytes) in folder.orphans(renderer.chart)? {
        pairs.push(pair(
            name.clone(),
            Some(bytes),
            ObjectSet::new(name, Vec::new(), renderer.checks()),
        )?);
    }
    if pairs.iter().all(|pair| pair.old.objects().is_empty()) {
        warnings.push(
            origin_of(&folder.path)
                .problem("the old side has no generated file, so everything shows as added"),
        );
    }
    output::warnings(&warnings);
    Ok(pairs)
}

fn between_sources(old: &str, new: &str, renderer: &Renderer) -> anyhow::Result<Vec<Pair>> {
    if old == "-" && new == "-" {
        Err(Problem::new("only one side can come from stdin").help("save the other to a file"))?;
    }
    let sources = [Source::parse(old, renderer.chart)?, Source::parse(new, renderer.chart)?];
    if sources.iter().all(|source| matches!(source, Source::Path(_))) {
        source::refuse_unused_layers(renderer.request)?;
    }
    let load = |source: &Source| -> anyhow::Result<(Files, Option<Arc<Cluster>>, Vec<Problem>)> {
        let mut warnings = Vec::new();
        Ok(match source {
            Source::Path(path) => {
                (source::read(path, &mut warnings)?, renderer.request.cluster.clone(), warnings)
            }
            Source::Bundle(target) => {
                let Rendered { set, warnings } = renderer.render(target)?;
                let (cluster, objects) = (set.cluster.clone(), set.into_objects());
                (
                    vec![(
                        format!("{}.yaml", target.bundle.as_deref().unwrap_or_default()),
                        objects,
                    )],
                    cluster,
                    warnings,
                )
            }
        })
    };
    let mut sides = parallel::try_map(&sources, load)?;
    output::warnings(sides.iter().flat_map(|(.., warnings)| warnings));
    let by_file = sides.iter().any(|(files, ..)| source::are_alternatives(files));
    let mut pairs: indexmap::IndexMap<String, [Vec<_>; 2]> = Default::default();
    for (side, (files, ..)) in sides.iter_mut().enumerate() {
        for (name, objects) in files.drain(..) {
            pairs.entry(if by_file { name } else { new.to_owned() }).or_default()[side]
                .extend(objects);
        }
    }
    let pair = |(name, [old, new]): (String, [Vec<_>; 2])| {
        let set = |objects, side: usize| {
            ObjectSet::new(&name, objects, renderer.checks()).on(sides[side].1.clone())
        };
        Pair { old: set(old, 0), new: set(new, 1), name }
    };
    Ok(pairs.into_iter().map(pair).collect())
}
