//! A custom resource, held to the schema in its CustomResourceDefinition. As in the API server, it is
//! pruned, then defaulted, and then validated.

use std::collections::HashSet;

use jsonschema::error::ValidationErrorKind;
use serde_json::{Map, Value as Json, json};

use super::formats::{Cidr, decode_base64, parse_ip};
use crate::kube::Object;
use crate::yaml::{Fault, FaultKind, Node, Path};

/// The keywords that JSON Schema reads as the API server does. Most formats and CEL rules it does not.
#[rustfmt::skip]
const SHARED_KEYWORDS: [&str; 14] = [
    "type", "enum", "pattern", "minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum",
    "multipleOf", "minLength", "maxLength", "minItems", "maxItems", "minProperties", "maxProperties",
];
/// Every object has these, and so has one that is embedded in another.
const OBJECT_FIELDS: [&str; 3] = ["apiVersion", "kind", "metadata"];

/// A field that the schema lacks is a fault of the kind `UnknownField`.
pub fn custom_resource_faults(object: &Object, definition: &Object) -> Vec<Fault> {
    let Some(schema) = definition.schema_for(object) else {
        let complaint = format!("is not a version that {} serves", definition.id);
        let written = object.node.at("apiVersion");
        return vec![Fault::invalid(Path::dotted("apiVersion"), written, complaint)];
    };
    let (mut stored, mut faults, root) = (object.node.clone(), Vec::new(), Path::default());
    // The server discards the status of what is applied.
    stored.remove("status");
    prune_and_default(&mut stored, schema, &root, false, &mut faults);
    validate(&stored, schema, &root, &mut faults);
    faults.retain(|it| !it.path.starts_with(&Path::dotted("status")));
    faults
}

/// Whether a CEL rule, which only the server can evaluate, covers something that is set in `node`.
pub fn has_cel_rule_on(node: &Node, schema: &Node) -> bool {
    let mut fields =
        node.entries().filter_map(|(key, value)| Some((value, field_of(schema, key)?)));
    !schema.at("x-kubernetes-validations").is_empty()
        || fields.any(|(value, inner)| has_cel_rule_on(value, inner))
        || node.items().iter().any(|item| has_cel_rule_on(item, schema.at("items")))
}

fn field_of<'s>(schema: &'s Node, key: &str) -> Option<&'s Node> {
    schema.at("properties").get(key).or(schema.get("additionalProperties"))
}

/// `is_preserved` is for the items of a list that preserves unknown fields, which do so too.
fn prune_and_default(
    node: &mut Node,
    schema: &Node,
    path: &Path,
    is_preserved: bool,
    faults: &mut Vec<Fault>,
) {
    let is_preserved = is_preserved || schema.at("x-kubernetes-preserve-unknown-fields").is_true();
    let origin = node.origin.clone();
    let default_of =
        |schema: &Node| schema.get("default").map(|it| Node::from_json(json!(it), &origin));
    let is_unset =
        |value: &Node, schema: &Node| value.is_null() && !schema.at("nullable").is_true();
    let fill_in = |value: &mut Node, schema: &Node| {
        if is_unset(value, schema)
            && let Some(default) = default_of(schema)
        {
            *value = default;
        }
    };
    if node.as_map().is_none() {
        for (index, item) in node.children_mut().enumerate() {
            fill_in(item, schema.at("items"));
            prune_and_default(item, schema.at("items"), &path.index(index), is_preserved, faults);
        }
        return;
    }
    // A value of the wrong type has one fault, and not one for each of its keys.
    if !["", "object"].contains(&schema.at("type").text()) {
        return;
    }
    let is_an_object = path.is_empty() || schema.at("x-kubernetes-embedded-resource").is_true();
    let is_the_servers = |key: &str| is_an_object && OBJECT_FIELDS.contains(&key);
    let fields = node.make_map();
    fields.retain(|key, value| match field_of(schema, key) {
        Some(inner) => !is_unset(value, inner) || inner.get("default").is_some(),
        None if is_preserved || is_the_servers(key) => true,
        None => {
            let complaint =
                "is not in its CRD, so kubectl and Helm 4 refuse it, and Helm 3 drops it";
            let fault = Fault::invalid(path.key(key), value, complaint.into());
            faults.extend(
                (!value.is_null()).then_some(Fault { kind: FaultKind::UnknownField, ..fault }),
            );
            false
        }
    });
    for (key, inner) in schema.at("properties").entries() {
        if let Some(default) = default_of(inner) {
            fields.entry(key.clone()).or_insert(default);
        }
    }
    for (key, value) in fields.iter_mut().filter(|(key, _)| !is_the_servers(key)) {
        let Some(inner) = field_of(schema, key).filter(|it| it.as_map().is_some()) else {
            continue;
        };
        fill_in(value, inner);
        prune_and_default(value, inner, &path.key(key), false, faults);
    }
}

