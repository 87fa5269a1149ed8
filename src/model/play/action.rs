//! The steps that a run is made of, and what each does to the state.

use super::{Host, NodeStatus, PendingPod, Pods, Stage, State};
use crate::model::member::WorkloadChange;
use crate::model::scenario::Scenario;

/// `group` is an index into the groups of the state that the action follows.
#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    /// The change is applied to every workload.
    Apply,
    /// A Deployment or a StatefulSet decides how many pods of a revision it wants.
    Scale { revision: usize, to: u32 },
    /// Their controller creates pods, which then wait for a node.
    Create { revision: usize, pods: u32 },
    /// A DaemonSet creates a pod for one node.
    CreateOn { revision: usize, group: usize },
    /// A DaemonSet deletes its pod on one node.
    Stop { revision: usize, group: usize },
    /// A ReplicaSet that has too many pods first deletes those that have no node.
    DeletePending { revision: usize, pods: u32 },
    /// It then picks the others one by one.
    PickForDeletion { revision: usize, group: usize },
    /// It deletes those that it has picked, all at once.
    DeletePicked { revision: usize },
    /// One that wants no pod has nothing to pick.
    DeleteAll { revision: usize },
    /// The Eviction API lets a pod go from a cordoned node.
    Evict { revision: usize, group: usize },
    /// The scheduler gives a pod a node.
    Bind { pod: PendingPod, group: usize },
    /// It deletes other pods to do so. `victims` has a number for each revision.
    Preempt { pod: PendingPod, group: usize, victims: Vec<u32> },
    /// A pod becomes ready.
    Start { revision: usize, group: usize },
    /// A pod has shut down.
    Remove { revision: usize, group: usize },
    /// A drain begins.
    Cordon { group: usize },
    /// A drain ends, whether it is done or is given up on.
    Uncordon { group: usize, status: NodeStatus },
    /// A node goes down.
    Fail { group: usize },
}

impl Scenario<'_> {
    pub fn after(&self, state: &State, action: &Action) -> State {
        let mut next = state.clone();
        match *action {
            Action::Apply => self.apply_change(&mut next),
            Action::Scale { revision, to } => {
                next.sets[revision].exists = true;
                next.sets[revision].wanted = to;
            }
            Action::Create { revision, pods } => next.sets[revision].pending += pods,
            Action::CreateOn { revision, group } => {
                next.sets[revision].pending += 1;
                next.change_node(group, |host| {
                    host.reserved[self.revisions[revision].workload] += 1
                });
            }
            Action::Stop { revision, group } => next.change_node(group, |host| {
                host.pods[revision].take_one();
                self.terminate(host, revision, 1);
            }),
            Action::DeletePending { revision, pods } => next.sets[revision].pending -= pods,
            Action::PickForDeletion { revision, group } => next.change_node(group, |host| {
                host.pods[revision].take_one();
                host.pods[revision].to_delete += 1;
            }),
            Action::DeletePicked { revision } => next.change_every_node(|host| {
                let picked = std::mem::take(&mut host.pods[revision].to_delete);
                self.terminate(host, revision, picked);
            }),
            Action::DeleteAll { revision } => {
                next.sets[revision].pending = 0;
                next.change_every_node(|host| {
                    let pods = std::mem::take(&mut host.pods[revision]);
                    self.terminate(host, revision, pods.present());
                });
            }
            Action::Evict { revision, group } => next.change_node(group, |host| {
                host.pods[revision].to_evict -= 1;
                self.terminate(host, revision, 1);
            }),
            Action::Bind { pod, group } => self.bind(&mut next, pod, group, &[]),
            Action::Preempt { pod, group, ref victims } => {
                self.bind(&mut next, pod, group, victims)
            }
            Action::Start { revision, group } => next.change_node(group, |host| {
                host.pods[revision].starting -= 1;
                host.pods[revision].ready += 1;
            }),
            Action::Remove { revision, group } => next.change_node(group, |host| {
                host.pods[revision].terminating -= 1;
                if self.leaves_its_volume(state, revision) {
                    host.reserved[self.revisions[revision].workload] += 1;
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
            if let WorkloadChange::Rolled { old, .. } | WorkloadChange::Removed(old) = *workload
                && self.revisions[old].spec().is_daemon_set()
            {
                state.sets[old].pending = 0;
                state.change_every_node(|host| host.reserved[index] = 0);
            }
            match *workload {
                // Its controller takes it from here, step by step.
                WorkloadChange::Stays(_) | WorkloadChange::Rolled { .. } => {}
                WorkloadChange::Removed(old) => state.sets[old].wanted = 0,
                WorkloadChange::Added(new) => state.sets[new].wanted = self.replicas(new),
                // The pods are the same, and now count as those of the new release.
                WorkloadChange::Scaled { old, new } => {
                    state.sets.swap(old, new);
                    state.sets[new].wanted = self.replicas(new);
                    state.change_every_node(|host| host.pods.swap(old, new));
                }
            }
        }
    }

    /// Where nothing would notice a pod that is shutting down, it is gone at once.
    fn terminate(&self, host: &mut Host, revision: usize, pods: u32) {
        if host.status == NodeStatus::Down || self.notices_terminating_pods {
            host.pods[revision].terminating += pods;
        }
    }

    fn bind(&self, state: &mut State, pod: PendingPod, mut group: usize, victims: &[u32]) {
        let (revision, workload) = (pod.revision, self.revisions[pod.revision].workload);
        let is_shared = self.revisions[revision].volumes().is_some_and(|it| it.is_shared);
        let used_up = if pod.has_reservation && !is_shared {
            self.reservation_for(state, revision, group)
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
            state.stage == Stage::Installing && self.revisions[revision].attachments.is_empty();
        state.sets[revision].pending -= 1;
        state.change_node(group, |host| {
            if is_reserved_here {
                host.reserved[workload] -= 1;
            } else if is_shared && !pod.has_reservation {
                host.reserved[workload] = 1;
            }
            for (victim, &pods) in victims.iter().enumerate() {
                (0..pods).for_each(|_| host.pods[victim].take_one());
                self.terminate(host, victim, pods);
            }
            if is_ready_at_once && host.status != NodeStatus::Down {
                host.pods[revision].ready += 1;
            } else {
                host.pods[revision].starting += 1;
            }
        });
    }

    /// `kubectl drain` lists the node's pods once, and leaves out those of DaemonSets. No PDB
    /// guards one that has not started.
    fn cordon(&self, host: &mut Host) {
        host.status = NodeStatus::Cordoned;
        for (pods, revision) in host.pods.iter_mut().zip(&self.revisions) {
            if !revision.spec().is_daemon_set() {
                pods.to_evict = std::mem::take(&mut pods.ready);
                pods.terminating += std::mem::take(&mut pods.starting);
            }
        }
    }

    fn uncordon(&self, state: &mut State, group: usize, status: NodeStatus) {
        for pdb in self.pdbs_blocking(state, group) {
            for &revision in &pdb.guards {
                state.sets[revision].has_blocked_a_drain = true;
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
    host.status = NodeStatus::Down;
    for pods in &mut host.pods {
        *pods = Pods { terminating: pods.present(), ..Pods::default() };
    }
}
