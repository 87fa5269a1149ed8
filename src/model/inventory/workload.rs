//! Whatever keeps a number of pods of one template running, reduced to what decides where those
//! pods go and how they change.

use super::admission::{Admitted, admit};
use super::fields::unmodelled_in;
use super::support::{Home, Lookup, Support};
use super::{AdmissionError, Owner, PodLabels, PodResources, Pvc, VolumeAffinity, Webhook};
use crate::kube::validity::is_built_in;
use crate::kube::{Id, Labels, ManualUpdate, Object, Placement, Update, labels_of, sites};
use crate::yaml::{Node, Path};

#[derive(Clone)]
pub struct Workload<'a> {
    pub id: Id,
    pub kind: WorkloadKind,
    /// The workload itself, or the ClusterServiceVersion that holds it.
    pub object: &'a Object,
    pub spec: &'a Node,
    /// Where `spec` is in `object`.
    pub spec_path: Path,
    pub template: &'a Node,
    /// Where its pods run, with the default filled in.
    pub namespace: &'a str,
    /// The labels of that namespace, if it is in the input.
    pub namespace_labels: Option<Labels>,
    /// For a DaemonSet it is 0, since only the nodes can say.
    pub replicas: u32,
    /// Whether a PDB can look up how many pods it wants.
    pub has_scale: bool,
    pub autoscaler: Option<Autoscaler<'a>>,
    pub update: Update,
    pub labels: Labels,
    pub placement: Placement,
    pub pod_resources: PodResources<'a>,
    pub pvcs: Vec<Pvc<'a>>,
    pub volume_affinity: Option<VolumeAffinity<'a>>,
    pub admission_error: Option<AdmissionError>,
    /// One that only the pods of a further revision meet.
    pub rollout_admission_error: Option<AdmissionError>,
    /// What bears on its pods and is not modelled, in words.
    pub unmodelled: Vec<String>,
    /// The PDBs that select all its pods, those that select only some, and the quotas that
    /// count them, as indexes into the inventory's.
    pub pdbs: Vec<usize>,
    pub partial_pdbs: Vec<usize>,
    pub quotas: Vec<usize>,
    /// A fail-closed webhook that these pods serve.
    pub closed_webhook: Option<Webhook<'a>>,
    /// One that must also admit each new one of them.
    pub own_webhook: Option<Webhook<'a>>,
    /// A webhook configuration that can refuse to let its pods be evicted.
    pub eviction_webhook: Option<&'a Object>,
    /// The other objects that were read to fill all this in.
    pub references: Vec<&'a Object>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum WorkloadKind {
    Deployment,
    StatefulSet,
    DaemonSet,
    /// A ReplicaSet with no owner, or a custom resource such as an Argo Rollout.
    Other,
}

#[derive(Clone, Copy)]
pub struct Autoscaler<'a> {
    pub object: &'a Object,
    pub min_replicas: u32,
    pub max_replicas: u32,
    pub min_field: &'static str,
    pub max_field: &'static str,
}

impl<'a> Workload<'a> {
    /// A StatefulSet's pods past this many are taken to be like the ones before.
    pub const MAX_ORDINALS: u32 = 1_000;

    pub(super) fn all_in(object: &'a Object, support: &Support<'a>) -> Vec<Self> {
        let mut workloads = Vec::new();
        for site in sites(object) {
            let kind = match site.id.kind.as_str() {
                "Deployment" => WorkloadKind::Deployment,
                "StatefulSet" => WorkloadKind::StatefulSet,
                _ => WorkloadKind::DaemonSet,
            };
            workloads.extend(Self::new(object, site.id, kind, site.spec, support));
        }
        if is_built_like_a_replica_set(object) {
            let (id, spec) = (object.id.clone(), Path::dotted("spec"));
            workloads.extend(Self::new(object, id, WorkloadKind::Other, spec, support));
        }
        workloads
    }

