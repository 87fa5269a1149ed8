//! Whether a node's labels and taints let a pod on, whatever else runs there.

use super::inventory::Workload;
use crate::kube::topology::{CONTROL_PLANE, Cluster, ClusterNode, MASTER, is_platform, is_role};
use crate::kube::{NodeSelectorTerm, Placement, Taint, Toleration, meets, tolerates};

/// What the DaemonSet controller adds to each pod. It stays on a node that goes down, but no new
/// one is made for such a node.
const DAEMON_TOLERATIONS: [(&str, &str); 6] = [
    ("not-ready", "NoExecute"),
    ("unreachable", "NoExecute"),
    ("unschedulable", "NoSchedule"),
    ("disk-pressure", "NoSchedule"),
    ("memory-pressure", "NoSchedule"),
    ("pid-pressure", "NoSchedule"),
];
const NODE_NAME: &str = "the node's name";

/// Assumed nodes have only their usual labels, so some questions about them stay open.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Answer<'a> {
    No,
    /// It depends on this label.
    Maybe(&'a str),
    Yes,
}

pub struct Eligibility<'a> {
    placement: &'a Placement,
    cluster: Option<&'a Cluster>,
    tolerations: Vec<Toleration>,
}

impl<'a> Eligibility<'a> {
    pub fn of(workload: &'a Workload, cluster: Option<&'a Cluster>) -> Self {
        let mut eligibility = Self::new(&workload.placement, cluster);
        if workload.is_daemon_set() {
            eligibility.tolerations.extend(DAEMON_TOLERATIONS.map(|(condition, effect)| {
                Toleration {
                    key: Some(format!("node.kubernetes.io/{condition}")),
                    operator: Some("Exists".into()),
                    effect: Some(effect.into()),
                    ..Toleration::default()
                }
            }));
        }
        eligibility
    }

    pub fn new(placement: &'a Placement, cluster: Option<&'a Cluster>) -> Self {
        let mut tolerations = placement.tolerations.clone();
        // Distributions taint the control plane under either name, and assumed nodes stand for both.
        if cluster.is_some_and(|cluster| cluster.assumed) {
            for toleration in
                placement.tolerations.iter().filter(|it| it.key.as_deref() == Some(MASTER))
            {
                tolerations
                    .push(Toleration { key: Some(CONTROL_PLANE.into()), ..toleration.clone() });
            }
        }
        Self { placement, cluster, tolerations }
    }

    pub fn tolerates(&self, taint: &Taint) -> bool {
        // A pod that names its node goes around the scheduler, and only the kubelet can refuse it.
        let is_unasked = self.placement.node_name.is_some() && taint.effect != "NoExecute";
        is_unasked || tolerates(&self.tolerations, taint)
    }

    /// Whether a taint counts against a node's score.
    pub fn dislikes(&self, taint: &Taint) -> bool {
        taint.effect == "PreferNoSchedule" && !self.tolerations.iter().any(|it| it.matches(taint))
    }

