//! Pods starting and shutting down, in any order. Nothing happens on a node that is down.

use super::{Action, Host, NodeStatus, State};
use crate::model::scenario::Scenario;

impl<'a> Scenario<'a> {
    pub(super) fn kubelets(&self, state: &State) -> Vec<Action> {
        let mut actions = Vec::new();
        for (revision, own) in self.revisions.iter().enumerate() {
            let mut has_start = false;
            for (group, nodes) in state.groups.iter().enumerate() {
                let (host, pods) = (&nodes.host, nodes.host.pods[revision]);
                if host.status == NodeStatus::Down {
                    continue;
                }
                // Only the number of ready pods is ever asked, so one order of starts stands for
                // all, unless the first to start takes a volume from the others.
                let is_worth_trying = !has_start || !own.attachments.is_empty();
                if pods.starting > 0
                    && own.unready_pods.is_empty()
                    && is_worth_trying
                    && self.awaited_pvc(state, revision, host).is_none()
                {
                    actions.push(Action::Start { revision, group });
                    has_start = true;
                }
                if pods.terminating > 0 {
                    actions.push(Action::Remove { revision, group });
                }
            }
        }
        actions
    }

    /// A ReadWriteOnce PVC that a pod on this node cannot mount, as another node has its volume.
    pub fn awaited_pvc(&self, state: &State, revision: usize, host: &Host) -> Option<&'a str> {
        let is_held_elsewhere = |users: &[usize]| {
            users.iter().any(|&user| {
                let (everywhere, here) = (state.placed(user), host.pods[user]);
                everywhere.present() - everywhere.starting > here.present() - here.starting
            })
        };
        let held =
            self.revisions[revision].attachments.iter().find(|it| is_held_elsewhere(&it.users));
        held.map(|it| it.pvc).or(self.classes[host.class].fits[revision].pvc_held_elsewhere)
    }
}
