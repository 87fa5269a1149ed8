//! What the server refuses while it decodes an object: unknown fields, and values of the wrong type.

use super::api_types::{ApiType, Cardinality, ValueType};
use super::check::{FieldCheck, is_variable};
use super::formats::decode_base64;
use crate::kube::{KubeVersion, Quantity};
use crate::support::problem::near_miss;
use crate::yaml::{FaultKind, Node, Value};

/// Fields that have left the API, each with the first release that lacks it.
const REMOVED_FIELDS: &[(&str, KubeVersion)] = &[
    ("ObjectMeta.clusterName", KubeVersion::v1(25)),
    ("NetworkPolicy.status", KubeVersion::v1(28)),
    ("VolumeResourceRequirements.claims", KubeVersion::v1(29)),
];

/// Checks the fields of one struct. The walk comes to the structs inside it later.
pub fn check<'a>(check: &mut FieldCheck<'a>, api_type: &ApiType, node: &'a Node) {
    // Helm and kubectl take a null as "leave this out", whatever its key.
    for (key, child) in node.entries().filter(|(_, child)| !child.is_null()) {
        let Some(field) = api_type.field(key) else {
            unknown_field(check, api_type, key, child);
            continue;
        };
        match (field.holds, &child.value) {
            (Cardinality::One, _)
            | (Cardinality::List, Value::List(_))
            | (Cardinality::Map, Value::Map(_)) => {
                field.values(child).for_each(|value| check_value(check, field.value, value));
            }
            (Cardinality::List, _) => wrong_type(check, child, "a list"),
            (Cardinality::Map, _) => wrong_type(check, child, "a map"),
        }
    }
}

fn unknown_field<'a>(check: &mut FieldCheck<'a>, api_type: &ApiType, key: &str, value: &'a Node) {
    let name = format!("{}.{key}", api_type.name);
    if REMOVED_FIELDS.iter().any(|(field, gone)| *field == name && check.version < *gone) {
        return;
    }
    let near = near_miss(key, api_type.fields.iter().map(|field| field.name));
    let help = near.map(|near| format!("did you mean `{near}`?"));
    check.report(value, FaultKind::UnknownField, "is not a known field", help.as_deref());
}

fn check_value<'a>(check: &mut FieldCheck<'a>, wanted: ValueType, node: &'a Node) {
    use ValueType as Type;
    match (wanted, &node.value) {
        (Type::Any, _)
        | (_, Value::Null)
        | (Type::Bool, Value::Bool(_))
        | (Type::Int64, Value::Int(_))
        | (Type::Number | Type::Quantity, Value::Int(_) | Value::Float(_))
        | (Type::String | Type::IntOrString, Value::Text(_))
        | (Type::Struct(_), Value::Map(_)) => {}
        (Type::Int32 | Type::IntOrString, Value::Int(_)) => {
            check.between(node, i32::MIN.into(), i32::MAX.into());
        }
        (Type::Base64 | Type::Quantity | Type::Time, Value::Text(text)) if is_variable(text) => {}
        (Type::Base64, Value::Text(text)) => {
            check.refuse_if(decode_base64(text).is_none(), node, "must be base64");
        }
        (Type::Quantity, Value::Text(_)) => {
            let is_malformed = Quantity::of(node).is_none();
            check.refuse_if(is_malformed, node, "must be a quantity such as 250m or 64Mi");
        }
        (Type::Time, Value::Text(text)) => {
            let is_malformed =
                !text.starts_with(|c: char| c.is_ascii_digit()) || !text.contains('T');
            check.refuse_if(is_malformed, node, "must be a time such as 2026-01-02T03:04:05Z");
        }
        (Type::Bool, _) => wrong_type(check, node, "a boolean"),
        (Type::Int32 | Type::Int64, _) => wrong_type(check, node, "an integer"),
        (Type::Number, _) => wrong_type(check, node, "a number"),
        (Type::String | Type::Time, _) => wrong_type(check, node, "a string"),
        (Type::Base64, _) => wrong_type(check, node, "base64"),
        (Type::IntOrString, _) => wrong_type(check, node, "an integer or a string"),
        (Type::Quantity, _) => wrong_type(check, node, "a quantity"),
        (Type::Struct(_), _) => wrong_type(check, node, "a map"),
    }
}

fn wrong_type<'a>(check: &mut FieldCheck<'a>, node: &'a Node, wanted: &str) {
    let complaint = format!("must be {wanted}, not {}", node.kind());
    let help = (wanted == "a string" && !node.is_collection()).then_some("put it in quotes");
    let kind = if wanted == "a string" { FaultKind::NotAString } else { FaultKind::WrongType };
    check.report(node, kind, &complaint, help);
}
