//! ResourceQuotas, as far as they count pods.

use std::collections::HashMap;

use super::support::Support;
use super::{Inventory, PodResources};
use crate::kube::{Object, Quantity, Resource, meets};
use crate::yaml::Node;

pub struct Quota<'a> {
    pub object: &'a Object,
    pub namespace: &'a str,
    pub keys: Vec<QuotaKey<'a>>,
    /// Indexes of the workloads whose pods it counts.
    pub workloads: Vec<usize>,
}

/// One entry under `hard`.
pub struct QuotaKey<'a> {
    /// As it is written, such as `limits.cpu`.
    pub name: &'a str,
    pub resource: Resource,
    counts_limits: bool,
    pub hard: u64,
    /// What the quota's status says is in use.
    pub reported: u64,
}

impl<'a> Quota<'a> {
    pub(super) fn of(object: &'a Object, support: &Support<'a>) -> Option<Self> {
        if !object.id.is("", "ResourceQuota") {
            return None;
        }
        let mut keys = Vec::new();
        for (name, hard) in object.node.at("spec.hard").entries() {
            let (resource, counts_limits) = match name.split_once('.') {
                Some(("limits", resource)) => (Resource::named(resource), true),
                Some(("requests", resource)) => (Resource::named(resource), false),
                _ => (Resource::named(name.strip_prefix("count/").unwrap_or(name)), false),
            };
            // Anything but the standard resources counts only under `requests.`.
            let is_standard = !matches!(resource, Resource::Extended(_));
            if !is_standard && !name.starts_with("requests.") && !name.starts_with("hugepages-") {
                continue;
            }
            let used = object.node.at("status.used").get(name).and_then(Quantity::of);
            let Some(hard) = Quantity::of(hard) else { continue };
            let reported = used.map_or(0, Quantity::millis);
            keys.push(QuotaKey { name, resource, counts_limits, hard: hard.millis(), reported });
        }
        Some(Self { object, namespace: support.namespace_of(object), keys, workloads: Vec::new() })
    }

    /// Whether a pod of the quota's namespace is within all its scopes.
    pub fn counts(&self, pod: &Node, pod_resources: &PodResources) -> bool {
        let is_in_scope = |scope: &str, requirement: Option<&Node>| match scope {
            "BestEffort" => pod_resources.is_best_effort(),
            "NotBestEffort" => !pod_resources.is_best_effort(),
            "Terminating" => !pod.at("activeDeadlineSeconds").is_null(),
            "NotTerminating" => pod.at("activeDeadlineSeconds").is_null(),
            "PriorityClass" => {
                let class = Some(pod_resources.priority_class).filter(|name| !name.is_empty());
                let Some(requirement) = requirement else { return class.is_some() };
                let values = requirement.at("values").items().iter().map(|it| it.text().to_owned());
                meets(requirement.at("operator").text(), Some(&Vec::from_iter(values)), class)
            }
            "CrossNamespacePodAffinity" => names_other_namespaces(pod.at("affinity")),
            _ => false,
        };
        let spec = self.object.node.at("spec");
        let mut requirements = spec.at("scopeSelector.matchExpressions").items().iter();
        spec.at("scopes").items().iter().all(|scope| is_in_scope(scope.text(), None))
            && requirements.all(|it| is_in_scope(it.at("scopeName").text(), Some(it)))
    }
}

fn names_other_namespaces(affinity: &Node) -> bool {
    !affinity.at("namespaces").is_empty()
        || !affinity.at("namespaceSelector").is_null()
        || affinity.children().any(names_other_namespaces)
}

impl QuotaKey<'_> {
    /// What one pod adds to it.
    pub fn cost(&self, pod: &PodResources) -> u64 {
        if self.counts_limits { &pod.limits } else { &pod.requests }.amount(&self.resource)
    }

    /// A quota on CPU or memory refuses a pod in which any container leaves that out.
    pub fn is_left_unset_by(&self, pod: &PodResources) -> bool {
        if self.counts_limits { &pod.unset_limits } else { &pod.unset_requests }
            .contains(&self.resource)
    }
}

impl Inventory<'_> {
    pub(super) fn link_quotas(&mut self) {
        let mut by_namespace: HashMap<&str, Vec<usize>> = HashMap::new();
        for (index, quota) in self.quotas.iter().enumerate() {
            by_namespace.entry(quota.namespace).or_default().push(index);
        }
        for (index, workload) in self.workloads.iter_mut().enumerate() {
            for &quota in by_namespace.get(workload.namespace).into_iter().flatten() {
                if self.quotas[quota].counts(workload.pod(), &workload.pod_resources) {
                    self.quotas[quota].workloads.push(index);
                    workload.quotas.push(quota);
                }
            }
        }
    }
}
