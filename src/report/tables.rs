//! The tables of a lint report, before they are drawn as text or as Markdown.

use std::collections::{HashMap, HashSet};

use indexmap::{IndexMap, IndexSet};

use super::cells::{self, Cell};
use super::node_upgrade;
use crate::kube::Id;
use crate::model::BlockedNode;
use crate::review::{Analysis, WorkloadReport};
use crate::support::problem::{count, few, join, listed, room_for};

/// With more workloads than this, only those that need a look get a row.
const LISTED_IN_FULL: usize = 40;
const ROWS_IN_A_SUMMARY: usize = 12;

/// The tables of one set, under a title such as `standard on DualReplica`.
#[derive(serde::Serialize)]
pub struct Section {
    pub title: String,
    /// For a running cluster, whether its upgrade ends, and what to know about that.
    pub answer: Vec<String>,
    pub tables: Vec<Table>,
}

#[derive(PartialEq, Eq, Hash, serde::Serialize)]
pub struct Table {
    pub heading: Vec<String>,
    pub rows: Vec<Vec<String>>,
    /// Sentences under the rows.
    pub closing: Vec<String>,
}

/// The same workloads, as they were judged on each of several topologies.
type WorkloadsByTopology<'a> = Vec<(&'a String, &'a [WorkloadReport])>;

/// Which workloads get a row.
#[derive(Clone, Copy)]
pub enum Rows<'a> {
    All,
    /// Those of these that can stick, or that were not checked.
    BadAmong(&'a HashSet<&'a Id>),
}

pub fn sections(analyses: &[Analysis], rows: Rows) -> Vec<Section> {
    let sets = analyses.chunk_by(is_one_set_on_two_topologies).filter(|set| set[0].has_verdicts);
    with_legend(
        sets.map(|set| section(set, rows))
            .filter(|it| !it.tables.is_empty() || !it.answer.is_empty())
            .collect(),
    )
}

/// Explains the cells once, under the last table.
pub fn with_legend(mut sections: Vec<Section>) -> Vec<Section> {
    let mut tables = Vec::from_iter(sections.iter_mut().flat_map(|it| &mut it.tables));
    let legend = cells::legend(tables.iter().flat_map(|table| table.rows.iter().flatten()));
    if let Some(last) = tables.last_mut() {
        last.closing.splice(..0, legend);
    }
    sections
}

fn is_one_set_on_two_topologies(one: &Analysis, other: &Analysis) -> bool {
    let ids =
        |analysis: &Analysis| Vec::from_iter(analysis.workloads.iter().map(|it| it.id.clone()));
    one.name == other.name && one.topology != other.topology && ids(one) == ids(other)
}

fn section(analyses: &[Analysis], rows: Rows) -> Section {
    let first = &analyses[0];
    let mut on_topologies = WorkloadsByTopology::new();
    let mut cluster =
        first.cluster.clone().unwrap_or("each topology, as no cluster was given".into());
    if analyses.len() > 1 {
        on_topologies.extend(
            analyses.iter().filter_map(|it| Some((it.topology.as_ref()?, &it.workloads[..]))),
        );
        cluster = listed(on_topologies.iter().map(|(topology, _)| topology));
    }
    on_topologies.extend(first.on_topologies.iter().map(|(topology, it)| (topology, &it[..])));

    let mut title = format!("{} on {cluster}", first.name);
    if let Some(installed) = &first.installed {
        title += &format!(", as an upgrade from {installed}");
    }
    let mut tables = Vec::new();
    if !first.blocked_nodes.is_empty() {
        tables.push(blocked_nodes(&first.blocked_nodes));
    }
    tables.extend(verdicts(first, &on_topologies, rows));
    for table in tables
        .iter_mut()
        .filter(|it| first.is_summarised && it.rows.len() > room_for(ROWS_IN_A_SUMMARY))
    {
        let left_out = table.rows.split_off(ROWS_IN_A_SUMMARY).len();
        table.closing.insert(0, format!("And {left_out} more."));
    }
    let answer = first.node_upgrade.as_ref().map(node_upgrade::lines).unwrap_or_default();
    Section { title, answer, tables }
}

