//! Drawing a failing run, with a column for each node and a row for each step.

use crate::kube::Resource;
use crate::model::{
    Age, Awaited, ConstraintKind, Event, FilterFailure, NodeView, Phase, PodCount, Trace,
    TraceColumn,
};
use crate::support::problem::{count, join};
use crate::support::terminal;

/// Up to this many nodes each get a column. Beyond it, nodes that are alike share one.
const NODES_SHOWN_APART: usize = 4;
const MAX_COLUMNS: usize = 7;
/// A long run keeps its start, and more of its end, where it fails.
const FIRST_ROWS: usize = 5;
const LAST_ROWS: usize = 15;

pub fn draw(trace: &Trace) -> String {
    let mut columns = columns(trace);
    let hidden = columns.split_off(columns.len().min(MAX_COLUMNS));
    let mut heading = vec!["STEP".to_owned()];
    heading.extend(columns.iter().map(title));
    heading.push("PENDING".into());

    let mut rows = Vec::new();
    for (index, step) in trace.rows.iter().enumerate() {
        let mut row = vec![event(step.event).to_owned()];
        row.extend(columns.iter().map(|column| node(&column.cells[index])));
        row.push(join(step.pending.iter().map(pods), ", "));
        rows.push(row);
    }
    if rows.len() > FIRST_ROWS + LAST_ROWS + 1 {
        let left_out = FIRST_ROWS..rows.len() - LAST_ROWS;
        let reason = vec![format!("({})", count(left_out.len(), "step"))];
        rows.splice(left_out, [reason]);
    }
    if let Some(awaited) = trace.awaited {
        let awaited = columns.iter().map(|column| awaited_on(column, awaited).to_owned());
        rows.push(std::iter::once("waits for".to_owned()).chain(awaited).collect());
    }
    if columns.iter().any(|column| column.filter_failure.is_some()) {
        let reasons = columns
            .iter()
            .map(|it| it.filter_failure.as_ref().map(filter_failure).unwrap_or_default());
        rows.push(std::iter::once("refused for".to_owned()).chain(reasons).collect());
    }
    let mut out = terminal::table(heading, rows.into_iter());
    if !hidden.is_empty() {
        let nodes: usize = hidden.iter().map(|column| column.nodes.len()).sum();
        out += &format!("Not shown: {}.\n", count(nodes, "other node"));
    }
    let is_old_and_own = |pods: &PodCount| pods.age == Some(Age::Old) && pods.workload.is_none();
    let after_the_change = trace.rows.iter().skip_while(|row| row.event != Event::Applied).skip(1);
    if after_the_change
        .take(1)
        .any(|row| row.event == Event::Created && row.pending.iter().any(is_old_and_own))
    {
        out += "The controller adds the missing replicas to the old ReplicaSet before it rolls.\n";
    }
    out
}

fn awaited_on(column: &TraceColumn, awaited: Awaited) -> &'static str {
    let Some(end) = column.cells.last() else { return "" };
    match awaited {
        Awaited::Pdb if end.is_cordoned => "the PDB",
        Awaited::Volume if end.pods.iter().any(|pods| pods.phase == Phase::Starting) => {
            "its volume"
        }
        _ => "",
    }
}

fn columns(trace: &Trace) -> Vec<TraceColumn> {
    let mut columns: Vec<TraceColumn> = Vec::new();
    let is_small =
        trace.columns.iter().map(|it| it.nodes.len()).sum::<usize>() <= NODES_SHOWN_APART;
    for column in &trace.columns {
        let is_alike = |other: &&mut TraceColumn| {
            other.cells == column.cells && other.filter_failure == column.filter_failure
        };
        if is_small {
            let alone = |name: &String| TraceColumn { nodes: vec![name.clone()], ..column.clone() };
            columns.extend(column.nodes.iter().map(alone));
        } else if let Some(twin) = columns.iter_mut().find(is_alike) {
            twin.nodes.extend(column.nodes.iter().cloned());
        } else {
            columns.push(column.clone());
        }
    }
    if is_small {
        columns.sort_by(|one, other| one.nodes.cmp(&other.nodes));
    } else if columns.len() > MAX_COLUMNS {
        // The nodes where something happens are the ones to keep.
        columns.sort_by_key(|column| column.cells.windows(2).all(|pair| pair[0] == pair[1]));
    }
    columns
}

fn title(column: &TraceColumn) -> String {
    match &column.nodes[..] {
        [first, others @ ..] if !others.is_empty() => format!("{first} +{}", others.len()),
        nodes => join(nodes, ""),
    }
}

fn event(event: Event) -> &'static str {
    match event {
        Event::Found => "at first",
        Event::Installed => "running",
        Event::Applied => "applied",
        Event::Created => "created",
        Event::Deleted => "deleted",
        Event::Evicted => "evicted",
        Event::Scheduled => "scheduled",
        Event::Preempted => "preempted",
        Event::Started => "ready",
        Event::Gone => "gone",
        Event::Cordoned => "cordoned",
        Event::Uncordoned => "uncordoned",
        Event::NodeLost => "node lost",
    }
}

fn node(view: &NodeView) -> String {
    let here =
        if view.pods.is_empty() { "-".into() } else { join(view.pods.iter().map(pods), ", ") };
    match (view.is_down, view.is_cordoned) {
        (true, _) => format!("[down] {here}"),
        (false, true) => format!("[cordoned] {here}"),
        (false, false) => here,
    }
}

/// As in `2 old`, `new (starting)` or `cache`, which is a pod of another workload.
fn pods(pods: &PodCount) -> String {
    let mut words = Vec::from_iter((pods.count > 1).then(|| pods.count.to_string()));
    words.extend(pods.age.map(|it| if it == Age::Old { "old" } else { "new" }.to_owned()));
    words.extend(pods.workload.clone());
    if pods.age.is_none() && pods.workload.is_none() {
        words.push(if pods.count > 1 { "pods" } else { "pod" }.into());
    }
    match pods.phase {
        Phase::Starting => words.push("(starting)".into()),
        Phase::Terminating => words.push("(stopping)".into()),
        Phase::Pending | Phase::Ready => {}
    }
    words.join(" ")
}

fn filter_failure(filter_failure: &FilterFailure) -> String {
    match filter_failure {
        FilterFailure::NodeSelector => "node selector".into(),
        FilterFailure::Taint(_) => "taint".into(),
        FilterFailure::Cordoned => "cordon".into(),
        FilterFailure::Down => "being down".into(),
        FilterFailure::VolumeUnreachable(_) | FilterFailure::NoSpareVolume(_) => "volume".into(),
        FilterFailure::Insufficient { resource: Resource::Pods, .. } => "pod limit".into(),
        FilterFailure::Insufficient { resource, .. } => resource.to_string(),
        FilterFailure::MissingLabel { .. } => "missing label".into(),
        FilterFailure::Constraint { constraint, about } => match constraint {
            ConstraintKind::AntiAffinity | ConstraintKind::ExistingAntiAffinity => {
                "anti-affinity".into()
            }
            ConstraintKind::Affinity => "affinity".into(),
            ConstraintKind::Spread => "spread".into(),
            ConstraintKind::HostPort => format!("port {about}"),
            ConstraintKind::Pvc => "PVC".into(),
        },
    }
}
