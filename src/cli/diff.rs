use std::ffi::OsString;
use std::path::PathBuf;

use super::layer_flags::LayerFlags;
use super::lint::{old_values, only_one};
use super::{ExitStatus, output};
use crate::review::Review;
use crate::review::diff::{Diff, DiffOptions, Filter};
use crate::source::{
    Ancestry, Baseline, Cases, Generation, Loader, Revision, Scope, Source, name_values,
};
use crate::support::problem::{Problem, Problems};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  topochart diff standard@SingleReplica standard@HighlyAvailable
  git fetch && topochart diff --ref origin/main -o markdown")]
pub struct DiffArgs {
    /// The old side [default: the generated files]
    #[arg(value_name = "SOURCE")]
    first: Option<OsString>,
    /// The new side [default: a fresh render]
    #[arg(value_name = "NEW", conflicts_with_all = ["revision", "out_dir"])]
    second: Option<OsString>,
    /// Take the old side from this git revision
    #[arg(long = "ref", value_name = "REV")]
    revision: Option<String>,
    /// Values for the old side, in place of -f and --set
    #[arg(long, value_name = "FILE", conflicts_with_all = ["revision", "out_dir"], hide_short_help = true)]
    from_values: Vec<PathBuf>,
    /// Where the generated files are [default: manifests, beside topochart.yaml]
    #[arg(long, value_name = "DIR", hide_short_help = true)]
    out_dir: Option<PathBuf>,
    /// Drop a path, such as metadata.labels or '*.image', from both sides
    #[arg(long, value_name = "PATH", hide_short_help = true)]
    ignore: Vec<String>,
    /// Compare only objects of this kind
    #[arg(long, value_name = "KIND", value_delimiter = ',', hide_short_help = true)]
    kind: Vec<String>,
    /// Compare only objects of this name, in which * is any text
    #[arg(long, value_name = "NAME", value_delimiter = ',', hide_short_help = true)]
    name: Vec<String>,
    #[command(flatten)]
    report: ReportFlags,
    #[command(flatten)]
    layers: LayerFlags,
}

#[derive(clap::Args)]
pub struct ReportFlags {
    /// The format
    #[arg(short, long, value_enum, value_name = "FORMAT", default_value_t = DiffFormat::Text)]
    output: DiffFormat,
    /// Show added and removed objects whole
    #[arg(long, hide_short_help = true)]
    full: bool,
    /// Show the values of Secrets
    #[arg(long, hide_short_help = true)]
    show_secrets: bool,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum DiffFormat {
    Text,
    Unified,
    Markdown,
    Json,
}

impl ReportFlags {
    pub fn options(&self, filter: Filter) -> DiffOptions {
        DiffOptions { filter, show_secrets: self.show_secrets, full: self.full }
    }

    fn print(&self, report: &Diff) -> Result<(), Problems> {
        match self.output {
            DiffFormat::Text => output::styled(&report.to_text()),
            DiffFormat::Unified => output::styled(&report.to_unified()),
            DiffFormat::Markdown => output::data(report.to_markdown()),
            DiffFormat::Json => output::data(report.to_json()),
        }
    }

    /// For the golden-file check, which is silent when all is well, unless a program is reading.
    pub fn print_check(&self, report: &Diff, text_diffs: &str) -> Result<(), Problems> {
        let for_people = matches!(self.output, DiffFormat::Text | DiffFormat::Unified);
        if !report.is_empty() || !for_people {
            self.print(report)?;
        }
        if for_people { output::styled(text_diffs) } else { Ok(()) }
    }
}

pub fn run(args: &DiffArgs) -> Result<ExitStatus, Problems> {
    let (project, request) = args.layers.load_for_several_topologies()?;
    let loader = Loader::new(&project, &request);
    let cases = args.load(&loader)?;
    cases.refuse_failed_old_side()?;

    let filter = Filter::new(&args.kind, &args.name, &args.ignore);
    let sides = cases.cases.iter().flat_map(|case| case.old_side().into_iter().chain([&case.new]));
    if !sides.flat_map(|side| side.set.objects()).any(|object| filter.picks(&object.id)) {
        output::warnings([&Problem::new("no object was compared")
            .help("check the sources, --kind (as in Deployment) and --name")]);
    }
    let review = Review { compares_sides: true, ..Review::default() };
    let mut reviewed = review.run(&cases.cases);
    name_values(&loader, &cases.sources, &review, &mut reviewed);
    let report = Diff::new(&reviewed, &args.report.options(filter));
    args.report.print(&report)?;
    Ok(ExitStatus::failure_if(!report.is_empty()))
}

impl DiffArgs {
    fn load(&self, loader: &Loader) -> Result<Cases, Problems> {
        let parse = |argument: &Option<OsString>| -> Result<_, Problem> {
            let source =
                argument.as_ref().map(|it| Source::parse(it, loader.project)).transpose()?;
            source.iter().try_for_each(Source::refuse_cluster).map(|()| source)
        };
        let (first, second) = (parse(&self.first)?, parse(&self.second)?);
        let scope = Scope { out_dir: self.out_dir.as_deref(), is_whole_project: first.is_none() };
        let mut sources = first.map_or_else(|| Source::defaults(loader.project), |it| vec![it]);
        let values = old_values(&self.from_values)?;
        if scope.is_whole_project && values.is_none() {
            self.layers.print_default_source(loader.project);
        }

        let baseline = if second.is_some() || values.is_some() {
            let source = only_one(&sources)?;
            sources = second.map_or(sources, |new| vec![new]);
            Baseline::Source { source, values, takes_bundle_settings: false }
        } else if let Some(name) = &self.revision {
            sources = loader.with_unpatched(&sources);
            Baseline::Revision(Revision { name, ancestry: Ancestry::Itself, scope })
        } else {
            let files = Generation::plan_on_each_cluster(loader, &sources, scope)?;
            return Ok(Cases { cases: output::remarks(files).cases(loader), ..Cases::default() });
        };
        Ok(output::remarks(loader.cases(&sources, &baseline)?))
    }
}
