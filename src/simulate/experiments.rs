//! The experiments behind the verdicts: install, drain, roll out, lose a node, and upgrade.

use std::ops::ControlFlow;

use indexmap::IndexSet;

use super::endings::Endings;
use super::member::Change;
use super::play::{Action, Refusal, Stage, State, Status};
use super::scenario::{RuleKind, SUBJECT, Scenario};
use super::search::{Allowance, Run, Search, SearchMode};
use super::stall::{Detail, Stall};
use super::{Condition, Gap, Outcome, Question, Verdict, Verdicts};
use crate::manifest::Update;

/// Keeps sums of pods far from overflowing. No run gets near it within its bound.
const MAX_REPLICAS: u32 = 1_000_000;

pub struct Experiments<'s> {
    scenario: &'s Scenario<'s>,
    detail: Detail,
    install: Endings,
    /// The ways that the pods can be placed once the install has gone as well as it can.
    placements: Vec<State>,
}

/// Whether a change finishes, and whether some pod serves throughout.
struct ChangeOutcomes {
    finishes: Outcome,
    keeps_serving: Outcome,
}

impl<'s> Experiments<'s> {
    /// Installs the old release in every way that it can go.
    pub fn new(
        scenario: &'s Scenario<'s>,
        detail: Detail,
        mode: SearchMode,
        allowance: &mut Allowance,
    ) -> Self {
        let mut experiments =
            Self { scenario, detail, install: Endings::default(), placements: Vec::new() };
        if scenario.templates.iter().any(|template| template.version.replicas > MAX_REPLICAS) {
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

    /// The five verdicts on a subject that is rolled out to a copy of itself.
    pub fn verdicts(&self, allowance: &mut Allowance) -> Verdicts {
        let scenario = self.scenario;
        let mut verdicts = Verdicts::default();
        verdicts.eligible_nodes = scenario.eligible_nodes;
        verdicts[Question::Schedules] = self.shared_outcome(&self.install, |run| run);
        if scenario.room.with_every_node
            && !self.placements.is_empty()
            && self.install.failing_run.is_none()
        {
            verdicts[Question::Schedules] = Outcome::of(Verdict::Yes);
        }
        let schedules = &verdicts[Question::Schedules];
        if schedules.verdict == Verdict::No
            || schedules.conditions.contains(&Condition::InEveryRunTried)
        {
            return verdicts;
        }
        let subject = scenario.subject().latest();
        if let Update::Manual(reason) = scenario.templates[subject].spec().update {
            for question in Question::ROLLOUTS {
                verdicts[question] = Outcome::unchecked(Gap::ManualUpdate(reason));
            }
        } else {
            let rollout = allowance.lend(2, |share| self.change(share));
            verdicts[Question::Rollout] = rollout.finishes;
            verdicts[Question::KeepsServing] = rollout.keeps_serving;
            if scenario.surroundings.cluster.is_none() {
                verdicts[Question::NodeDown] = Outcome::unchecked(Gap::NoCluster);
            } else if scenario.replicas(subject) > 0 && scenario.eligible_nodes >= 2 {
                verdicts[Question::NodeDown] =
                    allowance.lend(2, |share| self.rollout_with_a_node_down(share));
            }
        }
        verdicts[Question::Drain] = self.drain(allowance);
        verdicts
    }

    /// The two verdicts on the change from the old release to the new.
    pub fn upgrade_verdicts(&self, allowance: &mut Allowance) -> Verdicts {
        let ChangeOutcomes { finishes, keeps_serving } = self.change(allowance);
        let mut verdicts = Verdicts::default();
        verdicts.eligible_nodes = self.scenario.eligible_nodes;
        verdicts[Question::Upgrade] = finishes;
        verdicts[Question::UpgradeKeepsServing] = keeps_serving;
        verdicts
    }

    /// Searches from every placement. If not all of those were found, it is not complete either.
    fn search(
        &self,
        mode: SearchMode,
        allowance: &mut Allowance,
        actions: &dyn Fn(&State) -> Vec<Action>,
        observe: &mut super::search::Observer,
    ) -> bool {
        let search = Search { scenario: self.scenario, starts: &self.placements, actions };
        search.run(mode, allowance, observe)
            && (self.install.is_complete || mode == SearchMode::OneRun)
    }

    /// `cut` shortens the failing run to the moment that it fails.
    fn outcome(&self, endings: &Endings, cut: impl Fn(Run) -> Run) -> Outcome {
        let mut outcome = endings.outcome();
        if let Some(run) = endings.failing_run.clone() {
            outcome.stall = Some(Box::new(Stall::at_end_of(
                &cut(run),
                self.scenario,
                &endings.rivals(),
                self.detail,
            )));
        }
        outcome
    }

    /// An install or a drain fails as a whole, so it fails for certain if one rival or another does.
    fn shared_outcome(&self, endings: &Endings, cut: impl Fn(Run) -> Run) -> Outcome {
        let mut outcome = self.outcome(endings, cut);
        if !endings.rivals().is_empty() {
            outcome.verdict = Verdict::No;
            outcome.conditions.clear();
        }
        outcome
    }

    fn change(&self, allowance: &mut Allowance) -> ChangeOutcomes {
        let scenario = self.scenario;
        let actions = |state: &State| match state.stage {
            Stage::Changing => scenario.actions(state),
            _ => vec![Action::Apply],
        };
        let is_unfinished = |state: &State, workload: Change<usize>| {
            let (new, old) = (workload.incoming(), workload.before());
            new.is_some_and(|new| {
                state.serving(new) != scenario.replicas(new)
                    || old.is_some_and(|old| state.owned(old) > 0)
            })
        };
        let (mut finishing, mut serving, mut needs_late_retry) =
            (Endings::default(), Endings::default(), None);
        finishing.is_complete = self.search(
            mode_for(scenario.room.with_every_node),
            allowance,
            &actions,
            &mut |state, run| {
                let failed =
                    Vec::from_iter(scenario.workloads.iter().map(|it| is_unfinished(state, *it)));
                if !failed[SUBJECT] {
                    let _ = serving.note(vec![state.had_outage], run);
                    needs_late_retry.get_or_insert_with(|| self.waits_for_the_sweep(&run()));
                }
                finishing.note(failed, run)
            },
        );
        let mut finishes = self.outcome(&finishing, |run| run);
        finishes.needs_late_retry = needs_late_retry == Some(true);

        // The strategy decides whether all pods go at once, so the runs that were seen can speak
        // for the rest, unless a pod can be preempted.
        let own_priority = scenario.templates[scenario.subject().latest()].priority();
        let is_preemptible = scenario.templates.iter().any(|it| it.priority() > own_priority);
        serving.is_complete =
            finishing.is_complete || (needs_late_retry.is_some() && !is_preemptible);
        let has_pods_on_both_sides =
            scenario.subject().both().filter(|&it| scenario.replicas(it) > 0).count() == 2;
        let has_never_finished = finishes.verdict.can_fail() && needs_late_retry.is_none();
        let keeps_serving = if has_pods_on_both_sides && !has_never_finished {
            self.outcome(&serving, |mut run| {
                let outage = run.steps.iter().position(|step| step.state.had_outage);
                run.steps.truncate(outage.map_or(0, |step| step + 1));
                run
            })
        } else {
            Outcome::default()
        };
        ChangeOutcomes { finishes, keeps_serving }
    }

    /// When a pod goes, the scheduler retries a waiting pod only if that pod's own rules were about
    /// it. One that only the old pod's anti-affinity kept out waits for the five-minute sweep.
    fn waits_for_the_sweep(&self, run: &Run) -> bool {
        let (scenario, new) = (self.scenario, self.scenario.subject().latest());
        run.steps.iter().enumerate().any(|(position, step)| {
            let (Action::Remove { template, .. }, before) = (&step.action, run.before(position))
            else {
                return false;
            };
            if before.sets[new].pending == 0 || !scenario.has_node_for(&step.state, new) {
                return false;
            }
            let is_woken_by =
                |refusal: &Option<Refusal>| matches!(refusal, None | Some(Refusal::NoRoom));
            let mut own_rules = scenario.templates[new]
                .rules
                .iter()
                .filter(|it| it.kind != RuleKind::ExistingAntiAffinity);
            !scenario.refusals(before, new).iter().any(is_woken_by)
                && !own_rules.any(|rule| rule.targets.contains(template))
        })
    }

    fn rollout_with_a_node_down(&self, allowance: &mut Allowance) -> Outcome {
        let scenario = self.scenario;
        let Change::Rolled { old, new } = scenario.subject() else { return Outcome::default() };
        let actions = |state: &State| {
            let is_lost =
                |host: &super::play::Host| host.status != scenario.classes[host.class].status;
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
        let mode =
            mode_for(scenario.room.with_a_node_lost && !scenario.templates[new].tolerates_outage);
        let mut endings = Endings::default();
        endings.is_complete = self.search(mode, allowance, &actions, &mut |state, run| {
            let old_on_live_nodes = state
                .groups_where(|host| host.status != Status::Down && host.pods[old].active() > 0);
            endings.note(vec![state.serving(new) == 0 || !old_on_live_nodes.is_empty()], run)
        });
        self.outcome(&endings, |run| run)
    }

    /// Drains every node once, in any order. A drain that blocks is given up, and the next begins.
    fn drain(&self, allowance: &mut Allowance) -> Outcome {
        let scenario = self.scenario;
        let Some(subject) = scenario.subject().before() else { return Outcome::default() };
        if scenario.replicas(subject) == 0
            || !scenario.budgets.iter().any(|it| it.guards.contains(&subject))
        {
            return Outcome::of(Verdict::Yes);
        }
        let mode = mode_for(scenario.room.with_a_node_lost);
        if mode == SearchMode::EveryRun
            && allowance.lend(2, |share| self.no_drain_ever_blocks(subject, share))
        {
            return Outcome::of(Verdict::Yes);
        }
        let actions = |state: &State| {
            let mut guarded = scenario.budgets.iter().flat_map(|budget| &budget.guards);
            let have_all_blocked = guarded.all(|&it| state.sets[it].has_blocked_a_drain);
            // With a node always to spare, the first drain goes as all the others would.
            let has_drained_one =
                || !state.groups_where(|host| host.status == Status::Drained).is_empty();
            if have_all_blocked || (mode == SearchMode::OneRun && has_drained_one()) {
                return Vec::new();
            }
            self.drain_actions(state, subject, Status::Drained)
        };
        let mut endings = Endings::default();
        endings.is_complete = self.search(mode, allowance, &actions, &mut |state, run| {
            let has_blocked = |it: &Change<usize>| {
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

    /// Remembering which nodes have had their turn doubles the states with each node. So this lets
    /// any node be drained any number of times: if even that never blocks, one round does not.
    fn no_drain_ever_blocks(&self, subject: usize, allowance: &mut Allowance) -> bool {
        let has_blocked = |state: &State| state.sets[subject].has_blocked_a_drain;
        let actions = |state: &State| {
            if has_blocked(state) {
                Vec::new()
            } else {
                self.drain_actions(state, subject, Status::Up)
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
    fn drain_actions(&self, state: &State, subject: usize, afterwards: Status) -> Vec<Action> {
        let actions = self.scenario.actions(state);
        if !actions.is_empty() {
            return actions;
        }
        if let Some(&group) = state.groups_where(|host| host.status == Status::Cordoned).first() {
            return vec![Action::Uncordon { group, status: afterwards }];
        }
        let has_pods = |group: usize| state.host(group).pods.iter().any(|pods| pods.active() > 0);
        let mut waiting = state.groups_where(|host| host.status == Status::Up);
        if !waiting.iter().any(|&group| has_pods(group)) {
            return Vec::new();
        }
        // Draining an empty node matters only in that it is not drained later, when it has pods.
        let may_get_pods = |group: usize| {
            self.scenario.classes[state.host(group).class].fits.iter().any(|fit| fit.is_eligible())
        };
        waiting.retain(|&group| {
            has_pods(group) || (afterwards == Status::Drained && may_get_pods(group))
        });
        waiting
            .sort_by_key(|&group| (state.host(group).pods[subject].ready == 0, !has_pods(group)));
        waiting.into_iter().map(|group| Action::Cordon { group }).collect()
    }
}

pub fn mode_for(is_room_proved: bool) -> SearchMode {
    if is_room_proved { SearchMode::OneRun } else { SearchMode::EveryRun }
}
