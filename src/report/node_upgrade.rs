//! The answer that leads the report on a running cluster.

use crate::model::{Method, NodeUpgrade, Verdict};
use crate::review::words;
use crate::support::problem::{count, few};

/// The answer, and then a line for each thing to know about it.
pub fn lines(upgrade: &NodeUpgrade) -> Vec<String> {
    let NodeUpgrade { runs, stuck_runs, .. } = upgrade;
    let doing = match upgrade.method {
        Method::InPlace => "Upgrading the nodes in place",
        Method::Replace => "Replacing the nodes",
    };
    let mut lines = vec![match upgrade.ends {
        Verdict::Yes => format!("{doing} ends, in all {runs} rehearsals."),
        Verdict::No => format!("{doing} gets stuck, in all {runs} rehearsals."),
        Verdict::Depends if *stuck_runs > 0 => {
            format!("{doing} can get stuck, as in {stuck_runs} of {runs} rehearsals.")
        }
        Verdict::Depends => format!(
            "{doing} can get stuck, as the findings say, though none of {runs} rehearsals did."
        ),
        _ => format!(
            "{doing} may end: none of {runs} rehearsals got stuck, but {}.",
            few(&Vec::from_iter(upgrade.unchecked.iter().map(words::unchecked)), "; ")
        ),
    }];
    if let Some((node, owners)) = &upgrade.stuck {
        lines.push(format!("It first sticks at {node}, on {}.", few(owners, ", ")));
        let others = Vec::from_iter(upgrade.blockers.keys().filter(|it| !owners.contains(it)));
        lines.extend(
            (!others.is_empty()).then(|| format!("It can also stick on {}.", few(&others, ", "))),
        );
    }
    if !upgrade.stranded.is_empty() {
        lines.push(format!("Left without a node: {}.", few(&upgrade.stranded, ", ")));
    }
    let (alone, several): (Vec<_>, Vec<_>) = upgrade.down.iter().partition(|(_, pods)| *pods == 1);
    let mut down = Vec::from_iter(
        (!several.is_empty()).then(|| few(&Vec::from_iter(several.iter().map(|it| &it.0)), ", ")),
    );
    down.extend(
        (!alone.is_empty()).then(|| format!("{} of one pod", count(alone.len(), "workload"))),
    );
    lines.extend(
        (!down.is_empty()).then(|| format!("Without a ready pod for a time: {}.", down.join("; "))),
    );
    if !upgrade.fix.is_empty() {
        lines.push(format!(
            "It gets through, in {runs} more rehearsals, if you {}.",
            few(&Vec::from_iter(upgrade.fix.iter().map(words::cluster_fix_step)), ", and ")
        ));
    } else if *stuck_runs > 0 {
        lines.push("Adding a few nodes or loosening a few PDBs does not get it through, so fix the findings one by one.".into());
    }
    lines
}
