//! Kubernetes' API types, read from `api_fields.txt`, and walking an object along them.

use std::collections::HashMap;
use std::sync::{LazyLock, OnceLock};

use foldhash::fast::RandomState;

use crate::kube::{BuiltInKind, Object, sites};
use crate::yaml::{Node, Path};

/// A struct of the API, such as `PodSpec`.
pub struct ApiType {
    pub name: &'static str,
    pub fields: Vec<Field>,
}

pub struct Field {
    pub name: &'static str,
    pub holds: Cardinality,
    /// The type of its value, or of each value if it holds several.
    pub value: ValueType,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Cardinality {
    One,
    List,
    Map,
}

#[derive(Clone, Copy, PartialEq)]
pub enum ValueType {
    Any,
    Bool,
    Int32,
    Int64,
    Number,
    String,
    Base64,
    IntOrString,
    Quantity,
    Time,
    Struct(&'static str),
}

/// A part of an object that has one of the API's types.
pub struct TypedPart {
    pub api_type: &'static ApiType,
    pub path: Path,
}

/// A line of the table, which is parsed when it is first needed. A chart uses few of them.
struct TypeEntry {
    line: &'static str,
    parsed: OnceLock<ApiType>,
}

static TYPES: LazyLock<HashMap<&str, TypeEntry, RandomState>> = LazyLock::new(|| {
    let lines = include_str!("api_fields.txt").lines().filter(|line| !line.starts_with('#'));
    let name = |line: &'static str| line.split(' ').next().unwrap_or_default();
    lines.map(|line| (name(line), TypeEntry { line, parsed: OnceLock::new() })).collect()
});

impl ApiType {
    pub fn parse(line: &'static str) -> Self {
        let mut words = line.split(' ');
        Self { name: words.next().unwrap_or_default(), fields: words.map(Field::parse).collect() }
    }

    pub fn named(name: &str) -> Option<&'static Self> {
        TYPES.get(name).map(|entry| entry.parsed.get_or_init(|| Self::parse(entry.line)))
    }

    pub fn field(&self, name: &str) -> Option<&Field> {
        self.fields.iter().find(|field| field.name == name)
    }

    /// The object itself if it is of a built-in kind, or the Deployments of a ClusterServiceVersion.
    pub fn parts_of(object: &Object) -> Vec<TypedPart> {
        let part = |name: &str, path| Some(TypedPart { api_type: Self::named(name)?, path });
        if object.id.is_cluster_service_version() {
            let specs = sites(object).into_iter();
            return specs.filter_map(|site| part("DeploymentSpec", site.spec)).collect();
        }
        let name = match object.node.at("apiVersion").text() {
            "autoscaling/v1" => "V1HorizontalPodAutoscaler",
            // Its metrics have another shape than in any version that is still served.
            "autoscaling/v2beta1" => return Vec::new(),
            // The table's `ResourceClaim` is a container's reference to one, and not the kind.
            _ if object.id.kind == "ResourceClaim" => return Vec::new(),
            _ => BuiltInKind::find(&object.id.group, &object.id.kind).map_or("", |kind| kind.name),
        };
        Vec::from_iter(part(name, Path::default()))
    }

    /// Calls `visit` on every struct in an object, parents first.
    pub fn walk_object<'a>(object: &'a Object, visit: &mut dyn FnMut(&'static Self, &'a Node)) {
        for part in Self::parts_of(object) {
            if let Some(node) = object.node.find(&part.path) {
                part.api_type.walk(node, visit);
            }
        }
    }

    pub fn walk<'a>(&'static self, node: &'a Node, visit: &mut dyn FnMut(&'static Self, &'a Node)) {
        visit(self, node);
        for (key, child) in node.entries().filter(|(_, child)| child.is_collection()) {
            let Some(field) = self.field(key) else { continue };
            let Some(api_type) = field.struct_type() else { continue };
            // Go reads a null in a list as a struct with nothing set.
            for value in field.values(child).filter(|it| it.as_map().is_some() || it.is_null()) {
                api_type.walk(value, visit);
            }
        }
    }

    /// Whether the server can tell this field's zero value (`""`, `0`, `false` or `{}`) from the
    /// field being absent, which it can when the field is a pointer in Go. `hostNetwork: false`
    /// is the same as leaving it out, and `privileged: false` is not.
    pub fn keeps_zero(&self, field: &Field) -> bool {
        let is_listed = |list: &[&str]| {
            list.iter().any(|entry| match entry.split_once('.') {
                Some(qualified) => qualified == (self.name, field.name),
                None => *entry == field.name,
            })
        };
        match field.value {
            _ if field.holds != Cardinality::One => false,
            _ if is_listed(POINTERS) => true,
            ValueType::String | ValueType::Base64 => false,
            _ => !is_listed(NOT_POINTERS),
        }
    }
}