fn validate(node: &Node, schema: &Node, path: &Path, faults: &mut Vec<Fault>) {
    if let Some(complaint) = broken_keyword(node, schema).or_else(|| broken_junctor(node, schema)) {
        return faults.push(Fault::invalid(path.clone(), node, complaint));
    }
    let is_embedded = schema.at("x-kubernetes-embedded-resource").is_true();
    let of_an_object = if is_embedded { &OBJECT_FIELDS[..2] } else { &[] };
    let required =
        schema.at("required").items().iter().map(Node::text).chain(of_an_object.iter().copied());
    for name in required.filter(|name| node.as_map().is_some_and(|it| !it.contains_key(*name))) {
        let fault = Fault::invalid(path.key(name), node, "is required by its CRD".into());
        faults.push(Fault { kind: FaultKind::MissingField(None), ..fault });
    }
    for (key, value) in node.entries() {
        field_of(schema, key)
            .into_iter()
            .for_each(|it| validate(value, it, &path.key(key), faults));
    }
    let (keys, mut seen) = (schema.at("x-kubernetes-list-map-keys").items(), HashSet::new());
    for (index, item) in node.items().iter().enumerate() {
        validate(item, schema.at("items"), &path.index(index), faults);
        let is_repeat = match schema.at("x-kubernetes-list-type").text() {
            "set" => !seen.insert(vec![Some(item)]),
            "map" => !seen.insert(keys.iter().map(|key| item.get(key.text())).collect()),
            _ => false,
        };
        if is_repeat {
            let complaint = "repeats an earlier entry, and its CRD wants them unique".into();
            faults.push(Fault::invalid(path.index(index), item, complaint));
        }
    }
}

fn broken_keyword(node: &Node, schema: &Node) -> Option<String> {
    let keywords =
        SHARED_KEYWORDS.iter().filter_map(|key| Some(((*key).to_owned(), json!(schema.get(key)?))));
    let (mut keywords, mut wanted) = (Map::from_iter(keywords), schema.at("type").text());
    if schema.at("x-kubernetes-int-or-string").is_true() {
        keywords.insert("type".into(), json!(["integer", "string"]));
        wanted = "integer or string";
    }
    let format = schema.at("format").text();
    if ["date", "date-time"].contains(&format) {
        keywords.insert("format".into(), json!(format));
    } else if node.as_str().is_some_and(|text| !has_format(text, format)) {
        return Some(format!("breaks its CRD's schema, which has the format {format}"));
    }
    if node.is_null() && schema.at("nullable").is_true() {
        keywords.remove("type");
    }
    // A pattern that only Go can compile is passed over with the other keywords beside it.
    let (validator, value) = (jsonschema::draft4::new(&Json::Object(keywords)).ok()?, json!(node));
    let error = validator.validate(&value).err()?;
    Some(match error.kind() {
        ValidationErrorKind::Type { .. } => {
            format!("must be of the type {wanted}, and is {}", node.kind())
        }
        _ => format!("breaks its CRD's schema: {}", error.masked_with("it")),
    })
}

/// The formats that Go reads in its own way, after `strfmt` in kube-openapi.
fn has_format(text: &str, format: &str) -> bool {
    match format {
        "ipv4" => parse_ip(text).is_some() && text.contains('.'),
        "ipv6" => parse_ip(text).is_some() && text.contains(':'),
        "cidr" => Cidr::parse(text).is_some(),
        "byte" => !text.is_empty() && !text.contains('\n') && decode_base64(text).is_some(),
        _ => true,
    }
}

fn broken_junctor(node: &Node, schema: &Node) -> Option<String> {
    let holds = |schema: &Node| {
        let mut faults = Vec::new();
        validate(node, schema, &Path::default(), &mut faults);
        faults.is_empty()
    };
    let is_broken = |(key, value): &(&String, &Node)| match key.as_str() {
        // The server holds a null to its type and its enum alone.
        _ if node.is_null() => false,
        "allOf" => !value.items().iter().all(holds),
        "anyOf" => !value.items().iter().any(holds),
        "oneOf" => value.items().iter().filter(|it| holds(it)).count() != 1,
        "not" => holds(value),
        _ => false,
    };
    let (key, value) = schema.entries().find(is_broken)?;
    Some(format!("breaks its CRD's schema, which has {key}: {}", json!(value)))
}
