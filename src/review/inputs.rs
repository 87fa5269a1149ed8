//! The objects as the cluster would have them, gathered from everything that a request gives.

use std::borrow::Cow;
use std::collections::{HashMap, HashSet};

use rayon::prelude::*;

use super::AnalysisRequest;
use super::patch::apply_admission_policies;
use crate::kube::pairing::{self, Pairing};
use crate::kube::topology::Cluster;
use crate::kube::validity::too_new_fields;
use crate::kube::{Id, KubeVersion, Object, ObjectSet, created_by};
use crate::model::Start;
use crate::model::inventory::{ENFORCE, ENFORCE_VERSION, Inventory, Owner, RunningPod};
use crate::yaml::{Node, Path, Step};

/// What a cluster already has of these kinds goes on bearing on a release that is applied to it.
pub const LASTING_KINDS: [&str; 24] = [
    "ConfigMap",
    "CustomResourceDefinition",
    "DaemonSet",
    "HorizontalPodAutoscaler",
    "LimitRange",
    "MutatingAdmissionPolicy",
    "MutatingAdmissionPolicyBinding",
    "MutatingWebhookConfiguration",
    "Namespace",
    "PersistentVolume",
    "PersistentVolumeClaim",
    "PodDisruptionBudget",
    "PriorityClass",
    "ResourceQuota",
    "RuntimeClass",
    "ScaledObject",
    "Scheduler",
    "Secret",
    "Service",
    "ServiceAccount",
    "StorageClass",
    "ValidatingAdmissionPolicy",
    "ValidatingAdmissionPolicyBinding",
    "ValidatingWebhookConfiguration",
];

pub struct Inputs<'a> {
    pub request: &'a AnalysisRequest<'a>,
    found_cluster: Option<Cluster>,
    pub kube_version: Option<KubeVersion>,
    pub new: ReleaseObjects<'a>,
    pub installed: Option<ReleaseObjects<'a>>,
    /// Each object with its installed version. There are none without an upgrade.
    pub pairings: Vec<Pairing<'a>>,
}

/// One release: its own objects, and then the cluster's that bear on them.
#[derive(Clone)]
pub struct ReleaseObjects<'a> {
    pub objects: Vec<Cow<'a, Object>>,
    pub namespace: &'a str,
    pub start: Start,
}

impl<'a> Inputs<'a> {
    pub fn gather(request: &'a AnalysisRequest<'a>) -> Self {
        let sets = || std::iter::once(request.set).chain(request.installed);
        let found_cluster = match request.cluster {
            Some(_) => None,
            None => sets().find_map(|set| Cluster::among(set.objects())),
        };
        let from_nodes = request.cluster.or(found_cluster.as_ref()).and_then(|it| it.kube_version);
        let kube_version = request.set.checks().kube_version.or(from_nodes);
        let existing_objects = request.cluster.map_or(&[][..], |cluster| &cluster.existing_objects);

        let mut new = ReleaseObjects::of(request.set, kube_version);
        let mut installed = request.installed.map(|set| ReleaseObjects::of(set, kube_version));
        let pairings =
            request.installed.map_or_else(Vec::new, |old| pairing::pair(old, request.set));
        let left_alone = pairings.iter().filter(|it| it.new.is_none() && it.deleted().is_none());
        new.inherit(left_alone.filter_map(|it| it.old));
        for side in std::iter::once(&mut new).chain(&mut installed) {
            side.inherit(existing_objects);
            apply_admission_policies(&mut side.objects, side.namespace);
        }
        Self { request, found_cluster, kube_version, new, installed, pairings }
    }

    pub fn cluster(&self) -> Option<&Cluster> {
        self.request.cluster.or(self.found_cluster.as_ref())
    }

