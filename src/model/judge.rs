//! Choosing what to simulate with each workload, and sharing the work between workloads.

use std::collections::{HashMap, HashSet};

use indexmap::IndexSet;

use super::blocked_nodes::{self, BlockedNode};
use super::experiments::Experiments;
use super::fold::{Evidence, fold};
use super::member::{Member, WorkloadVersion};
use super::scenario::{OpenNodes, Outsiders, SUBJECT, Scenario, ScenarioKind};
use super::search::{ALL_OF_IT, AN_EIGHTH, Allowance, HALF};
use super::shortlist::NodeKinds;
use super::ties::Ties;
use super::upgrade::{self, restarts_pods};
use super::{
    Assumption, Detail, Disturbance, Effort, NodeUpgrade, Outcome, Question, Release,
    UncheckedReason, Verdict, Verdicts, autoscaler, background, capacity,
};
use crate::kube::{Id, Resources};
use crate::support::parallel;

/// The most workloads that are simulated together.
pub const MAX_TIED: usize = 24;
/// Every workload may take this much work, which keeps the cost linear in the input.
pub const WORK_FOR_EACH: u64 = 60_000;

/// The members that are simulated together, with the subject first.
type Group = IndexSet<usize>;

/// One workload to judge, and how.
#[derive(Clone, Copy)]
struct Job<'j> {
    subject: usize,
    /// The subject as it is tried, at one of its counts.
    member: Member<'j>,
    background: Option<&'j [Resources]>,
    detail: Detail,
}

/// The workloads of one release, or of the change from one release to another.
pub struct Model<'a> {
    /// For a change, the new one.
    release: &'a Release<'a>,
    /// For a change, the members of the new release come first, in its order.
    pub(super) members: Vec<Member<'a>>,
    pub(super) kind: ScenarioKind,
    ties: Ties,
    node_kinds: NodeKinds,
    /// The members whose pods are not fixed, and what they request together.
    movable: Vec<usize>,
    demand: Resources,
    highest_priority: Option<i64>,
    /// The nodes of a running cluster that cannot be drained now, and the workloads that hold them.
    pub blocked_nodes: Vec<BlockedNode>,
    blocked_now: HashSet<usize>,
    node_upgrade: Option<NodeUpgrade>,
    /// For an upgrade, the Service that moves from the old pods to each of these workloads.
    pub moved_services: HashMap<usize, &'a Id>,
}

impl<'a> Model<'a> {
    pub fn of_release(release: &'a Release<'a>) -> Self {
        let workloads = 0..release.inventory.workloads.len();
        let members = workloads.map(|index| Member::Stays(WorkloadVersion::of(release, index)));
        let blocked_nodes = blocked_nodes::find(release);
        let owners = blocked_nodes.iter().flat_map(|node| &node.pods).flat_map(|pod| &pod.owner);
        let blocked_now = owners.filter_map(|owner| release.workload_named(owner)).collect();
        let model = Self::new(members.collect(), ScenarioKind::OneRelease, release);
        Self { blocked_nodes, blocked_now, ..model }
    }

    /// Takes in the rehearsal of a running cluster's node upgrade.
    pub fn with_rehearsal(self, node_upgrade: Option<NodeUpgrade>) -> Self {
        Self { node_upgrade, ..self }
    }

    pub fn rehearsal(&self) -> Option<&NodeUpgrade> {
        self.node_upgrade.as_ref()
    }

    /// All at once, as `helm upgrade` applies it.
    pub fn of_upgrade(installed: &'a Release<'a>, updated: &'a Release<'a>) -> Self {
        let members = upgrade::members(installed, updated);
        let moved_services = upgrade::moved_services(installed, updated, &members);
        Self { moved_services, ..Self::new(members, ScenarioKind::Upgrade, updated) }
    }

    fn new(members: Vec<Member<'a>>, kind: ScenarioKind, release: &'a Release<'a>) -> Self {
        let movable =
            Vec::from_iter((0..members.len()).filter(|&index| !members[index].is_fixed()));
        let mut demand = Resources::default();
        for &index in &movable {
            demand.add(&members[index].demand());
        }
        let priorities =
            movable.iter().map(|&index| members[index].latest().workload().pod_resources.priority);
        let highest_priority = priorities.max();
        Self {
            ties: Ties::new(&members, release.cluster_state),
            node_kinds: if release.is_a_cluster() && kind == ScenarioKind::OneRelease {
                NodeKinds::of(release.cluster_state)
            } else {
                NodeKinds::default()
            },
            release,
            members,
            kind,
            movable,
            demand,
            highest_priority,
            blocked_nodes: Vec::new(),
            blocked_now: HashSet::new(),
            node_upgrade: None,
            moved_services: HashMap::new(),
        }
    }

