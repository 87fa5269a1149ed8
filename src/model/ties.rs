//! Which workloads can get in each other's way, and so have to be simulated together.

use std::collections::HashMap;

use super::ClusterState;
use super::inventory::{AccessMode, LabelIndex, Selection};
use super::member::{Member, WorkloadVersion};

pub struct Ties {
    /// By placement constraints, host ports and PVCs, and in an upgrade by a quota that can run out.
    pub by_constraints: Groups,
    /// By those, and by the PDBs that they share.
    pub by_constraints_and_pdbs: Groups,
}

/// A partition of the members.
#[derive(Clone)]
pub struct Groups {
    group_of: Vec<usize>,
    members: Vec<Vec<usize>>,
}

impl Groups {
    fn each_alone(count: usize) -> Self {
        Self { group_of: (0..count).collect(), members: (0..count).map(|it| vec![it]).collect() }
    }

    pub fn with(&self, member: usize) -> &[usize] {
        &self.members[self.group_of[member]]
    }

    fn are_together(&self, one: usize, other: usize) -> bool {
        self.group_of[one] == self.group_of[other]
    }

    /// The smaller group moves, so that no member moves often.
    fn join(&mut self, one: usize, other: usize) {
        let (mut from, mut to) = (self.group_of[one], self.group_of[other]);
        if self.members[from].len() > self.members[to].len() {
            std::mem::swap(&mut from, &mut to);
        }
        if from != to {
            for member in std::mem::take(&mut self.members[from]) {
                self.group_of[member] = to;
                self.members[to].push(member);
            }
        }
    }
}

/// Something that only so many pods can have.
#[derive(PartialEq, Eq, Hash)]
enum Scarce<'a> {
    HostPort(i64),
    Pvc { namespace: &'a str, name: &'a str },
    Quota { namespace: &'a str, name: &'a str },
}

impl Ties {
    pub fn new(members: &[Member], cluster_state: &ClusterState) -> Self {
        // The pods of a fixed member stay where they are, so no constraint needs it simulated.
        let mut versions = Vec::new();
        for (index, member) in members.iter().enumerate().filter(|(_, it)| !it.is_fixed()) {
            versions.extend(member.both().map(|version| (index, version)));
        }
        let mut by_constraints = Groups::each_alone(members.len());
        if cluster_state.cluster.is_some() {
            join_by_selectors(&mut by_constraints, &versions);
        }
        let mut first_user = HashMap::new();
        for &(member, version) in &versions {
            for thing in scarce_things(members[member], version, cluster_state) {
                by_constraints.join(member, *first_user.entry(thing).or_insert(member));
            }
        }

        let mut by_constraints_and_pdbs = by_constraints.clone();
        let mut first_under = HashMap::new();
        // Only a drain asks a PDB, and nothing changes during one.
        for (index, member) in members.iter().enumerate() {
            if let Member::Stays(version) = member
                && !member.is_daemon_set()
            {
                for pdb in &version.workload().pdbs {
                    by_constraints_and_pdbs.join(index, *first_under.entry(pdb).or_insert(index));
                }
            }
        }
        Self { by_constraints, by_constraints_and_pdbs }
    }
}

fn join_by_selectors(groups: &mut Groups, versions: &[(usize, WorkloadVersion)]) {
    let mut index = LabelIndex::default();
    for (_, version) in versions {
        index.add(version.workload().namespace, &version.workload().labels);
    }
    for &(member, version) in versions {
        let owner = version.workload();
        let constraints = &owner.placement;
        let terms =
            constraints.anti_affinity.iter().chain(&constraints.affinity).map(Selection::from);
        for selection in terms.chain(constraints.spread.iter().map(Selection::from)) {
            for candidate in selection.candidates(&index, owner.namespace) {
                let (other, target) = versions[candidate];
                if !groups.are_together(member, other)
                    && selection.picks(owner.pod_labels(), target.workload().pod_labels())
                {
                    groups.join(member, other);
                }
            }
        }
    }
}

fn scarce_things<'a>(
    member: Member<'a>,
    version: WorkloadVersion<'a>,
    cluster_state: &ClusterState,
) -> Vec<Scarce<'a>> {
    let (workload, has_cluster) = (version.workload(), cluster_state.cluster.is_some());
    let mut things = Vec::new();
    if has_cluster {
        things.extend(workload.placement.host_ports.iter().map(|it| Scarce::HostPort(it.port)));
    }
    for pvc in &workload.pvcs {
        if pvc.mode == AccessMode::ReadWriteOncePod || (has_cluster && pvc.is_exclusive()) {
            things.push(Scarce::Pvc { namespace: workload.namespace, name: pvc.name });
        }
    }
    // Workloads at rest take a fixed share of a quota. Only changes that run at once compete for it.
    if !matches!(member, Member::Stays(_)) {
        for &index in &workload.quotas {
            let quota = &version.release.inventory.quotas[index];
            // An upgrade at most doubles the pods, so a quota that is under half used cannot run out.
            let mut keys = quota.keys.iter().zip(&version.release.quota_use[index]);
            if keys.any(|(key, used)| *used > key.hard / 2) {
                things.push(Scarce::Quota {
                    namespace: quota.namespace,
                    name: &quota.object.id.name,
                });
            }
        }
    }
    things
}
