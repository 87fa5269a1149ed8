//! The scheduling constraints of one template, as far as they can be checked on this cluster.

use std::collections::HashSet;

use indexmap::IndexMap;

use super::{Template, templates_where, users_of};
use crate::kube::topology::HOSTNAME;
use crate::kube::{HostPort, PodAffinityTerm};
use crate::model::Gap;
use crate::model::inventory::{AccessMode, Owner, Selection, Workload};
use crate::model::scheduler::{
    Counted, Neighbours, Rule, RuleKind, TopologyKey, TopologyKeys, constraints_of,
};

/// The simulated pods and the fixed ones, as a pod of the template `own` sees them.
struct ScenarioPods<'b, 'a> {
    own: usize,
    templates: &'b [Template<'a>],
    simulated: &'b HashSet<Owner>,
}

/// Leaving a constraint out only lets more nodes pass. So a failure without it still stands, while a
/// pass gets a gap.
pub fn of<'a>(
    index: usize,
    templates: &[Template<'a>],
    simulated: &HashSet<Owner>,
    keys: &mut TopologyKeys<'a>,
    gaps: &mut Vec<Gap>,
) -> Vec<Rule<'a>> {
    let own = &templates[index];
    let (spec, cluster) = (own.spec(), own.version.release.surroundings.cluster);
    if has_own_scheduler(spec) {
        gaps.extend(spec.doubts.iter().cloned().map(Gap::NotModelled));
        return Vec::new();
    }
    let pods = ScenarioPods { own: index, templates, simulated };
    let mut rules = constraints_of(&spec.placement, &pods, keys);

    // A pod that names its node goes around the scheduler. The kubelet still checks its ports.
    if spec.placement.node_name.is_some() {
        rules.retain(|rule| rule.kind == RuleKind::HostPort);
    }
    if cluster.is_none() {
        // With nodes enough, keeping pods apart fails only if they all need one node: for its
        // volume, or because they are a DaemonSet's.
        let needs_one_node = spec.is_daemon_set() || spec.claims.iter().any(|it| it.is_exclusive());
        rules.retain(|rule| needs_one_node && rule.is_exclusive());
        if spec.is_daemon_set() {
            // Two DaemonSets may select different nodes.
            rules.iter_mut().for_each(|rule| rule.fixed_pods.clear());
        }
    }
    if rules.iter().any(|it| it.kind == RuleKind::Affinity) && pods.lacks_an_affinity_target() {
        gaps.push(Gap::AffinityTargetMissing);
        rules.retain(|rule| rule.kind != RuleKind::Affinity);
    }
    rules.retain(|rule| match (keys[rule.key], cluster) {
        (TopologyKey::Label(label), Some(cluster)) if !cluster.knows_label(label) => {
            gaps.push(Gap::NodeLabel(label.to_owned()));
            false
        }
        (TopologyKey::Label(label), None) => label == HOSTNAME,
        _ => true,
    });

    for claim in spec.claims.iter().filter(|it| it.mode == AccessMode::ReadWriteOncePod) {
        let (key, _) = keys.insert_full(TopologyKey::WholeCluster);
        let rule = Rule::new(RuleKind::Claim, claim.name.into(), key, pods.mounting(claim.name));
        rules.insert(rules.partition_point(Rule::is_exclusive), rule);
    }
    rules.retain(|it| !it.is_exclusive() || !it.targets.is_empty() || !it.fixed_pods.is_empty());
    rules
}

pub fn has_own_scheduler(workload: &Workload) -> bool {
    let pod = workload.pod();
    !["", "default-scheduler"].contains(&pod.at("schedulerName").text())
        || !pod.at("schedulingGates").is_empty()
}

