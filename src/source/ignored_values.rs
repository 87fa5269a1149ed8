//! Text that would go from a file which git ignores into a generated file.
//!
//! People have git ignore a file to keep its passwords out of the repository. A value can also match
//! by chance, as `username: admin` matches a role's name. So the bundle is rendered once more with the
//! matching values changed, and only the fields that change with them count.

use std::collections::{BTreeSet, HashSet};
use std::path::{Path, PathBuf};

use base64::Engine;
use base64::prelude::BASE64_STANDARD;

use super::paths::real_path;
use super::repository::{ignored_among, is_ignored_folder};
use super::{Loader, Source, kustomize};
use crate::kube::ObjectSet;
use crate::project::Tool;
use crate::review::IgnoredValue;
use crate::support::input::Text;
use crate::support::origin::Origin;
use crate::yaml::{self, Node, Step, Value, to_json};

/// A shorter value is in too many texts by chance, so it counts only as a whole field.
const MIN_LENGTH_IN_TEXT: usize = 4;

impl Loader<'_> {
    /// The real paths of the files that give these sources their values, and that git ignores.
    pub(super) fn ignored_values_files(&self, sources: &[Source]) -> HashSet<PathBuf> {
        let mut paths = BTreeSet::new();
        for source in sources.iter().filter(|source| self.has_golden_file(source)) {
            let values_files = self.values_files_of(source);
            paths.extend(values_files.iter().filter_map(|it| it.origin.path().map(real_path)));
            paths.extend(self.data_files_of(source).iter().map(|path| real_path(path)));
        }
        let mut ignored = ignored_among(paths);
        ignored.retain(|path| !is_of_a_downloaded_chart(path));
        // Nothing is committed from a project that git ignores as a whole.
        if !ignored.is_empty() && is_ignored_folder(&real_path(&self.project.files.path("."))) {
            ignored.clear();
        }
        ignored
    }

    /// Weakest first.
    fn values_files_of(&self, source: &Source) -> Vec<Text> {
        let defaults = match self.upstream_of(source).filter(|it| it.tool == Tool::Helm) {
            Some(chart) => {
                Text::read(&self.project.files.path(&chart.path).join("values.yaml")).ok()
            }
            None => self.project.files.read("values/base.yaml").unwrap_or_default(),
        };
        let layers = self.layers_of(source).unwrap_or_default();
        defaults.into_iter().chain(layers).chain(self.request.files.clone()).collect()
    }

    /// The files whose text is taken as it is: those of `--set-file`, and of Kustomize's generators.
    fn data_files_of(&self, source: &Source) -> Vec<PathBuf> {
        let mut paths = self.request.set_files.clone();
        if let Some(upstream) = self.upstream_of(source).filter(|it| it.tool == Tool::Kustomize) {
            paths.extend(kustomize::generator_files(&self.project.files.path(&upstream.path)));
        }
        paths
    }

    /// `printed` is what the source's generated file would hold.
    pub(super) fn ignored_values_in(
        &self,
        source: &Source,
        printed: &ObjectSet,
        ignored: &HashSet<PathBuf>,
    ) -> Vec<IgnoredValue> {
        if ignored.is_empty() {
            return Vec::new();
        }
        let is_ignored = |path: &Path| ignored.contains(&real_path(path));
        let mut values_files = self.values_files_of(source);
        values_files.retain(|file| file.origin.path().is_some_and(is_ignored));
        let mut found = self.fields_that_follow(values_files, source, printed);
        for path in self.data_files_of(source).iter().filter(|path| is_ignored(path)) {
            found.extend(Text::read(path).iter().flat_map(|file| copies_of(file, printed)));
        }
        found
    }

    /// The fields that hold a value of these files, and change when that value does.
    fn fields_that_follow(
        &self,
        files: Vec<Text>,
        source: &Source,
        printed: &ObjectSet,
    ) -> Vec<IgnoredValue> {
        let (mut found, mut request) = (Vec::new(), self.request.clone());
        for file in files {
            let mut values = yaml::read_one(&file.content, &file.origin).unwrap_or_default();
            find_and_change(&mut values, printed, &mut found);
            request.files.extend(Text::decode(file.origin, to_json(&values).as_bytes()));
        }
        if found.is_empty() {
            return found;
        }
        // If the chart refuses the changed values, every match has to count.
        let loader = Loader::with_setting(self.project, &request, self.setting.clone());
        let Ok(changed) = loader.load_one(source) else { return found };
        found.retain(|IgnoredValue { object, field, .. }| {
            let value_in = |set: &ObjectSet| {
                let object = set.objects().iter().find(|it| it.id == *object)?;
                object.node.find(field).cloned()
            };
            value_in(printed) != value_in(&changed.value.set)
        });
        found
    }
}

