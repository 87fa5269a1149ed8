//! The state in which a failing run ended, as data for a finding.

use super::Detail;
use super::inventory::{BudgetStatus, Hindrance, Limit};
use super::play::{Denial, Host, PendingPod, State, Status};
use super::replay::Replay;
use super::scenario::Scenario;
use super::scheduler::{Refusal, RuleKind};
use super::search::Run;
use super::trace::{Hold, Trace};
use crate::kube::topology::CORDON;
use crate::kube::{Id, Resource};
use crate::support::origin::Origin;

#[derive(Clone, Debug, Default)]
pub struct Stall {
    pub replicas: u32,
    /// The node that is being drained, or has gone down.
    pub node: Option<String>,
    pub old_ready: u32,
    pub new_ready: u32,
    /// The pods that wait for a node, and why each node refuses them.
    pub pending: u32,
    pub refusals: Vec<NodeRefusal>,
    /// Why a missing pod cannot be created.
    pub denial: Option<CreationRefusal>,
    /// A ReadWriteOnce claim that a pod with a node waits for.
    pub awaited_claim: Option<String>,
    /// Whether a pod of the subject stays Terminating on a node that is down.
    pub has_lost_pod: bool,
    /// How many pods the subject wanted when the run began, and how many of them were ready.
    pub replicas_at_first: u32,
    pub ready_at_first: u32,
    pub budgets: Vec<BudgetRefusal>,
    /// The workloads that fail in the runs where this one does not.
    pub rivals: Vec<Id>,
    pub trace: Option<Trace>,
}

