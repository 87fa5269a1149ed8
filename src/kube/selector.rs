//! Label selectors and tolerations, as the API defines them.

use std::collections::BTreeMap;

use super::{LabelSelector, Taint, Toleration};
use crate::yaml::Node;

pub type Labels = BTreeMap<String, String>;

pub fn labels_of(map: &Node) -> Labels {
    map.entries().map(|(key, value)| (key.clone(), value.text().to_owned())).collect()
}

/// An absent selector selects nothing, and an empty one everything.
pub fn selects(selector: Option<&LabelSelector>, labels: &Labels) -> bool {
    selector.is_some_and(|selector| {
        selector.match_labels.iter().flatten().all(|(key, value)| labels.get(key) == Some(value))
            && selector.match_expressions.iter().flatten().all(|expression| {
                let actual = labels.get(&expression.key).map(String::as_str);
                meets(&expression.operator, expression.values.as_deref(), actual)
            })
    })
}

pub fn selector_keys(selector: &LabelSelector) -> impl Iterator<Item = &String> {
    let expressions = selector.match_expressions.iter().flatten().map(|rule| &rule.key);
    selector.match_labels.iter().flat_map(Labels::keys).chain(expressions)
}

/// A label that would select all of `wanted` and leave `unwanted` out.
pub fn distinguishing_label<'a>(
    wanted: &[&'a Labels],
    unwanted: &Labels,
) -> Option<(&'a String, &'a String)> {
    wanted.first()?.iter().find(|&(key, value)| {
        wanted.iter().all(|labels| labels.get(key) == Some(value))
            && unwanted.get(key) != Some(value)
    })
}

/// Whether a label, or its absence, meets one requirement of a selector.
pub fn meets(operator: &str, values: Option<&[String]>, actual: Option<&str>) -> bool {
    let values = values.unwrap_or_default();
    let listed = values.iter().any(|value| Some(value.as_str()) == actual);
    let order = || Some(actual?.parse::<i64>().ok()?.cmp(&values.first()?.parse().ok()?));
    match operator {
        "In" => listed,
        "NotIn" => !listed,
        "Exists" => actual.is_some(),
        "DoesNotExist" => actual.is_none(),
        "Gt" => order().is_some_and(|order| order.is_gt()),
        "Lt" => order().is_some_and(|order| order.is_lt()),
        _ => false,
    }
}

/// Whether a pod with these tolerations may be scheduled despite the taint.
pub fn tolerates(tolerations: &[Toleration], taint: &Taint) -> bool {
    taint.effect == "PreferNoSchedule" || tolerations.iter().any(|it| it.matches(taint))
}

impl Toleration {
    pub fn matches(&self, taint: &Taint) -> bool {
        fn text(field: &Option<String>) -> &str {
            field.as_deref().unwrap_or_default()
        }
        ["", &taint.effect].contains(&text(&self.effect))
            && ["", &taint.key].contains(&text(&self.key))
            && (text(&self.operator) == "Exists" || text(&self.value) == text(&taint.value))
    }
}
