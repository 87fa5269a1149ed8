//! Topology domains: the groups of nodes in which a constraint counts pods.

use foldhash::HashMap;
use indexmap::IndexSet;

use crate::kube::topology::ClusterNode;

/// What groups nodes into the domains that a constraint counts pods in.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum TopologyKey<'a> {
    EachNode,
    WholeCluster,
    Label(&'a str),
}

pub type TopologyKeys<'a> = IndexSet<TopologyKey<'a>>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Domain {
    /// The node lacks the label.
    Absent,
    /// No other node has this value, as with a hostname.
    Own,
    /// The shared domains of one key are numbered from 0.
    Shared(usize),
}

/// The domain of each node.
pub fn domains(key: TopologyKey, nodes: &[&ClusterNode]) -> Vec<Domain> {
    let label = match key {
        TopologyKey::EachNode => return vec![Domain::Own; nodes.len()],
        TopologyKey::WholeCluster => return vec![Domain::Shared(0); nodes.len()],
        TopologyKey::Label(label) => label,
    };
    let mut domains = vec![Domain::Absent; nodes.len()];
    let (mut first_with_value, mut shared) = (HashMap::default(), 0);
    for (index, node) in nodes.iter().enumerate() {
        let Some(value) = node.labels.get(label) else { continue };
        let first = *first_with_value.entry(value).or_insert(index);
        domains[first] = match domains[first] {
            Domain::Absent => Domain::Own,
            Domain::Own => {
                shared += 1;
                Domain::Shared(shared - 1)
            }
            known => known,
        };
        domains[index] = domains[first];
    }
    domains
}

/// How many pods each domain of one key holds.
#[derive(Default)]
pub struct PodsByDomain {
    /// By node, for the nodes that are a domain by themselves.
    own: Vec<u32>,
    shared: Vec<u32>,
}

impl PodsByDomain {
    /// Adds pods on each of `copies` nodes that are alike.
    pub fn add(&mut self, domain: Domain, node: usize, pods: u32, copies: u32) {
        let (counts, index, pods) = match domain {
            Domain::Absent => return,
            Domain::Own => (&mut self.own, node, pods),
            Domain::Shared(number) => (&mut self.shared, number, pods * copies),
        };
        counts.resize(counts.len().max(index + 1), 0);
        counts[index] += pods;
    }

    /// `None` if the node is in no domain.
    pub fn get(&self, domain: Domain, node: usize) -> Option<u32> {
        let pods = match domain {
            Domain::Absent => return None,
            Domain::Own => self.own.get(node),
            Domain::Shared(number) => self.shared.get(number),
        };
        Some(pods.copied().unwrap_or(0))
    }

    pub fn is_empty(&self) -> bool {
        self.own.is_empty() && self.shared.is_empty()
    }
}

impl Domain {
    /// The number of domains among some nodes, each of which stands for a number of like ones.
    pub fn count(nodes: impl Iterator<Item = (Self, u32)>) -> u32 {
        let (mut domains, mut is_seen) = (0, Vec::new());
        for (domain, copies) in nodes {
            match domain {
                Self::Absent => {}
                Self::Own => domains += copies,
                Self::Shared(number) if is_seen.get(number) == Some(&true) => {}
                Self::Shared(number) => {
                    is_seen.resize(is_seen.len().max(number + 1), false);
                    is_seen[number] = true;
                    domains += 1;
                }
            }
        }
        domains
    }
}
