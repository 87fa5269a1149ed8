//! A Helm chart, a kustomization or plain manifests that a project keeps, in place of Jinja templates.

use std::path::{Path, PathBuf};

use serde::Deserialize;

use crate::support::input::kustomization_in;

pub const HELM_FILE: &str = "Chart.yaml";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tool {
    Helm,
    Kustomize,
    /// Plain files, which nothing renders.
    Manifests,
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
            Self::Manifests => "manifests",
        }
    }

    /// What it renders.
    pub fn noun(self) -> &'static str {
        match self {
            Self::Helm => "Helm chart",
            Self::Kustomize => "kustomization",
            Self::Manifests => "file or folder",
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
    manifests: Option<PathBuf>,
    release: Option<String>,
    namespace: Option<String>,
}

impl TryFrom<Written> for Upstream {
    type Error = String;

    fn try_from(written: Written) -> Result<Self, String> {
        let Written { helm, kustomize, manifests, release, namespace } = written;
        let (tool, path) = match (helm, kustomize, manifests) {
            (Some(path), None, None) => (Tool::Helm, path),
            (None, Some(path), None) => (Tool::Kustomize, path),
            (None, None, Some(path)) => (Tool::Manifests, path),
            _ => {
                return Err(
                    "must have one of `helm`, `kustomize` and `manifests`, with a path".into()
                );
            }
        };
        if release.is_some() && tool != Tool::Helm {
            return Err("can have a `release` only with `helm`".into());
        }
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
