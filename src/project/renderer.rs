//! Rendering a project's bundles from its Jinja templates.

use std::sync::{Arc, OnceLock};

use super::{Project, RenderRequest};
use crate::kube::availability::Override;
use crate::kube::topology::{Cluster, NamedCluster};
use crate::kube::validity::Checks;
use crate::kube::{self, ChartInputs, DEFAULT_NAMESPACE, NEWEST_KNOWN, ObjectSet, Provenance};
use crate::render::values::{Schema, Values, Violations};
use crate::render::{self, FlagReach, Templates, Variables, Yield, reaches_nothing, read_crds};
use crate::support::problem::{Problem, Problems};

/// What `helm template` calls a release that has no name.
const DEFAULT_RELEASE: &str = "release-name";

/// Renders any number of bundles of one chart, compiling its templates and schema once.
pub struct Renderer<'a> {
    pub chart: &'a Project,
    pub request: &'a RenderRequest,
    templates: Templates,
    schema: OnceLock<Result<Option<Schema>, Problem>>,
}

/// What to render: a bundle or the bare chart, for a topology other than the request's if given.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct RenderTarget {
    pub bundle: Option<String>,
    pub topology: Option<NamedCluster>,
}

pub struct Rendered {
    /// In install order.
    pub set: ObjectSet,
    pub warnings: Vec<Problem>,
}

/// What the templates were given for one target, and what they gave.
struct RenderAttempt {
    values: Values,
    variables: Variables,
    result: Result<Yield, Problems>,
}

impl<'a> Renderer<'a> {
    pub fn new(chart: &'a Project, request: &'a RenderRequest) -> Self {
        let kube_version = chart.kube_version(request);
        let templates = Templates::new(chart.files.clone(), kube_version);
        Self { chart, request, templates, schema: OnceLock::new() }
    }

    pub fn checks(&self) -> Checks {
        let allowed_fields = [&self.chart.config.allow_fields[..], &self.request.allowed_fields];
        let kube_version = self.chart.kube_version(self.request);
        let release_is_unnamed = self.request.release.is_none();
        Checks { allowed_fields: allowed_fields.concat(), kube_version, release_is_unnamed }
    }

    /// The merged values, not yet checked.
    pub fn values(&self, target: &RenderTarget) -> Result<(Values, Option<Arc<Cluster>>), Problem> {
        let bundle = self.chart.bundle_or_base(target.bundle.as_ref())?;
        let named = target.topology.as_ref().map(NamedCluster::cluster);
        let cluster = named.or_else(|| self.chart.cluster_for(bundle, self.request));
        Ok((self.chart.values(bundle, cluster.as_deref(), self.request)?, cluster))
    }

    /// Holds values to the chart's schema, and returns the warnings.
    pub fn check(&self, values: &Values) -> Result<Vec<Problem>, Problems> {
        let violations = self.violations(values)?;
        Problems::check(violations.problems()).map(|()| violations.warnings)
    }

    pub fn render(&self, target: &RenderTarget) -> Result<Rendered, Problems> {
        let (outcome, _) = rayon::join(|| self.run_templates(target), || self.schema());
        let RenderAttempt { values, variables, result } = outcome?;
        let violations = self.violations(&values)?;
        let mut problems = violations.problems();
        // A value that breaks the schema often breaks a template too, whose message is less clear.
        let result = match result {
            Ok(result) => result,
            Err(error) => return Problems::check(problems).and(Err(error)),
        };

        let reach = self.reach(&values, &variables, &result);
        let mut components = self.chart.config.component_keys();
        components.retain(|component| reach.takes_every_flag(component));
        let mut warnings = Vec::new();
        problems.extend(self.idle_flags(target, &reach, &mut warnings));

        let Yield { mut objects, warnings: template_warnings, .. } = result;
        let bundle = self.chart.bundle_or_base(target.bundle.as_ref())?;
        let paths: Vec<_> = bundle.crds.iter().map(|path| self.chart.files.path(path)).collect();
        let own_crds = read_crds(&paths, &mut warnings)?;
        render::lay_crds_over(&mut objects, own_crds.iter().chain(&self.request.crds));
        objects.sort_by_cached_key(|object| kube::install_rank(&object.id.kind));
        problems.extend(kube::refuse_repeats(&objects).err());
        let mut set =
            ObjectSet::new(target.to_string(), objects, Provenance::Manifests, self.checks());
        for (key, problem) in render::faults_of_values(&set, &values) {
            if !violations.cover(&key) {
                problems.push(problem);
            }
        }
        Problems::check(problems)?;

        set.chart = Some(ChartInputs { values: values.without_nulls, components });
        Ok(Rendered { set, warnings: [warnings, violations.warnings, template_warnings].concat() })
    }

