//! The state in which a failing run ended, as data for a finding.

use super::Detail;
use super::capacity::Shortfall;
use super::inventory::{AdmissionError, Limit, PdbStatus};
use super::member::WorkloadChange;
use super::play::{FailedAdmission, Host, NodeStatus, PendingPod, State};
use super::replay::Replay;
use super::scenario::Scenario;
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
        if let Some(trace) = &mut trace {
            trace.finish(scenario, &replay, &filter_failures);
        }
        let out_of_use = replay.named.iter().find(|it| {
            matches!(it.host.status, NodeStatus::Cordoned | NodeStatus::Down)
                && it.host.status != scenario.classes[it.host.class].at_first.status
        });
        let name_of =
            |node: usize| scenario.cluster_state.cluster.map(|it| it.nodes[node].name.clone());
        let starting = |revision: usize| {
            state.groups.iter().map(|it| &it.host).filter(move |it| it.pods[revision].starting > 0)
        };
        let mut stuck = Self {
            replicas: scenario.replicas(subject.latest()),
            node: out_of_use.and_then(|it| name_of(it.node)),
            old_ready: subject.before().map_or(0, |old| state.serving(old)),
            new_ready: subject.incoming().map_or(0, |new| state.serving(new)),
            pending: waiting.map_or(0, |pod| state.sets[pod.revision].pending),
            refusals: grouped(&filter_failures, name_of),
            creation_error: revisions
                .iter()
                .find_map(|&revision| creation_error(scenario, state, revision)),
            awaited_pvc: revisions.iter().find_map(|&revision| {
                starting(revision)
                    .find_map(|host| scenario.awaited_pvc(state, revision, host))
                    .map(str::to_owned)
            }),
            has_lost_pod: own.iter().any(|&revision| state.placed(revision).terminating > 0),
            replicas_at_first: subject.before().map_or(0, |old| scenario.replicas(old)),
            ready_at_first: subject.before().map_or(0, |old| run.start.serving(old)),
            pdbs: guarding
                .iter()
                .map(|limit| RefusingPdb {
                    pdb: limit.pdb.object.id.clone(),
                    limit: limit.pdb.limit,
                    origin: limit.pdb.limit_node().origin.clone(),
                    status: limit.status(state),
                    owner_without_scale: limit.owner_without_scale.map(str::to_owned),
                })
                .collect(),
            rivals: rivals
                .iter()
                .map(|&it| scenario.revisions[scenario.workloads[it].latest()].spec().id.clone())
                .collect(),
            trace,
            ..Self::default()
        };
        if let WorkloadChange::Rolled { old, new } = subject
            && let Update::ByOrdinal { management: PodManagement::OrderedReady, .. } =
                scenario.revisions[new].spec().update
        {
            stuck.unready_pods =
                scenario.revisions[old].unready_pods.iter().map(|it| it.to_string()).collect();
        }
        if let Some(trace) = &mut stuck.trace {
            let for_a_volume = stuck.awaited_pvc.as_ref().map(|_| Awaited::Volume);
            trace.awaited = for_a_volume.or(stuck.pdbs.first().map(|_| Awaited::Pdb));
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
        (requested > free).then(|| FilterFailure::Insufficient {
            resource: resource.clone(),
            requested,
            free,
        })
    })
}

pub(super) fn grouped(
    filter_failures: &[Option<FilterFailure>],
    name_of: impl Fn(usize) -> Option<String>,
) -> Vec<FilteredNodes> {
    let mut refusals: Vec<FilteredNodes> = Vec::new();
    for (node, filter_failure) in filter_failures.iter().enumerate() {
        let Some(filter_failure) = filter_failure else { continue };
        let known = refusals.iter_mut().find_map(|known| {
            let is_same = match (&mut known.filter_failure, filter_failure) {
                (
                    FilterFailure::Insufficient { resource, free: most, .. },
                    FilterFailure::Insufficient { resource: other, free, .. },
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
            None => refusals.push(FilteredNodes {
                filter_failure: filter_failure.clone(),
                nodes: Vec::from_iter(name_of(node)),
            }),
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
