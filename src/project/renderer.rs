//! Rendering a project's bundles from its Jinja templates.

use std::sync::OnceLock;

use super::{Bundle, Project, RenderRequest};
use crate::kube::availability::Override;
use crate::kube::topology::Cluster;
use crate::kube::validity::Checks;
use crate::kube::{self, ChartInputs, NEWEST_KNOWN, ObjectSet, Provenance};
use crate::render::values::{Schema, Values, Violations};
use crate::render::{self, FlagReach, Templates, Variables, Yield, reaches_nothing};
use crate::support::problem::{Problem, Problems};

/// What `helm template` calls a release that has no name.
const DEFAULT_RELEASE: &str = "release-name";

/// Renders any number of bundles of one chart, compiling its templates and schema once.
pub struct Renderer<'a> {
    project: &'a Project,
    request: &'a RenderRequest,
    templates: Templates,
    schema: OnceLock<Result<Option<Schema>, Problem>>,
}

/// What the templates were given for one bundle, and what they gave.
struct RenderAttempt {
    values: Values,
    variables: Variables,
    result: Result<Yield, Problems>,
}

impl<'a> Renderer<'a> {
    pub fn new(project: &'a Project, request: &'a RenderRequest) -> Self {
        let kube_version = project.kube_version(request);
        let templates = Templates::new(project.files.clone(), kube_version);
        Self { project, request, templates, schema: OnceLock::new() }
    }

    pub fn checks(&self) -> Checks {
        let allowed_fields = [&self.project.config.allow_fields[..], &self.request.allowed_fields];
        let kube_version = self.project.kube_version(self.request);
        let release_is_unnamed = self.request.release.is_none();
        Checks { allowed_fields: allowed_fields.concat(), kube_version, release_is_unnamed }
    }

    /// Holds values to the chart's schema, and returns the warnings.
    pub fn check(&self, values: &Values) -> Result<Vec<Problem>, Problems> {
        let violations = self.violations(values)?;
        Problems::check(violations.errors).map(|()| violations.warnings)
    }

    /// Renders a bundle, or else the base values, into a set that is in install order.
    pub fn render(
        &self,
        name: &str,
        bundle_name: Option<&String>,
        cluster: Option<&Cluster>,
        warnings: &mut Vec<Problem>,
    ) -> Result<ObjectSet, Problems> {
        let bundle = self.project.bundle_or_base(bundle_name)?;
        let (outcome, _) = rayon::join(|| self.run_templates(bundle, cluster), || self.schema());
        let RenderAttempt { values, variables, result } = outcome?;
        let violations = self.violations(&values)?;
        let mut problems = violations.errors;
        // A value that breaks the schema often breaks a template too, whose message is less clear.
        let result = match result {
            Ok(result) => result,
            Err(error) => return Problems::check(problems).and(Err(error)),
        };

        let templates = &self.templates;
        let reach =
            FlagReach { templates, values: &values, variables: &variables, result: &result };
        let mut components = self.project.config.component_keys();
        // A null only clears the way for another flag.
        let flags = self.request.overrides.iter().filter(|flag| !flag.node.is_null());
        for flag in flags.filter(|flag| !reach.is_reached_by(flag, &components)) {
            let problem = reaches_nothing(flag, &components, name);
            // A flag that changes another bundle only warns, so that one call of `generate` can
            // cover bundles with different components.
            let mut bundles = self.project.config.bundles.values();
            let is_of_use = bundle_name.is_some() && bundles.any(|it| self.reaches(flag, it));
            if is_of_use { warnings.push(problem) } else { problems.push(problem) }
        }
        components.retain(|component| reach.takes_every_flag(component));

        let mut objects = result.objects;
        render::lay_crds_over(&mut objects, self.project.crds(bundle, self.request, warnings)?);
        objects.sort_by_cached_key(|object| kube::install_rank(&object.id.kind));
        problems.extend(kube::refuse_repeats(&objects).err());
        let mut set = ObjectSet::new(name, objects, Provenance::Manifests, self.checks());
        for (key, problem) in render::faults_of_values(&set, &values) {
            if !violations.keys.contains(&key) {
                problems.push(problem);
            }
        }
        Problems::check(problems)?;

        set.chart = Some(ChartInputs { values: values.without_nulls, components });
        warnings.extend([violations.warnings, result.warnings].concat());
        Ok(set)
    }

    fn run_templates(
        &self,
        bundle: &Bundle,
        cluster: Option<&Cluster>,
    ) -> Result<RenderAttempt, Problem> {
        let values = self.project.values(bundle, cluster, self.request)?;
        let release = self.request.release.as_deref().or(self.project.config.name.as_deref());
        let variables = Variables {
            values: render::to_value(&values.without_nulls),
            topology: cluster.map(|cluster| self.project.topology(cluster)),
            release_name: release.unwrap_or(DEFAULT_RELEASE).to_owned(),
            namespace: self.request.namespace().to_owned(),
            kube_version: self.project.kube_version(self.request).unwrap_or(NEWEST_KNOWN),
        };
        let result = self.templates.render_all(&variables);
        Ok(RenderAttempt { values, variables, result })
    }

    fn schema(&self) -> &Result<Option<Schema>, Problem> {
        self.schema.get_or_init(|| {
            self.project.files.read("values/schema.json")?.as_ref().map(Schema::compile).transpose()
        })
    }

    fn violations(&self, values: &Values) -> Result<Violations, Problem> {
        match self.schema() {
            Ok(Some(schema)) => Ok(schema.check(values)),
            Ok(None) => Ok(Violations::default()),
            Err(problem) => Err(problem.clone()),
        }
    }

    fn reaches(&self, flag: &Override, bundle: &Bundle) -> bool {
        let cluster = self.project.cluster_for(bundle, self.request);
        let attempt = self.run_templates(bundle, cluster.as_deref());
        let Ok(RenderAttempt { values, variables, result: Ok(result) }) = &attempt else {
            return false;
        };
        let reach = FlagReach { templates: &self.templates, values, variables, result };
        reach.is_reached_by(flag, &self.project.config.component_keys())
    }
}
