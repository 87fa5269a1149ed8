//! Some workloads and a cluster, reduced to the numbers that the model reads.
//!
//! A *pod revision* is one kind of pod: a workload's old pods, or its new ones. Nodes that no constraint can
//! tell apart form one *class*, so the cost follows the pods and the classes, and not the nodes.

mod classes;
mod constraints;
mod fit_proof;
mod fixed_domain;
mod limits;
mod survey;

use std::collections::HashSet;

pub use self::classes::NodeClass;
pub use self::fit_proof::FitProof;
pub use self::fixed_domain::FixedDomain;
pub use self::limits::{PdbLimit, QuotaLimit};
pub use self::survey::{Fit, OpenNodes};

use self::survey::Survey;
use super::inventory::{Owner, VolumeAffinity, Workload};
use super::member::{Member, WorkloadChange, WorkloadVersion};
use super::scheduler::{Constraint, ConstraintKind, TopologyKeys};
use super::{ClusterState, UncheckedReason};
use crate::kube::{Resources, Update};

/// The workload that is being judged comes first.
pub const SUBJECT: usize = 0;

#[derive(Clone, Copy, PartialEq)]
pub enum ScenarioKind {
    /// The subject is rolled out to a copy of itself.
    OneRelease,
    Upgrade,
}

pub struct Scenario<'a> {
    pub kind: ScenarioKind,
    pub cluster_state: &'a ClusterState<'a>,
    /// For each workload, its revisions and what happens to it.
    pub workloads: Vec<WorkloadChange<usize>>,
    pub revisions: Vec<PodRevision<'a>>,
    pub classes: Vec<NodeClass<'a>>,
    pub pdbs: Vec<PdbLimit<'a>>,
    pub quotas: Vec<QuotaLimit<'a>>,
    pub survey: Survey<'a>,
    pub fit_proof: FitProof,
    /// Whether anything waits for, or is kept out by, a pod that is shutting down.
    pub notices_terminating_pods: bool,
    /// How many nodes the subject's selector, node affinity and tolerations allow.
    pub eligible_nodes: u32,
    pub unchecked: Vec<UncheckedReason>,
}

pub struct PodRevision<'a> {
    pub version: WorkloadVersion<'a>,
    /// An index into `Scenario::workloads`.
    pub workload: usize,
    pub age: Age,
    pub constraints: Vec<Constraint<'a>>,
    pub fixed_domain: Option<FixedDomain<'a>>,
    /// For each of `Survey::resources`.
    pub requests: Vec<u64>,
    pub tolerates_cordon: bool,
    pub tolerates_outage: bool,
    /// The running pods that are not ready. An upgrade cannot count on their becoming so.
    pub unready_pods: Vec<&'a str>,
    pub attachments: Vec<Attachment<'a>>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Age {
    Old,
    New,
}

/// A ReadWriteOnce volume. The scheduler does not mind it, but a pod cannot start while another
/// node has it attached.
pub struct Attachment<'a> {
    pub pvc: &'a str,
    /// The revisions that mount it.
    pub users: Vec<usize>,
}

/// What the workloads that are left out of a scenario, and that are not running yet, may take.
#[derive(Clone, Default)]
pub struct Outsiders<'o> {
    /// What they may take anywhere.
    pub demand: Resources,
    /// What they are taken to have on each node. It is empty unless they are taken to spread out.
    pub background: &'o [Resources],
    pub highest_priority: Option<i64>,
}

