//! Drawing a failing run, with a column for each node and a row for each step.

use crate::kube::Resource;
use crate::model::{
    Event, Hold, NodeView, Obstacle, Phase, PodCount, Revision, RuleKind, Trace, TraceColumn,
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
        let gap = vec![format!("({})", count(left_out.len(), "step"))];
        rows.splice(left_out, [gap]);
    }
    if let Some(hold) = trace.hold {
        let awaited = columns.iter().map(|column| awaited_on(column, hold).to_owned());
        rows.push(std::iter::once("waits for".to_owned()).chain(awaited).collect());
    }
    if columns.iter().any(|column| column.obstacle.is_some()) {
        let reasons =
            columns.iter().map(|it| it.obstacle.as_ref().map(obstacle).unwrap_or_default());
        rows.push(std::iter::once("refused for".to_owned()).chain(reasons).collect());
    }
    let mut out = terminal::table(heading, rows.into_iter());
    if !hidden.is_empty() {
        let nodes: usize = hidden.iter().map(|column| column.nodes.len()).sum();
        out += &format!("Not shown: {}.\n", count(nodes, "other node"));
    }
    let is_old_and_own =
        |pods: &PodCount| pods.revision == Some(Revision::Old) && pods.workload.is_none();
    let after_the_change = trace.rows.iter().skip_while(|row| row.event != Event::Applied).skip(1);
    if after_the_change
        .take(1)
        .any(|row| row.event == Event::Created && row.pending.iter().any(is_old_and_own))
    {
        out += "The controller adds the missing replicas to the old ReplicaSet before it rolls.\n";
    }
    out
}

fn awaited_on(column: &TraceColumn, hold: Hold) -> &'static str {
    let Some(end) = column.cells.last() else { return "" };
    match hold {
        Hold::Budget if end.is_cordoned => "the budget",
        Hold::Volume if end.pods.iter().any(|pods| pods.phase == Phase::Starting) => "its volume",
        _ => "",
    }
}

fn columns(trace: &Trace) -> Vec<TraceColumn> {
    let mut columns: Vec<TraceColumn> = Vec::new();
    let is_small =
        trace.columns.iter().map(|it| it.nodes.len()).sum::<usize>() <= NODES_SHOWN_APART;
    for column in &trace.columns {
        let is_alike = |other: &&mut TraceColumn| {
            other.cells == column.cells && other.obstacle == column.obstacle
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
    words
        .extend(pods.revision.map(|it| if it == Revision::Old { "old" } else { "new" }.to_owned()));
    words.extend(pods.workload.clone());
    if pods.revision.is_none() && pods.workload.is_none() {
        words.push(if pods.count > 1 { "pods" } else { "pod" }.into());
    }
    match pods.phase {
        Phase::Starting => words.push("(starting)".into()),
        Phase::Terminating => words.push("(stopping)".into()),
        Phase::Pending | Phase::Ready => {}
    }
    words.join(" ")
}

fn obstacle(obstacle: &Obstacle) -> String {
    match obstacle {
        Obstacle::NodeSelector => "node selector".into(),
        Obstacle::Taint(_) => "taint".into(),
        Obstacle::Cordoned => "cordon".into(),
        Obstacle::Down => "being down".into(),
        Obstacle::VolumeUnreachable(_) | Obstacle::NoSpareVolume(_) => "volume".into(),
        Obstacle::NoRoom { resource: Resource::Pods, .. } => "pod limit".into(),
        Obstacle::NoRoom { resource, .. } => resource.to_string(),
        Obstacle::MissingLabel { .. } => "missing label".into(),
        Obstacle::Rule { rule, about } => match rule {
            RuleKind::AntiAffinity | RuleKind::ExistingAntiAffinity => "anti-affinity".into(),
            RuleKind::Affinity => "affinity".into(),
            RuleKind::Spread => "spread".into(),
            RuleKind::HostPort => format!("port {about}"),
            RuleKind::Claim => "claim".into(),
        },
    }
}
