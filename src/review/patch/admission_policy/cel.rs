//! A policy's mutations, in CEL. Each writes a whole field, so that the result is valid whatever
//! was there, and a second pass changes nothing. The API server has filled in the defaults by then.

use serde_json::json;

use super::{ChosenBy, DeploymentPolicy};
use crate::kube::Placement;
use crate::kube::availability::AntiAffinity;
use crate::kube::topology::HOSTNAME;
use crate::support::problem::join;
use crate::yaml::{Node, Value};

pub const IS_ROLLING: &str = r#"object.spec.strategy.type != "Recreate""#;
const POD: &str = "object.spec.template.spec";
const LABELS: &str = "object.spec.template.metadata.labels";

pub fn mutations(policy: &DeploymentPolicy) -> Vec<String> {
    let replicas = policy.replicas;
    let condition = |by| match by {
        ChosenBy::User => "true".to_owned(),
        ChosenBy::Topology => format!("object.spec.replicas == {replicas}"),
    };
    let mut mutations = Vec::new();
    if let Some(by) = policy.sets_replicas {
        // Whoever stopped the operator does not want it back.
        let test = if by == ChosenBy::User { "!= 0" } else { "== 1" };
        let patch = set("/spec/replicas", &replicas.to_string());
        mutations.push(only_if(&format!("object.spec.replicas {test}"), &patch));
    }
    if let Some((by, strategy)) = &policy.strategy {
        let strategy = Node::from_json(strategy.clone(), &Default::default());
        mutations.push(only_if(&condition(*by), &set("/spec/strategy", &literal(&strategy))));
    }
    if let Some((by, kind)) = policy.anti_affinity {
        let mut affinity = Node::default();
        policy.anti_affinity_settings(kind).add_anti_affinity(&mut affinity, &Node::default());
        let ours = affinity.at("podAntiAffinity");
        let has_rules = format!("{POD}.?affinity.?podAntiAffinity.orValue({{}}).size() > 0");
        let (condition, rules) = match (by, kind) {
            (ChosenBy::Topology, _) => {
                (format!("{} && !({has_rules})", condition(by)), literal(ours))
            }
            (ChosenBy::User, AntiAffinity::None) => (has_rules, in_place_of_own_terms(ours, None)),
            (ChosenBy::User, _) => {
                let key = policy.topology_key.as_deref().unwrap_or(HOSTNAME);
                (condition(by), in_place_of_own_terms(ours, Some(key)))
            }
        };
        let parent =
            only_if(&format!("!has({POD}.affinity)"), &set("/spec/template/spec/affinity", "{}"));
        let patch = set("/spec/template/spec/affinity/podAntiAffinity", &rules);
        mutations.push(only_if(&condition, &format!("({parent})\n+ {patch}")));
    }
    mutations
}

fn only_if(condition: &str, patches: &str) -> String {
    if condition == "true" { patches.to_owned() } else { format!("{condition} ?\n{patches} : []") }
}

fn set(path: &str, value: &str) -> String {
    format!(r#"[JSONPatch{{op: "add", path: "{path}", value: {value}}}]"#)
}

/// The vendor's terms about other pods, or on another topology key, and then ours.
fn in_place_of_own_terms(ours: &Node, topology_key: Option<&str>) -> String {
    let list = |(list, term): (&str, &str)| {
        let selector = format!("{term}.labelSelector");
        let mut is_own = vec![
            format!("has({selector})"),
            format!(
                "{selector}.?matchLabels.orValue({{}}).all(key, key in {LABELS} && {LABELS}[key] == {selector}.matchLabels[key])"
            ),
            format!(
                r#"{selector}.?matchExpressions.orValue([]).all(rule, (rule.operator in ["In", "Exists"]) == (rule.key in {LABELS} && (!has(rule.values) || {LABELS}[rule.key] in rule.values)))"#
            ),
        ];
        is_own.extend(topology_key.map(|key| format!("{term}.topologyKey == {}", json!(key))));
        let kept = format!(
            "{POD}.?affinity.?podAntiAffinity.?{list}.orValue([]).filter(entry, !(\n  {}))",
            is_own.join("\n  && ")
        );
        format!(
            "\n\"{list}\": {kept}\n  + [{}]",
            join(ours.at(list).items().iter().map(literal), ", ")
        )
    };
    let lists = [(Placement::REQUIRED, "entry"), (Placement::PREFERRED, "entry.podAffinityTerm")];
    format!("{{{}}}", join(lists.map(list), ","))
}

/// JSON's scalars are CEL's too, so text stays text. A map of mixed types needs `dyn`.
fn literal(node: &Node) -> String {
    let entry = |(key, value): (&String, &Node)| match key.as_str() {
        // A later release may have other labels.
        "labelSelector" => format!("{}: dyn(object.spec.selector)", json!(key)),
        _ => format!("{}: dyn({})", json!(key), literal(value)),
    };
    match &node.value {
        Value::Map(_) => format!("{{{}}}", join(node.entries().map(entry), ", ")),
        Value::List(items) => format!("[{}]", join(items.iter().map(literal), ", ")),
        _ => json!(node).to_string(),
    }
}
