//! Applying a change, which is a rollout or an upgrade, on a healthy cluster or with a node down.

use std::ops::ControlFlow;

use super::{Experiments, mode_for};
use crate::kube::{Amount, Update};
use crate::model::endings::Endings;
use crate::model::member::WorkloadChange;
use crate::model::play::{Action, Host, NodeStatus, Stage, State};
use crate::model::scenario::SUBJECT;
use crate::model::scheduler::{ConstraintKind, FailedFilter};
use crate::model::search::{Allowance, SearchRun};
use crate::model::{Outcome, Ready};

impl Experiments<'_> {
    /// Whether a change finishes, and whether some pod serves throughout.
    pub(super) fn change(&self, allowance: &mut Allowance) -> (Outcome, Outcome) {
        let scenario = self.scenario;
        let actions = |state: &State| match state.stage {
            Stage::Changing => scenario.actions(state),
            _ => vec![Action::Apply],
        };
        let is_unfinished = |state: &State, workload: WorkloadChange<usize>| {
            let (new, old) = (workload.incoming(), workload.before());
            new.is_some_and(|new| {
                state.serving(new) != scenario.replicas(new)
                    || old.is_some_and(|old| state.owned(old) > 0)
            })
        };
        let (mut finishing, mut serving) = (Endings::default(), Endings::default());
        let (mut has_finished, mut needs_late_retry, mut fewest) = (false, false, u32::MAX);
        // The strategy decides how many pods go at once, so the runs that were seen can speak
        // for the rest, unless a pod can be preempted or may be missing from the start.
        let goes_by_strategy = !scenario.is_preemptible() && self.install.failing_run.is_none();
        let mode = mode_for(scenario, scenario.fit_proof.with_every_node);
        finishing.is_complete = self.search(mode, allowance, &actions, &mut |state, run| {
            let failed =
                Vec::from_iter(scenario.workloads.iter().map(|it| is_unfinished(state, *it)));
            if !failed[SUBJECT] {
                let _ = serving.note(vec![state.fewest_ready == 0], run);
                if !has_finished {
                    (has_finished, needs_late_retry) = (true, self.waits_for_the_sweep(&run()));
                }
            }
            fewest = fewest.min(state.fewest_ready);
            let flow = finishing.note(failed, run);
            if goes_by_strategy || fewest == 0 { flow } else { ControlFlow::Continue(()) }
        });
        let mut finishes = self.outcome(&finishing, |run| run);
        finishes.needs_late_retry = needs_late_retry;

        serving.is_complete = finishing.is_complete || (has_finished && goes_by_strategy);
        let replicas = |revision: Option<usize>| revision.map_or(0, |it| scenario.replicas(it));
        let of = replicas(scenario.subject().before()).min(replicas(scenario.subject().incoming()));
        let mut keeps_serving = Outcome::NOT_ASKED;
        let was_serving =
            |state: &State| scenario.subject().before().is_some_and(|old| state.serving(old) > 0);
        let is_down_already = !scenario.revisions[SUBJECT].unready_pods.is_empty()
            && !self.placements.iter().any(was_serving);
        if of > 0 && !is_down_already && (has_finished || !finishes.can_fail()) {
            keeps_serving = self.outcome(&serving, |mut run| {
                let outage = run.steps.iter().position(|step| step.state.fewest_ready == 0);
                run.steps.truncate(outage.map_or(0, |step| step + 1));
                run
            });
            keeps_serving.ready.push(Ready { fewest: fewest.min(of), of });
        }
        (finishes, keeps_serving)
    }

    /// When a pod goes, the scheduler retries a waiting pod only if that pod's own constraints were about
    /// it. One that only the old pod's anti-affinity kept out waits for the five-minute sweep.
    fn waits_for_the_sweep(&self, run: &SearchRun) -> bool {
        let (scenario, new) = (self.scenario, self.scenario.subject().latest());
        run.steps.iter().enumerate().any(|(position, step)| {
            let (Action::Remove { revision, .. }, before) = (&step.action, run.before(position))
            else {
                return false;
            };
            if before.sets[new].pending == 0
                || scenario.is_lone_daemon_set()
                || !scenario.has_node_for(&step.state, new)
            {
                return false;
            }
            let is_woken_by = |refusal: Option<FailedFilter>| {
                matches!(refusal, None | Some(FailedFilter::Insufficient))
            };
            let mut own_constraints = scenario.revisions[new]
                .constraints
                .iter()
                .filter(|it| it.kind != ConstraintKind::ExistingAntiAffinity);
            let mut refusals =
                scenario.pending_pods(before, new).flat_map(|pod| scenario.refusals(before, pod));
            !refusals.any(is_woken_by)
                && !own_constraints.any(|constraint| constraint.targets.contains(revision))
        })
    }

    pub(super) fn rollout_with_a_node_down(&self, allowance: &mut Allowance) -> Outcome {
        let scenario = self.scenario;
        let WorkloadChange::Rolled { old, new } = scenario.subject() else {
            return Outcome::NOT_ASKED;
        };
        let actions = |state: &State| {
            let is_lost = |host: &Host| host.status != scenario.classes[host.class].at_first.status;
            if state.groups_where(is_lost).is_empty() {
                let holding = state.groups_where(|host| host.pods[old].ready > 0);
                return holding.into_iter().map(|group| Action::Fail { group }).collect();
            }
            let actions = scenario.actions(state);
            if actions.is_empty() && state.stage != Stage::Changing {
                vec![Action::Apply]
            } else {
                actions
            }
        };
        // A StatefulSet that replaces one pod at a time waits for the lost one, wherever that was.
        let update = scenario.revisions[new].spec().update;
        let always_waits =
            matches!(update, Update::ByOrdinal { unavailable: Amount::Count(1), .. });
        let is_proved =
            scenario.fit_proof.with_a_node_lost && !scenario.revisions[new].tolerates_outage;
        let mode = mode_for(scenario, is_proved || always_waits);
        let mut endings = Endings::default();
        endings.is_complete = self.search(mode, allowance, &actions, &mut |state, run| {
            let old_on_live_nodes = state.groups_where(|host| {
                host.status != NodeStatus::Down && host.pods[old].active() > 0
            });
            endings.note(vec![state.serving(new) == 0 || !old_on_live_nodes.is_empty()], run)
        });
        self.outcome(&endings, |run| run)
    }
}