    /// The templates that give objects, relative to the chart.
    pub fn template_names(&self) -> Result<Vec<String>, Problem> {
        render::template_names(&self.chart.files)
    }

    fn run_templates(&self, target: &RenderTarget) -> Result<RenderAttempt, Problem> {
        let (values, cluster) = self.values(target)?;
        let variables = self.variables(&values, cluster.as_deref());
        let result = self.templates.render_all(&variables);
        Ok(RenderAttempt { values, variables, result })
    }

    fn schema(&self) -> &Result<Option<Schema>, Problem> {
        self.schema.get_or_init(|| {
            self.chart.files.read("values/schema.json")?.as_ref().map(Schema::compile).transpose()
        })
    }

    fn violations(&self, values: &Values) -> Result<Violations, Problem> {
        match self.schema() {
            Ok(Some(schema)) => Ok(schema.check(values)),
            Ok(None) => Ok(Violations::default()),
            Err(problem) => Err(problem.clone()),
        }
    }

    fn variables(&self, values: &Values, cluster: Option<&Cluster>) -> Variables {
        let release = self.request.release.as_deref().or(self.chart.config.name.as_deref());
        Variables {
            values: render::to_value(&values.without_nulls),
            topology: cluster.map(|cluster| self.chart.topology(cluster)),
            release_name: release.unwrap_or(DEFAULT_RELEASE).to_owned(),
            namespace: self.request.namespace.as_deref().unwrap_or(DEFAULT_NAMESPACE).to_owned(),
            kube_version: self.checks().kube_version.unwrap_or(NEWEST_KNOWN),
        }
    }

    fn reach<'r>(
        &'r self,
        values: &'r Values,
        given: &'r Variables,
        result: &'r Yield,
    ) -> FlagReach<'r> {
        FlagReach {
            templates: &self.templates,
            values: &values.without_nulls,
            variables: given,
            result,
        }
    }

    /// The errors for the availability flags that change nothing. A flag that changes another
    /// bundle only warns, so that one call of `generate` can cover bundles with different components.
    fn idle_flags(
        &self,
        target: &RenderTarget,
        reach: &FlagReach,
        warnings: &mut Vec<Problem>,
    ) -> Vec<Problem> {
        let components = self.chart.config.component_keys();
        let mut errors = Vec::new();
        // A null only clears the way for another flag.
        for flag in self.request.overrides.iter().filter(|flag| !flag.node.is_null()) {
            if reach.is_reached_by(flag, &components) {
                continue;
            }
            let problem = reaches_nothing(flag, &components, &target.to_string());
            let is_of_use = target.bundle.is_some()
                && self.chart.config.bundles.keys().any(|name| self.reaches_bundle(flag, name));
            if is_of_use { warnings.push(problem) } else { errors.push(problem) }
        }
        errors
    }

    fn reaches_bundle(&self, flag: &Override, name: &str) -> bool {
        let target = RenderTarget { bundle: Some(name.to_owned()), topology: None };
        let Ok(RenderAttempt { values, variables, result: Ok(result) }) =
            self.run_templates(&target)
        else {
            return false;
        };
        let components = self.chart.config.component_keys();
        self.reach(&values, &variables, &result).is_reached_by(flag, &components)
    }
}

impl std::fmt::Display for RenderTarget {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str(self.bundle.as_deref().unwrap_or("base values"))?;
        self.topology.as_ref().map_or(Ok(()), |topology| write!(f, "@{topology}"))
    }
}
