//! Generated files: what each should hold, how it differs from what is on disk, and writing it.

mod made_up;
mod stale;

pub use self::made_up::differences;
pub use self::stale::Staleness;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::analysis::{Analysis, Depth, Finding, Request, Severity, analyse};
use crate::chart::CONFIG_FILE;
use crate::origin::Origin;
use crate::parallel;
use crate::problem::{Problem, Problems};
use crate::review::Review;
use crate::set::ObjectSet;
use crate::source::{Folder, GeneratedFile, Kind, Loaded, Loader, Owner, Recipe, Remarks, Source};
use crate::values_keys::KeySearch;
use crate::write::{self, FileChange};

/// Everything that `generate` found out, before it writes or reports.
pub struct Generation {
    /// The files that are not as they should be.
    pub outdated: Vec<Outdated>,
    sources: Vec<Source>,
    sets: Vec<Arc<ObjectSet>>,
}

pub struct Outdated {
    pub bundle: String,
    pub path: PathBuf,
    pub on_disk: Option<GeneratedFile>,
    /// `None` if the bundle is gone.
    pub fresh: Option<Fresh>,
}

pub struct Fresh {
    pub set: Arc<ObjectSet>,
    pub text: String,
}

/// What to do about a file that this chart did not write.
#[derive(Clone, Copy, PartialEq)]
pub enum Foreign {
    Refuse,
    TakeOver,
}

impl Generation {
    /// For the bundles that are named, or else for all, and for the files of those that are gone.
    pub fn plan(
        loader: &Loader,
        names: &[String],
        out_dir: Option<&Path>,
    ) -> anyhow::Result<Loaded<Self>> {
        let sources = bundles(loader, names)?;
        let folder = Folder::new(loader.chart, out_dir);
        let (sets, second_run) =
            rayon::join(|| loader.load_sets(&sources), || made_up::render_again(loader, &sources));
        let Loaded { value: sets, mut remarks } = sets?;
        made_up::refuse_differences(&sets, &second_run?)?;

        let sets = Vec::from_iter(sets.into_iter().map(Arc::new));
        let examine = |set: &Arc<ObjectSet>| -> Result<_, Problem> {
            let bundle = set.bundle.as_deref().unwrap_or_default();
            Ok((folder.text_of(bundle, set), folder.read(bundle)?))
        };
        let examined = parallel::try_map(&sets, examine)?;
        let mut generation = Self { outdated: Vec::new(), sources, sets: sets.clone() };
        for (set, (text, on_disk)) in sets.into_iter().zip(examined) {
            if !on_disk.as_ref().is_some_and(|file| file.holds(&text)) {
                let bundle = set.bundle.clone().unwrap_or_default();
                let (path, fresh) = (folder.file(&bundle)?, Some(Fresh { set, text }));
                generation.outdated.push(Outdated { bundle, path, on_disk, fresh });
            }
        }
        if names.is_empty() {
            generation.add_leftovers(&folder, &mut remarks);
        }
        Ok(remarks.with(generation))
    }

    fn add_leftovers(&mut self, folder: &Folder, remarks: &mut Remarks) {
        for file in folder.leftovers() {
            if file.owner == Owner::ThisChart {
                let (bundle, path) = (file.bundle.clone(), file.path.clone());
                self.outdated.push(Outdated { bundle, path, on_disk: Some(file), fresh: None });
            } else {
                let message =
                    "it is no bundle of this chart and may be another chart's, so it stays";
                remarks
                    .notes
                    .push(file.origin.problem(message).help("remove it if its bundle is gone"));
            }
        }
    }

