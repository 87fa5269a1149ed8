//! What each value of a Helm or Jinja chart does. The one way to know is to change the value, render,
//! and see what changes, which `Loader::probe` does. The templates' text only says what to try first.

mod fix;
mod leads;
mod reads;
mod sweep;
mod unused;

pub use fix::name_values;
use indexmap::{IndexMap, IndexSet};
use serde_json::Value as Json;

use self::reads::Template;
use super::chart_files::ChartFiles;
use super::loader::LoaderSetting;
use super::{Kind, Loader, Source};
use crate::project::{RenderRequest, SetArgument, Tool};
use crate::render::values::{Assignment, SetFlag, Values, keys_in_schema};
use crate::review::Side;
use crate::support::input::Text;
use crate::support::origin::Origin;
use crate::support::problem::{Problem, Problems, join};
use crate::yaml::{Node, Path};

/// A key, and the value to give it.
type Setting = (Path, Json);

struct ChartValues {
    values: Values,
    /// The keys that the defaults or a schema have, each with the choices that a schema lists for it.
    declared: IndexMap<Path, Vec<Json>>,
    templates: Vec<Template>,
    /// The user's files.
    files: Vec<Text>,
}

impl Loader<'_> {
    /// The merged values of a Helm or Jinja chart, not yet checked.
    pub fn values(&self, source: &Source) -> Result<Values, Problem> {
        let chart = self.chart_values(source)?.ok_or_else(|| {
            Problem::new(format!("{source} has no values")).help("name a bundle, or a Helm chart")
        })?;
        Ok(chart.values)
    }

    fn chart_values(&self, source: &Source) -> Result<Option<ChartValues>, Problem> {
        let given =
            || Ok::<_, Problem>([self.layers_of(source)?, self.request.files.clone()].concat());
        let chart = match (&source.kind, self.bundle_of(source), self.upstream_of(source)) {
            (Kind::Helm(path), ..) => self.of_helm_chart(path, given()?)?,
            (.., Some(upstream)) if upstream.tool == Tool::Helm => {
                let own = self.project.files.path(&upstream.path);
                self.of_helm_chart(self.setting.upstream_path.as_ref().unwrap_or(&own), given()?)?
            }
            (_, Some(bundle), None) => {
                let (given, cluster) = (given()?, self.rendered_for(source));
                self.of_jinja_chart(
                    self.project.values(bundle, cluster.as_deref(), self.request)?,
                    given,
                )?
            }
            _ => return Ok(None),
        };
        Ok(Some(chart))
    }

    fn of_jinja_chart(&self, values: Values, given: Vec<Text>) -> Result<ChartValues, Problem> {
        let (mut chart, files) = (ChartValues::new(values, given), &self.project.files);
        chart.declare(&Path::default(), files.read("values/schema.json")?);
        for name in files.list("templates")? {
            if let Ok(Some(file)) = files.read(&name) {
                chart.templates.push(Template {
                    name,
                    values: Path::default(),
                    text: file.content,
                });
            }
        }
        Ok(chart)
    }

    fn of_helm_chart(
        &self,
        path: &std::path::Path,
        given: Vec<Text>,
    ) -> Result<ChartValues, Problem> {
        let files = ChartFiles::read(path);
        let merged = files.values(&Vec::from_iter(&given), &self.request.set_arguments)?;
        let mut values = ChartValues::new(merged, given);
        for chart in files.charts() {
            values.declare(&chart.values, files.text(&chart.folder.join("values.schema.json")));
            for key in chart.conditions.iter().chain([&chart.values]) {
                let parents = (1..=key.len()).map(|depth| Path(key[..depth].to_vec()));
                parents.for_each(|it| _ = values.declared.entry(it).or_default());
            }
            for (name, text) in files.templates_of(&chart) {
                values.templates.push(Template { name, values: chart.values.clone(), text });
            }
        }
        Ok(values)
    }

    /// The flags, and these values too.
    fn request_with(&self, settings: &[Setting]) -> RenderRequest {
        let mut request = self.request.clone();
        request.set_arguments.extend(settings.iter().map(argument));
        request
    }

    /// Nothing else needs a probe's output, and hundreds of them would fill the memory.
    fn for_probe<'p>(&'p self, request: &'p RenderRequest) -> Loader<'p> {
        let setting = LoaderSetting { programs: Default::default(), ..self.setting.clone() };
        Loader::with_setting(self.project, request, setting)
    }

    /// The source, as it renders with these values changed.
    fn probe(&self, source: &Source, settings: &[Setting]) -> Result<Side, Problems> {
        Ok(self.for_probe(&self.request_with(settings)).load_one(source)?.value)
    }
}

