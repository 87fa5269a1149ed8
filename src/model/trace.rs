//! A failing run, step by step and node by node, as data for a report to draw.

use super::FilterFailure;
use super::play::{Action, Host, NodeStatus, Stage, State};
use super::replay::Replay;
use super::scenario::{Age, SUBJECT, Scenario};
use super::search::SearchRun;

#[derive(Clone, Debug, Default)]
pub struct Trace {
    pub rows: Vec<TraceRow>,
    pub columns: Vec<TraceColumn>,
    pub awaited: Option<Awaited>,
    /// While recording: for each row, the nodes that had been named by then.
    recorded: Vec<Vec<Host>>,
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
    pub(super) fn record(&mut self, run: &SearchRun, scenario: &Scenario, replay: &mut Replay) {
        let has_change = run.end().stage == Stage::Changing;
        let mut add_row = |event, state: &State, replay: &Replay| {
            // Steps of one kind that follow each other make one row.
            if self.rows.last().is_some_and(|last| last.event == event) {
                self.rows.pop();
                self.recorded.pop();
            }
            let pending = state.sets.iter().enumerate().filter(|(_, set)| set.pending > 0);
            let count = |(revision, set): (usize, &super::play::PodSet)| {
                pod_count(scenario, revision, Phase::Pending, set.pending, has_change)
            };
            self.rows.push(TraceRow { event, pending: pending.map(count).collect() });
            self.recorded.push(replay.named.iter().map(|named| named.host.clone()).collect());
        };
        replay.advance_to(&run.start);
        add_row(
            if run.start.stage == Stage::Installing { Event::Found } else { Event::Installed },
            &run.start,
            replay,
        );
        for step in &run.steps {
            replay.advance_to(&step.state);
            if let Some(event) = event_of(&step.action) {
                add_row(event, &step.state, replay);
            }
        }
    }

    /// Turns the rows of named nodes into columns. `filter_failures` is for each node of the cluster.
    pub(super) fn finish(
        &mut self,
        scenario: &Scenario,
        replay: &Replay,
        filter_failures: &[Option<FilterFailure>],
    ) {
        let has_change = self.rows.iter().any(|row| row.event == Event::Applied);
        let mut by_first_node = Vec::new();
        let mut add_column = |nodes: &[usize], hosts: Vec<&Host>| {
            let Some(&first) = nodes.first() else { return };
            let column = TraceColumn {
                nodes: nodes
                    .iter()
                    .map(|&node| scenario.cluster_state.nodes()[node].name.clone())
                    .collect(),
                cells: hosts.into_iter().map(|host| view(scenario, host, has_change)).collect(),
                filter_failure: filter_failures.get(first).cloned().flatten(),
            };
            by_first_node.push((first, column));
        };
        for (position, named) in replay.named.iter().enumerate() {
            let untouched = replay.untouched_host(named.host.class);
            add_column(
                &[named.node],
                self.recorded.iter().map(|row| row.get(position).unwrap_or(untouched)).collect(),
            );
        }
        for class in 0..scenario.classes.len() {
            add_column(
                replay.untouched_nodes(class),
                vec![replay.untouched_host(class); self.rows.len()],
            );
        }
        by_first_node.sort_by_key(|(node, _)| *node);
        self.columns = by_first_node.into_iter().map(|(_, column)| column).collect();
        self.recorded.clear();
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
    let is_rolled =
        matches!(scenario.workloads[own.workload], super::member::WorkloadChange::Rolled { .. });
    PodCount {
        workload: (own.workload != SUBJECT).then(|| own.spec().id.name.clone()),
        age: (has_change && is_rolled).then_some(own.age),
        phase,
        count,
    }
}
