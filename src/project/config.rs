//! `topochart.yaml`.

use std::num::NonZeroUsize;
use std::path::{Component as PathPart, PathBuf};
use std::sync::Arc;

use indexmap::{IndexMap, IndexSet};
use serde::{Deserialize, Deserializer, de};

use super::Upstream;
use crate::kube::topology::{NamedCluster, Pools, Topology};
use crate::kube::{ComponentKeys, FullVersion};
use crate::render::is_visible;
use crate::review::{Expectation, Omission, Policy, RULES, Rule, Waiver, applies_in};
use crate::support::input::Text;
use crate::support::origin::Origin;
use crate::support::problem::{Problem, Problems};
use crate::support::wildcard;
use crate::yaml::{self, Node, Path, decode};

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Config {
    pub name: Option<String>,
    /// The built-in chart, which then supplies every file and setting that this one lacks.
    pub extends: Option<String>,
    /// The Helm chart, kustomization or manifests that give the objects, in place of Jinja templates.
    pub source: Option<Upstream>,
    /// The Deployments of that source that a topology scales up.
    pub scale: Option<IndexSet<String>>,
    /// What is left out of that source's output.
    pub omit: Vec<Omission>,
    pub follows: Option<Follows>,
    pub components: IndexMap<String, Component>,
    /// The overlays of each topology or described cluster, by its full name.
    pub topologies: IndexMap<String, Vec<String>>,
    pub bundles: IndexMap<String, Bundle>,
    /// What is rendered when no bundle is named.
    #[serde(skip)]
    pub base: Bundle,
    #[serde(rename = "clusters")]
    pools: IndexMap<String, Pools>,
    /// The five topologies, and then the project's own clusters.
    #[serde(skip)]
    pub clusters: Vec<NamedCluster>,
    pub allow_fields: Vec<String>,
    pub kube_version: Option<FullVersion>,
    /// As Helm's `--api-versions`.
    pub api_versions: Vec<String>,
    pub waivers: Vec<Waiver>,
    pub expect: Vec<Expectation>,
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
    #[serde(rename = "topology")]
    topology_name: Option<String>,
    /// The cluster that it is rendered or patched for.
    #[serde(skip)]
    pub topology: Option<NamedCluster>,
    #[serde(rename = "targets")]
    target_names: Vec<String>,
    /// The clusters that it is installed on. Its objects never change for them.
    #[serde(skip)]
    pub targets: Vec<NamedCluster>,
    /// `false` if it has no generated file.
    pub golden: Option<bool>,
    pub crds: Vec<PathBuf>,
    /// Where its file goes, if not into `manifests/`.
    pub path: Option<PathBuf>,
}

fn values_path<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Path, D::Error> {
    match String::deserialize(deserializer)?.as_str() {
        "." => Ok(Path::default()),
        path => crate::render::values::parse_path(path)
            .map_err(|_| de::Error::custom("must be a path such as `a.b`, or `.`")),
    }
}

impl Config {
    pub(super) fn read(file: Option<&Text>) -> Result<Self, Problems> {
        let mut root = match file {
            Some(file) => yaml::read_one(&file.content, &file.origin)?,
            None => Node::new(yaml::Map::default(), &Origin::NOWHERE),
        };
        // `standard:` with nothing under it is a bundle with no layers.
        let bundles = root.get_mut("bundles").into_iter().flat_map(Node::children_mut);
        for bundle in bundles.filter(|it| it.is_null()) {
            bundle.make_map();
        }
        let mut config: Self = decode(&root)?;
        let mut problems = Vec::new();
        for (name, bundle) in root.at("bundles").entries().filter(|(name, _)| !is_plain(name)) {
            let message = format!("`{name}` cannot name a bundle, which names a file");
            let help = "use letters, digits, `-`, `_` and `.`";
            problems.push(bundle.origin.problem(message).help(help));
        }
        problems.extend(path_problems(root.at("bundles")));
        problems.extend(root.at("waivers").items().iter().filter_map(waiver_problem));
        problems.extend(root.at("skip").items().iter().filter_map(unknown_rule));
        for (expectation, entry) in config.expect.iter_mut().zip(root.at("expect").items()) {
            expectation.origin = entry.origin.clone();
            if expectation.through.is_empty() {
                let help = "list some of rollout, drain, node-loss, zone-loss and upgrade";
                problems.push(entry.origin.problem("`through` is empty").help(help));
            }
        }
        config.written = root;
        problems.extend(config.name_clusters(None).err());
        Problems::check(problems).map(|()| config)
    }

