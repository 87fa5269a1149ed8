//! A set of objects that are applied together: what every source gives, and the analysis takes.

use std::collections::{HashMap, HashSet};
use std::sync::{Arc, OnceLock};

use crate::availability::REPLICAS;
use crate::inventory::Workload;
use crate::manifest::{Id, Object};
use crate::origin::Origin;
use crate::parallel;
use crate::topology::Cluster;
use crate::validity::{self, Checks};
use crate::values::Values;
use crate::yaml::{Fault, Path};

/// Where objects go that name no namespace, unless the caller knows better.
pub const DEFAULT_NAMESPACE: &str = "default";

pub struct ObjectSet {
    /// What reports call it, such as a bundle's or a file's name.
    pub name: String,
    /// Where the objects that name no namespace will be applied.
    pub namespace: String,
    /// The cluster that it is meant for, if that is known.
    pub cluster: Option<Arc<Cluster>>,
    /// The bundle that it is, which waivers can name.
    pub bundle: Option<String>,
    /// For a Jinja chart, what it was rendered from, so that advice can name flags and keys.
    pub chart: Option<ChartInputs>,
    pub fitting: Fitting,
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
    HelmRelease(HelmOutput),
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

/// What a project's topology was meant to do for a bundle.
#[derive(Clone, Default)]
pub struct Fitting {
    /// The names of the workloads that should have several replicas.
    pub scales: Vec<String>,
    /// Whether a highly available bundle was rendered for a topology that is not.
    pub is_scaled_down: bool,
}

#[derive(Clone, Default)]
pub struct HelmOutput {
    /// The same chart as `helm upgrade` renders it, or why Helm refused to. It is there only on
    /// the new side of an upgrade.
    pub as_upgrade: Option<Result<Arc<ObjectSet>, String>>,
    /// The objects that differ between two renders, as those do that hold a random password.
    pub made_up: HashSet<Id>,
}

pub struct ChartInputs {
    pub values: Values,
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
        Some(&self.values.without_nulls.find(&component.values.join(REPLICAS))?.origin)
    }
}

impl ObjectSet {
    pub fn new(
        name: impl Into<String>,
        mut objects: Vec<Object>,
        provenance: Provenance,
        checks: Checks,
    ) -> Self {
        if !matches!(provenance, Provenance::ClusterSnapshot { .. }) {
            objects.iter_mut().for_each(|object| object.is_from_cluster = false);
        }
        Self {
            name: name.into(),
            namespace: DEFAULT_NAMESPACE.into(),
            cluster: None,
            bundle: None,
            chart: None,
            fitting: Fitting::default(),
            release: None,
            provenance,
            objects,
            checks,
            faults: OnceLock::new(),
        }
    }

    /// The same set, meant for this cluster.
    pub fn on(self, cluster: Option<Arc<Cluster>>) -> Self {
        Self { cluster, ..self }
    }

    /// Other objects under the same name, and meant for the same place.
    pub fn with_objects(&self, objects: Vec<Object>) -> Self {
        Self {
            namespace: self.namespace.clone(),
            cluster: self.cluster.clone(),
            bundle: self.bundle.clone(),
            fitting: self.fitting.clone(),
            release: self.release.clone(),
            ..Self::new(&self.name, objects, self.provenance.clone(), self.checks.clone())
        }
    }

    /// Whether a workload has one replica where its topology should have given it more.
    pub fn should_be_scaled(&self, workload: &Workload) -> bool {
        workload.fewest_replicas() == 1 && self.fitting.scales.contains(&workload.id.name)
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
        matches!(self.provenance, Provenance::HelmRelease(_))
    }

    pub fn helm(&self) -> Option<&HelmOutput> {
        match &self.provenance {
            Provenance::HelmRelease(output) => Some(output),
            _ => None,
        }
    }

    /// The kinds of a running cluster that the user may not list.
    pub fn unlisted(&self) -> &[&'static str] {
        match &self.provenance {
            Provenance::ClusterSnapshot { unlisted } => unlisted,
            _ => &[],
        }
    }

    /// Keeps a second render of this chart, as an upgrade.
    pub fn add_upgrade(&mut self, rendered: Result<Self, String>) {
        let with_made_up = |mut upgrade: Self| {
            let first: HashMap<&Id, &Object> = self.objects.iter().map(|it| (&it.id, it)).collect();
            let differs =
                |it: &&Object| first.get(&it.id).is_some_and(|other| other.node != it.node);
            let made_up = upgrade.objects.iter().filter(differs).map(|it| it.id.clone()).collect();
            upgrade.provenance = Provenance::HelmRelease(HelmOutput { as_upgrade: None, made_up });
            upgrade.name.clone_from(&self.name);
            Arc::new(upgrade)
        };
        self.provenance = Provenance::HelmRelease(HelmOutput {
            as_upgrade: Some(rendered.map(with_made_up)),
            made_up: HashSet::new(),
        });
    }

    /// The set that is applied when this one comes as an upgrade.
    pub fn as_upgrade(&self) -> &Self {
        match self.helm().and_then(|helm| helm.as_upgrade.as_ref()) {
            Some(Ok(rendered)) => rendered,
            _ => self,
        }
    }

    pub fn objects(&self) -> &[Object] {
        &self.objects
    }

    pub fn into_objects(self) -> Vec<Object> {
        self.objects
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
