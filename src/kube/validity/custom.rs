//! A custom resource, held to the schema in its CustomResourceDefinition.

use jsonschema::error::ValidationErrorKind;
use serde_json::{Map, Value as Json, json};

use crate::kube::Object;
use crate::yaml::{Fault, FaultKind, Node, Path};

/// The keywords that JSON Schema reads as the API server does. Formats and CEL rules it does not.
#[rustfmt::skip]
const SHARED_KEYWORDS: [&str; 14] = [
    "type", "enum", "pattern", "minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum",
    "multipleOf", "minLength", "maxLength", "minItems", "maxItems", "minProperties", "maxProperties",
];

/// A field that the schema lacks is a fault of the kind `UnknownField`.
pub fn custom_resource_faults(object: &Object, definition: &Object) -> Vec<Fault> {
    let written = object.node.at("apiVersion");
    let mut versions = definition.node.at("spec.versions").items().iter();
    let is_written = |it: &&Node| written.text().rsplit('/').next() == it.at("name").as_str();
    let Some(version) = versions.find(is_written).filter(|it| it.at("served").is_true()) else {
        let complaint = format!("is not a version that {} serves", definition.id);
        return vec![Fault::invalid(Path::dotted("apiVersion"), written, complaint)];
    };
    let (schema, mut faults) = (version.at("schema.openAPIV3Schema"), Vec::new());
    let is_the_servers = |key: &str| ["apiVersion", "kind", "metadata", "status"].contains(&key);
    check_map(&object.node, schema, &Path::default(), &is_the_servers, &mut faults);
    faults
}

/// The walk is ours, since the server fills in defaults and drops nulls on its way down.
fn check(node: &Node, schema: &Node, path: &Path, faults: &mut Vec<Fault>) {
    let keywords =
        SHARED_KEYWORDS.iter().filter_map(|key| Some(((*key).to_owned(), json!(schema.get(key)?))));
    // A pattern that only Go can compile is passed over with the rest of its schema.
    if let Ok(validator) = jsonschema::draft4::new(&Json::Object(Map::from_iter(keywords)))
        && let Err(error) = validator.validate(&json!(node))
    {
        let complaint = match error.kind() {
            ValidationErrorKind::Type { .. } => {
                format!("must be of the type {}, and is {}", schema.at("type").text(), node.kind())
            }
            _ => format!("breaks its CRD's schema: {}", error.masked_with("it")),
        };
        return faults.push(Fault::invalid(path.clone(), node, complaint));
    }
    for (index, item) in node.items().iter().enumerate().filter(|(_, item)| !item.is_null()) {
        check(item, schema.at("items"), &path.index(index), faults);
    }
    if node.as_map().is_some() && !schema.is_null() {
        let is_embedded = schema.at("x-kubernetes-embedded-resource").is_true();
        check_map(
            node,
            schema,
            path,
            &|key| is_embedded && ["apiVersion", "kind", "metadata"].contains(&key),
            faults,
        );
    }
}

fn check_map(
    node: &Node,
    schema: &Node,
    path: &Path,
    is_exempt: &dyn Fn(&str) -> bool,
    faults: &mut Vec<Fault>,
) {
    let properties = schema.at("properties");
    for name in schema.at("required").items().iter().map(Node::text) {
        let property = properties.get(name).unwrap_or(properties);
        let is_given =
            node.get(name).is_some_and(|it| !it.is_null() || property.at("nullable").is_true());
        if !is_given && !is_exempt(name) && property.get("default").is_none() {
            let fault = Fault::invalid(path.key(name), node, "is required by its CRD".into());
            faults.push(Fault { kind: FaultKind::MissingField(None), ..fault });
        }
    }
    for (key, value) in node.entries().filter(|(key, value)| !value.is_null() && !is_exempt(key)) {
        match properties.get(key).or(schema.get("additionalProperties")) {
            Some(inner) if inner.as_map().is_some() => check(value, inner, &path.key(key), faults),
            None if !schema.at("x-kubernetes-preserve-unknown-fields").is_true() => {
                let complaint =
                    "is not in its CRD, so kubectl and Helm 4 refuse it, and Helm 3 drops it"
                        .into();
                faults.push(Fault {
                    kind: FaultKind::UnknownField,
                    ..Fault::invalid(path.key(key), value, complaint)
                });
            }
            _ => {}
        }
    }
}
