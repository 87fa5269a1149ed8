//! The steps that a run is made of, and what each does to the state.

use super::{Host, PendingPod, Pods, Stage, State, Status};
use crate::model::member::Change;
use crate::model::scenario::{PinKind, Scenario};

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
    /// A DaemonSet creates a pod for one node, or deletes one there.
    CreateOn {
        template: usize,
        group: usize,
    },
    Stop {
        template: usize,
        group: usize,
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
        pod: PendingPod,
        group: usize,
    },
    /// `victims` has a number for each template.
    Preempt {
        pod: PendingPod,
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
            Action::CreateOn { template, group } => {
                next.sets[template].pending += 1;
                next.change_node(group, |host| {
                    host.reserved[self.templates[template].workload] += 1
                });
            }
            Action::Stop { template, group } => next.change_node(group, |host| {
                host.pods[template].take_one();
                self.terminate(host, template, 1);
            }),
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
            Action::Bind { pod, group } => self.bind(&mut next, pod, group, &[]),
            Action::Preempt { pod, group, ref victims } => {
                self.bind(&mut next, pod, group, victims)
            }
            Action::Start { template, group } => next.change_node(group, |host| {
                host.pods[template].starting -= 1;
                host.pods[template].ready += 1;
            }),
            Action::Remove { template, group } => next.change_node(group, |host| {
                host.pods[template].terminating -= 1;
                if self.leaves_its_volume(state, template) {
                    host.reserved[self.templates[template].workload] += 1;
                }
            }),
            Action::Cordon { group } => next.change_node(group, |host| self.cordon(host)),
            Action::Uncordon { group, status } => self.uncordon(&mut next, group, status),
            Action::Fail { group } => next.change_node(group, fail),
        }
        if next.stage == Stage::Changing {
            let ready = self.subject().both().map(|it| next.serving(it)).sum();
            next.fewest_ready = next.fewest_ready.min(ready);
        }
        next
    }

    fn apply_change(&self, state: &mut State) {
        state.stage = Stage::Changing;
        for (index, workload) in self.workloads.iter().enumerate() {
            // A DaemonSet deletes its outdated pods that have no node at once.
            if let Change::Rolled { old, .. } | Change::Removed(old) = *workload
                && self.templates[old].spec().is_daemon_set()
            {
                state.sets[old].pending = 0;
                state.change_every_node(|host| host.reserved[index] = 0);
            }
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

    fn bind(&self, state: &mut State, pod: PendingPod, mut group: usize, victims: &[u32]) {
        let (template, workload) = (pod.template, self.templates[pod.template].workload);
        let is_shared =
            self.templates[template].pinning.is_some_and(|it| it.kind == PinKind::SharedVolume);
        let used_up = if pod.is_pinned && !is_shared {
            self.reservation_for(state, template, group)
        } else {
            None
        };
        let is_reserved_here = used_up == Some(group);
        if let Some(from) = used_up
            && !is_reserved_here
        {
            // Changing one node moves the groups, so the other is looked up again.
            let target = state.host(group).clone();
            state.change_node(from, |host| host.reserved[workload] -= 1);
            group = state.groups_where(|host| *host == target).first().copied().unwrap_or_default();
        }
        // During an install nothing waits for a pod to be ready, so the wait is left out.
        let is_ready_at_once =
            state.stage == Stage::Installing && self.templates[template].attachments.is_empty();
        state.sets[template].pending -= 1;
        state.change_node(group, |host| {
            if is_reserved_here {
                host.reserved[workload] -= 1;
            } else if is_shared && !pod.is_pinned {
                host.reserved[workload] = 1;
            }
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

    /// `kubectl drain` lists the node's pods once, and leaves out those of DaemonSets. No budget
    /// guards one that has not started.
    fn cordon(&self, host: &mut Host) {
        host.status = Status::Cordoned;
        for (pods, template) in host.pods.iter_mut().zip(&self.templates) {
            if !template.spec().is_daemon_set() {
                pods.to_evict = std::mem::take(&mut pods.ready);
                pods.terminating += std::mem::take(&mut pods.starting);
            }
        }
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

/// The node's pods are deleted, and stay Terminating for want of a kubelet.
fn fail(host: &mut Host) {
    host.status = Status::Down;
    for pods in &mut host.pods {
        *pods = Pods { terminating: pods.present(), ..Pods::default() };
    }
}
