//! A project: its `topochart.yaml` and its bundles, the layers that give a bundle its values, and the
//! built-in chart.

mod built_in;
mod config;
mod layers;
mod renderer;
mod upstream;

use std::path::{Path, PathBuf};

pub use built_in::{built_in_files, starter_files};
pub use config::{Bundle, Config, Follows};
pub use layers::{RenderRequest, SetArgument, layers_over};
pub use renderer::Renderer;
pub use upstream::{HELM_FILE, Tool, Upstream, parse_name};

use crate::kube::topology::{Cluster, Topology};
use crate::render::Files;
use crate::support::input::{kustomization_in, origin_of};
use crate::support::problem::{Problem, Problems};

pub const CONFIG_FILE: &str = "topochart.yaml";

pub struct Project {
    pub files: Files,
    pub config: Config,
    /// The Helm chart or kustomization that is the default source, where there is no project to be.
    pub implied_source: Option<PathBuf>,
}

impl Project {
    /// The chart in `folder`, else the nearest at or above the working folder, else the built-in one.
    pub fn find(folder: Option<&Path>) -> Result<Self, Problems> {
        match folder {
            Some(folder) if !folder.is_dir() => Err(origin_of(folder)
                .problem("there is no such chart folder")
                .help("`topochart init` writes one"))?,
            Some(folder) => Self::open(folder),
            None => match nearest_chart() {
                Some(folder) => Self::open(&folder),
                None if Tool::of(Path::new(".")).is_some() => {
                    Ok(Self { implied_source: Some(".".into()), ..Self::built_in()? })
                }
                None if Path::new("values/base.yaml").is_file()
                    && Path::new("templates").is_dir() =>
                {
                    Self::open(Path::new("."))
                }
                None => Self::built_in(),
            },
        }
    }

    pub fn built_in() -> Result<Self, Problems> {
        let files = Files::built_in(built_in_files());
        let config = Config::read(files.read(CONFIG_FILE)?.as_ref())?;
        Ok(Self { files, config, implied_source: None })
    }

    fn open(folder: &Path) -> Result<Self, Problems> {
        let files = Files::in_folder(folder);
        let file = files.read(CONFIG_FILE)?;
        let mut config = Config::read(file.as_ref())?;
        let has_source =
            config.source.is_some() || config.bundles.values().any(|it| it.source.is_some());
        if config.extends.is_none() && !has_source && !files.path("values/base.yaml").exists() {
            // A file that names no source is about the Helm chart or kustomization beside it.
            match Tool::of(&files.path(".")) {
                Some(_) if config.bundles.is_empty() => {
                    let implied_source = Some(files.path(".").components().collect());
                    return Ok(Self { files, config, implied_source });
                }
                Some(tool @ Tool::Helm) => {
                    config.source =
                        Some(Upstream { tool, path: ".".into(), release: None, namespace: None });
                    return Ok(Self { files, config, implied_source: None });
                }
                _ => {}
            }
        }
        // A file of waivers or bundles, with no chart beside it, is about the built-in chart.
        let has_no_chart = file.is_some()
            && !has_source
            && ["templates", "values/base.yaml"].iter().all(|name| !files.path(name).exists());
        if config.extends.is_none() && !has_no_chart {
            return Ok(Self { files, config, implied_source: None });
        }
        let parent = Self::built_in()?.config;
        if let Some(name) =
            config.extends.as_ref().filter(|name| parent.name.as_ref() != Some(name))
        {
            let origin = file.map(|file| file.origin).unwrap_or_default();
            Err(Problem::unknown("built-in chart", name, parent.name.as_deref()).at(&origin))?;
        }
        let files = files.over_built_in(built_in_files());
        Ok(Self { files, config: config.over(parent), implied_source: None })
    }

    pub fn bundle(&self, name: &str) -> Result<&Bundle, Problem> {
        let known = self.config.bundles.keys().map(String::as_str);
        self.config.bundles.get(name).ok_or_else(|| Problem::unknown("bundle", name, known))
    }

    /// The Helm chart or kustomization that gives a bundle its objects, unless Jinja templates do.
    pub fn upstream<'a>(&'a self, bundle: &'a Bundle) -> Option<&'a Upstream> {
        bundle.source.as_ref().or(self.config.source.as_ref())
    }

    pub fn upstream_path(&self, upstream: &Upstream) -> Result<PathBuf, Problem> {
        let path: PathBuf = self.files.path(&upstream.path).components().collect();
        let is_there = match upstream.tool {
            Tool::Helm => Tool::of(&path) == Some(Tool::Helm),
            Tool::Kustomize => kustomization_in(&path).is_some(),
            Tool::Manifests => Tool::of(&path).is_none() && path.exists(),
        };
        if is_there {
            return Ok(path);
        }
        let (written, noun) = (upstream.path.display(), upstream.tool.noun());
        Err(origin_of(&self.files.path(CONFIG_FILE))
            .problem(format!("`source` names `{written}`, which is no {noun}"))
            .help("give its path from this file's folder; topochart fetches nothing"))
    }

    /// The bundle of this name, or the base values for `None`.
    pub fn bundle_or_base(&self, name: Option<&String>) -> Result<&Bundle, Problem> {
        name.map_or(Ok(&self.config.base), |name| self.bundle(name))
    }

    /// Whether a bundle's objects stay as its source gives them, whatever cluster a flag names.
    pub fn is_installed_as_it_is(&self, bundle: &Bundle) -> bool {
        self.upstream(bundle).is_some_and(|upstream| {
            bundle.topology.is_none()
                && (!bundle.targets.is_empty() || upstream.tool == Tool::Manifests)
        })
    }

    pub fn has_golden_file(&self, bundle: &Bundle) -> bool {
        bundle.golden != Some(false)
            && self.upstream(bundle).is_none_or(|upstream| upstream.tool != Tool::Manifests)
    }

    /// The overlays that `topologies` lists for a described cluster, or else for its topology.
    pub fn overlays_for(&self, cluster: &Cluster) -> Option<&Vec<String>> {
        let topologies = &self.config.topologies;
        match topologies.get(&cluster.name) {
            Some(own) if self.config.describes(&cluster.name) => Some(own),
            _ => topologies.get(&self.topology(cluster).to_string()),
        }
    }

    /// The one of a cluster's two topologies that this chart follows.
    pub fn topology(&self, cluster: &Cluster) -> Topology {
        match self.config.follows {
            None | Some(Follows::ControlPlaneTopology) => cluster.control_plane_topology,
            Some(Follows::InfrastructureTopology) => cluster.infrastructure_topology,
        }
    }
}

/// As a relative path, so that messages stay short and the same on every machine.
fn nearest_chart() -> Option<PathBuf> {
    let working = std::env::current_dir().ok()?;
    let levels = working.ancestors().position(|folder| folder.join(CONFIG_FILE).is_file())?;
    Some(std::iter::repeat_n("..", levels).collect())
}
