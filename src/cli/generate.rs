use std::path::PathBuf;

use super::diff::ReportFlags;
use super::layer_flags::LayerFlags;
use super::{ExitStatus, output};
use crate::project::CONFIG_FILE;
use crate::report;
use crate::report::diff::text_diff;
use crate::review::diff::Diff;
use crate::review::{Case, Depth, Review, Rule, STALE_FILE, Staleness, into_analyses};
use crate::source::{Baseline, Generation, Loader, Scope, name_values};
use crate::support::problem::{Problem, Problems};
use crate::support::terminal::one_line;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  topochart generate
  topochart generate --check
  topochart generate standard --topology DualReplica --out-dir out/dual")]
pub struct GenerateArgs {
    /// The bundles [default: all]
    #[arg(value_name = "BUNDLE")]
    bundles: Vec<String>,
    /// Where the files go [default: manifests]
    #[arg(long, value_name = "DIR")]
    out_dir: Option<PathBuf>,
    /// Write nothing, and exit 1 if a file is stale
    #[arg(long)]
    check: bool,
    /// Take over files that this chart did not write
    #[arg(long, conflicts_with = "check", hide_short_help = true)]
    force: bool,
    #[command(flatten)]
    report: ReportFlags,
    #[command(flatten)]
    layers: LayerFlags,
}

pub fn run(args: &GenerateArgs) -> Result<ExitStatus, Problems> {
    let (project, request) = args.layers.load()?;
    let loader = Loader::new(&project, &request);
    let sources = loader.bundles_to_generate(&args.bundles)?;
    let scope =
        Scope { out_dir: args.out_dir.as_deref(), is_whole_project: args.bundles.is_empty() };
    let cases = output::remarks(loader.cases(&loader.with_unpatched(&sources), &Baseline::None)?);
    let generation = output::remarks(Generation::plan(&loader, &sources, scope)?);
    generation.refuse_random_fields(&loader)?;
    if scope.is_whole_project && project.files.is_built_in() {
        args.layers.print_default_source(&project);
    }

    let review = Review::to_depth(Depth::Errors);
    let mut reviewed = review.run(&cases.cases);
    name_values(&loader, &cases.sources, &review, &mut reviewed);
    let mut errors = into_analyses(reviewed);
    errors.iter_mut().for_each(|analysis| analysis.findings.retain(|it| it.is_error()));
    report::notes(&errors).iter().map(one_line).for_each(output::note);
    output::message(&report::text::findings(&errors));

    if args.check {
        args.print_stale_files(&generation, &generation.stale_cases(&loader))?;
    }
    if errors.iter().any(|analysis| !analysis.findings.is_empty()) {
        let problem = Problem::new(if args.check {
            "the bundles have error findings"
        } else {
            "nothing was written, because of the findings above"
        });
        output::error(problem.help(format!("fix them, or add each under `waivers` in {CONFIG_FILE} with its `rule`, `object` and `reason`")));
        return Ok(ExitStatus::Found);
    }
    if args.check {
        return Ok(ExitStatus::failure_if(generation.stale().next().is_some()));
    }
    print_upgrade_findings(generation.stale_cases(&loader));
    generation.write(args.force)?;
    for file in generation.stale() {
        if file.is_left_over() {
            output::file_action("removed", &file.path, ", whose bundle is gone or has moved");
        } else {
            output::file_action("wrote", &file.path, "");
        }
    }
    ExitStatus::Clean.exit()
}

impl GenerateArgs {
    fn print_stale_files(&self, generation: &Generation, stale: &[Case]) -> Result<(), Problems> {
        let options = self.report.options(Default::default());
        let mut text_diffs = String::new();
        for (file, case) in generation.stale().zip(stale) {
            if case.stale.as_ref().is_some_and(|it| matches!(it.reason, Staleness::TextDiffers))
                && let Some((old, new)) = file.texts(options.show_secrets)
            {
                text_diffs += &text_diff(&one_line(file.path.display()), old, new);
            }
        }
        let reviewed = Review { compares_sides: true, ..Review::default() }.run(stale);
        self.report.print_check(&Diff::new(&reviewed, &options), &text_diffs)?;

        let findings = into_analyses(reviewed).into_iter().flat_map(|it| it.findings);
        let findings = Vec::from_iter(findings.filter(|it| it.rule == STALE_FILE.name));
        for (index, finding) in findings.iter().enumerate() {
            let help = (index + 1 == findings.len()).then(|| finding.help.clone());
            output::error(Problem { help, ..Problem::new(&finding.message) });
        }
        Ok(())
    }
}

/// These stop no file from being written, because the files on disk may never have been installed.
fn print_upgrade_findings(mut stale: Vec<Case>) {
    stale.retain(|case| case.old_side().is_some());
    let mut analyses = Vec::new();
    for reviewed in (Review { compares_sides: true, ..Review::default() }).run(&stale) {
        let Some(file) = &reviewed.case.stale else { continue };
        for mut analysis in reviewed.analyses {
            analysis.findings.retain(|it| {
                let is_about_upgrades = Rule::named(it.rule).is_ok_and(|it| it.is_about_upgrades());
                (is_about_upgrades || it.is_error())
                    && it.rule != STALE_FILE.name
                    && it.waiver.is_none()
                    && !it.is_existing
            });
            for finding in &mut analysis.findings {
                let path = file.path.display();
                finding.details.push(format!("this is the step from what {path} held until now; the file is written all the same"));
            }
            analyses.push(analysis);
        }
    }
    output::message(&report::text::findings(&analyses));
}
