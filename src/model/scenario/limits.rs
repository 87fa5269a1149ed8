//! PDBs and quotas, with what the pods outside a scenario add to them.

use indexmap::IndexSet;

use super::{Age, PodRevision, SUBJECT, revisions_where};
use crate::model::Release;
use crate::model::inventory::{Pdb, Quota, QuotaKey};
use crate::model::member::Member;
use crate::model::release::cost_of_running;

pub struct PdbLimit<'a> {
    pub pdb: &'a Pdb<'a>,
    /// The revisions whose pods it guards.
    pub guards: Vec<usize>,
    /// The revisions whose ready pods it counts as healthy.
    pub counts: Vec<usize>,
    pub healthy_elsewhere: u32,
    pub expected: u32,
    pub owner_without_scale: Option<&'a str>,
}

/// One key of a quota, as one release has it.
pub struct QuotaLimit<'a> {
    pub quota: &'a Quota<'a>,
    pub key: &'a QuotaKey<'a>,
    /// An old limit holds until the change is applied, and a new one from then on.
    pub age: Age,
    pub used_elsewhere: u64,
    /// For each revision, what one pod adds.
    pub costs: Vec<u64>,
    /// The revisions that it refuses outright, as they do not say how much they take.
    pub refuses: Vec<usize>,
}

pub fn pdbs<'a>(members: &[Member<'a>], revisions: &[PodRevision<'a>]) -> Vec<PdbLimit<'a>> {
    let Some(subject) = members[SUBJECT].before() else { return Vec::new() };
    let release = subject.release;
    let installed = || revisions.iter().filter(|revision| revision.age == Age::Old);
    let mut limits = Vec::new();
    for &index in IndexSet::<_>::from_iter(installed().flat_map(|it| &it.spec().pdbs)) {
        let counts = revisions_where(revisions, |revision| {
            revision.age == Age::Old
                && revision.spec().pdbs.contains(&index)
                && !revision.spec().is_daemon_set()
        });
        limits.push(pdb_limit(release, index, counts.clone(), counts, revisions));
    }
    // The model does not tell a workload's pods apart, so a PDB for some of them is left out,
    // unless it blocks whichever they are: for want of pods, or by being the second on a pod.
    for &index in &subject.workload().partial_pdbs {
        let limit = pdb_limit(release, index, vec![SUBJECT], Vec::new(), revisions);
        let is_known = limit.pdb.parts.iter().all(|part| part.pods.is_some());
        let allowed = limit.pdb.status(limit.expected, limit.healthy_elsewhere, true).allowed;
        if is_known && (allowed == 0 || !subject.workload().pdbs.is_empty()) {
            limits.push(limit);
        }
    }
    limits
}

fn pdb_limit<'a>(
    release: &'a Release<'a>,
    index: usize,
    guards: Vec<usize>,
    counts: Vec<usize>,
    revisions: &[PodRevision],
) -> PdbLimit<'a> {
    let (pdb, count) = (&release.inventory.pdbs[index], &release.pdb_counts[index]);
    let (mut expected, mut healthy_elsewhere) = (count.expected, count.healthy);
    for version in counts.iter().map(|&revision| revisions[revision].version) {
        // An autoscaled workload may be tried at another count than the one at rest.
        expected = expected
            .saturating_sub(version.workload().fewest_replicas())
            .saturating_add(version.replicas);
        healthy_elsewhere = healthy_elsewhere.saturating_sub(release.healthy_pods(version.index));
    }
    let owner_without_scale = count.owner_without_scale.as_deref();
    PdbLimit { pdb, guards, counts, healthy_elsewhere, expected, owner_without_scale }
}

/// The limits that can refuse a pod of the scenario.
pub fn quotas<'a>(members: &[Member<'a>], revisions: &[PodRevision<'a>]) -> Vec<QuotaLimit<'a>> {
    let mut limits = Vec::new();
    // How many pods a DaemonSet has is for the cluster to say.
    if members[SUBJECT].is_daemon_set()
        && members[SUBJECT].latest().release.cluster_state.cluster.is_none()
    {
        return limits;
    }
    for age in [Age::Old, Age::New] {
        let of_age = || revisions.iter().filter(|revision| revision.age == age);
        let Some(release) = of_age().next().map(|it| it.version.release) else { continue };
        for &index in IndexSet::<_>::from_iter(of_age().flat_map(|it| &it.spec().quotas)) {
            let quota = &release.inventory.quotas[index];
            let is_counted = |revision: &PodRevision| {
                let spec = revision.spec();
                spec.namespace == quota.namespace && quota.counts(spec.pod(), &spec.pod_resources)
            };
            for (key, used) in quota.keys.iter().zip(&release.quota_use[index]) {
                let cost = |it: &PodRevision| {
                    if is_counted(it) { key.cost(&it.spec().pod_resources) } else { 0 }
                };
                let limit = QuotaLimit {
                    quota,
                    key,
                    age,
                    used_elsewhere: used_elsewhere(release, index, key, *used, members),
                    costs: revisions.iter().map(cost).collect(),
                    refuses: revisions_where(revisions, |it| {
                        is_counted(it) && key.is_left_unset_by(&it.spec().pod_resources)
                    }),
                };
                if limit.can_refuse(members, revisions) {
                    limits.push(limit);
                }
            }
        }
    }
    limits
}

fn used_elsewhere(
    release: &Release,
    index: usize,
    key: &QuotaKey,
    used: u64,
    members: &[Member],
) -> u64 {
    let quota = &release.inventory.quotas[index];
    let (mut elsewhere, mut reported) = (used, key.reported);
    for member in members {
        let owner = member.owner();
        if let Some(own) = release.workload_named(&owner).filter(|&own| !release.is_live(own)) {
            if release.inventory.workloads[own].quotas.contains(&index) {
                elsewhere = elsewhere.saturating_sub(release.cost_of_placed(own, key));
            }
        } else if owner.namespace == quota.namespace {
            for pod in release.cluster_state.pods.owned_by(&owner) {
                elsewhere = elsewhere.saturating_sub(cost_of_running(quota, key, pod));
            }
        }
        if let Some(version) = member.before() {
            let old = version.workload();
            let pods = old.replicas.max(version.release.replicas(version.index));
            reported =
                reported.saturating_sub(key.cost(&old.pod_resources).saturating_mul(pods.into()));
        }
    }
    // Where the pods themselves are not given, only the quota's status shows what the other pods use.
    if release.cluster_state.pods.all.is_empty() { elsewhere.max(reported) } else { elsewhere }
}

impl QuotaLimit<'_> {
    fn can_refuse(&self, members: &[Member], revisions: &[PodRevision]) -> bool {
        let mut most = 0_u64;
        for (revision, cost) in revisions.iter().zip(&self.costs) {
            most = most
                .saturating_add(cost.saturating_mul(members[revision.workload].most_pods().into()));
        }
        !self.refuses.is_empty()
            || (most > 0 && most.saturating_add(self.used_elsewhere) > self.key.hard)
    }
}
