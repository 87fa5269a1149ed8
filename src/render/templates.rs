//! The template environment, and running one template in it.

use std::error::Error as _;
use std::sync::Arc;

use minijinja::syntax::SyntaxConfig;
use minijinja::{AutoEscape, Environment, Error, ErrorKind, UndefinedBehavior, Value, context};

use super::output::Output;
use super::slots::{self, Mode, Slots};
use super::{bridge, filters, functions};
use crate::chart::Files;
use crate::manifest::{KubeVersion, Object, objects_in};
use crate::origin::Origin;
use crate::problem::Problem;
use crate::topology::Topology;
use crate::values::Values;

/// Roughly the number of steps that one template may take.
const FUEL: u64 = 5_000_000;
const LIBRARY: (&str, &str) = ("topochart/availability.j2", include_str!("availability.j2"));

/// Habits from Helm and Python: a part of the engine's message, and what to write instead.
const HABITS: &[(&str, &str)] = &[
    ("unexpected `.`", "this is Jinja: write `values.name`, not `.Values.name`"),
    ("filter toYaml ", "write `toyaml`, or just print the value"),
    ("filter toJson ", "write `tojson`"),
    ("filter fromYaml ", "write `fromyaml`"),
    ("filter b64enc ", "write `b64encode`"),
    ("filter b64dec ", "write `b64decode`"),
    ("filter sha256sum ", "write `sha256`"),
    ("filter trunc", "take a slice, as in `name[:63]`"),
    ("method named", "use a filter, as in `map | items` or `text | split(\",\")`"),
];

pub struct Templates {
    files: Arc<Files>,
    environment: Environment<'static>,
}

impl Templates {
    pub fn new(files: Files, kube_version: Option<KubeVersion>) -> Self {
        let files = Arc::new(files);
        let mut environment = Environment::new();
        environment.set_syntax(
            SyntaxConfig::builder().keep_trailing_newline(true).build().unwrap_or_default(),
        );
        environment.set_undefined_behavior(UndefinedBehavior::Strict);
        environment.set_debug(true);
        environment.set_fuel(Some(FUEL));
        // Marks the output of macros as finished text, which is then not held back a second time.
        environment.set_auto_escape_callback(|_| AutoEscape::Custom("yaml".into()));
        environment.set_formatter(slots::print);
        let chart = Arc::clone(&files);
        environment.set_loader(move |name| load(&chart, name).map_err(bridge::raise));
        filters::add_to(&mut environment);
        functions::add_to(&mut environment, &files, kube_version);
        Self { files, environment }
    }

    pub fn context(values: &Values, topology: Option<Topology>) -> Value {
        context! { values => bridge::to_value(&values.without_nulls), topology => topology.map(|it| it.to_string()) }
    }

    pub fn names(&self) -> Result<Vec<String>, Problem> {
        let mut names = Vec::from_iter(self.files.list("templates")?);
        if !self.files.path("templates").is_dir() && names.is_empty() {
            let origin = crate::input::origin_of(&self.files.path("templates"));
            return Err(origin
                .problem("the folder is missing")
                .help("a chart keeps its `*.yaml.j2` files there"));
        }
        names.retain(|name| !name.contains("/_"));
        // A manifest that is silently left out would be worse than a stop.
        let misnamed = |name: &&String| {
            [".yaml", ".yml", ".yml.j2"].iter().any(|ending| name.ends_with(ending))
        };
        if let Some(name) = names.iter().find(misnamed) {
            let help =
                "end its name in `.yaml.j2` to render it, or start it with `_` to leave it out";
            return Err(self
                .files
                .origin(name)
                .problem("this file would not be rendered")
                .help(help));
        }
        names.retain(|name| name.ends_with(".yaml.j2"));
        Ok(names)
    }

