//! The experiments behind the verdicts: install, drain, roll out, lose a node, and upgrade.

mod change;
mod drain;
mod loss;

use std::ops::ControlFlow;

use indexmap::IndexSet;

use super::endings::Endings;
use super::play::{Action, Stage, State};
use super::scenario::{SUBJECT, Scenario, ScenarioKind};
use super::search::{Allowance, HALF, Observer, Search, SearchMode, SearchRun};
use super::{Condition, Detail, Outcome, Question, StuckState, UncheckedReason, Verdict, Verdicts};
use crate::kube::Update;

/// Keeps sums of pods far from overflowing. No run gets near it within its bound.
const MAX_REPLICAS: u32 = 1_000_000;
const MAX_STEPS_FOLLOWED: usize = 400;

pub struct Experiments<'s> {
    scenario: &'s Scenario<'s>,
    detail: Detail,
    install: Endings,
    /// The ways that the pods can be placed once the install has gone as well as it can.
    placements: Vec<State>,
}

impl<'s> Experiments<'s> {
    pub fn run(scenario: &'s Scenario<'s>, detail: Detail, allowance: &mut Allowance) -> Verdicts {
        let may_land_on_a_lost_node = scenario.kind == ScenarioKind::OneRelease
            && scenario.revisions[scenario.subject().latest()].tolerates_outage;
        let mode = mode_for(scenario, scenario.is_fit_proved() && !may_land_on_a_lost_node);
        let experiments = allowance.lend(HALF, |share| Self::new(scenario, detail, mode, share));
        let mut verdicts = experiments.verdicts(allowance);
        for reason in &scenario.unchecked {
            verdicts.withhold(reason);
        }
        verdicts
    }

    /// Installs the old release in every way that it can go.
    pub fn new(
        scenario: &'s Scenario<'s>,
        detail: Detail,
        mode: SearchMode,
        allowance: &mut Allowance,
    ) -> Self {
        let mut experiments =
            Self { scenario, detail, install: Endings::default(), placements: Vec::new() };
        if scenario.revisions.iter().any(|revision| revision.version.replicas > MAX_REPLICAS) {
            return experiments;
        }
        let failures = |state: &State| -> Vec<bool> {
            let is_short = |old: usize| state.serving(old) != scenario.replicas(old);
            scenario
                .workloads
                .iter()
                .map(|workload| workload.before().is_some_and(is_short))
                .collect()
        };
        let (install, mut ends) = (&mut experiments.install, IndexSet::new());
        let search = Search {
            scenario,
            starts: &[State::initial(scenario)],
            actions: &|state| scenario.actions(state),
        };
        install.is_complete = search.run(mode, allowance, &mut |state, run| {
            ends.insert(State { stage: Stage::Installed, ..state.clone() });
            // The later experiments need every placement, so a settled verdict does not end this.
            let _ = install.note(failures(state), run);
            ControlFlow::Continue(())
        });
        let is_best_case = |state: &State| install.is_best_case(&failures(state));
        if ends.iter().any(is_best_case) {
            ends.retain(is_best_case);
        } else if ends.iter().any(|state| !failures(state)[SUBJECT]) {
            ends.retain(|state| !failures(state)[SUBJECT]);
        }
        experiments.placements = Vec::from_iter(ends);
        experiments
    }

