//! A Helm chart or a kustomization that a project keeps, in place of Jinja templates.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Deserializer, de};

use crate::analysis::object_pattern;
use crate::input::kustomization_in;
use crate::yaml;

pub const HELM_FILE: &str = "Chart.yaml";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tool {
    Helm,
    Kustomize,
}

impl Tool {
    /// The tool that renders what is at this path, if it takes one.
    pub fn of(path: &Path) -> Option<Self> {
        let name = path.to_string_lossy();
        let is_archive = (name.ends_with(".tgz") || name.ends_with(".tar.gz")) && path.is_file();
        if is_archive || path.join(HELM_FILE).is_file() {
            Some(Self::Helm)
        } else {
            kustomization_in(path).map(|_| Self::Kustomize)
        }
    }

    /// Its key under `source`.
    pub fn key(self) -> &'static str {
        match self {
            Self::Helm => "helm",
            Self::Kustomize => "kustomize",
        }
    }

    /// What it renders.
    pub fn noun(self) -> &'static str {
        match self {
            Self::Helm => "Helm chart",
            Self::Kustomize => "kustomization",
        }
    }
}

/// What `source` says in `topochart.yaml`.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Deserialize)]
#[serde(try_from = "Written")]
pub struct Upstream {
    pub tool: Tool,
    /// Relative to `topochart.yaml`.
    pub path: PathBuf,
    pub release: Option<String>,
    pub namespace: Option<String>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Written {
    helm: Option<PathBuf>,
    kustomize: Option<PathBuf>,
    release: Option<String>,
    namespace: Option<String>,
}

impl TryFrom<Written> for Upstream {
    type Error = String;

    fn try_from(Written { helm, kustomize, release, namespace }: Written) -> Result<Self, String> {
        let (tool, path) = match (helm, kustomize) {
            (Some(path), None) => (Tool::Helm, path),
            (None, Some(path)) if release.is_none() => (Tool::Kustomize, path),
            (None, Some(_)) => return Err("can have a `release` only with `helm`".into()),
            _ => return Err("must have either `helm` or `kustomize`, with a path".into()),
        };
        for (key, name) in [("release", &release), ("namespace", &namespace)] {
            if let Some(Err(rule)) = name.as_deref().map(parse_name) {
                return Err(format!("has a `{key}` that {rule}"));
            }
        }
        Ok(Self { tool, path, release, namespace })
    }
}

/// The name of a release or a namespace. Neither can start with a dash, so neither can pass for a flag.
pub fn parse_name(text: &str) -> Result<String, &'static str> {
    let is_plain = |it: char| it.is_ascii_lowercase() || it.is_ascii_digit();
    let is_name = text.starts_with(is_plain)
        && text.ends_with(is_plain)
        && text.chars().all(|it| is_plain(it) || it == '-' || it == '.');
    if is_name {
        Ok(text.to_owned())
    } else {
        Err("must be lower-case letters and digits, with only `-` and `.` between them")
    }
}

/// An object, or some of its fields, to leave out of every bundle.
#[derive(Clone, Debug, Deserialize)]
pub struct Omission {
    #[serde(deserialize_with = "object_pattern")]
    pub object: String,
    #[serde(default, deserialize_with = "field_paths")]
    pub fields: Vec<yaml::Path>,
}

fn field_paths<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<yaml::Path>, D::Error> {
    let parse = |text: &String| {
        let path = crate::values::parse_path(text).ok();
        path.filter(|path| path.last().is_some_and(|step| step.as_key().is_some()))
            .ok_or_else(|| de::Error::custom("must be paths that end in a key, such as `a[0].b`"))
    };
    Vec::<String>::deserialize(deserializer)?.iter().map(parse).collect()
}
