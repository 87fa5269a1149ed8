//! PodDisruptionBudgets, and the pods that each selects.

use super::fields::unmodelled_in;
use super::support::Support;
use super::{Inventory, LabelIndex, OtherPods, OtherPodsKind, Workload};
use crate::kube::{Amount, LabelSelector, Object, selector_keys, selects};
use crate::yaml::{Node, typed};

/// Labels that a StatefulSet gives each pod, with values that follow from its ordinal.
const POD_NAME: &str = "statefulset.kubernetes.io/pod-name";
const POD_INDEX: &str = "apps.kubernetes.io/pod-index";

pub struct Pdb<'a> {
    pub object: &'a Object,
    pub namespace: &'a str,
    pub limit: Limit,
    pub selector: Option<LabelSelector>,
    always_allows_unhealthy: bool,
    /// Indexes of the workloads all of whose pods it selects.
    pub workloads: Vec<usize>,
    /// The workloads of which it selects only some pods.
    pub parts: Vec<SelectedPods>,
    /// Indexes of the other pods that it selects.
    pub other_pods: Vec<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Limit {
    MinAvailable(Amount),
    MaxUnavailable(Amount),
    /// With neither field, a PDB allows no eviction.
    Unset,
}

/// What the disruption controller writes into a PDB's status, and the Eviction API reads.
#[derive(Clone, Copy, Debug)]
pub struct PdbStatus {
    pub expected: u32,
    pub healthy: u32,
    pub required: u32,
    pub allowed: u32,
    always_allows_unhealthy: bool,
}

/// Follows `EvictionREST.Create`, given the PDBs that select a pod. The API refuses outright
/// when there are two. A pod that is not ready costs its PDB nothing, so it may go if the policy
/// says so, or while the PDB is met.
pub fn refuses_eviction(pdbs: impl IntoIterator<Item = PdbStatus>, is_ready: bool) -> bool {
    let mut pdbs = pdbs.into_iter();
    let Some(pdb) = pdbs.next() else { return false };
    let is_met = pdb.required > 0 && pdb.healthy >= pdb.required;
    let is_free = !is_ready && (pdb.always_allows_unhealthy || is_met);
    pdbs.next().is_some() || (pdb.allowed == 0 && !is_free)
}

pub struct SelectedPods {
    pub workload: usize,
    /// `None` if the PDB names a revision's hash, which only the controller knows.
    pub pods: Option<u32>,
}

enum Coverage {
    NoPod,
    SomePods(Option<u32>),
    EveryPod,
}

impl Limit {
    /// How many pods must stay healthy, of the number that their controllers want.
    fn required(self, expected: u32) -> u32 {
        match self {
            Self::MaxUnavailable(most) => expected.saturating_sub(most.rounded_up(expected)),
            Self::MinAvailable(least) => least.rounded_up(expected),
            Self::Unset => expected,
        }
    }

    /// Whether the disruption controller must look up the scale of each pod's owner. It allows no
    /// eviction at all when one has none, as Jobs and DaemonSets do not.
    pub fn needs_scale(self) -> bool {
        !matches!(self, Self::MinAvailable(Amount::Count(_)))
    }
}

impl std::fmt::Display for Limit {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self {
            Self::MaxUnavailable(most) => write!(f, "maxUnavailable: {most}"),
            Self::MinAvailable(least) => write!(f, "minAvailable: {least}"),
            Self::Unset => f.write_str("neither minAvailable nor maxUnavailable"),
        }
    }
}

impl<'a> Pdb<'a> {
    pub(super) fn of(object: &'a Object, support: &Support<'a>) -> Option<Self> {
        if !object.id.is("policy", "PodDisruptionBudget") {
            return None;
        }
        let spec = object.node.at("spec");
        let limit =
            match (Amount::of(spec.at("maxUnavailable")), Amount::of(spec.at("minAvailable"))) {
                (Some(most), _) => Limit::MaxUnavailable(most),
                (None, Some(least)) => Limit::MinAvailable(least),
                (None, None) => Limit::Unset,
            };
        let mut selector: Option<LabelSelector> = typed(spec.at("selector")).value.flatten();
        // Only since policy/v1 does an empty selector select every pod.
        if object.node.at("apiVersion").text() == "policy/v1beta1" {
            selector = selector.filter(|selector| selector_keys(selector).next().is_some());
        }
        Some(Self {
            object,
            namespace: support.namespace_of(object),
            limit,
            selector,
            always_allows_unhealthy: spec.at("unhealthyPodEvictionPolicy").text() == "AlwaysAllow",
            workloads: Vec::new(),
            parts: Vec::new(),
            other_pods: Vec::new(),
        })
    }

    /// `can_count` is false if an owner of the selected pods has no scale.
    pub fn status(&self, expected: u32, healthy: u32, can_count: bool) -> PdbStatus {
        let required = self.limit.required(expected);
        let is_counted = !self.limit.needs_scale() || (can_count && expected > 0);
        let allowed = if is_counted { healthy.saturating_sub(required) } else { 0 };
        let always_allows_unhealthy = self.always_allows_unhealthy;
        PdbStatus { expected, healthy, required, allowed, always_allows_unhealthy }
    }

