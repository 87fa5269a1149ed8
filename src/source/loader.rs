//! Loading one source, with one project and one set of flags, from the working tree or from git.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use super::files::{self, ReadDetail};
use super::git::FileTree;
use super::helm::Destination;
use super::program::Programs;
use super::variants::{Variant, variants};
use super::{Kind, Source, cluster, kustomize, paths};
use crate::kube::availability::Choice;
use crate::kube::topology::Cluster;
use crate::kube::{DEFAULT_NAMESPACE, Object, ObjectSet, Provenance};
use crate::project::{Project, RenderRequest, Renderer};
use crate::review::patch::{Overrides, PatchPlan};
use crate::review::{Clusters, Policy, Review, Side};
use crate::support::input;
use crate::support::problem::{Problem, Problems};

pub struct Loader<'a> {
    pub project: &'a Project,
    pub request: &'a RenderRequest,
    pub(super) setting: LoaderSetting<'a>,
    pub renderer: Renderer<'a>,
    /// So that a source is rendered once, however many cases have it.
    loaded: Mutex<HashMap<Source, Loaded<Vec<Variant<Side>>>>>,
}

/// What a loader hands on to the loaders that it starts, such as the one for the old side.
#[derive(Clone, Default)]
pub(super) struct LoaderSetting<'a> {
    pub tree: FileTree<'a>,
    pub programs: Arc<Programs>,
    pub destination: Destination,
    pub detail: ReadDetail,
    /// Whether files are what a repository ships, so that only Nodes make them a snapshot.
    pub files_are_shipped: bool,
    /// Another copy of the project's source, to load in its place.
    pub upstream_path: Option<PathBuf>,
    /// How each switch of a chart is judged, if that is wanted.
    pub sweep: Option<Review<'a>>,
}

/// What was loaded, and what the user should hear about it.
#[derive(Clone)]
pub struct Loaded<T> {
    pub value: T,
    pub remarks: Remarks,
}