    fn new(
        object: &'a Object,
        id: Id,
        kind: WorkloadKind,
        spec_path: Path,
        support: &Support<'a>,
    ) -> Option<Self> {
        let spec = object.node.find(&spec_path)?;
        let namespace = support.namespace_of(object);
        let home = Home { namespace, in_bundle: object.id.is_cluster_service_version() };
        let mut lookup = Lookup { support, home, references: Vec::new() };
        let template = match spec.at("workloadRef.name").as_str() {
            Some(name) => {
                let lender = support.beside(home, spec.at("workloadRef.kind").text(), name)?;
                lookup.references.push(lender);
                lender.node.at("spec.template")
            }
            None => spec.at("template"),
        };
        let targeting = support.targeting(home, &id.kind, &id.name);
        let is_replaced = targeting.iter().any(|other| {
            ["onsuccess", "progressively"]
                .contains(&other.node.at("spec.workloadRef.scaleDown").text())
        });
        let replicas =
            spec.at("replicas").as_int().map_or(1, |count| count.try_into().unwrap_or(0));
        // KEDA's own HorizontalPodAutoscaler does not show that KEDA is paused.
        let autoscalers = targeting.iter().filter_map(|other| Autoscaler::of(other));
        let autoscaler = autoscalers.min_by_key(|it| it.object.id.group != "keda.sh");
        lookup.references.extend(targeting);
        let pod = template.at("spec");
        let Admitted { placement, pod_resources, admission_error } = admit(pod, &mut lookup);
        let pvc_templates = spec.at("volumeClaimTemplates").items();
        let mut unmodelled = match kind {
            WorkloadKind::Other => unmodelled_in("PodTemplateSpec", template),
            _ => unmodelled_in(&format!("{}Spec", id.kind), spec),
        };
        let runtime = pod.at("runtimeClassName").text();
        if !runtime.is_empty() && support.cluster_scoped("RuntimeClass", runtime).is_none() {
            unmodelled.push(format!("the RuntimeClass {runtime}, which is not in the input,"));
        }
        let definition = support.definition_of(&id);
        lookup.references.extend(definition);
        let mut workload = Self {
            id,
            kind,
            object,
            spec,
            spec_path,
            template,
            namespace,
            namespace_labels: support.namespace_labels.get(namespace).cloned(),
            replicas: if is_replaced || kind == WorkloadKind::DaemonSet { 0 } else { replicas },
            has_scale: kind != WorkloadKind::DaemonSet && definition.is_none_or(has_scale),
            autoscaler,
            update: match kind {
                WorkloadKind::Deployment => Update::of_deployment(spec),
                WorkloadKind::StatefulSet => Update::of_stateful_set(spec),
                WorkloadKind::DaemonSet => Update::of_daemon_set(spec),
                WorkloadKind::Other => Update::Manual(ManualUpdate::OwnController),
            },
            labels: labels_of(template.at("metadata.labels")),
            placement,
            pod_resources,
            pvcs: Pvc::all_of(pod, pvc_templates, &mut lookup),
            volume_affinity: None,
            admission_error,
            rollout_admission_error: None,
            unmodelled,
            pdbs: Vec::new(),
            partial_pdbs: Vec::new(),
            quotas: Vec::new(),
            closed_webhook: None,
            own_webhook: None,
            eviction_webhook: None,
            references: Vec::new(),
        };
        workload.volume_affinity = VolumeAffinity::of(&workload, &mut lookup);
        Some(Self { references: lookup.references, ..workload })
    }

    /// The name of a StatefulSet's pod, by its position among them.
    pub fn pod_name(&self, position: u32) -> String {
        let first = self.spec.at("ordinals.start").as_int().unwrap_or(0);
        format!("{}-{}", self.id.name, first.saturating_add(position.into()))
    }

    /// Notes why its pods never come, beyond the first `spares`. An earlier reason stands.
    pub(super) fn refuse_pods(&mut self, spares: u32, error: AdmissionError) {
        self.admission_error.get_or_insert(AdmissionError { spares, ..error });
    }

