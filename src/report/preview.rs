//! Settings and verdicts, topology by topology.

use indexmap::IndexSet;
use serde_json::json;

use crate::analysis::{Analysis, WorkloadReport};
use crate::simulate::Question;
use crate::terminal::{self, one_line};
use crate::topology::Topology;
use crate::yaml::to_pretty_json;

pub struct Preview {
    pub topology: Topology,
    pub analysis: Analysis,
}

/// A row for each topology, or for each workload in it if they are not all alike.
pub fn text(previews: &[Preview]) -> String {
    let all_alike = previews.iter().all(|preview| {
        preview.analysis.workloads.windows(2).all(|pair| cells(&pair[0]) == cells(&pair[1]))
    });
    let mut heading = vec!["TOPOLOGY"];
    if !all_alike {
        heading.push("WORKLOAD");
    }
    heading.extend(["REPLICAS", "BUDGET", "STRATEGY", "ANTI-AFFINITY"]);
    heading.extend(Question::ALL.map(Question::heading));

    let (mut rows, mut notes) = (Vec::new(), IndexSet::new());
    for Preview { topology, analysis } in previews {
        for (index, workload) in analysis.workloads.iter().enumerate() {
            notes.extend(
                workload.verdicts.notes.iter().map(|note| format!("note: {}\n", one_line(note))),
            );
            let mut row = vec![topology.to_string()];
            if !all_alike {
                row.push(workload.id.name.clone());
            } else if index > 0 {
                continue;
            }
            row.extend(cells(workload));
            rows.push(row);
        }
    }
    let heading = heading.into_iter().map(String::from).collect();
    terminal::table(heading, rows.into_iter()) + &String::from_iter(notes)
}

fn cells(WorkloadReport { settings, verdicts, .. }: &WorkloadReport) -> Vec<String> {
    let mut cells = vec![
        settings.replicas.to_string(),
        settings.budget.clone(),
        settings.strategy.clone(),
        settings.anti_affinity.into(),
    ];
    cells.extend(Question::ALL.map(|question| verdicts[question].verdict.word().to_owned()));
    cells
}

pub fn json(previews: &[Preview]) -> String {
    let mut rows = Vec::new();
    for Preview { topology, analysis } in previews {
        for WorkloadReport { id, settings, verdicts, .. } in &analysis.workloads {
            let mut row = json!({
                "topology": topology,
                "workload": id.name,
                "replicas": settings.replicas,
                "budget": settings.budget,
                "strategy": settings.strategy,
                "anti_affinity": settings.anti_affinity,
                "notes": verdicts.notes,
            });
            for question in Question::ALL {
                row[question.key()] = json!(verdicts[question].verdict);
            }
            rows.push(row);
        }
    }
    to_pretty_json(&rows)
}
