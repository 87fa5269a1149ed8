//! The workloads in a set of objects, linked to their budgets, autoscalers and claims.

use std::collections::HashMap;

use k8s_openapi::apimachinery::pkg::apis::meta::v1::LabelSelector;

use super::workload::host_ports;
use super::{
    Amount, HostPort, LabelIndex, Labels, Object, Workload, labels_of, selector_keys, selects,
    sites,
};
use crate::yaml::{Node, typed};

/// Labels that controllers add: to every pod of a Job, and to a workload's pods with values that differ.
const JOB_LABELS: [&str; 4] = [
    "job-name",
    "controller-uid",
    "batch.kubernetes.io/job-name",
    "batch.kubernetes.io/controller-uid",
];
const PER_POD_LABELS: [&str; 4] = [
    "pod-template-hash",
    "controller-revision-hash",
    "statefulset.kubernetes.io/pod-name",
    "apps.kubernetes.io/pod-index",
];

pub struct Inventory<'a> {
    pub workloads: Vec<Workload<'a>>,
    pub budgets: Vec<Budget<'a>>,
    pub other_pods: Vec<OtherPods<'a>>,
    claims: HashMap<&'a str, Vec<&'a Object>>,
    default_namespace: &'a str,
}

#[derive(Clone)]
pub struct Budget<'a> {
    pub object: &'a Object,
    pub min_available: Option<Amount>,
    pub max_unavailable: Option<Amount>,
    pub selector: Option<LabelSelector>,
    /// Whether it also asks for a label that differs from pod to pod, which `selector` leaves out.
    pub picks_single_pods: bool,
    /// Indexes of the workloads that it selects.
    pub workloads: Vec<usize>,
    /// Indexes of the other pods that it selects.
    pub other_pods: Vec<usize>,
}

/// Pods that are not simulated, though a budget or a rule can select them.
pub struct OtherPods<'a> {
    pub object: &'a Object,
    pub owner: Owner,
    pub labels: Labels,
    pub host_ports: Vec<HostPort>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Owner {
    Job,
    Other,
}

#[derive(Clone, Copy)]
pub struct Autoscaler<'a> {
    pub object: &'a Object,
    pub floor: u32,
    pub ceiling: u32,
    pub floor_field: &'static str,
}

/// A claim that only one node, or one pod, can mount at a time.
pub struct Claim<'a> {
    pub name: &'a str,
    pub mode: &'a str,
    pub volume: &'a Node,
}

impl<'a> Inventory<'a> {
    /// `default_namespace` is where objects that name none are applied.
    pub fn new(objects: impl IntoIterator<Item = &'a Object>, default_namespace: &'a str) -> Self {
        let (workloads, budgets, other_pods) = Default::default();
        let mut inventory =
            Self { workloads, budgets, other_pods, claims: HashMap::new(), default_namespace };
        let mut autoscalers: HashMap<_, Vec<_>> = HashMap::new();
        let mut namespaces = HashMap::new();
        for object in objects {
            if object.id.is("", "Namespace") {
                namespaces.insert(&object.id.name, labels_of(object.node.at("metadata.labels")));
            }
            let found = sites(object)
                .into_iter()
                .filter_map(|site| Workload::new(object, site, default_namespace));
            inventory.workloads.extend(found);
            inventory.budgets.extend(Budget::of(object));
            inventory.other_pods.extend(OtherPods::of(object));
            if let Some(autoscaler) = Autoscaler::of(object) {
                let target = object.node.at("spec.scaleTargetRef");
                let kind = target.at("kind").as_str().unwrap_or("Deployment");
                autoscalers.entry((kind, target.at("name").text())).or_default().push(autoscaler);
            }
            if object.id.is("", "PersistentVolumeClaim") {
                inventory.claims.entry(&object.id.name).or_default().push(object);
            }
        }
        for workload in &mut inventory.workloads {
            workload.namespace_labels = namespaces.get(&workload.namespace).cloned();
            let mut named = autoscalers
                .get(&(workload.id.kind.as_str(), workload.id.name.as_str()))
                .into_iter()
                .flatten();
            workload.autoscaler = named
                .find(|it| workload.is_beside(&it.object.id.namespace, default_namespace))
                .copied();
        }
        inventory.link_budgets();
        inventory
    }

    fn link_budgets(&mut self) {
        let default = self.default_namespace;
        let workloads = LabelIndex::new(self.workloads.iter().map(|workload| &workload.labels));
        let others = LabelIndex::new(self.other_pods.iter().map(|pods| &pods.labels));
        let selected = |budget: &Budget| {
            let (selector, namespace) =
                (budget.selector.as_ref(), budget.object.id.namespace.as_str());
            let mut in_workloads = workloads.candidates(selector);
            in_workloads.retain(|&at| {
                let workload = &self.workloads[at];
                workload.is_beside(namespace, default) && selects(selector, &workload.labels)
            });
            let mut in_others = others.candidates(selector);
            in_others.retain(|&at| {
                let pods = &self.other_pods[at];
                self.namespace_of(pods.object) == self.namespace_of(budget.object)
                    && selects(selector, &pods.labels)
            });
            (in_workloads, in_others)
        };
        let selections: Vec<_> = self.budgets.iter().map(selected).collect();
        for (budget, selection) in self.budgets.iter_mut().zip(selections) {
            (budget.workloads, budget.other_pods) = selection;
        }
    }

