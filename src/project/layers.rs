//! Laying a bundle's values down in their fixed order.

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::sync::Arc;

use super::{Bundle, CONFIG_FILE, Project};
use crate::kube::availability::{Choice, Override};
use crate::kube::topology::{Cluster, ClusterFile, NamedCluster};
use crate::kube::{DEFAULT_NAMESPACE, FullVersion, KubeVersion, Object};
use crate::render::read_crds;
use crate::render::values::{Assignment, Layers, SetFlag, Values};
use crate::support::input::{self, Text};
use crate::support::problem::Problem;
use crate::yaml::Node;

/// What the command line adds to any bundle. Files are read by then, since a pipe reads only once.
#[derive(Clone, Default)]
pub struct RenderRequest {
    pub overlays: Vec<String>,
    pub cluster: Option<Arc<Cluster>>,
    /// Where that cluster was read from.
    pub cluster_file: Option<ClusterFile>,
    /// The clusters to judge on, if `--topology` names more than one.
    pub several: Vec<NamedCluster>,
    pub zones: Option<NonZeroUsize>,
    pub files: Vec<Text>,
    pub set_arguments: Vec<SetArgument>,
    /// The files that `--set-file` has read.
    pub set_files: Vec<PathBuf>,
    /// Weakest first.
    pub overrides: Vec<Override>,
    pub choice: Choice,
    pub namespace: Option<String>,
    pub release: Option<String>,
    pub crds: Vec<Object>,
    pub allowed_fields: Vec<String>,
    pub kube_version: Option<FullVersion>,
    pub api_versions: Vec<String>,
    /// The rules to leave out, beside those that the project does.
    pub skip: Vec<String>,
}

/// One `--set` or one of its relatives: as it was typed, for Helm, and as we read it.
#[derive(Clone)]
pub struct SetArgument {
    pub flag: SetFlag,
    pub text: String,
    pub assignments: Vec<Assignment>,
}

impl RenderRequest {
    /// The clusters that the flags name.
    pub fn clusters(&self) -> Vec<NamedCluster> {
        self.cluster.iter().cloned().map(NamedCluster).chain(self.several.clone()).collect()
    }

    pub fn has_values(&self) -> bool {
        !self.files.is_empty() || !self.set_arguments.is_empty()
    }

    pub fn namespace(&self) -> &str {
        self.namespace.as_deref().unwrap_or(DEFAULT_NAMESPACE)
    }
}

/// Helm's order: the files go over the defaults, and `--set` and its relatives over the files.
pub fn layers_over<'a>(
    defaults: Vec<Node>,
    files: impl Iterator<Item = &'a Text>,
    arguments: &[SetArgument],
) -> Result<Layers, Problem> {
    let mut layers = Layers::over(defaults);
    for file in files {
        Layers::documents_of(file)?.into_iter().for_each(|document| layers.add(document));
    }
    for assignment in arguments.iter().flat_map(|it| &it.assignments) {
        layers.assign(assignment.clone())?;
    }
    Ok(layers)
}

impl Project {
    /// The cluster that a bundle is rendered or patched for: the one asked for, or else its own.
    pub fn cluster_for(&self, bundle: &Bundle, request: &RenderRequest) -> Option<Arc<Cluster>> {
        if self.is_installed_as_it_is(bundle) {
            return None;
        }
        request.cluster.clone().or_else(|| bundle.topology.as_ref().map(NamedCluster::cluster))
    }

    pub fn values(
        &self,
        bundle: &Bundle,
        cluster: Option<&Cluster>,
        request: &RenderRequest,
    ) -> Result<Values, Problem> {
        let base = self.files.read_both("values/base.yaml")?;
        if base.is_empty() {
            let help = format!(
                "a chart needs one, even if empty; to build on the built-in chart, set `extends` in {CONFIG_FILE}"
            );
            return Err(input::origin_of(&self.files.path("values/base.yaml"))
                .problem("the file is missing")
                .help(help));
        }
        let defaults = base.iter().map(Layers::documents_of).collect::<Result<Vec<_>, _>>()?;
        let defaults = defaults.into_iter().flatten().collect();
        let own = self.layers(bundle, cluster, request)?;
        let files = own.iter().chain(&request.files);
        let mut layers = layers_over(defaults, files, &request.set_arguments)?;
        for flag in &request.overrides {
            self.apply(flag, &mut layers)?;
        }
        Ok(layers.finish())
    }

    /// The project's files that go over the defaults, weakest first.
    pub fn layers(
        &self,
        bundle: &Bundle,
        cluster: Option<&Cluster>,
        request: &RenderRequest,
    ) -> Result<Vec<Text>, Problem> {
        let mut files = Vec::new();
        for name in &bundle.overlays {
            files.push(self.overlay(name)?);
        }
        for path in &bundle.values {
            files.push(self.files.read_named(path)?);
        }
        let for_topology = cluster.and_then(|cluster| self.overlays_for(cluster));
        for name in request.overlays.iter().chain(for_topology.into_iter().flatten()) {
            files.push(self.overlay(name)?);
        }
        Ok(files)
    }

    /// The CRDs that replace rendered ones: the bundle's own, and then those of the flags.
    pub fn crds(
        &self,
        bundle: &Bundle,
        request: &RenderRequest,
        warnings: &mut Vec<Problem>,
    ) -> Result<Vec<Object>, Problem> {
        let paths = Vec::from_iter(bundle.crds.iter().map(|path| self.files.path(path)));
        let mut crds = read_crds(&paths, warnings)?;
        crds.extend_from_slice(&request.crds);
        Ok(crds)
    }

    pub fn kube_version(&self, request: &RenderRequest) -> Option<KubeVersion> {
        self.full_version(request).map(|it| it.release)
    }

    pub fn full_version<'a>(&'a self, request: &'a RenderRequest) -> Option<&'a FullVersion> {
        request.kube_version.as_ref().or(self.config.kube_version.as_ref())
    }

    fn overlay(&self, name: &str) -> Result<Text, Problem> {
        if let Some(file) = self.files.read(&format!("values/{name}.yaml"))? {
            return Ok(file);
        }
        let files = self.files.list("values")?;
        let names =
            files.iter().filter_map(|file| file.strip_prefix("values/")?.strip_suffix(".yaml"));
        Err(Problem::unknown("overlay", name, names.filter(|name| *name != "base")))
    }

    fn apply(&self, flag: &Override, layers: &mut Layers) -> Result<(), Problem> {
        let (components, origin) = (&self.config.components, &flag.node.origin);
        if components.is_empty() {
            let problem = origin.problem("this chart has no components for the flag to apply to");
            let help = format!("list them under `components` in {CONFIG_FILE}, or use --set");
            return Err(problem.help(help));
        }
        let known = components.keys().map(String::as_str);
        let chosen = match &flag.component {
            None => Vec::from_iter(components.values()),
            Some(name) => match components.get(name) {
                Some(component) => vec![component],
                None => return Err(Problem::unknown("component", name, known).at(origin)),
            },
        };
        for component in chosen {
            let path = component.values.join(flag.key);
            layers.assign(Assignment { path, node: flag.node.clone() })?;
        }
        Ok(())
    }
}
