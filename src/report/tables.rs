//! The tables of a lint report, before they are drawn as text or as Markdown.

use indexmap::{IndexMap, IndexSet};

use crate::analysis::{Analysis, BlockedNode, WorkloadReport};
use crate::problem::{count, few, join};
use crate::simulate::{Question, Verdict};
use crate::topology::Topology;

/// With more workloads than this, only those that need a look get a row.
const LISTED_IN_FULL: usize = 40;

pub struct Table {
    pub heading: Vec<String>,
    pub rows: Vec<Vec<String>>,
    /// A sentence on what has no row.
    pub rest: Option<String>,
}

pub fn blocked_nodes(nodes: &[BlockedNode]) -> Table {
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
        rest: None,
    }
}

pub fn verdicts(analysis: &Analysis) -> Table {
    let questions = analysis.questions();
    let mut heading = vec!["WORKLOAD".to_owned()];
    heading.extend(questions.iter().map(|question| question.heading().to_owned()));
    if !analysis.on_topologies.is_empty() {
        heading.push("ON".into());
    }
    let (mut rows, mut passing) = (Vec::new(), 0);
    for (index, workload) in analysis.workloads.iter().enumerate() {
        let variants = variants(analysis, index, &questions);
        let mut all = variants.keys().flatten();
        let passes = all.all(|verdict| matches!(verdict, Verdict::Yes | Verdict::NotApplicable));
        if passes && analysis.workloads.len() > LISTED_IN_FULL {
            passing += 1;
            continue;
        }
        for (verdicts, topologies) in variants {
            let mut row = vec![workload.id.to_string()];
            row.extend(verdicts.iter().map(|verdict| verdict.word().to_owned()));
            match topologies.len() {
                0 => {}
                all if all == Topology::ALL.len() => row.push("all five".into()),
                _ => row.push(join(topologies, ", ")),
            }
            rows.push(row);
        }
    }
    let rest = match (analysis.workloads.len(), passing) {
        (0, _) => Some("It holds no Deployment and no StatefulSet.".into()),
        (_, 0) => None,
        _ => Some(format!("Not listed: {} with no verdict but yes.", count(passing, "workload"))),
    };
    Table { heading, rows, rest }
}

/// Each distinct row of verdicts for one workload, with the topologies on which it holds.
fn variants(
    analysis: &Analysis,
    index: usize,
    questions: &[Question],
) -> IndexMap<Vec<Verdict>, Vec<Topology>> {
    let row = |workload: &WorkloadReport| {
        Vec::from_iter(questions.iter().map(|&it| workload.verdicts[it].verdict))
    };
    let mut variants: IndexMap<_, Vec<_>> = IndexMap::new();
    for (topology, workloads) in &analysis.on_topologies {
        variants.entry(row(&workloads[index])).or_default().push(*topology);
    }
    if variants.is_empty() {
        variants.insert(row(&analysis.workloads[index]), Vec::new());
    }
    variants
}
