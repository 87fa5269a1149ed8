use std::path::{Path, PathBuf};

use super::availability_flags::AvailabilityFlags;
use super::cluster_flags::ClusterFlags;
use super::lint::Foreign;
use super::{Status, output, source};
use crate::chart::Chart;
use crate::diff::{Options, Pair, Report};
use crate::input::{self, Text};
use crate::manifest::{KubeVersion, Object, read_objects};
use crate::patch::{Outcome, Overrides, Plan, Subscription, json_patch};
use crate::problem::Problem;
use crate::report;
use crate::set::ObjectSet;
use crate::validity::Checks;
use crate::yaml::to_yaml;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  topochart render standard | topochart patch --topology DualReplica --all
  kubectl get csv NAME -o yaml | topochart patch --subscription subscription.yaml -o json-patch
  make bundle && topochart patch --overrides availability.yaml --in-place bundle/manifests")]
pub struct Args {
    /// Files or folders [default: stdin]
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// A file of overrides, over which the flags are laid
    #[arg(short = 'f', long, value_name = "FILE")]
    overrides: Option<PathBuf>,
    /// Apply this Subscription's spec.config first
    #[arg(long, value_name = "FILE")]
    subscription: Option<PathBuf>,
    /// Patch only this Deployment, and let a topology scale it up
    #[arg(
        long,
        visible_alias = "deployment",
        value_name = "NAME",
        value_delimiter = ',',
        conflicts_with = "all"
    )]
    component: Vec<String>,
    /// Let a topology scale up every Deployment
    #[arg(long)]
    all: bool,
    /// Rewrite the files
    #[arg(short, long, conflicts_with_all = ["check", "output"], requires = "files")]
    in_place: bool,
    /// Write nothing; print what would change, and exit 1 if a file would
    #[arg(long, conflicts_with = "output")]
    check: bool,
    /// The format
    #[arg(short, long, value_enum, default_value_t = Format::Yaml)]
    output: Format,
    /// Where objects that name no namespace will be applied
    #[arg(short, long, value_name = "NAME")]
    namespace: Option<String>,
    /// The Kubernetes version to render for and judge against, such as 1.31
    #[arg(long, value_name = "X.Y", value_parser = KubeVersion::supported)]
    kube_version: Option<KubeVersion>,
    #[command(flatten)]
    availability: AvailabilityFlags,
    #[command(flatten)]
    cluster: ClusterFlags,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    /// The input, edited
    Yaml,
    /// For `kubectl patch --type json`
    JsonPatch,
}

impl Args {
    fn plan(&self) -> anyhow::Result<Plan> {
        let mut overrides = self
            .overrides
            .as_ref()
            .map_or(Ok(Overrides::default()), |path| Overrides::read(&Text::read(path)?))?;
        overrides.flags = self.availability.overrides()?;
        overrides.only.clone_from(&self.component);
        overrides.all |= self.all;
        let subscription = self
            .subscription
            .as_ref()
            .map(|path| Subscription::read(&Text::read(path)?))
            .transpose()?;
        let cluster =
            self.cluster.cluster()?.or(overrides.topology.map(|topology| topology.cluster()));
        if cluster.is_none() && subscription.is_none() && overrides.is_empty() {
            Err(Problem::new("there is nothing to apply").help("pass --topology, an availability flag such as --replicas, --overrides or --subscription"))?;
        }
        let kube_version = self.kube_version.or(Chart::find(None)?.config.kube_version);
        Ok(Plan {
            cluster,
            overrides,
            subscription,
            namespace: self.namespace.clone(),
            kube_version,
        })
    }

    /// An OLM bundle has one object in each file. So where a folder is patched, the budget for a
    /// ClusterServiceVersion gets a file of its own, which the next run finds again.
    fn separate_budgets(
        &self,
        outcome: &mut Outcome,
        inputs: &[Text],
    ) -> Result<Vec<(PathBuf, Object)>, Problem> {
        let mut own_files = Vec::new();
        for patched in outcome
            .objects
            .iter_mut()
            .filter(|it| it.old.id.is_cluster_service_version() && !it.added.is_empty())
        {
            let origin = &inputs[patched.file].origin;
            let path = origin.path().unwrap_or(Path::new("-"));
            if !(self.in_place || self.check)
                || self.files.iter().all(|given| !given.is_dir() || !path.starts_with(given))
            {
                let note = origin.problem(
                    "a budget is added beside the ClusterServiceVersion, as an object of its own",
                );
                outcome.notes.push(note.help(
                    "to give it a file of its own, patch the bundle's folder with --in-place",
                ));
                continue;
            }
            for budget in patched.added.drain(..) {
                let path = path.with_file_name(format!(
                    "{}_policy_v1_poddisruptionbudget.yaml",
                    budget.id.name.replace(['/', '\\'], "_")
                ));
                if path.metadata().is_ok_and(|existing| existing.len() > 0) {
                    return Err(input::origin_of(&path)
                        .problem("the budget would go here, and the file holds something else")
                        .help("rename it"));
                }
                own_files.push((path, budget));
            }
        }
        Ok(own_files)
    }