    /// Gives each name its nodes, which `zones` spreads out, and each bundle its cluster.
    pub fn name_clusters(&mut self, zones: Option<NonZeroUsize>) -> Result<(), Problem> {
        let mut clusters = Vec::from(Topology::ALL.map(Topology::cluster));
        for (name, pools) in &self.pools {
            let origin = &self.written.at("clusters").get(name).unwrap_or(&self.written).origin;
            let is_taken = name.eq_ignore_ascii_case("all") || name.parse::<Topology>().is_ok();
            if is_taken || !is_plain(name) {
                let help = "use letters, digits, `-`, `_` and `.`, and no topology's name";
                return Err(origin.problem(format!("`{name}` cannot name a cluster")).help(help));
            }
            clusters.push(pools.cluster(name).map_err(|problem| problem.at(origin))?);
        }
        self.clusters =
            clusters.into_iter().map(|it| NamedCluster(Arc::new(it.spread_over(zones)))).collect();
        let mut bundles = self.bundles.clone();
        for (name, bundle) in &mut bundles {
            let written = self.written.at("bundles").get(name).unwrap_or(&self.written);
            let find = |key: &str, cluster: &String| {
                let origin = &written.nearest(key).origin;
                let wrong = |rule| origin.problem(format!("`bundles.{name}.{key}` {rule}"));
                self.cluster_named(cluster).map_err(wrong)
            };
            bundle.topology =
                bundle.topology_name.as_ref().map(|it| find("topology", it)).transpose()?;
            let targets = bundle.target_names.iter().map(|it| find("targets", it));
            bundle.targets = Vec::from_iter(targets.collect::<Result<IndexSet<_>, _>>()?);
        }
        // Where every bundle ships the source as it is, no flag patches that source either.
        let is_unpatched = |it: &Bundle| it.topology.is_none() && !it.targets.is_empty();
        if self.source.is_some() && bundles.values().all(is_unpatched) {
            let targets = bundles.values().flat_map(|bundle| bundle.targets.clone());
            self.base.targets = Vec::from_iter(IndexSet::<_>::from_iter(targets));
        }
        self.bundles = bundles;

        let mut topologies = IndexMap::new();
        for (name, overlays) in &self.topologies {
            let origin = &self.written.at("topologies").get(name).unwrap_or(&self.written).origin;
            let wrong = |rule| origin.problem(format!("`{name}` under `topologies` {rule}"));
            topologies
                .insert(self.cluster_named(name).map_err(wrong)?.to_string(), overlays.clone());
        }
        self.topologies = topologies;
        Ok(())
    }

    /// An entry for a bundle that is not there would never apply, and nothing would say so.
    pub fn refuse_unknown_bundles(&self) -> Result<(), Problems> {
        let entries = ["waivers", "expect"].iter().flat_map(|key| self.written.at(key).items());
        let mut problems = Vec::new();
        for pattern in entries.flat_map(|entry| entry.at("bundles").items()) {
            let known = || self.bundles.keys().map(String::as_str);
            if !known().any(|name| wildcard::matches(pattern.text(), name)) {
                problems
                    .push(Problem::unknown("bundle", pattern.text(), known()).at(&pattern.origin));
            }
        }
        Problems::check(problems)
    }

    pub fn describes(&self, cluster: &str) -> bool {
        self.pools.contains_key(cluster)
    }

    /// The error says what a name must be.
    pub fn cluster_named(&self, name: &str) -> Result<NamedCluster, String> {
        let topology = name.parse::<Topology>();
        let name = topology.as_ref().map_or(name.to_owned(), Topology::to_string);
        let found = self.clusters.iter().find(|cluster| cluster.name() == name).cloned();
        found.ok_or_else(|| {
            let own = self.pools.keys().map(|name| format!(", or {name}"));
            topology.err().into_iter().chain(own).collect()
        })
    }

    pub fn five_topologies(&self) -> &[NamedCluster] {
        self.clusters.get(..Topology::ALL.len()).unwrap_or_default()
    }

    pub(super) fn over(mut self, mut parent: Self) -> Self {
        if self.bundles.is_empty() {
            self.bundles = parent.bundles;
            self.expect.extend(parent.expect);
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

    /// The waivers and the expectations for a bundle, or for a source that is none.
    pub fn policy(&self, bundle: Option<&String>) -> Policy {
        let expectations = self.expect.iter().filter(|it| applies_in(&it.bundles, bundle));
        Policy {
            bundles: Vec::from_iter(bundle.cloned()),
            waivers: self.waivers.clone(),
            skip: self.skip.clone(),
            expectations: expectations.cloned().collect(),
        }
    }
}

fn is_plain(name: &str) -> bool {
    let is_allowed = |it: char| it.is_ascii_alphanumeric() || "-_.".contains(it);
    name.starts_with(|it: char| it.is_ascii_alphanumeric()) && name.chars().all(is_allowed)
}

/// A project's file must not be able to write outside the project, or one bundle over another.
fn path_problems(bundles: &Node) -> Vec<Problem> {
    let usual = bundles.entries().filter(|(_, bundle)| bundle.at("path").is_null());
    let usual_paths = usual.map(|(name, _)| PathBuf::from(format!("manifests/{name}.yaml")));
    let (mut problems, mut taken) = (Vec::new(), IndexSet::<_>::from_iter(usual_paths));
    for written in bundles.children().filter_map(|it| it.get("path")).filter(|it| !it.is_null()) {
        let parts = std::path::Path::new(written.text()).components();
        let path = PathBuf::from_iter(parts.filter(|it| *it != PathPart::CurDir));
        let is_yaml = path.extension().is_some_and(|it| it == "yaml" || it == "yml");
        if !is_visible(&path) || !is_yaml || path.ends_with(super::CONFIG_FILE) {
            let message = "`path` must name a YAML file inside the project's folder";
            problems.push(written.origin.problem(message).help(
                "write it from there, as in deploy/install.yaml, with no `..` and no hidden folder",
            ));
        } else if !taken.insert(path) {
            let problem = written.origin.problem("another bundle has this path");
            problems.push(problem.help("give each bundle a file of its own"));
        }
    }
    problems
}

fn unknown_rule(name: &Node) -> Option<Problem> {
    Rule::named(name.text()).err().map(|problem| problem.at(&name.origin))
}

fn waiver_problem(waiver: &Node) -> Option<Problem> {
    let (rule, reason) = (waiver.at("rule"), waiver.at("reason"));
    if !RULES.iter().any(|known| wildcard::matches(rule.text(), known.name)) {
        return unknown_rule(rule);
    }
    let problem = reason.origin.problem("a waiver needs a reason");
    reason.text().trim().is_empty().then(|| problem.help("say why this finding is acceptable"))
}