#[derive(Clone, Default)]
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
    pub fn new(project: &'a Project, request: &'a RenderRequest) -> Self {
        let mut destination = Destination::default();
        if let Some(cluster) = &request.cluster {
            destination.version.clone_from(&cluster.reported_version);
            destination.learn_from(&cluster.existing_objects);
        }
        let setting = LoaderSetting { destination, ..LoaderSetting::default() };
        Self::with_setting(project, request, setting)
    }

    /// For a command that prints no object, and so can keep less of a running cluster's.
    pub fn for_review(project: &'a Project, request: &'a RenderRequest) -> Self {
        let mut loader = Self::new(project, request);
        loader.setting.detail = ReadDetail::ToJudge;
        loader
    }

    /// Has each case come with what its chart's switches bring, as this review finds it.
    pub fn sweeping(mut self, review: Option<Review<'a>>) -> Self {
        self.setting.sweep = review;
        self
    }

    pub(super) fn with_setting(
        project: &'a Project,
        request: &'a RenderRequest,
        setting: LoaderSetting<'a>,
    ) -> Self {
        let renderer = Renderer::new(project, request);
        Self { project, request, setting, renderer, loaded: Mutex::default() }
    }

    /// A loader of the same project and flags, in a changed setting.
    pub(super) fn changed(&self, change: impl FnOnce(&mut LoaderSetting<'a>)) -> Self {
        let mut setting = self.setting.clone();
        change(&mut setting);
        Self::with_setting(self.project, self.request, setting)
    }

    /// All that a source holds, for a command that can do nothing with several variants.
    pub fn load_one(&self, source: &Source) -> Result<Loaded<Side>, Problems> {
        let Loaded { value: mut variants, remarks } = self.load(source)?;
        match (variants.pop(), variants.is_empty()) {
            (Some(only), true) => Ok(remarks.with(only.content)),
            _ => Err(source.has_variants().into()),
        }
    }

    pub(super) fn load(&self, source: &Source) -> Result<Loaded<Vec<Variant<Side>>>, Problems> {
        let loaded = || self.loaded.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(known) = loaded().get(source) {
            return Ok(known.clone());
        }
        let mut remarks = Remarks::default();
        let mut sides = Vec::new();
        for variant in self.sets(source, &mut remarks)? {
            if !variant.content.is_a_cluster() {
                remarks.warnings.extend(repeats_in(&variant.content));
            }
            sides.push(variant.map(|set| self.side(source, set)));
        }
        let result = remarks.with(sides);
        loaded().insert(source.clone(), result.clone());
        Ok(result)
    }

    /// A set, with the clusters and the policy that its source has in this project.
    pub(super) fn side(&self, source: &Source, set: impl Into<Arc<ObjectSet>>) -> Side {
        let mut policy = self.policy_of(source);
        policy.skip.extend_from_slice(&self.request.skip);
        Side::new(set, self.clusters_of(source), policy)
    }

    fn clusters_of(&self, source: &Source) -> Clusters {
        if let Some(topology) = &source.topology {
            return Clusters::Each(vec![topology.clone()]);
        } else if let Some(topologies) = self.topologies_that_patch(source) {
            return Clusters::AnyOf(topologies);
        }
        let mut named = self.request.clusters();
        if named.is_empty()
            && let Some(bundle) = self.bundle_of(source)
        {
            named = match &bundle.targets[..] {
                [] => Vec::from_iter(bundle.topology.clone()),
                targets => targets.to_vec(),
            };
        }
        Clusters::named_or(named, self.project.config.five_topologies())
    }

    fn policy_of(&self, source: &Source) -> Policy {
        let config = &self.project.config;
        match &source.kind {
            // What is expected of a highly available bundle is not expected of it on one node.
            Kind::Bundle(Some(name)) if self.is_scaled_down(source) => {
                Policy { bundles: vec![name.clone()], ..config.policy(None) }
            }
            Kind::Bundle(name) => config.policy(name.as_ref()),
            Kind::Unpatched { bundles, .. } => {
                Policy { bundles: bundles.clone(), ..config.policy(None) }
            }
            _ => config.policy(None),
        }
    }

    fn sets(
        &self,
        source: &Source,
        remarks: &mut Remarks,
    ) -> Result<Vec<Variant<ObjectSet>>, Problems> {
        let LoaderSetting { tree, programs, .. } = &self.setting;
        let whole = |path: &Path, objects, provenance| {
            // In a report, the folder's name says more than a dot.
            let own_name = (path == Path::new(".")).then(|| paths::real_path(path));
            let path = own_name.as_ref().and_then(|it| it.file_name()).map_or(path, Path::new);
            let name = tree.origin(path).to_string();
            vec![Variant::only(name.clone(), self.set(name, objects, provenance))]
        };
        let mut sets = match &source.kind {
            Kind::Bundle(_) | Kind::Unpatched { .. } => return self.bundle_sets(source, remarks),
            Kind::Files(paths) => {
                let variants = self.read_files(paths, remarks)?;
                variants.into_iter().map(|variant| self.set_of_files(variant)).collect()
            }
            Kind::Helm(chart) => {
                let objects = self.helm_objects(source, chart, &[], &mut remarks.warnings)?;
                whole(chart, objects, Provenance::HelmRelease)
            }
            Kind::Kustomize(folder) => {
                whole(folder, kustomize::build(programs, *tree, folder)?, Provenance::Manifests)
            }
            Kind::Cluster(context) => {
                let namespace = self.request.namespace.as_deref();
                let (objects, provenance) = cluster::read(context.as_deref(), namespace, remarks)?;
                let set = self.set(source.to_string(), objects, provenance);
                vec![Variant::only(source.to_string(), set)]
            }
        };
        let takes_flags = source.takes_availability_flags() && !self.request.overrides.is_empty();
        if source.topology.is_some() || takes_flags {
            let topology = source.topology.as_ref().map(|it| &*it.0);
            for Variant { content: set, .. } in &mut sets {
                *set = self.patch(set, topology, &self.request.choice, remarks)?;
                set.name.extend(source.topology.iter().map(|name| format!("@{name}")));
            }
        }
        Ok(sets)
    }

    pub(super) fn read_files(
        &self,
        paths: &[PathBuf],
        remarks: &mut Remarks,
    ) -> Result<Vec<Variant<Vec<Object>>>, Problem> {
        let LoaderSetting { tree, programs, detail, .. } = &self.setting;
        let mut all = Vec::new();
        for path in paths {
            let mut found = files::read(programs, *tree, path, *detail, &mut remarks.warnings)?;
            // An empty pipe usually means that the command before it failed.
            if found.iter().all(|file| file.objects.is_empty()) {
                if let (FileTree::Working, ReadDetail::ToJudge) = (tree, detail) {
                    return Err(nothing_to_check(path));
                }
                let name = tree.origin(path).to_string();
                found = vec![files::File { name, is_generated: false, objects: Vec::new() }];
            }
            all.extend(found);
        }
        Ok(variants(all))
    }

    /// Applies a topology and the overrides as `patch` would.
    pub(super) fn patch(
        &self,
        set: &ObjectSet,
        topology: Option<&Cluster>,
        choice: &Choice,
        remarks: &mut Remarks,
    ) -> Result<ObjectSet, Problem> {
        // A chart's objects go where its release goes. For files, `patch` works that out.
        let namespace = Some(set.namespace.clone()).filter(|name| name != DEFAULT_NAMESPACE);
        let plan = PatchPlan {
            cluster: topology.cloned(),
            overrides: Overrides::default()
                .with_flags(self.request.overrides.clone(), choice.clone()),
            subscription: None,
            namespace,
            kube_version: self.project.kube_version(self.request),
        };
        let outcome = plan.apply(set.objects().to_vec())?;
        remarks.warnings.extend(outcome.warnings);
        remarks.notes.extend(outcome.notes);
        Ok(set.with_objects(outcome.objects))
    }

    pub(super) fn set_of_files(&self, variant: Variant<Vec<Object>>) -> Variant<ObjectSet> {
        let name = variant.name.clone();
        variant.map(|objects| {
            let provenance = if self.setting.files_are_shipped && !Cluster::is_among(&objects) {
                Provenance::Manifests
            } else {
                Provenance::of_files(&objects)
            };
            self.set(name, objects, provenance)
        })
    }

    pub(super) fn set(
        &self,
        name: String,
        objects: Vec<Object>,
        provenance: Provenance,
    ) -> ObjectSet {
        let mut set = ObjectSet::new(name, objects, provenance, self.renderer.checks());
        set.namespace = self.request.namespace().to_owned();
        set.release.clone_from(&self.request.release);
        set
    }
}

pub fn nothing_to_check(path: &Path) -> Problem {
    input::origin_of(path).problem("it holds no Kubernetes object, so there is nothing to check")
}

fn repeats_in(set: &ObjectSet) -> Vec<Problem> {
    let mut seen = HashMap::new();
    let lasting = set.objects().iter().filter(|object| !object.is_created_anew());
    lasting.filter_map(|object| Some(object.repeats(seen.insert(&object.id, object)?))).collect()
}