    /// The status that it would have with a whole number as its limit, which lets `most` pods go.
    pub fn status_if_it_allowed(&self, most: u32, expected: u32, healthy: u32) -> PdbStatus {
        let required = expected.saturating_sub(most);
        let allowed = healthy.saturating_sub(required);
        PdbStatus { required, allowed, ..self.status(expected, healthy, true) }
    }

    pub fn limit_node(&self) -> &'a Node {
        match self.limit {
            Limit::MaxUnavailable(_) => self.object.node.nearest("spec.maxUnavailable"),
            _ => self.object.node.nearest("spec.minAvailable"),
        }
    }

    fn asks_for(&self, label: &str) -> bool {
        self.selector.iter().flat_map(selector_keys).any(|key| key == label)
    }

    /// The selector without its requirements on some labels.
    fn selector_without(&self, labels: &[&str]) -> Option<LabelSelector> {
        let mut selector = self.selector.clone()?;
        if let Some(wanted) = &mut selector.match_labels {
            wanted.retain(|key, _| !labels.contains(&key.as_str()));
        }
        if let Some(expressions) = &mut selector.match_expressions {
            expressions.retain(|expression| !labels.contains(&expression.key.as_str()));
        }
        Some(selector)
    }

    fn coverage_of(&self, workload: &Workload) -> Coverage {
        if self.asks_for(workload.revision_label()) {
            let rest = self.selector_without(&[workload.revision_label()]);
            let is_selected = selects(rest.as_ref(), &workload.labels);
            return if is_selected { Coverage::SomePods(None) } else { Coverage::NoPod };
        }
        if !workload.is_stateful() || !(self.asks_for(POD_NAME) || self.asks_for(POD_INDEX)) {
            let is_selected = selects(self.selector.as_ref(), &workload.labels);
            return if is_selected { Coverage::EveryPod } else { Coverage::NoPod };
        }
        let pods = workload.fewest_replicas().min(Workload::MAX_ORDINALS);
        let first = workload.spec.at("ordinals.start").as_int().unwrap_or(0);
        let (mut labels, mut selected) = (workload.labels.clone(), 0);
        for ordinal in (0..pods).map(|offset| first.saturating_add(offset.into())) {
            labels.insert(POD_NAME.into(), format!("{}-{ordinal}", workload.id.name));
            labels.insert(POD_INDEX.into(), ordinal.to_string());
            selected += u32::from(selects(self.selector.as_ref(), &labels));
        }
        match selected {
            0 => Coverage::NoPod,
            all if all == pods => Coverage::EveryPod,
            some => Coverage::SomePods(Some(some)),
        }
    }
}

impl<'a> Inventory<'a> {
    pub(super) fn link_pdbs(&mut self) {
        let mut other_pods = LabelIndex::default();
        for pods in &self.other_pods {
            other_pods.add(pods.namespace, &pods.labels);
        }
        let in_bundles = Vec::from_iter(
            (0..self.workloads.len()).filter(|&index| self.workloads[index].home().in_bundle),
        );
        let added_labels = [POD_NAME, POD_INDEX, "pod-template-hash", "controller-revision-hash"];
        for (index, pdb) in self.pdbs.iter_mut().enumerate() {
            let in_templates = pdb.selector_without(&added_labels);
            let mut candidates = self.index.candidates(Some(pdb.namespace), in_templates.as_ref());
            candidates.extend(&in_bundles);
            candidates.sort_unstable();
            candidates.dedup();
            for candidate in candidates {
                let workload = &mut self.workloads[candidate];
                if !self.support.is_beside(pdb.object, workload.home()) {
                    continue;
                }
                match pdb.coverage_of(workload) {
                    Coverage::NoPod => {}
                    Coverage::SomePods(pods) => {
                        pdb.parts.push(SelectedPods { workload: candidate, pods });
                        workload.partial_pdbs.push(index);
                    }
                    Coverage::EveryPod => {
                        let spec = pdb.object.node.at("spec");
                        workload.unmodelled.extend(unmodelled_in("PodDisruptionBudgetSpec", spec));
                        pdb.workloads.push(candidate);
                        workload.pdbs.push(index);
                    }
                }
            }
            let selector = pdb.selector.as_ref();
            pdb.other_pods = other_pods.candidates(Some(pdb.namespace), selector);
            pdb.other_pods.retain(|&pods| {
                let pods = &self.other_pods[pods];
                pods.namespace == pdb.namespace && selects(selector, &pods.labels)
            });
        }
    }

    /// The first pods of a kind that a PDB selects besides those of workloads.
    pub fn other_pods_under(&self, pdb: &Pdb, kind: OtherPodsKind) -> Option<&OtherPods<'a>> {
        pdb.other_pods.iter().map(|&index| &self.other_pods[index]).find(|pods| pods.kind == kind)
    }
}
