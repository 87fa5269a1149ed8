use std::ffi::OsString;
use std::path::PathBuf;

use super::layer_flags::LayerFlags;
use super::{ExitStatus, fix, output, progress};
use crate::model::{Effort, Method};
use crate::project::Project;
use crate::report;
use crate::review::{Review, Reviewed, Rule, into_analyses};
use crate::source::{Ancestry, Baseline, Loader, Revision, Scope, Source, name_values};
use crate::support::input::Text;
use crate::support::problem::{Problem, Problems, list_everything};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  topochart lint standard@DualReplica --anti-affinity required --trace
  cd my-helm-chart && topochart lint --topology all")]
pub struct LintArgs {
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
    node_upgrade: Option<NodeUpgradeFlag>,
    /// Tell only of this namespace or workload, and in full; * is any text
    #[arg(long, value_name = "NAME", hide_short_help = true)]
    only: Option<String>,
    /// The format
    #[arg(short, long, value_enum, value_name = "FORMAT", default_value_t = ReportFormat::Text)]
    output: ReportFormat,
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
    /// Also judge the chart with each of its switches flipped
    #[arg(long, hide_short_help = true)]
    sweep: bool,
    #[command(flatten)]
    layers: LayerFlags,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum ReportFormat {
    Text,
    Json,
    Sarif,
    Github,
    Markdown,
    Html,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum NodeUpgradeFlag {
    /// Each node is drained, and comes back
    InPlace,
    /// A node of the same kind and zone joins first, and the drained one is deleted
    Replace,
}

impl ReportFormat {
    /// A page has room for every trace and for whole lists. Returns the effort that this takes.
    pub fn prepare(self, is_traced: bool) -> Effort {
        if self == Self::Html {
            list_everything();
        }
        progress::effort(is_traced || self == Self::Html)
    }
}

pub fn run(args: &LintArgs) -> Result<ExitStatus, Problems> {
    let (project, mut request) = args.layers.load_for_several_topologies()?;
    for name in &args.skip {
        request.skip.push(Rule::named(name)?.name.into());
    }
    if args.fix && !request.several.is_empty() {
        Err(Problem::new("--fix confirms each fix on one cluster").help("name one topology"))?;
    }
    if args.sources.is_empty() {
        args.layers.print_default_source(&project);
    }
    let review = Review {
        only: args.only.as_deref(),
        effort: args.output.prepare(args.trace),
        node_upgrade: match args.node_upgrade {
            None | Some(NodeUpgradeFlag::InPlace) => Method::InPlace,
            Some(NodeUpgradeFlag::Replace) => Method::Replace,
        },
        ..Review::default()
    };
    let new_loader =
        || Loader::for_review(&project, &request).sweeping(args.sweep.then_some(review));
    let mut loader = new_loader();
    let sources = loader.sources(&args.sources)?;
    let baseline = args.baseline(&project, &sources)?;
    let sources = loader.with_unpatched(&sources);
    let mut cases = output::remarks(loader.cases(&sources, &baseline)?);
    cases.refuse_failed_old_side()?;
    if args.fix {
        // Variants share files, so each is fixed as the one before it has left them.
        let mut index = 0;
        while let Some((case, source)) = cases.cases.get(index).zip(cases.sources.get(index)) {
            if fix::apply(&review, case, source.is_editable())? {
                loader = new_loader();
                cases = loader.cases(&sources, &baseline)?.value;
            }
            index += 1;
        }
    }

    let mut reviewed = review.run(&cases.cases);
    name_values(&loader, &cases.sources, &review, &mut reviewed);
    if args.only.is_none() {
        warn_of_unused_waivers(&project, args.sources.is_empty(), &reviewed);
    }
    let analyses = into_analyses(reviewed);
    if args.node_upgrade.is_some() && analyses.iter().all(|it| it.node_upgrade.is_none()) {
        Err(Problem::new("--node-upgrade needs a running cluster's nodes and pods")
            .help("name `cluster:` or a dump as the source"))?;
    }
    if let Some(name) = &args.only
        && analyses.iter().all(|it| it.workloads.is_empty() && it.findings.is_empty())
    {
        Err(Problem::new(format!("--only {name} names no namespace or workload of the input"))
            .help("write NAMESPACE, NAME or NAMESPACE/NAME"))?;
    }
    let fails = analyses.iter().flat_map(|it| &it.findings).any(|it| it.fails(args.strict));
    match args.output {
        ReportFormat::Text => output::styled(&report::text::report(&analyses))?,
        ReportFormat::Json => output::data(report::json::report(&analyses))?,
        ReportFormat::Sarif => output::data(report::ci::sarif(&analyses))?,
        ReportFormat::Github => output::data(report::ci::github(&analyses))?,
        ReportFormat::Markdown => output::data(report::markdown::report(&analyses))?,
        ReportFormat::Html => output::data(report::html::lint(&analyses, !fails)?)?,
    }
    ExitStatus::failure_if(fails).exit()
}

impl LintArgs {
    fn baseline(&self, project: &Project, sources: &[Source]) -> Result<Baseline<'_>, Problem> {
        let values = old_values(&self.from_values)?;
        let source = match (&self.from, &self.revision) {
            (Some(old), _) => Source::parse(old, project)?,
            (None, None) if values.is_some() => only_one(sources)?,
            (None, None) => return Ok(Baseline::None),
            (None, Some(name)) => {
                let scope = Scope { out_dir: self.out_dir.as_deref(), is_whole_project: false };
                return Ok(Baseline::Revision(Revision {
                    name,
                    ancestry: Ancestry::Itself,
                    scope,
                }));
            }
        };
        Ok(Baseline::Source { source, values, takes_bundle_settings: true })
    }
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

pub fn warn_of_unused_waivers(project: &Project, is_whole_project: bool, reviewed: &[Reviewed]) {
    // Where only some of a project's bundles were named, a waiver may be for one of the others.
    if !is_whole_project && reviewed.iter().any(|it| !it.case.new.policy.bundles.is_empty()) {
        return;
    }
    for waiver in project.config.waivers.iter().filter(|waiver| waiver.is_unused(reviewed)) {
        let message =
            format!("the waiver of {} for {} matches no finding", waiver.rule, waiver.object);
        output::warnings([&Problem::new(message).help("remove it, or correct its `object`")]);
    }
}
