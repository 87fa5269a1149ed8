//! The state in which a failing run ended, as data for a finding.

use super::Detail;
use super::capacity::Shortfall;
use super::inventory::{AdmissionError, Limit, PdbStatus};
use super::member::WorkloadChange;
use super::play::{FailedAdmission, Host, NodeStatus, PendingPod, State};
use super::replay::Replay;
use super::scenario::{PdbLimit, Scenario};
use super::scheduler::{ConstraintKind, FailedFilter};
use super::search::SearchRun;
use super::trace::{Awaited, Trace};
use crate::kube::topology::CORDON;
use crate::kube::{Id, PodManagement, Resource, Update};
use crate::support::origin::Origin;

#[derive(Clone, Debug, Default)]
pub struct StuckState {
    pub replicas: u32,
    /// The node that is being drained, or has gone down.
    pub node: Option<String>,
    pub old_ready: u32,
    pub new_ready: u32,
    /// The pods that wait for a node, and why each node refuses them.
    pub pending: u32,
    pub refusals: Vec<FilteredNodes>,
    /// Why a missing pod cannot be created.
    pub creation_error: Option<CreationError>,
    /// A ReadWriteOnce PVC that a pod with a node waits for.
    pub awaited_pvc: Option<String>,
    /// Whether a pod of the subject stays Terminating on a node that is down.
    pub has_lost_pod: bool,
    /// How many pods the subject wanted when the run began, and how many of them were ready.
    pub replicas_at_first: u32,
    pub ready_at_first: u32,
    pub pdbs: Vec<RefusingPdb>,
    /// The workloads that fail in the runs where this one does not.
    pub rivals: Vec<Id>,
    /// The running pods that a StatefulSet waits for, and that never become ready.
    pub unready_pods: Vec<String>,
    /// Set where no run was needed, as the requests exceed the nodes by a plain sum.
    pub shortfall: Option<Shortfall>,
    pub trace: Option<Trace>,
}