    fn inputs(&self, warnings: &mut Vec<Problem>) -> Result<Vec<Text>, Problem> {
        if self.in_place && self.files.iter().any(|path| input::is_stdin(path)) {
            return Err(Problem::new("stdin cannot be patched in place").help("drop --in-place"));
        }
        let mut texts: Vec<Text> = Vec::new();
        for path in self
            .files
            .iter()
            .map(PathBuf::as_path)
            .chain(self.files.is_empty().then_some(Path::new("-")))
        {
            texts.extend(if path.is_dir() {
                source::manifests_in(path, warnings)?
            } else {
                vec![Text::read(path)?]
            });
        }
        let mut seen = std::collections::HashSet::new();
        texts.retain(|text| seen.insert(text.origin.to_string()));
        Ok(texts)
    }
}

pub fn run(args: &Args) -> anyhow::Result<Status> {
    let (plan, mut warnings) = (args.plan()?, Vec::new());
    let mut inputs = args.inputs(&mut warnings)?;
    let mut outcome = plan.apply(&inputs)?;
    let own_files = args.separate_budgets(&mut outcome, &inputs)?;
    let mut results = inputs
        .iter()
        .enumerate()
        .map(|(index, file)| outcome.text(index, file))
        .collect::<Result<Vec<_>, _>>()?;
    for (path, budget) in own_files {
        inputs.push(Text::decode(input::origin_of(&path), &[])?);
        results.push(to_yaml(&budget.node));
    }
    output::warnings(warnings.iter().chain(&outcome.warnings));
    outcome.notes.iter().for_each(output::note);
    report_findings(&plan, &outcome, &inputs, &results)?;

    let changed: Vec<_> =
        inputs.iter().zip(&results).filter(|(file, result)| file.content != **result).collect();
    if args.check {
        print_changes(&outcome, &inputs)?;
        for (file, _) in &changed {
            output::error(
                file.origin
                    .problem("the file would change")
                    .help("run the same command with --in-place instead of --check"),
            );
        }
        return Ok(Status::found_if(!changed.is_empty()));
    }
    if args.in_place {
        let files: Vec<_> = changed
            .iter()
            .filter_map(|(file, result)| Some((file.origin.path()?, file.encode(result))))
            .collect();
        output::replace_files(&files)?;
        files
            .iter()
            .for_each(|(path, _)| output::message(&format!("patched {}\n", path.display())));
    } else if let Format::JsonPatch = args.output {
        let (patch, notes) = json_patch(&outcome)?;
        notes.iter().for_each(output::note);
        output::data(patch)?;
    } else if let ([file], [result]) = (&inputs[..], &results[..]) {
        output::data(file.encode(result))?;
    } else {
        let document = |text: &String| {
            format!(
                "{}{text}{}",
                if text.starts_with("---") { "" } else { "---\n" },
                if text.ends_with('\n') { "" } else { "\n" }
            )
        };
        output::data(results.iter().map(document).collect::<String>())?;
    }
    Ok(Status::Clean)
}

/// Lints the text that comes out, so that lines point into it.
fn report_findings(
    plan: &Plan,
    outcome: &Outcome,
    inputs: &[Text],
    results: &[String],
) -> anyhow::Result<()> {
    let mut files = Vec::new();
    for (file, result) in inputs.iter().zip(results) {
        files.push((
            file.origin.to_string(),
            read_objects(&Text::decode(file.origin.clone(), result.as_bytes())?, &mut Vec::new())?,
        ));
    }
    let config = Chart::find(None)?.config;
    let foreign = Foreign {
        cluster: plan.cluster.clone().map(std::sync::Arc::new),
        namespace: &outcome.namespace,
        policy: &config.policy(),
        checks: Checks { allowed_fields: config.allow_fields, kube_version: plan.kube_version },
    };
    output::message(&report::lint::findings(&foreign.lint(files, &mut Vec::new())));
    Ok(())
}

fn print_changes(outcome: &Outcome, inputs: &[Text]) -> anyhow::Result<()> {
    let mut pairs = Vec::new();
    for (index, file) in inputs.iter().enumerate() {
        let own = || outcome.objects.iter().filter(|patched| patched.file == index);
        let set = |objects| ObjectSet::new(file.origin.to_string(), objects, Checks::default());
        pairs.push(Pair {
            name: file.origin.to_string(),
            old: set(own().map(|it| it.old.clone()).collect()),
            new: set(own().flat_map(|it| it.new.iter().chain(&it.added).cloned()).collect()),
        });
    }
    let report = Report::new(&pairs, &Options::default())?;
    if report.is_empty() { Ok(()) } else { output::styled(&report.to_text()) }
}