/// Strings are seldom pointers, and other fields mostly are. OpenAPI does not say which, so these
/// two lists hold the exceptions, as `field` for any type or as `Type.field`.
#[rustfmt::skip]
const POINTERS: &[&str] = &[
    "appProtocol", "completionMode", "fsGroupChangePolicy", "ingressClassName",
    "internalTrafficPolicy", "ipFamilyPolicy", "loadBalancerClass", "localhostProfile", "managedBy",
    "matchPolicy", "failurePolicy", "mountPropagation", "nodeAffinityPolicy", "nodeTaintsPolicy",
    "pathType", "podReplacementPolicy", "preemptionPolicy", "procMount", "recursiveReadOnly",
    "reinvocationPolicy", "runAsUserName", "runtimeClassName", "seLinuxChangePolicy", "selectPolicy",
    "supplementalGroupsPolicy", "timeZone", "trafficDistribution", "unhealthyPodEvictionPolicy",
    "url", "volumeAttributesClassName", "volumeBindingMode", "volumeMode",
    "AzureDiskVolumeSource.readOnly", "CSIVolumeSource.fsType", "CSIVolumeSource.readOnly",
    "Container.restartPolicy", "NetworkPolicyPort.protocol", "PodDNSConfigOption.value",
    "PersistentVolumeClaimSpec.storageClassName", "RuleWithOperations.scope",
    "TypedLocalObjectReference.apiGroup", "TypedObjectReference.apiGroup",
];

#[rustfmt::skip]
const NOT_POINTERS: &[&str] = &[
    "deprecated", "divisor", "failureThreshold", "globalDefault", "healthCheckNodePort", "hostIPC",
    "hostNetwork", "hostPID", "hostPort", "initialDelaySeconds", "metadata", "minReadySeconds",
    "nodePort", "paused", "periodSeconds", "preserveUnknownFields", "publishNotReadyAddresses",
    "readOnly", "spec", "stdin", "stdinOnce", "successThreshold", "targetPort", "tty",
    "Container.resources", "NetworkPolicySpec.podSelector", "PreferredSchedulingTerm.preference",
    "PriorityClass.value", "Probe.timeoutSeconds", "ServiceBackendPort.number", "SleepAction.seconds",
];

impl Field {
    /// Reads `name:type`.
    fn parse(word: &'static str) -> Self {
        let (name, written) = word.split_once(':').unwrap_or_default();
        let holds = match written.chars().next() {
            Some('[') => Cardinality::List,
            Some('{') => Cardinality::Map,
            _ => Cardinality::One,
        };
        let value = match written.trim_start_matches(['[', '{']) {
            "any" => ValueType::Any,
            "bool" => ValueType::Bool,
            "int32" => ValueType::Int32,
            "int64" => ValueType::Int64,
            "number" => ValueType::Number,
            "string" => ValueType::String,
            "base64" => ValueType::Base64,
            "int-or-string" => ValueType::IntOrString,
            "quantity" => ValueType::Quantity,
            "time" => ValueType::Time,
            other => ValueType::Struct(other),
        };
        Self { name, holds, value }
    }

    pub fn struct_type(&self) -> Option<&'static ApiType> {
        if let ValueType::Struct(name) = self.value { ApiType::named(name) } else { None }
    }

    /// The one value that this field has in `node`, or each value of its list or map.
    pub fn values<'a>(&self, node: &'a Node) -> impl Iterator<Item = &'a Node> + use<'a> {
        let one = (self.holds == Cardinality::One).then_some(node);
        let items = if self.holds == Cardinality::List { node.items() } else { &[] };
        let entries = if self.holds == Cardinality::Map { node.as_map() } else { None };
        one.into_iter().chain(items).chain(entries.into_iter().flat_map(|map| map.values()))
    }
}

/// Fails unless a table's `Type.field`, or its `Type` alone, is in the API.
#[cfg(test)]
#[track_caller]
pub fn assert_known(entry: &str) {
    let known = match entry.split_once('.') {
        Some((name, field)) => ApiType::named(name).and_then(|it| it.field(field)).is_some(),
        None => ApiType::named(entry).is_some(),
    };
    assert!(known, "{entry} is not in api_fields.txt");
}

#[cfg(test)]
mod tests {
    use super::*;

    fn all_types() -> impl Iterator<Item = &'static ApiType> {
        TYPES.keys().map(|name| ApiType::named(name).unwrap())
    }

    #[test]
    fn the_table_defines_every_type_that_it_uses() {
        assert!(TYPES.len() > 200);
        for field in all_types().flat_map(|api_type| &api_type.fields) {
            if let ValueType::Struct(name) = field.value {
                assert_known(name);
            }
        }
    }

    #[test]
    fn the_lists_of_pointers_name_real_fields() {
        for entry in POINTERS.iter().chain(NOT_POINTERS) {
            if entry.contains('.') {
                assert_known(entry);
            } else {
                assert!(all_types().any(|it| it.field(entry).is_some()), "{entry}");
            }
        }
    }
}
