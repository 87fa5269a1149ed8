//! A project's bundles, whether Jinja templates or another source gives their objects.

use std::sync::Arc;

use super::entries::deployment_names;
use super::git::FileTree;
use super::loader::LoaderSetting;
use super::variants::Variant;
use super::{Kind, Loader, Remarks, Source, kustomize};
use crate::kube::availability::Choice;
use crate::kube::topology::{Cluster, NamedCluster};
use crate::kube::{DEFAULT_NAMESPACE, Object, ObjectSet, Provenance, install_rank};
use crate::project::{Bundle, CONFIG_FILE, Tool, Upstream};
use crate::review::{Omission, Side, omit};
use crate::support::input::Text;
use crate::support::problem::{Problem, Problems, join};

impl<'a> Loader<'a> {
    /// The bundle whose settings a source is rendered with, if it is one of the project's.
    pub(super) fn bundle_of(&self, source: &Source) -> Option<&'a Bundle> {
        let name = match &source.kind {
            Kind::Bundle(name) => name.as_ref(),
            Kind::Unpatched { bundles, .. } => bundles.first(),
            _ => return None,
        };
        self.project.bundle_or_base(name).ok()
    }

    /// What gives a source of the project its objects, unless Jinja templates do.
    pub(super) fn upstream_of(&self, source: &Source) -> Option<&'a Upstream> {
        self.project.upstream(self.bundle_of(source)?)
    }

    pub fn is_from_helm(&self, source: &Source) -> bool {
        matches!(source.kind, Kind::Helm(_))
            || self.upstream_of(source).is_some_and(|upstream| upstream.tool == Tool::Helm)
    }

    /// The cluster that a source of the project is rendered or patched for.
    pub(super) fn rendered_for(&self, source: &Source) -> Option<Arc<Cluster>> {
        match (&source.topology, &source.kind) {
            (Some(topology), _) => Some(topology.cluster()),
            (None, Kind::Bundle(_)) => {
                self.project.cluster_for(self.bundle_of(source)?, self.request)
            }
            (None, _) => None,
        }
    }

    /// Whether people install a source of the project with Helm, Kustomize or OLM. Otherwise they
    /// install the file that is generated for it.
    pub(super) fn ships_from_upstream(&self, source: &Source) -> bool {
        let is_unpatched = matches!(source.kind, Kind::Unpatched { .. });
        self.upstream_of(source).is_some() && (is_unpatched || self.rendered_for(source).is_none())
    }

    /// Whether a highly available bundle is rendered for a topology that is not.
    pub(super) fn is_scaled_down(&self, source: &Source) -> bool {
        let own = self.bundle_of(source).and_then(|bundle| bundle.topology.as_ref());
        own.is_some_and(|own| self.is_highly_available(&own.0))
            && !self.rendered_for(source).is_some_and(|it| self.is_highly_available(&it))
    }

    fn is_highly_available(&self, cluster: &Cluster) -> bool {
        self.project.topology(cluster).is_highly_available()
    }

    /// The entries under `omit` that apply to a source.
    pub(super) fn omissions_of(&self, source: &Source) -> &'a [Omission] {
        if self.upstream_of(source).is_some() { &self.project.config.omit } else { &[] }
    }

    /// What `render` prints of a source, and what its generated file holds.
    pub fn printed(&self, source: &Source, side: &Side) -> Arc<ObjectSet> {
        if !self.ships_from_upstream(source) {
            return side.set.clone();
        }
        let objects = omit(self.omissions_of(source), side.set.objects().to_vec());
        Arc::new(side.set.with_objects(objects).applied_as(Provenance::Manifests))
    }

    pub(super) fn bundle_sets(
        &self,
        source: &Source,
        remarks: &mut Remarks,
    ) -> Result<Vec<Variant<ObjectSet>>, Problems> {
        let whole = |content| Variant { name: source.file_name(), is_whole_release: true, content };
        let Some(variants) = self.upstream_objects(source, remarks)? else {
            return Ok(vec![whole(self.jinja_set(source, remarks)?)]);
        };
        self.refuse_idle_entries(variants.iter().flat_map(|it| &it.content).collect())?;
        let has_several = variants.len() > 1;
        let mut sets = Vec::new();
        for Variant { name, is_whole_release, content: objects } in variants {
            let mut set = self.upstream_set(source, objects, remarks)?;
            if has_several {
                set.name += &format!(" with {name}");
                sets.push(Variant { name, is_whole_release, content: set });
            } else {
                sets.push(whole(set));
            }
        }
        Ok(sets)
    }

    fn jinja_set(&self, source: &Source, remarks: &mut Remarks) -> Result<ObjectSet, Problems> {
        let (bundle, bundles) = (source.bundle_name(), &self.project.config.bundles);
        if bundle.is_none() && !bundles.is_empty() && bundles.values().all(|it| it.source.is_some())
        {
            Err(Problem::new(format!("each bundle of {CONFIG_FILE} has a source of its own"))
                .help(format!("name one of them: {}", join(bundles.keys(), ", "))))?;
        }
        self.refuse_idle_entries(Vec::new())?;
        let (name, cluster) = (source.to_string(), self.rendered_for(source));
        let mut set =
            self.renderer.render(&name, bundle, cluster.as_deref(), &mut remarks.warnings)?;
        set.namespace = self.request.namespace().to_owned();
        set.meant_to_scale = self.meant_to_scale(cluster.as_deref());
        Ok(set)
    }

    /// What becomes of the objects that Helm, Kustomize or a folder gives for a source of the project.
    fn upstream_set(
        &self,
        source: &Source,
        mut objects: Vec<Object>,
        remarks: &mut Remarks,
    ) -> Result<ObjectSet, Problem> {
        let (cluster, is_helm) = (self.rendered_for(source), self.is_from_helm(source));
        let mut provenance = Provenance::Manifests;
        if !self.ships_from_upstream(source) {
            objects = omit(self.omissions_of(source), objects);
        } else if is_helm {
            provenance = Provenance::HelmRelease;
        }
        // `scale` holds for all bundles, and this one may lack some of the Deployments.
        let choice = match (&self.request.choice, &self.project.config.scale) {
            (Choice::Unmade, Some(names)) => Choice::Listed(names & &deployment_names(&objects)),
            (choice, _) => choice.clone(),
        };
        let mut set = self.set(source.to_string(), objects, provenance);
        set.namespace = self.namespace_of(source).to_owned();
        if let Kind::Unpatched { .. } = source.kind {
            return Ok(set);
        }
        set.meant_to_scale = self.meant_to_scale(cluster.as_deref());

        // A topology that has overlays is the chart's own business.
        let topology = cluster.filter(|it| self.project.overlays_for(it).is_none());
        if topology.is_some() || !self.request.overrides.is_empty() {
            set = self.patch(&set, topology.as_deref(), &choice, remarks)?;
        }
        if is_helm {
            // Helm 3 and Helm 4 order kinds differently, and a generated file must not tell which ran.
            let mut objects = set.objects().to_vec();
            objects.sort_by_cached_key(|it| (it.is_hook(), install_rank(&it.id.kind)));
            set = set.with_objects(objects);
        }
        Ok(set)
    }

    fn meant_to_scale(&self, cluster: Option<&Cluster>) -> Vec<String> {
        let Some(cluster) = cluster.filter(|it| self.is_highly_available(it)) else {
            return Vec::new();
        };
        let config = &self.project.config;
        let mut names = Vec::from_iter(config.scale.iter().flatten().cloned());
        if self.project.overlays_for(cluster).is_some() {
            names.extend(config.component_keys().into_iter().map(|it| it.workload));
        }
        names
    }

    /// Where a source's objects go if they name no namespace.
    pub(super) fn namespace_of(&self, source: &Source) -> &str {
        let own = self.upstream_of(source).and_then(|upstream| upstream.namespace.as_deref());
        self.request.namespace.as_deref().or(own).unwrap_or(DEFAULT_NAMESPACE)
    }

    /// What Helm, Kustomize or a folder gives for a bundle, with the CRDs that come from elsewhere.
    /// It is `None` if Jinja templates give the objects.
    pub(super) fn upstream_objects(
        &self,
        source: &Source,
        remarks: &mut Remarks,
    ) -> Result<Option<Vec<Variant<Vec<Object>>>>, Problem> {
        let Some((bundle, upstream)) = self.bundle_of(source).zip(self.upstream_of(source)) else {
            return Ok(None);
        };
        let LoaderSetting { tree, programs, upstream_path, .. } = &self.setting;
        let path = match upstream_path {
            Some(path) => path.clone(),
            None => self.project.upstream_path(upstream)?,
        };
        let mut layers = self.layers_of(source)?;
        // Where today's settings replace those of a revision, the files are still taken as they were.
        if let FileTree::Git(checkout) = tree {
            layers = checkout.versions_of(&layers, &mut remarks.notes)?;
        }
        let has_values = !layers.is_empty() || self.request.has_values();
        let only = |objects| vec![Variant::only(String::new(), objects)];
        let mut variants = match upstream.tool {
            Tool::Helm => only(self.helm_objects(source, &path, &layers, &mut remarks.warnings)?),
            Tool::Kustomize if has_values => {
                return Err(Problem::new("a kustomization takes no values and no overlays")
                    .help("write a Kustomize overlay, and name it as the `source` of its bundle"));
            }
            Tool::Manifests if has_values => {
                return Err(Problem::new("plain manifests take no values and no overlays")
                    .help("give the values to the bundles that a chart renders"));
            }
            Tool::Kustomize => only(kustomize::build(programs, *tree, &path)?),
            Tool::Manifests => self.read_files(&[path], remarks)?,
        };
        for crd in self.project.crds(bundle, self.request, &mut remarks.warnings)? {
            for Variant { content: objects, .. } in &mut variants {
                objects.retain(|object| object.id != crd.id);
                objects.insert(0, crd.clone());
            }
        }
        Ok(Some(variants))
    }

    /// The project's files that go over a chart's defaults, weakest first.
    pub(super) fn layers_of(&self, source: &Source) -> Result<Vec<Text>, Problem> {
        let Some(bundle) = self.bundle_of(source) else { return Ok(Vec::new()) };
        self.project.layers(bundle, self.rendered_for(source).as_deref(), self.request)
    }

    /// With several clusters named, a bundle is rendered for each. Any other source stays as it is.
    pub(super) fn for_each_cluster(&self, sources: &[Source]) -> Vec<Source> {
        let several: &[NamedCluster] = &self.request.several;
        let mut all = Vec::new();
        for source in sources {
            if !several.is_empty() && self.follows_the_cluster_flags(source) {
                all.extend(several.iter().map(|cluster| source.at(cluster)));
            } else {
                all.push(source.clone());
            }
        }
        all
    }

    pub(super) fn follows_the_cluster_flags(&self, source: &Source) -> bool {
        matches!(source, Source { kind: Kind::Bundle(_), topology: None })
            && self.bundle_of(source).is_some_and(|it| !self.project.is_installed_as_it_is(it))
    }
}
