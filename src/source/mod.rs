//! Turning any source into sets of objects: files, bundles, Helm charts, kustomizations, a running
//! cluster, and any of the first four at a git revision.

mod chart_files;
mod cluster;
mod dependencies;
mod editable;
mod entries;
mod files;
mod generated;
mod git;
mod helm;
mod kustomize;
mod login;
mod name;
mod overlays;
mod parts;
mod past;
mod paths;
mod program;
mod project;
mod recipe;
mod redact;
mod repository;
mod revision;
mod shipped;
mod subjects;
mod templates;
mod texts;
mod upgrades;
mod variants;

use std::path::{Path, PathBuf};

pub use self::editable::check_file;
pub use self::files::Use;
pub use self::generated::{Folder, GeneratedFile, Owner};
pub use self::name::{Kind, Source};
pub use self::paths::relative_path;
pub use self::recipe::Recipe;
pub use self::shipped::{OldSide, Shipped};
pub use self::subjects::Subject;
pub use self::upgrades::Baseline;

use self::git::{Checkout, Tree};
use self::helm::{Destination, Release};
use self::parts::Parts;
use self::program::Programs;
use crate::availability::Choice;
use crate::chart::{Chart, Request};
use crate::input::Text;
use crate::manifest::Object;
use crate::patch::{Overrides, Plan};
use crate::problem::Problem;
use crate::render::{Renderer, Target};
use crate::set::{DEFAULT_NAMESPACE, HelmOutput, ObjectSet, Provenance};
use crate::topology::{Cluster, NamedCluster};
use crate::{input, parallel};

/// Loads any number of sources with one chart and one set of flags.
pub struct Loader<'a> {
    pub chart: &'a Chart,
    pub request: &'a Request,
    renderer: Renderer<'a>,
    programs: Programs,
    detail: files::Detail,
    destination: Destination,
}

/// What was loaded, and what the user should hear about it.
pub struct Loaded<T> {
    pub value: T,
    pub remarks: Remarks,
}

#[derive(Default)]
pub struct Remarks {
    pub warnings: Vec<Problem>,
    pub notes: Vec<Problem>,
}

impl Remarks {
    /// Keeps the remarks, and hands on what was loaded.
    pub fn take<T>(&mut self, loaded: Loaded<T>) -> T {
        self.warnings.extend(loaded.remarks.warnings);
        self.notes.extend(loaded.remarks.notes);
        loaded.value
    }

    pub fn with<T>(self, value: T) -> Loaded<T> {
        Loaded { value, remarks: self }
    }
}

impl<'a> Loader<'a> {
    pub fn new(chart: &'a Chart, request: &'a Request) -> Self {
        let renderer = Renderer::new(chart, request);
        let mut destination = Destination::default();
        if let Some(cluster) = &request.cluster {
            destination.version.clone_from(&cluster.reported_version);
            destination.learn_from(&cluster.residents);
        }
        Self {
            chart,
            request,
            renderer,
            programs: Programs::default(),
            detail: files::Detail::Whole,
            destination,
        }
    }