    pub fn untolerated_taint<'n>(&self, node: &'n ClusterNode) -> Option<&'n str> {
        node.taints.iter().find(|taint| !self.tolerates(taint)).map(|taint| taint.key.as_str())
    }

    /// Whether the pod selects a node, and tolerates its taints.
    pub fn allows(&self, node: &ClusterNode) -> Answer<'a> {
        if self.untolerated_taint(node).is_some() { Answer::No } else { self.selects(node) }
    }

    /// Whether `nodeName`, the node selector and the node affinity all allow a node.
    pub fn selects(&self, node: &ClusterNode) -> Answer<'a> {
        let Placement { node_name, node_selector, node_terms, .. } = self.placement;
        let mut answer = self.any_term_matches(node_terms, node);
        if let Some(name) = node_name {
            answer = answer.min(self.name_meets("In", std::slice::from_ref(name), node));
        }
        for (key, value) in node_selector {
            answer = answer.min(self.label_meets(key, "In", std::slice::from_ref(value), node));
        }
        answer
    }

    /// Terms are alternatives, so one that matches settles it. No terms at all allow every node.
    pub fn any_term_matches(
        &self,
        terms: &'a [NodeSelectorTerm],
        node: &ClusterNode,
    ) -> Answer<'a> {
        terms.iter().map(|term| self.term_matches(term, node)).max().unwrap_or(Answer::Yes)
    }

    /// An empty term matches no node.
    pub fn term_matches(&self, term: &'a NodeSelectorTerm, node: &ClusterNode) -> Answer<'a> {
        let labels = term.match_expressions.iter().flatten().map(|it| {
            self.label_meets(&it.key, &it.operator, it.values.as_deref().unwrap_or_default(), node)
        });
        let fields = term.match_fields.iter().flatten().map(|it| {
            self.name_meets(&it.operator, it.values.as_deref().unwrap_or_default(), node)
        });
        labels.chain(fields).min().unwrap_or(Answer::No)
    }

    fn name_meets(&self, operator: &str, values: &[String], node: &ClusterNode) -> Answer<'a> {
        match self.cluster {
            None => Answer::Yes,
            Some(cluster) if cluster.assumed => Answer::Maybe(NODE_NAME),
            Some(_) => certain(meets(operator, Some(values), Some(&node.name))),
        }
    }

    fn label_meets(
        &self,
        key: &'a str,
        operator: &str,
        values: &[String],
        node: &ClusterNode,
    ) -> Answer<'a> {
        let Some(cluster) = self.cluster else { return Answer::Yes };
        let actual = node.labels.get(key).map(String::as_str);
        let is_met = meets(operator, Some(values), actual);
        if cluster.knows_values_of(key) {
            return certain(is_met);
        }
        let asks_for_a_value = !matches!(operator, "Exists" | "DoesNotExist");
        // We assume linux, amd64 and an empty value for each role. A pod that asks for something
        // else, such as arm64, is surely meant for a cluster that has it.
        let is_open = if is_platform(key) {
            asks_for_a_value && !is_met
        } else if is_role(key) {
            operator == "In" && actual.is_some() && !is_met
        } else {
            !cluster.knows_label(key) || asks_for_a_value
        };
        if is_open { Answer::Maybe(key) } else { certain(is_met) }
    }
}

/// How many nodes may take a workload's pods. One that is cordoned or down comes back, and counts.
pub fn usable_nodes(workload: &Workload, cluster: &Cluster) -> u32 {
    let eligibility = Eligibility::of(workload, Some(cluster));
    let is_passable = |taint: &Taint| {
        taint.key.starts_with("node.kubernetes.io/") || eligibility.tolerates(taint)
    };
    let is_usable = |node: &&ClusterNode| {
        eligibility.selects(node) != Answer::No && node.taints.iter().all(is_passable)
    };
    cluster.nodes.iter().filter(is_usable).count() as u32
}

fn certain(is_met: bool) -> Answer<'static> {
    if is_met { Answer::Yes } else { Answer::No }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_soft_taint_counts_against_a_node_unless_its_value_is_tolerated_too() {
        let taint = Taint {
            key: "pool".into(),
            value: Some("spot".into()),
            effect: "PreferNoSchedule".into(),
            time_added: None,
        };
        for (toleration, is_disliked) in [
            ("{key: pool, value: spot}", false),
            ("{key: pool, operator: Exists}", false),
            ("{key: pool, value: gpu}", true),
            ("{key: pool, value: spot, effect: NoSchedule}", true),
        ] {
            let pod = format!("tolerations: [{toleration}]");
            let placement =
                Placement::of(&crate::yaml::read_one(&pod, &Default::default()).unwrap());
            assert_eq!(
                Eligibility::new(&placement, None).dislikes(&taint),
                is_disliked,
                "{toleration}"
            );
        }
    }
}
