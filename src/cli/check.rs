use std::ffi::OsString;
use std::path::PathBuf;

use super::layer_flags::LayerFlags;
use super::lint::{Format, warn_of_unused_waivers};
use super::{Status, output};
use crate::analysis::{Analysis, STALE_FILE};
use crate::chart::Request;
use crate::diff::{self, Options, Pair};
use crate::golden::{Generation, Staleness};
use crate::report::{self, check::Report};
use crate::review::Review;
use crate::source::{Baseline, Kind, Loader, Source};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  topochart check standard@DualReplica --strict
  git fetch && topochart check --ref origin/main -o markdown")]
pub struct Args {
    /// A bundle, a chart or manifests [default: the project]
    source: Option<OsString>,
    /// Judge the change since this git revision
    #[arg(long = "ref", value_name = "BASE")]
    revision: Option<String>,
    /// Where the generated files are [default: manifests, beside topochart.yaml]
    #[arg(long, value_name = "DIR", hide_short_help = true)]
    out_dir: Option<PathBuf>,
    /// The format
    #[arg(short, long, value_enum, value_name = "FORMAT", default_value_t = Format::Text)]
    output: Format,
    /// Fail on warnings and existing findings too
    #[arg(long)]
    strict: bool,
    #[command(flatten)]
    layers: LayerFlags,
}

/// How the generated files compare with their bundles.
#[derive(Default)]
struct Files {
    staleness: Staleness,
    /// Whether they hold what is judged, so that at the base they are its old side.
    are_what_is_judged: bool,
}

pub fn run(args: &Args) -> anyhow::Result<Status> {
    let (chart, request) = args.layers.load_for_several_topologies()?;
    let (loader, topologies) = (Loader::new(&chart, &request), &request.several[..]);
    if args.source.is_none() {
        args.layers.name_default_source(&chart);
    }
    let sources = loader.sources(args.source.as_slice())?;
    let options = Options {
        policy: chart.config.policy(),
        topologies: topologies.to_vec(),
        stand_ins: chart.config.five_topologies().to_vec(),
        ..Options::default()
    };
    let files = args.compare_files(&loader, &sources, &options)?;

    let baseline = args.revision.as_deref().map(|revision| {
        if files.are_what_is_judged {
            Baseline::Revision { revision, out_dir: args.out_dir.as_deref() }
        } else {
            Baseline::Rendered { revision }
        }
    });
    let subjects = output::remarks(loader.subjects(&sources, baseline.as_ref(), topologies)?);
    let shipped = loader.shipped(&sources, args.revision.as_deref())?.value;
    let is_cluster_given = request.cluster.is_some() || !topologies.is_empty();
    let review = Review {
        is_cluster_given,
        is_gate: true,
        is_traced: args.output == Format::Html,
        ..Review::new(&options.policy, &options.stand_ins)
    };
    let mut analyses = review.analyse(&loader, &subjects, &shipped);
    warn_of_unused_waivers(&options.policy, args.source.is_none(), &subjects, &shipped, &analyses);

    let Staleness { pairs: stale_pairs, findings, .. } = files.staleness;
    let changes = match (&baseline, &args.revision) {
        (Some(baseline), Some(revision)) => {
            let moved =
                if is_cluster_given { Vec::new() } else { loader.bundles_moved_since(revision) };
            review.mark_existing(&mut analyses, &subjects, &shipped, &moved);
            let source = args.source.as_ref().and(sources.first().cloned());
            changes_in(&loader.upgrades(source, baseline, topologies)?.value, &options)
        }
        _ => changes_in(&stale_pairs, &options).filter(|changes| !changes.is_empty()),
    };
    if !findings.is_empty() {
        analyses.insert(
            0,
            Analysis { name: "the generated files".into(), findings, ..Analysis::default() },
        );
    }

    let report = Report { analyses: &analyses, changes, is_strict: args.strict };
    match args.output {
        Format::Text => output::styled(&report.to_text())?,
        Format::Markdown => output::data(report.to_markdown())?,
        Format::Html => output::data(report::html::check(&report)?)?,
        Format::Json => output::data(report.to_json())?,
        Format::Sarif => output::data(report::ci::sarif(&analyses))?,
        Format::Github => output::data(report::ci::github(&analyses))?,
    }
    Ok(Status::found_if(!report.passes()))
}

impl Args {
    fn compare_files(
        &self,
        loader: &Loader,
        sources: &[Source],
        options: &Options,
    ) -> anyhow::Result<Files> {
        let names = match sources {
            [Source { kind: Kind::Bundle(Some(_)), .. }, ..] if self.source.is_none() => Vec::new(),
            [Source { kind: Kind::Bundle(Some(name)), topology: None }] => vec![name.clone()],
            // Only a whole bundle has a file.
            _ => return Ok(Files::default()),
        };
        if options.policy.skips(STALE_FILE.name) {
            return Ok(Files::default());
        }
        let compare = |loader: &Loader| -> anyhow::Result<Staleness> {
            let generation = Generation::plan(loader, &names, self.out_dir.as_deref())?.value;
            Ok(generation.staleness(loader, options))
        };
        let staleness = compare(loader)?;
        // The cluster flags say where to judge. The files need not have been generated with them.
        if loader.request.cluster.is_some()
            && !staleness.findings.is_empty()
            && self.out_dir.is_none()
        {
            let request = Request { cluster: None, ..loader.request.clone() };
            let staleness = compare(&Loader::new(loader.chart, &request))?;
            return Ok(Files { staleness, are_what_is_judged: false });
        }
        Ok(Files { staleness, are_what_is_judged: options.topologies.is_empty() })
    }
}

/// A side that defines an object twice cannot be compared. That must not keep out the change that
/// mends it.
fn changes_in(pairs: &[Pair], options: &Options) -> Option<diff::Report> {
    let report =
        diff::Report::new(pairs, options).inspect_err(|problem| output::warnings([problem]));
    report.ok().map(diff::Report::without_findings)
}
