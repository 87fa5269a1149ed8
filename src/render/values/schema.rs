//! Checking merged values against a chart's JSON Schema, in messages that point at the culprit.

use std::cell::LazyCell;

use indexmap::IndexSet;
use jsonschema::error::{TypeKind, ValidationErrorKind as Kind};
use jsonschema::{JsonType, ValidationError, Validator};
use serde_json::Value as Json;

use super::Values;
use crate::support::input::Text;
use crate::support::origin::Origin;
use crate::support::problem::{Problem, join, near_miss};
use crate::yaml::{Node, Path, Value};

/// Bounds the search for suggestions, since a schema may refer to itself.
const MAX_KNOWN_KEYS: usize = 20_000;
const MAX_KNOWN_DEPTH: usize = 12;

pub struct Schema {
    json: Json,
    validator: Validator,
}

/// Where some values break a schema.
#[derive(Default)]
pub struct Violations {
    /// In the order of their files and lines.
    pub errors: Vec<Problem>,
    /// The keys that those errors are about.
    pub keys: Vec<Path>,
    pub warnings: Vec<Problem>,
}

impl Schema {
    pub fn compile(file: &Text) -> Result<Self, Problem> {
        let json = serde_json::from_str(&file.content).map_err(|error| {
            file.origin.at_line(error.line()).problem(format!("invalid JSON: {error}"))
        })?;
        let validator = jsonschema::validator_for(&json).map_err(|error| {
            let at = error.instance_path();
            file.origin.problem(format!("not a usable JSON Schema, at `{at}`: {error}"))
        })?;
        Ok(Self { json, validator })
    }

    pub fn check(&self, values: &Values) -> Violations {
        let tree = &values.without_nulls;
        let instance = serde_json::to_value(tree).unwrap_or_default();
        let mut violations = Violations::default();
        let known = LazyCell::new(|| {
            IndexSet::from_iter(keys_in_schema(&self.json).into_iter().map(|(key, _)| key))
        });
        for error in self.validator.iter_errors(&instance) {
            let (path, node) = locate(tree, error.instance_path().as_str());
            let Kind::AdditionalProperties { unexpected } = error.kind() else {
                violations.errors.push(describe(&error, &self.json, &path, node, values));
                violations.keys.push(path);
                continue;
            };
            for key in unexpected.iter().filter(|key| !key.starts_with("x-")) {
                let origin = &node.get(key).unwrap_or(node).origin;
                let (problem, is_typo) = unknown_key(&path, key, origin, &known);
                // People keep anchors and other tools' keys at the top of their files.
                if path.is_empty() && !is_typo && !origin.is_flag() {
                    violations.warnings.push(problem);
                } else {
                    violations.errors.push(problem);
                    violations.keys.push(path.key(key));
                }
            }
        }
        violations.errors.sort_by(|one, other| one.origin.cmp(&other.origin));
        violations.errors.dedup();
        violations
    }
}

/// Every key that a schema names, outermost first, with each part of the schema that is about it.
pub fn keys_in_schema(root: &Json) -> Vec<(Path, &Json)> {
    let mut keys = Vec::new();
    let mut queue = std::collections::VecDeque::from([(Path::default(), root)]);
    for _ in 0..MAX_KNOWN_KEYS {
        let Some((path, schema)) = queue.pop_front() else { break };
        let target = schema["$ref"].as_str().and_then(|to| root.pointer(to.strip_prefix('#')?));
        let parts = schema["allOf"].as_array().into_iter().flatten();
        queue.extend(target.into_iter().chain(parts).map(|part| (path.clone(), part)));
        if path.len() <= MAX_KNOWN_DEPTH {
            let properties = schema["properties"].as_object().into_iter().flatten();
            queue.extend(properties.map(|(key, child)| (path.key(key), child)));
        }
        keys.extend((!path.is_empty()).then_some((path, schema)));
    }
    keys
}

fn locate<'a>(tree: &'a Node, pointer: &str) -> (Path, &'a Node) {
    pointer.split('/').skip(1).fold((Path::default(), tree), |(path, node), token| {
        let key = token.replace("~1", "/").replace("~0", "~");
        match key.parse().ok().and_then(|index: usize| Some((index, node.items().get(index)?))) {
            Some((index, item)) => (path.index(index), item),
            None => (path.key(&key), node.get(&key).unwrap_or(node)),
        }
    })
}

