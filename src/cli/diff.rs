use std::ffi::OsString;
use std::path::PathBuf;

use super::layer_flags::LayerFlags;
use super::lint::{old_values, only_one};
use super::{Status, output};
use crate::chart::Chart;
use crate::diff::{Filter, Options, Pair, Report};
use crate::problem::Problem;
use crate::source::{Baseline, Loader, Source};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  topochart diff standard@SingleReplica standard@HighlyAvailable
  git fetch && topochart diff --ref origin/main -o markdown")]
pub struct Args {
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
    #[arg(short, long, value_enum, value_name = "FORMAT", default_value_t = Format::Text)]
    output: Format,
    /// Show added and removed objects whole
    #[arg(long, hide_short_help = true)]
    full: bool,
    /// Show the values of Secrets
    #[arg(long, hide_short_help = true)]
    show_secrets: bool,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Format {
    Text,
    Unified,
    Markdown,
    Json,
}

impl ReportFlags {
    pub fn options(&self, filter: Filter, chart: &Chart) -> Options {
        Options {
            filter,
            policy: chart.config.policy(),
            show_secrets: self.show_secrets,
            full: self.full,
            topologies: Vec::new(),
            stand_ins: chart.config.five_topologies().to_vec(),
        }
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
    pub fn print_check(
        &self,
        pairs: &[Pair],
        text_diffs: &str,
        options: &Options,
    ) -> anyhow::Result<()> {
        let report = Report::new(pairs, options)?;
        let for_people = matches!(self.output, Format::Text | Format::Unified);
        if !report.is_empty() || !for_people {
            self.print(&report)?;
        }
        if for_people { output::styled(text_diffs) } else { Ok(()) }
    }
}

pub fn run(args: &Args) -> anyhow::Result<Status> {
    let (chart, request) = args.layers.load_for_several_topologies()?;
    let parse = |argument: &Option<OsString>| {
        argument.as_ref().map(|argument| Source::parse(argument, &chart)).transpose()
    };
    let (out_dir, topologies) = (args.out_dir.as_deref(), &request.several[..]);
    let values = old_values(&args.from_values)?;
    let (source, baseline) = match (parse(&args.first)?, parse(&args.second)?, &args.revision) {
        (Some(old), Some(new), _) => (Some(new), Baseline::Source(old, values)),
        (source, None, _) if values.is_some() => {
            let source = source.map_or_else(|| only_one(&Source::defaults(&chart)), Ok)?;
            (Some(source.clone()), Baseline::Source(source, values))
        }
        // A generated file is for one topology, so it is no old side for several.
        (source, _, Some(revision)) if !topologies.is_empty() => {
            (source, Baseline::Rendered { revision })
        }
        (source, _, Some(revision)) => (source, Baseline::Revision { revision, out_dir }),
        (source, _, None) => (source, Baseline::Generated { out_dir }),
    };
    if source.is_none() {
        args.layers.name_default_source(&chart);
    }
    let pairs =
        output::remarks(Loader::new(&chart, &request).upgrades(source, &baseline, topologies)?);
    let filter = Filter::new(&args.kind, &args.name, &args.ignore);
    let mut objects =
        pairs.iter().flat_map(|pair| pair.old.objects().iter().chain(pair.new.objects()));
    if !objects.any(|object| filter.picks(&object.id)) {
        output::warnings([&Problem::new("no object was compared")
            .help("check the sources, --kind (as in Deployment) and --name")]);
    }
    let options =
        Options { topologies: topologies.to_vec(), ..args.report.options(filter, &chart) };
    let report = Report::new(&pairs, &options)?;
    args.report.print(&report)?;
    Ok(Status::found_if(!report.is_empty()))
}
