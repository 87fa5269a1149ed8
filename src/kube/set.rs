//! A set of objects that are applied together: what every source gives, and the analysis takes.

use std::sync::OnceLock;

use super::availability::REPLICAS;
use super::validity::{self, Checks};
use super::{Id, Object};
use crate::support::origin::Origin;
use crate::support::parallel;
use crate::yaml::{Fault, Node, Path};

/// Where objects go that name no namespace, unless the caller knows better.
pub const DEFAULT_NAMESPACE: &str = "default";

pub struct ObjectSet {
    /// What reports call it, such as a bundle's or a file's name.
    pub name: String,
    /// Where the objects that name no namespace will be applied.
    pub namespace: String,
    /// For a Jinja chart, what it was rendered from, so that advice can name flags and keys.
    pub chart: Option<ChartInputs>,
    /// The workloads to which a project's topology was meant to give several replicas.
    pub meant_to_scale: Vec<String>,
    /// The name of its Helm release, if that is known.
    pub release: Option<String>,
    provenance: Provenance,
    objects: Vec<Object>,
    checks: Checks,
    /// Both rendering and the analysis ask for these, and finding them is a good part of a render.
    faults: OnceLock<Vec<Vec<Fault>>>,
}

/// What a set is. Its loader decides that once.
#[derive(Clone)]
pub enum Provenance {
    /// What someone applies with kubectl, Argo CD or OLM.
    Manifests,
    /// A chart's output, which Helm applies by its own rules.
    HelmRelease,
    /// What a cluster holds. `unlisted` are the kinds that the user may not list.
    ClusterSnapshot { unlisted: Vec<&'static str> },
}

impl Provenance {
    /// Files are a snapshot if they show the cluster itself, or if the server wrote all of them. One
    /// object that was pasted from a cluster makes none.
    pub fn of_files(objects: &[Object]) -> Self {
        let is_live = |object: &Object| object.is_from_cluster;
        let has_nodes = objects.iter().any(|object| object.id.is("", "Node"));
        let is_all_live = !objects.is_empty() && objects.iter().all(is_live);
        if is_all_live
            || objects.iter().any(Object::is_running_pod)
            || (has_nodes && objects.iter().any(is_live))
        {
            Self::ClusterSnapshot { unlisted: Vec::new() }
        } else {
            Self::Manifests
        }
    }
}

pub struct ChartInputs {
    /// The merged values, without their nulls.
    pub values: Node,
    pub components: Vec<ComponentKeys>,
}

/// How the availability flags reach one workload of a chart.
pub struct ComponentKeys {
    /// The name that the flags take.
    pub name: String,
    pub workload: String,
    /// Where its settings are in the values.
    pub values: Path,
}

impl ChartInputs {
    pub fn replicas_set_at(&self, workload: &str) -> Option<&Origin> {
        let component = self.components.iter().find(|it| it.workload == workload)?;
        Some(&self.values.find(&component.values.join(REPLICAS))?.origin)
    }
}

impl ObjectSet {
    pub fn new(
        name: impl Into<String>,
        mut objects: Vec<Object>,
        provenance: Provenance,
        checks: Checks,
    ) -> Self {
        for object in &mut objects {
            object.is_from_cluster &= matches!(provenance, Provenance::ClusterSnapshot { .. });
            object.is_applied_by_helm = matches!(provenance, Provenance::HelmRelease);
        }
        Self {
            name: name.into(),
            namespace: DEFAULT_NAMESPACE.into(),
            chart: None,
            meant_to_scale: Vec::new(),
            release: None,
            provenance,
            objects,
            checks,
            faults: OnceLock::new(),
        }
    }

    /// Other objects under the same name, and meant for the same place.
    pub fn with_objects(&self, objects: Vec<Object>) -> Self {
        Self {
            namespace: self.namespace.clone(),
            meant_to_scale: self.meant_to_scale.clone(),
            release: self.release.clone(),
            ..Self::new(&self.name, objects, self.provenance.clone(), self.checks.clone())
        }
    }

    pub fn applied_as(mut self, provenance: Provenance) -> Self {
        let is_helm = matches!(provenance, Provenance::HelmRelease);
        self.objects.iter_mut().for_each(|object| object.is_applied_by_helm = is_helm);
        Self { provenance, ..self }
    }

    /// The identity that one of its objects has in the cluster.
    pub fn as_applied(&self, id: &Id) -> Id {
        let namespace = if id.is_cluster_scoped() { "" } else { id.namespace_or(&self.namespace) };
        Id { namespace: namespace.to_owned(), ..id.clone() }
    }

    /// Whether it was read from a running cluster, rather than being what someone applied there.
    pub fn is_a_cluster(&self) -> bool {
        matches!(self.provenance, Provenance::ClusterSnapshot { .. })
    }

    pub fn is_helm_release(&self) -> bool {
        matches!(self.provenance, Provenance::HelmRelease)
    }

    /// The kinds of a running cluster that the user may not list.
    pub fn unlisted(&self) -> &[&'static str] {
        match &self.provenance {
            Provenance::ClusterSnapshot { unlisted } => unlisted,
            _ => &[],
        }
    }

    pub fn objects(&self) -> &[Object] {
        &self.objects
    }

    pub fn checks(&self) -> &Checks {
        &self.checks
    }

    /// For each object, what the API server would refuse in it.
    pub fn faults(&self) -> &[Vec<Fault>] {
        if let Some(known) = self.faults.get() {
            return known;
        }
        // This runs outside the cell: a thread that waits for these jobs takes on others, and one
        // of those may ask for the same faults.
        let found = parallel::map(&self.objects, |object| validity::faults(object, &self.checks));
        self.faults.get_or_init(|| found)
    }
}
