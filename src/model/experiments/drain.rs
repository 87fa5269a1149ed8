//! Draining the nodes one at a time, as a cluster upgrade does.

use std::ops::ControlFlow;

use super::{Experiments, mode_for};
use crate::model::endings::Endings;
use crate::model::member::WorkloadChange;
use crate::model::play::{Action, NodeStatus, State};
use crate::model::scenario::SUBJECT;
use crate::model::search::{Allowance, HALF, Search, SearchMode};
use crate::model::{Condition, Outcome, Ready, UncheckedReason};

impl Experiments<'_> {
    /// Drains every node once, in any order. A drain that blocks is given up, and the next begins.
    pub(super) fn drain(&self, allowance: &mut Allowance) -> Outcome {
        let scenario = self.scenario;
        let Some(subject) = scenario.subject().before() else { return Outcome::NOT_ASKED };
        if scenario.replicas(subject) == 0
            || !scenario.pdbs.iter().any(|it| it.guards.contains(&subject))
        {
            return Outcome::PASS;
        }
        let mode = mode_for(scenario, scenario.fit_proof.with_a_node_lost);
        if mode == SearchMode::EveryRun
            && allowance.lend(HALF, |share| self.no_drain_ever_blocks(subject, share))
        {
            return Outcome::PASS;
        }
        let actions = |state: &State| {
            let mut guarded = scenario.pdbs.iter().flat_map(|pdb| &pdb.guards);
            let have_all_blocked = guarded.all(|&it| state.sets[it].has_blocked_a_drain);
            // With a node always to spare, the first drain goes as all the others would.
            let has_drained_one =
                || !state.groups_where(|host| host.status == NodeStatus::Drained).is_empty();
            if have_all_blocked || (mode == SearchMode::OneRun && has_drained_one()) {
                return Vec::new();
            }
            self.drain_actions(state, subject, NodeStatus::Drained)
        };
        let mut endings = Endings::default();
        endings.is_complete = self.search(mode, allowance, &actions, &mut |state, run| {
            let has_blocked = |it: &WorkloadChange<usize>| {
                it.before().is_some_and(|old| state.sets[old].has_blocked_a_drain)
            };
            endings.note(scenario.workloads.iter().map(has_blocked).collect(), run)
        });
        self.shared_outcome(&endings, |mut run| {
            let given_up =
                run.steps.iter().position(|step| step.state.sets[subject].has_blocked_a_drain);
            run.steps.truncate(given_up.unwrap_or(0));
            run
        })
    }

    /// With slow starts, the drains take ready pods until a PDB refuses. The other workloads
    /// under that PDB count for it, and may have lost none.
    pub(super) fn serving_through_drains(&self) -> Outcome {
        let (scenario, subject) = (self.scenario, SUBJECT);
        let of = scenario.replicas(subject);
        let mut fewest = 0;
        for pdb in scenario.pdbs.iter().filter(|it| it.guards.contains(&subject)) {
            let others =
                pdb.counts.iter().filter(|&&it| it != subject).map(|&it| scenario.replicas(it));
            let others = others.fold(pdb.healthy_elsewhere, u32::saturating_add);
            let required = pdb.pdb.status(pdb.expected, 0, true).required;
            fewest = fewest.max(required.saturating_sub(others));
        }
        let running = scenario
            .classes
            .iter()
            .map(|it| (it.nodes.len() as u32, it.at_first.pods[subject].ready));
        let (nodes, ready) = running
            .filter(|(_, pods)| *pods > 0)
            .fold((0, 0), |sum, (nodes, pods)| (sum.0 + nodes, sum.1 + nodes * pods));
        let is_live = scenario.revisions[subject].version.is_live();
        if is_live && ready == 0 {
            return Outcome::NOT_ASKED;
        }
        let fewest = fewest.min(if is_live { ready.min(of) } else { of });
        let go_together = of == 1 || scenario.eligible_nodes < 2 || (is_live && nodes < 2);
        let mut outcome =
            Outcome::serving(Ready { fewest, of }, (!go_together).then_some(Condition::SlowStart));
        if scenario.is_preemptible() && !scenario.fit_proof.with_a_node_lost {
            outcome.withhold(&UncheckedReason::PreemptedInADrain);
        }
        outcome
    }

    /// Remembering which nodes have had their turn doubles the states with each node. So this lets
    /// any node be drained any number of times: if even that never blocks, one round does not.
    fn no_drain_ever_blocks(&self, subject: usize, allowance: &mut Allowance) -> bool {
        let has_blocked = |state: &State| state.sets[subject].has_blocked_a_drain;
        let actions = |state: &State| {
            if has_blocked(state) {
                Vec::new()
            } else {
                self.drain_actions(state, subject, NodeStatus::Up)
            }
        };
        let search =
            Search { scenario: self.scenario, starts: &self.placements, actions: &actions };
        let mut can_block = false;
        let is_complete = self.install.is_complete
            && search.explore(allowance, &mut |state, _| {
                can_block |= has_blocked(state);
                if can_block { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
            });
        is_complete && !can_block
    }

    /// `afterwards` is the status that a node gets once it is uncordoned.
    fn drain_actions(&self, state: &State, subject: usize, afterwards: NodeStatus) -> Vec<Action> {
        let actions = self.scenario.actions(state);
        if !actions.is_empty() {
            return actions;
        }
        if let Some(&group) = state.groups_where(|host| host.status == NodeStatus::Cordoned).first()
        {
            return vec![Action::Uncordon { group, status: afterwards }];
        }
        let has_pods = |group: usize| state.host(group).pods.iter().any(|pods| pods.active() > 0);
        let mut waiting = state.groups_where(|host| host.status == NodeStatus::Up);
        if !waiting.iter().any(|&group| has_pods(group)) {
            return Vec::new();
        }
        // Draining an empty node matters only in that it is not drained later, when it has pods.
        let may_get_pods = |group: usize| {
            self.scenario.classes[state.host(group).class].fits.iter().any(|fit| fit.is_eligible())
        };
        waiting.retain(|&group| {
            has_pods(group) || (afterwards == NodeStatus::Drained && may_get_pods(group))
        });
        waiting
            .sort_by_key(|&group| (state.host(group).pods[subject].ready == 0, !has_pods(group)));
        waiting.into_iter().map(|group| Action::Cordon { group }).collect()
    }
}
