use std::path::PathBuf;

use anyhow::Context;

use super::diff::ReportFlags;
use super::golden::{self, Folder};
use super::layer_flags::LayerFlags;
use super::{Status, output, source};
use crate::analysis::{Depth, Finding, Request, analyse};
use crate::chart::CONFIG_FILE;
use crate::diff::{Pair, text_diff};
use crate::input::{Text, origin_of};
use crate::manifest::{holds_secret, read_objects};
use crate::parallel;
use crate::problem::{Problem, Problems};
use crate::render::{Rendered, Renderer, Target};
use crate::report;
use crate::set::ObjectSet;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  topochart generate
  topochart generate --check
  topochart generate standard --topology DualReplica --out-dir out/dual")]
pub struct Args {
    /// The bundles [default: all]
    #[arg(value_name = "BUNDLE")]
    bundles: Vec<String>,
    /// Where the files go [default: manifests, beside topochart.yaml]
    #[arg(long, value_name = "DIR")]
    out_dir: Option<PathBuf>,
    /// Write nothing; print what would change, and exit 1 if a file is stale or missing
    #[arg(long)]
    check: bool,
    /// Take over files that topochart did not write
    #[arg(long, conflicts_with = "check")]
    force: bool,
    #[command(flatten)]
    report: ReportFlags,
    #[command(flatten)]
    layers: LayerFlags,
}

/// One file: what it holds, and what it should.
struct Golden {
    bundle: String,
    path: PathBuf,
    on_disk: Option<Vec<u8>>,
    /// `None` if the bundle is gone.
    wanted: Option<(String, Rendered)>,
}

impl Golden {
    fn text(&self) -> Option<&str> {
        self.wanted.as_ref().map(|(text, _)| text.as_str())
    }

    fn is_foreign(&self) -> bool {
        self.on_disk.as_ref().is_some_and(|bytes| !golden::is_ours(&self.bundle, bytes))
    }
}

pub fn run(args: &Args) -> anyhow::Result<Status> {
    let (chart, request) = args.layers.load()?;
    let mut targets = args
        .bundles
        .iter()
        .map(|name| source::target(Some(name), &chart))
        .collect::<Result<Vec<_>, _>>()?;
    if targets.is_empty() {
        targets = source::all_bundles(&chart);
    }
    check_targets(&targets)?;
    let (folder, renderer) =
        (Folder::new(&chart, args.out_dir.as_deref()), Renderer::new(&chart, &request));
    let prepare = |target: &Target| -> anyhow::Result<_> {
        let (bundle, rendered) =
            (target.bundle.clone().unwrap_or_default(), renderer.render(target)?);
        let mut report = analyse(&Request {
            policy: &chart.config.policy(),
            depth: Depth::Errors,
            ..Request::new(&rendered.set)
        });
        report.findings.retain(Finding::is_error);
        let wanted = Some((golden::text_of(&bundle, &rendered), rendered));
        Ok((
            Golden { path: folder.file(&bundle), on_disk: folder.read(&bundle)?, bundle, wanted },
            report,
        ))
    };
    let (mut files, reports): (Vec<_>, Vec<_>) =
        parallel::try_map(&targets, prepare)?.into_iter().unzip();
    output::warnings(
        files.iter().flat_map(|file| &file.wanted).flat_map(|(_, rendered)| &rendered.warnings),
    );
    report::lint::notes(&reports).iter().for_each(output::note);
    output::message(&report::lint::findings(&reports));
    if args.bundles.is_empty() {
        let orphan = |(bundle, bytes): (String, _)| Golden {
            path: folder.file(&bundle),
            on_disk: Some(bytes),
            bundle,
            wanted: None,
        };
        files.extend(folder.orphans(&chart)?.into_iter().map(orphan));
    }
    files.retain(|file| file.on_disk.as_deref() != file.text().map(str::as_bytes));

    let unsafe_to_ship = reports.iter().any(|report| !report.findings.is_empty());
    let stale = args.check && report_stale(&files, &args.report)?;
    if unsafe_to_ship {
        let problem = Problem::new(if args.check {
            "the bundles have error findings"
        } else {
            "nothing was written, because of the findings above"
        });
        output::error(problem.help(format!("mend them, or add each under `waivers` in {CONFIG_FILE} with its `rule`, `object` and `reason`")));
    } else if !args.check {
        write(&files, args.force)?;
    }
    Ok(Status::found_if(unsafe_to_ship || stale))
}

