//! `topochart.yaml`.

use std::path::PathBuf;

use indexmap::{IndexMap, IndexSet};
use serde::{Deserialize, Deserializer, de};

use super::{Omission, Upstream};
use crate::analysis::{Policy, RULES, Rule, Waiver};
use crate::input::Text;
use crate::manifest::KubeVersion;
use crate::problem::{Problem, Problems};
use crate::set::ComponentKeys;
use crate::topology::Topology;
use crate::wildcard;
use crate::yaml::{self, Node, Path, decode};

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Config {
    pub name: Option<String>,
    /// The built-in chart, which then supplies every file and setting that this one lacks.
    pub extends: Option<String>,
    /// The Helm chart or kustomization that gives the objects, in place of Jinja templates.
    pub source: Option<Upstream>,
    /// The Deployments of that source that a topology scales up.
    pub scale: Option<IndexSet<String>>,
    /// What is left out of that source's output.
    pub omit: Vec<Omission>,
    pub follows: Option<Follows>,
    pub components: IndexMap<String, Component>,
    /// The overlays of each topology.
    pub topologies: IndexMap<Topology, Vec<String>>,
    pub bundles: IndexMap<String, Bundle>,
    pub allow_fields: Vec<String>,
    pub kube_version: Option<KubeVersion>,
    pub waivers: Vec<Waiver>,
    /// The lint rules to leave out.
    pub skip: Vec<String>,
    /// The file as it was read, so that a message can name an entry's line.
    #[serde(skip)]
    pub written: Node,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Follows {
    ControlPlaneTopology,
    InfrastructureTopology,
}

#[derive(Clone, Debug, Deserialize)]
pub struct Component {
    /// Where its availability settings are in the values.
    #[serde(deserialize_with = "values_path")]
    pub values: Path,
    /// The name of its Deployment, if that is not the component's.
    pub workload: Option<String>,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
pub struct Bundle {
    /// In place of the project's.
    pub source: Option<Upstream>,
    pub overlays: Vec<String>,
    /// Files laid over the overlays. These and `crds` are relative to `topochart.yaml`.
    pub values: Vec<PathBuf>,
    pub topology: Option<Topology>,
    pub crds: Vec<PathBuf>,
}

fn values_path<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Path, D::Error> {
    match String::deserialize(deserializer)?.as_str() {
        "." => Ok(Path::default()),
        path => crate::values::parse_path(path)
            .map_err(|_| de::Error::custom("must be a path such as `a.b`, or `.`")),
    }
}

impl Config {
    pub(super) fn read(file: Option<&Text>) -> anyhow::Result<Self> {
        let Some(file) = file else { return Ok(Self::default()) };
        let mut root = yaml::read_one(&file.content, &file.origin)?;
        // `standard:` with nothing under it is a bundle with no layers.
        for bundle in root
            .get_mut("bundles")
            .into_iter()
            .flat_map(Node::children_mut)
            .filter(|it| it.is_null())
        {
            bundle.make_map();
        }
        let config: Self = decode(&root)?;
        let mut problems = Vec::new();
        for (name, bundle) in root.at("bundles").entries() {
            let plain = |c: char| c.is_ascii_alphanumeric() || "-_.".contains(c);
            if !name.starts_with(|c: char| c.is_ascii_alphanumeric()) || !name.chars().all(plain) {
                let problem = bundle
                    .origin
                    .problem(format!("`{name}` cannot name a bundle, which names a file"));
                problems.push(problem.help("use letters, digits, `-`, `_` and `.`"));
            }
        }
        problems.extend(root.at("waivers").items().iter().filter_map(waiver_problem));
        problems.extend(root.at("skip").items().iter().filter_map(unknown_rule));
        Problems::check(problems).map(|()| Self { written: root, ..config })
    }

    pub(super) fn over(mut self, mut parent: Self) -> Self {
        if self.bundles.is_empty() {
            self.bundles = parent.bundles;
        }
        parent.components.extend(self.components);
        parent.topologies.extend(self.topologies);
        Self {
            follows: self.follows.or(parent.follows),
            components: parent.components,
            topologies: parent.topologies,
            ..self
        }
    }

    pub fn component_keys(&self) -> Vec<ComponentKeys> {
        let keys = |(name, component): (&String, &Component)| ComponentKeys {
            name: name.clone(),
            workload: component.workload.clone().unwrap_or_else(|| name.clone()),
            values: component.values.clone(),
        };
        self.components.iter().map(keys).collect()
    }

    pub fn policy(&self) -> Policy {
        Policy { waivers: self.waivers.clone(), skip: self.skip.clone() }
    }
}

fn unknown_rule(name: &Node) -> Option<Problem> {
    Rule::named(name.text()).err().map(|problem| problem.at(&name.origin))
}

fn waiver_problem(waiver: &Node) -> Option<Problem> {
    let (rule, reason) = (waiver.at("rule"), waiver.at("reason"));
    if !RULES.iter().any(|known| wildcard::matches(rule.text(), known.name)) {
        unknown_rule(rule)
    } else {
        let problem = reason
            .origin
            .problem("a waiver needs a reason")
            .help("say why this finding is acceptable");
        reason.text().trim().is_empty().then_some(problem)
    }
}
