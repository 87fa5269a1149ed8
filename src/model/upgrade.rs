//! What an upgrade does to each workload, and how many pods it asks for.

use std::collections::HashMap;

use super::Release;
use super::member::{Member, WorkloadVersion};
use crate::kube::pairing::Pairing;
use crate::kube::{HookEvent, Id, Object, Update, all_containers};
use crate::yaml::Node;

/// The members of the new release come first, in its order.
pub fn members<'a>(installed: &'a Release<'a>, updated: &'a Release<'a>) -> Vec<Member<'a>> {
    let mut members = Vec::new();
    for (index, workload) in updated.inventory.workloads.iter().enumerate() {
        let new = WorkloadVersion::of(updated, index);
        members.push(match installed.workload_named(&workload.as_owner()) {
            None => Member::Added(new),
            Some(old) => change_between(WorkloadVersion::of(installed, old), new),
        });
    }
    for (index, workload) in installed.inventory.workloads.iter().enumerate() {
        // A ClusterServiceVersion is not deleted but replaced, and its successor lacks this Deployment.
        let is_deleted = match &updated.facts.deletes {
            Some(deleted) if workload.id == workload.object.id => deleted.contains(&workload.id),
            _ => !installed.is_a_cluster(),
        };
        let old = WorkloadVersion::of(installed, index);
        if updated.workload_named(&workload.as_owner()).is_some() {
            continue;
        } else if is_deleted {
            members.push(Member::Removed(old));
        } else if !old.is_live() {
            members.push(Member::Scaled { old, new: old });
        }
    }
    members
}

/// A Service that no longer reaches any pod which runs and stays has none until a new one is ready.
pub fn moved_services<'a>(
    installed: &Release<'a>,
    updated: &Release<'a>,
    members: &[Member],
) -> HashMap<usize, &'a Id> {
    let (old, new) = (installed.inventory, updated.inventory);
    let is_removed = |index: usize| {
        members.iter().any(|it| matches!(it, Member::Removed(version) if version.index == index))
    };
    let mut moved = HashMap::new();
    for &service in new.of_kind("Service") {
        let Some(before) = old.find("Service", new.namespace_of(service), &service.id.name) else {
            continue;
        };
        let has_pods = |&index: &usize| installed.replicas(index) > 0;
        let successors = new.behind(service);
        let loses_a_port = |index: usize| {
            let mut new_pods = successors.iter().map(|&it| new.workloads[it].pod());
            new_pods.any(|pod| moves_a_port((before, old.workloads[index].pod()), (service, pod)))
        };
        let stays = |index: &usize| has_pods(index) && !is_removed(*index) && !loses_a_port(*index);
        if old.behind(before).iter().any(has_pods) && !old.behind(service).iter().any(stays) {
            moved.extend(successors.iter().map(|&index| (index, &service.id)));
        }
    }
    moved
}

/// Whether a port of the Service gets a `targetPort` that the new pod declares and the old one lacks.
fn moves_a_port(
    (old_service, old_pod): (&Object, &Node),
    (new_service, new_pod): (&Object, &Node),
) -> bool {
    fn target(port: &Node) -> &Node {
        port.get("targetPort").unwrap_or(port.at("port"))
    }
    let declares = |pod: &Node, target: &Node| {
        let mut ports = all_containers(pod).flat_map(|container| container.at("ports").items());
        ports.any(|port| port.at("name") == target || port.at("containerPort") == target)
    };
    new_service.node.at("spec.ports").items().iter().any(|port| {
        let mut old_ports = old_service.node.at("spec.ports").items().iter();
        old_ports.any(|old| old.at("port") == port.at("port") && target(old) != target(port))
            && declares(new_pod, target(port))
            && !declares(old_pod, target(port))
    })
}

fn change_between<'a>(mut old: WorkloadVersion<'a>, new: WorkloadVersion<'a>) -> Member<'a> {
    let (before, after) = (old.workload(), new.workload());
    if before.object.is_from_cluster && !before.is_daemon_set() {
        old.replicas = before.replicas;
    }
    let is_recreated =
        HookEvent::ALL.iter().any(|it| it.is_of_an_upgrade() && after.object.is_hook_on(*it));
    if after.object.is_hook() && !is_recreated {
        return Member::Scaled { old, new: WorkloadVersion { replicas: old.replicas, ..new } };
    }
    let is_manual = matches!(after.update, Update::Manual(_));
    let change = if is_recreated || (!is_manual && restarts_pods(old, new)) {
        Member::Rolled { old, new: WorkloadVersion { is_recreated, ..new } }
    } else {
        Member::Scaled { old, new }
    };
    from_count(change, old.replicas)
}

/// The same change, at a moment when the workload has so many pods.
pub fn from_count(member: Member, replicas: u32) -> Member {
    let (Member::Rolled { old, new } | Member::Scaled { old, new }) = member else { return member };
    let (before, after) = (old.workload(), new.workload());
    let wanted = match (after.written_replicas(), after.autoscaler) {
        _ if after.is_daemon_set() => return member,
        // An apply writes the count back, whatever an autoscaler has made of it.
        (Some(written), _) => written,
        // A field that goes from a manifest is reset to its default.
        (None, _) if before.written_replicas().is_some() => after.replicas,
        (None, Some(range)) => replicas.clamp(range.min_replicas, range.max_replicas),
        (None, None) if after.object.is_from_cluster => after.replicas,
        (None, None) => replicas,
    };
    let (old, new) =
        (WorkloadVersion { replicas, ..old }, WorkloadVersion { replicas: wanted, ..new });
    match member {
        Member::Rolled { .. } => Member::Rolled { old, new },
        _ => Member::Scaled { old, new },
    }
}

pub fn restarts_pods(old: WorkloadVersion, new: WorkloadVersion) -> bool {
    let (old, new) = (old.workload(), new.workload());
    Pairing::of(old.object, new.object).restart(&new.id, old.template, new.template).is_some()
}
