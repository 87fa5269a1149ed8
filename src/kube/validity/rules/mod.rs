//! The API server's rules that types alone do not express, with a file for each area.
//!
//! They follow `pkg/apis/*/validation/validation.go` in Kubernetes. To add one, add a row to an
//! area's table, and a case on either side of it to `tests/measured/validity.yaml`.

mod access;
mod admission;
mod config;
mod containers;
mod definitions;
mod ingress;
mod jobs;
mod metadata;
mod pods;
mod resources;
mod scaling;
mod schedule;
mod scheduling;
mod services;
mod storage;
mod volumes;
mod workloads;

use std::collections::HashMap;
use std::sync::LazyLock;

use foldhash::fast::RandomState;

use super::api_types::{ApiType, Cardinality, Field};
use super::check::{FieldCheck, FieldRule};
use crate::yaml::Node;

/// Each row is a `Type.field` with the rules for that field, or a `Type` with those for the struct.
type RuleTable = &'static [(&'static str, &'static [FieldRule])];

const TABLES: &[RuleTable] = &[
    access::RULES,
    admission::RULES,
    config::RULES,
    containers::RULES,
    definitions::RULES,
    ingress::RULES,
    jobs::RULES,
    pods::RULES,
    resources::RULES,
    scaling::RULES,
    scheduling::RULES,
    services::RULES,
    storage::RULES,
    volumes::RULES,
    workloads::RULES,
];

struct RuleRow {
    /// `None` is the struct itself.
    field: Option<&'static Field>,
    rules: &'static [FieldRule],
}

static ROWS_BY_TYPE: LazyLock<HashMap<&str, Vec<RuleRow>, RandomState>> = LazyLock::new(|| {
    let mut rows: HashMap<_, Vec<_>, _> = HashMap::default();
    for (entry, rules) in TABLES.iter().copied().flatten() {
        let (type_name, field) = entry.split_once('.').unwrap_or((entry, ""));
        let field = ApiType::named(type_name).and_then(|api_type| api_type.field(field));
        rows.entry(type_name).or_default().push(RuleRow { field, rules });
    }
    rows
});

pub fn check_object(check: &mut FieldCheck) {
    let object = check.object;
    metadata::check_object(check);
    for part in ApiType::parts_of(object) {
        let Some(root) = object.node.find(&part.path) else { continue };
        check.supplied_volumes = volumes::supplied(object, &part.path);
        part.api_type.walk(root, &mut |api_type, node| {
            for row in ROWS_BY_TYPE.get(api_type.name).into_iter().flatten() {
                for rule in row.rules {
                    match row.field {
                        Some(field) => check_field(check, *rule, node, api_type, field),
                        None => check_value(check, *rule, node),
                    }
                }
            }
        });
    }
}

fn check_field<'a>(
    check: &mut FieldCheck<'a>,
    rule: FieldRule,
    parent: &'a Node,
    api_type: &ApiType,
    field: &Field,
) {
    let node = parent.at(field.name);
    match rule {
        FieldRule::Required => check.require(parent, field.name),
        FieldRule::Keys(format) => check.keys(node, format),
        FieldRule::UniqueBy(key) => check.unique_by(node.items(), key),
        _ if node.is_null() => {}
        _ if field.holds == Cardinality::One
            && node.as_str() == Some("")
            && !api_type.keeps_zero(field) => {}
        _ => field.values(node).for_each(|value| check_value(check, rule, value)),
    }
}

fn check_value<'a>(check: &mut FieldCheck<'a>, rule: FieldRule, value: &'a Node) {
    const EMPTY_ITEM: &str = "must not be empty";
    match rule {
        // Go reads a null among strings as an empty string.
        FieldRule::OneOf(_) if value.is_null() => check.refuse(value, EMPTY_ITEM),
        FieldRule::TextFormat(format) if value.is_null() && !(format.holds)("") => {
            check.refuse(value, EMPTY_ITEM)
        }
        FieldRule::OneOf(choices) => check.one_of(value, choices),
        FieldRule::Between(least, most) => check.between(value, least, most),
        FieldRule::TextFormat(format) => check.format(value, format),
        FieldRule::ExactlyOne(keys) => check.exactly_one(value, keys),
        FieldRule::Has(keys) => keys.iter().for_each(|key| check.require(value, key)),
        FieldRule::With(function) => function(check, value),
        FieldRule::Required | FieldRule::Keys(_) | FieldRule::UniqueBy(_) => {}
    }
}

#[cfg(test)]
mod tests {
    use crate::kube::validity::api_types::assert_known;

    #[test]
    fn the_tables_name_real_fields() {
        super::TABLES.iter().copied().flatten().for_each(|(entry, _)| assert_known(entry));
    }
}
