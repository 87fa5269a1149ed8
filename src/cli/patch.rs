use std::path::PathBuf;

use super::availability_flags::AvailabilityFlags;
use super::choice_flags::ChoiceFlags;
use super::cluster_flags::ClusterFlags;
use super::target_flags::TargetFlags;
use super::{ExitStatus, output};
use crate::kube::topology::{Cluster, NamedCluster};
use crate::kube::{Object, ObjectSet, Provenance, read_objects, to_stream};
use crate::project::{Project, RenderRequest, parse_name};
use crate::report;
use crate::review::diff::{Diff, DiffOptions};
use crate::review::patch::{self, Overrides, PatchPlan, Patched, Rewrite, Subscription};
use crate::review::{Case, Clusters, OldSide, Review, Side, into_analyses};
use crate::source::{Loader, Use};
use crate::support::input::{self, Text};
use crate::support::problem::{Problem, Problems};
use crate::support::write;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  topochart render standard | topochart patch --topology DualReplica --all
  kubectl get csv NAME -o yaml | topochart patch --topology ha -o admission-policy
  make bundle && topochart patch -f availability.yaml -i bundle/manifests")]
pub struct PatchArgs {
    /// Manifests, or a chart or bundle to print [default: stdin]
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// A file of overrides
    #[arg(short = 'f', long, value_name = "FILE")]
    overrides: Option<PathBuf>,
    /// Apply this Subscription's spec.config first
    #[arg(long, value_name = "FILE", hide_short_help = true)]
    subscription: Option<PathBuf>,
    /// Rewrite the files
    #[arg(short, long, conflicts_with_all = ["check", "output"], requires = "files")]
    in_place: bool,
    /// Write nothing, and exit 1 if a file would change
    #[arg(long, conflicts_with = "output")]
    check: bool,
    /// The format
    #[arg(short, long, value_enum, value_name = "FORMAT", default_value_t = PatchFormat::Yaml, hide_short_help = true)]
    output: PatchFormat,
    /// Where objects that name no namespace will be applied
    #[arg(short, long, value_name = "NAME", value_parser = parse_name, hide_short_help = true)]
    namespace: Option<String>,
    #[command(flatten)]
    target: TargetFlags,
    #[command(flatten)]
    availability: AvailabilityFlags,
    #[command(flatten)]
    choice: ChoiceFlags,
    #[command(flatten)]
    cluster: ClusterFlags,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum PatchFormat {
    Yaml,
    JsonPatch,
    AdmissionPolicy,
}

impl PatchArgs {
    fn plan(&self, project: &Project, request: &RenderRequest) -> Result<PatchPlan, Problems> {
        let from_file = match &self.overrides {
            Some(path) => Overrides::read(&Text::read(path)?)?,
            None => Overrides::default(),
        };
        let overrides = from_file.with_flags(self.availability.overrides()?, self.choice.choice());
        let subscription = match &self.subscription {
            Some(path) => Some(Subscription::read(&Text::read(path)?)?),
            None => None,
        };
        let mut in_file = None;
        if let Some((name, origin)) = overrides.topology() {
            let wrong = |rule| origin.problem(format!("`topology` {rule}"));
            let named = project.config.cluster_named(name).map_err(wrong)?;
            in_file = Some(Cluster::clone(&named.0).spread_over(self.cluster.zones));
        }
        let cluster = self.cluster.cluster(&project.config)?.or(in_file);
        if cluster.is_none() && subscription.is_none() && overrides.is_empty() {
            Err(Problem::new("there is nothing to apply").help("pass --topology, an availability flag such as --replicas, --overrides or --subscription"))?;
        }
        let (namespace, kube_version) = (self.namespace.clone(), project.kube_version(request));
        Ok(PatchPlan { cluster, overrides, subscription, namespace, kube_version })
    }
}

pub fn run(args: &PatchArgs) -> Result<ExitStatus, Problems> {
    if args.in_place && args.files.iter().any(|path| input::is_stdin(path)) {
        Err(Problem::new("stdin cannot be patched in place").help("drop --in-place"))?;
    }
    let project = Project::find(None)?;
    let request = RenderRequest { namespace: args.namespace.clone(), ..args.target.request() };
    let plan = args.plan(&project, &request)?;
    let loader = Loader::new(&project, &request);
    let purpose = if args.in_place || args.check { Use::Editing } else { Use::Printing };
    let arguments = if args.files.is_empty() { &["-".into()] } else { &args.files[..] };
    let texts = output::remarks(loader.texts(arguments, purpose)?);

    let mut folders = args.files.clone();
    folders.retain(|path| purpose == Use::Editing && path.is_dir());
    let (outcome, rewrites) = plan.apply_to_texts(texts, &folders)?;
    output::warnings(&outcome.warnings);
    output::notes(&outcome.notes);
    if let PatchFormat::AdmissionPolicy = args.output {
        return print_policies(&loader, &plan, &outcome, &rewrites);
    }
    // The text that comes out is what is linted, so that lines point into it.
    let results = rewrites.iter().map(Rewrite::result).collect::<Result<Vec<_>, _>>()?;
    let mut cases = Vec::new();
    for set in sets_to_judge(&loader, &results, &outcome.namespace)? {
        cases.push(Case::new(set.name.clone(), side(set, &plan, &project), OldSide::None));
    }
    output::message(&report::text::findings(&into_analyses(Review::default().run(&cases))));

    if args.check {
        return check(&rewrites, &plan, &project);
    } else if args.in_place {
        let files = Rewrite::file_changes(&rewrites);
        write::apply(&files)?;
        for file in &files {
            match file.content {
                Some(_) => output::file_action("patched", &file.path, ""),
                None => output::file_action("removed", &file.path, ", which held only a PDB"),
            }
        }
    } else if let PatchFormat::JsonPatch = args.output {
        let (patch, notes) = patch::json_patch(&outcome.changes)?;
        output::notes(&notes);
        output::data(patch)?;
    } else {
        output::data(Rewrite::stream(&rewrites))?;
    }
    Ok(ExitStatus::Clean)
}

/// A policy holds for every later release, so none is printed that brings an error.
fn print_policies(
    loader: &Loader,
    plan: &PatchPlan,
    patched: &Patched,
    rewrites: &[Rewrite],
) -> Result<ExitStatus, Problems> {
    let (printed, notes) = patch::admission_policies(plan, patched)?;
    let input = Vec::from_iter(rewrites.iter().map(|it| it.old.clone()));
    let mut cases = Vec::new();
    for old in sets_to_judge(loader, &input, &patched.namespace)? {
        let is_replaced = |it: &&Object| printed.iter().any(|new| new.id == old.as_applied(&it.id));
        let kept = old.objects().iter().filter(|it| !is_replaced(it));
        let new = old.with_objects(kept.chain(&printed).cloned().collect());
        let [old, new] = [old, new].map(|set| side(set, plan, loader.project));
        cases.push(Case::new("", new, OldSide::Built(old)));
    }
    let mut analyses =
        into_analyses(Review { compares_sides: true, ..Review::default() }.run(&cases));
    analyses.iter_mut().for_each(|analysis| analysis.findings.retain(|it| !it.is_existing));
    output::message(&report::text::findings(&analyses));
    if analyses.iter().flat_map(|it| &it.findings).any(|it| it.is_error()) {
        output::error("no policy was printed, because of the errors above");
        return Ok(ExitStatus::Found);
    }
    output::notes(&notes);
    output::data(to_stream(&printed)).map(|()| ExitStatus::Clean)
}

fn sets_to_judge(
    loader: &Loader,
    texts: &[Text],
    namespace: &str,
) -> Result<Vec<ObjectSet>, Problem> {
    let mut sets = loader.sets_of(texts)?;
    for set in &mut sets {
        // What was saved from a cluster is judged as it will next be applied.
        let objects = patch::without_copies(set.objects().to_vec(), namespace);
        *set = ObjectSet::new(&set.name, objects, Provenance::Manifests, set.checks().clone());
        set.namespace = namespace.to_owned();
    }
    Ok(sets)
}

fn side(set: ObjectSet, plan: &PatchPlan, project: &Project) -> Side {
    let named = Vec::from_iter(plan.cluster.clone().map(|it| NamedCluster(it.into())));
    let clusters = Clusters::named_or(named, project.config.five_topologies());
    Side::new(set, clusters, project.config.policy(None))
}

fn check(
    rewrites: &[Rewrite],
    plan: &PatchPlan,
    project: &Project,
) -> Result<ExitStatus, Problems> {
    let changed: Vec<&Rewrite> = rewrites.iter().filter(|it| it.changes_text()).collect();
    let mut cases = Vec::new();
    for rewrite in &changed {
        let name = rewrite.old.origin.to_string();
        let read = |text: &Text| -> Result<Side, Problem> {
            let objects = read_objects(text, &mut Vec::new())?;
            let set = ObjectSet::new(&name, objects, Provenance::Manifests, Default::default());
            Ok(side(set, plan, project))
        };
        let (new, old) = (read(&rewrite.result()?)?, read(&rewrite.old)?);
        cases.push(Case::new(&name, new, OldSide::Built(old)));
    }
    let reviewed = Review { compares_sides: true, ..Review::default() }.run(&cases);
    let report = Diff::new(&reviewed, &DiffOptions::default());
    if !report.is_empty() {
        output::styled(&report.to_text())?;
    }
    for rewrite in &changed {
        let problem = rewrite.old.origin.problem("the file would change");
        output::error(problem.help("run the same command with --in-place instead of --check"));
    }
    Ok(ExitStatus::failure_if(!changed.is_empty()))
}
