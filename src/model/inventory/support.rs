//! The objects that pods refer to, found by name.

use std::collections::{HashMap, HashSet};

use crate::kube::validity::is_built_in;
use crate::kube::{Id, Labels, Object, labels_of};

#[derive(Default)]
pub struct Support<'a> {
    pub default_namespace: &'a str,
    pub namespace_labels: HashMap<&'a str, Labels>,
    pub custom_resources: HashMap<&'a str, Vec<&'a Object>>,
    by_kind: HashMap<&'a str, Vec<&'a Object>>,
    by_name: HashMap<Name<'a>, Vec<&'a Object>>,
    limit_ranges: HashMap<&'a str, Vec<&'a Object>>,
    /// Autoscalers by their target, Rollouts by the Deployment whose template they borrow, and
    /// volumes by their PVC.
    by_target: HashMap<Name<'a>, Vec<&'a Object>>,
    bundle_namespaces: HashSet<&'a str>,
}

#[derive(PartialEq, Eq, Hash)]
struct Name<'a> {
    kind: &'a str,
    /// `None` stands for every namespace.
    namespace: Option<&'a str>,
    name: &'a str,
}

/// Where a workload's pods run, for finding what is beside them.
#[derive(Clone, Copy)]
pub struct Home<'a> {
    pub namespace: &'a str,
    /// Whether a ClusterServiceVersion holds the workload.
    pub in_bundle: bool,
}

/// The reading of the objects that bear on one pod.
pub struct Lookup<'s, 'a> {
    pub support: &'s Support<'a>,
    pub home: Home<'a>,
    /// Those that have been read so far.
    pub references: Vec<&'a Object>,
}

impl<'a> Support<'a> {
    pub fn new(objects: &[&'a Object], default_namespace: &'a str) -> Self {
        let mut support = Self { default_namespace, ..Self::default() };
        for &object in objects.iter().filter(|object| !object.id.is("", "Pod")) {
            support.add(object);
        }
        support
    }

    pub fn lookup(&self, namespace: &'a str) -> Lookup<'_, 'a> {
        Lookup { support: self, home: Home { namespace, in_bundle: false }, references: Vec::new() }
    }

    fn add(&mut self, object: &'a Object) {
        let (kind, name) = (object.id.kind.as_str(), object.id.name.as_str());
        let home = self.namespace_of(object);
        self.by_kind.entry(kind).or_default().push(object);
        for namespace in [None, Some(home)] {
            self.by_name.entry(Name { kind, namespace, name }).or_default().push(object);
            for field in ["spec.scaleTargetRef", "spec.workloadRef"] {
                let target = object.node.at(field);
                if let Some(name) = target.at("name").as_str() {
                    let kind = target.at("kind").as_str().unwrap_or("Deployment");
                    self.by_target.entry(Name { kind, namespace, name }).or_default().push(object);
                }
            }
        }
        if object.id.is("", "Namespace") {
            self.namespace_labels.insert(name, labels_of(object.node.at("metadata.labels")));
        } else if object.id.is("", "PersistentVolume") {
            let [namespace, name] =
                ["namespace", "name"].map(|it| object.node.at("spec.claimRef").at(it).text());
            let pvc = Name { kind, namespace: Some(namespace), name };
            self.by_target.entry(pvc).or_default().push(object);
        } else if object.id.is("", "LimitRange") {
            self.limit_ranges.entry(home).or_default().push(object);
        } else if object.id.is_cluster_service_version() {
            self.bundle_namespaces.insert(home);
        } else if !is_built_in(&object.id) {
            self.custom_resources.entry(home).or_default().push(object);
        }
    }

    pub fn namespace_of(&self, object: &'a Object) -> &'a str {
        object.id.namespace_or(self.default_namespace)
    }

    /// Whether an object lands beside a workload's pods. OLM installs all of a bundle's objects in
    /// the namespace of its ClusterServiceVersion, whichever they name. Only an object in the
    /// namespace of another ClusterServiceVersion is taken to be that one's.
    pub fn is_beside(&self, object: &'a Object, home: Home) -> bool {
        let namespace = self.namespace_of(object);
        let is_another_bundles =
            !object.id.has_open_namespace() && self.bundle_namespaces.contains(namespace);
        namespace == home.namespace || (home.in_bundle && !is_another_bundles)
    }

    pub fn of_kind(&self, kind: &'a str) -> &[&'a Object] {
        self.by_kind.get(kind).map_or(&[], Vec::as_slice)
    }

    pub fn kinds(&self) -> impl Iterator<Item = &'a str> {
        self.by_kind.keys().copied()
    }

    /// The CustomResourceDefinition of an object's kind.
    pub fn definition_of(&self, id: &Id) -> Option<&'a Object> {
        self.of_kind("CustomResourceDefinition").iter().copied().find(|crd| crd.defines(id))
    }

    /// The volume that names a PVC as its own.
    pub fn volume_promised_to(&self, namespace: &str, pvc: &str) -> Option<&'a Object> {
        let by_target: &HashMap<Name, Vec<&'a Object>> = &self.by_target;
        let name = Name { kind: "PersistentVolume", namespace: Some(namespace), name: pvc };
        by_target.get(&name)?.first().copied()
    }

    pub fn cluster_scoped(&self, kind: &'a str, name: &'a str) -> Option<&'a Object> {
        self.by_name.get(&Name { kind, namespace: None, name })?.last().copied()
    }

    pub fn beside(&self, home: Home<'a>, kind: &'a str, name: &str) -> Option<&'a Object> {
        self.found_beside(&self.by_name, home, kind, name).first().copied()
    }

    pub fn targeting(&self, home: Home, kind: &str, name: &str) -> Vec<&'a Object> {
        self.found_beside(&self.by_target, home, kind, name)
    }

    pub fn limit_ranges(&self, namespace: &str) -> &[&'a Object] {
        self.limit_ranges.get(namespace).map_or(&[], Vec::as_slice)
    }

    fn found_beside<'s>(
        &self,
        map: &HashMap<Name<'s>, Vec<&'a Object>>,
        home: Home<'s>,
        kind: &'s str,
        name: &'s str,
    ) -> Vec<&'a Object> {
        let namespace = if home.in_bundle { None } else { Some(home.namespace) };
        let found = map.get(&Name { kind, namespace, name }).into_iter().flatten();
        found.copied().filter(|object| self.is_beside(object, home)).collect()
    }
}
