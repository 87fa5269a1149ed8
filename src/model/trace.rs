//! A failing run, step by step and node by node, as data for a report to draw.

use super::FilterFailure;
use super::member::WorkloadChange;
use super::play::{Action, Host, NodeStatus, Stage};
use super::replay::Replay;
use super::scenario::{Age, SUBJECT, Scenario};
use super::search::SearchRun;

#[derive(Clone, Debug)]
pub struct Trace {
    pub rows: Vec<TraceRow>,
    pub columns: Vec<TraceColumn>,
    pub awaited: Option<Awaited>,
}

/// What a pod that has a node waits for in the end.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Awaited {
    /// To be evicted from the cordoned node.
    Pdb,
    /// To start.
    Volume,
}

#[derive(Clone, Debug)]
pub struct TraceRow {
    pub event: Event,
    /// The pods that have no node.
    pub pending: Vec<PodCount>,
}

/// Nodes that were alike throughout.
#[derive(Clone, Debug)]
pub struct TraceColumn {
    pub nodes: Vec<String>,
    /// One for each row.
    pub cells: Vec<NodeView>,
    /// Why they refuse the pending pod in the end.
    pub filter_failure: Option<FilterFailure>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    Found,
    Installed,
    Applied,
    Created,
    Deleted,
    Evicted,
    Scheduled,
    Preempted,
    Started,
    Gone,
    Cordoned,
    Uncordoned,
    NodeLost,
}

#[derive(Clone, Debug, PartialEq)]
pub struct NodeView {
    pub is_cordoned: bool,
    pub is_down: bool,
    pub pods: Vec<PodCount>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct PodCount {
    /// `None` is the workload that the finding is about.
    pub workload: Option<String>,
    /// `None` where the workload has only one revision in this run.
    pub age: Option<Age>,
    pub phase: Phase,
    pub count: u32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Phase {
    Pending,
    Starting,
    Ready,
    Terminating,
}

impl Trace {
    /// `filter_failures` is for each node of the cluster.
    pub(super) fn of(
        run: &SearchRun,
        scenario: &Scenario,
        replay: &Replay,
        filter_failures: &[Option<FilterFailure>],
        awaited: Option<Awaited>,
    ) -> Self {
        // Each row shows the state after so many steps.
        let first =
            if run.start.stage == Stage::Installing { Event::Found } else { Event::Installed };
        let mut moments = vec![(first, 0)];
        for (step, steps) in run.steps.iter().zip(1..) {
            let Some(event) = event_of(&step.action) else { continue };
            // Steps of one kind that follow each other make one row.
            moments.pop_if(|(last, _)| *last == event);
            moments.push((event, steps));
        }
        let has_change = run.end().stage == Stage::Changing;
        let row = |&(event, steps): &(Event, usize)| {
            let sets = run.before(steps).sets.iter().enumerate().filter(|(_, set)| set.pending > 0);
            let pending = sets
                .map(|(it, set)| pod_count(scenario, it, Phase::Pending, set.pending, has_change));
            TraceRow { event, pending: pending.collect() }
        };

        let mut columns: Vec<(&[usize], Vec<&Host>)> = Vec::new();
        for named in &replay.named {
            let hosts = moments.iter().map(|&(_, steps)| named.after_steps(steps));
            columns.push((std::slice::from_ref(&named.node), hosts.collect()));
        }
        for (index, class) in scenario.classes.iter().enumerate() {
            columns.push((replay.untouched_nodes(index), vec![&class.at_first; moments.len()]));
        }
        columns.retain(|(nodes, _)| !nodes.is_empty());
        columns.sort_by_key(|(nodes, _)| nodes[0]);
        let shows_change = moments.iter().any(|(event, _)| *event == Event::Applied);
        let column = |(nodes, hosts): (&[usize], Vec<&Host>)| TraceColumn {
            nodes: nodes
                .iter()
                .map(|&it| scenario.cluster_state.nodes()[it].name.clone())
                .collect(),
            cells: hosts.into_iter().map(|host| view(scenario, host, shows_change)).collect(),
            filter_failure: filter_failures.get(nodes[0]).cloned().flatten(),
        };
        let columns = columns.into_iter().map(column).collect();
        Self { rows: moments.iter().map(row).collect(), columns, awaited }
    }
}

/// `None` for a step that moves no pod.
fn event_of(action: &Action) -> Option<Event> {
    Some(match action {
        Action::Scale { .. } | Action::PickForDeletion { .. } => return None,
        Action::Apply => Event::Applied,
        Action::Create { .. } | Action::CreateOn { .. } => Event::Created,
        Action::Stop { .. } => Event::Deleted,
        Action::DeletePending { .. } | Action::DeletePicked { .. } | Action::DeleteAll { .. } => {
            Event::Deleted
        }
        Action::Evict { .. } => Event::Evicted,
        Action::Bind { .. } => Event::Scheduled,
        Action::Preempt { .. } => Event::Preempted,
        Action::Start { .. } => Event::Started,
        Action::Remove { .. } => Event::Gone,
        Action::Cordon { .. } => Event::Cordoned,
        Action::Uncordon { .. } => Event::Uncordoned,
        Action::Fail { .. } => Event::NodeLost,
    })
}

fn view(scenario: &Scenario, host: &Host, has_change: bool) -> NodeView {
    let mut pods = Vec::new();
    for (revision, here) in host.pods.iter().enumerate() {
        let phases = [
            (Phase::Ready, here.serving()),
            (Phase::Starting, here.starting),
            (Phase::Terminating, here.to_delete + here.terminating),
        ];
        for (phase, count) in phases.into_iter().filter(|(_, count)| *count > 0) {
            pods.push(pod_count(scenario, revision, phase, count, has_change));
        }
    }
    NodeView {
        is_cordoned: host.status == NodeStatus::Cordoned,
        is_down: host.status == NodeStatus::Down,
        pods,
    }
}

fn pod_count(
    scenario: &Scenario,
    revision: usize,
    phase: Phase,
    count: u32,
    has_change: bool,
) -> PodCount {
    let own = &scenario.revisions[revision];
    let is_rolled = matches!(scenario.workloads[own.workload], WorkloadChange::Rolled { .. });
    PodCount {
        workload: (own.workload != SUBJECT).then(|| own.spec().id.name.clone()),
        age: (has_change && is_rolled).then_some(own.age),
        phase,
        count,
    }
}
