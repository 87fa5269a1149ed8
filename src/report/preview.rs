//! Settings and verdicts, topology by topology.

use indexmap::{IndexMap, IndexSet};
use serde_json::json;

use super::cells::{self, Cell};
use super::json::add_verdicts;
use super::tables::{Section, Table, with_legend};
use super::{markdown, notes, text};
use crate::kube::Update;
use crate::kube::availability::AntiAffinity;
use crate::model::Disturbance;
use crate::model::inventory::Limit;
use crate::review::{Analysis, SettingsSummary, WorkloadReport};
use crate::support::problem::{count, few, join, listed};
use crate::support::terminal::{inert_json, paragraph};
use crate::yaml::to_pretty_json;

/// One workload, on each topology that has it.
type OnTopologies<'a> = Vec<(&'a str, &'a WorkloadReport)>;

pub fn text(analyses: &[Analysis]) -> String {
    let notes = notes(analyses).into_iter().map(|note| paragraph("", &format!("note: {note}")));
    (text::verdicts(sections(analyses)) + &String::from_iter(notes)).trim_end().to_owned() + "\n"
}

pub fn markdown(analyses: &[Analysis]) -> String {
    markdown::verdicts(sections(analyses))
        .into_iter()
        .chain(notes(analyses).iter().map(markdown::note))
        .collect()
}

/// The settings and the verdicts of each workload. Workloads that are alike share their tables.
pub(super) fn sections(analyses: &[Analysis]) -> Vec<Section> {
    let mut workloads: IndexMap<_, OnTopologies> = IndexMap::new();
    for analysis in analyses {
        for it in &analysis.workloads {
            workloads
                .entry(&it.id)
                .or_default()
                .push((analysis.topology.as_deref().unwrap_or_default(), it));
        }
    }
    let mut alike: IndexMap<[Table; 2], Vec<&String>> = IndexMap::new();
    for (id, on_topologies) in workloads {
        alike
            .entry([settings(&on_topologies), verdicts(&on_topologies)])
            .or_default()
            .push(&id.name);
    }
    let section = |(tables, names): ([Table; 2], Vec<_>)| Section {
        title: few(&names, ", "),
        answer: Vec::new(),
        tables: tables.into(),
    };
    with_legend(alike.into_iter().map(section).collect())
}

fn settings(on_topologies: &OnTopologies) -> Table {
    let heading = ["REPLICAS", "PDB", "STRATEGY", "ANTI-AFFINITY"].map(String::from);
    table(on_topologies, &heading, |WorkloadReport { settings, .. }| {
        let pdb =
            if settings.limits.is_empty() { "none".into() } else { join(&settings.limits, ", ") };
        vec![
            settings.replicas.to_string(),
            pdb,
            settings.update.to_string(),
            anti_affinity(settings).into(),
        ]
    })
}

fn verdicts(on_topologies: &OnTopologies) -> Table {
    let columns = cells::columns(on_topologies.iter().map(|(_, it)| &it.verdicts));
    let row = |it: &WorkloadReport| {
        columns.iter().map(|column| Cell::of(&it.verdicts, *column).to_string()).collect()
    };
    let heading = Vec::from_iter(columns.iter().map(cells::heading));
    Table { closing: trade(on_topologies), ..table(on_topologies, &heading, row) }
}

/// Topologies that are alike share a row.
fn table(
    on_topologies: &OnTopologies,
    heading: &[String],
    cells: impl Fn(&WorkloadReport) -> Vec<String>,
) -> Table {
    let mut rows: IndexMap<Vec<String>, Vec<&str>> = IndexMap::new();
    for (topology, workload) in on_topologies {
        rows.entry(cells(workload)).or_default().push(topology);
    }
    let rows = rows.into_iter().map(|(cells, names)| [vec![join(names, ", ")], cells].concat());
    Table {
        heading: [&["TOPOLOGY".into()], heading].concat(),
        rows: rows.collect(),
        closing: Vec::new(),
    }
}

/// What the topologies with more replicas gain over the one with the fewest, and what they give up.
fn trade(on_topologies: &OnTopologies) -> Vec<String> {
    let replicas = |(_, it): &&(&str, &WorkloadReport)| it.settings.replicas;
    let Some(fewest @ (_, single)) = on_topologies.iter().min_by_key(replicas) else {
        return Vec::new();
    };
    if single.id.kind == "DaemonSet" {
        return Vec::new();
    }
    let scaled = Vec::from_iter(on_topologies.iter().filter(|it| replicas(it) > replicas(&fewest)));
    let Some(most) = scaled.iter().map(replicas).max() else {
        return Vec::new();
    };
    let (mut gains, mut costs) =
        (Vec::new(), vec![count(most - single.settings.replicas, "more pod")]);
    for through in Disturbance::COUNTED {
        let cell = |it: &WorkloadReport| Cell::of(&it.verdicts, through);
        let those = |test: fn(Cell) -> bool| {
            let names = IndexSet::<_>::from_iter(
                scaled.iter().filter(|(_, it)| test(cell(it))).map(|(name, _)| name),
            );
            let place = if names.len() < scaled.len() {
                format!(" on {}", listed(&names))
            } else {
                String::new()
            };
            (!names.is_empty()).then_some(place)
        };
        if !cell(single).keeps_a_pod() {
            let caveat = if those(|it| matches!(it, Cell::Usually { .. })).is_some() {
                " (usually)"
            } else {
                ""
            };
            gains.extend(
                those(Cell::keeps_a_pod)
                    .map(|place| format!("a {}{place}{caveat}", through.name())),
            );
        }
        if !cell(single).can_stick() {
            costs.extend(
                those(Cell::can_stick)
                    .map(|place| format!("a {} that can stick{place}", through.name())),
            );
        }
    }
    let gains = if gains.is_empty() {
        "nothing".into()
    } else {
        format!("a ready pod through {}", listed(gains))
    };
    vec![format!("HA buys {gains}. It costs {}.", listed(costs))]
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
