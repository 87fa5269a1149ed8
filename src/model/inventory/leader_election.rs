//! Whether a program's flags or variables turn its leader election off.

use super::Workload;
use crate::yaml::Node;

impl<'a> Workload<'a> {
    /// The argument, or the name of the variable, that turns leader election off.
    pub fn leader_election_off(&self) -> Option<&'a Node> {
        self.pod().at("containers").items().iter().find_map(|container| {
            let line = container.at("command").items().iter().chain(container.at("args").items());
            let words =
                line.flat_map(|node| node.text().split_whitespace().map(move |it| (node, it)));
            let mut words = words.peekable();
            while let Some((node, word)) = words.next() {
                let is_denied = words.peek().is_some_and(|(_, next)| *next == "false");
                let bare = (word, if is_denied { "false" } else { "true" });
                let (name, value) = word.split_once('=').unwrap_or(bare);
                if word.starts_with('-') && turns_election_off(name, value) {
                    return Some(node);
                }
            }
            let mut variables = container.at("env").items().iter();
            let off = variables
                .find(|it| turns_election_off(it.at("name").text(), it.at("value").text()));
            off.map(|variable| variable.at("name"))
        })
    }
}

/// Reads the likes of `--leader-elect`, `ENABLE_LEADER_ELECTION` and `--disable-leader-election`.
fn turns_election_off(name: &str, value: &str) -> bool {
    let name = name.to_lowercase().replace(['-', '_', '.'], "");
    let Some((before, after)) = name.split_once("leaderelect") else { return false };
    // The others are settings such as the name of the lease.
    let is_a_switch =
        ["", "enable", "enabled", "disable", "disabled"].contains(&after.trim_start_matches("ion"));
    let is_negated = name.contains("disable") || before == "no";
    let off = if is_negated { ["true", "1"] } else { ["false", "0"] };
    is_a_switch && off.contains(&value.trim_matches(['"', '\'']).to_lowercase().as_str())
}
