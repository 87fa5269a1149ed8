//! Label selectors, node selector terms and tolerations, as the API defines them.

use std::collections::{BTreeMap, HashMap};

use k8s_openapi::api::core::v1::{NodeSelectorRequirement, NodeSelectorTerm, Taint, Toleration};
use k8s_openapi::apimachinery::pkg::apis::meta::v1::LabelSelector;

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
                holds(&expression.operator, expression.values.as_deref(), actual)
            })
    })
}

pub fn selector_keys(selector: &LabelSelector) -> impl Iterator<Item = &String> {
    let expressions = selector.match_expressions.iter().flatten().map(|rule| &rule.key);
    selector.match_labels.iter().flat_map(Labels::keys).chain(expressions)
}

/// A label that would select all of `wanted` and leave `unwanted` out.
pub fn telling_label<'a>(
    wanted: &[&'a Labels],
    unwanted: &Labels,
) -> Option<(&'a String, &'a String)> {
    wanted.first()?.iter().find(|&(key, value)| {
        wanted.iter().all(|labels| labels.get(key) == Some(value))
            && unwanted.get(key) != Some(value)
    })
}

/// An empty term matches no node.
pub fn node_term_matches(term: &NodeSelectorTerm, name: &str, labels: &Labels) -> bool {
    let met = |rule: &NodeSelectorRequirement, actual| {
        holds(&rule.operator, rule.values.as_deref(), actual)
    };
    let (expressions, fields) =
        (term.match_expressions.iter().flatten(), term.match_fields.iter().flatten());
    let mut results = expressions
        .map(|rule| met(rule, labels.get(&rule.key).map(String::as_str)))
        .chain(fields.map(|rule| met(rule, Some(name))))
        .peekable();
    results.peek().is_some() && results.all(|met| met)
}

fn holds(operator: &str, values: Option<&[String]>, actual: Option<&str>) -> bool {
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
    fn text(field: &Option<String>) -> &str {
        field.as_deref().unwrap_or_default()
    }
    taint.effect == "PreferNoSchedule"
        || tolerations.iter().any(|toleration| {
            ["", &taint.effect].contains(&text(&toleration.effect))
                && ["", &taint.key].contains(&text(&toleration.key))
                && (text(&toleration.operator) == "Exists"
                    || text(&toleration.value) == text(&taint.value))
        })
}

/// Narrows down which of many label sets a selector can match, so that matching stays linear.
pub struct LabelIndex<'a> {
    all: Vec<usize>,
    by_label: HashMap<(&'a str, &'a str), Vec<usize>>,
}

impl<'a> LabelIndex<'a> {
    pub fn new(sets: impl Iterator<Item = &'a Labels>) -> Self {
        let mut index = Self { all: Vec::new(), by_label: HashMap::new() };
        for (at, labels) in sets.enumerate() {
            index.all.push(at);
            for (key, value) in labels {
                index.by_label.entry((key, value)).or_default().push(at);
            }
        }
        index
    }

    pub fn candidates<'s>(&'s self, selector: Option<&'s LabelSelector>) -> Vec<usize> {
        let Some(selector) = selector else { return Vec::new() };
        let having = |key: &'s str, value: &'s str| {
            self.by_label.get(&(key, value)).map_or(&[][..], Vec::as_slice)
        };
        let labels = selector.match_labels.iter().flatten().map(|(key, value)| having(key, value));
        let mut lists =
            selector.match_expressions.iter().flatten().filter(|rule| rule.operator == "In");
        match (labels.min_by_key(|sets| sets.len()), lists.next()) {
            (Some(fewest), _) => fewest.to_vec(),
            (None, Some(rule)) => {
                let values = rule.values.iter().flatten();
                let sets: std::collections::BTreeSet<_> =
                    values.flat_map(|value| having(&rule.key, value)).collect();
                sets.into_iter().copied().collect()
            }
            (None, None) => self.all.clone(),
        }
    }
}