#[derive(Clone, Debug)]
pub struct FilteredNodes {
    pub filter_failure: FilterFailure,
    pub nodes: Vec<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum FilterFailure {
    NodeSelector,
    Taint(String),
    Cordoned,
    Down,
    VolumeUnreachable(String),
    NoSpareVolume(String),
    /// `free` is the most that any of the nodes has.
    Insufficient {
        resource: Resource,
        requested: u64,
        free: u64,
    },
    MissingLabel {
        constraint: ConstraintKind,
        label: String,
    },
    /// `about` is the topology key, the port or the PVC.
    Constraint {
        constraint: ConstraintKind,
        about: String,
    },
}

#[derive(Clone, Debug)]
pub enum CreationError {
    Admission(AdmissionError),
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
pub struct RefusingPdb {
    pub pdb: Id,
    pub limit: Limit,
    pub origin: Origin,
    pub status: PdbStatus,
    pub owner_without_scale: Option<String>,
}

impl StuckState {
    pub(super) fn at_end_of(
        run: &SearchRun,
        scenario: &Scenario,
        rivals: &[usize],
        detail: Detail,
    ) -> Self {
        let replay = Replay::of(run, scenario);
        let (state, subject) = (run.end(), scenario.subject());
        // The subject's own pods come first, the new before the old.
        let revisions =
            Vec::from_iter(subject.incoming().into_iter().chain(0..scenario.revisions.len()));
        let own = Vec::from_iter(subject.both());
        let is_draining =
            !state.groups_where(|host| host.status == NodeStatus::Cordoned).is_empty();
        let guarding = match subject.before() {
            Some(old) if is_draining => scenario.pdbs_refusing(state, old),
            _ => Vec::new(),
        };
        let is_of_interest = |revision: &usize| {
            own.contains(revision) || guarding.iter().any(|it| it.counts.contains(revision))
        };
        let revisions = Vec::from_iter(revisions.into_iter().filter(is_of_interest));

        let waiting = revisions.iter().find_map(|&it| scenario.pending_pods(state, it).next());
        let filter_failures =
            waiting.map(|pod| filter_failures(scenario, state, pod, &replay)).unwrap_or_default();
        let out_of_use = replay.named.iter().find(|it| {
            matches!(it.host.status, NodeStatus::Cordoned | NodeStatus::Down)
                && it.host.status != scenario.classes[it.host.class].at_first.status
        });
        let name_of =
            |node: usize| scenario.cluster_state.cluster.map(|it| it.nodes[node].name.clone());
        let awaited_pvc = revisions.iter().find_map(|&revision| {
            let mut starting = state.groups.iter().filter(|it| it.host.pods[revision].starting > 0);
            starting.find_map(|group| scenario.awaited_pvc(state, revision, &group.host))
        });
        let awaited =
            awaited_pvc.map(|_| Awaited::Volume).or(guarding.first().map(|_| Awaited::Pdb));
        let id_of =
            |&it: &usize| scenario.revisions[scenario.workloads[it].latest()].spec().id.clone();
        let refusing = |limit: &&PdbLimit| RefusingPdb {
            pdb: limit.pdb.object.id.clone(),
            limit: limit.pdb.limit,
            origin: limit.pdb.limit_node().origin.clone(),
            status: limit.status(state),
            owner_without_scale: limit.owner_without_scale.map(str::to_owned),
        };
        let mut stuck = Self {
            replicas: scenario.replicas(subject.latest()),
            node: out_of_use.and_then(|it| name_of(it.node)),
            old_ready: subject.before().map_or(0, |old| state.serving(old)),
            new_ready: subject.incoming().map_or(0, |new| state.serving(new)),
            pending: waiting.map_or(0, |pod| state.sets[pod.revision].pending),
            refusals: grouped(&filter_failures, name_of),
            creation_error: revisions.iter().find_map(|&it| creation_error(scenario, state, it)),
            awaited_pvc: awaited_pvc.map(str::to_owned),
            has_lost_pod: own.iter().any(|&revision| state.placed(revision).terminating > 0),
            replicas_at_first: subject.before().map_or(0, |old| scenario.replicas(old)),
            ready_at_first: subject.before().map_or(0, |old| run.start.serving(old)),
            pdbs: guarding.iter().map(refusing).collect(),
            rivals: rivals.iter().map(id_of).collect(),
            ..Self::default()
        };
        if let WorkloadChange::Rolled { old, new } = subject
            && let Update::ByOrdinal { management: PodManagement::OrderedReady, .. } =
                scenario.revisions[new].spec().update
        {
            stuck.unready_pods =
                scenario.revisions[old].unready_pods.iter().map(|it| it.to_string()).collect();
        }
        if detail == Detail::EveryStep {
            stuck.trace = Some(Trace::of(run, scenario, &replay, &filter_failures, awaited));
        }
        stuck
    }

    pub fn was_short_before(&self) -> bool {
        self.ready_at_first < self.replicas_at_first
    }

    /// Whether some node would take the pod, if only its volume could follow it.
    pub fn is_held_by_a_volume(&self) -> bool {
        self.has_filter_failure(|it| matches!(it, FilterFailure::VolumeUnreachable(_)))
    }

    pub fn lacks_resources(&self) -> bool {
        self.has_filter_failure(|it| matches!(it, FilterFailure::Insufficient { .. }))
    }

