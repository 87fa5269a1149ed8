//! One component's replicas, PDB, strategy and anti-affinity: the settings, their defaults and
//! the fields that they become. Charts and `patch` share these.

use indexmap::IndexSet;
use serde::{Deserialize, Deserializer, Serialize, de};
use serde_json::json;

use super::topology::HOSTNAME;
use super::{Amount, KubeVersion, Placement};
use crate::support::origin::Origin;
use crate::support::problem::Problem;
use crate::yaml::{FaultKind, Node, typed};

pub const REPLICAS: &str = "deployment.replicas";
pub const STRATEGY: &str = "deployment.strategy.type";
pub const MAX_SURGE: &str = "deployment.strategy.maxSurge";
pub const MAX_UNAVAILABLE: &str = "deployment.strategy.maxUnavailable";
pub const ANTI_AFFINITY: &str = "deployment.antiAffinity";
pub const PDB: &str = "podDisruptionBudget.enabled";
pub const PDB_MIN: &str = "podDisruptionBudget.minAvailable";
pub const PDB_MAX: &str = "podDisruptionBudget.maxUnavailable";

/// What one availability flag sets. A null clears the key.
#[derive(Clone, Debug)]
pub struct Override {
    /// `None` is every component.
    pub component: Option<String>,
    pub key: &'static str,
    pub node: Node,
}

