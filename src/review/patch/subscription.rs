//! A Subscription's `spec.config`, applied as OLM applies it, and three fields that OLM lacks.

use crate::kube::validity::subscription_config_faults;
use crate::kube::{Object, object_paths, read_documents, sites};
use crate::support::input::Text;
use crate::support::problem::Problems;
use crate::yaml::{Fault, Node};

pub struct Subscription {
    /// It is applied as a tree, which keeps it as it was written.
    pub(super) config: Node,
    pub(super) replicas: Option<u32>,
}

impl Subscription {
    pub fn read(file: &Text) -> Result<Self, Problems> {
        let documents = read_documents(file, &mut Vec::new())?;
        let objects = documents.iter().flat_map(|document| {
            object_paths(document).into_iter().filter_map(|path| document.find(&path))
        });
        let mut subscriptions = objects.filter(|it| it.at("kind").text() == "Subscription");
        let Some(subscription) = subscriptions.next() else {
            let help = "save the output of `kubectl get subscription NAME -o yaml`";
            return Err(file.origin.problem("it holds no Subscription").help(help).into());
        };
        if let Some(second) = subscriptions.next() {
            let help = "keep only the operator's own";
            return Err(second.origin.problem("this is a second Subscription").help(help).into());
        }
        let config = subscription.at("spec.config").clone();
        Problems::check(subscription_config_faults(&config).iter().map(Fault::problem).collect())?;
        let replicas = config.at("replicas").as_int().and_then(|count| count.try_into().ok());
        Ok(Self { config, replicas })
    }

    pub(super) fn apply(&self, object: &mut Object) {
        let annotations = self.config.at("annotations");
        let mut for_pods = annotations.clone();
        if object.id.is_cluster_service_version() {
            // OLM has copied the ClusterServiceVersion's own annotations to the pods by then, and those win.
            for (key, _) in object.node.at("metadata.annotations").entries() {
                for_pods.remove(key);
            }
        } else if object.id.is("apps", "Deployment") {
            annotate(&mut object.node, annotations);
        }
        for site in sites(object).into_iter().filter(|site| site.id.kind == "Deployment") {
            let Some(spec) = object.node.find_mut(&site.spec) else { continue };
            replace(spec, "strategy", &self.config);
            annotate(spec.make("template"), &for_pods);
            self.apply_to_pod(spec.make("template.spec"));
        }
    }

    fn apply_to_pod(&self, pod: &mut Node) {
        for container in pod.get_mut("containers").into_iter().flat_map(Node::children_mut) {
            replace_by_name(container, "env", &self.config);
            replace_by_name(container, "volumeMounts", &self.config);
            append_new(container, "envFrom", &self.config);
            replace(container, "resources", &self.config);
        }
        replace_by_name(pod, "volumes", &self.config);
        append_new(pod, "tolerations", &self.config);
        replace(pod, "nodeSelector", &self.config);
        replace(pod, "topologySpreadConstraints", &self.config);
        let affinity = self.config.at("affinity");
        let adds_a_rule = affinity.children().any(|part| !part.is_empty());
        if affinity.is_empty()
            || (adds_a_rule && (pod.at("affinity").is_empty() || pod.at("affinity") == affinity))
        {
            return replace(pod, "affinity", &self.config);
        }
        affinity.entries().for_each(|(part, _)| replace(pod.make("affinity"), part, affinity));
        if pod.at("affinity").is_empty() {
            pod.remove("affinity");
        }
    }
}

/// Absent changes nothing, and empty clears.
fn replace(target: &mut Node, field: &str, config: &Node) {
    match config.at(field) {
        absent if absent.is_null() => {}
        empty if empty.is_empty() => drop(target.remove(field)),
        given => *target.make(field) = given.clone(),
    }
}

fn replace_by_name(target: &mut Node, field: &str, config: &Node) {
    let entries = config.at(field).items();
    for (at, entry) in entries.iter().enumerate() {
        let is_namesake = |other: &&Node| other.at("name") == entry.at("name");
        // One volume may be mounted at several paths. Any other name stands once, with its last value.
        let paths: indexmap::IndexSet<_> =
            entries[..=at].iter().filter(is_namesake).map(|it| it.at("mountPath")).collect();
        let list = target.make(field).make_list();
        let nth = paths.get_index_of(entry.at("mountPath")).unwrap_or(0);
        match list.iter_mut().filter(|it| is_namesake(&&**it)).nth(nth) {
            Some(existing) => *existing = entry.clone(),
            None => list.push(entry.clone()),
        }
    }
}

fn append_new(target: &mut Node, field: &str, config: &Node) {
    for entry in config.at(field).items() {
        if !target.at(field).items().contains(entry) {
            target.make(field).make_list().push(entry.clone());
        }
    }
}

/// An existing key wins.
fn annotate(owner: &mut Node, annotations: &Node) {
    for (key, value) in annotations.entries() {
        let own = owner.make("metadata.annotations").make_map();
        own.entry(key.clone()).or_insert_with(|| value.clone());
    }
}
