//! The DaemonSet controller: one pod on each node that takes it, replaced node by node.

use super::{Action, Host, NodeStatus, Pods, Stage, State};
use crate::model::member::WorkloadChange;
use crate::model::scenario::Scenario;

/// One DaemonSet as its controller sees it now.
#[derive(Clone, Copy)]
struct Controller<'s> {
    scenario: &'s Scenario<'s>,
    state: &'s State,
    workload: usize,
    current: Option<usize>,
    outdated: Option<usize>,
}

impl Scenario<'_> {
    pub(super) fn daemon_set_controllers(&self, state: &State) -> Vec<Action> {
        let daemon_sets =
            (0..self.workloads.len()).filter_map(|it| Controller::of(self, state, it));
        let admitted = |controller: Controller| {
            let mut actions = controller.wishes();
            actions.retain(|it| !matches!(*it, Action::CreateOn { revision, .. } if self.creation_error(state, revision).is_some()));
            actions
        };
        daemon_sets.map(admitted).find(|actions| !actions.is_empty()).unwrap_or_default()
    }

    /// Whether a DaemonSet is trying to create a pod of this revision.
    pub(super) fn lacks_a_daemon(&self, state: &State, revision: usize) -> bool {
        let controller = Controller::of(self, state, self.revisions[revision].workload);
        let wishes = controller.map(Controller::wishes).unwrap_or_default();
        wishes
            .iter()
            .any(|it| matches!(*it, Action::CreateOn { revision: own, .. } if own == revision))
    }
}

impl<'s> Controller<'s> {
    fn of(scenario: &'s Scenario<'s>, state: &'s State, workload: usize) -> Option<Self> {
        let change = scenario.workloads[workload];
        if !scenario.revisions[change.latest()].spec().is_daemon_set() {
            return None;
        }
        let (current, outdated) = match change {
            _ if state.stage != Stage::Changing => (change.before(), None),
            WorkloadChange::Removed(old) => (None, Some(old)),
            WorkloadChange::Rolled { old, new } => (Some(new), Some(old)),
            _ => (Some(change.latest()), None),
        };
        Some(Self { scenario, state, workload, current, outdated })
    }

    fn wants(self, host: &Host) -> bool {
        let fits = &self.scenario.classes[host.class].fits;
        host.status != NodeStatus::Down && self.current.is_some_and(|it| fits[it].is_eligible())
    }

    fn old(self, host: &Host) -> Pods {
        self.outdated.map(|it| host.pods[it]).unwrap_or_default()
    }

    fn has_new(self, host: &Host) -> bool {
        host.reserved[self.workload] > 0
            || self.current.is_some_and(|it| host.pods[it].present() > 0)
    }

    fn new_is_ready(self, host: &Host) -> bool {
        self.current.is_some_and(|it| host.pods[it].serving() > 0)
    }

    fn nodes_where(self, test: impl Fn(&Host) -> bool) -> u32 {
        self.state.groups.iter().filter(|it| test(&it.host)).map(|it| it.count).sum()
    }

    /// First what `manage` does whatever the limits are, and then the next step of `rollingUpdate`.
    fn wishes(self) -> Vec<Action> {
        let first = |test: &dyn Fn(&Host) -> bool| self.state.groups_where(test).first().copied();
        let is_spent = |host: &Host| {
            let old = self.old(host);
            old.active() > 0 && (!self.wants(host) || old.serving() == 0 || self.new_is_ready(host))
        };
        if let Some((revision, group)) = self.outdated.zip(first(&is_spent)) {
            return vec![Action::Stop { revision, group }];
        }
        let Some(revision) = self.current else { return Vec::new() };
        let is_bare =
            |host: &Host| self.wants(host) && !self.has_new(host) && self.old(host).present() == 0;
        if let Some(group) = first(&is_bare) {
            return vec![Action::CreateOn { revision, group }];
        }
        let has_no_node = self.nodes_where(|host| self.wants(host)) == 0;
        let is_shown = self.state.sets[revision].pending > 0
            || self.state.groups.iter().any(|it| self.has_new(&it.host));
        if has_no_node && !is_shown && self.scenario.replicas(revision) > 0 {
            return vec![Action::Create { revision, pods: 1 }];
        }
        self.outdated.map(|old| self.rolling_update(old, revision)).unwrap_or_default()
    }

    /// A pod on a node that is down is never replaced, and so counts as unavailable for good.
    fn rolling_update(self, old: usize, new: usize) -> Vec<Action> {
        let revision = &self.scenario.revisions[new];
        let is_lost = |host: &Host| {
            let is_wanted = revision.tolerates_outage
                && self.scenario.classes[host.class].fits[new].is_eligible();
            host.status == NodeStatus::Down && (is_wanted || self.old(host).present() > 0)
        };
        let lost = self.nodes_where(is_lost);
        let lost_and_wanted = if revision.tolerates_outage { lost } else { 0 };
        let desired = self.nodes_where(|host| self.wants(host)) + lost_and_wanted;
        let Some(limits) = revision.spec().update.limits(desired) else { return Vec::new() };
        let is_next = |host: &Host| self.old(host).serving() > 0 && !self.has_new(host);
        let next = self.state.groups_where(is_next).into_iter();
        if limits.surge > 0 {
            let surging =
                self.nodes_where(|host| self.old(host).serving() > 0 && self.has_new(host));
            if surging >= limits.surge {
                return Vec::new();
            }
            return next.map(|group| Action::CreateOn { revision: new, group }).collect();
        }
        let is_unavailable = |host: &Host| {
            self.wants(host) && self.old(host).serving() == 0 && !self.new_is_ready(host)
        };
        if self.nodes_where(is_unavailable) + lost >= limits.unavailable {
            return Vec::new();
        }
        next.map(|group| Action::Stop { revision: old, group }).collect()
    }
}