impl<'a> Scenario<'a> {
    /// `members` starts with the subject. A `shortlist` has the only nodes to look at.
    pub fn new(
        kind: ScenarioKind,
        members: &[Member<'a>],
        outsiders: &Outsiders,
        open_nodes: OpenNodes,
        shortlist: Option<Vec<usize>>,
    ) -> Self {
        let cluster_state = members[SUBJECT].latest().release.cluster_state;
        let simulated: HashSet<Owner> = members.iter().map(|member| member.owner()).collect();
        let (mut revisions, mut workloads) = (Vec::new(), Vec::new());
        for (workload, member) in members.iter().enumerate() {
            let mut age = if member.before().is_some() { Age::Old } else { Age::New };
            workloads.push(member.map(|version| {
                revisions.push(PodRevision::new(version, workload, age));
                age = Age::New;
                revisions.len() - 1
            }));
        }

        let (mut unchecked, mut keys) = (Vec::new(), TopologyKeys::default());
        for index in 0..revisions.len() {
            revisions[index].constraints =
                constraints::of(index, &revisions, &simulated, &mut keys, &mut unchecked);
            revisions[index].attachments = attachments(index, &revisions);
            if kind == ScenarioKind::Upgrade && revisions[index].age == Age::Old {
                revisions[index].unready_pods = unready_pods(revisions[index].version);
            }
            revisions[index].fixed_domain =
                fixed_domain::of(&revisions[index], &mut keys, &mut unchecked);
        }
        let mut demand = outsiders.demand.clone();
        for member in members {
            demand.add(&member.demand());
        }
        let mut nodes = shortlist.unwrap_or_else(|| Vec::from_iter(0..cluster_state.nodes().len()));
        nodes.extend(revisions.iter().flat_map(|it| &it.constraints).flat_map(|it| &it.fixed_pods));
        nodes.sort_unstable();
        nodes.dedup();
        let mut survey = Survey::new(&mut revisions, nodes, &keys, open_nodes, &mut unchecked);
        survey.add_fixed_pods(&revisions, &simulated);
        if cluster_state.has_sizes {
            survey.measure_free_resources(
                &mut revisions,
                &simulated,
                &demand,
                outsiders.background,
            );
        }
        // For each workload, a node beside each of its volumes that has no pod.
        let mut vacant = vec![Vec::new(); workloads.len()];
        for (index, revision) in revisions.iter().enumerate().rev() {
            vacant[revision.workload] = fixed_domain::place_volumes(revision, index, &mut survey);
        }
        count_daemon_pods(kind, &mut revisions, &workloads, &survey);
        let subject = workloads[SUBJECT].latest();
        let eligible = survey.fits[subject].iter().filter(|fit| fit.is_eligible()).count();
        let mut scenario = Self {
            kind,
            cluster_state,
            classes: Vec::new(),
            pdbs: limits::pdbs(members, &revisions),
            quotas: limits::quotas(members, &revisions),
            fit_proof: FitProof::default(),
            notices_terminating_pods: revisions.iter().any(PodRevision::notices_terminating_pods),
            eligible_nodes: eligible.try_into().unwrap_or(u32::MAX),
            survey,
            workloads,
            revisions,
            unchecked,
        };

        // How finely the nodes must be told apart depends on what can be proved.
        let is_at_rest = vacant.iter().all(Vec::is_empty);
        scenario.fit_proof = fit_proof::prove(&scenario, members, &demand, outsiders, is_at_rest);
        let are_resources_tracked = !scenario.survey.resources.is_empty()
            && (!scenario.fit_proof.with_a_node_lost || members[SUBJECT].is_daemon_set());
        scenario.notices_terminating_pods |= are_resources_tracked || !scenario.quotas.is_empty();
        scenario.classes = classes::of(&scenario, &vacant, are_resources_tracked);
        scenario
    }

    /// Whether the fit proof holds through all that is asked. An upgrade has every node.
    pub fn is_fit_proved(&self) -> bool {
        match self.kind {
            ScenarioKind::OneRelease => self.fit_proof.with_a_node_lost,
            ScenarioKind::Upgrade => self.fit_proof.with_every_node,
        }
    }

    pub fn subject(&self) -> WorkloadChange<usize> {
        self.workloads[SUBJECT]
    }

    /// Its nodes do not depend on each other, so all its runs end alike.
    pub fn is_lone_daemon_set(&self) -> bool {
        self.workloads.len() == 1 && self.revisions[SUBJECT].spec().is_daemon_set()
    }

    /// Whether a simulated pod outranks the subject's.
    pub fn is_preemptible(&self) -> bool {
        let own = self.revisions[self.subject().latest()].priority();
        self.revisions.iter().any(|it| it.priority() > own)
    }

    pub fn replicas(&self, revision: usize) -> u32 {
        self.revisions[revision].version.replicas
    }
}

impl<'a> PodRevision<'a> {
    fn new(version: WorkloadVersion<'a>, workload: usize, age: Age) -> Self {
        Self {
            version,
            workload,
            age,
            constraints: Vec::new(),
            fixed_domain: None,
            requests: Vec::new(),
            tolerates_cordon: false,
            tolerates_outage: false,
            unready_pods: Vec::new(),
            attachments: Vec::new(),
        }
    }