impl ChartValues {
    fn new(values: Values, files: Vec<Text>) -> Self {
        let mut declared = IndexMap::new();
        for document in values.defaults() {
            each_key(document, |path, _| drop(declared.insert(path.clone(), Vec::new())));
        }
        Self { values, declared, templates: Vec::new(), files }
    }

    fn declare(&mut self, below: &Path, schema: Option<Text>) {
        let schema =
            schema.and_then(|it| serde_json::from_str(&it.content).ok()).unwrap_or_default();
        for (key, schema) in keys_in_schema(&schema) {
            let choices = schema["enum"].as_array().into_iter().flatten().cloned();
            self.declared.entry(below.append(&key)).or_default().extend(choices);
        }
    }

    fn value(&self, key: &Path) -> Json {
        serde_json::json!(self.values.without_nulls.find(key))
    }

    /// What a switch is not set to: the opposite of a boolean, or the other choices of an enum.
    fn other_choices(&self, key: &Path) -> IndexSet<Json> {
        let now = self.value(key);
        let listed = self.declared.get(key).into_iter().flatten().cloned();
        let all = listed.chain(now.as_bool().map(|is_on| Json::Bool(!is_on)));
        all.filter(|it| *it != now && !it.is_null()).collect()
    }
}

/// Visits each key of a tree that is in no list.
fn each_key<'a>(tree: &'a Node, mut visit: impl FnMut(&Path, &'a Node)) {
    tree.walk(&mut |path, node| {
        if !path.is_empty() && path.iter().all(|step| step.as_key().is_some()) {
            visit(path, node);
        }
    });
}

/// Helm applies `--set` after `--set-json`, so only it can override the user's own `--set`.
fn argument((key, value): &Setting) -> SetArgument {
    let is_a_word = |text: &str| {
        text.starts_with(char::is_alphabetic) && text.chars().all(char::is_alphanumeric)
    };
    let (flag, text) = match value {
        Json::String(word) if is_a_word(word) && word.parse::<bool>().is_err() => {
            (SetFlag::Typed, format!("{key}={word}"))
        }
        Json::Null | Json::Bool(_) | Json::Number(_) => (SetFlag::Typed, format!("{key}={value}")),
        _ => (SetFlag::Json, format!("{key}={value}")),
    };
    let node = Node::from_json(value.clone(), &Origin::flag(format!("{} {key}", flag.name())));
    SetArgument { flag, text, assignments: vec![Assignment { path: key.clone(), node }] }
}

/// The flags that make these settings, ready to be pasted into a shell.
fn as_flags(settings: &[Setting]) -> String {
    let arguments = Vec::from_iter(settings.iter().map(argument));
    let flags = arguments.chunk_by(|one, other| one.flag == other.flag).map(|alike| {
        let text = join(alike.iter().map(|it| &it.text), ",");
        let is_plain = text.chars().all(|it| it.is_ascii_alphanumeric() || "._-/=,%".contains(it));
        let text = if is_plain { text } else { format!("'{}'", text.replace('\'', r"'\''")) };
        format!("{} {text}", alike[0].flag.name())
    });
    join(flags, " ")
}