    /// Every Pod and ReplicaSet that the request gives, each once.
    pub fn pods_and_replica_sets(&self) -> Vec<&'a Object> {
        let sets = std::iter::once(self.request.set).chain(self.request.installed);
        let existing_objects =
            self.request.cluster.into_iter().flat_map(|cluster| &cluster.existing_objects);
        let mut seen = HashSet::new();
        let objects = sets.flat_map(ObjectSet::objects).chain(existing_objects);
        let is_wanted = |id: &Id| id.is("", "Pod") || id.is("apps", "ReplicaSet");
        objects.filter(|it| is_wanted(&it.id) && seen.insert(&it.id)).collect()
    }
}

impl<'a> ReleaseObjects<'a> {
    fn of(set: &'a ObjectSet, kube_version: Option<KubeVersion>) -> Self {
        let as_kept = |object: &'a Object| {
            let kept = kube_version.map_or(Cow::Borrowed(object), |it| as_kept_by(it, object));
            ((&object.id, object.is_hook()), kept)
        };
        let all: Vec<_> = set.objects().par_iter().with_min_len(1000).map(as_kept).collect();
        // Of two objects with one identity, the cluster keeps the last. A hook is an object apart.
        let last: HashMap<_, usize> = all.iter().enumerate().map(|(at, it)| (it.0, at)).collect();
        let start = if set.is_a_cluster() { Start::WherePodsRun } else { Start::Fresh };
        let mut objects = Vec::new();
        for (at, (identity, object)) in all.into_iter().enumerate() {
            // On a cluster, OLM has already made the Deployments of a ClusterServiceVersion.
            let is_expanded =
                object.id.is_cluster_service_version() && object.is_from_cluster && has_pods(set);
            if last[&identity] == at && !is_expanded {
                objects.push(object);
            }
        }
        let created = set.objects().iter().filter(|it| !it.is_from_cluster).flat_map(created_by);
        objects.extend(created.filter(|it| it.id.kind == "ServiceAccount").map(Cow::Owned));
        Self { objects, namespace: &set.namespace, start }
    }

    /// Adds what a cluster has, unless this side brings its own version.
    fn inherit(&mut self, objects: impl IntoIterator<Item = &'a Object>) {
        let name = |object: &Object| Owner::named(&object.id, self.namespace);
        let is_lasting = |it: &&Object| LASTING_KINDS.contains(&it.id.kind.as_str());
        let mut lasting = objects.into_iter().filter(is_lasting).peekable();
        if lasting.peek().is_some() {
            let own: HashSet<Owner> = self.objects.iter().map(|object| name(object)).collect();
            let inherited = Vec::from_iter(lasting.filter(|object| !own.contains(&name(object))));
            self.objects.extend(inherited.into_iter().map(Cow::Borrowed));
        }
    }

    pub fn inventory(&self) -> Inventory<'_> {
        Inventory::new(self.objects.iter().map(Cow::as_ref), self.namespace)
    }
}

fn has_pods(set: &ObjectSet) -> bool {
    set.objects().iter().any(RunningPod::is_one)
}

/// An API server drops the fields that it does not know yet, and knows no later Pod Security.
pub fn as_kept_by(version: KubeVersion, object: &Object) -> Cow<'_, Object> {
    let mut kept = Cow::Borrowed(object);
    // The model has to see a sidecar, to say that the pod may never get past it.
    let is_a_sidecar = |path: &Path| path.last() == Some(&Step::Key("restartPolicy".into()));
    for field in too_new_fields(object, version).into_iter().filter(|it| !is_a_sidecar(&it.path)) {
        kept.to_mut().node.remove_at(&field.path);
    }
    let labels = object.node.at("metadata.labels");
    let stated = labels.get(ENFORCE_VERSION).and_then(|it| it.text().parse::<KubeVersion>().ok());
    if object.id.is("", "Namespace")
        && labels.get(ENFORCE).is_some()
        && stated.is_none_or(|it| it > version)
    {
        let label = Node::new(format!("v{version}"), &labels.origin);
        kept.to_mut().node.make("metadata.labels").make_map().insert(ENFORCE_VERSION.into(), label);
    }
    kept
}
