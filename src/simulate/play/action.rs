//! The steps that a run is made of, and what each does to the state.

use super::{Host, Pods, Stage, State, Status};
use crate::simulate::member::Change;
use crate::simulate::scenario::Scenario;

/// `group` is an index into the groups of the state that the action follows.
#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    /// The change is applied to every workload.
    Apply,
    /// A Deployment or a StatefulSet decides how many pods of a template it wants.
    Scale {
        template: usize,
        to: u32,
    },
    Create {
        template: usize,
        pods: u32,
    },
    DeletePending {
        template: usize,
        pods: u32,
    },
    PickForDeletion {
        template: usize,
        group: usize,
    },
    DeletePicked {
        template: usize,
    },
    DeleteAll {
        template: usize,
    },
    Evict {
        template: usize,
        group: usize,
    },
    Bind {
        template: usize,
        group: usize,
    },
    /// `victims` has a number for each template.
    Preempt {
        template: usize,
        group: usize,
        victims: Vec<u32>,
    },
    Start {
        template: usize,
        group: usize,
    },
    /// A pod has shut down.
    Remove {
        template: usize,
        group: usize,
    },
    Cordon {
        group: usize,
    },
    /// A drain ends, whether it is done or is given up on.
    Uncordon {
        group: usize,
        status: Status,
    },
    Fail {
        group: usize,
    },
}

impl Scenario<'_> {
    pub fn after(&self, state: &State, action: &Action) -> State {
        let mut next = state.clone();
        match *action {
            Action::Apply => self.apply_change(&mut next),
            Action::Scale { template, to } => {
                next.sets[template].exists = true;
                next.sets[template].wanted = to;
            }
            Action::Create { template, pods } => next.sets[template].pending += pods,
            Action::DeletePending { template, pods } => next.sets[template].pending -= pods,
            Action::PickForDeletion { template, group } => next.change_node(group, |host| {
                host.pods[template].take_one();
                host.pods[template].to_delete += 1;
            }),
            Action::DeletePicked { template } => next.change_every_node(|host| {
                let picked = std::mem::take(&mut host.pods[template].to_delete);
                self.terminate(host, template, picked);
            }),
            Action::DeleteAll { template } => {
                next.sets[template].pending = 0;
                next.change_every_node(|host| {
                    let pods = std::mem::take(&mut host.pods[template]);
                    self.terminate(host, template, pods.present());
                });
            }
            Action::Evict { template, group } => next.change_node(group, |host| {
                host.pods[template].to_evict -= 1;
                self.terminate(host, template, 1);
            }),
            Action::Bind { template, group } => self.bind(&mut next, template, group, &[]),
            Action::Preempt { template, group, ref victims } => {
                self.bind(&mut next, template, group, victims)
            }
            Action::Start { template, group } => next.change_node(group, |host| {
                host.pods[template].starting -= 1;
                host.pods[template].ready += 1;
            }),
            Action::Remove { template, group } => {
                next.change_node(group, |host| host.pods[template].terminating -= 1);
            }
            Action::Cordon { group } => next.change_node(group, cordon),
            Action::Uncordon { group, status } => self.uncordon(&mut next, group, status),
            Action::Fail { group } => next.change_node(group, fail),
        }
        if next.stage == Stage::Changing && self.subject().both().all(|it| next.serving(it) == 0) {
            next.had_outage = true;
        }
        next
    }

    fn apply_change(&self, state: &mut State) {
        state.stage = Stage::Changing;
        for workload in &self.workloads {
            match *workload {
                // Its controller takes it from here, step by step.
                Change::Stays(_) | Change::Rolled { .. } => {}
                Change::Removed(old) => state.sets[old].wanted = 0,
                Change::Added(new) => state.sets[new].wanted = self.replicas(new),
                // The pods are the same, and now count as those of the new release.
                Change::Scaled { old, new } => {
                    state.sets.swap(old, new);
                    state.sets[new].wanted = self.replicas(new);
                    state.change_every_node(|host| host.pods.swap(old, new));
                }
            }
        }
    }

    /// Where nothing would notice a pod that is shutting down, it is gone at once.
    fn terminate(&self, host: &mut Host, template: usize, pods: u32) {
        if host.status == Status::Down || self.notices_terminating_pods {
            host.pods[template].terminating += pods;
        }
    }

    fn bind(&self, state: &mut State, template: usize, group: usize, victims: &[u32]) {
        // During an install nothing waits for a pod to be ready, so the wait is left out.
        let is_ready_at_once =
            state.stage == Stage::Installing && self.templates[template].attachments.is_empty();
        state.sets[template].pending -= 1;
        state.change_node(group, |host| {
            for (victim, &pods) in victims.iter().enumerate() {
                (0..pods).for_each(|_| host.pods[victim].take_one());
                self.terminate(host, victim, pods);
            }
            if is_ready_at_once && host.status != Status::Down {
                host.pods[template].ready += 1;
            } else {
                host.pods[template].starting += 1;
            }
        });
    }

    fn uncordon(&self, state: &mut State, group: usize, status: Status) {
        for budget in self.budgets_blocking(state, group) {
            for &template in &budget.guards {
                state.sets[template].has_blocked_a_drain = true;
            }
        }
        state.change_node(group, |host| {
            host.status = status;
            for pods in &mut host.pods {
                pods.ready += std::mem::take(&mut pods.to_evict);
            }
        });
    }
}

/// `kubectl drain` lists the node's pods once. No budget guards one that has not started.
fn cordon(host: &mut Host) {
    host.status = Status::Cordoned;
    for pods in &mut host.pods {
        pods.to_evict = std::mem::take(&mut pods.ready);
        pods.terminating += std::mem::take(&mut pods.starting);
    }
}

/// The node's pods are deleted, and stay Terminating for want of a kubelet.
fn fail(host: &mut Host) {
    host.status = Status::Down;
    for pods in &mut host.pods {
        *pods = Pods { terminating: pods.present(), ..Pods::default() };
    }
}
