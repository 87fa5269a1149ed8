//! Generated files: what each should hold, how it differs from what is on disk, and writing it.

use std::path::{Path, PathBuf};

use super::generated::{Folder, GeneratedFile, Generator};
use super::non_deterministic::refuse_random_fields;
use super::paths::relative_path;
use super::{BaseCommit, Loaded, Loader, Remarks, Source};
use crate::kube::{Provenance, quotes_secret};
use crate::project::{CONFIG_FILE, RenderRequest};
use crate::review::diff::has_differences;
use crate::review::{Case, OldSide, Omission, Side, StaleFile, Staleness};
use crate::support::origin::Origin;
use crate::support::parallel;
use crate::support::problem::{Problem, Problems};
use crate::support::write::{self, FileChange};

/// The generated files of some bundles, as they are and as they should be.
pub struct Generation {
    files: Vec<PlannedFile>,
}

pub struct PlannedFile {
    pub path: PathBuf,
    source: Source,
    on_disk: Option<GeneratedFile>,
    /// `None` if no bundle has this file any more.
    fresh: Option<(Side, String)>,
    /// Whether only the base's project names it, so that `generate` would not find it.
    is_known_from_base: bool,
}

/// Which files a command is about.
#[derive(Clone, Copy)]
pub struct Scope<'a> {
    pub out_dir: Option<&'a Path>,
    /// The whole project also has the bundles that are gone, and the files that they left over.
    pub is_whole_project: bool,
}

impl Generation {
    /// For those of the sources that have a file.
    pub fn plan(
        loader: &Loader,
        sources: &[Source],
        scope: Scope,
    ) -> Result<Loaded<Self>, Problems> {
        let folder = Folder::new(loader.project, scope.out_dir);
        let sources = Vec::from_iter(sources.iter().filter(|it| loader.has_golden_file(it)));
        let planned = parallel::try_map(&sources, |source| -> Result<_, Problems> {
            let bundle = source.bundle_name().map_or("", String::as_str);
            let Loaded { value: side, remarks } = loader.load_one(source)?;
            let side = Side { set: loader.printed(source, &side), ..side };
            let (path, text) = (folder.file(bundle)?, folder.text_of(bundle, &side.set));
            Ok(remarks.with(PlannedFile {
                on_disk: folder.read(bundle, &path)?,
                path,
                source: Source::clone(source),
                fresh: Some((side, text)),
                is_known_from_base: false,
            }))
        })?;
        let mut remarks = Remarks::default();
        let mut generation =
            Self { files: planned.into_iter().map(|it| remarks.take(it)).collect() };
        if scope.is_whole_project {
            generation.add_leftovers(&folder, folder.candidates(), false, &mut remarks);
        }
        Ok(remarks.with(generation))
    }

    /// For `diff`, where each cluster that is named has its render compared with the one file.
    pub fn plan_on_each_cluster(
        loader: &Loader,
        sources: &[Source],
        scope: Scope,
    ) -> Result<Loaded<Self>, Problems> {
        loader.check_together(&Vec::from_iter(sources))?;
        let mut loaded = Self::plan(loader, &loader.for_each_cluster(sources), scope)?;
        if let ([], [source, ..]) = (&loaded.value.files[..], sources) {
            let problem =
                Problem::new(format!("`{source}` has no generated file to compare it with"));
            return Err(problem.help("name two sources, or a git revision with --ref").into());
        }
        if loaded.value.files.iter().all(|file| file.on_disk.is_none()) {
            let message = "the old side has no generated file, so everything shows as added";
            let folder = Folder::new(loader.project, scope.out_dir);
            loaded.remarks.warnings.push(Origin::file(folder.path).problem(message));
        }
        Ok(loaded)
    }