    /// The verdicts on some workloads, by their indexes in the (new) release.
    pub fn judge(&self, subjects: &[usize], effort: Effort) -> Vec<Verdicts> {
        let mut all = self.judge_among(subjects, None, effort);
        if self.kind == ScenarioKind::OneRelease {
            capacity::settle_by_sum(&self.members, subjects, &mut all);
        }
        let is_open = |outcome: &Outcome| outcome.passes() && outcome.was_given_up();
        let open =
            Vec::from_iter((0..all.len()).filter(|&it| all[it].outcomes.values().any(is_open)));
        // Without sizes nothing competes for resources, so a second search would repeat the first.
        if open.is_empty() || self.movable.len() < 2 || !self.release.cluster_state.has_sizes {
            return all;
        }
        let background = background::of(self.movable.iter().map(|&index| self.members[index]));
        let again = Vec::from_iter(open.iter().map(|&position| subjects[position]));
        let effort = Effort { shared_work: effort.shared_work / 2, detail: Detail::End, ..effort };
        for (position, spread) in
            open.into_iter().zip(self.judge_among(&again, Some(&background), effort))
        {
            let verdicts = &mut all[position];
            for (question, outcome) in spread.outcomes {
                if is_open(&verdicts[question]) && outcome.passes() && !outcome.was_given_up() {
                    verdicts.set(question, outcome);
                    verdicts.assumptions.push(Assumption::OthersSpreadOut);
                }
            }
        }
        all
    }

    /// With a `background`, the workloads that only compete for resources are not simulated.
    fn judge_among(
        &self,
        subjects: &[usize],
        background: Option<&[Resources]>,
        effort: Effort,
    ) -> Vec<Verdicts> {
        let judge = |subject: usize, work| {
            let job =
                Job { subject, member: self.members[subject], background, detail: effort.detail };
            self.judge_one(job, &mut Allowance(work))
        };
        let on_step = (effort.start_progress)("Judging the workloads", subjects.len());
        let mut all = parallel::map(subjects, |&subject| {
            on_step();
            judge(subject, WORK_FOR_EACH)
        });
        // The shares are even and fixed beforehand, so that no verdict depends on timing.
        let hard = Vec::from_iter((0..all.len()).filter(|&position| all[position].hit_the_bound()));
        let share = effort.shared_work / hard.len().max(1) as u64;
        if share > WORK_FOR_EACH {
            let again = parallel::map(&hard, |&position| judge(subjects[position], share));
            for (position, verdicts) in hard.into_iter().zip(again) {
                all[position] = verdicts;
            }
        }
        all
    }

    /// Whether applying the new release leaves a workload's pods as they are.
    pub fn is_unchanged(&self, subject: usize) -> bool {
        let member = self.members[subject];
        matches!(member, Member::Scaled { old, new } if (old.replicas == new.replicas || member.is_daemon_set()) && !restarts_pods(old, new))
    }

    /// Whether pods that ran before the change go on running after it.
    pub fn keeps_pods(&self, subject: usize) -> bool {
        matches!(self.members[subject], Member::Scaled { old, new } if old.replicas.min(new.replicas) > 0 && !restarts_pods(old, new))
    }

    /// The workloads that the change deletes.
    pub fn removed(&self) -> Vec<&Id> {
        let removed = self.members.iter().filter(|member| matches!(member, Member::Removed(_)));
        removed.map(|member| &member.latest().workload().id).collect()
    }

    /// The workloads of the (new) release that can bear on one workload's verdicts, itself first.
    pub fn neighbours_of(&self, subject: usize) -> Vec<usize> {
        let mut neighbours = IndexSet::from([subject]);
        let has_sizes = self.release.cluster_state.has_sizes;
        let is_settled = matches!(self.members[subject], Member::Stays(it) if it.is_live());
        let crowd = if has_sizes && !is_settled { &self.movable[..] } else { &[] };
        for group in [self.ties.by_constraints_and_pdbs.with(subject), crowd] {
            if group.len() <= MAX_TIED {
                neighbours.extend(
                    group.iter().filter(|&&it| it < self.release.inventory.workloads.len()),
                );
            }
        }
        Vec::from_iter(neighbours)
    }

    fn judge_one(&self, job: Job, allowance: &mut Allowance) -> Verdicts {
        let Job { subject, member, .. } = job;
        let found = autoscaler::across_its_range(member, allowance, |replicas, allowance| {
            let member = match member {
                Member::Stays(version) => {
                    let scaled = WorkloadVersion { replicas, ..version };
                    Member::Rolled { old: scaled, new: scaled }
                }
                _ => upgrade::from_count(member, replicas),
            };
            self.judge_as(Job { member, ..job }, allowance)
        });
        let evidence = Evidence {
            member,
            is_blocked_now: self.blocked_now.contains(&subject),
            takes_over_a_service: self.moved_services.contains_key(&subject),
            rehearsal: self.node_upgrade.as_ref(),
        };
        fold(found, evidence)
    }

