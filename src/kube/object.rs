//! An object and its identity.

use std::fmt;

use serde::Serialize;

use super::kinds::{BuiltInKind, KindScope, group_of};
use crate::support::problem::Problem;
use crate::support::wildcard::matches;
use crate::yaml::{Node, to_yaml};

/// The API version is left out: one object can be served under several.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize)]
pub struct Id {
    pub group: String,
    pub kind: String,
    /// Empty when the manifest names none.
    pub namespace: String,
    pub name: String,
}

impl Id {
    /// What a finding is about when that is no one object, such as a file. A waiver can name it.
    pub fn outside_the_api(kind: &str, name: &str) -> Self {
        Self {
            group: String::new(),
            kind: kind.into(),
            namespace: String::new(),
            name: name.into(),
        }
    }

    pub fn is(&self, group: &str, kind: &str) -> bool {
        self.kind == kind && self.group == group
    }

    pub fn is_cluster_service_version(&self) -> bool {
        self.is("operators.coreos.com", "ClusterServiceVersion")
    }

    /// Whether it names no namespace, or the one that operator-sdk writes for OLM to replace.
    pub fn has_open_namespace(&self) -> bool {
        ["", "placeholder"].contains(&self.namespace.as_str())
    }

    /// Whether it is of a built-in kind that is in no namespace, whatever its manifest says.
    pub fn is_cluster_scoped(&self) -> bool {
        BuiltInKind::find(&self.group, &self.kind)
            .is_some_and(|kind| kind.scope == KindScope::Cluster)
    }

    pub fn is_crd(&self) -> bool {
        self.is("apiextensions.k8s.io", "CustomResourceDefinition")
    }

    /// Whether `Kind/name` or `Kind/namespace/name` names this object. In each part, `*` is any
    /// text, and by itself it is every object.
    pub fn is_named(&self, pattern: &str) -> bool {
        let is_kind = |kind: &str| matches(&kind.to_lowercase(), &self.kind.to_lowercase());
        match pattern.split('/').collect::<Vec<_>>()[..] {
            ["*"] => true,
            [kind, name] => is_kind(kind) && matches(name, &self.name),
            [kind, namespace, name] => {
                is_kind(kind) && matches(namespace, &self.namespace) && matches(name, &self.name)
            }
            _ => false,
        }
    }

    /// Where it lands when `default` is the namespace for objects that name none.
    pub fn namespace_or<'a>(&'a self, default: &'a str) -> &'a str {
        if self.namespace.is_empty() { default } else { &self.namespace }
    }
}

impl fmt::Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let separator = if self.namespace.is_empty() { "" } else { "/" };
        let text = format!("{}/{}{separator}{}", self.kind, self.namespace, self.name);
        // On a line of its own, part of a name could pass for a command to a CI runner.
        f.write_str(&text.replace('\n', "\\n"))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Object {
    pub id: Id,
    pub node: Node,
    /// The template that rendered it, relative to its chart.
    pub template: Option<String>,
    /// Whether it was read from a cluster, whose API server has therefore accepted it. A set of
    /// manifests takes this back, since people paste objects from a cluster into their files.
    pub is_from_cluster: bool,
    /// Whether its set is a Helm release. To Helm, a hook of Argo CD's is a plain object.
    pub is_applied_by_helm: bool,
}

impl Object {
    pub fn new(node: Node) -> Result<Self, Problem> {
        let not_an_object = |at: &Node, why: String| {
            at.origin
                .problem(format!("not a Kubernetes object: {why}"))
                .help("each document needs `apiVersion`, `kind` and `metadata.name`")
        };
        if node.as_map().is_none() {
            return Err(not_an_object(&node, format!("the document is {}", node.kind())));
        }
        let field = |path: &str| match node.at(path) {
            found if !found.text().is_empty() => Ok(found.text().to_owned()),
            found if found.is_null() || found.as_str().is_some() => {
                Err(not_an_object(node.nearest(path), format!("it has no `{path}`")))
            }
            found => {
                Err(not_an_object(found, format!("`{path}` is {}, not a string", found.kind())))
            }
        };
        let mut group = group_of(&field("apiVersion")?).to_owned();
        let mut kind = field("kind")?;
        // A slip in either is reported by the validity checks. Until it is fixed, the object still
        // counts as what was meant, so that one typo does not hide a workload or its PDB.
        if let Some(meant) = BuiltInKind::meant(&group, &kind) {
            (group, kind) = (meant.group().to_owned(), meant.name.to_owned());
        }
        let name = field("metadata.name")
            .or_else(|error| field("metadata.generateName").or(Err(error)))?;
        let namespace = node.at("metadata.namespace").text().to_owned();
        let id = Id { group, kind, namespace, name };
        Ok(Self {
            is_from_cluster: has_server_fields(&id, &node),
            id,
            node,
            template: None,
            is_applied_by_helm: false,
        })
    }

