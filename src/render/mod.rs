//! From a chart and its values to objects.

mod bridge;
mod checks;
mod crds;
mod filters;
mod functions;
mod output;
mod slots;
mod templates;

use std::borrow::Cow;
use std::sync::{Arc, OnceLock};

use indexmap::IndexMap;

pub use self::crds::read_crds;

use self::checks::{refuse_bad_values, refuse_repeats};
use self::templates::Templates;
use crate::chart::{Bundle, Chart, Request};
use crate::manifest::{self, Object};
use crate::parallel;
use crate::problem::Problem;
use crate::set::{ChartInputs, ObjectSet};
use crate::topology::{Cluster, Topology};
use crate::validity::Checks;
use crate::values::{Schema, Values};

/// Renders any number of bundles of one chart, compiling its templates and schema once.
pub struct Renderer<'a> {
    pub chart: &'a Chart,
    pub request: &'a Request,
    templates: Templates,
    schema: OnceLock<Result<Option<Schema>, Problem>>,
}

/// What to render: a bundle or the bare chart, for a topology other than the request's if given.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Target {
    pub bundle: Option<String>,
    pub topology: Option<Topology>,
}

pub struct Rendered {
    /// In install order.
    pub set: ObjectSet,
    pub warnings: Vec<Problem>,
}

impl<'a> Renderer<'a> {
    pub fn new(chart: &'a Chart, request: &'a Request) -> Self {
        let kube_version = request.kube_version.or(chart.config.kube_version);
        Self {
            chart,
            request,
            templates: Templates::new(chart.files.clone(), kube_version),
            schema: OnceLock::new(),
        }
    }

    pub fn checks(&self) -> Checks {
        let allowed_fields = [&self.chart.config.allow_fields[..], &self.request.allowed_fields];
        let kube_version = self.request.kube_version.or(self.chart.config.kube_version);
        Checks { allowed_fields: allowed_fields.concat(), kube_version }
    }

    /// The merged values, not yet checked.
    pub fn values(&self, target: &Target) -> Result<(Values, Option<Arc<Cluster>>), Problem> {
        let bundle = self.bundle(target)?;
        let named = target.topology.map(|topology| Arc::new(topology.cluster()));
        let cluster = named.or_else(|| self.request.cluster_for(&bundle));
        Ok((self.chart.values(&bundle, cluster.as_deref(), self.request)?, cluster))
    }

    /// Holds values to the chart's schema, and returns the warnings.
    pub fn check(&self, values: &Values) -> anyhow::Result<Vec<Problem>> {
        let compile = || {
            self.chart.files.read("values/schema.json")?.as_ref().map(Schema::compile).transpose()
        };
        match self.schema.get_or_init(compile) {
            Ok(Some(schema)) => schema.check(values),
            Ok(None) => Ok(Vec::new()),
            Err(problem) => Err(problem.clone().into()),
        }
    }

    pub fn render(&self, target: &Target) -> anyhow::Result<Rendered> {
        let (values, cluster) = self.values(target)?;
        let topology = cluster.as_deref().map(|cluster| self.chart.topology(cluster));
        let context = Templates::context(&values, topology);
        let mut warnings = Vec::new();
        let own_crds = self.bundle_crds(target, &mut warnings)?;
        let crds: IndexMap<&str, &Object> =
            own_crds.iter().chain(&self.request.crds).map(|crd| (&*crd.id.name, crd)).collect();
        let finish = |mut object: Object| {
            if let Some(crd) = crds.get(&*object.id.name).filter(|_| object.id.is_crd()) {
                object.node = crd.node.clone();
            }
            object
        };
        let names = self.templates.names()?;
        let render_one = |name: &String| {
            let (objects, warnings) = self.templates.render(name, &context)?;
            anyhow::Ok((objects.into_iter().map(finish).collect::<Vec<_>>(), warnings))
        };
        let (schema_warnings, parts) =
            rayon::join(|| self.check(&values), || parallel::try_map(&names, render_one));
        // The schema's message is the clearer one, so it is reported first.
        warnings.extend(schema_warnings?);
        let parts = parts?;
        let mut objects = Vec::new();
        for (part, more) in parts {
            objects.extend(part);
            warnings.extend(more);
        }
        objects.sort_by_cached_key(|object| manifest::install_rank(&object.id.kind));
        refuse_repeats(&objects)?;
        for crd in crds.values().filter(|crd| objects.iter().all(|object| object.id != crd.id)) {
            let message = format!(
                "the CRD `{}` replaces nothing that is rendered, so it is left out",
                crd.id.name
            );
            warnings.push(crd.node.origin.problem(message));
        }
        let mut set = ObjectSet::new(target.to_string(), objects, self.checks()).on(cluster);
        refuse_bad_values(set.objects(), set.faults(), &values)?;
        set.bundle = target.bundle.clone();
        set.chart = Some(ChartInputs { values, components: self.chart.config.component_keys() });
        Ok(Rendered { set, warnings })
    }

    pub fn render_all(&self, targets: &[Target]) -> anyhow::Result<Vec<Rendered>> {
        parallel::try_map(targets, |target| self.render(target))
    }

    /// The templates that give objects, relative to the chart.
    pub fn template_names(&self) -> Result<Vec<String>, Problem> {
        self.templates.names()
    }

    fn bundle(&self, target: &Target) -> Result<Cow<'a, Bundle>, Problem> {
        target
            .bundle
            .as_ref()
            .map_or(Ok(Cow::default()), |name| self.chart.bundle(name).map(Cow::Borrowed))
    }

    fn bundle_crds(
        &self,
        target: &Target,
        warnings: &mut Vec<Problem>,
    ) -> Result<Vec<Object>, Problem> {
        let paths: Vec<_> =
            self.bundle(target)?.crds.iter().map(|path| self.chart.files.path(path)).collect();
        read_crds(&paths, warnings)
    }
}

impl std::fmt::Display for Target {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str(self.bundle.as_deref().unwrap_or("base values"))?;
        self.topology.map_or(Ok(()), |topology| write!(f, "@{topology}"))
    }
}