    /// The upgrades from the files on disk that would stick. They are warnings, because those files
    /// may never have been installed.
    pub fn steps_from_disk(&self, loader: &Loader) -> Vec<Analysis> {
        let policy = &loader.chart.config.policy();
        let judge = |file: &Outdated| {
            let (on_disk, fresh) = (file.on_disk.as_ref()?, file.fresh.as_ref()?);
            // A file that cannot be read is about to be replaced, and has no step to judge.
            let old = loader.generated_set(on_disk, &mut Vec::new()).ok()?;
            let request = Request {
                installed: Some(&old),
                policy,
                depth: Depth::Upgrade,
                ..Request::new(&fresh.set)
            };
            let mut analysis = analyse(&request.one_of(self.outdated.len()));
            analysis.findings.retain(|finding| finding.waiver.is_none());
            for finding in &mut analysis.findings {
                finding.severity = Severity::Warning;
                finding.details.push(format!(
                    "this is the step from what {} held until now",
                    file.path.display()
                ));
            }
            Some(analysis)
        };
        parallel::map(&self.outdated, judge).into_iter().flatten().collect()
    }

    /// The error findings of each bundle, and of the source as it ships.
    pub fn errors(&self, loader: &Loader) -> Result<Vec<Analysis>, Problem> {
        let (policy, depth) = (&loader.chart.config.policy(), Depth::Errors);
        let judge = |set: &ObjectSet| analyse(&Request { policy, depth, ..Request::new(set) });
        let mut analyses = parallel::map(&self.sets, |set| judge(set));
        let mut keys = KeySearch::new(loader);
        for ((source, set), analysis) in self.sources.iter().zip(&self.sets).zip(&mut analyses) {
            keys.add_to(&mut analysis.findings, Recipe::Source(source), set, judge);
        }
        let shipped = loader.shipped(&self.sources, None)?.value;
        analyses.extend(
            Review { depth, ..Review::new(policy, loader.chart.config.five_topologies()) }.analyse(
                loader,
                &[],
                &shipped,
            ),
        );
        analyses.iter_mut().for_each(|analysis| analysis.findings.retain(Finding::is_error));
        Ok(analyses)
    }

    pub fn write(&self, foreign: Foreign) -> anyhow::Result<()> {
        if foreign == Foreign::Refuse {
            Problems::check(self.outdated.iter().filter_map(Outdated::refusal).collect())?;
        }
        let change = |file: &Outdated| FileChange {
            path: file.path.clone(),
            content: file.fresh.as_ref().map(|fresh| fresh.text.clone().into_bytes()),
        };
        Ok(write::apply(&Vec::from_iter(self.outdated.iter().map(change)))?)
    }
}

impl Outdated {
    /// Why the file may not be replaced without `--force`.
    fn refusal(&self) -> Option<Problem> {
        let origin = Origin::file(&self.path);
        match &self.on_disk.as_ref()?.owner {
            Owner::ThisChart | Owner::Unstated => None,
            Owner::OtherChart(chart) => Some(
                origin
                    .problem(format!("this file belongs to another chart, `{chart}`"))
                    .help("rename one of the two bundles, or pass --force to take the file over"),
            ),
            Owner::Someone => Some(
                origin
                    .problem("topochart did not write this file")
                    .help("move it away, or pass --force to take it over"),
            ),
        }
    }
}

fn bundles(loader: &Loader, names: &[String]) -> Result<Vec<Source>, Problem> {
    if let Some(folder) = loader.chart.stands_in_for.as_ref().filter(|_| names.is_empty()) {
        return Err(Origin::file(folder)
            .problem("this Helm chart or kustomization has no bundles to write yet")
            .help(format!("run `topochart init` there, which lists some in {CONFIG_FILE}")));
    }
    let mut sources = Vec::new();
    for name in names {
        let source = Source::parse_bundle(name, loader.chart)?;
        if sources.iter().any(|other: &Source| other.kind == source.kind && *other != source) {
            return Err(Problem::new(format!(
                "{source} would share its file with another topology"
            ))
            .help("give each topology its own --out-dir"));
        }
        sources.push(source);
    }
    if names.is_empty() {
        sources = Source::defaults(loader.chart);
    }
    if sources.iter().any(|source| !matches!(source.kind, Kind::Bundle(Some(_)))) {
        return Err(Problem::new("there is no bundle to write").help(format!(
            "list some under `bundles` in {CONFIG_FILE}, or use `topochart render`"
        )));
    }
    Ok(sources)
}
