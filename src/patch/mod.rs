//! Applying a topology and overrides to manifests that we did not render.
//!
//! The changes are worked out on objects. `file` then carries them into the text.

mod budgets;
mod deployment;
mod file;
mod json_patch;
mod overrides;
mod subscription;

use indexmap::IndexSet;
pub use json_patch::json_patch;
pub use overrides::Overrides;
pub use subscription::Subscription;

use self::deployment::Intent;
use crate::input::Text;
use crate::manifest::{Inventory, KubeVersion, Object, Workload, read_objects, sites};
use crate::problem::Problem;
use crate::topology::{CONTROL_PLANE, Cluster, MASTER, Topology};

#[derive(Default)]
pub struct Plan {
    pub cluster: Option<Cluster>,
    pub overrides: Overrides,
    pub subscription: Option<Subscription>,
    /// Where objects with no namespace go, if the caller knows.
    pub namespace: Option<String>,
    pub kube_version: Option<KubeVersion>,
}

/// One object of the input, and what becomes of it.
pub struct Patched {
    pub file: usize,
    pub old: Object,
    /// `None` if it is removed.
    pub new: Option<Object>,
    /// Objects to add in the same file.
    pub added: Vec<Object>,
}

pub struct Outcome {
    pub objects: Vec<Patched>,
    /// What was deliberately left as it is.
    pub notes: Vec<Problem>,
    pub warnings: Vec<Problem>,
    pub namespace: String,
}

impl Plan {
    pub fn apply(&self, files: &[Text]) -> Result<Outcome, Problem> {
        let (mut patched, mut warnings) = (Vec::new(), Vec::new());
        for (file, text) in files.iter().enumerate() {
            for old in read_objects(text, &mut warnings)? {
                patched.push(Patched { file, new: Some(old.clone()), old, added: Vec::new() });
            }
        }
        if let Some(subscription) = &self.subscription {
            patched
                .iter_mut()
                .flat_map(|it| &mut it.new)
                .for_each(|object| subscription.apply(object));
        }
        let objects: Vec<Object> = patched.iter().flat_map(|it| it.new.clone()).collect();
        let namespace = self
            .namespace
            .clone()
            .unwrap_or_else(|| sole_namespace(&objects).unwrap_or("default").to_owned());
        let inventory = Inventory::new(&objects, &namespace);
        let deployments = || {
            inventory.workloads.iter().enumerate().filter(|(_, workload)| workload.is_deployment())
        };
        let names: IndexSet<&str> =
            deployments().map(|(_, workload)| workload.id.name.as_str()).collect();
        self.overrides.check_names(&names, self.subscription.is_some())?;

        let mut notes = Vec::new();
        let mut intents = Vec::new();
        for (index, workload) in
            deployments().filter(|(_, workload)| self.overrides.covers(&workload.id.name))
        {
            let mut settings = self.overrides.settings_for(&workload.id.name)?;
            settings.deployment.replicas = settings
                .deployment
                .replicas
                .or(self.subscription.as_ref().and_then(|it| it.replicas));
            let topology = self.cluster.as_ref().map(|cluster| followed_by(workload, cluster));
            let chosen = names.len() == 1 || self.overrides.chooses(&workload.id.name);
            let mut intent = Intent::new(index, &inventory, settings, topology, chosen, &mut notes);
            if let Some(warning) = intent.settings.adapt_to(self.kube_version) {
                warnings.push(workload.spec.origin.problem(warning));
            }
            if let Some(object) = &mut patched[position_of(&objects, workload.object)].new {
                let site = sites(object).into_iter().find(|site| site.id == workload.id);
                site.and_then(|site| object.node.find_mut(&site.spec))
                    .into_iter()
                    .for_each(|spec| intent.edit(workload, spec));
            }
            intents.push(intent);
        }
        budgets::settle(&intents, &inventory, &objects, &mut patched, &mut notes)?;
        warnings.extend(drift(&patched, &namespace));
        Ok(Outcome { objects: patched, notes, warnings, namespace })
    }
}

impl Outcome {
    /// The text of one of the files, patched.
    pub fn text(&self, index: usize, file: &Text) -> Result<String, Problem> {
        file::rewrite(file, &self.objects.iter().filter(|it| it.file == index).collect::<Vec<_>>())
    }
}

/// Copies of one Deployment that still disagree on a setting, because no override decides it.
fn drift(patched: &[Patched], namespace: &str) -> Vec<Problem> {
    let workloads = Inventory::new(patched.iter().flat_map(|it| &it.new), namespace).workloads;
    let (embedded, plain): (Vec<_>, Vec<_>) =
        workloads.iter().partition(|it| it.object.id.is_cluster_service_version());
    let twins = embedded.iter().flat_map(|one| {
        plain.iter().filter(|other| budgets::are_twins(one, other)).map(move |other| (one, other))
    });
    let disagreement = |(one, other): (&&Workload, &&Workload)| {
        let apart = |it: &Workload| it.pod().at("affinity.podAntiAffinity").clone();
        let settings = [
            ("replicas", one.replicas == other.replicas),
            ("strategy", one.update == other.update),
            ("anti-affinity", apart(one) == apart(other)),
        ];
        let (setting, _) = settings.into_iter().find(|(_, same)| !same)?;
        let message =
            format!("{} differs in its {setting} from the copy at {}", one.id, other.spec.origin);
        Some(one.spec.origin.problem(message).help("state that setting as an override"))
    };
    twins.filter_map(disagreement).collect()
}

fn position_of(objects: &[Object], object: &Object) -> usize {
    objects.element_offset(object).unwrap_or_default()
}

/// Tools such as Helm and Kustomize name the namespace on some objects and leave it to be implied on others.
fn sole_namespace(objects: &[Object]) -> Option<&str> {
    let relevant = objects
        .iter()
        .filter(|object| ["apps", "policy", "autoscaling"].contains(&object.id.group.as_str()));
    let named: IndexSet<&str> = relevant
        .map(|object| object.id.namespace.as_str())
        .filter(|name| !name.is_empty())
        .collect();
    named.first().copied().filter(|_| named.len() == 1)
}

fn followed_by(workload: &Workload, cluster: &Cluster) -> Topology {
    let is_role = |key: &String| key == CONTROL_PLANE || key == MASTER;
    let placement = &workload.placement;
    let term_needs_role = |term: &k8s_openapi::api::core::v1::NodeSelectorTerm| {
        term.match_expressions
            .iter()
            .flatten()
            .any(|rule| is_role(&rule.key) && matches!(&*rule.operator, "Exists" | "In"))
    };
    let by_affinity =
        !placement.node_terms.is_empty() && placement.node_terms.iter().all(term_needs_role);
    if by_affinity || placement.node_selector.keys().any(is_role) {
        cluster.control_plane_topology
    } else {
        cluster.infrastructure_topology
    }
}
