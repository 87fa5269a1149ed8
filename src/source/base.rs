//! The old side at a git revision: the project as it was, with its own settings and values.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use indexmap::IndexMap;

use super::cases::{OldRelease, OldResult};
use super::counterparts::{best_pairs, similarity};
use super::files::may_hold_objects;
use super::generated::Folder;
use super::git::{Ancestry, Checkout, FileTree, short_id};
use super::loader::LoaderSetting;
use super::old_project::{OldProject, as_it_was};
use super::variants::Variant;
use super::{Kind, Loader, Remarks, Scope, Source, dependencies};
use crate::kube::Object;
use crate::project::{Bundle, Project, Tool};
use crate::review::Clusters;
use crate::support::parallel;
use crate::support::problem::{Problem, Problems};

/// A git revision, as the user named it.
pub struct Revision<'a> {
    pub name: &'a str,
    pub ancestry: Ancestry,
    pub scope: Scope<'a>,
}

/// The commit that a change is judged against.
pub struct BaseCommit {
    /// The revision that the user named.
    pub revision: String,
    pub id: String,
    /// Whether it is the merge base of that revision and `HEAD`.
    pub is_merge_base: bool,
    /// The bundles that had a generated file then, each with that file's path in the working tree.
    pub generated_files: IndexMap<String, PathBuf>,
}

impl BaseCommit {
    pub fn short_id(&self) -> &str {
        short_id(&self.id)
    }
}

pub struct Base<'a> {
    now: &'a Loader<'a>,
    checkout: Checkout,
    revision: &'a Revision<'a>,
    /// What cannot be read here fails each old side, and not the call.
    old_project: Result<OldProject, Problem>,
    /// What came of completing each copy of a source, which several bundles may share.
    completed: Mutex<HashMap<PathBuf, Result<(), Problem>>>,
    pub remarks: Remarks,
}

impl<'a> Base<'a> {
    pub fn open(
        now: &'a Loader,
        revision: &'a Revision,
        sources: &[Source],
    ) -> Result<Self, Problem> {
        let folder = now.project.files.path(".");
        let path = sources.iter().flat_map(Source::paths).next().unwrap_or(&folder);
        let checkout = Checkout::new(revision.name, revision.ancestry, path)?;
        let mut remarks = Remarks::default();
        if revision.ancestry == Ancestry::MergeBase && !checkout.is_merge_base {
            let name = revision.name;
            let message =
                format!("git finds no merge base with `{name}`, so that is the base itself");
            let help = "in a shallow clone, fetch the history";
            remarks.warnings.push(Problem::new(message).help(help));
        }
        let old_project = OldProject::read(now, &checkout, &mut remarks)
            .map_err(|it| in_git_words(&checkout, it));
        let base =
            Self { now, checkout, revision, old_project, completed: Mutex::default(), remarks };
        // One run of git brings all the generated files. Any failure shows again when one is read.
        if sources.iter().any(|source| base.ships_generated_file(source)) {
            let files = base.generated_files(base.former_project().unwrap_or(now.project));
            let _ = base.checkout.copy_all(&Vec::from_iter(files.into_values()));
        }
        Ok(base)
    }

    fn former_project(&self) -> Option<&Project> {
        self.old_project.as_ref().ok()?.project.as_ref()
    }

    pub fn commit(&self) -> BaseCommit {
        let mut generated_files =
            self.former_project().map(|it| self.generated_files(it)).unwrap_or_default();
        generated_files.values_mut().for_each(|path| *path = self.checkout.in_working_tree(path));
        BaseCommit {
            revision: self.revision.name.to_owned(),
            id: self.checkout.revision.commit().to_owned(),
            is_merge_base: self.checkout.is_merge_base,
            generated_files,
        }
    }

    fn generated_files(&self, project: &Project) -> IndexMap<String, PathBuf> {
        let out_dir = self.revision.scope.out_dir;
        let is_own_folder = Folder::new(self.now.project, out_dir).is_own();
        let folder = Folder::new(project, if is_own_folder { None } else { out_dir });
        let bundles = project.config.bundles.iter().filter(|(_, it)| project.has_golden_file(it));
        bundles.filter_map(|(name, _)| Some((name.clone(), folder.file(name).ok()?))).collect()
    }