/// Which Deployments a topology may scale up, where there are several.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Choice {
    #[default]
    Unmade,
    All,
    /// From `--component`, which also keeps every change away from the others.
    Only(Vec<String>),
    /// From `scale` in `topochart.yaml`.
    Listed(IndexSet<String>),
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Settings {
    pub deployment: DeploymentSettings,
    pub pod_disruption_budget: PdbSettings,
    /// Whether the cluster would drop `matchLabelKeys` from an anti-affinity term.
    #[serde(skip)]
    pub lacks_label_keys: bool,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct DeploymentSettings {
    pub replicas: Option<u32>,
    pub strategy: StrategySettings,
    pub anti_affinity: Option<AntiAffinity>,
    pub anti_affinity_topology_key: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct StrategySettings {
    #[serde(rename = "type")]
    pub kind: Option<Strategy>,
    pub max_surge: Option<Amount>,
    pub max_unavailable: Option<Amount>,
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct PdbSettings {
    pub enabled: Option<PdbMode>,
    pub min_available: Option<Amount>,
    pub max_unavailable: Option<Amount>,
    pub unhealthy_pod_eviction_policy: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
pub enum Strategy {
    RollingUpdate,
    Recreate,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum AntiAffinity {
    None,
    Preferred,
    Required,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PdbMode {
    Auto,
    On,
    Off,
}

impl<'de> Deserialize<'de> for PdbMode {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match serde_json::Value::deserialize(deserializer)? {
            serde_json::Value::Bool(on) => Ok(if on { Self::On } else { Self::Off }),
            word if word == "auto" => Ok(Self::Auto),
            _ => Err(de::Error::custom("must be auto, true or false")),
        }
    }
}

fn computed(json: serde_json::Value) -> Node {
    Node::from_json(json, &Origin::NOWHERE)
}

impl Settings {
    /// Reads the settings among a component's other values, and refuses those that conflict.
    pub fn read(values: &Node) -> Result<Self, Problem> {
        let read = typed::<Self>(values);
        if let Some(fault) = read.faults.iter().find(|fault| fault.kind != FaultKind::UnknownField)
        {
            return Err(fault.problem());
        }
        let settings = read.value.unwrap_or_default();
        let (strategy, pdb) = (&settings.deployment.strategy, &settings.pod_disruption_budget);
        let conflict = |first: &str, second: &str, what: &str, help: &str| {
            let message = format!("{what}; `{first}` is from {}", values.at(first).origin);
            Err(values.at(second).origin.problem(message).help(help))
        };
        if pdb.min_available.is_some() && pdb.max_unavailable.is_some() {
            let what = "a PDB cannot have both minAvailable and maxUnavailable";
            return conflict(PDB_MIN, PDB_MAX, what, "keep one, and set the other to null");
        }
        let amounts = [strategy.max_surge, strategy.max_unavailable];
        if strategy.kind == Some(Strategy::Recreate) {
            // A weaker layer's amounts just fall away, but flags that contradict each other are a slip.
            if let Some(key) =
                [MAX_SURGE, MAX_UNAVAILABLE].iter().find(|key| values.at(key).origin.is_flag())
            {
                let what = "the Recreate strategy has no maxSurge and no maxUnavailable";
                return conflict(STRATEGY, key, what, "drop the amount, or use RollingUpdate");
            }
        } else if amounts.iter().all(|amount| amount.is_some_and(Amount::is_zero)) {
            let what = "maxSurge and maxUnavailable are both 0, so a rollout could never start";
            return conflict(MAX_SURGE, MAX_UNAVAILABLE, what, "raise one of the two");
        }
        match [PDB_MIN, PDB_MAX, MAX_UNAVAILABLE]
            .iter()
            .find(|key| Amount::of(values.at(key)).is_some_and(Amount::is_over_all))
        {
            Some(key) => {
                Err(values.at(key).origin.problem(format!("`{key}` must not be over 100%")))
            }
            None => Ok(settings),
        }
    }

    /// Makes the anti-affinity safe on a cluster of this version, and returns a warning if that
    /// costs something.
    ///
    /// Without `matchLabelKeys`, an old pod repels its own replacement. Several replicas still roll
    /// out, since they do not surge. A single replica does surge, and on one node it would wait for
    /// ever; it has no sibling to keep away from, so a preference loses nothing.
    pub fn adapt_to(&mut self, kube_version: Option<KubeVersion>) -> Option<String> {
        let needed = KubeVersion::AFFINITY_LABEL_KEYS;
        let version = kube_version.filter(|version| *version < needed)?;
        self.lacks_label_keys = true;
        if self.deployment.anti_affinity != Some(AntiAffinity::Required) {
            return None;
        }
        let outcome = if self.replicas() >= 2 {
            "the term is written without it, and a rollout may have to wait for a node that is down; `--anti-affinity preferred` never waits"
        } else {
            self.deployment.anti_affinity = Some(AntiAffinity::Preferred);
            "a single replica gets the preferred kind, which cannot block its rollout"
        };
        Some(format!(
            "required anti-affinity relies on `matchLabelKeys`, which is off before Kubernetes {needed}, so for {version} {outcome}"
        ))
    }

    pub fn replicas(&self) -> u32 {
        self.deployment.replicas.unwrap_or(1)
    }

    /// Under required anti-affinity, replicas may already fill every node, with none left to surge to.
    pub fn lacks_room_to_surge(&self) -> bool {
        self.deployment.anti_affinity == Some(AntiAffinity::Required) && self.replicas() >= 2
    }

    /// A Deployment's `spec.strategy`.
    pub fn strategy(&self) -> Node {
        let StrategySettings { kind, max_surge, max_unavailable } = self.deployment.strategy;
        if kind == Some(Strategy::Recreate) {
            return computed(json!({"type": "Recreate"}));
        }
        let tight = self.lacks_room_to_surge();
        let surge = max_surge.unwrap_or(Amount::Count(
            (!tight || max_unavailable.is_some_and(Amount::is_zero)).into(),
        ));
        let unavailable =
            max_unavailable.unwrap_or(Amount::Count((tight || surge.is_zero()).into()));
        computed(
            json!({"type": "RollingUpdate", "rollingUpdate": {"maxSurge": surge, "maxUnavailable": unavailable}}),
        )
    }

    pub fn wants_pdb(&self) -> bool {
        match self.pod_disruption_budget.enabled {
            None | Some(PdbMode::Auto) => self.replicas() >= 2,
            Some(mode) => mode == PdbMode::On,
        }
    }

    /// A PodDisruptionBudget's `spec`, for the pods that `selector` selects.
    pub fn pdb(&self, selector: &Node) -> Node {
        let pdb = &self.pod_disruption_budget;
        let (field, amount) = match pdb.max_unavailable {
            Some(most) => ("maxUnavailable", most),
            None => ("minAvailable", pdb.min_available.unwrap_or(Amount::Count(1))),
        };
        let policy = pdb.unhealthy_pod_eviction_policy.as_deref().unwrap_or("AlwaysAllow");
        computed(json!({field: amount, "selector": selector, "unhealthyPodEvictionPolicy": policy}))
    }

    /// Adds the term that keeps the pods of `selector` apart to a pod's `affinity`.
    pub fn add_anti_affinity(&self, affinity: &mut Node, selector: &Node) {
        let key = self.deployment.anti_affinity_topology_key.as_deref().unwrap_or(HOSTNAME);
        let plain = json!({"labelSelector": selector, "topologyKey": key});
        // A term that also counts old pods sends all the new ones to the same other node. As a
        // requirement, it would also stop a rollout while a node is down.
        let mut term = plain.clone();
        if !self.lacks_label_keys {
            term["matchLabelKeys"] = json!(["pod-template-hash"]);
        }
        let preferred = |term| computed(json!({"weight": 100, "podAffinityTerm": term}));
        let (list, entry, equivalent) = match self.deployment.anti_affinity {
            None | Some(AntiAffinity::None) => return,
            Some(AntiAffinity::Preferred) => {
                (Placement::PREFERRED, preferred(term), preferred(plain))
            }
            Some(AntiAffinity::Required) => (Placement::REQUIRED, computed(term), computed(plain)),
        };
        let terms = affinity.make("podAntiAffinity").make(list).make_list();
        if !terms.contains(&entry) && !terms.contains(&equivalent) {
            terms.push(entry);
        }
    }
}