    pub fn has_filter_failure(&self, test: impl Fn(&FilterFailure) -> bool) -> bool {
        self.refusals.iter().any(|refusal| test(&refusal.filter_failure))
    }
}

/// For each node of the cluster, why it refuses a pod.
fn filter_failures(
    scenario: &Scenario,
    state: &State,
    pod: PendingPod,
    replay: &Replay,
) -> Vec<Option<FilterFailure>> {
    let mut filter_failures = vec![None; scenario.cluster_state.nodes().len()];
    for (group, refusal) in state.groups.iter().zip(scenario.refusals(state, pod)) {
        let Some(refusal) = refusal else { continue };
        for node in replay.nodes_like(&group.host) {
            filter_failures[node] = match refusal {
                FailedFilter::Taint(_) if group.host.status == NodeStatus::Down => {
                    Some(FilterFailure::Down)
                }
                FailedFilter::Insufficient => {
                    insufficient_resource(scenario, &group.host, node, pod.revision)
                }
                other => FilterFailure::of(other),
            };
        }
    }
    filter_failures
}

impl FilterFailure {
    /// `None` for insufficient resources too, which only the node's numbers can describe.
    pub(super) fn of(refusal: FailedFilter) -> Option<Self> {
        Some(match refusal {
            FailedFilter::NotSelected => Self::NodeSelector,
            FailedFilter::Down => Self::Down,
            FailedFilter::Cordoned | FailedFilter::Taint(CORDON) => Self::Cordoned,
            FailedFilter::Taint(key) => Self::Taint(key.into()),
            FailedFilter::VolumeUnreachable(pvc) => Self::VolumeUnreachable(pvc.into()),
            FailedFilter::NoSpareVolume(pvc) => Self::NoSpareVolume(pvc.into()),
            FailedFilter::MissingLabel(it) => {
                Self::MissingLabel { constraint: it.kind, label: it.about.clone() }
            }
            FailedFilter::Constraint(it) => {
                Self::Constraint { constraint: it.kind, about: it.about.clone() }
            }
            FailedFilter::ForAnotherNode | FailedFilter::Insufficient => return None,
        })
    }

    /// Returns whether another node fails for the same reason, and keeps the most that either has free.
    fn takes_in(&mut self, other: &Self) -> bool {
        if let Self::Insufficient { resource, free: most, .. } = self
            && let Self::Insufficient { resource: lacking, free, .. } = other
            && resource == lacking
        {
            *most = (*most).max(*free);
            return true;
        }
        self == other
    }
}

/// A class has rounded numbers, so this takes those of the node itself.
fn insufficient_resource(
    scenario: &Scenario,
    host: &Host,
    node: usize,
    revision: usize,
) -> Option<FilterFailure> {
    let node = scenario.survey.indexes.binary_search(&node).ok()?;
    scenario.survey.resources.iter().enumerate().find_map(|(position, resource)| {
        let requested = scenario.revisions[revision].requests[position];
        let free = scenario.survey.free[revision][node][position]
            .saturating_sub(scenario.taken(host, position));
        let resource = resource.clone();
        (requested > free).then_some(FilterFailure::Insufficient { resource, requested, free })
    })
}

pub(super) fn grouped(
    filter_failures: &[Option<FilterFailure>],
    name_of: impl Fn(usize) -> Option<String>,
) -> Vec<FilteredNodes> {
    let mut refusals: Vec<FilteredNodes> = Vec::new();
    for (node, filter_failure) in filter_failures.iter().enumerate() {
        let Some(filter_failure) = filter_failure else { continue };
        let nodes = Vec::from_iter(name_of(node));
        match refusals.iter_mut().position(|known| known.filter_failure.takes_in(filter_failure)) {
            Some(known) => refusals[known].nodes.extend(nodes),
            None => refusals.push(FilteredNodes { filter_failure: filter_failure.clone(), nodes }),
        }
    }
    refusals
}

fn creation_error(scenario: &Scenario, state: &State, revision: usize) -> Option<CreationError> {
    if scenario.missing_pods(state, revision) == 0 {
        return None;
    }
    Some(match scenario.creation_error(state, revision)? {
        FailedAdmission::Admission(admission_error) => {
            CreationError::Admission(admission_error.clone())
        }
        FailedAdmission::OwnWebhook(webhook) => {
            CreationError::OwnWebhook(webhook.configuration.id.clone())
        }
        FailedAdmission::QuotaNeedsValue(limit) => CreationError::QuotaNeedsValue {
            quota: limit.quota.object.id.clone(),
            key: limit.key.name.into(),
        },
        FailedAdmission::QuotaExceeded { limit, used } => {
            let hard = limit.quota.object.node.at("spec.hard");
            CreationError::QuotaExceeded {
                quota: limit.quota.object.id.clone(),
                key: limit.key.name.into(),
                origin: hard.get(limit.key.name).unwrap_or(hard).origin.clone(),
                resource: limit.key.resource.clone(),
                hard: limit.key.hard,
                used,
                requested: limit.costs[revision],
            }
        }
    })
}