    /// The bundles of the old project that today's lacks.
    pub fn bundles_that_are_gone(&self) -> Vec<&String> {
        let names =
            self.former_project().into_iter().flat_map(|project| project.config.bundles.keys());
        names.filter(|name| !self.now.project.config.bundles.contains_key(*name)).collect()
    }

    /// For each bundle that has got another name, the name that it had.
    pub fn renames(&self) -> HashMap<String, String> {
        let Some(project) = self.former_project() else { return HashMap::new() };
        let gone = self.bundles_that_are_gone();
        let mut added = Vec::from_iter(self.now.project.config.bundles.iter());
        added.retain(|(name, _)| !project.config.bundles.contains_key(*name));
        let mut candidates = Vec::new();
        for (new_index, (name, bundle)) in added.iter().enumerate() {
            for (old_index, former_name) in gone.iter().enumerate() {
                let (source, former) =
                    (Source::bundle(name), &project.config.bundles[*former_name]);
                let sides =
                    self.now.load(&source).ok().zip(self.load_bundle(&source, former_name).ok());
                let objects = sides.and_then(|(new, old)| {
                    let (old, new) = (old.variants.first()?, new.value.first()?);
                    Some(similarity(&old.content.set, &new.content.set))
                });
                let has_same_source = project.upstream(former) == self.now.project.upstream(bundle);
                // Bundles that give the same objects differ in their clusters.
                let has_same_clusters =
                    (&former.topology, &former.targets) == (&bundle.topology, &bundle.targets);
                if has_same_source || objects.is_none_or(|it| it > 0.0) {
                    let score = objects.unwrap_or(0.0) + if has_same_clusters { 0.01 } else { 0.0 };
                    candidates.push((score, new_index, old_index));
                }
            }
        }
        let pairs = best_pairs(candidates).into_iter();
        pairs.map(|(new, old)| (added[new].0.clone(), gone[old].clone())).collect()
    }

