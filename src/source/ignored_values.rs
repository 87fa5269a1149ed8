//! Text that would go from a values file which git ignores into a generated file.
//!
//! People have git ignore a file to keep its passwords out of the repository. A value can also match
//! by chance, as `username: admin` matches a role's name. So the bundle is rendered once more with the
//! matching values changed, and only the fields that change with them count.

use std::collections::HashSet;
use std::path::PathBuf;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;

use super::paths::real_path;
use super::repository::ignored_among;
use super::{Loader, Source};
use crate::kube::ObjectSet;
use crate::review::IgnoredValue;
use crate::support::input::Text;
use crate::yaml::{self, Node, Value, to_json};

/// A shorter value is in too many texts by chance, so it counts only as a whole field.
const MIN_LENGTH_IN_TEXT: usize = 4;

impl Loader<'_> {
    /// The real paths of the values files of these sources that git ignores.
    pub(super) fn ignored_values_files(&self, sources: &[Source]) -> HashSet<PathBuf> {
        let with_files = sources.iter().filter(|source| self.has_golden_file(source));
        let files = with_files.flat_map(|source| self.values_files_of(source));
        ignored_among(files.filter_map(|file| file.origin.path().map(real_path)).collect())
    }

    fn values_files_of(&self, source: &Source) -> Vec<Text> {
        [self.layers_of(source).unwrap_or_default(), self.request.files.clone()].concat()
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
        let (mut found, mut request) = (Vec::new(), self.request.clone());
        for file in self.values_files_of(source) {
            if file.origin.path().is_some_and(|path| ignored.contains(&real_path(path))) {
                let mut values = yaml::read_one(&file.content, &file.origin).unwrap_or_default();
                find_and_change(&mut values, printed, &mut found);
                request.files.extend(Text::decode(file.origin, to_json(&values).as_bytes()));
            }
        }
        if found.is_empty() {
            return found;
        }
        // If the chart refuses the changed values, every match has to count.
        let loader = Loader::with_setting(self.chart, &request, self.setting.clone());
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

/// Notes each field of the objects that holds one of these values, and changes that value.
fn find_and_change(values: &mut Node, printed: &ObjectSet, found: &mut Vec<IgnoredValue>) {
    let Some(text) = as_text(values) else {
        values.children_mut().for_each(|child| find_and_change(child, printed, found));
        return;
    };
    let before = found.len();
    for object in printed.objects() {
        object.node.walk(&mut |path, field| {
            if as_text(field).is_some_and(|it| holds(&it, &text)) {
                let (object, field) = (object.id.clone(), path.clone());
                found.push(IgnoredValue { object, field, origin: values.origin.clone() });
            }
        });
    }
    if found.len() > before {
        values.value = match values.value {
            Value::Int(number) => Value::Int(number ^ 1),
            _ => format!("{text}x").into(),
        };
    }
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