    pub fn verdicts(&self, allowance: &mut Allowance) -> Verdicts {
        let scenario = self.scenario;
        let mut verdicts = Verdicts::on(scenario);
        if scenario.kind == ScenarioKind::Upgrade {
            let (finishes, keeps_serving) = self.change(allowance);
            verdicts.set(Question::Upgrade, finishes);
            verdicts.set(Question::UpgradeKeepsServing, keeps_serving);
            return verdicts;
        }
        verdicts.set(Question::Schedules, self.shared_outcome(&self.install, |run| run));
        if scenario.fit_proof.with_every_node
            && !self.placements.is_empty()
            && self.install.failing_run.is_none()
        {
            verdicts.set(Question::Schedules, Outcome::PASS);
        }
        let schedules = &verdicts[Question::Schedules];
        if schedules.verdict() == Verdict::No
            || schedules.conditions.contains(&Condition::InEveryRunTried)
        {
            return verdicts;
        }
        let subject = scenario.subject().latest();
        if let Update::Manual(reason) = scenario.revisions[subject].spec().update {
            for question in Question::ROLLOUTS {
                verdicts.set(question, Outcome::unchecked(UncheckedReason::ManualUpdate(reason)));
            }
        } else {
            let (finishes, keeps_serving) = allowance.lend(HALF, |share| self.change(share));
            verdicts.set(Question::Rollout, finishes);
            verdicts.set(Question::KeepsServing, keeps_serving);
            if scenario.cluster_state.cluster.is_none() {
                verdicts.set(Question::NodeDown, Outcome::unchecked(UncheckedReason::NoCluster));
            } else if scenario.replicas(subject) > 0 && scenario.eligible_nodes >= 2 {
                let outcome = allowance.lend(HALF, |share| self.rollout_with_a_node_down(share));
                verdicts.set(Question::NodeDown, outcome);
            }
        }
        // A drain leaves a DaemonSet's pods alone.
        if !scenario.revisions[subject].spec().is_daemon_set() {
            verdicts.set(Question::Drain, self.drain(allowance));
        }
        if scenario.replicas(subject) > 0 {
            if !matches!(verdicts[Question::Drain].verdict(), Verdict::No | Verdict::NotApplicable)
            {
                verdicts.set(Question::DrainKeepsServing, self.serving_through_drains());
            }
            verdicts.set(Question::SurvivesNodeLoss, scenario.node_loss());
            verdicts.set(Question::SurvivesZoneLoss, scenario.zone_loss());
            verdicts.spread_lost_in_rollout = scenario.spread_lost_in_rollout();
        }
        verdicts
    }

    /// Searches from every placement. If not all of those were found, it is not complete either.
    fn search(
        &self,
        mode: SearchMode,
        allowance: &mut Allowance,
        actions: &dyn Fn(&State) -> Vec<Action>,
        observe: &mut Observer,
    ) -> bool {
        let search = Search { scenario: self.scenario, starts: &self.placements, actions };
        search.run(mode, allowance, observe)
            && (self.install.is_complete || mode == SearchMode::OneRun)
    }

    /// `cut` shortens the failing run to the moment that it fails.
    fn outcome(&self, endings: &Endings, cut: impl Fn(SearchRun) -> SearchRun) -> Outcome {
        let mut outcome = endings.outcome();
        let Some(run) = endings.failing_run.clone() else { return outcome };
        let mut run = cut(run);
        // Following each node through a DaemonSet's run on a large cluster would take minutes.
        if run.steps.len() > MAX_STEPS_FOLLOWED {
            run.steps.drain(1..run.steps.len() - 1);
        }
        let stuck = StuckState::at_end_of(&run, self.scenario, &endings.rivals(), self.detail);
        let is_guessed = stuck.is_held_by_a_volume()
            && self.scenario.revisions.iter().flat_map(|it| it.fixed_domain).any(|it| it.is_guess);
        outcome.stuck = Some(Box::new(stuck));
        if is_guessed { outcome.only(Condition::EachNodeAZone) } else { outcome }
    }

    /// An install or a drain fails as a whole, so it fails for certain if one rival or another does.
    fn shared_outcome(&self, endings: &Endings, cut: impl Fn(SearchRun) -> SearchRun) -> Outcome {
        let mut outcome = self.outcome(endings, cut);
        if !endings.rivals().is_empty() {
            outcome.conditions.retain(|it| *it != Condition::UnluckyPlacement);
        }
        outcome
    }
}

fn mode_for(scenario: &Scenario, is_fit_proved: bool) -> SearchMode {
    if is_fit_proved || scenario.is_lone_daemon_set() {
        SearchMode::OneRun
    } else {
        SearchMode::EveryRun
    }
}