impl<'a> ScenarioPods<'_, 'a> {
    fn own(&self) -> &Template<'a> {
        &self.templates[self.own]
    }

    /// Whether a selection of the template `owner` picks the pods of the template `target`.
    fn picks(&self, selection: &Selection, owner: usize, target: usize) -> bool {
        let labels = |template: usize| self.templates[template].spec().pod_labels();
        if owner == target {
            selection.picks_own_revision(labels(owner))
        } else {
            selection.picks(labels(owner), labels(target))
        }
    }

    /// Only a release that was read from the cluster shows all the pods that there are.
    fn lacks_an_affinity_target(&self) -> bool {
        let selections =
            Vec::from_iter(self.own().spec().placement.affinity.iter().map(Selection::from));
        let picks_no_template = |selection: &Selection| {
            !(0..self.templates.len()).any(|it| self.picks(selection, self.own, it))
        };
        !self.own().version.is_live()
            && selections.iter().any(picks_no_template)
            && self.picked_by(&selections).fixed_pods.is_empty()
    }

    fn mounting(&self, claim: &'a str) -> Counted {
        let release = self.own().version.release;
        let running = release.surroundings.pods.mounting(self.own().spec().namespace, claim);
        Counted {
            targets: users_of(claim, self.own(), self.templates),
            fixed_pods: running
                .iter()
                .filter_map(|it| release.node_of_fixed(it, self.simulated))
                .collect(),
        }
    }
}

impl<'a> Neighbours<'a> for ScenarioPods<'_, 'a> {
    fn picked_by(&self, selections: &[Selection]) -> Counted {
        let Some(first) = selections.first() else { return Counted::default() };
        let (spec, release) = (self.own().spec(), self.own().version.release);
        let mut fixed = release.fixed_pods_for(first, spec.namespace, self.simulated);
        fixed.retain(|pod| selections.iter().all(|it| it.picks(spec.pod_labels(), pod.labels)));
        let is_picked =
            |&target: &usize| selections.iter().all(|it| self.picks(it, self.own, target));
        Counted {
            targets: (0..self.templates.len()).filter(is_picked).collect(),
            fixed_pods: fixed.iter().map(|pod| pod.node).collect(),
        }
    }

    fn repelling(&self) -> IndexMap<&'a str, Counted> {
        let (own_labels, release) = (self.own().spec().pod_labels(), self.own().version.release);
        let mut by_key: IndexMap<&'a str, Counted> = IndexMap::new();
        for (other, template) in self.templates.iter().enumerate() {
            for term in &template.spec().placement.anti_affinity {
                if other != self.own && self.picks(&term.into(), other, self.own) {
                    by_key.entry(&term.topology_key).or_default().targets.push(other);
                }
            }
        }
        let mut add_fixed = |terms: &'a [PodAffinityTerm], labels, nodes: &[usize]| {
            for term in terms.iter().filter(|it| Selection::from(*it).picks(labels, own_labels)) {
                by_key.entry(&term.topology_key).or_default().fixed_pods.extend(nodes);
            }
        };
        for pod in release.surroundings.pods.that_may_repel(own_labels) {
            if let Some(node) = release.node_of_fixed(pod, self.simulated) {
                add_fixed(&pod.placement.anti_affinity, pod.pod_labels(None), &[node]);
            }
        }
        for daemons in release.fixed_daemon_sets(self.simulated) {
            let workload = daemons.workload;
            add_fixed(&workload.placement.anti_affinity, workload.pod_labels(), &daemons.nodes);
        }
        by_key
    }

    fn holding(&self, port: &HostPort) -> Counted {
        let release = self.own().version.release;
        let clashes = |held: &[HostPort]| held.iter().any(|other| port.clashes_with(other));
        let targets =
            templates_where(self.templates, |it| clashes(&it.spec().placement.host_ports));
        let mut fixed_pods = Vec::new();
        for pod in release.surroundings.pods.with_host_port(port.port) {
            if clashes(&pod.placement.host_ports) {
                fixed_pods.extend(release.node_of_fixed(pod, self.simulated));
            }
        }
        for daemons in release.fixed_daemon_sets(self.simulated) {
            if clashes(&daemons.workload.placement.host_ports) {
                fixed_pods.extend(&daemons.nodes);
            }
        }
        Counted { targets, fixed_pods }
    }
}