fn check_targets(targets: &[Target]) -> Result<(), Problem> {
    if targets.is_empty() || targets.iter().any(|target| target.bundle.is_none()) {
        return Err(Problem::new("there is no bundle to write").help(format!(
            "list some under `bundles` in {CONFIG_FILE}, or use `topochart render`"
        )));
    }
    match targets
        .iter()
        .find(|one| targets.iter().any(|other| one.bundle == other.bundle && *one != other))
    {
        Some(clash) => {
            Err(Problem::new(format!("{clash} would share its file with another topology"))
                .help("give each topology its own --out-dir"))
        }
        None => Ok(()),
    }
}

fn write(files: &[Golden], force: bool) -> anyhow::Result<()> {
    let refusal = |file: &Golden| {
        origin_of(&file.path)
            .problem("topochart did not write this file")
            .help("move it away, or pass --force to take it over")
    };
    Problems::check(
        files.iter().filter(|file| !force && file.is_foreign()).map(refusal).collect(),
    )?;
    output::replace_files(
        &files
            .iter()
            .filter_map(|file| Some((file.path.as_path(), file.text()?)))
            .collect::<Vec<_>>(),
    )?;
    for file in files {
        let path = file.path.display();
        if file.wanted.is_none() {
            std::fs::remove_file(&file.path)
                .with_context(|| format!("{path}: cannot remove it"))?;
        }
        output::message(&if file.wanted.is_some() {
            format!("wrote {path}\n")
        } else {
            format!("removed {path}, whose bundle is gone\n")
        });
    }
    Ok(())
}

fn report_stale(files: &[Golden], flags: &ReportFlags) -> anyhow::Result<bool> {
    let (mut pairs, mut text_diffs, mut reasons) = (Vec::new(), String::new(), Vec::new());
    for file in files {
        let old = file
            .on_disk
            .as_ref()
            .map(|bytes| Text::decode(origin_of(&file.path), bytes))
            .transpose();
        let read = old.and_then(|old| {
            Ok((
                old.as_ref()
                    .map(|it| read_objects(it, &mut Vec::new()))
                    .transpose()?
                    .unwrap_or_default(),
                old,
            ))
        });
        let (objects, old) = match read {
            Ok(read) => read,
            Err(problem) => {
                reasons.push(format!(
                    "{} is stale, and cannot be read ({}: {})",
                    file.path.display(),
                    problem.origin,
                    problem.message
                ));
                continue;
            }
        };
        let set = |objects| ObjectSet::new(&file.bundle, objects, Default::default());
        let new = file
            .wanted
            .as_ref()
            .map(|(_, it)| set(it.set.objects().to_vec()).on(it.set.cluster.clone()));
        let pair = Pair {
            name: file.bundle.clone(),
            old: set(objects),
            new: new.unwrap_or_else(|| set(Vec::new())),
        };
        let only_text = crate::diff::Report::new(std::slice::from_ref(&pair), &Default::default())
            .is_ok_and(|report| report.is_empty());
        let reason = match (old, file.text()) {
            (None, _) => "is missing",
            (_, None) => "was generated from a bundle that is gone",
            (Some(old), Some(new)) if old.content.replace("\r\n", "\n") == new => {
                "differs only in line ends or encoding; see git's `core.autocrlf`"
            }
            (Some(old), Some(new)) if only_text => {
                // Lines cannot be masked, so a file with a Secret shows none.
                if flags.show_secrets
                    || !pair.old.objects().iter().any(|object| holds_secret(&object.node))
                {
                    text_diffs += &text_diff(&file.path.to_string_lossy(), &old.content, new);
                }
                "has the same objects, but its text differs"
            }
            _ => "is stale",
        };
        reasons.push(format!("{} {reason}", file.path.display()));
        pairs.push(pair);
    }
    flags.print_check(&pairs, &text_diffs)?;
    if !files.is_empty() {
        let force = if files.iter().any(Golden::is_foreign) { " --force" } else { "" };
        let advice = format!(
            "run `topochart generate{force}` with the same options, or the make target that does, and commit the result"
        );
        let last = reasons.pop().unwrap_or_default();
        reasons.into_iter().map(Problem::new).for_each(output::error);
        output::error(Problem::new(last).help(advice));
    }
    Ok(!files.is_empty())
}