    pub fn renderer(&self) -> &Renderer<'a> {
        &self.renderer
    }

    /// All that a source holds, as one set.
    pub fn load_set(&self, source: &Source) -> anyhow::Result<Loaded<ObjectSet>> {
        let Loaded { value: parts, remarks } = self.load(source)?;
        if parts.are_alternatives() {
            Err(source.has_alternatives())?;
        }
        Ok(remarks.with(parts.together()))
    }

    /// Loads the sources side by side, and gives a set for each.
    pub fn load_sets(&self, sources: &[Source]) -> anyhow::Result<Loaded<Vec<ObjectSet>>> {
        self.check_together(&Vec::from_iter(sources))?;
        let mut remarks = Remarks::default();
        let loaded = parallel::try_map(sources, |source| self.load_set(source))?;
        let sets = loaded.into_iter().map(|set| remarks.take(set)).collect();
        Ok(remarks.with(sets))
    }

    fn load(&self, source: &Source) -> anyhow::Result<Loaded<Parts>> {
        self.load_from(Tree::Working, source, &self.request.files)
    }

    /// The source as it was at a git revision. It has no parts if it was not there.
    fn load_at(&self, revision: &str, source: &Source) -> anyhow::Result<Loaded<Parts>> {
        let paths = source.paths();
        let Some(first) = paths.first().filter(|_| !source.reads_stdin()) else {
            let problem = Problem::new(format!("{source} is not in git, so --ref cannot apply"));
            return Err(problem.help("name the old side as a source of its own").into());
        };
        let checkout = Checkout::new(revision, first)?;
        let mut remarks = Remarks::default();
        let mut copies = Vec::new();
        for path in paths {
            let copy = checkout.copy(path)?;
            if let Kind::Files(_) = source.kind {
                checkout.refuse_strangers(path, |below| may_hold_objects(path, below))?;
            }
            match copy {
                Some(copy) => copies.push(copy),
                None => remarks
                    .notes
                    .push(input::origin_of(path).problem(format!("it is new since `{revision}`"))),
            }
        }
        let kind = match &copies[..] {
            [] => return Ok(remarks.with(Parts(Vec::new()))),
            [copy] => Kind::of_path(copy),
            _ => Kind::Files(copies),
        };
        if let (Kind::Helm(old), Kind::Helm(new)) = (&kind, &source.kind) {
            helm::provide_dependencies(&checkout, old, new)?;
        }
        // A change to a values file is part of the change, so the old side gets the old file.
        let values = self.request.files.iter().map(|file| checkout.version_of(file));
        let values = values.collect::<Result<Vec<_>, _>>()?;
        let old = Source { kind, topology: source.topology.clone() };
        let parts = remarks.take(self.load_from(Tree::Git(&checkout), &old, &values)?);
        Ok(remarks.with(parts))
    }

    fn load_from(
        &self,
        tree: Tree,
        source: &Source,
        values: &[Text],
    ) -> anyhow::Result<Loaded<Parts>> {
        let mut remarks = Remarks::default();
        let named = |path: &Path, objects, provenance| {
            // In a report, the folder's name says more than a dot.
            let own_name = (path == Path::new(".")).then(|| paths::real_path(path));
            let path = own_name.as_ref().and_then(|it| it.file_name()).map_or(path, Path::new);
            vec![self.set(tree.origin(path).to_string(), objects, provenance)]
        };
        let sets = match &source.kind {
            Kind::Bundle(name) => {
                let target = Target { bundle: name.clone(), topology: source.topology.clone() };
                let set = self.bundle(tree, &target, &mut remarks)?;
                return Ok(remarks.with(Parts(vec![set])));
            }
            Kind::Files(paths) => self.files(tree, paths, &mut remarks)?,
            Kind::Helm(chart) => {
                let release = Release {
                    chart,
                    name: self.request.release.as_deref(),
                    namespace: self.namespace(),
                    kube_version: self.chart.kube_version(self.request),
                    destination: &self.destination,
                    values: values.iter().collect(),
                    set_arguments: &self.request.set_arguments,
                };
                let objects = release.render(&self.programs, tree, &mut remarks.warnings)?;
                named(chart, objects, Provenance::HelmRelease(HelmOutput::default()))
            }
            Kind::Kustomize(folder) => named(
                folder,
                kustomize::build(&self.programs, tree, folder)?,
                Provenance::Manifests,
            ),
            Kind::Cluster(context) => {
                let namespace = self.request.namespace.as_deref();
                let contents = cluster::read(context.as_deref(), namespace, &mut remarks)?;
                let provenance = Provenance::ClusterSnapshot { unlisted: contents.unlisted };
                vec![self.set(source.to_string(), contents.objects, provenance)]
            }
        };
        let takes_flags = source.takes_availability_flags() && !self.request.overrides.is_empty();
        if source.topology.is_none() && !takes_flags {
            return Ok(remarks.with(Parts(sets)));
        }
        let topology = source.topology.as_ref().map(NamedCluster::cluster);
        let mut patched = Vec::new();
        for mut set in Parts(sets).into_sets() {
            if let Some(name) = &source.topology {
                set.name = format!("{}@{name}", set.name);
                set.cluster.clone_from(&topology);
            }
            patched.push(self.patch(
                set,
                topology.as_deref(),
                &self.request.choice,
                &mut remarks,
            )?);
        }
        Ok(remarks.with(Parts(patched)))
    }

    fn files(
        &self,
        tree: Tree,
        paths: &[PathBuf],
        remarks: &mut Remarks,
    ) -> Result<Vec<ObjectSet>, Problem> {
        let mut all = Vec::new();
        for path in paths {
            let mut found =
                files::read(&self.programs, tree, path, self.detail, &mut remarks.warnings)?;
            // An empty pipe usually means that the command before it failed.
            if found.iter().all(|file| file.objects.is_empty()) {
                if let (Tree::Working, files::Detail::ToJudge) = (tree, self.detail) {
                    let message = "it holds no Kubernetes object, so there is nothing to check";
                    return Err(input::origin_of(path).problem(message));
                }
                let name = tree.origin(path).to_string();
                found = vec![files::File { name, is_generated: false, objects: Vec::new() }];
            }
            all.extend(found);
        }
        Ok(variants::variants(all).into_iter().map(|it| self.set_of_files(it)).collect())
    }

    /// Applies a topology and the overrides as `patch` would.
    fn patch(
        &self,
        set: ObjectSet,
        topology: Option<&Cluster>,
        choice: &Choice,
        remarks: &mut Remarks,
    ) -> Result<ObjectSet, Problem> {
        // A chart's objects go where its release goes. For files, `patch` works that out.
        let namespace = Some(set.namespace.clone()).filter(|name| name != DEFAULT_NAMESPACE);
        let plan = Plan {
            cluster: topology.cloned(),
            overrides: Overrides::default()
                .with_flags(self.request.overrides.clone(), choice.clone()),
            subscription: None,
            namespace,
            kube_version: self.chart.kube_version(self.request),
        };
        let like = set.with_objects(Vec::new());
        let outcome = plan.apply(set.into_objects())?;
        remarks.warnings.extend(outcome.warnings);
        remarks.notes.extend(outcome.notes);
        Ok(like.with_objects(outcome.objects))
    }

    fn set_of_files(&self, files: variants::Variant) -> ObjectSet {
        let provenance = Provenance::of_files(&files.objects);
        self.set(files.name, files.objects, provenance)
    }

    fn namespace(&self) -> &str {
        self.request.namespace.as_deref().unwrap_or(DEFAULT_NAMESPACE)
    }

    fn set(&self, name: String, objects: Vec<Object>, provenance: Provenance) -> ObjectSet {
        let mut set = ObjectSet::new(name, objects, provenance, self.renderer.checks());
        set.namespace = self.namespace().to_owned();
        set.release.clone_from(&self.request.release);
        set.on(self.request.cluster.clone())
    }
}

/// Whether reading a plain folder could find objects at this path below it.
fn may_hold_objects(folder: &Path, below: &Path) -> bool {
    let is_hidden = below.iter().any(|part| part.as_encoded_bytes().starts_with(b"."));
    let has_objects = |file: &PathBuf| {
        input::is_manifest(file)
            && Text::read(file).is_ok_and(|text| text.content.contains("apiVersion"))
    };
    let files = || input::manifest_files(&folder.join(below)).unwrap_or_default();
    !is_hidden && files().iter().any(has_objects)
}