    /// The objects of one template, and its warnings.
    pub fn render(
        &self,
        name: &str,
        context: &Value,
    ) -> Result<(Vec<Object>, Vec<Problem>), Problem> {
        let file = self.files.origin(name);
        let fail = |error| self.describe(&error, &file);
        let template = self
            .environment
            .get_template(name.strip_prefix("templates/").unwrap_or(name))
            .map_err(fail)?;
        let slots = Slots::new(Mode::HoldBack);
        let (text, spans) = template.render_with_spans(slots.attach(context)).map_err(fail)?;
        let output = Output::new(&text, &spans, &slots, &|name| self.origin(name));
        // The built-in templates never look into a macro's output, as their tests show on a copy.
        if slots.any_held() && !self.files.is_built_in() {
            output.agrees_with(
                &template.render(slots.for_plain_run().attach(context)).map_err(fail)?,
            )?;
        }
        let mut objects = Vec::new();
        for document in output.read()? {
            let named = |object| Object { template: Some(name.to_owned()), ..object };
            objects.extend(objects_in(document)?.into_iter().map(named));
        }
        Ok((
            objects,
            slots.take_warnings().into_iter().map(|warning| file.problem(warning)).collect(),
        ))
    }

    fn origin(&self, name: &str) -> Origin {
        if name == LIBRARY.0 {
            Origin::elsewhere(name)
        } else {
            self.files.origin(&format!("templates/{name}"))
        }
    }

    /// Reports the innermost error, which is the one in the imported file if there is one.
    fn describe(&self, outer: &Error, file: &Origin) -> Problem {
        let chain = std::iter::successors(Some(outer), |&error| error.source()?.downcast_ref());
        let place = |error: &Error| Some(self.origin(error.name()?).at_line(error.line()?));
        let origin = chain.clone().filter_map(place).last().unwrap_or_else(|| file.clone());
        let error = chain.last().unwrap_or(outer);
        if let Some(raised) = error.source().and_then(|source| source.downcast_ref::<Problem>()) {
            return if raised.origin.place().is_some() {
                raised.clone()
            } else {
                raised.clone().at(&origin)
            };
        }
        let problem = origin.problem(match error.detail() {
            Some(detail) => format!("{}: {detail}", error.kind()),
            None => error.kind().to_string(),
        });
        match error.kind() {
            ErrorKind::UndefinedError => {
                problem.help("set the value, or write `| default(…)` or `is defined`")
            }
            ErrorKind::UnknownFilter | ErrorKind::UnknownMethod | ErrorKind::SyntaxError => {
                let said = error.detail().unwrap_or_default();
                let habit = HABITS.iter().find(|(sign, _)| said.contains(sign));
                Problem { help: habit.map(|(_, advice)| (*advice).to_owned()), ..problem }
            }
            ErrorKind::OutOfFuel => origin
                .problem(format!("the template is past the limit of {FUEL} steps"))
                .help("look for a loop or a string that grows without end, or split the template"),
            _ => problem,
        }
    }
}

fn load(files: &Files, name: &str) -> Result<Option<String>, Problem> {
    if name == LIBRARY.0 {
        return Ok(Some(LIBRARY.1.to_owned()));
    }
    let Some(file) = files.read_confined(&format!("templates/{name}"))? else { return Ok(None) };
    if file.content.contains(slots::OPEN) {
        return Err(file
            .origin
            .problem("the template holds U+FDD0, which is reserved")
            .help("write it as `\\uFDD0`"));
    }
    // The shell's length operator would open a comment, which swallows all up to the next one's end.
    let in_raw_block = |at: usize| {
        let tags =
            file.content[..at].rsplit("{%").map(|tag| tag.trim_start_matches(['-', '+', ' ']));
        tags.take_while(|tag| !tag.starts_with("endraw")).any(|tag| tag.starts_with("raw"))
    };
    if let Some((at, _)) = file.content.match_indices("${#").find(|(at, _)| !in_raw_block(*at)) {
        let origin = file.origin.at_line(file.content[..at].matches('\n').count() + 1);
        return Err(origin
            .problem("the `{#` in `${#` starts a Jinja comment")
            .help("put it between `{% raw %}` and `{% endraw %}`"));
    }
    // YAML drops carriage returns, so a hash of included text must not see them either.
    Ok(Some(file.content.replace("\r\n", "\n")))
}