    /// For `check`, where the cluster flags say where to judge. The files need not have been
    /// generated with them.
    pub fn plan_for_check(
        loader: &Loader,
        sources: &[Source],
        scope: Scope,
        base: Option<&BaseCommit>,
    ) -> Result<Self, Problems> {
        // Only a whole bundle has a file.
        let whole = Vec::from_iter(sources.iter().filter(|it| it.topology.is_none()).cloned());
        let plan = |loader: &Loader| -> Result<Self, Problems> {
            let generation = Self::plan(loader, &whole, scope)?.value;
            generation.refuse_random_fields(loader).map(|()| generation)
        };
        let mut generation = plan(loader)?;
        let is_for_the_flags = loader.request.cluster.is_some() && scope.out_dir.is_none();
        if is_for_the_flags && generation.stale().next().is_some() {
            let request = RenderRequest { cluster: None, ..loader.request.clone() };
            generation =
                plan(&Loader::with_setting(loader.project, &request, loader.setting.clone()))?;
        }
        if scope.is_whole_project
            && let Some(base) = base
        {
            let mut candidates = base.generated_files.clone();
            candidates.values_mut().for_each(|it| *it = relative_path(Path::new("."), it).into());
            let folder = Folder::new(loader.project, scope.out_dir);
            generation.add_leftovers(&folder, candidates, true, &mut Remarks::default());
        }
        Ok(generation)
    }

    fn add_leftovers(
        &mut self,
        folder: &Folder,
        candidates: impl IntoIterator<Item = (String, PathBuf)>,
        is_known_from_base: bool,
        remarks: &mut Remarks,
    ) {
        for (bundle, path) in candidates {
            let is_listed = self.files.iter().any(|it| relative_path(&it.path, &path) == ".");
            if is_listed || folder.is_in_use(&path) {
                continue;
            }
            let Ok(Some(file)) = folder.read(&bundle, &path) else { continue };
            match file.owner {
                Generator::ThisChart => self.files.push(PlannedFile {
                    path,
                    source: Source::bundle(&bundle),
                    on_disk: Some(file),
                    fresh: None,
                    is_known_from_base,
                }),
                Generator::Unstated => {
                    let message =
                        "it is no bundle of this chart and may be another chart's, so it stays";
                    let help = "remove it if its bundle is gone";
                    remarks.notes.push(Origin::file(path).problem(message).help(help));
                }
                Generator::OtherChart(_) | Generator::Someone => {}
            }
        }
    }

    pub fn refuse_random_fields(&self, loader: &Loader) -> Result<(), Problems> {
        let from_helm = self.files.iter().filter(|file| loader.is_from_helm(&file.source));
        let from_helm =
            Vec::from_iter(from_helm.filter_map(|it| Some((&it.source, &it.fresh.as_ref()?.0))));
        let again = parallel::try_map(&from_helm, |(source, _)| {
            loader.render_again(source).map(|side| loader.printed(source, &side))
        })?;
        let renders =
            from_helm.iter().zip(&again).map(|((_, first), second)| (&*first.set, &**second));
        refuse_random_fields(&Vec::from_iter(renders))
    }

    pub fn stale(&self) -> impl Iterator<Item = &PlannedFile> {
        self.files.iter().filter(|file| match (&file.on_disk, &file.fresh) {
            (Some(on_disk), Some((_, text))) => !on_disk.holds(text),
            _ => true,
        })
    }

    /// For each file, the step from what it holds to what it should hold.
    pub fn cases(&self, loader: &Loader) -> Vec<Case> {
        parallel::map(&self.files, |file| file.case(loader))
    }

    /// The same for the stale files alone, each with what is wrong with it.
    pub fn stale_cases(&self, loader: &Loader) -> Vec<Case> {
        let needs_force = self.stale().any(|file| file.refusal().is_some());
        parallel::map(&Vec::from_iter(self.stale()), |file| {
            let mut case = file.case(loader);
            let reason = file.staleness(&case);
            if let OldSide::Failed(_) = case.old {
                // The finding names the cause, and there is nothing to compare.
                case = Case::removed(&case.name, loader.empty_side(&file.source));
            }
            Case { stale: Some(StaleFile { path: file.path.clone(), reason, needs_force }), ..case }
        })
    }

    /// Only `force` takes over a file that this chart did not write.
    pub fn write(&self, force: bool) -> Result<(), Problems> {
        if !force {
            Problems::check(self.stale().filter_map(PlannedFile::refusal).collect())?;
        }
        let change = |file: &PlannedFile| FileChange {
            path: file.path.clone(),
            content: file.fresh.as_ref().map(|(_, text)| text.clone().into_bytes()),
        };
        Ok(write::apply(&Vec::from_iter(self.stale().map(change)))?)
    }
}

impl PlannedFile {
    pub fn is_left_over(&self) -> bool {
        self.fresh.is_none()
    }

