use std::ffi::OsString;
use std::path::PathBuf;

use super::layer_flags::LayerFlags;
use super::{Status, fix, output};
use crate::analysis::{Analysis, Policy, Rule};
use crate::input::Text;
use crate::problem::Problem;
use crate::report;
use crate::review::Review;
use crate::simulate::Method;
use crate::source::{Baseline, Loader, Shipped, Source, Subject};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  topochart lint standard@DualReplica --anti-affinity required --trace
  cd my-helm-chart && topochart lint --topology all")]
pub struct Args {
    /// Manifests, bundles, charts or cluster: [default: every bundle]
    #[arg(value_name = "SOURCE")]
    sources: Vec<OsString>,
    /// Judge the upgrade from this source
    #[arg(long, value_name = "OLD")]
    from: Option<OsString>,
    /// Values for the old side, in place of -f and --set [default old side: the same source]
    #[arg(long, value_name = "FILE", conflicts_with = "revision", hide_short_help = true)]
    from_values: Vec<PathBuf>,
    /// Judge the upgrade from this git revision
    #[arg(long = "ref", value_name = "REV", conflicts_with = "from")]
    revision: Option<String>,
    /// With --ref, where the generated bundles are [default: manifests, beside topochart.yaml]
    #[arg(long, value_name = "DIR", requires = "revision", hide_short_help = true)]
    out_dir: Option<PathBuf>,
    /// How to rehearse the upgrade of a running cluster [default: in-place]
    #[arg(long, value_enum, value_name = "METHOD", hide_short_help = true)]
    node_upgrade: Option<Method>,
    /// Tell only of this namespace or workload, and in full; * is any text
    #[arg(long, value_name = "NAME", hide_short_help = true)]
    only: Option<String>,
    /// The format
    #[arg(short, long, value_enum, value_name = "FORMAT", default_value_t = Format::Text)]
    output: Format,
    /// Draw each run that fails, step by step and node by node
    #[arg(long, hide_short_help = true)]
    trace: bool,
    /// Apply the safe fixes to the files given; for a chart, print what to set
    #[arg(long, hide_short_help = true)]
    fix: bool,
    /// Leave this rule out
    #[arg(long, value_name = "RULE", value_delimiter = ',', hide_short_help = true)]
    skip: Vec<String>,
    /// Fail on warnings too
    #[arg(long)]
    strict: bool,
    #[command(flatten)]
    layers: LayerFlags,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Format {
    Text,
    Json,
    Sarif,
    Github,
    Markdown,
    Html,
}

pub fn run(args: &Args) -> anyhow::Result<Status> {
    let (chart, request) = args.layers.load_for_several_topologies()?;
    let loader = Loader::new(&chart, &request);
    let mut policy = chart.config.policy();
    for name in &args.skip {
        policy.skip.push(Rule::named(name)?.name.into());
    }
    if args.fix && !request.several.is_empty() {
        Err(Problem::new("--fix confirms each fix on one cluster").help("name one topology"))?;
    }
    if args.sources.is_empty() {
        args.layers.name_default_source(&chart);
    }
    let sources = loader.sources(&args.sources)?;
    let values = old_values(&args.from_values)?;
    let baseline = match (&args.from, &args.revision) {
        (Some(old), _) => Some(Baseline::Source(Source::parse(old, &chart)?, values)),
        (None, None) if values.is_some() => Some(Baseline::Source(only_one(&sources)?, values)),
        (None, Some(revision)) => {
            Some(Baseline::Revision { revision, out_dir: args.out_dir.as_deref() })
        }
        (None, None) => None,
    };
    let load = || loader.subjects(&sources, baseline.as_ref(), &request.several[..]);
    let mut subjects = output::remarks(load()?);
    let is_cluster_given = request.cluster.is_some() || !request.several.is_empty();
    let stand_ins = chart.config.five_topologies();
    let review = Review {
        is_cluster_given,
        only: args.only.as_deref(),
        is_traced: args.trace || args.output == Format::Html,
        node_upgrade: args.node_upgrade.unwrap_or_default(),
        ..Review::new(&policy, stand_ins)
    };

    if args.fix {
        let mut has_written = false;
        for subject in &subjects {
            has_written |= fix::apply(&review.request_for(subject), subject.is_editable)?;
        }
        if has_written {
            subjects = load()?.value;
        }
    }
    // Its warnings are those that the bundles have given.
    let shipped = loader.shipped(&sources, args.revision.as_deref())?.value;
    let analyses = review.analyse(&loader, &subjects, &shipped);
    if args.node_upgrade.is_some() && analyses.iter().all(|it| it.node_upgrade.is_none()) {
        Err(Problem::new("--node-upgrade needs a running cluster's nodes and pods")
            .help("name `cluster:` or a dump as the source"))?;
    }
    match &args.only {
        None => {
            warn_of_unused_waivers(&policy, args.sources.is_empty(), &subjects, &shipped, &analyses)
        }
        Some(name)
            if analyses.iter().all(|it| it.workloads.is_empty() && it.findings.is_empty()) =>
        {
            Err(Problem::new(format!("--only {name} names no namespace or workload of the input"))
                .help("write NAMESPACE, NAME or NAMESPACE/NAME"))?
        }
        Some(_) => {}
    }
    match args.output {
        Format::Text => output::styled(&report::text::report(&analyses))?,
        Format::Json => output::data(report::json::report(&analyses))?,
        Format::Sarif => output::data(report::ci::sarif(&analyses))?,
        Format::Github => output::data(report::ci::github(&analyses))?,
        Format::Markdown => output::data(report::markdown::report(&analyses))?,
        Format::Html => output::data(report::html::lint(&analyses)?)?,
    }
    // Freeing a large dump piece by piece would take a tenth of the whole run.
    std::mem::forget(subjects);
    let mut findings = analyses.iter().flat_map(|analysis| &analysis.findings);
    Ok(Status::found_if(findings.any(|finding| finding.fails(args.strict))))
}

pub fn old_values(paths: &[PathBuf]) -> Result<Option<Vec<Text>>, Problem> {
    let files = paths.iter().map(|path| Text::read(path)).collect::<Result<Vec<_>, _>>()?;
    Ok(Some(files).filter(|it| !it.is_empty()))
}

pub fn only_one(sources: &[Source]) -> Result<Source, Problem> {
    match sources {
        [only] => Ok(only.clone()),
        _ => Err(Problem::new("--from-values compares one source under two sets of values")
            .help("name one bundle or Helm chart")),
    }
}

pub fn warn_of_unused_waivers(
    policy: &Policy,
    is_whole_project: bool,
    subjects: &[Subject],
    shipped: &[Shipped],
    analyses: &[Analysis],
) {
    // Where only some of a project's bundles were named, a waiver may be for one of the others.
    if !is_whole_project && subjects.iter().any(|subject| subject.set.bundle.is_some()) {
        return;
    }
    let bundles = subjects.iter().map(|subject| subject.set.bundle.as_deref());
    let bundles = bundles.chain(shipped.iter().map(|it| it.bundles.first().map(String::as_str)));
    for waiver in policy.unused_waivers(&Vec::from_iter(analyses.iter().zip(bundles))) {
        let message =
            format!("the waiver of {} for {} matches no finding", waiver.rule, waiver.object);
        output::warnings([&Problem::new(message).help("remove it, or correct its `object`")]);
    }
}
