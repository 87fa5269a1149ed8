//! Charts: where their files are, their bundles, and the layers that give a bundle its values.

mod config;
mod files;
mod layers;

use std::path::{Path, PathBuf};

pub use config::{Bundle, Component, Config, Follows};
pub use files::{Files, built_in_files, starter_files};
pub use layers::Request;

use crate::input::origin_of;
use crate::problem::Problem;
use crate::topology::{Cluster, Topology};

pub const CONFIG_FILE: &str = "topochart.yaml";

pub struct Chart {
    pub files: Files,
    pub config: Config,
}

impl Chart {
    /// The chart in `folder`, else the nearest at or above the working folder, else the built-in one.
    pub fn find(folder: Option<&Path>) -> anyhow::Result<Self> {
        match folder {
            Some(folder) if !folder.is_dir() => Err(origin_of(folder)
                .problem("there is no such chart folder")
                .help("`topochart init` writes one"))?,
            Some(folder) => Self::open(folder),
            None => nearest_chart().map_or_else(Self::built_in, |folder| Self::open(&folder)),
        }
    }

    pub fn built_in() -> anyhow::Result<Self> {
        let files = Files::built_in();
        Ok(Self { config: Config::read(files.read(CONFIG_FILE)?.as_ref())?, files })
    }

    fn open(folder: &Path) -> anyhow::Result<Self> {
        let files = Files::in_folder(folder);
        let file = files.read(CONFIG_FILE)?;
        let config = Config::read(file.as_ref())?;
        // A file of waivers or bundles, with no chart beside it, is about the built-in chart.
        let has_no_chart = file.is_some()
            && ["templates", "values/base.yaml"].iter().all(|name| !files.path(name).exists());
        if config.extends.is_none() && !has_no_chart {
            return Ok(Self { files, config });
        }
        let parent = Self::built_in()?.config;
        if let Some(name) =
            config.extends.as_ref().filter(|name| parent.name.as_ref() != Some(name))
        {
            let origin = file.map(|file| file.origin).unwrap_or_default();
            Err(Problem::unknown("built-in chart", name, parent.name.as_deref()).at(&origin))?;
        }
        Ok(Self { files: files.over_built_in(), config: config.over(parent) })
    }

    pub fn bundle(&self, name: &str) -> Result<&Bundle, Problem> {
        let known = self.config.bundles.keys().map(String::as_str);
        self.config.bundles.get(name).ok_or_else(|| Problem::unknown("bundle", name, known))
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
    let levels = std::env::current_dir()
        .ok()?
        .ancestors()
        .position(|folder| folder.join(CONFIG_FILE).is_file())?;
    Some(std::iter::repeat_n("..", levels).collect())
}
