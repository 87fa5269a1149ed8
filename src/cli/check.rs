use std::ffi::OsString;
use std::path::PathBuf;

use super::layer_flags::LayerFlags;
use super::lint::{ReportFormat, warn_of_unused_waivers};
use super::{ExitStatus, output};
use crate::project::Project;
use crate::report;
use crate::report::check::CheckReport;
use crate::review::diff::{self, DiffOptions};
use crate::review::{Depth, Review, Reviewed, STALE_FILE, into_analyses, revealed_changes};
use crate::source::{Ancestry, Baseline, Generation, Loader, Revision, Scope, Source, name_values};
use crate::support::input::{is_stdin, origin_of};
use crate::support::problem::{Problem, Problems};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  topochart check standard@DualReplica --strict
  git fetch && topochart check --ref origin/main -o markdown")]
pub struct CheckArgs {
    /// A bundle, a chart or manifests [default: the project]
    source: Option<OsString>,
    /// Judge the change since the merge base with this git revision
    #[arg(long = "ref", value_name = "BASE")]
    revision: Option<String>,
    /// Judge the upgrade from this source, such as the last release
    #[arg(long, value_name = "OLD", conflicts_with = "revision")]
    from: Option<OsString>,
    /// Where the generated files are [default: manifests, beside topochart.yaml]
    #[arg(long, value_name = "DIR", hide_short_help = true)]
    out_dir: Option<PathBuf>,
    /// The format
    #[arg(short, long, value_enum, value_name = "FORMAT", default_value_t = ReportFormat::Text)]
    output: ReportFormat,
    /// Fail on warnings and existing findings too
    #[arg(long)]
    strict: bool,
    /// Also judge the chart with each of its switches flipped
    #[arg(long, hide_short_help = true)]
    sweep: bool,
    #[command(flatten)]
    layers: LayerFlags,
}

pub fn run(args: &CheckArgs) -> Result<ExitStatus, Problems> {
    let (project, request) = args.layers.load_for_several_topologies()?;
    let review =
        Review { compares_sides: true, effort: args.output.prepare(false), ..Review::default() };
    let loader = Loader::for_review(&project, &request).sweeping(args.sweep.then_some(review));
    let scope = Scope { out_dir: args.out_dir.as_deref(), is_whole_project: args.source.is_none() };
    if scope.is_whole_project {
        args.layers.print_default_source(&project);
    }
    let sources = loader.sources(args.source.as_slice())?;
    let baseline = args.baseline(&project, scope)?;
    let cases = output::remarks(loader.cases(&loader.with_unpatched(&sources), &baseline)?);
    let base = cases.base.as_ref();
    let load_stale_cases = || -> Result<_, Problems> {
        if project.config.policy(None).skips(STALE_FILE.name) {
            return Ok(Vec::new());
        }
        Ok(Generation::plan_for_check(&loader, &sources, scope, base)?.stale_cases(&loader))
    };
    let (mut reviewed, stale_cases) = rayon::join(|| review.run(&cases.cases), load_stale_cases);
    let stale_cases = stale_cases?;
    name_values(&loader, &cases.sources, &review, &mut reviewed);
    warn_of_unused_waivers(&project, scope.is_whole_project, &reviewed);
    let stale = Review { depth: Depth::Errors, ..review }.run(&stale_cases);

    // Most of what a cluster holds is no part of the release, and so is no change.
    let has_changes = |it: &Reviewed| it.case.old_side().is_some_and(|old| !old.set.is_a_cluster());
    let has_changes = reviewed.iter().any(has_changes)
        || (cases.base.is_some() && cases.refuse_failed_old_side().is_ok());
    let changes = has_changes.then(|| changes_in(&reviewed));
    let revealed = changes.as_ref().map(|usual| revealed_changes(cases.cases.iter(), usual));
    let revealed = revealed.filter(|changes| !changes.is_empty());
    let stale_changes = Some(changes_in(&stale)).filter(|changes| !changes.is_empty());
    // The bundles' own cases have the findings about their objects.
    let mut analyses = into_analyses(stale);
    analyses.retain(|it| it.findings.iter().any(|finding| finding.rule == STALE_FILE.name));
    analyses.extend(into_analyses(reviewed));

    let is_strict = args.strict;
    let report =
        CheckReport { analyses: &analyses, base, changes, revealed, stale_changes, is_strict };
    match args.output {
        ReportFormat::Text => output::styled(&report.to_text())?,
        ReportFormat::Markdown => output::data(report.to_markdown())?,
        ReportFormat::Html => output::data(report::html::check(&report)?)?,
        ReportFormat::Json => output::data(report.to_json())?,
        ReportFormat::Sarif => output::data(report::ci::sarif(&analyses))?,
        ReportFormat::Github => output::data(report::ci::github(&analyses))?,
    }
    ExitStatus::failure_if(!report.passes()).exit()
}

impl CheckArgs {
    fn baseline<'a>(
        &'a self,
        project: &Project,
        scope: Scope<'a>,
    ) -> Result<Baseline<'a>, Problem> {
        if let Some(old) = &self.from {
            // A slip in the path must not pass as an old side that could not be built.
            let source = Source::parse(old, project)?;
            if let Some(path) = source.paths().iter().find(|it| !it.exists() && !is_stdin(it)) {
                let problem = origin_of(path).problem("there is no such file or folder");
                return Err(problem.help("check --from"));
            }
            return Ok(Baseline::Source { source, values: None, takes_bundle_settings: true });
        }
        let Some(name) = &self.revision else { return Ok(Baseline::None) };
        Ok(Baseline::Revision(Revision { name, ancestry: Ancestry::MergeBase, scope }))
    }
}

/// The report has the findings already.
fn changes_in(reviewed: &[Reviewed]) -> diff::Diff {
    diff::Diff::new(reviewed, &DiffOptions::default()).without_findings()
}