/// The problem, and whether the key is a misspelling of one that belongs there.
fn unknown_key(
    parent: &Path,
    key: &str,
    origin: &Origin,
    known: &IndexSet<Path>,
) -> (Problem, bool) {
    fn name(path: &Path) -> Option<&str> {
        path.last()?.as_key()
    }
    let siblings =
        known.iter().filter(|path| path.len() == parent.len() + 1 && path.starts_with(parent));
    let siblings: Vec<&str> = siblings.filter_map(name).collect();
    let typo = near_miss(key, siblings.iter().copied());
    let wanted = near_miss(key, known.iter().filter_map(name));
    let shared = |path: &&Path| path.iter().zip(parent.iter()).take_while(|(a, b)| a == b).count();
    let elsewhere = known.iter().rev().filter(|path| name(path) == wanted).max_by_key(shared);
    let help = match (typo.map(|near| parent.key(near)).or(elsewhere.cloned()), key.contains('.')) {
        (Some(path), _) => format!("did you mean `{path}`?"),
        (None, true) => "a dot does not nest keys in a file: put each key on its own line".into(),
        (None, false) if siblings.is_empty() => "remove it, or start its name with `x-`".into(),
        (None, false) => format!(
            "the keys here are {}; one that starts with `x-` is ignored",
            siblings.join(", ")
        ),
    };
    (origin.problem(format!("unknown key `{}`", parent.key(key))).help(help), typo.is_some())
}

fn describe(
    error: &ValidationError,
    schema: &Json,
    path: &Path,
    node: &Node,
    values: &Values,
) -> Problem {
    let must = |what: String| node.origin.problem(format!("`{path}` must be {what}"));
    match error.kind() {
        Kind::Type { kind } => {
            let types = match kind {
                TypeKind::Single(single) => vec![*single],
                TypeKind::Multiple(several) => several.iter().collect(),
            };
            let wanted = join(types.iter().copied().map(type_name), " or ");
            let help = match node.value {
                Value::Null => "remove the empty item; `--set list[1]=…` leaves item 0 empty",
                Value::Text(_)
                    if types == [JsonType::Object] && node.text().contains(":\u{A0}") =>
                {
                    "replace the no-break space after the colon with a plain one"
                }
                Value::Text(_) if types == [JsonType::Object] => {
                    "write its keys on lines of their own, or use --set-json"
                }
                Value::Text(_) if types.contains(&JsonType::Array) => {
                    "write a list: `[a, b]` in a file, `{a,b}` with --set"
                }
                Value::Text(_) => &format!("write {wanted}, with no quotes"),
                _ if types == [JsonType::String] && !node.is_collection() => {
                    "put it in quotes, or use --set-string"
                }
                _ => "`topochart values --explain` shows what each layer set",
            };
            must(format!("{wanted}, not {}", node.kind())).help(help)
        }
        Kind::Enum { options } => {
            must(format!("one of: {}", join(options.as_array().into_iter().flatten(), ", ")))
        }
        Kind::Minimum { limit } => must(format!("at least {limit}")),
        Kind::Maximum { limit } => must(format!("at most {limit}")),
        Kind::Pattern { pattern } => {
            // Editors show this keyword in place of the pattern, too.
            let wording = schema.pointer(&format!("{}ErrorMessage", error.schema_path()));
            let help = wording.and_then(Json::as_str).map(str::to_owned);
            Problem { help, ..must(format!("of the form {pattern}")) }
        }
        Kind::Required { property } => {
            let path = path.key(property.as_str().unwrap_or_default());
            let origin = values.deleted_at(&path).unwrap_or(&node.origin);
            let help = "give it a value; a null unsets it";
            origin.problem(format!("`{path}` is required")).help(help)
        }
        _ => {
            node.origin.problem(format!("`{path}` is invalid: {}", error.masked_with("the value")))
        }
    }
}

fn type_name(json_type: JsonType) -> &'static str {
    match json_type {
        JsonType::Array => "a list",
        JsonType::Boolean => "a boolean",
        JsonType::Integer => "an integer",
        JsonType::Null => "null",
        JsonType::Number => "a number",
        JsonType::Object => "a map",
        JsonType::String => "a string",
    }
}
