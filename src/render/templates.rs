//! The template engine, and running one template in it.

use std::sync::Arc;

use minijinja::syntax::SyntaxConfig;
use minijinja::{AutoEscape, Environment, UndefinedBehavior, Value, context};

use super::limits::{MAX_OUTPUT_MIB, MAX_STEPS};
use super::listing::unreadable;
use super::output::TemplateOutput;
use super::run::{self, AvailabilityCall, TemplateRun};
use super::{Files, convert, errors, filters, functions, hook_calls, sources};
use crate::kube::topology::Topology;
use crate::kube::{KubeVersion, Object, objects_in};
use crate::support::parallel;
use crate::support::problem::{Problem, Problems};
use crate::yaml::Node;

/// What every template sees.
#[derive(Clone)]
pub struct Variables {
    pub values: Value,
    pub topology: Option<Topology>,
    pub release_name: String,
    pub namespace: String,
    pub kube_version: KubeVersion,
}

/// What one or more templates gave.
#[derive(Default)]
pub struct Yield {
    pub objects: Vec<Object>,
    pub warnings: Vec<Problem>,
    pub availability_calls: Vec<AvailabilityCall>,
}

pub struct Templates {
    files: Arc<Files>,
    environment: Environment<'static>,
}

impl Templates {
    pub fn new(files: Files, kube_version: Option<KubeVersion>) -> Self {
        let files = Arc::new(files);
        let syntax =
            SyntaxConfig::builder().keep_trailing_newline(true).build().unwrap_or_default();
        let mut environment = Environment::new();
        environment.set_syntax(syntax.clone());
        environment.set_undefined_behavior(UndefinedBehavior::Strict);
        // This makes an error name the expression that is undefined.
        environment.set_debug(true);
        environment.set_fuel(Some(MAX_STEPS));
        // With any kind of escaping on, the engine calls captured output "safe", which tells marked
        // text from other strings. Nothing is escaped, since the formatter is ours.
        environment.set_auto_escape_callback(|_| AutoEscape::Custom("yaml".into()));
        environment.set_formatter(convert::print);
        let chart = Arc::clone(&files);
        environment.set_loader(move |name| sources::load(&chart, name, &syntax));
        filters::add_to(&mut environment);
        functions::add_to(&mut environment, &files, kube_version);
        hook_calls::add_to(&mut environment);
        Self { files, environment }
    }

    /// Renders every template of the chart, in the order of their names.
    pub fn render_all(&self, variables: &Variables) -> Result<Yield, Problems> {
        let render = |name: &String| -> Result<Yield, Problems> {
            let (documents, mut result) = self.documents(name, variables)?;
            for document in documents {
                for object in objects_in(document)? {
                    result.objects.push(Object { template: Some(name.clone()), ..object });
                }
            }
            Ok(result)
        };
        let (names, mut all) = (sources::template_names(&self.files)?, Yield::default());
        for one in parallel::map_by_size(&names, |name| self.files.size(name), render) {
            let one = one?;
            all.objects.extend(one.objects);
            all.warnings.extend(one.warnings);
            all.availability_calls.extend(one.availability_calls);
        }
        Ok(all)
    }

    /// The documents of one template, and all that it gave but for the objects in them.
    pub fn documents(&self, name: &str, given: &Variables) -> Result<(Vec<Node>, Yield), Problems> {
        let file = self.files.origin(name);
        let origin_of = |name: &str| sources::origin_of(&self.files, name);
        let run = TemplateRun::start();
        let release = context! { name => &given.release_name, namespace => &given.namespace };
        let variables = Value::from_pairs([
            ("values", given.values.clone()),
            ("topology", given.topology.map(|topology| topology.to_string()).into()),
            ("release", release),
            ("kube_version", given.kube_version.to_string().into()),
            (run::VARIABLE, Value::from_dyn_object(Arc::clone(&run))),
        ]);
        let (marked, spans) = self
            .environment
            .get_template(name.strip_prefix("templates/").unwrap_or(name))
            .and_then(|template| template.render_with_spans(variables))
            .map_err(|error| errors::describe(&error, &file, &origin_of))?;
        if marked.len() > MAX_OUTPUT_MIB << 20 {
            let message = format!("the template's text is past the limit of {MAX_OUTPUT_MIB} MiB");
            return Err(file.problem(message).help("split the template").into());
        }
        let record = run.with(std::mem::take);
        let output = TemplateOutput::new(&marked, &spans, &record.slots, &origin_of);
        let documents =
            output.read().map_err(|it| unreadable(it, &marked, &record.slots, &output))?;
        let warnings = record.warnings.iter().map(|warning| file.problem(warning)).collect();
        let availability_calls = record.availability_calls;
        Ok((documents, Yield { objects: Vec::new(), warnings, availability_calls }))
    }
}
