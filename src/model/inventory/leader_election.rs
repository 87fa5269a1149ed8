//! Whether a program's flags or variables turn its leader election off.

use super::Workload;
use crate::yaml::Node;

impl<'a> Workload<'a> {
    /// The argument, or the name of the variable, that turns leader election off.
    pub fn leader_election_off(&self) -> Option<&'a Node> {
        self.pod().at("containers").items().iter().find_map(|container| {
            let variables = container.at("env").items();
            let expanded = |text: &'a str| {
                let name = text.strip_prefix("$(").and_then(|it| it.strip_suffix(')'));
                variables
                    .iter()
                    .find(|it| it.at("name").as_str() == name)
                    .map_or(text, |it| it.at("value").text())
            };
            let mut settings = Vec::from_iter(
                variables
                    .iter()
                    .map(|it| (it.at("name"), it.at("name").text(), it.at("value").text())),
            );
            let line = container.at("command").items().iter().chain(container.at("args").items());
            let mut words = line
                .flat_map(|node| node.text().split_whitespace().map(move |it| (node, it)))
                .peekable();
            while let Some((node, word)) = words.next() {
                let is_denied = words.peek().is_some_and(|(_, next)| *next == "false");
                let (name, value) = word
                    .split_once('=')
                    .unwrap_or((word, if is_denied { "false" } else { "true" }));
                settings.extend(word.starts_with('-').then_some((node, name, expanded(value))));
            }
            // A flag wins over a variable, and over an earlier flag.
            let mut switches = settings
                .into_iter()
                .filter_map(|(node, name, value)| Some((node, turns_election_off(name, value)?)));
            switches.next_back().and_then(|(node, is_off)| is_off.then_some(node))
        })
    }
}

/// Reads the likes of `--leader-elect`, `ENABLE_LEADER_ELECTION` and `--disable-leader-election`.
fn turns_election_off(name: &str, value: &str) -> Option<bool> {
    let name = name.to_lowercase().replace(['-', '_', '.'], "");
    let (before, after) = name.split_once("leaderelect")?;
    // The others are settings such as the name of the lease.
    let is_a_switch =
        ["", "enable", "enabled", "disable", "disabled"].contains(&after.trim_start_matches("ion"));
    let is_negated = name.contains("disable") || before == "no";
    let off = if is_negated { ["true", "1"] } else { ["false", "0"] };
    is_a_switch.then(|| off.contains(&value.trim_matches(['"', '\'']).to_lowercase().as_str()))
}