    /// The text on disk and the right text. Lines cannot be masked, so a file that may hold a
    /// Secret gives none. The text is what counts, since a Secret may stand in a comment.
    pub fn texts(&self, show_secrets: bool) -> Option<(&str, &str)> {
        let old = self.on_disk.as_ref()?.text.as_ref().ok()?.content.as_str();
        let (_, new) = self.fresh.as_ref()?;
        (show_secrets || !(quotes_secret(old) || quotes_secret(new))).then_some((old, new))
    }

    fn case(&self, loader: &Loader) -> Case {
        let read = |file: &GeneratedFile| {
            loader.generated_side(&self.source, &file.text.clone()?, &mut Vec::new())
        };
        let old = match self.on_disk.as_ref().map(read) {
            None => OldSide::None,
            Some(Ok(side)) => OldSide::Built(side),
            Some(Err(problem)) => OldSide::Failed(problem),
        };
        let name = self.source.to_string();
        match (&self.fresh, old) {
            (Some((side, _)), old) => {
                let ignored = loader.ignored_values_files(std::slice::from_ref(&self.source));
                let values = loader.ignored_values_in(&self.source, &side.set, &ignored);
                let hidden = values.iter().map(|it| Omission::of(&it.object)).collect();
                Case { hidden, ..Case::new(name, side.clone(), old) }
            }
            (None, OldSide::Built(side)) => Case::removed(name, side),
            (None, old) => Case { old, ..Case::removed(name, loader.empty_side(&self.source)) },
        }
    }

    fn staleness(&self, case: &Case) -> Staleness {
        match (&case.old, self.texts(true)) {
            _ if self.is_known_from_base => Staleness::PathIsGone,
            (OldSide::None, _) => Staleness::Missing,
            (OldSide::Failed(problem), _) => Staleness::Unreadable(problem.clone()),
            (OldSide::Built(_), None) => Staleness::BundleIsGone,
            (OldSide::Built(_), Some((old, new))) if old.replace("\r\n", "\n") == new => {
                Staleness::LineEndsDiffer
            }
            (OldSide::Built(_), _) if has_differences(case) || !case.hidden.is_empty() => {
                Staleness::ObjectsDiffer
            }
            (OldSide::Built(_), _) => Staleness::TextDiffers,
        }
    }

    /// Why the file may not be replaced without `--force`.
    fn refusal(&self) -> Option<Problem> {
        let problem = match &self.on_disk.as_ref()?.owner {
            Generator::ThisChart | Generator::Unstated => return None,
            Generator::OtherChart(chart) => {
                Problem::new(format!("this file belongs to another chart, `{chart}`"))
                    .help("rename one of the two bundles, or pass --force to take the file over")
            }
            Generator::Someone => Problem::new("topochart did not write this file")
                .help("move it away, or pass --force to take it over"),
        };
        Some(problem.at(&Origin::file(&self.path)))
    }
}

impl Loader<'_> {
    fn empty_side(&self, source: &Source) -> Side {
        self.side(source, self.set(source.to_string(), Vec::new(), Provenance::Manifests))
    }

    /// The bundles that `generate` is asked for: those that are named, or else all.
    pub fn bundles_to_generate(&self, names: &[String]) -> Result<Vec<Source>, Problem> {
        if let (Some(folder), []) = (&self.project.implied_source, names) {
            return Err(Origin::file(folder)
                .problem("this Helm chart or kustomization has no bundles to write yet")
                .help(format!("run `topochart init` there, which lists some in {CONFIG_FILE}")));
        }
        let mut sources = Vec::new();
        for name in names {
            let source = Source::parse_bundle(name, self.project)?;
            if sources.iter().any(|other: &Source| other.kind == source.kind && *other != source) {
                let message = format!("{source} would share its file with another topology");
                return Err(Problem::new(message).help("give each topology its own --out-dir"));
            }
            if source.bundle_name().is_some() && !self.has_golden_file(&source) {
                return Err(Problem::new(format!("the bundle {source} has no generated file"))
                    .help("`topochart check` judges it, and `topochart render` prints it"));
            }
            sources.push(source);
        }
        if names.is_empty() {
            sources = Source::defaults(self.project);
        }
        if sources.iter().any(|source| source.bundle_name().is_none()) {
            return Err(Problem::new("there is no bundle to write").help(format!(
                "list some under `bundles` in {CONFIG_FILE}, or use `topochart render`"
            )));
        }
        Ok(sources)
    }
}
