//! How many pods a lost node or zone usually leaves, as the scheduler's scores place them.
//!
//! The search bounds the worst case, and leaves the scores out. Here the pods that the controllers
//! would make are rehearsed through an install and a drain of every node.

use std::collections::HashMap;

use serde_json::json;

use super::cluster::RehearsedCluster;
use super::run::UpgradeRun;
use super::{ClusterFix, Method, Rehearsal, WORK, groups, scheduling};
use crate::kube::Object;
use crate::kube::topology::ZONE;
use crate::model::inventory::{RunningPods, Workload};
use crate::model::{ClusterState, Disturbance, Effort, Release, Start, Verdicts};
use crate::support::origin::Origin;
use crate::yaml::Node;

/// The middle one of so many runs is the usual one.
const RUNS: usize = 3;
/// The usual counts may take this share of a rehearsal's work. A larger release has none.
const ONE_PART_IN: usize = 8;

/// Adds the usual counts to the verdicts on the release's first workloads.
pub fn add_usual_counts(release: &Release, verdicts: &mut [Verdicts]) {
    let (workloads, state) = (&release.inventory.workloads, release.cluster_state);
    let is_new = |&index: &usize| !release.is_live(index) && !workloads[index].is_daemon_set();
    let new = Vec::from_iter((0..verdicts.len()).filter(is_new));
    let pods =
        new.iter().map(|&it| release.replicas(it) as usize).sum::<usize>() + state.pods.all.len();
    let looks = pods.saturating_mul(scheduling::nodes_to_find(state.nodes().len()));
    let turns_on_placement =
        |&it: &usize| release.replicas(it) > 1 && verdicts[it].eligible_nodes > 1;
    if state.cluster.is_none()
        || !new.iter().any(turns_on_placement)
        || looks > WORK / ONE_PART_IN / RUNS
    {
        return;
    }

    let made = Vec::from_iter(new.iter().flat_map(|&it| pods_of(&workloads[it], it)));
    let staying = state.pods.all.iter().filter(|pod| release.keeps(pod)).map(|pod| pod.object);
    let objects = Vec::from_iter(made.iter().chain(staying));
    let pods = RunningPods::among(&objects, release.inventory.default_namespace());
    let state = ClusterState::new(state.cluster, pods);
    let installing = Release::new(release.inventory, &state, Start::Fresh);
    let groups = groups::of(&installing);
    let rehearsal = Rehearsal::new(&installing, &groups, RUNS, Effort::default());
    let pods_start = ClusterFix { recovers_pods: true, ..ClusterFix::default() };
    let cluster = RehearsedCluster::new(&rehearsal, Method::InPlace, pods_start);
    let play = |seed| UpgradeRun::new(&cluster, seed).play(false, &|| {});
    let runs = Vec::from_iter((0..RUNS as u64).map(play));

    for (group, pods) in groups.iter().zip(&cluster.members) {
        let Some(index) = release.workload_named(&group.owner).filter(is_new) else { continue };
        // These pods are rehearsed without their volumes, which would keep them where they first land.
        let states = if workloads[index].volume_affinity.is_some() { 1 } else { 2 };
        for disturbance in [Disturbance::NodeLoss, Disturbance::ZoneLoss] {
            let left_in = |nodes: &Vec<Option<usize>>| {
                left_after(disturbance, nodes.get(pods.clone())?, &cluster)
            };
            let counts = runs
                .iter()
                .map(|run| run.nodes_before_and_after.iter().take(states).map(left_in).min()?);
            if let Some(mut counts) = counts.collect::<Option<Vec<u32>>>()
                && let Some(verdicts) = verdicts.get_mut(index)
            {
                counts.sort_unstable();
                verdicts.set_usual(disturbance, counts[RUNS / 2]);
            }
        }
    }
}

/// The rehearsal takes all else about a pod from its workload.
fn pods_of(workload: &Workload, revision: usize) -> impl Iterator<Item = Object> {
    let mut labels = workload.labels.clone();
    labels.insert(workload.revision_label().into(), revision.to_string());
    let owner = json!({"kind": workload.id.kind, "name": workload.id.name});
    (0..workload.fewest_replicas()).filter_map(move |ordinal| {
        let name = format!("{}-{revision}-{ordinal}", workload.id.name);
        let metadata = json!({"name": name, "namespace": workload.namespace, "labels": labels, "ownerReferences": [owner]});
        let pod = json!({"apiVersion": "v1", "kind": "Pod", "metadata": metadata, "status": {"phase": "Pending"}});
        Object::new(Node::from_json(pod, &Origin::NOWHERE)).ok()
    })
}

/// The pods that are left when the node or zone with most of them goes. `None` if one has no node.
fn left_after(
    loss: Disturbance,
    nodes: &[Option<usize>],
    cluster: &RehearsedCluster,
) -> Option<u32> {
    let mut pods_in = HashMap::new();
    for node in nodes {
        let node = &cluster.nodes[(*node)?];
        let place = if loss == Disturbance::ZoneLoss { node.labels.get(ZONE)? } else { &node.name };
        *pods_in.entry(place).or_insert(0) += 1;
    }
    Some(nodes.len() as u32 - pods_in.into_values().max()?)
}
