//! Settings and verdicts, topology by topology.

use serde_json::json;

use super::cells::{self, Cell};
use super::json::add_verdicts;
use super::markup::{self, escaped};
use super::notes;
use crate::kube::Update;
use crate::kube::availability::AntiAffinity;
use crate::model::Disturbance;
use crate::model::inventory::Limit;
use crate::review::{Analysis, SettingsSummary, WorkloadReport};
use crate::support::problem::join;
use crate::support::terminal::{self, inert_json, paragraph};
use crate::yaml::to_pretty_json;

pub fn text(analyses: &[Analysis]) -> String {
    let (heading, rows) = table(analyses);
    let notes = notes(analyses).into_iter().map(|note| paragraph("", &format!("note: {note}")));
    terminal::table(heading, rows.into_iter())
        + &paragraph("", &legend(analyses))
        + &String::from_iter(notes)
}

pub fn markdown(analyses: &[Analysis]) -> String {
    let (heading, rows) = table(analyses);
    let notes = notes(analyses).into_iter().map(|note| format!("\nNote: {}\n", escaped(&note)));
    markup::table(&heading, &rows)
        .into_iter()
        .chain([format!("\n{}\n", legend(analyses))])
        .chain(notes)
        .collect()
}

pub(super) fn legend(analyses: &[Analysis]) -> String {
    let workloads = analyses.iter().flat_map(|it| &it.workloads);
    let all = workloads
        .flat_map(|it| Disturbance::COUNTED.map(|through| Cell::of(&it.verdicts, through)));
    cells::legend(Vec::from_iter(all).iter())
}

/// A row for each topology, or for each workload in it if they are not all alike.
pub(super) fn table(analyses: &[Analysis]) -> (Vec<String>, Vec<Vec<String>>) {
    let all = analyses.iter().flat_map(|it| &it.workloads).map(|it| &it.verdicts);
    let mut columns = cells::columns(all.clone());
    if all.into_iter().all(|it| Cell::of(it, Disturbance::Install) == Cell::Ends) {
        columns.remove(0);
    }
    let cells_of = |WorkloadReport { settings, verdicts, .. }: &WorkloadReport| {
        let mut row = vec![
            settings.replicas.to_string(),
            limits(settings),
            strategy(settings),
            anti_affinity(settings).into(),
        ];
        row.extend(columns.iter().map(|it| Cell::of(verdicts, *it).to_string()));
        row
    };
    let has_one_row = |it: &Analysis| {
        it.workloads.windows(2).all(|pair| cells_of(&pair[0]) == cells_of(&pair[1]))
    };
    let all_alike = analyses.iter().all(has_one_row);
    let mut heading = vec!["TOPOLOGY".to_owned()];
    heading.extend((!all_alike).then(|| "WORKLOAD".into()));
    heading.extend(["PODS", "BUDGET", "ROLLS", "APART"].map(String::from));
    heading.extend(columns.iter().map(cells::heading));

    let mut rows = Vec::new();
    for analysis in analyses {
        for workload in analysis.workloads.iter().take(if all_alike { 1 } else { usize::MAX }) {
            let mut row = vec![analysis.topology.clone().unwrap_or_default()];
            row.extend((!all_alike).then(|| workload.id.name.clone()));
            row.extend(cells_of(workload));
            rows.push(row);
        }
    }
    (heading, rows)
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
                "budget": limits(settings),
                "strategy": strategy(settings),
                "anti_affinity": anti_affinity(settings),
            });
            add_verdicts(&mut row, workload, &analysis.questions());
            rows.push(row);
        }
    }
    inert_json(&to_pretty_json(&rows))
}

fn limits(settings: &SettingsSummary) -> String {
    let limit = |limit: &Limit| match limit {
        Limit::MaxUnavailable(most) => format!("max {most}"),
        Limit::MinAvailable(least) => format!("min {least}"),
        Limit::Unset => "min 100%".into(),
    };
    if settings.limits.is_empty() {
        "none".into()
    } else {
        join(settings.limits.iter().map(limit), ", ")
    }
}

fn strategy(settings: &SettingsSummary) -> String {
    match settings.update {
        Update::Rolling { surge, unavailable } | Update::ByNode { surge, unavailable } => {
            format!("+{surge} -{unavailable}")
        }
        other => other.to_string(),
    }
}

fn anti_affinity(settings: &SettingsSummary) -> &'static str {
    match settings.anti_affinity {
        AntiAffinity::None => "none",
        AntiAffinity::Preferred => "preferred",
        AntiAffinity::Required => "required",
    }
}