#[derive(Clone, Debug)]
pub struct NodeRefusal {
    pub obstacle: Obstacle,
    pub nodes: Vec<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Obstacle {
    NodeSelector,
    Taint(String),
    Cordoned,
    Down,
    VolumeUnreachable(String),
    NoSpareVolume(String),
    /// `free` is the most that any of the nodes has.
    NoRoom {
        resource: Resource,
        requested: u64,
        free: u64,
    },
    MissingLabel {
        rule: RuleKind,
        label: String,
    },
    /// `about` is the topology key, the port or the claim.
    Rule {
        rule: RuleKind,
        about: String,
    },
}

#[derive(Clone, Debug)]
pub enum CreationRefusal {
    Hindered(Hindrance),
    QuotaNeedsValue {
        quota: Id,
        key: String,
    },
    QuotaExceeded {
        quota: Id,
        key: String,
        origin: Origin,
        resource: Resource,
        hard: u64,
        used: u64,
        requested: u64,
    },
    OwnWebhook(Id),
}

#[derive(Clone, Debug)]
pub struct BudgetRefusal {
    pub budget: Id,
    pub limit: Limit,
    pub origin: Origin,
    pub status: BudgetStatus,
    pub owner_without_scale: Option<String>,
}

impl Stall {
    pub(super) fn at_end_of(
        run: &Run,
        scenario: &Scenario,
        rivals: &[usize],
        detail: Detail,
    ) -> Self {
        let mut replay = Replay::new(scenario);
        let mut trace = (detail == Detail::EveryStep).then(Trace::default);
        match &mut trace {
            Some(trace) => trace.record(run, scenario, &mut replay),
            None => {
                replay.advance_to(&run.start);
                run.steps.iter().for_each(|step| replay.advance_to(&step.state));
            }
        }
        let (state, subject) = (run.end(), scenario.subject());
        // The subject's own pods come first, the new before the old.
        let templates =
            Vec::from_iter(subject.incoming().into_iter().chain(0..scenario.templates.len()));
        let own = Vec::from_iter(subject.both());
        let is_draining = !state.groups_where(|host| host.status == Status::Cordoned).is_empty();
        let guarding = match subject.before() {
            Some(old) if is_draining => scenario.budgets_refusing(state, old),
            _ => Vec::new(),
        };
        let is_of_interest = |template: &usize| {
            own.contains(template) || guarding.iter().any(|it| it.counts.contains(template))
        };
        let templates = Vec::from_iter(templates.into_iter().filter(is_of_interest));

        let waiting = templates.iter().find_map(|&it| scenario.pending_pods(state, it).next());
        let obstacles =
            waiting.map(|pod| obstacles(scenario, state, pod, &replay)).unwrap_or_default();
        if let Some(trace) = &mut trace {
            trace.finish(scenario, &replay, &obstacles);
        }
        let out_of_use = replay.named.iter().find(|it| {
            matches!(it.host.status, Status::Cordoned | Status::Down)
                && it.host.status != scenario.classes[it.host.class].status
        });
        let name_of =
            |node: usize| scenario.surroundings.cluster.map(|it| it.nodes[node].name.clone());
        let starting = |template: usize| {
            state.groups.iter().map(|it| &it.host).filter(move |it| it.pods[template].starting > 0)
        };
        let mut stall = Self {
            replicas: scenario.replicas(subject.latest()),
            node: out_of_use.and_then(|it| name_of(it.node)),
            old_ready: subject.before().map_or(0, |old| state.serving(old)),
            new_ready: subject.incoming().map_or(0, |new| state.serving(new)),
            pending: waiting.map_or(0, |pod| state.sets[pod.template].pending),
            refusals: grouped(&obstacles, name_of),
            denial: templates
                .iter()
                .find_map(|&template| creation_refusal(scenario, state, template)),
            awaited_claim: templates.iter().find_map(|&template| {
                starting(template)
                    .find_map(|host| scenario.awaited_claim(state, template, host))
                    .map(str::to_owned)
            }),
            has_lost_pod: own.iter().any(|&template| state.placed(template).terminating > 0),
            replicas_at_first: subject.before().map_or(0, |old| scenario.replicas(old)),
            ready_at_first: subject.before().map_or(0, |old| run.start.serving(old)),
            budgets: guarding
                .iter()
                .map(|limit| BudgetRefusal {
                    budget: limit.budget.object.id.clone(),
                    limit: limit.budget.limit,
                    origin: limit.budget.limit_node().origin.clone(),
                    status: limit.status(state),
                    owner_without_scale: limit.owner_without_scale.map(str::to_owned),
                })
                .collect(),
            rivals: rivals
                .iter()
                .map(|&it| scenario.templates[scenario.workloads[it].latest()].spec().id.clone())
                .collect(),
            trace,
        };
        if let Some(trace) = &mut stall.trace {
            let for_a_volume = stall.awaited_claim.as_ref().map(|_| Hold::Volume);
            trace.hold = for_a_volume.or(stall.budgets.first().map(|_| Hold::Budget));
        }
        stall
    }

    pub fn was_short_before(&self) -> bool {
        self.ready_at_first < self.replicas_at_first
    }

    /// Whether some node would take the pod, if only its volume could follow it.
    pub fn is_held_by_a_volume(&self) -> bool {
        self.has_obstacle(|it| matches!(it, Obstacle::VolumeUnreachable(_)))
    }

    pub fn lacks_resources(&self) -> bool {
        self.has_obstacle(|it| matches!(it, Obstacle::NoRoom { .. }))
    }