    /// The old side of each source.
    pub fn load_all(
        &self,
        sources: &[Source],
        renames: &HashMap<String, String>,
    ) -> Vec<OldResult<'_>> {
        parallel::map(sources, |source| {
            let names = match &source.kind {
                Kind::Bundle(name) => name.as_slice(),
                Kind::Unpatched { bundles, .. } => bundles,
                _ => return self.load_paths(source).map_err(|it| in_git_words(&self.checkout, it)),
            };
            let mut former_names = names.iter().map(|it| renames.get(it).unwrap_or(it));
            match former_names
                .find(|name| self.former_project().is_some_and(|it| it.bundle(name).is_ok()))
            {
                Some(name) => self.load_bundle(source, name),
                None => self.load_with_todays_settings(source),
            }
            .map_err(|error| in_git_words(&self.checkout, error))
        })
    }

    /// A generated file is no old side for another cluster than the one that it was generated for.
    fn is_on_its_own_cluster(&self, source: &Source) -> bool {
        let has_out_dir = self.revision.scope.out_dir.is_some();
        source.topology.is_none() && (self.now.request.cluster.is_none() || has_out_dir)
    }

    fn ships_generated_file(&self, source: &Source) -> bool {
        source.bundle_name().is_some()
            && self.is_on_its_own_cluster(source)
            && !self.now.ships_from_upstream(source)
    }

    fn loader<'s>(&'s self, project: &'s Project) -> Result<Loader<'s>, Problem> {
        let request = &self.old_project.as_ref().map_err(Problem::clone)?.request;
        let setting =
            LoaderSetting { tree: FileTree::Git(&self.checkout), ..self.now.setting.clone() };
        Ok(Loader::with_setting(project, request, setting))
    }

    /// The old side of a source of the project, which was then the bundle of this name.
    pub fn load_bundle(&self, source: &Source, name: &str) -> Result<OldRelease<'_>, Problems> {
        let project = self.former_project().unwrap_or(self.now.project);
        let (loader, bundle) = (self.loader(project)?, project.bundle(name)?);
        let topology = source.topology.as_ref().map(|it| as_it_was(it, project));
        let mut old = Source { topology, ..Source::bundle(name) };
        // What people installed with Helm or Kustomize never had a topology's patch.
        let was_patched = project.upstream(bundle).is_some() && !loader.ships_from_upstream(&old);
        if self.now.ships_from_upstream(source) && was_patched {
            let mut bundles = vec![name.to_owned()];
            if let Kind::Unpatched { .. } = source.kind
                && let Some(shared) = loader.with_unpatched(&[Source::bundle(name)]).pop()
                && let Kind::Unpatched { bundles: siblings, .. } = shared.kind
            {
                bundles = siblings;
            }
            old.kind = Kind::Unpatched { name: name.to_owned(), bundles };
        }

        let was_from_jinja = project.upstream(bundle).is_none();
        if (self.ships_generated_file(source)
            || (was_from_jinja && self.is_on_its_own_cluster(source)))
            && let Some(mut generated) = self.read_generated(&loader, &old)?
        {
            // A file does not say what a switch would have changed in it.
            if self.now.setting.sweep.is_some() {
                self.copy_inputs(project, bundle)?;
                generated.origin = Some((loader, old));
            }
            return Ok(generated);
        }
        self.copy_inputs(project, bundle)?;
        Ok(self.renamed(OldRelease::load(loader, old, Remarks::default())?))
    }

    /// The same sets, named after the revision, and with no origin in the copies, which will be gone.
    fn renamed<'r>(&self, mut release: OldRelease<'r>) -> OldRelease<'r> {
        for Variant { content: side, .. } in &mut release.variants {
            let mut objects = side.set.objects().to_vec();
            for Object { node, .. } in &mut objects {
                if let Some(path) = node.origin.path() {
                    let line = node.origin.line().unwrap_or(0) as usize;
                    node.origin = FileTree::Git(&self.checkout).origin(path).at_line(line);
                }
            }
            let mut set = side.set.with_objects(objects);
            set.name += &format!(" at {}", self.checkout.revision.name);
            side.set = set.into();
        }
        release
    }

    fn read_generated(
        &self,
        loader: &Loader,
        source: &Source,
    ) -> Result<Option<OldRelease<'_>>, Problem> {
        let files = self.generated_files(loader.project);
        let Some(path) = source.bundle_name().and_then(|it| files.get(it)) else { return Ok(None) };
        let Some(copy) = self.checkout.copy_if_held(path)? else { return Ok(None) };
        let mut release = OldRelease::default();
        let text = FileTree::Git(&self.checkout).read(&copy)?;
        let side = loader.generated_side(source, &text, &mut release.remarks.warnings)?;
        release.variants.push(Variant::only(source.file_name(), side));
        Ok(Some(release))
    }

    fn copy_inputs(&self, project: &Project, bundle: &Bundle) -> Result<(), Problem> {
        match project.upstream(bundle) {
            Some(upstream) => {
                let copy = project.files.path(&upstream.path);
                FileTree::Git(&self.checkout).provide(&copy)?;
                let today = self.now.project.config.bundles.values();
                let today = today.filter_map(|it| self.now.project.upstream(it));
                let mut paths =
                    Vec::from_iter(today.map(|it| self.now.project.files.path(&it.path)));
                paths.insert(0, self.checkout.in_working_tree(&copy));
                self.complete(upstream.tool, &copy, &paths)?;
            }
            // A Jinja template may read any file of its chart.
            None => self.checkout.copy_all(&[project.files.path(".")])?,
        }
        // A file that the project named and git does not hold, as one with passwords, is taken as it is.
        let overlays = project.config.topologies.values().flatten().chain(&bundle.overlays);
        let overlays = overlays.chain(&self.now.request.overlays);
        let overlays = overlays.map(|name| PathBuf::from(format!("values/{name}.yaml")));
        for name in bundle.values.iter().chain(&bundle.crds).cloned().chain(overlays) {
            let (working, copy) = (self.now.project.files.path(&name), project.files.path(&name));
            if self.checkout.copy_if_held(&copy)?.is_none()
                && name.is_relative()
                && working.is_file()
            {
                self.checkout.add(&working, &self.checkout.copy_of(&copy).unwrap_or(copy))?;
            }
        }
        Ok(())
    }

    /// Adds a chart's dependencies to its copy, and refuses a source with files that git ignores.
    /// The first of the working tree's `paths` that is such a source is taken for today's version.
    fn complete(&self, tool: Tool, copy: &Path, paths: &[PathBuf]) -> Result<(), Problem> {
        let is_alike = |path: &&PathBuf| path.exists() && Tool::of(path) == Tool::of(copy);
        let Some(today) = paths.iter().find(is_alike).or(paths.first()) else { return Ok(()) };
        let mut completed = self.completed.lock().unwrap_or_else(PoisonError::into_inner);
        let outcome = completed.entry(copy.to_owned()).or_insert_with(|| match tool {
            Tool::Helm => dependencies::provide(&self.checkout, copy, today, 0),
            Tool::Kustomize => Ok(()),
            Tool::Manifests => {
                self.checkout.refuse_untracked(today, |it| may_hold_objects(today, it))
            }
        });
        outcome.clone()
    }

    /// For a bundle that the project did not have, its source may still have been there.
    fn load_with_todays_settings(&self, source: &Source) -> Result<OldRelease<'_>, Problems> {
        let (mut loader, mut remarks) = (self.loader(self.now.project)?, Remarks::default());
        let Some(upstream) = self.now.upstream_of(source) else {
            if self.ships_generated_file(source) {
                return Ok(self.read_generated(&loader, source)?.unwrap_or_default());
            }
            // The built-in chart has no past.
            if self.now.project.files.is_built_in() {
                return OldRelease::load(loader, source.clone(), remarks);
            }
            return Ok(OldRelease::default());
        };
        let today = self.now.project.files.path(&upstream.path);
        let copy = self.checkout.copy(&today, &mut remarks.notes)?;
        // At the top of a repository, the folder is there even before the chart is.
        let Some(copy) = copy.filter(|copy| Tool::of(copy) == Tool::of(&today)) else {
            return Ok(OldRelease { remarks, ..OldRelease::default() });
        };
        self.complete(upstream.tool, &copy, &[today])?;
        loader.setting.upstream_path = Some(copy);
        let mut release = self.renamed(OldRelease::load(loader, source.clone(), remarks)?);
        // A project that did not have this bundle did not have its faults either.
        if self.former_project().is_some() {
            release
                .variants
                .iter_mut()
                .for_each(|it| it.content.clusters = Clusters::Each(Vec::new()));
        }
        Ok(release)
    }

    /// Files, a chart or a kustomization that were named by their paths.
    fn load_paths(&self, source: &Source) -> Result<OldRelease<'_>, Problems> {
        let mut remarks = Remarks::default();
        let mut copies = Vec::new();
        for path in source.paths() {
            let copy = self.checkout.copy(path, &mut remarks.notes)?;
            let tool =
                copy.as_deref().and_then(Tool::of).or(Tool::of(path)).unwrap_or(Tool::Manifests);
            if copy.is_some() || tool == Tool::Manifests {
                self.complete(tool, copy.as_ref().unwrap_or(path), std::slice::from_ref(path))?;
            }
            copies.extend(copy);
        }
        let kind = match &copies[..] {
            [] => return Ok(OldRelease { remarks, ..OldRelease::default() }),
            [copy] => Kind::of_path(copy),
            _ => Kind::Files(copies),
        };
        let project = self.former_project().unwrap_or(self.now.project);
        let topology = source.topology.as_ref().map(|it| as_it_was(it, project));
        OldRelease::load(self.loader(project)?, Source { kind, topology }, remarks)
    }
}

/// The copies are gone by the time that anyone reads the message.
fn in_git_words(checkout: &Checkout, error: Problems) -> Problem {
    let (tree, mut problem) = (FileTree::Git(checkout), error.into_first());
    let help = problem.help.take().map(|help| tree.reword(&help));
    Problem { help, ..Problem::new(tree.reword(&problem.to_string())) }
}