    /// The field of its spec that says how it rolls.
    pub fn strategy_field(&self) -> &'static str {
        if self.is_stateful() || self.is_daemon_set() { "updateStrategy" } else { "strategy" }
    }

    pub fn is_daemon_set(&self) -> bool {
        self.kind == WorkloadKind::DaemonSet
    }

    pub fn pod(&self) -> &'a Node {
        self.template.at("spec")
    }

    pub fn pod_labels(&self) -> PodLabels<'_> {
        PodLabels {
            labels: &self.labels,
            namespace: self.namespace,
            namespace_labels: self.namespace_labels.as_ref(),
            revision_label: Some(self.revision_label()),
        }
    }

    pub(super) fn home(&self) -> Home<'a> {
        Home { namespace: self.namespace, in_bundle: self.object.id.is_cluster_service_version() }
    }

    /// What its pods' owners lead to, which also identifies it from one release to the next.
    pub fn as_owner(&self) -> Owner {
        Owner::named(&self.id, self.namespace)
    }

    /// The count that its manifest names. A cluster's copy has one, and does not say who wrote it.
    pub fn written_replicas(&self) -> Option<u32> {
        let is_written =
            self.spec.at("replicas").as_int().is_some() && !self.object.is_from_cluster;
        is_written.then_some(self.replicas)
    }

    /// An autoscaler decides the replicas, whatever the spec says.
    pub fn fewest_replicas(&self) -> u32 {
        self.autoscaler.map_or(self.replicas, |range| range.min_replicas)
    }

    pub fn is_deployment(&self) -> bool {
        self.kind == WorkloadKind::Deployment
    }

    pub fn is_stateful(&self) -> bool {
        self.kind == WorkloadKind::StatefulSet
    }

    /// The label that the controller adds to tell one revision's pods from the next.
    pub fn revision_label(&self) -> &'static str {
        match self.kind {
            WorkloadKind::StatefulSet | WorkloadKind::DaemonSet => "controller-revision-hash",
            WorkloadKind::Other if self.id.kind == "Rollout" => "rollouts-pod-template-hash",
            _ => "pod-template-hash",
        }
    }
}

fn has_scale(definition: &Object) -> bool {
    let mut versions = definition.node.at("spec.versions").items().iter();
    versions.any(|version| !version.at("subresources.scale").is_null())
}

/// Whether it has a selector and a pod template, and keeps replicas of that template running.
fn is_built_like_a_replica_set(object: &Object) -> bool {
    let (id, spec) = (&object.id, object.node.at("spec"));
    if id.is("apps", "ReplicaSet") || id.is("", "ReplicationController") {
        return Owner::of(object, "").is_none();
    }
    let has_template = spec.get("workloadRef").is_some()
        || (spec.get("selector").is_some() && !spec.at("template.spec.containers").is_null());
    // These run a pod on each node, or to completion.
    let has_no_replicas = id.kind.ends_with("DaemonSet") || id.kind.ends_with("Job");
    has_template && !has_no_replicas && !is_built_in(id)
}

impl<'a> Autoscaler<'a> {
    fn of(object: &'a Object) -> Option<Self> {
        let (min_field, max_field) = match (object.id.group.as_str(), object.id.kind.as_str()) {
            ("autoscaling", "HorizontalPodAutoscaler") => ("minReplicas", "maxReplicas"),
            ("keda.sh", "ScaledObject") => ("minReplicaCount", "maxReplicaCount"),
            _ => return None,
        };
        let count = |field| u32::try_from(object.node.at("spec").at(field).as_int()?).ok();
        // KEDA holds a paused workload at this count, whatever its range.
        let held = object.annotation("autoscaling.keda.sh/paused-replicas").parse().ok();
        // With no pods nothing can go wrong, so the minimum that matters is at least one.
        let min_replicas = held.unwrap_or(count(min_field).unwrap_or(1).max(1));
        let max_replicas = held.unwrap_or(count(max_field).unwrap_or(100).max(min_replicas));
        Some(Self { object, min_replicas, max_replicas, min_field, max_field })
    }
}
