//! A project's bundles, whether Jinja templates, a Helm chart or a kustomization gives their objects.

use super::entries::deployment_names;
use super::git::Tree;
use super::helm::Release;
use super::{Loader, Remarks, Source, kustomize};
use crate::availability::Choice;
use crate::chart::{Bundle, CONFIG_FILE, Tool, Upstream};
use crate::manifest::{Object, install_rank};
use crate::problem::Problem;
use crate::render::{Rendered, Target, read_crds};
use crate::set::{Fitting, ObjectSet};
use crate::topology::{Cluster, NamedCluster};
use crate::values::Values;

impl Loader<'_> {
    pub(super) fn bundle(
        &self,
        tree: Tree,
        target: &Target,
        remarks: &mut Remarks,
    ) -> anyhow::Result<ObjectSet> {
        let base = Bundle::default();
        let bundle = target.bundle.as_ref().map_or(Ok(&base), |name| self.chart.bundle(name))?;
        let Some(upstream) = self.chart.upstream(bundle) else {
            self.refuse_missing_base(target)?;
            self.refuse_idle_entries(tree, &[])?;
            let Rendered { mut set, warnings } = self.renderer.render(target)?;
            remarks.warnings.extend(warnings);
            set.namespace = self.namespace().to_owned();
            set.fitting = self.fitting(bundle, &set);
            return Ok(set);
        };
        let named = target.topology.as_ref().map(NamedCluster::cluster);
        let cluster = named.or_else(|| self.request.cluster_for(bundle));
        let mut set = self
            .set(target.to_string(), Vec::new(), crate::set::Provenance::Manifests)
            .on(cluster.clone());
        set.bundle.clone_from(&target.bundle);
        set.namespace = self.namespace_of(bundle).to_owned();
        set.fitting = self.fitting(bundle, &set);

        let mut objects =
            self.upstream_objects(tree, upstream, bundle, cluster.as_deref(), remarks)?;
        self.refuse_idle_entries(tree, &objects)?;
        self.omit(&mut objects);

        // A topology that has overlays is the chart's own business.
        let to_apply = cluster.filter(|it| self.chart.overlays_for(it).is_none());
        if to_apply.is_some() || !self.request.overrides.is_empty() {
            let choice = match (&self.request.choice, &self.chart.config.scale) {
                // The list holds for all bundles, and this one may lack some of the Deployments.
                (Choice::Unmade, Some(names)) => {
                    Choice::Listed(names & &deployment_names(&objects))
                }
                (choice, _) => choice.clone(),
            };
            let patched =
                self.patch(set.with_objects(objects), to_apply.as_deref(), &choice, remarks)?;
            objects = patched.into_objects();
        }
        if upstream.tool == Tool::Helm {
            // Helm 3 and Helm 4 order kinds differently, and a generated file must not tell which ran.
            objects.sort_by_cached_key(|it| (it.is_hook(), install_rank(&it.id.kind)));
        }
        Ok(set.with_objects(objects))
    }

    fn fitting(&self, bundle: &Bundle, set: &ObjectSet) -> Fitting {
        let config = &self.chart.config;
        let is_ha = |cluster: &Cluster| self.chart.topology(cluster).is_highly_available();
        let Some(cluster) = set.cluster.as_deref().filter(|it| is_ha(it)) else {
            let is_scaled_down = bundle.topology.as_ref().is_some_and(|own| is_ha(&own.0));
            return Fitting { scales: Vec::new(), is_scaled_down };
        };
        let mut scales = Vec::from_iter(config.scale.iter().flatten().cloned());
        if self.chart.overlays_for(cluster).is_some() {
            scales.extend(config.component_keys().into_iter().map(|it| it.workload));
        }
        Fitting { scales, is_scaled_down: false }
    }

    /// The Helm chart or kustomization that gives a target its objects, unless Jinja templates do.
    pub fn upstream_of(&self, target: &Target) -> Option<&Upstream> {
        let config = &self.chart.config;
        let bundle = target.bundle.as_ref().and_then(|name| config.bundles.get(name));
        bundle.map_or(config.source.as_ref(), |bundle| self.chart.upstream(bundle))
    }

    /// The merged values of `BUNDLE[@TOPOLOGY]`, not yet checked.
    pub fn values(&self, argument: &str) -> Result<Values, Problem> {
        let is_from_jinja = |target: &Target| self.upstream_of(target).is_none();
        match Source::parse_bundle(argument, self.chart)?.target().filter(is_from_jinja) {
            Some(target) => Ok(self.renderer.values(&target)?.0),
            None => Err(Problem::new("`values` explains Jinja charts, and the source is a Helm chart or a kustomization")
                .help("`helm show values` prints a Helm chart's defaults, and `topochart render` the result")),
        }
    }

    /// Where a bundle's objects go if they name no namespace.
    pub(super) fn namespace_of<'s>(&'s self, bundle: &'s Bundle) -> &'s str {
        let own = self.chart.upstream(bundle).and_then(|upstream| upstream.namespace.as_deref());
        self.request.namespace.as_deref().or(own).unwrap_or(self.namespace())
    }

    /// What Helm or Kustomize gives for a bundle, with the CRDs that come from elsewhere.
    pub(super) fn upstream_objects(
        &self,
        tree: Tree,
        upstream: &Upstream,
        bundle: &Bundle,
        cluster: Option<&Cluster>,
        remarks: &mut Remarks,
    ) -> Result<Vec<Object>, Problem> {
        let path = self.chart.upstream_path(upstream)?;
        let layers = self.chart.layers(bundle, cluster, self.request)?;
        let values: Vec<_> = layers.iter().chain(&self.request.files).collect();
        let mut objects = match upstream.tool {
            Tool::Helm => Release {
                chart: &path,
                name: self.request.release.as_deref().or(upstream.release.as_deref()),
                namespace: self.namespace_of(bundle),
                kube_version: self.chart.kube_version(self.request),
                values,
                destination: &self.destination,
                set_arguments: &self.request.set_arguments,
            }
            .render(&self.programs, tree, &mut remarks.warnings),
            Tool::Kustomize if values.is_empty() && self.request.set_arguments.is_empty() => {
                kustomize::build(&self.programs, tree, &path)
            }
            Tool::Kustomize => Err(Problem::new("a kustomization takes no values and no overlays")
                .help("write a Kustomize overlay, and name it as the `source` of its bundle")),
        }?;
        let paths: Vec<_> = bundle.crds.iter().map(|path| self.chart.files.path(path)).collect();
        for crd in read_crds(&paths, &mut remarks.warnings)?.iter().chain(&self.request.crds) {
            objects.retain(|object| object.id != crd.id);
            objects.insert(0, crd.clone());
        }
        Ok(objects)
    }

    fn refuse_missing_base(&self, target: &Target) -> Result<(), Problem> {
        let bundles = &self.chart.config.bundles;
        let each_has_a_source =
            !bundles.is_empty() && bundles.values().all(|it| it.source.is_some());
        if target.bundle.is_some() || !each_has_a_source {
            return Ok(());
        }
        let names = crate::problem::join(bundles.keys(), ", ");
        Err(Problem::new(format!("each bundle of {CONFIG_FILE} has a source of its own"))
            .help(format!("name one of them: {names}")))
    }
}