    /// Empty if it has none with this key.
    pub fn annotation(&self, key: &str) -> &str {
        self.node.at("metadata.annotations").get(key).map_or("", Node::text)
    }

    /// Whether this is the CustomResourceDefinition of an object's kind.
    pub fn defines(&self, id: &Id) -> bool {
        let spec = self.node.at("spec");
        self.id.is_crd() && id.is(spec.at("group").text(), spec.at("names.kind").text())
    }

    /// The schema that this CustomResourceDefinition has for an object, if it serves that version.
    pub fn schema_for(&self, object: &Self) -> Option<&Node> {
        let name = object.node.at("apiVersion").text().rsplit('/').next();
        let mut served =
            self.node.at("spec.versions").items().iter().filter(|it| it.at("served").is_true());
        let version =
            served.find(|it| self.defines(&object.id) && it.at("name").as_str() == name)?;
        Some(version.at("schema.openAPIV3Schema"))
    }

    /// Whether it comes from the `crds/` of a chart or a subchart, and not from a template.
    pub fn is_from_crds_folder(&self) -> bool {
        let mut folders = Vec::from_iter(self.template.iter().flat_map(|path| path.split('/')));
        // A subchart may itself be called `crds`.
        while let ["charts", _, ..] = folders[..] {
            folders.drain(..2);
        }
        folders.first() == Some(&"crds")
    }

    /// The spec of the pods that it makes, or its own if it is a Pod.
    pub fn pod_spec(&self) -> Option<&Node> {
        let paths = ["spec.template.spec", "spec.jobTemplate.spec.template.spec", "spec"];
        paths.into_iter().map(|path| self.node.at(path)).find(|pod| pod.get("containers").is_some())
    }

    /// Whether the API server generates the name, so that two alike are still two objects.
    pub fn has_generated_name(&self) -> bool {
        self.node.at("metadata.name").text().is_empty()
    }

    /// Whether each release creates it anew. It is then never updated, and may share its name with
    /// another object of its kind.
    pub fn is_created_anew(&self) -> bool {
        self.is_hook() || self.has_generated_name()
    }

    pub fn is_running_pod(&self) -> bool {
        self.id.is("", "Pod")
            && !self.node.at("spec.nodeName").is_null()
            && self.node.get("status").is_some()
    }

    /// This object as the second of two with one identity.
    pub fn repeats(&self, first: &Self) -> Problem {
        let message = format!("{} is defined twice; it is first at {}", self.id, first.node.origin);
        self.node.origin.problem(message).help("rename or remove one: the last applied would win")
    }
}

fn has_server_fields(id: &Id, node: &Node) -> bool {
    let has = |path| !node.at(path).text().is_empty();
    has("metadata.uid")
        || has("metadata.resourceVersion")
        || (id.is("", "Pod") && has("status.phase"))
        || (id.is("apps", "ReplicaSet") && !node.at("metadata.ownerReferences").is_empty())
}

pub fn refuse_repeats<'a>(objects: impl IntoIterator<Item = &'a Object>) -> Result<(), Problem> {
    let mut seen = std::collections::HashMap::new();
    objects.into_iter().filter(|object| !object.is_created_anew()).try_for_each(|object| {
        seen.insert(&object.id, object).map_or(Ok(()), |first| Err(object.repeats(first)))
    })
}

/// The objects as a YAML stream, each under a comment that names its template.
pub fn to_stream<'a>(objects: impl IntoIterator<Item = &'a Object>) -> String {
    let document = |object: &&Object| match &object.template {
        Some(name) => format!("---\n# Source: {}\n{}", name.escape_debug(), to_yaml(&object.node)),
        None => format!("---\n{}", to_yaml(&object.node)),
    };
    crate::support::parallel::map(&Vec::from_iter(objects), document).concat()
}