    pub fn has_obstacle(&self, test: impl Fn(&Obstacle) -> bool) -> bool {
        self.refusals.iter().any(|refusal| test(&refusal.obstacle))
    }
}

/// For each node of the cluster, why it refuses a pod.
fn obstacles(
    scenario: &Scenario,
    state: &State,
    pod: PendingPod,
    replay: &Replay,
) -> Vec<Option<Obstacle>> {
    let mut obstacles = vec![None; scenario.surroundings.nodes().len()];
    for (group, refusal) in state.groups.iter().zip(scenario.refusals(state, pod)) {
        let Some(refusal) = refusal else { continue };
        for node in replay.nodes_like(&group.host) {
            obstacles[node] = match refusal {
                Refusal::Taint(_) if group.host.status == Status::Down => Some(Obstacle::Down),
                Refusal::NoRoom => lack_of_room(scenario, &group.host, node, pod.template),
                other => Obstacle::of(other),
            };
        }
    }
    obstacles
}

impl Obstacle {
    /// `None` for a lack of room too, which only the node's numbers can describe.
    pub(super) fn of(refusal: Refusal) -> Option<Self> {
        Some(match refusal {
            Refusal::NotSelected => Self::NodeSelector,
            Refusal::Down => Self::Down,
            Refusal::Cordoned | Refusal::Taint(CORDON) => Self::Cordoned,
            Refusal::Taint(key) => Self::Taint(key.into()),
            Refusal::VolumeUnreachable(claim) => Self::VolumeUnreachable(claim.into()),
            Refusal::NoSpareVolume(claim) => Self::NoSpareVolume(claim.into()),
            Refusal::MissingLabel(it) => {
                Self::MissingLabel { rule: it.kind, label: it.about.clone() }
            }
            Refusal::Rule(it) => Self::Rule { rule: it.kind, about: it.about.clone() },
            Refusal::ForAnotherNode | Refusal::NoRoom => return None,
        })
    }
}

/// A class has rounded numbers, so this takes those of the node itself.
fn lack_of_room(
    scenario: &Scenario,
    host: &Host,
    node: usize,
    template: usize,
) -> Option<Obstacle> {
    let node = scenario.nodes.binary_search(&node).ok()?;
    scenario.resources.iter().enumerate().find_map(|(position, resource)| {
        let requested = scenario.templates[template].requests[position];
        let free =
            scenario.free[template][node][position].saturating_sub(scenario.taken(host, position));
        (requested > free).then(|| Obstacle::NoRoom { resource: resource.clone(), requested, free })
    })
}

pub(super) fn grouped(
    obstacles: &[Option<Obstacle>],
    name_of: impl Fn(usize) -> Option<String>,
) -> Vec<NodeRefusal> {
    let mut refusals: Vec<NodeRefusal> = Vec::new();
    for (node, obstacle) in obstacles.iter().enumerate() {
        let Some(obstacle) = obstacle else { continue };
        let known = refusals.iter_mut().find_map(|known| {
            let is_same = match (&mut known.obstacle, obstacle) {
                (
                    Obstacle::NoRoom { resource, free: most, .. },
                    Obstacle::NoRoom { resource: other, free, .. },
                ) if resource == other => {
                    *most = (*most).max(*free);
                    true
                }
                (known, other) => known == other,
            };
            is_same.then_some(known)
        });
        match known {
            Some(known) => known.nodes.extend(name_of(node)),
            None => refusals.push(NodeRefusal {
                obstacle: obstacle.clone(),
                nodes: Vec::from_iter(name_of(node)),
            }),
        }
    }
    refusals
}

fn creation_refusal(
    scenario: &Scenario,
    state: &State,
    template: usize,
) -> Option<CreationRefusal> {
    if scenario.missing_pods(state, template) == 0 {
        return None;
    }
    Some(match scenario.denial(state, template)? {
        Denial::Hindered(hindrance) => CreationRefusal::Hindered(hindrance.clone()),
        Denial::OwnWebhook(webhook) => {
            CreationRefusal::OwnWebhook(webhook.configuration.id.clone())
        }
        Denial::QuotaNeedsValue(limit) => CreationRefusal::QuotaNeedsValue {
            quota: limit.quota.object.id.clone(),
            key: limit.key.name.into(),
        },
        Denial::QuotaExceeded { limit, used } => {
            let hard = limit.quota.object.node.at("spec.hard");
            CreationRefusal::QuotaExceeded {
                quota: limit.quota.object.id.clone(),
                key: limit.key.name.into(),
                origin: hard.get(limit.key.name).unwrap_or(hard).origin.clone(),
                resource: limit.key.resource.clone(),
                hard: limit.key.hard,
                used,
                requested: limit.costs[template],
            }
        }
    })
}