/// A chart that git ignores as a whole was downloaded, so its defaults are public.
fn is_of_a_downloaded_chart(file: &Path) -> bool {
    let is_such_a_chart =
        |folder| Tool::of(folder) == Some(Tool::Helm) && is_ignored_folder(folder);
    file.ends_with("values.yaml") && file.parent().is_some_and(is_such_a_chart)
}

/// Notes each field of the objects that holds one of these values, and changes that value.
fn find_and_change(values: &mut Node, printed: &ObjectSet, found: &mut Vec<IgnoredValue>) {
    let Some(text) = as_text(values) else {
        values.children_mut().for_each(|child| find_and_change(child, printed, found));
        return;
    };
    let fields = fields_where(printed, &values.origin, |_, field| holds(field, &text));
    if !fields.is_empty() {
        values.value = match values.value {
            Value::Int(number) => Value::Int(number ^ 1),
            _ => format!("{text}x").into(),
        };
    }
    found.extend(fields);
}

/// The fields that hold a whole file, or that are one of its `KEY=VALUE` lines. Neither is chance.
fn copies_of(file: &Text, printed: &ObjectSet) -> Vec<IgnoredValue> {
    let content = file.content.trim();
    let lines = HashSet::<&str>::from_iter(content.lines().map(str::trim));
    fields_where(printed, &file.origin.at_line(1), |path, field| {
        let key = path.last().and_then(Step::as_key).unwrap_or_default();
        holds(field, content) || lines.contains(&*format!("{key}={field}"))
    })
}

fn fields_where(
    printed: &ObjectSet,
    origin: &Origin,
    is_match: impl Fn(&yaml::Path, &str) -> bool,
) -> Vec<IgnoredValue> {
    let mut found = Vec::new();
    for object in printed.objects() {
        object.node.walk(&mut |path, field| {
            if as_text(field).is_some_and(|text| is_match(path, &text)) {
                let (object, field) = (object.id.clone(), path.clone());
                found.push(IgnoredValue { object, field, origin: origin.clone() });
            }
        });
    }
    found
}

/// A count of replicas is no password, but a PIN can be one.
fn as_text(node: &Node) -> Option<String> {
    match &node.value {
        Value::Text(text) if !text.trim().is_empty() => Some(text.trim().to_owned()),
        Value::Int(number) => Some(number.to_string()).filter(|it| it.len() >= MIN_LENGTH_IN_TEXT),
        _ => None,
    }
}

fn holds(field: &str, value: &str) -> bool {
    let is_in =
        |text: &str| text == value || (value.len() >= MIN_LENGTH_IN_TEXT && text.contains(value));
    // A file inside a ConfigMap may have the value quoted, indented or encoded.
    let quoted = to_json(&value);
    let mut words = field.split(|it: char| !it.is_ascii_alphanumeric() && !"+/=".contains(it));
    is_in(field)
        || (value.contains(['"', '\\', '\n']) && field.contains(quoted.trim_matches('"')))
        || (value.contains('\n') && value.lines().all(|line| field.contains(line.trim())))
        || words.any(|word| {
            BASE64_STANDARD.decode(word).is_ok_and(|bytes| is_in(&String::from_utf8_lossy(&bytes)))
        })
}
