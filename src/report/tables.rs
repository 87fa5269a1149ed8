//! The tables of a lint report, before they are drawn as text or as Markdown.

use indexmap::{IndexMap, IndexSet};

use crate::analysis::{Analysis, WorkloadReport};
use crate::problem::{count, few, join};
use crate::simulate::{BlockedNode, Question, Verdict};

/// With more workloads than this, only those that need a look get a row.
const LISTED_IN_FULL: usize = 40;

/// The tables of one set, under a title such as `standard on DualReplica`.
pub struct Section {
    pub title: String,
    pub tables: Vec<Table>,
}

pub struct Table {
    pub heading: Vec<String>,
    pub rows: Vec<Vec<String>>,
    /// A sentence under the rows.
    pub closing: Option<String>,
}

/// The same workloads, as they were judged on each of several topologies.
type OnTopologies<'a> = Vec<(&'a String, &'a [WorkloadReport])>;

pub fn sections(analyses: &[Analysis]) -> Vec<Section> {
    let sets = analyses.chunk_by(is_one_set_on_two_topologies);
    sets.filter(|set| set[0].has_verdicts).map(section).collect()
}

fn is_one_set_on_two_topologies(one: &Analysis, other: &Analysis) -> bool {
    let ids =
        |analysis: &Analysis| Vec::from_iter(analysis.workloads.iter().map(|it| it.id.clone()));
    one.name == other.name && one.topology != other.topology && ids(one) == ids(other)
}

fn section(analyses: &[Analysis]) -> Section {
    let first = &analyses[0];
    let mut on_topologies = OnTopologies::new();
    let mut cluster =
        first.cluster.clone().unwrap_or("each topology, as no cluster was given".into());
    if analyses.len() > 1 {
        on_topologies.extend(
            analyses.iter().filter_map(|it| Some((it.topology.as_ref()?, &it.workloads[..]))),
        );
        cluster = join(on_topologies.iter().map(|(topology, _)| topology), ", ");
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
    tables.push(verdicts(first, &on_topologies));
    Section { title, tables }
}

fn blocked_nodes(nodes: &[BlockedNode]) -> Table {
    let row = |node: &BlockedNode| {
        let pods = Vec::from_iter(
            node.pods.iter().map(|pod| format!("{}/{}", pod.id.namespace, pod.id.name)),
        );
        let budgets: IndexSet<_> =
            node.pods.iter().flat_map(|pod| &pod.budgets).map(|it| &it.id.name).collect();
        vec![node.name.clone(), few(&pods, ", "), few(&Vec::from_iter(budgets), ", ")]
    };
    Table {
        heading: ["BLOCKED NODE", "PODS THAT CANNOT BE EVICTED", "BUDGETS"]
            .map(String::from)
            .into(),
        rows: nodes.iter().map(row).collect(),
        closing: None,
    }
}

fn verdicts(analysis: &Analysis, on_topologies: &OnTopologies) -> Table {
    let questions = analysis.questions();
    let mut heading = vec!["WORKLOAD".to_owned()];
    heading.extend(questions.iter().map(|question| question.heading().to_owned()));
    if !on_topologies.is_empty() {
        heading.push("ON".into());
    }
    let (mut rows, mut passing, mut has_failure) = (Vec::new(), 0, false);
    for (index, workload) in analysis.workloads.iter().enumerate() {
        // Each distinct row of verdicts, with the topologies on which it holds.
        let mut variants: IndexMap<Vec<Verdict>, Vec<&String>> = IndexMap::new();
        for (topology, workloads) in on_topologies {
            variants.entry(row_of(&workloads[index], &questions)).or_default().push(*topology);
        }
        if variants.is_empty() {
            variants.insert(row_of(workload, &questions), Vec::new());
        }
        let all = || variants.keys().flatten();
        has_failure |= all().any(|verdict| verdict.can_fail());
        let passes = all().all(|verdict| matches!(verdict, Verdict::Yes | Verdict::NotApplicable));
        if passes && analysis.workloads.len() > LISTED_IN_FULL {
            passing += 1;
            continue;
        }
        for (verdicts, topologies) in variants {
            let mut row = vec![workload.id.to_string()];
            row.extend(verdicts.iter().map(|verdict| verdict.word().to_owned()));
            match topologies.len() {
                0 => {}
                all if all == on_topologies.len() => row.push("all".into()),
                _ => row.push(join(topologies, ", ")),
            }
            rows.push(row);
        }
    }
    let closing = if analysis.workloads.is_empty() {
        Some("It holds no Deployment, StatefulSet or DaemonSet.".into())
    } else if passing > 0 {
        Some(format!("Not listed: {} with no verdict but yes.", count(passing, "workload")))
    } else if has_failure && analysis.cluster.is_none() {
        Some("Only what fails on every cluster is a finding. For the rest, pass --topology or --nodes.".into())
    } else {
        None
    };
    Table { heading, rows, closing }
}

fn row_of(workload: &WorkloadReport, questions: &[Question]) -> Vec<Verdict> {
    questions.iter().map(|&question| workload.verdicts[question].verdict()).collect()
}