fn blocked_nodes(nodes: &[BlockedNode]) -> Table {
    let row = |node: &BlockedNode| {
        let pods = Vec::from_iter(
            node.pods.iter().map(|pod| format!("{}/{}", pod.id.namespace, pod.id.name)),
        );
        let pdbs: IndexSet<_> =
            node.pods.iter().flat_map(|pod| &pod.pdbs).map(|it| &it.id.name).collect();
        vec![node.name.clone(), few(&pods, ", "), few(&Vec::from_iter(pdbs), ", ")]
    };
    Table {
        heading: ["BLOCKED NODE", "PODS THAT CANNOT BE EVICTED", "PDBS"].map(String::from).into(),
        rows: nodes.iter().map(row).collect(),
        closing: Vec::new(),
    }
}

fn verdicts(
    analysis: &Analysis,
    on_topologies: &WorkloadsByTopology,
    wanted: Rows,
) -> Option<Table> {
    let mut judged = Vec::from_iter(on_topologies.iter().map(|(name, it)| (Some(*name), *it)));
    if judged.is_empty() {
        judged.push((None, &analysis.workloads));
    }
    let columns =
        cells::columns(judged.iter().flat_map(|(_, all)| all.iter().map(|it| &it.verdicts)));
    let mut heading = vec!["WORKLOAD".to_owned()];
    heading.extend(columns.iter().map(cells::heading));
    heading.extend((!on_topologies.is_empty()).then(|| "ON".into()));
    let (mut rows, mut passing, mut has_failure) = (Vec::new(), 0, false);
    for (index, name) in short_names(&analysis.workloads).into_iter().enumerate() {
        // Each distinct row of cells, with the topologies on which it holds.
        let mut variants: IndexMap<Vec<Cell>, Vec<&String>> = IndexMap::new();
        for (topology, workloads) in &judged {
            let row = columns.iter().map(|it| Cell::of(&workloads[index].verdicts, *it));
            variants.entry(row.collect()).or_default().extend(topology);
        }
        let all = || variants.keys().flatten();
        let passes = all().all(|cell| !cell.can_stick() && *cell != Cell::Unchecked);
        if let Rows::BadAmong(ids) = wanted
            && (passes || !ids.contains(&analysis.workloads[index].id))
        {
            continue;
        }
        has_failure |= all().any(|cell| cell.can_stick());
        if passes
            && analysis.workloads.len()
                > if analysis.is_summarised { ROWS_IN_A_SUMMARY } else { LISTED_IN_FULL }
        {
            passing += 1;
            continue;
        }
        for (cells, topologies) in variants {
            let mut row = vec![name.clone()];
            row.extend(cells.iter().map(Cell::to_string));
            match topologies.len() {
                0 => {}
                all if all == on_topologies.len() => row.push("all".into()),
                most if most > 2 && most + 1 == on_topologies.len() => {
                    let others = on_topologies.iter().filter(|(it, _)| !topologies.contains(it));
                    row.push(format!("all but {}", join(others.map(|(it, _)| it), ", ")))
                }
                _ => row.push(join(topologies, ", ")),
            }
            rows.push((cells, row));
        }
    }
    if analysis.is_summarised {
        rows.sort_by_key(|(cells, _)| {
            (!cells.contains(&Cell::Stuck), !cells.contains(&Cell::MayStick))
        });
    }
    let rows = Vec::from_iter(rows.into_iter().map(|(_, row)| row));
    if rows.is_empty() && matches!(wanted, Rows::BadAmong(_)) {
        return None;
    }
    let mut closing = Vec::new();
    if analysis.workloads.is_empty() {
        closing.push("It holds no Deployment, StatefulSet or DaemonSet.".into());
    } else if passing > 0 {
        closing.push(format!(
            "Not listed: {} whose install, rollout and drain end.",
            count(passing, "workload")
        ));
    } else if has_failure && analysis.cluster.is_none() {
        closing.push(
            "Only what fails on every cluster is a finding. For the rest, pass --topology.".into(),
        );
    }
    Some(Table { heading, rows, closing })
}

/// Each workload's name, with its namespace or its kind only where those tell it from the others.
fn short_names(workloads: &[WorkloadReport]) -> Vec<String> {
    let has_one_namespace = workloads.iter().all(|it| it.id.namespace == workloads[0].id.namespace);
    let short = |WorkloadReport { id, .. }: &WorkloadReport| {
        if has_one_namespace || id.namespace.is_empty() {
            id.name.clone()
        } else {
            format!("{}/{}", id.namespace, id.name)
        }
    };
    let mut uses: HashMap<String, usize> = HashMap::new();
    workloads.iter().for_each(|it| *uses.entry(short(it)).or_default() += 1);
    workloads
        .iter()
        .map(|it| if uses[&short(it)] == 1 { short(it) } else { it.id.to_string() })
        .collect()
}
