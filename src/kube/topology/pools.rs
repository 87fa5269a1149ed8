//! The entries under `clusters` in `topochart.yaml`, which describe a cluster by its node pools.

use std::num::NonZeroUsize;

use serde::{Deserialize, Deserializer, de};

use super::shape::{MAX_NODES, assumed_node};
use super::{ARBITER, CONTROL_PLANE, Cluster, ClusterNode, MASTER, WORKER, ZONE};
use crate::kube::{Labels, Resources, Taint};
use crate::support::origin::Origin;
use crate::support::problem::Problem;
use crate::yaml::Node;

/// What a kubelet allows unless it is told otherwise.
const PODS_ON_A_NODE: u32 = 110;
const EFFECTS: [&str; 3] = ["NoSchedule", "PreferNoSchedule", "NoExecute"];

#[derive(Clone, Debug, Deserialize)]
pub struct Pools {
    pools: Vec<Pool>,
}

#[derive(Clone, Debug, Deserialize)]
struct Pool {
    name: String,
    nodes: usize,
    zones: Option<NonZeroUsize>,
    #[serde(default, deserialize_with = "quantity")]
    cpu: Option<serde_json::Value>,
    #[serde(default, deserialize_with = "quantity")]
    memory: Option<serde_json::Value>,
    #[serde(default)]
    labels: Labels,
    #[serde(default)]
    taints: Vec<Taint>,
}

fn quantity<'de, D: Deserializer<'de>>(input: D) -> Result<Option<serde_json::Value>, D::Error> {
    let value = serde_json::Value::deserialize(input)?;
    let resources = resources_of(serde_json::json!({"cpu": value}));
    if resources.iter().all(|(_, amount)| amount == 0) {
        return Err(de::Error::custom("must be a quantity above 0, such as 8, 1500m or 32Gi"));
    }
    Ok(Some(value))
}

fn resources_of(amounts: serde_json::Value) -> Resources {
    Resources::of(&Node::from_json(amounts, &Origin::NOWHERE))
}

impl Pools {
    pub fn cluster(&self, name: &str) -> Result<Cluster, Problem> {
        let total = self.pools.iter().map(|pool| pool.nodes).fold(0, usize::saturating_add);
        if !(1..=MAX_NODES).contains(&total) {
            let message = format!("the cluster {name} must have from 1 to {MAX_NODES} nodes");
            return Err(Problem::new(message).help("check `nodes` in its pools"));
        }
        for (index, pool) in self.pools.iter().enumerate() {
            if self.pools[..index].iter().any(|other| other.name == pool.name) {
                let message = format!("the cluster {name} has two pools named {}", pool.name);
                return Err(Problem::new(message).help("give each pool a name of its own"));
            }
            if let Some(taint) = pool.taints.iter().find(|it| !EFFECTS.contains(&&*it.effect)) {
                return Err(Problem::unknown("taint effect", &taint.effect, EFFECTS));
            }
        }
        let nodes = self.pools.iter().flat_map(Pool::nodes).collect();
        let stated = self.pools.iter().flat_map(|pool| pool.labels.keys().cloned()).collect();
        let cluster = Cluster::of_nodes(nodes);
        Ok(Cluster { name: name.into(), assumed: true, stated_labels: Some(stated), ..cluster })
    }
}

impl Pool {
    fn nodes(&self) -> Vec<ClusterNode> {
        let has = |role| self.labels.contains_key(role);
        let roles: &[&str] = if has(CONTROL_PLANE) || has(MASTER) {
            &[CONTROL_PLANE, MASTER]
        } else if has(ARBITER) {
            &[]
        } else {
            &[WORKER]
        };
        let mut allocatable = Resources::default();
        if self.cpu.is_some() || self.memory.is_some() {
            let amounts =
                serde_json::json!({"cpu": self.cpu, "memory": self.memory, "pods": PODS_ON_A_NODE});
            allocatable = resources_of(amounts);
        }
        let node = |index| {
            let mut node = assumed_node(format!("{}-{index}", self.name), roles);
            node.labels.extend(self.zones.map(|zones| zone_label(index, zones)));
            node.labels.extend(self.labels.clone());
            ClusterNode { taints: self.taints.clone(), allocatable: allocatable.clone(), ..node }
        };
        (0..self.nodes).map(node).collect()
    }
}

impl Cluster {
    /// Deals the nodes out to so many zones. Those of one role stand together, so each role is even.
    pub fn spread_over(mut self, zones: Option<NonZeroUsize>) -> Self {
        for (index, node) in self.nodes.iter_mut().enumerate() {
            node.labels.extend(zones.map(|zones| zone_label(index, zones)));
        }
        self
    }
}

fn zone_label(node: usize, zones: NonZeroUsize) -> (String, String) {
    (ZONE.into(), format!("zone-{}", node % zones))
}