    pub fn spec(&self) -> &'a Workload<'a> {
        self.version.workload()
    }

    pub fn priority(&self) -> i64 {
        self.spec().pod_resources.priority
    }

    /// The volumes that keep its pods within their domains.
    pub fn volumes(&self) -> Option<&'a VolumeAffinity<'a>> {
        self.fixed_domain?.volumes
    }

    fn notices_terminating_pods(&self) -> bool {
        self.spec().is_stateful()
            || self.spec().is_daemon_set()
            || self.spec().update == Update::Recreate
            || !self.attachments.is_empty()
            || self.constraints.iter().any(|constraint| constraint.kind != ConstraintKind::Spread)
    }
}

/// A DaemonSet wants a pod on each node that takes one and is up. If there is no such node, it is
/// taken to want one pod all the same, so that a run shows what refuses it. That is no news about
/// a DaemonSet which a cluster already has, or which had no node before either.
fn count_daemon_pods(
    kind: ScenarioKind,
    revisions: &mut [PodRevision],
    workloads: &[WorkloadChange<usize>],
    survey: &Survey,
) {
    for workload in workloads {
        let mut may_lack_a_node =
            !workload.both().any(|it| revisions[it].spec().object.is_from_cluster);
        for index in workload.both() {
            let revision = &mut revisions[index];
            if revision.spec().is_daemon_set() {
                let nodes = survey.nodes.iter().zip(&survey.fits[index]);
                let wanted =
                    nodes.filter(|(node, fit)| fit.is_eligible() && !node.is_down()).count() as u32;
                let is_installed = kind == ScenarioKind::Upgrade && revision.age == Age::Old;
                revision.version.replicas = wanted.max(u32::from(may_lack_a_node && !is_installed));
                may_lack_a_node = wanted > 0 || (may_lack_a_node && !is_installed);
            }
        }
    }
}

fn unready_pods(version: WorkloadVersion<'_>) -> Vec<&str> {
    if !version.is_live() {
        return Vec::new();
    }
    let pods = version.release.cluster_state.pods.owned_by(&version.workload().as_owner());
    let unready = pods.into_iter().filter(|pod| !pod.is_ready && !pod.is_terminating);
    unready.map(|pod| pod.object.id.name.as_str()).collect()
}

fn attachments<'a>(index: usize, revisions: &[PodRevision<'a>]) -> Vec<Attachment<'a>> {
    let own = &revisions[index];
    // On one node the volume is no trouble. So with no cluster, it matters only to pods that must
    // not share a node.
    let has_cluster = own.version.release.cluster_state.cluster.is_some();
    if !has_cluster && own.constraints.is_empty() {
        return Vec::new();
    }
    let pvcs = own.spec().pvcs.iter().filter(|pvc| pvc.is_attached_to_one_node());
    pvcs.map(|pvc| Attachment { pvc: pvc.name, users: users_of(pvc.name, own, revisions) })
        .collect()
}

/// The revisions that mount a PVC of the namespace of `beside`.
fn users_of(pvc: &str, beside: &PodRevision, revisions: &[PodRevision]) -> Vec<usize> {
    revisions_where(revisions, |other| {
        other.spec().namespace == beside.spec().namespace
            && other.spec().pvcs.iter().any(|it| it.name == pvc)
    })
}

fn revisions_where(revisions: &[PodRevision], test: impl Fn(&PodRevision) -> bool) -> Vec<usize> {
    (0..revisions.len()).filter(|&index| test(&revisions[index])).collect()
}
