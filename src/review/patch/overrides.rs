//! The overrides, from a file and from flags.

use indexmap::{IndexMap, IndexSet};
use serde::Deserialize;

use crate::kube::availability::{Choice, Override, Settings};
use crate::render::values::merge;
use crate::support::input::Text;
use crate::support::origin::Origin;
use crate::support::problem::{Problem, Problems};
use crate::yaml::{self, Map, Node, decode};

#[derive(Default)]
pub struct Overrides {
    file: Node,
    topology: Option<String>,
    choice: Choice,
    /// Weakest first.
    flags: Vec<Override>,
    /// The Deployments that the file, a flag or `--component` names, with where.
    named: IndexMap<String, Origin>,
}

/// Whether a topology may scale a Deployment up.
#[derive(Clone, Copy, PartialEq)]
pub enum Standing {
    Chosen,
    NotChosen,
    /// It is missing from a project's list, so someone has decided against it.
    Declined,
}

/// The settings are decoded here only to be checked. They are merged as trees, to keep their origins.
#[derive(Default, Deserialize)]
#[serde(default)]
struct OverridesFile {
    topology: Option<String>,
    all: bool,
    defaults: Settings,
    components: IndexMap<String, Settings>,
}

impl Overrides {
    pub fn read(text: &Text) -> Result<Self, Problems> {
        let file = yaml::read_one(&text.content, &text.origin)?;
        let OverridesFile { topology, all, .. } = decode(&file)?;
        let components = file.at("components").entries();
        let named = components.map(|(name, node)| (name.clone(), node.origin.clone())).collect();
        let choice = if all { Choice::All } else { Choice::Unmade };
        Ok(Self { file, topology, choice, flags: Vec::new(), named })
    }

    /// What the file names as its `topology`, and where.
    pub fn topology(&self) -> Option<(&str, &Origin)> {
        Some((self.topology.as_deref()?, &self.file.at("topology").origin))
    }

    /// Lays the command line over the file.
    pub fn with_flags(mut self, flags: Vec<Override>, choice: Choice) -> Self {
        for flag in &flags {
            self.named.extend(flag.component.clone().map(|name| (name, flag.node.origin.clone())));
        }
        if let Choice::Only(names) = &choice {
            self.named.extend(names.iter().map(|name| (name.clone(), Origin::NOWHERE)));
        }
        if choice != Choice::Unmade {
            self.choice = choice;
        }
        Self { flags, ..self }
    }

    pub fn is_empty(&self) -> bool {
        self.flags.is_empty() && self.file.at("defaults").is_empty() && self.named.is_empty()
    }

    /// Whether `--component` has said that all else is to be left alone.
    pub(super) fn is_limited(&self) -> bool {
        matches!(self.choice, Choice::Only(_))
    }

    pub(super) fn has_choice(&self) -> bool {
        self.choice != Choice::Unmade || !self.named.is_empty()
    }

    /// Refuses overrides that match nothing. A project's list holds for all of its bundles, some of
    /// which may lack a Deployment, so a name there only draws a warning.
    pub(super) fn check_names(
        &self,
        deployments: &IndexSet<&str>,
        has_subscription: bool,
    ) -> Result<Vec<Problem>, Problem> {
        if deployments.is_empty() && (has_subscription || !self.is_empty()) {
            let problem = Problem::new("the overrides match nothing: the input has no Deployment");
            return Err(
                problem.help("pass the file with the Deployment or the ClusterServiceVersion")
            );
        }
        let is_unknown = |name: &&String| !deployments.contains(name.as_str());
        let unknown =
            |name: &String| Problem::unknown("Deployment", name, deployments.iter().copied());
        if let Some((name, origin)) = self.named.iter().find(|(name, _)| is_unknown(name)) {
            return Err(unknown(name).at(origin));
        }
        let Choice::Listed(names) = &self.choice else { return Ok(Vec::new()) };
        let list = Origin::elsewhere("`scale`");
        Ok(names.iter().filter(is_unknown).map(|name| unknown(name).at(&list)).collect())
    }

    pub(super) fn mentions(&self, name: &str) -> bool {
        self.named.contains_key(name)
            || matches!(&self.choice, Choice::Listed(names) if names.contains(name))
    }

    pub(super) fn covers(&self, name: &str) -> bool {
        !matches!(self.choice, Choice::Only(_)) || self.named.contains_key(name)
    }

    pub(super) fn standing_of(&self, name: &str, is_only_deployment: bool) -> Standing {
        match &self.choice {
            _ if self.named.contains_key(name) => Standing::Chosen,
            Choice::All => Standing::Chosen,
            Choice::Listed(names) if names.contains(name) => Standing::Chosen,
            Choice::Listed(_) => Standing::Declined,
            _ if is_only_deployment => Standing::Chosen,
            _ => Standing::NotChosen,
        }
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
