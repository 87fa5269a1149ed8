//! Settings and verdicts, topology by topology.

use indexmap::IndexSet;
use serde_json::json;

use super::json::add_verdicts;
use crate::analysis::{Analysis, WorkloadReport};
use crate::markdown::{self, escaped};
use crate::simulate::Question;
use crate::terminal::{self, inert_json, one_line};
use crate::yaml::to_pretty_json;

pub fn text(analyses: &[Analysis]) -> String {
    let (heading, rows) = table(analyses);
    let notes = notes(analyses).into_iter().map(|note| format!("note: {}\n", one_line(note)));
    terminal::table(heading, rows.into_iter()) + &String::from_iter(notes)
}

pub fn markdown(analyses: &[Analysis]) -> String {
    let (heading, rows) = table(analyses);
    let notes = notes(analyses).into_iter().map(|note| format!("\nNote: {}\n", escaped(note)));
    markdown::table(&heading, &rows).into_iter().chain(notes).collect()
}

/// A row for each topology, or for each workload in it if they are not all alike.
fn table(analyses: &[Analysis]) -> (Vec<String>, Vec<Vec<String>>) {
    let has_one_row =
        |it: &Analysis| it.workloads.windows(2).all(|pair| cells(&pair[0]) == cells(&pair[1]));
    let all_alike = analyses.iter().all(has_one_row);
    let mut heading = vec!["TOPOLOGY"];
    if !all_alike {
        heading.push("WORKLOAD");
    }
    heading.extend(["REPLICAS", "BUDGET", "STRATEGY", "ANTI-AFFINITY"]);
    heading.extend(Question::ALL.map(Question::heading));

    let mut rows = Vec::new();
    for analysis in analyses {
        for (index, workload) in analysis.workloads.iter().enumerate() {
            let mut row = vec![analysis.topology.clone().unwrap_or_default()];
            if !all_alike {
                row.push(workload.id.name.clone());
            } else if index > 0 {
                continue;
            }
            row.extend(cells(workload));
            rows.push(row);
        }
    }
    (heading.into_iter().map(String::from).collect(), rows)
}

fn notes(analyses: &[Analysis]) -> IndexSet<&String> {
    analyses.iter().flat_map(|it| &it.workloads).flat_map(|it| &it.notes).collect()
}

fn cells(WorkloadReport { settings, verdicts, .. }: &WorkloadReport) -> Vec<String> {
    let mut cells = vec![
        settings.replicas.to_string(),
        settings.budget.clone(),
        settings.strategy.clone(),
        settings.anti_affinity.into(),
    ];
    cells.extend(Question::ALL.map(|question| verdicts[question].verdict().word().to_owned()));
    cells
}

pub fn json(analyses: &[Analysis]) -> String {
    let mut rows = Vec::new();
    for analysis in analyses {
        for workload in &analysis.workloads {
            let settings = &workload.settings;
            let mut row = json!({
                "topology": analysis.topology,
                "workload": workload.id.name,
                "replicas": settings.replicas,
                "budget": settings.budget,
                "strategy": settings.strategy,
                "anti_affinity": settings.anti_affinity,
            });
            add_verdicts(&mut row, workload, &Question::ALL);
            rows.push(row);
        }
    }
    inert_json(&to_pretty_json(&rows))
}
