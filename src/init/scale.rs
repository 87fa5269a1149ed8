//! The `scale` section of a new project: the Deployments that show that they can run twice.

use indexmap::IndexMap;

use super::scalar;
use crate::chart::CONFIG_FILE;
use crate::inventory::{Inventory, Workload};
use crate::manifest::{Placement, selects, sites};
use crate::problem::{Problem, few};
use crate::set::ObjectSet;
use crate::terminal::one_line;
use crate::yaml::{Node, typed};

const HEADING: &str =
    "\n# The Deployments that a highly available topology gives two replicas and a budget.\n";
const OTHERS: &str = "# Nothing shows that these can run twice. Add any that can:\n";

/// The text for `topochart.yaml`, and a note if it leaves a Deployment out.
pub fn section(set: &ObjectSet) -> (String, Option<Problem>) {
    let installed = || set.objects().iter().filter(|object| !object.is_hook());
    let inventory = Inventory::new(installed(), &set.namespace);
    let is_alone = inventory.workloads.len() == 1 && installed().flat_map(sites).count() == 1;
    let mut signs: IndexMap<&str, Option<&str>> = IndexMap::new();
    for workload in inventory.workloads.iter().filter(|it| it.is_deployment()) {
        let sign = sign_that_two_can_run(workload, &inventory, is_alone);
        // An entry stands for its name in every namespace, so each namesake has to show a sign.
        let known = signs.entry(&workload.id.name).or_insert(sign);
        *known = known.and(sign);
    }
    if signs.is_empty() {
        return (String::new(), None);
    }
    let (mut entries, mut others) = (String::new(), Vec::new());
    for (name, sign) in signs {
        match sign {
            Some(sign) => entries += &format!("  - {}  # {sign}\n", scalar(name).trim_end()),
            None => others.push(one_line(name)),
        }
    }
    let mut text =
        format!("{HEADING}scale:{}\n{entries}", if entries.is_empty() { " []" } else { "" });
    if others.is_empty() {
        return (text, None);
    }
    text += OTHERS;
    text.extend(others.iter().map(|name| format!("#   {name}\n")));
    let names = few(&others, " or ");
    let note = Problem::new(format!(
        "no topology will scale up {names}: nothing shows that two pods can run at once"
    ));
    (text, Some(note.help(format!("add any Deployment that can to `scale` in {CONFIG_FILE}"))))
}

fn sign_that_two_can_run(
    workload: &Workload,
    inventory: &Inventory,
    is_alone: bool,
) -> Option<&'static str> {
    let election = leader_election(workload.pod());
    // A budget for a whole release says nothing about any one of its workloads.
    let has_own_budget =
        workload.budgets.iter().any(|&index| inventory.budgets[index].workloads.len() == 1);
    if workload.replicas > 1 {
        Some("it has several replicas already")
    } else if workload.autoscaler.is_some_and(|range| range.ceiling > 1) {
        Some("it has an autoscaler")
    } else if election == Some(false) {
        None
    } else if election == Some(true) {
        Some("it elects a leader")
    } else if has_own_budget {
        Some("it has a budget")
    } else if spreads_itself(workload) {
        Some("it keeps its own pods apart")
    } else {
        is_alone.then_some("it is the only workload")
    }
}

/// Whether flags or variables turn leader election on or off. `None` if they do not speak of it.
fn leader_election(pod: &Node) -> Option<bool> {
    let mut switches = Vec::new();
    for container in pod.at("containers").items() {
        let line = container.at("command").items().iter().chain(container.at("args").items());
        let words = Vec::from_iter(line.flat_map(|argument| argument.text().split_whitespace()));
        for (position, flag) in words.iter().enumerate().filter(|(_, it)| it.starts_with('-')) {
            let is_denied = words.get(position + 1) == Some(&"false");
            let bare = (*flag, if is_denied { "false" } else { "true" });
            switches.push(flag.split_once('=').unwrap_or(bare));
        }
        let variables = container.at("env").items().iter();
        switches.extend(variables.map(|it| (it.at("name").text(), it.at("value").text())));
    }
    let settings = switches.into_iter().filter_map(|(name, value)| election_switch(name, value));
    settings.reduce(|one, other| one && other)
}

/// Reads the likes of `--leader-elect`, `ENABLE_LEADER_ELECTION` and `--disable-leader-election`.
fn election_switch(name: &str, value: &str) -> Option<bool> {
    let name = name.to_lowercase().replace(['-', '_', '.'], "");
    let (before, after) = name.split_once("leaderelect")?;
    let after = after.trim_start_matches("ion");
    // The others are settings such as the name of the lease, which may be there and unused.
    if !["", "enable", "enabled", "disable", "disabled"].contains(&after) {
        return None;
    }
    let is_negated = name.contains("disable") || before == "no";
    match value.trim_matches(['"', '\'']).to_lowercase().as_str() {
        "true" | "1" => Some(!is_negated),
        "false" | "0" => Some(is_negated),
        _ => None,
    }
}

/// Whether it has anti-affinity or a spread constraint about its own pods, hard or soft.
fn spreads_itself(workload: &Workload) -> bool {
    let (pod, apart) = (workload.pod(), workload.pod().at("affinity.podAntiAffinity"));
    let preferred =
        apart.at(Placement::PREFERRED).items().iter().map(|it| it.at("podAffinityTerm"));
    let mut rules = preferred
        .chain(apart.at(Placement::REQUIRED).items())
        .chain(pod.at("topologySpreadConstraints").items());
    rules.any(|rule| selects(typed(rule.at("labelSelector")).value.as_ref(), &workload.labels))
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::origin::Origin;

    #[test]
    fn leader_election_is_read_from_flags_and_variables() {
        let variable = |name, value| json!({"env": [{"name": name, "value": value}]});
        for (container, expected) in [
            (json!({"args": ["--leader-elect"]}), Some(true)),
            (json!({"command": ["sh", "-c", "exec app -enable-leader-election=true"]}), Some(true)),
            (json!({"args": ["--leader-elect=false", "--leader-election-id=a"]}), Some(false)),
            (json!({"args": ["--leader-elect", "false"]}), Some(false)),
            (json!({"args": ["--disable-leader-election"]}), Some(false)),
            (json!({"args": ["--leader-election-namespace=a"]}), None),
            (variable("LEADER_ELECTION_ENABLED", "True"), Some(true)),
            (variable("DISABLE_LEADER_ELECTION", "false"), Some(true)),
            (variable("ENABLE_LEADER_ELECTION", "0"), Some(false)),
        ] {
            let pod = Node::from_json(json!({"containers": [container]}), &Origin::NOWHERE);
            assert_eq!(leader_election(&pod), expected, "{container}");
        }
    }
}
