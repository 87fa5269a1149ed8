//! A pod template as the API server's admission plugins complete it, or why they refuse it.

use super::support::{Lookup, Support};
use super::{PodResources, pod_security};
use crate::kube::{Labels, Object, Placement, Resources, labels_of};
use crate::support::origin::Origin;
use crate::yaml::{Node, typed};

/// Why pods of a template never come, wherever they might run.
#[derive(Clone, Debug)]
pub struct AdmissionError {
    pub reason: String,
    pub help: String,
    pub origin: Origin,
    /// How many of the workload's pods still get in.
    pub spares: u32,
    /// Whether an object that the pods name is missing, which has a rule of its own.
    pub is_reference: bool,
}

pub struct Admitted<'a> {
    pub placement: Placement,
    pub pod_resources: PodResources<'a>,
    pub admission_error: Option<AdmissionError>,
}

impl AdmissionError {
    pub fn new(at: &Node, reason: String, help: String) -> Self {
        Self { reason, help, origin: at.origin.clone(), spares: 0, is_reference: false }
    }
}

pub fn admit<'a>(pod: &'a Node, lookup: &mut Lookup<'_, 'a>) -> Admitted<'a> {
    let support = lookup.support;
    let (pod_resources, admission_error) = PodResources::admitted(pod, lookup);
    let mut admitted = Admitted { placement: Placement::of(pod), pod_resources, admission_error };
    let class = support.cluster_scoped("RuntimeClass", pod.at("runtimeClassName").text());
    let is_class_known = class.is_some() || pod.at("runtimeClassName").text().is_empty();
    let overhead = Resources::of(pod.at("overhead"));
    let of_class =
        class.map(|it| Resources::of(it.node.at("overhead.podFixed"))).unwrap_or_default();
    if is_class_known && !overhead.is_empty() && overhead != of_class {
        admitted.admission_error = Some(AdmissionError::new(
            pod.at("overhead"),
            "admission refuses the pod: no RuntimeClass of its has this overhead".into(),
            "remove `overhead`, which admission fills in from the RuntimeClass".into(),
        ));
    }
    if let Some(class) = class {
        admitted.select_nodes(pod, class, labels_of(class.node.at("scheduling.nodeSelector")));
        let tolerations = class.node.at("scheduling.tolerations").items().iter();
        admitted.placement.tolerations.extend(tolerations.filter_map(|it| typed(it).value));
    }
    let namespace = support.cluster_scoped("Namespace", lookup.home.namespace);
    lookup.references.extend(namespace);
    if let Some((source, selector)) = project_node_selector(namespace, support) {
        lookup.references.push(source);
        let labels = selector.split(',').filter_map(|pair| pair.split_once('='));
        let labels = labels.map(|(key, value)| (key.trim().to_owned(), value.trim().to_owned()));
        admitted.select_nodes(pod, source, labels.collect());
    }
    admitted.admission_error =
        admitted.admission_error.or_else(|| pod_security::refusal(pod, namespace?));
    admitted
}

/// What OpenShift adds to each pod: the selector in its Namespace, even an empty one, or else the
/// cluster's default.
fn project_node_selector<'a>(
    namespace: Option<&'a Object>,
    support: &Support<'a>,
) -> Option<(&'a Object, &'a str)> {
    if let Some(namespace) = namespace
        && let Some(selector) =
            namespace.node.at("metadata.annotations").get("openshift.io/node-selector")
    {
        return Some((namespace, selector.text()));
    }
    let scheduler = support.cluster_scoped("Scheduler", "cluster")?;
    Some((scheduler, scheduler.node.at("spec.defaultNodeSelector").text()))
}

impl Admitted<'_> {
    /// Merges a node selector into the pod's own, which must not contradict it.
    fn select_nodes(&mut self, pod: &Node, source: &Object, labels: Labels) {
        for (key, value) in labels {
            let own = self.placement.node_selector.insert(key.clone(), value.clone());
            if own.is_some_and(|own| own != value) {
                self.admission_error.get_or_insert(AdmissionError::new(
                    pod.nearest("nodeSelector"),
                    format!("{} refuses the pod: it selects nodes with {key}={value}", source.id),
                    format!("remove {key} from the nodeSelector"),
                ));
            }
        }
    }
}