    /// First with the workloads that its constraints and PDBs tie it to. Where nodes are scarce, then
    /// also with those that compete for resources.
    fn judge_as(&self, job: Job, allowance: &mut Allowance) -> Verdicts {
        let subject = job.subject;
        let under_pdbs = self.ties.by_constraints_and_pdbs.with(subject);
        let has_all_under_pdbs = under_pdbs.len() <= MAX_TIED;
        let tied =
            if has_all_under_pdbs { under_pdbs } else { self.ties.by_constraints.with(subject) };
        let mut group = IndexSet::from([subject]);
        if tied.len() <= MAX_TIED {
            group.extend(tied);
        }
        let scenario = self.scenario(job, &group, OpenNodes::Allowed);
        let wider = self.wider_group(&group, &scenario);
        let has_wider_search = wider.as_ref().is_some_and(|wider| wider.len() > group.len());
        let part = if has_wider_search { AN_EIGHTH } else { ALL_OF_IT };
        let mut verdicts = allowance.lend(part, |share| self.play(&scenario, job, &group, share));
        match wider {
            _ if tied.len() > MAX_TIED => verdicts.withhold(&UncheckedReason::TooManyTied),
            None => withhold_unproved(&mut verdicts, &scenario),
            Some(wider) if has_wider_search => {
                let wide_scenario = self.scenario(job, &wider, OpenNodes::Allowed);
                verdicts = merged(verdicts, self.play(&wide_scenario, job, &wider, allowance));
            }
            Some(_) => {}
        }
        if !has_all_under_pdbs && !scenario.pdbs.is_empty() {
            verdicts.withhold_where(&UncheckedReason::TooManyTied, |it| {
                it.disturbance() == Disturbance::Drain
            });
        }
        verdicts
    }

    /// `None` if there would be too many.
    fn wider_group(&self, group: &Group, scenario: &Scenario) -> Option<Group> {
        let mut wider = group.clone();
        if scenario.is_fit_proved() {
            return Some(wider);
        }
        let competes = |index: &&usize| {
            let demand = self.members[**index].demand();
            scenario.survey.resources.iter().any(|resource| demand.amount(resource) > 0)
        };
        let competitors = if scenario.fit_proof.is_crowded { &self.movable[..] } else { &[] };
        for &seed in [group[SUBJECT]].iter().chain(competitors.iter().filter(competes)) {
            wider.extend(self.ties.by_constraints_and_pdbs.with(seed).iter().take(MAX_TIED + 1));
            if wider.len() > MAX_TIED {
                return None;
            }
        }
        Some(wider)
    }

    fn scenario<'s>(&'s self, job: Job<'s>, group: &Group, open_nodes: OpenNodes) -> Scenario<'s> {
        let mut outsiders =
            Outsiders { highest_priority: self.highest_priority, ..Outsiders::default() };
        match job.background {
            Some(background) => outsiders.background = background,
            None => outsiders.demand = self.demand.clone(),
        }
        let mut members = Vec::from_iter(group.iter().map(|&index| self.members[index]));
        for inside in members.iter().filter(|inside| !inside.is_fixed()) {
            outsiders.demand.subtract(&inside.demand());
        }
        members[SUBJECT] = job.member;
        let shortlist =
            if job.background.is_some() { None } else { self.node_kinds.shortlist(&members) };
        let on_a_few = shortlist
            .map(|nodes| Scenario::new(self.kind, &members, &outsiders, open_nodes, Some(nodes)));
        let proved = on_a_few
            .filter(|it| it.fit_proof.with_a_node_lost && !it.revisions[0].tolerates_outage);
        proved.unwrap_or_else(|| Scenario::new(self.kind, &members, &outsiders, open_nodes, None))
    }

    fn play(
        &self,
        scenario: &Scenario,
        job: Job,
        group: &Group,
        allowance: &mut Allowance,
    ) -> Verdicts {
        // A pass on the nodes that surely take the pods needs no answer about the others.
        if scenario.survey.has_open_and_sure_nodes {
            let sure = self.scenario(job, group, OpenNodes::LeftOut);
            let verdicts = allowance.lend(HALF, |share| Experiments::run(&sure, job.detail, share));
            if !verdicts.any_can_fail() {
                return verdicts;
            }
        }
        Experiments::run(scenario, job.detail, allowance)
    }
}

/// More workloads only take resources away. So where the wider search gave up, a certain failure of the
/// narrow one stands.
fn merged(narrow: Verdicts, mut wide: Verdicts) -> Verdicts {
    if [&narrow, &wide].iter().all(|it| it[Question::Schedules].verdict() == Verdict::No) {
        return narrow;
    }
    for (question, outcome) in narrow.outcomes {
        if wide[question].hit_the_bound() && outcome.verdict() == Verdict::No {
            wide.set(question, outcome);
        }
    }
    wide
}

/// Takes back the passes that workloads outside the scenario could spoil.
fn withhold_unproved(verdicts: &mut Verdicts, Scenario { fit_proof, pdbs, .. }: &Scenario) {
    verdicts.withhold_where(&UncheckedReason::TooManyTied, |question| {
        match question.disturbance() {
            Disturbance::Drain => !pdbs.is_empty(),
            Disturbance::RolloutWithANodeDown => fit_proof.is_crowded,
            _ => fit_proof.is_crowded && !fit_proof.with_every_node,
        }
    });
}