    pub fn namespace_of(&self, object: &'a Object) -> &'a str {
        if object.id.namespace.is_empty() { self.default_namespace } else { &object.id.namespace }
    }

    /// The claims that all of a workload's pods mount, and that cannot be on two nodes at once.
    pub fn exclusive_claims(&self, workload: &Workload<'a>) -> Vec<Claim<'a>> {
        let exclusive = |(name, volume): (&'a str, &'a Node)| {
            let beside =
                |claim: &&&Object| workload.is_beside(&claim.id.namespace, self.default_namespace);
            let modes =
                self.claims.get(name)?.iter().find(beside)?.node.at("spec.accessModes").items();
            let mode = modes.first()?.text();
            modes.iter().all(|mode| mode.text().starts_with("ReadWriteOnce")).then_some(Claim {
                name,
                mode,
                volume,
            })
        };
        workload.claims().filter_map(exclusive).collect()
    }

    /// Another workload that mounts the same claim.
    pub fn sharing(&self, workload: &Workload, claim: &Claim) -> Option<&Workload<'a>> {
        self.workloads.iter().find(|other| {
            other.id != workload.id
                && other.namespace == workload.namespace
                && other.replicas > 0
                && other.claims().any(|(name, _)| name == claim.name)
        })
    }

    /// The claims that a workload mounts and the input does not define.
    pub fn unknown_claims(&self, workload: &Workload<'a>) -> Vec<&'a str> {
        let names = workload.claims().map(|(name, _)| name);
        names.filter(|name| !self.claims.contains_key(name)).collect()
    }

    /// The Jobs that stop a budget from working while one of their pods exists: the controller
    /// cannot look up their scale, which only a whole-number `minAvailable` does without.
    pub fn jobs_breaking(&self, budget: &Budget) -> impl Iterator<Item = &OtherPods<'a>> {
        let needs_scale = !matches!(budget.min_available, Some(Amount::Count(_)));
        let selected = budget.other_pods.iter().map(|&at| &self.other_pods[at]);
        selected.filter(move |pods| needs_scale && pods.owner == Owner::Job)
    }
}

impl<'a> Budget<'a> {
    fn of(object: &'a Object) -> Option<Self> {
        let spec = object.node.at("spec");
        object.id.is("policy", "PodDisruptionBudget").then_some(())?;
        let mut selector: Option<LabelSelector> = typed(spec.at("selector")).value.flatten();
        let is_per_pod = |key: &String| PER_POD_LABELS.contains(&key.as_str());
        let picks_single_pods = selector.iter().flat_map(selector_keys).any(is_per_pod);
        if let Some(selector) = &mut selector {
            selector
                .match_labels
                .iter_mut()
                .for_each(|labels| labels.retain(|key, _| !is_per_pod(key)));
            selector
                .match_expressions
                .iter_mut()
                .for_each(|rules| rules.retain(|rule| !is_per_pod(&rule.key)));
        }
        Some(Self {
            object,
            min_available: Amount::of(spec.at("minAvailable")),
            max_unavailable: Amount::of(spec.at("maxUnavailable")),
            selector,
            picks_single_pods,
            workloads: Vec::new(),
            other_pods: Vec::new(),
        })
    }

    /// How many of `expected` pods must stay healthy. A budget with neither field allows nothing.
    pub fn must_keep(&self, expected: u32) -> u32 {
        match (self.max_unavailable, self.min_available) {
            (Some(most), _) => expected.saturating_sub(most.rounded_up(expected)),
            (None, Some(least)) => least.rounded_up(expected),
            (None, None) => expected,
        }
    }

    /// The field that sets the limit, as in `minAvailable: 1`.
    pub fn limit(&self) -> String {
        match (self.max_unavailable, self.min_available) {
            (Some(most), _) => format!("maxUnavailable: {most}"),
            (None, Some(least)) => format!("minAvailable: {least}"),
            (None, None) => "neither minAvailable nor maxUnavailable".into(),
        }
    }

    pub fn limit_node(&self) -> &'a Node {
        let field = if self.max_unavailable.is_some() {
            "spec.maxUnavailable"
        } else {
            "spec.minAvailable"
        };
        self.object.node.nearest(field)
    }
}

impl<'a> OtherPods<'a> {
    fn of(object: &'a Object) -> Option<Self> {
        let (owner, template) = match (object.id.group.as_str(), object.id.kind.as_str()) {
            ("batch", "Job") => (Owner::Job, object.node.at("spec.template")),
            ("batch", "CronJob") => (Owner::Job, object.node.at("spec.jobTemplate.spec.template")),
            ("", "Pod") => (Owner::Other, &object.node),
            ("apps", "Deployment" | "StatefulSet") => return None,
            // DaemonSets, ReplicaSets, and custom kinds that are built the same way.
            _ => (Owner::Other, object.node.at("spec.template")),
        };
        let mut labels = labels_of(template.at("metadata.labels"));
        labels.extend(
            JOB_LABELS
                .into_iter()
                .filter(|_| owner == Owner::Job)
                .map(|key| (key.into(), object.id.name.clone())),
        );
        template.get("spec").map(|pod| Self { object, owner, labels, host_ports: host_ports(pod) })
    }
}

impl<'a> Autoscaler<'a> {
    fn of(object: &'a Object) -> Option<Self> {
        let (floor_field, ceiling_field) = match (object.id.group.as_str(), object.id.kind.as_str())
        {
            ("autoscaling", "HorizontalPodAutoscaler") => ("minReplicas", "maxReplicas"),
            ("keda.sh", "ScaledObject") => ("minReplicaCount", "maxReplicaCount"),
            _ => return None,
        };
        let count = |field| u32::try_from(object.node.at("spec").at(field).as_int()?).ok();
        // With no pods nothing can go wrong, so the floor that matters is at least one.
        let floor = count(floor_field).unwrap_or(1).max(1);
        Some(Self {
            object,
            floor,
            ceiling: count(ceiling_field).unwrap_or(100).max(floor),
            floor_field,
        })
    }
}
