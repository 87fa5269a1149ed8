//! The overrides, from a file and from flags.

use indexmap::{IndexMap, IndexSet};
use serde::Deserialize;

use crate::availability::{Override, Settings};
use crate::input::Text;
use crate::problem::Problem;
use crate::topology::Topology;
use crate::values::merge;
use crate::yaml::{self, Map, Node, decode};

#[derive(Default)]
pub struct Overrides {
    file: Node,
    pub topology: Option<Topology>,
    /// Let a topology scale up every Deployment.
    pub all: bool,
    /// Patch these Deployments and no others.
    pub only: Vec<String>,
    /// Weakest first.
    pub flags: Vec<Override>,
}

/// The settings are decoded here only to be checked. They are merged as trees, to keep their origins.
#[derive(Default, Deserialize)]
#[serde(default)]
struct File {
    topology: Option<Topology>,
    all: bool,
    defaults: Settings,
    components: IndexMap<String, Settings>,
}

impl Overrides {
    pub fn read(text: &Text) -> anyhow::Result<Self> {
        let file = yaml::read_one(&text.content, &text.origin)?;
        let File { topology, all, .. } = decode(&file)?;
        Ok(Self { file, topology, all, ..Self::default() })
    }

    pub fn is_empty(&self) -> bool {
        self.flags.is_empty()
            && self.file.at("defaults").is_empty()
            && self.named().next().is_none()
    }

    /// The Deployments that are named anywhere, with where.
    fn named(&self) -> impl Iterator<Item = (&String, Option<&Node>)> {
        let in_file = self.file.at("components").entries().map(|(name, node)| (name, Some(node)));
        let in_flags =
            self.flags.iter().filter_map(|flag| Some((flag.component.as_ref()?, Some(&flag.node))));
        in_file.chain(in_flags).chain(self.only.iter().map(|name| (name, None)))
    }

    pub(super) fn check_names(
        &self,
        deployments: &IndexSet<&str>,
        has_subscription: bool,
    ) -> Result<(), Problem> {
        if deployments.is_empty() && (has_subscription || !self.is_empty()) {
            let problem = Problem::new("the overrides match nothing: the input has no Deployment");
            return Err(
                problem.help("pass the file with the Deployment or the ClusterServiceVersion")
            );
        }
        let Some((name, node)) =
            self.named().find(|(name, _)| !deployments.contains(name.as_str()))
        else {
            return Ok(());
        };
        Err(Problem::unknown("Deployment", name, deployments.iter().copied())
            .at(&node.map(|it| it.origin.clone()).unwrap_or_default()))
    }

    pub(super) fn covers(&self, name: &str) -> bool {
        self.only.is_empty() || self.named().any(|(named, _)| named == name)
    }

    pub(super) fn chooses(&self, name: &str) -> bool {
        self.all || self.named().any(|(named, _)| named == name)
    }

    pub(super) fn settings_for(&self, name: &str) -> Result<Settings, Problem> {
        let mut settings = Node::new(Map::default(), &self.file.origin);
        for layer in
            [self.file.get("defaults"), self.file.at("components").get(name)].into_iter().flatten()
        {
            if !layer.is_null() {
                merge(&mut settings, layer.clone());
            }
        }
        for flag in
            self.flags.iter().filter(|flag| flag.component.as_ref().is_none_or(|only| only == name))
        {
            *settings.make(flag.key) = flag.node.clone();
        }
        Settings::read(&settings)
    }
}
